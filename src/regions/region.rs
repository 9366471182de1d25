//! A shape or a board, for the front ends, which treat them alike.

use super::{BigUint, Board, Error, Hexagon, Obstacle, Sample, Sampling, Shape};
use crate::aztec::processor::Processor;

#[derive(Clone, PartialEq)]
#[cfg_attr(
    any(test, feature = "web"),
    derive(serde::Serialize, serde::Deserialize)
)]
pub enum Region {
    Shape(Shape),
    /// A hexagon in which each cube weighs `q`.
    Heap {
        hexagon: Hexagon,
        q: f64,
    },
    Board(Board),
}

impl Region {
    pub fn obstacle(&self) -> Option<Obstacle> {
        match self {
            Self::Shape(Shape::Rectangle(rectangle)) => rectangle.obstacle(),
            Self::Shape(Shape::Hexagon(_)) | Self::Heap { .. } => None,
            Self::Board(board) => board.obstacle(),
        }
    }

    /// How many dominoes or lozenges a tiling has.
    pub fn pieces(&self) -> u32 {
        match self {
            Self::Shape(Shape::Rectangle(rectangle)) => rectangle.width() * rectangle.height() / 2,
            Self::Shape(Shape::Hexagon(hexagon)) | Self::Heap { hexagon, .. } => {
                hexagon.lozenges().iter().sum()
            }
            Self::Board(board) => board.area() / 2,
        }
    }

    pub fn count(&self, progress: &mut dyn FnMut(f64)) -> Result<BigUint, Error> {
        match self {
            Self::Shape(Shape::Rectangle(rectangle)) => rectangle.count_with_progress(progress),
            Self::Shape(Shape::Hexagon(hexagon)) | Self::Heap { hexagon, .. } => {
                Ok(hexagon.count())
            }
            Self::Board(board) => Ok(board.count()),
        }
    }

    pub fn sample(&self, seed: u64, progress: &mut dyn FnMut(f64)) -> Result<Sample, Error> {
        self.sample_on(Processor::one_thread(), seed, progress)
    }

    pub fn sample_on(
        &self,
        processor: Processor,
        seed: u64,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Sample, Error> {
        let (shape, q) = match *self {
            Self::Shape(shape) => (shape, 1.0),
            Self::Heap { hexagon, q } => (Shape::Hexagon(hexagon), q),
            Self::Board(ref board) => return board.sample(seed).map(Sample::Dominoes),
        };
        Sampling::new(shape, q, seed, processor)?.finish(progress)
    }

    /// The shape, unless it is a board.
    pub fn shape(&self) -> Option<Shape> {
        match *self {
            Self::Shape(shape) => Some(shape),
            Self::Heap { hexagon, .. } => Some(Shape::Hexagon(hexagon)),
            Self::Board(_) => None,
        }
    }

    /// What each cube weighs, if the tilings are not equally likely.
    pub fn q(&self) -> Option<f64> {
        match *self {
            Self::Heap { q, .. } => Some(q),
            Self::Shape(_) | Self::Board(_) => None,
        }
    }

    /// The key and value that name it in a link, which are also the terminal's flag and its value.
    pub fn setting(&self) -> (&'static str, String) {
        match self {
            Self::Shape(shape) => ("shape", shape.to_string()),
            Self::Heap { hexagon, .. } => ("shape", Shape::Hexagon(*hexagon).to_string()),
            Self::Board(board) => ("board", board.code()),
        }
    }
}
