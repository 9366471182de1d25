//! A scene as shapes, ready for SVG, TikZ or PDF.

use crate::aztec::Direction;
use crate::picture::palette::{INK, Rgb, WHITE, ink_on};
use crate::picture::{Look, Pixmap, Scene, Shape, Viewport};
use std::io;

/// Large enough for gaps and arrows to be drawn.
const UNITS_PER_CELL: f64 = 20.0;
/// The longer side on paper, in points: about 10 cm.
const PRINTED_SIDE: f32 = 280.0;

pub struct Drawing<'a> {
    scene: &'a dyn Scene,
    look: &'a Look,
    pub about: &'a str,
    pub viewport: Viewport,
    /// Whether the body is left out, to be put underneath as pixels.
    is_over_pixels: bool,
}

impl<'a> Drawing<'a> {
    pub fn new(scene: &'a dyn Scene, look: &'a Look, about: &'a str) -> Self {
        let bounds = scene.bounds();
        let side = UNITS_PER_CELL * (2.05 * bounds.radius() + 2.0);
        let size = bounds.size(side as u32);
        let pen = (side as f32 / 750.0).max(0.6);
        Self {
            scene,
            look,
            about,
            viewport: Viewport::at_scale(size, pen, UNITS_PER_CELL, bounds.centre),
            is_over_pixels: false,
        }
    }

    /// Only the lines and the overlay, to go over the pixels of this viewport.
    pub fn over_pixels(self, viewport: Viewport) -> Self {
        Self {
            viewport,
            is_over_pixels: true,
            ..self
        }
    }

    /// Some rows of the pixels that go underneath.
    pub fn body(&self, band: &Viewport) -> Pixmap {
        let mut pixmap = Pixmap::new(band);
        self.scene.paint(self.look, band, &mut pixmap);
        pixmap
    }

    /// Points on paper to one of the viewport's units.
    pub fn printed_unit(&self) -> f32 {
        PRINTED_SIDE / self.viewport.size.width.max(self.viewport.size.height) as f32
    }

    pub fn each_shape(&self, write: &mut dyn FnMut(Shape) -> io::Result<()>) -> io::Result<()> {
        let mut outcome = Ok(());
        let draw = &mut |shape| {
            if outcome.is_ok() {
                outcome = write(shape);
            }
        };
        if !self.is_over_pixels {
            self.scene.shapes(self.look, &self.viewport, draw);
        }
        self.scene.lines(self.look, &self.viewport, draw);
        self.scene.overlay(self.look, &self.viewport, draw);
        outcome
    }

    /// Names each colour that is used, so that a file need state it only once.
    pub fn colours(&self) -> Colours {
        let sides = Direction::ALL.map(|side| (self.look.palette.colour(side), side.name()));
        let mut known = vec![(INK, "ink"), (WHITE, "white")];
        if self.look.palette.is_outlined() {
            known.splice(
                0..0,
                [(sides[0].0, "domino"), (ink_on(sides[0].0), "outline")],
            );
        } else {
            known.splice(0..0, sides);
        }
        let (mut named, mut others): (Vec<(Rgb, String)>, u32) = (Vec::new(), 0);
        self.scene.draw(self.look, &self.viewport, &mut |shape| {
            let (colour, _) = shape.paint();
            if named.iter().all(|it| it.0 != colour) {
                let name = known
                    .iter()
                    .find(|it| it.0 == colour)
                    .map(|it| it.1.to_owned());
                others += u32::from(name.is_none());
                named.push((colour, name.unwrap_or_else(|| format!("shade{others}"))));
            }
        });
        Colours(named)
    }
}

pub struct Colours(pub Vec<(Rgb, String)>);

impl Colours {
    pub fn name(&self, colour: Rgb) -> io::Result<&str> {
        let found = self.0.iter().find(|it| it.0 == colour);
        found
            .map(|it| it.1.as_str())
            .ok_or_else(|| io::Error::other("the scene changed as it was drawn"))
    }
}

/// Two decimals at most, and none that are not needed.
pub fn short(number: f32) -> f64 {
    (f64::from(number) * 100.0).round() / 100.0
}
