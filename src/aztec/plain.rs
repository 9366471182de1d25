//! The plain dance, on a grid of cells: grow, clash, slide, find holes, fill.
//!
//! It records what each phase did, which feeds the close-up, and it is the kernel's reference.
//!
//! ```
//! use squaredance::aztec::{Recipe, plain::PlainDance};
//!
//! let mut dance = PlainDance::new(&Recipe::new(42), 10)?;
//! for order in 1..=10 {
//!     let step = dance.step()?;
//!     // Each clash makes room for one more hole.
//!     assert_eq!(step.holes.len(), order + step.clashed.len() / 2);
//! }
//! assert_eq!(dance.tiling(), Recipe::new(42).sample(10)?);
//! # Ok::<(), squaredance::aztec::Error>(())
//! ```

use super::coins::Coins;
use super::odds::Odds;
use super::processor::Processor;
use super::tiling::block_at;
use super::{Direction, Domino, Error, Recipe, Tiling, Turn};
use serde::{Deserialize, Serialize};

/// What happened on the way to `order`. Positions are in that order's grid.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The order that it makes.
    pub order: u32,
    /// The one bias of the whole dance so far. There is none under weights.
    pub bias: Option<f64>,
    /// Dominoes that faced another and vanished.
    pub clashed: Vec<Domino>,
    /// The others, where they stood before the slide.
    pub sliders: Vec<Domino>,
    /// In the order of finding.
    pub holes: Vec<Hole>,
}

impl Step {
    /// How many rounds it took to find the holes.
    pub fn rounds(&self) -> u32 {
        self.holes.last().map_or(0, |hole| hole.round)
    }

    /// The dominoes that stand when the step is over.
    pub fn dominoes(&self) -> impl Iterator<Item = Domino> {
        self.sliders
            .iter()
            .map(|domino| domino.slid())
            .chain(self.holes.iter().flat_map(|hole| hole.pair()))
    }

    pub(crate) fn tiling(&self) -> Tiling {
        Tiling::pack(self.order, self.dominoes())
    }

    /// The step after this one, where `is_vertical(i, j)` is the coin for a hole in block (i, j).
    pub(crate) fn next(&self, is_vertical: impl Fn(u32, u32) -> bool) -> Self {
        let order = self.order + 1;
        let (clashed, sliders) = clash(order, self.dominoes().map(grow).collect());
        let mut holes = find_holes(CellGrid::with(
            order,
            sliders.iter().map(|domino| domino.slid()),
        ));
        for hole in &mut holes {
            let (i, j) = block_at(order, hole.row, hole.column);
            hole.vertical = is_vertical(i, j);
        }
        Self {
            order,
            bias: None,
            clashed,
            sliders,
            holes,
        }
    }
}

/// An empty 2x2 block, placed by its top left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hole {
    /// Counted from 0 at the top.
    pub row: u32,
    /// Counted from 0 at the left.
    pub column: u32,
    /// The round that found it, from 1.
    pub round: u32,
    /// How its coin fell.
    pub vertical: bool,
}

impl Hole {
    /// The two dominoes that fill it, facing outward.
    pub fn pair(self) -> [Domino; 2] {
        let side = if self.vertical {
            Direction::West
        } else {
            Direction::North
        };
        [side, side.opposite()].map(|side| Domino::along(self.row, self.column, side))
    }

    /// The turn that reverses this hole's coin, in a step to `order`.
    pub(crate) fn turn(self, order: u32) -> Turn {
        let (i, j) = block_at(order, self.row, self.column);
        Turn { order, i, j }
    }
}

/// Whether a cell of the 2n x 2n grid is in the diamond of order n.
pub(crate) fn is_inside(order: u32, row: u32, column: u32) -> bool {
    let from_centre = |at: u32| (2 * i64::from(at) + 1 - 2 * i64::from(order)).abs();
    from_centre(row) + from_centre(column) <= 2 * i64::from(order)
}

/// A dance that goes a step at a time, and tells what each step did. It is far slower than
/// [`Dance`](super::Dance), and gives the same tilings.
#[derive(Clone)]
pub struct PlainDance {
    odds: Odds,
    coins: Coins,
    last: Step,
}

impl PlainDance {
    /// Starts at order 0. `target` is as in [`Dance::new`](super::Dance::new).
    pub fn new(recipe: &Recipe, target: u32) -> Result<Self, Error> {
        Ok(Self {
            odds: Odds::new(recipe, target)?,
            coins: Coins::new(recipe.seed),
            last: Step::default(),
        })
    }

    /// The tiling that it has reached.
    pub fn tiling(&self) -> Tiling {
        self.last.tiling()
    }

    /// Goes up one order.
    pub fn step(&mut self) -> Result<&Step, Error> {
        let order = self.last.order + 1;
        self.odds.allow(order)?;
        self.odds.descend(u64::MAX, Processor::one_thread())?;
        let odds = self.odds.at(order);
        let recipe = &self.odds.recipe;
        self.last = self.last.next(|i, j| {
            let vertical = u64::from(self.coins.number(order, i, j)) < odds.at(i, j);
            vertical != recipe.turns.contains(&Turn { order, i, j })
        });
        self.last.bias = recipe.plain_bias(order);
        Ok(&self.last)
    }
}

/// A new ring of cells pushes every coordinate up by one.
fn grow(domino: Domino) -> Domino {
    Domino {
        row: domino.row + 1,
        column: domino.column + 1,
        ..domino
    }
}

/// Splits the dominoes into those that face another, and those that do not.
fn clash(order: u32, dominoes: Vec<Domino>) -> (Vec<Domino>, Vec<Domino>) {
    let board = CellGrid::with(order, dominoes.iter().copied());
    let oncoming = |domino: &Domino| Occupant::Covered(domino.direction.opposite());
    dominoes.into_iter().partition(|domino| {
        domino
            .slid()
            .cells()
            .iter()
            .all(|&(row, column)| board.get(row, column) == oncoming(domino))
    })
}

/// Splits the empty cells into 2x2 blocks. A cell walled in on two adjacent sides can be covered
/// by only one block, so each round takes the blocks that hold such a corner.
fn find_holes(mut board: CellGrid) -> Vec<Hole> {
    let side = board.side;
    let cells = (0..side).flat_map(|row| (0..side).map(move |column| (row, column)));
    let mut candidates: Vec<(u32, u32)> =
        cells.filter(|&block| board.is_empty_block(block)).collect();
    let mut holes = Vec::new();
    for round in 1.. {
        let forced: Vec<(u32, u32)> = candidates
            .iter()
            .copied()
            .filter(|&block| board.holds_corner(block))
            .collect();
        if forced.is_empty() {
            break;
        }
        for (row, column) in forced {
            let hole = Hole {
                row,
                column,
                round,
                vertical: false,
            };
            hole.pair()
                .into_iter()
                .for_each(|domino| board.cover(domino));
            holes.push(hole);
        }
        candidates.retain(|&block| board.is_empty_block(block));
    }
    holes
}

#[derive(Clone, Copy, PartialEq)]
enum Occupant {
    Outside,
    Empty,
    Covered(Direction),
}

struct CellGrid {
    side: u32,
    cells: Vec<Occupant>,
}

impl CellGrid {
    fn with(order: u32, dominoes: impl Iterator<Item = Domino>) -> Self {
        let side = 2 * order;
        let bare = |row, column| {
            if is_inside(order, row, column) {
                Occupant::Empty
            } else {
                Occupant::Outside
            }
        };
        let cells = (0..side)
            .flat_map(|row| (0..side).map(move |column| bare(row, column)))
            .collect();
        let mut board = Self { side, cells };
        dominoes.for_each(|domino| board.cover(domino));
        board
    }

    fn index(&self, row: u32, column: u32) -> usize {
        row as usize * self.side as usize + column as usize
    }

    fn get(&self, row: u32, column: u32) -> Occupant {
        if row.max(column) < self.side {
            self.cells[self.index(row, column)]
        } else {
            Occupant::Outside
        }
    }

    fn cover(&mut self, domino: Domino) {
        for (row, column) in domino.cells() {
            let index = self.index(row, column);
            self.cells[index] = Occupant::Covered(domino.direction);
        }
    }

    fn is_empty_block(&self, (row, column): (u32, u32)) -> bool {
        [(0, 0), (0, 1), (1, 0), (1, 1)]
            .iter()
            .all(|(down, right)| self.get(row + down, column + right) == Occupant::Empty)
    }

    fn holds_corner(&self, (row, column): (u32, u32)) -> bool {
        let wall = |row, column| self.get(row, column) != Occupant::Empty;
        // Each of the block's rows and columns, with the one just beyond it.
        let ends = |at: u32| [(at, at.wrapping_sub(1)), (at + 1, at + 2)];
        ends(row).iter().any(|&(row, row_beyond)| {
            ends(column).iter().any(|&(column, column_beyond)| {
                wall(row_beyond, column) && wall(row, column_beyond)
            })
        })
    }
}
