//! Completing a partly filled magic square, with a reason for every step.
//!
//! With any whole numbers allowed, the lines are linear equations, and are solved exactly. With the
//! numbers 1 to n², a search counts the answers, and then a person's deductions explain them.

mod any;
mod board;
mod lattice;
mod linear;
mod normal;
mod plan;
mod positive;
mod reasoning;
mod search;
mod step;
mod unused;
pub(crate) mod words;

pub(crate) use board::{Board, Reach};
pub(crate) use normal::{explain, step_towards};
pub use step::{Case, Clash, Fit, Reason, Step};

use super::construct::Cell;
use super::{Partial, Square, standard};
use linear::Equations;
use serde::{Deserialize, Serialize};

/// The largest order that is solved.
pub const MAX_ORDER: usize = 31;
/// The largest order that is searched.
pub const MAX_SEARCH_ORDER: usize = 6;
/// How many numbers a search tries before it stops, unless it is told otherwise.
pub const DEFAULT_LIMIT: u64 = 20_000_000;
/// The most answers that a search keeps. It counts the rest.
pub const MAX_LISTED: usize = 10_000;
/// The most examples that are given of endless answers.
pub const MAX_EXAMPLES: usize = 100;

/// A grid to complete, and what may go in it.
///
/// ```
/// use squaredance::magic::solve::{Answers, Problem};
/// use squaredance::magic::Partial;
/// let mut cells = vec![None; 9];
/// (cells[0], cells[2]) = (Some(8), Some(6));
/// let solution = Problem::new(Partial::new(cells).unwrap()).solve()?;
/// assert_eq!(solution.answers, Answers::Exactly(1));
/// assert_eq!(solution.squares[0].cells(), [8, 1, 6, 3, 5, 7, 4, 9, 2]);
/// assert_eq!(solution.reasons()[0], "Row 1 has 8 + 6 = 14, so row 1, column 2 is 15 − 14 = 1.");
/// # Ok::<(), squaredance::magic::solve::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Problem {
    /// The given numbers.
    pub grid: Partial,
    /// Allows any whole numbers, even though the given ones all lie in 1 to n².
    pub any: bool,
    /// The sum that every line must have.
    pub sum: Option<i64>,
    /// How many numbers a search may try.
    pub limit: u64,
}

/// What was found out about a [`Problem`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solution {
    /// What was asked.
    pub problem: Problem,
    /// What follows from the given numbers: all the way to the answer if there is just one, and
    /// up to the clash if there is none.
    pub steps: Vec<Step>,
    /// How many answers there are.
    pub answers: Answers,
    /// The answers, up to [`MAX_LISTED`] of a finite number, or [`MAX_EXAMPLES`] of endless ones.
    pub squares: Vec<Square>,
}

/// The steps, answers and squares of a [`Solution`].
type Solved = (Vec<Step>, Answers, Vec<Square>);

/// How many answers there are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answers {
    /// None, for this reason, which holds once the steps are taken.
    None(Clash),
    /// One or more.
    Exactly(u64),
    /// The search stopped at its limit.
    AtLeast {
        /// How many it had found, which may be none.
        count: u64,
        /// How many numbers it had tried.
        limit: u64,
    },
    /// Infinitely many.
    Endless {
        /// The cells that differ from one answer to another, in reading order from 0.
        free: Vec<usize>,
        /// How many numbers can be chosen before the rest follow.
        choices: usize,
        /// What the listed squares are like.
        examples: Examples,
    },
}

/// What the examples of endless answers are like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Examples {
    /// Every blank has a positive number that is in no other cell.
    Different,
    /// No such answer was found. The blanks are positive, if an answer like that was found.
    Other {
        /// Whether there is certainly none.
        proved: bool,
    },
}

/// Why a problem was not taken on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The order is over [`MAX_ORDER`].
    #[error("the solver goes up to order {MAX_ORDER}, and this grid has order {0}")]
    TooBig(usize),
    /// The order is over [`MAX_SEARCH_ORDER`], and the lines alone do not settle every cell.
    #[error(
        "the lines alone do not settle this grid of order {0}, and the search among 1 to n² goes \
         up to order {MAX_SEARCH_ORDER}"
    )]
    TooBigToSearch(usize),
    /// A cell's number would not fit in 64 bits.
    #[error("{0} would need a number that does not fit in 64 bits")]
    TooLarge(Cell),
}

/// The sum of every line, when the numbers are 1 to n².
pub(crate) fn normal_sum(order: usize) -> i64 {
    let order = order as i64;
    order * (order * order + 1) / 2
}

impl Problem {
    /// Asks for 1 to n², once each, unless a given number lies outside that range.
    pub fn new(grid: Partial) -> Self {
        Self {
            grid,
            any: false,
            sum: None,
            limit: DEFAULT_LIMIT,
        }
    }

    /// Whether the answers must hold 1 to n², once each.
    pub fn is_normal(&self) -> bool {
        let range = 1..=self.grid.cells().len() as i64;
        let mut given = self.grid.cells().iter().flatten();
        !self.any && given.all(|number| range.contains(number))
    }

    /// The sum of every line, if it is known before any step.
    pub(crate) fn known_sum(&self) -> Option<i128> {
        let normal = self.is_normal().then(|| normal_sum(self.grid.order()));
        normal.or(self.sum).map(i128::from)
    }

    /// Finds the answers, and the steps to them.
    pub fn solve(self) -> Result<Solution, Refusal> {
        self.solve_with_progress(|_| ())
    }

    /// Like [`Self::solve`], but now and then tells `progress` how many numbers it has tried.
    pub fn solve_with_progress(self, mut progress: impl FnMut(u64)) -> Result<Solution, Refusal> {
        if self.grid.order() > MAX_ORDER {
            return Err(Refusal::TooBig(self.grid.order()));
        }
        let equations = Equations::new(self.grid.clone(), self.known_sum());
        let (steps, answers, squares) = match self.sum {
            _ if !self.is_normal() => any::solve(equations)?,
            Some(sum) if sum != normal_sum(self.grid.order()) => {
                (Vec::new(), Answers::None(Clash::Sum(sum)), Vec::new())
            }
            _ => normal::solve(equations, self.limit, &mut progress)?,
        };
        Ok(Solution {
            problem: self,
            steps,
            answers,
            squares,
        })
    }
}

impl Solution {
    /// The answers in Frénicle's standard form, each once and in order. `None` unless every
    /// answer is listed.
    pub fn standard_forms(&self) -> Option<Vec<Square>> {
        let is_all_listed = match self.answers {
            Answers::None(_) => true,
            Answers::Exactly(count) => count == self.squares.len() as u64,
            Answers::AtLeast { .. } | Answers::Endless { .. } => false,
        };
        is_all_listed.then(|| {
            let mut forms: Vec<_> = self.squares.iter().map(standard::form).collect();
            forms.sort_unstable();
            forms.dedup();
            forms
        })
    }
}
