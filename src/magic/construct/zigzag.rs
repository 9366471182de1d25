//! Most-perfect squares, for multiples of 4. They are pandiagonal too.
//!
//! The numbers lie in n runs of n. A run zigzags between two rows that are half the grid apart,
//! inwards from the left edge and then inwards from the right. The runs begin down the top half of
//! the rows, and then up the bottom half. Turning back like this puts the complement of a number
//! half a diagonal away, and the zigzag gives every 2×2 block the same sum.

use super::{Cell, Move, Rule, Step};

/// Leaves the first half of the rows or columns alone, and reverses the second. It is its own inverse.
fn folded(order: usize, place: usize) -> usize {
    let half = order / 2;
    if place < half {
        place
    } else {
        order - 1 - place + half
    }
}

/// Slides each odd column half way down, and each odd row half way across. It is its own inverse.
fn slid(order: usize, Cell { row, column }: Cell) -> Cell {
    let half = order / 2;
    Cell {
        row: (row + half * (column % 2)) % order,
        column: (column + half * (row % 2)) % order,
    }
}

fn cell_of(order: usize, number: usize) -> Cell {
    let counted = Cell::at(number - 1, order);
    let row = folded(order, counted.row);
    let column = folded(order, counted.column);
    slid(order, Cell { row, column })
}

pub fn number_at(order: usize, cell: Cell) -> usize {
    let Cell { row, column } = slid(order, cell);
    folded(order, row) * order + folded(order, column) + 1
}

pub fn step(order: usize, number: usize) -> Step {
    use std::cmp::Ordering::{Equal, Greater, Less};
    let run = (number - 1) / order;
    let along = (number - 1) % order;
    let half = order / 2;
    let rule = match (along, along.cmp(&half), run.cmp(&half)) {
        _ if number == 1 => Rule::Start,
        (0, _, Less) => Rule::RunBelow,
        (0, _, Equal) => Rule::RunOpposite,
        (0, _, Greater) => Rule::RunAbove,
        (_, Less, _) => Rule::ZigRight,
        (_, Equal, _) => Rule::HalfAcross,
        (_, Greater, _) => Rule::ZigLeft,
    };
    let cell = cell_of(order, number);
    Step { number, cell, rule }
}

/// The move to `step`'s cell from the number before it. Half the grid is as far one way as the
/// other, so it is taken in the way that does not leave the grid.
pub fn move_to(order: usize, step: Step) -> Move {
    Move::between(cell_of(order, step.number - 1), step.cell, order)
}

/// Where the number goes and why, without naming its cell.
pub fn reason(order: usize, step: Step) -> String {
    let number = step.number;
    let last = step.number - 1;
    let opening = match step.rule {
        Rule::Start => return "1 goes in the top left corner".into(),
        Rule::ZigRight => "The run zigzags to the right",
        Rule::HalfAcross => "The run is half done, and jumps half way across",
        Rule::ZigLeft => "The run zigzags back to the left",
        Rule::RunBelow => "A new run begins just below",
        Rule::RunOpposite => "Half the runs are done, and the next begins half a diagonal away",
        _ => "A new run begins just above",
    };
    let way = move_to(order, step);
    let wrapping = way.wrapping_words(cell_of(order, last), order);
    format!("{opening}, so {number} goes {way} from {last}{wrapping}")
}
