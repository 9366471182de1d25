//! Everything that decides a tiling, apart from its order.

use super::descent::Descent;
use super::processor::Processor;
use super::{Calculation, Chances, Dance, Error, MAX_ORDER, Plan, Tiling, Weights, plain};
use serde::{Deserialize, Deserializer, Serialize, de};

/// A seed, a bias and perhaps weights: with an order, these fix a tiling.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recipe {
    pub(crate) seed: u64,
    #[serde(deserialize_with = "checked_bias")]
    pub(crate) bias: f64,
    pub(crate) weights: Option<Weights>,
    /// (order, bias), rising: the steps after that order use that bias. Ignored under weights.
    #[serde(deserialize_with = "checked_later_biases")]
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

    /// The tilings of this seed and of the next ones, `count` in all. Under weights with no
    /// [period](Weights::period) they share most of the work, and take up to 512 MB to do so.
    pub fn samples(
        &self,
        order: u32,
        count: u64,
    ) -> impl Iterator<Item = Result<Tiling, Error>> + use<> {
        let first = Plan {
            recipe: self.clone(),
            order,
            target: order,
        };
        first.groups(count).flat_map(move |(plan, size)| {
            let dances = match plan.begin_many(size, Processor::one_thread(), &mut |_| ()) {
                Ok(dances) => dances.into_iter().map(Ok).collect(),
                Err(error) => vec![Err(error); size],
            };
            dances.into_iter().map(move |dance| {
                let mut dance = dance?;
                dance.advance_to(order)?;
                Ok(dance.into_tiling())
            })
        })
    }

    /// The exact probability of every domino at this order. The seed plays no part.
    /// [`Calculation`] does the same a little at a time.
    pub fn chances(&self, order: u32) -> Result<Chances, Error> {
        Calculation::new(self, order)?.finish()
    }

    /// The natural logarithm of the total weight of all tilings, or with no weights of their number.
    ///
    /// A bias b counts as a factor of 2b for each pair of vertical dominoes, and of 2(1 - b) for
    /// each pair of horizontal ones. So a fair coin changes nothing.
    pub fn log_total_weight(&self, order: u32) -> Result<f64, Error> {
        self.log_total_weight_reporting(order, Processor::one_thread(), &mut |_| ())
    }

    /// The same, telling `report` the share of the work that is done.
    pub(crate) fn log_total_weight_reporting(
        &self,
        order: u32,
        processor: Processor,
        report: &mut dyn FnMut(f64),
    ) -> Result<f64, Error> {
        self.check_order(order)?;
        // Below, the bias is taken as b and 1 - b. This doubles it for every pair.
        let doubling = f64::from(order) * f64::from(order + 1) / 2.0 * std::f64::consts::LN_2;
        let Some(weights) = &self.weights else {
            return Ok(doubling);
        };
        if let Some(table) = weights.as_periodic() {
            return Ok(doubling + table.log_total_weight(self.bias, order));
        }
        let descent = Descent::under(weights, self.bias, order, processor);
        let mut descent = descent.ok_or(Error::Memory(order))?;
        while !descent.is_done() {
            descent.advance(1);
            report(descent.share_done());
        }
        let total = descent.total_weight().ok_or(Error::NoTiling(order))?;
        Ok(doubling + total.ln())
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

    /// The same recipe, with the seed that comes `count` after its own.
    pub(crate) fn later_seed(&self, count: u64) -> Self {
        Self {
            seed: self.seed.wrapping_add(count),
            ..self.clone()
        }
    }

    /// Refuses an order at which the weights cannot hold.
    pub(crate) fn check_order(&self, order: u32) -> Result<(), Error> {
        if order > MAX_ORDER {
            Err(Error::Order(order))
        } else if self.needs_descent() && order > Weights::MAX_ORDER {
            Err(Error::WeightedOrder(order))
        } else {
            Ok(())
        }
    }

    /// Refuses an order whose chances cannot be worked out, under weights that hold at `target`.
    pub(crate) fn check_chances(&self, order: u32, target: u32) -> Result<(), Error> {
        if order > Chances::MAX_ORDER && !self.needs_descent() {
            return Err(Error::ChancesOrder(order));
        }
        self.check_order(target)
    }

    /// Whether every block has a coin of its own, which is far more work than a period of them.
    pub(crate) fn needs_descent(&self) -> bool {
        (self.weights.as_ref()).is_some_and(|weights| weights.period().is_none())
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

/// A recipe that comes back from storage is checked as a new one is.
fn checked_bias<'de, D: Deserializer<'de>>(stored: D) -> Result<f64, D::Error> {
    in_range(f64::deserialize(stored)?)
}

fn checked_later_biases<'de, D: Deserializer<'de>>(stored: D) -> Result<Vec<(u32, f64)>, D::Error> {
    let changes = Vec::<(u32, f64)>::deserialize(stored)?.into_iter();
    (changes.map(|(after, bias)| Ok((after, in_range(bias)?)))).collect()
}

fn in_range<E: de::Error>(bias: f64) -> Result<f64, E> {
    Ok(Recipe::new(0).with_bias(bias).map_err(E::custom)?.bias)
}
