//! "Solve my own": any partly filled square, solved as it is typed.

mod service;
mod settings;
#[cfg(test)]
mod tests;
mod view;

pub use service::Solving;

use super::grid::{self, EntryGrid, GridAction};
use super::walk::Walk;
use crate::magic::puzzle::Numbers;
use crate::magic::solve::{MAX_LISTED, MAX_ORDER, Problem};
use crate::magic::{Notation, Square, WrittenGrid};
use crate::web::event::File;
use crate::web::parts::paste::{Pasted, Pasting, Wanted};
use crate::web::prelude::*;
use service::Findings;
use settings::{DATE, Date, ORDER, SUM, Sum};
use std::rc::Rc;

const CELLS: &str = "solve";
/// Seven numbers of the square in Dürer's *Melencolia I*, which are enough to find the rest.
const EXAMPLE: &str = "16,3,_,13,5,_,_,_,_,6,_,_,_,15,14,_";

#[derive(Serialize, Deserialize)]
pub struct Solve {
    grid: EntryGrid,
    /// The switch as the reader left it. A sum or a given number may allow any numbers too.
    any: bool,
    /// The numbers of the puzzle that was opened here.
    numbers: Numbers,
    order: Field<usize>,
    sum: Field<Sum>,
    date: Field<Date>,
    solving: Job<Solving>,
    pasting: Job<Pasting>,
    /// Which of many answers is on show, from 1. At 0, only what the steps settle is.
    place: usize,
    is_standard: bool,
    walk: Option<Walk>,
    folds: Folds,
}

#[derive(Clone)]
pub enum Action {
    Grid(GridAction),
    File(Result<File, String>),
    Any(bool),
    Order(Edit),
    Sum(Edit),
    Date(Edit),
    Birthday,
    Clear,
    Solving(JobAction<Solving>),
    Pasting(JobAction<Pasting>),
    Leaf(usize),
    Standard(bool),
    ShowMe,
    Transport(Command),
    Take(square::Take),
    CopyGrid,
    SaveAll,
    Fold(&'static str),
}

fn read_grid(text: &str) -> Result<Option<EntryGrid>, String> {
    if text.split([',', ';']).count() > MAX_ORDER * MAX_ORDER {
        return Err(format!("must be a square of order {MAX_ORDER} or less"));
    }
    (!text.is_empty())
        .then(|| grid::read_texts(text, true))
        .transpose()
}

pub fn with_numbers(link: Link, numbers: Numbers) -> Link {
    let unless_one = |number: i64| (number != 1).then_some(number);
    link.with_some("start", unless_one(numbers.start()))
        .with_some("step", unless_one(numbers.step()))
}

impl Solve {
    /// The error is a clause.
    fn problem(&self) -> Result<Problem, &'static str> {
        let mut problem = Problem::of_written(self.grid.written()?, self.sum.get().0)?;
        // The numbers can have only one sum, so any other must mean other numbers.
        let is_other_sum = |sum| sum != self.numbers.sum(self.order.get());
        problem.any = self.any || problem.sum.is_some_and(is_other_sum);
        problem.numbers = self.numbers;
        Ok(problem)
    }

    /// What to show in each cell of an answer.
    fn entries(&self, answer: &Square) -> Vec<String> {
        self.findings()
            .map_or(Vec::new(), |it| it.problem.entries(&answer.into()))
    }

    fn findings(&self) -> Option<&Findings> {
        self.solving.done()?.1.as_ref().ok()
    }

    /// The answers to leaf through.
    fn answers(&self) -> &[Square] {
        match self.findings() {
            Some(findings) if self.is_standard => &findings.standard_forms,
            Some(findings) => &findings.squares,
            None => &[],
        }
    }

    /// The answer on show.
    fn answer(&self) -> Option<&Square> {
        match self.answers() {
            [only] if !self.findings()?.has_many => Some(only),
            all => all.get(self.place.checked_sub(1)?),
        }
    }

    /// A top row alone asks for a birthday square, so it gets one at once. Otherwise the blanks
    /// stay blank for whoever is still typing.
    fn first_place(&self) -> usize {
        let grid = self.grid.partial();
        usize::from(grid.blanks().eq(grid.order()..grid.cells().len()))
    }

    /// Keeps the job in step with what is typed. A bad cell leaves nothing to solve.
    fn ask(&mut self) {
        let problem = self.problem().ok().filter(|_| self.grid.fault().is_none());
        if self.solving.request() != problem.as_ref() {
            self.solving = problem.map_or(Job::Idle, |problem| Job::Running(problem, None));
            self.place = self.first_place();
            self.is_standard = false;
            self.walk = None;
            self.pasting.dismiss();
        }
    }

    /// A link can ask for more than the findings turn out to hold.
    fn arrive(&mut self) {
        let findings = self.solving.done().and_then(|(_, it)| it.as_ref().ok());
        self.is_standard &= findings.is_some_and(|it| !it.standard_forms.is_empty());
        match (findings.map(|it| &it.explanation), &mut self.walk) {
            (Some(explanation), Some(walk)) if !explanation.steps.is_empty() => {
                walk.load(explanation);
            }
            _ => self.walk = None,
        }
        self.leaf(self.place);
    }

    fn leaf(&mut self, place: usize) {
        self.place = match self.findings() {
            Some(findings) if findings.has_many => place.min(self.answers().len()),
            _ => self.first_place(),
        };
    }

    /// A new square starts without the sum and the numbers of the last.
    fn load(&mut self, grid: impl Into<WrittenGrid>) {
        let grid = grid.into();
        self.grid = EntryGrid::of_written(&grid);
        self.pasting = Job::Idle;
        self.any = false;
        self.numbers = Numbers::NORMAL;
        self.order.set(grid.order());
        self.sum.set(Sum(None));
    }

    fn paste(&mut self, bytes: Vec<u8>) {
        self.pasting.offer(bytes, Wanted::Problem);
    }

    fn birthday(&mut self, effects: &mut Effects) {
        let grid = self.date.get().grid();
        self.load(&grid);
        // Nearly every date holds a number over 16, and so needs no switch.
        self.any = Problem::new(grid).is_normal();
        self.ask();
        self.walk = None;
        effects.reveal(view::PICTURE);
    }

    fn save_all(&self, effects: &mut Effects) {
        let mut text = String::new();
        for square in self.answers() {
            text += if text.is_empty() { "" } else { "\n" };
            text += &Notation::Text.write(&self.entries(square));
        }
        let name = format!("{}-answers.txt", self.answers().len());
        effects.save(name, "text/plain", Rc::new(text.into()));
    }
}

impl Panel for Solve {
    type Action = Action;

    fn open(link: &mut Link, effects: &mut Effects) -> Self {
        let example = || grid::read_texts(EXAMPLE, true).expect("the example is a square");
        let grid = link.read("solve", read_grid).flatten();
        let grid = grid.unwrap_or_else(example);
        let start = link.read("start", Numbers::read_start).unwrap_or(1);
        let step = link.read("step", Numbers::read_step).unwrap_or(1);
        let mut panel = Self {
            numbers: Numbers::new(start, step).unwrap_or(Numbers::NORMAL),
            order: Field::new(grid.partial().order()),
            grid,
            any: link.flag("any") == Some(true),
            sum: Field::new(SUM.given(link).unwrap_or(Sum(None))),
            date: Field::new(Date::RAMANUJAN),
            solving: Job::Idle,
            pasting: Job::Idle,
            place: 0,
            is_standard: false,
            walk: None,
            folds: Folds::default(),
        };
        panel.ask();
        if panel.solving.is_running() {
            let read = |text: &str| field::whole_number(text, 0..=MAX_LISTED as u64);
            panel.place = (link.read("show", read)).map_or(panel.place, |place| place as usize);
            panel.is_standard = link.flag("standard") == Some(true);
            panel.walk = Walk::open(link, effects);
        }
        panel
    }

    fn link(&self) -> Link {
        let has_moved = self.solving.request().is_some() && self.place != self.first_place();
        let link = Link::to("puzzle").with("solve", self.grid.to_link());
        let link = with_numbers(link, self.numbers)
            .with_some("any", self.any.then_some(1))
            .with_some(SUM.key, self.sum.get().0)
            .with_some("standard", self.is_standard.then_some(1))
            .with_some("show", has_moved.then_some(self.place));
        self.walk.iter().fold(link, |link, walk| walk.write(link))
    }

    fn update(&mut self, action: Action, effects: &mut Effects) {
        let order = self.order.get();
        match action {
            Action::Grid(GridAction::Paste(text)) => self.paste(text.into()),
            Action::Grid(action) => drop(self.grid.update(action, CELLS, effects)),
            Action::File(Ok(file)) => self.paste(file.bytes.to_vec()),
            Action::File(Err(sentence)) => self.pasting.refuse(sentence),
            Action::Any(any) => self.any = any,
            Action::Order(edit) => {
                if let Some(new) = self.order.edit(edit, &ORDER).filter(|&new| new != order) {
                    self.load(&grid::blank(new));
                }
            }
            Action::Sum(edit) => drop(self.sum.edit(edit, &SUM)),
            Action::Date(edit) => {
                let is_new = self.date.is_ready(&DATE);
                if self.date.edit(edit, &DATE).is_some() && is_new {
                    self.birthday(effects);
                }
            }
            Action::Birthday if self.date.has_draft() => effects.focus(DATE.id()),
            Action::Birthday => self.birthday(effects),
            Action::Clear => self.load(&grid::blank(order)),
            Action::Solving(action) => {
                if self.solving.update(action).is_some() {
                    self.arrive();
                }
            }
            Action::Pasting(action) => {
                if let Some(Pasted::Problem(problem, _)) = self.pasting.hear(action, effects) {
                    let done = std::mem::take(&mut self.pasting);
                    self.load(problem.given());
                    self.sum.set(Sum(problem.stated_sum()));
                    self.numbers = problem.numbers;
                    self.ask();
                    self.pasting = done;
                }
            }
            Action::Leaf(place) if self.findings().is_some() => self.leaf(place),
            Action::Leaf(_) => {}
            Action::Standard(is_standard) => {
                self.is_standard = is_standard;
                self.place = 1;
            }
            Action::ShowMe if self.walk.is_some() => self.walk = None,
            Action::ShowMe => match view::no_steps(self) {
                Some(reason) => effects.say(reason),
                None => {
                    self.walk = Some(Walk::new(1));
                    self.arrive();
                }
            },
            Action::Transport(command) => {
                if let (Some(walk), Some((_, Ok(findings)))) = (&mut self.walk, self.solving.done())
                {
                    walk.command(command, &findings.explanation);
                }
            }
            Action::Take(take) => {
                if let Some(square) = self.answer() {
                    take.apply_to(
                        &self.entries(square),
                        &format!("answer-{}", self.place.max(1)),
                        effects,
                    );
                }
            }
            Action::CopyGrid => effects.copy(
                "Square",
                Notation::Text.write(&Vec::from_iter(self.grid.to_link().split(','))),
            ),
            Action::SaveAll => self.save_all(effects),
            Action::Fold(title) => self.folds.toggle(title),
        }
        self.ask();
    }

    fn view(&self) -> Html<Action> {
        let panel = view::panel(self).on_file(Action::File);
        panel.on_paste(|text| Action::Grid(GridAction::Paste(text)))
    }

    fn work(&self) -> Vec<Work> {
        vec![Work::new("solve", self.link())]
    }

    fn undo(&mut self, action: &Action, earlier: Self) {
        if let Action::Grid(GridAction::Fill(cells)) = action {
            self.grid
                .take_cells_from(&earlier.grid, cells.iter().map(|it| it.0));
            return self.ask();
        }
        let folds = std::mem::take(&mut self.folds);
        *self = Self { folds, ..earlier };
    }

    fn replaces(&self, action: &Action) -> Option<&'static str> {
        match action {
            Action::Grid(GridAction::Paste(_) | GridAction::Fill(_)) => Some("Pasted"),
            Action::File(Ok(_)) => Some("File opened"),
            Action::Order(Edit::Commit) if self.order.is_ready(&ORDER) => Some("New order"),
            Action::Date(Edit::Commit) if self.date.is_ready(&DATE) => Some("Birthday square"),
            Action::Birthday => Some("Birthday square"),
            Action::Clear => Some("Cleared"),
            _ => None,
        }
    }

    fn wants(&self) -> Vec<JobRequest<Action>> {
        let pasting = self.pasting.want().map(|want| want.map(Action::Pasting));
        let solving = self.solving.want().map(|want| want.map(Action::Solving));
        pasting.into_iter().chain(solving).collect()
    }

    fn shortcuts(&self) -> Vec<Shortcut<Action>> {
        let leaf = |key, place| shortcut(key, "Another answer", Action::Leaf(place));
        let mut keys = match self.walk {
            Some(_) => transport::shortcuts(Action::Transport),
            None => vec![
                leaf("ArrowLeft", self.place.saturating_sub(1)),
                leaf("ArrowRight", self.place + 1),
            ],
        };
        keys.push(shortcut("s", "Show me, or go back", Action::ShowMe));
        keys
    }

    fn is_moving(&self) -> bool {
        self.walk.as_ref().is_some_and(Walk::is_playing)
    }

    fn tick(&mut self, seconds: f64) {
        self.walk.iter_mut().for_each(|walk| walk.tick(seconds));
    }

    fn link_caveat(&self) -> Option<&'static str> {
        self.grid.caveat()
    }
}
