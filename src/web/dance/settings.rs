//! The dance's settings: how each is typed, how they bear on one another, and their link.

use crate::aztec::{Plan, Recipe, Turn, Weights};
use crate::picture::{Bounds, Look, Palette, View};
use crate::web::prelude::*;
use tiling::{PALETTE, SEED};

pub const LARGEST_ORDER: u32 = 10_000;
/// For weights that do not repeat within 8 x 8 blocks.
const LARGEST_WITH_NO_PERIOD: u32 = 900;
/// For the views that are made from the exact chances. Above it they give way to Phases.
pub const LARGEST_WITH_CHANCES: u32 = 1000;
pub const USUAL_TARGET: u32 = 500;

pub const BIAS: Setting<f64> = Setting {
    key: "bias",
    label: "Bias",
    subject: "The bias",
    keyboard: Keyboard::Decimal,
    read: |text| field::decimal(text, 0.0..=1.0).map(f64::abs),
};
pub const ORDER: Setting<u32> = Setting {
    key: "order",
    label: "Jump to order",
    subject: "The order",
    keyboard: Keyboard::Digits,
    read: |text| Ok(field::whole_number(text, 0..=LARGEST_ORDER.into())? as u32),
};
pub const TARGET: Setting<u32> = Setting {
    key: "target",
    label: "Play to order",
    subject: "The order to play to",
    keyboard: Keyboard::Digits,
    read: |text| Ok(field::whole_number(text, 1..=LARGEST_ORDER.into())? as u32),
};

/// The largest order that the page dances to under these weights.
pub fn largest_order(weights: Option<&Weights>) -> u32 {
    match weights.map(Weights::period) {
        Some(None) => LARGEST_WITH_NO_PERIOD,
        _ => LARGEST_ORDER,
    }
}

/// Reads an order or a target, which some weights hold to less than the setting's own limit.
pub fn read_within(setting: &Setting<u32>, largest: u32, text: &str) -> Result<u32, String> {
    match (setting.read)(text)? {
        order if order > largest => Err(format!(
            "must be at most {largest} under these weights, not {}",
            words::grouped(order)
        )),
        order => Ok(order),
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Settings {
    /// Its order is the last whole one reached. Its target is where play stops, and weights hold.
    pub plan: Plan,
    /// Its camera is as the reader left it. [`Self::shown_look`] fits that to the present order.
    pub look: Look,
    /// The slider sets the bias of the steps to come, and leaves the past alone.
    pub onward: bool,
    pub speed: Speed,
    unweighted: Unweighted,
}

/// What weights change, and give back when they go.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Unweighted {
    view: View,
    target: u32,
}

fn read_recipe(link: &mut Link, effects: &mut Effects) -> Recipe {
    let mut recipe = Recipe {
        seed: SEED.given(link).unwrap_or_else(|| effects.fresh_seed()),
        bias: BIAS.given(link).unwrap_or(0.5),
        weights: Weights::from_link(link),
        later_biases: link.read("biases", Recipe::read_biases).unwrap_or_default(),
        turns: link.read("turns", Recipe::read_turns).unwrap_or_default(),
    };
    if recipe.weights.is_some() && !std::mem::take(&mut recipe.later_biases).is_empty() {
        link.complain("biases", "does not apply under weights");
    }
    recipe
}

impl Settings {
    pub fn read(link: &mut Link, effects: &mut Effects) -> Self {
        let recipe = read_recipe(link, effects);
        let is_weighted = recipe.weights.is_some();
        let largest = largest_order(recipe.weights.as_ref());
        let order = (link.read(ORDER.key, |text| read_within(&ORDER, largest, text)))
            .unwrap_or(if is_weighted { USUAL_TARGET } else { 0 });
        let usual_target = if is_weighted && order > 0 {
            order
        } else {
            USUAL_TARGET
        };
        let target = link.read(TARGET.key, |text| read_within(&TARGET, largest, text));
        let target = target.unwrap_or(usual_target).max(order);
        Self {
            look: Look {
                view: link.read("view", View::named).unwrap_or(View::Arrows),
                palette: PALETTE.given(link).unwrap_or_default(),
                ellipse: link.flag("ellipse").unwrap_or(true),
                frozen: link.flag("frozen").unwrap_or(false),
                camera: Lens::read_camera(link, Bounds::diamond(order.into())),
            },
            onward: link.flag("onward") == Some(true) || !recipe.later_biases.is_empty(),
            speed: Speed::given(link),
            unweighted: Unweighted {
                view: View::Arrows,
                target: USUAL_TARGET,
            },
            plan: Plan {
                recipe,
                order,
                target,
            },
        }
    }

    pub fn link(&self) -> Link {
        let (
            Plan {
                recipe,
                order,
                target,
            },
            look,
        ) = (&self.plan, self.shown_look());
        let names_target = *target != USUAL_TARGET || recipe.weights.is_some();
        let link = Link::to("dance")
            .with(ORDER.key, order)
            .with(BIAS.key, recipe.bias)
            .with(SEED.key, recipe.seed)
            .with("ellipse", u8::from(look.ellipse))
            .with_some(TARGET.key, names_target.then_some(target))
            .with_some(
                "view",
                (self.look.view != View::Arrows).then(|| self.look.view.name()),
            )
            .with_some(
                PALETTE.key,
                (look.palette != Palette::default()).then_some(look.palette),
            )
            .with_some("frozen", look.frozen.then_some(1))
            .with_some("onward", self.onward.then_some(1));
        let link = Lens::write_camera(self.speed.write(link), look.camera);
        recipe
            .extras()
            .into_iter()
            .fold(link, |link, (key, value)| link.with(key, value))
    }

    pub fn shown_look(&self) -> Look {
        let camera = Lens::fitted(self.look.camera, Bounds::diamond(self.plan.order.into()));
        let view = if self.is_past_the_chances() {
            View::Phases
        } else {
            self.look.view
        };
        Look {
            view,
            camera,
            ..self.look
        }
    }

    /// Whether the chosen view needs chances that the order is too high for.
    pub fn is_past_the_chances(&self) -> bool {
        self.look.view.needs_chances() && self.plan.order > LARGEST_WITH_CHANCES
    }

    pub fn is_weighted(&self) -> bool {
        self.plan.recipe.weights.is_some()
    }

    /// The bias of the next step.
    pub fn slider_bias(&self) -> f64 {
        self.plan.recipe.bias_at(self.plan.order + 1)
    }

    pub fn set_bias(&mut self, bias: f64) {
        let is_onward = self.onward && self.plan.order > 0 && !self.is_weighted();
        let Plan { recipe, order, .. } = &mut self.plan;
        recipe
            .later_biases
            .retain(|&(after, _)| is_onward && after < *order);
        if !is_onward {
            recipe.bias = bias;
        } else if bias != recipe.bias_at(*order) {
            recipe.later_biases.push((*order, bias));
        }
    }

    pub fn set_seed(&mut self, seed: u64) {
        let recipe = &mut self.plan.recipe;
        if std::mem::replace(&mut recipe.seed, seed) != seed {
            recipe.turns.clear();
        }
    }

    /// Weights have their own view, and one bias throughout.
    pub fn set_weights(&mut self, weights: Option<Weights>) {
        let view = self.look.view;
        match (self.is_weighted(), weights.is_some()) {
            (false, true) => {
                let target = self.plan.target;
                self.unweighted = Unweighted { view, target };
                if view.can_animate() {
                    self.look.view = View::Fluctuations;
                }
            }
            (true, false) => {
                self.plan.target = self.unweighted.target.max(self.plan.order);
                if matches!(view, View::Fluctuations | View::Phases) {
                    self.look.view = self.unweighted.view;
                }
            }
            _ => {}
        }
        let bias = self.slider_bias();
        self.plan.recipe.weights = weights;
        if self.is_weighted() {
            self.set_bias(bias);
        }
    }

    /// Goes back to the weights of `earlier`, with the view and the target that went with them.
    pub fn take_weights_from(&mut self, earlier: &Self) {
        if self.is_weighted() != earlier.is_weighted() {
            self.look.view = earlier.look.view;
        }
        self.unweighted = earlier.unweighted;
        self.plan
            .recipe
            .weights
            .clone_from(&earlier.plan.recipe.weights);
        self.plan.target = earlier.plan.target.max(self.plan.order);
    }

    /// Goes back to the bias of `earlier`, and to its changes on the way unless weights forbid them.
    pub fn take_biases_from(&mut self, earlier: &Self) {
        let recipe = &mut self.plan.recipe;
        recipe.bias = earlier.plan.recipe.bias;
        if recipe.weights.is_none() {
            recipe
                .later_biases
                .clone_from(&earlier.plan.recipe.later_biases);
            self.onward = earlier.onward;
        }
    }

    /// Reverses a coin. Later turns go, because the pairs that they named may no longer arise.
    pub fn toggle_turn(&mut self, turn: Turn) {
        let turns = &mut self.plan.recipe.turns;
        turns.retain(|other| other.order <= turn.order);
        match turns.binary_search(&turn) {
            Ok(at) => drop(turns.remove(at)),
            Err(at) => turns.insert(at, turn),
        }
    }
}
