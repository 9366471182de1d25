//! A pasted grid, which the worker reads before it may replace anything.

use crate::magic::solve::{MAX_ORDER, Refusal};
use crate::magic::{Partial, read};
use crate::web::prelude::*;

#[derive(Default)]
pub struct Pasting;

impl Service for Pasting {
    const NAME: &'static str = "pasted grid";
    const KEEPS_REPLY: bool = true;
    /// The text, and the order that its grid must have, if only one will do.
    type Request = (Vec<u8>, Option<usize>);
    type Progress = ();
    /// The grid with any notes on how it was read, or a sentence that refuses the text.
    type Reply = Result<(Partial, String), String>;

    fn run(&mut self, request: Self::Request, _: &mut Outbox<Self>) -> Result<Self::Reply, Halt> {
        let grid = first_grid(&request.0, request.1);
        Ok(grid.map_err(|cause| format!("That cannot be used: {cause}.")))
    }
}

fn first_grid(bytes: &[u8], needed: Option<usize>) -> Result<(Partial, String), String> {
    let reading = read::read_partial(bytes).map_err(|cause| cause.to_string())?;
    let (mut grids, mut notes) = (reading.grids, reading.notes);
    if let count @ 2.. = grids.len() {
        let count = words::grouped(count);
        notes.push(format!("This is the first of {count} squares."));
    }
    match (grids[0].order(), needed) {
        (order, Some(needed)) if order != needed => Err(format!(
            "the grid must be {needed} × {needed}, and this one is {order} × {order}"
        )),
        (order, _) if order > MAX_ORDER => Err(Refusal::TooBig(order).to_string()),
        _ => Ok((grids.swap_remove(0), notes.join(" "))),
    }
}

impl Job<Pasting> {
    /// Returns the grid if this answer brings one. The job stays done, so that its notes or its
    /// refusal can be read, until [`Self::dismiss`].
    pub(super) fn hear(
        &mut self,
        action: JobAction<Pasting>,
        effects: &mut Effects,
    ) -> Option<Partial> {
        self.update(action)?;
        let grid = self.done()?.1.as_ref().ok().map(|(grid, _)| grid.clone());
        if grid.is_none() {
            effects.withdraw_undo();
            effects.say("That could not be used, so nothing was replaced.");
        }
        grid
    }

    /// Call it on an edit. A paste that is still being read must not land on that.
    pub(super) fn dismiss(&mut self) {
        self.update(JobAction::Cancel);
        if self.done().is_some() {
            *self = Job::Idle;
        }
    }

    /// How the last paste is getting on, or how it was read.
    pub(super) fn outcome(&self) -> Html<JobAction<Pasting>> {
        el("div").child(match self.done() {
            Some((_, Ok((_, notes)))) if !notes.is_empty() => Some(note(notes.as_str())),
            Some((_, Err(refusal))) => problem(Some(refusal.as_str())),
            _ => self.status("Reading", |()| (0.0, String::new())),
        })
    }
}
