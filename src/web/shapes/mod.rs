//! The Shapes panel: the hexagon of cubes, a rectangle beside the diamond, and a drawn board.

mod board;
mod service;
mod shape;
#[cfg(test)]
mod tests;
mod view;

use super::prelude::*;
use super::saving::{self, OnShow, Saver, Saving};
use crate::picture::Palette;
use crate::regions::{Region, Shape};
use board::{BoardAction, BoardPiece, FigureAction};
use service::{Counting, Painting, Picture, Reading, Studying};
use shape::{ShapeAction, ShapePiece};
use tiling::{PALETTE, SEED};

pub const SERVICES: &[Offer] = &[
    offer::<Painting>(),
    offer::<Counting>(),
    offer::<Reading>(),
    offer::<Studying>(),
    offer::<Saver<Picture>>(),
];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Hexagon,
    Rectangle,
    Board,
}

/// Each kind keeps its own work while another is on show.
#[derive(Serialize, Deserialize)]
pub struct Shapes {
    kind: Kind,
    /// The hexagon and the rectangle.
    shapes: [ShapePiece; 2],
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
            shapes: [ShapePiece::new(&[20; 3]), ShapePiece::new(&[60; 2])],
            board: BoardPiece::new(None),
            seed: Field::new(seed),
            palette: Field::new(PALETTE.given(link).unwrap_or_default()),
            count: Job::Idle,
            saving: Saving::default(),
            folds: Folds::default(),
        };
        if let Some(shape) = link.read("shape", shape::read_shape) {
            if let Shape::Rectangle(_) = shape {
                panel.kind = Kind::Rectangle;
            }
            panel.shapes[panel.kind as usize] = ShapePiece::open(shape, seed, link, effects);
            if link.text("board").is_some() {
                link.complain("board", "cannot go with a shape");
            }
        } else if link.text("board").is_some() {
            (panel.kind, panel.board) = (Kind::Board, BoardPiece::open(link));
        }
        panel.restore();
        panel
    }

    fn link(&self) -> Link {
        let (seed, palette) = (self.seed.get(), self.palette.get());
        let link = (self.shape()).map_or_else(|| self.board.link(seed), |shape| shape.link(seed));
        link.with_some(
            PALETTE.key,
            (palette != Palette::default()).then_some(palette),
        )
    }

    fn update(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Kind(kind) => self.kind = kind,
            Action::Shape(kind, action) => {
                self.shapes[kind as usize].update(action, self.seed.get(), effects);
            }
            Action::Board(action) => {
                if matches!(action, BoardAction::Paste(_) | BoardAction::File(_)) {
                    self.kind = Kind::Board;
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
        let layout = self.layout().view();
        layout
            .on_paste(|text| Action::Board(BoardAction::Paste(text)))
            .on_file(|file| Action::Board(BoardAction::File(file)))
    }

    /// Tells each piece whether it is on show, and asks for the count of the one that is.
    fn restore(&mut self) {
        let (seed, palette) = (self.seed.get(), self.palette.get());
        for (kind, shape) in [Kind::Hexagon, Kind::Rectangle]
            .into_iter()
            .zip(&mut self.shapes)
        {
            shape.look.palette = palette;
            shape.show((kind == self.kind).then_some(seed));
        }
        self.board.figure.look.palette = palette;
        self.board.show((self.kind == Kind::Board).then_some(seed));
        let region = match self.shape() {
            Some(piece) => (!piece.is_watched()).then(|| Region::Shape(piece.shown().shape)),
            None => self.board.rest().map(Region::Board),
        };
        pursue(&mut self.count, region);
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

    fn wants(&self) -> Vec<Want<Action>> {
        let kind = self.kind;
        let mut wants = Vec::new();
        match self.shape() {
            Some(shape) => wants.extend(
                shape
                    .want()
                    .map(|it| it.map(move |action| Action::Shape(kind, action))),
            ),
            None => wants.extend(self.board.wants().map(|it| it.map(Action::Board))),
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
            Some(_) => {}
            None => keys.push(shortcut("Ctrl+z", "Undo", on_board(FigureAction::Undo))),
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
        if let Some(shape) = self.shapes.get_mut(self.kind as usize) {
            shape.tick(seconds);
            shape.show(Some(self.seed.get()));
        }
    }
}

impl Shapes {
    /// The piece that is on show, unless that is the board.
    fn shape(&self) -> Option<&ShapePiece> {
        self.shapes.get(self.kind as usize)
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

/// Keeps a job on the wanted request. Unlike `start`, it leaves a failure on show.
fn pursue<S: Service>(job: &mut Job<S>, wanted: Option<S::Request>) {
    if job.request() != wanted.as_ref() {
        *job = wanted.map_or(Job::Idle, |request| Job::Running(request, None));
    }
}
