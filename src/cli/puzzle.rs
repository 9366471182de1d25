//! `squaredance puzzle`.

use super::streams::say;
use super::{Failure, seed_or_fresh};
use crate::magic::puzzle::{Level, Numbers, ORDERS, Puzzle};
use crate::text::field;
use std::io::Write;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// The number of rows, from 3 to 6
    #[arg(long, value_name = "N", value_parser = order)]
    order: usize,
    /// The reasoning that it needs: easy, medium or hard
    #[arg(long, value_parser = level, default_value = "easy")]
    level: Level,
    /// The same order, level and seed always give the same puzzles [default: a fresh one]
    #[arg(long, value_name = "S", value_parser = field::seed)]
    seed: Option<u64>,
    /// How many puzzles to make, up to 10,000
    #[arg(long, value_name = "K", value_parser = count, default_value_t = 1)]
    count: usize,
    /// The first of the n² numbers
    #[arg(long, value_name = "A", value_parser = Numbers::read_start, default_value_t = 1)]
    start: i64,
    /// The step from each number to the next
    #[arg(long, value_name = "D", value_parser = Numbers::read_step, default_value_t = 1)]
    step: i64,
    /// Print the answers instead of the puzzles
    #[arg(long)]
    answers: bool,
}

fn order(text: &str) -> Result<usize, String> {
    let range = *ORDERS.start() as u64..=*ORDERS.end() as u64;
    field::whole_number(text, range).map(|order| order as usize)
}

fn level(text: &str) -> Result<Level, String> {
    field::one_of(text, &Level::ALL, Level::name)
}

fn count(text: &str) -> Result<usize, String> {
    field::whole_number(text, 1..=10_000).map(|count| count as usize)
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    // Refuse the level before a seed is drawn and shown for nothing.
    args.level.check(args.order).map_err(Failure::refused)?;
    let numbers = Numbers::new(args.start, args.step).expect("both were checked as they were read");
    let seed = seed_or_fresh(args.seed)?;
    if numbers != Numbers::NORMAL {
        say(numbers.task(args.order));
    }
    let series = Puzzle::series(args.order, args.level, seed).map_err(Failure::refused)?;
    for (index, puzzle) in series.take(args.count).enumerate() {
        let puzzle = puzzle.with_numbers(numbers);
        let gap = if index == 0 { "" } else { "\n" };
        if args.answers {
            write!(out, "{gap}{}", puzzle.answer())?;
        } else {
            write!(out, "{gap}{}", puzzle.grid())?;
        }
    }
    Ok(())
}
