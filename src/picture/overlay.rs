//! What is drawn over a diamond: the arctic ellipse, and the borders of its own frozen regions.

use super::palette::{INK, WHITE};
use super::{Draw, Look, Place, Point, Shape, Viewport, colour_bar, paths};
use crate::aztec::laws::{Ellipse, Position};
use crate::aztec::{Corner, Direction, Frozen};

/// All that a look adds without knowing the tiling. `bias` is that of the ellipse that describes
/// it, if any does. `order` is fractional while the view pulls back.
pub fn diamond(look: &Look, bias: Option<f64>, order: f64, viewport: &Viewport, draw: Draw) {
    if order <= 0.0 {
        return;
    }
    if let Some(bias) = bias.filter(|_| look.ellipse && look.view.is_flat()) {
        ellipse(bias, order, opacity_in_a_still(order), viewport, draw);
    }
    colour_bar::draw(look, order as u32, viewport, draw);
}

/// The ellipse's opacity in a growing dance. It fades in once there is something for it to fit.
pub fn faded_in(order: f64) -> f64 {
    ((order - 10.0) / 12.0).clamp(0.0, 1.0)
}

/// A still picture that asks for the ellipse has it at any order, though faintly on the smallest.
pub(super) fn opacity_in_a_still(order: f64) -> f32 {
    faded_in(order).max(0.3) as f32
}

/// The arctic ellipse, with the four points where it touches the diamond.
pub fn ellipse(bias: f64, order: f64, opacity: f32, viewport: &Viewport, draw: Draw) {
    let ellipse = Ellipse { bias };
    let pen = viewport.pen;
    let at = |x: f64, y: f64| viewport.point(Place::new(x, y) * order);
    let stretched =
        |cos, sin| Place::new(cos * ellipse.width(), sin * ellipse.height()) * (order / 2.0);
    oval(&stretched, order, opacity, viewport, draw);
    let Position { x, y } = ellipse.tangent_point();
    for centre in [at(x, y), at(-x, y), at(x, -y), at(-x, -y)] {
        draw(Shape::disc(centre, 5.2 * pen, WHITE, opacity));
        draw(Shape::disc(centre, 3.6 * pen, INK, opacity));
    }
}

/// The border of one frozen region, with no more points than can be seen.
pub fn frozen_border(frozen: &Frozen, side: Direction, viewport: &Viewport) -> Vec<Point> {
    let point = |Corner { x, y }| viewport.point(Place::new(x.into(), (-y).into()));
    paths::thinned(
        frozen.border(side).into_iter().map(point),
        1.5 * viewport.pen,
    )
}

/// Any ellipse, as the unit circle's points `stretched` to about this radius.
pub fn oval(
    stretched: &dyn Fn(f64, f64) -> Place,
    radius: f64,
    opacity: f32,
    viewport: &Viewport,
    draw: Draw,
) {
    // Enough chords in each quarter to keep within a tenth of a pixel of the curve, at any zoom.
    let quarter = (2.2 * (radius * viewport.scale).sqrt()).clamp(15.0, 1250.0) as u32;
    let point = |chord: u32| {
        // The half-angle form needs no sine, and so gives the same points on every machine.
        let t = f64::from(chord % quarter) / f64::from(quarter);
        let [cos, sin] = [1.0 - t * t, 2.0 * t].map(|part| part / (1.0 + t * t));
        let (x, y) =
            [(cos, sin), (-sin, cos), (-cos, -sin), (sin, -cos)][(chord / quarter % 4) as usize];
        viewport.point(stretched(x, y))
    };
    let points = (0..=4 * quarter).map(point).collect();
    predicted(vec![points], opacity, viewport, draw);
}

/// Draws lines that theory gives. A dark line in a pale casing reads over any colours and both papers.
pub(super) fn predicted(lines: Vec<Vec<Point>>, opacity: f32, viewport: &Viewport, draw: Draw) {
    for (width, colour, strength) in [(3.6, WHITE, 0.8), (1.6, INK, 1.0)] {
        for points in &lines {
            draw(Shape::Line {
                points: points.clone(),
                width: width * viewport.pen,
                colour,
                opacity: opacity * strength,
            });
        }
    }
}

pub fn frozen_borders(frozen: &Frozen, viewport: &Viewport, draw: Draw) {
    let borders = Direction::ALL.map(|side| frozen_border(frozen, side, viewport));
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
