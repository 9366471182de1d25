use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use squaredance::magic::{Square, repair::Repair};
use std::sync::LazyLock;

fn repair(grid: [i64; 9]) -> Repair {
    Repair::of(&Square::new(grid.to_vec()).unwrap()).unwrap()
}

/// All 9! ways to arrange 1 to 9.
static ARRANGEMENTS: LazyLock<Vec<[i64; 9]>> = LazyLock::new(|| {
    let arrangement = |mut code: usize| {
        let mut left: Vec<i64> = (1..=9).collect();
        [9, 8, 7, 6, 5, 4, 3, 2, 1].map(|choices| {
            let choice = code % choices;
            code /= choices;
            left.remove(choice)
        })
    };
    (0..362_880).map(arrangement).collect()
});

/// The magic ones, found without any construction.
static MAGIC: LazyLock<Vec<[i64; 9]>> = LazyLock::new(|| {
    let lines = [
        (0, 1),
        (3, 1),
        (6, 1),
        (0, 3),
        (1, 3),
        (2, 3),
        (0, 4),
        (2, 2),
    ];
    let is_magic = |grid: &[i64; 9]| {
        let sum = |(at, by): (usize, usize)| grid[at] + grid[at + by] + grid[at + 2 * by];
        lines.map(sum) == [15; 8]
    };
    let mut magic: Vec<_> = ARRANGEMENTS.iter().copied().filter(is_magic).collect();
    magic.sort();
    magic
});

fn agrees_with_brute_force(grid: [i64; 9]) {
    let distance = |magic: &[i64; 9]| -> u128 {
        let difference = |at: usize| i128::from(grid[at]) - i128::from(magic[at]);
        (0..9).map(|at| difference(at).unsigned_abs()).sum()
    };
    let least = MAGIC.iter().map(distance).min().unwrap();
    let ties: Vec<_> = MAGIC
        .iter()
        .filter(|magic| distance(magic) == least)
        .collect();
    let repair = repair(grid);
    let mut found: Vec<_> = repair.cheapest().map(|best| best.square.cells()).collect();
    found.sort();
    assert_eq!(repair.cost(), least, "{grid:?}");
    assert_eq!(found, ties, "{grid:?}");
}

#[test]
fn the_eight_are_all_that_there_are() {
    let repair = repair([0; 9]);
    let mut eight: Vec<_> = repair
        .candidates()
        .iter()
        .map(|one| one.square.cells())
        .collect();
    assert_eq!(
        eight[1],
        [4, 3, 8, 9, 5, 1, 2, 7, 6],
        "a quarter turn clockwise"
    );
    assert_eq!(eight[5], [8, 3, 4, 1, 5, 9, 6, 7, 2], "the same, mirrored");
    eight.sort();
    assert_eq!(eight, *MAGIC);
}

#[test]
fn every_arrangement_is_repaired_as_brute_force_repairs_it() {
    ARRANGEMENTS
        .iter()
        .copied()
        .for_each(agrees_with_brute_force);
}

#[test]
fn the_known_costs_and_ties() {
    for (grid, cost, ties) in [
        ([5, 3, 4, 1, 5, 8, 6, 4, 2], 7, 1),
        ([4, 9, 2, 3, 5, 7, 8, 1, 5], 1, 1),
        ([4, 8, 2, 4, 5, 7, 6, 1, 6], 4, 1),
        ([5; 9], 20, 8),
        ([i64::MIN; 9], 9 * (1 << 63) + 45, 8),
    ] {
        let repair = repair(grid);
        assert_eq!((repair.cost(), repair.cheapest().count()), (cost, ties));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_grid_agrees(grid in prop::array::uniform9(prop_oneof![4 => -3..13_i64, 1 => any::<i64>()])) {
        agrees_with_brute_force(grid);
    }
}
