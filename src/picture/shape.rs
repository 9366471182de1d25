//! The two shapes that every drawing is made of. Canvas, pixels, SVG and TikZ each render them.

use super::palette::Rgb;

/// In pixels, with y downward.
pub type Point = [f32; 2];

#[derive(Clone, Debug)]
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
}

impl Shape {
    pub fn disc(centre: Point, radius: f32, colour: Rgb, opacity: f32) -> Self {
        Self::Tile {
            centre,
            half: [radius; 2],
            radius,
            colour,
            opacity,
        }
    }
}
