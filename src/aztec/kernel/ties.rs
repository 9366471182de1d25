//! The slow path: one hole in 256 matches the threshold in all its leading digits.
//!
//! Such a hole is filled horizontally for now, and noted. Settling them all at the end of the rows
//! keeps a branch that cannot be predicted out of the step.

use super::band::{Column, LANES, Lanes};
use super::keys::RowKeys;
use crate::aztec::coins::TAIL_DIGITS;
use crate::aztec::tiling::set_bits;
use fearless_simd::{prelude::*, u8x32, u32x8};

const TAIL_MASK: u32 = (1 << TAIL_DIGITS) - 1;

pub struct Ties {
    /// The tied blocks of each word.
    blocks: Vec<Lanes>,
    /// For each word, a bit for each lane that has any. One vector looks through 32 words.
    lanes: Vec<[u8; 32]>,
}

impl Ties {
    pub fn new(words: usize) -> Self {
        Self {
            blocks: vec![[0; LANES]; words],
            lanes: vec![[0; 32]; words.div_ceil(32)],
        }
    }

    #[inline(always)]
    pub fn list(&mut self) -> TieList<'_> {
        let lanes = &mut self.lanes;
        TieList {
            blocks: &mut self.blocks,
            lanes,
        }
    }
}

pub struct TieList<'a> {
    blocks: &'a mut [Lanes],
    lanes: &'a mut [[u8; 32]],
}

impl TieList<'_> {
    #[inline(always)]
    pub fn note<S: Simd>(&mut self, word: usize, tied: u32x8<S>) {
        tied.store_array(&mut self.blocks[word]);
        self.lanes.as_flattened_mut()[word] = !tied.simd_eq(0).to_bitmask() as u8;
    }

    /// Turns each noted pair whose last digits are below those of `threshold(lane, j)`.
    #[inline(always)]
    pub fn settle<S: Simd>(
        &mut self,
        (upper, lower): (&mut [Column], &mut [Column]),
        rows: &RowKeys<S>,
        first_word: usize,
        threshold: impl Fn(usize, u32) -> u32,
    ) {
        for (group, lanes) in self.lanes.iter_mut().enumerate() {
            let lanes = std::mem::take(lanes);
            let words = !u8x32::load_array(rows.simd(), lanes)
                .simd_eq(0)
                .to_bitmask();
            for at in set_bits(words as u32) {
                let word = 32 * group + at as usize;
                for lane in set_bits(lanes[at as usize].into()) {
                    let lane = lane as usize;
                    let mut turned = 0;
                    for bit in set_bits(self.blocks[word][lane]) {
                        let j = 32 * (first_word + word) as u32 + bit;
                        let is_below = rows.tail(lane, j) < threshold(lane, j) & TAIL_MASK;
                        turned |= u32::from(is_below) << bit;
                    }
                    upper[word].toggle(lane, turned);
                    lower[word].toggle(lane, turned);
                }
            }
        }
    }
}
