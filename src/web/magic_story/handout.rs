//! The story on paper: its questions, with grids to fill and none of the answers.

use super::even::Stage;
use crate::magic::Square;
use crate::web::prelude::*;
use essay::Task;

/// A grid with these entries, where 0 is a cell to fill.
fn grid<A>(order: usize, entry: impl Fn(usize, usize) -> i64) -> Html<A> {
    let cell = |row, column| {
        let number = entry(row, column);
        square::cell().child((number > 0).then(|| number.to_string()))
    };
    square::table("A grid to fill", order, &cell, None).style("--order", order)
}

fn blanks<A>(order: usize, count: usize) -> Vec<Html<A>> {
    (0..count).map(|_| grid(order, |_, _| 0)).collect()
}

pub fn tasks<A>() -> Vec<Task<A>> {
    let durer: Square = Stage::Durer.square();
    let started = grid(5, |row, column| i64::from((row, column) == (0, 2)));
    vec![
        Task {
            question: "Put 1 to 9 in a grid, so that every row, every column and both diagonals have the same sum. \
                       That is a magic square. What must the sum be, and why?",
            pictures: blanks(3, 5),
            lines: 2,
        },
        Task {
            question: "List every three different numbers from 1 to 9 that have that sum. How many lines pass through \
                       the centre, and through a corner? So which numbers can go there, and how many squares are there?",
            pictures: Vec::new(),
            lines: 4,
        },
        Task {
            question: "From 1, go one up and one right for each new number, as far as 25. When you leave the grid, come \
                       back in at the opposite side. When the cell is taken, go one down instead. Add up each line. \
                       Then start somewhere else. What changes?",
            pictures: [started].into_iter().chain(blanks(5, 2)).collect(),
            lines: 2,
        },
        Task {
            question: "Split each number of your first walk in two, so that 17 is 15 + 2 and 20 is 15 + 5. Write the first \
                       parts in one grid, and the second parts in the other. What do you notice, and what does it explain?",
            pictures: blanks(5, 2),
            lines: 3,
        },
        Task {
            question: "Albrecht Dürer engraved this square in 1514. In each copy, shade four cells that have the sum of a \
                       row, but do not lie in a line.",
            pictures: (0..4)
                .map(|_| grid(4, |row, column| durer.get(row, column)))
                .collect(),
            lines: 0,
        },
        Task {
            question: "Multiply each number of your 3 × 3 square by itself. Is it still magic? What would each line have \
                       to add up to? Could any three numbers from your list do that?",
            pictures: blanks(3, 1),
            lines: 3,
        },
    ]
}
