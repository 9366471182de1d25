//! One number placed, and the rule that placed it.

use serde::{Deserialize, Serialize};
use std::fmt;

/// A place in the grid, counting from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    /// How far down.
    pub row: usize,
    /// How far to the right.
    pub column: usize,
}

impl Cell {
    /// The cell at `index` in reading order.
    pub(crate) fn at(index: usize, order: usize) -> Self {
        Self {
            row: index / order,
            column: index % order,
        }
    }

    /// Its place in reading order.
    pub(crate) fn index(self, order: usize) -> usize {
        self.row * order + self.column
    }

    /// The 2×2 block that holds it, as a cell of the grid of blocks.
    pub(crate) fn block(self) -> Self {
        Self {
            row: self.row / 2,
            column: self.column / 2,
        }
    }
}

/// The cell's name in a sentence, counting from 1.
impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "row {}, column {}", self.row + 1, self.column + 1)
    }
}

/// What settled a step. In LUX the first six choose a new block, and the letters move within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// 1 goes where the method begins.
    Start,
    /// The usual move, to a free cell. In the methods it is one up and one right.
    Plain,
    /// Up and right leaves by the top, and wraps to the bottom row.
    OffTop,
    /// Up and right leaves by the right, and wraps to the first column.
    OffRight,
    /// Up and right leaves by the corner, so the method's other move applies.
    OffCorner,
    /// The usual move's cell is full, so the other move applies.
    Taken,
    /// The number stays in the cell that counting gives it.
    Stays,
    /// Counting gives it a cell on a diagonal, so it crosses to the opposite cell.
    Crosses,
    /// Within a block: top right, bottom left, bottom right, top left.
    L,
    /// Within a block: top left, bottom left, bottom right, top right.
    U,
    /// Within a block: top left, bottom right, bottom left, top right.
    X,
    /// The move of a [`super::Placement`] leaves by an edge, and wraps to a free cell.
    Wraps,
    /// Two up and one right, wrapping round the edges.
    Knight,
    /// Some other number of knight's moves, on or back, at an order that 3 divides.
    KnightOutOfTurn,
    /// The knight's circuit is full, and another begins.
    NextCircuit,
    /// Half the grid up or down, and one right.
    ZigRight,
    /// In the middle of a run: half the grid along the row.
    HalfAcross,
    /// Half the grid up or down, and one left.
    ZigLeft,
    /// A new run begins one cell down.
    RunBelow,
    /// The middle run begins half a diagonal away.
    RunOpposite,
    /// A new run begins one cell up.
    RunAbove,
    /// A small number goes on a side of its ring, in the next row or column that has none.
    RingSide,
    /// A small number goes in a top corner of its ring.
    RingCorner,
    /// A middle number goes in the core, inside all the rings.
    Core,
    /// A large number faces its complement across their ring.
    Partner,
}

impl Rule {
    /// A short name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Plain => "plain",
            Self::OffTop => "off the top",
            Self::OffRight => "off the right",
            Self::OffCorner => "off the corner",
            Self::Taken => "cell taken",
            Self::Stays => "stays",
            Self::Crosses => "crosses",
            Self::L => "L",
            Self::U => "U",
            Self::X => "X",
            Self::Wraps => "wraps",
            Self::Knight => "knight’s move",
            Self::KnightOutOfTurn => "out of turn",
            Self::NextCircuit => "next circuit",
            Self::ZigRight => "zigzag right",
            Self::HalfAcross => "half way across",
            Self::ZigLeft => "zigzag left",
            Self::RunBelow => "run below",
            Self::RunOpposite => "run opposite",
            Self::RunAbove => "run above",
            Self::RingSide => "side",
            Self::RingCorner => "corner",
            Self::Core => "core",
            Self::Partner => "partner",
        }
    }
}

/// One number placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The number, which is also the step's place in the sequence.
    pub number: usize,
    /// Where it goes.
    pub cell: Cell,
    /// Why it goes there.
    pub rule: Rule,
}
