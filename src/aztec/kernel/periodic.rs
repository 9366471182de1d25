//! Coins under periodic weights, whose thresholds repeat along the rows and from row to row.

use super::band::{Column, LANES, Lanes, SHEETS};
use super::keys::{ColumnKeys, RowKeys};
use super::ties::TieList;
use super::toss::{Toss, is_zero};
use crate::aztec::coins::LEADING_DIGITS;
use fearless_simd::{prelude::*, u32x8};

/// With a period of up to 8 blocks, words of 32 repeat after 1, 3, 5 or 7.
const MOST_WORDS: usize = 7;

/// One row's thresholds, with each leading digit spread into words of bits.
pub struct Pattern {
    thresholds: Vec<u32>,
    /// Each word's digits, until the words repeat.
    words: Vec<[u32; LEADING_DIGITS]>,
}

impl Pattern {
    pub fn new(thresholds: &[u32]) -> Self {
        let period = thresholds.len();
        let every_period = (0..64)
            .step_by(period)
            .fold(0_u64, |bits, at| bits | 1 << at);
        let repeated: [u64; LEADING_DIGITS] = std::array::from_fn(|digit| {
            let once = thresholds.iter().rev().fold(0, |bits, threshold| {
                bits << 1 | u64::from(threshold << digit >> 31)
            });
            every_period.wrapping_mul(once)
        });
        let word = |word| repeated.map(|bits| (bits >> (32 * word % period)) as u32);
        Self {
            thresholds: thresholds.to_vec(),
            words: (0..period >> period.trailing_zeros()).map(word).collect(),
        }
    }
}

pub struct Periodic<'a> {
    period: &'a [Pattern],
    ties: TieList<'a>,
    /// The pattern of each row of the sheet in hand.
    patterns: [&'a Pattern; LANES],
    /// Their words, side by side.
    words: [[Lanes; LEADING_DIGITS]; MOST_WORDS],
    next_word: usize,
}

impl<'a> Periodic<'a> {
    pub fn new(period: &'a [Pattern], ties: TieList<'a>) -> Self {
        Self {
            period,
            ties,
            patterns: [&period[0]; LANES],
            words: Default::default(),
            next_word: 0,
        }
    }
}

impl Toss for Periodic<'_> {
    #[inline(always)]
    fn begin(&mut self, first_row: usize, first_word: usize) {
        for (lane, pattern) in self.patterns.iter_mut().enumerate() {
            *pattern = &self.period[(first_row + lane * SHEETS) % self.period.len()];
            for (side_by_side, word) in self.words.iter_mut().zip(&pattern.words) {
                unrolled!(digit => { side_by_side[digit][lane] = word[digit] });
            }
        }
        self.next_word = first_word % self.patterns[0].words.len();
    }

    #[inline(always)]
    fn horizontal<S: Simd>(
        &mut self,
        holes: u32x8<S>,
        word: usize,
        rows: &RowKeys<S>,
        columns: &ColumnKeys,
    ) -> u32x8<S> {
        let thresholds = &self.words[self.next_word];
        self.next_word += 1;
        if self.next_word == self.patterns[0].words.len() {
            self.next_word = 0;
        }
        if is_zero(holes) {
            return holes;
        }
        // The last digit to differ from the threshold's is the most significant, and decides.
        let mut at_least = holes;
        let mut tied = holes;
        unrolled!(digit => {
            let ones = rows.digits(columns[digit]);
            let differ = ones ^ u32x8::load_array(holes.simd, thresholds[digit]);
            at_least = at_least & !differ | ones & differ;
            tied &= !differ;
        });
        self.ties.note(word, tied);
        at_least
    }

    #[inline(always)]
    fn settle<S: Simd>(
        &mut self,
        upper: &mut [Column],
        lower: &mut [Column],
        rows: &RowKeys<S>,
        first_word: usize,
    ) {
        self.ties
            .settle((upper, lower), rows, first_word, |lane, j| {
                let thresholds = &self.patterns[lane].thresholds;
                thresholds[j as usize % thresholds.len()]
            });
    }
}
