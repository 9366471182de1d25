//! The chance that each hole is filled vertically, as a threshold for its coin.

use super::{Error, MAX_ORDER, Recipe};

/// A threshold that every coin is below.
pub const CERTAIN: u64 = 1 << 32;

pub fn threshold(probability: f64) -> u64 {
    (probability * CERTAIN as f64).round() as u64
}

/// The thresholds for one order.
#[derive(Clone, Copy)]
pub enum OrderOdds<'a> {
    Same(u64),
    /// One period, row by row.
    Periodic {
        columns: usize,
        thresholds: &'a [u32],
    },
}

impl OrderOdds<'_> {
    pub fn at(self, i: u32, j: u32) -> u64 {
        match self {
            Self::Same(threshold) => threshold,
            Self::Periodic {
                columns,
                thresholds,
            } => thresholds[i as usize * columns % thresholds.len() + j as usize % columns].into(),
        }
    }
}

/// The thresholds for a whole dance.
#[derive(Clone)]
pub struct Odds {
    pub recipe: Recipe,
    /// Under weights, one period for each order up to `last_order`.
    table: Vec<u32>,
    last_order: u32,
}

impl Odds {
    /// Weights hold at `last_order`, and the earlier orders' weights are worked back from there.
    pub fn new(recipe: &Recipe, last_order: u32) -> Result<Self, Error> {
        if last_order > MAX_ORDER {
            return Err(Error::Order(last_order));
        }
        // A bias of 0 or 1 leaves one tiling, whatever the weights.
        let weights = recipe
            .weights
            .as_ref()
            .filter(|_| recipe.bias > 0.0 && recipe.bias < 1.0);
        let table = weights.map_or(Vec::new(), |weights| {
            weights.thresholds(recipe.bias, last_order)
        });
        Ok(Self {
            recipe: recipe.clone(),
            table,
            last_order,
        })
    }

    /// Whether a dance with these odds is the start of the dance that `recipe` gives toward `last_order`.
    pub fn suit(&self, recipe: &Recipe, last_order: u32) -> bool {
        self.recipe == *recipe && (recipe.weights.is_none() || self.last_order == last_order)
    }

    /// Refuses an order that the dance cannot reach.
    pub fn allow(&self, order: u32) -> Result<(), Error> {
        if order > MAX_ORDER {
            Err(Error::Order(order))
        } else if self.recipe.weights.is_some() && order > self.last_order {
            Err(Error::PastTarget(self.last_order))
        } else {
            Ok(())
        }
    }

    /// For the step that makes `order`. Under weights it must not be past the last order.
    pub fn at(&self, order: u32) -> OrderOdds<'_> {
        match &self.recipe.weights {
            Some(weights) if !self.table.is_empty() => {
                let period = self.table.len() / self.last_order as usize;
                let thresholds =
                    &self.table[(self.last_order - order) as usize * period..][..period];
                OrderOdds::Periodic {
                    columns: weights.columns(),
                    thresholds,
                }
            }
            _ => OrderOdds::Same(threshold(self.recipe.bias_at(order))),
        }
    }
}
