//! Other numbers than 1 to n². Any evenly spaced ones make a magic square in the same places.

use crate::magic::Partial;
use crate::magic::solve::normal_sum;
use crate::magic::solve::words::signed;
use crate::text::field::integer;
use serde::{Deserialize, Serialize};

/// The n² numbers of a puzzle: a first one, and the step from each to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Numbers {
    start: i64,
    step: i64,
}

impl Default for Numbers {
    fn default() -> Self {
        Self::NORMAL
    }
}

impl Numbers {
    /// 1, 2, 3, …
    pub const NORMAL: Self = Self { start: 1, step: 1 };
    /// How far from 0 the start and the step may be.
    pub const LIMIT: i64 = 1000;

    /// `None` if the step is 0, or either is beyond [`Self::LIMIT`].
    pub fn new(start: i64, step: i64) -> Option<Self> {
        let range = -Self::LIMIT..=Self::LIMIT;
        (step != 0 && range.contains(&start) && range.contains(&step))
            .then_some(Self { start, step })
    }

    /// The first number.
    pub fn start(self) -> i64 {
        self.start
    }

    /// The step from each number to the next.
    pub fn step(self) -> i64 {
        self.step
    }

    /// The sum of every line.
    pub fn sum(self, order: usize) -> i64 {
        self.step * normal_sum(order) + (self.start - self.step) * order as i64
    }

    /// The number that takes the place of `normal`.
    pub(crate) fn nth(self, normal: i64) -> i64 {
        self.start + (normal - 1) * self.step
    }

    /// The number of 1, 2, 3, … whose place `number` takes, if it takes one.
    pub(crate) fn place_of(self, number: i64) -> Option<i64> {
        let distance = number.checked_sub(self.start)?;
        (distance.checked_rem(self.step)? == 0).then(|| (distance / self.step).saturating_add(1))
    }

    /// "1 to 9", or "2, 4, 6, … 18".
    pub(crate) fn listed(self, order: usize) -> String {
        let [first, second, third, last] =
            [1, 2, 3, (order * order) as i64].map(|normal| signed(self.nth(normal)));
        match self.step {
            1 => format!("{first} to {last}"),
            _ => format!("{first}, {second}, {third}, … {last}"),
        }
    }

    /// Reads a first number. The error is a clause that follows the field's name.
    pub(crate) fn read_start(text: &str) -> Result<i64, String> {
        integer(text, -Self::LIMIT..=Self::LIMIT)
    }

    /// Reads a step. The error is a clause that follows the field's name.
    pub(crate) fn read_step(text: &str) -> Result<i64, String> {
        match Self::read_start(text)? {
            0 => Err("must not be 0, as the numbers must all differ".into()),
            step => Ok(step),
        }
    }

    /// What a puzzle of this order asks for, in a sentence.
    pub(crate) fn task(self, order: usize) -> String {
        let numbers = self.listed(order);
        format!(
            "Use the numbers {numbers}, once each, so that every row, every column and both \
             diagonals add up to {}.",
            signed(self.sum(order))
        )
    }

    pub(super) fn applied(self, grid: &Partial) -> Partial {
        let mut shown = grid.clone();
        for (cell, number) in grid.cells().iter().enumerate() {
            shown.set(cell, number.map(|number| self.nth(number)));
        }
        shown
    }
}
