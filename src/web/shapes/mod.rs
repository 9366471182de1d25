//! The Shapes panel: the hexagon of cubes, a rectangle beside the diamond, and a drawn board.

mod board;
mod counting;
mod files;
mod shape;
#[cfg(test)]
mod tests;
mod view;

use super::prelude::*;
use super::saving::{self, OnShow, Saver, Saving};
use crate::picture::Palette;
use crate::regions::{Region, Shape};
use board::{BoardAction, BoardPiece, FigureAction, Studying};
use counting::Counting;
use files::Picture;
use shape::{Painting, ShapeAction, ShapePiece};
use tiling::{PALETTE, SEED};

pub const SERVICES: &[ServiceEntry] = &[
    offer::<Painting>(),
    offer::<Counting>(),
    offer::<Studying>(),
    offer::<Saver<Picture>>(),
];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Hexagon,
    Rectangle,
    Board,
}

impl Kind {
    const ALL: [Self; 3] = [Self::Hexagon, Self::Rectangle, Self::Board];

    /// Its name in kept work.
    fn name(self) -> &'static str {
        match self {
            Self::Hexagon => "hexagon",
            Self::Rectangle => "rectangle",
            Self::Board => "board",
        }
    }
}

/// Each kind keeps its own work while another is on show.
#[derive(Serialize, Deserialize)]
pub struct Shapes {
    kind: Kind,
    hexagon: ShapePiece,
    rectangle: ShapePiece,
    board: BoardPiece,
    seed: Field<u64>,
    palette: Field<Palette>,
    count: Job<Counting>,
    saving: Saving<Picture>,
    folds: Folds,
}

#[derive(Clone)]
pub enum Action {
    Kind(Kind),
    Shape(Kind, ShapeAction),
    Board(BoardAction),
    NewSeed,
    EditSeed(Edit),
    Palette(Palette),
    EditPalette(Edit),
    Count(JobAction<Counting>),
    CopyCount,
    Save(saving::Action<Picture>),
    Fold(&'static str),
}

impl Panel for Shapes {
    type Action = Action;

    fn open(link: &mut Link, effects: &mut Effects) -> Self {
        let seed = SEED.given(link).unwrap_or_else(|| effects.fresh_seed());
        let mut panel = Self {
            kind: Kind::Hexagon,
            hexagon: ShapePiece::new(&[20; 3]),
            rectangle: ShapePiece::new(&[60; 2]),
            board: BoardPiece::new(),
            seed: Field::new(seed),
            palette: Field::new(PALETTE.given(link).unwrap_or_default()),
            count: Job::Idle,
            saving: Saving::default(),
            folds: Folds::default(),
        };
        for kind in Kind::ALL {
            if let Some(mut work) = effects.kept(kind.name()) {
                panel.load(&mut work, effects);
            }
        }
        panel.kind = panel.load(link, effects).unwrap_or(Kind::Hexagon);
        panel.restore();
        panel
    }

    fn link(&self) -> Link {
        self.with_palette(self.link_of(self.kind))
    }

    fn link_caveat(&self) -> Option<&'static str> {
        let is_waiting = self.kind == Kind::Board && self.board.is_asking();
        is_waiting.then_some("It has the old board, until you say which mark is a cell.")
    }

    fn playing_link(&self) -> Option<Link> {
        let link = self.shape()?.playing_link(self.seed.get())?;
        Some(self.with_palette(link))
    }

    fn work(&self) -> Vec<Work> {
        let others = Kind::ALL.into_iter().filter(|&kind| kind != self.kind);
        let others = others.map(|kind| Work::new(kind.name(), self.link_of(kind)));
        let shown = Work::new(self.kind.name(), self.link());
        [shown].into_iter().chain(others).collect()
    }

    fn update(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Kind(kind) => self.kind = kind,
            Action::Shape(kind, action) => {
                let seed = self.seed.get();
                if let Some(shape) = self.piece_mut(kind) {
                    shape.update(action, seed, effects);
                }
            }
            Action::Board(action) => {
                if matches!(action, BoardAction::Paste(_) | BoardAction::File(_)) {
                    self.kind = Kind::Board;
                }
                if matches!(action, BoardAction::CellMark(_) | BoardAction::Swap) {
                    effects.reveal(board::PICTURE);
                }
                self.board.update(action);
            }
            Action::NewSeed => self.seed.set(effects.fresh_seed()),
            Action::EditSeed(edit) => drop(self.seed.edit(edit, &SEED)),
            Action::Palette(palette) => self.palette.set(palette),
            Action::EditPalette(edit) => drop(self.palette.edit(edit, &PALETTE)),
            Action::Count(action) => drop(self.count.update(action)),
            Action::CopyCount => {
                if let Some((_, digits)) = self.count.done() {
                    effects.copy("Count", digits.clone());
                }
            }
            Action::Save(action) => self.saving.update(action, self.on_show(), effects),
            Action::Fold(title) => self.folds.toggle(title),
        }
        self.restore();
    }

    fn view(&self) -> Html<Action> {
        let kinds = Kind::ALL.map(|it| (it.label(), it == self.kind, Action::Kind(it)));
        with_modes(kinds, self.layout().view())
            .on_paste(|text| Action::Board(BoardAction::Paste(text)))
            .on_file(|file| Action::Board(BoardAction::File(file)))
    }

    /// Tells each piece whether it is on show, and asks for the count of the one that is.
    fn restore(&mut self) {
        let seed = self.seed.get();
        let palette = self.palette.get();
        let shapes = [
            (Kind::Hexagon, &mut self.hexagon),
            (Kind::Rectangle, &mut self.rectangle),
        ];
        for (kind, shape) in shapes {
            shape.look.palette = palette;
            shape.show((kind == self.kind).then_some(seed));
        }
        self.board.figure.look.palette = palette;
        self.board.show((self.kind == Kind::Board).then_some(seed));
        let region = match self.shape() {
            Some(piece) => (!piece.is_watched()).then(|| Region::Shape(piece.shown().shape)),
            None => self.board.rest().map(Region::Board),
        };
        self.count.pursue(region);
    }

    fn replaces(&self, action: &Action) -> Option<&'static str> {
        match action {
            Action::NewSeed => Some("New seed"),
            Action::EditSeed(Edit::Commit) if self.seed.is_ready(&SEED) => Some("New seed"),
            Action::Shape(_, ShapeAction::Watch(true)) if !self.shape()?.is_small() => {
                Some("A smaller shape")
            }
            Action::Shape(_, ShapeAction::Size(_)) if !self.shape()?.is_regular() => {
                Some("Equal sides")
            }
            _ => None,
        }
    }

    fn undo(&mut self, action: &Action, mut earlier: Self) {
        match *action {
            Action::Shape(kind, _) => {
                if let (Some(shape), Some(earlier)) =
                    (self.piece_mut(kind), earlier.piece_mut(kind))
                {
                    shape.take_size_from(earlier);
                }
                self.kind = kind;
            }
            _ => self.seed.set(earlier.seed.get()),
        }
        self.restore();
    }

    fn wants(&self) -> Vec<JobRequest<Action>> {
        let kind = self.kind;
        let mut wants = Vec::new();
        match self.shape() {
            Some(shape) => wants.extend(
                shape
                    .want()
                    .map(|it| it.map(move |action| Action::Shape(kind, action))),
            ),
            None => wants.extend(self.board.want().map(|it| it.map(Action::Board))),
        }
        wants.extend(self.count.want().map(|it| it.map(Action::Count)));
        wants.extend(self.saving.want().map(|it| it.map(Action::Save)));
        wants
    }

    fn shortcuts(&self) -> Vec<Shortcut<Action>> {
        let on_shape = |action| Action::Shape(self.kind, action);
        let on_board = |action| Action::Board(BoardAction::Figure(action));
        let mut keys = Lens::shortcuts(|action| match self.kind {
            Kind::Board => on_board(FigureAction::Lens(action)),
            _ => on_shape(ShapeAction::Viewer(ViewerAction::Lens(action))),
        });
        match self.shape() {
            Some(shape) if shape.is_watched() => {
                keys.extend(transport::shortcuts(|it| {
                    on_shape(ShapeAction::Transport(it))
                }));
            }
            None if self.board.figure.can_undo() => {
                keys.push(shortcut("Ctrl+z", "Undo", on_board(FigureAction::Undo)));
            }
            _ => {}
        }
        keys.extend(
            self.is_random()
                .then(|| shortcut("n", "Another tiling", Action::NewSeed)),
        );
        keys
    }

    fn is_moving(&self) -> bool {
        self.shape().is_some_and(ShapePiece::is_moving)
    }

    fn tick(&mut self, seconds: f64) {
        let seed = self.seed.get();
        if let Some(shape) = self.piece_mut(self.kind) {
            shape.tick(seconds);
            shape.show(Some(seed));
        }
    }
}

impl Shapes {
    /// Takes the shape or the board that a link describes, and returns its kind.
    fn load(&mut self, link: &mut Link, effects: &Effects) -> Option<Kind> {
        let has_board = link.text("board").is_some();
        let Some(shape) = link.read("shape", shape::read_shape) else {
            return has_board.then(|| {
                self.board.open(link);
                Kind::Board
            });
        };
        if has_board {
            link.complain("board", "cannot go with a shape");
        }
        let kind = match shape {
            Shape::Hexagon(_) => Kind::Hexagon,
            Shape::Rectangle(_) => Kind::Rectangle,
        };
        *self.piece_mut(kind)? = ShapePiece::open(shape, self.seed.get(), link, effects);
        Some(kind)
    }

    fn link_of(&self, kind: Kind) -> Link {
        let seed = self.seed.get();
        (self.piece(kind)).map_or_else(|| self.board.link(seed), |shape| shape.link(seed))
    }

    fn with_palette(&self, link: Link) -> Link {
        let palette = self.palette.get();
        link.with_some(
            PALETTE.key,
            (palette != Palette::default()).then_some(palette),
        )
    }

    /// The piece that is on show, unless that is the board.
    fn shape(&self) -> Option<&ShapePiece> {
        self.piece(self.kind)
    }

    fn piece(&self, kind: Kind) -> Option<&ShapePiece> {
        match kind {
            Kind::Hexagon => Some(&self.hexagon),
            Kind::Rectangle => Some(&self.rectangle),
            Kind::Board => None,
        }
    }

    fn piece_mut(&mut self, kind: Kind) -> Option<&mut ShapePiece> {
        match kind {
            Kind::Hexagon => Some(&mut self.hexagon),
            Kind::Rectangle => Some(&mut self.rectangle),
            Kind::Board => None,
        }
    }

    /// Whether what is on show depends on the seed.
    fn is_random(&self) -> bool {
        self.kind != Kind::Board || self.board.is_random()
    }

    fn on_show(&self) -> OnShow<Picture> {
        let Some(shape) = self.shape() else {
            let study = self.board.study(self.seed.get());
            return match self.board.figure.outcome() {
                Err(_) if !study.mode.is_by_hand() => Err("There is no tiling on show to save."),
                _ => Ok((Picture::Board(study), self.board.figure.look)),
            };
        };
        (shape.on_show()).map(|(plan, look)| (Picture::Shape(plan), look))
    }
}
