//! A shape named by its sides, as links and the terminal write it.

use super::{Error, Hexagon, Rectangle};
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
