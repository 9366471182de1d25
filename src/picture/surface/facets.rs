//! The surface of a small diamond, a domino at a time, from the back to the front.

use super::{Eye, Ground, lit};
use crate::aztec::{Domino, Tiling, plain};
use crate::picture::palette::{self, Colouring, INK};
use crate::picture::{Draw, Look, Shape};

/// A corner of a cell, as (row, column).
type Corner = (u32, u32);

pub fn draw(tiling: &Tiling, look: &Look, eye: &Eye, draw: Draw) {
    let order = tiling.order();
    let colouring = Colouring::of(look);
    let heights = evened(tiling);
    let spot =
        |(row, column): Corner| Ground::new(column as f32 - eye.order, row as f32 - eye.order);
    let height = |(row, column): Corner| heights[row as usize][column as usize];
    let top = |corner| eye.point(spot(corner), height(corner));
    let nearness = |domino: &Domino| {
        let [first, _, _, opposite, ..] = outline(*domino);
        (spot(first) + spot(opposite)).dot(eye.near)
    };
    let mut dominoes: Vec<Domino> = tiling.dominoes().collect();
    dominoes.sort_unstable_by(|one, other| nearness(one).total_cmp(&nearness(other)));
    for domino in dominoes {
        let corners = outline(domino);
        let sides = (0..6).map(|side| (corners[side], corners[(side + 1) % 6]));
        // By Green's theorem, the mean slope is a sum round the outline.
        let mut slope = Ground::default();
        for (from, to) in sides {
            let along = spot(to) - spot(from);
            let out = Ground::new(along.y, -along.x);
            slope = slope + out * ((height(from) + height(to)) / 4.0);
            let beyond = (spot(from) + spot(to) + out) * 0.5;
            let [row, column] =
                [beyond.y, beyond.x].map(|at| (at + eye.order).floor() as i32 as u32);
            if out.dot(eye.near) > 0.0 && !plain::is_inside(order, row, column) {
                let foot = |corner| eye.point(spot(corner), eye.foot());
                draw(Shape::Polygon {
                    points: vec![top(from), top(to), foot(to), foot(from)],
                    colour: eye.wall(colouring.domino(domino), out),
                    opacity: 1.0,
                });
            }
        }
        let mut points = corners.map(top).to_vec();
        let colour = lit(colouring.domino(domino), eye.light_on(slope));
        draw(Shape::Polygon {
            points: points.clone(),
            colour,
            opacity: 1.0,
        });
        points.push(points[0]);
        draw(Shape::Line {
            points,
            width: (0.05 * eye.scale).max(0.6 * eye.pen),
            colour: palette::mix(colour, INK, 0.45),
            opacity: 1.0,
        });
    }
}

/// A domino's six corners, clockwise from the top left.
fn outline(domino: Domino) -> [Corner; 6] {
    let steps = if domino.direction.is_vertical() {
        [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0), (1, 0)]
    } else {
        [(0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0)]
    };
    steps.map(|(down, right)| (domino.row + down, domino.column + right))
}

/// The heights, each averaged with its neighbours. That takes out the ripple which even brickwork
/// has, so that a frozen region is a plane.
fn evened(tiling: &Tiling) -> Vec<Vec<f32>> {
    let heights: Vec<_> = tiling.heights().collect();
    let at = |row: usize, column: usize| *heights.get(row)?.get(column)?;
    let even = |row: usize, column: usize| {
        let mut sum = 0;
        let mut cells = 0;
        for (down, right) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
            let other_row = row.wrapping_add_signed(down);
            let other_column = column.wrapping_add_signed(right);
            let corners = [
                at(row, column),
                at(row, other_column),
                at(other_row, column),
                at(other_row, other_column),
            ];
            if let Some(cell) = corners.into_iter().sum::<Option<i32>>() {
                sum += cell;
                cells += 1;
            }
        }
        sum as f32 / (4 * cells.max(1)) as f32
    };
    let line = |row| (0..heights.len()).map(|column| even(row, column)).collect();
    (0..heights.len()).map(line).collect()
}
