//! Kasteleyn's matrix, whose determinant counts a board's tilings.
//!
//! Each cell of one colour is an equation, each of the other an unknown, and a domino's two cells
//! meet in an entry of 1 or -1. The signs are chosen so that every tiling adds to the determinant
//! with the same sign. An equation mentions only its own row of the board and the two beside it,
//! so elimination sweeps down the board, holding three rows of unknowns at a time.

use super::matching::Choices;
use super::{Board, ByCell, Cell, Obstacle};
use crate::regions::elimination::{Arithmetic, eliminate};
use crate::regions::modular::{self, Prime};
use num_bigint::BigUint;
use std::ops::Range;

impl Board {
    /// The exact number of its tilings. A board with no cells has one, the empty tiling.
    pub fn count(&self) -> BigUint {
        Kasteleyn::of(self).map_or(BigUint::ZERO, |matrix| {
            modular::magnitude(matrix.bits(), |prime| matrix.residue(prime), &mut |_| ())
        })
    }

    /// The same without big integers, for the page's own thread. It always has an answer for
    /// boards of up to 120 cells.
    pub(crate) fn small_count(&self) -> Option<u64> {
        Kasteleyn::of(self).map_or(Some(0), |matrix| {
            modular::small_magnitude(matrix.bits(), |prime| matrix.residue(prime))
        })
    }
}

/// A place for a domino, seen from its equation.
#[derive(Clone, Copy)]
pub struct Term {
    pub cell: Cell,
    pub unknown: usize,
    pub is_negative: bool,
}

#[derive(Clone)]
pub struct Equation {
    /// Its place among the equations, in reading order.
    pub number: u32,
    pub cell: Cell,
    pub terms: Vec<Term>,
}

#[derive(Clone)]
pub struct Kasteleyn {
    /// For each row of the board.
    pub equations: Vec<Vec<Equation>>,
    /// Unknowns are numbered in reading order. This is the first in each row, and then their total.
    starts: Vec<usize>,
}

impl Kasteleyn {
    /// Dominoes that lie in no tiling are left out, which saves work and rounding.
    pub fn of(board: &Board) -> Result<Self, Obstacle> {
        let choices = Choices::of(board)?;
        let mut numbers = ByCell::new(board, 0);
        let mut totals = [0, 0];
        let mut starts = vec![0];
        for row in 0..board.height() {
            for cell in board.cells_in_row(row) {
                let total = &mut totals[usize::from(board.is_like_first(cell))];
                numbers[cell] = *total;
                *total += 1;
            }
            starts.push(totals[0]);
        }
        let term = |cell: Cell, partner: Cell| {
            // Without holes, upright dominoes in every other column would be negative. Counting
            // cells in place of columns mends the signs round each hole of odd area.
            let (row, column) = cell.min(partner);
            let to_the_left = board.rows[row as usize] & !(u64::MAX << column);
            Term {
                cell: partner,
                unknown: numbers[partner],
                is_negative: cell.1 == partner.1 && to_the_left.count_ones() % 2 == 1,
            }
        };
        let equation = |cell| Equation {
            number: numbers[cell] as u32,
            cell,
            terms: choices.partners(cell).map(|it| term(cell, it)).collect(),
        };
        let in_row = |row| {
            let cells = board.cells_in_row(row);
            let cells = cells.filter(|&cell| board.is_like_first(cell));
            cells.map(equation).collect()
        };
        let equations = (0..board.height()).map(in_row).collect();
        Ok(Self { equations, starts })
    }

    /// The same matrix with the rows and the unknowns in reverse order, to sweep up the board.
    pub fn upside_down(&self) -> Self {
        let mut turned = self.clone();
        let total = self.start(self.equations.len());
        turned.equations.reverse();
        for equation in turned.equations.iter_mut().flatten() {
            for term in &mut equation.terms {
                term.unknown = total - 1 - term.unknown;
            }
        }
        turned.starts = self.starts.iter().rev().map(|at| total - at).collect();
        turned
    }

    fn start(&self, row: usize) -> usize {
        self.starts[row.min(self.equations.len())]
    }

    /// The unknowns that the equations of `row` can mention.
    pub fn window(&self, row: usize) -> Range<usize> {
        self.start(row.saturating_sub(1))..self.start(row + 2)
    }

    /// Pads `pending`, which is what the sweep has left of the rows above, to the window of `row`.
    /// Then adds that row's equations, each multiplied by its `scale`.
    pub fn add_row<A: Arithmetic>(
        &self,
        field: A,
        row: usize,
        pending: &mut Vec<Vec<A::Number>>,
        scale: impl Fn(&Equation) -> A::Number,
    ) {
        let window = self.window(row);
        let zero = A::Number::default();
        for entries in pending.iter_mut() {
            entries.resize(window.len(), zero);
        }
        for equation in self.equations.get(row).into_iter().flatten() {
            let signs = [scale(equation), field.negative(scale(equation))];
            let mut entries = vec![zero; window.len()];
            for term in &equation.terms {
                entries[term.unknown - window.start] = signs[usize::from(term.is_negative)];
            }
            pending.push(entries);
        }
    }

    /// Takes the sweep past `row`, after which no equation mentions the unknowns of the row above.
    /// Eliminates them, and returns their factor of the determinant, or `None` for 0.
    pub fn sweep_row<A: Arithmetic>(
        &self,
        field: A,
        row: usize,
        pending: &mut Vec<Vec<A::Number>>,
        scale: impl Fn(&Equation) -> A::Number,
    ) -> Option<A::Number> {
        self.add_row(field, row, pending, scale);
        let finished = self.start(row) - self.window(row).start;
        let factor = eliminate(field, pending, finished)?;
        pending.drain(..finished);
        for entries in pending {
            entries.drain(..finished);
        }
        Some(factor)
    }

    /// The determinant, modulo a prime.
    fn residue(&self, prime: Prime) -> u32 {
        let mut pending = Vec::new();
        let determinant = (0..=self.equations.len()).try_fold(1, |so_far, row| {
            Some(prime.product(so_far, self.sweep_row(prime, row, &mut pending, |_| 1)?))
        });
        determinant.unwrap_or(0)
    }

    /// Hadamard's bound: the determinant is at most the product of the rows' lengths.
    fn bits(&self) -> u32 {
        // Tenths of a bit in the square roots of 0 to 4, rounded up.
        let tenths = |equation: &Equation| [0, 0, 5, 8, 10][equation.terms.len()];
        let equations = self.equations.iter().flatten();
        equations.map(tenths).sum::<u32>().div_ceil(10)
    }
}
