//! The Aztec diamond as a scene. It picks the way to paint from the size of a cell on screen.

use super::dominoes::{self, Grid, Tiled};
use super::overview::Overview;
use super::palette::Colouring;
use super::{Bounds, Draw, Look, Pixmap, Scene, View, Viewport};
use super::{field, mosaic, overlay, paths, relief, surface};
use crate::aztec::{Domino, Frozen, Recipe, Tiling};
use std::cell::RefCell;
use std::ops::Range;

/// A tiling to be pictured. It keeps what makes painting it again cheap.
pub struct Diamond<T> {
    source: T,
    /// The bias whose ellipse describes it, if any does.
    bias: Option<f64>,
    overview: RefCell<Overview>,
}

impl<T: AsRef<Tiling>> Diamond<T> {
    /// `source` is the tiling that `recipe` gave, or its dance.
    pub fn new(recipe: &Recipe, source: T) -> Self {
        Self {
            bias: recipe.plain_bias(source.as_ref().order()),
            source,
            overview: RefCell::default(),
        }
    }

    pub fn source(&self) -> &T {
        &self.source
    }

    pub fn into_source(self) -> T {
        self.source
    }

    fn order(&self) -> f64 {
        self.source.as_ref().order().into()
    }
}

impl<T: AsRef<Tiling>> Scene for Diamond<T> {
    fn bounds(&self) -> Bounds {
        Bounds::diamond(self.order())
    }

    fn shapes(&self, look: &Look, viewport: &Viewport, draw: Draw) {
        let tiling = self.source.as_ref();
        if look.view == View::Paths && paths::hide_dominoes(viewport) {
            paths::draw_ground(tiling, look, viewport, draw);
        } else {
            dominoes::draw(tiling, look, viewport, draw);
        }
        draw_lines(tiling, look, viewport, draw);
    }

    fn overlay(&self, look: &Look, viewport: &Viewport, draw: Draw) {
        overlay::diamond(look, self.bias, self.order(), viewport, draw);
    }

    fn paint(&self, look: &Look, viewport: &Viewport, pixmap: &mut Pixmap) {
        let (tiling, overview) = (self.source.as_ref(), &mut self.overview.borrow_mut());
        if tiling.order() > 0 {
            paint_body(tiling, overview, look, viewport, pixmap);
            draw_lines(tiling, look, viewport, &mut |shape| pixmap.draw(&shape));
        }
    }
}

impl Tiled for Tiling {
    fn grid(&self) -> Grid {
        Grid::of_diamond(self.order())
    }

    fn visit(&self, rows: Range<i64>, columns: Range<i64>, visit: impl FnMut(Domino)) {
        Tiling::visit(self, rows, columns, visit);
    }
}

fn paint_body(
    tiling: &Tiling,
    overview: &mut Overview,
    look: &Look,
    viewport: &Viewport,
    pixmap: &mut Pixmap,
) {
    let (order, colouring) = (tiling.order(), Colouring::of(look));
    let pitch = field::pitch_for(viewport.scale);
    let bins = |pitch| field::bins_in_view(viewport, order, pitch);
    match look.view {
        View::Surface => surface::paint(tiling, overview, look, viewport, pixmap),
        View::Height => relief::map(tiling, pitch, bins(pitch)).paint(order, viewport, pixmap),
        View::Paths if paths::hide_dominoes(viewport) => {
            paths::draw_ground(tiling, look, viewport, &mut |shape| pixmap.draw(&shape));
        }
        _ if viewport.scale >= mosaic::SMALLEST_SCALE => {
            dominoes::paint(tiling, look, viewport, pixmap);
        }
        _ => overview
            .field(tiling, &colouring, pitch, bins(pitch))
            .paint(order, viewport, pixmap),
    }
}

/// The lines that belong to this one tiling: its paths, and the borders of its frozen regions.
fn draw_lines(tiling: &Tiling, look: &Look, viewport: &Viewport, draw: Draw) {
    if look.view == View::Paths {
        paths::draw(tiling, viewport, draw);
    }
    if look.frozen && look.view.is_flat() {
        overlay::frozen_borders(&Frozen::of(tiling), viewport, draw);
    }
}
