//! A tiling of order n as n paths that never cross. They run from the south-west side to the
//! south-east one: up through west dominoes, level through south ones, and down through east ones.

use super::dominoes::CellRect;
use super::palette::{Colouring, INK, Rgb};
use super::{Draw, Look, Place, Point, Shape, Viewport, overlay};
use crate::aztec::{Direction, Frozen, Tiling};

/// Where paths would be closer than this many pen widths, only every so many is drawn.
const CLOSEST: f64 = 7.0;
/// Turns closer than this many pen widths are too fine to see.
const FINEST_TURN: f32 = 2.0;

const GROUND: Rgb = [0xee, 0xe9, 0xde];

/// A path enters the cell at (row, column) by its left side.
type Entry = (u32, u32);

/// One path in this many is drawn.
fn stride(viewport: &Viewport) -> usize {
    (CLOSEST / viewport.apparent_scale()).ceil() as usize
}

/// Whether dominoes are so small that they would be only noise behind the paths.
pub fn hide_dominoes(viewport: &Viewport) -> bool {
    stride(viewport) > 1
}

/// The bare diamond with its frozen regions, to stand in for its dominoes.
pub fn draw_ground(tiling: &Tiling, look: &Look, viewport: &Viewport, draw: Draw) {
    let frozen = Frozen::of(tiling);
    let colouring = Colouring::of(look);
    let reach = f64::from(tiling.order()) + 0.5;
    let tip = |side: Direction| {
        let (down, right) = side.offset();
        viewport.point(Place::new(right.into(), down.into()) * reach)
    };
    let mut fill = |points, colour| {
        draw(Shape::Polygon {
            points,
            colour,
            opacity: 1.0,
        })
    };
    let clockwise = [
        Direction::North,
        Direction::East,
        Direction::South,
        Direction::West,
    ];
    fill(clockwise.map(tip).to_vec(), GROUND);
    for side in Direction::ALL {
        let mut outline = overlay::frozen_border(&frozen, side, viewport);
        outline.push(tip(side));
        fill(outline, colouring.0[side as usize][0]);
    }
}

pub fn draw(tiling: &Tiling, viewport: &Viewport, draw: Draw) {
    let order = tiling.order();
    let grid = CellRect::of_diamond(tiling.order());
    let [rows, columns] = grid.in_view(viewport);
    let (left, right) = (columns.start as u32, columns.end as u32);
    // From the top path down: those that cross the left of the view, then those that begin in it.
    let crossing = (0..2 * order).filter_map(|row| entry(tiling, (row, left)));
    let beginning = (left + 1..right.min(order)).map(|path| (order + path, path));
    // A path climbs or falls at most one row in each column.
    let reach = i64::from(right - left) + 2;
    let within_reach = rows.start - reach..rows.end + reach;
    let width = (0.16 * viewport.scale as f32).max(1.3 * viewport.pen);
    for start in crossing.chain(beginning).step_by(stride(viewport)) {
        if within_reach.contains(&start.0.into()) {
            let point = |(row, column): Entry| {
                viewport.point(grid.place(f64::from(row) + 0.5, column.into()))
            };
            let turns = turns(tiling, start, right).into_iter().map(point);
            draw(Shape::Line {
                points: thinned(turns, FINEST_TURN * viewport.pen),
                width,
                colour: INK,
                opacity: 1.0,
            });
        }
    }
}

/// Where the path that crosses the left side of a cell, if one does, enters that cell's domino.
fn entry(tiling: &Tiling, (row, column): Entry) -> Option<Entry> {
    let domino = tiling.domino_at(row, column)?;
    let crosses = match domino.direction {
        Direction::North => false,
        Direction::South => true,
        Direction::East => domino.row == row,
        Direction::West => domino.row < row,
    };
    crosses.then_some((row, domino.column))
}

/// The ends of a path's straight stretches, as far as `last_column`.
fn turns(tiling: &Tiling, (mut row, mut column): Entry, last_column: u32) -> Vec<Entry> {
    let mut turns = Vec::new();
    let mut heading = None;
    while column < last_column
        && let Some(domino) = tiling.domino_at(row, column)
    {
        if heading.replace(domino.direction) != heading {
            turns.push((row, column));
        }
        (row, column) = match domino.direction {
            Direction::West => (row - 1, column + 1),
            Direction::East => (row + 1, column + 1),
            Direction::South | Direction::North => (row, column + 2),
        };
    }
    turns.push((row, column));
    turns
}

/// Drops each point but the last that is within `distance` of the one kept before it.
pub fn thinned(points: impl Iterator<Item = Point>, distance: f32) -> Vec<Point> {
    let mut points: Vec<Point> = points.collect();
    let last = points.pop();
    points.dedup_by(|next, kept| (*next - *kept).length() < distance);
    points.extend(last);
    points
}
