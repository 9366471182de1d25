//! Times the series, the census and every order, on one thread, against their targets.

use squaredance::bimagic::{Census, ORDERS, Scope, Series, generate};
use std::hint::black_box;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::console_log as println;
use web_time::Instant;

#[path = "../tests/bimagic/reference.rs"]
#[expect(dead_code, reason = "only the plain search for series is timed")]
mod reference;

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

fn best_of_three<T>(work: impl Fn() -> T) -> f64 {
    let runs = [(); 3].map(|()| milliseconds(&work));
    runs.into_iter().fold(f64::INFINITY, f64::min)
}

fn show(name: &str, taken: f64, target: f64) {
    let verdict = if taken <= target { "met" } else { "MISSED" };
    println!("{name:<32}{taken:>9.1} ms   target {target:>5} ms, {verdict}");
}

fn main() {
    let allowance = if cfg!(target_arch = "wasm32") {
        3.0
    } else {
        1.0
    };

    // The series and generators are kept after their first use. So each job is timed on its first
    // run, and is charged for what the jobs before it left ready.
    let cold = milliseconds(|| generate(8, 0));
    show("first square, from cold", cold, 300.0);

    let series = best_of_three(Series::all);
    show("series", series, 30.0 * allowance);
    let plain = milliseconds(|| reference::series(8));
    println!(
        "  {:.0} times as fast as a plain search with bounds",
        plain / series
    );

    let mut left_ready = cold;
    for (name, scope, target) in [
        ("census, from cold", Scope::Collections, 300.0),
        ("census --all, from cold", Scope::All, 2000.0),
    ] {
        let census = || Census::new(scope).finish();
        let first = milliseconds(census);
        show(name, left_ready + first, target * allowance);
        left_ready += (first - best_of_three(census)).max(0.0);
    }

    for order in ORDERS {
        let seeds = (0..20).map(|seed| milliseconds(|| generate(order, seed)));
        let name = format!("order {order}, slowest of 20 seeds");
        show(&name, seeds.fold(0.0, f64::max), 1000.0);
    }
}
