//! Colours on a coarse grid of blocks, turned upright and spread smoothly over the pixels.

use super::dominoes::CellRect;
use super::palette::{Rgb, Sum, pack};
use super::pixmap::{Pixmap, coverage, near};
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

/// A colour for each block of a diamond, row by row.
pub struct BlockColours {
    pub order: u32,
    pub colours: Vec<Rgb>,
}

impl BlockColours {
    pub fn at(&self, (i, j): (u32, u32)) -> Rgb {
        self.colours[(i * self.order + j) as usize]
    }

    /// The mean colour of each of these bins.
    pub fn field(&self, pitch: u32, [rows, columns]: [Range<u32>; 2]) -> Field {
        // Sixteen blocks each way are all that a sum can hold, and plenty.
        let step = pitch.div_ceil(16) as usize;
        let blocks = |bin: u32| (bin * pitch..((bin + 1) * pitch).min(self.order)).step_by(step);
        let mut colours = Vec::with_capacity(rows.len() * columns.len());
        for row in rows.clone() {
            colours.extend(columns.clone().map(|column| {
                let in_row = |i| blocks(column).map(move |j| Sum::of(self.at((i, j))).0);
                Sum(blocks(row).flat_map(in_row).sum()).mean()
            }));
        }
        Field {
            pitch: pitch.into(),
            rows,
            columns,
            colours,
        }
    }
}

/// The smallest power of two for which bins of that many blocks are about a pixel apart, or more,
/// at `scale` pixels to a cell.
pub fn pitch_for(scale: f64) -> u32 {
    ((0.62 / scale).ceil() as u32).next_power_of_two()
}

/// The rows and columns of the bins that the viewport needs.
pub fn bins_in_view(viewport: &Viewport, order: u32, pitch: u32) -> [Range<u32>; 2] {
    let [rows, columns] = CellRect::of_diamond(order).in_view(viewport);
    let shift = i64::from(order);
    let bins = i64::from(order.div_ceil(pitch));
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
        let centre = (Place::default() - viewport.origin) * viewport.scale;
        let radius = (f64::from(order) + 0.5) * viewport.scale;
        let padded = self.padded();
        let stride = self.width() + 2;
        let last = [self.rows.len(), self.width()].map(|bins| (((bins as i32) + 1) << 16) - 1);
        // In the padded bins, with sixteen bits after the point.
        let bin = |pixels: f64, first: u32| {
            let block = (pixels / viewport.scale + f64::from(order)) / 2.0;
            ((block / self.pitch + 0.5 - f64::from(first)) * 65_536.0) as i32
        };
        for (y, pixels) in pixmap.rows().enumerate() {
            let down = y as f64 + 0.5 - centre.y;
            let reach = radius - down.abs();
            let span = near(
                (centre.x - reach - 1.0) as f32,
                (centre.x + reach + 1.0) as f32,
                pixels.len(),
            );
            let across = |x: usize| x as f64 + 0.5 - centre.x;
            // Clamping only the two ends keeps every pixel between them within the bins.
            let walk = |way: f64, first: u32, last: i32| {
                let [from, to] = [span.start, span.end]
                    .map(|x| bin(down + way * across(x), first).clamp(0, last));
                (from, (to - from) / span.len().max(1) as i32)
            };
            let (mut i, i_step) = walk(-1.0, self.rows.start, last[0]);
            let (mut j, j_step) = walk(1.0, self.columns.start, last[1]);
            for pixel in &mut pixels[span.clone()] {
                let four =
                    &padded[(i >> 16) as usize * stride + (j >> 16) as usize..][..stride + 2];
                let lower = (i >> 10) as u64 & 63;
                let further = (j >> 10) as u64 & 63;
                let top = four[0] * (64 - further) + four[1] * further;
                let bottom = four[stride] * (64 - further) + four[stride + 1] * further;
                let blend = top * (64 - lower) + bottom * lower;
                let rgb = blend >> 12 & 0xff | blend >> 25 & 0xff00 | blend >> 38 & 0xff_0000;
                *pixel = (rgb as u32 | 0xff00_0000).to_le_bytes();
                (i, j) = (i + i_step, j + j_step);
            }
            for x in span.clone().take(3).chain(span.rev().take(3)) {
                let outside = (across(x).abs() - reach) as f32 * std::f32::consts::FRAC_1_SQRT_2;
                pixels[x][3] = (coverage(outside) * 255.0) as u8;
            }
        }
    }

    /// The colours, packed, with the outermost bins repeated once all round.
    fn padded(&self) -> Vec<u64> {
        let rows = self.colours.chunks_exact(self.width());
        let (first, last) = (rows.clone().next(), rows.clone().next_back());
        let mut padded = Vec::with_capacity((self.rows.len() + 2) * (self.width() + 2));
        for row in first.into_iter().chain(rows).chain(last) {
            padded.push(pack(row[0]));
            padded.extend(row.iter().map(|&colour| pack(colour)));
            padded.push(pack(row[row.len() - 1]));
        }
        padded
    }
}
