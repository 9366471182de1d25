//! The Aztec diamond as a scene. It picks the way to paint from the size of a cell on screen.

use super::dominoes::{self, AT_REST, CellRect, Pen, Tiled};
use super::field::BlockColours;
use super::overview::Overview;
use super::palette::{Colouring, Rgb};
use super::phases::{self, Slopes};
use super::{Arctic, Bounds, Draw, Look, NoArctic, Palette, Pixmap, Scene, View, Viewport};
use super::{
    chances, colour_bar, field, fluctuations, mosaic, overlay, paths, relief, stipple, surface,
};
use crate::aztec::{Chances, Domino, Frozen, Plan, Recipe, Tiling};
use std::cell::{OnceCell, RefCell};
use std::ops::Range;
use std::rc::Rc;

/// A tiling to be pictured. It keeps what makes painting it again cheap.
pub struct Diamond<T> {
    source: T,
    plan: Plan,
    arctic: OnceCell<Result<Arctic, NoArctic>>,
    chances: Option<Rc<Chances>>,
    overview: RefCell<Overview>,
    slopes: OnceCell<Option<Slopes>>,
    fluctuations: OnceCell<BlockColours>,
    chance_colours: RefCell<Option<(Palette, BlockColours)>>,
}

impl<T: AsRef<Tiling>> Diamond<T> {
    /// `source` is the tiling that `recipe` gave, or its dance.
    pub fn new(recipe: &Recipe, source: T) -> Self {
        let order = source.as_ref().order();
        Self::toward(recipe, order, source)
    }

    /// The same, for a tiling that may be short of the `target` at which its weights hold.
    pub fn toward(recipe: &Recipe, target: u32, source: T) -> Self {
        Self {
            plan: Plan {
                recipe: recipe.clone(),
                order: source.as_ref().order(),
                target,
            },
            source,
            arctic: OnceCell::new(),
            chances: None,
            overview: RefCell::default(),
            slopes: OnceCell::new(),
            fluctuations: OnceCell::new(),
            chance_colours: RefCell::default(),
        }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn source(&self) -> &T {
        &self.source
    }

    pub fn into_source(self) -> T {
        self.source
    }

    /// Gives it the chances of its plan. Until then, the views that need them show the phases.
    pub fn set_chances(&mut self, chances: Rc<Chances>) {
        self.chances = Some(chances);
    }

    pub fn arctic(&self) -> &Result<Arctic, NoArctic> {
        self.arctic.get_or_init(|| Arctic::of(&self.plan))
    }

    fn tiling(&self) -> &Tiling {
        self.source.as_ref()
    }

    /// The rows and columns of blocks in which the weights repeat, if there are any.
    fn period(&self) -> Option<[u32; 2]> {
        self.plan.recipe.weights.as_ref().map(phases::period)
    }

    /// With no weights the Phases view has two shades of each colour instead.
    fn slopes(&self) -> Option<&Slopes> {
        let measure = || Slopes::of(self.tiling(), self.period()?);
        self.slopes.get_or_init(measure).as_ref()
    }

    /// Draws each domino in view, in the colour that it and its block are given.
    fn draw_tinted(
        &self,
        tint: &dyn Fn(Domino, (u32, u32)) -> Rgb,
        look: &Look,
        viewport: &Viewport,
        draw: Draw,
    ) {
        let tiling = self.tiling();
        let pen = Pen::new(viewport, tiling.grid(), look);
        let [rows, columns] = tiling.grid().in_view(viewport);
        tiling.visit(rows, columns, |domino| {
            let colour = tint(domino, tiling.block_of(domino));
            pen.domino_in(colour, domino, AT_REST, draw);
        });
    }

    fn paint_chances(
        &self,
        chances: &Chances,
        look: &Look,
        viewport: &Viewport,
        pixmap: &mut Pixmap,
    ) {
        if chances::shows_dominoes(viewport) {
            return chances::draw_dominoes(chances, look, viewport, &mut |it| pixmap.draw(&it));
        }
        let mut kept = self.chance_colours.borrow_mut();
        kept.take_if(|(palette, _)| *palette != look.palette);
        let (_, colours) = kept.get_or_insert_with(|| {
            let period = self.period().unwrap_or([1, 1]);
            (
                look.palette,
                chances::colours(chances, period, &look.palette),
            )
        });
        paint_blocks(colours, viewport, pixmap);
    }

    fn paint_fluctuations(
        &self,
        chances: &Chances,
        look: &Look,
        viewport: &Viewport,
        pixmap: &mut Pixmap,
    ) {
        let colours =
            (self.fluctuations).get_or_init(|| fluctuations::colours(self.tiling(), chances));
        if dominoes::are_shapes(viewport) {
            let tint = |_, block| colours.at(block);
            self.draw_tinted(&tint, look, viewport, &mut |shape| pixmap.draw(&shape));
        } else {
            paint_blocks(colours, viewport, pixmap);
        }
    }
}

impl<T: AsRef<Tiling>> Scene for Diamond<T> {
    fn bounds(&self) -> Bounds {
        Bounds::diamond(self.plan.order.into())
    }

    fn pieces(&self) -> u64 {
        let order = u64::from(self.plan.order);
        order * (order + 1)
    }

    fn shapes(&self, look: &Look, viewport: &Viewport, draw: Draw) {
        if look.view == View::Paths && paths::hide_dominoes(viewport) {
            paths::draw_ground(self.tiling(), look, viewport, draw);
        } else if look.view == View::Phases
            && let Some(slopes) = self.slopes()
        {
            let tint = |domino, block| slopes.colour(&look.palette, domino, block);
            self.draw_tinted(&tint, look, viewport, draw);
        } else {
            dominoes::draw(self.tiling(), look, viewport, draw);
        }
    }

    /// The lines that belong to this one tiling: its paths, and the borders of its frozen regions.
    fn lines(&self, look: &Look, viewport: &Viewport, draw: Draw) {
        let tiling = self.tiling();
        if tiling.order() == 0 {
            return;
        }
        if look.view == View::Paths {
            paths::draw(tiling, viewport, draw);
        }
        if look.frozen && look.view.is_flat() {
            overlay::frozen_borders(&Frozen::of(tiling), viewport, draw);
        }
    }

    fn overlay(&self, look: &Look, viewport: &Viewport, draw: Draw) {
        let order = f64::from(self.plan.order);
        if self.plan.order == 0 {
            return;
        }
        if look.ellipse
            && look.view.is_flat()
            && let Ok(arctic) = self.arctic()
        {
            arctic.draw(order, overlay::opacity_in_a_still(order), viewport, draw);
            arctic.draw_names(order, viewport, draw);
        }
        colour_bar::draw(look, self.plan.order, viewport, draw);
    }

    fn paint(&self, look: &Look, viewport: &Viewport, pixmap: &mut Pixmap) {
        let tiling = self.tiling();
        let order = self.plan.order;
        let pitch = field::pitch_for(viewport.scale);
        let bins = || field::bins_in_view(viewport, order, pitch);
        match (look.view, &self.chances) {
            _ if order == 0 => {}
            (View::Chances, Some(chances)) => self.paint_chances(chances, look, viewport, pixmap),
            (View::Fluctuations, Some(chances)) => {
                self.paint_fluctuations(chances, look, viewport, pixmap);
            }
            (View::Chances | View::Fluctuations, None) => {
                let view = View::Phases;
                self.paint(&Look { view, ..*look }, viewport, pixmap);
            }
            (View::Surface, _) => {
                let overview = &mut self.overview.borrow_mut();
                surface::paint(tiling, overview, look, viewport, pixmap);
            }
            (View::Height, _) => {
                relief::map(tiling, look.palette, pitch, bins()).paint(order, viewport, pixmap)
            }
            (View::Paths, _) if paths::hide_dominoes(viewport) => {
                self.shapes(look, viewport, &mut |shape| pixmap.draw(&shape));
            }
            _ if dominoes::are_shapes(viewport) => {
                self.shapes(look, viewport, &mut |shape| pixmap.draw(&shape));
            }
            (View::Phases, _) if let Some(slopes) = self.slopes() => {
                (slopes.field(&look.palette, pitch, bins())).paint(order, viewport, pixmap);
            }
            (View::Arrows | View::Colours, _) if stipple::is_needed(look.palette, viewport) => {
                stipple::paint(
                    tiling,
                    &mut self.overview.borrow_mut(),
                    look,
                    viewport,
                    pixmap,
                );
            }
            _ if viewport.scale >= mosaic::SMALLEST_SCALE => {
                mosaic::paint(tiling, look, viewport, pixmap);
            }
            _ => (self.overview.borrow_mut())
                .field(tiling, &Colouring::of(look), pitch, bins())
                .paint(order, viewport, pixmap),
        }
    }
}

impl Tiled for Tiling {
    fn grid(&self) -> CellRect {
        CellRect::of_diamond(self.order())
    }

    fn visit(&self, rows: Range<i64>, columns: Range<i64>, visit: impl FnMut(Domino)) {
        Tiling::visit(self, rows, columns, visit);
    }
}

fn paint_blocks(colours: &BlockColours, viewport: &Viewport, pixmap: &mut Pixmap) {
    let order = colours.order;
    let pitch = field::pitch_for(viewport.scale);
    let bins = field::bins_in_view(viewport, order, pitch);
    colours.field(pitch, bins).paint(order, viewport, pixmap);
}
