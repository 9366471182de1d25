//! The keys to the views that show a number as a colour. They stand in the bottom left corner,
//! which a diamond leaves empty.

use super::lettering::Lettering;
use super::palette::{GREY, Rgb};
use super::{Draw, Look, Point, Shape, View, Viewport, chances, fluctuations, relief};
use crate::aztec::Direction::{East, North, South, West};

/// A bar is drawn in this many steps.
const BANDS: u32 = relief::BANDS;

struct Bar {
    /// Its bottom left corner.
    foot: Point,
    length: f32,
    pen: f32,
}

/// Draws the key to a view of the diamond of this order, if the view has one.
pub fn draw(look: &Look, order: u32, viewport: &Viewport, draw: Draw) {
    let (corner, side) = viewport.frame();
    let mut bar = Bar {
        foot: corner + Point::new(0.03, -0.04) * side,
        length: 0.24 * side,
        pen: viewport.pen,
    };
    match look.view {
        View::Height => {
            bar.fill(&|share| relief::tint(look.palette, share), draw);
            bar.mark(&[0, order, 2 * order].map(|it| it.to_string()), draw);
        }
        View::Fluctuations => {
            let reach = fluctuations::REACH;
            bar.fill(
                &|share| fluctuations::tint((2.0 * share - 1.0) * reach),
                draw,
            );
            bar.mark(
                &[format!("-{reach}"), "0".into(), format!("+{reach}")],
                draw,
            );
        }
        View::Chances if !chances::shows_dominoes(viewport) => {
            bar.length *= 0.7;
            bar.foot.x -= bar.width();
            for direction in [North, East, South, West] {
                bar.foot.x += bar.width();
                let tint = |share: f32| {
                    let mut chances = [0.25 * (1.0 - share); 4];
                    chances[direction as usize] += share;
                    chances::tint(chances, &look.palette)
                };
                bar.fill(&tint, draw);
                let above = bar.at(bar.width() / 2.0, 1.0) - Point::new(0.0, 9.0 * bar.pen);
                (bar.lettering()).write_centred(&direction.letter().to_string(), above, draw);
            }
            bar.mark(&["1/4", "1/2", "3/4", "1"].map(String::from), draw);
        }
        _ => {}
    }
}

impl Bar {
    fn width(&self) -> f32 {
        12.0 * self.pen
    }

    fn at(&self, right: f32, share: f32) -> Point {
        self.foot + Point::new(right, -share * self.length)
    }

    fn lettering(&self) -> Lettering {
        Lettering {
            height: 9.2 * self.pen,
            colour: GREY,
        }
    }

    fn line(&self, points: Vec<Point>) -> Shape {
        Shape::Line {
            points,
            width: 1.2 * self.pen,
            colour: GREY,
            opacity: 1.0,
        }
    }

    /// `tint` gives the colour at a share of the way up.
    fn fill(&self, tint: &dyn Fn(f32) -> Rgb, draw: Draw) {
        let from = |low: f32| {
            let width = self.width();
            let corners = [
                (0.0, low),
                (width, low),
                (width, 1.0),
                (0.0, 1.0),
                (0.0, low),
            ];
            corners.map(|(right, share)| self.at(right, share)).to_vec()
        };
        for band in 0..BANDS {
            let low = band as f32 / BANDS as f32;
            draw(Shape::Polygon {
                // Each band runs to the top, under the next, so that no canvas shows a seam.
                points: from(low),
                colour: tint(low + 0.5 / BANDS as f32),
                opacity: 1.0,
            });
        }
        draw(self.line(from(0.0)));
    }

    /// Writes figures beside it, evenly spaced from its foot to its top.
    fn mark(&self, figures: &[String], draw: Draw) {
        for (step, figure) in figures.iter().enumerate() {
            let share = step as f32 / (figures.len() - 1) as f32;
            let beside = |pens: f32| self.at(self.width() + pens * self.pen, share);
            draw(self.line(vec![beside(0.0), beside(3.0)]));
            self.lettering().write(figure, beside(7.5), draw);
        }
    }
}
