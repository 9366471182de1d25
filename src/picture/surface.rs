//! The height function as a surface in three dimensions. It is drawn in software, like every other
//! view, so it needs no WebGL and exports as it looks.

use super::overview::Overview;
use super::palette::{self, Colouring, INK, Rgb};
use super::scene::{SAMPLES, Scene, Vertex, lit};
use super::{Pixmap, Viewport, relief};
use crate::aztec::Tiling;

/// Up to this order every cell is a facet. Above it, a facet is a bin of blocks.
const LARGEST_BY_CELLS: u32 = 110;
const MOST_BINS: u32 = 330;
/// Cells of rise for each unit of height.
const RISE: f32 = 0.32;
/// The surface stands on a plinth, whose foot is at this height, as a share of the order.
const FOOT: f32 = -0.12;
const PLINTH: Rgb = [0xf0, 0xe8, 0xd6];
/// Where dominoes are too small to see, this many contours show the shape instead.
const CONTOURS: i32 = 24;
/// Leaves room for the corners, however the surface is turned.
const SHRINK: f32 = 0.94;

/// A row and column of the 2n x 2n grid, and a height.
type Place = (u32, u32, i32);
type Projection<'a> = &'a dyn Fn(Place) -> Vertex;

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
    let project = |(row, column, height): Place| {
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
        by_cells(tiling, colouring, &project, &mut scene);
    } else {
        by_bins(tiling, colouring, overview, &project, &mut scene);
    }
    scene.resolve(pixmap);
}

fn by_cells(tiling: &Tiling, colouring: &Colouring, project: Projection, scene: &mut Scene) {
    let (order, heights) = (tiling.order(), corner_heights(tiling));
    let place = |(row, column): (u32, u32)| (row, column, heights[row as usize][column as usize]);
    for domino in tiling.dominoes() {
        // Neighbours of one kind differ a little, so that the brickwork shows.
        let along = if domino.direction.is_vertical() {
            domino.row
        } else {
            domino.column
        };
        let colour = palette::mix(
            colouring.domino(domino),
            INK,
            [0.0, 0.04, 0.12, 0.08][along as usize % 4],
        );
        for (row, column) in domino.cells() {
            let corners = [(0, 0), (0, 1), (1, 1), (1, 0)]
                .map(|(down, right)| place((row + down, column + right)));
            scene.facet(corners.map(project), colour);
            for side in 0..4 {
                let ends = [corners[side], corners[(side + 1) % 4]];
                if ends
                    .iter()
                    .all(|&(row, column, _)| order.abs_diff(row) + order.abs_diff(column) >= order)
                {
                    wall(ends, order, project, scene);
                }
            }
        }
    }
}

fn by_bins(
    tiling: &Tiling,
    colouring: &Colouring,
    overview: &mut Overview,
    project: Projection,
    scene: &mut Scene,
) {
    let order = tiling.order();
    let pitch = order.div_ceil(MOST_BINS).next_power_of_two().max(2);
    let side = order.div_ceil(pitch);
    let bins = [0..side, 0..side];
    let heights = relief::heights(tiling, pitch, &bins);
    let colours = &overview.field(tiling, colouring, pitch, bins).colours;
    let side = side as usize;
    let place = |at: usize| {
        let [i, j] =
            [at / side, at % side].map(|bin| relief::middle_block(bin as u32, pitch, order));
        (i + j + 1, order + j - i, heights[at])
    };
    let vertices: Vec<Vertex> = (0..side * side).map(|at| project(place(at))).collect();
    let level = |at: usize| heights[at] * CONTOURS / (2 * order as i32);
    for at in (0..side * (side - 1)).filter(|at| at % side != side - 1) {
        let shade = (level(at) % 2) as f32 * 0.1;
        scene.facet(
            [at, at + 1, at + side + 1, at + side].map(|at| vertices[at]),
            palette::mix(colours[at], INK, shade),
        );
    }
    for (start, stride) in [(0, 1), (0, side), (side - 1, side), (side * (side - 1), 1)] {
        for at in (0..side - 1).map(|step| start + step * stride) {
            wall([place(at), place(at + stride)], order, project, scene);
        }
    }
}

/// The side of the plinth, under an edge of the surface.
fn wall([from, to]: [Place; 2], order: u32, project: Projection, scene: &mut Scene) {
    let foot = (FOOT * order as f32).floor() as i32;
    let under = |from: Place, to: Place| {
        [from, to, (to.0, to.1, foot), (from.0, from.1, foot)].map(project)
    };
    // It is lit as the diamond's whole side would be, or its steps would make stripes.
    let tip = |ends: u32| if ends < 2 * order { 0 } else { 2 * order };
    let side = under(
        (tip(from.0 + to.0), order, 0),
        (order, tip(from.1 + to.1), 0),
    );
    scene.fill(under(from, to), lit(side, PLINTH));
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
