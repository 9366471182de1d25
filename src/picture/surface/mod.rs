//! The height function as the top of a solid block. It is drawn in software, like every other view,
//! so it needs no WebGL and exports as it looks.

mod facets;
mod smooth;

use super::overview::Overview;
use super::palette::{self, BYTES, Packed, Rgb, WHITE, pack, unpack};
use super::{Angles, Look, Pixmap, Place, Point, Viewport};
use crate::aztec::Tiling;

/// Up to this order every domino is a facet. Above it the surface is smooth.
const LARGEST_IN_FACETS: u32 = 64;
/// Cells of rise for each unit of height.
const RISE: f32 = 0.42;
/// The height of the block's foot, as a share of the order.
const FOOT: f32 = -0.1;
/// How bright a face is with no direct light, and how much the light adds when it falls square on.
const AMBIENT: f32 = 0.54;
const DIRECT: f32 = 0.64;
/// A side of the block has the colour of the dominoes along its top, paled by this share of white.
const WALL_PALENESS: f32 = 0.24;
/// Leaves room for the corners, however the block is turned.
const SHRINK: f32 = 0.92;

pub fn paint(
    tiling: &Tiling,
    overview: &mut Overview,
    look: &Look,
    viewport: &Viewport,
    pixmap: &mut Pixmap,
) {
    let eye = Eye::new(tiling.order(), look.camera.angles, viewport);
    if tiling.order() <= LARGEST_IN_FACETS {
        facets::draw(tiling, look, &eye, &mut |shape| pixmap.draw(&shape));
    } else {
        smooth::paint(tiling, overview, look, &eye, pixmap);
    }
}

/// A spot on the ground, in cells from the diamond's centre with y to the south, or a step along it.
type Ground = Point;

/// Sees the block from far away, in a light that stays over the viewer's left shoulder.
struct Eye {
    order: f32,
    centre: Point,
    /// Pixels to a cell.
    scale: f32,
    pen: f32,
    /// The steps along the ground that go right on the screen, and toward the viewer.
    right: Ground,
    near: Ground,
    sin_tilt: f32,
    cos_tilt: f32,
}

impl Eye {
    fn new(order: u32, Angles { turn, tilt }: Angles, viewport: &Viewport) -> Self {
        let (sin_turn, cos_turn) = (turn as f32).sin_cos();
        let (sin_tilt, cos_tilt) = (tilt.clamp(0.0, Angles::STEEPEST_TILT) as f32).sin_cos();
        Self {
            order: order as f32,
            centre: viewport.point(Place::default()),
            scale: viewport.scale as f32 * SHRINK,
            pen: viewport.pen,
            right: Ground::new(cos_turn, -sin_turn),
            near: Ground::new(sin_turn, cos_turn),
            sin_tilt,
            cos_tilt,
        }
    }

    /// The pixel of the point at `height` over `spot`.
    fn point(&self, spot: Ground, height: f32) -> Point {
        let x = self.centre.x + self.scale * spot.dot(self.right);
        Point::new(x, self.y(spot.dot(self.near), height))
    }

    #[inline(always)]
    fn y(&self, nearness: f32, height: f32) -> f32 {
        let rise = (height - self.order) * RISE;
        self.centre.y + self.scale * (nearness * self.cos_tilt - rise * self.sin_tilt)
    }

    fn foot(&self) -> f32 {
        FOOT * self.order - 1.0
    }

    /// The light on ground whose height gains `slope` for each cell east and south.
    fn light_on(&self, slope: Ground) -> f32 {
        self.light(slope * -RISE, 1.0)
    }

    /// The colour of a side of the block that faces `out`, under dominoes of the colour `top`.
    fn wall(&self, top: Rgb, out: Ground) -> Rgb {
        lit(
            palette::mix(top, WHITE, WALL_PALENESS),
            self.light(out, 0.0),
        )
    }

    /// Lambert's law, for a face whose normal points `out` along the ground, and `up`.
    fn light(&self, out: Ground, up: f32) -> f32 {
        let toward_light = -0.62 * out.dot(self.right) + 0.3 * out.dot(self.near) + 0.72 * up;
        AMBIENT + DIRECT * (toward_light / (out.dot(out) + up * up).sqrt()).max(0.0)
    }
}

/// A colour under this much light. At 1 it is unchanged, and above that it gleams toward white.
fn lit(colour: Rgb, light: f32) -> Rgb {
    unpack(lit_packed(pack(colour), light))
}

#[inline(always)]
fn lit_packed(colour: Packed, light: f32) -> Packed {
    let light = (256.0 * light) as i32;
    let kept = light.min(512 - light) as u64;
    let white = (light - 256).max(0) as u64;
    (colour * kept + BYTES * white) >> 8 & BYTES
}
