//! The surface of a large diamond.
//!
//! Seen from far away, a column of pixels looks along one straight line on the ground. Walking that
//! line from front to back, and painting only what rises above all that came before, paints each
//! pixel once and needs no depth buffer.

use super::{Eye, Ground};
use crate::aztec::{Frozen, Tiling};
use crate::picture::overview::Overview;
use crate::picture::palette::{self, Colouring, Rgb, pack};
use crate::picture::pixmap::{abut, ordered};
use crate::picture::{Look, Pixmap, Point, field, relief};

/// The least width of a bin, in pen widths, and the most bins along a side.
const FINEST_BIN: f32 = 2.8;
const MOST_BINS: u32 = 400;
/// A net of this many squares each way lies on the surface. It is straight where that is flat.
const NET: f32 = 24.0;
/// How much of the light the net's lines take away, out of 256.
const NET_SHADE: f32 = 80.0;

/// What is not frozen is mostly this colour, so that the facets stand out and the light shows.
const CLAY: Rgb = [0xe6, 0xdc, 0xc8];

/// A colour from [`pack`].
type Packed = u64;

#[inline(always)]
fn unpack(colour: Packed) -> Rgb {
    [colour as u8, (colour >> 21) as u8, (colour >> 42) as u8]
}

/// `share` is out of 256.
#[inline(always)]
fn mix(from: Packed, to: Packed, share: u32) -> Packed {
    const BYTES: u64 = 0xff | 0xff << 21 | 0xff << 42;
    (from * u64::from(256 - share) + to * u64::from(share)) >> 8 & BYTES
}

/// The height and the lit colour of each bin, row by row.
struct Terrain {
    side: usize,
    bins: Vec<(f32, Packed)>,
}

pub fn paint(
    tiling: &Tiling,
    overview: &mut Overview,
    look: &Look,
    eye: &Eye,
    pixmap: &mut Pixmap,
) {
    let terrain = Terrain::new(tiling, overview, look, eye);
    for x in 0..pixmap.width {
        terrain.paint_column(x, eye, pixmap);
    }
}

impl Terrain {
    fn new(tiling: &Tiling, overview: &mut Overview, look: &Look, eye: &Eye) -> Self {
        let order = tiling.order();
        let pitch = field::pitch_for((eye.scale / eye.pen / FINEST_BIN).into())
            .max(order.div_ceil(MOST_BINS).next_power_of_two())
            .min((order / 8).next_power_of_two());
        let side = order.div_ceil(pitch);
        let heights = relief::heights(tiling, pitch, &[0..side, 0..side]);
        // The tint is coarser than the shape, or it would be speckled.
        let tints = 0..order.div_ceil(2 * pitch);
        let field = overview.field(
            tiling,
            &Colouring::of(look),
            2 * pitch,
            [tints.clone(), tints],
        );
        let (side, frozen) = (side as usize, Frozen::of(tiling));
        // Slopes are taken over several bins, so that the light shows the shape and not the noise.
        let reach = side / 25 + 1;
        let slope = |at: usize, place: usize, stride: usize| {
            let (back, on) = (place.min(reach), reach.min(side - 1 - place));
            let gain = heights[at + on * stride] - heights[at - back * stride];
            gain as f32 / (2 * pitch as usize * (back + on)) as f32
        };
        let bin = |at: usize| {
            let (by_row, by_column) = (slope(at, at / side, side), slope(at, at % side, 1));
            let slope = Ground::new(by_column - by_row, by_column + by_row);
            let middle = |bin: usize| relief::middle_block(bin as u32, pitch, order);
            let colour = match frozen.region_of(middle(at / side), middle(at % side)) {
                Some(region) => look.palette.colour(region),
                None => palette::mix(
                    CLAY,
                    field.colours[at / side / 2 * field.width() + at % side / 2],
                    0.3,
                ),
            };
            (heights[at] as f32, pack(eye.lit(colour, slope)))
        };
        Self {
            side,
            bins: (0..side * side).map(bin).collect(),
        }
    }

    /// The height and colour at `share` of the way along the rows (x) and down the columns (y).
    #[inline(always)]
    fn at(&self, share: Point) -> (f32, Packed) {
        let last = (self.side - 1) as f32 * 256.0;
        let [j, i] = [share.x, share.y].map(|share| ((share * last) as u32).min(last as u32 - 1));
        let at = (i >> 8) as usize * self.side + (j >> 8) as usize;
        let between = |from: (f32, Packed), to: (f32, Packed), share: u32| {
            let height = from.0 + (to.0 - from.0) * (share as f32 / 256.0);
            (height, mix(from.1, to.1, share))
        };
        let row = |at: usize| between(self.bins[at], self.bins[at + 1], j & 255);
        between(row(at), row(at + self.side), i & 255)
    }

    fn paint_column(&self, x: usize, eye: &Eye, pixmap: &mut Pixmap) {
        // A spot's shares of the way along the rows and down the columns are linear in its nearness.
        let shares =
            |spot: Ground| Point::new(spot.y + spot.x, spot.y - spot.x) * (0.5 / eye.order);
        let abreast = eye.right * ((x as f32 + 0.5 - eye.centre.x) / eye.scale);
        let (level, per_cell) = (shares(abreast) + Point::new(0.5, 0.5), shares(eye.near));
        let inside = |level: f32, rate: f32| ordered(-level / rate, (1.0 - level) / rate);
        let (by_x, by_y) = (inside(level.x, per_cell.x), inside(level.y, per_cell.y));
        let (back, front) = (by_x.0.max(by_y.0), by_x.1.min(by_y.1));
        if back >= front {
            return;
        }
        let sample = |nearness: f32| {
            let share = level + per_cell * nearness;
            let (height, colour) = self.at(share);
            let on_net = Point::new(share.x + share.y, share.x - share.y + 1.0) * (NET / 2.0);
            (eye.y(nearness, height), colour, on_net)
        };
        let (width, bottom) = (pixmap.width, pixmap.height as f32);
        let mut edge = |row: usize, colour: Rgb, share: f32| {
            if let Some(pixel) = pixmap.pixels.get_mut(row * width + x) {
                abut(pixel, colour, share);
            }
        };

        let mut last = sample(front);
        let (rim, foot) = (
            last.0.clamp(0.0, bottom),
            eye.y(front, eye.foot()).clamp(0.0, bottom),
        );
        let wall = eye.wall(abreast + eye.near * front);
        for row in rim as usize..foot.ceil() as usize {
            let share = ordered(foot, row as f32 + 1.0).0 - ordered(rim, row as f32).1;
            edge(row, wall, share);
        }
        edge(rim as usize, unpack(last.1), rim.fract());

        // Every row from `painted` down is done. A row is painted once the surface has passed its top.
        let (mut painted, mut crest) = (rim as u32, unpack(last.1));
        let mut skyline = last.0;
        // Lines of the net are about a pen wide, whatever the zoom.
        let sharpness = eye.scale * eye.order * 2.0 / NET / (1.1 * eye.pen + 0.3);
        let steps = ((front - back) / eye.order * self.side as f32 * 0.7) as u32 + 1;
        let stride = (front - back) / steps as f32;
        for step in 1..=steps {
            let next = sample(front - stride * step as f32);
            let per_row = 1.0 / (last.0 - next.0);
            while painted > 0 && next.0 <= (painted - 1) as f32 {
                painted -= 1;
                let along = ((last.0 - painted as f32 - 0.5) * per_row).clamp(0.0, 1.0);
                let square = last.2 + (next.2 - last.2) * along;
                let off_line = |at: f32| (at - (at + 0.5) as i32 as f32).abs();
                let on_line = 1.0 - ordered(off_line(square.x), off_line(square.y)).0 * sharpness;
                let mut colour = mix(last.1, next.1, (along * 256.0) as i32 as u32);
                if on_line > 0.0 {
                    colour = mix(colour, 0, (on_line * NET_SHADE) as u32);
                }
                let [red, green, blue] = unpack(colour);
                pixmap.pixels[painted as usize * width + x] = [red, green, blue, 255];
            }
            if next.0 < skyline {
                (skyline, crest) = (next.0, unpack(next.1));
            }
            last = next;
        }
        if painted > 0 {
            let pixel = &mut pixmap.pixels[(painted as usize - 1) * width + x];
            abut(pixel, crest, painted as f32 - skyline);
        }
    }
}
