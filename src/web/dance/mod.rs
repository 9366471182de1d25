//! The Dance panel: the dance's figure, and every control over it.

mod fields;
mod invitation;
mod lab;
mod readouts;
mod replacement;
mod service;
mod settings;
mod shuffle;
#[cfg(test)]
mod tests;
mod theory;
mod view;
mod weights;

pub use shuffle::{ShuffleAction, ShuffleFigure};

use super::prelude::*;
use super::saving::{self, OnShow, Saving};
use crate::aztec::Plan;
use crate::picture::{Camera, Look, Palette, View, overlay};
use fields::Fields;
use invitation::{Invitation, InvitationAction};
use lab::Lab;
use replacement::Replacement;
use settings::{BIAS, ORDER, Settings, TARGET, largest_order, read_within};
use shuffle::Sight;
use tiling::{PALETTE, SEED};
use weights::{Change, Gallery, OwnAction};

pub const SERVICES: &[ServiceEntry] = &[
    offer::<service::Dancing>(),
    offer::<lab::LabService>(),
    offer::<weights::Painting>(),
    offer::<invitation::Illustrating>(),
];

const TOO_LONG_FOR_A_LINK: &str = "A link cannot hold a table this large, so send its file too.";

/// With no motion allowed, the first sight is a finished picture.
const STILL_ORDER: u32 = 32;

#[derive(Serialize, Deserialize)]
pub struct Dance {
    shuffle: ShuffleFigure,
    fields: Fields,
    gallery: Gallery,
    /// The pair that "Turn" would turn, for steering without a pointer.
    pair: usize,
    /// The view of plain dominoes, with arrows or without, as the reader last had it.
    dominoes: View,
    first_offer: FirstOffer,
    folds: Folds,
    lab: Lab,
    saving: Saving<Plan>,
    #[serde(skip)]
    invitation: Invitation,
}

/// What comes first under the picture, where there is room for only one thing.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum FirstOffer {
    /// The bias gives way to the invitation when the dance ends, unless it has been touched.
    BiasForNow,
    Bias,
    Invitation,
}

#[derive(Clone)]
pub enum Action {
    Shuffle(ShuffleAction),
    Lab(lab::Action),
    Save(saving::Action<Plan>),
    Invitation(InvitationAction),
    Visit(Sight),
    Bias(f64),
    Arrows(bool),
    View(View),
    Palette(Palette),
    Ellipse(bool),
    Frozen(bool),
    NewSeed,
    Weights(weights::Action),
    Onward(bool),
    Steer(bool),
    Pair(usize),
    Turn,
    Unturn,
    EditBias(Edit),
    EditOrder(Edit),
    Pause,
    EditTarget(Edit),
    EditSeed(Edit),
    EditPalette(Edit),
    /// Opens the fold that holds this setting's box, and puts the focus there.
    GoToField(&'static Setting<u32>),
    Fold(&'static str),
}

impl Panel for Dance {
    type Action = Action;

    fn open(link: &mut Link, effects: &mut Effects) -> Self {
        let mut shuffle = ShuffleFigure::open(link, effects);
        match (link.is_bare(), effects.reduced_motion) {
            (true, true) => shuffle.jump(STILL_ORDER),
            (true, false) => shuffle.grow(),
            (false, _) => {}
        }
        shuffle.sync();
        let lab = Lab::open(link, shuffle.settings.plan.recipe.seed);
        let mut folds = Folds::default();
        folds.set(view::LABORATORY, lab.has_runs());
        folds.set(view::WEIGHTS, shuffle.settings.is_weighted());
        let mut dance = Self {
            gallery: Gallery::new(&shuffle.settings.plan),
            fields: Fields::new(&shuffle.settings),
            shuffle,
            pair: 0,
            dominoes: View::Arrows,
            first_offer: FirstOffer::BiasForNow,
            folds,
            lab,
            saving: Saving::default(),
            invitation: Invitation::default(),
        };
        dance.restore();
        dance
    }

    fn link(&self) -> Link {
        self.lab
            .write(self.shuffle.link(), self.shuffle.settings.plan.recipe.seed)
    }

    fn playing_link(&self) -> Option<Link> {
        let settings = self.shuffle.watched()?;
        Some(self.lab.write(settings.link(), settings.plan.recipe.seed))
    }

    fn revisit(&mut self, link: &mut Link, effects: &mut Effects) {
        self.shuffle.revisit(link, effects);
        self.restore();
    }

    fn update(&mut self, action: Action, effects: &mut Effects) {
        if matches!(action, Action::Bias(_) | Action::EditBias(_))
            && self.first_offer == FirstOffer::BiasForNow
        {
            self.first_offer = FirstOffer::Bias;
        }
        let shuffle = &mut self.shuffle;
        let fields = &mut self.fields;
        let settings = &mut shuffle.settings;
        let largest = largest_order(settings.plan.recipe.weights.as_ref());
        match action {
            Action::Shuffle(action) => {
                if let ShuffleAction::Viewer(ViewerAction::Job(JobAction::Retry)) = action {
                    self.invitation.retry();
                }
                shuffle.update(action, effects);
            }
            Action::Lab(action) => self.lab.update(action, effects),
            Action::Save(action) => self.saving.update(action, self.on_show(), effects),
            Action::Invitation(action) => self.invitation.update(action),
            Action::Visit(sight) => {
                // Back from a dance that was still playing finds it finished.
                let before = shuffle
                    .watched()
                    .map_or_else(|| shuffle.link(), |it| it.link());
                shuffle.visit(sight, self.dominoes, effects);
                if sight == Sight::Bubble {
                    self.folds.set(view::WEIGHTS, true);
                }
                if shuffle.link() != before {
                    effects
                        .leave_waypoint(self.lab.write(before, shuffle.settings.plan.recipe.seed));
                }
            }
            Action::Arrows(on) => {
                settings.look.view = if on { View::Arrows } else { View::Colours }
            }
            Action::Pause => shuffle.pause(),
            Action::Bias(bias) => {
                fields.bias.set(bias);
                settings.set_bias(bias);
            }
            Action::View(view) => settings.look.view = view,
            Action::Palette(palette) => {
                fields.palette.set(palette);
                settings.look.palette = palette;
            }
            Action::Ellipse(on) => settings.look.ellipse = on,
            Action::Frozen(on) => settings.look.frozen = on,
            Action::NewSeed => settings.set_seed(effects.fresh_seed()),
            Action::Weights(action) => {
                if matches!(action, weights::Action::Own(OwnAction::File(_))) {
                    self.folds.set(view::WEIGHTS, true);
                }
                if let Some(change) = self.gallery.update(action, &settings.plan, effects) {
                    self.set_weights(change, effects);
                }
            }
            Action::Onward(on) => {
                settings.onward = on;
                settings.set_bias(settings.slider_bias());
            }
            Action::Steer(on) => {
                shuffle.is_steering = on;
                shuffle.pause();
            }
            Action::Pair(pair) => self.pair = pair,
            Action::Turn => shuffle.turn(self.pair),
            Action::Unturn => settings.plan.recipe.turns.clear(),
            Action::EditBias(edit) => fields
                .bias
                .edit(edit, &BIAS)
                .into_iter()
                .for_each(|it| settings.set_bias(it)),
            Action::EditSeed(edit) => fields
                .seed
                .edit(edit, &SEED)
                .into_iter()
                .for_each(|it| settings.set_seed(it)),
            Action::EditTarget(edit) => fields
                .target
                .edit_with(edit, TARGET.subject, &|text| {
                    read_within(&TARGET, largest, text)
                })
                .into_iter()
                .for_each(|it| shuffle.set_target(it)),
            Action::EditOrder(edit) => {
                // Play would write over what is being typed.
                shuffle.pause();
                let read = |text: &str| read_within(&ORDER, largest, text);
                if let Some(order) = fields.order.edit_with(edit, ORDER.subject, &read) {
                    shuffle.jump(order);
                    if shuffle.settings.is_weighted() {
                        shuffle.settings.plan.target = order.max(1);
                    }
                }
            }
            Action::EditPalette(edit) => {
                settings.look.palette = fields
                    .palette
                    .edit(edit, &PALETTE)
                    .unwrap_or(settings.look.palette);
            }
            Action::GoToField(setting) => {
                shuffle.pause();
                self.folds.set(view::SETTINGS, true);
                effects.focus(setting.id());
            }
            Action::Fold(title) => self.folds.toggle(title),
        }
        self.restore();
    }

    fn view(&self) -> Html<Action> {
        let dropped = |file| Action::Weights(weights::Action::Own(OwnAction::File(file)));
        self.layout().view().class("pinned", true).on_file(dropped)
    }

    fn link_caveat(&self) -> Option<&'static str> {
        let weights = self.shuffle.settings.plan.recipe.weights.as_ref()?;
        (!weights.fit_in_a_link()).then_some(TOO_LONG_FOR_A_LINK)
    }

    fn restore(&mut self) {
        self.shuffle.sync();
        self.fields.follow(&self.shuffle.settings);
        self.gallery.follow(&self.shuffle.settings.plan);
        let view = self.shuffle.settings.look.view;
        if view.can_animate() {
            self.dominoes = view;
        }
    }

    fn replaces(&self, action: &Action) -> Option<&'static str> {
        match action {
            Action::Lab(action) => self.lab.replaces(action),
            _ => self.replacement(action).map(Replacement::name),
        }
    }

    fn only_watches(action: &Action) -> bool {
        use Action::{Fold, Pause, Save, Shuffle, View, Visit};
        matches!(
            action,
            Shuffle(_) | Pause | Fold(_) | View(_) | Visit(_) | Save(_)
        )
    }

    fn undo(&mut self, action: &Action, earlier: Self) {
        match action {
            Action::Lab(_) => self.lab.take_runs_from(earlier.lab),
            _ => Replacement::undo(action, &mut self.shuffle, &earlier.shuffle),
        }
        self.restore();
    }

    fn wants(&self) -> Vec<JobRequest<Action>> {
        let shuffle = self.shuffle.want().map(|want| want.map(Action::Shuffle));
        let lab = self.lab.want().map(|want| want.map(Action::Lab));
        let saving = self.saving.want().map(|want| want.map(Action::Save));
        let invitation = self
            .invitation
            .want()
            .map(|want| want.map(Action::Invitation));
        let presets = self.gallery.want().map(|want| want.map(Action::Weights));
        [shuffle, lab, saving, invitation, presets]
            .into_iter()
            .flatten()
            .collect()
    }

    fn shortcuts(&self) -> Vec<Shortcut<Action>> {
        let settings = &self.shuffle.settings;
        let nudged = |hundredths: f64| {
            Action::Bias(
                ((settings.slider_bias() * 100.0).round() + hundredths).clamp(0.0, 100.0) / 100.0,
            )
        };
        let mut views = self
            .views()
            .cycle()
            .skip_while(|&view| view != settings.look.view);
        let next_view = views.nth(1).unwrap_or(self.dominoes);
        let mut keys =
            transport::shortcuts(|command| Action::Shuffle(ShuffleAction::Transport(command)));
        keys.extend([
            shortcut(",", "Less or more bias", nudged(-1.0)),
            shortcut(".", "Less or more bias", nudged(1.0)),
            shortcut("j", "Jump to an order", Action::GoToField(&ORDER)),
            shortcut("t", "Set the order to play to", Action::GoToField(&TARGET)),
            shortcut("n", "New seed", Action::NewSeed),
            shortcut("v", "Next view", Action::View(next_view)),
            shortcut(
                "c",
                "The chances of the middle cell",
                Action::Shuffle(ShuffleAction::TapMiddle),
            ),
            shortcut(
                "e",
                "Show or hide the ellipse or curve",
                Action::Ellipse(!settings.look.ellipse),
            ),
        ]);
        keys.extend(Lens::shortcuts(|action| {
            Action::Shuffle(ShuffleAction::Viewer(ViewerAction::Lens(action)))
        }));
        let cancel = Action::Shuffle(ShuffleAction::Viewer(ViewerAction::Job(JobAction::Cancel)));
        keys.extend(
            self.shuffle
                .is_jumping()
                .then(|| shortcut("Escape", "Cancel the jump", cancel)),
        );
        keys
    }

    fn is_moving(&self) -> bool {
        self.shuffle.is_moving()
    }

    fn tick(&mut self, seconds: f64) {
        let was_playing = self.shuffle.is_playing();
        self.shuffle.tick(seconds);
        if was_playing && !self.shuffle.is_playing() && self.first_offer == FirstOffer::BiasForNow {
            self.first_offer = FirstOffer::Invitation;
        }
        self.fields.follow(&self.shuffle.settings);
    }
}

impl Dance {
    /// The views to choose between. Arrows are a switch, so plain dominoes come once.
    fn views(&self) -> impl Iterator<Item = View> + Clone {
        let shown = self.shuffle.settings.look.view;
        let dominoes = if shown.can_animate() {
            shown
        } else {
            self.dominoes
        };
        (View::ALL.into_iter()).filter(move |&view| view == dominoes || !view.can_animate())
    }

    /// What a file is made from. It has the ellipse only if the screen has.
    fn on_show(&self) -> OnShow<Plan> {
        let Settings { plan, look, .. } = &self.shuffle.settings;
        let ellipse = look.ellipse && overlay::faded_in(plan.order.into()) > 0.0;
        let view = self.shuffle.settings.shown_look().view;
        Ok((
            plan.clone(),
            Look {
                view,
                ellipse,
                ..*look
            },
        ))
    }

    /// Weights hold at the target. Unless they bring an order of their own, a playing dance goes
    /// there, and a paused one stays where it is.
    fn set_weights(&mut self, Change { weights, order }: Change, effects: &mut Effects) {
        let shuffle = &mut self.shuffle;
        let plan = &shuffle.settings.plan;
        let stays = !shuffle.is_playing() && !shuffle.settings.is_weighted() && plan.order > 0;
        let wanted = order.unwrap_or(if stays { plan.order } else { plan.target });
        let largest = largest_order(weights.as_ref());
        shuffle.settings.set_weights(weights);
        if !shuffle.settings.is_weighted() {
            return;
        }
        if wanted > largest {
            effects.say(format!(
                "Under these weights the page goes up to order {largest}."
            ));
        }
        shuffle.jump(wanted.min(largest));
        shuffle.settings.plan.target = wanted.min(largest);
        if order.is_some() {
            let camera = &mut shuffle.settings.look.camera;
            *camera = Camera {
                angles: camera.angles,
                ..Camera::default()
            };
        }
    }
}
