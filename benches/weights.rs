//! Times samples and exact chances under weights, on one thread. It runs natively and in wasm.
//! Each figure is the median of several runs.

mod measure;

use measure::{median_seconds, peak_bytes};
use squaredance::aztec::{Disorder, Recipe, Weights};

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::console_log as println;

const ORDER: u32 = 1000;

fn random() -> Weights {
    Weights::random(Disorder::Each(1.0), 0).unwrap()
}

/// Those weights, written out for the diamond of this order.
fn table(order: u32) -> Weights {
    let random = random();
    let side = order as usize;
    let weight = |i, j, side| random.block(order, i as u32, j as u32)[side as usize];
    Weights::from_fn(side, side, weight).unwrap()
}

fn under(weights: Weights) -> Recipe {
    Recipe::new(1).with_weights(weights)
}

/// The peak never falls, so this must come before any larger work.
fn memory_of_a_sample() {
    let before = peak_bytes();
    under(random()).sample(ORDER).unwrap();
    if let Some((before, after)) = before.zip(peak_bytes()) {
        let order = f64::from(ORDER);
        // A block has four weights, each of 8 bytes.
        let bits = order.powi(3) / 24.0;
        let weights = 32.0 * order * order;
        println!(
            "a sample of order 1000 takes {:.0} MB: a bit a block, and the weights of {:.1} orders",
            (after - before) / 1e6,
            (after - before - bits) / weights
        );
    }
}

fn samples() {
    let biased = Recipe::new(1).with_bias(0.7).unwrap();
    let unweighted = median_seconds(9, || biased.sample(ORDER).unwrap());
    let gamma = Weights::random(Disorder::Gamma(0.2, 0.25), 0).unwrap();
    println!("samples of order 1000");
    for (name, weights) in [
        ("each:1", random()),
        ("gamma:0.2,0.25", gamma),
        ("q = 1.002", Weights::volume(1.002).unwrap()),
    ] {
        let recipe = under(weights);
        let seconds = median_seconds(5, || recipe.sample(ORDER).unwrap());
        println!(
            "  {name:15} {:6.0} ms, {:.0} times the cost under a bias alone",
            seconds * 1e3,
            seconds / unweighted
        );
    }
}

fn chances() {
    println!("chances at order 1000");
    for (name, recipe, target) in [
        ("bias 0.7", Recipe::new(1).with_bias(0.7).unwrap(), 1),
        (
            "two-periodic",
            under(Weights::two_periodic(0.5).unwrap()),
            1,
        ),
        ("a table", under(table(ORDER)), 5),
    ] {
        let [half, whole] =
            [ORDER / 2, ORDER].map(|order| median_seconds(3, || recipe.chances(order).unwrap()));
        println!(
            "  {name:15} {:6.0} ms (target {target} s), {:.2} times the cost a block at order 500",
            whole * 1e3,
            whole / half / 8.0
        );
    }
    if let Some(bytes) = peak_bytes() {
        println!("  at most {:.0} MB in all (target 1 GB)", bytes / 1e6);
    }
}

fn sharing() {
    let weights = table(300);
    let together = median_seconds(3, || {
        let tilings = under(weights.clone()).samples(300, 100);
        tilings.map(|it| it.unwrap().order()).sum::<u32>()
    });
    let apart = median_seconds(3, || {
        let sample = |seed| Recipe::new(seed).with_weights(weights.clone()).sample(300);
        (1..=100).map(|it| sample(it).unwrap().order()).sum::<u32>()
    });
    println!(
        "100 samples of order 300 under one table: {:.0} ms, {:.2} of their time apart (target 0.25)",
        together * 1e3,
        together / apart
    );
}

fn main() {
    memory_of_a_sample();
    samples();
    chances();
    sharing();
}
