//! The board's picture, what is said under it, and its controls.

use super::{BoardAction, BoardPiece, COLUMNS, FigureAction, Mode, PRESETS, ROWS, TEXT};
use crate::aztec::Domino;
use crate::picture::regions::Sketch;
use crate::regions::{Cell, Obstacle};
use crate::web::prelude::*;
use tiling::Side;
use words::{counted, grouped};

impl BoardPiece {
    fn chances(&self) -> &[(Domino, f64)] {
        self.study.done().map_or(&[], |(_, chances)| chances)
    }

    pub fn picture(&self) -> Html<BoardAction> {
        let figure = &self.figure;
        let board = self.figure.board();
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
            .attr("id", super::PICTURE)
            .child(status.map(|status| status.map(BoardAction::Study)))
    }

    /// What stands under the picture. `count` words the number of ways to cover the rest.
    pub fn caption(&self, count: Html<BoardAction>) -> Html<BoardAction> {
        let figure = &self.figure;
        let board = self.figure.board();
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
                let forced = (self.mode == Mode::Cover && !forced.is_empty()).then(|| {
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
        let is_over = self.rest().is_none();
        let hint = match self.mode {
            Mode::Draw if board.area() == 0 => "Touch or drag to add cells.",
            Mode::Draw => "Touch or drag to remove cells, or to add them.",
            Mode::Cover if figure.has_chosen() => "Now touch a cell beside it.",
            Mode::Cover if is_begun && is_over => "Touch a domino to lift it.",
            Mode::Cover if figure.outcome().as_ref().is_ok_and(|it| !it.is_empty()) => {
                "The pale ones are forced: nothing else will do."
            }
            Mode::Cover if board.area() > 0 => {
                "Touch two cells to lay a domino. Touch it to lift it."
            }
            _ if is_over && is_begun => "Choose Cover to lift a domino.",
            _ if is_over => "Choose Draw to change the board.",
            Mode::Random if is_begun => "One of them, picked fairly. Yours have a dot.",
            Mode::Random => "One of them, picked fairly.",
            _ => "Thicker is likelier. Touch a cell for its chances.",
        };
        let odds = figure
            .cursor()
            .filter(|_| self.mode == Mode::Chances)
            .and_then(|it| self.odds(it));
        let caption = el("p.caption").attr("aria-live", "polite").child(sentence);
        let tally = el("p.tally.prompt").attr("aria-live", "polite").unlinked();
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
        tiling::partner_sentence(covering.map(|&(domino, chance)| {
            let side = match (domino.direction.is_vertical(), domino.cells()[0] == cell) {
                (true, true) => Side::Below,
                (true, false) => Side::Above,
                (false, true) => Side::Right,
                (false, false) => Side::Left,
            };
            (side, chance)
        }))
    }

    pub fn modes(&self) -> Html<BoardAction> {
        let option = |mode: Mode| (mode.label(), mode == self.mode, BoardAction::Mode(mode));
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

    /// They stand beside the other buttons, since in the picture they would cover a corner cell.
    pub fn zoom_buttons(&self) -> Html<BoardAction> {
        let buttons = Lens::buttons(self.figure.look.camera);
        buttons.map(|action| BoardAction::Figure(FigureAction::Lens(action)))
    }

    pub fn presets(&self) -> Html<BoardAction> {
        let shown = self.figure.board();
        let mut boards = Vec::from_iter(
            PRESETS
                .iter()
                .filter_map(|(name, make)| Some((*name, make()?))),
        );
        if boards.iter().all(|(_, board)| board != shown) {
            boards.push(("Your own", shown.clone()));
        }
        let option = |(name, board)| (name, board == *shown, BoardAction::Preset(board));
        select("Start from", boards.into_iter().map(option))
    }

    pub fn sides(&self) -> Html<BoardAction> {
        el("div.row")
            .child(self.columns.view(&COLUMNS).map(BoardAction::Columns))
            .child(self.rows.view(&ROWS).map(BoardAction::Rows))
    }

    pub fn intake(&self) -> Html<BoardAction> {
        let file = el("input").attr("type", "file").on_file(BoardAction::File);
        // While a paste waits for its answer, the board on show is not the one that is meant.
        let swap = self
            .question
            .is_none()
            .then(|| el("p").child(button("Swap cells and gaps", BoardAction::Swap)));
        el("div")
            .child(self.text.view(&TEXT).map(BoardAction::Text))
            .child(self.refusal())
            .child(swap)
            .child(
                el("label.field")
                    .child(el("span").child("Or choose a file"))
                    .child(file),
            )
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// Why the last text or file was not taken, or else what was set aside from it.
    pub fn refusal(&self) -> Option<Html<BoardAction>> {
        let marks = self.question.iter().flat_map(|(_, marks)| *marks);
        let answers = marks.map(|it| button(format!("{it} is a cell"), BoardAction::CellMark(it)));
        let notes = || (!self.notes.is_empty()).then(|| note(self.notes.join(" ")));
        let refusal =
            problem(self.refusal.as_deref()).map(|it| it.child(el("div.row").children(answers)));
        refusal.or_else(notes)
    }
}

/// The reason, in words that point at the marks on the board.
fn explain(obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::Colours { light, dark } => format!(
            "Each domino covers a light cell and a dark one, but there are {} and {} dark to cover.",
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
