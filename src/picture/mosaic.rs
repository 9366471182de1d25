//! The middle distance, where a cell is from half a pixel to a dozen across. Each pixel gets the
//! exact mean of the cells under it.

use super::dominoes::{self, CellRect, Tiled};
use super::palette::{self, Colouring, Sum, block_parity};
use super::pixmap::{Pixmap, blend, rgba};
use super::{Look, Viewport};
use crate::aztec::Direction;
use std::ops::Range;

/// Below this many pixels to a cell, a pixel would cover more than three cells each way.
pub const SMALLEST_SCALE: f64 = 0.5;

/// A pixel's side is shared out in sixteenths, so that a `Sum` holds its whole area.
const PARTS: f64 = 16.0;

/// Cells round the window, for the dominoes that stick out of it.
const MARGIN: u32 = 3;

/// How a cell meets its partner along one axis: it has a gap on every side but that one.
const ALONE: usize = 0;
const JOINED_AFTER: usize = 1;
const JOINED_BEFORE: usize = 2;

/// The cells that one column or row of pixels covers, and its share of each, by how they are joined.
struct Footprint {
    first: usize,
    count: usize,
    shares: [[u8; 4]; 3],
}

/// The cells in view. A cell's code is 0 if it is bare, and otherwise 16 + 4 direction + 2 parity + half.
struct Cells {
    grid: CellRect,
    rows: Range<i64>,
    columns: Range<i64>,
    width: usize,
    codes: Vec<u8>,
}

pub fn paint(tiled: &impl Tiled, look: &Look, viewport: &Viewport, pixmap: &mut Pixmap) {
    let cells = Cells::of(tiled, viewport);
    let colouring = Colouring::of(look);
    if look.palette.is_outlined() {
        let ink = Colouring(colouring.0.map(|shades| shades.map(palette::ink_on)));
        lay(&cells, &ink, 0.0, viewport, pixmap);
        lay(
            &cells,
            &colouring,
            dominoes::outline_width(viewport),
            viewport,
            pixmap,
        );
    } else {
        lay(&cells, &colouring, viewport.gap(), viewport, pixmap);
    }
}

impl Cells {
    fn of(tiled: &impl Tiled, viewport: &Viewport) -> Self {
        let [rows, columns] = tiled.grid().in_view(viewport);
        let padded = |cells: &Range<i64>| (cells.end - cells.start) as usize + 2 * MARGIN as usize;
        let width = padded(&columns);
        let mut codes = vec![0; width * padded(&rows)];
        tiled.visit(rows.clone(), columns.clone(), |domino| {
            let code = 16 + 4 * domino.direction as u8 + 2 * block_parity(domino) as u8;
            let at = (domino.row + MARGIN - rows.start as u32) as usize * width
                + (domino.column + MARGIN - columns.start as u32) as usize;
            let partner = if domino.direction.is_vertical() {
                width
            } else {
                1
            };
            codes[at] = code;
            codes[at + partner] = code + 1;
        });
        Self {
            grid: tiled.grid(),
            rows,
            columns,
            width,
            codes,
        }
    }
}

/// Lays the dominoes over the pixels, with `gap` pixels between them.
fn lay(cells: &Cells, colouring: &Colouring, gap: f32, viewport: &Viewport, pixmap: &mut Pixmap) {
    let kinds: [(Sum, usize, usize); 32] = std::array::from_fn(|code| {
        let direction = code / 4 % 4;
        let joined = JOINED_AFTER + code % 2;
        let colour = if code < 16 {
            Sum(0)
        } else {
            Sum::of(colouring.0[direction][code / 2 % 2])
        };
        if Direction::ALL[direction].is_vertical() {
            (colour, ALONE, joined)
        } else {
            (colour, joined, ALONE)
        }
    });

    let corner = viewport.origin - cells.grid.place(0.0, 0.0);
    let across = footprints(viewport, gap, corner.x, pixmap.width, &cells.columns);
    let downward = footprints(viewport, gap, corner.y, pixmap.height, &cells.rows);
    // Each row of cells is first narrowed to pixels, keeping apart the three ways it can join downward.
    let mut narrowed = vec![[0_u64; 4]; across.len()];
    let mut narrowed_row = None;
    let mut span = 0..0;
    let mut sums = vec![0_u64; across.len()];
    for (pixels, down) in pixmap.rows().zip(&downward) {
        let (mut left, mut right) = (across.len(), 0);
        for (row, shares) in (down.first..).zip(&down.shares[..down.count]) {
            if narrowed_row.replace(row) != Some(row) {
                let codes = &cells.codes[row * cells.width..][..cells.width];
                span = reached(codes, &across);
                for (sums, over) in narrowed[span.clone()].iter_mut().zip(&across[span.clone()]) {
                    *sums = [0; 4];
                    for step in 0..over.count.min(3) {
                        let (colour, joined_across, joined_down) =
                            kinds[usize::from(codes[over.first + step] % 32)];
                        sums[joined_down % 4] +=
                            colour.0 * u64::from(over.shares[step][joined_across % 4]);
                    }
                }
            }
            (left, right) = (left.min(span.start), right.max(span.end));
            let [alone, after, before, _] = shares.map(u64::from);
            for (sum, parts) in sums[span.clone()].iter_mut().zip(&narrowed[span.clone()]) {
                *sum += parts[ALONE] * alone
                    + parts[JOINED_AFTER] * after
                    + parts[JOINED_BEFORE] * before;
            }
        }
        let touched = left.min(right)..right;
        for (pixel, sum) in pixels[touched.clone()].iter_mut().zip(&mut sums[touched]) {
            let sum = Sum(std::mem::take(sum));
            match sum.weight() {
                0 => {}
                256 => *pixel = rgba(sum.mean(), 255),
                weight if pixel[3] == 0 => *pixel = rgba(sum.mean(), weight as u8),
                weight => blend(pixel, sum.mean(), weight as f32 / 256.0),
            }
        }
    }
}

/// The pixels between the first and the last covered cell of a row.
fn reached(codes: &[u8], across: &[Footprint]) -> Range<usize> {
    let is_covered = |&code: &u8| code != 0;
    let ends = codes
        .iter()
        .position(is_covered)
        .zip(codes.iter().rposition(is_covered));
    ends.map_or(0..0, |(first, last)| {
        across.partition_point(|over| over.first + over.count <= first)
            ..across.partition_point(|over| over.first <= last)
    })
}

/// Along one axis, whose first pixel begins at the cell `corner`.
fn footprints(
    viewport: &Viewport,
    gap: f32,
    corner: f64,
    pixels: usize,
    cells: &Range<i64>,
) -> Vec<Footprint> {
    let inset = f64::from(gap) / 2.0 / viewport.scale;
    let footprint = |pixel: usize| {
        let start = corner + pixel as f64 / viewport.scale;
        let first = (start.floor() as i64).clamp(cells.start, cells.end);
        let end = ((start + 1.0 / viewport.scale).ceil() as i64).clamp(first, cells.end);
        // Rounding the ends, and not the lengths, makes a pixel's shares add up exactly.
        let part = |at: f64| {
            ((at - start) * viewport.scale * PARTS)
                .clamp(0.0, PARTS)
                .round() as u8
        };
        let shares = [0, 1, 2].map(|step| {
            let cell = (first + step) as f64;
            let share = |before: f64, after: f64| part(cell + 1.0 - after) - part(cell + before);
            [share(inset, inset), share(inset, 0.0), share(0.0, inset), 0]
        });
        Footprint {
            first: (first - cells.start) as usize + MARGIN as usize,
            count: (end - first).min(3) as usize,
            shares,
        }
    };
    (0..pixels).map(footprint).collect()
}
