//! The three shapes that every drawing is made of. Canvas, pixels, SVG, TikZ and PDF each render them.

use super::Point;
use super::palette::Rgb;

/// Takes the shapes of a drawing, from the back to the front.
pub type Draw<'a> = &'a mut dyn FnMut(Shape);

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A filled rectangle with round corners. `half` is half its width and height.
    Tile {
        centre: Point,
        half: Point,
        radius: f32,
        colour: Rgb,
        opacity: f32,
    },
    /// A line through points, with round ends and joins.
    Line {
        points: Vec<Point>,
        width: f32,
        colour: Rgb,
        opacity: f32,
    },
    /// A filled polygon that does not cross itself. In pixels, neighbours meet without a seam.
    Polygon {
        points: Vec<Point>,
        colour: Rgb,
        opacity: f32,
    },
}

impl Shape {
    pub fn disc(centre: Point, radius: f32, colour: Rgb, opacity: f32) -> Self {
        Self::Tile {
            centre,
            half: Point::new(radius, radius),
            radius,
            colour,
            opacity,
        }
    }

    /// Its colour and opacity.
    pub fn paint(&self) -> (Rgb, f32) {
        let (Self::Tile {
            colour, opacity, ..
        }
        | Self::Line {
            colour, opacity, ..
        }
        | Self::Polygon {
            colour, opacity, ..
        }) = *self;
        (colour, opacity)
    }
}
