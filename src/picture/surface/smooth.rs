//! The surface of a large diamond.
//!
//! Seen from far away, a column of pixels looks along one straight line on the ground. Walking that
//! line from front to back, and painting only what rises above all that came before, paints each
//! pixel once and needs no depth buffer.

use super::{Eye, Ground, lit, lit_packed};
use crate::aztec::Tiling;
use crate::picture::overview::Overview;
use crate::picture::palette::{BYTES, Packed, Rgb, opaque, pack, unpack};
use crate::picture::pixmap::{abut, ordered};
use crate::picture::stipple::{self, Stipple};
use crate::picture::{Look, Pixmap, Point, field, relief};

/// The least width of a bin, in pen widths, and the most bins along a side.
const FINEST_BIN: f32 = 2.8;
const MOST_BINS: u32 = 400;
/// Slopes are taken over this many bins each way, so that the light shows ripples and not noise.
const REACH: usize = 2;
/// A net of this many squares each way lies on the surface. It is straight where that is flat.
const NET: f32 = 24.0;
/// The share of the light that the net's lines take away.
const NET_SHADE: f32 = 0.16;
/// How much darker a side of the block is at its foot than at its greatest height.
const FOOT_SHADE: f32 = 0.15;

/// `share` is out of 256.
#[inline(always)]
fn mix(from: Packed, to: Packed, share: u32) -> Packed {
    (from * u64::from(256 - share) + to * u64::from(share)) >> 8 & BYTES
}

/// One place on the surface.
#[derive(Clone, Copy)]
struct Bin {
    height: f32,
    light: f32,
    /// The shares of the four kinds of domino, as a stipple takes them.
    shares: Packed,
}

impl Bin {
    /// `share` is out of 256.
    #[inline(always)]
    fn toward(self, other: Self, share: u32) -> Self {
        let between = |from: f32, to: f32| from + (to - from) * (share as i32 as f32 / 256.0);
        Self {
            height: between(self.height, other.height),
            light: between(self.light, other.light),
            shares: mix(self.shares, other.shares, share),
        }
    }
}

/// A place on the line that a column of pixels looks along.
#[derive(Clone, Copy)]
struct Sample {
    /// Its row of pixels.
    y: f32,
    bin: Bin,
    /// Where it is on the net, in squares.
    on_net: Point,
}

struct Terrain {
    side: usize,
    /// Row by row.
    bins: Vec<Bin>,
    stipple: Stipple,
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
            .max(2)
            .min((order / 8).next_power_of_two());
        let side = order.div_ceil(pitch);
        let heights = relief::heights(tiling, pitch, &[0..side, 0..side]);
        let field = overview.field(tiling, &stipple::shares(), pitch, [0..side, 0..side]);
        let side = side as usize;
        let slope = |at: usize, reach: usize| {
            let along = |place: usize, stride: usize| {
                let back = place.min(reach);
                let on = reach.min(side - 1 - place);
                let gain = heights[at + on * stride] - heights[at - back * stride];
                gain as f32 / (2 * pitch as usize * (back + on)) as f32
            };
            let by_row = along(at / side, side);
            let by_column = along(at % side, 1);
            Ground::new(by_column - by_row, by_column + by_row)
        };
        let bin = |at: usize| Bin {
            height: heights[at] as f32,
            light: eye.light_on(slope(at, REACH)),
            shares: pack(field.colours[at / side * field.width() + at % side]),
        };
        Self {
            side,
            bins: (0..side * side).map(bin).collect(),
            stipple: Stipple::soft(look.palette),
        }
    }

    /// The surface at `share` of the way along the rows (x) and down the columns (y).
    #[inline(always)]
    fn at(&self, share: Point) -> Bin {
        let last = (self.side - 1) as f32 * 256.0;
        let among_bins = |share: f32| ((share * last) as i32).min(last as i32 - 1).max(0) as u32;
        let (j, i) = (among_bins(share.x), among_bins(share.y));
        let at = (i >> 8) as usize * self.side + (j >> 8) as usize;
        let four = &self.bins[at..][..self.side + 2];
        let top = four[0].toward(four[1], j & 255);
        top.toward(
            four[self.side].toward(four[self.side + 1], j & 255),
            i & 255,
        )
    }

    /// The colour of the dot at this place, which is counted in dots.
    #[inline(always)]
    fn dot(&self, place: Point, shares: Packed) -> Packed {
        let threshold = stipple::threshold(place.y as i32, place.x as i32);
        self.stipple.colour(shares, threshold)
    }

    fn paint_column(&self, x: usize, eye: &Eye, pixmap: &mut Pixmap) {
        // A spot's shares of the way along the rows and down the columns are linear in its nearness.
        let shares =
            |spot: Ground| Point::new(spot.y + spot.x, spot.y - spot.x) * (0.5 / eye.order);
        let abreast = eye.right * ((x as f32 + 0.5 - eye.centre.x) / eye.scale);
        let level = shares(abreast) + Point::new(0.5, 0.5);
        let per_cell = shares(eye.near);
        let inside = |level: f32, rate: f32| ordered(-level / rate, (1.0 - level) / rate);
        let by_x = inside(level.x, per_cell.x);
        let by_y = inside(level.y, per_cell.y);
        let back = by_x.0.max(by_y.0);
        let front = by_x.1.min(by_y.1);
        if back >= front {
            return;
        }
        let sample = |nearness: f32| {
            let share = level + per_cell * nearness;
            let bin = self.at(share);
            let on_net = Point::new(share.x + share.y, share.x - share.y + 1.0) * (NET / 2.0);
            let y = eye.y(nearness, bin.height);
            Sample { y, bin, on_net }
        };
        // The dots lie on the ground, so that they turn with it.
        let net_square = eye.scale * eye.order * 2.0 / NET;
        let dots_in_square = net_square / (stipple::DOT as f32 * eye.pen.max(1.0));
        let lit_colour = |it: Sample| {
            lit(
                unpack(self.dot(it.on_net * dots_in_square, it.bin.shares)),
                it.bin.light,
            )
        };
        let width = pixmap.width;
        let bottom = pixmap.height as f32;
        let mut edge = |row: usize, colour: Rgb, share: f32| {
            if let Some(pixel) = pixmap.pixels.get_mut(row * width + x) {
                abut(pixel, colour, share);
            }
        };

        let mut last = sample(front);
        let rim = last.y.clamp(0.0, bottom);
        let foot = eye.y(front, eye.foot());
        let tallest = foot - eye.y(front, 2.0 * eye.order);
        let spot = abreast + eye.near * front;
        let out = Ground::new(spot.x.signum(), spot.y.signum());
        let wall = eye.wall(self.stipple.mean(last.bin.shares), out);
        for row in rim as usize..foot.clamp(0.0, bottom).ceil() as usize {
            let share = ordered(foot, row as f32 + 1.0).0 - ordered(rim, row as f32).1;
            let lowness = 1.0 - (foot - row as f32) / tallest.max(1.0);
            edge(
                row,
                lit(wall, 1.0 - FOOT_SHADE * lowness.clamp(0.0, 1.0)),
                share,
            );
        }
        edge(rim as usize, lit_colour(last), rim.fract());

        // Every row from `painted` down is done. A row is painted once the surface has passed its top.
        let mut painted = rim as u32;
        let mut crest = last;
        // Lines of the net are about a pen wide, whatever the zoom.
        let sharpness = net_square / (1.1 * eye.pen + 0.3);
        let steps = ((front - back) / eye.order * self.side as f32 * 0.7) as u32 + 1;
        let stride = (front - back) / steps as f32;
        for step in 1..=steps {
            let next = sample(front - stride * step as f32);
            let per_row = 1.0 / (last.y - next.y);
            while painted > 0 && next.y <= (painted - 1) as f32 {
                painted -= 1;
                let along = ((last.y - painted as f32 - 0.5) * per_row).clamp(0.0, 1.0);
                let square = last.on_net + (next.on_net - last.on_net) * along;
                let off_line = |at: f32| (at - (at + 0.5) as i32 as f32).abs();
                let on_line = 1.0 - ordered(off_line(square.x), off_line(square.y)).0 * sharpness;
                let bin = last.bin.toward(next.bin, (along * 256.0) as i32 as u32);
                let light = bin.light * (1.0 - NET_SHADE * ordered(on_line, 0.0).1);
                let colour = lit_packed(self.dot(square * dots_in_square, bin.shares), light);
                pixmap.pixels[painted as usize * width + x] = opaque(colour);
            }
            if next.y < crest.y {
                crest = next;
            }
            last = next;
        }
        if painted > 0 {
            let pixel = &mut pixmap.pixels[(painted as usize - 1) * width + x];
            abut(pixel, lit_colour(crest), painted as f32 - crest.y);
        }
    }
}
