//! Conway's LUX method, for orders 4m + 2.
//!
//! The grid is an odd square of 2×2 blocks. The Siamese walk visits the blocks, and each takes the
//! next four numbers in the order that its letter is drawn.

use super::{Cell, Rule, Step, Walk};

/// The letter of a block in a grid of `blocks` by `blocks`: L down to the middle row, then a row of
/// U, then X. The centre block swaps with the one below it, which mends the diagonals.
pub(crate) fn letter_at(blocks: usize, block: Cell) -> Rule {
    let middle = blocks / 2;
    let swapped = block.column == middle;
    match block.row.checked_sub(middle) {
        Some(0) if swapped => Rule::U,
        Some(1) if !swapped => Rule::U,
        None | Some(0 | 1) => Rule::L,
        Some(_) => Rule::X,
    }
}

impl Rule {
    /// The corners of a lettered block as they are filled, each by its place in reading order.
    pub(crate) fn stroke(self) -> [usize; 4] {
        match self {
            Self::L => [1, 2, 3, 0],
            Self::U => [0, 2, 3, 1],
            _ => [0, 3, 2, 1],
        }
    }
}

pub fn number_at(walk: Walk, cell: Cell) -> usize {
    let corner = cell.row % 2 * 2 + cell.column % 2;
    let stroke = letter_at(walk.order, cell.block()).stroke();
    let earlier = stroke.iter().take_while(|&&other| other != corner).count();
    4 * (walk.number_at(cell.block()) - 1) + earlier + 1
}

pub fn step(walk: Walk, number: usize) -> Step {
    let visit = walk.step(number.div_ceil(4));
    let earlier = (number - 1) % 4;
    let corner = letter_at(walk.order, visit.cell).stroke()[earlier];
    let cell = Cell {
        row: 2 * visit.cell.row + corner / 2,
        column: 2 * visit.cell.column + corner % 2,
    };
    let rule = match earlier {
        0 => visit.rule,
        _ => letter_at(walk.order, visit.cell),
    };
    Step { number, cell, rule }
}
