//! The panel's boxes, each of which mirrors one of the shuffle's settings.

use super::settings::Settings;
use crate::picture::Palette;
use crate::web::prelude::*;

#[derive(Serialize, Deserialize)]
pub struct Fields {
    pub bias: Field<f64>,
    pub order: Field<u32>,
    pub target: Field<u32>,
    pub seed: Field<u64>,
    pub palette: Field<Palette>,
}

impl Fields {
    pub fn new(settings: &Settings) -> Self {
        let plan = &settings.plan;
        Self {
            bias: Field::new(settings.slider_bias()),
            order: Field::new(plan.order),
            target: Field::new(plan.target),
            seed: Field::new(plan.recipe.seed),
            palette: Field::new(settings.look.palette),
        }
    }

    pub fn follow(&mut self, settings: &Settings) {
        let present = Self::new(settings);
        self.bias.follow(present.bias.get());
        self.order.follow(present.order.get());
        self.target.follow(present.target.get());
        self.seed.follow(present.seed.get());
        self.palette.follow(present.palette.get());
    }
}
