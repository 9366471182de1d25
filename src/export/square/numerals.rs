//! Numbers drawn as pen strokes, so that a picture needs no font and is the same in every format.

use crate::picture::Point;
use Piece::{Arc, To};

/// A numeral is drawn in a box 9 wide and this high, from its top left corner.
pub const HEIGHT: f32 = 16.0;
/// From one numeral to the next.
pub const ADVANCE: f32 = 12.4;
const WIDTH: f32 = 9.0;

#[derive(Clone, Copy)]
enum Piece {
    To(f32, f32),
    /// Part of an ellipse: its centre, its radii, and its first and last angles in degrees,
    /// clockwise from the right.
    Arc([f32; 2], [f32; 2], [f32; 2]),
}

#[rustfmt::skip]
fn pieces(character: char) -> &'static [Piece] {
    match character {
        '0' => &[Arc([4.5, 8.0], [4.4, 8.0], [0.0, 360.0])],
        '1' => &[To(1.6, 3.0), To(5.4, 0.0), To(5.4, 16.0)],
        '2' => &[Arc([4.5, 4.2], [4.0, 4.2], [195.0, 395.0]), To(0.4, 16.0), To(8.8, 16.0)],
        '3' => &[Arc([4.4, 3.8], [3.8, 3.8], [205.0, 450.0]), Arc([4.4, 11.8], [4.3, 4.2], [270.0, 515.0])],
        '4' => &[To(6.8, 16.0), To(6.8, 0.0), To(0.0, 11.5), To(9.2, 11.5)],
        '5' => &[To(8.0, 0.0), To(1.8, 0.0), Arc([4.2, 10.9], [4.5, 5.1], [226.0, 505.0])],
        '6' => &[Arc([7.5, 11.3], [7.3, 11.3], [268.0, 180.0]), Arc([4.5, 11.3], [4.3, 4.7], [180.0, -180.0])],
        '7' => &[To(0.3, 0.0), To(8.8, 0.0), To(3.0, 16.0)],
        '8' => &[Arc([4.5, 3.7], [3.7, 3.7], [90.0, 450.0]), Arc([4.5, 11.7], [4.3, 4.3], [270.0, -90.0])],
        '9' => &[Arc([1.5, 4.7], [7.3, 11.3], [88.0, 0.0]), Arc([4.5, 4.7], [4.3, 4.7], [0.0, -360.0])],
        '-' => &[To(1.0, 9.0), To(8.0, 9.0)],
        '/' => &[To(7.0, 0.0), To(2.0, 16.0)],
        '.' => &[To(4.5, 15.6), To(4.5, 16.0)],
        _ => &[],
    }
}

/// A stroke for each character of `text`, which is centred on (0, 0). A curve turns by at most
/// `coarseness` degrees from one point to the next.
pub fn strokes(text: &str, coarseness: f32) -> impl Iterator<Item = Vec<Point>> {
    let width = ADVANCE * (text.len() as f32 - 1.0) + WIDTH;
    text.chars().enumerate().map(move |(place, character)| {
        let corner = Point::new(ADVANCE * place as f32 - width / 2.0, -HEIGHT / 2.0);
        let points = pieces(character)
            .iter()
            .flat_map(|it| it.points(coarseness));
        points.map(|point| corner + point).collect()
    })
}

impl Piece {
    fn points(self, coarseness: f32) -> Vec<Point> {
        match self {
            To(x, y) => vec![Point::new(x, y)],
            Arc([x, y], [across, down], [first, last]) => {
                let chords = ((last - first).abs() / coarseness).ceil();
                let point = |chord: u32| {
                    let degrees = first + (last - first) * chord as f32 / chords;
                    let (sin, cos) = libm::sincosf(degrees.to_radians());
                    Point::new(x + across * cos, y + down * sin)
                };
                (0..=chords as u32).map(point).collect()
            }
        }
    }
}
