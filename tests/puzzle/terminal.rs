//! `squaredance solve` and `squaredance puzzle`.

use serde_json::{Value, json};
use squaredance::magic::puzzle::{Level, Puzzle};
use std::io::{Seek, Write};
use std::process::Command;

/// The exit status, output and messages of a command.
fn run(command: &str, input: &str) -> (i32, String, String) {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.replace(" / ", "\n").as_bytes())
        .unwrap();
    file.rewind().unwrap();
    let mut program = Command::new(env!("CARGO_BIN_EXE_squaredance"));
    let done = program.args(command.split(' ')).stdin(file).output();
    let done = done.unwrap();
    let [out, messages] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (done.status.code().unwrap(), out, messages)
}

#[track_caller]
fn output(command: &str, input: &str) -> String {
    let (status, out, messages) = run(command, input);
    assert_eq!(status, 0, "{messages}");
    out
}

#[track_caller]
fn answers(options: &str, input: &str) -> Value {
    serde_json::from_str(&output(&format!("solve --json{options}"), input)).unwrap()
}

fn blanks(order: usize) -> String {
    format!("{}\n", "_ ".repeat(order)).repeat(order)
}

#[test]
fn json_counts_every_answer_and_lists_a_hundred() {
    assert_eq!(
        output("solve --json", "8 _ 6 / _ _ _ / _ _ _"),
        "{\"count\":1,\"complete\":true,\"squares\":[[[8,1,6],[3,5,7],[4,9,2]]]}\n"
    );
    assert_eq!(
        output("solve --json", "1 _ _ / _ _ _ / _ _ _"),
        "{\"count\":0,\"complete\":true,\"squares\":[]}\n"
    );
    let all = answers("", &blanks(4));
    assert_eq!(
        (&all["count"], &all["complete"]),
        (&json!(7040), &json!(true))
    );
    assert_eq!(all["squares"].as_array().unwrap().len(), 100);
    assert_eq!(answers(" --limit 1000", &blanks(5))["complete"], false);
}

#[test]
fn any_numbers_are_taken_when_asked_for_or_given() {
    let centre_corner = "8 _ _ / _ 5 _ / _ _ _";
    assert_eq!(answers("", centre_corner)["count"], 2);
    let endless = answers(" --any", centre_corner);
    assert_eq!(endless["complete"], false);
    let free = [[0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]];
    assert_eq!(endless["endless"], json!({"choices": 1, "free": free}));
    let tens = json!([[[80, 10, 60], [30, 50, 70], [40, 90, 20]]]);
    assert_eq!(answers("", "80 10 60 / _ _ _ / _ _ _")["squares"], tens);
    let top = "80 _ 60 / _ _ _ / _ _ _";
    assert_eq!(answers(" --sum 150", top)["squares"], tens);
    assert_eq!(answers(" --sum -3", top)["squares"][0][1][1], -1);
    assert_eq!(answers(" --sum 18", centre_corner)["count"], 0);
}

#[test]
fn text_gives_the_steps_the_clash_or_the_count() {
    let one = output("solve", "8 _ 6 / _ _ _ / _ _ _");
    assert!(one.starts_with("One answer with the numbers 1 to 9.\n\n1. Row 1 has 8 + 6 = 14"));
    assert!(one.contains("\n7. ") && one.ends_with("\n8 1 6\n3 5 7\n4 9 2\n"));
    let none = output("solve", "8 1 _ / _ _ 7 / _ _ 3");
    assert!(none.contains("row 1 needs 6 in row 1, column 3, but column 3 needs 5"));
    let many = output("solve", &blanks(4));
    assert!(many.starts_with("7,040 answers") && many.contains("880 squares"));
    let endless = output("solve --any", "8 _ _ / _ 5 _ / _ _ _");
    assert!(endless.contains("The free cells are blank:\n8 _ _\n_ 5 _\n_ _ 2\n"));
}

#[test]
fn puzzles_are_printed_as_the_solver_reads_them() {
    let command = "puzzle --order 4 --level Hard --seed 7 --count 3";
    let printed = output(command, "");
    let made = [7, 8, 9].map(|seed| Puzzle::new(4, Level::Hard, seed).unwrap());
    let grids = made.each_ref().map(|it| it.grid().to_string());
    assert_eq!(printed, grids.join("\n"));
    let keys = made.each_ref().map(|it| it.answer().to_string());
    assert_eq!(output(&format!("{command} --answers"), ""), keys.join("\n"));
    let solved = output("solve --json", &printed);
    assert_eq!(solved.lines().count(), 3);
    for (line, puzzle) in solved.lines().zip(made) {
        let answer = puzzle.answer();
        let rows: Vec<_> = answer.rows().collect();
        let expected = json!({"count": 1, "complete": true, "squares": [rows]});
        assert_eq!(serde_json::from_str::<Value>(line).unwrap(), expected);
    }
}

#[test]
fn a_fresh_seed_and_other_numbers_are_told_apart_from_the_puzzle() {
    let (_, first, messages) = run("puzzle --order 5", "");
    let again = format!("puzzle --order 5 --{}", messages.trim());
    assert_eq!(output(&again, ""), first);
    let (_, out, task) = run("puzzle --order 3 --seed 1 --start -4 --answers", "");
    assert!(
        task.contains("−4 to 4") && task.contains("add up to 0."),
        "{task}"
    );
    assert_eq!(out.split_whitespace().nth(4), Some("0"));
}

#[test]
fn zero_or_minus_one_is_a_blank_only_where_nothing_else_is() {
    let lo_shu = json!([[[8, 1, 6], [3, 5, 7], [4, 9, 2]]]);
    for (mark, text) in [(0, "8 0 6 / 0 0 0 / 0 0 0"), (-1, "8 1 6 / 3 -1 7 / 4 9 2")] {
        let found = answers("", text);
        assert_eq!(
            (&found["squares"], &found["blank_mark"]),
            (&lo_shu, &json!(mark))
        );
        assert!(output("solve", text).contains("was taken as a blank. One answer"));
    }
    let from_zero = json!([[[7, 0, 5], [2, 4, 6], [3, 8, 1]]]);
    for text in [
        "7 0 5 / _ _ _ / _ _ _",
        "7 0 5 / 2 4 6 / 3 8 1",
        "7 0 5 / -1 -1 -1 / 3 8 1",
    ] {
        assert_eq!(answers("", text)["squares"], from_zero, "{text}");
    }
}

#[test]
fn a_sum_may_be_negative_or_have_a_space_in_it() {
    for (sentence, middle) in [
        ("Each line adds up to minus 6", json!(-2)),
        ("Sum = - 6", json!(-2)),
        ("Sum = 1 500", json!(500)),
        ("Sum = 1 1/2", json!("1/2")),
    ] {
        let text = format!("{sentence} / 8 _ 6 / _ _ _ / _ _ _");
        assert_eq!(answers("", &text)["squares"][0][1][1], middle, "{sentence}");
    }
}

#[test]
fn stated_numbers_are_used_unless_flags_give_others() {
    for (sentence, top, bottom) in [
        ("Use the numbers 2 to 10.", "9 _ 7", [5, 10, 3]),
        ("Use 2–10", "9 _ 7", [5, 10, 3]),
        ("Use numbers between 2 and 10", "9 _ 7", [5, 10, 3]),
        (
            "Use the numbers 2, 3, 4, 5, 6, 7, 8, 9 and 10 once each",
            "9 _ 7",
            [5, 10, 3],
        ),
        ("Place the even numbers from 2 to 18", "16 _ 12", [8, 18, 4]),
    ] {
        let text = format!("{sentence} / {top} / _ _ _ / _ _ _");
        assert_eq!(
            answers("", &text)["squares"][0][2],
            json!(bottom),
            "{sentence}"
        );
    }
    let (status, _, refusal) = run(
        "solve",
        "Use 2 to 10. The sum is 15 / 9 _ 7 / _ _ _ / _ _ _",
    );
    assert!(
        status == 2 && refusal.contains("18, and not 15"),
        "{refusal}"
    );
    let text = "Use the numbers 0 to 8 / 8 _ 6 / _ _ _ / _ _ _";
    assert_eq!(answers(" --start 1", text)["squares"][0][1][1], 5);
}

#[test]
fn a_stated_sum_is_used() {
    let (grid, thirty) = (
        "8 _ 6 / _ _ _ / _ _ _",
        json!([[[8, 16, 6], [8, 10, 12], [14, 4, 12]]]),
    );
    for text in [
        format!("Sum = 30 / {grid}"),
        format!("Puzzle 2: each of the 3 rows adds up to 30. / {grid}"),
        format!("Magic constant,30 / {grid}"),
        format!("{grid} / Total: 30"),
        format!("Magic sum - 30 / {grid}"),
        format!("Magic sum 30 (2 marks) / {grid}"),
        format!("All lines equal 30 / {grid}"),
        format!("La suma es 30 / {grid}"),
        "8 _ 6 30 / _ _ _ 30 / _ _ _ 30".into(),
        "8 _ 6 = 30 / _ _ _ = 30 / _ _ _ = 30".into(),
    ] {
        assert_eq!(answers("", &text)["squares"], thirty, "{text}");
    }
    assert_eq!(
        run("solve", &format!("Sum = 30 / {grid}")).2,
        "Line 1: found the sum 30.\n"
    );
    for title in [
        "Find the sum for puzzle 2",
        "The sum of 3 rows",
        "Sum 15",
        "(Total for Question 3 is 2 marks)",
        "Total marks: 10",
        "Add 5 more numbers.",
        "The numbers 1 to 9 add up to 45.",
        "The sum of all nine numbers is 45",
        "The four corners add up to 20.",
        "Use numbers from 2 to 20",
    ] {
        assert_eq!(
            answers("", &format!("{title} / {grid}"))["squares"][0][1][1],
            5,
            "{title}"
        );
    }
    assert_eq!(
        answers(" --any --sum 0", &format!("Sum = 30 / {grid}"))["squares"][0][1][1],
        0
    );
}

#[test]
fn fractions_are_solved_exactly() {
    let tenths = json!([[
        ["0.8", "0.1", "0.60"],
        ["0.3", "0.5", "0.7"],
        ["0.4", "0.9", "0.2"]
    ]]);
    assert_eq!(
        answers("", "0.8 0.1 0.60 / _ _ _ / _ _ _")["squares"],
        tenths
    );
    // The middle cell is a third of the sum, so halves lead to sixths.
    let out = output("solve", "1/2 1 1/2 / _ _ _ / _ _ _");
    assert!(
        out.ends_with("1/2 1 1/2\n2/3 2/3 2/3\n5/6 1/3 5/6\n"),
        "{out}"
    );
    assert_eq!(
        answers(" --sum 3/2", "1 _ 0 / _ _ _ / _ _ _")["squares"][0][1][1],
        "1/2"
    );
}

#[test]
fn a_puzzle_with_its_own_numbers_has_its_one_answer() {
    for numbers in ["--start 0", "--start 7 --step -3"] {
        let made = |options| {
            output(
                &format!("puzzle --order 4 --level medium --seed 2 {numbers}{options}"),
                "",
            )
        };
        let out = output(&format!("solve {numbers}"), &made(""));
        assert!(
            out.starts_with("One answer") && out.ends_with(&made(" --answers")),
            "{out}"
        );
    }
}

#[test]
fn bad_input_is_refused_with_its_cause_and_no_results() {
    let second_too_big = format!("{}\n{}", blanks(3), blanks(32));
    for (command, input, cause) in [
        ("solve", "8 _ 6 / _ 2x _ / _ _ _", "row 2, column 2"),
        ("solve", "8 _ 6 / _ _ 2/0 / _ _ _", "row 2, column 3"),
        ("solve", "8 _ 6 / _ _ / _ _ _", "line 2"),
        ("solve", &second_too_big, "grid 2: the solver goes up to"),
        ("solve --any", &blanks(32), "up to order 31"),
        ("solve --sum many", "_", "is not a number"),
        ("solve", "14 3 20 31", "one row, and no grid"),
        ("solve", "0 -1 6 / 3 5 7 / 4 9 2", "either 0 or -1"),
        (
            "solve",
            "Sum = 30 / Total: 33 / 8 _ 6 / _ _ _ / _ _ _",
            "as 30 and as 33",
        ),
        ("puzzle --order 3 --level hard", "", "no hard puzzle"),
        ("puzzle --order 7", "", "from 3 to 6"),
        ("puzzle --order 4 --level fiendish", "", "easy, medium"),
        ("puzzle --order 4 --count 0", "", "from 1 to 10,000"),
        ("puzzle --order 4 --step 0", "", "must not be 0"),
    ] {
        let (status, out, messages) = run(command, input);
        assert_eq!((status, out.as_str()), (2, ""), "{command}");
        assert!(messages.contains(cause), "{command}: {messages}");
    }
}
