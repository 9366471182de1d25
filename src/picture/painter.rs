//! Picks the way to paint a tiling from the size of its cells on screen.

use super::dominoes::Pen;
use super::overview::Overview;
use super::palette::Colouring;
use super::{Camera, Pixmap, Shape, Viewport, field, mosaic, overlay, relief, surface};
use crate::aztec::{Recipe, Tiling, frozen::Frozen};
use crate::words;
use serde::{Deserialize, Serialize};

/// From this many pen widths to a cell, dominoes are shapes with round corners and arrows.
const SHAPES_SCALE: f64 = 9.0;
/// Paths any closer than this are left to the colouring, which shows their density.
const PATHS_SCALE: f64 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum View {
    /// Colours, with arrows wherever they are large enough to read.
    Arrows,
    Colours,
    Phases,
    Paths,
    Height,
    Surface,
}

impl View {
    pub const ALL: [Self; 6] = [
        Self::Arrows,
        Self::Colours,
        Self::Phases,
        Self::Paths,
        Self::Height,
        Self::Surface,
    ];

    pub fn name(self) -> &'static str {
        ["arrows", "colours", "phases", "paths", "height", "surface"][self as usize]
    }

    pub fn named(name: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|view| view.name() == name);
        found.ok_or_else(|| {
            format!(
                "must be one of {}, not {}",
                Self::ALL.map(Self::name).join(", "),
                words::quoted(name)
            )
        })
    }

    /// Whether it shows plain dominoes, whose phases can be animated.
    pub fn can_animate(self) -> bool {
        matches!(self, Self::Arrows | Self::Colours)
    }
}

/// How a tiling is shown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Look {
    pub view: View,
    pub ellipse: bool,
    pub frozen: bool,
    pub camera: Camera,
}

impl Look {
    /// The bias of the ellipse to draw: none if it is off, or would not describe the picture.
    pub fn ellipse_bias(&self, recipe: &Recipe, order: u32) -> Option<f64> {
        recipe
            .plain_bias(order)
            .filter(|_| self.ellipse && order > 0 && self.view != View::Surface)
    }

    pub fn draw_frozen(&self, tiling: &Tiling, viewport: &Viewport, draw: &mut dyn FnMut(Shape)) {
        if self.frozen && self.view != View::Surface {
            overlay::frozen_borders(&Frozen::of(tiling), viewport, draw);
        }
    }

    pub fn draw_ellipse(
        &self,
        recipe: &Recipe,
        order: u32,
        viewport: &Viewport,
        draw: &mut dyn FnMut(Shape),
    ) {
        if let Some(bias) = self.ellipse_bias(recipe, order) {
            overlay::ellipse(bias, order.into(), viewport, draw);
        }
    }
}

/// Paints one tiling, and keeps what makes painting it again cheap.
#[derive(Default)]
pub struct Painter {
    overview: Overview,
}

impl Painter {
    /// Everything but the ellipse, which the page draws itself so that it never lags.
    pub fn paint(&mut self, tiling: &Tiling, look: &Look, viewport: &Viewport) -> Pixmap {
        let (order, colouring) = (tiling.order(), Colouring::of(look.view));
        let (mut pixmap, pen) = (Pixmap::new(viewport), Pen::new(viewport, order, look.view));
        if order == 0 {
            return pixmap;
        }
        let pitch = field::pitch_for(viewport);
        let bins = field::bins_in_view(viewport, order, pitch);
        match look.view {
            View::Surface => surface::paint(
                tiling,
                &colouring,
                &mut self.overview,
                viewport,
                look.camera.angles,
                &mut pixmap,
            ),
            View::Height => relief::map(tiling, pitch, bins).paint(order, viewport, &mut pixmap),
            _ if viewport.scale >= SHAPES_SCALE * f64::from(viewport.pen.min(1.75)) => {
                pen.tiling(tiling, &mut |shape| pixmap.draw(&shape));
            }
            _ if viewport.scale >= mosaic::SMALLEST_SCALE => {
                mosaic::paint(tiling, &colouring, viewport, &mut pixmap);
                if viewport.scale >= PATHS_SCALE {
                    pen.paths(tiling, &mut |shape| pixmap.draw(&shape));
                }
            }
            _ => self.overview.field(tiling, &colouring, pitch, bins).paint(
                order,
                viewport,
                &mut pixmap,
            ),
        }
        look.draw_frozen(tiling, viewport, &mut |shape| pixmap.draw(&shape));
        pixmap
    }
}
