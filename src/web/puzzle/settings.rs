//! What decides a puzzle, or a sheet of them.

use super::service::Batch;
use crate::magic::puzzle::{Level, Numbers, ORDERS};
use crate::magic::solve::words::capital;
use crate::web::prelude::*;

pub const FOLD: &str = "Numbers and seed";

/// Short enough to copy from a printed page.
const FRESH_SEEDS: u64 = 1_000_000;

const SEED: Setting<u64> = Setting {
    key: "seed",
    label: "Seed",
    subject: "The seed",
    keyboard: Keyboard::Digits,
    read: field::seed,
};
const START: Setting<i64> = Setting {
    key: "start",
    label: "First number",
    subject: "The first number",
    keyboard: Keyboard::Text,
    read: Numbers::read_start,
};
const STEP: Setting<i64> = Setting {
    key: "step",
    label: "Step",
    subject: "The step",
    keyboard: Keyboard::Text,
    read: Numbers::read_step,
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Settings {
    pub order: usize,
    pub level: Level,
    seed: Field<u64>,
    start: Field<i64>,
    step: Field<i64>,
}

#[derive(Clone)]
pub enum Change {
    Order(usize),
    Level(Level),
    Fresh,
    Seed(Edit),
    Start(Edit),
    Step(Edit),
}

impl Settings {
    pub fn open(link: &mut Link, effects: &mut Effects) -> Self {
        let orders = *ORDERS.start() as u64..=*ORDERS.end() as u64;
        let order = link.read("order", |text| field::whole_number(text, orders));
        let order = order.unwrap_or(4) as usize;
        let level = link.read("level", |text| {
            field::one_of(text, &Level::ALL, Level::name)
        });
        let mut level = level.unwrap_or(Level::Easy);
        if let Err(cause) = level.check(order) {
            link.complain("level", &format!("is taken as medium, since {cause}"));
            level = Level::Medium;
        }
        let seed = SEED.given(link);
        Self {
            order,
            level,
            seed: Field::new(seed.unwrap_or_else(|| effects.fresh_seed() % FRESH_SEEDS)),
            start: Field::new(START.given(link).unwrap_or(1)),
            step: Field::new(STEP.given(link).unwrap_or(1)),
        }
    }

    pub fn link(&self) -> Link {
        let unusual = |field: &Field<i64>| Some(field.get()).filter(|&number| number != 1);
        Link::to("puzzle")
            .with("order", self.order)
            .with("level", self.level.name())
            .with(SEED.key, self.seed.get())
            .with_some(START.key, unusual(&self.start))
            .with_some(STEP.key, unusual(&self.step))
    }

    /// The name under which the entries made in this puzzle are kept.
    pub fn entries_name(&self) -> String {
        let order = self.order;
        let level = self.level.name();
        let seed = self.seed.get();
        let start = self.start.get();
        let step = self.step.get();
        format!("entries/{order}/{level}/{seed}/{start}/{step}")
    }

    pub fn batch(&self, count: usize) -> Batch {
        Batch {
            order: self.order,
            level: self.level,
            seed: self.seed.get(),
            count,
        }
    }

    pub fn numbers(&self) -> Numbers {
        Numbers::new(self.start.get(), self.step.get()).expect("both were read within their limits")
    }

    /// What a puzzle asks for, in a sentence.
    pub fn task(&self) -> String {
        self.numbers().task(self.order)
    }

    /// Whether `change` leads to other puzzles.
    pub fn is_new(&self, change: &Change) -> bool {
        match change {
            Change::Order(order) => *order != self.order,
            Change::Level(level) => *level != self.level,
            Change::Fresh => true,
            Change::Seed(Edit::Commit) => self.seed.is_ready(&SEED),
            Change::Start(Edit::Commit) => self.start.is_ready(&START),
            Change::Step(Edit::Commit) => self.step.is_ready(&STEP),
            _ => false,
        }
    }

    /// Returns [`Self::is_new`].
    pub fn update(&mut self, change: Change, effects: &mut Effects) -> bool {
        let is_new = self.is_new(&change);
        match change {
            Change::Order(order) => self.order = order,
            Change::Level(level) => self.level = level,
            Change::Fresh => self.seed.set(effects.fresh_seed() % FRESH_SEEDS),
            Change::Seed(edit) => drop(self.seed.edit(edit, &SEED)),
            Change::Start(edit) => drop(self.start.edit(edit, &START)),
            Change::Step(edit) => drop(self.step.edit(edit, &STEP)),
        }
        if self.level.check(self.order).is_err() {
            self.level = Level::Medium;
        }
        is_new
    }

    /// The order and the level, with what that level asks of the reader.
    pub fn view(&self) -> Html<Change> {
        let order = |order| {
            let label = format!("{order} × {order}");
            (label, order == self.order, Change::Order(order))
        };
        let refusal = |level: Level| level.check(self.order).err().map(|it| capital(it) + ".");
        let levels = Level::ALL.map(|level| {
            button(capital(level.name()), Change::Level(level))
                .attr("aria-pressed", level == self.level)
                .disabled(refusal(level).as_deref())
        });
        let meaning = match self.level {
            Level::Easy => "Easy: there is always a line with just one blank. ",
            Level::Medium => "Medium: you will need the unused numbers, and two lines at once. ",
            Level::Hard => "Hard: somewhere you must try a number, and rule it out. ",
        };
        let group = el("div.choice").attr("role", "group").label("Level");
        el("div")
            .child(choice("Order", ORDERS.map(order)))
            .child(group.children(levels))
            .child(note(meaning).child(refusal(Level::Hard)))
    }

    pub fn fold(&self) -> Html<Change> {
        let fields = el("div.row")
            .child(self.start.view(&START).map(Change::Start))
            .child(self.step.view(&STEP).map(Change::Step));
        el("div")
            .child(fields)
            .child(note(
                "Any evenly spaced numbers work. Start at 0 for small sums, or at −8 for negatives.",
            ))
            .child(self.seed.view(&SEED).map(Change::Seed))
    }
}
