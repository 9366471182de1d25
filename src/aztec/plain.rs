//! The plain dance, on a grid of cells: grow, clash, slide, find holes, fill.
//!
//! It records what each phase did, which feeds the close-up, and it is the kernel's reference.

use super::coins::Coins;
use super::odds::Odds;
use super::tiling::block_at;
use super::{Direction, Domino, Error, Recipe, Tiling, Turn};

/// What happened on the way to `order`. Positions are in that order's grid.
#[derive(Clone, Default)]
pub struct Step {
    pub order: u32,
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

    pub fn tiling(&self) -> Result<Tiling, Error> {
        Tiling::pack(self.order, self.dominoes())
    }
}

/// An empty 2x2 block, placed by its top left cell.
#[derive(Clone, Copy)]
pub struct Hole {
    pub row: u32,
    pub column: u32,
    /// The round that found it, from 1.
    pub round: u32,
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
    pub fn turn(self, order: u32) -> Turn {
        let (i, j) = block_at(order, self.row, self.column);
        Turn { order, i, j }
    }
}

/// Whether a cell of the 2n x 2n grid is in the diamond of order n.
pub fn is_inside(order: u32, row: u32, column: u32) -> bool {
    let from_centre = |at: u32| (2 * i64::from(at) + 1 - 2 * i64::from(order)).abs();
    from_centre(row) + from_centre(column) <= 2 * i64::from(order)
}

pub struct PlainDance {
    odds: Odds,
    coins: Coins,
    last: Step,
}

impl PlainDance {
    /// Weights hold at `last_order`, which a weighted dance must not pass.
    pub fn new(recipe: &Recipe, last_order: u32) -> Result<Self, Error> {
        Ok(Self {
            odds: Odds::new(recipe, last_order)?,
            coins: Coins::new(recipe.seed),
            last: Step::default(),
        })
    }

    pub fn tiling(&self) -> Result<Tiling, Error> {
        self.last.tiling()
    }

    /// Goes up one order.
    pub fn step(&mut self) -> &Step {
        let order = self.last.order + 1;
        let grown: Vec<Domino> = self.last.dominoes().map(grow).collect();
        let (clashed, sliders) = clash(order, grown);
        let slid = Board::with(order, sliders.iter().map(|domino| domino.slid()));
        let mut holes = find_holes(slid);
        self.fill(order, &mut holes);
        self.last = Step {
            order,
            clashed,
            sliders,
            holes,
        };
        &self.last
    }

    fn fill(&self, order: u32, holes: &mut [Hole]) {
        let odds = self.odds.at(order);
        for hole in holes {
            let turn @ Turn { i, j, .. } = hole.turn(order);
            let vertical = u64::from(self.coins.number(order, i, j)) < odds.at(i, j);
            hole.vertical = vertical != self.odds.recipe.turns.contains(&turn);
        }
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
    let board = Board::with(order, dominoes.iter().copied());
    let oncoming = |domino: &Domino| Cell::Covered(domino.direction.opposite());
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
fn find_holes(mut board: Board) -> Vec<Hole> {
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
enum Cell {
    Outside,
    Empty,
    Covered(Direction),
}

struct Board {
    side: u32,
    cells: Vec<Cell>,
}

impl Board {
    fn with(order: u32, dominoes: impl Iterator<Item = Domino>) -> Self {
        let side = 2 * order;
        let bare = |row, column| {
            if is_inside(order, row, column) {
                Cell::Empty
            } else {
                Cell::Outside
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

    fn get(&self, row: u32, column: u32) -> Cell {
        if row.max(column) < self.side {
            self.cells[self.index(row, column)]
        } else {
            Cell::Outside
        }
    }

    fn cover(&mut self, domino: Domino) {
        for (row, column) in domino.cells() {
            let index = self.index(row, column);
            self.cells[index] = Cell::Covered(domino.direction);
        }
    }

    fn is_empty_block(&self, (row, column): (u32, u32)) -> bool {
        [(0, 0), (0, 1), (1, 0), (1, 1)]
            .iter()
            .all(|(down, right)| self.get(row + down, column + right) == Cell::Empty)
    }

    fn holds_corner(&self, (row, column): (u32, u32)) -> bool {
        let wall = |row, column| self.get(row, column) != Cell::Empty;
        // Each of the block's rows and columns, with the one just beyond it.
        let ends = |at: u32| [(at, at.wrapping_sub(1)), (at + 1, at + 2)];
        ends(row).iter().any(|&(row, row_beyond)| {
            ends(column).iter().any(|&(column, column_beyond)| {
                wall(row_beyond, column) && wall(row, column_beyond)
            })
        })
    }
}
