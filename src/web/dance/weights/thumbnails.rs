//! The presets' small pictures, which a worker samples and paints side by side.

use super::presets::Preset;
use crate::aztec::{Error, Recipe, Weights};
use crate::picture::{Diamond, Look, Scene, Size, View, Viewport};
use crate::web::prelude::*;
use std::rc::Rc;
use std::sync::OnceLock;

/// A picture's side in pixels, which is sharp on a dense screen.
const SIDE: u32 = 128;

/// Paints the plain diamond, and then each preset.
#[derive(Default)]
pub struct Painting;

impl Service for Painting {
    const NAME: &str = "presets";
    type Request = ();
    type Progress = ();
    type Reply = ();

    fn run(&mut self, (): (), outbox: &mut Outbox<Self>) -> Result<(), Halt> {
        static PIXELS: OnceLock<Result<Vec<u8>, Error>> = OnceLock::new();
        outbox.attach(PIXELS.get_or_init(paint).as_ref()?);
        Ok(())
    }
}

fn paint() -> Result<Vec<u8>, Error> {
    let mut pixels = Vec::new();
    for preset in [None].into_iter().chain(Preset::ALL.map(Some)) {
        let order = preset.unwrap_or(Preset::Bubble).order();
        let weights = preset.and_then(|preset| preset.as_it_opens().weights(order));
        let recipe = Recipe::new(1).with_weights(weights.unwrap_or_else(Weights::even));
        let mut diamond = Diamond::new(&recipe, recipe.sample(order)?);
        // The phases read best at this size, but random weights hardly change them.
        let view = if preset == Some(Preset::Random) {
            diamond.set_chances(recipe.chances(order)?.into());
            View::Fluctuations
        } else {
            View::Phases
        };
        let look = Look {
            view,
            ..Look::default()
        };
        let viewport = Viewport::new(Size::square(SIDE), 0.8, look.camera, diamond.bounds());
        let mut pixmap = diamond.pixels(&look, &viewport);
        if let Ok(curve) = diamond.arctic() {
            curve.draw(order.into(), 1.0, &viewport, &mut |shape| {
                pixmap.draw(&shape)
            });
        }
        pixels.extend(pixmap.pixels.as_flattened());
    }
    Ok(pixels)
}

/// They are asked for when they first come into view.
#[derive(Default)]
pub struct Thumbnails {
    pub job: Job<Painting>,
    pictures: Vec<Drawing>,
}

impl Thumbnails {
    pub fn update(&mut self, action: JobAction<Painting>) {
        if let Some(answer) = self.job.update(action) {
            let pictures = answer.attachment.chunks((4 * SIDE * SIDE) as usize);
            let drawing = |pixels: &[u8]| Drawing::of_pixels(SIDE, Rc::new(pixels.to_vec()));
            self.pictures = pictures.map(drawing).collect();
        }
    }

    /// The picture of a preset, or of no weights.
    pub fn view<A>(&self, preset: Option<Preset>) -> Html<A> {
        let index = preset.map_or(0, |preset| 1 + preset as usize);
        let canvas = el("canvas").attr("aria-hidden", true);
        self.pictures
            .get(index)
            .cloned()
            .into_iter()
            .fold(canvas, Html::drawing)
    }
}
