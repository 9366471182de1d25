//! `count`, and `tile` with a shape or a board, run as a user runs them.

use super::{board, hexagon, rectangle};
use serde_json::{Value, json};
use std::io::Write;
use std::process::{Command, Stdio};

const RING: &str = "####\n#..#\n####\n";

struct Run {
    status: Option<i32>,
    printed: Vec<u8>,
    said: String,
}

fn run(arguments: &str, input: &str) -> Run {
    let mut child = Command::new(env!("CARGO_BIN_EXE_squaredance"))
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that does not read its input may have ended already.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code(),
        printed: output.stdout,
        said: String::from_utf8(output.stderr).unwrap(),
    }
}

/// What a command prints when all is well, with the ring as its standard input.
fn printed(arguments: &str) -> String {
    let run = run(arguments, RING);
    assert_eq!(
        (run.status, run.said.as_str()),
        (Some(0), ""),
        "{arguments}"
    );
    String::from_utf8_lossy(&run.printed).into_owned()
}

#[test]
fn count_prints_digits_and_nothing_else() {
    for (region, count) in [
        ("--order 11", "73786976294838206464\n"),
        ("--shape rectangle:8,8", "12988816\n"),
        ("--shape hexagon:4,4,4", "232848\n"),
        ("--board -", "2\n"),
        ("--board 3:7,5,7", "2\n"),
    ] {
        assert_eq!(printed(&format!("count {region}")), count);
    }
}

#[test]
fn no_tiling_is_a_count_of_0_with_the_reason_aside() {
    let run = run("count --shape rectangle:3,5", "");
    assert_eq!((run.status, &run.printed[..]), (Some(0), &b"0\n"[..]));
    assert!(run.said.contains("15, is odd"), "{}", run.said);
}

#[test]
fn a_line_that_is_passed_over_gets_a_note() {
    let run = run("count --board -", &format!("My ring\n\n{RING}"));
    assert_eq!((run.status, &run.printed[..]), (Some(0), &b"2\n"[..]));
    assert_eq!(run.said, "Line 1: set aside “My ring”.\n");
}

#[test]
fn text_is_rows_of_letters_or_of_heights() {
    assert_eq!(printed("tile --shape rectangle:4,1 --seed 1"), "NNNN\n");
    assert_eq!(printed("tile --board 2:2,3,1 --seed 1"), "W.\nWW\n.W\n");
    let stacks = printed("tile --shape hexagon:2,3,9 --seed 1");
    let heights = |line: &str| {
        line.split(' ')
            .map(|it| it.parse().unwrap())
            .collect::<Vec<u16>>()
    };
    assert!(
        stacks
            .lines()
            .map(heights)
            .eq(hexagon([2, 3, 9]).sample(1).unwrap().rows())
    );
}

#[test]
fn several_tilings_are_those_of_consecutive_seeds_on_any_number_of_threads() {
    let first = u64::MAX - 2;
    let seeds = || (0..600).map(|index| first.wrapping_add(index));
    let ring = board(RING);
    let of_rectangle = seeds().map(|seed| rectangle(5, 4).sample(seed).unwrap().to_string());
    let of_ring = seeds().map(|seed| ring.sample(seed).unwrap().to_string());
    for (region, texts) in [
        ("--shape rectangle:5,4", of_rectangle.collect::<Vec<_>>()),
        ("--board -", of_ring.collect()),
    ] {
        for threads in [1, 2] {
            let flags = format!("{region} --seed {first} --count 600 --threads {threads}");
            assert!(
                printed(&format!("tile {flags}")) == texts.join("\n"),
                "{flags}"
            );
        }
    }
}

#[test]
fn a_fresh_seed_is_shown_and_gives_the_same_again() {
    let fresh = run("tile --shape hexagon:6,6,6", "");
    let again = printed(&format!(
        "tile --shape hexagon:6,6,6 --{}",
        fresh.said.trim()
    ));
    assert_eq!(fresh.printed, again.as_bytes());
}

#[test]
fn data_says_what_the_text_does_and_how_to_make_it_again() {
    let data = |flags: &str| -> Value {
        serde_json::from_str(&printed(&format!("tile {flags} --seed 4"))).unwrap()
    };
    let stacks = hexagon([2, 3, 4]).sample(4).unwrap();
    let rows: Vec<_> = stacks.rows().collect();
    assert_eq!(
        data("--shape hexagon:2,3,4 --format json"),
        json!({"shape": "hexagon:2,3,4", "seed": "4", "lozenges": [6, 12, 8], "cubes": stacks.cubes(), "rows": rows})
    );
    let csv = printed("tile --shape hexagon:2,3,4 --seed 4 --format csv");
    assert!(
        csv.starts_with("row,column,height\n0,0,")
            && csv.ends_with(&format!("\n1,2,{}\n", rows[1][2]))
    );

    let (stats, text) = (
        data("--board - --format stats"),
        printed("tile --board - --seed 4"),
    );
    for (name, letter) in [("north", 'N'), ("south", 'S'), ("east", 'E'), ("west", 'W')] {
        assert_eq!(stats[name], text.matches(letter).count() / 2);
    }
    let again = data(&format!(
        "--board {} --format json",
        stats["board"].as_str().unwrap()
    ));
    assert_eq!(again["rows"], json!(text.lines().collect::<Vec<_>>()));
    assert_eq!(
        printed("tile --board - --seed 4 --format csv")
            .lines()
            .count(),
        6
    );
}

#[test]
fn pictures_go_to_a_file_in_the_format_of_its_extension() {
    let folder = tempfile::tempdir().unwrap();
    for (region, name) in [
        ("--shape hexagon:3,4,5", "shape hexagon:3,4,5"),
        ("--shape rectangle:6,4", "shape rectangle:6,4"),
        ("--board -", "board 4:f,9,f"),
    ] {
        for (extension, mark) in [
            ("png", "PNG"),
            ("svg", "</svg>"),
            ("tex", "\\end{tikzpicture}"),
            ("pdf", "%PDF"),
        ] {
            let path = folder.path().join("picture").with_extension(extension);
            let size = if extension == "png" { " --size 64" } else { "" };
            let saved = |palette: &str| {
                let flags = format!(
                    "{region} --seed 9 --palette {palette}{size} -o {}",
                    path.display()
                );
                assert_eq!(printed(&format!("tile {flags}")), "");
                String::from_utf8_lossy(&std::fs::read(&path).unwrap()).into_owned()
            };
            let file = saved("print");
            assert!(
                file.contains(mark) && file.contains(&format!("{name}, seed 9, palette print"))
            );
            assert!(file != saved("bright"));
        }
    }
}

#[test]
fn a_flag_with_no_effect_gets_a_note_and_changes_nothing() {
    for (others, flag, circumstance) in [
        ("square:4", "--size 100", "with text"),
        ("square:4", "--palette print", "with text"),
        ("square:4", "--view paths", "with text"),
        ("square:4", "--target 9", "without weights"),
        (
            "hexagon:4 --q 0.9 --format svg",
            "--no-ellipse",
            "where there is no ellipse",
        ),
        ("square:4", "--frozen", "on a shape or a board"),
        (
            "square:4 --format stats",
            "--frozen",
            "on a shape or a board",
        ),
        (
            "hexagon:2 --format svg",
            "--frozen",
            "on a shape or a board",
        ),
        ("hexagon:2 --format svg", "--view arrows", "on a hexagon"),
        (
            "square:4 --format svg",
            "--no-ellipse",
            "where there is no ellipse",
        ),
        (
            "square:4 --format svg",
            "--angles 1,1",
            "with the colours view",
        ),
    ] {
        let without = format!("tile --seed 1 --shape {others}");
        let with = run(&format!("{without} {flag}"), "");
        let name = flag.split(' ').next().unwrap();
        assert_eq!(
            with.said,
            format!("note: {name} has no effect {circumstance}\n")
        );
        assert!(
            with.status == Some(0) && with.printed == printed(&without).as_bytes(),
            "{flag}"
        );
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let long = "#".repeat((1 << 20) + 1);
    for (arguments, input, cause) in [
        ("tile --shape rectangle:3,5", "", "15, is odd"),
        ("tile --shape rectangle:0,4", "", "at least 1"),
        ("tile --shape rectangle:2002,2002", "", "at most 4,002"),
        ("tile --shape hexagon:700,700,700", "", "at most 2,001"),
        (
            "count --shape hexagon:99999999999999999999,1,1",
            "",
            "at most 2,001",
        ),
        ("tile --shape hexagon:3,3", "", "hexagon:A,B,C"),
        ("tile --shape rectangle:-2,4", "", "whole numbers"),
        (
            "count --shape rectangle:1002,1000",
            "",
            "an area of 1,000,000",
        ),
        ("count --order 2001", "", "2,000"),
        ("count", "", "--order <N>|--shape <SHAPE>|--board <FILE>"),
        ("tile --order 3 --shape square:4", "", "cannot be used with"),
        (
            "count --board no-such-board.txt",
            "",
            "cannot read no-such-board.txt",
        ),
        ("count --board -", "", "empty"),
        ("count --board -", "###\n##\n", "ragged"),
        ("count --board -", &long, "limit of 1 MB"),
        (
            "tile --board -",
            ".###\n####\n####\n###.",
            "6 light cells and 8 dark",
        ),
        (
            "tile --shape square:4 --bias 0.7",
            "",
            "--bias is for the diamond",
        ),
        (
            "tile --board - --two-periodic 2",
            RING,
            "--two-periodic is for the diamond",
        ),
        (
            "tile --shape square:4 --format gif",
            "",
            "gif format is for the diamond",
        ),
        (
            "tile --shape hexagon:4 --format heights --count 2",
            "",
            "heights format is for the diamond",
        ),
        (
            "tile --shape square:4 --format svg --view paths",
            "",
            "paths view is for the diamond",
        ),
        (
            "tile --shape hexagon:30 --format tikz",
            "",
            "2,700 tiles would be too large",
        ),
        (
            "tile --shape square:4 --format svg --count 2",
            "",
            "holds one tiling",
        ),
        ("count --board 4:6,f,g", "", "neither a file nor a board"),
    ] {
        let run = run(arguments, input);
        assert!(run.said.contains(cause), "{arguments}: {}", run.said);
        assert_eq!((run.status, run.printed.len()), (Some(2), 0), "{arguments}");
    }
}

#[test]
fn a_refusal_leaves_an_old_file_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "old").unwrap();
    let flags = format!(
        "--shape square:3 --format text -o {}",
        file.path().display()
    );
    assert_eq!(run(&format!("tile {flags}"), "").status, Some(2));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "old");
}
