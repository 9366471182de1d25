//! A small board with dominoes on it: as a picture, and as something to cover by hand.

use crate::aztec::Domino;
use crate::regions::{Board, Cell};
use crate::web::event::{Pointer, Touch};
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
        .class(
            ["north", "south", "east", "west"][domino.direction as usize],
            true,
        )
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

#[derive(Serialize, Deserialize)]
pub struct ByHand {
    pub board: Board,
    /// In the order of laying.
    pub laid: Vec<Domino>,
    /// A cell that has been touched, and waits for its neighbour.
    held: Option<Cell>,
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
    pub fn new(board: Board) -> Self {
        Self {
            board,
            laid: Vec::new(),
            held: None,
            has_dragged: false,
        }
    }

    pub fn update(&mut self, action: Hand) {
        let has_dragged = std::mem::take(&mut self.has_dragged);
        match action {
            Hand::Clear => (self.laid, self.held) = (Vec::new(), None),
            Hand::Touch(_) if has_dragged => {}
            Hand::Touch(cell) if self.is_covered(cell) => {
                self.laid.retain(|domino| !domino.cells().contains(&cell));
                self.held = None;
            }
            Hand::Touch(cell) => match self.held.take() {
                Some(held) if held == cell || self.lay(held, cell) => {}
                _ => self.held = Some(cell),
            },
            Hand::Drag(
                cell,
                Pointer {
                    touch: Touch::Up,
                    at,
                    within,
                    ..
                },
            ) => {
                let (right, down) = (at.x / within.width - 0.5, at.y / within.height - 0.5);
                let step = |along: f64, across: f64| {
                    if along.abs() > across.abs().max(0.6) {
                        along.signum() as i32
                    } else {
                        0
                    }
                };
                let other = (
                    cell.0.wrapping_add_signed(step(down, right)),
                    cell.1.wrapping_add_signed(step(right, down)),
                );
                self.has_dragged = self.lay(cell, other);
            }
            Hand::Drag(..) => {}
        }
    }

    fn lay(&mut self, one: Cell, other: Cell) -> bool {
        let domino = self.fit(one, other);
        self.laid.extend(domino);
        self.held.take_if(|_| domino.is_some());
        domino.is_some()
    }

    fn fit(&self, one: Cell, other: Cell) -> Option<Domino> {
        self.board
            .domino(one, other)
            .filter(|_| !self.is_covered(one) && !self.is_covered(other))
    }

    fn is_covered(&self, cell: Cell) -> bool {
        self.laid
            .iter()
            .any(|domino| domino.cells().contains(&cell))
    }

    /// The cells still to be covered.
    pub fn left(&self) -> Vec<Cell> {
        self.board.without(&self.laid).cells().collect()
    }

    /// Whether this cell is bare, and has no bare neighbour.
    pub fn is_stranded(&self, cell: Cell) -> bool {
        !self.is_covered(cell)
            && self
                .board
                .cells()
                .all(|other| self.fit(cell, other).is_none())
    }

    /// `name` starts the ids of its cells. The board must be square.
    pub fn view(&self, name: &'static str) -> Html<Hand> {
        let (side, first) = (self.board.width(), self.board.cells().next());
        let cell = |cell @ (row, column): Cell| {
            let state = if self.is_covered(cell) {
                "covered"
            } else {
                "bare"
            };
            let button = button("", Hand::Touch(cell))
                .class("place", true)
                .class(
                    "offered",
                    self.held.is_some_and(|held| self.fit(held, cell).is_some()),
                )
                .class("stranded", self.is_stranded(cell))
                .label(format_args!(
                    "Row {}, column {}, {state}",
                    row + 1,
                    column + 1
                ))
                .attr("aria-pressed", self.held == Some(cell))
                .attr("tabindex", if first == Some(cell) { 0 } else { -1 })
                .on_pointer(move |pointer| Hand::Drag(cell, pointer))
                .on_key(move |key| (key == "Enter").then_some(Hand::Touch(cell)));
            let board = self.board.clone();
            let is_open = move |index: usize| board.has((index as u32 / side, index as u32 % side));
            square::navigable(
                button,
                name,
                side as usize,
                (row * side + column) as usize,
                is_open,
            )
        };
        let dominoes = self.laid.iter().copied().map(domino);
        bare(&self.board, &cell)
            .attr("role", "group")
            .label("A board to cover")
            .children(dominoes)
    }
}
