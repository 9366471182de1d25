//! Where the reader has zoomed, panned and turned to.

use super::{Bounds, Place, Point, Size};
use serde::{Deserialize, Serialize};
use std::f64::consts::TAU;

/// It is kept in shares of the scene's bounds, so that it holds as the diamond grows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    /// 1 fits the whole scene.
    pub zoom: f64,
    pub centre: Pan,
    /// For the surface.
    pub angles: Angles,
}

/// The middle of the view, from -1 to 1 across the bounds, with y downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pan {
    pub x: f64,
    pub y: f64,
}

/// In radians.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Angles {
    /// About the vertical.
    pub turn: f64,
    /// From overhead, up to [`Angles::STEEPEST_TILT`].
    pub tilt: f64,
}

impl Angles {
    /// Nearly from the side.
    pub const STEEPEST_TILT: f64 = 1.45;
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            zoom: 1.0,
            centre: Pan::default(),
            angles: Angles {
                turn: 0.95,
                tilt: 0.66,
            },
        }
    }
}

impl Camera {
    /// Keeps the scene in view, and stops zooming when a few dominoes fill the picture.
    #[must_use]
    pub fn clamped(self, bounds: Bounds) -> Self {
        let zoom = self.zoom.clamp(1.0, (bounds.radius() / 3.0).max(2.0));
        let (reach, Pan { x, y }) = (1.0 - 1.0 / zoom, self.centre);
        // Adding 0 drops the sign of -0, which a link would show.
        let inward = |at: f64| {
            if bounds.is_diamond {
                at * (reach / (x.abs() + y.abs())).min(1.0) + 0.0
            } else {
                at.clamp(-reach, reach) + 0.0
            }
        };
        let (x, y) = (inward(x), inward(y));
        Self {
            zoom,
            centre: Pan { x, y },
            ..self
        }
    }

    /// After the scene is dragged by some pixels.
    #[must_use]
    pub fn dragged(self, by: Point, size: Size, bounds: Bounds) -> Self {
        let pixels = bounds.padded_half() * self.scale(size, bounds);
        let centre = Pan {
            x: self.centre.x - f64::from(by.x) / pixels.x,
            y: self.centre.y - f64::from(by.y) / pixels.y,
        };
        Self { centre, ..self }.clamped(bounds)
    }

    /// After a zoom that keeps what is at `about` in its place.
    #[must_use]
    pub fn zoomed(self, factor: f64, about: Point, size: Size, bounds: Bounds) -> Self {
        let wanted = Self {
            zoom: self.zoom * factor,
            ..self
        };
        let zoom = wanted.clamped(bounds).zoom;
        let drift = (about - size.middle()) * (1.0 - zoom / self.zoom) as f32;
        Self { zoom, ..self }.dragged(drift, size, bounds)
    }

    /// After the surface is dragged round by some pixels.
    #[must_use]
    pub fn turned(self, by: Point, size: Size) -> Self {
        let angle = |pixels: f32| 3.0 * f64::from(pixels) / f64::from(size.shorter_side().max(1));
        let angles = Angles {
            turn: (self.angles.turn - angle(by.x)) % TAU,
            tilt: (self.angles.tilt - angle(by.y)).clamp(0.0, Angles::STEEPEST_TILT),
        };
        Self { angles, ..self }
    }

    /// Pixels to a cell.
    pub(super) fn scale(self, size: Size, bounds: Bounds) -> f64 {
        let half = bounds.padded_half();
        0.49 * self.zoom * (f64::from(size.width) / half.x).min(f64::from(size.height) / half.y)
    }

    /// What is in the middle of the view.
    pub(super) fn middle(self, bounds: Bounds) -> Place {
        let half = bounds.padded_half();
        bounds.centre + Place::new(self.centre.x * half.x, self.centre.y * half.y)
    }
}
