//! The search for every way to fill the blanks with the unused numbers from 1 to n².

use super::linear::Equations;
use super::plan::{FillOrder, Follower, Place, Stage};
use super::unused::{between, may_fit, members, only};
use super::{MAX_LISTED, MAX_SMALL_ORDER};
use crate::magic::Square;

const MAX_LINES: usize = 2 * MAX_SMALL_ORDER + 2;
pub(super) const TRIES_BETWEEN_REPORTS: u64 = 1 << 20;

/// What each line still needs.
type Needs = [i32; MAX_LINES];

#[derive(Default)]
pub(super) struct Found {
    pub count: u64,
    /// The first [`MAX_LISTED`].
    pub squares: Vec<Square>,
    /// Whether it stopped before it had tried everything.
    pub stopped: bool,
}

/// When to stop.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    /// How many numbers may be tried in a cell, in all.
    pub tries: u64,
    pub answers: u64,
}

struct Search<'a> {
    cells: Vec<i64>,
    /// Room for each stage's weighted totals, which all of its choices share.
    totals: [i32; MAX_SMALL_ORDER * MAX_SMALL_ORDER],
    tries: u64,
    budget: Budget,
    found: Found,
    progress: &'a mut dyn FnMut(u64),
}

/// The sum must be known, and the order at most `MAX_SMALL_ORDER`.
pub(super) fn search(
    equations: &Equations,
    budget: Budget,
    progress: &mut dyn FnMut(u64),
) -> Found {
    let Some(FillOrder { start, stages }) = FillOrder::of(equations) else {
        return Found::default();
    };
    let cells = start.grid.cells();
    let mut unused = between(1, cells.len() as i32);
    for &number in cells.iter().flatten() {
        match unused & number.try_into().map_or(0, only) {
            0 => return Found::default(),
            bit => unused ^= bit,
        }
    }
    let mut needs = [0; MAX_LINES];
    for (need, &line) in needs.iter_mut().zip(&start.lines) {
        *need = start.need(line) as i32;
    }
    let mut search = Search {
        cells: cells.iter().map(|cell| cell.unwrap_or(0)).collect(),
        totals: [0; _],
        tries: 0,
        budget,
        found: Found::default(),
        progress,
    };
    search.descend(&stages, unused, &needs);
    search.found
}

impl Search<'_> {
    fn descend(&mut self, stages: &[Stage], unused: u64, needs: &Needs) {
        let Some((stage, later)) = stages.split_first() else {
            return self.record();
        };
        let fitting = |set, &line: &usize| set & may_fit(unused, stage.blanks[line], needs[line]);
        let choices = stage.choice.lines.iter().fold(unused, fitting);
        let is_stuck = |(&blanks, &need)| blanks == 2 && may_fit(unused, 2, need) == 0;
        if choices == 0 || stage.blanks.iter().zip(needs).any(is_stuck) {
            return;
        }
        for Follower { place, weights, .. } in &stage.followers {
            let term = |&(line, weight): &(usize, i64)| weight as i32 * needs[line];
            self.totals[place.cell] = weights.iter().map(term).sum();
        }
        // Each stage starts from a different number. Starting all from 1 would spend the small
        // numbers first, and lead into vast regions without an answer.
        let first = (later.len() * 11) % self.cells.len();
        for turned in members(choices.rotate_right(first as u32)) {
            if self.found.stopped || !self.may_try() {
                return;
            }
            let number = ((turned + first) % 64) as i32;
            if let Some(unused) = self.fill(stage, number, unused) {
                let mut needs = *needs;
                let followers = stage.followers.iter().map(|follower| &follower.place);
                for Place { cell, lines } in followers.chain([&stage.choice]) {
                    for &line in lines {
                        needs[line] -= self.cells[*cell] as i32;
                    }
                }
                self.descend(later, unused, &needs);
            }
        }
    }

    /// Writes a choice and all that it forces. Gives what is then unused, or `None` for a clash.
    fn fill(&mut self, stage: &Stage, number: i32, mut unused: u64) -> Option<u64> {
        self.cells[stage.choice.cell] = number.into();
        unused ^= only(number);
        for follower in &stage.followers {
            let total = self.totals[follower.place.cell] - follower.slope as i32 * number;
            let forced = match follower.times as i32 {
                1 => total,
                times if total % times == 0 => total / times,
                _ => return None,
            };
            if unused & only(forced) == 0 {
                return None;
            }
            unused ^= only(forced);
            self.cells[follower.place.cell] = forced.into();
        }
        Some(unused)
    }

    fn may_try(&mut self) -> bool {
        self.found.stopped = self.tries == self.budget.tries;
        self.tries += 1;
        if self.tries.is_multiple_of(TRIES_BETWEEN_REPORTS) {
            (self.progress)(self.tries);
        }
        !self.found.stopped
    }

    fn record(&mut self) {
        self.found.count += 1;
        self.found.stopped = self.found.count == self.budget.answers;
        if self.found.squares.len() < MAX_LISTED {
            self.found.squares.extend(Square::new(self.cells.clone()));
        }
    }
}
