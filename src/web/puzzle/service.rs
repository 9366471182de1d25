//! The worker's side: making puzzles, and wording their reasons.

use super::walk::Explanation;
use crate::magic::Partial;
use crate::magic::puzzle::{Level, Puzzle};
use crate::web::prelude::*;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    pub order: usize,
    pub level: Level,
    pub seed: u64,
    pub count: usize,
}

#[derive(Default)]
pub struct Making;

impl Service for Making {
    const NAME: &'static str = "puzzles";
    const KEEPS_REPLY: bool = true;
    type Request = Batch;
    /// How many are made.
    type Progress = usize;
    type Reply = Vec<Puzzle>;

    fn run(&mut self, batch: Batch, outbox: &mut Outbox<Self>) -> Result<Vec<Puzzle>, Halt> {
        let series = Puzzle::series(batch.order, batch.level, batch.seed)?;
        let report = |(at, puzzle)| {
            outbox.progress(|| at + 1);
            puzzle
        };
        Ok(series.take(batch.count).enumerate().map(report).collect())
    }
}

#[derive(Default)]
pub struct Explaining;

impl Service for Explaining {
    const NAME: &'static str = "puzzle steps";
    const PAUSES: bool = true;
    /// With the cells that the reader has right, the reply is the next step. Without, it is all.
    type Request = (Puzzle, Option<Partial>);
    type Progress = ();
    type Reply = Explanation;

    fn run(&mut self, request: Self::Request, _: &mut Outbox<Self>) -> Result<Explanation, Halt> {
        let (puzzle, right) = request;
        let mut known = puzzle.known();
        let Some(right) = right else {
            return Ok(Explanation::new(known, &puzzle.steps()));
        };
        let step = puzzle.next_step(&right);
        known.grid = right;
        Ok(Explanation::new(known, step.as_slice()))
    }
}
