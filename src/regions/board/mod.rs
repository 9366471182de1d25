//! A drawn board: any set of cells in a grid of up to 64 x 64.

mod chances;
mod code;
mod kasteleyn;
mod layout;
mod matching;
mod read;
mod rounding;

pub use matching::Obstacle;
pub use read::ReadError;

use super::Error;
use crate::aztec::{Direction, Domino};
use std::fmt;

/// A cell's (row, column), counted from 0 at the top left.
pub type Cell = (u32, u32);

/// A set of cells to be covered with dominoes. It may have holes, and several parts.
///
/// As text it is lines of `#` for a cell and `.` for a gap.
///
/// ```
/// use squaredance::regions::{Board, Obstacle};
///
/// let mut board = Board::rectangle(8, 8)?;
/// assert_eq!(board.count().to_string(), "12988816");
/// board.set((0, 0), false);
/// board.set((7, 7), false);
/// assert_eq!(board.obstacle(), Some(Obstacle::Colours { light: 30, dark: 32 }));
/// # Ok::<(), squaredance::regions::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    any(test, feature = "web"),
    derive(serde::Serialize, serde::Deserialize)
)]
pub struct Board {
    width: u32,
    /// A bit for each cell, with column 0 lowest.
    rows: Vec<u64>,
}

impl Board {
    /// The most rows, and the most columns, that a board can have.
    pub const MAX_SIDE: u32 = 64;

    /// The cells of a `width` x `height` grid for which `has` is true.
    pub fn from_fn(width: u32, height: u32, has: impl Fn(Cell) -> bool) -> Result<Self, Error> {
        let sides = 1..=Self::MAX_SIDE;
        if !(sides.contains(&width) && sides.contains(&height)) {
            return Err(Error::BoardSize { width, height });
        }
        let bits = |row| {
            (0..width).fold(0, |bits, column| {
                bits | u64::from(has((row, column))) << column
            })
        };
        let rows = (0..height).map(bits).collect();
        Ok(Self { width, rows })
    }

    /// A whole grid.
    pub fn rectangle(width: u32, height: u32) -> Result<Self, Error> {
        Self::from_fn(width, height, |_| true)
    }

    /// The Aztec diamond of an order from 1 to 32.
    pub fn diamond(order: u32) -> Result<Self, Error> {
        let side = order.saturating_mul(2);
        let from_centre = |at: u32| (2 * at + 1).abs_diff(side);
        Self::from_fn(side, side, |(row, column)| {
            from_centre(row) + from_centre(column) <= side
        })
    }

    /// The number of columns in its grid.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows in its grid.
    pub fn height(&self) -> u32 {
        self.rows.len() as u32
    }

    /// The number of its cells.
    pub fn area(&self) -> u32 {
        self.rows.iter().map(|bits| bits.count_ones()).sum()
    }

    /// Whether this is one of its cells.
    pub fn has(&self, (row, column): Cell) -> bool {
        column < self.width && row < self.height() && self.rows[row as usize] >> column & 1 == 1
    }

    /// Adds a cell or takes it away. Outside the grid it does nothing.
    pub fn set(&mut self, (row, column): Cell, present: bool) {
        if column < self.width && row < self.height() {
            let bits = &mut self.rows[row as usize];
            *bits = *bits & !(1 << column) | u64::from(present) << column;
        }
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.height()).flat_map(|row| self.cells_in_row(row))
    }

    /// A cell's colour on a chessboard, whose top left corner is light.
    pub fn is_dark((row, column): Cell) -> bool {
        (row ^ column) & 1 == 1
    }

    /// The domino on two cells, if they are neighbours on this board.
    ///
    /// It goes north or west when its top left cell has the colour of the board's first cell,
    /// and otherwise south or east. On an Aztec diamond those are the directions of the dance.
    pub fn domino(&self, one: Cell, other: Cell) -> Option<Domino> {
        let are_neighbours = self.has(one) && self.neighbours(one).any(|cell| cell == other);
        are_neighbours.then(|| self.domino_on(one, other))
    }

    /// What is left to cover when these dominoes are laid.
    #[must_use]
    pub fn without(&self, laid: &[Domino]) -> Self {
        let mut rest = self.clone();
        for cell in laid.iter().flat_map(|domino| domino.cells()) {
            rest.set(cell, false);
        }
        rest
    }

    fn domino_on(&self, one: Cell, other: Cell) -> Domino {
        let (row, column) = one.min(other);
        let direction = match (one.0 == other.0, self.is_like_first((row, column))) {
            (true, true) => Direction::North,
            (true, false) => Direction::South,
            (false, true) => Direction::West,
            (false, false) => Direction::East,
        };
        Domino {
            row,
            column,
            direction,
        }
    }

    /// Whether a cell has the colour of the first. Unlike `is_dark`, no margin of gaps changes it.
    pub(super) fn is_like_first(&self, cell: Cell) -> bool {
        let first = (0..).zip(&self.rows).find(|(_, bits)| **bits != 0);
        let first = first.map_or((0, 0), |(row, bits)| (row, bits.trailing_zeros()));
        Self::is_dark(cell) == Self::is_dark(first)
    }

    fn cells_in_row(&self, row: u32) -> impl Iterator<Item = Cell> {
        let places = (0..self.width).map(move |column| (row, column));
        places.filter(|&cell| self.has(cell))
    }

    /// In reading order.
    fn neighbours(&self, (row, column): Cell) -> impl Iterator<Item = Cell> {
        let above = row.wrapping_sub(1);
        let left = column.wrapping_sub(1);
        let places = [
            (above, column),
            (row, left),
            (row, column + 1),
            (row + 1, column),
        ];
        places.into_iter().filter(|&cell| self.has(cell))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.height() {
            for column in 0..self.width {
                out.write_str(if self.has((row, column)) { "#" } else { "." })?;
            }
            out.write_str("\n")?;
        }
        Ok(())
    }
}

/// A value for each place in a board's grid.
struct ByCell<T> {
    width: u32,
    values: Vec<T>,
}

impl<T: Clone> ByCell<T> {
    fn new(board: &Board, value: T) -> Self {
        Self {
            width: board.width,
            values: vec![value; (board.width * board.height()) as usize],
        }
    }
}

impl<T> std::ops::Index<Cell> for ByCell<T> {
    type Output = T;
    fn index(&self, (row, column): Cell) -> &T {
        &self.values[(row * self.width + column) as usize]
    }
}

impl<T> std::ops::IndexMut<Cell> for ByCell<T> {
    fn index_mut(&mut self, (row, column): Cell) -> &mut T {
        &mut self.values[(row * self.width + column) as usize]
    }
}
