//! One line of odds, and the recurrence on it, four blocks at a time.
//!
//! Seeds keep their tilings only while every rounding here stays the same. So the order of the
//! multiplications is fixed, and none is fused with an addition.

use crate::aztec::processor::try_filled;
use crate::aztec::wide::{EXPONENT_BIAS, FRACTION_BITS, FRACTION_MASK, Wide};
use fearless_simd::{Level, dispatch, f64x4, i64x4, prelude::*, u64x4};
use std::ops::Range;

/// Odds are clamped to 2^±this. From 2^±54 on they are certainty, both to a coin and when 1 is
/// added to them. Up to here, the product of four neither overflows nor underflows.
const CLAMP: i64 = 128;
const LANES: usize = 4;
/// A row's last word may reach this far past the end of its line.
const PADDING: usize = 32;

/// Odds go far past the range of `f64`. Each is held as `clamped` times 2^`excess`, where the
/// excess is 0 unless the outcome is certain. So a coin needs only the first part.
#[derive(Clone)]
pub struct Line {
    clamped: Vec<f64>,
    excess: Vec<i64>,
    /// Whether any excess has ever been other than 0.
    has_excess: bool,
    /// See `Descent::total_weight`.
    pub share_of_total: Wide,
}

impl Line {
    /// `None` if there is no memory for it.
    pub fn new(odds: impl ExactSizeIterator<Item = Wide>, share_of_total: Wide) -> Option<Self> {
        let mut line = Self {
            clamped: try_filled(odds.len() + PADDING, 1.0)?,
            excess: try_filled(odds.len() + PADDING, 0)?,
            has_excess: false,
            share_of_total,
        };
        for (place, odds) in odds.enumerate() {
            let exponent = odds.exponent.clamp(-CLAMP, CLAMP - 1);
            let power = f64::from_bits(((exponent + EXPONENT_BIAS) as u64) << FRACTION_BITS);
            line.clamped[place] = odds.fraction * power;
            line.excess[place] = odds.exponent - exponent;
            line.has_excess |= odds.exponent != exponent;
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

    /// Two short loops are faster than one long one, whose chain of latencies fills the
    /// processor's queues. Under most weights the second is never needed.
    #[inline(always)]
    fn exchange_with<S: Simd>(
        &mut self,
        simd: S,
        places: Range<usize>,
        [before, after]: [&Self; 2],
        first_neighbour: usize,
    ) {
        let count = places.len().div_ceil(LANES);
        // The last vector spills onto the borders of higher orders, which the climb back needs.
        let spill = places.end..places.end + LANES;

        let border = f64x4::from_slice(simd, &self.clamped[spill.clone()]);
        let clamped = &mut self.clamped[places.start..].as_chunks_mut().0[..count];
        let neighbours = Neighbours::new([&before.clamped, &after.clamped], first_neighbour, count);
        let is_within_clamp = exchange_clamped(simd, clamped, neighbours);

        if !is_within_clamp || self.has_excess || before.has_excess || after.has_excess {
            let border = i64x4::from_slice(simd, &self.excess[spill.clone()]);
            let excess = &mut self.excess[places.start..].as_chunks_mut().0[..count];
            let neighbours =
                Neighbours::new([&before.excess, &after.excess], first_neighbour, count);
            self.has_excess |= exchange_excess(simd, clamped, excess, neighbours);
            border.store_slice(&mut self.excess[spill.clone()]);
        }
        border.store_slice(&mut self.clamped[spill]);
    }
}

/// One part of the odds of the four blocks round each of some others, cut into vectors.
struct Neighbours<'a, T> {
    north: &'a [[T; LANES]],
    east: &'a [[T; LANES]],
    west: &'a [[T; LANES]],
    south: &'a [[T; LANES]],
}

impl<'a, T> Neighbours<'a, T> {
    #[inline(always)]
    fn new([before, after]: [&'a [T]; 2], first: usize, count: usize) -> Self {
        Self {
            north: &before[first..].as_chunks().0[..count],
            east: &before[first + 1..].as_chunks().0[..count],
            west: &after[first..].as_chunks().0[..count],
            south: &after[first + 1..].as_chunks().0[..count],
        }
    }
}

/// The recurrence on the clamped parts alone. Returns whether all the results are within the clamp.
#[inline(always)]
fn exchange_clamped<S: Simd>(simd: S, odds: &mut [[f64; LANES]], round: Neighbours<f64>) -> bool {
    // Counted from the lowest within the clamp, any other exponent sets a higher bit.
    const LOWEST: u64 = ((EXPONENT_BIAS - CLAMP) as u64) << FRACTION_BITS;
    const SPAN: u64 = (2 * CLAMP as u64) << FRACTION_BITS;
    let mut seen = u64x4::splat(simd, 0);
    for (at, odds) in odds.iter_mut().enumerate() {
        let north = f64x4::load_array(simd, round.north[at]);
        let east = f64x4::load_array(simd, round.east[at]);
        let west = f64x4::load_array(simd, round.west[at]);
        let south = f64x4::load_array(simd, round.south[at]);
        let above = (east * west) * ((north + 1.0) * (south + 1.0));
        let below = (east + 1.0) * (west + 1.0) * f64x4::load_array(simd, *odds);
        let new = above / below;
        new.store_array(odds);
        seen |= new.bitcast::<u64x4<S>>() - LOWEST;
    }
    (seen & !(SPAN - 1)).simd_eq(0).all_true()
}

/// The rest of the recurrence, which also clamps the results. Returns whether any has an excess.
#[inline(always)]
fn exchange_excess<S: Simd>(
    simd: S,
    clamped: &mut [[f64; LANES]],
    excess: &mut [[i64; LANES]],
    round: Neighbours<i64>,
) -> bool {
    let mut seen = i64x4::splat(simd, 0);
    for at in 0..clamped.len() {
        // An excess below 0 belongs to v, and one above 0 to 1 / h.
        let north = at_least(i64x4::load_array(simd, round.north[at]), 0);
        let east = at_most(i64x4::load_array(simd, round.east[at]), 0);
        let west = at_most(i64x4::load_array(simd, round.west[at]), 0);
        let south = at_least(i64x4::load_array(simd, round.south[at]), 0);
        let bits: u64x4<S> = f64x4::load_array(simd, clamped[at]).bitcast();
        let own =
            (bits >> FRACTION_BITS).bitcast::<i64x4<S>>() - i64x4::load_array(simd, excess[at]);
        let whole = (north + east) + (west + south) + own;

        let field = at_most(whole, EXPONENT_BIAS + CLAMP - 1);
        let field = at_least(field, EXPONENT_BIAS - CLAMP);
        let bits = bits & FRACTION_MASK | field.bitcast::<u64x4<S>>() << FRACTION_BITS;
        bits.bitcast::<f64x4<S>>().store_array(&mut clamped[at]);
        (whole - field).store_array(&mut excess[at]);
        seen |= whole - field;
    }
    !seen.simd_eq(0).all_true()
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
