//! The search for answers whose blanks are positive, as in a birthday square.

use super::MAX_EXAMPLES;
use super::linear::Equations;
use super::plan::{FillOrder, Stage};
use crate::magic::Square;
use num_integer::Integer;

pub(super) struct Found {
    pub squares: Vec<Square>,
    /// Whether it stopped before it had tried everything.
    pub stopped: bool,
}

/// Which numbers a blank may repeat.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Repeats {
    None,
    OfGivenNumbers,
    Any,
}

struct Search {
    /// 0 where still blank.
    cells: Vec<i64>,
    /// The cells that were blank at the start.
    blanks: Vec<usize>,
    repeats: Repeats,
    tries_left: usize,
    found: Found,
}

/// The sum must be known.
pub(super) fn search(equations: &Equations, repeats: Repeats, tries: usize) -> Found {
    let given = equations.grid.cells().iter();
    let mut search = Search {
        cells: given.map(|cell| cell.unwrap_or(0)).collect(),
        blanks: equations.grid.blanks().collect(),
        repeats,
        tries_left: tries,
        found: Found {
            squares: Vec::new(),
            stopped: false,
        },
    };
    if let Some(FillOrder { start, stages }) = FillOrder::of(equations) {
        let is_allowed = |cell: usize| {
            start.grid.cells()[cell].is_none_or(|number| search.write(cell, number.into()))
        };
        if equations.grid.blanks().all(is_allowed) {
            let needs: Vec<_> = start.lines.iter().map(|&line| start.need(line)).collect();
            search.descend(&stages, &needs);
        }
    }
    search.found
}

impl Search {
    fn descend(&mut self, stages: &[Stage], needs: &[i128]) {
        let Some((stage, later)) = stages.split_first() else {
            self.found.squares.extend(Square::new(self.cells.clone()));
            self.found.stopped = self.found.squares.len() == MAX_EXAMPLES;
            return;
        };
        let term = |&(line, weight): &(usize, i64)| i128::from(weight) * needs[line];
        let totals: Vec<i128> = (stage.followers.iter())
            .map(|follower| follower.weights.iter().map(term).sum())
            .collect();
        let Some((low, high)) = self.range(stage, needs, &totals) else {
            return;
        };
        // An even share of the tightest line leaves the most room, so work outwards from there.
        let share = |&line: &usize| needs[line] / stage.blanks[line] as i128;
        let middle = stage.choice.lines.iter().map(share).min().unwrap_or(low);
        let middle = middle.clamp(low, high);
        let outwards = (0..=(high - middle).max(middle - low))
            .flat_map(|distance| [middle - distance, middle + distance + 1])
            .filter(|number| (low..=high).contains(number));
        let places = || {
            let followers = stage.followers.iter().map(|follower| &follower.place);
            followers.chain([&stage.choice])
        };
        for number in outwards {
            self.found.stopped |= self.tries_left == 0;
            if self.found.stopped {
                return;
            }
            self.tries_left -= 1;
            if self.fill(stage, &totals, number) {
                let mut needs = needs.to_vec();
                for place in places() {
                    for &line in &place.lines {
                        needs[line] -= i128::from(self.cells[place.cell]);
                    }
                }
                self.descend(later, &needs);
            }
            places().for_each(|place| self.cells[place.cell] = 0);
        }
    }

    /// The choices that leave every line enough, and every follower positive.
    fn range(&self, stage: &Stage, needs: &[i128], totals: &[i128]) -> Option<(i128, i128)> {
        // Rows and columns each hold every blank once, and the rows come first.
        let rows = 0..self.cells.len().isqrt();
        let all_blanks = stage.blanks[rows.clone()].iter().sum();
        let least = self.least_totals(all_blanks);
        let is_short = |(&blanks, &need): (&usize, &i128)| need < least[blanks];
        if needs[rows].iter().sum::<i128>() < least[all_blanks]
            || stage.blanks.iter().zip(needs).any(is_short)
        {
            return None;
        }
        let room = |&line: &usize| needs[line] - least[stage.blanks[line] - 1];
        let (mut low, mut high) = (1, stage.choice.lines.iter().map(room).min()?);
        for (follower, total) in stage.followers.iter().zip(totals) {
            let spare = total - i128::from(follower.times);
            let slope = follower.slope.into();
            match follower.slope {
                1.. => high = high.min(Integer::div_floor(&spare, &slope)),
                ..0 => low = low.max(Integer::div_ceil(&spare, &slope)),
                0 => {}
            }
        }
        (low <= high).then_some((low, high))
    }

    /// The least that 0, 1, … `blanks` blanks can add up to.
    fn least_totals(&self, blanks: usize) -> Vec<i128> {
        let mut totals = vec![0];
        let mut number = 1;
        for count in 0..blanks {
            while self.is_taken(number) {
                number += 1;
            }
            totals.push(totals[count] + i128::from(number));
            number += i64::from(self.repeats != Repeats::Any);
        }
        totals
    }

    fn fill(&mut self, stage: &Stage, totals: &[i128], number: i128) -> bool {
        self.write(stage.choice.cell, number)
            && stage.followers.iter().zip(totals).all(|(follower, total)| {
                let total = total - i128::from(follower.slope) * number;
                let (forced, rest) = total.div_rem(&follower.times.into());
                rest == 0 && self.write(follower.place.cell, forced)
            })
    }

    fn is_taken(&self, number: i64) -> bool {
        match self.repeats {
            Repeats::None => self.cells.contains(&number),
            Repeats::OfGivenNumbers => self.blanks.iter().any(|&cell| self.cells[cell] == number),
            Repeats::Any => false,
        }
    }

    /// Writes a number, if it is allowed.
    fn write(&mut self, cell: usize, number: i128) -> bool {
        match i64::try_from(number) {
            Ok(number @ 1..) if !self.is_taken(number) => {
                self.cells[cell] = number;
                true
            }
            _ => false,
        }
    }
}
