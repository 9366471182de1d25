//! A method or an invented rule, behind one face, so that the front ends treat them alike.

use super::{Cell, Construction, Method, Ring, Scheme, Step, Stuck, Tour, constant};
use crate::magic::{Line, Square};
use crate::words::grouped;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Recipe {
    Method(Construction),
    Invented(Tour),
}

impl Recipe {
    pub fn order(self) -> usize {
        match self {
            Self::Method(construction) => construction.order(),
            Self::Invented(tour) => tour.order(),
        }
    }

    /// The last number that it places.
    pub fn last(self) -> usize {
        match self {
            Self::Method(construction) => construction.last(),
            Self::Invented(tour) => tour.last(),
        }
    }

    pub fn step(self, number: usize) -> Option<Step> {
        match self {
            Self::Method(construction) => construction.step(number),
            Self::Invented(tour) => tour.step(number),
        }
    }

    /// Whether this many steps finish a run, a row of the count, a block or a visit to a ring.
    pub fn ends_stage(self, steps: usize) -> bool {
        let order = self.order();
        match self {
            Self::Invented(tour) => steps.is_multiple_of(tour.run()),
            Self::Method(_) if steps == 0 || steps >= self.last() => steps <= self.last(),
            Self::Method(construction) => match construction.scheme() {
                Scheme::Lux => steps.is_multiple_of(4),
                Scheme::Rings => Ring::holding(order, steps) != Ring::holding(order, steps + 1),
                _ => steps.is_multiple_of(order),
            },
        }
    }

    pub fn narrate(self, number: usize) -> Option<String> {
        match self {
            Self::Method(construction) => construction.narrate(number),
            Self::Invented(tour) => tour.narrate(number),
        }
    }

    pub fn square(self) -> Result<Square, Stuck> {
        match self {
            Self::Method(construction) => Ok(construction.square()),
            Self::Invented(tour) => tour.square(),
        }
    }

    /// The grid after this many steps, with 0 in the cells that are still empty.
    pub fn after(self, steps: usize) -> Square {
        let order = self.order();
        let mut cells = vec![0; order * order];
        for step in (1..=steps).map_while(|number| self.step(number)) {
            cells[step.cell.index(order)] = step.number as i64;
        }
        Square::from_fn(order, |row, column| {
            cells[Cell { row, column }.index(order)]
        })
    }

    /// Says which lines work, or where the rule got stuck.
    pub fn outcome(self) -> String {
        let order = self.order();
        let grid = self.after(self.last());
        if let Self::Invented(tour) = self
            && tour.last() < order * order
        {
            return tour.dead_end();
        }
        let sum = grouped(constant(order));
        let works = |line: &Line| grid.along(*line).sum::<i64>() as u64 == constant(order);
        if Line::main(order).all(|line| works(&line)) {
            let is_pandiagonal = order > 1 && Line::broken_diagonals(order).all(|it| works(&it));
            let is_by = |method| matches!(self, Self::Method(it) if it.method() == method);
            let more = if is_by(Method::MostPerfect) {
                let block = grouped(2 * (order * order + 1));
                &format!(" Each 2×2 block makes {block}: it is most-perfect.")
            } else if is_by(Method::Bordered) {
                " Take off a ring, and what is left is magic too: it is bordered."
            } else if is_pandiagonal {
                " So does every diagonal that wraps round: it is pandiagonal."
            } else {
                ""
            };
            return format!("Magic: every row, column and diagonal adds up to {sum}.{more}");
        }
        let share = |line: fn(usize) -> Line, name: &str| match (0..order)
            .map(line)
            .filter(works)
            .count()
        {
            0 => format!("no {name}"),
            all if all == order => format!("every {name}"),
            some => format!("{some} of the {order} {name}s"),
        };
        let diagonals = match Line::DIAGONALS.map(|line| works(&line)) {
            [true, true] => "both diagonals",
            [true, false] => "only the falling diagonal",
            [false, true] => "only the rising diagonal",
            [false, false] => "neither diagonal",
        };
        let (rows, columns) = (share(Line::Row, "row"), share(Line::Column, "column"));
        format!("Not magic. The sum is {sum} in {rows}, {columns} and {diagonals}.")
    }
}
