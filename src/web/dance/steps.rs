//! The steps of the close-up, danced once and kept, so that going back is free.

use super::settings::Settings;
use crate::aztec::Recipe;
use crate::aztec::plain::{PlainDance, Step};

#[derive(Default)]
pub struct Steps {
    /// The recipe and target that the steps belong to, and the dance that makes more.
    source: Option<(Recipe, u32, PlainDance)>,
    /// Indexed by order.
    steps: Vec<Step>,
}

impl Steps {
    /// The step that makes `order`, which must not be past the target.
    pub fn get(&mut self, settings: &Settings, order: u32) -> &Step {
        let Settings { recipe, target, .. } = settings;
        if !self
            .source
            .as_ref()
            .is_some_and(|source| (&source.0, &source.1) == (recipe, target))
        {
            self.source = PlainDance::new(recipe, *target)
                .ok()
                .map(|dance| (recipe.clone(), *target, dance));
            self.steps = vec![Step::default()];
        }
        while self.steps.len() <= order as usize {
            self.steps.push(
                self.source
                    .as_mut()
                    .map(|source| source.2.step().clone())
                    .unwrap_or_default(),
            );
        }
        &self.steps[order as usize]
    }
}
