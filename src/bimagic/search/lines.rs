//! Reorders each row of a grid until every column is a series.

use super::cover::{self, Cells};
use super::meet::choices;
use super::{KeyRows, Search, Stage};
use std::convert::Infallible;
use std::ops::ControlFlow::{Break, Continue};

/// Tries at one column, before an earlier one is put back.
const TRIES: usize = 4;
/// Steps to spare for putting columns back and finding them again, before the search has stalled.
const PATIENCE: usize = 1000;

/// Once the last columns offer no more choices than this, all their series are listed.
pub(super) fn few_choices(stage: Stage) -> u64 {
    // Rows of consecutive numbers vary so little that far more of their choices are series.
    if stage == Stage::Columns {
        1 << 28
    } else {
        1 << 35
    }
}

impl Search<'_> {
    /// Offers arrangements of `grid` to `accept`, until it takes one or the search stalls.
    ///
    /// Columns are found one at a time. The last few leave so little choice that they must be found
    /// together, and if they cannot be, an earlier column is put back among them.
    pub(super) fn lines<T>(
        &mut self,
        stage: Stage,
        mut grid: KeyRows,
        accept: fn(&mut Self, &KeyRows) -> Option<T>,
    ) -> Option<T> {
        let mut done = 0;
        for _ in 0..grid.len() + PATIENCE {
            self.report(stage, done);
            let rest: KeyRows = grid.iter().map(|row| row[done..].to_vec()).collect();
            if choices(&rest) <= few_choices(stage) {
                let series = self.all_series(&rest);
                let accepted = cover::each(series, &mut |columns| {
                    place(columns, &rest, &mut grid);
                    accept(self, &grid).map_or(Continue(()), Break)
                });
                if accepted.is_some() {
                    return accepted;
                }
            } else if let Some(picks) =
                (0..TRIES).find_map(|_| self.goal.one(&rest, &mut self.dice))
            {
                for (row, pick) in grid.iter_mut().zip(picks) {
                    row.swap(done, done + pick);
                }
                done += 1;
                continue;
            }
            done = done.checked_sub(1)?;
            let undone = self.dice.below(done + 1);
            grid.iter_mut().for_each(|row| row.swap(undone, done));
            self.effort.put_back += 1;
        }
        None
    }

    /// Every series with one cell in each row, listed by its cell in the first. The cells are numbered row
    /// by row: with so few choices, no order from 10 to 128 has more than 128 of them.
    fn all_series(&self, rest: &KeyRows) -> Vec<Vec<Cells>> {
        let cell = |(row, pick): (usize, usize)| -> Cells { 1 << (row * rest[0].len() + pick) };
        let mut series = vec![Vec::new(); rest[0].len()];
        let Continue(()) = self.goal.each::<Infallible>(rest, |picks| {
            series[picks[0]].push(picks.into_iter().enumerate().map(cell).sum());
            Continue(())
        });
        series
    }
}

/// Makes `columns`, which are sets of the cells of `rest`, and then what they leave, the last of `grid`.
fn place(columns: &[Cells], rest: &KeyRows, grid: &mut KeyRows) {
    let width = columns.len() + 1;
    let left_over = !columns.iter().sum::<Cells>();
    for (at, row) in grid.iter_mut().enumerate() {
        let cells = row[rest.len() - width..].iter_mut();
        for (cell, column) in cells.zip(columns.iter().chain([&left_over])) {
            *cell = rest[at][(column >> (at * width)).trailing_zeros() as usize];
        }
    }
}
