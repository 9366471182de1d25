//! `squaredance bimagic` and `squaredance coccoz`.

use serde_json::{Value, json};
use squaredance::bimagic::{Census, Scope, generate, search};
use std::process::Command;

/// The exit status, standard output and standard error.
fn run(arguments: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_squaredance"));
    let output = command.args(arguments.split(' ')).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, err)
}

#[test]
fn a_square_is_printed_and_nothing_else() {
    let text = generate(9, 7).unwrap().to_string();
    assert_eq!(
        run("bimagic --order 9 --seed 7 --format CSV").1,
        text.replace(' ', ",")
    );
    assert_eq!(run("bimagic --order 9 --seed 7"), (0, text, String::new()));
}

#[test]
fn the_search_serves_where_there_is_no_formula_and_wherever_it_is_asked_for() {
    for (order, method) in [(13, ""), (25, " --method search")] {
        let text = search(order, 7).unwrap().to_string();
        let arguments = format!("bimagic --order {order} --seed 7{method}");
        assert_eq!(run(&arguments), (0, text, String::new()));
    }
}

#[test]
fn a_fresh_seed_is_shown_and_repeats_the_square() {
    let (_, square, seed) = run("bimagic --order 8");
    assert_eq!(
        run(&format!("bimagic --order 8 --{}", seed.trim())).1,
        square
    );
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("bimagic --order 6", "no bimagic square of order 6 exists"),
        ("bimagic --order 129", "the nearest that it has is 128"),
        (
            "bimagic --order 9 --method search",
            "the search starts at order 10",
        ),
        ("bimagic --order 12 --method guess", "auto, search"),
        ("bimagic --order -8", "must be a whole number"),
        ("bimagic --order 8 --seed 18446744073709551616", "--seed"),
        ("coccoz --json --list", "cannot be used with"),
    ] {
        let (status, out, err) = run(arguments);
        assert!(
            status == 2 && out.is_empty() && err.contains(cause),
            "{err}"
        );
    }
}

#[test]
fn the_tables_set_each_count_beside_the_published_one() {
    let (status, out, _) = run("coccoz");
    assert_eq!(status, 0);
    for expected in [
        "38,039 [38,039]",
        "This agrees",
        "6,426 [6,426]",
        "5,376 [5,376]",
        "3.9%",
    ] {
        assert!(out.contains(expected), "{expected} is not in {out}");
    }
}

#[test]
fn json_has_the_documented_shape() {
    let report: Value = serde_json::from_str(&run("coccoz --json").1).unwrap();
    assert_eq!(report["series"], 38_039);
    assert_eq!(
        report["pairs"][0],
        json!({"groups": [1, 2], "generators": 360, "semi_bimagic": 2091, "productive": 170, "squares": 431})
    );
    assert_eq!(
        report["conjugated"],
        json!({"semi_bimagic": 1800, "productive": 260, "squares": 1050})
    );
    assert_eq!(
        report["distinct"],
        json!({"productive": 1615, "squares": 5376})
    );
}

#[test]
fn the_list_has_a_square_on_each_line() {
    let report = Census::new(Scope::Collections).finish();
    let line = |square| format!("{square}").trim_end().replace('\n', " ");
    assert!(
        run("coccoz --list")
            .1
            .lines()
            .eq(report.squares().map(line))
    );
    assert_eq!(run("coccoz --list --all").1.lines().count(), 13_388);
}
