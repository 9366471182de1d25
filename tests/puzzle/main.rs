//! The solver and the puzzles, through the public library and the terminal.

mod any;
mod normal;
mod proof;
mod puzzles;
mod reference;
#[cfg(not(target_arch = "wasm32"))]
mod terminal;

use squaredance::magic::Partial;

#[cfg(not(target_arch = "wasm32"))]
use std::prelude::v1::test as everywhere;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as everywhere;

/// Reads "8 _ 6 / _ 5 _ / 4 _ 2".
fn grid(text: &str) -> Partial {
    let entries = text.split_whitespace().filter(|&entry| entry != "/");
    let cell = |entry: &str| (entry != "_").then(|| entry.parse().unwrap());
    Partial::new(entries.map(cell).collect()).unwrap()
}

fn empty(order: usize) -> Partial {
    Partial::new(vec![None; order * order]).unwrap()
}

/// A seeded source of numbers below a bound.
fn dice(seed: u64) -> impl FnMut(usize) -> usize {
    use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
    move |bound| (generator.next_u64() % bound as u64) as usize
}
