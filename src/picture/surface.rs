//! The height function as a surface in three dimensions. It is drawn in software, like every other
//! view, so it needs no WebGL and exports as it looks.

use super::overview::Overview;
use super::palette::{self, Colouring, INK, Rgb, Sum, WHITE};
use super::pixmap::{Pixmap, rgba};
use super::{Viewport, relief};
use crate::aztec::Tiling;

/// Up to this order every cell is a facet. Above it, a facet is a bin of blocks.
const LARGEST_BY_CELLS: u32 = 110;
const MOST_BINS: u32 = 330;
/// Cells of rise for each unit of height.
const RISE: f32 = 0.32;
/// Leaves room for the corners, however the surface is turned.
const SHRINK: f32 = 0.95;
/// Samples along each side of a pixel, for smooth edges.
const SAMPLES: usize = 2;

/// x, y and depth, in samples.
type Vertex = [f32; 3];

pub fn paint(
    tiling: &Tiling,
    colouring: &Colouring,
    overview: &mut Overview,
    viewport: &Viewport,
    angles: [f64; 2],
    pixmap: &mut Pixmap,
) {
    let order = tiling.order();
    let [(sin_turn, cos_turn), (sin_tilt, cos_tilt)] = angles.map(|angle| (angle as f32).sin_cos());
    let scale = viewport.scale as f32 * SHRINK * SAMPLES as f32;
    let origin = viewport.origin.map(|at| at as f32 * SAMPLES as f32);
    // From a point of the 2n x 2n grid, and the height there.
    let project = |row: u32, column: u32, height: i32| {
        let [x, y, z] =
            [column as f32, row as f32, height as f32].map(|at| (at - order as f32) * scale);
        let (x, y, z) = (
            x * cos_turn - y * sin_turn,
            x * sin_turn + y * cos_turn,
            z * RISE,
        );
        [
            origin[0] + x,
            origin[1] + y * cos_tilt - z * sin_tilt,
            y * sin_tilt + z * cos_tilt,
        ]
    };
    let mut scene = Scene::new(pixmap.width * SAMPLES, pixmap.height * SAMPLES);
    if order <= LARGEST_BY_CELLS {
        let heights = corner_heights(tiling);
        let vertex =
            |row: u32, column: u32| project(row, column, heights[row as usize][column as usize]);
        tiling.visit(0..2 * i64::from(order), 0..2 * i64::from(order), |domino| {
            for (row, column) in domino.cells() {
                let corners = [(0, 0), (0, 1), (1, 1), (1, 0)]
                    .map(|(down, right)| vertex(row + down, column + right));
                scene.facet(corners, colouring.domino(domino));
            }
        });
    } else {
        let pitch = order.div_ceil(MOST_BINS).next_power_of_two().max(2);
        let side = order.div_ceil(pitch);
        let bins = [0..side, 0..side];
        let heights = relief::heights(tiling, pitch, &bins);
        let colours = &overview.field(tiling, colouring, pitch, bins).colours;
        let vertex = |at: u32| {
            let [i, j] = [at / side, at % side].map(|bin| relief::middle_block(bin, pitch, order));
            project(i + j + 1, order + j - i, heights[at as usize])
        };
        let vertices: Vec<Vertex> = (0..side * side).map(vertex).collect();
        let side = side as usize;
        for at in (0..side * (side - 1)).filter(|at| at % side != side - 1) {
            scene.facet(
                [at, at + 1, at + side + 1, at + side].map(|at| vertices[at]),
                colours[at],
            );
        }
    }
    scene.resolve(pixmap);
}

/// The height at each corner of each cell. Along an edge it changes by 1, or by 3 the other way
/// where the edge crosses a domino, with a sign set by the chessboard colour of the cell below.
pub(super) fn corner_heights(tiling: &Tiling) -> Vec<Vec<i32>> {
    let order = tiling.order();
    let walk = |row: u32| {
        let start = order.abs_diff(row);
        // To the left of the start lies at most one corner of the diamond, and it is 1 lower.
        let mut heights = vec![2 * start as i32 - 1; start as usize];
        let mut height = 2 * start as i32;
        for column in start..=2 * order {
            heights.push(height);
            let crosses = tiling
                .domino_at(row, column)
                .is_some_and(|domino| domino.row < row);
            height += if (row + column + order) % 2 == 1 {
                1
            } else {
                -1
            } * if crosses { -3 } else { 1 };
        }
        heights
    };
    (0..=2 * order).map(walk).collect()
}

/// Samples with a depth buffer.
struct Scene {
    width: usize,
    height: usize,
    samples: Vec<(f32, Rgb)>,
}

impl Scene {
    fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            samples: vec![(f32::MIN, [0; 3]); width * height],
        }
    }

    fn facet(&mut self, [a, b, c, d]: [Vertex; 4], colour: Rgb) {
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
        let shaded = if light > 0.0 {
            palette::mix(colour, WHITE, 0.6 * light)
        } else {
            palette::mix(colour, INK, (-0.55 * light).min(0.6))
        };
        self.triangle([a, b, c], shaded);
        self.triangle([a, c, d], shaded);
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

    fn resolve(&self, pixmap: &mut Pixmap) {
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
