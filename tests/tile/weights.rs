//! The flags for weights, in `tile`, `chances` and `count`.

use super::assert_ends;
use squaredance::aztec::{Disorder, Recipe, Weights};
use squaredance::regions::Hexagon;
use std::process::{Command, Output};
use tempfile::TempDir;

/// A folder to run commands in, which holds one lopsided domino table as `table.txt`.
struct Desk(TempDir);

const TABLE: [[f64; 4]; 2] = [[1.0, 2.0, 0.5, 0.0], [3.0, 1.5, 1.0, 4.0]];

impl Desk {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("table.txt"), "1 2 0.5 0\n3 1.5 1 4\n").unwrap();
        Self(folder)
    }

    fn run(&self, arguments: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_squaredance"));
        let command = command.current_dir(&self.0).args(arguments.split(' '));
        command.output().unwrap()
    }

    fn bytes(&self, arguments: &str) -> Vec<u8> {
        let output = self.run(arguments);
        assert!(output.status.success(), "{output:?}");
        output.stdout
    }

    fn text(&self, arguments: &str) -> String {
        String::from_utf8(self.bytes(arguments)).unwrap()
    }
}

fn doubles(file: &[u8], shape: &str) -> Vec<f64> {
    let header = String::from_utf8_lossy(&file[..128]);
    assert!(
        header.contains("'<f8'") && header.contains(shape),
        "{header}"
    );
    let numbers = file[128..].as_chunks().0.iter();
    numbers.copied().map(f64::from_le_bytes).collect()
}

#[test]
fn each_flag_means_the_librarys_weights_in_every_command() {
    let halves = [0.5, 0.2].map(|a| Weights::two_periodic(a).unwrap());
    let desk = Desk::new();
    for (flags, weights) in [
        (
            "--domino-weights table.txt",
            Weights::from_domino_table(&TABLE),
        ),
        (
            "--weights 1,2,3,4,5,6,7,8,9e-20",
            "1,2,3,4,5,6,7,8,9e-20".parse(),
        ),
        ("--q 1.05", Weights::volume(1.05)),
        (
            "--random-weights each:1",
            Weights::random(Disorder::Each(1.0), 0),
        ),
        (
            "--random-weights gamma:0.2,0.25 --weights-seed 4",
            Weights::random(Disorder::Gamma(0.2, 0.25), 4),
        ),
        (
            "--two-periodic 0.5 --split 0.2,1;1,0.2",
            Weights::split(&halves[0], &halves[1]),
        ),
    ] {
        let weights = weights.unwrap();
        let recipe = |seed| {
            Recipe::new(seed)
                .with_bias(0.4)
                .unwrap()
                .with_weights(weights.clone())
        };
        let flags = format!("--order 40 --bias 0.4 {flags}");
        let tilings = [7, 8, 9].map(|seed| recipe(seed).sample(40).unwrap().to_string());
        let printed = desk.text(&format!("tile {flags} --seed 7 --count 3 --threads 2"));
        assert_eq!(printed, tilings.join("\n"), "{flags}");

        let log = recipe(0).log_total_weight(40).unwrap();
        assert_eq!(
            desk.text(&format!("count {flags} --log")),
            format!("{log}\n")
        );
        let chances: Vec<f64> = recipe(0)
            .chances(40)
            .unwrap()
            .domino_table()
            .flatten()
            .collect();
        assert_eq!(
            doubles(&desk.bytes(&format!("chances {flags}")), "(80, 80)"),
            chances
        );
    }
}

#[test]
fn mean_heights_are_laid_out_as_a_tilings_heights_are() {
    let file = Desk::new().bytes("chances --order 1 --bias 0.25 --mean-heights");
    assert_eq!(
        doubles(&file, "(3, 3)"),
        [1.0, 2.0, 1.0, 0.0, 0.0, 0.0, 1.0, 2.0, 1.0]
    );
    let file = Desk::new().bytes("chances --order 2 --mean-heights");
    assert!(doubles(&file, "(5, 5)")[0].is_nan());
}

#[test]
fn a_npy_table_is_read_and_a_saved_file_names_it() {
    let desk = Desk::new();
    desk.bytes("chances --order 20 --q 1.1 -o made.npy");
    let stats = desk.text("tile --order 20 --seed 1 --domino-weights made.npy --format stats");
    assert!(stats.contains(r#""weights-digest":"20x20-"#), "{stats}");
    let smaller = desk.run("tile --order 10 --domino-weights made.npy");
    assert_ends(&smaller, 0, "the table has 20 x 20 blocks");
    assert_ends(
        &desk.run("tile --order 20 --weights made.npy"),
        2,
        "--domino-weights",
    );
}

#[test]
fn with_no_weights_the_log_is_that_of_the_count() {
    let desk = Desk::new();
    for (region, count) in [
        ("--order 4", 1024.0_f64),
        ("--shape square:8", 12_988_816.0),
        ("--shape hexagon:4", 232_848.0),
        ("--shape hexagon:1 --q 3", 4.0),
        ("--order 1 --weights 1:2:3:4", 14.0),
    ] {
        let log: f64 = desk
            .text(&format!("count {region} --log"))
            .trim()
            .parse()
            .unwrap();
        assert!((log - count.ln()).abs() < 1e-12, "{region}");
    }
    let digits = desk.text("count --shape hexagon:30").trim().len() as f64;
    let log: f64 = desk
        .text("count --shape hexagon:30 --log")
        .trim()
        .parse()
        .unwrap();
    assert_eq!((log / std::f64::consts::LN_10).ceil(), digits);
    assert_eq!(
        desk.text("count --order 3 --weights 0:1:0:1 --log"),
        "-inf\n"
    );
}

#[test]
fn a_hexagon_takes_q_and_its_file_says_so() {
    let heap = Hexagon::new(20, 25, 30)
        .unwrap()
        .sample_by_volume(0.9, 1)
        .unwrap();
    let (desk, command) = (
        Desk::new(),
        "tile --shape hexagon:20,25,30 --q 0.9 --seed 1",
    );
    assert_eq!(
        desk.text(&format!("{command} --threads 3")),
        heap.to_string()
    );
    assert!(
        desk.text(&format!("{command} --format stats"))
            .contains(r#""q":"0.9""#)
    );
}

#[test]
fn threads_serve_one_shape_but_not_one_board() {
    let desk = Desk::new();
    let shape = desk.run("tile --shape square:4 --seed 1 --threads 2");
    assert!(shape.status.success() && shape.stderr.is_empty());
    let board = desk.run("tile --board 2:3,3 --seed 1 --threads 2");
    assert_ends(
        &board,
        0,
        "--threads has no effect on one tiling of a board",
    );
}

#[test]
fn what_cannot_be_done_is_refused_with_the_cause() {
    let desk = Desk::new();
    for (arguments, cause) in [
        ("tile --order 5 --weights 0:1:0:1", "no tiling of order 5"),
        (
            "chances --order 5 --weights 0:1:0:1",
            "no tiling of order 5",
        ),
        ("tile --order 5 --weights 1,2;3,-1", "row 2"),
        ("tile --order 2001 --q 1.01", "at most 2,000"),
        (
            "tile --order 5 --weights 0:1:0:1 -o film.gif",
            "no tiling of order 5",
        ),
        ("chances --order 4001", "4,000"),
        ("chances --order 5 -o chances.png", "npy"),
        (
            "tile --order 5 --q 2 --two-periodic 0.5",
            "cannot be used with",
        ),
        ("tile --order 5 --q -1", "q from 1e-12 to 1e12"),
        ("tile --order 5 --random-weights normal:1", "each:S"),
        ("tile --shape square:4 --q 2", "the diamond and the hexagon"),
        ("tile --shape hexagon:4 --q 0", "q must be"),
        (
            "count --shape hexagon:4 --random-weights each:1 --log",
            "for the diamond",
        ),
        ("count --order 5 --q 2", "needs --log"),
    ] {
        let output = desk.run(arguments);
        assert_ends(&output, 2, cause);
        assert!(output.stdout.is_empty(), "{arguments}");
    }
}
