//! Colours on a coarse grid of blocks, turned upright and spread smoothly over the pixels.

use super::Viewport;
use super::dominoes::CellRect;
use super::palette::{BYTES, Packed, Rgb, Sum, opaque, pack};
use super::pixmap::{Pixmap, coverage, near};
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

    /// Paints the diamond of `order`.
    pub fn paint(&self, order: u32, viewport: &Viewport, pixmap: &mut Pixmap) {
        let spread = self.spread(order, viewport);
        fill_diamond(order, viewport, pixmap, |y, span, pixels| {
            // Clamping only the two ends keeps every pixel between them within the bins.
            let [from, to] = [span.start, span.end]
                .map(|x| spread.clamped(spread.place(x as f64 + 0.5, y as f64 + 0.5)));
            let [i_step, j_step] = [0, 1].map(|at| (to[at] - from[at]) / span.len().max(1) as i32);
            let [mut i, mut j] = from;
            for pixel in pixels {
                *pixel = opaque(spread.colour([i, j]));
                (i, j) = (i + i_step, j + j_step);
            }
        });
    }

    pub fn spread(&self, order: u32, viewport: &Viewport) -> Spread {
        let centre = viewport.centre();
        let per_pixel = 0.5 / (viewport.scale * self.pitch);
        let middle = |first: u32| f64::from(order) / (2.0 * self.pitch) + 0.5 - f64::from(first);
        Spread {
            padded: self.padded(),
            stride: self.width() + 2,
            last: [self.rows.len(), self.width()].map(|bins| (((bins as i32) + 1) << 16) - 1),
            corner: [
                middle(self.rows.start) - (centre.y - centre.x) * per_pixel,
                middle(self.columns.start) - (centre.y + centre.x) * per_pixel,
            ],
            per_pixel,
        }
    }

    /// The colours, packed, with the outermost bins repeated once all round.
    fn padded(&self) -> Vec<Packed> {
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

/// A row and a column among the padded bins, with sixteen bits after the point.
pub type AmongBins = [i32; 2];

/// A field as it lies under a viewport's pixels, with a colour at every place between its bins.
pub struct Spread {
    padded: Vec<Packed>,
    stride: usize,
    last: AmongBins,
    /// The row and the column at the viewport's top left corner.
    corner: [f64; 2],
    /// A pixel to the right is this many rows up, and this many columns on.
    per_pixel: f64,
}

impl Spread {
    /// `x` and `y` are in pixels.
    #[inline(always)]
    pub fn place(&self, x: f64, y: f64) -> AmongBins {
        let row = self.corner[0] + (y - x) * self.per_pixel;
        let column = self.corner[1] + (y + x) * self.per_pixel;
        [(row * 65_536.0) as i32, (column * 65_536.0) as i32]
    }

    #[inline(always)]
    pub fn clamped(&self, [i, j]: AmongBins) -> AmongBins {
        [i.max(0).min(self.last[0]), j.max(0).min(self.last[1])]
    }

    /// The blend of the four bins round a place that has been clamped.
    #[inline(always)]
    pub fn colour(&self, [i, j]: AmongBins) -> Packed {
        let stride = self.stride;
        let four = &self.padded[(i >> 16) as usize * stride + (j >> 16) as usize..][..stride + 2];
        let lower = (i >> 10) as u64 & 63;
        let further = (j >> 10) as u64 & 63;
        let top = four[0] * (64 - further) + four[1] * further;
        let bottom = four[stride] * (64 - further) + four[stride + 1] * further;
        (top * (64 - lower) + bottom * lower) >> 12 & BYTES
    }
}

/// Has `fill` colour the diamond's pixels, a row at a time, and then gives it straight, smooth
/// edges. `fill` is given the row, the columns that the diamond covers there, and their pixels.
pub fn fill_diamond(
    order: u32,
    viewport: &Viewport,
    pixmap: &mut Pixmap,
    mut fill: impl FnMut(usize, Range<usize>, &mut [[u8; 4]]),
) {
    let centre = viewport.centre();
    let radius = (f64::from(order) + 0.5) * viewport.scale;
    for (y, pixels) in pixmap.rows().enumerate() {
        let reach = radius - (y as f64 + 0.5 - centre.y).abs();
        let span = near(
            (centre.x - reach - 1.0) as f32,
            (centre.x + reach + 1.0) as f32,
            pixels.len(),
        );
        fill(y, span.clone(), &mut pixels[span.clone()]);
        for x in span.clone().take(3).chain(span.rev().take(3)) {
            let beyond = (x as f64 + 0.5 - centre.x).abs() - reach;
            let outside = beyond as f32 * std::f32::consts::FRAC_1_SQRT_2;
            pixels[x][3] = (coverage(outside) * 255.0) as u8;
        }
    }
}
