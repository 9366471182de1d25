//! Draws lit facets in three dimensions, nearest in front.

use super::palette::{self, INK, Rgb, Sum, WHITE};
use super::pixmap::{Pixmap, rgba};

/// Samples along each side of a pixel, for smooth edges.
pub const SAMPLES: usize = 2;

/// x, y and depth, in samples.
pub type Vertex = [f32; 3];

/// The colour of a facet in light from the top left.
pub fn lit([a, b, c, d]: [Vertex; 4], colour: Rgb) -> Rgb {
    let (one, other) = (
        [0, 1, 2].map(|axis| c[axis] - a[axis]),
        [0, 1, 2].map(|axis| d[axis] - b[axis]),
    );
    let normal = [(1, 2), (2, 0), (0, 1)].map(|(p, q)| one[p] * other[q] - one[q] * other[p]);
    let length = normal
        .iter()
        .map(|part| part * part)
        .sum::<f32>()
        .sqrt()
        .copysign(normal[2]);
    let light = (-0.4 * normal[0] - 0.55 * normal[1] + 0.73 * normal[2]) / length - 0.75;
    if light > 0.0 {
        palette::mix(colour, WHITE, 0.6 * light)
    } else {
        palette::mix(colour, INK, (-0.55 * light).min(0.6))
    }
}

/// Samples with a depth buffer.
pub struct Scene {
    width: usize,
    height: usize,
    samples: Vec<(f32, Rgb)>,
}

impl Scene {
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            samples: vec![(f32::MIN, [0; 3]); width * height],
        }
    }

    pub fn facet(&mut self, corners: [Vertex; 4], colour: Rgb) {
        self.fill(corners, lit(corners, colour));
    }

    pub fn fill(&mut self, [a, b, c, d]: [Vertex; 4], colour: Rgb) {
        self.triangle([a, b, c], colour);
        self.triangle([a, c, d], colour);
    }

    fn triangle(&mut self, [a, b, c]: [Vertex; 3], colour: Rgb) {
        let area = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
        let span = |axis: usize, limit: usize| {
            let (a, b, c) = (a[axis] + 0.5, b[axis] + 0.5, c[axis] + 0.5);
            a.min(b).min(c) as usize..(a.max(b).max(c) as usize).min(limit)
        };
        let (columns, per_area) = (span(0, self.width), 1.0 / area);
        for y in span(1, self.height) {
            for x in columns.clone() {
                let (right, down) = (x as f32 + 0.5 - a[0], y as f32 + 0.5 - a[1]);
                let toward_b = (right * (c[1] - a[1]) - down * (c[0] - a[0])) * per_area;
                let toward_c = (down * (b[0] - a[0]) - right * (b[1] - a[1])) * per_area;
                let depth = a[2] + toward_b * (b[2] - a[2]) + toward_c * (c[2] - a[2]);
                let sample = &mut self.samples[y * self.width + x];
                if toward_b >= -1e-3
                    && toward_c >= -1e-3
                    && toward_b + toward_c <= 1.001
                    && depth > sample.0
                {
                    *sample = (depth, colour);
                }
            }
        }
    }

    pub fn resolve(&self, pixmap: &mut Pixmap) {
        for (pixels, samples) in pixmap
            .rows()
            .zip(self.samples.chunks_exact(self.width * SAMPLES))
        {
            for (x, pixel) in pixels.iter_mut().enumerate() {
                let mut sum = Sum(0);
                for at in 0..SAMPLES * SAMPLES {
                    let (depth, colour) =
                        samples[at / SAMPLES * self.width + x * SAMPLES + at % SAMPLES];
                    sum.0 += if depth > f32::MIN {
                        Sum::of(colour).0
                    } else {
                        0
                    };
                }
                *pixel = rgba(
                    sum.mean(),
                    (sum.weight() as usize * 255 / (SAMPLES * SAMPLES)) as u8,
                );
            }
        }
    }
}
