//! The Dance panel's controls.

use super::settings::{BIAS, ORDER, TARGET};
use super::{Action, Dance, FirstOffer, readouts};
use crate::picture::{NoArctic, View};
use crate::web::event::Kind;
use crate::web::prelude::*;
use tiling::{PALETTE, SEED, bias_slider, palette_choice};

pub const SETTINGS: &str = "Order, seed and colours";
pub const WEIGHTS: &str = "Weights";
pub const LABORATORY: &str = "Laboratory";

const LEDE: &str = "Coin tosses cover this <b>Aztec diamond</b> with dominoes at random, and yet its \
    corners freeze. <a href='#/story'>Why?&nbsp;Read&nbsp;the&nbsp;story.</a>";

fn view_label(view: View) -> &'static str {
    match view {
        View::Arrows | View::Colours => "Dominoes",
        View::Phases => "Phases",
        View::Paths => "Paths",
        View::Height => "Height map",
        View::Surface => "Landscape",
        View::Chances => "Chances",
        View::Fluctuations => "Fluctuations",
    }
}

impl Dance {
    pub(super) fn layout(&self) -> Layout<Action> {
        let settings = &self.shuffle.settings;
        let summary = self.shuffle.summary();
        let picture = (self.shuffle.picture(false).map(Action::Shuffle))
            .child(summary.as_ref().map(readouts::tally));
        let exact = Setting {
            label: "Exact bias",
            ..BIAS
        };
        let bias = el("div.bias")
            .child(el("b").attr("aria-hidden", true).child("Bias"))
            .child(bias_slider(settings.slider_bias()).map(Action::Bias))
            .child(self.fields.bias.view(&exact).map(Action::EditBias));
        let is_halted = self.shuffle.is_halted();
        let invitation = (self
            .invitation
            .view(is_halted, Action::Invitation, Action::Visit))
        .class("leads", self.first_offer == FirstOffer::Invitation);
        // What is running stays in sight when its fold is shut.
        let experiments = (!self.folds.is_open(LABORATORY)).then(|| self.lab.progress());
        let fold = |title, content: &dyn Fn() -> Html<Action>| {
            self.folds.view(title, Action::Fold, content)
        };
        Layout {
            name: "dance",
            title: "The square dance",
            lede: el("p").markup(LEDE),
            stage: vec![picture, self.shuffle.transport().map(Action::Shuffle)],
            main: vec![bias, invitation],
            more: vec![
                self.view_picker(),
                fold(WEIGHTS, &|| {
                    self.gallery.view(self.why_no_curve()).map(Action::Weights)
                }),
                fold(SETTINGS, &|| self.order_and_seed().child(self.colours())),
                fold(LABORATORY, &|| self.laboratory()),
                el("div").child(experiments).map(Action::Lab),
                self.saving.view(self.on_show()).map(Action::Save),
            ],
        }
    }

    fn view_picker(&self) -> Html<Action> {
        let Self { shuffle, .. } = self;
        let look = shuffle.settings.look;
        let plan = &shuffle.settings.plan;
        let views =
            (self.views()).map(|view| (view_label(view), view == look.view, Action::View(view)));
        let is_weighted = shuffle.settings.is_weighted();
        let no_curve = self.why_no_curve();
        let no_ellipse = match plan.recipe.plain_bias(plan.order) {
            _ if no_curve.is_some() => no_curve.as_deref(),
            None if !is_weighted => Some("The ellipse holds only for one bias throughout."),
            _ => (!look.view.is_flat()).then_some("It is drawn only on flat views."),
        };
        let is_early =
            look.ellipse && no_ellipse.is_none() && !shuffle.is_playing() && plan.order <= 10;
        let label = match (is_weighted, is_early) {
            (false, false) => "Arctic ellipse",
            (false, true) => "Arctic ellipse, once the diamond passes order 10",
            (true, false) => "Arctic curve",
            (true, true) => "Arctic curve, once the diamond passes order 10",
        };
        el("div")
            .child(
                el("div.row")
                    .child(select("View", views))
                    .child(button("New seed", Action::NewSeed)),
            )
            .child(switch(label, look.ellipse, Action::Ellipse(!look.ellipse)).disabled(no_ellipse))
    }

    fn order_and_seed(&self) -> Html<Action> {
        // The box holds still from the moment that it is entered.
        let order = self.fields.order.view(&ORDER).map(Action::EditOrder);
        let orders = el("div.row")
            .child(order.at(Kind::Focus, Action::Pause))
            .child(self.fields.target.view(&TARGET).map(Action::EditTarget));
        let weighted = "Under weights these two go together: the weights hold at the order played to, \
            and another such order is another dance.";
        el("div")
            .child(orders)
            .child(self.shuffle.settings.is_weighted().then(|| note(weighted)))
            .child(self.fields.seed.view(&SEED).map(Action::EditSeed))
            .child(note(
                "The order is the diamond’s size. The seed fixes every coin, so it gives the same tiling on any machine.",
            ))
    }

    fn laboratory(&self) -> Html<Action> {
        let settings = &self.shuffle.settings;
        let summary = self.shuffle.summary();
        let frozen = settings.look.frozen;
        let measuring = el("section")
            .child(el("h3").child("What is in this tiling?"))
            .child(
                summary
                    .as_ref()
                    .map(|it| readouts::counts(it, settings.look.palette)),
            )
            .child(switch(
                "Outline and measure the frozen corners",
                frozen,
                Action::Frozen(!frozen),
            ))
            .child(summary.as_ref().map(readouts::measures));
        let steering = el("section")
            .child(el("h3").child("What if you steer the coins?"))
            .child(self.steering());
        let experiments = self
            .lab
            .view(settings.plan.recipe.seed, settings.slider_bias());
        el("div.lab")
            .child(measuring)
            .child(steering)
            .child(experiments.map(Action::Lab))
    }

    fn steering(&self) -> Html<Action> {
        let shuffle = &self.shuffle;
        let settings = &self.shuffle.settings;
        let pairs = shuffle.new_pairs().iter().enumerate().map(|(pair, hole)| {
            (
                format!("Row {}, column {}", hole.row + 1, hole.column + 1),
                pair == self.pair,
                Action::Pair(pair),
            )
        });
        let no_pair = match shuffle.new_pairs().len() {
            0 => Some("Pause on a whole order from 1 to 40, in the Dominoes view."),
            pairs => (self.pair >= pairs).then_some("Choose a pair first."),
        };
        let unturned = settings
            .plan
            .recipe
            .turns
            .is_empty()
            .then_some("No pair has been turned.");
        let turning = shuffle.is_steering.then(|| {
            el("div")
                .child(note(no_pair.unwrap_or(
                    "Touch a framed pair to turn it. Any tiling can be reached this way.",
                )))
                .child(
                    el("div.row")
                        .child(select("New pair", pairs))
                        .child(button("Turn", Action::Turn).disabled(no_pair))
                        .child(button("Undo all", Action::Unturn).disabled(unturned)),
                )
        });
        let weighted = settings
            .is_weighted()
            .then_some("Under weights there is one bias throughout.");
        let onward = switch(
            "The bias acts from this order onward",
            settings.onward,
            Action::Onward(!settings.onward),
        );
        el("div")
            .child(switch(
                "Turn new pairs by hand",
                shuffle.is_steering,
                Action::Steer(!shuffle.is_steering),
            ))
            .child(turning)
            .child(onward.disabled(weighted))
    }

    /// A sentence, if the weights of the picture on show give no curve.
    fn why_no_curve(&self) -> Option<String> {
        match self.shuffle.curve()? {
            Err(NoArctic::Weights(cause)) => Some(format!("No curve is drawn, because {cause}.")),
            _ => None,
        }
    }

    fn colours(&self) -> Html<Action> {
        let look = self.shuffle.settings.look;
        let chosen = look.palette;
        let has_arrows = self.dominoes == View::Arrows;
        let arrows = switch(
            "Arrows on large dominoes",
            has_arrows,
            Action::Arrows(!has_arrows),
        );
        let no_arrows = (!look.view.can_animate()).then_some("Only the Dominoes view has arrows.");
        el("div")
            .child(arrows.disabled(no_arrows))
            .child(palette_choice(chosen).map(Action::Palette))
            .child(self.fields.palette.view(&PALETTE).map(Action::EditPalette))
    }
}
