//! The terminal program: one module a command.

mod bimagic;
mod chances;
mod check;
mod coccoz;
mod count;
mod curve;
mod failure;
mod json;
mod magic;
mod output;
mod puzzle;
mod repair;
mod solve;
mod streams;
mod threads;
mod tile;
mod weights;

use clap::Parser;
use failure::Failure;
use std::io::{BufWriter, Write};
use std::process::ExitCode;

/// Domino shuffling on the Aztec diamond, and magic and bimagic squares
#[derive(Parser)]
#[command(name = "squaredance", version)]
enum Command {
    /// Sample random tilings of the Aztec diamond, a rectangle, a hexagon or a drawn board
    Tile(Box<tile::Args>),
    /// Work out the exact probability of every domino, or the mean heights
    Chances(chances::Args),
    /// Give the arctic curve of a bias and periodic weights, as JSON
    Curve(curve::Args),
    /// Count the tilings of a shape exactly, or give their total weight
    Count(count::Args),
    /// Build a magic square
    Magic(magic::Args),
    /// Make magic square puzzles that have one answer
    Puzzle(puzzle::Args),
    /// Complete a partly filled magic square
    Solve(solve::Args),
    /// Find the cheapest way to make a 3x3 grid magic
    Repair(repair::Args),
    /// Read squares, and say what is true of them
    Check(check::Args),
    /// Generate a bimagic square
    Bimagic(bimagic::Args),
    /// Count the order-8 bimagic squares that Coccoz's method reaches
    Coccoz(coccoz::Args),
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let command = Command::parse();
    let out = &mut BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    let outcome = match command {
        Command::Tile(args) => tile::run(*args, out),
        Command::Chances(args) => chances::run(args, out),
        Command::Curve(args) => curve::run(args, out),
        Command::Count(args) => count::run(args, out),
        Command::Magic(args) => magic::run(args, out),
        Command::Puzzle(args) => puzzle::run(args, out),
        Command::Solve(args) => solve::run(args, out),
        Command::Repair(args) => repair::run(args, out),
        Command::Check(args) => check::run(args, out),
        Command::Bimagic(args) => bimagic::run(args, out),
        Command::Coccoz(args) => coccoz::run(args, out),
    };
    match outcome.and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

/// The seed that was given, or a fresh one, which is shown so that the run can be repeated.
fn seed_or_fresh(given: Option<u64>) -> Result<u64, Failure> {
    if let Some(seed) = given {
        return Ok(seed);
    }
    let seed = getrandom::u64().map_err(|cause| {
        Failure::Failed(format!(
            "cannot draw a seed ({cause}): give one with --seed"
        ))
    })? % crate::FRESH_SEEDS;
    streams::say(format_args!("seed {seed}"));
    Ok(seed)
}
