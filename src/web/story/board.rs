//! A small board with dominoes on it: as a picture, and as something to cover by hand.

use crate::aztec::Domino;
use crate::regions::{Board, Cell};
use crate::web::event::{Pointer, Touch};
use crate::web::parts::tiling::{board_link, read_laid, write_laid};
use crate::web::prelude::*;

/// The board's cells, with nothing on them. The style sheet's `chequered`, `dotted` and `kinds`
/// change how it and its dominoes look.
pub fn bare<A>(board: &Board, cell: &dyn Fn(Cell) -> Html<A>) -> Html<A> {
    let cells = board.cells().map(|at| {
        cell(at)
            .class("dark", Board::is_dark(at))
            .style("grid-area", format_args!("{}/{}", at.0 + 1, at.1 + 1))
    });
    el("div.board")
        .style("--columns", board.width())
        .style("--rows", board.height())
        .children(cells)
}

pub fn picture<A>(board: &Board, dominoes: impl IntoIterator<Item = Html<A>>) -> Html<A> {
    bare(board, &|_| el("i.place")).children(dominoes)
}

pub fn domino<A>(domino: Domino) -> Html<A> {
    let [first, (last_row, last_column)] = domino.cells();
    let area = format!(
        "{}/{}/{}/{}",
        first.0 + 1,
        first.1 + 1,
        last_row + 2,
        last_column + 2
    );
    el("i.domino")
        .class(domino.direction.name(), true)
        .class("dark-first", Board::is_dark(first))
        .style("grid-area", &area)
        .key(area)
}

/// Every tiling of a small board, each in reading order.
pub fn tilings(board: &Board) -> Vec<Vec<Domino>> {
    let Some(first @ (row, column)) = board.cells().next() else {
        return vec![Vec::new()];
    };
    let starts = [(row + 1, column), (row, column + 1)]
        .into_iter()
        .filter_map(|other| board.domino(first, other));
    let rests = starts.flat_map(|start| {
        let rests = tilings(&board.without(&[start])).into_iter();
        rests.map(move |rest| [vec![start], rest].concat())
    });
    // `Board::domino` names directions from a board's first cell, which moves as cells are covered.
    let renamed = |it: Domino| board.domino(it.cells()[0], it.cells()[1]).unwrap_or(it);
    rests
        .map(|tiling| tiling.into_iter().map(renamed).collect())
        .collect()
}

/// A pointer has left a cell once it is this far from the cell's middle, in cells.
const DRAG_REACH: f64 = 0.6;

#[derive(Serialize, Deserialize)]
pub struct ByHand {
    pub laying: Laying,
    /// A drag ends in a click, which must not lift what the drag has laid.
    #[serde(skip)]
    has_dragged: bool,
}

#[derive(Clone)]
pub enum Hand {
    Touch(Cell),
    Drag(Cell, Pointer),
    Clear,
}

impl ByHand {
    /// The board, with the dominoes that kept work has under `key`.
    pub fn open(board: Board, link: &mut Link, key: &str) -> Self {
        let laid = read_laid(link, key, &board);
        Self {
            laying: Laying::new(board, &laid),
            has_dragged: false,
        }
    }

    pub fn write(&self, link: Link, key: &str) -> Link {
        write_laid(link, key, self.laying.laid())
    }

    /// Opens the board in Shapes.
    pub fn link(&self) -> Link {
        board_link(self.laying.board(), self.laying.laid())
    }

    pub fn update(&mut self, action: Hand) {
        let has_dragged = std::mem::take(&mut self.has_dragged);
        match action {
            Hand::Clear => self.laying.clear(),
            Hand::Touch(_) if has_dragged => {}
            Hand::Touch(cell) => self.laying.touch(cell),
            Hand::Drag(cell, pointer) if pointer.touch == Touch::Up => {
                let right = pointer.at.x / pointer.within.width - 0.5;
                let down = pointer.at.y / pointer.within.height - 0.5;
                let has_left = right.abs().max(down.abs()) > DRAG_REACH;
                self.has_dragged = has_left && self.laying.drag(cell, down, right);
            }
            Hand::Drag(..) => {}
        }
    }

    /// The cells still to be covered.
    pub fn left(&self) -> Vec<Cell> {
        self.laying.bare().cells().collect()
    }

    /// Whether this cell is bare, and has no bare neighbour.
    pub fn is_stranded(&self, cell: Cell) -> bool {
        let laying = &self.laying;
        let fits = |other| laying.fit(cell, other).is_some();
        laying.domino_on(cell).is_none() && !laying.board().cells().any(fits)
    }

    /// `name` starts the ids of its cells. The board must be square.
    pub fn view(&self, name: &'static str) -> Html<Hand> {
        let laying = &self.laying;
        let side = laying.board().width();
        let first = laying.board().cells().next();
        let cell = |cell @ (row, column): Cell| {
            let state = if laying.domino_on(cell).is_some() {
                "covered"
            } else {
                "bare"
            };
            let button = button("", Hand::Touch(cell))
                .class("place", true)
                .class(
                    "offered",
                    laying
                        .chosen()
                        .and_then(|it| laying.fit(it, cell))
                        .is_some(),
                )
                .class("stranded", self.is_stranded(cell))
                .label(format_args!(
                    "Row {}, column {}, {state}",
                    row + 1,
                    column + 1
                ))
                .attr("aria-pressed", laying.chosen() == Some(cell))
                .attr("tabindex", if first == Some(cell) { 0 } else { -1 })
                .on_pointer(move |pointer| Hand::Drag(cell, pointer))
                .on_key(move |key| (key == "Enter").then_some(Hand::Touch(cell)));
            let board = laying.board().clone();
            let is_open = move |index: usize| board.has((index as u32 / side, index as u32 % side));
            square::navigable(
                button,
                name,
                side as usize,
                (row * side + column) as usize,
                is_open,
            )
        };
        let dominoes = laying.laid().iter().copied().map(domino);
        bare(laying.board(), &cell)
            .attr("role", "group")
            .label("A board to cover")
            .children(dominoes)
    }
}
