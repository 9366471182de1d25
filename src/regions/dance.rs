//! The dance of a shape that is laid inside an Aztec diamond.
//!
//! The dominoes that would cross the shape's border are forbidden, and the rest of the diamond
//! can be tiled. So what the dance leaves inside the border is a fair tiling of the shape.

use super::coins::Coins;
use super::{Cell, Error, Sample, Shape};
use crate::aztec::descent::{Descent, Tosses, Tossing};
use crate::aztec::plain::Step;
use crate::aztec::processor::Processor;
use crate::aztec::wide::Wide;
use crate::aztec::{self, Dance, Direction, Domino};

/// A shape, as it lies in the 2n x 2n grid round its diamond.
pub trait Enclosed: Sync {
    fn order(&self) -> u32;

    fn holds(&self, cell: Cell) -> bool;

    fn allows(&self, domino: Domino) -> bool {
        let [one, other] = domino.cells();
        self.holds(one) == self.holds(other)
    }

    /// The odds of the 2x2 square whose top left cell is at (row, column).
    fn odds(&self, row: u32, column: u32) -> Wide {
        let power = |side| i64::from(!self.allows(Domino::along(row, column, side)));
        let [north, south, east, west] = Direction::ALL.map(power);
        Wide::scaled(
            1.0,
            Wide::FORBIDDEN.exponent * (east + west - north - south),
        )
    }
}

/// A shape's sample in the making, for a worker that must not be busy for long at a time.
pub struct Sampling {
    shape: Shape,
    tossing: Tossing<Coins>,
    processor: Processor,
}

impl Sampling {
    /// `q` is what each cube of a hexagon weighs. A rectangle has no use for it.
    pub fn new(shape: Shape, q: f64, seed: u64, processor: Processor) -> Result<Self, Error> {
        let order = shape.order();
        let descent = match shape {
            Shape::Rectangle(rectangle) => match rectangle.obstacle() {
                Some(obstacle) => return Err(obstacle.into()),
                None => Descent::from_odds(order, processor, &|y, x| rectangle.odds(y, x)),
            },
            Shape::Hexagon(hexagon) => {
                Descent::from_odds(order, processor, &hexagon.odds_by_volume(q)?)
            }
        };
        let tossing = descent.and_then(|descent| Tossing::new(descent, Coins::new(seed)));
        Ok(Self {
            shape,
            tossing: tossing.ok_or(Error::Memory { order })?,
            processor,
        })
    }

    /// Works through about this many blocks. Returns the share of the work that is done.
    pub fn advance(&mut self, blocks: u64) -> f64 {
        self.tossing.advance(blocks)
    }

    /// Does what is left, and tells `progress` the share of the work that is done.
    pub fn finish(self, progress: &mut dyn FnMut(f64)) -> Result<Sample, Error> {
        let shape = self.shape;
        let diamond = self.into_diamond(progress)?;
        Ok(match shape {
            Shape::Rectangle(rectangle) => Sample::Dominoes(rectangle.cut_from(&diamond)),
            Shape::Hexagon(hexagon) => Sample::Cubes(hexagon.cut_from(&diamond)),
        })
    }

    /// The tiling of the whole diamond, with the shape's inside it.
    pub(super) fn into_diamond(
        self,
        progress: &mut dyn FnMut(f64),
    ) -> Result<aztec::Tiling, Error> {
        let order = self.shape.order();
        let processor = self.processor;
        Dance::tiling_from(self.into_tosses(progress), processor).or(Err(Error::Memory { order }))
    }

    /// The same dance with each step's phases, from order 1 to the shape's. All are kept, so it is
    /// for small shapes.
    pub fn steps(self) -> Vec<Step> {
        let tosses = self.into_tosses(&mut |_| ());
        let mut step = Step::default();
        let next = |order| {
            step = step.next(|i, j| tosses.is_vertical(order, i, j));
            step.clone()
        };
        (1..=tosses.last_order()).map(next).collect()
    }

    fn into_tosses(mut self, progress: &mut dyn FnMut(f64)) -> Tosses {
        self.tossing.complete(progress);
        self.tossing.into_tosses().remove(0)
    }
}
