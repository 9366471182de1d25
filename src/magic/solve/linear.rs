//! The lines as linear equations, solved exactly by Gauss-Jordan elimination without fractions.
//!
//! Each line says: its blanks, less the sum if that is unknown, add up to what it needs. The rows
//! and columns alone make a totally unimodular matrix. The diagonals and the sum add two rows and a
//! column to it, so no minor exceeds 2n²(n + 1), and coefficients stay far inside 64 bits.

use super::step::{Clash, Reason, Step};
use crate::magic::{Line, Partial};
use num_integer::Integer;

#[derive(Clone)]
pub(super) struct Equations {
    pub grid: Partial,
    pub sum: Option<i128>,
    pub lines: Vec<Line>,
}

/// An unknown that the lines settle: `times` it is the weighted total of what the lines need.
pub(super) struct Forced {
    /// `None` for the sum.
    pub cell: Option<usize>,
    pub times: i64,
    /// Each line's place in [`Equations::lines`], and its weight.
    pub weights: Vec<(usize, i64)>,
}

/// Lines added together: a coefficient for each unknown, then the weight of each line.
type Row = Vec<i64>;

/// The equations in reduced row echelon form.
pub(super) struct Echelon {
    unknowns: Vec<Option<usize>>,
    /// Each with the column of its pivot.
    pivots: Vec<(usize, Row)>,
    /// Those in which every unknown cancels.
    relations: Vec<Row>,
}

impl Equations {
    pub fn new(grid: Partial, sum: Option<i128>) -> Self {
        let lines = Line::main(grid.order()).collect();
        Self { grid, sum, lines }
    }

    pub fn need(&self, line: Line) -> i128 {
        self.sum.unwrap_or(0) - self.grid.total(line)
    }

    /// The blank cells, then `None` if the sum is unknown.
    pub fn unknowns(&self) -> Vec<Option<usize>> {
        let sum = self.sum.is_none().then_some(None);
        self.grid.blanks().map(Some).chain(sum).collect()
    }

    /// The coefficient of each of `unknowns` in a line's equation.
    pub fn coefficients(&self, line: Line, unknowns: &[Option<usize>]) -> Vec<i64> {
        let mut is_on_line = vec![0; self.grid.cells().len()];
        self.grid.places(line).for_each(|cell| is_on_line[cell] = 1);
        let coefficient = |unknown: &Option<usize>| unknown.map_or(-1, |cell| is_on_line[cell]);
        unknowns.iter().map(coefficient).collect()
    }

    pub fn reduce(&self) -> Echelon {
        let unknowns = self.unknowns();
        let mut pivots = Vec::<(usize, Row)>::new();
        let mut relations = Vec::new();
        // The fullest lines go first, so that what is found involves few lines.
        let mut queue: Vec<_> = (0..self.lines.len()).collect();
        queue.sort_by_cached_key(|&line| self.grid.blanks_along(self.lines[line]).count());
        for line in queue {
            let mut row = self.coefficients(self.lines[line], &unknowns);
            row.extend((0..self.lines.len()).map(|other| i64::from(other == line)));
            for (column, pivot) in &pivots {
                cancel(&mut row, pivot, *column);
            }
            match row[..unknowns.len()].iter().position(|&entry| entry != 0) {
                Some(column) => {
                    for (_, earlier) in &mut pivots {
                        cancel(earlier, &row, column);
                    }
                    pivots.push((column, row));
                }
                None => relations.push(row),
            }
        }
        Echelon {
            unknowns,
            pivots,
            relations,
        }
    }

    fn weighted_need(&self, weights: &[(usize, i64)]) -> i128 {
        let term = |&(line, weight): &(usize, i64)| self.need(self.lines[line]) * weight as i128;
        weights.iter().map(term).sum()
    }

    fn named(&self, weights: &[(usize, i64)]) -> Vec<Line> {
        weights.iter().map(|&(line, _)| self.lines[line]).collect()
    }

    /// A forced unknown's numerator and denominator, in lowest terms.
    pub fn value(&self, forced: &Forced) -> (i128, i128) {
        let total = self.weighted_need(&forced.weights);
        let times = forced.times.into();
        let common = total.gcd(&times);
        (total / common, times / common)
    }

    /// The common denominator of one answer in fractions: that with every free unknown at 0.
    pub fn common_denominator(&self) -> u64 {
        let echelon = self.reduce();
        let denominator = |(column, row): &(usize, Row)| {
            let total = self.weighted_need(&echelon.weights(row));
            let times = i128::from(row[*column]);
            (times / total.gcd(&times)).unsigned_abs() as u64
        };
        let denominators = echelon.pivots.iter().map(denominator);
        denominators.fold(1, |common, under| common.lcm(&under))
    }

    /// Lines that contradict each other, or that force a fraction.
    pub fn clash(&self) -> Option<Clash> {
        let echelon = self.reduce();
        let broken = (echelon.relations.iter())
            .map(|row| echelon.weights(row))
            .filter(|weights| self.weighted_need(weights) != 0);
        if let Some(weights) = broken.min_by_key(Vec::len) {
            return Some(Clash::Together(self.named(&weights)));
        }
        let forced = echelon.forced();
        let fraction = forced.iter().find(|forced| self.value(forced).1 != 1)?;
        Some(self.refusal(fraction))
    }

    /// Says that this forced value cannot be used.
    pub fn refusal(&self, forced: &Forced) -> Clash {
        Clash::Forced {
            cell: forced.cell,
            value: self.value(forced),
            lines: self.named(&forced.weights),
        }
    }

    /// The unknown that the fewest lines settle. The equations must have no [`Self::clash`].
    pub fn next_step(&self) -> Option<Step> {
        let alone = self.lines.iter().find_map(|&line| {
            let mut blanks = self.grid.blanks_along(line);
            let (cell, number) = match (self.sum, blanks.next(), blanks.next()) {
                (None, None, _) => (None, self.grid.total(line)),
                (Some(_), Some(cell), None) => (Some(cell), self.need(line)),
                _ => return None,
            };
            let reason = Reason::Line(line);
            Some(Step {
                cell,
                number,
                reason,
            })
        });
        alone.or_else(|| {
            let forced = self.reduce().forced().into_iter().next()?;
            let named = |&(line, weight): &(usize, i64)| (self.lines[line], weight);
            Some(Step {
                cell: forced.cell,
                number: self.value(&forced).0,
                reason: Reason::Together(forced.weights.iter().map(named).collect()),
            })
        })
    }

    /// Drops every line without which `still_clashes` holds, those with the most blanks first.
    pub fn fewest_lines(&self, mut still_clashes: impl FnMut(&Self) -> bool) -> Vec<Line> {
        let mut queue = self.lines.clone();
        queue.sort_by_cached_key(|&line| self.grid.blanks_along(line).count());
        let mut kept = self.clone();
        for line in queue.into_iter().rev() {
            let mut fewer = kept.clone();
            fewer.lines.retain(|&other| other != line);
            if still_clashes(&fewer) {
                kept = fewer;
            }
        }
        kept.lines
    }
}

impl Echelon {
    fn settled(&self) -> impl Iterator<Item = &(usize, Row)> {
        let is_alone = |row: &Row| nonzero(&row[..self.unknowns.len()]) == 1;
        self.pivots.iter().filter(move |(_, row)| is_alone(row))
    }

    /// How many unknowns the lines settle.
    pub fn forced_count(&self) -> usize {
        self.settled().count()
    }

    /// The unknowns that the lines settle, those that take the fewest lines first.
    pub fn forced(&self) -> Vec<Forced> {
        let describe = |(column, row): &(usize, Row)| {
            let mut row = self.shortened(row.clone());
            let sign = row[*column].signum();
            row.iter_mut().for_each(|entry| *entry *= sign);
            Forced {
                cell: self.unknowns[*column],
                times: row[*column],
                weights: self.weights(&row),
            }
        };
        let mut forced: Vec<_> = self.settled().map(describe).collect();
        forced.sort_by_key(|forced| (forced.weights.len(), forced.cell));
        forced
    }

    /// Adding a relation changes no coefficient, but it can cancel lines.
    fn shortened(&self, mut row: Row) -> Row {
        const HEAVIEST: i64 = 1 << 20;
        for relation in &self.relations {
            for column in (self.unknowns.len()..row.len()).filter(|&at| relation[at] != 0) {
                let mut other = row.clone();
                cancel(&mut other, relation, column);
                let is_light = other.iter().all(|entry| entry.abs() < HEAVIEST);
                if is_light && nonzero(&other) < nonzero(&row) {
                    row = other;
                }
            }
        }
        row
    }

    fn weights(&self, row: &Row) -> Vec<(usize, i64)> {
        let all = row[self.unknowns.len()..].iter().copied().enumerate();
        all.filter(|&(_, weight)| weight != 0).collect()
    }
}

fn nonzero(entries: &[i64]) -> usize {
    entries.iter().filter(|&&entry| entry != 0).count()
}

/// Clears `column` of `row` with a multiple of `pivot`, and divides out any common factor.
fn cancel(row: &mut Row, pivot: &Row, column: usize) {
    let scale = pivot[column];
    let multiple = row[column];
    if multiple == 0 {
        return;
    }
    let mut common = 0;
    for (entry, other) in row.iter_mut().zip(pivot) {
        *entry = *entry * scale - other * multiple;
        if common != 1 {
            common = entry.gcd(&common);
        }
    }
    if common > 1 {
        row.iter_mut().for_each(|entry| *entry /= common);
    }
}
