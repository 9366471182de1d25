//! Puzzles: one answer, the level's reasoning and no less, and seeds that last.

use crate::proof::Sceptic;
use crate::reference::{completes, enumerate, places, unused};
use crate::{empty, everywhere};
use squaredance::magic::puzzle::{Level, NoPuzzle, Numbers, ORDERS, Puzzle};
use squaredance::magic::solve::{Problem, Reason, Step};
use squaredance::magic::{Line, Partial};

fn kinds() -> impl Iterator<Item = (usize, Level)> {
    let all = ORDERS.flat_map(|order| Level::ALL.map(|level| (order, level)));
    all.filter(|(order, level)| level.check(*order).is_ok())
}

/// Whether a grid is solved by filling any cell that only one unused number fits, looking only at
/// lines with up to `most` blanks.
fn yields_to_lines(grid: &Partial, most: usize) -> bool {
    let (mut sceptic, order) = (Sceptic::normal(grid), grid.order());
    let sole = |sceptic: &Sceptic, cell: usize| {
        let mut numbers = unused(&sceptic.grid);
        for line in Line::main(order).filter(|&line| places(line, order).contains(&cell)) {
            if sceptic.blanks(line).len() <= most {
                numbers.retain(|&number| sceptic.fits(number, line));
            }
        }
        (numbers.len() == 1).then(|| (cell, numbers[0]))
    };
    while let Some((cell, number)) = (0..order * order)
        .filter(|&cell| sceptic.grid.cells()[cell].is_none())
        .find_map(|cell| sole(&sceptic, cell))
    {
        sceptic.grid.set(cell, Some(number));
    }
    sceptic.grid.full().is_some()
}

fn level_of(step: &Step) -> Level {
    match step.reason {
        Reason::Line(_) => Level::Easy,
        Reason::Trial { .. } => Level::Hard,
        Reason::Search => panic!("a puzzle needs no search"),
        _ => Level::Medium,
    }
}

#[everywhere]
fn puzzles_have_one_answer_and_need_the_reasoning_of_their_level() {
    for (order, level) in kinds() {
        for seed in 0..[30, 30, 10, 3][order - 3] {
            let puzzle = Puzzle::new(order, level, seed).unwrap();
            let (grid, steps) = (puzzle.grid(), puzzle.steps());
            assert_eq!(enumerate(&grid), [puzzle.answer()], "{grid}");
            let mut sceptic = Sceptic::normal(&grid);
            sceptic.follow(&steps);
            assert_eq!(sceptic.grid.full(), Some(puzzle.answer()));
            assert_eq!(steps.iter().map(level_of).max(), Some(level), "{grid}");
            assert_eq!(yields_to_lines(&grid, 1), level == Level::Easy, "{grid}");
            assert_eq!(yields_to_lines(&grid, order), level < Level::Hard, "{grid}");
        }
    }
}

#[everywhere]
fn no_puzzle_of_order_three_is_hard() {
    assert_eq!(Puzzle::new(3, Level::Hard, 1), Err(NoPuzzle::NoneHard));
    for answer in enumerate(&empty(3)) {
        for kept in 0..1 << 9 {
            let cell = |at: usize| (kept >> at & 1 == 1).then(|| answer.cells()[at]);
            let grid = Partial::new((0..9).map(cell).collect()).unwrap();
            let solution = Problem::new(grid).solve().unwrap();
            assert!(
                solution
                    .steps
                    .iter()
                    .all(|step| level_of(step) < Level::Hard)
            );
        }
    }
}

#[everywhere]
fn a_hint_builds_on_right_entries_and_ignores_wrong_ones() {
    for (order, level) in kinds() {
        let puzzle = Puzzle::new(order, level, 9).unwrap();
        let (mut attempt, answer) = (puzzle.grid(), puzzle.answer());
        let last = attempt.cells().iter().rposition(Option::is_none).unwrap();
        attempt.set(last, Some(answer.cells()[last] + 1));
        assert_eq!(puzzle.next_step(&attempt).as_ref(), puzzle.steps().first());
        attempt.set(last, Some(answer.cells()[last]));
        let mut sceptic = Sceptic::normal(&attempt);
        while let Some(step) = puzzle.next_step(&sceptic.grid) {
            sceptic.follow(&[step]);
        }
        assert_eq!(sceptic.grid.full(), Some(answer));
    }
}

#[everywhere]
fn other_numbers_keep_the_square_magic_and_the_steps_true() {
    for (start, step) in [(-8, 1), (5, 5), (1000, -1000)] {
        let numbers = Numbers::new(start, step).unwrap();
        let puzzle = Puzzle::new(4, Level::Hard, 3)
            .unwrap()
            .with_numbers(numbers);
        let answer = puzzle.answer();
        assert!(completes(&answer, &puzzle.grid()));
        assert!((0..16).all(|k| answer.cells().contains(&(start + k * step))));
        assert_eq!(answer.cells()[..4].iter().sum::<i64>(), numbers.sum(4));
        let is_true = |it: &Step| it.number == i128::from(answer.cells()[it.cell.unwrap()]);
        assert!(puzzle.steps().iter().all(is_true));
    }
    assert_eq!([Numbers::new(1, 0), Numbers::new(i64::MIN, 1)], [None; 2]);
}

#[everywhere]
fn a_series_starts_at_its_seed_and_repeats_only_when_it_must() {
    let series = Puzzle::series(3, Level::Medium, u64::MAX).unwrap();
    let puzzles: Vec<_> = series.take(200).collect();
    assert_eq!(puzzles[0], Puzzle::new(3, Level::Medium, u64::MAX).unwrap());
    assert!((0..48).all(|at| !puzzles[..at].contains(&puzzles[at])));
}

/// Saved links and printed worksheets rely on these.
#[everywhere]
fn seeds_keep_their_puzzles() {
    let digest = |(order, level)| {
        let text = |seed| Puzzle::new(order, level, seed).unwrap().grid().to_string();
        let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        [0, 7, 42, u64::MAX]
            .map(text)
            .concat()
            .bytes()
            .fold(0x811c_9dc5, mix)
    };
    let pinned: [u32; 11] = [
        1508469758, 1351115923, 3122923017, 2709186568, 1798711317, 4089867471, 417101668,
        2965082848, 4105726301, 3821642169, 427071175,
    ];
    assert_eq!(kinds().map(digest).collect::<Vec<_>>(), pinned);
}
