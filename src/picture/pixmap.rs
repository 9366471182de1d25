//! Pixels, and shapes drawn onto them with smooth edges.

use super::palette::{self, Rgb};
use super::{Point, Shape, Viewport};

/// RGBA, row by row, not premultiplied, as canvas and PNG want it.
pub struct Pixmap {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 4]>,
}

impl Pixmap {
    /// A transparent one.
    pub fn new(viewport: &Viewport) -> Self {
        let (width, height) = (viewport.width as usize, viewport.height as usize);
        Self {
            width,
            height,
            pixels: vec![[0; 4]; width * height],
        }
    }

    pub fn rows(&mut self) -> impl Iterator<Item = &mut [[u8; 4]]> {
        self.pixels.chunks_exact_mut(self.width)
    }

    /// Puts an opaque background behind it.
    pub fn flatten(&mut self, background: Rgb) {
        for pixel in &mut self.pixels {
            let [red, green, blue, alpha] = *pixel;
            *pixel = rgba(
                palette::mix(background, [red, green, blue], f32::from(alpha) / 255.0),
                255,
            );
        }
    }

    pub fn draw(&mut self, shape: &Shape) {
        match *shape {
            Shape::Tile {
                centre,
                half,
                radius,
                colour,
                opacity,
            } => {
                let corners =
                    [-1.0, 1.0].map(|way| [centre[0] + way * half[0], centre[1] + way * half[1]]);
                self.fill(corners, 0.0, colour, |point| {
                    let beyond =
                        |axis: usize| (point[axis] - centre[axis]).abs() - half[axis] + radius;
                    let (x, y) = (beyond(0), beyond(1));
                    let outside = if x > 0.0 && y > 0.0 {
                        (x * x + y * y).sqrt()
                    } else {
                        x.max(y)
                    };
                    opacity * coverage(outside - radius)
                });
            }
            Shape::Line {
                ref points,
                width,
                colour,
                opacity,
            } => {
                let segment = |index: usize| points.get(index..index.checked_add(2)?);
                for (index, ends) in points.windows(2).enumerate() {
                    self.fill([ends[0], ends[1]], width / 2.0, colour, |point| {
                        let own = distance_to(ends, point);
                        // Where two segments meet, only the nearer one paints.
                        let nearer = |other: Option<&[Point]>, margin| {
                            other.is_some_and(|ends| distance_to(ends, point) < own + margin)
                        };
                        let covered = coverage(own - width / 2.0) * width.min(1.0);
                        let yields = covered == 0.0
                            || nearer(segment(index.wrapping_sub(1)), 1e-4)
                            || nearer(segment(index + 1), -1e-4);
                        if yields { 0.0 } else { opacity * covered }
                    });
                }
            }
        }
    }

    /// Blends `colour` into the pixels within `margin` of the box that two corners span.
    fn fill(
        &mut self,
        [a, b]: [Point; 2],
        margin: f32,
        colour: Rgb,
        opacity_at: impl Fn(Point) -> f32,
    ) {
        let span = |axis: usize, limit: usize| {
            (a[axis].min(b[axis]) - margin - 0.5) as usize
                ..((a[axis].max(b[axis]) + margin + 1.5) as usize).min(limit)
        };
        for y in span(1, self.height) {
            for x in span(0, self.width) {
                blend(
                    &mut self.pixels[y * self.width + x],
                    colour,
                    opacity_at([x as f32 + 0.5, y as f32 + 0.5]),
                );
            }
        }
    }
}

#[inline]
pub fn rgba([red, green, blue]: Rgb, alpha: u8) -> [u8; 4] {
    [red, green, blue, alpha]
}

/// How much of a pixel is inside an edge that lies this far beyond its centre.
#[inline]
pub fn coverage(distance_outside: f32) -> f32 {
    (0.5 - distance_outside).clamp(0.0, 1.0)
}

#[inline]
fn blend(pixel: &mut [u8; 4], colour: Rgb, opacity: f32) {
    if opacity >= 1.0 {
        *pixel = rgba(colour, 255);
    } else if opacity > 0.0 {
        let [red, green, blue, alpha] = *pixel;
        let total = opacity + f32::from(alpha) / 255.0 * (1.0 - opacity);
        *pixel = rgba(
            palette::mix([red, green, blue], colour, opacity / total),
            (total * 255.0 + 0.5) as u8,
        );
    }
}

fn distance_to(ends: &[Point], [x, y]: Point) -> f32 {
    let ([from_x, from_y], [to_x, to_y]) = (ends[0], ends[1]);
    let (run, rise, x, y) = (to_x - from_x, to_y - from_y, x - from_x, y - from_y);
    let along = ((x * run + y * rise) / (run * run + rise * rise).max(1e-9)).clamp(0.0, 1.0);
    ((x - along * run).powi(2) + (y - along * rise).powi(2)).sqrt()
}
