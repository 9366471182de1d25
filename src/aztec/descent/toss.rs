//! The diamond's coins, tossed against a threshold for each block.
//!
//! These are the numbers of `Coins::number`, so a seed's tiling changes little when its weights
//! change little. As in the kernel, 256 numbers are compared at once, a binary digit at a time.
//! The thresholds' digits are laid out for that once, and then serve every seed.

use super::{OddsRow, Toss};
use crate::aztec::coins::{Coins, LEADING_DIGITS, TAIL_DIGITS, row_number};
use crate::aztec::tiling::{CHUNK_BLOCKS, CHUNK_WORDS, Words};
use fearless_simd::{Level, dispatch, f64x4, i8x32, prelude::*, u32x8, u64x4};

/// For each leading digit, a bit or a key for each block or word of a chunk.
type Digits = [Words; LEADING_DIGITS];

/// The threshold that stands for certainty, which is one more than 32 bits can hold.
const CERTAIN: u32 = u32::MAX;

/// The coins of some seeds in a row.
#[derive(Clone)]
pub struct SeededCoins(Vec<Seed>);

#[derive(Clone)]
struct Seed {
    coins: Coins,
    column_keys: Vec<Digits>,
}

impl SeededCoins {
    pub fn new(first_seed: u64, count: usize, last_order: u32) -> Self {
        let seed = |index| {
            let coins = Coins::new(first_seed.wrapping_add(index));
            let keys = |chunk: u32| -> Digits {
                let word = |lane| chunk * CHUNK_WORDS as u32 + lane as u32;
                std::array::from_fn(|digit| {
                    std::array::from_fn(|lane| coins.column_key(word(lane), digit))
                })
            };
            let column_keys = (0..last_order.div_ceil(CHUNK_BLOCKS)).map(keys).collect();
            Seed { coins, column_keys }
        };
        Self((0..count as u64).map(seed).collect())
    }

    #[inline(always)]
    fn toss_with<S: Simd>(&self, simd: S, row: OddsRow, lists: &mut [Vec<u32>]) {
        let number = row_number(row.order, row.i);
        let mut thresholds = Thresholds::default();
        for (chunk, words) in row.words.chunks(CHUNK_WORDS).enumerate() {
            thresholds.set(simd, words);
            for (seed, list) in self.0.iter().zip(&mut *lists) {
                // Copying a whole chunk and cutting it short saves a call to `memcpy`.
                let length = list.len() + words.len();
                list.extend_from_slice(&seed.toss(simd, number, chunk, &thresholds));
                list.truncate(length);
            }
        }
    }
}

impl Toss for SeededCoins {
    fn samples(&self) -> usize {
        self.0.len()
    }

    #[inline(never)]
    fn toss(&self, level: Level, row: OddsRow, lists: &mut [Vec<u32>]) {
        dispatch!(level, simd => self.toss_with(simd, row, lists));
    }
}

impl Seed {
    /// Which numbers of one chunk of a row are below their thresholds.
    #[inline(always)]
    fn toss<S: Simd>(&self, simd: S, row: u64, chunk: usize, thresholds: &Thresholds) -> Words {
        let (key, columns) = (self.coins.row_key(row), &self.column_keys[chunk]);
        let mut below = u32x8::splat(simd, 0);
        let mut tied = u32x8::load_array(simd, thresholds.in_use);
        // The last digit to differ from the threshold's is the most significant, and decides.
        unrolled!(digit => {
            let x = (u32x8::load_array(simd, columns[digit]) ^ key.mask) * key.multiplier;
            let x = (x ^ x >> 16) * key.multiplier;
            let ones = u32x8::load_array(simd, thresholds.digits[digit]);
            let differ = x ^ x >> 15 ^ ones;
            (below, tied) = (below & !differ | ones & differ, tied & !differ);
        });

        // One number in 256 is tied so far, and its tail decides.
        let mut tied_words = !tied.simd_eq(0).to_bitmask() as u8;
        let (mut below, mut tied) = (below.to_array(), tied.to_array());
        while tied_words != 0 {
            let word = tied_words.trailing_zeros() as usize % CHUNK_WORDS;
            let bit = tied[word].trailing_zeros() % 32;
            let threshold = thresholds.whole[word].as_flattened()[bit as usize];
            let j = 32 * (chunk * CHUNK_WORDS + word) as u32 + bit;
            let number = threshold >> TAIL_DIGITS << TAIL_DIGITS | self.coins.tail(row, j);
            below[word] |= u32::from((number < threshold) | (threshold == CERTAIN)) << bit;
            tied[word] &= tied[word] - 1;
            tied_words ^= u8::from(tied[word] == 0) << word;
        }
        below
    }
}

/// The thresholds of up to 256 blocks.
#[derive(Default)]
struct Thresholds {
    /// Each word's, in four vectors.
    whole: [[[u32; 8]; 4]; CHUNK_WORDS],
    digits: Digits,
    /// All ones for each word that the row has.
    in_use: Words,
}

impl Thresholds {
    #[inline(always)]
    fn set<S: Simd>(&mut self, simd: S, words: &[[f64; 32]]) {
        self.in_use = [0; CHUNK_WORDS];
        for (word, odds) in (0..CHUNK_WORDS).zip(words) {
            let (odds, whole) = (odds.as_chunks().0, &mut self.whole[word]);
            let first = eight_thresholds(simd, &odds[0..2], &mut whole[0]);
            let second = eight_thresholds(simd, &odds[2..4], &mut whole[1]);
            let third = eight_thresholds(simd, &odds[4..6], &mut whole[2]);
            let fourth = eight_thresholds(simd, &odds[6..8], &mut whole[3]);
            let halves = (first.relaxed_narrow(second), third.relaxed_narrow(fourth));
            let mut bytes: i8x32<S> = halves.0.relaxed_narrow(halves.1).bitcast();
            unrolled!(later => {
                self.digits[7 - later][word] = bytes.simd_lt(0).to_bitmask() as u32;
                if later > 0 {
                    bytes += bytes;
                }
            });
            self.in_use[word] = u32::MAX;
        }
    }
}

/// Stores the thresholds for two vectors of odds, and returns their leading digits.
#[inline(always)]
fn eight_thresholds<S: Simd>(simd: S, odds: &[[f64; 4]], whole: &mut [u32; 8]) -> u32x8<S> {
    let thresholds = four_thresholds(simd, odds[0]).narrow(four_thresholds(simd, odds[1]));
    thresholds.store_array(whole);
    thresholds >> TAIL_DIGITS
}

/// In the low half of each lane, the chance of a vertical pair in units of 2^-32.
#[inline(always)]
fn four_thresholds<S: Simd>(simd: S, odds: [f64; 4]) -> u64x4<S> {
    // The last digit of a float this large is worth 2^-32, so adding it does the rounding.
    const ROUNDER: f64 = (1 << 20) as f64;
    const MOST: f64 = CERTAIN as f64 / (1_u64 << 32) as f64;
    let odds = f64x4::load_array(simd, odds);
    ((odds / (odds + 1.0)).min(MOST) + ROUNDER).bitcast()
}
