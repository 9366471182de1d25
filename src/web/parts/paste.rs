//! A paste or a file of squares, which the worker reads before it may replace anything.

use crate::magic::read::{self, Allowed, Found, ReadError};
use crate::magic::solve::{MAX_ORDER, Problem, Refusal};
use crate::text::decode;
use crate::text::notes::PlacedNotes;
use crate::web::prelude::*;

/// What a panel can take.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Wanted {
    /// Any text that has a square in it.
    Text,
    Problem,
    /// A grid of whole numbers, of this order.
    Grid(usize),
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Pasted {
    Text(String),
    /// With any notes on how it was read.
    Problem(Box<Problem>, String),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Refused {
    sentence: String,
    /// The text, if it could be mended in a box.
    text: Option<String>,
}

#[derive(Default)]
pub struct Pasting;

impl Service for Pasting {
    const NAME: &'static str = "paste";
    const KEEPS_REPLY: bool = true;
    type Request = (Vec<u8>, Wanted);
    type Progress = ();
    type Reply = Result<Pasted, Refused>;

    fn run(
        &mut self,
        (bytes, wanted): Self::Request,
        _: &mut Outbox<Self>,
    ) -> Result<Self::Reply, Halt> {
        Ok(take(&bytes, wanted).map_err(|cause| Refused {
            sentence: format!("That cannot be used: {cause}."),
            text: decode(&bytes).ok().filter(|_| wanted == Wanted::Text),
        }))
    }
}

/// The squares of a text, as the terminal reads them. Blanks are looked for only if the text marks
/// one with `_`, or has no whole square.
pub fn squares_in(text: &str) -> Result<(Vec<Found>, PlacedNotes), ReadError> {
    let read = |blanks| {
        let fractions = true;
        read::read_all(text.as_bytes(), Allowed { fractions, blanks }, Some)
    };
    let marks_blanks = text
        .split([' ', '\t', '\n', ',', ';', '|'])
        .any(|it| it == "_");
    read(marks_blanks).or_else(|refusal| read(!marks_blanks).or(Err(refusal)))
}

/// The error is a clause.
fn take(bytes: &[u8], wanted: Wanted) -> Result<Pasted, String> {
    let read = match wanted {
        Wanted::Text => {
            let text = decode(bytes).and_then(|text| squares_in(&text).map(|_| text));
            return text.map(Pasted::Text).map_err(|cause| cause.to_string());
        }
        Wanted::Problem => read::read_problems(bytes).map(|it| (it.problems, it.notes)),
        Wanted::Grid(_) => read::read_partial(bytes)
            .map(|it| (it.grids.into_iter().map(Problem::new).collect(), it.notes)),
    };
    let (mut problems, mut notes): (Vec<Problem>, _) = read.map_err(|cause| cause.to_string())?;
    if let count @ 2.. = problems.len() {
        let count = words::grouped(count);
        notes.push(format!("This is the first of {count} squares."));
    }
    let problem = problems.swap_remove(0);
    notes.extend(
        problem
            .blank_mark
            .map(|mark| format!("Each {mark} was taken as a blank.")),
    );
    match (problem.grid.order(), wanted) {
        (order, Wanted::Grid(needed)) if order != needed => Err(format!(
            "the grid must be {needed} × {needed}, and this one is {order} × {order}"
        )),
        (order, _) if order > MAX_ORDER => Err(Refusal::TooBig(order).to_string()),
        _ => Ok(Pasted::Problem(Box::new(problem), notes.join(" "))),
    }
}

impl Job<Pasting> {
    /// Starts on a paste or a file, even if it is the same as the last.
    pub fn offer(&mut self, bytes: impl Into<Vec<u8>>, wanted: Wanted) {
        *self = Job::Running((bytes.into(), wanted), None);
    }

    /// For a file that the browser could not give.
    pub fn refuse(&mut self, sentence: String) {
        let refused = Refused {
            sentence,
            text: None,
        };
        *self = Job::Done((Vec::new(), Wanted::Text), Err(refused));
    }

    /// Returns what this answer brings, if anything. The job stays done, so that its notes or its
    /// refusal can be read, until [`Self::dismiss`].
    pub fn hear(&mut self, action: JobAction<Pasting>, effects: &mut Effects) -> Option<Pasted> {
        self.update(action)?;
        let pasted = self.done()?.1.clone().ok();
        if pasted.is_none() {
            effects.withdraw_undo();
            effects.say("That could not be used, so nothing was replaced.");
        }
        pasted
    }

    /// Call it on an edit. A paste that is still being read must not land on that.
    pub fn dismiss(&mut self) {
        self.update(JobAction::Cancel);
        if self.done().is_some() {
            *self = Job::Idle;
        }
    }

    pub fn refused_text(&self) -> Option<&str> {
        self.done()?.1.as_ref().err()?.text.as_deref()
    }

    /// How the last paste is getting on, or how it was read.
    pub fn outcome(&self) -> Html<JobAction<Pasting>> {
        el("div").child(match self.done() {
            Some((_, Ok(Pasted::Problem(_, notes)))) if !notes.is_empty() => {
                Some(note(notes.as_str()))
            }
            Some((_, Err(refused))) => problem(Some(refused.sentence.as_str())),
            _ => self.status("Reading", |()| (0.0, String::new())),
        })
    }
}
