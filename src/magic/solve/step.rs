//! The steps of an explanation, and the ways in which a grid can have no answer.
//!
//! A cell is named by its place in reading order, from 0.

use crate::magic::Line;
use serde::{Deserialize, Serialize};

/// One number found, which follows from the given numbers and the steps before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// Where it goes. `None` if it is the sum of every line.
    pub cell: Option<usize>,
    /// The number.
    pub number: i128,
    /// Why it can be no other.
    pub reason: Reason,
}

/// Why a step's number can be no other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reason {
    /// It is all that this line leaves unknown.
    Line(Line),
    /// Lines cross at the cell, and one unused number fits them all.
    Crossing(Vec<Fit>),
    /// The number must go somewhere, and every other blank is on one of these lines, which it
    /// does not fit.
    OnlyPlace(Vec<Line>),
    /// When each line is added this many times, every other unknown cancels.
    Together(Vec<(Line, i64)>),
    /// A few numbers fit the cell, and all but one of them lead to a clash.
    Trial {
        /// What narrows the choice. With none, any unused number fits.
        fits: Vec<Fit>,
        /// The numbers that are ruled out.
        cases: Vec<Case>,
    },
    /// A search of every case leaves no other.
    Search,
}

/// The unused numbers that fit a line, and every line before it in the list.
///
/// A number fits a line if other unused numbers can complete the line with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fit {
    /// The line.
    pub line: Line,
    /// The numbers.
    pub numbers: Vec<i64>,
}

/// A number tried in a cell, and ruled out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Case {
    /// The number tried.
    pub number: i64,
    /// What would follow.
    pub steps: Vec<Step>,
    /// Where that would end.
    pub clash: Clash,
}

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Clash {
    /// The numbers 1 to n² cannot give every line the sum that was asked for.
    Sum(i64),
    /// Two cells hold the same number.
    Repeat(usize, usize),
    /// The unused numbers cannot bring this line to the sum.
    Line(Line),
    /// No unused number fits all these lines, which cross at this cell.
    Crossing(usize, Vec<Line>),
    /// These lines cannot all have the sum, whatever fills their blanks.
    Together(Vec<Line>),
    /// These lines force a cell to a number that cannot be used: a fraction, or else one that is
    /// taken or out of range.
    Forced {
        /// The cell. `None` for the sum of every line.
        cell: Option<usize>,
        /// The numerator and denominator, in lowest terms.
        value: (i128, i128),
        /// The lines.
        lines: Vec<Line>,
    },
    /// These lines can all have the sum only with fractions.
    NotWhole(Vec<Line>),
    /// A search of every case finds no way to complete these lines from the unused numbers.
    Search(Vec<Line>),
}

impl Step {
    pub(super) fn new(cell: usize, number: impl Into<i128>, reason: Reason) -> Self {
        Self {
            cell: Some(cell),
            number: number.into(),
            reason,
        }
    }

    /// The lines to look at.
    pub fn lines(&self) -> Vec<Line> {
        match &self.reason {
            Reason::Line(line) => vec![*line],
            Reason::Crossing(fits) | Reason::Trial { fits, .. } => {
                fits.iter().map(|fit| fit.line).collect()
            }
            Reason::OnlyPlace(lines) => lines.clone(),
            Reason::Together(weights) => weights.iter().map(|&(line, _)| line).collect(),
            Reason::Search => Vec::new(),
        }
    }

    /// Changes every number that it names.
    pub(crate) fn renumber(&mut self, new: &impl Fn(i64) -> i64) {
        self.number = new(self.number as i64).into();
        if let Reason::Crossing(fits) | Reason::Trial { fits, .. } = &mut self.reason {
            for number in fits.iter_mut().flat_map(|fit| &mut fit.numbers) {
                *number = new(*number);
            }
        }
        if let Reason::Trial { cases, .. } = &mut self.reason {
            for case in cases {
                case.number = new(case.number);
                case.steps.iter_mut().for_each(|step| step.renumber(new));
            }
        }
    }
}

impl Clash {
    /// The lines that clash.
    pub fn lines(&self) -> &[Line] {
        match self {
            Self::Sum(_) | Self::Repeat(..) => &[],
            Self::Line(line) => std::slice::from_ref(line),
            Self::Crossing(_, lines)
            | Self::Together(lines)
            | Self::Forced { lines, .. }
            | Self::NotWhole(lines)
            | Self::Search(lines) => lines,
        }
    }
}
