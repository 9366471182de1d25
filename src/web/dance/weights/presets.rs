//! The weights on offer as pictures. Each has one strength, and at 0 it is the plain diamond.

use crate::aztec::{Disorder, Plan, Weights, WeightsKind};
use crate::web::parts::tiling::rounded;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The strength that a preset opens at, and at which the tables below hold as they are written.
pub const USUAL_STRENGTH: f64 = 0.5;
pub const STRENGTH_STEP: f64 = 0.01;

const BUBBLES: &str = "1,0.2,1;0.2,1,3;3,1,0.5";
const ISLANDS: &str = "2:0.5:3:0.2,0.3:0.3:2:0.2,1:0.2:0.3:3,3:0.3:1:0.3;\
    3:0.2:0.3:1,0.2:3:0.2:1,0.2:0.5:1:3,0.5:0.3:1:0.5;\
    0.3:1:2:0.3,0.3:0.2:1:5,3:2:5:5,2:1:1:0.5;\
    1:0.3:1:5,2:5:1:0.3,0.3:3:0.5:2,0.5:5:3:0.2";
const STRIPES: &str = "1:1:1:1,4:1:4:1,0.2:1:0.2:1";

/// At full strength q is exp(this / order), and random weights are exp(this z).
const STEEPEST_VOLUME: f64 = 4.0;
const WIDEST_SPREAD: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Preset {
    Bubble,
    Bubbles,
    Islands,
    Stripes,
    Volume,
    Random,
    Layers,
    Split,
}

/// A preset, with its slider's position.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chosen {
    pub preset: Preset,
    pub strength: f64,
    /// Of random weights.
    pub seed: u64,
}

impl Preset {
    pub const ALL: [Self; 8] = [
        Self::Bubble,
        Self::Bubbles,
        Self::Islands,
        Self::Stripes,
        Self::Volume,
        Self::Random,
        Self::Layers,
        Self::Split,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Bubble => "Bubble",
            Self::Bubbles => "Bubbles",
            Self::Islands => "Islands",
            Self::Stripes => "Stripes",
            Self::Volume => "Volume",
            Self::Random => "Random",
            Self::Layers => "Layers",
            Self::Split => "Split",
        }
    }

    /// An order at which its shape shows, and the picture still keeps up with the slider.
    pub fn order(self) -> u32 {
        match self {
            Self::Bubble | Self::Bubbles | Self::Islands | Self::Stripes => 300,
            Self::Volume | Self::Random | Self::Layers | Self::Split => 150,
        }
    }

    pub fn strengths(self) -> RangeInclusive<f64> {
        match self {
            Self::Bubble | Self::Split => 0.0..=0.95,
            Self::Volume => -1.0..=1.0,
            _ => 0.0..=1.0,
        }
    }

    pub fn is_random(self) -> bool {
        matches!(self, Self::Random | Self::Layers)
    }

    pub fn as_it_opens(self) -> Chosen {
        Chosen {
            preset: self,
            strength: USUAL_STRENGTH,
            seed: Weights::USUAL_SEED,
        }
    }
}

impl Chosen {
    /// Its weights, when they hold at this order.
    pub fn weights(self, order: u32) -> Option<Weights> {
        let two_periodic = |a| Weights::two_periodic(a).ok();
        match self.preset {
            Preset::Bubble => two_periodic(self.lighter_weight()),
            Preset::Bubbles => self.raised(BUBBLES),
            Preset::Islands => self.raised(ISLANDS),
            Preset::Stripes => self.raised(STRIPES),
            Preset::Volume => Weights::volume(self.q(order)).ok(),
            Preset::Random => Weights::random(Disorder::Each(self.spread()), self.seed).ok(),
            Preset::Layers => Weights::random(Disorder::Layers(self.spread()), self.seed).ok(),
            Preset::Split => {
                let [first, second] = self.lighter_weights_when_split().map(two_periodic);
                Weights::split(&first?, &second?).ok()
            }
        }
    }

    /// The preset that has a plan's weights, or that has their kind if its slider has no such stop.
    pub fn recognise(plan: &Plan) -> Option<Self> {
        let weights = plan.recipe.weights.as_ref()?;
        let at = |preset: Preset, strength| Self {
            strength,
            ..preset.as_it_opens()
        };
        let random = |preset, spread: f64, seed| Self {
            seed,
            ..at(preset, spread / WIDEST_SPREAD)
        };
        if let Some(a) = weights.as_two_periodic().filter(|&a| a <= 1.0) {
            return Some(at(Preset::Bubble, 1.0 - a));
        }
        let candidates: &[Preset] = match weights.kind() {
            WeightsKind::Volume(q) => {
                let steepness = f64::from(plan.target) * libm::log(q);
                return Some(at(Preset::Volume, steepness / STEEPEST_VOLUME));
            }
            WeightsKind::Random(Disorder::Each(spread), seed) => {
                return Some(random(Preset::Random, spread, seed));
            }
            WeightsKind::Random(Disorder::Layers(spread), seed) => {
                return Some(random(Preset::Layers, spread, seed));
            }
            WeightsKind::Random(..) => &[],
            WeightsKind::Split(..) => &[Preset::Split],
            WeightsKind::Table => &[Preset::Bubbles, Preset::Islands, Preset::Stripes],
        };
        let size = |preset: Preset| preset.as_it_opens().weights(1)?.table_size();
        let preset = *(candidates.iter()).find(|&&preset| size(preset) == weights.table_size())?;
        let mut stops = (0..=100).map(|stop| at(preset, f64::from(stop) / 100.0));
        stops.find(|stop| stop.weights(plan.target).as_ref() == Some(weights))
    }

    /// What these weights are, in a sentence or two.
    pub fn describe(self, weights: &Weights) -> String {
        let a = weights.as_two_periodic().unwrap_or(self.lighter_weight());
        match (self.preset, weights.kind()) {
            (Preset::Bubble, _) => format!(
                "Blocks of four cells weigh {a} and 1 in turn, and a smooth bubble opens in the rough middle."
            ),
            (Preset::Bubbles, _) => "The weights repeat every 3 × 3 blocks, which opens four bubbles.".into(),
            (Preset::Islands, _) => "The weights repeat every 4 × 4 blocks, which opens nine bubbles.".into(),
            (Preset::Stripes, _) => {
                "The weights repeat in three stripes. No bubble opens, but four more regions freeze.".into()
            }
            (_, WeightsKind::Volume(q)) => format!(
                "A tiling is a landscape, and each unit of its volume makes it q = {q} times as likely."
            ),
            (Preset::Layers, _) => "Each slanting row of blocks has one random weight.".into(),
            (Preset::Split, _) => {
                let [first, second] = self.lighter_weights_when_split();
                format!("Blocks weigh {first} and 1 in turn in one half, and {second} and 1 in the other.")
            }
            _ => "Every place for a domino has a random weight of its own.".into(),
        }
    }

    fn lighter_weight(self) -> f64 {
        rounded(1.0 - self.strength, 2)
    }

    fn lighter_weights_when_split(self) -> [f64; 2] {
        let middling = 1.0 - self.strength;
        [middling * middling, middling.sqrt()].map(|weight| rounded(weight, 3))
    }

    fn q(self, order: u32) -> f64 {
        rounded(
            libm::exp(STEEPEST_VOLUME * self.strength / f64::from(order)),
            6,
        )
    }

    fn spread(self) -> f64 {
        rounded(WIDEST_SPREAD * self.strength, 3)
    }

    /// A table with each of its weights raised to a power.
    fn raised(self, table: &str) -> Option<Weights> {
        let table: Weights = table.parse().ok()?;
        let (rows, columns) = table.table_size()?;
        let raised = |i, j, side| {
            let weight = table.block(0, i as u32, j as u32)[side as usize];
            rounded(libm::pow(weight, self.strength / USUAL_STRENGTH), 3)
        };
        Weights::from_fn(rows, columns, raised).ok()
    }
}
