//! A dance in progress, which can be carried on to a higher order.

use super::kernel::{self, Machine};
use super::odds::Odds;
use super::{Error, Recipe, Tiling};

#[derive(Clone)]
pub struct Dance {
    odds: Odds,
    tiling: Tiling,
    pub(super) machine: Machine,
}

impl Dance {
    /// Starts at order 0. Weights hold at `last_order`, which a weighted dance must not pass.
    pub fn new(recipe: &Recipe, last_order: u32) -> Result<Self, Error> {
        Ok(Self {
            odds: Odds::new(recipe, last_order)?,
            tiling: Tiling::default(),
            machine: Machine::new(recipe.seed),
        })
    }

    /// Shares each step among the threads of the present rayon pool.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn in_parallel(mut self) -> Self {
        self.machine.parallel = true;
        self
    }

    pub fn tiling(&self) -> &Tiling {
        &self.tiling
    }

    pub fn into_tiling(self) -> Tiling {
        self.tiling
    }

    pub fn order(&self) -> u32 {
        self.tiling.order
    }

    /// Whether this is the start of the dance that `recipe` gives toward `last_order`.
    pub fn follows(&self, recipe: &Recipe, last_order: u32) -> bool {
        self.odds.suit(recipe, last_order)
    }

    /// Claims the memory for `order` now, so that a lack of it shows before any work is done.
    pub fn reserve(&mut self, order: u32) -> Result<(), Error> {
        self.tiling.reserve(order)
    }

    /// Dances on to `order`. Does nothing if it is already there or beyond.
    pub fn advance_to(&mut self, order: u32) -> Result<(), Error> {
        self.reserve(order)?;
        let start = self.order();
        for turn in self
            .odds
            .recipe
            .turns
            .iter()
            .filter(|turn| start < turn.order && turn.order <= order)
        {
            kernel::advance(&mut self.tiling, &self.odds, &mut self.machine, turn.order);
            self.tiling.turn(turn.i, turn.j);
        }
        kernel::advance(&mut self.tiling, &self.odds, &mut self.machine, order);
        Ok(())
    }

    /// Dances toward `order`, through about `blocks` blocks at most, but at least one order.
    pub fn advance_slice(&mut self, order: u32, blocks: u64) -> Result<(), Error> {
        let allowed = Self::work(self.order()) + blocks;
        let beyond = (self.order() + 2..=order).find(|&next| Self::work(next) > allowed);
        self.advance_to(beyond.map_or(order, |beyond| beyond - 1))
    }

    /// How many blocks the dance passes through on its way to `order`.
    pub fn work(order: u32) -> u64 {
        let order = u64::from(order);
        order * (order + 1) * (2 * order + 1) / 6
    }
}
