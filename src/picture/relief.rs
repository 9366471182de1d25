//! The height function, as a shaded map.

use super::Palette;
use super::field::Field;
use super::palette::{self, INK, LOW_TO_HIGH, Rgb, WHITE};
use crate::aztec::Tiling;
use std::ops::Range;

/// The map is tinted in this many steps, whose edges are its contour lines.
pub const BANDS: u32 = 16;

/// The map's colour at a share of the way from the lowest height to the highest.
pub fn tint(palette: Palette, share: f32) -> Rgb {
    let band = (share * BANDS as f32) as u32;
    let share = band as f32 / (BANDS - 1) as f32;
    if palette == Palette::default() {
        return palette::ramp(&LOW_TO_HIGH, share);
    }
    // Any other palette is put in order of lightness. A single colour rises from its own shadow.
    let mut stops = palette.colours;
    stops.sort_by_key(|&colour| palette::luma(colour));
    match palette.is_outlined() {
        true => palette::mix(palette::ink_on(stops[0]), stops[0], share),
        false => palette::ramp(&stops, share),
    }
}

/// The height at the middle block of each bin, row by row.
pub fn heights(tiling: &Tiling, pitch: u32, [rows, columns]: &[Range<u32>; 2]) -> Vec<i32> {
    let middle = |bin: u32| middle_block(bin, pitch, tiling.order());
    rows.clone()
        .flat_map(|row| tiling.block_heights(middle(row), columns.clone().map(middle)))
        .collect()
}

pub fn middle_block(bin: u32, pitch: u32, order: u32) -> u32 {
    (bin * pitch + pitch / 2).min(order - 1)
}

pub fn map(tiling: &Tiling, palette: Palette, pitch: u32, bins: [Range<u32>; 2]) -> Field {
    let heights = heights(tiling, pitch, &bins);
    let [rows, columns] = bins;
    let width = columns.len();
    let top = 2.0 * tiling.order() as f32;
    let tints =
        Vec::from_iter((0..BANDS).map(|band| tint(palette, (band as f32 + 0.5) / BANDS as f32)));
    let colour = |(at, &height): (usize, &i32)| {
        // Lit from the north-west, which is along the rows.
        let (before, after) = (
            at - (at % width).min(2),
            (at + 2).min(at - at % width + width - 1),
        );
        let slope = (heights[after] - heights[before]) as f32
            / (2.0 * pitch as f32 * (after - before).max(1) as f32);
        palette::mix(
            tints[((height as f32 / top * BANDS as f32) as usize).min(tints.len() - 1)],
            if slope > 0.0 { WHITE } else { INK },
            0.08 * slope.abs().min(1.0),
        )
    };
    Field {
        pitch: pitch.into(),
        colours: heights.iter().enumerate().map(colour).collect(),
        rows,
        columns,
    }
}
