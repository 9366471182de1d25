//! The Check panel: paste a square, and see what is true of it.

mod report;
mod service;
mod side;
mod stage;
#[cfg(test)]
mod tests;

use super::prelude::*;
use crate::magic::verdict::Property;
use service::{Change, Intake, Judge, Question, Remark, Sheet};
use std::rc::Rc;

pub const SERVICES: &[Offer] = &[offer::<Judge>(), offer::<Intake>()];

/// Dürer's square with two digits swapped, so that there is something to mend.
const EXAMPLE: &str = "16  3  2 13\n 5 10 11  8\n 9  6  7 21\n 4 15 14  1\n";
const BOX: &str = "check-text";
const LARGEST_TABLE: usize = 32;
/// A larger square would make a link of more than 50 KB.
const LARGEST_IN_LINK: usize = 100;
const MOST_TEXT_IN_LINK: usize = 10_000;
/// A browser takes seconds to lay out a text box that holds megabytes.
const MOST_IN_BOX: usize = 200_000;
/// One keystroke that removes more bytes than this can be undone.
const MOST_TYPED_OVER: usize = 16;

/// The boxes that say which square is on show, and which cell of a large one.
const PLACES: [Setting<u64>; 3] = [
    place("Square", "The square"),
    place("Row", "The row"),
    place("Column", "The column"),
];

const fn place(label: &'static str, subject: &'static str) -> Setting<u64> {
    Setting {
        key: label,
        label,
        subject,
        keyboard: Keyboard::Digits,
        read: words::seed,
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Check {
    text: String,
    /// The link's `square`, until the text is touched. A paste into the box then replaces it all.
    opened_with: Option<String>,
    changes: Vec<Change>,
    /// Whether a cell has been edited since the text was.
    has_new_changes: bool,
    asked: Option<Property>,
    /// As in [`PLACES`], each from 1.
    places: [Field<u64>; 3],
    intake: Job<Intake>,
    /// A paste or a file that was refused: its text, if that fits the box, and the reason.
    turned_away: Option<(String, Remark)>,
    folds: Folds,
    #[serde(skip)]
    judge: Job<Judge>,
    /// The last answer. It stays while the next is awaited, so that cells keep their focus.
    #[serde(skip)]
    answer: Option<Result<Sheet, Remark>>,
    /// Whether that answer is about another text, or another of its squares.
    #[serde(skip)]
    is_outdated: bool,
    #[serde(skip)]
    pixels: Rc<Vec<u8>>,
    /// The cells of the line or series that is being pointed at.
    #[serde(skip)]
    singled_out: Vec<usize>,
}

#[derive(Clone)]
pub enum Action {
    Type(String),
    Replace(String),
    /// A paste or a file, which replaces the text only if it can be read.
    Offer(Result<Rc<Vec<u8>>, String>),
    Dismiss,
    GoToLine(usize),
    EditCell(usize, String),
    UndoEdits,
    /// A cell has the focus, or is picked in a large square's picture.
    Visit(usize),
    EditPlace(usize, Edit),
    Turn(usize),
    Ask(Property),
    SingleOut(Vec<usize>),
    Take(square::Take),
    Fold(&'static str),
    Intake(JobAction<Intake>),
    Judge(JobAction<Judge>),
}

impl Panel for Check {
    type Action = Action;

    fn open(link: &mut Link, _: &mut Effects) -> Self {
        let given = link.text("square").unwrap_or(EXAMPLE).to_owned();
        let mut panel = Self {
            asked: link.read("show", Property::parse),
            text: in_rows(&given),
            opened_with: Some(given),
            places: [1; 3].map(Field::new),
            ..Self::default()
        };
        for title in side::OPEN_AT_FIRST {
            panel.folds.toggle(title);
        }
        if let Some(text) = link.text("text") {
            (panel.text, panel.opened_with) = (text.to_owned(), None);
            let place = link.read("place", |text| {
                words::whole_number(text, 1..=u32::MAX.into())
            });
            panel.places[0].set(place.unwrap_or(1));
        }
        panel.ask();
        panel
    }

    fn restore(&mut self) {
        self.ask();
    }

    fn link(&self) -> Link {
        let square = match self.sheet().filter(|_| !self.is_outdated) {
            Some(sheet) => (sheet.order <= LARGEST_IN_LINK).then(|| self.listed(sheet)),
            None if self.opened_with.is_some() => self.opened_with.clone(),
            None => (self.text.len() <= MOST_TEXT_IN_LINK).then(|| self.text.clone()),
        };
        let show = self.asked.map(Property::name).filter(|_| square.is_some());
        (Link::to("check").with_some("square", square)).with_some("show", show)
    }

    /// The whole text is kept as it was typed, where a link holds only one square's numbers.
    fn work(&self) -> Vec<Work> {
        let is_one_square = self.sheet().is_none_or(|it| it.overview.count == 1);
        let is_edited = !self.changes.is_empty() && is_one_square;
        let link = (self.opened_with.is_some() || is_edited).then(|| self.link());
        let link = link.filter(|it| !it.is_bare()).unwrap_or_else(|| {
            let place = Some(self.places[0].get()).filter(|&place| place > 1);
            (Link::to("check").with("text", &self.text))
                .with_some("place", place)
                .with_some("show", self.asked.map(Property::name))
        });
        vec![Work::new("main", link)]
    }

    fn undo(&mut self, _: &Action, earlier: Self) {
        let folds = std::mem::take(&mut self.folds);
        *self = Self { folds, ..earlier };
    }

    fn link_caveat(&self) -> Option<&'static str> {
        let sheet = self.sheet();
        let is_odd = |it: &Change| {
            let entry = it.text.parse::<i64>().map(|entry| entry.to_string());
            sheet.is_some_and(|sheet| sheet.key == it.key) && entry.unwrap_or_default() != it.text
        };
        match sheet {
            _ if self.link().is_bare() => Some("It leaves out the square, which is too large."),
            Some(sheet) if !sheet.refused.is_empty() => Some("The refused cell is left blank."),
            Some(sheet) if sheet.overview.count > 1 => Some("It holds only the square on show."),
            _ => {
                (self.changes.iter().any(is_odd)).then_some("It has the entries as plain numbers.")
            }
        }
    }

    fn replaces(&self, action: &Action) -> Option<&'static str> {
        match action {
            Action::Type(text) if self.has_new_changes || typed_over(&self.text, text) => {
                Some("Text changed")
            }
            Action::Replace(text) if text.is_empty() => Some("Cleared"),
            Action::Replace(_) | Action::Offer(Ok(_)) | Action::Intake(JobAction::Retry) => {
                Some("New text")
            }
            Action::UndoEdits => Some("Edits undone"),
            _ => None,
        }
    }

    fn update(&mut self, action: Action, effects: &mut Effects) {
        match action {
            // The box looks empty while the text is too long for it, and Enter there means nothing.
            Action::Type(text) if self.text.len() > MOST_IN_BOX && text.trim().is_empty() => {}
            Action::Type(text) => {
                self.intake.update(JobAction::Cancel);
                self.set_text(text);
            }
            Action::Replace(text) => {
                self.replace(text);
                if self.text.is_empty() {
                    effects.focus(BOX);
                }
            }
            Action::Offer(Ok(bytes)) => {
                self.turned_away = None;
                self.intake.start(bytes.to_vec());
            }
            Action::Offer(Err(sentence)) => {
                self.turn_away(
                    String::new(),
                    Remark {
                        sentence,
                        line: None,
                    },
                    effects,
                );
            }
            Action::Intake(action) => {
                self.intake.update(action);
                match self.intake.done().map(|(_, reply)| reply.clone()) {
                    Some((text, Some(refusal))) => {
                        effects.withdraw_undo();
                        self.turn_away(text, refusal, effects);
                    }
                    Some((text, None)) => self.replace(text),
                    None => {}
                }
            }
            Action::Dismiss => self.turned_away = None,
            Action::GoToLine(line) => effects.select_line(BOX, line),
            Action::EditCell(at, text) => {
                let Some(key) = self.sheet().map(|it| it.key) else {
                    return;
                };
                self.intake.update(JobAction::Cancel);
                self.changes.retain(|it| (it.key, it.at) != (key, at));
                self.changes.push(Change { key, at, text });
                (self.has_new_changes, self.turned_away) = (true, None);
                self.ask();
            }
            Action::UndoEdits => {
                let key = self.sheet().map(|it| it.key);
                self.changes.retain(|it| Some(it.key) != key);
                self.ask();
            }
            Action::Visit(at) => {
                let order = self.sheet().map_or(1, |it| it.order);
                self.singled_out.clear();
                self.places[1].set((at / order + 1) as u64);
                self.places[2].set((at % order + 1) as u64);
                if order <= LARGEST_TABLE {
                    effects.focus(format!("{}-{at}", stage::GRID));
                }
            }
            Action::EditPlace(which, edit) => {
                let most = |it: &Sheet| [it.overview.count, it.order, it.order][which] as u64;
                let most = self.sheet().map_or(1, most);
                let read = |text: &str| words::whole_number(text, 1..=most);
                let place = self.places[which].edit_with(edit, PLACES[which].subject, &read);
                if let (0, Some(place)) = (which, place) {
                    self.update(Action::Turn(place as usize), effects);
                }
            }
            Action::Turn(place) => {
                self.places[0].set(place as u64);
                self.is_outdated = true;
                self.ask();
            }
            Action::Ask(property) => {
                self.asked = Some(property).filter(|_| self.asked != Some(property));
                self.ask();
            }
            Action::SingleOut(cells) => self.singled_out = cells,
            Action::Take(take) => {
                if let Some(square) = self.sheet().and_then(|it| service::whole(&it.cells)) {
                    take.apply(&square, "square", effects);
                }
            }
            Action::Fold(title) => self.folds.toggle(title),
            Action::Judge(action) => self.hear(action),
        }
    }

    fn wants(&self) -> Vec<Want<Action>> {
        let intake = self.intake.want().map(|it| it.map(Action::Intake));
        let judge = self.judge.want().map(|it| it.map(Action::Judge));
        intake.into_iter().chain(judge).collect()
    }

    fn shortcuts(&self) -> Vec<Shortcut<Action>> {
        let keys = ["ArrowLeft", "ArrowRight"]
            .into_iter()
            .zip(self.neighbours());
        let turn = |(key, place)| Some(shortcut(key, "Another square", Action::Turn(place?)));
        keys.filter_map(|it: (_, Option<usize>)| turn(it)).collect()
    }

    fn view(&self) -> Html<Action> {
        let lede = "Paste a square from a paper, a spreadsheet or a program, to see if it is magic. \
                    Change any cell, and the verdict follows.";
        Layout {
            name: "check",
            title: "Check a square",
            lede: el("p").child(lede).on_paste(pasted),
            stage: self.stage(),
            main: self.intake_view(),
            more: self.more(),
        }
        .view()
    }
}

impl Check {
    fn sheet(&self) -> Option<&Sheet> {
        self.answer.as_ref()?.as_ref().ok()
    }

    /// The places of the squares before and after the one on show.
    fn neighbours(&self) -> [Option<usize>; 2] {
        let count = self.sheet().map_or(0, |it| it.overview.count);
        let place = self.places[0].get() as usize;
        [place - 1, place + 1].map(|it| (1..=count).contains(&it).then_some(it))
    }

    fn typed(&self, sheet: &Sheet, at: usize) -> Option<&str> {
        let mut changes = self.changes.iter();
        let change = changes.find(|it| (it.key, it.at) == (sheet.key, at))?;
        Some(&change.text)
    }

    /// The cells as a link has them, with any edit that the worker has yet to hear of.
    fn listed(&self, sheet: &Sheet) -> String {
        let entry = |at| {
            let typed = self.typed(sheet, at).and_then(|it| it.parse().ok());
            (typed.or(sheet.cells[at])).map_or("_".into(), |it: i64| it.to_string())
        };
        let entries: Vec<String> = (0..sheet.cells.len()).map(entry).collect();
        entries.join(",")
    }

    fn set_text(&mut self, text: String) {
        (self.text, self.opened_with, self.turned_away) = (text, None, None);
        (self.has_new_changes, self.is_outdated, self.asked) = (false, true, None);
        self.ask();
    }

    fn replace(&mut self, text: String) {
        (self.changes, self.intake) = Default::default();
        self.places = [1; 3].map(Field::new);
        self.set_text(text);
    }

    fn turn_away(&mut self, text: String, refusal: Remark, effects: &mut Effects) {
        let text = Some(text).filter(|it| it.len() <= MOST_IN_BOX);
        (self.intake, self.turned_away) = (Job::Idle, Some((text.unwrap_or_default(), refusal)));
        effects.say("That could not be read, so nothing was replaced.");
    }

    /// Asks for the verdict on the state as it now is.
    fn ask(&mut self) {
        self.singled_out.clear();
        if self.text.trim().is_empty() {
            (self.judge, self.answer) = (Job::Idle, None);
            return;
        }
        self.judge.start(Question {
            // A link's list is read as it came, since rows could be taken to have margins.
            text: self.opened_with.as_ref().unwrap_or(&self.text).clone(),
            place: self.places[0].get() as usize,
            changes: self.changes.clone(),
            asked: self.asked,
        });
        self.is_outdated &= self.judge.is_running();
    }

    fn hear(&mut self, action: JobAction<Judge>) {
        if let Some(answer) = self.judge.update(action) {
            (self.pixels, self.is_outdated) = (Rc::clone(&answer.attachment), false);
            self.answer = self.judge.done().map(|(_, reply)| reply.clone());
            if let Some(Ok(sheet)) = &self.answer {
                self.places[0].follow(sheet.place as u64);
                for field in &mut self.places[1..] {
                    field.follow(field.get().min(sheet.order as u64));
                }
            }
        } else if matches!(self.judge, Job::Stopped(..) | Job::Failed(..)) {
            self.answer = None;
        }
    }
}

fn pasted(text: String) -> Action {
    Action::Offer(Ok(Rc::new(text.into_bytes())))
}

/// A link's list of cells, set out in rows for the box. Any other text stays as it is.
fn in_rows(list: &str) -> String {
    let cells: Vec<&str> = list.split(',').collect();
    let order = cells.len().isqrt();
    let is_entry = |it: &&str| *it == "_" || it.parse::<i64>().is_ok();
    if order * order != cells.len() || !cells.iter().all(is_entry) {
        return list.to_owned();
    }
    let width = cells.iter().fold(0, |most, it| it.len().max(most));
    let end = |at: usize| if at % order == order - 1 { '\n' } else { ' ' };
    let padded = |(at, cell)| format!("{cell:>width$}{}", end(at));
    cells.iter().enumerate().map(padded).collect()
}

/// Whether `new` lacks a good stretch of `old`.
fn typed_over(old: &str, new: &str) -> bool {
    let is_same = |(one, other): &(u8, u8)| one == other;
    let start = old.bytes().zip(new.bytes()).take_while(is_same).count();
    let end = old.bytes().rev().zip(new.bytes().rev()).take_while(is_same);
    old.len() > start + end.count() + MOST_TYPED_OVER
}
