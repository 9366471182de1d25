//! The Puzzles panel. Each of its modes is a panel in its own right, and keeps its state while
//! another is on show.

mod grid;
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

pub const SERVICES: &[ServiceEntry] = &[
    offer::<service::Making>(),
    offer::<service::Explaining>(),
    offer::<solve::Solving>(),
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

impl Mode {
    /// The name of its piece of kept work.
    fn name(self) -> &'static str {
        match self {
            Self::Play => "puzzle",
            Self::Solve => "solve",
            Self::Repair => "repair",
            Self::Worksheet => "worksheet",
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Puzzles {
    mode: Mode,
    play: Option<play::Play>,
    solve: Option<solve::Solve>,
    repair: Option<repair::Repairing>,
    worksheet: Option<worksheet::Worksheet>,
    /// Whether the reader has chosen another kind of puzzle since the worksheet was last on show.
    is_worksheet_behind: bool,
}

#[derive(Clone)]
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
    let answer = puzzle.answer();
    let mut missing = Vec::new();
    for number in puzzle.grid().blanks().map(|at| answer.cells()[at]) {
        missing.insert(missing.partition_point(|&other| other < number), number);
    }
    missing
}

fn opened<P>(slot: &Option<P>) -> &P {
    slot.as_ref().expect("a mode is opened before it is shown")
}

/// A mode's kept work, unless a link is opening that mode. Play can replace the work of two other
/// modes, so those are open from the start, where Undo can find them.
fn reopened<P: Panel>(mode: Mode, linked: Mode, effects: &mut Effects) -> Option<P> {
    let mut kept = effects.kept(mode.name()).filter(|_| mode != linked)?;
    Some(P::open(&mut kept, effects))
}

impl Puzzles {
    /// A mode that is not yet open takes what it can from `link`.
    fn show(&mut self, mode: Mode, link: &mut Link, effects: &mut Effects) {
        self.mode = mode;
        shown!(self, |slot, _| {
            slot.get_or_insert_with(|| Panel::open(link, effects));
        });
    }

    /// Turns to a mode. One that is not yet open starts from its kept work. Failing that, a
    /// worksheet starts with the puzzle's settings, and the other way round.
    fn turn_to(&mut self, mode: Mode, effects: &mut Effects) {
        let settings = (self.play.as_ref().map(|it| &it.settings))
            .or(self.worksheet.as_ref().map(|it| &it.settings));
        let mut link = (effects.kept(mode.name()))
            .or(settings.map(|it| it.link()))
            .unwrap_or_else(|| Link::to("puzzle"));
        self.show(mode, &mut link, effects);
        if let Some(worksheet) = &mut self.worksheet {
            worksheet.is_print_due = false;
        }
        if let (Mode::Worksheet, Some(worksheet), Some(play)) =
            (mode, &mut self.worksheet, &self.play)
            && std::mem::take(&mut self.is_worksheet_behind)
        {
            worksheet.adopt(play.settings.clone());
        }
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
            solve: reopened(Mode::Solve, mode, effects),
            repair: None,
            worksheet: reopened(Mode::Worksheet, mode, effects),
            is_worksheet_behind: false,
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
            Action::Show(mode) => self.turn_to(mode, effects),
            Action::Play(play::Action::ToSolver(cells, numbers)) => {
                self.solve = None;
                let mut link =
                    solve::with_numbers(Link::to("puzzle").with("solve", cells), numbers);
                self.show(Mode::Solve, &mut link, effects);
            }
            Action::Play(action) => {
                if let (Some(play), play::Action::Settings(change)) = (&self.play, &action) {
                    let is_another_kind = !matches!(change, settings::Change::Fresh);
                    self.is_worksheet_behind |= is_another_kind && play.settings.is_new(change);
                }
                pass(&mut self.play, action, effects);
            }
            Action::Solve(action) => pass(&mut self.solve, action, effects),
            Action::Repair(action) => pass(&mut self.repair, action, effects),
            Action::Worksheet(action) => pass(&mut self.worksheet, action, effects),
        }
    }

    fn view(&self) -> Html<Action> {
        let modes = MODES.map(|(mode, name)| (name, mode == self.mode, Action::Show(mode)));
        let shown = shown!(self, |slot, wrap| opened(slot).view().map(wrap));
        with_modes(modes, shown.key(self.mode.name())).class("puzzles", true)
    }

    fn restore(&mut self) {
        self.play.iter_mut().for_each(Panel::restore);
        self.solve.iter_mut().for_each(Panel::restore);
        self.repair.iter_mut().for_each(Panel::restore);
        self.worksheet.iter_mut().for_each(Panel::restore);
    }

    fn work(&self) -> Vec<Work> {
        let mut work = Vec::from_iter(self.play.iter().flat_map(Panel::work));
        work.extend(self.solve.iter().flat_map(Panel::work));
        work.extend(self.repair.iter().flat_map(Panel::work));
        work.extend(self.worksheet.iter().flat_map(Panel::work));
        work.sort_by_key(|piece| piece.name != self.mode.name());
        work
    }

    /// Only the mode that the action belongs to changes, and it comes on show.
    fn undo(&mut self, action: &Action, earlier: Self) {
        fn pass<P: Panel>(slot: &mut Option<P>, action: &P::Action, earlier: Option<P>) {
            if let (Some(mode), Some(earlier)) = (slot, earlier) {
                mode.undo(action, earlier);
            }
        }
        self.mode = match action {
            Action::Show(_) => {
                if let (Some(worksheet), Some(earlier)) = (&mut self.worksheet, earlier.worksheet) {
                    worksheet.adopt(earlier.settings);
                }
                Mode::Worksheet
            }
            Action::Play(play::Action::ToSolver(..)) => {
                self.solve = earlier.solve;
                earlier.mode
            }
            Action::Play(action) => {
                pass(&mut self.play, action, earlier.play);
                Mode::Play
            }
            Action::Solve(action) => {
                pass(&mut self.solve, action, earlier.solve);
                Mode::Solve
            }
            Action::Repair(action) => {
                pass(&mut self.repair, action, earlier.repair);
                Mode::Repair
            }
            Action::Worksheet(action) => {
                pass(&mut self.worksheet, action, earlier.worksheet);
                Mode::Worksheet
            }
        };
    }

    fn replaces(&self, action: &Action) -> Option<&'static str> {
        match action {
            Action::Show(Mode::Worksheet) if self.is_worksheet_behind => {
                (self.worksheet.as_ref()).map(|_| "Worksheet set to match your puzzle")
            }
            Action::Show(_) => None,
            Action::Play(action) => self.play.as_ref()?.replaces(action),
            Action::Solve(action) => self.solve.as_ref()?.replaces(action),
            Action::Repair(action) => self.repair.as_ref()?.replaces(action),
            Action::Worksheet(action) => self.worksheet.as_ref()?.replaces(action),
        }
    }

    fn wants(&self) -> Vec<JobRequest<Action>> {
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
