//! A sample's heights less their exact mean. Frozen regions are blank, the rough one is cloudy,
//! and a smooth one is flat, with specks.

use super::field::BlockColours;
use super::palette::{self, PALE, Rgb};
use crate::aztec::{Chances, Tiling};

/// The colours run from this far below the mean to this far above it. Turning one pair of dominoes
/// changes a height by 4.
pub const REACH: f32 = 6.0;

/// Blue and red stay apart under colour blindness.
const BELOW_TO_ABOVE: [Rgb; 5] = [
    [0x1c, 0x45, 0x8c],
    [0x74, 0xab, 0xd6],
    PALE,
    [0xee, 0x96, 0x68],
    [0xa8, 0x22, 0x24],
];

pub fn tint(excess: f32) -> Rgb {
    palette::ramp(&BELOW_TO_ABOVE, 0.5 + excess / (2.0 * REACH))
}

/// The colour of the height at the centre of each block.
pub fn colours(tiling: &Tiling, chances: &Chances) -> BlockColours {
    let order = tiling.order();
    let row = |i| {
        let heights = tiling.block_heights(i, 0..order);
        let pairs = heights.zip(chances.mean_block_heights(i));
        pairs.map(|(height, mean)| tint((f64::from(height) - mean) as f32))
    };
    BlockColours {
        order,
        colours: (0..order).flat_map(row).collect(),
    }
}
