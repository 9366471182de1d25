//! Makes and checks a bimagic square of every order, on one thread, and times it against the targets.
//! From order 10 it times the search, even where there is a formula.
//!
//! `ORDERS=10,12,60-64 SEEDS=5 cargo bench --bench search` runs a part. They are read when it is
//! compiled, since wasm has no arguments; natively `-- 10,12,60-64 5` does the same without compiling.

use squaredance::bimagic::{generate, search};
use std::ops::RangeInclusive;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::console_log as println;
use web_time::Instant;

/// The orders, with the native targets for each one's median and its worst seed, in seconds.
const BANDS: [(RangeInclusive<usize>, [f64; 2]); 4] = [
    (8..=9, [0.2, 2.0]),
    (10..=10, [1.0, 6.0]),
    (11..=64, [0.2, 2.0]),
    (65..=128, [2.0, 10.0]),
];
const MEGABYTES: f64 = 200.0;

fn seconds(order: usize, seed: u64) -> f64 {
    let make = if order < 10 { generate } else { search };
    let start = Instant::now();
    let square = make(order, seed).unwrap_or_else(|cause| panic!("seed {seed}: {cause}"));
    let taken = start.elapsed().as_secs_f64();
    let properties = square.properties();
    assert!(square.order() == order && properties.normal && properties.bimagic);
    taken
}

fn median(times: &mut [f64]) -> f64 {
    times.sort_by(f64::total_cmp);
    times[(times.len() - 1) / 2].midpoint(times[times.len() / 2])
}

/// The most that the process has held so far. Natively, only Linux tells.
fn peak_megabytes() -> Option<f64> {
    #[cfg(target_arch = "wasm32")]
    return Some(core::arch::wasm32::memory_size(0) as f64 / 16.0);
    #[cfg(not(target_arch = "wasm32"))]
    {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
        Some(kilobytes.parse::<f64>().ok()? / 1024.0)
    }
}

fn is_among(list: &str, order: usize) -> bool {
    let number = |text: &str| text.parse().expect("orders are written as 10,12,60-64");
    list.split(',').any(|part| {
        let (from, to) = part.split_once('-').unwrap_or((part, part));
        (number(from)..=number(to)).contains(&order)
    })
}

fn show(name: &str, measured: f64, target: f64, unit: &str) {
    let verdict = if measured <= target { "met" } else { "MISSED" };
    println!("  {name:<32}{measured:>9.3} {unit:<2}   target {target:>5.1}, {verdict}");
}

fn main() {
    let mut arguments = std::env::args().skip(1).filter(|it| it != "--bench");
    let mut argument = |compiled: Option<&str>, default| {
        arguments
            .next()
            .unwrap_or(compiled.unwrap_or(default).into())
    };
    let orders = argument(option_env!("ORDERS"), "8-128");
    let seeds = argument(option_env!("SEEDS"), "20").parse::<std::num::NonZeroU64>();
    let seeds = seeds
        .expect("the number of seeds is a whole number from 1")
        .get();
    let allowance = if cfg!(target_arch = "wasm32") {
        3.0
    } else {
        1.0
    };

    for (band, targets) in BANDS {
        let mut all = Vec::new();
        // The greatest median and the greatest time, each with its order.
        let mut greatest = [(0.0, 0); 2];
        for order in band.clone().filter(|&order| is_among(&orders, order)) {
            let mut times: Vec<_> = (0..seeds).map(|seed| seconds(order, seed)).collect();
            let figures = [median(&mut times), times[times.len() - 1]];
            println!(
                "order {order:>3}: median {:.3} s, worst {:.3} s",
                figures[0], figures[1]
            );
            for (greatest, figure) in greatest.iter_mut().zip(figures) {
                if figure > greatest.0 {
                    *greatest = (figure, order);
                }
            }
            all.extend(times);
        }
        if all.is_empty() {
            continue;
        }
        println!(
            "Orders {} to {}: {} squares made and checked",
            band.start(),
            band.end(),
            all.len()
        );
        show(
            "median of all",
            median(&mut all),
            targets[0] * allowance,
            "s",
        );
        for (at, name) in ["slowest median", "worst seed"].into_iter().enumerate() {
            let (figure, order) = greatest[at];
            show(
                &format!("{name}, at order {order}"),
                figure,
                targets[at] * allowance,
                "s",
            );
        }
        if let Some(peak) = peak_megabytes() {
            show("peak memory so far", peak, MEGABYTES, "MB");
        }
    }
}
