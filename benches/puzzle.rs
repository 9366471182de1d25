//! Times puzzles and the solver, on one thread, against their targets.

use squaredance::magic::Partial;
use squaredance::magic::puzzle::{Level, ORDERS, Puzzle};
use squaredance::magic::solve::Problem;
use std::hint::black_box;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::console_log as println;
use web_time::Instant;

#[path = "../tests/puzzle/reference.rs"]
#[expect(dead_code, reason = "only the plain enumeration is timed")]
mod reference;

/// The page may take three times as long as the terminal.
const ALLOWANCE: f64 = if cfg!(target_arch = "wasm32") {
    3.0
} else {
    1.0
};
const SEEDS: u64 = 200;

/// The times of some runs in milliseconds, from the quickest.
fn times<T>(runs: u64, work: impl Fn(u64) -> T) -> Vec<f64> {
    let time = |run| {
        let start = Instant::now();
        black_box(work(run));
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<_> = (0..runs).map(time).collect();
    times.sort_by(f64::total_cmp);
    times
}

fn against(taken: f64, native_target: f64) -> String {
    let target = native_target * ALLOWANCE;
    let verdict = if taken <= target { "met" } else { "MISSED" };
    format!("{taken:>7.1} ms   target {target:>4} ms, {verdict}")
}

fn main() {
    for order in ORDERS {
        for level in Level::ALL.into_iter().filter(|it| it.check(order).is_ok()) {
            let all = times(SEEDS, |seed| {
                Puzzle::new(order, level, seed).map(|it| it.steps())
            });
            let slowest = against(all[all.len() - 1], if order <= 5 { 50.0 } else { 1000.0 });
            let name = level.name();
            let median = all[all.len() / 2];
            println!(
                "order {order} {name:<7} median {median:>6.2} ms, slowest of {SEEDS} {slowest}"
            );
        }
    }

    let empty = |order: usize| Partial::new(vec![None; order * order]).unwrap();
    let all = times(5, |_| Problem::new(empty(4)).solve())[0];
    println!("all 7040 of order 4 {}", against(all, 100.0));
    let plain = times(3, |_| reference::enumerate(&empty(4)))[0];
    println!(
        "  {:.0} times as fast as a plain search with bounds",
        plain / all
    );

    for order in [5, 6] {
        let taken = times(1, |_| Problem::new(empty(order)).solve())[0];
        println!("the empty grid of order {order}, to the search's limit: {taken:.0} ms");
    }
    let mut any = Problem::new(empty(31));
    any.any = true;
    let taken = times(3, |_| any.clone().solve())[0];
    println!("the empty grid of order 31, with any numbers: {taken:.0} ms");
}
