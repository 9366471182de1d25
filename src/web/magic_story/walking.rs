//! The figures of the opening, and of the two chapters on the Siamese walk.

use super::kept::read_count;
use super::slate::{self, fair_share, placed, slate, tile, tiles, tinted, total};
use crate::magic::construct::{Cell, Method, Placement, Recipe, Rule, Tour};
use crate::magic::standard::Symmetry;
use crate::magic::{Line, Square};
use crate::web::prelude::*;
use essay::{Figure, Prediction, answers};

pub const ORDER: usize = 5;
const LAST: usize = ORDER * ORDER;
const SIDE: isize = ORDER as isize;
const USUAL_START: usize = ORDER / 2;
/// How many cells of the copies round the grid are drawn.
const RIM: isize = 2;
const SECONDS_PER_STEP: f64 = 0.55;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Breakage {
    Nothing,
    Diagonal,
    Everything,
}

const BREAKAGES: [Breakage; 3] = [Breakage::Nothing, Breakage::Diagonal, Breakage::Everything];

#[derive(Serialize, Deserialize)]
pub struct Walking {
    /// The opening's numbers in reading order, while they are shuffled.
    shuffled: Option<Vec<i64>>,
    placed: usize,
    has_slipped: bool,
    has_walked: bool,
    /// While the walk plays, the seconds since its last step.
    #[serde(skip)]
    playing: Option<f64>,
    is_mirrored: bool,
    /// Whether every row has one number from each run.
    is_even: Prediction<bool>,
    is_apart: bool,
    breakage: Prediction<Breakage>,
    start: usize,
}

#[derive(Clone)]
pub enum Action {
    Shuffle,
    Enchant,
    Place(usize),
    Step,
    Play,
    Restart,
    Mirror(bool),
    Runs(Prediction<bool>),
    Apart(bool),
    Breakage(Prediction<Breakage>),
    Start(usize),
}

/// The Siamese walk, with 1 in the cell at this index.
fn walk_from(start: usize) -> Tour {
    let rule = Placement {
        start: Cell::at(start, ORDER),
        ..Placement::siamese(ORDER)
    };
    rule.on(ORDER).expect("the start is a cell of the grid")
}

fn square_from(start: usize) -> Square {
    Recipe::Invented(walk_from(start)).after(LAST)
}

/// Which run a number is in, and its place in that run, both from 0.
pub fn split(number: i64) -> (i64, i64) {
    ((number - 1) / ORDER as i64, (number - 1) % ORDER as i64)
}

fn run_tile<A>(number: i64) -> Html<A> {
    tinted(number, split(number).0, ORDER)
}

fn build_link(method: Method) -> Link {
    Link::to("magic")
        .with("method", method)
        .with("order", ORDER)
}

impl Walking {
    pub fn open(work: &mut Link) -> Self {
        Self {
            shuffled: None,
            placed: read_count(work, "placed", LAST).unwrap_or(1).max(1),
            has_slipped: false,
            has_walked: work.flag("walked") == Some(true),
            playing: None,
            is_mirrored: false,
            is_even: Prediction::read(work, "runs", &[false, true]),
            is_apart: false,
            breakage: Prediction::read(work, "breaks", &BREAKAGES),
            start: read_count(work, "start", LAST - 1).unwrap_or(USUAL_START),
        }
    }

    pub fn write(&self, work: Link) -> Link {
        let work = self.is_even.write(work, "runs", &[false, true]);
        (self.breakage.write(work, "breaks", &BREAKAGES))
            .with("placed", self.placed)
            .with_some("walked", self.has_walked.then_some(1))
            .with("start", self.start)
    }

    pub fn update(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Shuffle => {
                let mut numbers = Vec::from_iter(1..=LAST as i64);
                for last in 1..LAST {
                    numbers.swap(last, effects.fresh_seed() as usize % (last + 1));
                }
                self.shuffled = Some(numbers);
            }
            Action::Enchant => self.shuffled = None,
            Action::Place(index) => {
                let holds = |number| square_from(USUAL_START).cells()[index] == number as i64;
                if holds(self.placed + 1) {
                    self.go_to(self.placed + 1);
                } else {
                    // The second half of a double tap lands on the number just placed.
                    self.has_slipped = !holds(self.placed);
                }
            }
            Action::Step => self.go_to(self.placed + 1),
            Action::Play if effects.reduced_motion => self.go_to(LAST),
            Action::Play => self.playing = self.playing.xor(Some(SECONDS_PER_STEP)),
            Action::Restart => self.go_to(1),
            Action::Mirror(on) => self.is_mirrored = on,
            Action::Runs(guess) => self.is_even = guess,
            Action::Apart(on) => self.is_apart = on,
            Action::Breakage(guess) => {
                self.breakage = guess;
                self.start = USUAL_START - 1;
            }
            Action::Start(index) => self.start = index,
        }
    }

    fn go_to(&mut self, placed: usize) {
        self.placed = placed.min(LAST);
        self.has_slipped = false;
        if self.placed == LAST {
            self.has_walked = true;
            self.playing = None;
        }
    }

    pub fn is_moving(&self) -> bool {
        self.playing.is_some()
    }

    pub fn tick(&mut self, seconds: f64) {
        if let Some(waited) = &mut self.playing {
            *waited += seconds;
            if *waited >= SECONDS_PER_STEP {
                *waited = 0.0;
                self.go_to(self.placed + 1);
            }
        }
    }

    pub fn figure(&self, name: &str) -> Option<Figure<Action>> {
        Some(match name {
            "opening" => self.opening(),
            "walk" => self.walk(),
            "mirror" => self.mirror(),
            "runs" => self.runs(),
            "apart" => self.apart(),
            "start" => self.start(),
            _ => return None,
        })
    }

    fn opening(&self) -> Figure<Action> {
        let shuffled = self.shuffled.clone().and_then(Square::new);
        let square = shuffled.unwrap_or_else(|| square_from(USUAL_START));
        let sum = fair_share(ORDER, 1);
        let lines = Line::main(ORDER).count();
        let right = Line::main(ORDER)
            .filter(|&line| total(&square, line, 1) == sum)
            .count();
        let caption = match self.shuffled {
            None => format!("Every row, column and diagonal adds to {sum}."),
            Some(_) => format!("By chance alone, {right} of the {lines} lines came to {sum}."),
        };
        let picture = slate(ORDER)
            .child(tiles(&square, &|number| tinted(number, number - 1, LAST)))
            .child(slate::sums(&square, 1));
        let enchant = button("Make it magic", Action::Enchant).disabled(
            self.shuffled
                .is_none()
                .then_some("It is magic already. Shuffle it first."),
        );
        let control = el("div.row")
            .child(button("Shuffle", Action::Shuffle))
            .child(enchant);
        Figure::new(picture, caption, control).opens_in("Check", Link::to_check(&square))
    }

    fn walk(&self) -> Figure<Action> {
        let tour = walk_from(USUAL_START);
        let number = self.placed;
        let grid = Recipe::Invented(tour).after(number);
        let is_done = number == LAST;
        let rule_of = |number| tour.step(number).map(|step| step.rule);
        let next = number + 1;
        let caption = match (self.has_slipped, rule_of(number), rule_of(next)) {
            (_, _, None) => format!("Magic: every line adds to {}.", fair_share(ORDER, 1)),
            (true, _, Some(Rule::Taken)) => {
                format!(
                    "Up and right from {number} is taken. So go one down from {number} instead."
                )
            }
            (true, ..) => {
                format!("Not there. From {number}, go one up and one right, even into a copy.")
            }
            (_, Some(Rule::Start), _) => {
                "Go one up and one right from 1. Touch the cell for 2.".into()
            }
            (_, Some(Rule::Taken), _) => {
                format!("The way was blocked, so {number} stepped down. Where does {next} go?")
            }
            (_, Some(Rule::Wraps), _) => format!(
                "{number} stepped into a copy, and so came in at the far side. Where does {next} go?"
            ),
            _ => format!("Where does {next} go?"),
        };
        let tile = |it: i64| tile(it).class("lit", it == number as i64 && !is_done);
        let picture = slate(ORDER)
            .child((!is_done).then(|| copies(&grid, &tile)))
            .child(tiles(&grid, &tile))
            .child((!is_done).then(|| last_move(tour, number)))
            .child(is_done.then(|| slate::sums(&grid, 1)))
            .child(slate::targets("walk", &grid).map(Action::Place));
        let finished = is_done.then_some("The grid is full.");
        let play = if self.is_moving() { "Pause" } else { "Play" };
        let control = el("div.row")
            .child(button("Show me", Action::Step).disabled(finished))
            .child(button(play, Action::Play).disabled(finished))
            .child(button("Start again", Action::Restart));
        Figure::new(el("div.plane").child(picture), caption, control)
            .opens_in("Build", build_link(Method::Siamese).with("step", number))
            .succeeding(is_done)
            .asking(!self.has_walked)
    }

    fn mirror(&self) -> Figure<Action> {
        let (symmetry, method, caption) = match self.is_mirrored {
            false => (
                Symmetry::Identity,
                Method::Siamese,
                "1 starts at the top, and 6 steps down from 5.",
            ),
            true => (
                Symmetry::MirrorRising,
                Method::MiddleRight,
                "1 starts at the right, and 6 steps left from 5.",
            ),
        };
        let square = symmetry.apply(&square_from(USUAL_START));
        let axis =
            el("path.axis").attr("d", format_args!("M-0.8 {0}L{0} -0.8", ORDER as f64 - 0.2));
        let picture = slate(ORDER)
            .child(tiles(&square, &|number| {
                tile(number).class("lit", number <= ORDER as i64 + 1)
            }))
            .child(slate::strokes(ORDER).child(axis));
        let rules = [("Siamese", false), ("Middle-right", true)];
        let control = answers("The rule", rules, self.is_mirrored).map(Action::Mirror);
        Figure::new(picture, caption, control)
            .opens_in("Build", build_link(method).with("mode", "compare"))
    }

    fn runs(&self) -> Figure<Action> {
        let is_asking = self.is_even.is_open();
        let tile = |number| match split(number).0 {
            run if run > 0 && is_asking => tile(number),
            run => run_tile(number).style("--wait", run),
        };
        let picture = slate(ORDER).child(tiles(&square_from(USUAL_START), &tile));
        let caption = match self.is_even {
            Prediction::Open => {
                "One run is coloured. When all five are, what colours will a row have?"
            }
            Prediction::Made(false) => {
                "Look again: every row has one of each colour, and so has every column."
            }
            _ => "Every row has one of each colour, and so has every column.",
        };
        let control = self
            .is_even
            .view([("It varies", false), ("One of each", true)]);
        let link = build_link(Method::Siamese)
            .with("step", LAST + 1)
            .with("runs", 1);
        Figure::new(picture, caption, control.map(Action::Runs))
            .opens_in("Build", link)
            .succeeding(self.is_even == Prediction::Made(true))
            .asking(is_asking)
    }

    fn apart(&self) -> Figure<Action> {
        let square = square_from(USUAL_START);
        let half = |class, part: fn(i64) -> i64, index: fn(i64) -> i64| {
            let parts = Square::from_fn(ORDER, |row, column| part(square.get(row, column)));
            let margin = |line| slate::sum(total(&parts, line, 1), true);
            slate(ORDER)
                .class(class, true)
                .attr("aria-hidden", !self.is_apart)
                .child(tiles(&square, &|it| tinted(part(it), index(it), ORDER)).label(&parts))
                .child(slate::margins(ORDER, &margin))
        };
        let picture = el("div.halves")
            .class("apart", self.is_apart)
            .child(half(
                "runs",
                |it| split(it).0 * ORDER as i64,
                |it| split(it).0,
            ))
            .child(half("places", |it| split(it).1 + 1, |it| split(it).1))
            .child(
                slate(ORDER)
                    .class("whole", true)
                    .child(tiles(&square, &run_tile)),
            );
        let (caption, label) = match self.is_apart {
            false => (
                "Two simpler squares are hiding in this one.",
                "Pull it apart",
            ),
            true => (
                "Look along any row or column of either half: no value comes twice.",
                "Put it back",
            ),
        };
        let control = button(label, Action::Apart(!self.is_apart)).class("primary", true);
        Figure::new(picture, caption, control)
    }

    fn start(&self) -> Figure<Action> {
        let square = square_from(self.start);
        let is_asking = self.breakage.is_open();
        let rising = total(&square, Line::Rising(0), 1);
        let caption = match rising == fair_share(ORDER, 1) {
            _ if is_asking => {
                "Move the 1 one cell to the left, and walk as before. What breaks?".into()
            }
            true => {
                "From here the middle run lands on the rising diagonal, and the square is magic."
                    .into()
            }
            false => format!(
                "Only the rising diagonal breaks: it adds to {rising}. Touch any cell to start there."
            ),
        };
        let picture = slate(ORDER)
            .class("strict", true)
            .child(tiles(&square, &|number| {
                run_tile(number).class("ringed", number == 1)
            }))
            .child(slate::sums(&square, 1))
            .child((!is_asking).then(|| slate::targets("start", &square).map(Action::Start)));
        let labels = ["Nothing", "One line", "Most lines"];
        let control = self.breakage.view(labels.into_iter().zip(BREAKAGES));
        let rule = walk_from(self.start).rule;
        Figure::new(picture, caption, control.map(Action::Breakage))
            .opens_in(
                "Build",
                Link::to("magic").with("order", ORDER).with("rule", rule),
            )
            .succeeding(self.breakage == Prediction::Made(Breakage::Diagonal))
            .asking(is_asking)
    }
}

/// The edges of the neighbouring copies of the grid. To touch a cell there is to touch its original.
fn copies(grid: &Square, tile: &dyn Fn(i64) -> Html<Action>) -> Html<Action> {
    let around = || -RIM..SIDE + RIM;
    let cells = around().flat_map(|row| around().map(move |column| (row, column)));
    let outside =
        cells.filter(|(row, column)| ![row, column].iter().all(|at| (0..SIDE).contains(at)));
    el("div.copies")
        .attr("aria-hidden", true)
        .children(outside.map(|(row, column)| {
            let index = (row.rem_euclid(SIDE) * SIDE + column.rem_euclid(SIDE)) as usize;
            let number = grid.cells()[index];
            let copy = el("i").child((number > 0).then(|| tile(number)));
            placed(copy.on_click(Action::Place(index)), row, column)
        }))
}

/// Arrows for the move that placed `number`. One that wraps is shown leaving and coming back in.
fn last_move<A>(tour: Tour, number: usize) -> Html<A> {
    let arrow = |cell: Cell, degrees: i32, reach: f64| {
        let (x, y) = (cell.column, cell.row);
        el("path.arrow")
            .attr(
                "d",
                format_args!("M{reach} 0m-0.16 0h0.32m-0.13 -0.11l0.13 0.11l-0.13 0.11"),
            )
            .attr(
                "transform",
                format_args!("translate({x} {y})rotate({degrees})"),
            )
    };
    let corner = std::f64::consts::FRAC_1_SQRT_2;
    let arrows = match (tour.step(number - 1), tour.step(number)) {
        (Some(last), Some(step)) if step.rule == Rule::Taken => vec![
            arrow(last.cell, -45, corner).class("blocked", true),
            arrow(last.cell, 90, 0.5),
        ],
        (Some(last), Some(step)) => vec![
            arrow(last.cell, -45, corner),
            arrow(step.cell, -45, -corner),
        ],
        _ => Vec::new(),
    };
    slate::strokes(ORDER).key(number).children(arrows)
}
