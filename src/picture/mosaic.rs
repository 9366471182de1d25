//! The middle distance, where a cell is from half a pixel to a dozen across. Each pixel gets the
//! exact mean of the cells under it.

use super::Viewport;
use super::palette::{Colouring, Sum, block_parity};
use super::pixmap::{Pixmap, rgba};
use crate::aztec::{Direction, Tiling};
use std::ops::Range;

/// Below this many pixels to a cell, a pixel would cover more than three cells each way.
pub const SMALLEST_SCALE: f64 = 0.5;

/// A pixel's side is shared out in sixteenths, so that a `Sum` holds its whole area.
const PARTS: f64 = 16.0;

/// Cells round the window, for the dominoes that stick out of it.
const MARGIN: u32 = 2;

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

pub fn paint(tiling: &Tiling, colouring: &Colouring, viewport: &Viewport, pixmap: &mut Pixmap) {
    let [columns, rows] = [0, 1].map(|axis| viewport.cells_in_view(axis, tiling.order()));
    let padded = |cells: &Range<i64>| (cells.end - cells.start) as usize + 2 * MARGIN as usize;
    let width = padded(&columns);
    // A cell's code is 0 outside the diamond, and otherwise 16 + 4 direction + 2 parity + half.
    let mut codes = vec![0_u8; width * padded(&rows)];
    tiling.visit(rows.clone(), columns.clone(), |domino| {
        let code = 16 + 4 * domino.direction as u8 + 2 * block_parity(domino) as u8;
        let at = (domino.row + MARGIN - rows.start as u32) as usize * width
            + (domino.column + MARGIN - columns.start as u32) as usize;
        codes[at] = code;
        codes[at
            + if domino.direction.is_vertical() {
                width
            } else {
                1
            }] = code + 1;
    });
    let kinds: [(Sum, usize, usize); 32] = std::array::from_fn(|code| {
        let (direction, joined) = (code / 4 % 4, JOINED_AFTER + code % 2);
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

    let across = footprints(viewport, 0, tiling.order(), &columns);
    let downward = footprints(viewport, 1, tiling.order(), &rows);
    // Each row of cells is first narrowed to pixels, keeping apart the three ways it can join downward.
    let mut narrowed = vec![[0_u64; 4]; across.len()];
    let mut narrowed_row = None;
    let mut sums = vec![0_u64; across.len()];
    for (pixels, down) in pixmap.rows().zip(&downward) {
        sums.fill(0);
        for (row, shares) in (down.first..).zip(&down.shares[..down.count]) {
            // Only the pixels that this row of the diamond reaches.
            let from_middle =
                (rows.start + row as i64 - i64::from(MARGIN) - i64::from(tiling.order())).abs();
            let reach = (i64::from(tiling.order()) + 1 - from_middle) as f64 * viewport.scale + 1.0;
            let pixel = |at: f64| (at as usize).min(across.len());
            let span = pixel(viewport.origin[0] - reach)..pixel(viewport.origin[0] + reach);
            let narrowed = &mut narrowed[span.clone()];
            if narrowed_row.replace(row) != Some(row) {
                let codes = &codes[row * width..][..width];
                for (sums, over) in narrowed.iter_mut().zip(&across[span.clone()]) {
                    *sums = [0; 4];
                    for step in 0..over.count.min(3) {
                        let (colour, joined_across, joined_down) =
                            kinds[usize::from(codes[over.first + step] % 32)];
                        sums[joined_down % 4] +=
                            colour.0 * u64::from(over.shares[step][joined_across % 4]);
                    }
                }
            }
            let [alone, after, before, _] = shares.map(u64::from);
            for (sum, parts) in sums[span].iter_mut().zip(narrowed) {
                *sum += parts[ALONE] * alone
                    + parts[JOINED_AFTER] * after
                    + parts[JOINED_BEFORE] * before;
            }
        }
        for (pixel, &sum) in pixels.iter_mut().zip(&sums).filter(|(_, sum)| **sum != 0) {
            *pixel = rgba(Sum(sum).mean(), Sum(sum).weight().min(255) as u8);
        }
    }
}

fn footprints(viewport: &Viewport, axis: usize, order: u32, cells: &Range<i64>) -> Vec<Footprint> {
    let inset = f64::from(viewport.gap()) / 2.0 / viewport.scale;
    let footprint = |pixel: u32| {
        let start = viewport.cells_from_centre(axis, pixel.into()) + f64::from(order);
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
    (0..[viewport.width, viewport.height][axis])
        .map(footprint)
        .collect()
}
