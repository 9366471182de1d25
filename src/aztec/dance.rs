//! A dance in progress, which can be carried on to a higher order.

use super::descent::Tosses;
use super::kernel::{self, Machine};
use super::odds::Odds;
use super::processor::Processor;
use super::{Error, Recipe, Tiling};

/// A block of a descent takes about as long as this many blocks of the dance.
const DESCENT_COST: u64 = 32;

/// A tiling that can be danced on to a higher order, by the fast kernel.
///
/// ```
/// use squaredance::aztec::{Dance, Recipe};
///
/// let recipe = Recipe::new(42);
/// let mut dance = Dance::new(&recipe, 100)?;
/// for order in 1..=100 {
///     dance.advance_to(order)?;
///     assert_eq!(dance.tiling().order(), order);
/// }
/// assert_eq!(dance.into_tiling(), recipe.sample(100)?);
/// # Ok::<(), squaredance::aztec::Error>(())
/// ```
#[derive(Clone)]
pub struct Dance {
    odds: Odds,
    tiling: Tiling,
    pub(super) machine: Machine,
}

impl Dance {
    /// Starts at order 0. Weights hold at the order `target`, which a weighted dance cannot pass,
    /// and the tilings on the way depend on it. Without weights the target changes nothing.
    pub fn new(recipe: &Recipe, target: u32) -> Result<Self, Error> {
        Odds::new(recipe, target).map(Self::with_odds)
    }

    pub(super) fn with_odds(odds: Odds) -> Self {
        Self {
            machine: Machine::new(odds.recipe.seed),
            odds,
            tiling: Tiling::default(),
        }
    }

    /// The tiling that these coins lead to.
    pub(crate) fn tiling_from(tosses: Tosses, processor: Processor) -> Result<Tiling, Error> {
        let order = tosses.last_order();
        let mut dance = Self::with_odds(Odds::tossed(Recipe::new(0), tosses));
        dance.machine.processor = processor;
        dance.advance_to(order)?;
        Ok(dance.into_tiling())
    }

    /// Shares each step among the threads of the present rayon pool.
    pub(crate) fn in_parallel(mut self) -> Self {
        self.machine.processor = Processor::all_threads();
        self
    }

    /// What it is danced by.
    pub(crate) fn recipe(&self) -> &Recipe {
        &self.odds.recipe
    }

    /// The tiling that it has reached.
    pub fn tiling(&self) -> &Tiling {
        &self.tiling
    }

    /// Ends the dance, and keeps its tiling.
    pub fn into_tiling(self) -> Tiling {
        self.tiling
    }

    /// The order that it has reached.
    pub fn order(&self) -> u32 {
        self.tiling.order
    }

    /// Whether this is the start of the dance that `recipe` gives toward `last_order`.
    pub(crate) fn follows(&self, recipe: &Recipe, last_order: u32) -> bool {
        self.odds.suit(recipe, last_order)
    }

    /// Claims the memory for `order` now, so that a lack of it shows before any work is done.
    pub(crate) fn reserve(&mut self, order: u32) -> Result<(), Error> {
        self.odds.allow(order)?;
        self.tiling.reserve(order)
    }

    /// Dances on to `order`. Does nothing if it is already there or beyond.
    pub fn advance_to(&mut self, order: u32) -> Result<(), Error> {
        self.reserve(order)?;
        let start = self.order();
        if start < order {
            self.odds.descend(u64::MAX, self.machine.processor)?;
        }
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

    /// Dances toward `order`, through about `blocks` blocks, or more if the kernel needs a longer run.
    /// While a descent is not over, it does as much work on that instead, and stays at order 0.
    pub(crate) fn advance_slice(&mut self, order: u32, blocks: u64) -> Result<(), Error> {
        if self.odds.blocks_awaited() > 0 {
            return self
                .odds
                .descend(blocks / DESCENT_COST, self.machine.processor);
        }
        let allowed = Self::work(self.order()) + blocks;
        let least = self.order() + self.machine.least_orders();
        let beyond = (least + 1..=order).find(|&next| Self::work(next) > allowed);
        self.advance_to(beyond.map_or(order, |beyond| beyond - 1))
    }

    /// Dances on to `order`, and reports the share done a few times a second.
    pub(crate) fn advance_reporting(
        &mut self,
        order: u32,
        report: &mut dyn FnMut(f64),
    ) -> Result<(), Error> {
        self.reserve(order)?;
        while self.order() < order {
            // Sixteen orders at least, or the rows would leave the cache between orders.
            self.advance_slice(order, (16 * u64::from(order).pow(2)).max(1 << 30))?;
            report(self.share_done(order));
        }
        Ok(())
    }

    /// The work between here and `order`, as the number of blocks of the dance that take as long.
    pub(crate) fn work_left(&self, order: u32) -> u64 {
        let steps = Self::work(order).saturating_sub(Self::work(self.order()));
        steps + DESCENT_COST * self.odds.blocks_awaited()
    }

    /// How much of the work toward `order` is done, from 0 to 1.
    pub(crate) fn share_done(&self, order: u32) -> f64 {
        let all = Self::work(order) + DESCENT_COST * self.odds.blocks_of_descent();
        1.0 - self.work_left(order) as f64 / all.max(1) as f64
    }

    /// How many blocks the dance passes through on its way to `order`.
    pub(crate) fn work(order: u32) -> u64 {
        let order = u64::from(order);
        order * (order + 1) * (2 * order + 1) / 6
    }
}

impl AsRef<Tiling> for Dance {
    fn as_ref(&self) -> &Tiling {
        &self.tiling
    }
}
