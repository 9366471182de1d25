//! Everything that decides a tiling, apart from its order.

use super::{Dance, Error, Tiling, Weights, plain};
use serde::{Deserialize, Serialize};

/// A seed, a bias and perhaps weights: with an order, these fix a tiling.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(any(test, feature = "web"), derive(Serialize, Deserialize))]
pub struct Recipe {
    pub(crate) seed: u64,
    pub(crate) bias: f64,
    pub(crate) weights: Option<Weights>,
    /// (order, bias), rising: the steps after that order use that bias. Ignored under weights.
    pub(crate) later_biases: Vec<(u32, f64)>,
    /// New pairs that were turned by hand, sorted.
    pub(crate) turns: Vec<Turn>,
}

/// The pair made in block (i, j) at this order lies against its coin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Turn {
    pub order: u32,
    pub i: u32,
    pub j: u32,
}

impl Recipe {
    /// A fair coin, under which every tiling is equally likely.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            bias: 0.5,
            weights: None,
            later_biases: Vec::new(),
            turns: Vec::new(),
        }
    }

    /// Sets the probability, from 0 to 1, that a hole gets two vertical dominoes.
    pub fn with_bias(self, bias: f64) -> Result<Self, Error> {
        // `abs` drops the sign of -0.
        (0.0..=1.0)
            .contains(&bias)
            .then_some(Self {
                bias: bias.abs(),
                ..self
            })
            .ok_or(Error::Bias)
    }

    /// Makes a tiling's probability proportional to the product of its dominoes' weights as well.
    #[must_use]
    pub fn with_weights(self, weights: Weights) -> Self {
        Self {
            weights: Some(weights),
            ..self
        }
    }

    /// Samples the tiling of this order, on one thread.
    pub fn sample(&self, order: u32) -> Result<Tiling, Error> {
        let mut dance = Dance::new(self, order)?;
        dance.advance_to(order)?;
        Ok(dance.into_tiling())
    }

    /// The same tiling as [`sample`](Self::sample), by the plain dance on a grid of cells.
    /// It is the reference that the fast kernel is checked against, and far slower.
    pub fn sample_plainly(&self, order: u32) -> Result<Tiling, Error> {
        let mut dance = plain::PlainDance::new(self, order)?;
        for _ in 0..order {
            dance.step()?;
        }
        Ok(dance.tiling())
    }

    /// The bias of the step that makes `order`.
    pub(crate) fn bias_at(&self, order: u32) -> f64 {
        let change = self
            .later_biases
            .iter()
            .rev()
            .find(|(after, _)| *after < order);
        change
            .filter(|_| self.weights.is_none())
            .map_or(self.bias, |&(_, bias)| bias)
    }

    /// The bias whose arctic ellipse describes the tiling of `order`, if there is one.
    pub(crate) fn plain_bias(&self, order: u32) -> Option<f64> {
        let unchanged = self
            .later_biases
            .iter()
            .all(|&(after, bias)| after >= order || bias == self.bias);
        (self.weights.is_none() && unchanged).then_some(self.bias)
    }
}
