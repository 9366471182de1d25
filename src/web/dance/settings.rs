//! The dance's settings, and the link that writes them out.

use crate::aztec::{Recipe, Turn, Weights};
use crate::link::Link;
use crate::picture::close_up::{self, Phase};
use crate::picture::{Camera, Look, View};
use crate::web::{shell, transport};
use crate::words;

pub const LARGEST_ORDER: u32 = 10_000;
const USUAL_TARGET: u32 = 500;

pub struct Settings {
    pub recipe: Recipe,
    /// The last whole order reached.
    pub order: u32,
    /// The phase reached in the step beyond it.
    pub phase: Option<Phase>,
    /// Where play stops, and where weights hold. Never below the order.
    pub target: u32,
    pub look: Look,
    /// The slider sets the bias of the steps to come, and leaves the past alone.
    pub onward: bool,
    pub speed: u32,
}

pub fn read_order(text: &str, lowest: u32) -> Result<u32, String> {
    words::whole_number(text, lowest.into()..=LARGEST_ORDER.into()).map(|order| order as u32)
}

pub fn read_bias(text: &str) -> Result<f64, String> {
    words::decimal(text, 0.0..=1.0).map(f64::abs)
}

pub fn read_weights(text: &str) -> Result<Weights, String> {
    text.parse()
        .map_err(|error: crate::aztec::Error| error.to_string().replacen("the weights ", "", 1))
}

fn read_phase(text: &str) -> Result<Phase, String> {
    let round = text
        .strip_prefix("holes-")
        .and_then(|round| round.parse().ok());
    match (text, round) {
        ("grow", _) => Ok(Phase::Grow),
        ("clash", _) => Ok(Phase::Clash),
        ("slide", _) => Ok(Phase::Slide),
        (_, Some(round @ 1..)) => Ok(Phase::Holes(round)),
        _ => Err(format!(
            "must be grow, clash, slide, or holes-1, holes-2 and so on, not {}",
            words::quoted(text)
        )),
    }
}

/// Reads items with commas between them, each of `N` parts with colons between. They must rise.
fn read_list<const N: usize, T: PartialOrd>(
    text: &str,
    form: &str,
    read: fn([&str; N]) -> Option<T>,
) -> Result<Vec<T>, String> {
    let items = text
        .split(',')
        .map(|item| read(item.split(':').collect::<Vec<_>>().try_into().ok()?));
    let items = items
        .collect::<Option<Vec<T>>>()
        .filter(|items| items.is_sorted_by(|a, b| a < b));
    items.ok_or_else(|| {
        format!(
            "must be a rising list of {form}, not {}",
            words::quoted(text)
        )
    })
}

fn read_pair(text: &str, limit: f64) -> Result<[f64; 2], String> {
    let (first, second) = text
        .split_once(',')
        .ok_or_else(|| format!("must be two numbers, not {}", words::quoted(text)))?;
    Ok([
        words::decimal(first, -limit..=limit)?,
        words::decimal(second, -limit..=limit)?,
    ])
}

fn read_recipe(link: &mut Link) -> Recipe {
    let two_periodic = |text: &str| {
        Weights::two_periodic(words::decimal(text, 1e-12..=1e12)?)
            .map_err(|error| error.to_string())
    };
    let later_bias =
        |[after, bias]: [&str; 2]| Some((read_order(after, 1).ok()?, read_bias(bias).ok()?));
    let turn = |[order, i, j]: [&str; 3]| {
        let order = read_order(order, 1)
            .ok()
            .filter(|&order| order <= close_up::LARGEST_ORDER)?;
        Some(Turn {
            order,
            i: i.parse().ok()?,
            j: j.parse().ok()?,
        })
    };
    Recipe {
        seed: link
            .read("seed", words::seed)
            .unwrap_or_else(shell::fresh_seed),
        bias: link.read("bias", read_bias).unwrap_or(0.5),
        weights: link
            .read("weights", read_weights)
            .or_else(|| link.read("two-periodic", two_periodic)),
        later_biases: link
            .read("biases", |text| read_list(text, "order:bias", later_bias))
            .unwrap_or_default(),
        turns: link
            .read("turns", |text| read_list(text, "order:i:j", turn))
            .unwrap_or_default(),
    }
}

impl Settings {
    pub fn read(link: &mut Link) -> Self {
        let recipe = read_recipe(link);
        let usual_order = if recipe.weights.is_some() {
            USUAL_TARGET
        } else {
            0
        };
        let order = link
            .read("order", |text| read_order(text, 0))
            .unwrap_or(usual_order);
        let usual_target = if recipe.weights.is_some() && order > 0 {
            order
        } else {
            USUAL_TARGET
        };
        let usual = Camera::default();
        let camera = Camera {
            zoom: link
                .read("zoom", |text| words::decimal(text, 1.0..=10_000.0))
                .unwrap_or(usual.zoom),
            centre: link
                .read("centre", |text| read_pair(text, 1.0))
                .unwrap_or(usual.centre),
            angles: link
                .read("angles", |text| read_pair(text, 7.0))
                .unwrap_or(usual.angles),
        };
        let speed = link.read("speed", |text| {
            words::whole_number(text, 0..=transport::FASTEST.into())
        });
        Self {
            order,
            phase: link.read("phase", read_phase),
            target: link
                .read("target", |text| read_order(text, 1))
                .unwrap_or(usual_target)
                .max(order),
            look: Look {
                view: link.read("view", View::named).unwrap_or(View::Arrows),
                ellipse: link.flag("ellipse").unwrap_or(true),
                frozen: link.flag("frozen").unwrap_or(false),
                camera: camera.clamped(order),
            },
            onward: link.flag("onward").unwrap_or(false) || !recipe.later_biases.is_empty(),
            speed: speed.map_or(transport::USUAL_SPEED, |speed| speed as u32),
            recipe,
        }
    }

    pub fn link(&self) -> Link {
        let Self { recipe, look, .. } = self;
        let phase = self.phase.map(|phase| match phase {
            Phase::Clash => "clash".to_owned(),
            Phase::Slide => "slide".to_owned(),
            Phase::Holes(round) => format!("holes-{round}"),
            _ => "grow".to_owned(),
        });
        let (camera, usual) = (look.camera, Camera::default());
        let pair = |[first, second]: [f64; 2], usual: [f64; 2]| {
            ([first, second] != usual).then(|| format!("{first},{second}"))
        };
        let link = Link::to("dance")
            .with("order", self.order)
            .with("bias", recipe.bias)
            .with("seed", recipe.seed)
            .with("ellipse", u8::from(look.ellipse))
            .with_some("phase", phase)
            .with_some(
                "target",
                (self.target != USUAL_TARGET || recipe.weights.is_some()).then_some(self.target),
            )
            .with_some(
                "speed",
                (self.speed != transport::USUAL_SPEED).then_some(self.speed),
            )
            .with_some(
                "view",
                (look.view != View::Arrows).then(|| look.view.name()),
            )
            .with_some("frozen", look.frozen.then_some(1))
            .with_some("onward", self.onward.then_some(1))
            .with_some("zoom", (camera.zoom != usual.zoom).then_some(camera.zoom))
            .with_some("centre", pair(camera.centre, usual.centre))
            .with_some("angles", pair(camera.angles, usual.angles));
        recipe
            .extras()
            .into_iter()
            .fold(link, |link, (key, value)| link.with(key, value))
    }

    /// The order that the step on show leads to.
    pub fn step_order(&self) -> u32 {
        self.order + u32::from(self.phase.is_some())
    }

    pub fn is_close_up(&self) -> bool {
        self.order == 0 && self.phase.is_none() || self.animates(self.step_order())
    }

    /// Whether the step to `order` is shown phase by phase.
    pub fn animates(&self, order: u32) -> bool {
        order <= close_up::LARGEST_ORDER.min(self.target) && self.look.view.can_animate()
    }

    /// Goes to a whole order, raising the target if need be.
    pub fn go_to(&mut self, order: u32) {
        (self.order, self.phase, self.target) = (order, None, self.target.max(order));
        self.set_camera(self.look.camera);
    }

    /// Rounded as the link writes it, so that the link gives the very same picture.
    pub fn set_camera(&mut self, camera: Camera) {
        let round = |value: f64, unit: f64| (value * unit).trunc() / unit + 0.0;
        let camera = Camera {
            zoom: (camera.zoom * 1e4).round() / 1e4,
            ..camera
        }
        .clamped(self.order);
        let centre = if camera.centre == self.look.camera.centre {
            camera.centre
        } else {
            camera.centre.map(|at| round(at, 1e7))
        };
        self.look.camera = Camera {
            centre,
            angles: camera.angles.map(|angle| (angle * 1e3).round() / 1e3),
            ..camera
        };
    }

    pub fn slider_bias(&self) -> f64 {
        self.recipe.bias_at(self.order + 1)
    }

    pub fn set_bias(&mut self, bias: f64) {
        let is_onward = self.onward && self.order > 0 && self.recipe.weights.is_none();
        let kept = if is_onward { self.order } else { 0 };
        self.recipe.later_biases.retain(|&(after, _)| after < kept);
        if !is_onward {
            self.recipe.bias = bias;
        } else if bias != self.recipe.bias_at(self.order) {
            self.recipe.later_biases.push((self.order, bias));
        }
    }

    pub fn set_seed(&mut self, seed: u64) {
        self.recipe.seed = seed;
        self.recipe.turns.clear();
    }

    /// Weights hold at the target, so that is where the dance goes.
    pub fn set_weights(&mut self, weights: Option<Weights>) {
        if weights.is_some() {
            if self.recipe.weights.is_none() && self.look.view.can_animate() {
                self.look.view = View::Phases;
            }
            self.set_bias(self.slider_bias());
            self.recipe.later_biases.clear();
            self.go_to(self.target);
        } else if self.look.view == View::Phases {
            self.look.view = View::Arrows;
        }
        self.recipe.weights = weights;
    }

    /// Reverses a coin. Later turns go, because the pairs that they named may no longer arise.
    pub fn toggle_turn(&mut self, turn: Turn) {
        let turns = &mut self.recipe.turns;
        turns.retain(|other| other.order <= turn.order);
        match turns.binary_search(&turn) {
            Ok(at) => drop(turns.remove(at)),
            Err(at) => turns.insert(at, turn),
        }
    }
}
