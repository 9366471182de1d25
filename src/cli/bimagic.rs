//! `squaredance bimagic`.

use super::magic::SquareFile;
use super::{Failure, seed_or_fresh, streams};
use crate::bimagic::{Construction, making::Progress};
use crate::text::field;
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
    #[arg(long, value_name = "S", value_parser = field::seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// How to make the square
    #[arg(long, value_enum, ignore_case = true, default_value_t = Method::Auto)]
    method: Method,
    /// Make a square that is magic when cubed too, at order 32, 64, 81, 125 or 128
    #[arg(long)]
    trimagic: bool,
    #[command(flatten)]
    file: SquareFile,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Method {
    /// Coccoz's method at order 8, a formula where there is one, and otherwise the search
    Auto,
    /// The search, at any order from 10
    Search,
}

fn order(text: &str) -> Result<usize, String> {
    let order = field::whole_number(text, 1..=u32::MAX.into());
    order
        .map(|order| order as usize)
        .map_err(|_| "must be a whole number from 8 to 128".into())
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    // Refuse the order before a seed is drawn and shown for nothing.
    let construction = match args.method {
        Method::Auto if args.trimagic => Construction::trimagic(args.order),
        Method::Search if args.trimagic => {
            return Err(Failure::refused(
                "the search cannot make a trimagic square: leave out --method",
            ));
        }
        Method::Auto => Construction::of(args.order),
        Method::Search => Construction::search(args.order),
    };
    let construction = construction.map_err(Failure::refused)?;
    let form = args.file.form(args.order)?;
    let seed = seed_or_fresh(args.seed)?;
    let made = construction
        .make(seed, &mut progress_line())
        .map_err(|cause| Failure::Failed(cause.to_string()))?;
    let (kind, how) = match args.method {
        _ if args.trimagic => ("trimagic", ""),
        Method::Auto => ("bimagic", ""),
        Method::Search => ("bimagic", ", method search"),
    };
    let about = format!(
        "The {kind} square of order {}, seed {seed}{how}",
        args.order
    );
    args.file.write(made.square, form, &about, out)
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
