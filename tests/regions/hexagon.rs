//! Large hexagons obey the known laws.

use super::{everywhere, hexagon};
use squaredance::regions::Stacks;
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
