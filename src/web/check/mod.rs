//! The Check panel: paste a square, and see what is true of it.

mod patterns;
mod report;
mod rewrite;
mod service;
mod side;
mod stage;
#[cfg(test)]
mod tests;

use super::magic_story::chapter_link;
use super::parts::paste::{Pasted, Pasting, Wanted};
use super::prelude::*;
use super::square_saving::{FileAction, OnShow, Save, SquareSaving};
use crate::export::{LARGEST_NUMBERED, SquarePicture};
use crate::magic::verdict::Property;
use crate::magic::{Square, WrittenGrid};
use crate::text::{Number, field};
use rewrite::Source;
use service::{Judge, Question, Remark, Sheet, Typed};
use std::rc::Rc;

pub const SERVICES: &[ServiceEntry] = &[offer::<Judge>(), offer::<Pasting>()];

/// The square on the temple at Khajuraho, which is most-perfect.
const EXAMPLE: &str = "7,12,1,14,2,13,8,11,16,3,10,5,9,6,15,4";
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
        read: field::seed,
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Check {
    source: Source,
    /// The text came with the link or is the example. A paste into the box then replaces it all.
    is_untouched: bool,
    /// The cells that the text has yet to take, those that it cannot, and the one last typed in.
    typed: Vec<Typed>,
    /// A cell has been edited since the text was, so Undo has been offered already.
    is_edited: bool,
    asked: Option<Property>,
    /// Whether the properties that do not hold are offered too.
    lists_all: bool,
    has_line: bool,
    saving: SquareSaving,
    /// As in [`PLACES`], each from 1.
    places: [Field<u64>; 3],
    pasting: Job<Pasting>,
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
    GoToLine(usize),
    EditCell(usize, String),
    /// A row or a column was pasted into a cell.
    Fill(Vec<(usize, Option<Number>)>),
    /// A cell has the focus, or is picked in a large square's picture.
    Visit(usize),
    EditPlace(usize, Edit),
    Turn(usize),
    Ask(Property),
    SingleOut(Vec<usize>),
    ListAll(bool),
    MagicLine(bool),
    Save(Save),
    File(FileAction),
    Fold(&'static str),
    Pasting(JobAction<Pasting>),
    Judge(JobAction<Judge>),
}

impl Panel for Check {
    type Action = Action;

    fn open(link: &mut Link, _: &mut Effects) -> Self {
        let given = link.text("square").unwrap_or(EXAMPLE).to_owned();
        let mut panel = Self {
            asked: link.read("show", Property::parse),
            has_line: link.flag("line") == Some(true),
            source: match WrittenGrid::from_link(&given) {
                Some(grid) => rewrite::plainly(&[grid]),
                None => typed_text(given),
            },
            is_untouched: true,
            places: [1; 3].map(Field::new),
            ..Self::default()
        };
        for title in side::OPEN_AT_FIRST {
            panel.folds.toggle(title);
        }
        if let Some(text) = link.text("text") {
            panel.source = typed_text(text.to_owned());
            panel.is_untouched = false;
            let place = link.read("place", |text| {
                field::whole_number(text, 1..=u32::MAX.into())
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
            Some(sheet) => (sheet.order <= LARGEST_IN_LINK).then(|| self.listed(&sheet.grid)),
            None if self.source.is_written_here => {
                let grids = rewrite::read_plain(&self.source.text).unwrap_or_default();
                let grid = grids.get(self.places[0].get() as usize - 1);
                grid.filter(|it| it.order() <= LARGEST_IN_LINK)
                    .map(|it| self.listed(it))
            }
            None => (self.text().len() <= MOST_TEXT_IN_LINK).then(|| self.text().to_owned()),
        };
        let show = self.asked.map(Property::name).filter(|_| square.is_some());
        let line = (self.has_line && square.is_some()).then_some(1);
        (Link::to("check").with_some("square", square))
            .with_some("show", show)
            .with_some("line", line)
    }

    /// The whole text is kept as it was typed, where a link holds only one square's numbers.
    fn work(&self) -> Vec<Work> {
        let is_one_square = self.source.is_written_here && !self.text().contains("\n\n");
        let link = is_one_square.then(|| self.link());
        let link = link.filter(|it| !it.is_bare()).unwrap_or_else(|| {
            let place = Some(self.places[0].get()).filter(|&place| place > 1);
            (Link::to("check").with("text", self.text()))
                .with_some("place", place)
                .with_some("show", self.asked.map(Property::name))
                .with_some("line", self.has_line.then_some(1))
        });
        vec![Work::new("main", link)]
    }

    fn undo(&mut self, _: &Action, earlier: Self) {
        let folds = std::mem::take(&mut self.folds);
        let saving = std::mem::take(&mut self.saving);
        *self = Self {
            folds,
            saving,
            ..earlier
        };
    }

    fn link_caveat(&self) -> Option<&'static str> {
        let is_odd = |it: &Typed| Number::from_written(&it.text).is_none() && !it.text.is_empty();
        match self.sheet() {
            _ if self.link().is_bare() => Some("It leaves out the square, which is too large."),
            Some(sheet) if !sheet.refused.is_empty() => {
                Some("The refused cell has its old number.")
            }
            Some(sheet) if sheet.overview.count > 1 => Some("It holds only the square on show."),
            _ => (self.typed.iter().any(is_odd)).then_some("It has the entries as plain numbers."),
        }
    }

    fn replaces(&self, action: &Action) -> Option<&'static str> {
        match action {
            Action::Type(text) if typed_over(self.text(), text) => Some("Text changed"),
            Action::Replace(text) if text.is_empty() => Some("Cleared"),
            Action::Replace(_) | Action::Offer(Ok(_)) | Action::Pasting(JobAction::Retry) => {
                Some("New text")
            }
            Action::EditCell(..) if !self.is_edited => Some("Square edited"),
            Action::Fill(_) => Some("Pasted"),
            _ => None,
        }
    }

    fn update(&mut self, action: Action, effects: &mut Effects) {
        match action {
            // The box looks empty while the text is too long for it, and Enter there means nothing.
            Action::Type(text) if self.text().len() > MOST_IN_BOX && text.trim().is_empty() => {}
            Action::Type(text) => {
                self.pasting.dismiss();
                self.set_text(text);
            }
            Action::Replace(text) => {
                self.replace(text);
                if self.text().is_empty() {
                    effects.focus(BOX);
                }
            }
            Action::Offer(Ok(bytes)) => self.pasting.offer(bytes.to_vec(), Wanted::Text),
            Action::Offer(Err(sentence)) => self.pasting.refuse(sentence),
            Action::Pasting(action) => {
                if let Some(Pasted::Text(text)) = self.pasting.hear(action, effects) {
                    self.replace(text);
                }
            }
            Action::GoToLine(line) => effects.select_line(BOX, line),
            Action::EditCell(at, text) => self.edit([(at, text)]),
            Action::Fill(cells) => {
                let text = |entry: Option<Number>| entry.map_or(String::new(), |it| it.to_string());
                self.edit(cells.into_iter().map(|(at, entry)| (at, text(entry))));
                // What is typed after this gets an Undo of its own.
                self.is_edited = false;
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
                let read = |text: &str| field::whole_number(text, 1..=most);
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
            Action::ListAll(on) => self.lists_all = on,
            Action::MagicLine(on) => self.has_line = on,
            Action::Save(save) => {
                if let Some(on_show) = self.on_show() {
                    self.saving.save(save, on_show, effects);
                }
            }
            Action::File(action) => self.saving.update(action, effects),
            Action::Fold(title) => self.folds.toggle(title),
            Action::Judge(action) => self.hear(action),
        }
    }

    fn wants(&self) -> Vec<JobRequest<Action>> {
        let pasting = self.pasting.want().map(|it| it.map(Action::Pasting));
        let judge = self.judge.want().map(|it| it.map(Action::Judge));
        let file = self.saving.want().map(|it| it.map(Action::File));
        pasting.into_iter().chain(judge).chain(file).collect()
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
                    Change any cell, and the verdict follows. ";
        Layout {
            name: "check",
            title: "Check a square",
            lede: el("p")
                .child(lede)
                .child(chapter_link("What is magic?", "by-hand"))
                .on_paste(pasted),
            stage: self.stage(),
            main: self.intake_view(),
            more: self.more(),
        }
        .view()
    }
}

impl Check {
    fn text(&self) -> &str {
        &self.source.text
    }

    fn sheet(&self) -> Option<&Sheet> {
        self.answer.as_ref()?.as_ref().ok()
    }

    /// The square on show, if it is whole and small enough for its magic line to be drawn.
    fn lined(&self) -> Option<Square> {
        let sheet = self
            .sheet()
            .filter(|it| it.report.is_some() && it.order <= LARGEST_NUMBERED);
        sheet.filter(|_| self.has_line)?.grid.square()
    }

    fn on_show(&self) -> Option<OnShow> {
        let grid = &self.sheet().filter(|it| it.report.is_some())?.grid;
        let picture = SquarePicture {
            labels: (!grid.unit().is_whole()).then(|| grid.entries()),
            ..SquarePicture::new(grid.square()?, self.lined().is_some())
        };
        let name = "square".into();
        Some(OnShow { picture, name })
    }

    /// The places of the squares before and after the one on show.
    fn neighbours(&self) -> [Option<usize>; 2] {
        let count = self.sheet().map_or(0, |it| it.overview.count);
        let place = self.places[0].get() as usize;
        [place - 1, place + 1].map(|it| (1..=count).contains(&it).then_some(it))
    }

    /// What was typed in a cell of the square on show.
    fn typed(&self, at: usize) -> Option<&str> {
        let place = self.places[0].get() as usize;
        let typed = self
            .typed
            .iter()
            .find(|it| (it.place, it.at) == (place, at))?;
        Some(&typed.text)
    }

    /// The cells as a link has them, with any edit that the worker has yet to hear of.
    fn listed(&self, grid: &WrittenGrid) -> String {
        let entry = |(at, &read): (usize, &Option<Number>)| {
            self.typed(at)
                .and_then(|it| field::cell(it).ok())
                .unwrap_or(read)
        };
        let cells: Vec<_> = grid.cells().iter().enumerate().map(entry).collect();
        WrittenGrid::try_from(cells)
            .as_ref()
            .unwrap_or(grid)
            .to_link()
    }

    fn edit(&mut self, cells: impl IntoIterator<Item = (usize, String)>) {
        // The cells on show belong to another text or square until the next answer comes.
        let Some(place) = self
            .sheet()
            .filter(|_| !self.is_outdated)
            .map(|it| it.place)
        else {
            return;
        };
        for (at, text) in cells {
            self.typed.retain(|it| (it.place, it.at) != (place, at));
            self.typed.push(Typed { place, at, text });
        }
        self.pasting.dismiss();
        self.is_edited = true;
        self.ask();
    }

    fn set_text(&mut self, text: String) {
        self.source = typed_text(text);
        self.typed.clear();
        self.asked = None;
        self.is_untouched = false;
        self.is_edited = false;
        self.is_outdated = true;
        self.ask();
    }

    fn replace(&mut self, text: String) {
        self.pasting = Job::Idle;
        self.places = [1; 3].map(Field::new);
        self.set_text(text);
    }

    /// Asks for the verdict on the state as it now is.
    fn ask(&mut self) {
        self.singled_out.clear();
        if self.text().trim().is_empty() {
            self.judge = Job::Idle;
            self.answer = None;
            return;
        }
        self.judge.start(Question {
            source: self.source.clone(),
            place: self.places[0].get() as usize,
            typed: self.typed.clone(),
            asked: self.asked,
        });
        self.is_outdated &= self.judge.is_running();
    }

    fn hear(&mut self, action: JobAction<Judge>) {
        if let Some(answer) = self.judge.update(action) {
            self.pixels = Rc::clone(&answer.attachment);
            self.is_outdated = false;
            self.answer = self.judge.done().map(|(_, reply)| reply.clone());
            if let Some(Ok(sheet)) = &self.answer {
                if let Some(edited) = &sheet.edited {
                    self.source = edited.clone();
                }
                // The last cell stays as it was typed, so that "1." is not rewritten under the cursor.
                let last = self.typed.last().map(|it| it.at);
                let is_kept = |at| last == Some(at) || sheet.refused.iter().any(|it| it.0 == at);
                self.typed
                    .retain(|it| it.place == sheet.place && is_kept(it.at));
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

fn typed_text(text: String) -> Source {
    Source {
        text,
        is_written_here: false,
    }
}

/// Whether `new` lacks a good stretch of `old`.
fn typed_over(old: &str, new: &str) -> bool {
    let is_same = |(one, other): &(u8, u8)| one == other;
    let start = old.bytes().zip(new.bytes()).take_while(is_same).count();
    let end = old.bytes().rev().zip(new.bytes().rev()).take_while(is_same);
    old.len() > start + end.count() + MOST_TYPED_OVER
}
