//! `squaredance bimagic`.

use super::{Failure, seed_or_fresh, streams};
use crate::bimagic::{Construction, making::Progress};
use crate::magic::Notation;
use crate::words;
use indicatif::ProgressStyle;
use std::io::Write;
use std::time::Duration;

/// Most squares are done sooner than this, and show no progress.
const QUIET: Duration = Duration::from_millis(200);

#[derive(clap::Args)]
pub struct Args {
    /// The number of rows, from 8 to 128
    #[arg(long, value_name = "N", value_parser = order, allow_negative_numbers = true)]
    order: usize,
    /// The same order and seed always give the same square [default: a fresh one]
    #[arg(long, value_name = "S", value_parser = words::seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// How to make the square
    #[arg(long, value_enum, ignore_case = true, default_value_t = Method::Auto)]
    method: Method,
    /// How to write the square
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Method {
    /// Coccoz's method at order 8, a formula where there is one, and otherwise the search
    Auto,
    /// The search, at any order from 10
    Search,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Csv,
    Latex,
}

fn order(text: &str) -> Result<usize, String> {
    let order = words::whole_number(text, 1..=u32::MAX.into());
    order
        .map(|order| order as usize)
        .map_err(|_| "must be a whole number from 8 to 128".into())
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    // Refuse the order before a seed is drawn and shown for nothing.
    let construction = match args.method {
        Method::Auto => Construction::of(args.order),
        Method::Search => Construction::search(args.order),
    };
    let construction = construction.map_err(Failure::refused)?;
    let made = construction
        .make(seed_or_fresh(args.seed)?, &mut progress_line())
        .map_err(|cause| Failure::Failed(cause.to_string()))?;
    let notation = match args.format {
        Format::Text => Notation::Text,
        Format::Csv => Notation::Csv,
        Format::Latex => Notation::Latex,
    };
    Ok(out.write_all(made.square.written(notation).as_bytes())?)
}

/// Says which line a long search is on. There is no bar, since no one can tell how much is left.
fn progress_line() -> impl FnMut(Progress) {
    let line = streams::progress_bar(0).with_style(ProgressStyle::default_spinner());
    move |progress| {
        if line.elapsed() > QUIET {
            line.set_message(progress.to_string());
        }
    }
}
