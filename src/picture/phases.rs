//! The three phases of one tiling, at any period and any order.
//!
//! Count the dominoes of each direction in whole periods, and blur the counts slightly. That gives
//! the slope of the heights. In a frozen or a smooth region the slope is a pair of whole numbers,
//! and is shown in a colour of its own. In the rough region it is not, and the colour fades.

use super::Palette;
use super::field::Field;
use super::palette::{self, PALE, Rgb};
use crate::aztec::{Direction, Domino, Tiling, Weights, WeightsKind, curve};
use std::ops::Range;

/// How much of its colour the rough region loses.
const FADING: f32 = 0.72;
const BUBBLE: Rgb = [0x8f, 0x6c, 0xd8];
const BUBBLE_STRENGTH: f32 = 0.7;
/// A slope counts as whole while it is less than this far from it, in dominoes to a patch's side.
const TOLERANCE: f32 = 0.3;

pub struct Slopes {
    /// The rows and columns of blocks in a period, and in a patch of whole periods.
    period: [u32; 2],
    patch: [u32; 2],
    /// The rows and columns of patches.
    size: [usize; 2],
    /// For each patch, the share of its dominoes that go east or south, and west or south.
    shares: Vec<[f32; 2]>,
}

/// The rows and columns of blocks in which weights repeat, in each half if they are split. Those
/// that never repeat are taken a block at a time.
pub fn period(weights: &Weights) -> [u32; 2] {
    if let WeightsKind::Split(first, second) = weights.kind() {
        let [first, second] = [first, second].map(|half| period(&half));
        return [0, 1].map(|axis| num_integer::lcm(first[axis], second[axis]));
    }
    curve::smallest_period(weights).map_or([1, 1], |size| size.map(|side| side as u32))
}

impl Slopes {
    /// It is `None` if the diamond is smaller than a period.
    pub fn of(tiling: &Tiling, period: [u32; 2]) -> Option<Self> {
        let order = tiling.order();
        // Larger patches are less noisy, and smaller ones sharper. The square root improves both.
        let patch = period.map(|side| side * ((order.isqrt() + 3 * side) / (6 * side)).max(1));
        let size = patch.map(|side| (order / side) as usize);
        if size.contains(&0) {
            return None;
        }
        let mut counts = vec![[0; 2]; size[0] * size[1]];
        for i in 0..size[0] as u32 * patch[0] {
            let row = &mut counts[(i / patch[0]) as usize * size[1]..][..size[1]];
            for (at, [east_or_south, west_or_south]) in (0..).zip(row) {
                let count = |side| count(tiling, side, i, at * patch[1]..(at + 1) * patch[1]);
                let south = count(Direction::South);
                *east_or_south += count(Direction::East) + south;
                *west_or_south += count(Direction::West) + south;
            }
        }
        let blocks = (patch[0] * patch[1]) as f32;
        let share = |counts: [u32; 2]| counts.map(|count| count as f32 / blocks);
        let mut slopes = Self {
            period,
            patch,
            size,
            shares: counts.into_iter().map(share).collect(),
        };
        for axis in [0, 1, 0, 1] {
            slopes.blur(axis);
        }
        Some(slopes)
    }

    fn blur(&mut self, axis: usize) {
        let stride = [self.size[1], 1][axis];
        let blurred = |at: usize| {
            let place = at / stride % self.size[axis];
            let before = at - stride * usize::from(place > 0);
            let after = at + stride * usize::from(place + 1 < self.size[axis]);
            let [before, here, after] = [before, at, after].map(|at| self.shares[at]);
            [0, 1].map(|part| (before[part] + here[part] + after[part]) / 3.0)
        };
        self.shares = (0..self.shares.len()).map(blurred).collect();
    }

    /// The shares at a row and a column of blocks, which may be fractional.
    fn at(&self, block: [f32; 2]) -> [f32; 2] {
        let [(top, bottom, down), (left, right, across)] = [0, 1].map(|axis| {
            let last = self.size[axis] - 1;
            let place = (block[axis] / self.patch[axis] as f32 - 0.5).clamp(0.0, last as f32);
            let before = place as usize;
            (before, (before + 1).min(last), place - before as f32)
        });
        let between = |from: [f32; 2], to: [f32; 2], share: f32| {
            [0, 1].map(|part| from[part] + (to[part] - from[part]) * share)
        };
        let row = |row: usize| {
            let shares = &self.shares[row * self.size[1]..];
            between(shares[left], shares[right], across)
        };
        between(row(top), row(bottom), down)
    }

    /// From 0 where the slope is whole, to 1 where it is surely not.
    fn roughness(&self, shares: [f32; 2]) -> f32 {
        let [one, other] = [0, 1].map(|axis| {
            let period = self.period[axis] as f32;
            let slope = shares[axis] * period;
            let off = (slope - (slope + 0.5) as u32 as f32).abs();
            off / (TOLERANCE * period / self.patch[axis] as f32).min(0.25)
        });
        let off = (one * one + other * other).sqrt().min(1.0);
        off * off * (3.0 - 2.0 * off)
    }

    /// The colours from afar.
    pub fn field(&self, palette: &Palette, pitch: u32, [rows, columns]: [Range<u32>; 2]) -> Field {
        let [north, south, east, west] = palette.colours;
        let is_grey = palette.colours.iter().all(|it| *it == [it[0]; 3]);
        let bubble = if is_grey {
            [palette::luma(BUBBLE) as u8; 3]
        } else {
            BUBBLE
        };
        let colour = |(row, column): (u32, u32)| {
            let shares = self.at([row, column].map(|bin| (bin as f32 + 0.5) * pitch as f32));
            let sides = [(north, east), (west, south)];
            let [from, to] = sides.map(|(from, to)| palette::mix(from, to, shares[0]));
            let mixed = palette::mix(from, to, shares[1]);
            // Only a bubble has a slope away from the border, where four colours would mix to mud.
            let [one, other] = shares.map(|share| 4.0 * share * (1.0 - share));
            let own = palette::mix(mixed, bubble, BUBBLE_STRENGTH * one * other);
            palette::mix(own, PALE, FADING * self.roughness(shares))
        };
        let bins = (rows.clone()).flat_map(|row| columns.clone().map(move |column| (row, column)));
        Field {
            pitch: pitch.into(),
            colours: bins.map(colour).collect(),
            rows,
            columns,
        }
    }

    /// The colour of a domino in block (i, j), close up. It has few shades, since a file names each.
    pub fn colour(&self, palette: &Palette, domino: Domino, (i, j): (u32, u32)) -> Rgb {
        let roughness = self.roughness(self.at([i as f32 + 0.5, j as f32 + 0.5]));
        let fading = FADING * (4.0 * roughness).round() / 4.0;
        palette::mix(palette.colour(domino.direction), PALE, fading)
    }
}

/// How many dominoes lie on one side of some blocks of row `i`.
fn count(tiling: &Tiling, side: Direction, i: u32, blocks: Range<u32>) -> u32 {
    let below = |end: u32, word: u32| !u32::MAX.unbounded_shl(end.saturating_sub(32 * word));
    let in_word = |word| {
        let wanted = below(blocks.end, word) & !below(blocks.start, word);
        (tiling.word(side, i, word) & wanted).count_ones()
    };
    (blocks.start / 32..blocks.end.div_ceil(32))
        .map(in_word)
        .sum()
}
