//! A square with the record of how it was made. This is plain data, with none of the code that made it.

use super::Choice;
use crate::magic::Square;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Made {
    pub square: Square,
    pub making: Making,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Making {
    Coccoz(Choice),
    Digits(Matrix),
    Product(Factors),
    Search(Searched),
}

/// Each digit of an entry, less one, as a formula in the digits of its row and column.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Matrix {
    pub base: usize,
    /// The leading digit's first.
    pub formulas: Vec<Formula>,
}

/// What multiplies each digit of the row and of the column, the units first, and what is then added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Formula {
    pub row: Vec<usize>,
    pub column: Vec<usize>,
    pub shift: usize,
}

impl Matrix {
    /// The digits of a row or column, the units first.
    pub fn digits(&self, line: usize) -> impl DoubleEndedIterator<Item = usize> {
        let places = 0..self.formulas.len() as u32 / 2;
        places.map(move |place| line / self.base.pow(place) % self.base)
    }

    /// What each formula comes to in a cell. The remainders are the digits.
    pub fn totals(&self, row: usize, column: usize) -> impl Iterator<Item = usize> {
        let dot = |factors: &[usize], line| -> usize {
            self.digits(line).zip(factors).map(|(x, y)| x * y).sum()
        };
        let total = move |it: &Formula| dot(&it.row, row) + dot(&it.column, column) + it.shift;
        self.formulas.iter().map(total)
    }

    pub fn square(&self) -> Square {
        let order = self.base.pow(self.formulas.len() as u32 / 2);
        Square::from_fn(order, |row, column| {
            let append = |number, total| number * self.base + total % self.base;
            self.totals(row, column).fold(0, append) as i64 + 1
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Factors {
    pub outer: Square,
    pub inner: Square,
}

impl Factors {
    /// The numbers of `outer` and of `inner` that make a cell.
    pub fn parts(&self, row: usize, column: usize) -> [i64; 2] {
        let m = self.inner.order();
        [
            self.outer.get(row / m, column / m),
            self.inner.get(row % m, column % m),
        ]
    }

    /// Replaces each cell p of `outer` with the block m²(p - 1) + `inner`, where m is `inner`'s order.
    pub fn square(&self) -> Square {
        Square::from_fn(self.outer.order() * self.inner.order(), |row, column| {
            let [outer, inner] = self.parts(row, column);
            self.inner.cells().len() as i64 * (outer - 1) + inner
        })
    }
}

/// Where each stage of a search ended. It began with 1 to n² in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Searched {
    /// Each row has been reordered, and every column is a series.
    pub generator: Square,
    /// Each column has been reordered, and every row is a series too.
    pub semi: Square,
    /// For each row of the bimagic square, the row of `semi` that moves there.
    pub rows: Vec<usize>,
    pub columns: Vec<usize>,
    pub effort: Effort,
}

impl Searched {
    pub fn square(&self) -> Square {
        Square::from_fn(self.semi.order(), |row, column| {
            self.semi.get(self.rows[row], self.columns[column])
        })
    }
}

/// The dead ends that a search has met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Effort {
    /// Finished lines that were undone, because the last ones could not be found.
    pub put_back: u32,
    /// Semi-bimagic squares that were searched for diagonals.
    pub squares: u32,
    pub restarts: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Stage {
    Columns,
    Rows,
    Diagonals,
}

/// Where a search has got to. It goes back when a line is undone or the search starts again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub order: usize,
    pub stage: Stage,
    /// How many of the stage's lines are found.
    pub done: usize,
    pub effort: Effort,
}

impl Progress {
    /// How many of the square's lines are found, and how many it has.
    pub fn lines(&self) -> (usize, usize) {
        let found = self.stage as usize * self.order + self.done;
        (found, 2 * self.order + 2)
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.done + 1;
        let order = self.order;
        match (self.stage, self.effort.squares) {
            (Stage::Columns, _) => write!(out, "Finding column {line} of {order}"),
            (Stage::Rows, _) => write!(out, "Finding row {line} of {order}"),
            (Stage::Diagonals, ..=1) => write!(out, "Finding the diagonals"),
            (Stage::Diagonals, tries) => write!(out, "Finding the diagonals: attempt {tries}"),
        }
    }
}
