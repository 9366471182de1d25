//! The four frozen regions of one tiling: the brickwork that is connected to each corner.

use super::{Direction, Tiling};
use serde::{Deserialize, Serialize};

/// A region is a staircase of blocks, so it is held as the length of each run of them along a row,
/// starting with the row at its corner.
pub struct Frozen {
    order: u32,
    runs: [Vec<u32>; 4],
}

/// To be compared with `laws::Ellipse`, in the same units.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Measures {
    pub width: f64,
    pub height: f64,
    /// The distance from the vertical axis to where two regions meet, on the NE, NW, SE and SW sides.
    pub tangent_x: [f64; 4],
    pub frozen_share: f64,
}

impl Frozen {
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

    pub fn measures(&self) -> Measures {
        let order = f64::from(self.order.max(1));
        let [north, south, east, west] = self.runs.each_ref().map(|runs| {
            let on_axis = runs
                .iter()
                .zip(0..)
                .take_while(|&(&run, row)| run > row)
                .count() as f64;
            (order + 1.0 - 2.0 * on_axis).min(order) / order
        });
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

    /// The inner border of a region, along the sides of its dominoes, in cells from the centre with y downward.
    pub fn border(&self, side: Direction) -> Vec<[i32; 2]> {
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
        let points = (left..).zip(lowest).flat_map(|(x, y)| [[x, y], [x + 1, y]]);
        let turn = |[x, y]: [i32; 2]| match side {
            Direction::North => [x, y],
            Direction::South => [-x, -y],
            Direction::East => [-y, -x],
            Direction::West => [y, x],
        };
        points.map(turn).collect()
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
