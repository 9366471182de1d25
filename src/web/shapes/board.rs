//! A board of the reader's own: drawing it, covering it, a random tiling, and the map of chances.

use super::figure::{BoardFigure, FigureAction, Tool};
use super::service::{Reading, Study, Studying};
use crate::aztec::Domino;
use crate::picture::regions::Sketch;
use crate::regions::{Board, Cell, Error, Obstacle};
use crate::web::event::File;
use crate::web::prelude::*;
use words::{counted, grouped};

/// Far more than 64 x 64 cells need, however they are written.
const LONGEST_TEXT: usize = 1 << 18;

type Preset = fn() -> Result<Board, Error>;

const PRESETS: [(&str, Preset); 8] = [
    ("Chessboard", || Board::rectangle(8, 8)),
    ("Chessboard without two corners", || {
        Board::from_fn(8, 8, |it| it != (0, 0) && it != (7, 7))
    }),
    ("Strip, 2 × 10", || Board::rectangle(10, 2)),
    ("Small diamond", || Board::diamond(4)),
    ("Large diamond", || Board::diamond(16)),
    ("Ring with an odd hole", || {
        Board::from_fn(7, 7, |(row, column)| {
            !(2..5).contains(&row) || !(2..5).contains(&column)
        })
    }),
    ("Colours balance, and still no tiling", || {
        // Two cells on the top edge share their only neighbour.
        Board::from_fn(8, 8, |it| {
            ![
                (0, 1),
                (0, 5),
                (1, 2),
                (1, 4),
                (0, 0),
                (7, 7),
                (4, 2),
                (5, 5),
            ]
            .contains(&it)
        })
    }),
    ("Empty grid", || Board::from_fn(12, 12, |_| false)),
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
    Lay,
    Random,
    Chances,
}

impl Mode {
    const ALL: [Self; 4] = [Self::Draw, Self::Lay, Self::Random, Self::Chances];

    pub fn name(self) -> &'static str {
        ["draw", "lay", "random", "chances"][self as usize]
    }

    pub fn is_by_hand(self) -> bool {
        matches!(self, Self::Draw | Self::Lay)
    }

    /// Adds what this mode shows to a board and its laid dominoes.
    pub fn sketch<'a>(
        self,
        bare: Sketch<'a>,
        outcome: &'a Result<Vec<Domino>, Obstacle>,
        chances: &'a [(Domino, f64)],
    ) -> Sketch<'a> {
        let forced = outcome.as_deref().ok().filter(|_| self == Self::Lay);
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
        piece.mode = mode.unwrap_or(Mode::Lay);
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
            seed: self.is_random().then_some(seed),
        }
    }

    pub fn is_random(&self) -> bool {
        self.mode == Mode::Random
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
        match action {
            BoardAction::Figure(action) => self.figure.update(action),
            BoardAction::Mode(mode) => self.mode = mode,
            BoardAction::Preset(at) => self.start_from(PRESETS.get(at).and_then(|it| it.1().ok())),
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

    fn chances(&self) -> &[(Domino, f64)] {
        self.study.done().map_or(&[], |(_, chances)| chances)
    }

    pub fn picture(&self) -> Html<BoardAction> {
        let (figure, board) = (&self.figure, self.figure.board());
        let sketch = self.mode.sketch(
            Sketch::of(board, figure.laid()),
            figure.outcome(),
            self.chances(),
        );
        let cells = counted(board.area().into(), "cell", "cells");
        let label = format!(
            "A board of {cells}, in {} rows and {} columns.",
            board.height(),
            board.width()
        );
        let status = self
            .study
            .status("Working out the chances", |()| (0.0, String::new()));
        (figure.view(&label, sketch).map(BoardAction::Figure))
            .child(status.map(|status| status.map(BoardAction::Study)))
    }

    /// What stands under the picture. `count` words the number of ways to cover the rest.
    pub fn caption(&self, count: Html<BoardAction>) -> Html<BoardAction> {
        let (figure, board) = (&self.figure, self.figure.board());
        let is_begun = !figure.laid().is_empty();
        let sentence = match figure.outcome() {
            _ if board.area() == 0 => el("span").child("The grid is empty."),
            Err(obstacle) => {
                let is_hopeless = !is_begun || board.obstacle().is_some();
                let verdict = if is_hopeless {
                    "It cannot be tiled. "
                } else {
                    "A dead end. "
                };
                el("span")
                    .child(el("b.bad").child(verdict))
                    .child(explain(obstacle))
            }
            Ok(_) if figure.is_complete() => el("span.good").child("Covered. That is a tiling."),
            Ok(forced) if is_begun => {
                let forced = (self.mode == Mode::Lay && !forced.is_empty()).then(|| {
                    format!(
                        ", and {} forced",
                        counted(forced.len() as u64, "domino is", "dominoes are")
                    )
                });
                el("span")
                    .child("That leaves ")
                    .child(count)
                    .child(forced)
                    .child(".")
            }
            Ok(_) => el("span")
                .child(el("b.good").child("It can be tiled. "))
                .child("It has ")
                .child(count)
                .child("."),
        };
        let hint = match self.mode {
            Mode::Draw => "Touch or drag to remove cells, or to add them.",
            Mode::Lay => "Touch two cells to lay a domino, or a domino to lift it.",
            _ if self.rest().is_none() => "",
            Mode::Random if is_begun => "One of them, picked fairly. Yours have a dot.",
            Mode::Random => "One of them, picked fairly.",
            Mode::Chances => "Thicker is likelier; whole is frozen. Touch a cell for its odds.",
        };
        let odds = figure
            .cursor()
            .filter(|_| self.mode == Mode::Chances)
            .and_then(|it| self.odds(it));
        let caption = el("p.caption").attr("aria-live", "polite").child(sentence);
        let tally = el("p.tally").attr("aria-live", "polite").unlinked();
        el("div")
            .child(caption)
            .child(tally.child(odds.unwrap_or_else(|| hint.to_owned())))
    }

    /// The chance of each domino that can cover a cell.
    fn odds(&self, cell: Cell) -> Option<String> {
        let covering = self
            .chances()
            .iter()
            .filter(|it| it.0.cells().contains(&cell));
        let part = |&(domino, chance): &(Domino, f64)| {
            let ways =
                [["left", "right"], ["up", "down"]][usize::from(domino.direction.is_vertical())];
            let share = match chance {
                1.0 => "always".to_owned(),
                0.9995.. => "over 99.9%".to_owned(),
                ..0.0005 => "under 0.1%".to_owned(),
                _ => words::fixed(100.0 * chance, 1) + "%",
            };
            format!("{} {share}", ways[usize::from(domino.cells()[0] == cell)])
        };
        let parts: Vec<_> = covering.map(part).collect();
        (!parts.is_empty()).then(|| format!("This cell pairs {}.", parts.join(", ")))
    }

    pub fn modes(&self) -> Html<BoardAction> {
        let names = ["Draw", "Lay dominoes", "Random", "Chances"];
        let option = |mode: Mode| {
            (
                names[mode as usize],
                mode == self.mode,
                BoardAction::Mode(mode),
            )
        };
        choice("What to do with the board", Mode::ALL.map(option))
    }

    /// A row that the panel can add to.
    pub fn actions(&self) -> Html<BoardAction> {
        let undo = button("Undo", BoardAction::Figure(FigureAction::Undo));
        let nothing = (!self.figure.can_undo()).then_some("There is nothing to undo.");
        let clear =
            (!self.figure.laid().is_empty()).then(|| button("Lift all", BoardAction::Clear));
        el("div.row").child(undo.disabled(nothing)).child(clear)
    }

    pub fn controls(&self) -> Html<BoardAction> {
        let is_shown = |preset: Preset| preset().as_ref() == Ok(self.figure.board());
        let shown = PRESETS.iter().position(|it| is_shown(it.1));
        let names = PRESETS
            .iter()
            .map(|it| it.0)
            .chain(shown.is_none().then_some("Your own"));
        let chosen = shown.unwrap_or(PRESETS.len());
        let presets = names
            .enumerate()
            .map(|(at, name)| (name, at == chosen, BoardAction::Preset(at)));
        let side = |at: usize| {
            self.sides[at]
                .view(&SIDES[at])
                .map(move |it| BoardAction::Side(at, it))
        };
        el("div")
            .child(select("Start from", presets))
            .child(el("div.row").child(side(0)).child(side(1)))
    }

    pub fn intake(&self) -> Html<BoardAction> {
        let file = el("input").attr("type", "file").on_file(BoardAction::File);
        el("div")
            .child(self.text.view(&TEXT).map(BoardAction::Text))
            .child(
                el("label.field")
                    .child(el("span").child("Or choose a file"))
                    .child(file),
            )
    }

    /// How the last text or file fared.
    pub fn reading(&self) -> Option<Html<BoardAction>> {
        let status = self.reading.status("Reading", |()| (0.0, String::new()));
        (status.map(|it| it.map(BoardAction::Read))).or(problem(self.refusal.as_deref()))
    }
}

/// The reason, in words that point at the marks on the board.
fn explain(obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::Colours { light, dark } => format!(
            "Each domino covers a light cell and a dark one, but {} and {} dark are bare.",
            counted((*light).into(), "light cell", "light cells"),
            grouped(dark)
        ),
        Obstacle::Crowded { neighbours, .. } if neighbours.is_empty() => {
            "The cell with a spot has no bare neighbour.".to_owned()
        }
        Obstacle::Crowded { cells, neighbours } => format!(
            "The {} cells with spots have only {} between them, ringed.",
            grouped(cells.len()),
            counted(neighbours.len() as u64, "neighbour", "neighbours")
        ),
    }
}
