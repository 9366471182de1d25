//! A shape or a board, for the front ends, which treat them alike.

use super::odds::Tossing;
use super::{BigUint, Board, Error, Obstacle, Shape, Stacks, Tiling};

#[derive(Clone, PartialEq)]
#[cfg_attr(
    any(test, feature = "web"),
    derive(serde::Serialize, serde::Deserialize)
)]
pub enum Region {
    Shape(Shape),
    Board(Board),
}

pub enum Sample {
    Dominoes(Tiling),
    Cubes(Stacks),
}

impl Region {
    pub fn obstacle(&self) -> Option<Obstacle> {
        match self {
            Self::Shape(Shape::Rectangle(rectangle)) => rectangle.obstacle(),
            Self::Shape(Shape::Hexagon(_)) => None,
            Self::Board(board) => board.obstacle(),
        }
    }

    /// How many dominoes or lozenges a tiling has.
    pub fn pieces(&self) -> u32 {
        match self {
            Self::Shape(Shape::Rectangle(rectangle)) => rectangle.width() * rectangle.height() / 2,
            Self::Shape(Shape::Hexagon(hexagon)) => hexagon.lozenges().iter().sum(),
            Self::Board(board) => board.area() / 2,
        }
    }

    pub fn count(&self, progress: &mut dyn FnMut(f64)) -> Result<BigUint, Error> {
        match self {
            Self::Shape(Shape::Rectangle(rectangle)) => rectangle.count_with_progress(progress),
            Self::Shape(Shape::Hexagon(hexagon)) => Ok(hexagon.count()),
            Self::Board(board) => Ok(board.count()),
        }
    }

    pub fn sample(&self, seed: u64, progress: &mut dyn FnMut(f64)) -> Result<Sample, Error> {
        Ok(match self {
            Self::Shape(shape) => Sampling::new(*shape, seed)?.finish(progress),
            Self::Board(board) => Sample::Dominoes(board.sample(seed)?),
        })
    }

    /// The key and value that name it in a link, which are also the terminal's flag and its value.
    pub fn setting(&self) -> (&'static str, String) {
        match self {
            Self::Shape(shape) => ("shape", shape.to_string()),
            Self::Board(board) => ("board", board.code()),
        }
    }
}

/// A shape's sample in the making, for a worker that must not be busy for long at a time.
pub struct Sampling {
    shape: Shape,
    pub tossing: Tossing,
}

impl Sampling {
    pub fn new(shape: Shape, seed: u64) -> Result<Self, Error> {
        let tossing = match shape {
            Shape::Rectangle(rectangle) => rectangle.begin(seed)?,
            Shape::Hexagon(hexagon) => Tossing::new(&hexagon, seed)?,
        };
        Ok(Self { shape, tossing })
    }

    pub fn finish(self, progress: &mut dyn FnMut(f64)) -> Sample {
        let tosses = self.tossing.finish(progress);
        match self.shape {
            Shape::Rectangle(rectangle) => Sample::Dominoes(rectangle.dance(tosses)),
            Shape::Hexagon(hexagon) => Sample::Cubes(hexagon.dance(tosses)),
        }
    }
}
