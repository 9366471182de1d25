//! Finds two series that cross every row and column, and that can both be made to run straight.
//!
//! The rows and columns are cut into small blocks. Each block is a group, and its options are the ways
//! to take one cell in each of its rows and columns.

use super::KeyRows;
use super::goal::{Goal, Key};
use super::meet::Picks;
use crate::bimagic::dice::Dice;
use std::ops::ControlFlow::{Break, Continue};

/// Up to this order a square has few enough diagonals to compare every two.
const FEW_DIAGONALS: usize = 15;
const LARGEST_BLOCK: usize = 8;
/// Tries at a first diagonal before the square is given up, and at a second for each first.
const TRIES: [usize; 2] = [1000, 64];

/// For each row of a block, the column that is taken.
type Pattern = [u8; LARGEST_BLOCK];

/// Two diagonals that fit: they take opposite corners of rectangles, which pair off the rows.
pub(super) struct Fit {
    /// For each row, the column of the first diagonal.
    first: Vec<usize>,
    /// For each row, the row where the first is in the column that the second is in here.
    partner: Vec<usize>,
}

impl Fit {
    /// The orders of the rows and of the columns that make both diagonals run straight.
    pub fn straightened(&self) -> [Vec<usize>; 2] {
        let all = 0..self.first.len();
        let upper = all.clone().filter(|&row| row < self.partner[row]);
        let centre = all.filter(|&row| row == self.partner[row]);
        let lower = upper.clone().rev().map(|row| self.partner[row]);
        let rows: Vec<_> = upper.chain(centre).chain(lower).collect();
        let columns = rows.iter().map(|&row| self.first[row]).collect();
        [rows, columns]
    }
}

/// The options of a block, for each size of block.
pub(super) struct Patterns {
    any: Vec<Vec<Pattern>>,
    /// Those that take cell (j, i) with each cell (i, j), and at most one cell (i, i).
    paired: Vec<Vec<Pattern>>,
}

impl Patterns {
    pub fn new() -> Self {
        let mut any = vec![vec![[0; LARGEST_BLOCK]]];
        for last in 0..LARGEST_BLOCK {
            let grown = |mut pattern: Pattern, at| {
                pattern[last] = last as u8;
                pattern.swap(at, last);
                pattern
            };
            let smaller = any[last].iter();
            let larger = smaller.flat_map(|&pattern| (0..=last).map(move |at| grown(pattern, at)));
            any.push(larger.collect());
        }
        let paired = any.iter().enumerate().map(|(size, patterns)| {
            let pairs = |pattern: &Pattern| pairs_off(size, |row| pattern[row].into());
            patterns.iter().copied().filter(pairs).collect()
        });
        let paired = paired.collect();
        Self { any, paired }
    }

    pub fn fit(&self, grid: &KeyRows, goal: Goal, dice: &mut Dice) -> Option<Fit> {
        if grid.len() <= FEW_DIAGONALS {
            self.compare_all(grid, goal, dice)
        } else {
            self.one_then_the_other(grid, goal, dice)
        }
    }

    /// Lists the diagonals by which columns they take in the upper rows, until two fit.
    fn compare_all(&self, grid: &KeyRows, goal: Goal, dice: &mut Dice) -> Option<Fit> {
        let order = grid.len();
        let rows: Vec<_> = (0..order).collect();
        let is_half = |set: &u32| set.count_ones() as usize == order.div_ceil(2);
        let mut halves: Vec<_> = (0..1 << order).filter(is_half).collect();
        dice.shuffle(&mut halves);
        let mut earlier: Vec<Vec<usize>> = Vec::new();
        halves.into_iter().find_map(|upper| {
            let mut columns = rows.clone();
            columns.sort_by_key(|column| upper >> column & 1 == 0);
            let cut = Cut::new(&rows, &columns, order.div_ceil(2), &self.any);
            let search = goal.each(&cut.groups(grid), |picks| {
                let first = cut.diagonal(picks);
                let row_of = inverse(&first);
                for second in &earlier {
                    if pairs_off(order, |row| row_of[second[row]]) {
                        let partner = second.iter().map(|&column| row_of[column]).collect();
                        return Break(Fit { first, partner });
                    }
                }
                earlier.push(first);
                Continue(())
            });
            search.break_value()
        })
    }

    /// Finds any diagonal, then looks for a second among those that would fit it.
    fn one_then_the_other(&self, grid: &KeyRows, goal: Goal, dice: &mut Dice) -> Option<Fit> {
        let mut rows: Vec<_> = (0..grid.len()).collect();
        let mut columns = rows.clone();
        (0..TRIES[0]).find_map(|_| {
            dice.shuffle(&mut columns);
            let cut = Cut::new(&rows, &columns, 6, &self.any);
            let first = cut.diagonal(goal.one(&cut.groups(grid), dice)?);
            let second = (0..TRIES[1]).find_map(|_| {
                dice.shuffle(&mut rows);
                let columns: Vec<_> = rows.iter().map(|&row| first[row]).collect();
                let cut = Cut::new(&rows, &columns, LARGEST_BLOCK, &self.paired);
                Some(cut.diagonal(goal.one(&cut.groups(grid), dice)?))
            })?;
            let row_of = inverse(&first);
            let partner = second.iter().map(|&column| row_of[column]).collect();
            Some(Fit { first, partner })
        })
    }
}

/// Blocks that share no row or column: each one's rows, columns and options.
struct Cut<'a>(Vec<(&'a [usize], &'a [usize], &'a [Pattern])>);

impl<'a> Cut<'a> {
    fn new(rows: &'a [usize], columns: &'a [usize], size: usize, all: &'a [Vec<Pattern>]) -> Self {
        let blocks = rows.chunks(size).zip(columns.chunks(size));
        let block = |(rows, columns): (&'a [usize], _)| (rows, columns, &*all[rows.len()]);
        Self(blocks.map(block).collect())
    }

    fn groups(&self, grid: &KeyRows) -> Vec<Vec<Key>> {
        let totals = |&(rows, columns, patterns): &(&[usize], &[usize], &[Pattern])| {
            let mut block = [[0; LARGEST_BLOCK]; LARGEST_BLOCK];
            for (keys, &row) in block.iter_mut().zip(rows) {
                for (key, &column) in keys.iter_mut().zip(columns) {
                    *key = grid[row][column];
                }
            }
            // Written out for speed. Rows that a small block lacks add nothing.
            let total = |pattern: &Pattern| {
                let at = |row: usize| block[row][usize::from(pattern[row]) % LARGEST_BLOCK];
                at(0) + at(1) + at(2) + at(3) + at(4) + at(5) + at(6) + at(7)
            };
            patterns.iter().map(total).collect()
        };
        self.0.iter().map(totals).collect()
    }

    /// For each row, the column that the picks take.
    fn diagonal(&self, picks: Picks) -> Vec<usize> {
        let mut diagonal = vec![0; self.0.iter().map(|(rows, ..)| rows.len()).sum()];
        for ((rows, columns, patterns), pick) in self.0.iter().zip(picks) {
            for (&row, column) in rows.iter().zip(patterns[pick]) {
                diagonal[row] = columns[usize::from(column)];
            }
        }
        diagonal
    }
}

/// Whether `partner` puts the rows in pairs, but for one left over at an odd order.
fn pairs_off(order: usize, partner: impl Fn(usize) -> usize) -> bool {
    (0..order).all(|row| partner(partner(row)) == row)
        && (0..order).filter(|&row| partner(row) == row).count() <= 1
}

fn inverse(permutation: &[usize]) -> Vec<usize> {
    let mut inverse = vec![0; permutation.len()];
    for (from, &to) in permutation.iter().enumerate() {
        inverse[to] = from;
    }
    inverse
}
