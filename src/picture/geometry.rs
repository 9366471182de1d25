//! The units of a picture. In all of them x runs to the right, and y downward.

use serde::{Deserialize, Serialize};
use std::ops::{Add, Mul, Sub};

macro_rules! vector {
    ($(#[$about:meta])* $name:ident, $number:ty) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
        pub struct $name {
            pub x: $number,
            pub y: $number,
        }

        impl $name {
            pub const fn new(x: $number, y: $number) -> Self {
                Self { x, y }
            }
        }

        impl Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self::new(self.x + other.x, self.y + other.y)
            }
        }

        impl Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self::new(self.x - other.x, self.y - other.y)
            }
        }

        impl Mul<$number> for $name {
            type Output = Self;
            fn mul(self, factor: $number) -> Self {
                Self::new(self.x * factor, self.y * factor)
            }
        }
    };
}

vector!(
    /// A position or a step in pixels.
    Point,
    f32
);
vector!(
    /// A position or a step in a scene, where a cell's side is 1.
    Place,
    f64
);

impl Point {
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }
}

/// A picture's size in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub const fn square(side: u32) -> Self {
        Self {
            width: side,
            height: side,
        }
    }

    pub fn middle(self) -> Point {
        Point::new(self.width as f32, self.height as f32) * 0.5
    }

    pub fn shorter_side(self) -> u32 {
        self.width.min(self.height)
    }
}

/// The room that a scene takes up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    pub centre: Place,
    /// From the centre to the bottom right corner.
    pub half: Place,
    /// The corners of a diamond's bounds are empty, so the camera keeps out of them.
    pub is_diamond: bool,
}

impl Bounds {
    /// `order` is fractional while the view pulls back.
    pub fn diamond(order: f64) -> Self {
        Self {
            is_diamond: true,
            ..Self::centred(2.0 * order, 2.0 * order)
        }
    }

    pub fn centred(width: f64, height: f64) -> Self {
        let half = Place::new(width, height) * 0.5;
        Self::between(half * -1.0, half)
    }

    pub fn between(top_left: Place, bottom_right: Place) -> Self {
        Self {
            centre: (top_left + bottom_right) * 0.5,
            half: (bottom_right - top_left) * 0.5,
            is_diamond: false,
        }
    }

    /// Half of the longer side.
    pub fn radius(self) -> f64 {
        self.half.x.max(self.half.y)
    }

    /// `half`, with a margin round a small scene, so that four cells do not fill a wall.
    pub fn padded_half(self) -> Place {
        let margin = 1.2 / (1.0 + self.radius() / 2.0);
        self.half + Place::new(margin, margin)
    }

    /// The size that has these proportions, and a longer side of `pixels`.
    pub fn size(self, pixels: u32) -> Size {
        let half = self.padded_half();
        let side = |part: f64| (f64::from(pixels) * (part / half.x.max(half.y))).ceil() as u32;
        Size {
            width: side(half.x),
            height: side(half.y),
        }
    }
}
