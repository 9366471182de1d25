//! Times the kernel against the plain dance, and against itself at other orders and odds.
//! It runs natively and in wasm. Each figure is the median of several runs.

#[expect(dead_code, reason = "this benchmark does not measure memory")]
mod measure;

use measure::median_seconds;
use squaredance::aztec::{Recipe, Weights};

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::console_log as println;

fn picoseconds_per_block(seconds: f64, order: u32) -> f64 {
    seconds * 3e12 / f64::from(order).powi(3)
}

fn main() {
    for bias in [0.5, 0.7] {
        let recipe = Recipe::new(1).with_bias(bias).unwrap();
        let kernel = |runs, order| median_seconds(runs, || recipe.sample(order));
        let usual = kernel(9, 2000);
        let small = kernel(21, 500);
        let large = kernel(1, 10_000);
        let plain = median_seconds(1, || recipe.sample_plainly(500));
        let usual_cost = picoseconds_per_block(usual, 2000);
        let large_cost = picoseconds_per_block(large, 10_000);
        println!("bias {bias}");
        println!(
            "  order 500     {:8.2} ms, {:.0} times as fast as the plain dance",
            small * 1e3,
            plain / small
        );
        println!(
            "  order 2000    {:8.2} ms, {usual_cost:.1} ps a block",
            usual * 1e3
        );
        println!(
            "  order 10,000  {:8.0} ms, {:.2} times that cost a block",
            large * 1e3,
            large_cost / usual_cost
        );
        if bias != 0.5 {
            let seven = ["1 2 0.5 1 3 1 0.7; 2 1 1 0.4 1 1.5 1"; 4].join(";");
            for (name, weights) in [
                ("two-periodic", Weights::two_periodic(0.5)),
                ("8 x 7 weights", seven.parse()),
            ] {
                let weighted = recipe.clone().with_weights(weights.unwrap());
                println!(
                    "  {name}: {:.2} times the cost at order 2000",
                    median_seconds(5, || weighted.sample(2000)) / usual
                );
            }
        }
    }
}
