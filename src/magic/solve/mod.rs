//! Completing a partly filled magic square, with a reason for every step.
//!
//! With any whole numbers allowed, the lines are linear equations, and are solved exactly. With the
//! numbers 1 to n², a search counts the answers, and then a person's deductions explain them.

mod any;
mod board;
mod large;
mod lattice;
mod linear;
mod normal;
mod plan;
mod positive;
mod problem;
mod reasoning;
mod search;
mod step;
mod unused;
pub(crate) mod words;

pub(crate) use board::{Filling, Reach};
pub(crate) use normal::{explain, step_towards};
pub use problem::Problem;
pub use step::{Case, Clash, Fit, Reason, Step};

use super::construct::Cell;
use super::{Square, standard};
use serde::{Deserialize, Serialize};

/// The largest order that is solved.
pub const MAX_ORDER: usize = 31;
/// The largest order that is searched, which is any that is solved.
pub const MAX_SEARCH_ORDER: usize = MAX_ORDER;
/// The largest order whose numbers fit in the bits of one word. Larger ones are solved more plainly.
const MAX_SMALL_ORDER: usize = 6;
/// How many numbers a search tries before it stops, unless it is told otherwise.
pub const DEFAULT_LIMIT: u64 = 20_000_000;
/// The most answers that a search keeps. It counts the rest.
pub const MAX_LISTED: usize = 10_000;
/// The most examples that are given of endless answers.
pub const MAX_EXAMPLES: usize = 100;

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
    /// The blanks have different positive numbers, but some of those are given numbers too.
    DifferentFromEachOther,
    /// Neither was found. The blanks are positive, if an answer like that was found.
    Other {
        /// Whether the blanks certainly cannot have different positive numbers.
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
    /// The order is over [`MAX_SEARCH_ORDER`]. While that is [`MAX_ORDER`], this is never given.
    #[error("the search goes up to order {MAX_SEARCH_ORDER}, and this grid has order {0}")]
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
