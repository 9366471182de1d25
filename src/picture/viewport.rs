//! Which part of the diamond is in view, and where it falls in pixels.

use super::Point;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// What the reader has chosen, in shares of the diamond, so that it holds as the diamond grows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    /// 1 fits the whole diamond.
    pub zoom: f64,
    /// The point in the middle of the view, from -1 to 1, with y downward.
    pub centre: [f64; 2],
    /// For the surface: its turn about the vertical, and its tilt from overhead, in radians.
    pub angles: [f64; 2],
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            zoom: 1.0,
            centre: [0.0; 2],
            angles: [0.45, 0.68],
        }
    }
}

impl Camera {
    /// Keeps the diamond in view, and stops zooming when a few dominoes fill the picture.
    pub fn clamped(self, order: u32) -> Self {
        let zoom = self.zoom.clamp(1.0, (f64::from(order) / 3.0).max(2.0));
        let reach = 1.0 - 1.0 / zoom;
        let inward = (reach / (self.centre[0].abs() + self.centre[1].abs())).min(1.0);
        Self {
            zoom,
            centre: self.centre.map(|at| at * inward + 0.0),
            ..self
        }
    }
}

/// A rectangle of pixels over the diamond.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Viewport {
    pub width: u32,
    pub height: u32,
    /// Pixels to a cell.
    pub scale: f64,
    /// The pixel at the diamond's centre.
    pub origin: [f64; 2],
    /// The width of a fine line, in pixels.
    pub pen: f32,
}

impl Viewport {
    /// `order` is fractional while the view pulls back.
    pub fn new([width, height]: [u32; 2], pen: f32, camera: Camera, order: f64) -> Self {
        let radius = Self::radius([width, height], camera);
        // A small diamond gets a margin, so that four cells do not fill a wall.
        let scale = radius / (order + 1.2 / (1.0 + order / 2.0));
        let middle = [width, height].map(|side| f64::from(side) / 2.0);
        Self {
            width,
            height,
            scale,
            origin: [0, 1].map(|axis| middle[axis] - camera.centre[axis] * radius),
            pen,
        }
    }

    /// Pixels from the centre of a large diamond to its corner.
    pub fn radius([width, height]: [u32; 2], camera: Camera) -> f64 {
        0.49 * f64::from(width.min(height)) * camera.zoom
    }

    /// The pixel at (x, y) cells from the diamond's centre, with y downward.
    pub fn pixel(&self, x: f64, y: f64) -> Point {
        [
            (self.origin[0] + x * self.scale) as f32,
            (self.origin[1] + y * self.scale) as f32,
        ]
    }

    /// The reverse of `pixel`, along one axis.
    pub fn cells_from_centre(&self, axis: usize, pixel: f64) -> f64 {
        (pixel - self.origin[axis]) / self.scale
    }

    /// The columns (axis 0) or rows (axis 1) of the grid of `order` that are in view.
    pub fn cells_in_view(&self, axis: usize, order: u32) -> Range<i64> {
        let side = [self.width, self.height][axis];
        let cell = |pixel| {
            (self.cells_from_centre(axis, pixel) + f64::from(order))
                .clamp(0.0, 2.0 * f64::from(order))
        };
        cell(0.0).floor() as i64..cell(side.into()).ceil() as i64
    }

    /// The space between dominoes, in pixels. It closes before they get too small to show it.
    pub fn gap(&self) -> f32 {
        let scale = self.scale as f32;
        ((scale - 4.0) / 8.0).clamp(0.0, 1.0) * (0.6 + 0.04 * scale)
    }

    /// Some of its rows of pixels.
    pub fn band(&self, top: u32, height: u32) -> Self {
        Self {
            height,
            origin: [self.origin[0], self.origin[1] - f64::from(top)],
            ..*self
        }
    }
}
