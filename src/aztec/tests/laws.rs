//! Each law is a score that passes below 1. It must pass with the true coin, and fail with a coin
//! that is 3% off, which shows that the test has the power to catch one.

use super::{chi_square_score, recipe};
use crate::aztec::frozen::Frozen;
use crate::aztec::laws::Ellipse;
use crate::aztec::survey::{Average, Estimate, SweepPoint};
use crate::aztec::{Direction, Tiling};
use std::collections::HashMap;

/// `score` takes the bias that is claimed, and the bias of the coin that is tossed.
fn assert_law(score: fn(f64, f64) -> f64) {
    for bias in [0.5, 0.7] {
        let true_coin = score(bias, bias);
        let bent_coin = score(bias, bias * 1.03);
        assert!(
            true_coin < 1.0 && bent_coin > 1.0,
            "bias {bias}: {true_coin}, bent {bent_coin}"
        );
    }
}

fn samples(count: u32, order: u32, bias: f64) -> impl Iterator<Item = Tiling> {
    (0..count).map(move |seed| recipe(seed.into(), bias).sample(order).unwrap())
}

#[test]
fn each_tiling_of_order_three_has_its_probability() {
    assert_law(|bias, coin| {
        let mut seen = HashMap::new();
        for tiling in samples(40_000, 3, coin) {
            seen.entry(tiling.to_string())
                .or_insert((tiling.count(Direction::East) as i32, 0.0))
                .1 += 1.0;
        }
        assert_eq!(seen.len(), 64);
        let expected = |pairs| 40_000.0 * bias.powi(pairs) * (1.0 - bias).powi(6 - pairs);
        chi_square_score(
            seen.values()
                .map(|&(pairs, count)| (count, expected(pairs))),
        ) / 4.0
    });
}

#[test]
fn vertical_pairs_are_binomial_in_mean_and_variance_at_a_large_order() {
    assert_law(|bias, coin| {
        let count = if coin == bias { 1200 } else { 20 };
        let trials = 300.0 * 301.0 / 2.0;
        let mut pairs = Estimate::default();
        samples(count, 300, coin)
            .for_each(|tiling| pairs.add(tiling.count(Direction::East) as f64));
        let count = f64::from(count);
        let variance = trials * bias * (1.0 - bias);
        let mean_score = (pairs.mean() - trials * bias) / (variance / count).sqrt();
        let variance_score = (pairs.variance() / variance - 1.0) / (2.0 / count).sqrt();
        mean_score.abs().max(variance_score.abs()) / 4.0
    });
}

#[test]
fn the_frozen_corners_end_at_the_ellipse() {
    assert_law(|bias, coin| {
        let ellipse = Ellipse { bias };
        let mut point = SweepPoint::default();
        let mut tangent = Estimate::default();
        for tiling in samples(24, 800, coin) {
            point.add(&tiling);
            Frozen::of(&tiling)
                .measures()
                .tangent_x
                .into_iter()
                .for_each(|x| tangent.add(x));
        }
        // The frozen edge lies inside the ellipse by about n^(-2/3) on each side.
        let gap = 2.0 * 800_f64.powf(-2.0 / 3.0);
        let misses = [
            point.width.mean() + gap - ellipse.width(),
            point.height.mean() + gap - ellipse.height(),
            tangent.mean() - ellipse.tangent_point().x,
        ];
        misses.into_iter().map(f64::abs).fold(0.0, f64::max) / 0.011
    });
}

#[test]
fn north_dominoes_follow_the_arctangent_law() {
    assert_law(|bias, coin| {
        let mut average = Average::new(300, bias, 30);
        samples(200, 300, coin).for_each(|tiling| average.add(&tiling));
        let inside = average
            .bins()
            .filter(|bin| bin.x * bin.x / (1.0 - bias) + bin.y * bin.y / bias < 0.7);
        let mut miss = Estimate::default();
        inside.for_each(|bin| miss.add((bin.measured - bin.predicted).abs()));
        miss.mean() / 0.004
    });
}

/// The exact chance of a north domino whose lower edge has its middle at (l, m), by recurrence.
fn placement_probabilities(order: i32, bias: f64) -> HashMap<(i32, i32), f64> {
    let points = || (-order..=order).flat_map(|l| (-order..=order).map(move |m| (l, m)));
    let at = |values: &HashMap<(i32, i32), f64>, l, m| values.get(&(l, m)).copied().unwrap_or(0.0);
    let mut earlier = HashMap::new();
    let mut creation = HashMap::from([((0, 0), 1.0)]);
    let mut placed = HashMap::new();
    for _ in 0..order {
        placed = points()
            .map(|(l, m)| {
                (
                    (l, m),
                    at(&placed, l, m - 1) + (1.0 - bias) * at(&creation, l, m),
                )
            })
            .collect();
        let next = |(l, m)| {
            let beside = at(&creation, l - 1, m) + at(&creation, l + 1, m);
            let above = at(&creation, l, m - 1) + at(&creation, l, m + 1);
            (
                (l, m),
                (1.0 - bias) * beside + bias * above - at(&earlier, l, m),
            )
        };
        let next = points().map(next).collect();
        earlier = std::mem::replace(&mut creation, next);
    }
    placed
}

#[test]
fn each_place_holds_a_north_domino_with_its_exact_probability() {
    assert_law(|bias, coin| {
        let order = 12;
        let count = 20_000;
        let mut seen = HashMap::new();
        for tiling in samples(count, order as u32, coin) {
            for domino in tiling
                .dominoes()
                .filter(|domino| domino.direction == Direction::North)
            {
                *seen
                    .entry((
                        domino.column as i32 + 1 - order,
                        order - 1 - domino.row as i32,
                    ))
                    .or_insert(0.0) += 1.0;
            }
        }
        let score = |(place, chance): (_, f64)| {
            let expected = f64::from(count) * chance;
            // The added 1 keeps the normal approximation honest where a domino is rare.
            (seen.get(&place).unwrap_or(&0.0) - expected).abs()
                / (expected * (1.0 - chance) + 1.0).sqrt()
        };
        placement_probabilities(order, bias)
            .into_iter()
            .map(score)
            .fold(0.0, f64::max)
            / 4.5
    });
}
