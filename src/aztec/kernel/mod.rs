//! The dance on bit planes. `row` holds the step itself, `toss` the coins, and this file decides
//! in what order the rows are stepped.
//!
//! The step to order n pairs upper row `a` with lower row `c` whenever a + c + 1 = n, and changes
//! both in place. So a whole dance is a triangle of (a, c) pairs, in which each row meets its
//! partners in rising order and nothing else matters. The triangle is cut into square tiles:
//! a tile takes its rows through many orders while they are in cache, and the tiles on one
//! diagonal share no row, so they can go to different threads.

mod row;
mod toss;

use super::coins::{Coins, row_number};
use super::odds::Odds;
use super::tiling::{CHUNK_BLOCKS, Row, Tiling};
use fearless_simd::{Level, Simd, dispatch};
use row::{Edge, step_row};
use toss::{Biased, Certain, ColumnKeys, Fair, Periodic, Plan};

const TILE_ROWS: usize = 16;

/// What the kernel keeps from call to call, and how it may use the processor.
#[derive(Clone)]
pub struct Machine {
    pub level: Level,
    pub parallel: bool,
    coins: Coins,
    column_keys: Vec<ColumnKeys>,
}

impl Machine {
    pub fn new(seed: u64) -> Self {
        Self {
            level: Level::new(),
            parallel: false,
            coins: Coins::new(seed),
            column_keys: Vec::new(),
        }
    }
}

/// Takes `tiling`, which must have room, up to order `to`.
pub fn advance(tiling: &mut Tiling, odds: &Odds, machine: &mut Machine, to: u32) {
    let (from, to) = (tiling.order as usize, to as usize);
    if to <= from {
        return;
    }
    for chunk in machine.column_keys.len()..to.div_ceil(CHUNK_BLOCKS as usize) {
        machine
            .column_keys
            .push(toss::column_keys(&machine.coins, chunk));
    }
    for diagonal in (from / TILE_ROWS).saturating_sub(1)..to.div_ceil(TILE_ROWS) {
        let first_order = (diagonal * TILE_ROWS).max(from) + 1;
        let last_order = ((diagonal + 2) * TILE_ROWS - 1).min(to);
        let orders = (first_order..=last_order)
            .map(|order| (Edge::of(order as u32), Plan::new(odds.at(order as u32))));
        let pass = Pass {
            machine,
            diagonal,
            first_order,
            orders: orders.collect(),
        };
        let rows = ((diagonal + 1) * TILE_ROWS).min(to);
        pass.run(&mut tiling.upper[..rows], &mut tiling.lower[..rows]);
    }
    tiling.order = to as u32;
}

/// One diagonal of tiles.
struct Pass<'a> {
    machine: &'a Machine,
    diagonal: usize,
    first_order: usize,
    /// What is needed for each order that the diagonal works on, from the first.
    orders: Vec<(Edge, Plan)>,
}

impl Pass<'_> {
    fn run(&self, upper: &mut [Row], lower: &mut [Row]) {
        let run_tile = |(index, (upper, lower)): (usize, (&mut [Row], &mut [Row]))| {
            self.dispatch_tile(index, upper, lower);
        };
        #[cfg(not(target_arch = "wasm32"))]
        if self.machine.parallel {
            use rayon::prelude::*;
            let tiles = upper
                .par_chunks_mut(TILE_ROWS)
                .zip(lower.par_chunks_mut(TILE_ROWS).rev());
            return tiles.enumerate().for_each(run_tile);
        }
        upper
            .chunks_mut(TILE_ROWS)
            .zip(lower.chunks_mut(TILE_ROWS).rev())
            .enumerate()
            .for_each(run_tile);
    }

    /// Kept out of line: a wasm engine swaps in its optimised code only at the next call.
    #[inline(never)]
    fn dispatch_tile(&self, index: usize, upper: &mut [Row], lower: &mut [Row]) {
        dispatch!(self.machine.level, simd => self.tile(simd, index, upper, lower));
    }

    #[inline(always)]
    fn tile<S: Simd>(&self, simd: S, index: usize, upper: &mut [Row], lower: &mut [Row]) {
        let Machine {
            coins, column_keys, ..
        } = self.machine;
        for (a, upper) in upper.iter_mut().enumerate() {
            let i = (index * TILE_ROWS + a) as u32;
            for (c, lower) in lower.iter_mut().enumerate() {
                let order = self.diagonal * TILE_ROWS + a + c + 1;
                let Some((edge, plan)) = self.orders.get(order.wrapping_sub(self.first_order))
                else {
                    continue;
                };
                let row = row_number(order as u32, i);
                let rows = (&mut upper[..], &mut lower[..], &column_keys[..]);
                match plan {
                    Plan::Certain(vertical) => step_row(simd, rows, edge, &Certain(*vertical)),
                    Plan::Fair => step_row(simd, rows, edge, &Fair::new(coins, row)),
                    Plan::Biased(threshold) => {
                        step_row(simd, rows, edge, &Biased::new(coins, row, *threshold))
                    }
                    Plan::Periodic(patterns) => {
                        let pattern = &patterns[i as usize % patterns.len()];
                        step_row(simd, rows, edge, &Periodic::new(coins, row, pattern));
                    }
                }
            }
        }
    }
}
