//! A domino, and the way it moves.

use serde::{Deserialize, Serialize};

/// The way a domino slides in the next step of the dance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// A horizontal domino that moves up.
    North,
    /// A horizontal domino that moves down.
    South,
    /// A vertical domino that moves right.
    East,
    /// A vertical domino that moves left.
    West,
}

impl Direction {
    /// North, south, east and west, in that order.
    pub const ALL: [Self; 4] = [Self::North, Self::South, Self::East, Self::West];

    /// Whether a domino that moves this way stands upright.
    pub fn is_vertical(self) -> bool {
        matches!(self, Self::East | Self::West)
    }

    /// `N`, `S`, `E` or `W`.
    pub fn letter(self) -> char {
        char::from(b"NSEW"[self as usize])
    }

    /// `north`, `south`, `east` or `west`.
    pub fn name(self) -> &'static str {
        ["north", "south", "east", "west"][self as usize]
    }

    /// One cell this way, as (rows, columns).
    pub(crate) fn offset(self) -> (i32, i32) {
        [(-1, 0), (1, 0), (0, 1), (0, -1)][self as usize]
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}

/// A domino in the 2n x 2n grid round a diamond of order n, placed by its top left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Domino {
    /// Counted from 0 at the top.
    pub row: u32,
    /// Counted from 0 at the left.
    pub column: u32,
    /// The way it moves next, which also tells how it lies.
    pub direction: Direction,
}

impl Domino {
    /// The domino along one side of the 2x2 block whose top left cell is at (row, column).
    pub(crate) fn along(row: u32, column: u32, side: Direction) -> Self {
        Self {
            row: row + u32::from(side == Direction::South),
            column: column + u32::from(side == Direction::East),
            direction: side,
        }
    }

    /// Its two cells, as (row, column).
    pub fn cells(self) -> [(u32, u32); 2] {
        let down = u32::from(self.direction.is_vertical());
        [
            (self.row, self.column),
            (self.row + down, self.column + 1 - down),
        ]
    }

    /// Where it is after its move, which must not take it off the grid.
    pub(crate) fn slid(self) -> Self {
        let (down, right) = self.direction.offset();
        Self {
            row: self.row.wrapping_add_signed(down),
            column: self.column.wrapping_add_signed(right),
            ..self
        }
    }
}
