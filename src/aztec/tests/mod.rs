//! The sampler against the plain dance, against the laws, and against its own past.

mod chances;
mod coins;
mod descent;
mod digests;
mod enumeration;
#[cfg(not(target_arch = "wasm32"))]
mod kernel;
mod laws;
mod shapes;
mod tables;
mod weights;

use super::{Recipe, Tiling, plain};

#[cfg(not(target_arch = "wasm32"))]
use std::prelude::v1::test as everywhere;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as everywhere;

fn recipe(seed: u64, bias: f64) -> Recipe {
    Recipe::new(seed).with_bias(bias).unwrap()
}

/// Every cell of the diamond is covered once, and no other.
fn assert_valid(tiling: &Tiling) {
    let order = tiling.order();
    let side = 2 * tiling.order();
    let mut covers = vec![0; (side * side) as usize];
    tiling.visit(0..side.into(), 0..side.into(), |domino| {
        for (row, column) in domino.cells() {
            covers[(row * side + column) as usize] += 1;
            assert_eq!(tiling.domino_at(row, column), Some(domino));
        }
    });
    for (at, covers) in (0..).zip(covers) {
        assert_eq!(
            covers,
            i32::from(plain::is_inside(order, at / side, at % side)),
            "cell {at}"
        );
    }
}

/// Pearson's statistic over (observed, expected) counts, in standard deviations from its mean.
fn chi_square_score(classes: impl Iterator<Item = (f64, f64)>) -> f64 {
    let terms: Vec<f64> = classes
        .map(|(seen, expected)| (seen - expected).powi(2) / expected)
        .collect();
    let freedom = terms.len() as f64 - 1.0;
    (terms.iter().sum::<f64>() - freedom) / (2.0 * freedom).sqrt()
}
