//! Whether a board can be tiled, and which dominoes every tiling has. A tiling matches each light
//! cell with a dark neighbour, so both come from one matching, with no counting.

use super::{Board, ByCell, Cell};
use crate::aztec::Domino;
use crate::words;
use std::fmt;

/// Why a board has no tiling.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    any(test, feature = "web"),
    derive(serde::Serialize, serde::Deserialize)
)]
pub enum Obstacle {
    /// Every domino covers one cell of each colour, and the colours do not balance.
    Colours {
        /// The number of light cells.
        light: u32,
        /// The number of dark cells.
        dark: u32,
    },
    /// Some cells of one colour have too few neighbours for each to get its own.
    Crowded {
        /// Those cells, in reading order.
        cells: Vec<Cell>,
        /// All the cells next to them, in reading order. There is one too few.
        neighbours: Vec<Cell>,
    },
}

impl fmt::Display for Obstacle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Colours { light, dark } if (light + dark) % 2 == 1 => write!(
                out,
                "its area, {}, is odd, and every domino covers two cells",
                words::grouped(light + dark)
            ),
            Self::Colours { light, dark } => write!(
                out,
                "coloured as a chessboard it has {} and {} dark, and every domino covers one of each",
                words::counted((*light).into(), "light cell", "light cells"),
                words::grouped(dark)
            ),
            Self::Crowded { cells, neighbours } => {
                let (row, column) = cells.first().map_or((0, 0), |at| (at.0 + 1, at.1 + 1));
                match neighbours.len() as u64 {
                    0 => write!(
                        out,
                        "the cell in row {row}, column {column} has no neighbour"
                    ),
                    few => write!(
                        out,
                        "{} cells of one colour, the first in row {row}, column {column}, have only {} between them",
                        words::grouped(cells.len()),
                        words::counted(few, "neighbour", "neighbours")
                    ),
                }
            }
        }
    }
}

impl Board {
    /// Why it cannot be tiled, or `None` if it can.
    pub fn obstacle(&self) -> Option<Obstacle> {
        Matching::of(self).err()
    }

    /// The other dominoes that lie in every tiling which has those that are `laid`, in reading
    /// order. If there is no such tiling, the error is about the cells still to be covered.
    pub fn forced(&self, laid: &[Domino]) -> Result<Vec<Domino>, Obstacle> {
        let rest = self.without(laid);
        let choices = Choices::of(&rest)?;
        let only_choice = |cell| {
            let mut partners = choices.partners(cell);
            let partner = partners.next().filter(|&partner| cell < partner)?;
            (partners.next().is_none()).then(|| self.domino_on(cell, partner))
        };
        Ok(rest.cells().filter_map(only_choice).collect())
    }
}

/// One tiling, as each cell's partner.
struct Matching<'a> {
    board: &'a Board,
    mates: ByCell<Option<Cell>>,
}

impl<'a> Matching<'a> {
    fn of(board: &'a Board) -> Result<Self, Obstacle> {
        let dark = board.cells().filter(|&cell| Board::is_dark(cell)).count() as u32;
        let light = board.area() - dark;
        if light != dark {
            return Err(Obstacle::Colours { light, dark });
        }
        let mut matching = Self {
            board,
            mates: ByCell::new(board, None),
        };
        let mut reached_from = ByCell::new(board, None);
        // The smallest crowd is the easiest to see.
        let crowds = board
            .cells()
            .filter_map(|cell| matching.cover(cell, &mut reached_from).err());
        match crowds.min_by_key(|(cells, _)| cells.len()) {
            Some((mut cells, mut neighbours)) => {
                cells.sort_unstable();
                neighbours.sort_unstable();
                Err(Obstacle::Crowded { cells, neighbours })
            }
            None => Ok(matching),
        }
    }

    /// Finds `start` a partner, shifting a chain of dominoes to make room. If no chain ends at a
    /// bare cell, the search has met a crowd: it returns those cells and their neighbours.
    fn cover(
        &mut self,
        start: Cell,
        reached_from: &mut ByCell<Option<Cell>>,
    ) -> Result<(), (Vec<Cell>, Vec<Cell>)> {
        if self.mates[start].is_some() {
            return Ok(());
        }
        let mut cells = vec![start];
        let mut neighbours = Vec::new();
        let mut bare = None;
        let mut searched = 0;
        while let (Some(&cell), None) = (cells.get(searched), bare) {
            searched += 1;
            for neighbour in self.board.neighbours(cell) {
                if reached_from[neighbour].is_none() {
                    reached_from[neighbour] = Some(cell);
                    neighbours.push(neighbour);
                    match self.mates[neighbour] {
                        Some(mate) => cells.push(mate),
                        None => bare = bare.or(Some(neighbour)),
                    }
                }
            }
        }
        let found = bare.is_some();
        while let Some(end) = bare
            && let Some(cell) = reached_from[end]
        {
            self.mates[end] = Some(cell);
            bare = self.mates[cell].replace(end);
        }
        for &neighbour in &neighbours {
            reached_from[neighbour] = None;
        }
        found.then_some(()).ok_or((cells, neighbours))
    }

    /// The cells whose dominoes `cell` could push aside, at their far ends.
    fn beyond(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let neighbours = self.board.neighbours(cell);
        neighbours.filter_map(|neighbour| self.mates[neighbour])
    }

    /// The light cells, in the order in which a depth-first walk along `beyond` finishes with them.
    fn finishing_order(&self) -> Vec<Cell> {
        let mut seen = ByCell::new(self.board, false);
        let mut finished = Vec::new();
        let mut path = Vec::new();
        for start in self.board.cells().filter(|&cell| !Board::is_dark(cell)) {
            if !std::mem::replace(&mut seen[start], true) {
                path.push(start);
            }
            while let Some(&cell) = path.last() {
                match self.beyond(cell).find(|&next| !seen[next]) {
                    Some(next) => {
                        seen[next] = true;
                        path.push(next);
                    }
                    None => finished.extend(path.pop()),
                }
            }
        }
        finished
    }
}

/// The dominoes that lie in at least one tiling.
///
/// Any tiling comes from any other by shifting dominoes round loops. So the board falls into
/// pieces, within which loops can reach every cell, and no tiling has a domino across two pieces.
pub(super) struct Choices<'a> {
    pub board: &'a Board,
    /// Each piece is named by one of its cells.
    pieces: ByCell<Option<Cell>>,
}

impl<'a> Choices<'a> {
    /// The pieces are strongly connected components, found by Kosaraju's two walks. Walking from
    /// the dark ends of the dominoes reverses every step of the walk from their light ends.
    pub fn of(board: &'a Board) -> Result<Self, Obstacle> {
        let matching = Matching::of(board)?;
        let mut pieces = ByCell::new(board, None);
        for name in matching.finishing_order().into_iter().rev() {
            let mut waiting = vec![name];
            while let Some(light) = waiting.pop() {
                if let (None, Some(dark)) = (pieces[light], matching.mates[light]) {
                    (pieces[light], pieces[dark]) = (Some(name), Some(name));
                    waiting.extend(board.neighbours(dark));
                }
            }
        }
        Ok(Self { board, pieces })
    }

    /// The cells that share a domino with `cell` in some tiling, in reading order.
    pub fn partners(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let neighbours = self.board.neighbours(cell);
        neighbours.filter(move |&other| self.pieces[other] == self.pieces[cell])
    }
}
