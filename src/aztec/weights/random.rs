//! Random weights. Saved links depend on every bit of these: they must never change.

use super::table::Number;
use crate::aztec::Error;
use crate::aztec::coins::draw;
use crate::aztec::wide::Wide;
use crate::words::quoted;
use libm::log;
use std::ops::RangeInclusive;
use std::{fmt, str::FromStr};

const STRENGTHS: RangeInclusive<f64> = 0.0..=100.0;
const SHAPES: RangeInclusive<f64> = 0.01..=1e6;

/// A law for random weights. As text it is `each:S`, `layers:S` or `gamma:A,B`.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Disorder {
    /// Each domino weighs exp(S z), where z is standard normal and S is this, from 0 to 100.
    Each(f64),
    /// The east dominoes of each row of blocks share one such weight. The others weigh 1.
    Layers(f64),
    /// The north and east dominoes have gamma distributions with these two shapes, from 0.01 to a
    /// million. The others weigh 1. This is the model of Duits and Van Peski.
    Gamma(f64, f64),
}

impl Disorder {
    pub(super) fn checked(self) -> Result<Self, Error> {
        let rule = match self {
            Self::Each(strength) | Self::Layers(strength) if !STRENGTHS.contains(&strength) => {
                "a strength from 0 to 100"
            }
            Self::Gamma(a, b) if !SHAPES.contains(&a) || !SHAPES.contains(&b) => {
                "gamma shapes from 0.01 to 1,000,000"
            }
            _ => return Ok(self),
        };
        Err(Error::Weights(format!("must have {rule}, not {self}")))
    }

    /// A block's weights depend on the seed and its place alone, and not on the diamond's order.
    pub(super) fn block(self, seed: u64, i: u32, j: u32) -> [Wide; 4] {
        const ONE: Wide = Wide::ONE;
        match self {
            Self::Each(strength) => {
                let mut stream = Stream::new(seed, i, j);
                let ([north, south], [east, west]) = (stream.normals(), stream.normals());
                [north, south, east, west].map(|normal| Wide::exp(strength * normal))
            }
            Self::Layers(strength) => {
                let [normal, _] = Stream::new(seed, i, 0).normals();
                [ONE, ONE, Wide::exp(strength * normal), ONE]
            }
            Self::Gamma(a, b) => {
                let mut stream = Stream::new(seed, i, j);
                [stream.gamma(a), ONE, stream.gamma(b), ONE]
            }
        }
    }
}

/// The random numbers of one block.
struct Stream {
    key: u64,
    drawn: u64,
}

impl Stream {
    fn new(seed: u64, i: u32, j: u32) -> Self {
        // The coins take outputs 1 to 3 of a seed, so one number can safely seed both.
        let key = draw(draw(seed, 4), u64::from(i) << 32 | u64::from(j));
        Self { key, drawn: 0 }
    }

    /// Strictly between 0 and 1, and never one half.
    fn uniform(&mut self) -> f64 {
        self.drawn += 1;
        ((draw(self.key, self.drawn) >> 12) as f64 + 0.5) * f64::EPSILON
    }

    /// Two independent standard normal numbers, by Marsaglia's polar method.
    fn normals(&mut self) -> [f64; 2] {
        loop {
            let (x, y) = (2.0 * self.uniform() - 1.0, 2.0 * self.uniform() - 1.0);
            let square = x * x + y * y;
            if square < 1.0 {
                let scale = (-2.0 * log(square) / square).sqrt();
                return [x * scale, y * scale];
            }
        }
    }

    /// By the method of Marsaglia and Tsang.
    fn gamma(&mut self, shape: f64) -> Wide {
        if shape < 1.0 {
            let shrinking = Wide::exp(log(self.uniform()) / shape);
            return self.gamma(shape + 1.0) * shrinking;
        }
        let centre = shape - 1.0 / 3.0;
        loop {
            let [normal, _] = self.normals();
            let root = 1.0 + normal / (9.0 * centre).sqrt();
            let cube = root * root * root;
            let bound = || normal * normal / 2.0 + centre * (1.0 - cube + log(cube));
            if cube > 0.0 && log(self.uniform()) < bound() {
                return Wide::new(centre * cube);
            }
        }
    }
}

impl FromStr for Disorder {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let unknown = || {
            let text = quoted(text);
            Error::Weights(format!(
                "must be each:S, layers:S or gamma:A,B, with numbers for the capitals, not {text}"
            ))
        };
        let lower = text.to_ascii_lowercase();
        let (kind, numbers) = lower.split_once(':').ok_or_else(unknown)?;
        let numbers = numbers.split(',').map(|number| number.trim().parse());
        let numbers: Vec<f64> = numbers.collect::<Result<_, _>>().map_err(|_| unknown())?;
        match (kind.trim(), &numbers[..]) {
            ("each", &[strength]) => Self::Each(strength).checked(),
            ("layers", &[strength]) => Self::Layers(strength).checked(),
            ("gamma", &[both]) => Self::Gamma(both, both).checked(),
            ("gamma", &[a, b]) => Self::Gamma(a, b).checked(),
            _ => Err(unknown()),
        }
    }
}

impl fmt::Display for Disorder {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Each(strength) => write!(out, "each:{}", Number(strength)),
            Self::Layers(strength) => write!(out, "layers:{}", Number(strength)),
            Self::Gamma(a, b) => write!(out, "gamma:{},{}", Number(a), Number(b)),
        }
    }
}
