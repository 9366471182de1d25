//! Periodic weights, and the coins that they call for (Propp, "Generalized domino-shuffling").

mod text;
mod wide;

use super::{Error, odds};
use std::ops::RangeInclusive;
use wide::Wide;

pub(super) const LONGEST_PERIOD: usize = 8;
const RANGE: RangeInclusive<f64> = 1e-12..=1e12;

/// Weights on the dominoes, repeating over the diamond's 2x2 blocks with a period of up to 8 x 8.
///
/// As text, each line (or part between semicolons) is a row of blocks. A block is one weight for
/// all four of its sides, or four written `north:south:east:west`.
///
/// ```
/// use squaredance::aztec::Weights;
/// assert_eq!("0.5 1; 1 0.5".parse(), Weights::two_periodic(0.5));
/// assert!("1 0".parse::<Weights>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    any(test, feature = "web"),
    derive(serde::Serialize, serde::Deserialize)
)]
pub struct Weights {
    columns: usize,
    /// North, south, east and west, for each block, row by row.
    blocks: Vec<[f64; 4]>,
}

impl Weights {
    /// Blocks that alternate between `a` and 1, which opens a smooth phase at the centre.
    pub fn two_periodic(a: f64) -> Result<Self, Error> {
        if !RANGE.contains(&a) {
            return Err(Error::Weights(format!(
                "must be from 1e-12 to 1e12, not {a:e}"
            )));
        }
        Ok(Self {
            columns: 2,
            blocks: vec![[a; 4], [1.0; 4], [1.0; 4], [a; 4]],
        })
    }

    /// The `a` that gives these weights, if they are two-periodic.
    pub(crate) fn as_two_periodic(&self) -> Option<f64> {
        let a = self.blocks[0][0];
        (Self::two_periodic(a).as_ref() == Ok(self)).then_some(a)
    }

    pub(super) fn columns(&self) -> usize {
        self.columns
    }

    /// One period of coin thresholds for each order, from `last_order` down to 1.
    pub(super) fn thresholds(&self, bias: f64, last_order: u32) -> Vec<u32> {
        let (columns, period) = (self.columns, self.blocks.len());
        // A tiling has as many east dominoes as west ones, so one side of each pair can carry the bias.
        let leaning = [1.0 - bias, 1.0, bias, 1.0].map(Wide::new);
        let weigh =
            |block: &[f64; 4]| std::array::from_fn(|side| Wide::new(block[side]) * leaning[side]);
        let mut blocks: Vec<[Wide; 4]> = self.blocks.iter().map(weigh).collect();
        let mut thresholds = Vec::with_capacity(period * last_order as usize);
        for _ in 0..last_order {
            for block in &mut blocks {
                let [north, south, east, west] = *block;
                let total = north * south + east * west;
                let threshold = odds::threshold((east * west / total).in_units_of(0));
                thresholds.push(threshold.min(odds::CERTAIN - 1) as u32);
                *block = block.map(|side| side / total);
            }
            // Each domino of the order below takes the weight of the place that it slides to.
            let from = |at: usize, down, right| {
                &blocks[(at / columns + down) * columns % period + (at + right) % columns]
            };
            blocks = (0..period)
                .map(|at| {
                    [
                        from(at, 0, 0)[0],
                        from(at, 1, 1)[1],
                        from(at, 0, 1)[2],
                        from(at, 1, 0)[3],
                    ]
                })
                .collect();
        }
        thresholds
    }
}
