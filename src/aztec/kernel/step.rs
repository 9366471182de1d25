//! One step of a band, eight rows at a time: one in each lane of a vector.
//!
//! A block lies or stands as the dominoes that enter it do. One that nothing enters is a hole, and
//! its coin decides. Each of its two sides then gets a domino, unless the opposite one entered:
//! so one domino slides across, two clash and vanish, and a hole gets a pair.
//!
//! This is written once over 256 bits, which are one AVX2 register or two in wasm, SSE and NEON.

use super::Machine;
use super::band::{Band, Column};
use super::keys::{ColumnKeys, RowKeys};
use super::toss::Toss;
use crate::aztec::coins::row_number;
use crate::aztec::tiling::bits_below;
use fearless_simd::{dispatch, prelude::*, u32x8};
use std::ops::Range;

pub struct KernelStep<'a> {
    pub machine: &'a Machine,
    /// The order that it makes.
    pub order: u32,
    pub first_row: u32,
    pub upper: &'a mut Band,
    pub lower: &'a mut Band,
    /// Nothing may shift into these from the word before.
    pub words: Range<usize>,
}

impl KernelStep<'_> {
    /// Kept out of line: a wasm engine swaps in its optimised code only at the next call.
    #[inline(never)]
    pub fn run(self, toss: impl Toss) {
        dispatch!(self.machine.processor.level, simd => self.run_sheets(simd, toss));
    }

    #[inline(always)]
    fn run_sheets<S: Simd>(self, simd: S, mut toss: impl Toss) {
        let machine = self.machine;
        let words = &self.words;
        let columns = &machine.column_keys[words.clone()];
        let first_number = row_number(self.order, self.first_row);
        let inside = bits_below(self.order, words.end as u32 - 1);
        for (sheet, rows) in RowKeys::of_band(simd, &machine.coins, first_number)
            .iter()
            .enumerate()
        {
            let rows = *rows;
            let upper = self.upper.words(sheet, words);
            let lower = self.lower.words(sheet, words);
            toss.begin(self.first_row as usize + sheet, words.start);
            step_sheet(upper, lower, (&rows, columns), &mut toss);
            toss.settle(upper, lower, &rows, words.start);
            // The blocks past the end of the rows were taken for holes.
            if let (Some(upper), Some(lower)) = (upper.last_mut(), lower.last_mut()) {
                upper.trim(simd, inside);
                lower.trim(simd, inside);
            }
        }
    }
}

#[inline(always)]
fn step_sheet<S: Simd>(
    upper: &mut [Column],
    lower: &mut [Column],
    (rows, columns): (&RowKeys<S>, &[ColumnKeys]),
    toss: &mut impl Toss,
) {
    let simd = rows.simd();
    let load = |lanes| u32x8::load_array(simd, lanes);
    let mut east = Shifter::new(simd);
    let mut south = Shifter::new(simd);
    let upper = &mut upper[..columns.len()];
    let lower = &mut lower[..columns.len()];
    for word in 0..columns.len() {
        let upper = &mut upper[word];
        let lower = &mut lower[word];
        let n = load(upper.staying);
        let e = east.shift(load(upper.shifting));
        let w = load(lower.staying);
        let s = south.shift(load(lower.shifting));

        let holes = !(n | s | e | w);
        let heads = toss.horizontal(holes, word, rows, &columns[word]);
        let horizontal = n | s | heads & !(e | w);
        let vertical = !horizontal;

        (horizontal & !s).store_array(&mut upper.staying); // north
        (horizontal & !n).store_array(&mut lower.shifting); // south
        (vertical & !w).store_array(&mut upper.shifting); // east
        (vertical & !e).store_array(&mut lower.staying); // west
    }
}

/// Moves the bits of eight rows up by one, a word at a time.
struct Shifter<S: Simd> {
    carries: u32x8<S>,
}

impl<S: Simd> Shifter<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        Self {
            carries: u32x8::splat(simd, 0),
        }
    }

    #[inline(always)]
    fn shift(&mut self, words: u32x8<S>) -> u32x8<S> {
        (words + words) | std::mem::replace(&mut self.carries, words >> 31)
    }
}
