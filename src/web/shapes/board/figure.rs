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
    laying: Laying,
    pub look: Look,
    pub tool: Tool,
    /// It shows once the keys have been used.
    cursor: Option<Cell>,
    earlier: Vec<Laying>,
    #[serde(skip)]
    lens: Lens,
    #[serde(skip)]
    fingers: Vec<i32>,
    #[serde(skip)]
    stroke: Option<Stroke>,
    #[serde(skip)]
    outcome: OnceCell<Result<Vec<Domino>, Obstacle>>,
}

/// What a lone finger is doing.
#[derive(Clone, Copy)]
struct Stroke {
    start: Cell,
    last: Cell,
    /// Whether it adds cells, or rubs them out.
    adds: bool,
}

#[derive(Clone, Copy)]
pub enum FigureAction {
    Lens(LensAction),
    /// The cursor moves, and with Shift it uses the tool on its way.
    Arrow {
        down: i32,
        right: i32,
        uses_tool: bool,
    },
    Press,
    Undo,
}

impl BoardFigure {
    pub fn new(board: Board) -> Self {
        Self {
            laying: Laying::new(board, &[]),
            look: Look::default(),
            tool: Tool::Lay,
            cursor: None,
            earlier: Vec::new(),
            lens: Lens::default(),
            fingers: Vec::new(),
            stroke: None,
            outcome: OnceCell::new(),
        }
    }

    pub fn board(&self) -> &Board {
        self.laying.board()
    }

    pub fn laid(&self) -> &[Domino] {
        self.laying.laid()
    }

    pub fn cursor(&self) -> Option<Cell> {
        self.cursor
    }

    pub fn has_chosen(&self) -> bool {
        self.laying.chosen().is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn is_complete(&self) -> bool {
        self.laying.is_complete()
    }

    /// The dominoes that the laid ones force, or why the rest cannot be covered.
    pub fn outcome(&self) -> &Result<Vec<Domino>, Obstacle> {
        self.outcome
            .get_or_init(|| self.board().forced(self.laid()))
    }

    pub fn bounds(&self) -> Bounds {
        Sketch::of(self.board(), &[]).bounds()
    }

    pub fn clear(&mut self) {
        self.change(Laying::clear);
    }

    /// Takes another board, and keeps the dominoes that fit it.
    pub fn load(&mut self, board: Board) {
        self.change(|laying| *laying = Laying::new(board, laying.laid()));
    }

    pub fn replace(&mut self, board: Board, laid: &[Domino]) {
        self.change(|laying| *laying = Laying::new(board, laid));
    }

    /// The same, with nothing for Undo to take back.
    pub fn set(&mut self, board: Board, laid: &[Domino]) {
        self.show(Laying::new(board, laid));
    }

    /// Makes a change that can be undone.
    fn change(&mut self, change: impl FnOnce(&mut Laying)) {
        let mut changed = self.laying.clone();
        change(&mut changed);
        if changed.board() != self.board() || changed.laid() != self.laid() {
            self.earlier
                .drain(..self.earlier.len().saturating_sub(UNDO_DEPTH));
            self.earlier
                .push(Laying::new(self.board().clone(), self.laid()));
        }
        self.show(changed);
    }

    fn show(&mut self, laying: Laying) {
        let sides = |board: &Board| (board.width(), board.height());
        if sides(laying.board()) != sides(self.board()) {
            self.look.camera = Camera::default();
            self.cursor = None;
        }
        self.laying = laying;
        self.outcome = OnceCell::new();
    }

    pub fn update(&mut self, action: FigureAction) {
        match action {
            FigureAction::Lens(action) => self.use_lens(action),
            FigureAction::Press => match self.cursor {
                Some(cell) => self.press(cell),
                None => {
                    let first = self.board().cells().next();
                    self.cursor = Some(first.unwrap_or_default());
                }
            },
            FigureAction::Arrow {
                down,
                right,
                uses_tool,
            } => {
                let Some(from) = self.cursor else {
                    return self.update(FigureAction::Press);
                };
                let to = self.step(from, down, right);
                self.cursor = Some(to);
                match self.tool {
                    Tool::Lay if uses_tool => self.change(|laying| _ = laying.lay(from, to)),
                    Tool::Draw if uses_tool => {
                        self.load(self.painted(to, to, self.board().has(from)))
                    }
                    _ => {}
                }
            }
            FigureAction::Undo => {
                if let Some(laying) = self.earlier.pop() {
                    self.show(laying);
                }
            }
        }
    }

    /// One finger uses the tool, and two zoom and pan.
    fn use_lens(&mut self, action: LensAction) {
        let mut look = self.look;
        let tapped = self.lens.update(action, &mut look, self.bounds()).is_some();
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
            (Tool::Point, ..) if tapped => self.cursor = self.board().has(cell).then_some(cell),
            (Tool::Draw, Touch::Down, Some(_)) if is_pinch => self.update(FigureAction::Undo),
            (Tool::Point, ..) => {}
            (_, Touch::Down, _) if is_on_grid && !is_pinch => {
                let adds = !self.board().has(cell);
                self.stroke = Some(Stroke {
                    start: cell,
                    last: cell,
                    adds,
                });
                self.cursor = None;
                if self.tool == Tool::Draw {
                    self.press(cell);
                }
            }
            (_, Touch::Move, Some(stroke)) => {
                self.stroke = Some(Stroke {
                    last: cell,
                    ..stroke
                });
                if self.tool == Tool::Draw && cell != stroke.last {
                    let board = self.painted(stroke.last, cell, stroke.adds);
                    self.show(Laying::new(board, self.laid()));
                }
            }
            (Tool::Lay, Touch::Up, Some(Stroke { start, .. })) if start == cell => self.press(cell),
            (Tool::Lay, Touch::Up, Some(Stroke { start, .. })) => {
                let down = f64::from(cell.0) - f64::from(start.0);
                let right = f64::from(cell.1) - f64::from(start.1);
                self.change(|laying| _ = laying.drag(start, down, right));
            }
            _ => {}
        }
    }

    fn press(&mut self, cell: Cell) {
        match self.tool {
            Tool::Point => {}
            Tool::Draw => self.load(self.painted(cell, cell, !self.board().has(cell))),
            Tool::Lay => self.change(|laying| laying.touch(cell)),
        }
    }

    /// The board with a line of cells added or rubbed out, so that a quick stroke leaves no gaps.
    fn painted(&self, from: Cell, to: Cell, adds: bool) -> Board {
        let mut board = self.board().clone();
        let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1);
        for step in 0..=steps {
            let between = |from, to| (from * (steps - step) + to * step + steps / 2) / steps;
            board.set((between(from.0, to.0), between(from.1, to.1)), adds);
        }
        board
    }

    fn step(&self, (row, column): Cell, down: i32, right: i32) -> Cell {
        let moved = |at: u32, by, side: u32| at.saturating_add_signed(by).min(side - 1);
        (
            moved(row, down, self.board().height()),
            moved(column, right, self.board().width()),
        )
    }

    /// The nearest cell of the grid, and whether the pointer is really over it.
    fn cell_under(&self, Pointer { at, within, .. }: Pointer) -> (Cell, bool) {
        let [width, height] = [within.width, within.height].map(|side| side.round() as u32);
        let size = Size { width, height };
        let pen = 1.0;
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
            chosen: self.laying.chosen().filter(|_| self.tool == Tool::Lay),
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
            .style("--margin", self.margin().unwrap_or_default())
            .attr("role", "application")
            .attr("tabindex", 0)
            .on_key(|key| {
                let arrow = key.trim_start_matches("Shift+");
                let uses_tool = arrow != key;
                match ARROWS.iter().find(|it| it.0 == arrow) {
                    Some(&(_, down, right)) => Some(FigureAction::Arrow {
                        down,
                        right,
                        uses_tool,
                    }),
                    None => matches!(key, " " | "Enter").then_some(FigureAction::Press),
                }
            });
        let spoken = el("p.visually-hidden")
            .attr("aria-live", "polite")
            .unlinked();
        el("div.picture")
            .child(canvas)
            .child(spoken.child(self.cursor.map(|cell| self.describe(cell))))
    }

    /// The space round the grid, as a CSS inset. A finger there scrolls the page, and does not draw.
    fn margin(&self) -> Option<String> {
        let raster = self.lens.sharp()?;
        let viewport = raster.viewport(Camera::default(), self.bounds());
        let corner = viewport.point(self.bounds().half * -1.0) * (1.0 / raster.pen);
        Some(format!("{}px {}px", corner.y.floor(), corner.x.floor()))
    }

    fn describe(&self, cell: Cell) -> String {
        let state = match self.laying.domino_on(cell) {
            Some(domino) if domino.direction.is_vertical() => "an upright domino",
            Some(_) => "a flat domino",
            None if self.laying.chosen() == Some(cell) => "chosen",
            None if !self.board().has(cell) => "a gap",
            None if Board::is_dark(cell) => "a dark cell",
            None => "a light cell",
        };
        format!("Row {}, column {}: {state}.", cell.0 + 1, cell.1 + 1)
    }
}
