//! A square grid of whole numbers, and the lines through it.

use serde::{Deserialize, Serialize};
use std::fmt;

/// A square grid of whole numbers, magic or not.
///
/// ```
/// use squaredance::magic::Square;
/// let square = Square::new(vec![8, 1, 6, 3, 5, 7, 4, 9, 2]).unwrap();
/// assert_eq!((square.order(), square.get(2, 1)), (3, 9));
/// assert_eq!(square.to_string(), "8 1 6\n3 5 7\n4 9 2\n");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Square {
    order: usize,
    cells: Vec<i64>,
}

/// A square as a file or a message claims it.
#[derive(Deserialize)]
#[serde(rename = "Square")]
struct Unchecked {
    order: usize,
    cells: Vec<i64>,
}

impl TryFrom<Unchecked> for Square {
    type Error = String;

    fn try_from(Unchecked { order, cells }: Unchecked) -> Result<Self, String> {
        let count = cells.len();
        let square = Self::new(cells).filter(|square| square.order == order);
        square.ok_or_else(|| match order {
            0 => "a square's order must be 1 or more".into(),
            _ => format!("a square of order {order} cannot have {count} cells"),
        })
    }
}

impl Square {
    /// Takes the cells row by row. `None` unless there are n² of them, for some n from 1.
    pub fn new(cells: Vec<i64>) -> Option<Self> {
        let order = cells.len().isqrt();
        (order > 0 && order * order == cells.len()).then_some(Self { order, cells })
    }

    /// Fills a square of order 1 or more from `cell(row, column)`.
    pub(crate) fn from_fn(order: usize, mut cell: impl FnMut(usize, usize) -> i64) -> Self {
        let cells = (0..order * order)
            .map(|at| cell(at / order, at % order))
            .collect();
        Self { order, cells }
    }

    /// The number of rows.
    pub fn order(&self) -> usize {
        self.order
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[i64] {
        &self.cells
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[i64]> {
        self.cells.chunks(self.order)
    }

    /// One cell, counting from 0. Panics outside the square, as a slice does.
    pub fn get(&self, row: usize, column: usize) -> i64 {
        self.cells[row * self.order..][..self.order][column]
    }

    /// The stops of its magic line, as (row, column): every cell, from the least entry to the
    /// greatest. Equal entries come in reading order.
    ///
    /// ```
    /// use squaredance::magic::Square;
    /// let square = Square::new(vec![8, 1, 6, 3, 5, 7, 4, 9, 2]).unwrap();
    /// assert_eq!(square.magic_line()[..3], [(0, 1), (2, 2), (1, 0)]);
    /// ```
    pub fn magic_line(&self) -> Vec<(usize, usize)> {
        let mut stops: Vec<usize> = (0..self.cells.len()).collect();
        stops.sort_by_key(|&at| self.cells[at]);
        let place = |at| (at / self.order, at % self.order);
        stops.into_iter().map(place).collect()
    }

    pub(crate) fn along(&self, line: Line) -> impl Iterator<Item = i64> {
        line.cells(self.order)
            .map(|(row, column)| self.get(row, column))
    }
}

/// A row, column or diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Line {
    /// A row, counting from 0 at the top.
    Row(usize),
    /// A column, counting from 0 on the left.
    Column(usize),
    /// Down and to the right from this column of the top row, wrapping. 0 is the main diagonal.
    Falling(usize),
    /// Up and to the right from this column of the bottom row, wrapping. 0 is the anti-diagonal.
    Rising(usize),
}

impl Line {
    /// The two main diagonals.
    pub const DIAGONALS: [Self; 2] = [Self::Falling(0), Self::Rising(0)];

    pub(crate) fn rows_and_columns(order: usize) -> impl Iterator<Item = Self> + Clone {
        (0..order)
            .map(Self::Row)
            .chain((0..order).map(Self::Column))
    }

    /// The 2n + 2 lines that a magic square must get right.
    pub fn main(order: usize) -> impl Iterator<Item = Self> + Clone {
        Self::rows_and_columns(order).chain(Self::DIAGONALS)
    }

    pub(crate) fn broken_diagonals(order: usize) -> impl Iterator<Item = Self> {
        (1..order).flat_map(|start| [Self::Falling(start), Self::Rising(start)])
    }

    /// Its cells, as (row, column).
    pub fn cells(self, order: usize) -> impl Iterator<Item = (usize, usize)> {
        (0..order).map(move |step| self.cell(step, order))
    }

    pub(super) fn cell(self, step: usize, order: usize) -> (usize, usize) {
        match self {
            Self::Row(row) => (row, step),
            Self::Column(column) => (step, column),
            Self::Falling(start) => (step, (start + step) % order),
            Self::Rising(start) => (order - 1 - step, (start + step) % order),
        }
    }
}

/// The line's name in a sentence, counting from 1.
impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Row(row) => write!(out, "row {}", row + 1),
            Self::Column(column) => write!(out, "column {}", column + 1),
            Self::Falling(0) => out.write_str("the falling diagonal"),
            Self::Rising(0) => out.write_str("the rising diagonal"),
            Self::Falling(at) => write!(out, "the broken diagonal falling from column {}", at + 1),
            Self::Rising(at) => write!(out, "the broken diagonal rising from column {}", at + 1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Square;

    #[test]
    fn only_a_true_square_is_deserialised() {
        let read = |text| serde_json::from_str::<Square>(text).map_err(|cause| cause.to_string());
        let square = read(r#"{"order":2,"cells":[1,2,3,4]}"#);
        assert_eq!(square.ok(), Square::new(vec![1, 2, 3, 4]));
        for (text, cause) in [
            (r#"{"order":0,"cells":[]}"#, "order must be 1 or more"),
            (r#"{"order":2,"cells":[1,2,3]}"#, "cannot have 3 cells"),
            (r#"{"order":3,"cells":[1,2,3,4]}"#, "cannot have 4 cells"),
        ] {
            assert!(read(text).unwrap_err().contains(cause), "{text}");
        }
    }
}
