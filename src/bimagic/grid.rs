//! The numbers 1 to 64 in a square, and Walter Trump's standard positions.

use super::Series;
use super::generator::Generator;
use super::series::SUM;
use crate::magic::Square;
use serde::{Deserialize, Serialize};
use std::array::from_fn;

/// For each position, the line that moves there.
pub(crate) type Order = [usize; 8];

pub(crate) const UNMOVED: Order = [0, 1, 2, 3, 4, 5, 6, 7];

/// A normal semi-bimagic square of order 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct OrderEight(pub [[u8; 8]; 8]);

/// The one form that a normal bimagic square of order 8 shares with the 1,536 that its symmetries
/// and line permutations make. `None` for any other square.
///
/// With rows A to H: A1 is the least number on either diagonal; B2 < G7, C3 < F6 and D4 < E5;
/// B2 < C3 < D4; and A8 < H1.
///
/// ```
/// use squaredance::{bimagic, magic::Square};
/// let square = bimagic::generate(8, 7).unwrap();
/// let turned = Square::new(square.cells().iter().rev().copied().collect()).unwrap();
/// assert_eq!(bimagic::standard_position(&turned), bimagic::standard_position(&square));
/// ```
pub fn standard_position(square: &Square) -> Option<Square> {
    let grid = OrderEight::of(square).filter(|_| square.properties().bimagic)?;
    Some(grid.standard().into())
}

impl OrderEight {
    pub fn of(square: &Square) -> Option<Self> {
        let properties = (square.order() == 8).then(|| square.properties())?;
        (properties.normal && properties.semi_bimagic)
            .then(|| Self::from_fn(|row, column| square.get(row, column) as u8))
    }

    pub fn from_fn(cell: impl Fn(usize, usize) -> u8) -> Self {
        Self(from_fn(|row| from_fn(|column| cell(row, column))))
    }

    pub fn rows(&self) -> Generator {
        Generator(self.0.map(Series::of))
    }

    pub fn columns(&self) -> Generator {
        self.transposed().rows()
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(|row, column| self.0[column][row])
    }

    pub fn permuted(&self, rows: Order, columns: Order) -> Self {
        Self::from_fn(|row, column| self.0[rows[row]][columns[column]])
    }

    /// The row and column of a number from 1 to 64.
    pub fn place_of(&self, number: u8) -> (usize, usize) {
        let cells = self.0.as_flattened();
        let at = cells.iter().take_while(|&&cell| cell != number).count();
        (at / 8, at % 8)
    }

    pub fn on_one_line(&self, between: &str) -> String {
        let cells: Vec<_> = self.0.as_flattened().iter().map(u8::to_string).collect();
        cells.join(between)
    }

    /// The [`standard_position`] of a bimagic grid.
    pub fn standard(&self) -> Self {
        let least = |grid: &Self| (0..8).map(|at| grid.0[at][at]).min();
        let mirrored = self.permuted(UNMOVED, UNMOVED.map(|at| 7 - at));
        let grid = std::cmp::min_by_key(*self, mirrored, least);
        // Lines k and 7 - k must stay opposite, so each pair goes where its lesser entry ranks.
        let lesser = |at: usize| grid.0[at][at] < grid.0[7 - at][7 - at];
        let ranked = ranking(from_fn(|at| if lesser(at) { grid.0[at][at] } else { 65 }));
        let order = from_fn(|at| {
            if at < 4 {
                ranked[at]
            } else {
                7 - ranked[7 - at]
            }
        });
        grid.permuted(order, order).lesser_corner_on_top()
    }

    /// The one form that it shares with all that permuting lines and transposing make: A1 is 64,
    /// the first row and column fall, and A8 < H1.
    pub fn semi_standard(&self) -> Self {
        let (top, left) = self.place_of(64);
        let rows = ranking(self.0.map(|row| 64 - row[left]));
        let columns = ranking(self.0[top].map(|cell| 64 - cell));
        self.permuted(rows, columns).lesser_corner_on_top()
    }

    fn lesser_corner_on_top(self) -> Self {
        if self.0[0][7] < self.0[7][0] {
            self
        } else {
            self.transposed()
        }
    }

    /// True of all the arrangements of a bimagic grid, or of none.
    pub fn is_associative(&self) -> bool {
        (0..32).all(|at| self.0[at / 8][at % 8] + self.0[7 - at / 8][7 - at % 8] == 65)
    }

    /// An arrangement of a bimagic grid that is pandiagonal too. Permuting lines changes the broken
    /// diagonals, so the standard position alone would not tell.
    pub fn pandiagonal_arrangement(&self) -> Option<Self> {
        let is_pandiagonal = |order: &Order| {
            let sum = |start: usize, step: usize| -> usize {
                let cell = |at: usize| self.0[order[at]][order[(start + at * step) % 8]];
                (0..8).map(|at| usize::from(cell(at))).sum()
            };
            (1..8).all(|start| sum(start, 1) == SUM && sum(start - 1, 7) == SUM)
        };
        let order = symmetric_orders().find(is_pandiagonal)?;
        Some(self.permuted(order, order))
    }
}

impl From<OrderEight> for Square {
    fn from(grid: OrderEight) -> Self {
        Self::from_fn(8, |row, column| grid.0[row][column].into())
    }
}

/// The places of `keys`, least key first.
fn ranking(keys: [u8; 8]) -> Order {
    let mut order = UNMOVED;
    for at in 0..8 {
        let before = |&other: &usize| (keys[other], other) < (keys[at], at);
        order[(0..8).filter(before).count()] = at;
    }
    order
}

/// The 192 orders that keep opposite lines opposite, less the reverse of each.
fn symmetric_orders() -> impl Iterator<Item = Order> {
    (0..192).map(|mut code| {
        let mut order = UNMOVED;
        for at in 0..4 {
            // Any line not yet placed can go next. The outer pair never turns over, which is
            // what leaves out the reverses.
            let choices = if at == 0 { 4 } else { 8 - 2 * at };
            let from = at + code % choices;
            code /= choices;
            order.swap(at, from);
            if from != 7 - at {
                order.swap(7 - at, 7 - from);
            }
        }
        order
    })
}
