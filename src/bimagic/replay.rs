//! The squares that lie between the stages of a making, for telling it a step at a time.

use super::making::Searched;
use crate::magic::Square;

impl Searched {
    /// The square once this many lines are found: first the columns, then the rows. Each number that
    /// a line needs trades places with the one that it had. The dead ends are left out.
    pub fn after(&self, lines: usize) -> Square {
        let order = self.semi.order();
        let mut cells: Vec<_> = (1..=(order * order) as i64).collect();
        // Where each number is, by the number less one.
        let mut places: Vec<_> = (0..order * order).collect();
        for line in 0..lines {
            for along in 0..order {
                let (goal, to) = match line.checked_sub(order) {
                    None => (&self.generator, along * order + line),
                    Some(row) => (&self.semi, row * order + along),
                };
                let [comes, goes] = [goal.cells()[to], cells[to]].map(|number| number as usize - 1);
                cells.swap(places[comes], to);
                places.swap(comes, goes);
            }
        }
        Square::from_fn(order, |row, column| cells[row * order + column])
    }

    pub fn straightening(&self) -> Straightening<'_> {
        Straightening {
            semi: &self.semi,
            orders: [&self.rows, &self.columns],
        }
    }
}

/// How the lines of a semi-bimagic square slide to make it bimagic.
#[derive(Clone, Copy)]
pub(crate) struct Straightening<'a> {
    pub semi: &'a Square,
    /// For each place, the row that ends there. Then the same for the columns.
    pub orders: [&'a [usize]; 2],
}

impl Straightening<'_> {
    /// The numbers that end on the falling diagonal, and on the rising one.
    pub fn diagonals(self) -> [Vec<i64>; 2] {
        let [rows, columns] = self.orders;
        let number = |(&row, &column)| self.semi.get(row, column);
        let falling = rows.iter().zip(columns).map(number).collect();
        [
            falling,
            rows.iter().rev().zip(columns).map(number).collect(),
        ]
    }

    /// The rows (axis 0) or columns (1), once so many pairs have slid out to their places. The
    /// rest close up between them.
    pub fn lines(self, axis: usize, pairs: usize) -> Vec<usize> {
        let mut lines = self.orders[axis].to_vec();
        let end = lines.len() - pairs;
        lines[pairs..end].sort_unstable();
        lines
    }

    /// The square once so many pairs of rows and of columns have slid.
    pub fn after(self, pairs: [usize; 2]) -> Square {
        let [rows, columns] = [0, 1].map(|axis| self.lines(axis, pairs[axis]));
        Square::from_fn(rows.len(), |row, column| {
            self.semi.get(rows[row], columns[column])
        })
    }
}
