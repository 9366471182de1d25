//! Large hexagons obey the known laws.

use super::{everywhere, hexagon};
use squaredance::regions::{Error, Stacks};
use std::collections::BTreeMap;

#[everywhere]
fn stacks_fit_their_box_and_never_rise() {
    let small = (0..125).map(|at| [1 + at / 25, 1 + at / 5 % 5, 1 + at % 5]);
    for sides @ [a, b, c] in small.chain([[1, 1, 200], [150, 1, 2], [3, 140, 1], [45, 50, 40]]) {
        let stacks = hexagon(sides).sample(2).unwrap();
        let rows: Vec<_> = stacks.rows().collect();
        assert!(rows.len() == a as usize && u32::from(rows[0][0]) <= c);
        assert!(
            rows.iter()
                .all(|row| row.len() == b as usize && row.iter().rev().is_sorted())
        );
        assert!(
            (0..b as usize).all(|column| rows.iter().rev().is_sorted_by_key(|row| row[column]))
        );
    }
}

/// MacMahon's generating function gives a mean of abc/2, and a variance of abc(a + b + c)/12.
#[everywhere]
fn the_number_of_cubes_has_its_mean_and_variance() {
    const SAMPLES: f64 = 400.0;
    let sides = [18, 27, 23];
    let [a, b, c] = sides.map(f64::from);
    let spread = (a * b * c * (a + b + c) / 12.0).sqrt();
    let score =
        |seed| (hexagon(sides).sample(seed).unwrap().cubes() as f64 - a * b * c / 2.0) / spread;
    let scores: Vec<_> = (0..SAMPLES as u64).map(score).collect();
    let mean = scores.iter().sum::<f64>() / SAMPLES;
    let variance = scores.iter().map(|it| it * it).sum::<f64>() / SAMPLES;
    assert!(mean.abs() < 4.0 / SAMPLES.sqrt(), "{mean}");
    assert!(
        (variance - 1.0).abs() < 4.0 * (2.0 / SAMPLES).sqrt(),
        "{variance}"
    );
}

/// How many heaps in a box have each number of cubes, found by trying every height of every stack.
fn heaps_by_volume([a, b, c]: [u32; 3]) -> Vec<f64> {
    let mut counts = vec![0.0; (a * b * c + 1) as usize];
    for code in 0..(c + 1).pow(a * b) {
        let height = |at: u32| code / (c + 1).pow(at) % (c + 1);
        let is_held_up = |at: u32| {
            (at < b || height(at) <= height(at - b))
                && (at.is_multiple_of(b) || height(at) <= height(at - 1))
        };
        if (0..a * b).all(is_held_up) {
            counts[(0..a * b).map(height).sum::<u32>() as usize] += 1.0;
        }
    }
    counts
}

#[everywhere]
fn q_weighs_each_small_heap_by_its_cubes() {
    const SAMPLES: u64 = 4000;
    for (sides, q) in [([2, 3, 2], 0.7), ([3, 1, 4], 1.3), ([1, 2, 3], 1.0_f64)] {
        let weights = (0..).zip(heaps_by_volume(sides));
        let weights: Vec<f64> = weights
            .map(|(cubes, count)| count * q.powi(cubes))
            .collect();
        let total: f64 = weights.iter().sum();
        assert!((hexagon(sides).log_total_weight(q).unwrap() - total.ln()).abs() < 1e-12);
        let mut seen = vec![0.0; weights.len()];
        for seed in 0..SAMPLES {
            seen[hexagon(sides).sample_by_volume(q, seed).unwrap().cubes() as usize] += 1.0;
        }
        for (seen, weight) in seen.iter().zip(weights) {
            let expected = SAMPLES as f64 * weight / total;
            assert!((seen - expected).abs() < 4.5 * expected.sqrt(), "{sides:?}");
        }
    }
}

/// The mean and the variance are the first two derivatives of MacMahon's q-formula, in ln q.
#[everywhere]
fn a_large_heap_has_the_volume_that_macmahons_q_formula_gives() {
    let (hexagon, log, step) = (hexagon([30, 45, 25]), -0.08, 1e-4);
    let total = |log: f64| hexagon.log_total_weight(log.exp()).unwrap();
    let mean = (total(log + step) - total(log - step)) / (2.0 * step);
    let spread = (total(log + step) - 2.0 * total(log) + total(log - step)).sqrt() / step;
    let cubes = |seed| hexagon.sample_by_volume(log.exp(), seed).unwrap().cubes() as f64;
    let found = (0..100).map(cubes).sum::<f64>() / 100.0;
    assert!(
        (found - mean).abs() < 0.4 * spread,
        "{found} {mean} {spread}"
    );
}

#[everywhere]
fn extreme_values_of_q_empty_or_fill_the_box() {
    let hexagon = hexagon([40, 30, 50]);
    let cubes = |q| hexagon.sample_by_volume(q, 1).map(|stacks| stacks.cubes());
    assert_eq!(
        [1e-12, 1e12, 0.0].map(cubes),
        [Ok(0), Ok(60_000), Err(Error::Q)]
    );
    assert_eq!(hexagon.sample_by_volume(1.0, 1), hexagon.sample(1));
}

/// Each line of sight along the box's diagonal, and whether the hexagon is frozen there: whether
/// the line is all cubes or all air. It is placed by u = i - k and v = j - k.
fn lines_of_sight(stacks: &Stacks) -> impl Iterator<Item = ([i32; 2], bool)> {
    let mut meets = BTreeMap::<_, [bool; 2]>::new();
    for (i, row) in (0..).zip(stacks.rows()) {
        for (j, &height) in (0..).zip(row) {
            for k in 0..stacks.hexagon().sides()[2] as i32 {
                meets.entry([i - k, j - k]).or_default()[usize::from(k < height.into())] = true;
            }
        }
    }
    meets
        .into_iter()
        .map(|(place, [air, cube])| (place, air != cube))
}

/// How far out a place is, where the inscribed ellipse is at 1. Since that touches all six sides,
/// it reaches half the hexagon's width along each of u, v and u - v.
fn radius(sides: [u32; 3], [u, v]: [i32; 2]) -> f64 {
    let [a, b, c] = sides.map(|side| f64::from(side) / 2.0);
    let (u, v) = (f64::from(u) - (a - c), f64::from(v) - (b - c));
    let (uu, vv) = ((a + c).powi(2), (b + c).powi(2));
    let uv = (uu + vv - (a + b).powi(2)) / 2.0;
    ((vv * u * u - 2.0 * uv * u * v + uu * v * v) / (uu * vv - uv * uv)).sqrt()
}

#[everywhere]
fn it_freezes_outside_its_ellipse_and_not_inside() {
    for sides in [[80, 80, 80], [50, 120, 85]] {
        let stacks = hexagon(sides).sample(1).unwrap();
        let (mut outside, mut inside, mut thawed) = (0, 0, 0);
        for (place, is_frozen) in lines_of_sight(&stacks) {
            let radius = radius(sides, place);
            assert!(
                if is_frozen {
                    radius > 0.85
                } else {
                    radius < 1.03
                },
                "{sides:?}: {radius}"
            );
            outside += u32::from(radius >= 1.03);
            inside += u32::from(radius < 1.0);
            thawed += u32::from(!is_frozen);
        }
        assert!(
            outside > 500,
            "only {outside} places in the corners were looked at"
        );
        // At a finite size the frozen corners reach a little way in.
        let share = f64::from(thawed) / f64::from(inside);
        assert!((0.9..1.0).contains(&share), "{sides:?}: {share}");
    }
}
