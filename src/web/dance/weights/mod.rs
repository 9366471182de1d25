//! The choice of weights: a picture for each preset, one slider, and a table of the reader's own.

mod own;
mod period;
mod presets;
#[cfg(test)]
mod tests;
mod thumbnails;

pub use own::Action as OwnAction;
pub use thumbnails::Painting;

use crate::aztec::{Plan, Weights, curve};
use crate::web::prelude::*;
use own::OwnTable;
use presets::{Chosen, Preset, STRENGTH_STEP};
use thumbnails::Thumbnails;

const STRENGTH_ID: &str = "weights-strength";
const PENCIL: &str = "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3";

#[derive(Serialize, Deserialize)]
pub struct Gallery {
    /// The preset that the weights belong to, if any.
    chosen: Option<Chosen>,
    own: OwnTable,
    /// Whether the box is on show, though the weights may be a preset's.
    is_own_open: bool,
    #[serde(skip)]
    thumbnails: Thumbnails,
}

#[derive(Clone)]
pub enum Action {
    /// A preset, or no weights.
    Choose(Option<Preset>),
    Strength(f64),
    /// Draws random weights again.
    Redraw,
    OpenOwn,
    Own(own::Action),
    Seen(bool),
    Thumbnails(JobAction<Painting>),
}

/// What the reader has asked of the dance.
pub struct Change {
    pub weights: Option<Weights>,
    /// The order to go to, if they have one of their own.
    pub order: Option<u32>,
}

impl Gallery {
    pub fn new(plan: &Plan) -> Self {
        let chosen = Chosen::recognise(plan);
        let weights = plan.recipe.weights.as_ref();
        Self {
            chosen,
            own: OwnTable::showing(weights),
            is_own_open: chosen.is_none() && weights.is_some(),
            thumbnails: Thumbnails::default(),
        }
    }

    /// Keeps up with a plan that something else has changed.
    pub fn follow(&mut self, plan: &Plan) {
        let weights = plan.recipe.weights.as_ref();
        if self.own.weights() != weights {
            let thumbnails = std::mem::take(&mut self.thumbnails);
            *self = Self {
                thumbnails,
                ..Self::new(plan)
            };
        } else if let Some(chosen) = self.chosen
            && chosen.preset == Preset::Volume
            && chosen.weights(plan.target).as_ref() != weights
        {
            // The same q is stronger at a higher order.
            self.chosen = Chosen::recognise(plan);
        }
    }

    pub fn update(&mut self, action: Action, plan: &Plan, effects: &mut Effects) -> Option<Change> {
        match action {
            Action::Choose(preset) => {
                let order = preset.map(Preset::order);
                if preset.is_some() {
                    effects.keep_in_sight(STRENGTH_ID);
                }
                return Some(self.choose(preset.map(Preset::as_it_opens), order, plan));
            }
            Action::Strength(strength) => {
                let chosen = Chosen {
                    strength,
                    ..self.chosen?
                };
                return Some(self.choose(Some(chosen), None, plan));
            }
            Action::Redraw => {
                let chosen = Chosen {
                    seed: effects.fresh_seed(),
                    ..self.chosen?
                };
                return Some(self.choose(Some(chosen), None, plan));
            }
            Action::OpenOwn => {
                self.is_own_open = true;
                effects.keep_in_sight(own::READING_ID);
            }
            Action::Own(action) => return self.update_own(action, effects),
            Action::Seen(true) if self.thumbnails.job.request().is_none() => {
                self.thumbnails.job.start(());
            }
            Action::Seen(_) => {}
            Action::Thumbnails(action) => self.thumbnails.update(action),
        }
        None
    }

    fn choose(&mut self, chosen: Option<Chosen>, order: Option<u32>, plan: &Plan) -> Change {
        let weights = chosen.and_then(|chosen| chosen.weights(order.unwrap_or(plan.target)));
        self.chosen = chosen;
        self.own = OwnTable::showing(weights.as_ref());
        self.is_own_open = false;
        Change { weights, order }
    }

    fn update_own(&mut self, action: own::Action, effects: &mut Effects) -> Option<Change> {
        self.is_own_open = true;
        if !matches!(action, own::Action::Edit(_)) {
            effects.keep_in_sight(own::READING_ID);
        }
        let could_replace = self.own.could_replace(&action);
        let before = self.own.weights().cloned();
        self.own.update(action);
        if self.own.weights() == before.as_ref() {
            if could_replace {
                effects.withdraw_undo();
            }
            return None;
        }
        self.chosen = None;
        let weights = self.own.weights().cloned();
        // A table that is longer than a period each way was made for the diamond that it just fills.
        let size = weights.as_ref().and_then(Weights::table_size);
        let side = size.map(|(rows, columns)| rows.min(columns));
        let order = side.filter(|&side| side > curve::LONGEST_PERIOD);
        Some(Change {
            order: order.map(|order| order as u32),
            weights,
        })
    }

    /// Whether an action could replace weights that its own control cannot bring back.
    pub fn replaces(&self, action: &Action) -> bool {
        match action {
            Action::Choose(preset) => preset.is_some() || self.own.weights().is_some(),
            Action::Redraw => true,
            Action::Own(action) => self.own.could_replace(action),
            _ => false,
        }
    }

    pub fn want(&self) -> Option<JobRequest<Action>> {
        let want = self.thumbnails.job.want();
        want.map(|want| want.map(Action::Thumbnails))
    }

    /// `no_curve` says why the picture on show has no curve, if its weights give none.
    pub fn view(&self, no_curve: Option<String>) -> Html<Action> {
        let chosen = self.chosen.filter(|_| !self.is_own_open);
        let tile = |picture: Html<Action>, name: &str, is_chosen: bool, action| {
            let tile = button(picture, action).child(el("span").child(name));
            tile.attr("aria-pressed", is_chosen)
        };
        let presets = [None]
            .into_iter()
            .chain(Preset::ALL.map(Some))
            .map(|preset| {
                let is_chosen = !self.is_own_open && chosen.map(|it| it.preset) == preset;
                let name = preset.map_or("None", Preset::name);
                tile(
                    self.thumbnails.view(preset),
                    name,
                    is_chosen,
                    Action::Choose(preset),
                )
            });
        let tiles = el("div.presets")
            .attr("role", "group")
            .label("Preset weights")
            .attr("aria-busy", self.thumbnails.job.is_running())
            .on_seen(Action::Seen)
            .children(presets)
            .child(tile(
                icons::icon(PENCIL),
                "Your own",
                self.is_own_open,
                Action::OpenOwn,
            ));
        let job = &self.thumbnails.job;
        let failure = job.status("Painting the presets", |()| (0.0, String::new()));
        let failure = failure.filter(|_| !job.is_running());
        let about = "A tiling is as likely as the product of its dominoes’ weights.";
        let is_plain = chosen.is_none() && !self.is_own_open;
        let is_too_long = self.own.weights().is_some_and(|it| !it.fit_in_a_link());
        el("div.weights")
            .child(tiles)
            .child(failure.map(|failure| failure.map(Action::Thumbnails)))
            .child(chosen.map(|chosen| self.strength(chosen)))
            .child(self.is_own_open.then(|| self.own.view().map(Action::Own)))
            .child(is_plain.then(|| note(about)))
            .child(no_curve.map(note))
            .child(is_too_long.then(|| note(super::TOO_LONG_FOR_A_LINK)))
    }

    fn strength(&self, chosen: Chosen) -> Html<Action> {
        let Chosen {
            preset, strength, ..
        } = chosen;
        let slider = slider("Strength", preset.strengths(), STRENGTH_STEP, strength);
        let row = el("div.strength")
            .child(el("b").attr("aria-hidden", true).child("Strength"))
            .child(slider.map(Action::Strength))
            .child(preset.is_random().then(|| button("Redraw", Action::Redraw)));
        let about = self
            .own
            .weights()
            .map(|weights| note(chosen.describe(weights)));
        el("div").attr("id", STRENGTH_ID).child(row).child(about)
    }
}
