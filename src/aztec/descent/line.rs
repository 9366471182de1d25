//! One line of odds, and the recurrence on it, four blocks at a time.
//!
//! Seeds keep their tilings only while every rounding here stays the same. So the order of the
//! multiplications is fixed, and none is fused with an addition.

use crate::aztec::processor::try_filled;
use crate::aztec::wide::{EXPONENT_BIAS, FRACTION_BITS, FRACTION_MASK, Wide};
use fearless_simd::{Level, dispatch, f64x4, i64x4, prelude::*, u64x4};
use std::ops::Range;

/// Odds beyond 2^this are certainty, both to a coin and when 1 is added to them.
const CERTAIN: i64 = 64;
const LANES: usize = 4;
/// A row's last word may reach this far past the end of its line.
const PADDING: usize = 32;

/// Odds go far past the range of `f64`. Each is held as `clamped` times 2^`excess`, where the
/// excess is 0 unless the outcome is certain. So a coin needs only the first part.
#[derive(Clone)]
pub struct Line {
    clamped: Vec<f64>,
    excess: Vec<i64>,
    /// See `Descent::total_weight`.
    pub share_of_total: Wide,
}

impl Line {
    /// `None` if there is no memory for it.
    pub fn new(odds: impl ExactSizeIterator<Item = Wide>, share_of_total: Wide) -> Option<Self> {
        let mut line = Self {
            clamped: try_filled(odds.len() + PADDING, 1.0)?,
            excess: try_filled(odds.len() + PADDING, 0)?,
            share_of_total,
        };
        for (place, odds) in odds.enumerate() {
            let exponent = odds.exponent.clamp(-CERTAIN, CERTAIN);
            let power = f64::from_bits(((exponent + EXPONENT_BIAS) as u64) << FRACTION_BITS);
            line.clamped[place] = odds.fraction * power;
            line.excess[place] = odds.exponent - exponent;
        }
        Some(line)
    }

    pub fn get(&self, place: usize) -> Wide {
        Wide::scaled(self.clamped[place], self.excess[place])
    }

    /// The clamped odds of some blocks, in whole words.
    pub fn words(&self, first: usize, blocks: usize) -> &[[f64; 32]] {
        &self.clamped[first..].as_chunks().0[..blocks.div_ceil(32)]
    }

    /// Applies the recurrence at `places`. The first of them has its north and east neighbours at
    /// `first_neighbour` and the next place in the line `before`, and its west and south ones at
    /// the same places in the line `after`.
    ///
    /// Kept out of line: a wasm engine swaps in its optimised code only at the next call.
    #[inline(never)]
    pub fn exchange(
        &mut self,
        level: Level,
        places: Range<usize>,
        neighbours: [&Self; 2],
        first_neighbour: usize,
    ) {
        dispatch!(level, simd => self.exchange_with(simd, places, neighbours, first_neighbour));
    }

    #[inline(always)]
    fn exchange_with<S: Simd>(
        &mut self,
        simd: S,
        places: Range<usize>,
        [before, after]: [&Self; 2],
        first_neighbour: usize,
    ) {
        // The last vector spills onto the borders of higher orders, which the climb back needs.
        let spill = places.end..places.end + LANES;
        let border = self.vectors(places.end, 1).load(simd, 0);

        let count = places.len().div_ceil(LANES);
        let north = before.vectors(first_neighbour, count);
        let east = before.vectors(first_neighbour + 1, count);
        let west = after.vectors(first_neighbour, count);
        let south = after.vectors(first_neighbour + 1, count);
        let clamped = &mut self.clamped[places.start..].as_chunks_mut().0[..count];
        let excess = &mut self.excess[places.start..].as_chunks_mut().0[..count];
        for at in 0..count {
            let old = Vectors { clamped, excess }.load(simd, at);
            let new = old.exchanged([
                north.load(simd, at),
                east.load(simd, at),
                west.load(simd, at),
                south.load(simd, at),
            ]);
            new.clamped.store_array(&mut clamped[at]);
            new.excess.store_array(&mut excess[at]);
        }

        border.clamped.store_slice(&mut self.clamped[spill.clone()]);
        border.excess.store_slice(&mut self.excess[spill]);
    }

    #[inline(always)]
    fn vectors(&self, first: usize, count: usize) -> Vectors<'_> {
        Vectors {
            clamped: &self.clamped[first..].as_chunks().0[..count],
            excess: &self.excess[first..].as_chunks().0[..count],
        }
    }
}

/// A stretch of a line, cut into vectors.
struct Vectors<'a> {
    clamped: &'a [[f64; LANES]],
    excess: &'a [[i64; LANES]],
}

impl Vectors<'_> {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, at: usize) -> Odds<S> {
        Odds {
            clamped: f64x4::load_array(simd, self.clamped[at]),
            excess: i64x4::load_array(simd, self.excess[at]),
        }
    }
}

/// The odds of four blocks.
#[derive(Clone, Copy)]
struct Odds<S: Simd> {
    clamped: f64x4<S>,
    excess: i64x4<S>,
}

impl<S: Simd> Odds<S> {
    /// The recurrence. An excess below 0 belongs to v, and one above 0 to 1 / h.
    #[inline(always)]
    fn exchanged(self, [north, east, west, south]: [Self; 4]) -> Self {
        let above = (east.clamped * west.clamped) * ((north.clamped + 1.0) * (south.clamped + 1.0));
        let below = (east.clamped + 1.0) * (west.clamped + 1.0) * self.clamped;
        let excess = (at_most(east.excess, 0) + at_most(west.excess, 0))
            + (at_least(north.excess, 0) + at_least(south.excess, 0));
        Self::clamp(above / below, excess - self.excess)
    }

    /// `value` times 2^`exponent`.
    #[inline(always)]
    fn clamp(value: f64x4<S>, exponent: i64x4<S>) -> Self {
        let bits: u64x4<S> = value.bitcast();
        let whole = (bits >> FRACTION_BITS).bitcast::<i64x4<S>>() + exponent;
        let field = at_most(whole, EXPONENT_BIAS + CERTAIN);
        let field = at_least(field, EXPONENT_BIAS - CERTAIN);
        let bits = bits & FRACTION_MASK | field.bitcast::<u64x4<S>>() << FRACTION_BITS;
        Self {
            clamped: bits.bitcast(),
            excess: whole - field,
        }
    }
}

// In wasm, `min` and `max` on these vectors would go one lane at a time.

#[inline(always)]
fn at_most<S: Simd>(values: i64x4<S>, most: i64) -> i64x4<S> {
    let most = i64x4::splat(values.simd, most);
    values.simd_lt(most).select(values, most)
}

#[inline(always)]
fn at_least<S: Simd>(values: i64x4<S>, least: i64) -> i64x4<S> {
    let least = i64x4::splat(values.simd, least);
    values.simd_gt(least).select(values, least)
}
