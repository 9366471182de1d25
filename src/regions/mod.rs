//! Tilings of other shapes: rectangles, the hexagon of cubes, and any board.
//!
//! Every count is exact and every sample is fair. The same shape and seed give the same tiling on
//! every machine and in every release.
//!
//! ```
//! use squaredance::regions::{Board, Hexagon};
//!
//! let hexagon = Hexagon::new(3, 3, 3)?;
//! assert_eq!(hexagon.count().to_string(), "980");
//! assert!(hexagon.sample(1)?.cubes() <= 27);
//!
//! let ring: Board = "###\n#.#\n###".parse()?;
//! assert_eq!(ring.count().to_string(), "2");
//! assert_eq!(ring.sample(1)?.dominoes().count(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod coins;
mod dance;
mod elimination;
mod hexagon;
mod modular;
mod rectangle;
mod region;
mod shape;
mod tiling;

pub use board::{Board, Cell, Obstacle, ReadError};
pub(crate) use dance::{Enclosed, Sampling};
pub use hexagon::{Hexagon, Stacks};
pub use num_bigint::BigUint;
pub use rectangle::Rectangle;
pub(crate) use region::Region;
pub use shape::{Sample, Shape};
pub use tiling::Tiling;

use crate::words::{grouped, quoted};

/// The largest order of the Aztec diamond that a rectangle or hexagon is danced in. It takes 470 MB.
pub const MAX_ORDER: u32 = crate::aztec::descent::MAX_ORDER;

/// Why a shape could not be made, counted or sampled.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    any(test, feature = "web"),
    derive(serde::Serialize, serde::Deserialize)
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Error {
    #[error("a shape is rectangle:W,H or hexagon:A,B,C, with whole numbers for its sides, not {}", quoted(.0))]
    Shape(String),
    #[error("every side must be at least 1")]
    ZeroSide,
    #[error("the sides can add up to at most {}, which fills a diamond of order 2,000", grouped(.most))]
    Sides { most: u32 },
    #[error("a board's sides must be from 1 to 64, not {width} x {height}")]
    BoardSize { width: u32, height: u32 },
    #[error("a rectangle can be counted up to an area of {}, and this one has {}", grouped(Rectangle::MAX_COUNTED_AREA), grouped(.area))]
    CountedArea { area: u32 },
    #[error("it cannot be tiled: {0}")]
    Untileable(Obstacle),
    #[error("q must be from 1e-12 to 1e12")]
    Q,
    #[error("rounding on this board could make a sample or a chance unfair, so none is given")]
    Rounding,
    #[error("there is not enough memory to dance in a diamond of order {}", grouped(.order))]
    Memory { order: u32 },
}

impl From<Obstacle> for Error {
    fn from(obstacle: Obstacle) -> Self {
        Self::Untileable(obstacle)
    }
}
