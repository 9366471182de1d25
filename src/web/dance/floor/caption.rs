//! The one sentence that says what is happening.

use super::Floor;
use crate::aztec::Plan;
use crate::aztec::plain::Step;
use crate::picture::View;
use crate::picture::close_up::Phase;
use crate::words::{counted, grouped};

/// In orders a second: any faster, and a sentence for each phase could not be read.
const READABLE_RATE: f64 = 0.35;

impl Floor {
    pub fn caption(&self) -> String {
        let order = self.settings.plan.order;
        if let Some(moment) = self.moment() {
            let is_hurried = self.is_playing() && self.rate() > READABLE_RATE;
            return match describe_phase(moment.step, moment.phase).filter(|_| !is_hurried) {
                Some(sentence) => sentence,
                None if order < 14 => {
                    "Dominoes slide along their arrows, and coin tosses fill the purple gaps."
                        .to_owned()
                }
                None => self.remark(&self.settings.plan, View::Colours),
            };
        }
        match self.viewer.frame().filter(|_| !self.viewer.is_working()) {
            Some((shot, _)) => self.remark(&shot.subject, shot.look.view),
            None if self.viewer.is_halted() => {
                format!("Order {} has not been danced.", grouped(order))
            }
            None => format!("Dancing to order {}…", grouped(order)),
        }
    }

    fn remark(
        &self,
        Plan {
            recipe,
            order,
            target,
        }: &Plan,
        view: View,
    ) -> String {
        let (is_weighted, next_bias) = (recipe.weights.is_some(), recipe.bias_at(order + 1));
        let remark = match view {
            _ if is_weighted && order < target => {
                return format!(
                    "On the way to order {}, where the weights hold exactly.",
                    grouped(target)
                );
            }
            _ if next_bias != recipe.bias_at(*order) => {
                return format!(
                    "This was danced at bias {}. The next step has bias {next_bias}.",
                    recipe.bias_at(*order)
                );
            }
            _ if !is_weighted && recipe.plain_bias(*order).is_none() => {
                "The bias changed on the way, so no ellipse describes this tiling."
            }
            View::Paths => {
                "Paths cross all but the north-going dominoes, and never meet. A crowd of them is thinned."
            }
            View::Height => {
                "Each domino tilts the ground its own way, so a tiling is a landscape. Frozen corners are even slopes."
            }
            View::Surface => "The frozen corners are flat faces. Drag to turn the surface.",
            _ if is_weighted => {
                "Weights make some dominoes likelier, and the ellipse no longer applies."
            }
            _ if recipe.bias == 0.0 || recipe.bias == 1.0 => {
                "The coin always falls one way, so everything is frozen."
            }
            _ if self.is_playing() => {
                "Each corner freezes into one colour. Only the middle stays mixed."
            }
            _ => "Drag the bias to load the coin, and watch the mixed middle stretch.",
        };
        remark.to_owned()
    }
}

/// What one phase of a step does. A glide has no single thing to say.
pub fn describe_phase(step: &Step, phase: Phase) -> Option<String> {
    let (order, holes) = (step.order, step.holes.len() as u64);
    Some(match phase {
        _ if order == 0 => "The floor is empty. Press play, or step forward one phase.".to_owned(),
        Phase::Grow if order == 1 => "The dance starts with four empty cells.".to_owned(),
        Phase::Grow => format!("The diamond grows a ring of {} cells.", 4 * order),
        Phase::Clash => match step.clashed.len() / 2 {
            1 => "1 pair of dominoes would collide, so it vanishes.".to_owned(),
            pairs => format!("{pairs} pairs of dominoes would collide, so they vanish."),
        },
        Phase::Slide => {
            let sliders = counted(step.sliders.len() as u64, "domino slides", "dominoes slide");
            format!("{sliders} one cell, each its own way.")
        }
        Phase::Holes(round) => {
            let found = step.holes.iter().filter(|hole| hole.round == round).count();
            let found = counted(found as u64, "hole", "holes");
            match step.rounds() {
                1 => format!("What is empty splits into {found} of 2 × 2 cells."),
                rounds => format!(
                    "Round {round} of {rounds}: {found} of 2 × 2 cells, at the corners of what is empty."
                ),
            }
        }
        Phase::Fill => match (
            holes,
            step.holes.iter().filter(|hole| hole.vertical).count() as u64,
        ) {
            (1, 1) => {
                format!("A coin fills the hole with an upright pair. That makes order {order}.")
            }
            (1, _) => format!("A coin fills the hole with a flat pair. That makes order {order}."),
            (_, upright) => format!(
                "Coins fill {holes} holes with new pairs, {upright} upright and {} flat. That makes order {order}.",
                holes - upright
            ),
        },
        Phase::Glide => return None,
    })
}
