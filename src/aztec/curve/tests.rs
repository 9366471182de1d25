//! The curve against its closed forms, and against the exact chances, which are an independent route.

use super::{Curve, NoCurve, Period, Phase, Region, SPACING, distance};
use crate::aztec::Direction::{East, South, West};
use crate::aztec::laws::{Ellipse, Position};
use crate::aztec::{Recipe, Weights};

const THREE_BY_THREE: &str = "1,0.2,1;0.2,1,3;3,1,0.5";

fn recipe(weights: &str, bias: f64) -> Recipe {
    let recipe = Recipe::new(0).with_bias(bias).unwrap();
    recipe.with_weights(weights.parse().unwrap())
}

fn curve(weights: &str, bias: f64) -> Curve {
    let curve = Curve::of(&recipe(weights, bias));
    let curve = curve.unwrap_or_else(|cause| panic!("{weights} at bias {bias}: {cause}"));
    assert_well_formed(&curve);
    curve
}

fn of_phase(curve: &Curve, phase: Phase) -> Vec<&Region> {
    let regions = curve.regions.iter();
    regions.filter(|region| region.phase == phase).collect()
}

/// How many regions are frozen, and how many smooth.
fn census(curve: &Curve) -> [usize; 2] {
    [Phase::Frozen, Phase::Smooth].map(|phase| of_phase(curve, phase).len())
}

fn reach(region: &Region, part: fn(&Position) -> f64) -> f64 {
    region.points.iter().map(part).fold(f64::MIN, f64::max)
}

fn assert_well_formed(curve: &Curve) {
    let norm = |at: &Position| at.x.abs() + at.y.abs();
    for region in &curve.regions {
        let points = &region.points;
        assert!(points.iter().all(|at| norm(at) < 1.0 + 1e-4));
        assert!(
            points
                .windows(2)
                .all(|it| distance(it[0], it[1]) <= SPACING)
        );
        let ends = [points[0], points[points.len() - 1]];
        match region.phase {
            Phase::Smooth => assert_eq!(ends[0], ends[1]),
            Phase::Frozen => assert!(ends.iter().all(|end| (norm(end) - 1.0).abs() < 1e-6)),
        }
    }
}

/// Weights of the form exp(z), with z even between -`spread` and `spread`.
fn random_weights(seed: u64, [rows, columns]: [usize; 2], spread: f64) -> String {
    let mut state = seed;
    let mut weight = || {
        // SplitMix64.
        state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        let even = (mixed >> 11) as f64 / (1_u64 << 52) as f64 - 1.0;
        format!("{:.3e}", libm::exp(spread * even))
    };
    let mut block = || [(); 4].map(|()| weight()).join(":");
    let mut row = || (0..columns).map(|_| block()).collect::<Vec<_>>().join(",");
    (0..rows).map(|_| row()).collect::<Vec<_>>().join(";")
}

#[test]
fn a_bias_alone_gives_the_ellipse() {
    for bias in [1e-9, 0.01, 0.3, 0.5, 0.75, 0.999] {
        let curve = Curve::of(&Recipe::new(0).with_bias(bias).unwrap()).unwrap();
        assert_well_formed(&curve);
        let slopes: Vec<_> = curve.regions.iter().map(|region| region.slope).collect();
        assert_eq!(slopes, [[0, 0], [1, 0], [1, 1], [0, 1]]);
        for &Position { x, y } in curve.regions.iter().flat_map(|region| &region.points) {
            // The ellipse's equation, over the length of its gradient, is the distance from it.
            let across = x / (1.0 - bias);
            let up = y / bias;
            let off = (x * across + y * up - 1.0) / (2.0 * across.hypot(up));
            assert!(off.abs() < 1e-6, "{off} at bias {bias}");
        }
        let touch = *curve.regions[0].points.last().unwrap();
        assert!(distance(touch, Ellipse { bias }.tangent_point()) < 1e-4);
    }
}

#[test]
fn a_certain_coin_gives_a_line_whatever_the_weights() {
    for (bias, slopes) in [(0.0, [[0, 0], [1, 1]]), (1.0, [[1, 0], [0, 1]])] {
        let curve = curve(THREE_BY_THREE, bias);
        let slope_at = |x, y| curve.region_at(Position { x, y }).map(|it| it.slope);
        assert_eq!([slope_at(0.1, 0.1), slope_at(-0.1, -0.1)], slopes.map(Some));
    }
}

/// Chhita and Johansson, arXiv 1410.2385.
#[test]
fn two_periodic_weights_have_their_published_radii() {
    for a in [1e-6, 0.05, 0.5, 0.9, 0.999, 3.0] {
        let curve = curve(&format!("{a},1;1,{a}"), 0.5);
        assert_eq!(census(&curve), [4, 1], "{a}");
        let c: f64 = a / (1.0 + a * a);
        let [inner, outer] = [1.0 - 2.0 * c, 1.0 + 2.0 * c].map(|it| it.sqrt() / 2.0);
        let margin = 2e-4_f64.min(inner / 10.0);
        for (x, y) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
            let phase_at = |radius: f64| {
                let (x, y) = (x * radius, y * radius);
                curve.region_at(Position { x, y }).map(|it| it.phase)
            };
            assert_eq!(phase_at(inner - margin), Some(Phase::Smooth), "{a}");
            assert_eq!(phase_at(outer + margin), Some(Phase::Frozen), "{a}");
            if outer - inner > 4.0 * margin {
                assert_eq!([inner + margin, outer - margin].map(phase_at), [None; 2]);
            }
        }
    }
}

#[test]
fn the_torus_of_two_periodic_weights_has_its_known_totals() {
    let period = Period::new(&Weights::two_periodic(0.5).unwrap(), 0.5).unwrap();
    let totals = period.torus_totals();
    let expected = [[1.0, 2.0, 1.0], [2.0, 21.0, 2.0], [1.0, 2.0, 1.0]];
    // Which side carries the bias scales each total by a factor for its row, and one for its column.
    let scale_free =
        |log: &dyn Fn(usize, usize) -> f64, a, b| log(a, b) + log(0, 0) - log(a, 0) - log(0, b);
    for (a, b) in [(1, 1), (1, 2), (2, 1), (2, 2)] {
        let found = scale_free(&|a, b| totals[a][b].ln(), a, b);
        let known = scale_free(&|a, b| f64::ln(expected[a][b]), a, b);
        assert!((found - known).abs() < 1e-12);
    }
}

#[test]
fn a_bias_stretches_the_bubble() {
    let curve = curve("0.3,1;1,0.3", 0.75);
    let bubble = of_phase(&curve, Phase::Smooth)[0];
    assert!((reach(bubble, |at| at.x) - 0.332).abs() < 1e-3);
    assert!((reach(bubble, |at| at.y) - 0.525).abs() < 1e-3);
}

#[test]
fn each_slope_that_the_weights_allow_has_its_region() {
    assert_eq!(census(&curve(THREE_BY_THREE, 0.5)), [4, 4]);
    let one_row = curve("1:1:1:1,4:1:4:1,0.2:1:0.2:1", 0.5);
    assert_eq!((one_row.period, census(&one_row)), ([1, 3], [8, 0]));
    for (period, expected) in [([4, 4], [16, 9]), ([3, 1], [8, 0]), ([2, 5], [14, 4])] {
        let weights = random_weights(2, period, 1.0);
        assert_eq!(census(&curve(&weights, 0.5)), expected);
    }
}

#[test]
fn a_repeated_period_is_the_same_period() {
    let two_rows = ["0.5,1", "1,0.5"].map(|pair| [pair; 6].join(",")).join(";");
    let repeated = [two_rows.as_str(); 2].join(";");
    assert_eq!(curve(&repeated, 0.4), curve("0.5,1;1,0.5", 0.4));
    assert_eq!(curve("2,2;2,2", 0.4).period, [1, 1]);
}

#[test]
fn a_bubble_closes_and_leaves_the_circle() {
    let size = |a: f64| {
        let curve = curve(&format!("{a},1;1,{a}"), 0.5);
        let bubbles = of_phase(&curve, Phase::Smooth);
        bubbles.first().map_or(0.0, |it| reach(it, |at| at.x))
    };
    assert!([1.0 - 1e-9, 0.9999, 0.99, 0.9].map(size).is_sorted());
    assert_eq!(size(1.0 - 1e-9), 0.0);
    // Every tiling has the same weight under these, though their smallest period is not 1 x 1.
    for disguised in ["1,1;1,1.000000001", "1,3", "1;0.2;7"] {
        let curve = curve(disguised, 0.5);
        assert_eq!(census(&curve), [4, 0], "{disguised}");
        for at in curve.regions.iter().flat_map(|region| &region.points) {
            let off = at.x.hypot(at.y) - 0.5_f64.sqrt();
            assert!(off.abs() < 1e-3, "{disguised}: {off}");
        }
    }
}

/// Lays the period over many places. Well inside a region, the chances must give that region's
/// slope. Returns the phase of each region that was met.
fn assert_fits_the_chances(weights: &str, bias: f64, order: u32) -> Vec<Phase> {
    const MARGIN: f64 = 0.07;
    let curve = curve(weights, bias);
    let chances = recipe(weights, bias).chances(order).unwrap();
    let [rows, columns] = curve.period.map(|side| side as u32);
    let mut met = Vec::new();
    let mut in_rough = 0;
    let mut fractional = 0;
    let places = |side: u32| (0..order - side).step_by(order as usize / 36);
    for (i, j) in places(rows).flat_map(|i| places(columns).map(move |j| (i, j))) {
        let share = |at: u32, side: u32| f64::from(2 * at + side) / f64::from(2 * order);
        let down = share(i, rows);
        let along = share(j, columns);
        let position = Position {
            x: along - down,
            y: 1.0 - down - along,
        };
        let mut borders = curve.regions.iter().flat_map(|region| &region.points);
        if borders.any(|&point| distance(point, position) < MARGIN) {
            continue;
        }
        let total = |side| {
            let row = |i| {
                (j..j + columns)
                    .map(|j| chances.of(side, i, j))
                    .sum::<f64>()
            };
            (i..i + rows).map(row).sum::<f64>()
        };
        let slope = [
            (total(East) + total(South)) / f64::from(columns),
            (total(West) + total(South)) / f64::from(rows),
        ];
        let off = |whole: [f64; 2]| (slope[0] - whole[0]).abs().max((slope[1] - whole[1]).abs());
        if let Some(region) = curve.region_at(position) {
            assert!(
                off(region.slope.map(|part| part as f64)) < 0.02,
                "{weights} at bias {bias}: {slope:?} at {position:?}, not {:?}",
                region.slope
            );
            met.push((region.slope, region.phase));
        } else {
            in_rough += 1;
            fractional += usize::from(off(slope.map(f64::round)) > 0.02);
        }
    }
    // A region that was left out would be a patch of whole slopes where the curve says rough.
    assert!(
        100 * fractional >= 97 * in_rough,
        "{weights}: {fractional} of {in_rough}"
    );
    met.sort_by_key(|region| region.0);
    met.dedup();
    met.into_iter().map(|region| region.1).collect()
}

#[test]
fn random_weights_fit_their_chances() {
    let periods = [[2, 2], [2, 3], [3, 2], [3, 3], [1, 4], [4, 4]];
    let mut bubbles = 0;
    for (seed, period) in (1..).zip(periods) {
        let bias = 0.3 + 0.07 * seed as f64;
        let met = assert_fits_the_chances(&random_weights(seed, period, 2.0), bias, 240);
        assert!(met.len() >= 4, "only {met:?} were met at period {period:?}");
        bubbles += met.iter().filter(|&&phase| phase == Phase::Smooth).count();
    }
    assert!(bubbles >= 6, "only {bubbles} bubbles were met");
}

#[test]
fn extreme_weights_and_biases_fit_their_chances() {
    for (weights, bias) in [
        ("1e-9,1;1,1e-9", 0.5),
        ("1e12,1e-12;1e-12,1e12", 0.5),
        (THREE_BY_THREE, 1e-6),
        (THREE_BY_THREE, 0.9999),
        (&random_weights(3, [3, 3], 20.0), 0.5),
    ] {
        assert!(assert_fits_the_chances(weights, bias, 160).len() >= 2);
    }
}

#[test]
fn the_longest_period_has_all_its_regions() {
    assert_eq!(
        census(&curve(&random_weights(1, [8, 8], 1.0), 0.5)),
        [32, 49]
    );
}

#[test]
fn weights_with_no_curve_say_why() {
    let cause = |weights| Curve::of(&Recipe::new(0).with_weights(weights)).unwrap_err();
    let table = |text: &str| text.parse::<Weights>().unwrap();
    assert_eq!(cause(Weights::volume(1.01).unwrap()), NoCurve::NotPeriodic);
    assert_eq!(cause(table("1,1,1,1,1,1,1,1,2")), NoCurve::NotPeriodic);
    assert_eq!(cause(table("1,1:1:0:1")), NoCurve::Forbidden);
    // Two of its holes are nearer to each other than rounding can tell.
    let delicate = table("1e-9,1e-9,1,1;1,1e-9,1e-9,1");
    assert_eq!(cause(delicate), NoCurve::Untrusted);
}
