//! A tiling of a rectangle or a board.

use super::Cell;
use crate::aztec::{Direction, Domino};
use std::fmt;

/// Dominoes on a grid, with the four directions that they have in the Aztec diamond.
///
/// It prints as its rows: the direction of the domino on each cell, or a dot in a gap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    any(test, feature = "web", feature = "python"),
    derive(serde::Serialize, serde::Deserialize)
)]
pub struct Tiling {
    width: u32,
    height: u32,
    /// Row by row: `GAP`, or a direction's number, with `SECOND` on a right or lower half.
    cells: Vec<u8>,
}

const SECOND: u8 = 4;
const GAP: u8 = 8;

impl Tiling {
    /// The dominoes must lie apart, within the grid.
    pub(crate) fn new(width: u32, height: u32, dominoes: impl Iterator<Item = Domino>) -> Self {
        let mut cells = vec![GAP; (width * height) as usize];
        for domino in dominoes {
            for ((row, column), half) in domino.cells().into_iter().zip([0, SECOND]) {
                cells[(row * width + column) as usize] = domino.direction as u8 | half;
            }
        }
        Self {
            width,
            height,
            cells,
        }
    }

    /// The number of columns in its grid.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows in its grid.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The domino that covers a cell, or `None` in a gap or outside the grid.
    pub fn domino_at(&self, row: u32, column: u32) -> Option<Domino> {
        let code = (row < self.height && column < self.width)
            .then(|| self.cells[(row * self.width + column) as usize])
            .filter(|&code| code != GAP)?;
        let direction = Direction::ALL[usize::from(code % SECOND)];
        let back = code >= SECOND;
        let is_vertical = direction.is_vertical();
        Some(Domino {
            row: row - u32::from(back && is_vertical),
            column: column - u32::from(back && !is_vertical),
            direction,
        })
    }

    /// Every domino, in reading order of their top left cells.
    pub fn dominoes(&self) -> impl Iterator<Item = Domino> {
        let cells = (0..self.height).flat_map(|row| (0..self.width).map(move |it| (row, it)));
        cells.filter_map(|cell: Cell| {
            let domino = self.domino_at(cell.0, cell.1);
            domino.filter(|domino| domino.cells()[0] == cell)
        })
    }

    /// How many dominoes have this direction.
    pub fn count(&self, direction: Direction) -> u64 {
        let first_halves = self.cells.iter().filter(|&&code| code == direction as u8);
        first_halves.count() as u64
    }
}

impl fmt::Display for Tiling {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.height).try_for_each(|row| {
            let letter = |column| {
                let domino = self.domino_at(row, column);
                domino.map_or('.', |domino| domino.direction.letter())
            };
            writeln!(out, "{}", (0..self.width).map(letter).collect::<String>())
        })
    }
}
