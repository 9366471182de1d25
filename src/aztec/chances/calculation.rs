//! Chances in the making, taken from the first order up.

use super::Chances;
use super::step::{Coins, Row, step};
use crate::aztec::descent::{Descent, Rows};
use crate::aztec::processor::Processor;
use crate::aztec::waves::{self, Tile, Window};
use crate::aztec::{Dance, Error, Recipe, Weights};

/// [`Chances`] that are worked out a little at a time, to show progress. Drop it to cancel.
///
/// ```
/// use squaredance::aztec::{Calculation, Recipe};
///
/// let mut calculation = Calculation::new(&Recipe::new(0).with_bias(0.7)?, 200)?;
/// while !calculation.is_done() {
///     println!("{:.0}%", 100.0 * calculation.advance(1_000_000));
/// }
/// assert_eq!(calculation.finish()?.order(), 200);
/// # Ok::<(), squaredance::aztec::Error>(())
/// ```
pub struct Calculation {
    chances: Chances,
    /// The order that the chances have reached.
    reached: usize,
    source: Source,
    weights: Option<Weights>,
    /// The order at which the weights hold.
    target: u32,
    processor: Processor,
}

/// Where the coins come from.
enum Source {
    Periodic(Periods),
    /// It goes all the way down first, and then climbs back along with the chances.
    Descent(Descent),
}

/// The chance of a vertical pair, in one period of blocks of each order. A bias alone has a period
/// of one block.
struct Periods {
    columns: usize,
    /// By order, from 1.
    orders: Vec<Vec<f64>>,
}

impl Periods {
    /// Repeats one row of a period until it fills whole vectors.
    fn row<'a>(&self, order: usize, i: usize, room: &'a mut Vec<f64>) -> Coins<'a> {
        let period = &self.orders[order - 1];
        let row = &period[i * self.columns % period.len()..][..self.columns];
        room.clear();
        room.extend(row.iter().cycle().take(4 * self.columns));
        Coins::Repeating(room.as_chunks().0)
    }
}

/// What one tile takes its coins from.
enum Share<'a> {
    Periodic(&'a Periods),
    Descent(Rows<'a>),
}

impl Calculation {
    /// Checks the order and claims the memory. The recipe's seed plays no part.
    pub fn new(recipe: &Recipe, order: u32) -> Result<Self, Error> {
        Self::toward(recipe, order, order, Processor::one_thread())
    }

    /// For the tilings of `order` in a dance whose weights hold at `target`.
    pub(crate) fn toward(
        recipe: &Recipe,
        order: u32,
        target: u32,
        processor: Processor,
    ) -> Result<Self, Error> {
        let target = target.max(order);
        recipe.check_chances(order, target)?;
        let rows = || {
            let rows = (0..order).map(|_| Row::new(order as usize));
            rows.collect::<Option<_>>().ok_or(Error::Memory(order))
        };
        Ok(Self {
            chances: Chances {
                order,
                upper: rows()?,
                lower: rows()?,
            },
            reached: 0,
            source: Source::new(recipe, order, target, processor)?,
            weights: recipe.weights.clone(),
            target,
            processor,
        })
    }

    /// Whether [`finish`](Self::finish) has no long work left to do.
    pub fn is_done(&self) -> bool {
        self.blocks_left() == 0
    }

    /// Works through about this many blocks, of the n³ / 3 that order n needs. Returns the share
    /// of the work that is done.
    pub fn advance(&mut self, blocks: u64) -> f64 {
        let goal = self.blocks_left().saturating_sub(blocks.max(1));
        while self.blocks_left() > goal {
            match &mut self.source {
                Source::Descent(descent) if !descent.is_done() => descent.advance(1),
                _ => self.processor.among_threads(|| self.rise()),
            }
        }
        let descent = match self.source {
            Source::Descent(_) => Dance::work(self.target),
            Source::Periodic(_) => 0,
        };
        let all = descent + Dance::work(self.chances.order);
        1.0 - self.blocks_left() as f64 / all.max(1) as f64
    }

    /// Does what is left. It fails if the weights leave no tiling.
    pub fn finish(mut self) -> Result<Chances, Error> {
        self.advance(u64::MAX);
        if let Source::Descent(descent) = &self.source {
            descent.total_weight().ok_or(Error::NoTiling(self.target))?;
        }
        self.remove_rounding();
        Ok(self.chances)
    }

    fn blocks_left(&self) -> u64 {
        let rising = Dance::work(self.chances.order) - Dance::work(self.reached as u32);
        match &self.source {
            Source::Descent(descent) => descent.blocks_left() + rising,
            Source::Periodic(_) => rising,
        }
    }

    /// Takes the chances up a few orders. A tile's steps are the orders less one.
    fn rise(&mut self) {
        let processor = self.processor;
        let last_order = self.chances.order as usize;
        let end = last_order.min(self.reached + waves::round_steps(processor));
        for wave in waves::waves(self.reached..end, 0..end) {
            let shares: Vec<Share> = match &mut self.source {
                Source::Periodic(periods) => {
                    wave.iter().map(|_| Share::Periodic(periods)).collect()
                }
                Source::Descent(descent) => {
                    let shares = descent.share_for_climbing(&wave).into_iter();
                    shares.map(Share::Descent).collect()
                }
            };
            let mut upper = Window::whole(&mut self.chances.upper);
            let mut lower = Window::whole(&mut self.chances.lower);
            let with_rows = |(tile, share): (Tile, _)| {
                // Upper row `i` meets lower row `step - i`.
                let first = (tile.steps.start + 1).saturating_sub(tile.rows.end);
                let met = first..tile.steps.end.saturating_sub(tile.rows.start);
                let rows = [upper.take_front(tile.rows.clone()), lower.take_back(met)];
                (tile, share, rows)
            };
            let work = wave.into_iter().zip(shares).map(with_rows).collect();
            processor.for_each(work, |(tile, mut share, [mut upper, mut lower])| {
                let mut room = Vec::new();
                for i in tile.rows {
                    for order in tile.steps.start.max(i) + 1..=tile.steps.end {
                        let coins = match &mut share {
                            Share::Periodic(periods) => periods.row(order, i, &mut room),
                            Share::Descent(rows) => Coins::Odds(rows.climb(order, i)),
                        };
                        let rows = [&mut upper[i], &mut lower[order - 1 - i]];
                        step(processor.level, order, rows, coins);
                    }
                }
            });
        }
        self.reached = end;
    }

    /// Rounding can leave a chance just outside 0 to 1, or a forbidden domino's just above 0.
    fn remove_rounding(&mut self) {
        let order = self.chances.order;
        let forbidding = self.weights.as_ref();
        let forbidding = forbidding.filter(|it| it.forbid_a_domino() && self.target == order);
        let rows = (self.chances.upper.iter_mut()).zip(self.chances.lower.iter_mut().rev());
        for (i, (upper, lower)) in (0..).zip(rows) {
            let north = &mut upper.staying;
            let east = &mut upper.shifting;
            let west = &mut lower.staying;
            let south = &mut lower.shifting;
            let mut sides = [north, south, east, west];
            for chance in sides.iter_mut().flat_map(|side| side.iter_mut()) {
                *chance = chance.clamp(0.0, 1.0);
            }
            let Some(weights) = forbidding else { continue };
            for j in 0..order {
                for (side, weight) in sides.iter_mut().zip(weights.wide_block(order, i, j)) {
                    if weight.is_zero() {
                        side[j as usize] = 0.0;
                    }
                }
            }
        }
    }
}

impl Source {
    fn new(recipe: &Recipe, order: u32, target: u32, processor: Processor) -> Result<Self, Error> {
        let Some(weights) = &recipe.weights else {
            let orders = (1..=order).map(|it| vec![recipe.bias_at(it)]).collect();
            return Ok(Self::Periodic(Periods { columns: 1, orders }));
        };
        let Some(table) = weights.as_periodic() else {
            let descent = Descent::under(weights, recipe.bias, target, processor);
            return descent.map(Self::Descent).ok_or(Error::Memory(target));
        };
        let coins = table.coins(recipe.bias).skip((target - order) as usize);
        // A chance that is next to nothing would lead to subnormal numbers, which are slow.
        let rounded = |chance: f64| if chance < 1e-30 { 0.0 } else { chance };
        let periods = coins.map(|period| period.iter().map(|it| rounded(it.vertical)).collect());
        let mut orders: Vec<Vec<f64>> = periods.take(order as usize).collect();
        orders.reverse();
        let (_, columns) = table.size();
        Ok(Self::Periodic(Periods { columns, orders }))
    }
}
