//! Seeded random numbers. Saved links depend on every bit of them: they must never change.

use crate::aztec::coins::{SPLITMIX_STRIDE, draw, mix_four, state};
use crate::aztec::descent::{OddsRow, Toss};
use fearless_simd::{Level, dispatch, f64x4, prelude::*, u64x4};

const ONE_BITS: u64 = 1.0_f64.to_bits();
const JUST_BELOW_ONE: f64 = 1.0 - f64::EPSILON / 2.0;

/// Each choice has a number of its own, so a sample does not depend on the order of work.
#[derive(Clone, Copy)]
pub struct Coins(u64);

impl Coins {
    /// The seed is scrambled first, so that neighbouring seeds share nothing.
    pub fn new(seed: u64) -> Self {
        Self(draw(seed, 1))
    }

    /// For this choice, one of 2^52 evenly spaced numbers strictly between 0 and 1.
    pub fn uniform(self, choice: u64) -> f64 {
        f64::from_bits(ONE_BITS | draw(self.0, choice) >> 12) - JUST_BELOW_ONE
    }

    /// A hole is filled vertically when its block's [`uniform`](Self::uniform) number is below the
    /// chance of that. This does four blocks at a time.
    #[inline(always)]
    fn toss_with<S: Simd>(self, simd: S, row: OddsRow, list: &mut Vec<u32>) {
        let first_choice = u64::from(row.order) << 32 | u64::from(row.i) << 16;
        let lanes = u64x4::load_array(simd, [0, 1, 2, 3].map(|lane| state(0, lane)));
        for (choice, odds) in (first_choice..).step_by(32).zip(row.words) {
            let mut states = lanes + state(self.0, choice);
            let mut word = 0;
            for (vector, &odds) in odds.as_chunks().0.iter().enumerate() {
                let from_one_to_two: f64x4<S> = (mix_four(states) >> 12 | ONE_BITS).bitcast();
                let odds = f64x4::load_array(simd, odds);
                let is_vertical = (from_one_to_two - JUST_BELOW_ONE).simd_lt(odds / (odds + 1.0));
                word |= is_vertical.to_bitmask() << (4 * vector);
                states += SPLITMIX_STRIDE.wrapping_mul(4);
            }
            list.push(word as u32);
        }
    }
}

impl Toss for Coins {
    fn samples(&self) -> usize {
        1
    }

    /// Kept out of line: a wasm engine swaps in its optimised code only at the next call.
    #[inline(never)]
    fn toss(&self, level: Level, row: OddsRow, lists: &mut [Vec<u32>]) {
        dispatch!(level, simd => self.toss_with(simd, row, &mut lists[0]));
    }
}
