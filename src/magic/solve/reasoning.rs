//! Choosing the next step: the simplest deduction that there is, and cases when there is none.

use super::board::{Filling, Reach};
use super::linear::Equations;
use super::normal_sum;
use super::step::{Case, Clash, Reason, Step};
use super::unused::members;

/// The most steps between a wrong number and its clash, in a case that a pupil can do by head.
const SHORT_CASE: usize = 4;
/// The most lines that are added together before a short case is preferred.
const FEW_LINES: usize = 5;

impl Filling {
    /// The simplest step that leaves no choice. The board must have an answer.
    pub fn next_step(&self) -> Option<Step> {
        self.step(Reach::Pairs)
            .or_else(|| (self.together()).filter(|step| step.lines().len() <= FEW_LINES))
            .or_else(|| self.short_trial())
            .or_else(|| self.step_without_cases())
            .or_else(|| self.trial(Reach::Full, u32::MAX, usize::MAX))
    }

    /// A step by any deduction but trying a case.
    pub fn step_without_cases(&self) -> Option<Step> {
        (self.step(Reach::Pairs))
            .or_else(|| self.step(Reach::Full))
            .or_else(|| self.only_place())
            .or_else(|| self.together())
    }

    /// A cell with two candidates, of which one soon fails by lines with one blank.
    pub fn short_trial(&self) -> Option<Step> {
        self.trial(Reach::Pairs, 2, SHORT_CASE)
    }

    fn together(&self) -> Option<Step> {
        let grid = self.grid();
        let sum = normal_sum(grid.order()).into();
        let step = Equations::new(grid, Some(sum)).next_step()?;
        self.is_unused(step.number).then_some(step)
    }

    /// The cell whose wrong candidates fail soonest.
    fn trial(&self, reach: Reach, most_candidates: u32, longest: usize) -> Option<Step> {
        let fitting = self.fitting(reach);
        let within = if reach == Reach::Full {
            reach
        } else {
            Reach::Line
        };
        let settle = |cell: usize| {
            let candidates = self.candidates(cell, &fitting);
            let is_few = (2..=most_candidates).contains(&candidates.count_ones());
            if !is_few || !self.can_start(cell, reach) {
                return None;
            }
            let mut cases = Vec::new();
            let mut survivor = None;
            for number in members(candidates) {
                match self.rule_out(cell, number, within) {
                    Some(case) if case.steps.len() <= longest => cases.push(case),
                    _ if survivor.is_none() => survivor = Some(number as i64),
                    _ => return None,
                }
            }
            Some((cell, survivor?, cases))
        };
        let length = |cases: &[Case]| cases.iter().map(|case| 2 + case.steps.len()).sum::<usize>();
        let settled = self.blanks().filter_map(settle);
        let (cell, number, cases) = settled.min_by_key(|(_, _, cases)| length(cases))?;
        let fits = self.narrowing(cell, &fitting);
        Some(Step::new(cell, number, Reason::Trial { fits, cases }))
    }

    /// Tries a number in a cell, and follows it to a clash if there is one within reach.
    fn rule_out(&self, cell: usize, number: usize, reach: Reach) -> Option<Case> {
        let mut start = *self;
        start.place(cell, number);
        let (mut steps, mut clash) = start.follow(u64::MAX, reach)?;
        // Many of those steps had no bearing on the clash.
        let cells = |steps: &[Step]| {
            let cells = steps.iter().filter_map(|step| step.cell);
            cells.fold(0u64, |set, cell| set | 1 << cell)
        };
        for spare in members(cells(&steps)) {
            let kept = cells(&steps);
            if kept >> spare & 1 == 1
                && let Some(shorter) = start.follow(kept ^ 1 << spare, reach)
            {
                (steps, clash) = shorter;
            }
        }
        Some(Case {
            number: number as i64,
            steps,
            clash,
        })
    }

    /// Fills what it can of the cells in `among`, until it meets a clash.
    pub(super) fn follow(mut self, among: u64, reach: Reach) -> Option<(Vec<Step>, Clash)> {
        let mut steps = Vec::new();
        loop {
            if let Some(clash) = self.clash(reach) {
                return Some((steps, clash));
            }
            let step = self.step_among(among, reach)?;
            self.take(&step);
            steps.push(step);
        }
    }
}
