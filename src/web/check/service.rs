//! Reading, in the worker.

use super::report::{Report, report};
use crate::bimagic::analysis::{Analysis, analyse};
use crate::magic::read::{PlacedNotes, ReadError, decode, read_all, read_entry};
use crate::magic::standard::Seen;
use crate::magic::verdict::Property;
use crate::magic::{Partial, Square};
use crate::web::prelude::*;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

const MOST_REPEATS_LISTED: usize = 100;

/// What was typed in a cell. It applies whenever the text holds the square that it was typed in.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Change {
    /// The square's [`Sheet::key`].
    pub key: u64,
    pub at: usize,
    pub text: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub text: String,
    /// Which of its squares, from 1.
    pub place: usize,
    pub changes: Vec<Change>,
    pub asked: Option<Property>,
}

/// One square of the text with its edits made, and how the text was read.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Sheet {
    /// A hash of the square as the text has it.
    pub key: u64,
    pub place: usize,
    pub order: usize,
    pub cells: Vec<Option<i64>>,
    /// The cells that differ from the text.
    pub edited: Vec<usize>,
    /// The cells whose entries cannot be read, each with the reason. They count as blank.
    pub refused: Vec<(usize, String)>,
    /// `None` while a cell is blank.
    pub report: Option<Report>,
    /// Which earlier square this one repeats, and how.
    pub likeness: Option<String>,
    pub overview: Overview,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Overview {
    pub count: usize,
    pub summary: String,
    pub notes: Vec<Remark>,
    /// The first few squares that repeat an earlier one: each one's place, and a sentence.
    pub repeats: Vec<(usize, String)>,
}

/// A note or a refusal, with the line of the text that it is about.
#[derive(Clone, Serialize, Deserialize)]
pub struct Remark {
    pub sentence: String,
    pub line: Option<usize>,
}

impl From<ReadError> for Remark {
    fn from(error: ReadError) -> Self {
        let (mut sentence, line) = (format!("{error}."), error.line());
        sentence.get_mut(..1).map(str::make_ascii_uppercase);
        Self { sentence, line }
    }
}

/// A text that has been read, kept while the reader turns through its squares and edits them.
struct Contents {
    text: String,
    grids: Vec<Partial>,
    likenesses: Vec<Option<String>>,
    overview: Overview,
}

#[derive(Default)]
pub struct Judge(Option<Contents>);

impl Service for Judge {
    const NAME: &'static str = "check";
    type Request = Question;
    type Progress = f64;
    type Reply = Result<Sheet, Remark>;

    fn run(&mut self, question: Question, outbox: &mut Outbox<Self>) -> Result<Self::Reply, Halt> {
        let known = self.0.take().filter(|it| it.text == question.text);
        let contents = known.map_or_else(|| Contents::of(&question.text, outbox), Ok);
        Ok(contents.map(|contents| self.0.insert(contents).sheet(&question, outbox)))
    }
}

/// The grids of a text and the notes on it. Blanks are looked for only if it has no whole square.
fn grids(text: &str) -> Result<(Vec<Partial>, PlacedNotes), Remark> {
    let read = |takes_blanks| read_all(text.as_bytes(), takes_blanks, Partial::new);
    read(false).or_else(|refusal| read(true).map_err(|_| refusal.into()))
}

pub fn whole(cells: &[Option<i64>]) -> Option<Square> {
    Square::new(cells.iter().copied().collect::<Option<_>>()?)
}

impl Contents {
    fn of(text: &str, outbox: &mut Outbox<Judge>) -> Result<Self, Remark> {
        let (grids, notes) = grids(text)?;
        let (count, mut magic, mut seen) = (grids.len(), 0, Seen::default());
        let mut likenesses = Vec::new();
        let squares = grids.iter().map_while(|grid| whole(grid.cells()));
        for square in squares.take(if count > 1 { count } else { 0 }) {
            outbox.progress(|| likenesses.len() as f64 / count as f64);
            let properties = square.properties();
            magic += u64::from(properties.magic);
            let position = match properties.bimagic.then(|| analyse(&square)) {
                Some(Some(Analysis::Bimagic { standard, .. })) => Some(standard),
                _ => None,
            };
            let likeness = seen.add_with_position(&square, position.as_ref());
            likenesses.push(likeness.map(|it| it.to_string()));
        }
        let repeats = (1..).zip(&likenesses);
        let repeats = repeats.filter_map(|(place, it)| Some((place, it.clone()?)));
        let summary = match words::grouped(count) {
            _ if count == 1 => format!("Read one square of order {}.", grids[0].order()),
            all if likenesses.len() < count => format!("Read {all} squares, with blanks."),
            all => format!(
                "Read {all} squares: {} magic, and {} an earlier one.",
                words::counted(magic, "is", "are"),
                words::counted(repeats.clone().count() as u64, "repeats", "repeat"),
            ),
        };
        let notes = notes
            .into_iter()
            .map(|(line, sentence)| Remark { sentence, line });
        let overview = Overview {
            count,
            summary,
            notes: notes.collect(),
            repeats: repeats.take(MOST_REPEATS_LISTED).collect(),
        };
        Ok(Self {
            text: text.to_owned(),
            grids,
            likenesses,
            overview,
        })
    }

    fn sheet(&self, question: &Question, outbox: &mut Outbox<Judge>) -> Sheet {
        let place = question.place.clamp(1, self.grids.len());
        let grid = &self.grids[place - 1];
        let copies = self.grids[..place].iter().filter(|&it| it == grid).count();
        let mut sheet = Sheet {
            key: BuildHasherDefault::<DefaultHasher>::new().hash_one((grid.cells(), copies)),
            place,
            order: grid.order(),
            cells: grid.cells().to_vec(),
            overview: self.overview.clone(),
            ..Sheet::default()
        };
        for Change { at, text, .. } in question.changes.iter().filter(|it| it.key == sheet.key) {
            let entry = entry(text, *at, sheet.order);
            sheet.cells[*at] = entry.clone().unwrap_or(None);
            if entry != Ok(grid.cells()[*at]) {
                sheet.edited.push(*at);
            }
            sheet
                .refused
                .extend(entry.err().map(|reason| (*at, reason)));
        }
        let likeness = self.likenesses.get(place - 1).cloned().flatten();
        sheet.likeness = likeness.filter(|_| sheet.edited.is_empty());
        sheet.report = whole(&sheet.cells).map(|square| report(&square, question.asked, outbox));
        sheet
    }
}

/// Reads what was typed in one cell: a number in any spelling that the reader knows, or a blank.
fn entry(text: &str, at: usize, order: usize) -> Result<Option<i64>, String> {
    match read_entry(text) {
        Some(number) => Ok(Some(number)),
        _ if ["", "_", "?"].contains(&text.trim()) => Ok(None),
        _ => Err(format!(
            "Row {}, column {} needs a whole number of up to 18 digits, not {}.",
            at / order + 1,
            at % order + 1,
            words::quoted(text.trim())
        )),
    }
}

/// Tries a paste or a file before it may replace anything.
#[derive(Default)]
pub struct Intake;

impl Service for Intake {
    const NAME: &'static str = "check-intake";
    type Request = Vec<u8>;
    type Progress = ();
    /// Its text, which is empty if it has none, and why it was refused.
    type Reply = (String, Option<Remark>);

    fn run(&mut self, bytes: Vec<u8>, _: &mut Outbox<Self>) -> Result<Self::Reply, Halt> {
        Ok(match decode(&bytes) {
            Ok(text) => (text.clone(), grids(&text).err()),
            Err(error) => (String::new(), Some(error.into())),
        })
    }
}
