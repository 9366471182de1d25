//! A board of the reader's own: drawing it, covering it, a random tiling, and the map of chances.

mod figure;
mod study;
mod view;

pub use figure::FigureAction;
pub use study::{Study, Studying};

use crate::aztec::Domino;
use crate::picture::regions::Sketch;
use crate::regions::{Board, Obstacle, ReadError};
use crate::web::event::File;
use crate::web::prelude::*;
use figure::{BoardFigure, Tool};
use std::fmt::Display;

/// Far more than 64 x 64 cells need, however they are written.
const LONGEST_TEXT: usize = 1 << 18;

pub const PICTURE: &str = "board-picture";

type Preset = fn() -> Option<Board>;

const PRESETS: [(&str, Preset); 8] = [
    ("Chessboard", || Some(chessboard())),
    ("Chessboard without two corners", || {
        Board::from_code("8:7f,ff,ff,ff,ff,ff,ff,fe")
    }),
    ("Strip, 2 × 10", || Board::rectangle(10, 2).ok()),
    ("Small diamond", || Board::diamond(4).ok()),
    ("Large diamond", || Board::diamond(16).ok()),
    ("Ring with an odd hole", || {
        Board::from_code("7:7f,7f,63,63,63,7f,7f")
    }),
    // Two cells on its top edge share their only neighbour.
    ("Balanced, and still no tiling", || {
        Board::from_code("8:3b,d7,ff,ff,df,fb,ff,fe")
    }),
    ("Empty grid", || Board::from_fn(12, 12, |_| false).ok()),
];

const fn side(key: &'static str, label: &'static str) -> Setting<u32> {
    Setting {
        key,
        label,
        subject: "A side of the grid",
        keyboard: Keyboard::Digits,
        read: |text| Ok(field::whole_number(text, 1..=Board::MAX_SIDE.into())? as u32),
    }
}

const COLUMNS: Setting<u32> = side("columns", "Columns");
const ROWS: Setting<u32> = side("rows", "Rows");

const TEXT: Setting<String> = Setting {
    key: "board",
    label: "Type or paste: # for a cell, . for a gap",
    subject: "The board",
    keyboard: Keyboard::Lines,
    read: |text| Ok(text.to_owned()),
};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    Draw,
    Cover,
    Random,
    Chances,
}

impl Mode {
    const ALL: [Self; 4] = [Self::Draw, Self::Cover, Self::Random, Self::Chances];

    pub fn name(self) -> &'static str {
        match self {
            Self::Draw => "draw",
            Self::Cover => "cover",
            Self::Random => "random",
            Self::Chances => "chances",
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Draw => "Draw",
            Self::Cover => "Cover",
            Self::Random => "Random",
            Self::Chances => "Chances",
        }
    }

    fn tool(self) -> Tool {
        match self {
            Self::Draw => Tool::Draw,
            Self::Cover => Tool::Lay,
            Self::Random | Self::Chances => Tool::Point,
        }
    }

    pub fn is_by_hand(self) -> bool {
        matches!(self, Self::Draw | Self::Cover)
    }

    /// Adds what this mode shows to a board and its laid dominoes.
    pub fn sketch<'a>(
        self,
        bare: Sketch<'a>,
        outcome: &'a Result<Vec<Domino>, Obstacle>,
        chances: &'a [(Domino, f64)],
    ) -> Sketch<'a> {
        let forced = outcome.as_deref().ok().filter(|_| self == Self::Cover);
        Sketch {
            is_chessboard: self.is_by_hand() || outcome.is_err(),
            forced: forced.unwrap_or_default(),
            obstacle: outcome.as_ref().err(),
            chances,
            ..bare
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct BoardPiece {
    pub figure: BoardFigure,
    mode: Mode,
    columns: Field<u32>,
    rows: Field<u32>,
    /// What is typed in the box stays until the board changes from `written`.
    text: Field<String>,
    written: Board,
    /// Why the last text or file was not taken.
    refusal: Option<String>,
    /// What was set aside from the text that the board came from.
    notes: Vec<String>,
    /// A contest's grid, and the two marks that could be its cells.
    question: Option<(String, [char; 2])>,
    study: Job<Studying>,
}

#[derive(Clone)]
pub enum BoardAction {
    Figure(FigureAction),
    Mode(Mode),
    Preset(Board),
    Clear,
    Columns(Edit),
    Rows(Edit),
    Text(Edit),
    Paste(String),
    /// Answers the question on a contest's grid.
    CellMark(char),
    Swap,
    File(Result<File, String>),
    Study(JobAction<Studying>),
}

fn chessboard() -> Board {
    Board::rectangle(8, 8).expect("8 is a board's side")
}

impl BoardPiece {
    pub fn new() -> Self {
        let board = chessboard();
        Self {
            columns: Field::new(board.width()),
            rows: Field::new(board.height()),
            text: Field::new(board.to_string()),
            written: board.clone(),
            figure: BoardFigure::new(board),
            mode: Mode::Draw,
            refusal: None,
            notes: Vec::new(),
            question: None,
            study: Job::Idle,
        }
    }

    /// Takes the link's board. If that replaces one of the reader's own, Undo brings it back.
    pub fn open(&mut self, link: &mut Link) {
        let board = link.read("board", |text| {
            let refusal = || {
                format!(
                    "must be a board such as 3:7,5,7, not {}",
                    words::quoted(text)
                )
            };
            Board::from_code(text).ok_or_else(refusal)
        });
        let board = board.unwrap_or_else(chessboard);
        let laid = tiling::read_laid(link, "laid", &board);
        if *self.figure.board() == chessboard() && self.figure.laid().is_empty() {
            self.figure.set(board, &laid);
        } else {
            self.figure.replace(board, &laid);
        }
        let mode = link.read("mode", |text| field::one_of(text, &Mode::ALL, Mode::name));
        self.mode = mode.unwrap_or(Mode::Cover);
        self.figure.look.camera = Lens::read_camera(link, self.figure.bounds());
    }

    pub fn link(&self, seed: u64) -> Link {
        let settings = self.study(seed).settings().into_iter();
        let link = settings.fold(Link::to("shapes"), |link, (key, value)| {
            link.with(key, value)
        });
        Lens::write_camera(link, self.figure.look.camera)
    }

    pub fn study(&self, seed: u64) -> Study {
        Study {
            board: self.figure.board().clone(),
            laid: self.figure.laid().to_vec(),
            mode: self.mode,
            seed: (self.mode == Mode::Random).then_some(seed),
        }
    }

    /// Whether a random tiling is on show.
    pub fn is_random(&self) -> bool {
        self.mode == Mode::Random && self.rest().is_some()
    }

    /// The cells still to be covered, if there are any and they can be.
    pub fn rest(&self) -> Option<Board> {
        let figure = &self.figure;
        (figure.outcome().is_ok() && !figure.is_complete())
            .then(|| figure.board().without(figure.laid()))
    }

    /// Brings the tool, the boxes and the job into line. With no seed, the piece is out of sight.
    pub fn show(&mut self, seed: Option<u64>) {
        self.figure.tool = self.mode.tool();
        let board = self.figure.board();
        self.columns.follow(board.width());
        self.rows.follow(board.height());
        if self.written != *board {
            self.text.set(board.to_string());
            self.written = board.clone();
            self.refusal = None;
            self.notes = Vec::new();
            self.question = None;
        }
        let is_studied = !self.mode.is_by_hand() && self.rest().is_some();
        let study = seed.filter(|_| is_studied).map(|seed| self.study(seed));
        self.study.pursue(study);
    }

    pub fn update(&mut self, action: BoardAction) {
        let before = (self.mode, self.figure.laid().len());
        match action {
            BoardAction::Figure(action) => self.figure.update(action),
            BoardAction::Mode(mode) => self.mode = mode,
            BoardAction::Preset(board) => self.start_from(board),
            BoardAction::Clear => self.figure.clear(),
            BoardAction::Columns(edit) => {
                if self.columns.edit(edit, &COLUMNS).is_some() {
                    self.resize();
                }
            }
            BoardAction::Rows(edit) => {
                if self.rows.edit(edit, &ROWS).is_some() {
                    self.resize();
                }
            }
            BoardAction::Text(edit) => {
                if let Some(text) = self.text.edit(edit, &TEXT) {
                    self.read("The text", text.as_bytes(), None);
                }
            }
            BoardAction::Paste(text) => self.read("The paste", text.as_bytes(), None),
            BoardAction::CellMark(mark) => {
                if let Some((text, _)) = self.question.take() {
                    self.read("The text", text.as_bytes(), Some(mark));
                }
            }
            BoardAction::Swap => {
                let old = self.figure.board();
                if let Ok(board) = Board::from_fn(old.width(), old.height(), |it| !old.has(it)) {
                    self.start_from(board);
                }
            }
            BoardAction::File(Ok(file)) => self.read(&words::quoted(&file.name), &file.bytes, None),
            BoardAction::File(Err(sentence)) => self.refusal = Some(sentence),
            BoardAction::Study(action) => drop(self.study.update(action)),
        }
        // A refused text is still in its box, but a refused paste or file is over.
        let has_moved_on = before != (self.mode, self.figure.laid().len());
        if has_moved_on && self.text.get() == self.written.to_string() {
            self.refusal = None;
        }
    }

    /// A board is small, so the page reads it at once, and Save and Copy link never lag behind a
    /// paste. What is refused leaves the board and the box as they were.
    fn read(&mut self, name: &str, bytes: &[u8], cell: Option<char>) {
        self.question = None;
        let refusal = |why: &dyn Display| Some(format!("{name} was not taken: {why}."));
        let text = match crate::text::decode(bytes) {
            Ok(text) if text.len() <= LONGEST_TEXT => text,
            Ok(_) => return self.refusal = refusal(&"it is far too long for a board of 64 × 64"),
            Err(_) => return self.refusal = refusal(&"it is not a file of plain text"),
        };
        match Board::read(&text, cell) {
            Ok((board, notes)) => {
                self.written = board.clone();
                self.start_from(board);
                self.notes = notes;
            }
            Err(why @ ReadError::WhichMark { free, blocked, .. }) => {
                self.refusal = Some(format!("Which mark is a cell? Its {why}."));
                self.question = Some((text, [free, blocked]));
            }
            Err(why) => self.refusal = refusal(&why),
        }
    }

    fn start_from(&mut self, board: Board) {
        if board.area() == 0 {
            self.mode = Mode::Draw;
        }
        self.text.set(board.to_string());
        self.figure.replace(board, &[]);
        self.refusal = None;
    }

    /// A full grid stays full, so that a strip or a chessboard can be stretched.
    fn resize(&mut self) {
        let old = self.figure.board();
        let is_full = old.area() == old.width() * old.height();
        let has = |cell| is_full || old.has(cell);
        if let Ok(board) = Board::from_fn(self.columns.get(), self.rows.get(), has) {
            self.figure.load(board);
        }
    }

    pub fn want(&self) -> Option<JobRequest<BoardAction>> {
        self.study.want().map(|it| it.map(BoardAction::Study))
    }
}
