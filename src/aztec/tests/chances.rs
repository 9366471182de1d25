use super::enumeration::{self, Place, entry, lopsided, places};
use super::recipe;
use crate::aztec::processor::Processor;
use crate::aztec::{Calculation, Chances, Direction, Disorder, Error, Recipe, Weights};

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{found} is not {expected}"
    );
}

#[track_caller]
fn assert_same(one: &Chances, other: &Chances, tolerance: f64) {
    for (side, i, j) in places(one.order()) {
        assert_near(one.of(side, i, j), other.of(side, i, j), tolerance);
    }
}

/// Checks every form of the chances, the mean heights and the total weight.
fn assert_enumerated(recipe: &Recipe, order: u32, weight: impl Fn(Place) -> f64) {
    let (law, total) = enumeration::law(order, recipe.bias, weight);
    let mean = |of: &dyn Fn(&crate::aztec::Tiling) -> f64| -> f64 {
        law.iter().map(|(tiling, chance)| chance * of(tiling)).sum()
    };
    assert_near(recipe.log_total_weight(order).unwrap(), total.ln(), 1e-12);

    let chances = recipe.chances(order).unwrap();
    let table: Vec<Vec<f64>> = chances.domino_table().collect();
    for place @ (side, i, j) in places(order) {
        let expected = mean(&|tiling| tiling.has(side, i, j).into());
        assert_near(entry(&table, place), expected, 1e-13);
        for (row, column) in enumeration::domino(order, place).cells() {
            assert_near(
                chances.at_cell(row, column).unwrap()[side as usize],
                expected,
                1e-13,
            );
        }
        let height = mean(&|it| it.block_heights(i, j..=j).next().unwrap().into());
        assert_near(
            chances.mean_block_heights(i).nth(j as usize).unwrap(),
            height,
            1e-11,
        );
    }

    let all: Vec<Vec<_>> = law.iter().map(|it| it.0.heights().collect()).collect();
    for (row, heights) in chances.mean_heights().enumerate() {
        assert_eq!(heights.len(), all[0][row].len());
        for (column, height) in heights.into_iter().enumerate() {
            let terms = all.iter().zip(&law);
            let terms = terms.map(|(it, (_, chance))| Some(f64::from(it[row][column]?) * chance));
            let expected: Option<f64> = terms.sum();
            assert_eq!(height.is_some(), expected.is_some());
            assert_near(height.unwrap_or(0.0), expected.unwrap_or(0.0), 1e-11);
        }
    }
}

fn under(table: &[Vec<f64>], bias: f64) -> Recipe {
    recipe(0, bias).with_weights(Weights::from_domino_table(table).unwrap())
}

#[test]
fn a_bias_alone_agrees_with_enumeration() {
    for (order, bias) in [(1, 0.5), (2, 1.0), (3, 0.0), (4, 0.3)] {
        assert_enumerated(&recipe(0, bias), order, |_| 1.0);
    }
}

#[test]
fn lopsided_tables_agree_with_enumeration() {
    // The first three repeat within 8 x 8 blocks, and the others take the general descent.
    let sizes = [(4, 6), (3, 5), (2, 14), (18, 8), (9, 3)];
    for (seed, (rows, columns)) in (0..).zip(sizes) {
        let table = lopsided(rows, columns, seed);
        assert_eq!(under(&table, 0.5).needs_descent(), seed >= 3);
        for (order, bias) in [(1, 0.4), (2, 0.5), (3, 0.0), (3, 1.0), (4, 0.35)] {
            assert_enumerated(&under(&table, bias), order, |it| entry(&table, it));
        }
    }
}

#[test]
fn forbidden_dominoes_agree_with_enumeration() {
    let mut tileable = 0;
    let mut untileable = 0;
    for seed in 0..40 {
        let mut table = lopsided(6, 6, seed);
        let small = table.iter_mut().flatten().filter(|it| **it < 0.85);
        small.for_each(|weight| *weight = 0.0);
        let (recipe, weight) = (under(&table, 0.6), |place| entry(&table, place));
        if enumeration::law(3, 0.6, weight).1 > 0.0 {
            tileable += 1;
            assert_enumerated(&recipe, 3, weight);
            let chances = recipe.chances(3).unwrap();
            for (side, i, j) in places(3).filter(|&place| weight(place) == 0.0) {
                assert_eq!(chances.of(side, i, j), 0.0);
            }
        } else {
            untileable += 1;
            assert_eq!(recipe.chances(3).unwrap_err(), Error::NoTiling(3));
            assert_eq!(recipe.log_total_weight(3), Err(Error::NoTiling(3)));
            assert_eq!(recipe.sample(3), Err(Error::NoTiling(3)));
            assert_eq!(recipe.sample_plainly(3), Err(Error::NoTiling(3)));
        }
    }
    assert!(tileable >= 5 && untileable >= 5, "{tileable} {untileable}");
}

#[test]
fn random_and_split_weights_agree_with_enumeration() {
    let laws = [
        Disorder::Each(1.0),
        Disorder::Layers(1.5),
        Disorder::Gamma(0.2, 2.5),
    ];
    for disorder in laws {
        let weights = Weights::random(disorder, 3).unwrap();
        let weight = |(side, i, j): Place| weights.block(4, i, j)[side as usize];
        assert_enumerated(&recipe(0, 0.4).with_weights(weights.clone()), 4, weight);
    }
    let tables = [lopsided(2, 6, 1), lopsided(4, 2, 2)];
    let [first, second] = [0, 1].map(|it| Weights::from_domino_table(&tables[it]).unwrap());
    let split = recipe(0, 0.5).with_weights(Weights::split(&first, &second).unwrap());
    assert_enumerated(&split, 4, |it| entry(&tables[usize::from(it.2 >= 2)], it));
}

#[test]
fn q_weighs_every_tiling_by_its_volume() {
    let volume = |tiling: &crate::aztec::Tiling| tiling.heights().flatten().flatten().sum::<i32>();
    let vertical = volume(&recipe(0, 1.0).sample(4).unwrap());
    let weights = Weights::volume(1.3).unwrap();
    let weight = |(side, i, j): Place| weights.block(4, i, j)[side as usize];
    let (law, total) = enumeration::law(4, 0.5, weight);
    assert_eq!(law.len(), 1024);
    for (tiling, chance) in law {
        let expected = 1.3_f64.powi((volume(&tiling) - vertical) / 4);
        assert_near(chance * total / expected, 1.0, 1e-12);
    }
    assert_enumerated(&recipe(0, 0.5).with_weights(weights.clone()), 4, weight);
}

/// Elkies, Kuperberg, Larsen and Propp: the product of (1 + q^(2k + 1))^(n - k), over k below n.
#[test]
fn the_total_weight_under_q_is_the_published_product() {
    for q in [0.98, 1.0, 1e12] {
        let recipe = recipe(0, 0.5).with_weights(Weights::volume(q).unwrap());
        let factor = |k: i32| f64::from(150 - k) * q.powi(-2 * k - 1).ln_1p();
        assert_near(
            recipe.log_total_weight(150).unwrap(),
            (0..150).map(factor).sum(),
            1e-7,
        );
    }
}

#[test]
fn a_periodic_pattern_written_out_in_full_has_the_periodic_chances() {
    for text in [
        "1,0.2,1;0.2,1,3;3,1,0.5",
        "1e12 1e-12 1; 1:1e12:3:1e-9 1 1e7",
    ] {
        let period: Weights = text.parse().unwrap();
        let side = |i, j, side| period.block(0, i as u32, j as u32)[side as usize];
        let full = Weights::from_fn(150, 150, side).unwrap();
        let [period, full] = [period.clone(), full].map(|it| recipe(5, 0.6).with_weights(it));
        assert!(full.needs_descent() && !period.needs_descent());
        assert_same(
            &period.chances(150).unwrap(),
            &full.chances(150).unwrap(),
            1e-11,
        );
        let [one, other] = [&period, &full].map(|it| it.log_total_weight(150).unwrap());
        assert_near(one / other, 1.0, 1e-12);
        assert!(period.sample(150) == full.sample(150));
        // So does a dance that stops short of the order at which its weights hold.
        let [one, other] = [&period, &full].map(|recipe| {
            let calculation = Calculation::toward(recipe, 61, 150, Processor::one_thread());
            calculation.unwrap().finish().unwrap()
        });
        assert_same(&one, &other, 1e-11);
    }
}

/// The chances climb back through the descent, and the total weight does not.
#[test]
fn a_chance_is_the_slope_of_the_total_weight_under_strong_disorder() {
    let order = 120;
    let random = Weights::random(Disorder::Each(3.0), 1).unwrap();
    let chances = recipe(0, 0.5)
        .with_weights(random.clone())
        .chances(order)
        .unwrap();
    let is_open = |&(side, i, j): &Place| (0.2..0.8).contains(&chances.of(side, i, j));
    for doubled @ (side, i, j) in places(order).filter(is_open).step_by(1500) {
        let [usual, more] = [1.0, 2.0].map(|factor| {
            let weight = |i, j, side: Direction| {
                let (i, j) = (i as u32, j as u32);
                let factor = if (side, i, j) == doubled { factor } else { 1.0 };
                factor * random.block(order, i, j)[side as usize]
            };
            let weights = Weights::from_fn(120, 120, weight).unwrap();
            recipe(0, 0.5)
                .with_weights(weights)
                .log_total_weight(order)
                .unwrap()
        });
        assert_near((more - usual).exp_m1(), chances.of(side, i, j), 1e-9);
    }
}

#[test]
fn a_bias_that_changes_is_followed() {
    let mut changing = recipe(0, 0.2);
    changing.later_biases = vec![(3, 0.9)];
    let chances = changing.chances(5).unwrap();
    let east: f64 = (0..5).flat_map(|i| chances.row(Direction::East, i)).sum();
    assert_near(east, 6.0 * 0.2 + 9.0 * 0.9, 1e-12);
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn slices_and_threads_change_no_digit() {
    let random = Weights::random(Disorder::Each(1.0), 0).unwrap();
    for weights in [random, "1,2,3;0.5,1,4".parse().unwrap()] {
        let recipe = recipe(0, 0.5).with_weights(weights);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build();
        let shared = pool.unwrap().install(|| {
            let mut work =
                Calculation::toward(&recipe, 141, 141, Processor::all_threads()).unwrap();
            let mut shares = vec![0.0];
            while !work.is_done() {
                shares.push(work.advance(1));
            }
            assert!(shares.is_sorted_by(|a, b| a < b) && shares.len() > 2);
            assert_eq!(shares.last(), Some(&1.0));
            work.finish().unwrap()
        });
        assert_same(&shared, &recipe.chances(141).unwrap(), 0.0);
    }
}

#[test]
fn orders_past_the_limits_are_refused_and_order_0_is_empty() {
    let fair = recipe(0, 0.5);
    let volume = under(&lopsided(20, 20, 0), 0.5);
    assert_eq!(fair.chances(4001).unwrap_err(), Error::ChancesOrder(4001));
    assert_eq!(
        volume.chances(2001).unwrap_err(),
        Error::WeightedOrder(2001)
    );
    assert_eq!(volume.sample(2001), Err(Error::WeightedOrder(2001)));
    assert_eq!(
        volume.log_total_weight(2001),
        Err(Error::WeightedOrder(2001))
    );
    for recipe in [fair, volume] {
        assert_eq!(recipe.chances(0).unwrap().domino_table().count(), 0);
        assert_eq!(recipe.log_total_weight(0), Ok(0.0));
        assert_eq!(recipe.sample(0).unwrap().order(), 0);
    }
}
