//! Flags are taken as meant, or answered.

use super::{command, printed};

#[test]
fn other_spellings_mean_the_same() {
    for (typed, plain) in [
        ("--bias 0,3", "--bias 0.3"),
        ("--two-periodic 0,3", "--two-periodic 0.3"),
        ("--format SVG --view colors", "--format svg"),
        (
            "--format tex --view Paths --palette Grey",
            "--format tikz --view paths --palette print",
        ),
    ] {
        let run = |flags| printed(&format!("--order 6 --seed 1 {flags}"));
        assert_eq!(run(typed), run(plain));
    }
}

#[test]
fn a_flag_with_no_effect_gets_a_note_and_changes_nothing() {
    for (others, flag, note) in [
        ("text", "--size 100", "--size has no effect with text"),
        ("svg", "--size 100", "--size has no effect with svg"),
        (
            "pdf",
            "--size 100",
            "--size has no effect on a PDF that is all shapes",
        ),
        ("csv", "--view paths", "--view has no effect with csv"),
        (
            "json",
            "--palette print",
            "--palette has no effect with json",
        ),
        ("text", "--frozen", "--frozen has no effect with text"),
        (
            "stats",
            "--no-ellipse",
            "--no-ellipse has no effect with stats",
        ),
        (
            "svg",
            "--angles 1,1",
            "--angles has no effect with the colours view",
        ),
        (
            "text",
            "--target 9",
            "--target has no effect without weights",
        ),
        (
            "json --two-periodic 2",
            "--biases 1:0.9",
            "--biases has no effect with weights",
        ),
        (
            "sweep-gif --size 16",
            "--bias 0.9",
            "--bias has no effect with sweep-gif",
        ),
    ] {
        let run = |flags: String| {
            command(&format!("--order 4 --seed 1 --format {flags}"))
                .output()
                .unwrap()
        };
        let (with, without) = (run(format!("{others} {flag}")), run(others.to_owned()));
        let said = String::from_utf8(with.stderr).unwrap();
        assert!(
            said.starts_with(&format!("note: {note}")) && said.lines().count() == 1,
            "{said}"
        );
        assert!(with.status.success() && without.stderr.is_empty());
        assert!(with.stdout == without.stdout, "{flag}");
    }
}
