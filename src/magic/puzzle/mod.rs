//! Seeded magic square puzzles, each with exactly one answer.
//!
//! A puzzle starts as a random normal magic square. Its cells are emptied in a random order, each
//! only if the level's reasoning can fill it in again. That reasoning never guesses, so the answer
//! stays the only one. The puzzle is kept if the level below cannot solve it.

mod numbers;
mod random;

pub use numbers::Numbers;

use super::solve::words::Known;
use super::solve::{Filling, Reach, Step, explain, step_towards};
use super::{Partial, Square, Unit};
use random::Dice;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The orders that have puzzles.
pub const ORDERS: RangeInclusive<usize> = 3..=6;

/// The reasoning that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    /// There is always a line with one blank.
    Easy,
    /// At some point two lines must be held against the unused numbers.
    Medium,
    /// At some point a case must be tried and ruled out.
    Hard,
}

impl Level {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Its name in links and commands.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// Whether an order has puzzles of this level.
    pub fn check(self, order: usize) -> Result<(), NoPuzzle> {
        match (order, self) {
            (3, Self::Hard) => Err(NoPuzzle::NoneHard),
            _ if ORDERS.contains(&order) => Ok(()),
            _ => Err(NoPuzzle::Order(order)),
        }
    }

    /// A step of the kind that this level's puzzles are made to ask for.
    fn step(self, board: &Filling) -> Option<Step> {
        match self {
            Self::Easy => board.step(Reach::Line),
            Self::Medium => board.step(Reach::Pairs),
            Self::Hard => board.step(Reach::Pairs).or_else(|| board.short_trial()),
        }
    }

    /// Whether nothing easier solves a grid. For hard, that takes in every deduction but a case.
    fn is_needed(self, grid: &Partial) -> bool {
        match self {
            Self::Easy => true,
            Self::Medium => !is_solved(grid, |board| board.step(Reach::Line)),
            Self::Hard => !is_solved(grid, Filling::step_without_cases),
        }
    }
}

/// There is no such puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoPuzzle {
    /// The order is not one of [`ORDERS`].
    #[error("puzzles have orders 3 to 6, not {0}")]
    Order(usize),
    /// Order 3 was asked for at the hard level.
    #[error("order 3 has no hard puzzle: every 3x3 with one answer is solved without trying cases")]
    NoneHard,
}

/// A partly filled magic square with one answer.
///
/// Deserialise only what this type wrote, as it is not checked again. To store a puzzle, keep its
/// order, level and seed.
///
/// ```
/// use squaredance::magic::puzzle::{Level, Numbers, Puzzle};
/// let puzzle = Puzzle::new(4, Level::Medium, 7)?;
/// let blanks = puzzle.grid().cells().iter().filter(|cell| cell.is_none()).count();
/// assert_eq!(puzzle.steps().len(), blanks);
/// let odd = puzzle.with_numbers(Numbers::new(-15, 2).unwrap());
/// assert_eq!(odd.answer().rows().next().unwrap().iter().sum::<i64>(), 0);
/// # Ok::<(), squaredance::magic::puzzle::NoPuzzle>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// These two hold 1 to n², whatever `numbers` is.
    grid: Partial,
    answer: Square,
    numbers: Numbers,
}

impl Puzzle {
    /// The same order, level and seed give the same puzzle everywhere.
    pub fn new(order: usize, level: Level, seed: u64) -> Result<Self, NoPuzzle> {
        /// A new square costs more than a new order of emptying, so each gets several.
        const ATTEMPTS_ON_A_SQUARE: usize = 8;
        level.check(order)?;
        let dice = &mut Dice::new(seed, level as usize);
        loop {
            let answer = random::magic_square(order, dice);
            for _ in 0..ATTEMPTS_ON_A_SQUARE {
                let grid = emptied(&answer, level, dice);
                if level.is_needed(&grid) && is_solved(&grid, |board| level.step(board)) {
                    return Ok(Self {
                        grid,
                        answer,
                        numbers: Numbers::NORMAL,
                    });
                }
            }
        }
    }

    /// The puzzles of `seed` and the seeds after it, without any that repeats an earlier one.
    ///
    /// Order 3 has few puzzles. Once it stops finding new ones, the series lets them come again.
    pub fn series(
        order: usize,
        level: Level,
        seed: u64,
    ) -> Result<impl Iterator<Item = Self>, NoPuzzle> {
        const PATIENCE: usize = 500;
        level.check(order)?;
        let seeds = (0..).map(move |offset| seed.wrapping_add(offset));
        let mut seen = std::collections::BTreeSet::new();
        let mut repeats = 0;
        let puzzles = seeds.flat_map(move |seed| Self::new(order, level, seed));
        Ok(puzzles.filter(move |puzzle| {
            if repeats == PATIENCE {
                seen.clear();
            }
            let is_new = seen.insert(puzzle.grid.cells().to_vec());
            repeats = if is_new { 0 } else { repeats + 1 };
            is_new
        }))
    }

    /// The same puzzle, with these numbers in the places of 1 to n².
    pub fn with_numbers(self, numbers: Numbers) -> Self {
        Self { numbers, ..self }
    }

    /// The given numbers.
    pub fn grid(&self) -> Partial {
        self.numbers.applied(&self.grid)
    }

    /// The only answer.
    pub fn answer(&self) -> Square {
        Square::from_fn(self.answer.order(), |row, column| {
            self.numbers.nth(self.answer.get(row, column))
        })
    }

    /// The steps from the given numbers to the answer, one for each blank.
    pub fn steps(&self) -> Vec<Step> {
        let steps = explain(Filling::of(&self.grid), &self.answer);
        steps.into_iter().map(|step| self.shown(step)).collect()
    }

    /// The simplest step from the given numbers and those cells of `attempt` that are right.
    /// `None` if that leaves no blank.
    pub fn next_step(&self, attempt: &Partial) -> Option<Step> {
        let mut known = self.grid.clone();
        let pairs = self.answer.cells().iter().zip(attempt.cells());
        for (cell, (&right, &entry)) in pairs.enumerate() {
            if entry == Some(self.numbers.nth(right)) {
                known.set(cell, Some(right));
            }
        }
        step_towards(&Filling::of(&known), &self.answer).map(|step| self.shown(step))
    }

    /// What a solver knows at the start.
    pub(crate) fn known(&self) -> Known {
        Known {
            unit: Unit::WHOLE,
            grid: self.grid(),
            sum: Some(self.numbers.sum(self.grid.order()).into()),
        }
    }

    fn shown(&self, mut step: Step) -> Step {
        step.renumber(&|normal| self.numbers.nth(normal));
        step
    }
}

/// Empties every cell that the level's reasoning can fill again.
fn emptied(answer: &Square, level: Level, dice: &mut Dice) -> Partial {
    let mut grid = Partial::from(answer);
    for cell in dice.shuffled(answer.cells().len()) {
        grid.set(cell, None);
        // Once this cell is back, the rest follow as they did before.
        let board = reasoned(&grid, |board| {
            board.is_blank(cell).then(|| level.step(board))?
        });
        if board.is_blank(cell) {
            grid.set(cell, Some(answer.cells()[cell]));
        }
    }
    grid
}

fn reasoned(grid: &Partial, next: impl Fn(&Filling) -> Option<Step>) -> Filling {
    let mut board = Filling::of(grid);
    while let Some(step) = next(&board) {
        board.take(&step);
    }
    board
}

fn is_solved(grid: &Partial, next: impl Fn(&Filling) -> Option<Step>) -> bool {
    reasoned(grid, next).blanks().next().is_none()
}
