//! The digit-matrix construction, after Derksen, Eggermont and van den Essen (arXiv math/0504083).
//!
//! For order q^k, write the row and column as vectors r and c of k digits in base q. The 2k digits
//! of the entry, less one, are A r + B c + t, modulo q. The square is normal when [A|B] is
//! invertible. Along a row, a column or a diagonal the digits are a constant plus B, A, A + B or
//! A - B times a vector that takes every value. If every two rows of each of these are independent,
//! every two digits take each pair of values equally often, which fixes the sum of squares.

use super::dice::Dice;
use super::making::{Formula, Matrix};

type Vector = Vec<usize>;

/// For order `base` to the power `length`. Never ends if there are no such matrices.
pub(super) fn matrix(base: usize, length: u32, dice: &mut Dice) -> Matrix {
    let rows = loop {
        if let Some(rows) = Field(base).matrix(length as usize, dice) {
            break rows;
        }
    };
    with_shifts(base, rows, dice)
}

/// Gives each row of [A|B] its digit of t, which may be anything.
pub(super) fn with_shifts(base: usize, rows: Vec<Vector>, dice: &mut Dice) -> Matrix {
    let formula = |mut row: Vector| {
        let column = row.split_off(row.len() / 2);
        let shift = dice.below(base);
        Formula { row, column, shift }
    };
    let formulas = rows.into_iter().map(formula).collect();
    Matrix { base, formulas }
}

/// Arithmetic modulo a prime.
#[derive(Clone, Copy)]
pub(super) struct Field(pub usize);

impl Field {
    /// Builds [A|B] a row at a time. `None` when the rows so far seem to leave no room for another.
    fn matrix(self, length: usize, dice: &mut Dice) -> Option<Vec<Vector>> {
        const TRIES: usize = 400;
        let mut matrix = Vec::new();
        let mut echelon: Vec<Vector> = Vec::new();
        let mut taken: Vec<[Vector; 4]> = Vec::new();
        for _ in 0..TRIES {
            let row: Vector = (0..2 * length).map(|_| dice.below(self.0)).collect();
            let Some(directions) = self.directions(&row) else {
                continue;
            };
            let clashes = |old: &[Vector; 4]| old.iter().zip(&directions).any(|(x, y)| x == y);
            if taken.iter().any(clashes) {
                continue;
            }
            let Some(remainder) = self.remainder(&row, &echelon) else {
                continue;
            };
            echelon.push(remainder);
            taken.push(directions);
            matrix.push(row);
            if matrix.len() == 2 * length {
                return Some(matrix);
            }
        }
        None
    }

    /// The directions of a row of [A|B] in A, B, A + B and A - B. `None` if it is zero in any.
    fn directions(self, row: &[usize]) -> Option<[Vector; 4]> {
        let (a, b) = row.split_at(row.len() / 2);
        Some([
            self.direction(a)?,
            self.direction(b)?,
            self.direction(&self.add(a, 1, b))?,
            self.direction(&self.add(a, self.0 - 1, b))?,
        ])
    }

    /// The multiple whose first digit, after any zeros, is 1. Dependent vectors share it.
    fn direction(self, vector: &[usize]) -> Option<Vector> {
        let first = vector.iter().find(|&&digit| digit != 0)?;
        let inverse = (1..self.0).find(|factor| factor * first % self.0 == 1)?;
        Some(self.add(vector, inverse - 1, vector))
    }

    /// Gaussian elimination: the direction of what is left of `row`, if it is independent.
    pub fn remainder(self, row: &[usize], echelon: &[Vector]) -> Option<Vector> {
        let mut row = row.to_vec();
        for earlier in echelon {
            let pivot = earlier.iter().position(|&digit| digit != 0)?;
            row = self.add(&row, self.0 - row[pivot], earlier);
        }
        self.direction(&row)
    }

    fn add(self, x: &[usize], times: usize, y: &[usize]) -> Vector {
        let digits = x.iter().zip(y);
        digits.map(|(x, y)| (x + times * y) % self.0).collect()
    }
}
