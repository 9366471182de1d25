//! The four frozen regions of one tiling: the brickwork that is connected to each corner.

use super::{Direction, Domino, Tiling};
use serde::{Deserialize, Serialize};

/// The four frozen regions of a tiling: the brickwork that is connected to each corner.
///
/// ```
/// use squaredance::aztec::{Direction, Frozen, Recipe};
///
/// // The arctic circle of order 300 has a radius of 212 cells.
/// let frozen = Frozen::of(&Recipe::new(1).sample(300)?);
/// assert!((190..225).contains(&frozen.distance(Direction::North)));
/// # Ok::<(), squaredance::aztec::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frozen {
    order: u32,
    /// A region is a staircase of blocks, so it is held as the length of each run of them along a
    /// row, starting with the row at its corner.
    runs: [Vec<u32>; 4],
}

/// A corner of a cell, counted in cells from the diamond's centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Corner {
    /// To the east.
    pub x: i32,
    /// To the north.
    pub y: i32,
}

/// To be compared with an [`Ellipse`](super::laws::Ellipse), in the same units.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Measures {
    /// From the west region to the east one, between the nearest dominoes that lie across the axis.
    pub width: f64,
    /// The same, from the north region to the south one.
    pub height: f64,
    /// The distance from the vertical axis to where two regions meet, on the NE, NW, SE and SW sides.
    pub tangent_x: [f64; 4],
    /// The share of the diamond's cells that are in the four regions.
    pub frozen_share: f64,
}

impl Frozen {
    /// Finds a tiling's frozen regions.
    pub fn of(tiling: &Tiling) -> Self {
        let order = tiling.order();
        let runs = Direction::ALL.map(|side| {
            let from_last_row = matches!(side, Direction::South | Direction::West);
            let rows = (0..order).map(|row| if from_last_row { order - 1 - row } else { row });
            rows.map(|i| run_length(tiling, side, i))
                .take_while(|&run| run > 0)
                .collect()
        });
        Self { order, runs }
    }

    /// The distance in cells from the centre to a region, along its axis. It is the order if the
    /// corner is not frozen at all.
    pub fn distance(&self, side: Direction) -> u32 {
        // Dominoes lie across the axis in every other row, and end on it in the rows between.
        let across = self.across_axis(side);
        let goes_on =
            across > 0 && (self.run(side, across - 1) > across || self.run(side, across) >= across);
        self.distance_across(side) - u32::from(goes_on)
    }

    /// How many of a region's dominoes lie across its axis.
    fn across_axis(&self, side: Direction) -> u32 {
        (0..).take_while(|&row| self.run(side, row) > row).count() as u32
    }

    /// The distance from the centre to the nearest of those.
    fn distance_across(&self, side: Direction) -> u32 {
        (self.order + 1 - 2 * self.across_axis(side)).min(self.order)
    }

    fn run(&self, side: Direction, row: u32) -> u32 {
        self.runs[side as usize]
            .get(row as usize)
            .copied()
            .unwrap_or(0)
    }

    /// The region that block (i, j) is in, if any.
    pub(crate) fn region_of(&self, i: u32, j: u32) -> Option<Direction> {
        let back_i = self.order - 1 - i;
        let back_j = self.order - 1 - j;
        let from_corner = [(i, j), (back_i, back_j), (i, back_j), (back_i, j)];
        Direction::ALL.into_iter().find(|&side| {
            let (row, along) = from_corner[side as usize];
            along < self.run(side, row)
        })
    }

    /// Whether one of the tiling's dominoes is in a region.
    pub(crate) fn holds(&self, domino: Domino) -> bool {
        // The middle of its back edge is the centre of its block.
        let row = domino.row + u32::from(domino.direction != Direction::South);
        let column = domino.column + u32::from(domino.direction != Direction::East);
        let j = (row + column - 1 - self.order) / 2;
        self.region_of(row - 1 - j, j) == Some(domino.direction)
    }

    /// The size of what is not frozen, with the diamond scaled to 2 across.
    pub fn measures(&self) -> Measures {
        let order = f64::from(self.order.max(1));
        let [north, south, east, west] =
            Direction::ALL.map(|side| f64::from(self.distance_across(side)) / order);
        let along = |side: Direction| {
            f64::from(self.runs[side as usize].first().copied().unwrap_or(0)) / order
        };
        let across = |side: Direction| self.runs[side as usize].len() as f64 / order;
        let frozen: f64 = self.runs.iter().flatten().map(|&run| f64::from(run)).sum();
        Measures {
            width: east + west,
            height: north + south,
            tangent_x: [
                along(Direction::North),
                across(Direction::North),
                across(Direction::South),
                along(Direction::South),
            ],
            frozen_share: frozen / (order * (order + 1.0)),
        }
    }

    /// The inner border of a region, along the sides of its dominoes, from one side of the diamond
    /// to the other. It is empty if the corner is not frozen at all.
    pub fn border(&self, side: Direction) -> Vec<Corner> {
        let runs = &self.runs[side as usize];
        // Traced as if the region were the north one, and then turned. Each column of cells is
        // frozen from the top down to its lowest domino, which the next run does not cover.
        let order = self.order as i32;
        let (left, right) = (
            -(runs.len() as i32),
            runs.first().map_or(0, |&run| run as i32),
        );
        let mut lowest = vec![-order; (right - left) as usize];
        for (row, &run) in (0..).zip(runs) {
            let covered_below = runs.get(row as usize + 1).map_or(0, |&next| next as i32);
            for j in (covered_below - 1).max(0)..run as i32 {
                let column = (j - row - 1 - left) as usize;
                lowest[column..column + 2]
                    .iter_mut()
                    .for_each(|y| *y = (*y).max(row + j + 1 - order));
            }
        }
        let points = (left..).zip(lowest).flat_map(|(x, y)| [(x, y), (x + 1, y)]);
        let turn = |(right, down): (i32, i32)| match side {
            Direction::North => Corner { x: right, y: -down },
            Direction::South => Corner { x: -right, y: down },
            Direction::East => Corner { x: -down, y: right },
            Direction::West => Corner { x: down, y: -right },
        };
        let mut corners: Vec<Corner> = points.map(turn).collect();
        corners.dedup();
        corners
    }
}

/// How many dominoes of this kind row `i` starts with (north and west) or ends with (south and east).
fn run_length(tiling: &Tiling, side: Direction, i: u32) -> u32 {
    let order = tiling.order();
    let from_end = matches!(side, Direction::South | Direction::East);
    let mut run = 0;
    while run < order {
        let j = if from_end { order - 1 - run } else { run };
        let word = tiling.word(side, i, j / 32);
        let (ones, room) = if from_end {
            ((word << (31 - j % 32)).leading_ones(), j % 32 + 1)
        } else {
            (word.trailing_ones(), 32)
        };
        run += ones;
        if ones < room {
            break;
        }
    }
    run
}
