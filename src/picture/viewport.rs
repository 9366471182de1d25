//! Which part of a scene is in view, and where it falls in pixels.

use super::{Bounds, Camera, Place, Point, Size};
use serde::{Deserialize, Serialize};

/// A rectangle of pixels over a scene.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Viewport {
    pub size: Size,
    /// Pixels to a cell.
    pub scale: f64,
    /// The place at the top left corner.
    pub origin: Place,
    /// The width of a fine line, in pixels. On a screen it is the pixels to a point.
    pub pen: f32,
    /// Whether the picture is saved, and not on a screen.
    pub is_file: bool,
    /// The size of the picture that this is a band of, and how many of its rows lie above.
    whole: Size,
    top: u32,
}

impl Viewport {
    pub fn new(size: Size, pen: f32, camera: Camera, bounds: Bounds) -> Self {
        Self::at_scale(size, pen, camera.scale(size, bounds), camera.middle(bounds))
    }

    pub fn at_scale(size: Size, pen: f32, scale: f64, middle: Place) -> Self {
        let half = Place::new(size.width.into(), size.height.into()) * (0.5 / scale);
        Self {
            size,
            scale,
            origin: middle - half,
            pen,
            is_file: false,
            whole: size,
            top: 0,
        }
    }

    #[must_use]
    pub fn for_a_file(self) -> Self {
        Self {
            is_file: true,
            ..self
        }
    }

    pub fn point(&self, place: Place) -> Point {
        let Place { x, y } = (place - self.origin) * self.scale;
        Point::new(x as f32, y as f32)
    }

    /// The reverse of `point`.
    pub fn place(&self, point: Point) -> Place {
        self.origin + Place::new(point.x.into(), point.y.into()) * (1.0 / self.scale)
    }

    /// The pixel of the scene's centre, which a deep zoom may put too far off for a `Point`.
    pub(super) fn centre(&self) -> Place {
        (Place::default() - self.origin) * self.scale
    }

    /// The top left and bottom right corners of what it shows.
    pub fn in_view(&self) -> [Place; 2] {
        [self.origin, self.place(self.size.middle() * 2.0)]
    }

    /// The size of a cell in pen widths, which is how large it looks on any screen.
    pub fn apparent_scale(&self) -> f64 {
        self.scale / f64::from(self.pen)
    }

    /// The space between dominoes, in pixels. It closes before they get too small to show it.
    pub fn gap(&self) -> f32 {
        let scale = self.scale as f32;
        ((scale - 4.0) / 8.0).clamp(0.0, 1.0) * (0.6 + 0.04 * scale)
    }

    /// The same pixels, with whatever is drawn through them moved by `by`.
    #[must_use]
    pub fn shifted(&self, by: Place) -> Self {
        Self {
            origin: self.origin - by,
            ..*self
        }
    }

    /// Some of its rows of pixels.
    #[must_use]
    pub fn band(&self, top: u32, height: u32) -> Self {
        Self {
            size: Size {
                height,
                ..self.size
            },
            top: self.top + top,
            ..self.shifted(Place::new(0.0, -f64::from(top) / self.scale))
        }
    }

    /// The whole picture's bottom left corner and shorter side, for a legend that ignores the zoom.
    pub(super) fn frame(&self) -> (Point, f32) {
        let bottom = (self.whole.height - self.top) as f32;
        (Point::new(0.0, bottom), self.whole.shorter_side() as f32)
    }
}
