//! Which actions replace the reader's work on the dance, and how each is taken back.

use super::settings::BIAS;
use super::shuffle::{ShuffleAction, ShuffleFigure, Sight};
use super::{Action, Dance};
use crate::web::event::Touch;
use crate::web::prelude::*;
use tiling::SEED;

#[derive(Clone, Copy)]
pub enum Replacement {
    Seed,
    EveryTurn,
    LaterTurns,
    EveryChangeOfBias,
    LaterBiases,
    Weights,
}

impl Dance {
    pub(super) fn replacement(&self, action: &Action) -> Option<Replacement> {
        let plan = &self.shuffle.settings.plan;
        let fields = &self.fields;
        let recipe = &plan.recipe;
        let is_steered = !recipe.later_biases.is_empty();
        let has_later_biases = recipe.later_biases.iter().any(|it| it.0 > plan.order);
        let has_later_turns = recipe.turns.iter().any(|turn| turn.order > plan.order);
        // The bubble's slider can bring back its own weights, and no others.
        let has_own_weights =
            (recipe.weights.as_ref()).is_some_and(|it| it.as_two_periodic().is_none());
        Some(match action {
            Action::NewSeed => Replacement::Seed,
            Action::EditSeed(Edit::Commit) if fields.seed.is_ready(&SEED) => Replacement::Seed,
            Action::Unturn => Replacement::EveryTurn,
            Action::Turn if has_later_turns => Replacement::LaterTurns,
            Action::Shuffle(ShuffleAction::Viewer(ViewerAction::Lens(LensAction::Pointer(
                pointer,
            )))) if has_later_turns && pointer.touch == Touch::Up => Replacement::LaterTurns,
            Action::Onward(false) if is_steered => Replacement::EveryChangeOfBias,
            Action::Bias(_) if has_later_biases => Replacement::LaterBiases,
            Action::EditBias(Edit::Commit) if has_later_biases && fields.bias.is_ready(&BIAS) => {
                Replacement::LaterBiases
            }
            Action::Weights(action) if self.gallery.replaces(action) => Replacement::Weights,
            Action::Visit(Sight::Bubble) if is_steered || has_own_weights => Replacement::Weights,
            Action::Visit(Sight::Edge) if has_own_weights => Replacement::Weights,
            _ => return None,
        })
    }
}

impl Replacement {
    pub fn name(self) -> &'static str {
        match self {
            Self::Seed => "New seed",
            Self::EveryTurn => "Every pair is turned back",
            Self::LaterTurns => "Later turns dropped",
            Self::EveryChangeOfBias => "One bias throughout",
            Self::LaterBiases => "Later biases dropped",
            Self::Weights => "Other weights",
        }
    }

    /// Takes back what `action` replaced, and leaves the other settings as they are now.
    pub fn undo(action: &Action, shuffle: &mut ShuffleFigure, earlier_shuffle: &ShuffleFigure) {
        let earlier = &earlier_shuffle.settings;
        let old = &earlier.plan.recipe;
        let settings = &mut shuffle.settings;
        match action {
            Action::NewSeed | Action::EditSeed(_) => {
                settings.plan.recipe.seed = old.seed;
                settings.plan.recipe.turns.clone_from(&old.turns);
            }
            Action::Unturn | Action::Turn | Action::Shuffle(_) => {
                settings.plan.recipe.turns.clone_from(&old.turns);
            }
            Action::Onward(_) | Action::Bias(_) | Action::EditBias(_) => {
                settings.take_biases_from(earlier)
            }
            _ => {
                // Weights come with an order of their own, and with one bias throughout.
                shuffle.return_to(earlier_shuffle);
                let settings = &mut shuffle.settings;
                let was_steered = !settings.plan.recipe.later_biases.is_empty();
                settings.take_weights_from(earlier);
                if was_steered || !old.later_biases.is_empty() {
                    settings.take_biases_from(earlier);
                }
                if matches!(action, Action::Visit(_)) {
                    settings.look.view = earlier.look.view;
                    settings.look.camera = earlier.look.camera;
                }
            }
        }
    }
}
