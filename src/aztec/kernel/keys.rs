//! The coin function of `coins`, for the eight rows of a sheet at once.

use super::band::SHEETS;
use crate::aztec::coins::{Coins, LEADING_DIGITS, SPLITMIX_STRIDE, mix_four};
use fearless_simd::{prelude::*, u32x8, u64x4};

/// One word's column key for each digit. They serve every row of every order.
pub type ColumnKeys = [u32; LEADING_DIGITS];

/// A `RowKey` in each lane.
#[derive(Clone, Copy)]
pub struct RowKeys<'a, S: Simd> {
    coins: &'a Coins,
    /// The first lane's `row_number`.
    first_number: u64,
    masks: u32x8<S>,
    multipliers: u32x8<S>,
}

impl<'a, S: Simd> RowKeys<'a, S> {
    /// For each sheet. Made where they are used, V8 would work them out again for every word.
    #[inline(always)]
    pub fn of_band(simd: S, coins: &'a Coins, first_number: u64) -> [Self; SHEETS] {
        let mut sheets = [Self::new(simd, coins, first_number); SHEETS];
        for (keys, number) in sheets.iter_mut().zip(first_number..).skip(1) {
            *keys = Self::new(simd, coins, number);
        }
        sheets
    }

    #[inline(always)]
    fn new(simd: S, coins: &'a Coins, first_number: u64) -> Self {
        const LANE: u64 = SPLITMIX_STRIDE.wrapping_mul(SHEETS as u64);
        let offsets = [0, LANE, LANE.wrapping_mul(2), LANE.wrapping_mul(3)];
        let states = u64x4::load_array(simd, offsets) + coins.row_state(first_number);
        let (first, last) = (mix_four(states), mix_four(states + LANE.wrapping_mul(4)));
        Self {
            coins,
            first_number,
            masks: simd.narrow_u64x4(first, last),
            multipliers: simd.narrow_u64x4(first >> 32, last >> 32) | 1,
        }
    }

    #[inline(always)]
    pub fn simd(&self) -> S {
        self.masks.simd
    }

    /// `RowKey::digits`.
    #[inline(always)]
    pub fn digits(&self, column_key: u32) -> u32x8<S> {
        let x = (self.masks ^ column_key) * self.multipliers;
        let x = (x ^ x >> 16) * self.multipliers;
        x ^ x >> 15
    }

    /// `Coins::tail`, for block `j` of one lane's row.
    #[inline(always)]
    pub fn tail(&self, lane: usize, j: u32) -> u32 {
        let number = self.first_number + (lane * SHEETS) as u64;
        self.coins.tail(number, j)
    }
}
