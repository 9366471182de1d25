//! The key to the height map. Its figures are drawn as lines, so that no picture needs a font.

use super::palette::GREY;
use super::{Draw, Point, Shape, Viewport, relief};

/// Each digit as one stroke: pairs of x from 0 to 4, and y from 0 to 8.
const DIGITS: [&[u8]; 10] = [
    b"103041473818070110",
    b"112028",
    b"0110304143070848",
    b"01103041433424344547381807",
    b"38300646",
    b"400003334447381807",
    b"413010010718384744331304",
    b"004018",
    b"14030110304143341405071838474534",
    b"071838474130100104153544",
];

/// A bar in the bottom left corner, which a diamond leaves empty, for heights from 0 to `top`.
pub fn draw(top: u32, viewport: &Viewport, draw: Draw) {
    let ((corner, side), pen) = (viewport.frame(), viewport.pen);
    let (length, width) = (0.24 * side, 12.0 * pen);
    let foot = corner + Point::new(0.03, -0.04) * side;
    let at = |right: f32, share: f32| foot + Point::new(right, -share * length);
    for band in 0..relief::BANDS {
        let [low, high] = [band, band + 1].map(|edge| edge as f32 / relief::BANDS as f32);
        draw(Shape::Polygon {
            // Each band runs to the top, under the next, so that no canvas shows a seam.
            points: vec![at(0.0, low), at(width, low), at(width, 1.0), at(0.0, 1.0)],
            colour: relief::tint((low + high) / 2.0),
            opacity: 1.0,
        });
    }
    let mut line = |points| {
        draw(Shape::Line {
            points,
            width: 1.2 * pen,
            colour: GREY,
            opacity: 1.0,
        });
    };
    let outline = [
        (0.0, 0.0),
        (width, 0.0),
        (width, 1.0),
        (0.0, 1.0),
        (0.0, 0.0),
    ];
    line(outline.map(|(right, share)| at(right, share)).to_vec());
    for (height, share) in [(0, 0.0), (top / 2, 0.5), (top, 1.0)] {
        line(vec![at(width, share), at(width + 3.0 * pen, share)]);
        for (place, digit) in (1..).zip(height.to_string().bytes()) {
            let left = at(width + 7.5 * pen * place as f32, share);
            let point = |pair: &[u8]| {
                let [x, y] = [pair[0], pair[1]].map(|figure| f32::from(figure - b'0'));
                left + Point::new(x, y - 4.0) * (1.15 * pen)
            };
            let stroke = DIGITS[usize::from(digit - b'0')];
            line(stroke.chunks(2).map(point).collect());
        }
    }
}
