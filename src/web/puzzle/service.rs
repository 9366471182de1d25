//! The worker's side: making puzzles, wording their reasons, and reading a pasted grid.

use super::walk::Explanation;
use crate::magic::puzzle::{Level, Puzzle};
use crate::magic::{Partial, Square, read, repair::Repair};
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

#[derive(Default)]
pub struct Reading;

impl Service for Reading {
    const NAME: &'static str = "grid to repair";
    type Request = String;
    type Progress = ();
    /// A 3×3 grid with the reader's notes, or a clause that refuses the text.
    type Reply = Result<(Square, Vec<String>), String>;

    fn run(&mut self, text: String, _: &mut Outbox<Self>) -> Result<Self::Reply, Halt> {
        Ok(one_grid(&text))
    }
}

fn one_grid(text: &str) -> Result<(Square, Vec<String>), String> {
    let reading = read::read(text.as_bytes()).map_err(|cause| cause.to_string())?;
    let [grid] = <[Square; 1]>::try_from(reading.squares)
        .map_err(|all| format!("it holds {} grids, and repair takes one", all.len()))?;
    Repair::of(&grid).map_err(|cause| cause.to_string())?;
    Ok((grid, reading.notes))
}
