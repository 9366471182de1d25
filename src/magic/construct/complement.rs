//! The complement method, for multiples of 4.
//!
//! Counting through the grid puts k and its complement, n² + 1 − k, in opposite cells. Swapping
//! the pairs that lie on the diagonals of the 4×4 blocks changes half of every row and column,
//! which is just enough to even them out.

use super::{Cell, Rule, Step};

impl Cell {
    /// Whether it lies on a diagonal of its 4×4 block.
    pub(crate) fn is_shaded(self) -> bool {
        let (row, column) = (self.row % 4, self.column % 4);
        row == column || row + column == 3
    }
}

pub fn number_at(order: usize, cell: Cell) -> usize {
    let count = cell.index(order) + 1;
    if cell.is_shaded() {
        order * order + 1 - count
    } else {
        count
    }
}

pub fn step(order: usize, number: usize) -> Step {
    let counted = Cell::at(number - 1, order);
    let (cell, rule) = if counted.is_shaded() {
        (Cell::at(order * order - number, order), Rule::Crosses)
    } else {
        (counted, Rule::Stays)
    };
    Step { number, cell, rule }
}
