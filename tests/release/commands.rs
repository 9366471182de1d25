//! Runs the commands in `commands.txt`. Prose and pixels may improve, so only data is compared.

use std::process::{Command, Output};

fn run(arguments: &str) -> Output {
    // To pin a newer release's commands, point this at its program.
    let program = std::env::var_os("SQUAREDANCE_RELEASE");
    Command::new(program.unwrap_or(env!("CARGO_BIN_EXE_squaredance").into()))
        .args(arguments.split(' '))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/release/inputs"))
        .output()
        .unwrap()
}

/// FNV-1a.
fn digest(bytes: &[u8]) -> String {
    let mix = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix))
}

/// `check --json` without the keys that follow the pinned ones. A reader of JSON ignores new keys.
fn without_families(text: &str) -> String {
    let pinned = |line: &str| format!("{}}}\n", line.split(",\"compact\":").next().unwrap());
    text.lines().map(pinned).collect()
}

/// The outcome in the words of `commands.txt`, in as much detail as `expected` has.
fn outcome(output: &Output, expected: &str) -> String {
    let text = String::from_utf8_lossy(&output.stdout);
    match (output.status.code(), &output.stdout[..]) {
        (Some(2), []) => "refused".into(),
        (Some(0), [_, ..]) if expected == "prose" => "prose".into(),
        (Some(0), [0x89, b'P', b'N', b'G', rest @ ..]) => {
            let side = |at: usize| u32::from_be_bytes(rest[at..at + 4].try_into().unwrap());
            format!("png:{}x{}", side(12), side(16))
        }
        (Some(0), [b'G', b'I', b'F', rest @ ..]) => {
            let side = |at: usize| u16::from_le_bytes([rest[at], rest[at + 1]]);
            format!("gif:{}x{}", side(3), side(5))
        }
        (Some(0), _) if text.trim_end().ends_with("</svg>") => "svg".into(),
        (Some(0), _) if text.contains(r"\begin{tikzpicture}") => "tikz".into(),
        (Some(0), _) if text.contains("\"compact\":") => digest(without_families(&text).as_bytes()),
        (Some(0), data) => digest(data),
        (status, _) => format!("{status:?}: {}", String::from_utf8_lossy(&output.stderr)),
    }
}

fn assert_as_released(command: &str) {
    let cases: Vec<(&str, &str)> = include_str!("commands.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_once(' '))
        .map(|(expected, arguments)| (expected, arguments.trim()))
        .filter(|(_, arguments)| arguments.starts_with(command))
        .collect();
    assert!(!cases.is_empty());
    let changed = cases.iter().filter_map(|&(expected, arguments)| {
        let found = outcome(&run(arguments), expected);
        (found != expected).then(|| format!("{found:17} {arguments}\n"))
    });
    let changed: String = changed.collect();
    assert!(changed.is_empty(), "these now give:\n{changed}");
}

#[test]
fn tile() {
    assert_as_released("tile");
}

#[test]
fn count() {
    assert_as_released("count");
}

#[test]
fn puzzle() {
    assert_as_released("puzzle");
}

#[test]
fn solve() {
    assert_as_released("solve");
}

#[test]
fn magic() {
    assert_as_released("magic");
}

#[test]
fn repair() {
    assert_as_released("repair");
}

#[test]
fn check() {
    assert_as_released("check");
}

#[test]
fn bimagic() {
    assert_as_released("bimagic");
}

#[test]
fn coccoz() {
    assert_as_released("coccoz");
}

#[test]
fn a_file_takes_its_format_from_its_extension() {
    let folder = tempfile::tempdir().unwrap();
    let tile = "tile --order 3 --seed 1 --size 32";
    let formats = "txt:text jsonl:stats json:json csv:csv svg:svg tex:tikz PNG:png gif:gif";
    for (extension, format) in formats.split(' ').flat_map(|it| it.split_once(':')) {
        let path = folder.path().join("tiling").with_extension(extension);
        let written = run(&format!("{tile} -o {}", path.display()));
        assert!(written.status.success(), "{written:?}");
        let printed = run(&format!("{tile} --format {format}")).stdout;
        assert!(std::fs::read(path).unwrap() == printed, "{format}");
    }
}
