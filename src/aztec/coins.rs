//! The coin function. Saved links depend on every bit of it: it must never change.
//!
//! Each block of each order owns a 32-bit number U, fixed by the seed alone, and a hole there is
//! filled vertically when U is below the bias times 2^32. So a tiling does not depend on the order
//! of work, and a small change of bias changes few coins. `docs/developers/coins.md` has the reasoning.

use fearless_simd::{prelude::*, u64x4};

/// U's leading digits are hashed 32 blocks at a time. They settle all but one coin in 256.
pub const LEADING_DIGITS: usize = 8;
pub const TAIL_DIGITS: u32 = 32 - LEADING_DIGITS as u32;

pub const SPLITMIX_STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;
const SPLITMIX_MULTIPLIERS: [u64; 2] = [0xbf58_476d_1ce4_e5b9, 0x94d0_49bb_1331_11eb];

/// Output number `counter` of the SplitMix64 generator started at `key` (Steele, Lea and Flood).
#[inline(always)]
pub fn draw(key: u64, counter: u64) -> u64 {
    let mut z = state(key, counter);
    z = (z ^ z >> 30).wrapping_mul(SPLITMIX_MULTIPLIERS[0]);
    z = (z ^ z >> 27).wrapping_mul(SPLITMIX_MULTIPLIERS[1]);
    z ^ z >> 31
}

/// SplitMix64's output for four states.
#[inline(always)]
pub fn mix_four<S: Simd>(z: u64x4<S>) -> u64x4<S> {
    let z = (z ^ z >> 30) * SPLITMIX_MULTIPLIERS[0];
    let z = (z ^ z >> 27) * SPLITMIX_MULTIPLIERS[1];
    z ^ z >> 31
}

/// The state that gives output number `counter`.
#[inline(always)]
pub fn state(key: u64, counter: u64) -> u64 {
    key.wrapping_add(counter.wrapping_mul(SPLITMIX_STRIDE))
}

/// Numbers the rows of all orders from 0, with no gap and no repeat.
#[inline(always)]
pub fn row_number(order: u32, i: u32) -> u64 {
    u64::from(order) * u64::from(order - 1) / 2 + u64::from(i)
}

/// The part of the hash that one row of one order gives.
#[derive(Clone, Copy)]
pub struct RowKey {
    pub mask: u32,
    pub multiplier: u32,
}

impl RowKey {
    /// One digit of U for 32 blocks. The kernel does the same for eight rows at once.
    pub fn digits(self, column_key: u32) -> u32 {
        let x = (column_key ^ self.mask).wrapping_mul(self.multiplier);
        let x = (x ^ x >> 16).wrapping_mul(self.multiplier);
        x ^ x >> 15
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Coins {
    rows: u64,
    columns: u64,
    tails: u64,
}

impl Coins {
    pub fn new(seed: u64) -> Self {
        Self {
            rows: draw(seed, 1),
            columns: draw(seed, 2),
            tails: draw(seed, 3),
        }
    }

    /// The generator's state for a row. The kernel goes on from there to eight keys at once.
    #[inline(always)]
    pub fn row_state(&self, row_number: u64) -> u64 {
        state(self.rows, row_number)
    }

    pub fn row_key(&self, row_number: u64) -> RowKey {
        let bits = draw(self.rows, row_number);
        RowKey {
            mask: bits as u32,
            multiplier: (bits >> 32) as u32 | 1,
        }
    }

    /// The low half is a keyed permutation of (word, digit), so that no two keys are ever alike.
    pub fn column_key(&self, word: u32, digit: usize) -> u32 {
        let place = word * LEADING_DIGITS as u32 + digit as u32;
        let (mut left, mut right) = ((place >> 8) as u8, place as u8);
        for round in 0..4 {
            (left, right) = (
                right,
                left ^ draw(self.columns, 256 * round + u64::from(right)) as u8,
            );
        }
        let high = draw(self.columns, 1024 + u64::from(place)) as u32;
        high << 16 | u32::from(left) << 8 | u32::from(right)
    }

    /// The last 24 digits of U.
    #[inline(always)]
    pub fn tail(&self, row_number: u64, j: u32) -> u32 {
        (draw(self.tails, row_number << 16 | u64::from(j)) >> (64 - TAIL_DIGITS)) as u32
    }

    /// U for block (i, j) of `order`, worked out on its own.
    pub fn number(&self, order: u32, i: u32, j: u32) -> u32 {
        let row = row_number(order, i);
        let leading = (0..LEADING_DIGITS).fold(0, |number, digit| {
            let digits = self.row_key(row).digits(self.column_key(j / 32, digit));
            number << 1 | digits >> (j % 32) & 1
        });
        leading << TAIL_DIGITS | self.tail(row, j)
    }
}
