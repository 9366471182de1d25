//! The Puzzles panel. Each of its modes is a panel in its own right, and keeps its state while
//! another is on show.

mod grid;
mod paste;
mod play;
mod repair;
mod service;
mod settings;
mod solve;
#[cfg(test)]
mod tests;
mod walk;
mod worksheet;

use super::prelude::*;
use crate::magic::puzzle::Puzzle;

pub const SERVICES: &[Offer] = &[
    offer::<service::Making>(),
    offer::<service::Explaining>(),
    offer::<solve::Solving>(),
    offer::<paste::Pasting>(),
];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    Play,
    Solve,
    Repair,
    Worksheet,
}

const MODES: [(Mode, &str); 4] = [
    (Mode::Play, "Puzzle"),
    (Mode::Solve, "Solve my own"),
    (Mode::Repair, "Repair"),
    (Mode::Worksheet, "Worksheet"),
];

#[derive(Serialize, Deserialize)]
pub struct Puzzles {
    mode: Mode,
    play: Option<play::Play>,
    solve: Option<solve::Solve>,
    repair: Option<repair::Repairing>,
    worksheet: Option<worksheet::Worksheet>,
}

pub enum Action {
    Show(Mode),
    Play(play::Action),
    Solve(solve::Action),
    Repair(repair::Action),
    Worksheet(worksheet::Action),
}

/// Evaluates `$body` with the slot of the mode on show, and the variant that wraps its actions.
macro_rules! shown {
    ($self:ident, |$slot:pat_param, $wrap:pat_param| $body:expr) => {
        shown!($self, $slot, $wrap, $body, Play play, Solve solve, Repair repair, Worksheet worksheet)
    };
    ($self:ident, $slot:pat, $wrap:pat, $body:expr, $($mode:ident $field:ident),*) => {
        match $self.mode {$(
            Mode::$mode => {
                let (Self { $field: $slot, .. }, $wrap) = ($self, Action::$mode);
                $body
            }
        )*}
    };
}

/// The numbers that a puzzle leaves out, from the least.
fn missing(puzzle: &Puzzle) -> Vec<i64> {
    let (answer, mut missing) = (puzzle.answer(), Vec::new());
    for number in puzzle.grid().blanks().map(|at| answer.cells()[at]) {
        missing.insert(missing.partition_point(|&other| other < number), number);
    }
    missing
}

fn opened<P>(slot: &Option<P>) -> &P {
    slot.as_ref().expect("a mode is opened before it is shown")
}

impl Puzzles {
    /// A mode that is not yet open takes what it can from `link`.
    fn show(&mut self, mode: Mode, link: &mut Link, effects: &mut Effects) {
        self.mode = mode;
        shown!(self, |slot, _| {
            slot.get_or_insert_with(|| Panel::open(link, effects));
        });
    }
}

impl Panel for Puzzles {
    type Action = Action;

    fn open(link: &mut Link, effects: &mut Effects) -> Self {
        let mode = match link.route() {
            "repair" => Mode::Repair,
            _ if link.text("solve").is_some() => Mode::Solve,
            _ if link.text("count").is_some() => Mode::Worksheet,
            _ => Mode::Play,
        };
        let mut panel = Self {
            mode,
            play: None,
            solve: None,
            repair: None,
            worksheet: None,
        };
        panel.show(mode, link, effects);
        panel
    }

    fn link(&self) -> Link {
        shown!(self, |slot, _| opened(slot).link())
    }

    fn update(&mut self, action: Action, effects: &mut Effects) {
        fn pass<P: Panel>(slot: &mut Option<P>, action: P::Action, effects: &mut Effects) {
            if let Some(mode) = slot {
                mode.update(action, effects);
            }
        }
        match action {
            Action::Show(mode) => {
                // A worksheet starts with the puzzle's settings, and the other way round.
                let settings = (self.play.as_ref().map(|it| &it.settings))
                    .or(self.worksheet.as_ref().map(|it| &it.settings));
                let mut link = settings.map_or_else(|| Link::to("puzzle"), |it| it.link());
                self.show(mode, &mut link, effects);
            }
            Action::Play(play::Action::ToSolver(cells)) => {
                self.solve = None;
                let mut link = Link::to("puzzle").with("solve", cells);
                self.show(Mode::Solve, &mut link, effects);
            }
            Action::Play(action) => pass(&mut self.play, action, effects),
            Action::Solve(action) => pass(&mut self.solve, action, effects),
            Action::Repair(action) => pass(&mut self.repair, action, effects),
            Action::Worksheet(action) => pass(&mut self.worksheet, action, effects),
        }
    }

    fn view(&self) -> Html<Action> {
        let modes = MODES.map(|(mode, name)| (name, mode == self.mode, mode));
        let shown = shown!(self, |slot, wrap| opened(slot).view().map(wrap));
        el("div.puzzles")
            .child(choice("Mode", modes).map(Action::Show))
            .child(shown.key(self.mode as u8))
    }

    fn restore(&mut self) {
        self.play.iter_mut().for_each(Panel::restore);
        self.solve.iter_mut().for_each(Panel::restore);
        self.repair.iter_mut().for_each(Panel::restore);
        self.worksheet.iter_mut().for_each(Panel::restore);
    }

    fn replaces(&self, action: &Action) -> Option<&'static str> {
        match action {
            Action::Show(_) => None,
            Action::Play(action) => self.play.as_ref()?.replaces(action),
            Action::Solve(action) => self.solve.as_ref()?.replaces(action),
            Action::Repair(action) => self.repair.as_ref()?.replaces(action),
            Action::Worksheet(action) => self.worksheet.as_ref()?.replaces(action),
        }
    }

    fn wants(&self) -> Vec<Want<Action>> {
        shown!(self, |slot, wrap| {
            let wants = opened(slot).wants().into_iter();
            wants.map(|want| want.map(wrap)).collect()
        })
    }

    fn shortcuts(&self) -> Vec<Shortcut<Action>> {
        shown!(self, |slot, wrap| {
            let keys = opened(slot).shortcuts().into_iter();
            keys.map(|it| shortcut(it.key, it.meaning, wrap(it.action)))
                .collect()
        })
    }

    fn is_moving(&self) -> bool {
        shown!(self, |slot, _| opened(slot).is_moving())
    }

    fn tick(&mut self, seconds: f64) {
        shown!(self, |slot, _| slot
            .iter_mut()
            .for_each(|it| it.tick(seconds)));
    }

    fn link_caveat(&self) -> Option<&'static str> {
        shown!(self, |slot, _| opened(slot).link_caveat())
    }
}
