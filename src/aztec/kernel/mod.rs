//! The dance on bit planes, from the smallest piece of work to the largest:
//!
//! - `step`: the rule itself, for eight rows at once.
//! - `toss`: their coins, with `keys`, `ties`, `periodic` and `tossed`.
//! - `band`: 32 rows, laid out for that.
//! - `tile`: a band taken through some orders, leaving out what `frozen` finds.
//!
//! This file decides in what order the tiles are done. The step to order n pairs upper row `a` with
//! lower row `c` whenever a + c + 1 = n, and changes both in place. Each row must meet its partners
//! in rising order, and nothing else matters. So a tile waits only for the band before it and for
//! its own earlier orders, and the tiles of one wave, which share no row, can go to different threads.

mod band;
mod frozen;
mod keys;
mod periodic;
mod step;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod ties;
mod tile;
mod toss;
mod tossed;

use super::coins::Coins;
use super::odds::Odds;
use super::processor::Processor;
use super::tiling::Tiling;
use band::BAND_ROWS;
use keys::ColumnKeys;
use tile::Tile;
use toss::TossMethod;

/// A longer tile spends less on laying out its rows, and a shorter one follows the frozen edge closer.
const TILE_ORDERS: usize = 128;
/// Below this, laying out the rows costs as much as stepping them.
const LEAST_TILE_ORDERS: usize = 32;

/// What the kernel keeps from call to call, and how it may use the processor.
#[derive(Clone)]
pub struct Machine {
    pub processor: Processor,
    coins: Coins,
    column_keys: Vec<ColumnKeys>,
}

impl Machine {
    pub fn new(seed: u64) -> Self {
        Self {
            processor: Processor::one_thread(),
            coins: Coins::new(seed),
            column_keys: Vec::new(),
        }
    }

    /// The fewest orders that it is worth calling [`advance`] for.
    pub fn least_orders(&self) -> u32 {
        (LEAST_TILE_ORDERS * self.processor.threads()) as u32
    }

    /// The most orders to take every band through before going on. One thread takes one tile's
    /// worth, so that each band finds its lower rows still in cache. Several need longer waves.
    fn round_orders(&self) -> usize {
        match self.processor.threads() {
            1 => TILE_ORDERS,
            threads => TILE_ORDERS * threads.max(32),
        }
    }

    /// The length of tile that cuts `orders` into equal shares for the threads.
    fn tile_orders(&self, orders: usize) -> usize {
        let tiles = orders
            .div_ceil(TILE_ORDERS)
            .next_multiple_of(self.processor.threads());
        orders.div_ceil(tiles).max(LEAST_TILE_ORDERS)
    }
}

/// Takes `tiling`, which must have room, up to order `to`.
pub fn advance(tiling: &mut Tiling, odds: &Odds, machine: &mut Machine, to: u32) {
    for word in machine.column_keys.len() as u32..to.div_ceil(32) {
        let keys = std::array::from_fn(|digit| machine.coins.column_key(word, digit));
        machine.column_keys.push(keys);
    }
    while tiling.order < to {
        let orders = (tiling.order + 1..=to).take(machine.round_orders());
        let plans: Vec<TossMethod> = orders
            .map(|order| TossMethod::new(odds.at(order)))
            .collect();
        advance_in_waves(tiling, machine, &plans);
    }
}

/// Takes `tiling` through one order for each plan.
fn advance_in_waves(tiling: &mut Tiling, machine: &Machine, plans: &[TossMethod]) {
    let from = tiling.order as usize;
    let to = from + plans.len();
    let length = machine.tile_orders(plans.len());
    for wave in 0..to.div_ceil(BAND_ROWS) + plans.len().div_ceil(length) - 1 {
        let mut tiles = Vec::new();
        let mut lower = &mut tiling.lower[..to];
        let bands = tiling.upper[..to].chunks_mut(BAND_ROWS).enumerate();
        for (band, upper) in bands.take(wave + 1) {
            let first_upper = band * BAND_ROWS;
            let begun = from + (wave - band) * length;
            // A band does not exist until the order passes its first row.
            let (start, end) = (begun.max(first_upper), (begun + length).min(to));
            if start < end {
                let first_lower = (start - first_upper).saturating_sub(BAND_ROWS);
                let window;
                (lower, window) = lower[..end - first_upper].split_at_mut(first_lower);
                tiles.push(Tile {
                    from: start,
                    plans: &plans[start - from..end - from],
                    first_upper,
                    upper,
                    first_lower,
                    lower: window,
                });
            }
        }
        machine.processor.for_each(tiles, |tile| tile.run(machine));
    }
    tiling.order = to as u32;
}
