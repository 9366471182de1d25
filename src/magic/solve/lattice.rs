//! The equations in whole numbers.
//!
//! Elimination says what fractions can do. For whole numbers, Euclid's algorithm on the columns
//! (as for the Hermite normal form) sorts the possible changes to the unknowns into those that
//! mend one line and leave the lines before it alone, and those that leave every line alone.

use super::linear::Equations;

/// A change to the unknowns: what it adds to each line, then what it adds to each unknown.
type Change = Vec<i128>;

pub(super) struct Lattice {
    lines: usize,
    /// For each line, the least change that reaches it and no line before it.
    menders: Vec<Option<Change>>,
    /// Any two answers differ by whole multiples of these amounts. Only the last can change the sum.
    pub freedoms: Vec<Vec<i128>>,
    coefficients: Vec<Vec<i64>>,
    needs: Vec<i128>,
}

impl Lattice {
    pub fn of(equations: &Equations) -> Self {
        let unknowns = equations.unknowns();
        let lines = &equations.lines;
        let coefficients = |&line| equations.coefficients(line, &unknowns);
        let mut lattice = Self {
            lines: lines.len(),
            menders: vec![None; lines.len()],
            freedoms: Vec::new(),
            coefficients: lines.iter().map(coefficients).collect(),
            needs: lines.iter().map(|&line| equations.need(line)).collect(),
        };
        for unknown in 0..unknowns.len() {
            let effects = lattice.coefficients.iter().map(|row| row[unknown].into());
            let amounts = (0..unknowns.len()).map(|other| i128::from(other == unknown));
            lattice.insert(effects.chain(amounts).collect());
        }
        lattice
    }

    fn insert(&mut self, mut change: Change) {
        for (line, slot) in self.menders.iter_mut().enumerate() {
            while change[line] != 0 {
                let Some(mender) = slot else {
                    *slot = Some(change);
                    return;
                };
                let times = change[line] / mender[line];
                add(&mut change, mender, -times);
                if change[line] != 0 {
                    std::mem::swap(&mut change, mender);
                }
            }
        }
        self.freedoms.push(change.split_off(self.lines));
    }

    /// An answer that keeps most of a guess at the unknowns, or `None` if there is no answer.
    pub fn answer(&self, guess: &[i128]) -> Option<Vec<i128>> {
        let excess = |(row, need): (&Vec<i64>, &i128)| {
            let terms = row.iter().zip(guess).map(|(&a, x)| i128::from(a) * x);
            terms.sum::<i128>() - need
        };
        let excesses = self.coefficients.iter().zip(&self.needs).map(excess);
        let mut state: Change = excesses.chain(guess.iter().copied()).collect();
        for (line, mender) in self.menders.iter().enumerate() {
            if let Some(mender) = mender {
                let times = state[line] / mender[line];
                add(&mut state, mender, -times);
            }
            if state[line] != 0 {
                return None;
            }
        }
        Some(state.split_off(self.lines))
    }

    /// Some answer, or `None` if there is none.
    pub fn any_answer(&self) -> Option<Vec<i128>> {
        self.answer(&vec![0; self.coefficients.first().map_or(0, Vec::len)])
    }
}

pub(super) fn add(to: &mut [i128], other: &[i128], times: i128) {
    for (entry, &amount) in to.iter_mut().zip(other).filter(|(_, amount)| **amount != 0) {
        *entry += amount * times;
    }
}
