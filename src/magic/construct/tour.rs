//! Where a placement rule puts each number.
//!
//! The main move, repeated, comes back to where it began, and meets no other number on the way.
//! So the numbers lie in runs of one length, each a shifted copy of the first, and the rule is
//! stuck when a break move lands in the first run again. All of that has a closed form.

use super::{Cell, Move, Placement, Rule, Step};
use crate::magic::{Line, Square};
use num_integer::Integer;

/// A placement rule on a grid, from [`Placement::on`]. It need not fill the grid, or be magic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tour {
    /// With each move at its shortest.
    pub(crate) rule: Placement,
    order: usize,
}

/// A rule's move and break move both met a taken cell, before the grid was full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the rule is stuck at {last}: its move and its break move both meet a taken cell, \
     so {} has nowhere to go",
    last + 1
)]
#[non_exhaustive]
pub struct Stuck {
    /// The last number that was placed.
    pub last: usize,
}

impl Tour {
    pub(super) fn new(mut rule: Placement, order: usize) -> Self {
        rule.main_move = rule.main_move.shortest(order);
        rule.break_move = rule.break_move.shortest(order);
        Self { rule, order }
    }

    /// The number of rows.
    pub fn order(self) -> usize {
        self.order
    }

    /// The last number that it places: n², unless it gets stuck.
    pub fn last(self) -> usize {
        // The cells that two moves can reach are a subgroup, with this index.
        let Move { down, right } = self.rule.break_move;
        let common = self.common_factor().gcd(&down).gcd(&right);
        let index = self.determinant().gcd(&(common * self.order as i32));
        self.order * self.order / index as usize
    }

    /// Where `number` goes and why. `None` unless it is from 1 to [`Self::last`].
    pub fn step(self, number: usize) -> Option<Step> {
        if !(1..=self.last()).contains(&number) {
            return None;
        }
        let cell = self.cell_of(number);
        let rule = match number - 1 {
            0 => Rule::Start,
            last if last.is_multiple_of(self.run()) => Rule::Taken,
            last if self.edge_crossed(self.cell_of(last)).is_some() => Rule::Wraps,
            _ => Rule::Plain,
        };
        Some(Step { number, cell, rule })
    }

    /// The full grid, magic or not.
    pub fn square(self) -> Result<Square, Stuck> {
        let number_at = self.numbering()?;
        let entry = |row, column| number_at(Cell { row, column }) as i64;
        Ok(Square::from_fn(self.order, entry))
    }

    /// How many numbers go in between one break move and the next.
    pub(crate) fn run(self) -> usize {
        self.order / self.common_factor() as usize
    }

    /// The number that ends up in each cell: the inverse of [`Self::cell_of`], by Cramer's rule.
    pub(crate) fn numbering(self) -> Result<impl Fn(Cell) -> usize, Stuck> {
        let order = self.order as i64;
        let euclid = i64::from(self.determinant()).extended_gcd(&order);
        if euclid.gcd != 1 {
            return Err(Stuck { last: self.last() });
        }
        let start = self.rule.start;
        let main = self.rule.main_move;
        let shift = self.shift();
        Ok(move |cell: Cell| {
            let offset = Move::new(
                cell.row as i32 - start.row as i32,
                cell.column as i32 - start.column as i32,
            );
            let solve = |area: i32| (i64::from(area) * euclid.x).rem_euclid(order);
            (solve(cross(main, offset)) * order + solve(cross(offset, shift)) + 1) as usize
        })
    }

    /// Whether it makes a magic square, without making it.
    pub(crate) fn is_magic(self) -> bool {
        // The rows and columns agree just when each meets every run, and every place in a run.
        let main = self.rule.main_move;
        let shift = self.shift();
        let is_coprime = |length: &i32| length.gcd(&(self.order as i32)) == 1;
        [main.down, main.right, shift.down, shift.right]
            .iter()
            .all(is_coprime)
            && self.numbering().is_ok_and(|number_at| {
                Line::DIAGONALS.iter().all(|line| {
                    let cells = line.cells(self.order);
                    let numbers = cells.map(|(row, column)| number_at(Cell { row, column }) as u64);
                    numbers.sum::<u64>() == super::constant(self.order)
                })
            })
    }

    pub(crate) fn cell_of(self, number: usize) -> Cell {
        let (runs, along) = (number - 1).div_rem(&self.run());
        let first = self.moved(self.rule.start, self.shift(), runs);
        self.moved(first, self.rule.main_move, along)
    }

    /// The cell reached from `from` by making a move several times, wrapping round the edges.
    pub(crate) fn moved(self, from: Cell, by: Move, times: usize) -> Cell {
        let wrap = |place: usize, length: i32| {
            (place as i32 + length * times as i32).rem_euclid(self.order as i32) as usize
        };
        Cell {
            row: wrap(from.row, by.down),
            column: wrap(from.column, by.right),
        }
    }

    /// The edge by which the main move from `from` leaves the grid, if it does.
    pub(super) fn edge_crossed(self, from: Cell) -> Option<&'static str> {
        let side =
            |place: usize, length: i32| (place as i32 + length).div_euclid(self.order as i32);
        let Move { down, right } = self.rule.main_move;
        match (side(from.row, down), side(from.column, right)) {
            (0, 0) => None,
            (-1, 0) => Some("top"),
            (_, 0) => Some("bottom"),
            (0, -1) => Some("left"),
            (0, _) => Some("right"),
            _ => Some("corner"),
        }
    }

    /// From the start of one run to the start of the next. A run ends a move short of its start.
    fn shift(self) -> Move {
        let main = self.rule.main_move;
        let other = self.rule.break_move;
        Move::new(other.down - main.down, other.right - main.right)
    }

    fn common_factor(self) -> i32 {
        let Move { down, right } = self.rule.main_move;
        down.gcd(&right).gcd(&(self.order as i32))
    }

    fn determinant(self) -> i32 {
        cross(self.rule.main_move, self.rule.break_move)
    }
}

fn cross(first: Move, second: Move) -> i32 {
    first.down * second.right - first.right * second.down
}
