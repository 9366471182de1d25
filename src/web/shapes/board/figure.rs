//! A board that the reader covers or redraws by hand: by pointer, by touch or by keyboard.

use crate::aztec::Domino;
use crate::picture::regions::Sketch;
use crate::picture::{Bounds, Camera, Look, Point, Scene, Size};
use crate::regions::{Board, Cell, Obstacle};
use crate::web::event::{Pointer, Touch};
use crate::web::prelude::*;
use crate::web::shapes::view::drawn;
use std::cell::OnceCell;

const UNDO_DEPTH: usize = 100;
const ARROWS: [(&str, i32, i32); 4] = [
    ("ArrowUp", -1, 0),
    ("ArrowDown", 1, 0),
    ("ArrowLeft", 0, -1),
    ("ArrowRight", 0, 1),
];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Tool {
    Lay,
    Draw,
    /// Only moves the cursor, and pans.
    Point,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct BoardFigure {
    board: Board,
    laid: Vec<Domino>,
    pub look: Look,
    pub tool: Tool,
    /// The first cell of a domino that is being laid.
    chosen: Option<Cell>,
    /// It shows once the keys have been used.
    cursor: Option<Cell>,
    earlier: Vec<(Board, Vec<Domino>)>,
    #[serde(skip)]
    lens: Lens,
    #[serde(skip)]
    fingers: Vec<i32>,
    /// Where a lone finger landed and last was, and whether it adds cells or rubs them out.
    #[serde(skip)]
    stroke: Option<(Cell, Cell, bool)>,
    #[serde(skip)]
    outcome: OnceCell<Result<Vec<Domino>, Obstacle>>,
}

#[derive(Clone, Copy)]
pub enum FigureAction {
    Lens(LensAction),
    /// The cursor goes down and to the right, and with Shift uses the tool on its way.
    Arrow(i32, i32, bool),
    Press,
    Undo,
}

impl BoardFigure {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            laid: Vec::new(),
            look: Look::default(),
            tool: Tool::Lay,
            chosen: None,
            cursor: None,
            earlier: Vec::new(),
            lens: Lens::default(),
            fingers: Vec::new(),
            stroke: None,
            outcome: OnceCell::new(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn laid(&self) -> &[Domino] {
        &self.laid
    }

    pub fn cursor(&self) -> Option<Cell> {
        self.cursor
    }

    pub fn has_chosen(&self) -> bool {
        self.chosen.is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn is_complete(&self) -> bool {
        2 * self.laid.len() as u32 == self.board.area()
    }

    /// The dominoes that the laid ones force, or why the rest cannot be covered.
    pub fn outcome(&self) -> &Result<Vec<Domino>, Obstacle> {
        self.outcome.get_or_init(|| self.board.forced(&self.laid))
    }

    pub fn bounds(&self) -> Bounds {
        Sketch::of(&self.board, &[]).bounds()
    }

    /// Lays a domino, if these are two bare neighbours.
    fn lay(&mut self, one: Cell, other: Cell) -> bool {
        let is_bare = self.board.without(&self.laid).domino(one, other).is_some();
        if let Some(domino) = self.board.domino(one, other).filter(|_| is_bare) {
            self.replace(self.board.clone(), [&self.laid[..], &[domino]].concat());
        }
        is_bare
    }

    pub fn clear(&mut self) {
        self.replace(self.board.clone(), Vec::new());
    }

    /// Takes another board, and keeps the dominoes that fit it.
    pub fn load(&mut self, board: Board) {
        self.replace(board, self.laid.clone());
    }

    /// A change that can be undone.
    pub fn replace(&mut self, board: Board, laid: Vec<Domino>) {
        if (&board, &laid) != (&self.board, &self.laid) {
            self.earlier
                .drain(..self.earlier.len().saturating_sub(UNDO_DEPTH));
            self.earlier.push((self.board.clone(), self.laid.clone()));
            self.set(board, &laid);
        }
    }

    pub fn set(&mut self, board: Board, laid: &[Domino]) {
        if (board.width(), board.height()) != (self.board.width(), self.board.height()) {
            (self.look.camera, self.cursor) = (Camera::default(), None);
        }
        let fits = |domino: &Domino| board.domino(domino.cells()[0], domino.cells()[1]);
        self.laid = laid.iter().filter_map(fits).collect();
        (self.board, self.chosen, self.outcome) = (board, None, OnceCell::new());
    }

    pub fn update(&mut self, action: FigureAction) {
        match action {
            FigureAction::Lens(action) => self.use_lens(action),
            FigureAction::Press => match self.cursor {
                Some(cell) => self.press(cell),
                None => self.cursor = Some(self.board.cells().next().unwrap_or_default()),
            },
            FigureAction::Arrow(down, right, uses_tool) => {
                let Some(from) = self.cursor else {
                    return self.update(FigureAction::Press);
                };
                let to = self.step(from, down, right);
                self.cursor = Some(to);
                match self.tool {
                    Tool::Lay if uses_tool => drop(self.lay(from, to)),
                    Tool::Draw if uses_tool => {
                        self.load(self.painted(to, to, self.board.has(from)))
                    }
                    _ => {}
                }
            }
            FigureAction::Undo => {
                if let Some((board, laid)) = self.earlier.pop() {
                    self.set(board, &laid);
                }
            }
        }
    }

    /// One finger uses the tool, and two zoom and pan.
    fn use_lens(&mut self, action: LensAction) {
        let (bounds, mut look) = (self.bounds(), self.look);
        let tapped = self.lens.update(action, &mut look, bounds).is_some();
        let LensAction::Pointer(pointer @ Pointer { touch, id, .. }) = action else {
            return self.look = look;
        };
        if touch != Touch::Move {
            self.fingers.retain(|&other| other != id);
            self.fingers.extend((touch == Touch::Down).then_some(id));
        }
        let (cell, is_on_grid) = self.cell_under(pointer);
        let is_pinch = self.fingers.len() > 1;
        if is_pinch || self.tool == Tool::Point {
            self.look = look;
        }
        match (self.tool, touch, self.stroke.take()) {
            (Tool::Point, ..) if tapped => self.cursor = self.board.has(cell).then_some(cell),
            (Tool::Draw, Touch::Down, Some(_)) if is_pinch => self.update(FigureAction::Undo),
            (Tool::Point, ..) => {}
            (_, Touch::Down, _) if is_on_grid && !is_pinch => {
                (self.stroke, self.cursor) = (Some((cell, cell, !self.board.has(cell))), None);
                if self.tool == Tool::Draw {
                    self.press(cell);
                }
            }
            (_, Touch::Move, Some((start, last, adds))) => {
                self.stroke = Some((start, cell, adds));
                if self.tool == Tool::Draw && cell != last {
                    self.set(self.painted(last, cell, adds), &self.laid.clone());
                }
            }
            (Tool::Lay, Touch::Up, Some((start, ..))) if start == cell => self.press(cell),
            (Tool::Lay, Touch::Up, Some((start, ..))) => {
                let (down, right) = (
                    cell.0 as i32 - start.0 as i32,
                    cell.1 as i32 - start.1 as i32,
                );
                let other = match down.abs() > right.abs() {
                    true => self.step(start, down.signum(), 0),
                    false => self.step(start, 0, right.signum()),
                };
                self.lay(start, other);
            }
            _ => {}
        }
    }

    fn press(&mut self, cell: Cell) {
        let covering = self.laid.iter().position(|it| it.cells().contains(&cell));
        match (self.tool, covering, self.chosen.take()) {
            (Tool::Point, ..) => {}
            (Tool::Draw, ..) => self.load(self.painted(cell, cell, !self.board.has(cell))),
            (Tool::Lay, Some(at), _) => {
                let rest = [&self.laid[..at], &self.laid[at + 1..]].concat();
                self.replace(self.board.clone(), rest);
            }
            (Tool::Lay, None, chosen) => {
                let is_done = chosen.is_some_and(|first| first == cell || self.lay(first, cell));
                self.chosen = (!is_done && self.board.has(cell)).then_some(cell);
            }
        }
    }

    /// The board with a line of cells added or rubbed out, so that a quick stroke leaves no gaps.
    fn painted(&self, from: Cell, to: Cell, adds: bool) -> Board {
        let (mut board, steps) = (
            self.board.clone(),
            from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1),
        );
        for step in 0..=steps {
            let between = |from, to| (from * (steps - step) + to * step + steps / 2) / steps;
            board.set((between(from.0, to.0), between(from.1, to.1)), adds);
        }
        board
    }

    fn step(&self, (row, column): Cell, down: i32, right: i32) -> Cell {
        let moved = |at: u32, by, side: u32| at.saturating_add_signed(by).min(side - 1);
        (
            moved(row, down, self.board.height()),
            moved(column, right, self.board.width()),
        )
    }

    /// The nearest cell of the grid, and whether the pointer is really over it.
    fn cell_under(&self, Pointer { at, within, .. }: Pointer) -> (Cell, bool) {
        let [width, height] = [within.width, within.height].map(|side| side.round() as u32);
        let (size, pen) = (Size { width, height }, 1.0);
        let viewport = Raster { size, pen }.viewport(self.look.camera, self.bounds());
        let place = viewport.place(Point::new(at.x as f32, at.y as f32)) + self.bounds().half;
        let (row, column) = (place.y.floor() as i32, place.x.floor() as i32);
        let cell = self.step((0, 0), row, column);
        (cell, (cell.0 as i32, cell.1 as i32) == (row, column))
    }

    /// A `div.picture`. Unless it is zoomed or drawn on, a finger scrolls the page over it.
    pub fn view(&self, label: &str, sketch: Sketch) -> Html<FigureAction> {
        let sketch = Sketch {
            shows_gaps: self.tool == Tool::Draw,
            chosen: self.chosen.filter(|_| self.tool == Tool::Lay),
            cursor: self.cursor,
            ..sketch
        };
        let drawing = (self.lens.sharp()).map(|raster| drawn(&sketch, &self.look, raster));
        let keys = match self.tool {
            Tool::Lay => {
                "Arrows move. Space chooses a cell, then its neighbour, or lifts a domino."
            }
            Tool::Draw => "Arrows move. Space adds or removes a cell.",
            Tool::Point => "Arrows move.",
        };
        let label = format!("{label} {keys}");
        let canvas = Lens::canvas(&label, &self.look, drawing);
        let canvas = (canvas.map(FigureAction::Lens))
            .class("by-hand", self.tool != Tool::Point)
            .class("drawn-on", self.tool == Tool::Draw)
            .attr("role", "application")
            .attr("tabindex", 0)
            .on_key(|key| {
                let (arrow, is_shifted) =
                    (key.trim_start_matches("Shift+"), key.starts_with("Shift+"));
                match ARROWS.iter().find(|it| it.0 == arrow) {
                    Some(&(_, down, right)) => Some(FigureAction::Arrow(down, right, is_shifted)),
                    None if key == "Ctrl+z" => Some(FigureAction::Undo),
                    None => matches!(key, " " | "Enter").then_some(FigureAction::Press),
                }
            });
        let zoom = Lens::buttons(self.look.camera).map(FigureAction::Lens);
        let spoken = el("p.visually-hidden")
            .attr("aria-live", "polite")
            .unlinked();
        el("div.picture")
            .child(canvas)
            .child(zoom)
            .child(spoken.child(self.cursor.map(|cell| self.describe(cell))))
    }

    fn describe(&self, cell: Cell) -> String {
        let state = match self.laid.iter().find(|it| it.cells().contains(&cell)) {
            Some(domino) if domino.direction.is_vertical() => "an upright domino",
            Some(_) => "a flat domino",
            None if self.chosen == Some(cell) => "chosen",
            None if !self.board.has(cell) => "a gap",
            None if Board::is_dark(cell) => "a dark cell",
            None => "a light cell",
        };
        format!("Row {}, column {}: {state}.", cell.0 + 1, cell.1 + 1)
    }
}
