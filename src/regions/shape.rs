//! A shape named by its sides, as links and the terminal write it.

use super::{Enclosed, Error, Hexagon, Rectangle, dance};
use crate::aztec::plain::Step;
use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;

/// `rectangle:W,H` or `hexagon:A,B,C`. One side stands for all: `hexagon:30`, or `square:8`.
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

impl Shape {
    /// The order of the Aztec diamond that it is danced in.
    pub fn order(self) -> u32 {
        self.enclosed().order()
    }

    /// Every step of the dance that gives this seed's sample. All are kept, so it is for small shapes.
    pub(crate) fn steps(self, seed: u64) -> Result<Vec<Step>, Error> {
        dance::steps(self.enclosed(), seed)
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
