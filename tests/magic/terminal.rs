use squaredance::magic::construct::Construction;
use std::io::{Seek, Write};
use std::process::Command;

/// Runs a command line, and gives its exit status, output and messages.
fn run(line: &str, input: &str) -> (i32, String, String) {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_squaredance"));
    let done = command.args(line.split(' ')).stdin(file).output().unwrap();
    let [out, messages] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (done.status.code().unwrap(), out, messages)
}

fn printed(line: &str, input: &str) -> String {
    let (status, out, messages) = run(line, input);
    assert_eq!((status, messages.as_str()), (0, ""), "{line}");
    out
}

fn is_refused(line: &str, input: &str, cause: &str) {
    let (status, out, messages) = run(line, input);
    assert_eq!((status, out.as_str()), (2, ""), "{line}");
    assert!(messages.contains(cause), "{line}: {messages}");
}

#[test]
fn magic_prints_the_square_and_nothing_else() {
    for order in [1, 3, 4, 6, 101] {
        let expected = Construction::of_order(order).unwrap().square().to_string();
        assert_eq!(printed(&format!("magic --order {order}"), ""), expected);
    }
}

#[test]
fn steps_are_told_before_the_square() {
    assert_eq!(
        printed("magic --order 3 --method middle-right --steps", ""),
        "1 goes in the middle of the last column: row 2, column 3.
Up and right from 1 is off the right, so 2 wraps round to the first column: row 1, column 1.
Up and right from 2 is off the top, so 3 wraps round to the bottom row: row 3, column 2.
Up and right from 3 is taken by 1, so 4 goes directly left of 3: row 3, column 1.
Up and right from 4 is free, so 5 goes there: row 2, column 2.
Up and right from 5 is free, so 6 goes there: row 1, column 3.
Up and right from 6 is off the corner, so 7 goes directly left of 6: row 1, column 2.
Up and right from 7 is off the top, so 8 wraps round to the bottom row: row 3, column 3.
Up and right from 8 is off the right, so 9 wraps round to the first column: row 2, column 1.

2 7 6
9 5 1
4 3 8
"
    );
}

#[test]
fn a_rule_prints_its_grid_magic_or_not() {
    let knight = printed("magic --order 5 --rule 0,2:-2,1:1,0", "");
    assert!(knight.starts_with("10 18 1 14 22\n"), "{knight}");
    assert_eq!(printed("magic --order 5 --rule 0,2:3,+6:−4,0", ""), knight);
    assert_eq!(
        printed("magic --order 2 --rule 0,1:0,1:1,0 --steps", ""),
        "1 goes in the start cell: row 1, column 2.
One right from 1 is off the right, so 2 wraps round: row 1, column 1.
One right from 2 is taken by 1, so 3 goes one down from 2: row 2, column 1.
One right from 3 is free, so 4 goes there: row 2, column 2.

2 1
3 4
"
    );
}

#[test]
fn a_rule_that_cannot_be_followed_is_refused() {
    for (rule, cause) in [
        ("0,2:1,1:2,2 --steps", "stuck at 5"),
        ("0,2:1,1:2,2", "6 has nowhere to go"),
        ("0,2:0,0:0,0", "2 has nowhere to go"),
        ("0,5:-1,1:1,0", "count from 0 to 4"),
        ("-1,2:-1,1:1,0", "counted from 0, not “-1,2”"),
        ("0,2:-1,1", "a start, a move and a break move"),
        ("0,2:up:1,0", "a move of two whole numbers"),
        ("0,2:-1,1:1,0,3", "a break move of two whole numbers"),
        ("0,2:-1,1:1,0 --method siamese", "cannot be used with"),
    ] {
        is_refused(&format!("magic --order 5 --rule {rule}"), "", cause);
    }
}

#[test]
fn magic_names_the_cause_of_a_refusal() {
    is_refused("magic --order 2", "", "no magic square of order 2");
    is_refused("magic --order 4 --method siamese", "", "odd order, not 4");
    is_refused("magic --order 8 --method lux", "", "use complement");
    is_refused(
        "magic --order 3 --method knight",
        "",
        "complement, lux, pandiagonal",
    );
    for order in ["0", "-3", "5001", "3.5", "99999999999999999999999"] {
        is_refused(&format!("magic --order {order}"), "", "from 1 to 5,000");
    }
}

#[test]
fn repair_prints_json_with_every_tie() {
    assert_eq!(
        printed("repair --json", "5 3 4\n1 5 8\n6 4 2\n"),
        "{\"cost\":7,\"squares\":[[[8,3,4],[1,5,9],[6,7,2]]]}\n"
    );
    let fives = printed("repair - --json", &"5 5 5\n".repeat(3));
    let fives: serde_json::Value = serde_json::from_str(&fives).unwrap();
    assert_eq!(fives["cost"], 20);
    assert_eq!(fives["squares"].as_array().unwrap().len(), 8);
}

#[test]
fn repair_lists_the_changes_of_each_grid() {
    assert_eq!(
        printed("repair", "4 9 2\n3 5 7\n8 1 5\n\n8 1 6\n3 5 7\n4 9 2\n"),
        "Cost 1.\n\n4 9 2\n3 5 7\n8 1 6\n  row 3, column 3: 5 to 6 costs 1\n\n\
         Cost 0: the grid is already magic.\n\n8 1 6\n3 5 7\n4 9 2\n"
    );
}

#[test]
fn repair_names_the_cause_of_a_refusal() {
    is_refused("repair", &"1 2 3 4\n".repeat(4), "this one is 4x4");
    is_refused("repair", "1 2 3\n4 5 6\n7 8 9\n\n1 2\n3 4\n", "grid 2");
    is_refused("repair", "1 2 3\n4 5.5 6\n7 8 9\n", "5.5");
    is_refused("repair no-such-file", "", "no-such-file");
}

#[test]
fn the_families_are_built_by_name_or_refused_with_a_reason() {
    for (method, key) in [
        ("pandiagonal --order 9", "pandiagonal"),
        ("most-perfect --order 8", "most_perfect"),
        ("bordered --order 10", "bordered"),
    ] {
        let square = printed(&format!("magic --method {method}"), "");
        assert!(printed("check --json", &square).contains(&format!("\"{key}\":true")));
    }
    is_refused(
        "magic --order 6 --method pandiagonal",
        "",
        "no pandiagonal square of order 6",
    );
    is_refused(
        "bimagic --order 16 --trimagic",
        "",
        "32, 64, 81, 125 and 128",
    );
    is_refused(
        "bimagic --order 32 --trimagic --method search",
        "",
        "leave out --method",
    );
    let trimagic = printed("bimagic --order 32 --trimagic --seed 1", "");
    assert!(printed("check --json", &trimagic).contains("\"trimagic\":true"));
}

#[test]
fn a_picture_has_a_stroke_for_each_digit_and_each_leg_of_the_line() {
    let strokes = |flags: &str| {
        let picture = printed(&format!("magic --order 4 --format svg{flags}"), "");
        picture.matches("<polyline").count()
    };
    let (rules, digits) = (2 * 3 + 1, 9 + 2 * 7);
    assert_eq!(
        [strokes(""), strokes(" --line")],
        [rules + digits, rules + digits + 15]
    );

    let folder = tempfile::tempdir().unwrap();
    for (name, opening) in [
        ("a.PNG", &b"\x89PNG"[..]),
        ("a.pdf", b"%PDF"),
        ("a.csv", b"8,1,6"),
    ] {
        let path = folder.path().join(name);
        assert_eq!(
            printed(&format!("magic --order 3 -o {}", path.display()), ""),
            ""
        );
        assert!(std::fs::read(path).unwrap().starts_with(opening), "{name}");
    }
    is_refused(
        "magic --order 129 --format png --line",
        "",
        "up to order 128",
    );
    is_refused("magic --order 401 --format pdf", "", "PNG goes further");
    is_refused("magic --order 3 --format svg --steps", "", "only in text");
    is_refused(
        "magic --order 3 -o square.gif",
        "",
        "extension must be one of",
    );
}
