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

/// How many seeds have their ties settled together.
const GROUP: usize = 8;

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
            for (seeds, lists) in self.0.chunks(GROUP).zip(lists.chunks_mut(GROUP)) {
                let mut ties = Ties::default();
                for (member, (seed, list)) in (0..GROUP).zip(seeds.iter().zip(&mut *lists)) {
                    let (below, tied) = seed.compare(simd, number, chunk, &thresholds);
                    ties.note(member, tied);
                    // Copying a whole chunk and cutting it short saves a call to `memcpy`.
                    let length = list.len() + words.len();
                    list.extend_from_slice(&below.to_array());
                    list.truncate(length);
                }
                while let Some((member, word, bit)) = ties.pop() {
                    let j = (32 * (chunk * CHUNK_WORDS + word) + bit) as u32;
                    let tail = seeds[member].coins.tail(number, j);
                    let list = &mut lists[member];
                    let is_below = thresholds.exceeds(word, bit, tail);
                    let at = list.len() - words.len() + word;
                    list[at] |= u32::from(is_below) << bit;
                }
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
    /// Which numbers of one chunk of a row are below their thresholds in their leading digits, and
    /// which are tied with them.
    #[inline(always)]
    fn compare<S: Simd>(
        &self,
        simd: S,
        row: u64,
        chunk: usize,
        thresholds: &Thresholds,
    ) -> (u32x8<S>, u32x8<S>) {
        let key = self.coins.row_key(row);
        let columns = &self.column_keys[chunk];
        let mut below = u32x8::splat(simd, 0);
        let mut tied = u32x8::load_array(simd, thresholds.in_use);
        // The last digit to differ from the threshold's is the most significant, and decides.
        unrolled!(digit => {
            let x = (u32x8::load_array(simd, columns[digit]) ^ key.mask) * key.multiplier;
            let x = (x ^ x >> 16) * key.multiplier;
            let ones = u32x8::load_array(simd, thresholds.digits[digit]);
            let differ = x ^ x >> 15 ^ ones;
            below = below & !differ | ones & differ;
            tied &= !differ;
        });
        (below, tied)
    }
}

/// One number in 256 ties with its threshold in all the leading digits, and its tail decides.
/// The end of a loop over those cannot be predicted, so a group of seeds shares one loop.
#[derive(Default)]
struct Ties {
    blocks: [Words; GROUP],
    /// For each member of the group, a bit for each word that has any.
    words: u64,
}

impl Ties {
    #[inline(always)]
    fn note<S: Simd>(&mut self, member: usize, tied: u32x8<S>) {
        tied.store_array(&mut self.blocks[member]);
        self.words |= u64::from(!tied.simd_eq(0).to_bitmask() as u8) << (CHUNK_WORDS * member);
    }

    /// Takes out a tie, as its member, word and bit.
    #[inline(always)]
    fn pop(&mut self) -> Option<(usize, usize, usize)> {
        let at = self.words.trailing_zeros() as usize;
        let blocks = self.blocks.as_flattened_mut().get_mut(at)?;
        let bit = blocks.trailing_zeros() as usize % 32;
        *blocks &= *blocks - 1;
        self.words ^= u64::from(*blocks == 0) << at;
        Some((at / CHUNK_WORDS, at % CHUNK_WORDS, bit))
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
    /// Division is slow, so it has a loop of its own, in which many can be under way at once.
    #[inline(always)]
    fn set<S: Simd>(&mut self, simd: S, words: &[[f64; 32]]) {
        let pairs = words.as_flattened().as_chunks().0.as_chunks().0;
        for (&[low, high], whole) in pairs.iter().zip(self.whole.as_flattened_mut()) {
            let (low, high) = (four_thresholds(simd, low), four_thresholds(simd, high));
            low.narrow(high).store_array(whole);
        }
        self.in_use = [0; CHUNK_WORDS];
        for word in 0..words.len().min(CHUNK_WORDS) {
            let mut bytes = leading_bytes(simd, &self.whole[word]);
            unrolled!(later => {
                self.digits[7 - later][word] = bytes.simd_lt(0).to_bitmask() as u32;
                if later > 0 {
                    bytes += bytes;
                }
            });
            self.in_use[word] = u32::MAX;
        }
    }

    /// Whether a threshold is above the number that has its leading digits and this tail.
    #[inline(always)]
    fn exceeds(&self, word: usize, bit: usize, tail: u32) -> bool {
        let threshold = self.whole[word].as_flattened()[bit];
        (tail < threshold % (1 << TAIL_DIGITS)) | (threshold == CERTAIN)
    }
}

#[inline(always)]
fn leading_bytes<S: Simd>(simd: S, thresholds: &[[u32; 8]; 4]) -> i8x32<S> {
    let first = u32x8::load_array(simd, thresholds[0]) >> TAIL_DIGITS;
    let second = u32x8::load_array(simd, thresholds[1]) >> TAIL_DIGITS;
    let third = u32x8::load_array(simd, thresholds[2]) >> TAIL_DIGITS;
    let fourth = u32x8::load_array(simd, thresholds[3]) >> TAIL_DIGITS;
    let (low, high) = (first.relaxed_narrow(second), third.relaxed_narrow(fourth));
    low.relaxed_narrow(high).bitcast()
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
