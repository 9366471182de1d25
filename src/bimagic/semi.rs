//! From two conjugate generators to bimagic squares.

use super::Series;
use super::catalogue::Catalogue;
use super::generator::Generator;
use super::grid::{Order, OrderEight, UNMOVED};

/// The rows and columns of a semi-bimagic square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Semi {
    pub rows: Generator,
    pub columns: Generator,
}

/// Two diagonals that fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fit {
    /// Their places in the list of diagonals.
    pub diagonals: [usize; 2],
    /// The orders of rows and of columns that make both run straight.
    pub rows: Order,
    pub columns: Order,
}

impl Semi {
    pub fn of(grid: &OrderEight) -> Self {
        Self {
            rows: grid.rows(),
            columns: grid.columns(),
        }
    }

    /// Each cell holds the one number that its row and column share.
    pub fn grid(&self) -> OrderEight {
        OrderEight::from_fn(|row, column| self.rows.0[row].meeting(self.columns.0[column]))
    }

    /// The series that meet every row and column once.
    pub fn diagonals(&self) -> Vec<Series> {
        let mut diagonals = Catalogue::get().crossing(&self.columns);
        diagonals.retain(|&series| self.rows.is_crossed_by(series));
        diagonals
    }

    /// The pairs of `diagonals` that fit. Each gives an essentially different bimagic square.
    pub fn fits(&self, diagonals: &[Series]) -> Vec<Fit> {
        let mut fits = Vec::new();
        for (first, &one) in diagonals.iter().enumerate() {
            for (second, &other) in diagonals.iter().enumerate().skip(first + 1) {
                if !one.meets(other)
                    && let Some((rows, columns)) = self.straighten(one, other)
                {
                    fits.push(Fit {
                        diagonals: [first, second],
                        rows,
                        columns,
                    });
                }
            }
        }
        fits
    }

    /// Two disjoint diagonals fit when they pair the rows up: wherever the first is in column c and
    /// the second in column d, another row has them in d and c. Such rows go opposite each other.
    fn straighten(&self, one: Series, other: Series) -> Option<(Order, Order)> {
        let (mut rows, mut columns) = (UNMOVED, UNMOVED);
        let mut at = 0;
        for (row, &line) in self.rows.0.iter().enumerate() {
            let c = line_through(&self.columns, line, one);
            let d = line_through(&self.columns, line, other);
            let partner = line_through(&self.rows, self.columns.0[d], one);
            if line_through(&self.rows, self.columns.0[c], other) != partner {
                return None;
            }
            if row < partner {
                (rows[at], rows[7 - at]) = (row, partner);
                (columns[at], columns[7 - at]) = (c, d);
                at += 1;
            }
        }
        Some((rows, columns))
    }

    /// The bimagic square that `fit` gives, in standard position.
    pub fn bimagic(&self, fit: &Fit) -> OrderEight {
        self.grid().permuted(fit.rows, fit.columns).standard()
    }

    /// The arrangement in which both diagonals of each of the sixteen 2×2 blocks add to 65. There is
    /// none unless x → 65 - x maps rows to rows and columns to columns.
    pub fn coccoz_square(&self) -> Option<OrderEight> {
        let grid = self.grid();
        let rows = beside_complements(&self.rows, grid.transposed().0[0])?;
        Some(grid.permuted(rows, beside_complements(&self.columns, grid.0[0])?))
    }
}

/// Which of `lines` holds the number that `a` and `b` share.
fn line_through(lines: &Generator, a: Series, b: Series) -> usize {
    let cell = a.bits() & b.bits();
    let misses = |line: &&Series| line.bits() & cell == 0;
    lines.0.iter().take_while(misses).count()
}

/// Puts each line beside its complement. Either could lead: the first line stays, and in the other
/// pairs the line that starts with the greater number leads, as in the published example.
fn beside_complements(lines: &Generator, starts: [u8; 8]) -> Option<Order> {
    let mut order = UNMOVED;
    let mut at = 0;
    for (place, &line) in lines.0.iter().enumerate() {
        let is_partner = |&other: &Series| other != line && other == line.complement();
        let partner = lines.0.iter().position(is_partner)?;
        if place < partner {
            (order[at], order[at + 1]) = (place, partner);
            if at > 0 && starts[place] < starts[partner] {
                order.swap(at, at + 1);
            }
            at += 2;
        }
    }
    Some(order)
}
