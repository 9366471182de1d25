//! A board of the reader's own: drawing it, covering it, a random tiling, and the map of chances.

mod figure;
mod view;

pub use figure::FigureAction;

use super::service::{Reading, Study, Studying};
use crate::aztec::Domino;
use crate::picture::regions::Sketch;
use crate::regions::{Board, Obstacle};
use crate::web::event::File;
use crate::web::prelude::*;
use figure::{BoardFigure, Tool};

/// Far more than 64 x 64 cells need, however they are written.
const LONGEST_TEXT: usize = 1 << 18;

type Preset = fn() -> Option<Board>;

const PRESETS: [(&str, Preset); 8] = [
    ("Chessboard", || Board::rectangle(8, 8).ok()),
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
        read: |text| Ok(words::whole_number(text, 1..=Board::MAX_SIDE.into())? as u32),
    }
}

const SIDES: [Setting<u32>; 2] = [side("columns", "Columns"), side("rows", "Rows")];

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
        ["draw", "cover", "random", "chances"][self as usize]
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
    sides: [Field<u32>; 2],
    /// What is typed in the box stays until the board changes from `written`.
    text: Field<String>,
    written: Board,
    reading: Job<Reading>,
    /// Why the last text or file was not taken.
    refusal: Option<String>,
    study: Job<Studying>,
}

#[derive(Clone)]
pub enum BoardAction {
    Figure(FigureAction),
    Mode(Mode),
    Preset(usize),
    Clear,
    Side(usize, Edit),
    Text(Edit),
    Paste(String),
    File(Result<File, String>),
    Read(JobAction<Reading>),
    Study(JobAction<Studying>),
}

impl BoardPiece {
    pub fn new(board: Option<Board>) -> Self {
        let board = board.unwrap_or_else(|| Board::rectangle(8, 8).expect("8 is a board's side"));
        Self {
            sides: [board.width(), board.height()].map(Field::new),
            text: Field::new(board.to_string()),
            written: board.clone(),
            reading: Job::Idle,
            figure: BoardFigure::new(board),
            mode: Mode::Draw,
            refusal: None,
            study: Job::Idle,
        }
    }

    pub fn open(link: &mut Link) -> Self {
        let board = link.read("board", |text| {
            let refusal = || {
                format!(
                    "must be a board such as 3:7,5,7, not {}",
                    words::quoted(text)
                )
            };
            Board::from_code(text).ok_or_else(refusal)
        });
        let mut piece = Self::new(board);
        let board = piece.figure.board().clone();
        let laid = link.read("laid", |text| {
            (board.read_laid(text)).ok_or("must be dominoes that lie apart on the board".into())
        });
        piece.figure.set(board, &laid.unwrap_or_default());
        let mode = link.read("mode", |text| words::one_of(text, &Mode::ALL, Mode::name));
        piece.mode = mode.unwrap_or(Mode::Cover);
        piece.figure.look.camera = Lens::read_camera(link, piece.figure.bounds());
        piece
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
        let tools = [Tool::Draw, Tool::Lay, Tool::Point, Tool::Point];
        self.figure.tool = tools[self.mode as usize];
        let board = self.figure.board();
        self.sides[0].follow(board.width());
        self.sides[1].follow(board.height());
        if self.written != *board {
            self.text.set(board.to_string());
            (self.written, self.refusal) = (board.clone(), None);
        }
        let is_studied = !self.mode.is_by_hand() && self.rest().is_some();
        let study = seed.filter(|_| is_studied).map(|seed| self.study(seed));
        super::pursue(&mut self.study, study);
    }

    pub fn update(&mut self, action: BoardAction) {
        let before = (self.mode, self.figure.laid().len());
        match action {
            BoardAction::Figure(action) => self.figure.update(action),
            BoardAction::Mode(mode) => self.mode = mode,
            BoardAction::Preset(at) => self.start_from(PRESETS.get(at).and_then(|it| it.1())),
            BoardAction::Clear => self.figure.clear(),
            BoardAction::Side(at, edit) => {
                if self.sides[at].edit(edit, &SIDES[at]).is_some() {
                    self.resize();
                }
            }
            BoardAction::Text(edit) => {
                if let Some(text) = self.text.edit(edit, &TEXT) {
                    self.read("The text".into(), text.as_bytes());
                }
            }
            BoardAction::Paste(text) => self.read("The paste".into(), text.as_bytes()),
            BoardAction::File(Ok(file)) => self.read(words::quoted(&file.name), &file.bytes),
            BoardAction::File(Err(sentence)) => self.refusal = Some(sentence),
            BoardAction::Read(action) => {
                self.reading.update(action);
                if let Some((_, reply)) = self.reading.done() {
                    self.take(reply.clone());
                }
            }
            BoardAction::Study(action) => drop(self.study.update(action)),
        }
        // A refused text is still in its box, but a refused paste or file is over.
        let has_moved_on = before != (self.mode, self.figure.laid().len());
        if has_moved_on && self.text.get() == self.written.to_string() {
            self.refusal = None;
        }
    }

    fn read(&mut self, name: String, bytes: &[u8]) {
        match bytes.len() {
            0..=LONGEST_TEXT => self.reading.start((name, bytes.to_vec())),
            _ => self.take(Err(format!(
                "{name} is far too long for a board of 64 × 64."
            ))),
        }
    }

    /// What is refused leaves the board and the box as they were.
    fn take(&mut self, board: Result<Board, String>) {
        self.reading = Job::Idle;
        self.refusal = board.as_ref().err().cloned();
        self.start_from(board.ok());
    }

    fn start_from(&mut self, board: Option<Board>) {
        if let Some(board) = board {
            self.mode = if board.area() == 0 {
                Mode::Draw
            } else {
                self.mode
            };
            self.text.set(board.to_string());
            self.figure.replace(board, Vec::new());
            self.refusal = None;
        }
    }

    /// A full grid stays full, so that a strip or a chessboard can be stretched.
    fn resize(&mut self) {
        let (old, [width, height]) = (self.figure.board(), self.sides.each_ref().map(Field::get));
        let is_full = old.area() == old.width() * old.height();
        if let Ok(board) = Board::from_fn(width, height, |cell| is_full || old.has(cell)) {
            self.figure.load(board);
        }
    }

    pub fn wants(&self) -> impl Iterator<Item = Want<BoardAction>> {
        let reading = self.reading.want().map(|it| it.map(BoardAction::Read));
        (reading.into_iter()).chain(self.study.want().map(|it| it.map(BoardAction::Study)))
    }
}
