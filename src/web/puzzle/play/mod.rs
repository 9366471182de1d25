//! One puzzle to fill in, with undo, hints and "Show me".

mod view;

use super::grid::{self, EntryGrid, GridAction, blank};
use super::service::{Explaining, Making};
use super::settings::{Change, Settings};
use super::walk::{Explanation, Told, Walk};
use crate::magic::{Partial, puzzle::Puzzle};
use crate::text::Number;
use crate::web::prelude::*;

const CELLS: &str = "puzzle";
const PICTURE: &str = "puzzle-picture";
const HINT_BUTTON: &str = "puzzle-hint";
/// The id of what is said under the puzzle.
const SAYS: &str = "puzzle-says";
const MOST_HINTS: u64 = 999_999;
const MOST_UNDOS: usize = 200;

#[derive(Serialize, Deserialize)]
pub struct Play {
    pub settings: Settings,
    making: Job<Making>,
    /// The given numbers and the reader's.
    grid: EntryGrid,
    earlier: Vec<EntryGrid>,
    /// Whether an entry has been made in this puzzle, even if it has been taken out again.
    has_entered: bool,
    hint: Option<Hint>,
    hints_taken: u64,
    /// While it lasts, the solution stands in for the reader's grid.
    walk: Option<Walk>,
    /// The words for the hint or the walk.
    help: Job<Explaining>,
    folds: Folds,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Hint {
    /// Nothing sound follows from a wrong entry, so it is pointed out first.
    Mistake,
    Line,
    Number,
}

impl Hint {
    const ALL: [Self; 3] = [Self::Mistake, Self::Line, Self::Number];

    fn name(self) -> &'static str {
        match self {
            Self::Mistake => "mistake",
            Self::Line => "line",
            Self::Number => "number",
        }
    }
}

#[derive(Clone)]
pub enum Action {
    Settings(Change),
    Making(JobAction<Making>),
    Help(JobAction<Explaining>),
    Grid(GridAction),
    /// Fills or empties the selected cell.
    Put(Option<i64>),
    Undo,
    Clear,
    Hint,
    ShowMe,
    Transport(Command),
    /// The cells as a link has them, and the numbers to use. The panel that holds this mode acts on it.
    ToSolver(String, crate::magic::puzzle::Numbers),
    CopyPuzzle,
    Take(square::Take),
    Fold(&'static str),
}

impl Play {
    fn puzzle(&self) -> Option<Puzzle> {
        let puzzle = self.making.done()?.1.first()?.clone();
        Some(puzzle.with_numbers(self.settings.numbers()))
    }

    fn explanation(&self) -> Option<&Explanation> {
        Some(self.help.done()?.1)
    }

    /// The step that the hint is about.
    fn hinted(&self) -> Option<&Told> {
        self.explanation()?.steps.first()
    }

    /// The grid without its wrong entries, and the first of those.
    fn marked(&self, puzzle: &Puzzle) -> (Partial, Option<usize>) {
        let mut right = self.grid.partial();
        let mut mistake = self.grid.first_refused();
        for (at, &answer) in puzzle.answer().cells().iter().enumerate() {
            if right.cells()[at].is_some_and(|number| number != answer) {
                right.set(at, None);
                mistake = mistake.or(Some(at));
            }
        }
        (right, mistake)
    }

    fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.grid.partial().full() == Some(puzzle.answer())
    }

    fn remember(&mut self) {
        self.has_entered = true;
        if self.earlier.len() == MOST_UNDOS {
            self.earlier.remove(0);
        }
        let mut grid = self.grid.clone();
        grid.commit();
        self.earlier.push(grid);
    }

    fn put(&mut self, at: usize, number: Option<i64>) {
        if number.is_none() || self.grid.partial().cells()[at] != number {
            self.remember();
            self.grid.set(at, number);
        }
    }

    /// Each press gives away a little more.
    fn next_hint(&mut self, puzzle: &Puzzle) {
        let step = (self.hinted()).and_then(|step| Some((step.cell?, step.number as i64)));
        match (self.hint, self.marked(puzzle).1, step) {
            (Some(Hint::Mistake), Some(at), _) => self.put(at, None),
            (Some(Hint::Number), None, Some((at, number))) => self.put(at, Some(number)),
            (Some(Hint::Line), None, Some((at, _))) => {
                self.hint = Some(Hint::Number);
                self.grid.selected = Some(at);
            }
            (Some(_), None, _) => {}
            _ if self.is_solved(puzzle) => {}
            (_, mistake, _) => {
                self.hint = Some(mistake.map_or(Hint::Line, |_| Hint::Mistake));
                self.hints_taken += 1;
            }
        }
    }

    fn play(&mut self, action: Action, puzzle: &Puzzle, effects: &mut Effects) {
        let (right, mistake) = self.marked(puzzle);
        match action {
            Action::Grid(GridAction::Paste(_)) => effects.say(
                "Only a row or a column can be pasted here. “Solve my own” takes a whole grid.",
            ),
            Action::Grid(GridAction::Fill(mut cells)) => {
                let given = puzzle.grid();
                let clashes = |&(at, entry): &(usize, Option<Number>)| {
                    let pasted = entry.and_then(Number::whole);
                    (given.cells()[at].zip(pasted)).is_some_and(|(given, pasted)| given != pasted)
                };
                if cells.iter().any(clashes) {
                    effects.say("The given numbers stay as they are.");
                }
                cells.retain(|&(at, _)| given.cells()[at].is_none());
                self.remember();
                self.grid.update(GridAction::Fill(cells), CELLS, effects);
            }
            Action::Grid(action) => {
                // A number's digits are undone together.
                if matches!(action, GridAction::Type(at, _) if self.grid.typing != Some(at)) {
                    self.remember();
                }
                self.grid.update(action, CELLS, effects);
            }
            Action::Put(number) => match self.grid.selected {
                Some(at) => self.put(at, number),
                None => effects.say("Choose an empty cell first."),
            },
            Action::Undo => self.grid = self.earlier.pop().unwrap_or_else(|| self.grid.clone()),
            Action::Clear => {
                self.remember();
                self.grid = EntryGrid::of(&puzzle.grid());
            }
            Action::Hint => {
                self.next_hint(puzzle);
                effects.keep_in_sight(SAYS);
            }
            Action::CopyPuzzle => effects.copy("Puzzle", puzzle.grid().to_string()),
            Action::Take(take) => {
                let batch = self.settings.batch(1);
                let name = format!(
                    "puzzle-{}-{}-{}",
                    batch.order,
                    batch.level.name(),
                    batch.seed
                );
                take.apply(&puzzle.answer(), &name, effects);
            }
            _ => {}
        }
        // A hint stays while cases are tried, until it no longer describes the grid.
        let now = self.marked(puzzle);
        self.hint
            .take_if(|hint| now.0 != right || *hint == Hint::Mistake && now.1 != mistake);
    }

    /// Takes the entries of a link. Returns false if it has none.
    fn take_entries(&mut self, link: &mut Link) -> bool {
        let order = self.settings.order;
        let filled = link.read("filled", |text| match grid::read(text)? {
            filled if filled.order() == order => Ok(filled),
            _ => Err(format!("must have {} cells", order * order)),
        });
        let hints = link.read("hints", |text| field::whole_number(text, 0..=MOST_HINTS));
        self.hints_taken = hints.unwrap_or(0);
        self.grid = EntryGrid::of(filled.as_ref().unwrap_or(&blank(order)));
        filled.is_some()
    }

    /// Takes the entries that were last made in this puzzle on this device, if any were.
    fn find_entries(&mut self, effects: &Effects) {
        let kept = effects.kept(&self.settings.entries_name());
        self.take_entries(&mut kept.unwrap_or_default());
    }

    /// The settings, and the cells if the reader has filled any.
    fn entries_link(&self) -> Link {
        let filled = self.grid.partial();
        let start = (self.puzzle()).map_or_else(|| blank(filled.order()), |it| it.grid());
        let cells = (filled != start).then(|| grid::written(&filled));
        self.settings.link().with_some("filled", cells)
    }

    /// Puts the given numbers in the grid, and asks for the words that are now needed.
    fn follow(&mut self) {
        let Some(puzzle) = self.puzzle() else {
            return self.help = Job::Idle;
        };
        for (at, &given) in puzzle.grid().cells().iter().enumerate() {
            if let Some(given) = given {
                self.grid.fix(at, given);
            }
        }
        let (right, mistake) = self.marked(&puzzle);
        self.hint.take_if(|hint| match hint {
            Hint::Mistake => mistake.is_none(),
            _ => right.full().is_some(),
        });
        let wanted = match (&self.walk, self.hint) {
            (Some(_), _) => (puzzle, None),
            (None, Some(Hint::Line | Hint::Number)) => (puzzle, Some(right)),
            _ => return self.help = Job::Idle,
        };
        if self.help.request() != Some(&wanted) {
            self.help.start(wanted);
        }
    }
}

impl Panel for Play {
    type Action = Action;

    fn open(link: &mut Link, effects: &mut Effects) -> Self {
        let settings = Settings::open(link, effects);
        let mut play = Self {
            making: Job::Running(settings.batch(1), None),
            grid: EntryGrid::of(&blank(settings.order)),
            settings,
            earlier: Vec::new(),
            has_entered: false,
            hint: link.read("hint", |text| field::one_of(text, &Hint::ALL, Hint::name)),
            hints_taken: 0,
            walk: Walk::open(link, effects),
            help: Job::Idle,
            folds: Folds::default(),
        };
        if !play.take_entries(link) {
            play.find_entries(effects);
        }
        play
    }

    fn link(&self) -> Link {
        let link = self.entries_link();
        match &self.walk {
            Some(walk) => walk.write(link),
            None => link.with_some("hint", self.hint.map(Hint::name)),
        }
    }

    /// Each puzzle's entries are also kept under its own name, for when its link is opened again.
    fn work(&self) -> Vec<Work> {
        let hints = (self.hints_taken > 0).then_some(self.hints_taken);
        let mut work = vec![Work::new("puzzle", self.link().with_some("hints", hints))];
        let entries = self.entries_link().with_some("hints", hints);
        if self.has_entered || entries != self.settings.link() {
            work.push(Work::new(self.settings.entries_name(), entries));
        }
        work
    }

    fn update(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Settings(change) => {
                let is_tapped =
                    matches!(change, Change::Order(_) | Change::Level(_) | Change::Fresh);
                if self.settings.update(change, effects) {
                    if is_tapped {
                        effects.reveal(PICTURE);
                    }
                    self.making.start(self.settings.batch(1));
                    self.find_entries(effects);
                    self.earlier.clear();
                    self.has_entered = false;
                    self.hint = None;
                    self.walk = None;
                }
            }
            Action::Making(action) => drop(self.making.update(action)),
            Action::Help(action) => {
                let has_arrived = self.help.update(action).is_some();
                // The words of a hint that was just asked for may need more room than was left.
                if has_arrived && self.walk.is_none() && self.hints_taken > 0 {
                    effects.keep_in_sight(SAYS);
                }
                if let (Some(walk), Some((_, steps))) = (&mut self.walk, self.help.done())
                    && has_arrived
                {
                    walk.load(steps);
                }
            }
            Action::ShowMe => {
                self.walk = self.walk.is_none().then(|| Walk::new(1));
                effects.reveal(PICTURE);
            }
            Action::Transport(command) => {
                if let (Some(walk), Some((_, steps))) = (&mut self.walk, self.help.done()) {
                    walk.command(command, steps);
                }
            }
            Action::Fold(title) => self.folds.toggle(title),
            action => {
                if let Some(puzzle) = self.puzzle() {
                    self.play(action, &puzzle, effects);
                }
            }
        }
        self.follow();
    }

    fn view(&self) -> Html<Action> {
        view::panel(self)
    }

    fn replaces(&self, action: &Action) -> Option<&'static str> {
        match action {
            Action::Settings(change) => self.settings.is_new(change).then_some("New puzzle"),
            Action::ToSolver(..) => Some("Opened in the solver"),
            _ => None,
        }
    }

    fn undo(&mut self, _: &Action, earlier: Self) {
        let folds = std::mem::take(&mut self.folds);
        *self = Self { folds, ..earlier };
    }

    fn wants(&self) -> Vec<JobRequest<Action>> {
        let making = self.making.want().map(|want| want.map(Action::Making));
        let help = self.help.want().map(|want| want.map(Action::Help));
        making.into_iter().chain(help).collect()
    }

    fn shortcuts(&self) -> Vec<Shortcut<Action>> {
        let mut keys = match self.walk {
            Some(_) => transport::shortcuts(Action::Transport),
            None => vec![shortcut("h", "Hint", Action::Hint)],
        };
        if self.walk.is_none() && !self.earlier.is_empty() {
            keys.push(shortcut("Ctrl+z", "Undo an entry", Action::Undo));
        }
        keys.push(shortcut("s", "Show me, or go back", Action::ShowMe));
        keys.push(shortcut("n", "New puzzle", Action::Settings(Change::Fresh)));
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
