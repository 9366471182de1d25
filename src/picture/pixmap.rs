//! Pixels, and shapes drawn onto them with smooth edges.

use super::palette::{self, Rgb};
use super::polygon::Coverage;
use super::{Point, Shape, Viewport};
use std::ops::Range;

/// RGBA, row by row, not premultiplied, as canvas and PNG want it.
pub struct Pixmap {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 4]>,
    coverage: Coverage,
}

impl Pixmap {
    /// A transparent one.
    pub fn new(viewport: &Viewport) -> Self {
        let (width, height) = (viewport.size.width as usize, viewport.size.height as usize);
        Self {
            width,
            height,
            pixels: vec![[0; 4]; width * height],
            coverage: Coverage::default(),
        }
    }

    pub fn rows(&mut self) -> impl Iterator<Item = &mut [[u8; 4]]> {
        self.pixels.chunks_exact_mut(self.width.max(1))
    }

    /// Puts an opaque background behind it.
    pub fn flatten(&mut self, background: Rgb) {
        for pixel in self.pixels.iter_mut().filter(|pixel| pixel[3] < 255) {
            let [red, green, blue, alpha] = std::mem::replace(pixel, rgba(background, 255));
            blend(pixel, [red, green, blue], f32::from(alpha) / 255.0);
        }
    }

    pub fn draw(&mut self, shape: &Shape) {
        let (colour, opacity) = shape.paint();
        match *shape {
            Shape::Tile {
                centre,
                half,
                radius,
                ..
            } => self.tile(centre, half, radius, colour, opacity),
            Shape::Line {
                ref points, width, ..
            } => self.line(points, width, colour, opacity),
            Shape::Polygon { ref points, .. } => self.polygon(points, colour, opacity),
        }
    }

    fn tile(&mut self, centre: Point, half: Point, radius: f32, colour: Rgb, opacity: f32) {
        let columns = near(centre.x - half.x, centre.x + half.x, self.width);
        for y in near(centre.y - half.y, centre.y + half.y, self.height) {
            // How far a pixel lies beyond the rectangle that the corners' centres span.
            let below = (y as f32 + 0.5 - centre.y).abs() - half.y + radius;
            let row = &mut self.pixels[y * self.width..][columns.clone()];
            let mut across = columns.start as f32 + 0.5 - centre.x;
            for pixel in row {
                let beside = across.abs() - half.x + radius;
                let outside = if beside > 0.0 && below > 0.0 {
                    Point::new(beside, below).length()
                } else if beside > below {
                    beside
                } else {
                    below
                };
                blend(pixel, colour, opacity * coverage(outside - radius));
                across += 1.0;
            }
        }
    }

    fn line(&mut self, points: &[Point], width: f32, colour: Rgb, opacity: f32) {
        let reach = width / 2.0;
        let thinness = width.min(1.0);
        let segment =
            |index: usize| Some(Segment::new(*points.get(index)?, *points.get(index + 1)?));
        let mut before = None;
        let mut own = segment(0);
        for next in 1.. {
            let (Some(this), after) = (own, segment(next)) else {
                return;
            };
            let (top, bottom) = ordered(this.from.y, this.from.y + this.step.y);
            for y in near(top - reach, bottom + reach, self.height) {
                let middle = y as f32 + 0.5;
                let (left, right) = this.span(middle - reach - 0.5, middle + reach + 0.5);
                for x in near(left - reach, right + reach, self.width) {
                    let point = Point::new(x as f32 + 0.5, middle);
                    let squared = this.squared_distance(point);
                    // Where two segments meet, only the nearer one paints.
                    let nearer = |other: Option<Segment>, margin: f32| {
                        other.is_some_and(|other| other.squared_distance(point) < squared + margin)
                    };
                    if squared < (reach + 0.5).powi(2)
                        && !nearer(before, 1e-3)
                        && !nearer(after, -1e-3)
                    {
                        let covered = coverage(squared.sqrt() - reach) * thinness;
                        blend(
                            &mut self.pixels[y * self.width + x],
                            colour,
                            opacity * covered,
                        );
                    }
                }
            }
            before = own;
            own = after;
        }
    }

    fn polygon(&mut self, points: &[Point], colour: Rgb, opacity: f32) {
        let pixels = &mut self.pixels;
        let width = self.width;
        self.coverage
            .of(points, width, self.height, |columns, y, covered| {
                let run = &mut pixels[y * width..][columns];
                if opacity < 1.0 {
                    run.iter_mut()
                        .for_each(|pixel| blend(pixel, colour, opacity * covered));
                } else if covered > 0.998 {
                    run.fill(rgba(colour, 255));
                } else {
                    run.iter_mut()
                        .for_each(|pixel| abut(pixel, colour, covered));
                }
            });
    }
}

#[derive(Clone, Copy)]
struct Segment {
    from: Point,
    step: Point,
    per_squared_length: f32,
}

impl Segment {
    fn new(from: Point, to: Point) -> Self {
        let step = to - from;
        Self {
            from,
            step,
            per_squared_length: 1.0 / (step.dot(step) + 1e-9),
        }
    }

    #[inline(always)]
    fn squared_distance(&self, point: Point) -> f32 {
        let offset = point - self.from;
        let along = (offset.dot(self.step) * self.per_squared_length).clamp(0.0, 1.0);
        let aside = offset - self.step * along;
        aside.dot(aside)
    }

    /// The least and greatest x of its part between two heights.
    #[inline(always)]
    fn span(&self, top: f32, bottom: f32) -> (f32, f32) {
        if self.step.y.abs() < 1.0 {
            return ordered(self.from.x, self.from.x + self.step.x);
        }
        let x =
            |y: f32| self.from.x + self.step.x * ((y - self.from.y) / self.step.y).clamp(0.0, 1.0);
        ordered(x(top), x(bottom))
    }
}

#[inline(always)]
pub fn ordered(one: f32, other: f32) -> (f32, f32) {
    if one < other {
        (one, other)
    } else {
        (other, one)
    }
}

/// The pixels, of `count`, that a stretch touches.
#[inline(always)]
pub fn near(from: f32, to: f32, count: usize) -> Range<usize> {
    let end = ((to + 1.0) as u32 as usize).min(count);
    (from as u32 as usize).min(end)..end
}

#[inline(always)]
pub fn rgba([red, green, blue]: Rgb, alpha: u8) -> [u8; 4] {
    [red, green, blue, alpha]
}

/// How much of a pixel is inside an edge that lies this far beyond its centre.
#[inline(always)]
pub fn coverage(distance_outside: f32) -> f32 {
    (0.5 - distance_outside).clamp(0.0, 1.0)
}

/// Lays a colour over a pixel.
#[inline(always)]
pub fn blend(pixel: &mut [u8; 4], colour: Rgb, opacity: f32) {
    let total = opacity + f32::from(pixel[3]) / 255.0 * (1.0 - opacity);
    lay(pixel, colour, opacity, total);
}

/// Gives a share of a pixel to a colour, taking it from the empty part first. Shapes that share a
/// pixel between them then fill it, where `blend` would let the ground show through.
#[inline(always)]
pub fn abut(pixel: &mut [u8; 4], colour: Rgb, share: f32) {
    let total = share + f32::from(pixel[3]) / 255.0;
    // The margin makes up for rounding each share to a byte.
    lay(pixel, colour, share, if total > 0.99 { 1.0 } else { total });
}

#[inline(always)]
fn lay(pixel: &mut [u8; 4], colour: Rgb, share: f32, total: f32) {
    if share > 0.998 {
        *pixel = rgba(colour, 255);
    } else if share > 0.002 {
        let [red, green, blue, _] = *pixel;
        let mixed = palette::mix([red, green, blue], colour, share / total);
        *pixel = rgba(mixed, (total * 255.0 + 0.5) as u8);
    }
}
