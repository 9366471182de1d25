//! Colours on a coarse grid of blocks, turned upright and spread smoothly over the pixels.

use super::dominoes::Grid;
use super::palette::Rgb;
use super::pixmap::{Pixmap, coverage};
use super::{Place, Viewport};
use std::ops::Range;

/// A rectangle of bins, each `pitch` blocks square.
#[derive(Clone)]
pub struct Field {
    pub pitch: f64,
    pub rows: Range<u32>,
    pub columns: Range<u32>,
    pub colours: Vec<Rgb>,
}

/// The smallest power of two for which bins of that many blocks are about a pixel apart, or more,
/// at `scale` pixels to a cell.
pub fn pitch_for(scale: f64) -> u32 {
    ((0.62 / scale).ceil() as u32).next_power_of_two()
}

/// The rows and columns of the bins that the viewport needs.
pub fn bins_in_view(viewport: &Viewport, order: u32, pitch: u32) -> [Range<u32>; 2] {
    let [rows, columns] = Grid::of_diamond(order).in_view(viewport);
    let (shift, bins) = (i64::from(order), i64::from(order.div_ceil(pitch)));
    let span = |from: i64, to: i64| {
        let bin = |twice_block: i64| twice_block.div_euclid(2 * i64::from(pitch));
        let start = (bin(from) - 2).clamp(0, bins - 1);
        start as u32..(bin(to) + 2).clamp(start + 1, bins) as u32
    };
    [
        span(
            rows.start - columns.end + shift,
            rows.end - columns.start + shift,
        ),
        span(
            rows.start + columns.start - shift,
            rows.end + columns.end - shift,
        ),
    ]
}

impl Field {
    pub fn width(&self) -> usize {
        self.columns.len()
    }

    /// Paints the diamond of `order`, with straight, smooth edges.
    pub fn paint(&self, order: u32, viewport: &Viewport, pixmap: &mut Pixmap) {
        const ONE: f64 = 65_536.0;
        let (radius, width) = ((f64::from(order) + 0.5) * viewport.scale, self.width());
        let centre = (Place::default() - viewport.origin) * viewport.scale;
        let last = [self.rows.len(), width].map(|bins| (bins as i64 - 1) << 16);
        let step = (ONE / 2.0 / viewport.scale / self.pitch) as i64;
        // Red, green and blue are blended together in one word, 21 bits each.
        let pack = |&[red, green, blue]: &Rgb| {
            u64::from(red) | u64::from(green) << 21 | u64::from(blue) << 42
        };
        let packed: Vec<u64> = self.colours.iter().map(pack).collect();
        for (y, pixels) in pixmap.rows().enumerate() {
            let down = y as f64 + 0.5 - centre.y;
            let reach = radius - down.abs();
            let start = (centre.x - reach - 1.0).max(0.0) as usize;
            let end = ((centre.x + reach + 2.0).max(0.0) as usize).min(pixels.len());
            let across = start as f64 + 0.5 - centre.x;
            let bin = |pixels: f64, first: u32| {
                (((pixels / viewport.scale + f64::from(order)) / 2.0 / self.pitch
                    - 0.5
                    - f64::from(first))
                    * ONE) as i64
            };
            let (first_i, first_j) = (
                bin(down - across, self.rows.start),
                bin(down + across, self.columns.start),
            );
            for (x, pixel) in (0..).zip(pixels.iter_mut().take(end).skip(start)) {
                let (i, j) = (
                    (first_i - x * step).clamp(0, last[0]),
                    (first_j + x * step).clamp(0, last[1]),
                );
                let at = (i >> 16) as usize * width + (j >> 16) as usize;
                let (below, beside) = (
                    if i < last[0] { width } else { 0 },
                    usize::from(j < last[1]),
                );
                let (lower, further) = ((i >> 10) as u64 & 63, (j >> 10) as u64 & 63);
                let top = packed[at] * (64 - further) + packed[at + beside] * further;
                let bottom =
                    packed[at + below] * (64 - further) + packed[at + below + beside] * further;
                let blend = top * (64 - lower) + bottom * lower;
                let outside =
                    ((across + x as f64).abs() - reach) as f32 * std::f32::consts::FRAC_1_SQRT_2;
                let alpha = if outside < -0.5 {
                    255
                } else {
                    (coverage(outside) * 255.0) as u8
                };
                *pixel = [
                    (blend >> 12) as u8,
                    (blend >> 33) as u8,
                    (blend >> 54) as u8,
                    alpha,
                ];
            }
        }
    }
}
