//! Where the name of each region of a curve has the most room.
//!
//! A grid of cells, each with a name's proportions, is laid over the diamond. A name goes in the
//! largest square of cells that lies within its region.

use super::Place;
use crate::aztec::curve::{Curve, Phase};
use crate::aztec::laws::Position;
use serde::{Deserialize, Serialize};

/// The width that a name needs, in pen widths.
pub const LEAST_ROOM: f64 = 46.0;

const COLUMNS: usize = 80;
const ROWS: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Name {
    /// `None` for the rough region.
    phase: Option<Phase>,
    /// In a diamond of radius 1, with y downward.
    pub middle: Place,
    /// The width that it could have.
    pub room: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Outside,
    Rough,
    Region(usize),
}

impl Name {
    pub fn word(&self) -> &'static str {
        self.phase.map_or("rough", Phase::name)
    }
}

pub fn place(curve: &Curve) -> Vec<Name> {
    let owners = owners(curve);
    // For each cell, the side of the largest square of one owner that has its bottom right there.
    let mut sides = vec![1_u8; owners.len()];
    // For each region and then the rough one, its largest side so far, and the cells that have it.
    let mut largest = vec![(0, Vec::new()); curve.regions.len() + 1];
    for at in (COLUMNS..owners.len()).filter(|at| at % COLUMNS > 0) {
        let (side, cells) = match owners[at] {
            Owner::Outside => continue,
            Owner::Rough => &mut largest[curve.regions.len()],
            Owner::Region(region) => &mut largest[region],
        };
        let reach = |other: usize| sides[other] * u8::from(owners[other] == owners[at]);
        sides[at] = 1 + reach(at - 1)
            .min(reach(at - COLUMNS))
            .min(reach(at - COLUMNS - 1));
        if sides[at] > *side {
            *side = sides[at];
            cells.clear();
        }
        cells.extend((sides[at] == *side).then_some(at));
    }
    let name = |(region, (side, cells)): (usize, &(u8, Vec<usize>))| {
        let back = f64::from(*side) / 2.0 - 1.0;
        let middle = |at: &usize| {
            let x = ((at % COLUMNS) as f64 - back) / COLUMNS as f64;
            Place::new(x, ((at / COLUMNS) as f64 - back) / ROWS as f64) * 2.0 - Place::new(1.0, 1.0)
        };
        let middles = || cells.iter().map(middle);
        let sum = middles().fold(Place::default(), |sum, place| sum + place);
        let from_mean = |place: &Place| {
            let Place { x, y } = *place - sum * (1.0 / cells.len() as f64);
            x * x + y * y
        };
        Some(Name {
            phase: curve.regions.get(region).map(|region| region.phase),
            middle: middles().min_by(|one, other| from_mean(one).total_cmp(&from_mean(other)))?,
            room: 2.0 * (f64::from(*side) - 0.5) / COLUMNS as f64,
        })
    };
    largest.iter().enumerate().filter_map(name).collect()
}

/// Whose each cell's centre is, row by row from the top.
fn owners(curve: &Curve) -> Vec<Owner> {
    let centre = |cell: usize, cells: usize| (2 * cell + 1) as f64 / cells as f64 - 1.0;
    let cells_before = |at: f64, cells: usize| ((at + 1.0) / 2.0 * cells as f64 + 0.5) as usize;
    let bare = |at: usize| {
        let is_inside =
            centre(at % COLUMNS, COLUMNS).abs() + centre(at / COLUMNS, ROWS).abs() < 1.0;
        if is_inside {
            Owner::Rough
        } else {
            Owner::Outside
        }
    };
    let mut owners: Vec<Owner> = (0..ROWS * COLUMNS).map(bare).collect();
    for (index, region) in curve.regions.iter().enumerate() {
        let mut crossings = Vec::new();
        for (from, to) in region.outline().zip(region.outline().cycle().skip(1)) {
            let [one, other] =
                [from, to].map(|Position { y, .. }| cells_before(-y, ROWS).min(ROWS));
            crossings.extend((one.min(other)..one.max(other)).map(|row| {
                let x = from.x + (to.x - from.x) * (-centre(row, ROWS) - from.y) / (to.y - from.y);
                row * COLUMNS + cells_before(x, COLUMNS).min(COLUMNS)
            }));
        }
        crossings.sort_unstable();
        for span in crossings.chunks_exact(2) {
            owners[span[0]..span[1]].fill(Owner::Region(index));
        }
    }
    owners
}
