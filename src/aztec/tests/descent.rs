//! Samples under weights that give every block a coin of its own.

use super::enumeration::{self, entry, lopsided, places};
use super::{assert_valid, chi_square_score, recipe};
use crate::aztec::{Dance, Direction, Disorder, Error, Weights};
use std::collections::HashMap;

fn random(disorder: Disorder) -> Weights {
    Weights::random(disorder, 1).unwrap()
}

#[test]
fn samples_follow_a_lopsided_table_with_forbidden_dominoes() {
    const COUNT: u64 = 30_000;
    let mut table = lopsided(6, 6, 7);
    (table[2][3], table[5][1]) = (0.0, 0.0);
    let recipe = recipe(0, 0.45).with_weights(Weights::from_domino_table(&table).unwrap());
    let mut seen = HashMap::new();
    for tiling in recipe.samples(3, COUNT) {
        *seen.entry(tiling.unwrap().to_string()).or_insert(0.0) += 1.0;
    }
    let (law, _) = enumeration::law(3, 0.45, |place| entry(&table, place));
    let allowed = law.iter().filter(|(_, chance)| *chance > 0.0);
    let classes = allowed.map(|(tiling, chance)| {
        let count = seen.remove(&tiling.to_string()).unwrap_or(0.0);
        (count, chance * COUNT as f64)
    });
    assert!(chi_square_score(classes) < 4.0);
    assert!(seen.is_empty(), "a forbidden domino was used");
}

#[test]
fn even_weights_of_any_kind_give_the_plain_tiling() {
    let plain = recipe(9, 0.37);
    for weights in [Weights::volume(1.0).unwrap(), random(Disorder::Each(0.0))] {
        assert!(plain.clone().with_weights(weights).sample(300) == plain.sample(300));
    }
}

#[test]
fn seeds_that_share_a_descent_keep_their_tilings() {
    let first = recipe(u64::MAX - 1, 0.6).with_weights(random(Disorder::Layers(1.0)));
    let shared: Vec<_> = first.samples(270, 3).collect();
    let apart = [0, 1, 2].map(|index| first.later_seed(index).sample(270));
    assert!(shared == apart && apart[0] != apart[1]);
    let refused: Vec<_> = first.samples(2001, 2).collect();
    assert_eq!(refused, vec![Err(Error::WeightedOrder(2001)); 2]);
}

#[test]
fn a_dance_in_slices_reports_steady_progress() {
    let recipe = recipe(1, 0.5).with_weights(random(Disorder::Gamma(0.2, 0.25)));
    let mut dance = Dance::new(&recipe, 100).unwrap();
    let mut shares = vec![0.0];
    while dance.order() < 100 {
        dance.advance_slice(100, 1000).unwrap();
        shares.push(dance.share_done(100));
    }
    assert!(shares.len() > 10 && shares.is_sorted_by(|a, b| a < b));
    assert_eq!(shares.last(), Some(&1.0));
    assert!(Ok(dance.into_tiling()) == recipe.sample_plainly(100));
}

#[test]
fn extreme_weights_never_overflow() {
    let extremes = [5e-324, 1e-300, 1.0, f64::MAX, 1e200];
    let wild = |i: usize, j: usize, side| extremes[(i * i + 3 * j + side as usize * i) % 5];
    for weights in [
        Weights::from_fn(90, 90, wild).unwrap(),
        Weights::from_fn(7, 5, wild).unwrap(),
        Weights::volume(1e12).unwrap(),
        Weights::volume(1e-12).unwrap(),
        random(Disorder::Each(100.0)),
        random(Disorder::Gamma(0.01, 1e6)),
    ] {
        let recipe = recipe(2, 0.5).with_weights(weights);
        let tiling = recipe.sample(90).unwrap();
        let chances = recipe.chances(90).unwrap();
        assert_valid(&tiling);
        assert!(recipe.log_total_weight(90).unwrap().is_finite());
        for domino in tiling.dominoes() {
            let four = chances.at_cell(domino.row, domino.column).unwrap();
            assert!((four.iter().sum::<f64>() - 1.0).abs() < 1e-9);
            assert!(four[domino.direction as usize] > 1e-7);
        }
    }
}

#[test]
fn a_hole_in_a_large_diamond_is_never_crossed() {
    let order = 200;
    let in_hole = |(row, column)| (180..220).contains(&row) && (170..210).contains(&column);
    let crosses = |place| {
        let [one, other] = enumeration::domino(order, place).cells();
        in_hole(one) != in_hole(other)
    };
    let weight = |i, j, side| f64::from(!crosses((side, i as u32, j as u32)));
    let recipe = recipe(1, 0.5).with_weights(Weights::from_fn(200, 200, weight).unwrap());
    let tiling = recipe.sample(order).unwrap();
    assert_valid(&tiling);
    let forbidden: Vec<_> = places(order).filter(|&place| crosses(place)).collect();
    assert_eq!(forbidden.len(), 160);
    assert!(!forbidden.iter().any(|&(side, i, j)| tiling.has(side, i, j)));
}

#[test]
fn a_certain_bias_can_leave_no_tiling() {
    let no_east: Weights = "1:1:0:1".parse().unwrap();
    let [horizontal, vertical] = [0.0, 1.0].map(|it| recipe(1, it).with_weights(no_east.clone()));
    assert_eq!(horizontal.sample(9).unwrap().count(Direction::North), 45);
    assert_eq!(vertical.sample(9), Err(Error::NoTiling(9)));
}

/// The mean and the variance of one side's weights, or of a function of them, over 40,000 blocks.
fn moments(disorder: Disorder, side: Direction, of: fn(f64) -> f64) -> (f64, f64) {
    let weights = random(disorder);
    let value = |at: u32| of(weights.block(0, at / 20, at % 20)[side as usize]);
    let values: Vec<f64> = (0..40_000).map(value).collect();
    let mean = values.iter().sum::<f64>() / 40_000.0;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, squares / 40_000.0)
}

#[test]
fn random_weights_have_their_stated_laws() {
    use Direction::{East, North, South, West};
    let near = |(mean, variance): (f64, f64), expected: (f64, f64), slack: f64| {
        (mean - expected.0).abs() <= slack && (variance - expected.1).abs() <= 3.0 * slack
    };
    for side in Direction::ALL {
        assert!(near(
            moments(Disorder::Each(1.5), side, f64::ln),
            (0.0, 2.25),
            0.03
        ));
    }
    let layers = Disorder::Layers(0.5);
    assert!(near(moments(layers, East, f64::ln), (0.0, 0.25), 0.03));
    assert_eq!(random(layers).block(9, 4, 0), random(layers).block(9, 4, 7));
    let gamma = Disorder::Gamma(0.2, 2.5);
    assert!(near(moments(gamma, North, |it| it), (0.2, 0.2), 0.008));
    assert!(near(moments(gamma, East, |it| it), (2.5, 2.5), 0.03));
    // The mean logarithm of Gamma(0.2) is the digamma function there, which the tiny weights decide.
    assert!((moments(gamma, North, f64::ln).0 + 5.289).abs() < 0.1);
    for (disorder, side) in [
        (layers, North),
        (layers, West),
        (gamma, South),
        (gamma, West),
    ] {
        assert_eq!(moments(disorder, side, |it| it), (1.0, 0.0));
    }
}
