//! Pages of puzzles to print, with their answers on pages of their own.

use super::grid::Marks;
use super::service::{Batch, Making};
use super::settings::{self, Change, Settings};
use crate::magic::solve::words::{capital, signed};
use crate::magic::{Partial, puzzle::Puzzle};
use crate::web::prelude::*;

const PUZZLES_A_PAGE: usize = 6;
const ANSWERS_A_PAGE: usize = 12;

const COUNT: Setting<u64> = Setting {
    key: "count",
    label: "How many",
    subject: "The number of puzzles",
    keyboard: Keyboard::Digits,
    read: |text| field::whole_number(text, 1..=60),
};

const WORDING_FOLD: &str = "Heading and instruction";

const HEADING: Setting<String> = Setting {
    key: "heading",
    label: "Heading",
    subject: "The heading",
    keyboard: Keyboard::Text,
    read: |text| wording(text, 40),
};

const INSTRUCTION: Setting<String> = Setting {
    key: "instruction",
    label: "Instruction",
    subject: "The instruction",
    keyboard: Keyboard::Lines,
    read: |text| wording(text, 200),
};

/// A teacher's own words, as one paragraph. Any more than `most` characters would spill the page.
fn wording(text: &str, most: usize) -> Result<String, String> {
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    match text.chars().count() {
        count if count > most => Err(format!(
            "must have at most {most} characters to fit the page, not {count}"
        )),
        _ => Ok(text),
    }
}

/// The words in a box, unless it is empty. The sheet follows them as they are typed.
fn own_words(field: &Field<String>, setting: &Setting<String>) -> Option<String> {
    let words = field.pending(setting).unwrap_or_else(|| field.get());
    (!words.is_empty()).then_some(words)
}

/// What a page holds.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Puzzles,
    Answers,
}

#[derive(Serialize, Deserialize)]
pub struct Worksheet {
    pub settings: Settings,
    count: Field<u64>,
    heading: Field<String>,
    instruction: Field<String>,
    making: Job<Making>,
    /// The page's own address, for the link that is printed.
    site: String,
    folds: Folds,
    /// Whether Print was pressed before the puzzles were made.
    #[serde(skip)]
    pub is_print_due: bool,
}

#[derive(Clone)]
pub enum Action {
    Settings(Change),
    Count(Edit),
    Heading(Edit),
    Instruction(Edit),
    Making(JobAction<Making>),
    Print,
    Fold(&'static str),
}

impl Worksheet {
    /// Makes a sheet of other puzzles, with the same count and wording.
    pub fn adopt(&mut self, settings: Settings) {
        self.settings = settings;
        self.make();
    }

    /// A teacher's own words are printed as they were typed, so the translator leaves them alone.
    fn instruction(&self) -> Html<Action> {
        let sum = signed(self.settings.numbers().sum(self.settings.order));
        match own_words(&self.instruction, &INSTRUCTION) {
            Some(words) => el("p").untranslated().child(words.replace("{sum}", &sum)),
            None => {
                el("p").child(self.settings.task() + " The missing numbers are under each square.")
            }
        }
    }

    fn heading(&self, side: Side) -> Html<Action> {
        let title = match (side, own_words(&self.heading, &HEADING)) {
            (Side::Answers, _) => el("h3").child("Answers"),
            (Side::Puzzles, None) => el("h3").child("Magic squares"),
            (Side::Puzzles, Some(words)) => el("h3")
                .untranslated()
                .style("--letters", words.chars().count())
                .child(words),
        };
        let name = (side == Side::Puzzles).then(|| el("span.name").child("Name"));
        el("div.heading").child(title).child(name)
    }

    /// The link opens the answers too, so pupils are not handed it.
    fn footer(&self, side: Side) -> Html<Action> {
        let Batch {
            order, level, seed, ..
        } = self.settings.batch(1);
        let exactly = |text: String| el("span").untranslated().child(text);
        let footer = el("p.source")
            .text(format_args!(
                "{}, {order} × {order}, seed ",
                capital(level.name())
            ))
            .child(exactly(seed.to_string()));
        match side {
            Side::Puzzles => footer,
            Side::Answers => footer
                .child(". Make this sheet again: ")
                .child(exactly(format!("{}{}", self.site, self.link()))),
        }
    }

    fn wording_fold(&self) -> Html<Action> {
        el("div.wording")
            .child(self.heading.view(&HEADING).map(Action::Heading))
            .child(self.instruction.view(&INSTRUCTION).map(Action::Instruction))
            .child(note(
                "Write in any language, or leave a box empty for the usual words. In the \
                 instruction, {sum} stands for the sum of a line.",
            ))
    }

    fn make(&mut self) {
        let batch = self.settings.batch(self.count.get() as usize);
        self.making.start(batch);
        self.is_print_due = false;
    }

    /// A box that was refused gets the focus instead, since the sheet is not as it says.
    fn print(&mut self, effects: &mut Effects) {
        if self.count.is_refused() {
            effects.focus(COUNT.id());
        } else if self.heading.is_refused() || self.instruction.is_refused() {
            let refused = if self.heading.is_refused() {
                HEADING
            } else {
                INSTRUCTION
            };
            self.folds.set(WORDING_FOLD, true);
            effects.focus(refused.id());
        } else if self.making.done().is_some() {
            effects.print();
        } else {
            self.make();
            self.is_print_due = true;
        }
    }

    fn pages(&self, puzzles: &[Puzzle]) -> Vec<Html<Action>> {
        let order = self.settings.order;
        let numbers = self.settings.numbers();
        let width = |place: usize| signed(numbers.nth(place as i64)).chars().count();
        let mut pages = Vec::new();
        for (side, each) in [
            (Side::Puzzles, PUZZLES_A_PAGE),
            (Side::Answers, ANSWERS_A_PAGE),
        ] {
            for (page, puzzles) in puzzles.chunks(each).enumerate() {
                let figures = puzzles.iter().enumerate().map(|(at, puzzle)| {
                    let puzzle = puzzle.clone().with_numbers(numbers);
                    figure(page * each + at + 1, &puzzle, side)
                });
                let page = el("div.page")
                    .class("answers", side == Side::Answers)
                    .style("--widest", width(1).max(width(order * order)))
                    .child(self.heading(side))
                    .child((side == Side::Puzzles).then(|| self.instruction()))
                    .child(el("div.squares").children(figures))
                    .child(self.footer(side));
                pages.push(page);
            }
        }
        pages
    }
}

fn figure(number: usize, puzzle: &Puzzle, side: Side) -> Html<Action> {
    let given = puzzle.grid();
    let (kind, shown) = match side {
        Side::Puzzles => ("Puzzle", puzzle.grid()),
        Side::Answers => ("Answer", Partial::from(&puzzle.answer())),
    };
    let marks = Marks {
        given: Some(&given),
        hides_sums: true,
        ..Marks::default()
    };
    let missing = super::missing(puzzle)
        .into_iter()
        .map(|it| el("span").child(signed(it)));
    el("div.figure")
        .untranslated()
        .child(el("b").text(number))
        .child(super::grid::table(
            &format!("{kind} {number}"),
            &shown,
            &marks,
        ))
        .child((side == Side::Puzzles).then(|| el("p.missing").children(missing)))
}

impl Panel for Worksheet {
    type Action = Action;

    fn open(link: &mut Link, effects: &mut Effects) -> Self {
        let mut sheet = Self {
            settings: Settings::open(link, effects),
            count: Field::new(COUNT.given(link).unwrap_or(PUZZLES_A_PAGE as u64)),
            heading: Field::new(HEADING.given(link).unwrap_or_default()),
            instruction: Field::new(INSTRUCTION.given(link).unwrap_or_default()),
            making: Job::Idle,
            site: effects.site.clone(),
            folds: Folds::default(),
            is_print_due: false,
        };
        sheet.make();
        sheet
    }

    fn link(&self) -> Link {
        self.settings
            .link()
            .with(COUNT.key, self.count.get())
            .with_some(HEADING.key, own_words(&self.heading, &HEADING))
            .with_some(INSTRUCTION.key, own_words(&self.instruction, &INSTRUCTION))
    }

    fn work(&self) -> Vec<Work> {
        vec![Work::new("worksheet", self.link())]
    }

    fn update(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Settings(change) => {
                if self.settings.update(change, effects) {
                    self.make();
                }
            }
            Action::Count(edit) => {
                if self.count.edit(edit, &COUNT).is_some() {
                    self.make();
                }
            }
            Action::Heading(edit) => drop(self.heading.edit(edit, &HEADING)),
            Action::Instruction(edit) => drop(self.instruction.edit(edit, &INSTRUCTION)),
            Action::Making(action) => {
                if self.making.update(action).is_some() && self.is_print_due {
                    effects.print();
                }
                self.is_print_due &= self.making.is_running();
            }
            Action::Print => self.print(effects),
            Action::Fold(title) => self.folds.toggle(title),
        }
    }

    fn view(&self) -> Html<Action> {
        let pages = self.making.done().map(|(_, puzzles)| self.pages(puzzles));
        let count = self.count.get();
        let status = self.making.status("Making the puzzles", |&made| {
            (made as f64 / count as f64, format!("{made} of {count}"))
        });
        let preview = el("div.preview").attr("role", "group").attr("tabindex", 0);
        let picture = el("div.picture")
            .child(
                preview
                    .label("The pages")
                    .children(pages.unwrap_or_default()),
            )
            .child(status.map(|status| status.map(Action::Making)));
        let controls = el("div.row")
            .child(self.count.view(&COUNT).map(Action::Count))
            .child(button("Print", Action::Print).class("primary", true))
            .child(button("New puzzles", Action::Settings(Change::Fresh)));
        let fold = || self.settings.fold().map(Action::Settings);
        let layout = Layout {
            name: "worksheet",
            title: "Worksheets",
            lede: el("p").child(
                "Puzzles to print on A4 or Letter. Their answers come on a page of their own.",
            ),
            stage: vec![picture],
            main: vec![controls],
            more: vec![
                self.settings.view().map(Action::Settings),
                self.folds.view(settings::FOLD, Action::Fold, fold),
                self.folds
                    .view(WORDING_FOLD, Action::Fold, || self.wording_fold()),
            ],
        };
        layout.view()
    }

    fn replaces(&self, action: &Action) -> Option<&'static str> {
        matches!(action, Action::Settings(change) if self.settings.is_new(change))
            .then_some("New worksheet")
    }

    fn undo(&mut self, _: &Action, earlier: Self) {
        self.adopt(earlier.settings);
    }

    fn wants(&self) -> Vec<JobRequest<Action>> {
        Vec::from_iter(self.making.want().map(|want| want.map(Action::Making)))
    }

    fn shortcuts(&self) -> Vec<Shortcut<Action>> {
        vec![shortcut(
            "n",
            "New puzzles",
            Action::Settings(Change::Fresh),
        )]
    }
}
