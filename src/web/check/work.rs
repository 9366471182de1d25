//! Reading and judging. Small jobs are done at once in the page, and large ones in a worker.

use crate::bimagic::analysis::{Analysis, analyse};
use crate::magic::Square;
use crate::magic::read::{ReadError, read};
use crate::magic::verdict::{Property, Verdict};
use crate::web::worker::{Outbox, Service};
use serde::{Deserialize, Serialize};

/// Up to these sizes, a job takes less than a frame.
pub const SMALL_BYTES: usize = 20_000;
pub const SMALL_ORDER: usize = 64;

#[derive(Serialize, Deserialize)]
pub enum Job {
    Read(Vec<u8>),
    Judge(Square, Option<Property>),
    Analyse(Square),
}

#[derive(Serialize, Deserialize)]
pub enum Outcome {
    Read(Vec<Square>, Vec<String>),
    Refused(Refusal),
    Judged(Box<Verdict>),
    Analysed(Option<Analysis>),
}

#[derive(Serialize, Deserialize)]
pub struct Refusal {
    pub sentence: String,
    pub line: Option<usize>,
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        let mut sentence = format!("{error}.");
        if let Some(initial) = sentence.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        Self {
            sentence,
            line: error.line(),
        }
    }
}

pub fn reading_of(bytes: &[u8]) -> Outcome {
    match read(bytes) {
        Ok(reading) => Outcome::Read(reading.squares, reading.notes),
        Err(error) => Outcome::Refused(error.into()),
    }
}

#[derive(Default)]
pub struct CheckService;

/// Each job has a ticket, by which the page knows an outcome that has been overtaken.
impl Service for CheckService {
    const NAME: &'static str = "check";
    type Request = (u32, Job);
    type Reply = (u32, Outcome);

    fn handle(&mut self, (ticket, job): Self::Request, outbox: &Outbox<Self::Reply>) {
        let outcome = match job {
            Job::Read(bytes) => reading_of(&bytes),
            Job::Judge(square, asked) => Outcome::Judged(Verdict::of(&square, asked).into()),
            Job::Analyse(square) => Outcome::Analysed(analyse(&square)),
        };
        outbox.send(&(ticket, outcome));
    }
}
