//! `squaredance curve`, and the same curve in the pictures of `tile`.

use super::{assert_ends, command, printed};
use serde_json::{Value, json};
use squaredance::aztec::curve::Curve;
use squaredance::aztec::{Recipe, Weights};
use std::process::{Command, Output};

const DELICATE: &str = "--weights 1e-9,1e-9,1,1;1,1e-9,1e-9,1";

fn curve(arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_squaredance"));
    command
        .arg("curve")
        .args(arguments.split(' '))
        .output()
        .unwrap()
}

#[test]
fn it_prints_the_librarys_regions() {
    let printed: Value =
        serde_json::from_slice(&curve("--two-periodic 0.3 --bias 0.75").stdout).unwrap();
    let recipe = Recipe::new(0).with_bias(0.75).unwrap();
    let known = Curve::of(&recipe.with_weights(Weights::two_periodic(0.3).unwrap())).unwrap();
    let regions = printed["regions"].as_array().unwrap();
    assert_eq!(regions.len(), 5);
    for (region, known) in regions.iter().zip(known.regions) {
        assert_eq!(region["phase"], known.phase.name());
        assert_eq!(region["slope"], json!(known.slope));
        let points: Vec<[f64; 2]> = serde_json::from_value(region["points"].clone()).unwrap();
        assert_eq!(points.len(), known.points.len());
        let mut pairs = points.iter().zip(known.points);
        assert!(pairs.all(|([x, y], at)| (x - at.x).abs() + (y - at.y).abs() < 1e-12));
    }
}

#[test]
fn weights_with_no_curve_print_nothing_and_say_why() {
    for (weights, status, cause) in [
        ("--q 1.01", 2, "do not repeat"),
        ("--weights 1,1:1:0:1", 2, "forbid"),
        (DELICATE, 1, "cannot be trusted"),
    ] {
        let output = curve(weights);
        assert_ends(&output, status, cause);
        assert!(output.stdout.is_empty());
    }
}

#[test]
fn a_picture_has_the_curve_only_at_the_target_and_only_if_it_is_trusted() {
    let has_lines = |flags: &str| {
        printed(&format!("--order 4 --seed 1 --format svg {flags}")).contains("<polyline")
    };
    assert!(has_lines("--two-periodic 0.5"));
    for flags in [
        "--two-periodic 0.5 --target 5",
        "--two-periodic 0.5 --no-ellipse",
        DELICATE,
    ] {
        assert!(!has_lines(flags), "{flags}");
    }
    let output = command(&format!("--order 4 --seed 1 --format svg {DELICATE}")).output();
    assert_ends(&output.unwrap(), 0, "no curve is drawn: rounding");
}
