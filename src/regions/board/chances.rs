//! Each domino's chance, and a fair sample, from the inverse of Kasteleyn's matrix.
//!
//! The chance of a domino is its entry in the matrix times its entry in the inverse (Kenyon). The
//! whole inverse is never needed. Sweeps from the top and the bottom boil the rest of the board
//! down to a few equations on the three rows round one row, and that small system is inverted.
//! In a sample the rows above are settled already, so their equations just say which cells are
//! taken. Each row starts afresh, so rounding does not build up from choice to choice.
//!
//! Large frozen corners cost digits. A board that loses too many is worked again with twice as many.

use super::kasteleyn::{Equation, Kasteleyn};
use super::rounding::{Long, Real, Twice};
use super::{Board, Cell};
use crate::aztec::Domino;
use crate::regions::coins::Coins;
use crate::regions::elimination::{Arithmetic, clear_column, eliminate};
use crate::regions::{Error, Tiling};

/// How far rounding may move any chance.
const TOLERANCE: f64 = 1e-9;

impl Board {
    /// Every domino that lies in some tiling, with the share of tilings that have it, to within
    /// 10^-9. The share is 1 exactly for those that lie in all.
    pub fn chances(&self) -> Result<Vec<(Domino, f64)>, Error> {
        let matrix = Kasteleyn::of(self)?;
        (self.chances_in::<f64>(&matrix)).or_else(|_| self.chances_in::<Long>(&matrix))
    }

    fn chances_in<R: Real>(&self, matrix: &Kasteleyn) -> Result<Vec<(Domino, f64)>, Error> {
        let (above, below) = (sweep::<R>(matrix)?, sweep_up(matrix)?);
        let mut chances = Vec::new();
        for (row, (above, below)) in above.into_iter().zip(below).enumerate() {
            let inverse = Inverse::round(matrix, row, above, below)?;
            for (place, equation) in matrix.equations[row].iter().enumerate() {
                let shares = equation.terms.iter().zip(inverse.chances(place, equation)?);
                let domino = |partner| self.domino_on(equation.cell, partner);
                chances.extend(shares.map(|(term, chance)| (domino(term.cell), chance)));
            }
        }
        Ok(chances)
    }

    /// A random tiling. All are equally likely, and a seed gives the same one on every machine.
    pub fn sample(&self, seed: u64) -> Result<Tiling, Error> {
        self.complete(&[], seed)
    }

    /// A random one of the tilings that have the dominoes `laid`, which must lie apart on the board.
    pub(crate) fn complete(&self, laid: &[Domino], seed: u64) -> Result<Tiling, Error> {
        let matrix = Kasteleyn::of(&self.without(laid))?;
        let coins = Coins::new(seed);
        let pairs = choose_pairs::<f64>(&matrix, coins)
            .or_else(|_| choose_pairs::<Long>(&matrix, coins))?;
        let pairs = pairs.into_iter().chain(laid.iter().map(|it| it.cells()));
        let dominoes = pairs.map(|[one, other]| self.domino_on(one, other));
        Ok(Tiling::new(self.width, self.height(), dominoes))
    }
}

fn choose_pairs<R: Real>(matrix: &Kasteleyn, coins: Coins) -> Result<Vec<[Cell; 2]>, Error> {
    let mut pairs = Vec::new();
    let mut taken = Vec::new();
    for (row, below) in sweep_up::<R>(matrix)?.into_iter().enumerate() {
        let window = matrix.window(row);
        taken.retain(|unknown| window.contains(unknown));
        let is_zero = |&unknown: &usize| {
            let mut entries = vec![[R::default(); 2]; window.len()];
            entries[unknown - window.start] = [R::from(1.0); 2];
            entries
        };
        let mut inverse = Inverse::round(matrix, row, taken.iter().map(is_zero).collect(), below)?;
        for (place, equation) in matrix.equations[row].iter().enumerate() {
            let chances = inverse.chances(place, equation)?;
            let mut left = coins.uniform(equation.number.into()) * chances.iter().sum::<f64>();
            let chosen = equation.terms.iter().zip(chances).find(|(_, chance)| {
                left -= chance;
                left < 0.0
            });
            let (term, _) = chosen
                .filter(|(term, _)| !taken.contains(&term.unknown))
                .ok_or(Error::Rounding)?;
            inverse.lay(place, term.unknown);
            taken.push(term.unknown);
            pairs.push([equation.cell, term.cell]);
        }
    }
    Ok(pairs)
}

type Rows<R> = Vec<Vec<[R; 2]>>;

/// For each row, what the rows above it say about the unknowns at the start of its window.
fn sweep<R: Real>(matrix: &Kasteleyn) -> Result<Vec<Rows<R>>, Error> {
    let mut pending = Rows::new();
    let pass = |row| {
        let before = pending.clone();
        let factor = matrix.sweep_row(Twice::<R>::default(), row, &mut pending, scale);
        factor.map(|_| before).ok_or(Error::Rounding)
    };
    (0..matrix.equations.len()).map(pass).collect()
}

/// The same for the rows below, with the unknowns listed backward from the end of the window.
fn sweep_up<R: Real>(matrix: &Kasteleyn) -> Result<Vec<Rows<R>>, Error> {
    Ok(sweep(&matrix.upside_down())?.into_iter().rev().collect())
}

/// The part of the inverse that belongs to the equations of one row of the board.
struct Inverse<R> {
    first_unknown: usize,
    /// A row for each unknown in the window, and a column for each equation.
    entries: Rows<R>,
}

impl<R: Real> Inverse<R> {
    fn round(
        matrix: &Kasteleyn,
        row: usize,
        above: Rows<R>,
        below: Rows<R>,
    ) -> Result<Self, Error> {
        let window = matrix.window(row);
        let count = matrix.equations[row].len();
        let size = window.len();
        let first_own = above.len();
        let mut rows = above;
        let twice = Twice::<R>::default();
        matrix.add_row(twice, row, &mut rows, scale);
        for mut entries in below {
            entries.resize(size, [R::default(); 2]);
            entries.reverse();
            rows.push(entries);
        }
        for entries in &mut rows {
            entries.resize(size + count, [R::default(); 2]);
        }
        for place in 0..count {
            rows[first_own + place][size + place] = [R::from(1.0); 2];
        }
        eliminate(twice, &mut rows, size).ok_or(Error::Rounding)?;
        let mut entries = Rows::new();
        while let Some(last) = rows.pop() {
            let unknown = rows.len();
            clear_column(twice, &mut rows, unknown, &last, size);
            let inverse = twice.inverse(last[unknown]);
            let solved = last[size..].iter().map(|&it| twice.product(it, inverse));
            entries.push(solved.collect());
        }
        entries.reverse();
        Ok(Self {
            first_unknown: window.start,
            entries,
        })
    }

    /// The chance of each term of the equation at this place in the row.
    fn chances(&self, place: usize, equation: &Equation) -> Result<Vec<f64>, Error> {
        let mut chances = Vec::new();
        for term in &equation.terms {
            let entry = self.entries[term.unknown - self.first_unknown][place];
            let sign = if term.is_negative { -1.0 } else { 1.0 };
            let [chance, again] = Twice::<R>::default()
                .product(scale(equation), entry)
                .map(|it| sign * Into::<f64>::into(it));
            let is_sound = (chance - again).abs() < TOLERANCE && chance > -TOLERANCE;
            if !is_sound {
                return Err(Error::Rounding);
            }
            chances.push(match equation.terms.len() {
                1 => 1.0,
                _ => chance.clamp(0.0, 1.0 - f64::EPSILON),
            });
        }
        Ok(chances)
    }

    /// Becomes the inverse for the board without this domino, for the later equations.
    fn lay(&mut self, place: usize, unknown: usize) {
        let row = &mut self.entries[unknown - self.first_unknown];
        let gone = vec![[R::default(); 2]; row.len()];
        let pivot = std::mem::replace(row, gone);
        clear_column(
            Twice::<R>::default(),
            &mut self.entries,
            place,
            &pivot,
            place + 1,
        );
    }
}

/// What an equation is multiplied by, in each of the two workings.
fn scale<R: Real>(equation: &Equation) -> [R; 2] {
    [1.0, 1.0 + Coins::new(0).uniform(equation.number.into())].map(R::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spoilt_chances_are_refused() {
        let board = Board::diamond(32).unwrap();
        let matrix = Kasteleyn::of(&board).unwrap();
        assert_eq!(board.chances_in::<f64>(&matrix), Err(Error::Rounding));
    }

    #[test]
    fn a_seed_gives_the_same_tiling_at_either_precision() {
        let matrix = Kasteleyn::of(&Board::diamond(10).unwrap()).unwrap();
        for coins in (0..20).map(Coins::new) {
            assert_eq!(
                choose_pairs::<f64>(&matrix, coins).unwrap(),
                choose_pairs::<Long>(&matrix, coins).unwrap()
            );
        }
    }
}
