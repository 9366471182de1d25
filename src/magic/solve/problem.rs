//! A grid to complete, and which numbers may go in it.
//!
//! The solvers know only whole numbers, and 1 to n². So fractions are solved as whole amounts of one
//! unit, and a puzzle's own numbers are solved as 1 to n² and then renumbered.

use super::linear::Equations;
use super::{Answers, Clash, DEFAULT_LIMIT, MAX_ORDER, Refusal, Solution, Solved, any, normal};
use crate::magic::construct::Cell;
use crate::magic::puzzle::Numbers;
use crate::magic::{Partial, Square, Unit, WrittenGrid};
use crate::text::Number;
use serde::{Deserialize, Serialize};

/// A grid to complete, and what may go in it.
///
/// ```
/// use squaredance::magic::solve::{Answers, Problem};
/// use squaredance::magic::Partial;
/// let mut cells = vec![None; 9];
/// (cells[0], cells[2]) = (Some(8), Some(6));
/// let solution = Problem::new(Partial::new(cells).unwrap()).solve()?;
/// assert_eq!(solution.answers, Answers::Exactly(1));
/// assert_eq!(solution.squares[0].cells(), [8, 1, 6, 3, 5, 7, 4, 9, 2]);
/// assert_eq!(solution.reasons()[0], "Row 1 has 8 + 6 = 14, so row 1, column 2 is 15 − 14 = 1.");
/// # Ok::<(), squaredance::magic::solve::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Problem {
    /// The given numbers. If any is a fraction, each is held as its numerator over
    /// [`denominator`](Self::denominator), and so are the sum and the answers.
    pub grid: Partial,
    /// Allows any whole numbers, even though the given ones are all among [`Self::numbers`].
    pub any: bool,
    /// The sum that every line must have.
    pub sum: Option<i64>,
    /// How many numbers a search may try.
    pub limit: u64,
    /// The numbers to use once each: 1 to n², unless the puzzle says otherwise.
    #[serde(default)]
    pub numbers: Numbers,
    /// The number that was taken to mark the blanks, if one was.
    pub blank_mark: Option<i64>,
    #[serde(default)]
    pub(crate) unit: Unit,
    /// The given numbers as they were written, if any is not whole.
    written: Option<WrittenGrid>,
}

impl Problem {
    /// Asks for 1 to n², once each, unless a given number lies outside that range.
    pub fn new(grid: Partial) -> Self {
        Self {
            grid,
            any: false,
            sum: None,
            limit: DEFAULT_LIMIT,
            numbers: Numbers::NORMAL,
            blank_mark: None,
            unit: Unit::WHOLE,
            written: None,
        }
    }

    /// A sum that 1 to n² cannot make allows any numbers. The error is a clause.
    pub(crate) fn of_written(grid: WrittenGrid, sum: Option<Number>) -> Result<Self, &'static str> {
        const TOO_FINE: &str = "the sum and the fractions are too large or too fine together";
        let sum = sum.map(|sum| sum.whole().map_or(sum, Number::from));
        let given = grid.cells().iter().flatten().copied();
        let unit = Unit::of(given.chain(sum)).ok_or(TOO_FINE)?;
        let amount = |number: Option<Number>| {
            let amount = number.map(|it| i64::try_from(unit.amount(it)));
            amount.transpose().or(Err(TOO_FINE))
        };
        let cells = grid.cells().iter().map(|&cell| amount(cell));
        let cells = Partial::new(cells.collect::<Result<_, _>>()?).ok_or(TOO_FINE)?;
        let sum = amount(sum)?;
        Ok(Self {
            any: sum.is_some_and(|sum| sum != Numbers::NORMAL.sum(grid.order())),
            sum,
            unit,
            written: (!unit.is_whole()).then_some(grid),
            ..Self::new(cells)
        })
    }

    /// What the numbers of the grid, the sum and the answers are over. It is 1 without fractions.
    pub fn denominator(&self) -> u64 {
        self.unit.parts()
    }

    /// The given numbers as they were written.
    pub fn given(&self) -> WrittenGrid {
        (self.written.clone()).unwrap_or_else(|| WrittenGrid::from(&self.grid))
    }

    /// What to show in each cell of an answer, or of a part of one. A given number is as it was
    /// written, and a blank is `_`.
    pub(crate) fn entries(&self, grid: &Partial) -> Vec<String> {
        let entry = |(cell, amount): (usize, &Option<i64>)| {
            let given = self.written.as_ref().and_then(|grid| grid.cells()[cell]);
            let found = || amount.map_or("_".into(), |amount| self.unit.write(amount));
            given.map_or_else(found, |given| given.to_string())
        };
        grid.cells().iter().enumerate().map(entry).collect()
    }

    /// The sum that was asked for, as a number.
    pub(crate) fn stated_sum(&self) -> Option<Number> {
        Number::from_written(&self.unit.write(self.sum?))
    }

    /// Whether the answers must hold [`Self::numbers`], once each.
    pub fn is_normal(&self) -> bool {
        self.as_normal().is_some()
    }

    /// The grid with 1 to n² in the places of its own numbers, if the answers must hold those.
    fn as_normal(&self) -> Option<Partial> {
        let count = self.grid.cells().len() as i64;
        let place = |cell: &Option<i64>| match *cell {
            Some(number) => Some(Some(
                self.numbers
                    .place_of(number)
                    .filter(|it| (1..=count).contains(it))?,
            )),
            None => Some(None),
        };
        let cells = self.grid.cells().iter().map(place);
        Partial::new(cells.collect::<Option<_>>()?).filter(|_| !self.any && self.unit.is_whole())
    }

    /// The sum of every line, if it is known before any step.
    pub(crate) fn known_sum(&self) -> Option<i128> {
        let normal = self
            .is_normal()
            .then(|| self.numbers.sum(self.grid.order()));
        normal.or(self.sum).map(i128::from)
    }

    /// Finds the answers, and the steps to them.
    pub fn solve(self) -> Result<Solution, Refusal> {
        self.solve_with_progress(|_| ())
    }

    /// Like [`Self::solve`], but now and then tells `progress` how many numbers it has tried.
    pub fn solve_with_progress(
        mut self,
        mut progress: impl FnMut(u64),
    ) -> Result<Solution, Refusal> {
        let order = self.grid.order();
        if order > MAX_ORDER {
            return Err(Refusal::TooBig(order));
        }
        let (steps, answers, squares) = match (self.as_normal(), self.sum) {
            (None, _) => {
                self.make_room_for_fractions()?;
                any::solve(self.equations(), self.unit)?
            }
            (Some(_), Some(sum)) if sum != self.numbers.sum(order) => {
                (Vec::new(), Answers::None(Clash::Sum(sum)), Vec::new())
            }
            (Some(grid), _) => {
                let equations = Equations::new(grid, Some(Numbers::NORMAL.sum(order).into()));
                self.renumbered(normal::solve(equations, self.limit, &mut progress))
            }
        };
        Ok(Solution {
            problem: self,
            steps,
            answers,
            squares,
        })
    }

    fn equations(&self) -> Equations {
        Equations::new(self.grid.clone(), self.sum.map(i128::from))
    }

    /// Among fractions, the answer may need finer ones than were given: thirds of halves, say.
    fn make_room_for_fractions(&mut self) -> Result<(), Refusal> {
        if self.unit.is_whole() {
            return Ok(());
        }
        let equations = self.equations();
        let order = self.grid.order();
        let times = any::least_denominator(&equations);
        let too_large = |cell| Refusal::TooLarge(Cell::at(cell, order));
        let finer = |amount: Option<i64>, cell| {
            let finer = amount.map(|it| it.checked_mul(times as i64).ok_or(too_large(cell)));
            finer.transpose()
        };
        self.unit = self.unit.divided(times).ok_or(too_large(0))?;
        self.sum = finer(self.sum, 0)?;
        for cell in 0..order * order {
            self.grid.set(cell, finer(self.grid.cells()[cell], cell)?);
        }
        Ok(())
    }

    fn renumbered(&self, (mut steps, mut answers, mut squares): Solved) -> Solved {
        if self.numbers != Numbers::NORMAL {
            let nth = |normal| self.numbers.nth(normal);
            steps.iter_mut().for_each(|step| step.renumber(&nth));
            for square in &mut squares {
                *square = Square::from_fn(square.order(), |row, at| nth(square.get(row, at)));
            }
            if let Answers::None(Clash::Forced { value, .. }) = &mut answers {
                let start = i128::from(self.numbers.start());
                let step = i128::from(self.numbers.step());
                let over = start * value.1 + (value.0 - value.1) * step;
                let common = num_integer::gcd(over, value.1);
                *value = (over / common, value.1 / common);
            }
        }
        (steps, answers, squares)
    }
}
