//! The two placement rules for odd orders: walk up and right, and step aside when blocked.
//!
//! With wrapping, n moves up and right come back to where they began. So the walk is n runs of n
//! numbers, it is blocked exactly at the end of each run, and a cell is a linear function, modulo
//! n, of the run and the place along it. The corner ends a run too: it would wrap onto a full cell.

use super::{Cell, Rule, Step};

/// The move that is made when up and right is blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aside {
    Down,
    Left,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Walk {
    pub order: usize,
    start: Cell,
    pub aside: Aside,
}

impl Walk {
    pub fn siamese(order: usize) -> Self {
        let (row, column) = (0, order / 2);
        Self {
            order,
            start: Cell { row, column },
            aside: Aside::Down,
        }
    }

    pub fn middle_right(order: usize) -> Self {
        let (row, column) = (order / 2, order - 1);
        Self {
            order,
            start: Cell { row, column },
            aside: Aside::Left,
        }
    }

    /// Where `number`, from 1 to n², goes.
    pub fn cell_of(self, number: usize) -> Cell {
        let run = ((number - 1) / self.order) as isize;
        let along = ((number - 1) % self.order) as isize;
        // A run ends one down and one left of its start, and the move aside adds to that.
        let (down, left) = match self.aside {
            Aside::Down => (2 * run, run),
            Aside::Left => (run, 2 * run),
        };
        self.moved(self.start, down - along, along - left)
    }

    /// The inverse of [`Self::cell_of`].
    pub fn number_at(self, cell: Cell) -> usize {
        let down = cell.row as isize - self.start.row as isize;
        let right = cell.column as isize - self.start.column as isize;
        let (run, along) = match self.aside {
            Aside::Down => (down + right, down + 2 * right),
            Aside::Left => (-down - right, -2 * down - right),
        };
        self.wrapped(run) * self.order + self.wrapped(along) + 1
    }

    pub fn step(self, number: usize) -> Step {
        let rule = if number == 1 {
            Rule::Start
        } else {
            let from = self.cell_of(number - 1);
            match (from.row == 0, from.column == self.order - 1) {
                (true, true) => Rule::OffCorner,
                _ if (number - 1).is_multiple_of(self.order) => Rule::Taken,
                (true, false) => Rule::OffTop,
                (false, true) => Rule::OffRight,
                (false, false) => Rule::Plain,
            }
        };
        let cell = self.cell_of(number);
        Step { number, cell, rule }
    }

    /// The cell reached from `from` by a move that wraps round the edges.
    pub fn moved(self, from: Cell, down: isize, right: isize) -> Cell {
        Cell {
            row: self.wrapped(from.row as isize + down),
            column: self.wrapped(from.column as isize + right),
        }
    }

    fn wrapped(self, place: isize) -> usize {
        place.rem_euclid(self.order as isize) as usize
    }
}
