//! Grain for dominoes that are too small to see.
//!
//! The mean of four opposite colours is a dull grey. So from afar the picture is a stipple: each dot
//! takes one domino's colour, and the dots of each colour are as common as its dominoes are there.
//! A dot compares those shares with a threshold that is fixed to its place. The shares change little
//! from one order to the next, so most dots keep their colour while the dance plays.

use super::dominoes::Tiled;
use super::overview::Overview;
use super::palette::{self, BYTES, Colouring, Packed, Rgb, WHITE, opaque, pack, unpack};
use super::pixmap::rgba;
use super::{Look, Palette, Pixmap, Point, Viewport, field};
use crate::aztec::{Direction, Tiling};
use std::array::from_fn;

/// The side of a dot, in pen widths.
pub const DOT: f64 = 2.0;

/// Shares are taken over bins of at least this many pen widths. Over fewer they would flicker.
const BIN: f64 = 3.0;

/// Below these sizes of a cell, in pen widths, the eye loses first the outlines and then the colours.
const SMALLEST_OUTLINED: f64 = 2.2;
const SMALLEST_COLOURED: f64 = 1.2;

/// Round the colour wheel, so that a dot between two neighbours has a clean colour too.
const WHEEL: [Direction; 4] = [
    Direction::North,
    Direction::East,
    Direction::South,
    Direction::West,
];

/// A dot passes from one colour to the next while a share changes by this much, out of 256. That is
/// the gap between thresholds, so sixteen dots with one of each have exactly the right mean.
const SOFTNESS: i32 = 256 / LEVELS as i32;
/// How many different thresholds there are.
const LEVELS: usize = 16;

/// Whether the dominoes are too small to be shown as they are.
pub fn is_needed(palette: Palette, viewport: &Viewport) -> bool {
    let (in_pens, in_pixels) = match palette.is_outlined() {
        true => (SMALLEST_OUTLINED, 2.0),
        false => (SMALLEST_COLOURED, 1.0),
    };
    // A file can be magnified, so it keeps every domino that its pixels can hold.
    viewport.apparent_scale() < in_pens && !(viewport.is_file && viewport.scale >= in_pixels)
}

pub fn paint(
    tiling: &Tiling,
    overview: &mut Overview,
    look: &Look,
    viewport: &Viewport,
    pixmap: &mut Pixmap,
) {
    let order = tiling.order();
    let pitch = field::pitch_for(viewport.apparent_scale() / BIN).max(2);
    let bins = field::bins_in_view(viewport, order, pitch);
    let shares = (overview.field(tiling, &shares(), pitch, bins)).spread(order, viewport);
    let stipple = Stipple::new(look.palette);
    let centre = viewport.centre();
    let side = dot_side(viewport);
    let dot = |pixel: usize, centre: f64| ((pixel as f64 + 0.5 - centre) / side).floor() as i32;
    let middle = |dot: i32, centre: f64| (f64::from(dot) + 0.5) * side + centre;
    let first_column = dot(0, centre.x);
    let columns = (0..pixmap.width).map(|x| (dot(x, centre.x) - first_column) as usize);
    let columns = Vec::from_iter(columns);
    // A dot covers several pixels, so each is worked out once and kept with the row that it is for.
    let mut dots = vec![(None, [0; 4]); columns.last().map_or(0, |last| last + 1)];
    field::fill_diamond(order, viewport, pixmap, |y, span, pixels| {
        let row = dot(y, centre.y);
        let down = middle(row, centre.y);
        for (pixel, &at) in pixels.iter_mut().zip(&columns[span]) {
            if dots[at].0 != Some(row) {
                let column = first_column + at as i32;
                let place = shares.clamped(shares.place(middle(column, centre.x), down));
                let colour = stipple.colour(shares.colour(place), threshold(row, column));
                dots[at] = (Some(row), opaque(colour));
            }
            *pixel = dots[at].1;
        }
    });
}

/// For a tiling that never plays, each dot can simply show the domino under its middle.
pub fn paint_samples(tiled: &impl Tiled, look: &Look, viewport: &Viewport, pixmap: &mut Pixmap) {
    let grid = tiled.grid();
    let colouring = Colouring::of(&Look {
        palette: shades(look.palette),
        ..*look
    });
    let dot = dot_side(viewport) / viewport.scale;
    // The cell, along one axis, that the dot over a place shows.
    let sampled = |at: f64, cells: u32| {
        let middle = ((at / dot).floor() + 0.5) * dot;
        (0.0..cells.into())
            .contains(&at)
            .then(|| (middle as u32).min(cells - 1))
    };
    let place = |x: usize, y: usize| {
        viewport.place(Point::new(x as f32 + 0.5, y as f32 + 0.5)) - grid.place(0.0, 0.0)
    };
    let columns = Vec::from_iter((0..pixmap.width).map(|x| sampled(place(x, 0).x, grid.columns)));
    let mut line = vec![None; grid.columns as usize];
    let mut line_row = None;
    for (y, pixels) in pixmap.rows().enumerate() {
        let Some(row) = sampled(place(0, y).y, grid.rows) else {
            continue;
        };
        if line_row.replace(row) != Some(row) {
            line.fill(None);
            tiled.visit(
                row.into()..i64::from(row) + 1,
                0..grid.columns.into(),
                |domino| {
                    for (_, column) in domino.cells().into_iter().filter(|cell| cell.0 == row) {
                        line[column as usize] = Some(rgba(colouring.domino(domino), 255));
                    }
                },
            );
        }
        for (pixel, column) in pixels.iter_mut().zip(&columns) {
            *pixel = column.and_then(|it| line[it as usize]).unwrap_or(*pixel);
        }
    }
}

/// In pixels.
fn dot_side(viewport: &Viewport) -> f64 {
    DOT * f64::from(viewport.pen.max(1.0))
}

/// Colours whose mean over any dominoes gives running totals: red is the share of the first kind on
/// the wheel, green that of the first two, and blue that of the first three.
pub fn shares() -> Colouring {
    Colouring(Direction::ALL.map(|direction| {
        let is_among = |kinds: usize| WHEEL[..kinds].contains(&direction);
        [[1, 2, 3].map(|kinds| 255 * u8::from(is_among(kinds))); 2]
    }))
}

/// The dots' colours. With one colour for all, flat and upright dominoes get two shades of it.
fn shades(palette: Palette) -> Palette {
    let shade = |direction: Direction| match palette.colour(direction) {
        colour if palette.is_outlined() && direction.is_vertical() => palette::mix(
            colour,
            if palette::luma(colour) < 80 {
                WHITE
            } else {
                [0; 3]
            },
            0.36,
        ),
        colour => colour,
    };
    Palette {
        colours: Direction::ALL.map(shade),
    }
}

/// Turns shares into the colours of dots.
pub struct Stipple {
    /// The last colour on the wheel, and the step back to each earlier one.
    last: u64,
    steps: [u64; 3],
    /// For each threshold and each running total, how much of that step a dot takes, out of 256.
    taken: Box<[[u16; 256]; LEVELS]>,
}

impl Stipple {
    /// A little of the plain mean stays, since that shows best where the frost ends.
    fn new(palette: Palette) -> Self {
        Self::with_strength(palette, 6)
    }

    /// A quieter grain, which lets the light on a surface show through.
    pub fn soft(palette: Palette) -> Self {
        Self::with_strength(palette, 5)
    }

    /// So many `eighths` of a dot's colour are its own. The rest is the plain mean.
    fn with_strength(palette: Palette, eighths: i32) -> Self {
        let colours = WHEEL.map(|direction| pack(shades(palette).colour(direction)));
        let taken = |threshold: usize, total: usize| {
            let mean = (total + (total >> 7)) as i32;
            let own = (mean - threshold as i32 * SOFTNESS).clamp(0, SOFTNESS) * (256 / SOFTNESS);
            ((own * eighths + mean * (8 - eighths)) / 8) as u16
        };
        Self {
            last: colours[3] << 8,
            steps: [0, 1, 2].map(|at| colours[at].wrapping_sub(colours[at + 1])),
            taken: Box::new(from_fn(|threshold| {
                from_fn(|total| taken(threshold, total))
            })),
        }
    }

    /// `totals` is a mean of the colours of [`shares`].
    #[inline(always)]
    pub fn colour(&self, totals: Packed, threshold: u8) -> Packed {
        let taken = &self.taken[usize::from(threshold) % LEVELS];
        let [first, second, third] = unpack(totals);
        let part = |total: u8| u64::from(taken[usize::from(total)]);
        self.blend([part(first), part(second), part(third)])
    }

    /// The plain mean of the colours.
    pub fn mean(&self, totals: Packed) -> Rgb {
        unpack(self.blend(unpack(totals).map(|total| u64::from(total) * 256 / 255)))
    }

    /// `parts` are out of 256. A step may be negative, but the sum of them all never is.
    #[inline(always)]
    fn blend(&self, parts: [u64; 3]) -> Packed {
        let step = |at: usize| self.steps[at].wrapping_mul(parts[at]);
        let sum = self.last.wrapping_add(step(0));
        sum.wrapping_add(step(1)).wrapping_add(step(2)) >> 8 & BYTES
    }
}

const TILE: usize = 128;

/// The threshold of the dot at this row and column, as one of the [`LEVELS`].
#[inline(always)]
pub fn threshold(row: i32, column: i32) -> u8 {
    THRESHOLDS[row as usize % TILE][column as usize % TILE]
}

/// Every square of 4 x 4 dots has sixteen evenly spaced thresholds, shuffled. So even a small patch
/// has the right mean colour, and yet there is no pattern to be taken for brickwork.
static THRESHOLDS: [[u8; TILE]; TILE] = {
    let mut table = [[0; TILE]; TILE];
    let mut random = 1_u64;
    let mut at = 0;
    while at < TILE * TILE {
        // A linear congruential generator drives Fisher and Yates's shuffle, in its inside-out form.
        random = random
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        let square = at / 16;
        let rank = at % 16;
        let (top, left) = (square / (TILE / 4) * 4, square % (TILE / 4) * 4);
        let other = (random >> 40) as usize % (rank + 1);
        table[top + rank / 4][left + rank % 4] = table[top + other / 4][left + other % 4];
        table[top + other / 4][left + other % 4] = rank as u8;
        at += 1;
    }
    table
};
