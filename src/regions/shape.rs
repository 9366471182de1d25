//! A shape named by its sides, as links and the terminal write it.

use super::{BigUint, Enclosed, Error, Hexagon, Rectangle, Sampling, Stacks, Tiling};
use crate::aztec::plain::Step;
use crate::aztec::processor::Processor;
use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;

/// `rectangle:W,H` or `hexagon:A,B,C`. One side stands for all: `hexagon:30`, or `square:8`.
///
/// ```
/// let shape: squaredance::regions::Shape = "square:8".parse()?;
/// assert_eq!(shape.count()?.to_string(), "12988816");
/// assert_eq!(shape.sample(1)?.to_string().lines().count(), 8);
/// # Ok::<(), squaredance::regions::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    any(test, feature = "web"),
    derive(serde::Serialize, serde::Deserialize)
)]
pub enum Shape {
    /// To be tiled with dominoes.
    Rectangle(Rectangle),
    /// To be tiled with lozenges.
    Hexagon(Hexagon),
}

/// A tiling of a [`Shape`]. It prints as what it holds does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "python", derive(serde::Serialize, serde::Deserialize))]
pub enum Sample {
    /// Of a rectangle.
    Dominoes(Tiling),
    /// Of a hexagon.
    Cubes(Stacks),
}

impl fmt::Display for Sample {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dominoes(tiling) => tiling.fmt(out),
            Self::Cubes(stacks) => stacks.fmt(out),
        }
    }
}

impl Shape {
    /// The exact number of its tilings.
    pub fn count(self) -> Result<BigUint, Error> {
        match self {
            Self::Rectangle(rectangle) => rectangle.count(),
            Self::Hexagon(hexagon) => Ok(hexagon.count()),
        }
    }

    /// A random tiling. All are equally likely.
    pub fn sample(self, seed: u64) -> Result<Sample, Error> {
        Sampling::new(self, 1.0, seed, Processor::one_thread())?.finish(&mut |_| ())
    }

    /// The order of the Aztec diamond that it is danced in.
    pub fn order(self) -> u32 {
        self.enclosed().order()
    }

    /// Every step of the dance that gives this seed's sample. All are kept, so it is for small shapes.
    pub(crate) fn steps(self, seed: u64) -> Result<Vec<Step>, Error> {
        Sampling::new(self, 1.0, seed, Processor::one_thread()).map(Sampling::steps)
    }

    pub(crate) fn enclosed(&self) -> &dyn Enclosed {
        match self {
            Self::Rectangle(rectangle) => rectangle,
            Self::Hexagon(hexagon) => hexagon,
        }
    }
}

impl FromStr for Shape {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let unknown = || Error::Shape(text.to_owned());
        let lower = text.to_ascii_lowercase();
        let (name, sides) = lower.split_once(':').ok_or_else(unknown)?;
        let side = |digits: &str| match digits.trim().parse::<u32>() {
            Ok(side) => Ok(side),
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(u32::MAX),
            Err(_) => Err(unknown()),
        };
        let sides = sides.split([',', 'x', '×']).map(side);
        match (name.trim(), &sides.collect::<Result<Vec<_>, _>>()?[..]) {
            ("rectangle" | "square", &[side]) => Rectangle::new(side, side).map(Self::Rectangle),
            ("rectangle", &[width, height]) => Rectangle::new(width, height).map(Self::Rectangle),
            ("hexagon", &[side]) => Hexagon::new(side, side, side).map(Self::Hexagon),
            ("hexagon", &[a, b, c]) => Hexagon::new(a, b, c).map(Self::Hexagon),
            _ => Err(unknown()),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rectangle(it) => write!(out, "rectangle:{},{}", it.width(), it.height()),
            Self::Hexagon(hexagon) => {
                let [a, b, c] = hexagon.sides();
                write!(out, "hexagon:{a},{b},{c}")
            }
        }
    }
}

pub(super) fn check_sides(sides: &[u32], most: u32) -> Result<(), Error> {
    if sides.contains(&0) {
        Err(Error::ZeroSide)
    } else if sides.iter().map(|&side| u64::from(side)).sum::<u64>() > most.into() {
        Err(Error::Sides { most })
    } else {
        Ok(())
    }
}
