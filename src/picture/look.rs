//! How a scene is shown.

use super::{Camera, Palette};
use crate::text::field;
use serde::{Deserialize, Serialize};

/// What a picture of a tiling shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum View {
    /// Colours, with arrows wherever they are large enough to read.
    Arrows,
    /// Each domino in the colour of its direction.
    Colours,
    /// Colours that tell the frozen, rough and smooth regions apart.
    Phases,
    /// The paths that cross the dominoes and never meet.
    Paths,
    /// The height function, as a map.
    Height,
    /// The height function, in perspective.
    Surface,
    /// The exact chance of every domino, which no seed changes.
    Chances,
    /// The heights less their exact mean.
    Fluctuations,
}

impl View {
    pub(crate) const ALL: [Self; 8] = [
        Self::Arrows,
        Self::Colours,
        Self::Phases,
        Self::Paths,
        Self::Height,
        Self::Surface,
        Self::Chances,
        Self::Fluctuations,
    ];

    /// What the terminal's `--view` calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Arrows => "arrows",
            Self::Colours => "colours",
            Self::Phases => "phases",
            Self::Paths => "paths",
            Self::Height => "height",
            Self::Surface => "surface",
            Self::Chances => "chances",
            Self::Fluctuations => "fluctuations",
        }
    }

    /// Reads a name in any letter case. The error is a clause that follows the field's name.
    pub(crate) fn named(name: &str) -> Result<Self, String> {
        match name.trim().to_ascii_lowercase().as_str() {
            "colors" | "color" | "colour" => Ok(Self::Colours),
            "heights" => Ok(Self::Height),
            _ => field::one_of(name, &Self::ALL, Self::name),
        }
    }

    /// Whether it shows plain dominoes, whose phases can be animated.
    pub(crate) fn can_animate(self) -> bool {
        matches!(self, Self::Arrows | Self::Colours)
    }

    /// Whether it can be drawn as shapes, and not only as pixels.
    pub(crate) fn has_shapes(self) -> bool {
        !matches!(self, Self::Height | Self::Surface) && !self.needs_chances()
    }

    /// Whether it is made from the exact chances, which limit its order.
    pub(crate) fn needs_chances(self) -> bool {
        matches!(self, Self::Chances | Self::Fluctuations)
    }

    /// Whether it is seen from overhead, so that the ellipse and the frozen borders fit it.
    pub(crate) fn is_flat(self) -> bool {
        self != Self::Surface
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Look {
    pub view: View,
    pub palette: Palette,
    /// Draw the arctic ellipse or curve, where there is one.
    pub ellipse: bool,
    /// Outline the frozen regions.
    pub frozen: bool,
    pub camera: Camera,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            view: View::Colours,
            palette: Palette::default(),
            ellipse: true,
            frozen: false,
            camera: Camera::default(),
        }
    }
}
