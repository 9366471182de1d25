//! The figures in which the reader makes a bimagic square by Coccoz's method.

use super::kept::{read_count, read_list, write_list};
use super::service::{Fitting, MOST_DIAGONALS, Threads, Weaver};
use super::slate::{self, fair_share, slate, tile, tiles, total};
use crate::magic::Square;
use crate::web::prelude::*;
use essay::Figure;

const ORDER: usize = 8;
/// Kept work always has this key.
pub const SEED_KEY: &str = "threads";

#[derive(Serialize, Deserialize)]
pub struct Weaving {
    job: Job<Weaver>,
    /// How many rows are woven.
    rows: usize,
    /// Up to two of the possible diagonals, the newest last.
    picked: Vec<usize>,
    is_straight: bool,
    /// Whether the reader has ever finished a weaving, and a square. The story stays open after.
    has_woven: bool,
    has_straightened: bool,
}

#[derive(Clone)]
pub enum Action {
    Job(JobAction<Weaver>),
    Weave(usize),
    Another,
    Pick(usize),
    Straighten,
}

impl Weaving {
    pub fn open(work: &mut Link, effects: &mut Effects) -> Self {
        let seed = work.read(SEED_KEY, field::seed);
        let mut picked = read_list(work, "diagonals", MOST_DIAGONALS - 1);
        picked.truncate(2);
        Self {
            job: Job::Running(seed.unwrap_or_else(|| effects.fresh_seed()), None),
            rows: read_count(work, "rows", ORDER).unwrap_or(0),
            picked,
            is_straight: work.flag("straight") == Some(true),
            has_woven: work.flag("woven") == Some(true),
            has_straightened: work.flag("made") == Some(true),
        }
    }

    pub fn write(&self, work: Link) -> Link {
        write_list(work, "diagonals", &self.picked)
            .with(SEED_KEY, self.seed())
            .with("rows", self.rows)
            .with_some("straight", self.is_straight.then_some(1))
            .with_some("woven", self.has_woven.then_some(1))
            .with_some("made", self.has_straightened.then_some(1))
    }

    pub fn seed(&self) -> u64 {
        self.job.request().copied().unwrap_or(0)
    }

    pub fn threads(&self) -> Option<&Threads> {
        self.job.done().map(|(_, threads)| threads)
    }

    pub fn want(&self) -> Option<JobRequest<Action>> {
        self.job.want().map(|want| want.map(Action::Job))
    }

    pub fn update(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Job(action) => drop(self.job.update(action)),
            Action::Weave(rows) => self.rows = rows.min(ORDER),
            Action::Another => {
                self.job.start(effects.fresh_seed());
                self.rows = 0;
                self.picked.clear();
                self.is_straight = false;
            }
            Action::Pick(diagonal) => {
                self.is_straight = false;
                if self.picked.contains(&diagonal) {
                    self.picked.retain(|&other| other != diagonal);
                } else {
                    self.picked.drain(..self.picked.len().saturating_sub(1));
                    self.picked.push(diagonal);
                }
            }
            Action::Straighten => {
                let fitting = self
                    .fitting()
                    .or(self.threads().and_then(|it| it.fittings.first()));
                if let Some(pair) = fitting.map(|it| it.diagonals) {
                    if self.fitting().is_none() {
                        self.picked = pair.to_vec();
                    }
                    self.is_straight = true;
                    self.has_straightened = true;
                    effects.keep_in_sight("figure-diagonals");
                }
            }
        }
        self.has_woven |= self.rows == ORDER;
    }

    /// How the picked diagonals are straightened, if they are two that fit.
    fn fitting(&self) -> Option<&Fitting> {
        let is_picked = |it: &&Fitting| it.diagonals.iter().all(|at| self.picked.contains(at));
        self.threads()?.fittings.iter().find(is_picked)
    }

    /// An empty grid, with the state of the search.
    pub fn waiting(&self) -> Figure<Action> {
        let status = self.job.status("Finding series", |_| (0.0, String::new()));
        let control = el("div.stack").child(status.map(|it| it.map(Action::Job)));
        Figure::new(slate(ORDER), "", control)
    }

    pub fn weave(&self) -> Figure<Action> {
        let Some(Threads { woven, seed, .. }) = self.threads() else {
            return self.waiting().asking(!self.has_woven);
        };
        // What is not yet woven hangs in its column, from the least number down.
        let grid = Square::from_fn(ORDER, |row, column| {
            let mut hanging = Vec::from_iter((0..ORDER).map(|row| woven.get(row, column)));
            hanging[self.rows..].sort_unstable();
            hanging[row]
        });
        let row_of = |number| slate::cell_of(woven, number).map_or(0, |cell| cell.row);
        let tile = |number| {
            tile(number)
                .class("lit", row_of(number) == self.rows)
                .class("settled", row_of(number) < self.rows)
        };
        let is_done = self.rows == ORDER;
        let caption = match self.rows {
            0 => {
                "Each column is a series. The marked numbers are another, with one in each column."
                    .into()
            }
            ORDER => "Every row and every column is a series.".into(),
            rows => format!(
                "Row {rows} is a series, and no column has changed its sums. The next is marked."
            ),
        };
        let finished = is_done.then_some("All the rows are woven.");
        let control = el("div.row")
            .child(button("Weave a row", Action::Weave(self.rows + 1)).disabled(finished))
            .child(button("Weave all", Action::Weave(ORDER)).disabled(finished))
            .child(button("New series", Action::Another).class("skip", true));
        Figure::new(board(&grid, &tile, None), caption, control)
            .opens_in(
                "Bimagic",
                Link::to("bimagic").with("order", ORDER).with("seed", seed),
            )
            .succeeding(is_done)
            .asking(!self.has_woven)
    }

    pub fn diagonals(&self) -> Figure<Action> {
        let Some(Threads {
            woven, diagonals, ..
        }) = self.threads()
        else {
            return self.waiting().asking(!self.has_straightened);
        };
        let fitting = self.fitting();
        let straight = fitting
            .filter(|_| self.is_straight)
            .map(|it| it.square(woven));
        let picked = Vec::from_iter(self.picked.iter().filter_map(|&at| diagonals.get(at)));
        let is_in = |which: usize, number| picked.get(which).is_some_and(|it| it.contains(&number));
        let tile = |number| {
            tile(number)
                .class("lit", is_in(0, number))
                .class("second", is_in(1, number))
        };
        let shared = (1..=(ORDER * ORDER) as i64).find(|&it| is_in(0, it) && is_in(1, it));
        let caption = match (picked.len(), shared) {
            _ if straight.is_some() => {
                "Bimagic! Both diagonals are series too, so every line has both sums.".into()
            }
            _ if fitting.is_some() => {
                "These two fit: they mark four rectangles. Now straighten them.".into()
            }
            (0, _) => format!(
                "{} series could be diagonals here. Pick two of them.",
                diagonals.len()
            ),
            (1, _) => "It has one number in every row and column. Pick a second.".into(),
            (_, Some(number)) => {
                format!("Both of these need {number}, so they do not fit. Try another.")
            }
            _ => "These two do not make rectangles. Try another.".into(),
        };
        let options = (b'A'..).zip(0..diagonals.len()).map(|(letter, at)| {
            (
                char::from(letter).to_string(),
                self.picked.contains(&at),
                Action::Pick(at),
            )
        });
        let onward = match fitting {
            Some(_) => button("Straighten them", Action::Straighten)
                .class("primary", true)
                .disabled(straight.is_some().then_some("They are straight.")),
            None => button("Just show me", Action::Straighten).class("skip", true),
        };
        let control = el("div.stack")
            .child(
                choice("Possible diagonals", options)
                    .class("answers", true)
                    .untranslated(),
            )
            .child(onward);
        let grid = straight.as_ref().unwrap_or(woven);
        let rectangles = fitting.filter(|_| straight.is_none()).map(rectangles);
        Figure::new(
            board(grid, &tile, rectangles).class("rows-first", true),
            caption,
            control,
        )
        .opens_in("Check", Link::to_check(grid))
        .succeeding(straight.is_some())
        .asking(!self.has_straightened)
    }
}

/// A grid with both sums of each line.
fn board<A>(grid: &Square, tile: &dyn Fn(i64) -> Html<A>, over: Option<Html<A>>) -> Html<A> {
    let margin = |line| {
        let totals = [1, 2].map(|power| total(grid, line, power));
        let is_series = totals == [1, 2].map(|power| fair_share(ORDER, power));
        el("span.total.both")
            .class("right", is_series)
            .children(totals.map(|it| el("span").text(it)))
    };
    slate(ORDER)
        .child(tiles(grid, tile))
        .child(over)
        .child(slate::margins(ORDER, &margin))
}

fn rectangles<A>(fitting: &Fitting) -> Html<A> {
    slate::strokes(ORDER).children((0..ORDER / 2).map(|near| {
        let [top, bottom] = [near, ORDER - 1 - near].map(|at| fitting.rows[at]);
        let [left, right] = [near, ORDER - 1 - near].map(|at| fitting.columns[at]);
        let corners = [
            (top, left),
            (top, right),
            (bottom, right),
            (bottom, left),
            (top, left),
        ];
        slate::path(corners).class("rectangle", true)
    }))
}
