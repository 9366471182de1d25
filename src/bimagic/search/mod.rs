//! A bimagic square of any order from 10, by Coccoz's plan with the series found on demand.
//!
//! A series is a line whose sum and sum of squares are both right. Write 1 to n² in order, then:
//!
//! 1. reorder each row until every column is a series;
//! 2. reorder each column, which leaves it a series, until every row is one too;
//! 3. find two series that cross every row and column, and move whole lines until they are the diagonals.
//!
//! [`lines`] does the first two steps and [`diagonals`] the third, both with the search in [`goal`].
//! Every limit counts work and not time, so a seed gives one square on every machine. Changing a
//! limit, or the order in which anything is tried, changes the squares that saved links lead to.

mod cover;
mod diagonals;
mod goal;
mod lines;
mod meet;
#[cfg(test)]
mod tests;

use super::dice::Dice;
use super::making::{Effort, Progress, Searched, Stage};
use super::orders::SEARCH_ORDERS;
use crate::magic::Square;
use diagonals::Patterns;
use goal::{Goal, Key, number_of};

/// A list of rows.
type KeyRows = Vec<Vec<Key>>;

struct Search<'a> {
    order: usize,
    goal: Goal,
    patterns: Patterns,
    dice: Dice,
    effort: Effort,
    progress: &'a mut dyn FnMut(Progress),
}

/// Searches until it has a square. The order must be from 10 to 128.
pub(super) fn run(order: usize, seed: u64, progress: &mut dyn FnMut(Progress)) -> Searched {
    assert!(SEARCH_ORDERS.contains(&order), "no search at order {order}");
    let mut search = Search {
        order,
        goal: Goal::new(order),
        patterns: Patterns::new(),
        dice: Dice::new(seed),
        effort: Effort::default(),
        progress,
    };
    loop {
        match search.attempt() {
            Some(searched) => return searched,
            None => search.effort.restarts += 1,
        }
    }
}

impl Search<'_> {
    /// `None` if it stalls.
    fn attempt(&mut self) -> Option<Searched> {
        let order = self.order;
        let keys: Vec<_> = (1..=order * order)
            .map(|number| self.goal.key(number as i64))
            .collect();
        let in_order = keys.chunks(order).map(<[Key]>::to_vec).collect();
        let generator = self.lines(Stage::Columns, in_order, |_, grid| Some(grid.clone()))?;
        let (semi, fit) = self.lines(Stage::Rows, transposed(&generator), |search, grid| {
            search.effort.squares += 1;
            search.report(Stage::Diagonals, 0);
            let semi = transposed(grid);
            let fit = search.patterns.fit(&semi, search.goal, &mut search.dice)?;
            Some((semi, fit))
        })?;
        let square =
            |grid: KeyRows| Square::from_fn(order, |row, column| number_of(grid[row][column]));
        let [rows, columns] = fit.straightened();
        Some(Searched {
            generator: square(generator),
            semi: square(semi),
            rows,
            columns,
            effort: self.effort,
        })
    }

    fn report(&mut self, stage: Stage, done: usize) {
        let order = self.order;
        let effort = self.effort;
        (self.progress)(Progress {
            order,
            stage,
            done,
            effort,
        });
    }
}

fn transposed(grid: &KeyRows) -> KeyRows {
    let column = |at: usize| grid.iter().map(|row| row[at]).collect();
    (0..grid.len()).map(column).collect()
}
