//! Steps, clashes and answers put into sentences.

use super::{Answers, Case, Clash, Examples, Fit, Reason, Solution, Step};
use crate::magic::construct::Cell;
use crate::magic::{Line, Partial, Unit};
use crate::words::{counted, grouped};

/// What is known when a step is taken.
#[derive(Clone)]
pub(crate) struct Known {
    pub grid: Partial,
    pub sum: Option<i128>,
    /// What the numbers are amounts of.
    pub unit: Unit,
}

/// With a true minus sign.
pub(crate) fn signed(number: impl Into<i128>) -> String {
    number.into().to_string().replace('-', "−")
}

/// "a", "a and b", "a, b and c".
pub(crate) fn listed(items: impl IntoIterator<Item = impl ToString>, joint: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, [_, ..])) => format!("{} {joint} {last}", items[..items.len() - 1].join(", ")),
        _ => items.concat(),
    }
}

pub(crate) fn capital(clause: impl ToString) -> String {
    let mut text = clause.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

impl Known {
    /// The value of an amount, with a true minus sign.
    pub fn signed(&self, amount: impl Into<i128>) -> String {
        self.unit.signed(amount)
    }

    /// A number that follows a plus or a minus.
    fn operand(&self, amount: impl Into<i128>) -> String {
        match amount.into() {
            negative @ ..0 => format!("({})", self.signed(negative)),
            amount => self.signed(amount),
        }
    }

    fn numbers(&self, numbers: &[i64], joint: &str) -> String {
        listed(numbers.iter().map(|&number| self.signed(number)), joint)
    }

    pub fn take(&mut self, step: &Step) {
        match step.cell {
            Some(cell) => self.grid.set(cell, Some(step.number as i64)),
            None => self.sum = Some(step.number),
        }
    }

    fn place(&self, cell: Option<usize>) -> String {
        cell.map_or("the sum of every line".into(), |cell| {
            Cell::at(cell, self.grid.order()).to_string()
        })
    }

    fn need(&self, line: Line) -> i128 {
        self.sum.unwrap_or(0) - self.grid.total(line)
    }

    fn blanks(&self, line: Line) -> usize {
        self.grid.blanks_along(line).count()
    }

    /// "8 + 6 = 14". A long line gives its total alone.
    fn addition(&self, line: Line) -> String {
        let total = self.signed(self.grid.total(line));
        match self.grid.numbers_along(line).collect::<Vec<_>>()[..] {
            [first, ref rest @ ..] if (1..8).contains(&rest.len()) => {
                let rest: Vec<_> = rest.iter().map(|&number| self.operand(number)).collect();
                format!("{} + {} = {total}", self.signed(first), rest.join(" + "))
            }
            _ => total,
        }
    }

    /// Where to look, without the number.
    pub fn hint(&self, step: &Step) -> String {
        let lines = listed(step.lines(), "and");
        let place = self.place(step.cell);
        match &step.reason {
            Reason::Line(_) => format!("Look at {lines}. It has just one blank."),
            Reason::Crossing(_) => format!(
                "Look at {lines}. Which unused numbers could finish each? Only one of them can go \
                 where the lines cross."
            ),
            Reason::OnlyPlace(_) => {
                format!("Look at {lines}. One unused number cannot go in any of them.")
            }
            Reason::Together(weights) => {
                format!("{} Only one blank is left over.", recipe(weights))
            }
            Reason::Trial { fits, cases } if !fits.is_empty() => format!(
                "Look at {lines}. Only {} unused numbers can go in {place}. Try each, and follow \
                 it until a line cannot be finished.",
                cases.len() + 1
            ),
            Reason::Trial { .. } | Reason::Search => {
                format!("Look at {place}. Try each unused number there.")
            }
        }
    }

    /// Why the step's number can be no other.
    pub fn reason(&self, step: &Step) -> String {
        let place = self.place(step.cell);
        let number = self.signed(step.number);
        let grounds = match (&step.reason, self.sum) {
            (&Reason::Line(line), sum) => {
                let has = self.addition(line);
                let total = self.operand(self.grid.total(line));
                let working = sum.map_or(String::new(), |sum| {
                    format!("{} − {total} = ", self.signed(sum))
                });
                return format!(
                    "{} has {has}, so {place} is {working}{number}.",
                    capital(line)
                );
            }
            (Reason::Crossing(fits), _) => self.narrowing(fits),
            (Reason::OnlyPlace(lines), _) => format!(
                "{number} must go somewhere. No unused numbers can finish {} with it, which leaves \
                 it one blank.",
                listed(lines, "or")
            ),
            (Reason::Together(weights), _) => self.together(step, weights),
            (Reason::Trial { fits, cases }, _) => {
                let cases = cases.iter().map(|case| self.case(step.cell, case));
                let all = [self.narrowing(fits)].into_iter().chain(cases);
                all.collect::<Vec<_>>().join(" ").trim_start().to_owned()
            }
            (Reason::Search, _) => {
                "The lines alone settle no cell here, but a search of every case does.".into()
            }
        };
        format!("{grounds} So {place} is {number}.")
    }

    fn narrowing(&self, fits: &[Fit]) -> String {
        let sentence = |(at, fit): (usize, &Fit)| {
            let Fit { line, numbers: all } = fit;
            let need = self.signed(self.need(*line));
            let blanks = self.blanks(*line);
            let needs = format!("needs {need} from {blanks} unused numbers");
            if at > 0 {
                let left = self.numbers(all, "and");
                format!("Of those, only {left} can also go in {line}, which {needs}.")
            } else if blanks == 2 {
                let pairs = all.iter().zip(all.iter().rev()).take(all.len() / 2);
                let pairs =
                    pairs.map(|(&a, &b)| format!("{} + {}", self.signed(a), self.operand(b)));
                format!("{} {needs}: {}.", capital(line), listed(pairs, "or"))
            } else {
                let among = self.numbers(all, "and");
                format!("{} {needs}, which must be among {among}.", capital(line))
            }
        };
        let sentences: Vec<_> = fits.iter().enumerate().map(sentence).collect();
        sentences.join(" ")
    }

    fn together(&self, step: &Step, weights: &[(Line, i64)]) -> String {
        let coefficient = |line: Line| match step.cell {
            Some(cell) => i64::from(self.grid.places(line).any(|other| other == cell)),
            None => -1,
        };
        let terms = weights.iter().map(|&(line, by)| by * coefficient(line));
        let left = match (terms.sum::<i64>(), self.place(step.cell)) {
            (1, _) => String::new(),
            (times, place) => {
                let total = self.signed(step.number * i128::from(times));
                format!(", which leaves {times} times {place} equal to {total}")
            }
        };
        format!("{} All the other unknowns cancel{left}.", recipe(weights))
    }

    fn case(&self, cell: Option<usize>, case: &Case) -> String {
        let mut known = self.clone();
        cell.inspect(|&cell| known.grid.set(cell, Some(case.number)));
        let mut clauses = Vec::new();
        for step in &case.steps {
            let number = self.signed(step.number);
            let place = known.place(step.cell);
            let by = listed(step.lines(), "with");
            clauses.push(format!("{by} puts {number} in {place}"));
            known.take(step);
        }
        let number = self.signed(case.number);
        let place = self.place(cell);
        let clash = known.clash(&case.clash);
        match clauses.join("; ").as_str() {
            "" => format!("Try {number} in {place}. Then {clash}."),
            chain => format!("Try {number} in {place}. Then {chain}. But now {clash}."),
        }
    }

    /// A clause.
    pub fn clash(&self, clash: &Clash) -> String {
        let lines = listed(clash.lines(), "and");
        let sum = (self.sum).map_or("the same sum".into(), |sum| {
            format!("the sum {}", self.signed(sum))
        });
        let all = if clash.lines().len() == 2 {
            "both"
        } else {
            "all"
        };
        match *clash {
            Clash::Sum(asked) => format!("they give every line {sum}, not {}", self.signed(asked)),
            Clash::Repeat(first, second) => format!(
                "{} is in {} and again in {}",
                self.grid.cells()[first].map_or(String::new(), |it| self.signed(it)),
                self.place(Some(first)),
                self.place(Some(second))
            ),
            Clash::Line(line) => self.stuck(line),
            Clash::Crossing(cell, _) => {
                let place = self.place(Some(cell));
                format!("no unused number in {place} lets {lines} {all} be finished")
            }
            Clash::Together(ref together) => match together[..] {
                [line] => self.stuck(line),
                [a, b] if self.blanks(a) + self.blanks(b) == 0 => {
                    let (first, second) = (self.addition(a), self.addition(b));
                    format!("{a} has {first}, but {b} has {second}")
                }
                [a, b] if self.sum.is_some() && self.blanks(a) == 1 => {
                    let place = self.place(self.grid.blanks_along(a).next());
                    let (first, second) = (self.signed(self.need(a)), self.signed(self.need(b)));
                    format!("{a} needs {first} in {place}, but {b} needs {second} there")
                }
                _ => format!("{lines} cannot {all} have {sum}, whatever fills the blanks"),
            },
            Clash::Forced { cell, value, .. } => {
                let what = match value {
                    (number, 1) => {
                        format!("{}, which {}", self.signed(number), self.unusable(number))
                    }
                    (over, under) => format!("{}/{under}, which is not whole", self.signed(over)),
                };
                format!("by {lines}, {} would be {what}", self.place(cell))
            }
            Clash::NotWhole(_) => format!("{lines} can {all} have {sum} only with fractions"),
            Clash::Search(_) => {
                format!("no way of placing the unused numbers gives {lines} {all} {sum}")
            }
        }
    }

    fn stuck(&self, line: Line) -> String {
        let need = self.need(line);
        let sum = self.signed(self.sum.unwrap_or(0));
        match (self.blanks(line), self.signed(need)) {
            (0, _) => format!("{line} has {}, not {sum}", self.addition(line)),
            (1, shown) => format!("{line} needs {shown}, which {}", self.unusable(need)),
            (blanks, shown) => {
                format!("{line} needs {shown}, and no {blanks} unused numbers make that")
            }
        }
    }

    fn unusable(&self, number: i128) -> &'static str {
        let mut used = self.grid.cells().iter().flatten();
        if used.any(|&used| i128::from(used) == number) {
            "is already used"
        } else {
            "is not among the numbers left"
        }
    }
}

/// "Add row 1 and twice row 2, and take away column 3."
fn recipe(weights: &[(Line, i64)]) -> String {
    let side = |sign: i64| {
        let terms = weights.iter().filter_map(|&(line, by)| match by * sign {
            ..1 => None,
            1 => Some(line.to_string()),
            2 => Some(format!("twice {line}")),
            times => Some(format!("{times} times {line}")),
        });
        listed(terms, "and")
    };
    match (side(1), side(-1)) {
        (added, taken) if added.is_empty() || taken.is_empty() => format!("Add {added}{taken}."),
        (added, taken) => format!("Start from {added}, and take away {taken}."),
    }
}

impl Examples {
    /// Empty if there is nothing certain to say.
    pub(crate) fn sentence(self) -> &'static str {
        match self {
            Self::Different => "The blanks hold different positive numbers.",
            Self::DifferentFromEachOther => {
                "The blanks hold different positive numbers, though some equal a given number."
            }
            Self::Other { proved: true } => "Different positive numbers cannot fill the blanks.",
            Self::Other { proved: false } => "",
        }
    }
}

impl Solution {
    /// What is known once the first `steps` steps are taken.
    pub(crate) fn known_after(&self, steps: usize) -> Known {
        let mut known = Known {
            grid: self.problem.grid.clone(),
            sum: self.problem.known_sum(),
            unit: self.problem.unit,
        };
        let taken = self.steps.iter().take(steps);
        taken.for_each(|step| known.take(step));
        known
    }

    /// The reason for each step, in English.
    pub fn reasons(&self) -> Vec<String> {
        let reason = |(at, step)| self.known_after(at).reason(step);
        self.steps.iter().enumerate().map(reason).collect()
    }

    /// How many answers there are, in English.
    pub fn summary(&self) -> String {
        let blanks = self.problem.blank_mark.map(signed);
        let blanks = blanks.map(|mark| format!("Each {mark} was taken as a blank. "));
        blanks.unwrap_or_default() + &self.count_in_words()
    }

    fn count_in_words(&self) -> String {
        let problem = &self.problem;
        let with = match problem.sum {
            _ if problem.is_normal() => format!(
                "the numbers {}",
                problem.numbers.listed(problem.grid.order())
            ),
            sum => {
                let numbers = if problem.unit.is_whole() {
                    "whole numbers"
                } else {
                    "any numbers"
                };
                let sum =
                    sum.map(|sum| format!(" and the sum {}", self.known_after(0).signed(sum)));
                format!("{numbers}{}", sum.unwrap_or_default())
            }
        };
        let known = self.known_after(self.steps.len());
        match &self.answers {
            Answers::None(clash) => {
                let after = match self.steps.len() {
                    0 => String::new(),
                    steps => format!("after {}, ", counted(steps as u64, "step", "steps")),
                };
                format!("No answer with {with}: {after}{}.", known.clash(clash))
            }
            Answers::Exactly(1) => format!("One answer with {with}."),
            Answers::Exactly(count) => format!("{} answers with {with}.", grouped(count)),
            Answers::AtLeast { count, limit } => {
                let found = match count {
                    0 => format!("No answer found with {with}, but there may be some"),
                    _ => format!(
                        "At least {} with {with}",
                        counted(*count, "answer", "answers")
                    ),
                };
                let limit = counted(*limit, "number", "numbers");
                format!("{found}: the search stopped at its limit of {limit} tried.")
            }
            Answers::Endless { free, choices, .. } => {
                let sum = if known.sum.is_none() {
                    ", and so is the sum"
                } else {
                    ""
                };
                format!(
                    "Endless answers with {with}. {} still free{sum}: choosing {} settles the \
                     rest.",
                    counted(free.len() as u64, "cell is", "cells are"),
                    counted(*choices as u64, "number", "numbers"),
                )
            }
        }
    }
}
