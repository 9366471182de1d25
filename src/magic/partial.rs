//! A square grid in which some cells are blank.

use super::{Line, Square};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A square grid in which some cells are blank.
///
/// ```
/// use squaredance::magic::Partial;
/// let grid = Partial::new(vec![Some(1), None, None, Some(4)]).unwrap();
/// assert_eq!(grid.to_string(), "1 _\n_ 4\n");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Partial {
    order: usize,
    cells: Vec<Option<i64>>,
}

/// A grid as a file or a message claims it.
#[derive(Deserialize)]
#[serde(rename = "Partial")]
struct Unchecked {
    order: usize,
    cells: Vec<Option<i64>>,
}

impl TryFrom<Unchecked> for Partial {
    type Error = &'static str;

    fn try_from(Unchecked { order, cells }: Unchecked) -> Result<Self, Self::Error> {
        let grid = Self::new(cells).filter(|grid| grid.order == order);
        grid.ok_or("a grid of order n must have n² cells, and at least one")
    }
}

impl Partial {
    /// Takes the cells row by row. `None` unless there are n² of them, for some n from 1.
    pub fn new(cells: Vec<Option<i64>>) -> Option<Self> {
        let order = cells.len().isqrt();
        (order > 0 && order * order == cells.len()).then_some(Self { order, cells })
    }

    /// The number of rows.
    pub fn order(&self) -> usize {
        self.order
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[Option<i64>] {
        &self.cells
    }

    /// Fills or empties the cell at this place in [`Self::cells`]. Panics outside the square.
    pub fn set(&mut self, cell: usize, number: Option<i64>) {
        self.cells[cell] = number;
    }

    /// The square, if no cell is blank.
    pub fn full(&self) -> Option<Square> {
        Square::new(self.cells.iter().copied().collect::<Option<_>>()?)
    }

    /// The places of the blank cells.
    pub(crate) fn blanks(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell].is_none())
    }

    /// The places of a line's cells, blank or not.
    pub(crate) fn places(&self, line: Line) -> impl Iterator<Item = usize> + use<> {
        let order = self.order;
        line.cells(order).map(move |(row, at)| row * order + at)
    }

    pub(crate) fn blanks_along(&self, line: Line) -> impl Iterator<Item = usize> {
        self.places(line).filter(|&cell| self.cells[cell].is_none())
    }

    pub(crate) fn numbers_along(&self, line: Line) -> impl Iterator<Item = i64> {
        self.places(line).filter_map(|cell| self.cells[cell])
    }

    /// What a line adds up to so far.
    pub(crate) fn total(&self, line: Line) -> i128 {
        self.numbers_along(line).map(i128::from).sum()
    }
}

impl From<&Square> for Partial {
    fn from(square: &Square) -> Self {
        Self {
            order: square.order(),
            cells: square.cells().iter().copied().map(Some).collect(),
        }
    }
}

/// A line for each row, with single spaces between the entries, and `_` for a blank.
impl fmt::Display for Partial {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, cell) in self.cells.iter().enumerate() {
            let ends_row = (at + 1) % self.order == 0;
            let after = if ends_row { '\n' } else { ' ' };
            match cell {
                Some(number) => write!(out, "{number}{after}")?,
                None => write!(out, "_{after}")?,
            }
        }
        Ok(())
    }
}
