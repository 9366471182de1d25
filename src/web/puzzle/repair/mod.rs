//! Repair: a 3×3 grid to type in, priced against all eight magic squares.

mod view;

use super::grid::{self, EntryGrid, GridAction};
use crate::magic::{Partial, Square, repair::Repair};
use crate::web::parts::paste::{Pasted, Pasting, Wanted};
use crate::web::prelude::*;

const EXAMPLE: [i64; 9] = [5, 3, 4, 1, 5, 8, 6, 4, 2];
const GRID: &str = "repair";
const ATTEMPT: &str = "attempt";

#[derive(Serialize, Deserialize)]
pub struct Repairing {
    grid: EntryGrid,
    is_hidden: bool,
    /// The reader's own repair, once it has been begun.
    attempt: Option<EntryGrid>,
    /// Whether the attempt, and not the grid, had the focus last.
    is_attempting: bool,
    /// Which of the eight is shown large, if not the first of the cheapest.
    chosen: Option<usize>,
    pasting: Job<Pasting>,
    /// Whether the paste was made in the attempt.
    pastes_attempt: bool,
    folds: Folds,
}

#[derive(Clone)]
pub enum Action {
    Grid(GridAction),
    Attempt(GridAction),
    Random,
    Load([i64; 9]),
    Pasting(JobAction<Pasting>),
    Hide(bool),
    Choose(usize),
    Take(square::Take),
    Fold(&'static str),
}

fn grid_of(cells: &[i64]) -> EntryGrid {
    EntryGrid::of(&Partial::from(&Square::from_fn(3, |row, column| {
        cells[row * 3 + column]
    })))
}

fn nine_cells(text: &str) -> Result<EntryGrid, String> {
    let grid = grid::read_texts(text, false)
        .ok()
        .filter(|grid| grid.partial().order() == 3);
    let text = words::quoted(text);
    grid.ok_or_else(|| format!("must be nine whole numbers with commas between, not {text}"))
}

impl Repairing {
    fn priced(&self) -> Option<(Square, Repair)> {
        let grid = self.grid.partial().full()?;
        let repair = Repair::of(&grid).ok()?;
        Some((grid, repair))
    }

    /// Which of the eight is shown large.
    fn shown(&self, repair: &Repair) -> usize {
        let cheapest = repair
            .candidates()
            .iter()
            .position(|it| it.cost() == repair.cost());
        self.chosen.or(cheapest).unwrap_or(0)
    }

    /// The reader's repair starts as a copy of the grid.
    fn attempt(&self) -> EntryGrid {
        (self.attempt.clone()).unwrap_or_else(|| EntryGrid::of(&self.grid.partial()))
    }

    fn load(&mut self, cells: &[i64]) {
        self.grid = grid_of(cells);
        self.attempt = None;
        self.chosen = None;
        self.pasting = Job::Idle;
        self.is_attempting = false;
    }
}

impl Panel for Repairing {
    type Action = Action;

    fn open(link: &mut Link, _: &mut Effects) -> Self {
        let grid = link.read("square", nine_cells);
        if let Some(clause) = grid.as_ref().and_then(EntryGrid::complaint) {
            link.complain("square", &clause);
        }
        let chosen = link.read("show", |text| field::whole_number(text, 1..=8));
        Self {
            grid: grid.unwrap_or_else(|| grid_of(&EXAMPLE)),
            // A link shows the answer, but a reader who comes from another mode is asked first.
            is_hidden: link.flag("hide").unwrap_or(link.route() != "repair"),
            attempt: link.read("try", nine_cells),
            is_attempting: false,
            chosen: chosen.map(|number| number as usize - 1),
            pasting: Job::Idle,
            pastes_attempt: false,
            folds: Folds::default(),
        }
    }

    fn link(&self) -> Link {
        let grid = self.grid.partial();
        let attempt = self.attempt().partial();
        let link = Link::to("repair").with("square", grid::written(&grid));
        if self.is_hidden {
            let attempt = (attempt != grid).then(|| grid::written(&attempt));
            link.with("hide", 1).with_some("try", attempt)
        } else {
            link.with_some("show", self.chosen.map(|index| index + 1))
        }
    }

    fn update(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Grid(GridAction::Paste(ref text))
            | Action::Attempt(GridAction::Paste(ref text)) => {
                self.pastes_attempt = matches!(action, Action::Attempt(_));
                self.pasting.offer(text.as_str(), Wanted::Grid(3));
            }
            Action::Grid(action) => {
                self.is_attempting &= matches!(action, GridAction::Commit);
                let start = self.grid.partial();
                if self.grid.update(action, GRID, effects) {
                    self.chosen = None;
                    self.pasting.dismiss();
                    self.attempt.take_if(|attempt| attempt.partial() == start);
                }
            }
            Action::Attempt(action) => {
                self.is_attempting |= !matches!(action, GridAction::Commit);
                let attempt = self.attempt();
                if self
                    .attempt
                    .insert(attempt)
                    .update(action, ATTEMPT, effects)
                {
                    self.pasting.dismiss();
                }
            }
            Action::Random => self.load(&[0; 9].map(|_| (effects.fresh_seed() % 9 + 1) as i64)),
            Action::Load(cells) => self.load(&cells),
            Action::Pasting(action) => match self.pasting.hear(action, effects) {
                Some(Pasted::Problem(pasted, _)) if self.pastes_attempt => {
                    self.attempt = Some(EntryGrid::of(&pasted.grid))
                }
                Some(Pasted::Problem(pasted, _)) => {
                    (self.grid, self.attempt, self.chosen) =
                        (EntryGrid::of(&pasted.grid), None, None)
                }
                _ => {}
            },
            Action::Hide(is_hidden) => (self.is_hidden, self.is_attempting) = (is_hidden, false),
            Action::Choose(index) => self.chosen = Some(index),
            Action::Take(take) => {
                if let Some((_, repair)) = self.priced() {
                    let square = &repair.candidates()[self.shown(&repair)].square;
                    take.apply(square, "repaired", effects);
                }
            }
            Action::Fold(title) => self.folds.toggle(title),
        }
    }

    fn view(&self) -> Html<Action> {
        view::panel(self).on_paste(|text| Action::Grid(GridAction::Paste(text)))
    }

    /// The reader's own repair is kept while the answer is on show, though the link leaves it out.
    fn work(&self) -> Vec<Work> {
        let attempt = self.attempt().partial();
        let is_unlinked = !self.is_hidden && attempt != self.grid.partial();
        let attempt = is_unlinked.then(|| grid::written(&attempt));
        vec![Work::new("repair", self.link().with_some("try", attempt))]
    }

    fn replaces(&self, action: &Action) -> Option<&'static str> {
        match action {
            Action::Random | Action::Load(_) => Some("New grid"),
            Action::Grid(GridAction::Paste(_) | GridAction::Fill(_))
            | Action::Attempt(GridAction::Paste(_) | GridAction::Fill(_)) => Some("Pasted"),
            _ => None,
        }
    }

    fn undo(&mut self, action: &Action, earlier: Self) {
        self.attempt = earlier.attempt;
        self.pasting = earlier.pasting;
        self.pastes_attempt = earlier.pastes_attempt;
        if !matches!(action, Action::Attempt(_)) {
            self.grid = earlier.grid;
            self.chosen = earlier.chosen;
        }
    }

    fn wants(&self) -> Vec<JobRequest<Action>> {
        Vec::from_iter(self.pasting.want().map(|want| want.map(Action::Pasting)))
    }

    fn shortcuts(&self) -> Vec<Shortcut<Action>> {
        vec![
            shortcut(
                "s",
                "Show or hide the answer",
                Action::Hide(!self.is_hidden),
            ),
            shortcut("n", "Random grid", Action::Random),
        ]
    }

    fn link_caveat(&self) -> Option<&'static str> {
        let attempt = self.attempt.as_ref().filter(|_| self.is_hidden);
        self.grid.caveat().or_else(|| attempt?.caveat())
    }
}
