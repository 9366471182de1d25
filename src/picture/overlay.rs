//! What is drawn over a tiling: the arctic ellipse, and the borders of its own frozen regions.

use super::palette::{INK, WHITE};
use super::{Point, Shape, Viewport};
use crate::aztec::{Direction, frozen::Frozen, laws::Ellipse};

/// `order` is fractional while the view pulls back.
pub fn ellipse(bias: f64, order: f64, viewport: &Viewport, draw: &mut dyn FnMut(Shape)) {
    let (ellipse, pen) = (Ellipse { bias }, viewport.pen);
    let at = |x: f64, y: f64| viewport.pixel(x * order, y * order);
    // Enough chords in each quarter to keep within a tenth of a pixel of the curve, at any zoom.
    let quarter = (2.2 * (order * viewport.scale).sqrt()).clamp(15.0, 1250.0) as u32;
    let chords = 4 * quarter;
    let point = |chord: u32| {
        // The half-angle form needs no sine, whose code would be 3% of what the first picture loads.
        let t = f64::from(chord % quarter) / f64::from(quarter);
        let [cos, sin] = [1.0 - t * t, 2.0 * t].map(|part| part / (1.0 + t * t));
        let [x, y] =
            [[cos, sin], [-sin, cos], [-cos, -sin], [sin, -cos]][(chord / quarter % 4) as usize];
        at(x * ellipse.width() / 2.0, y * ellipse.height() / 2.0)
    };
    // It is a law of large diamonds, so on the smallest it stays faint and lets the arrows speak.
    let strength = (order as f32 / 20.0).clamp(0.3, 1.0);
    // A dark line in a pale casing reads over all four colours and both papers.
    for (width, colour, opacity) in [(3.6, WHITE, 0.8), (1.6, INK, 1.0)] {
        draw(Shape::Line {
            points: (0..=chords).map(point).collect(),
            width: width * pen,
            colour,
            opacity: opacity * strength,
        });
    }
    let [x, y] = ellipse.tangent_point();
    for centre in [at(x, y), at(-x, y), at(x, -y), at(-x, -y)] {
        draw(Shape::disc(centre, 5.2 * pen, WHITE, strength));
        draw(Shape::disc(centre, 3.6 * pen, INK, strength));
    }
}

pub fn frozen_borders(frozen: &Frozen, viewport: &Viewport, draw: &mut dyn FnMut(Shape)) {
    let mut borders = Direction::ALL.map(|side| {
        frozen
            .border(side)
            .into_iter()
            .map(|[x, y]| viewport.pixel(x.into(), y.into()))
            .collect::<Vec<Point>>()
    });
    for border in &mut borders {
        border.dedup_by(|next, last| {
            (next[0] - last[0]).abs() + (next[1] - last[1]).abs() < 1.5 * viewport.pen
        });
    }
    // The reverse of the ellipse's colours, so that the two can be told apart.
    for (width, colour) in [(3.6, INK), (1.6, WHITE)] {
        for points in borders.iter().filter(|points| points.len() > 1) {
            draw(Shape::Line {
                points: points.clone(),
                width: width * viewport.pen,
                colour,
                opacity: 1.0,
            });
        }
    }
}
