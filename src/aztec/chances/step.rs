//! One step of the dance, on probabilities (Propp, "Generalized domino-shuffling").
//!
//! The chances of the four dominoes that enter a block fall short of 1 by the chance of a hole,
//! less the chance of a clash. That shortfall is shared between the block's two pairs as its coin
//! would share it. So the step is linear, and it changes each row in place.

use crate::aztec::descent::OddsRow;
use crate::aztec::processor::try_filled;
use fearless_simd::{Level, dispatch, f64x4, prelude::*};

const LANES: usize = 4;

/// The chances of two kinds of domino along a row of blocks.
#[derive(Clone, Debug)]
pub struct Row {
    /// North or west: these dominoes keep their `j` from order to order.
    pub staying: Vec<f64>,
    /// East or south: these move on to `j + 1`. To save moving them, the row's start moves back
    /// by one place at each order, and is at 0 by the last.
    pub shifting: Vec<f64>,
}

impl Row {
    /// `None` if there is no memory for it.
    pub fn new(last_order: usize) -> Option<Self> {
        Some(Self {
            staying: try_filled(last_order + LANES, 0.0)?,
            shifting: try_filled(last_order + LANES, 0.0)?,
        })
    }

    /// The staying and the shifting dominoes at `order`, in whole vectors.
    #[inline(always)]
    fn vectors(&mut self, order: usize) -> [&mut [[f64; LANES]]; 2] {
        let start = self.staying.len() - LANES - order;
        let count = order.div_ceil(LANES);
        [
            &mut self.staying.as_chunks_mut().0[..count],
            &mut self.shifting[start..].as_chunks_mut().0[..count],
        ]
    }

    /// Clears what the last vector spilt past the end of the row.
    #[inline(always)]
    fn trim(&mut self, order: usize) {
        let end = self.shifting.len() - LANES;
        self.staying[order..][..LANES].copy_from_slice(&[0.0; LANES]);
        self.shifting[end..][..LANES].copy_from_slice(&[0.0; LANES]);
    }
}

/// The coins of a row of blocks.
#[derive(Clone, Copy)]
pub enum Coins<'a> {
    /// The chances of a vertical pair, which repeat along the row.
    Repeating(&'a [[f64; LANES]]),
    Odds(OddsRow<'a>),
}

/// Takes the two rows that meet in one row of blocks to `order`.
///
/// Kept out of line: a wasm engine swaps in its optimised code only at the next call.
#[inline(never)]
pub fn step(level: Level, order: usize, rows: [&mut Row; 2], coins: Coins) {
    dispatch!(level, simd => step_with(simd, order, rows, coins));
}

#[inline(always)]
fn step_with<S: Simd>(simd: S, order: usize, [upper, lower]: [&mut Row; 2], coins: Coins) {
    let ([north, east], [west, south]) = (upper.vectors(order), lower.vectors(order));
    match coins {
        Coins::Repeating(period) => {
            let mut phase = 0;
            for at in 0..north.len() {
                let block = [&mut north[at], &mut south[at], &mut east[at], &mut west[at]];
                share_shortfall(block, f64x4::load_array(simd, period[phase]));
                phase = if phase + 1 < period.len() {
                    phase + 1
                } else {
                    0
                };
            }
        }
        Coins::Odds(row) => {
            let odds = &row.words.as_flattened().as_chunks().0[..north.len()];
            for at in 0..north.len() {
                let block = [&mut north[at], &mut south[at], &mut east[at], &mut west[at]];
                let odds = f64x4::load_array(simd, odds[at]);
                share_shortfall(block, odds / (odds + 1.0));
            }
        }
    }
    upper.trim(order);
    lower.trim(order);
}

#[inline(always)]
fn share_shortfall<S: Simd>(block: [&mut [f64; LANES]; 4], vertical: f64x4<S>) {
    let (simd, [north, south, east, west]) = (vertical.simd, block);
    let n = f64x4::load_array(simd, *north);
    let s = f64x4::load_array(simd, *south);
    let e = f64x4::load_array(simd, *east);
    let w = f64x4::load_array(simd, *west);
    // Adding first rounds a tiny shortfall to 0, which keeps out the slow subnormal numbers.
    let shortfall = f64x4::splat(simd, 1.0) - ((n + s) + (e + w));
    let upright = shortfall * vertical;
    let level = shortfall - upright;
    (n + level).store_array(north);
    (s + level).store_array(south);
    (e + upright).store_array(east);
    (w + upright).store_array(west);
}
