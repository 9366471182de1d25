//! The odds that a descent starts from.
//!
//! The even lines hold the blocks of the last order. The odd ones hold the 2x2 squares that lie
//! between those blocks, which stand in for the order above the last.

use super::{Descent, Line};
use crate::aztec::Weights;
use crate::aztec::processor::Processor;
use crate::aztec::wide::Wide;
use std::ops::Range;

/// How many rows of blocks a thread takes at a time.
const BAND_ROWS: u32 = 64;

impl Descent {
    /// For the diamond under weights and a bias. `None` if there is no memory for it.
    pub fn under(weights: &Weights, bias: f64, order: u32, processor: Processor) -> Option<Self> {
        let row = |i| -> Vec<[Wide; 4]> {
            let blocks = (0..order).map(|j| weights.wide_block(order, i, j));
            blocks.map(Weights::with_bias(bias)).collect()
        };
        Self::from_bands(order, processor, &|rows| {
            let mut lines = Vec::new();
            let mut upper = row(rows.start);
            for i in rows {
                lines.push(line_of_blocks(&upper, (order - 1 - i) as usize)?);
                if i + 1 < order {
                    let lower = row(i + 1);
                    lines.push(line_between(&upper, &lower)?);
                    upper = lower;
                }
            }
            Some(lines)
        })
    }

    /// From the odds of each 2x2 square, given the row and column of its top left cell. These do
    /// not tell what any one tiling weighs, so the total weight is not to be asked for.
    pub fn from_odds(
        order: u32,
        processor: Processor,
        odds: &(dyn Fn(u32, u32) -> Wide + Sync),
    ) -> Option<Self> {
        // The square between four blocks is one row of cells below the first of them.
        let line = |i: u32, down: u32| {
            let squares = (0..order - down).map(|j| odds(i + j + down, order + j - i - 1));
            Line::new(squares, Wide::ONE)
        };
        Self::from_bands(order, processor, &|rows| {
            let lines = rows.flat_map(|i| [(i, 0), (i, 1)]);
            let lines = lines.filter(|(i, down)| i + down < order);
            lines.map(|(i, down)| line(i, down)).collect()
        })
    }

    /// `band` gives the lines of some rows of blocks, each followed by the line of squares after it.
    fn from_bands(
        order: u32,
        processor: Processor,
        band: &(dyn Fn(Range<u32>) -> Option<Vec<Line>> + Sync),
    ) -> Option<Self> {
        let mut bands = vec![None; order.div_ceil(BAND_ROWS) as usize];
        let firsts = (0..order).step_by(BAND_ROWS as usize);
        processor.for_each(firsts.zip(&mut bands).collect(), |(first, lines)| {
            *lines = band(first..order.min(first + BAND_ROWS));
        });
        let bands: Vec<Vec<Line>> = bands.into_iter().collect::<Option<_>>()?;
        Some(Self {
            last_order: order as usize,
            depth: 0,
            lines: bands.into_iter().flatten().collect(),
            processor,
        })
    }
}

/// In the tiling of horizontal dominoes, a row has north ones as far as its `middle` block, and
/// south ones from there on.
fn line_of_blocks(row: &[[Wide; 4]], middle: usize) -> Option<Line> {
    let odds = |&[north, south, east, west]: &[Wide; 4]| east * west / (north * south);
    let norths = row[..=middle].iter().map(|&[north, ..]| north);
    let souths = row[middle..].iter().map(|&[_, south, ..]| south);
    Line::new(row.iter().map(odds), norths.chain(souths).product())
}

/// Each side of a square belongs to the block that lies on that side of it.
fn line_between(upper: &[[Wide; 4]], lower: &[[Wide; 4]]) -> Option<Line> {
    let odds = |j: usize| {
        let ([_, top, _, _], [_, _, _, right]) = (upper[j], upper[j + 1]);
        let ([_, _, left, _], [bottom, _, _, _]) = (lower[j], lower[j + 1]);
        left * right / (top * bottom)
    };
    Line::new((0..upper.len() - 1).map(odds), Wide::ONE)
}
