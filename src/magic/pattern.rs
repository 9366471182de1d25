//! The groups of cells, other than whole lines, that define a family of squares.

use super::{Line, Square};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A group of cells whose sum matters to some family. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Pattern {
    /// The 2×2 block with this top left cell. It wraps round the edges.
    Block {
        /// The top row.
        row: usize,
        /// The left column.
        column: usize,
    },
    /// This cell, and the one that is n/2 cells further along its diagonal.
    DiagonalPair {
        /// The first cell's row.
        row: usize,
        /// The first cell's column.
        column: usize,
    },
    /// The half of a row or column that touches one side of the square.
    Half {
        /// Left or right for a row, and top or bottom for a column.
        side: Side,
        /// Which row or column.
        index: usize,
    },
    /// A V of n cells, which wraps round the edges.
    BentDiagonal {
        /// The side that its point faces.
        towards: Side,
        /// The row or column that holds both of its ends.
        ends: usize,
    },
    /// The square that is left when some outer rings are taken off.
    Inner {
        /// How many rings.
        rings: usize,
    },
    /// A line of such an inner square.
    InnerLine {
        /// How many rings are taken off.
        rings: usize,
        /// The line, counted within the inner square.
        line: Line,
    },
}

/// A side of the square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    /// The first row's side.
    Top,
    /// The last row's side.
    Bottom,
    /// The first column's side.
    Left,
    /// The last column's side.
    Right,
}

impl Side {
    const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];
}

impl Pattern {
    /// How many cells it has in a square of this order.
    fn size(self, order: usize) -> usize {
        match self {
            Self::Block { .. } => 4,
            Self::DiagonalPair { .. } => 2,
            Self::Half { .. } => order / 2,
            Self::BentDiagonal { .. } => order,
            Self::Inner { rings } => order.saturating_sub(2 * rings).pow(2),
            Self::InnerLine { rings, .. } => order.saturating_sub(2 * rings),
        }
    }

    /// Its cells as (row, column), in an order in which a pen could join them.
    pub fn cells(self, order: usize) -> impl Iterator<Item = (usize, usize)> {
        (0..self.size(order)).map(move |step| {
            let (row, column) = self.unwrapped(step, order);
            (row % order, column % order)
        })
    }

    /// One of its cells, which may lie past the bottom or the right edge.
    fn unwrapped(self, step: usize, order: usize) -> (usize, usize) {
        let half = order / 2;
        match self {
            Self::Block { row, column } => {
                let (down, right) = [(0, 0), (0, 1), (1, 1), (1, 0)][step];
                (row + down, column + right)
            }
            Self::DiagonalPair { row, column } => (row + step * half, column + step * half),
            Self::Half { side, index } => match side {
                Side::Top => (step, index),
                Side::Bottom => (half + step, index),
                Side::Left => (index, step),
                Side::Right => (index, half + step),
            },
            Self::BentDiagonal { towards, ends } => {
                let depth = step.min(order - 1 - step);
                match towards {
                    Side::Top => (ends + order - depth, step),
                    Side::Bottom => (ends + depth, step),
                    Side::Left => (step, ends + order - depth),
                    Side::Right => (step, ends + depth),
                }
            }
            Self::Inner { rings } => {
                let inner = order - 2 * rings;
                (rings + step / inner, rings + step % inner)
            }
            Self::InnerLine { rings, line } => {
                let (row, column) = line.cell(step, order - 2 * rings);
                (rings + row, rings + column)
            }
        }
    }

    pub(super) fn blocks(order: usize) -> impl Iterator<Item = Self> + Clone {
        every_cell(order).map(|(row, column)| Self::Block { row, column })
    }

    /// Each pair once, at an even order.
    pub(super) fn diagonal_pairs(order: usize) -> impl Iterator<Item = Self> + Clone {
        let upper_half = every_cell(order).take(order * order / 2);
        upper_half.map(|(row, column)| Self::DiagonalPair { row, column })
    }

    pub(super) fn halves(order: usize) -> impl Iterator<Item = Self> + Clone {
        let on = move |side| (0..order).map(move |index| Self::Half { side, index });
        Side::ALL.into_iter().flat_map(on)
    }

    pub(super) fn bent_diagonals(order: usize) -> impl Iterator<Item = Self> + Clone {
        let facing =
            move |towards| (0..order).map(move |ends| Self::BentDiagonal { towards, ends });
        Side::ALL.into_iter().flat_map(facing)
    }

    pub(super) fn inner_lines(order: usize, rings: usize) -> impl Iterator<Item = Self> + Clone {
        Line::main(order - 2 * rings).map(move |line| Self::InnerLine { rings, line })
    }
}

fn every_cell(order: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
    (0..order).flat_map(move |row| (0..order).map(move |column| (row, column)))
}

impl Square {
    pub(super) fn pattern_sum(&self, pattern: Pattern) -> i128 {
        let entry = |(row, column)| i128::from(self.get(row, column));
        pattern.cells(self.order()).map(entry).sum()
    }
}

/// The pattern's name in a sentence, counting from 1.
impl fmt::Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |row: usize, column: usize| format!("row {}, column {}", row + 1, column + 1);
        let inner = |rings| match rings {
            1 => "the square inside the outer ring".to_owned(),
            _ => format!("the square inside {rings} rings"),
        };
        match *self {
            Self::Block { row, column } => write!(out, "the block at {}", place(row, column)),
            Self::DiagonalPair { row, column } => {
                write!(out, "the pair from {}", place(row, column))
            }
            Self::Half { side, index } => {
                let half = match side {
                    Side::Top => "top half of column",
                    Side::Bottom => "bottom half of column",
                    Side::Left => "left half of row",
                    Side::Right => "right half of row",
                };
                write!(out, "the {half} {}", index + 1)
            }
            Self::BentDiagonal { towards, ends } => {
                let way = match towards {
                    Side::Top => "up from row",
                    Side::Bottom => "down from row",
                    Side::Left => "left from column",
                    Side::Right => "right from column",
                };
                write!(out, "the bent diagonal pointing {way} {}", ends + 1)
            }
            Self::Inner { rings } => out.write_str(&inner(rings)),
            Self::InnerLine { rings, line } => write!(out, "{line} of {}", inner(rings)),
        }
    }
}
