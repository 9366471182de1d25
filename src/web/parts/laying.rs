//! Laying dominoes on a board by hand, however the board is drawn.

use crate::aztec::Domino;
use crate::regions::{Board, Cell};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Laying {
    board: Board,
    /// In the order of laying.
    laid: Vec<Domino>,
    /// A cell that has been touched, and waits for its neighbour.
    chosen: Option<Cell>,
}

impl Laying {
    /// The board, with those of `dominoes` that fit on it.
    pub fn new(board: Board, dominoes: &[Domino]) -> Self {
        let refitted = |domino: &Domino| board.domino(domino.cells()[0], domino.cells()[1]);
        Self {
            laid: dominoes.iter().filter_map(refitted).collect(),
            board,
            chosen: None,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn laid(&self) -> &[Domino] {
        &self.laid
    }

    pub fn chosen(&self) -> Option<Cell> {
        self.chosen
    }

    /// The cells still to be covered.
    pub fn bare(&self) -> Board {
        self.board.without(&self.laid)
    }

    pub fn is_complete(&self) -> bool {
        2 * self.laid.len() as u32 == self.board.area()
    }

    pub fn domino_on(&self, cell: Cell) -> Option<Domino> {
        let covers = |domino: &Domino| domino.cells().contains(&cell);
        self.laid.iter().copied().find(covers)
    }

    /// The domino that could be laid on these two cells.
    pub fn fit(&self, one: Cell, other: Cell) -> Option<Domino> {
        let are_bare = self.domino_on(one).is_none() && self.domino_on(other).is_none();
        self.board.domino(one, other).filter(|_| are_bare)
    }

    /// Lifts the domino on this cell, or lays one from the chosen cell, or chooses this one.
    pub fn touch(&mut self, cell: Cell) {
        let chosen = self.chosen.take();
        if let Some(lifted) = self.domino_on(cell) {
            self.laid.retain(|domino| *domino != lifted);
        } else if !chosen.is_some_and(|first| first == cell || self.lay(first, cell)) {
            self.chosen = self.board.has(cell).then_some(cell);
        }
    }

    /// Lays a domino from `start`, the way that a drag of this many rows and columns mostly went.
    /// Returns whether it fitted.
    pub fn drag(&mut self, start: Cell, down: f64, right: f64) -> bool {
        let (row, column) = start;
        let other = if down.abs() > right.abs() {
            (row.wrapping_add_signed(down.signum() as i32), column)
        } else {
            (row, column.wrapping_add_signed(right.signum() as i32))
        };
        self.board.has(other) && self.lay(start, other)
    }

    /// Returns whether the domino fitted.
    pub fn lay(&mut self, one: Cell, other: Cell) -> bool {
        let domino = self.fit(one, other);
        self.laid.extend(domino);
        self.chosen.take_if(|_| domino.is_some());
        domino.is_some()
    }

    pub fn clear(&mut self) {
        self.laid.clear();
        self.chosen = None;
    }
}
