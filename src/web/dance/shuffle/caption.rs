//! The one sentence that says what is happening.

use super::ShuffleFigure;
use crate::aztec::curve::NoCurve;
use crate::aztec::{Plan, Weights};
use crate::picture::{NoArctic, View};
use crate::web::dance::settings::LARGEST_WITH_CHANCES;
use crate::web::parts::tiling::describe_phase;
use crate::words::grouped;

/// In orders a second: any faster, and a sentence for each phase could not be read.
const READABLE_RATE: f64 = 0.35;
/// With fewer cells than this on each side of the middle, the picture is a close look.
const CLOSE_CELLS: f64 = 30.0;

impl ShuffleFigure {
    pub fn caption(&self) -> String {
        let order = self.settings.plan.order;
        if let Some(moment) = self.moment() {
            let is_hurried = self.is_playing() && self.rate() > READABLE_RATE;
            return match describe_phase(moment.step, moment.phase).filter(|_| !is_hurried) {
                Some(sentence) => sentence,
                None if order < 14 => {
                    "Dominoes slide along their arrows, and coin tosses fill the gaps.".to_owned()
                }
                None => self.remark(&self.settings.plan, View::Colours),
            };
        }
        match self.viewer.frame().filter(|_| !self.viewer.is_working()) {
            Some((picture_request, _)) => {
                self.remark(&picture_request.subject, picture_request.look.view)
            }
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
        let is_weighted = recipe.weights.is_some();
        let next_bias = recipe.bias_at(order + 1);
        let remark = match view {
            View::Phases if self.settings.is_past_the_chances() => {
                return format!(
                    "The exact chances go up to order {}, so this shows the phases instead.",
                    grouped(LARGEST_WITH_CHANCES)
                );
            }
            _ if self.curve() == Some(&Err(NoArctic::Weights(NoCurve::Untrusted))) => {
                "Rounding spoils the curve of these weights, so it is not drawn."
            }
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
            View::Chances if self.cells().is_some() => {
                "A thicker bar is a likelier domino. Touch a cell for its chances."
            }
            View::Chances => {
                "Each colour deepens where its dominoes are likelier. Zoom in for each one’s exact chance."
            }
            View::Fluctuations => {
                "Red is higher than the mean landscape, and blue lower. Frost is blank, and a bubble flat."
            }
            View::Phases
                if recipe
                    .weights
                    .as_ref()
                    .and_then(Weights::as_two_periodic)
                    .is_some() =>
            {
                "Weights on the dominoes open a calm bubble in the middle of the jumble."
            }
            View::Phases if is_weighted => {
                "Frost and bubbles keep their colour, and the rough jumble between them fades."
            }
            _ if is_weighted && self.shown_curve().is_some() => {
                "The curve comes from the weights alone, and yet chance keeps to it."
            }
            _ if is_weighted => "Weights make some dominoes likelier, which reshapes the frost.",
            _ if recipe.bias == 0.0 || recipe.bias == 1.0 => {
                "The coin always falls one way, so everything is frozen."
            }
            _ if self.is_playing() => {
                "Each corner freezes into one colour. Only the middle stays mixed."
            }
            _ if self.look_on_screen().camera.zoom * CLOSE_CELLS > f64::from(*order) => {
                "Close up, frost is perfect brickwork, and all else is a jumble."
            }
            _ if recipe.bias == 0.5 => "Chance alone froze the corners, and drew the circle.",
            _ => "The loaded coin has stretched the circle into an ellipse.",
        };
        remark.to_owned()
    }
}
