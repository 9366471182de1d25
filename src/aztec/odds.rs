//! The chance that each hole is filled vertically, as a threshold for its coin.

use super::descent::{Descent, SeededCoins, Tosses, Tossing};
use super::processor::Processor;
use super::{Dance, Error, MAX_ORDER, Recipe};
use std::sync::Arc;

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
    /// Every coin has fallen already.
    Tossed {
        tosses: &'a Tosses,
        order: u32,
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
            Self::Tossed { tosses, order } => CERTAIN * u64::from(tosses.is_vertical(order, i, j)),
        }
    }
}

/// The thresholds for a whole dance.
#[derive(Clone)]
pub struct Odds {
    pub recipe: Recipe,
    source: Source,
    last_order: u32,
}

#[derive(Clone)]
enum Source {
    Bias,
    /// One period for each order, from the last down.
    Periodic {
        columns: usize,
        thresholds: Arc<[u32]>,
    },
    /// Any other weights need a descent, which is long work. It begins when it is first advanced.
    Awaited(Option<Box<Tossing<SeededCoins>>>),
    Tossed(Arc<Tosses>),
}

impl Odds {
    /// Weights hold at `last_order`, and the earlier orders' weights are worked back from there.
    pub fn new(recipe: &Recipe, last_order: u32) -> Result<Self, Error> {
        recipe.check_order(last_order)?;
        let source = match recipe.weights.as_ref().map(|it| it.as_periodic()) {
            None => Source::Bias,
            // A bias of 0 or 1 leaves one tiling, whatever the weights, if they forbid nothing.
            Some(Some(_)) if recipe.bias == 0.0 || recipe.bias == 1.0 => Source::Bias,
            Some(Some(table)) => {
                let coins = table.coins(recipe.bias).take(last_order as usize).flatten();
                let thresholds = coins.map(|it| threshold(it.vertical).min(CERTAIN - 1) as u32);
                Source::Periodic {
                    columns: table.size().1,
                    thresholds: thresholds.collect(),
                }
            }
            Some(None) => Source::Awaited(None),
        };
        Ok(Self {
            recipe: recipe.clone(),
            source,
            last_order,
        })
    }

    /// For a dance whose coins have all fallen already.
    pub fn tossed(recipe: Recipe, tosses: Tosses) -> Self {
        Self {
            recipe,
            last_order: tosses.last_order(),
            source: Source::Tossed(Arc::new(tosses)),
        }
    }

    /// How many blocks of a descent must be worked through before the dance can start.
    pub fn blocks_awaited(&self) -> u64 {
        match &self.source {
            Source::Awaited(None) => Dance::work(self.last_order),
            Source::Awaited(Some(tossing)) => tossing.descent().blocks_left(),
            _ => 0,
        }
    }

    /// How many there are in all.
    pub fn blocks_of_descent(&self) -> u64 {
        match self.source {
            Source::Awaited(_) | Source::Tossed(_) => Dance::work(self.last_order),
            Source::Bias | Source::Periodic { .. } => 0,
        }
    }

    /// Works through about this many of them.
    pub fn descend(&mut self, blocks: u64, processor: Processor) -> Result<(), Error> {
        let Source::Awaited(begun) = &mut self.source else {
            return Ok(());
        };
        let begin = || begin_tossing(&self.recipe, self.last_order, 1, processor).map(Box::new);
        let mut tossing = begun.take().map_or_else(begin, Ok)?;
        tossing.advance(blocks);
        if tossing.descent().is_done() {
            self.source = Source::Tossed(Arc::new(self.tosses_of(*tossing)?.remove(0)));
        } else {
            *begun = Some(tossing);
        }
        Ok(())
    }

    /// The odds for `count` seeds in a row from this one, which share one descent. No part of it
    /// must have been done yet. `progress` is told the share of it that is done.
    pub fn for_seeds(
        &self,
        count: usize,
        processor: Processor,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Vec<Self>, Error> {
        let recipes = (0..count as u64).map(|index| self.recipe.later_seed(index));
        if !matches!(self.source, Source::Awaited(_)) {
            let odds = |recipe| Self {
                recipe,
                source: self.source.clone(),
                last_order: self.last_order,
            };
            return Ok(recipes.map(odds).collect());
        }
        let mut tossing = begin_tossing(&self.recipe, self.last_order, count, processor)?;
        tossing.complete(progress);
        let both = recipes.zip(self.tosses_of(tossing)?);
        Ok(both.map(|(it, tosses)| Self::tossed(it, tosses)).collect())
    }

    fn tosses_of(&self, finished: Tossing<SeededCoins>) -> Result<Vec<Tosses>, Error> {
        match finished.descent().total_weight() {
            Some(_) => Ok(finished.into_tosses()),
            None => Err(Error::NoTiling(self.last_order)),
        }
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

    /// For the step that makes `order`. Under weights it must not be past the last order, and any
    /// descent must be over.
    pub fn at(&self, order: u32) -> OrderOdds<'_> {
        match &self.source {
            Source::Bias => OrderOdds::Same(threshold(self.recipe.bias_at(order))),
            Source::Periodic {
                columns,
                thresholds,
            } => {
                let period = thresholds.len() / self.last_order as usize;
                let start = (self.last_order - order) as usize * period;
                OrderOdds::Periodic {
                    columns: *columns,
                    thresholds: &thresholds[start..start + period],
                }
            }
            Source::Tossed(tosses) => OrderOdds::Tossed { tosses, order },
            Source::Awaited(_) => unreachable!("a dance finishes its descent before it steps"),
        }
    }
}

fn begin_tossing(
    recipe: &Recipe,
    last_order: u32,
    seeds: usize,
    processor: Processor,
) -> Result<Tossing<SeededCoins>, Error> {
    let weights = recipe
        .weights
        .as_ref()
        .expect("only weights need a descent");
    let coins = SeededCoins::new(recipe.seed, seeds, last_order);
    Descent::under(weights, recipe.bias, last_order, processor)
        .and_then(|descent| Tossing::new(descent, coins))
        .ok_or(Error::Memory(last_order))
}
