//! Long rows, where the frozen ends are left out. `aztec::tests` compares short ones with the plain dance.

use crate::aztec::{Dance, Recipe, Tiling};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const ORDER: u32 = 700;

/// The dance as `docs/mathematics.md` states it, a word at a time, with every coin tossed alone.
fn reference(recipe: &Recipe) -> Tiling {
    use crate::aztec::coins::Coins;
    use crate::aztec::odds::Odds;
    use crate::aztec::tiling::{bits_below, set_bits};
    let coins = Coins::new(recipe.seed);
    let odds = Odds::new(recipe, ORDER).unwrap();
    let mut tiling = Tiling::default();
    tiling.reserve(ORDER).unwrap();
    for order in 1..=ORDER {
        let odds = odds.at(order);
        for i in 0..order {
            let upper = &mut tiling.upper[i as usize];
            let lower = &mut tiling.lower[(order - 1 - i) as usize];
            let mut carries = (0, 0);
            for word in 0..order.div_ceil(32) {
                let chunk = word as usize / 8;
                let at = word as usize % 8;
                let upper = &mut upper[chunk];
                let lower = &mut lower[chunk];
                let n = upper.staying[at];
                let e = upper.shifting[at] << 1 | carries.0;
                let w = lower.staying[at];
                let s = lower.shifting[at] << 1 | carries.1;
                carries = (upper.shifting[at] >> 31, lower.shifting[at] >> 31);
                let holes = bits_below(order, word) & !(n | s | e | w);
                let is_vertical = |j| u64::from(coins.number(order, i, j)) < odds.at(i, j);
                let vertical: u32 = set_bits(holes)
                    .map(|bit| u32::from(is_vertical(32 * word + bit)) << bit)
                    .sum();
                upper.staying[at] = n & !s | holes & !vertical;
                lower.shifting[at] = s & !n | holes & !vertical;
                upper.shifting[at] = e & !w | vertical;
                lower.staying[at] = w & !e | vertical;
            }
        }
    }
    tiling.order = ORDER;
    tiling
}

#[test]
fn wide_frozen_corners_are_as_if_they_were_stepped() {
    // A change of bias thaws corners that were frozen.
    for (bias, later) in [(0.01, 0.01), (0.99, 0.99), (0.0, 0.9), (1.0, 0.1)] {
        let recipe = Recipe {
            later_biases: vec![(550, later)],
            ..Recipe::new(5).with_bias(bias).unwrap()
        };
        assert!(
            recipe.sample(ORDER).unwrap() == reference(&recipe),
            "{bias}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn tiles_of_any_length_give_one_tiling(seed: u64, bias in 0.0..1.0, stride in 1..200_u32) {
        let recipe = Recipe::new(seed).with_bias(bias).unwrap();
        let last = 1100;
        let mut dance = Dance::new(&recipe, last).unwrap();
        dance.machine.processor.parallel = seed % 2 == 0;
        while dance.order() < last {
            dance.advance_to(last.min(dance.order() + stride)).unwrap();
        }
        prop_assert!(*dance.tiling() == recipe.sample(last).unwrap());
    }
}
