//! Tosses the coins of 256 blocks at once, by comparing their numbers with the threshold digit by
//! digit, most significant first. Every path gives what `Coins::number` gives.

use crate::aztec::coins::{Coins, LEADING_DIGITS, RowKey, TAIL_DIGITS};
use crate::aztec::odds::{CERTAIN, OrderOdds};
use crate::aztec::tiling::{CHUNK_BLOCKS, CHUNK_WORDS, Words, set_bits};
use fearless_simd::{prelude::*, u32x8};

const TAIL_MASK: u32 = (1 << TAIL_DIGITS) - 1;

/// One chunk's column keys, for each digit. They serve every row of every order.
#[derive(Clone)]
#[repr(align(64))]
pub struct ColumnKeys([Words; LEADING_DIGITS]);

pub fn column_keys(coins: &Coins, chunk: usize) -> ColumnKeys {
    let key = |digit, lane| coins.column_key((chunk * CHUNK_WORDS + lane) as u32, digit);
    ColumnKeys(std::array::from_fn(|digit| {
        std::array::from_fn(|lane| key(digit, lane))
    }))
}

/// The cheapest way to toss one order's coins.
pub enum Plan {
    Certain(bool),
    Fair,
    Biased(u32),
    /// A pattern for each row of the period.
    Periodic(Vec<Pattern>),
}

impl Plan {
    pub fn new(odds: OrderOdds) -> Self {
        match odds {
            OrderOdds::Same(threshold @ (0 | CERTAIN)) => Self::Certain(threshold == CERTAIN),
            OrderOdds::Same(threshold) if threshold == CERTAIN / 2 => Self::Fair,
            OrderOdds::Same(threshold) => Self::Biased(threshold as u32),
            OrderOdds::Periodic {
                columns,
                thresholds,
            } => Self::Periodic(thresholds.chunks(columns).map(Pattern::new).collect()),
        }
    }
}

/// The coins of one row.
pub trait Toss {
    /// Which of `holes` are filled vertically.
    fn vertical<S: Simd>(&self, holes: u32x8<S>, chunk: usize, keys: &ColumnKeys) -> u32x8<S>;
}

pub struct Certain(pub bool);

impl Toss for Certain {
    #[inline(always)]
    fn vertical<S: Simd>(&self, holes: u32x8<S>, _: usize, _: &ColumnKeys) -> u32x8<S> {
        holes & if self.0 { u32::MAX } else { 0 }
    }
}

/// At one half the first digit settles every coin.
pub struct Fair(RowKey);

impl Fair {
    #[inline(always)]
    pub fn new(coins: &Coins, row: u64) -> Self {
        Self(coins.row_key(row))
    }
}

impl Toss for Fair {
    #[inline(always)]
    fn vertical<S: Simd>(&self, holes: u32x8<S>, _: usize, keys: &ColumnKeys) -> u32x8<S> {
        holes & !digits(holes.simd, &self.0, &keys.0[0])
    }
}

/// One threshold for the whole row.
pub struct Biased<'a> {
    row: RowCoins<'a>,
    threshold: u32,
}

impl<'a> Biased<'a> {
    #[inline(always)]
    pub fn new(coins: &'a Coins, row: u64, threshold: u32) -> Self {
        Self {
            row: RowCoins::new(coins, row),
            threshold,
        }
    }
}

impl Toss for Biased<'_> {
    #[inline(always)]
    fn vertical<S: Simd>(&self, holes: u32x8<S>, chunk: usize, keys: &ColumnKeys) -> u32x8<S> {
        // The frozen corners have no holes, so they cost no hashing.
        if is_zero(holes) {
            return holes;
        }
        let (mut below, mut tied) = (u32x8::splat(holes.simd, 0), holes);
        for digit in 0..LEADING_DIGITS {
            let ones = digits(holes.simd, &self.row.key, &keys.0[digit]);
            // This branch goes the same way for every chunk, so it is always predicted.
            if self.threshold << digit >> 31 == 1 {
                below |= tied & !ones;
                tied &= ones;
            } else {
                tied &= !ones;
            }
        }
        self.row.break_ties(below, tied, chunk, |_| self.threshold)
    }
}

/// One row's repeating thresholds, with each leading digit spread into words of bits.
pub struct Pattern {
    thresholds: Vec<u32>,
    /// The words repeat after at most 7, so any chunk's eight are a window of these.
    digits: [[u32; 2 * CHUNK_WORDS]; LEADING_DIGITS],
    /// After how many words they repeat.
    period_words: usize,
}

impl Pattern {
    fn new(thresholds: &[u32]) -> Self {
        let period = thresholds.len();
        let every_period = (0..64)
            .step_by(period)
            .fold(0_u64, |bits, at| bits | 1 << at);
        let digits = std::array::from_fn(|digit| {
            let once = thresholds.iter().rev().fold(0, |bits, threshold| {
                bits << 1 | u64::from(threshold << digit >> 31)
            });
            std::array::from_fn(|word| {
                (once.wrapping_mul(every_period) >> (32 * word % period)) as u32
            })
        });
        Self {
            thresholds: thresholds.to_vec(),
            digits,
            period_words: period >> period.trailing_zeros(),
        }
    }
}

/// Thresholds that repeat along the row.
pub struct Periodic<'a> {
    row: RowCoins<'a>,
    pattern: &'a Pattern,
}

impl<'a> Periodic<'a> {
    #[inline(always)]
    pub fn new(coins: &'a Coins, row: u64, pattern: &'a Pattern) -> Self {
        Self {
            row: RowCoins::new(coins, row),
            pattern,
        }
    }
}

impl Toss for Periodic<'_> {
    #[inline(always)]
    fn vertical<S: Simd>(&self, holes: u32x8<S>, chunk: usize, keys: &ColumnKeys) -> u32x8<S> {
        if is_zero(holes) {
            return holes;
        }
        let Pattern {
            thresholds,
            digits: pattern,
            period_words,
        } = self.pattern;
        let window = chunk * CHUNK_WORDS % period_words % CHUNK_WORDS;
        let (mut below, mut tied) = (u32x8::splat(holes.simd, 0), holes);
        for (digit, pattern) in pattern.iter().enumerate() {
            let wanted = u32x8::from_slice(holes.simd, &pattern[window..][..CHUNK_WORDS]);
            let settled = tied & (wanted ^ digits(holes.simd, &self.row.key, &keys.0[digit]));
            below |= settled & wanted;
            tied ^= settled;
        }
        self.row.break_ties(below, tied, chunk, |j| {
            thresholds[j as usize % thresholds.len()]
        })
    }
}

struct RowCoins<'a> {
    coins: &'a Coins,
    row: u64,
    key: RowKey,
}

impl<'a> RowCoins<'a> {
    #[inline(always)]
    fn new(coins: &'a Coins, row: u64) -> Self {
        Self {
            coins,
            row,
            key: coins.row_key(row),
        }
    }

    /// The slow path: one hole in 256 matches the threshold in all its leading digits.
    #[inline(always)]
    fn break_ties<S: Simd>(
        &self,
        below: u32x8<S>,
        tied: u32x8<S>,
        chunk: usize,
        threshold: impl Fn(u32) -> u32,
    ) -> u32x8<S> {
        let lanes = !tied.simd_eq(0).to_bitmask() as u8;
        if lanes == 0 {
            return below;
        }
        let mut below = below;
        let lane_numbers = u32x8::load_array(tied.simd, [0, 1, 2, 3, 4, 5, 6, 7]);
        for lane in set_bits(lanes.into()) {
            let mut won = 0;
            for bit in set_bits(tied[lane as usize]) {
                let j = chunk as u32 * CHUNK_BLOCKS + 32 * lane + bit;
                won |= u32::from(self.coins.tail(self.row, j) < threshold(j) & TAIL_MASK) << bit;
            }
            below = lane_numbers.simd_eq(lane).select(below | won, below);
        }
        below
    }
}

/// `RowKey::digits`, for eight words.
#[inline(always)]
fn digits<S: Simd>(simd: S, row: &RowKey, columns: &Words) -> u32x8<S> {
    let x = (u32x8::load_array_ref(simd, columns) ^ row.mask) * row.multiplier;
    let x = (x ^ x >> 16) * row.multiplier;
    x ^ x >> 15
}

#[inline(always)]
fn is_zero<S: Simd>(words: u32x8<S>) -> bool {
    let (low, high) = words.split();
    (low | high).simd_eq(0).all_true()
}
