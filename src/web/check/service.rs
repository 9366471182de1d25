//! Reading, in the worker.

use super::report::{Report, report};
use super::rewrite::{self, Source};
use crate::bimagic::analysis::{Analysis, analyse};
use crate::magic::WrittenGrid;
use crate::magic::read::ReadError;
use crate::magic::standard::Seen;
use crate::magic::verdict::Property;
use crate::text::{Number, field};
use crate::web::parts::paste::squares_in;
use crate::web::prelude::*;
use std::ops::Range;

const MOST_REPEATS_LISTED: usize = 100;

/// What was typed in a cell, until the text has it too.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Typed {
    /// Which square, from 1.
    pub place: usize,
    pub at: usize,
    pub text: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub source: Source,
    /// Which of its squares, from 1.
    pub place: usize,
    pub typed: Vec<Typed>,
    pub asked: Option<Property>,
}

/// One square of the text, and how the text was read.
#[derive(Clone, Serialize, Deserialize)]
pub struct Sheet {
    pub place: usize,
    pub order: usize,
    pub grid: WrittenGrid,
    /// The text with what was typed in the cells, if that changes it.
    pub edited: Option<Source>,
    /// The cells whose entries cannot be taken, each with the reason. The text keeps their numbers.
    pub refused: Vec<(usize, String)>,
    /// `None` while a cell is blank or refused.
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
        let mut sentence = format!("{error}.");
        let line = error.line();
        sentence.get_mut(..1).map(str::make_ascii_uppercase);
        Self { sentence, line }
    }
}

/// A text that has been read.
struct Contents {
    source: Source,
    grids: Vec<WrittenGrid>,
    /// Where each entry of each grid is in the text, unless the page wrote it.
    places: Vec<Vec<Range<u32>>>,
    notes: Vec<Remark>,
}

/// What is true of a text's squares together.
struct Survey {
    likenesses: Vec<Option<String>>,
    overview: Overview,
}

/// It keeps the last text while the reader turns through its squares.
#[derive(Default)]
pub struct Judge(Option<(Contents, Survey)>);

impl Service for Judge {
    const NAME: &'static str = "check";
    type Request = Question;
    type Progress = f64;
    type Reply = Result<Sheet, Remark>;

    fn run(&mut self, question: Question, outbox: &mut Outbox<Self>) -> Result<Self::Reply, Halt> {
        Ok(self.answer(question, outbox))
    }
}

impl Judge {
    fn answer(&mut self, question: Question, outbox: &mut Outbox<Self>) -> Result<Sheet, Remark> {
        let known = self.0.take().filter(|it| it.0.source == question.source);
        let (mut contents, survey) = match known {
            Some((contents, survey)) => (contents, Some(survey)),
            None => (Contents::of(question.source.clone())?, None),
        };
        let place = question.place.clamp(1, contents.grids.len());
        let mut refused = Vec::new();
        for typed in &question.typed {
            let outcome = field::cell(&typed.text).and_then(|entry| contents.edit(typed, entry));
            if let Some(clause) = outcome.err().filter(|_| typed.place == place) {
                let order = contents.grids[place - 1].order();
                let (row, column) = (typed.at / order + 1, typed.at % order + 1);
                refused.push((
                    typed.at,
                    format!("In row {row}, column {column}, {clause}."),
                ));
            }
        }
        let edited = Some(contents.source.clone()).filter(|it| *it != question.source);
        let survey = survey.filter(|_| edited.is_none());
        let survey = survey.unwrap_or_else(|| contents.survey(outbox));
        let grid = &contents.grids[place - 1];
        let square = grid.square().filter(|_| refused.is_empty());
        let sheet = Sheet {
            place,
            order: grid.order(),
            grid: grid.clone(),
            edited,
            refused,
            report: square.map(|square| report(&square, grid, question.asked, outbox)),
            likeness: survey.likenesses.get(place - 1).cloned().flatten(),
            overview: survey.overview.clone(),
        };
        self.0 = Some((contents, survey));
        Ok(sheet)
    }
}

impl Contents {
    fn of(source: Source) -> Result<Self, ReadError> {
        let exact = source
            .is_written_here
            .then(|| rewrite::read_plain(&source.text));
        if let Some(grids) = exact.flatten() {
            return Ok(Self::written_here(source, grids));
        }
        let (found, notes) = squares_in(&source.text)?;
        let (grids, places) = found.into_iter().map(|it| (it.grid, it.places)).unzip();
        let remark = |(line, sentence)| Remark { sentence, line };
        Ok(Self {
            source,
            grids,
            places,
            notes: notes.into_iter().map(remark).collect(),
        })
    }

    fn written_here(source: Source, grids: Vec<WrittenGrid>) -> Self {
        Self {
            source,
            grids,
            places: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// Changes one entry where it stands. If the text would then be read in some other way, as one
    /// that only its sums explained would, the squares are written out afresh. The error is a clause.
    fn edit(&mut self, typed: &Typed, entry: Option<Number>) -> Result<(), String> {
        let index = typed.place - 1;
        let old = self.grids.get(index).map_or(&[][..], WrittenGrid::cells);
        if old.get(typed.at).is_none_or(|old| *old == entry) {
            return Ok(());
        }
        let mut cells = old.to_vec();
        cells[typed.at] = entry;
        self.grids[index] = WrittenGrid::try_from(cells)?;
        let in_place = self.places.get(index).and_then(|places| {
            // The places count the bytes of the decoded text, whose line ends may be shorter.
            let text = crate::text::decode(self.source.text.as_bytes()).ok()?;
            let text = rewrite::in_place(&text, &places[typed.at], entry);
            let is_written_here = false;
            Self::of(Source {
                text,
                is_written_here,
            })
            .ok()
        });
        *self = match in_place.filter(|it| it.grids == self.grids) {
            Some(edited) => edited,
            None => Self::written_here(
                rewrite::plainly(&self.grids),
                std::mem::take(&mut self.grids),
            ),
        };
        Ok(())
    }

    fn survey(&self, outbox: &mut Outbox<Judge>) -> Survey {
        let count = self.grids.len();
        let mut magic = 0;
        let mut seen = Seen::default();
        let mut likenesses = Vec::new();
        let squares = self
            .grids
            .iter()
            .map_while(|it| Some((it.square()?, it.unit())));
        for (square, unit) in squares.take(if count > 1 { count } else { 0 }) {
            outbox.progress(|| likenesses.len() as f64 / count as f64);
            let properties = square.properties();
            magic += u64::from(properties.magic);
            let position = match (properties.bimagic && unit.is_whole()).then(|| analyse(&square)) {
                Some(Some(Analysis::Bimagic { standard, .. })) => Some(standard),
                _ => None,
            };
            let likeness = seen.add_with_position(&square, unit, position.as_ref());
            likenesses.push(likeness.map(|it| it.to_string()));
        }
        let repeats = (1..).zip(&likenesses);
        let repeats = repeats.filter_map(|(place, it)| Some((place, it.clone()?)));
        let summary = match words::grouped(count) {
            _ if count == 1 => format!("Read one square of order {}.", self.grids[0].order()),
            all if likenesses.len() < count => format!("Read {all} squares, with blanks."),
            all => format!(
                "Read {all} squares: {} magic, and {} an earlier one.",
                words::counted(magic, "is", "are"),
                words::counted(repeats.clone().count() as u64, "repeats", "repeat"),
            ),
        };
        let overview = Overview {
            count,
            summary,
            notes: self.notes.clone(),
            repeats: repeats.take(MOST_REPEATS_LISTED).collect(),
        };
        Survey {
            likenesses,
            overview,
        }
    }
}
