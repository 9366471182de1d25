//! Times the arctic curve at three periods, beside a sample that it would be drawn over.
//! It runs natively and in wasm. Each figure is the median of several runs.

#[expect(dead_code, reason = "this benchmark does not measure memory")]
mod measure;

use measure::median_seconds;
use squaredance::aztec::curve::Curve;
use squaredance::aztec::{Recipe, Weights};

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::console_log as println;

/// Weights from 0.3 to 3 with no pattern, so that every region that the period allows is there.
fn uneven_weights(side: u32) -> Weights {
    let weight = |at: u32| 0.3 * 10_f64.powf(f64::from(at * at * at % 101) / 101.0);
    let block = |at: u32| [3, 4, 5, 6].map(|part| weight(4 * at + part).to_string());
    let row = |i: u32| {
        let blocks: Vec<_> = (0..side).map(|j| block(i * side + j).join(":")).collect();
        blocks.join(",")
    };
    let rows: Vec<_> = (0..side).map(row).collect();
    rows.join(";").parse().unwrap()
}

fn main() {
    for (side, runs) in [(2, 101), (4, 21), (8, 3)] {
        let recipe = Recipe::new(1).with_weights(uneven_weights(side));
        let regions = Curve::of(&recipe).unwrap().regions.len();
        let curve = median_seconds(runs, || Curve::of(&recipe));
        let sample = median_seconds(5, || recipe.sample(1000));
        println!(
            "the curve at period {side} x {side}: {:.2} ms for {regions} regions, {:.2} times a sample of order 1000",
            curve * 1e3,
            curve / sample
        );
    }
}
