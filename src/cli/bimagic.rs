//! `squaredance bimagic`.

use super::{Failure, seed_or_fresh};
use crate::bimagic::{self, Construction, ORDERS};
use crate::magic::Notation;
use crate::words;
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {
    /// The number of rows: 8, 9, 16, 25, 27, 32, 49, 64, 72, 81, 121, 125 or 128
    #[arg(long, value_name = "N", value_parser = order, allow_negative_numbers = true)]
    order: usize,
    /// The same order and seed always give the same square [default: a fresh one]
    #[arg(long, value_name = "S", value_parser = words::seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// How to write the square
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Csv,
    Latex,
}

fn order(text: &str) -> Result<usize, String> {
    let order = words::whole_number(text, 1..=u32::MAX.into());
    let known = || ORDERS.map(|order| order.to_string()).join(", ");
    order
        .map(|order| order as usize)
        .map_err(|_| format!("must be a whole number: one of {}", known()))
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    // Refuse the order before a seed is drawn and shown for nothing.
    Construction::of(args.order).map_err(Failure::refused)?;
    let square = bimagic::generate(args.order, seed_or_fresh(args.seed)?)
        .map_err(|cause| Failure::Failed(cause.to_string()))?;
    let notation = match args.format {
        Format::Text => Notation::Text,
        Format::Csv => Notation::Csv,
        Format::Latex => Notation::Latex,
    };
    Ok(out.write_all(square.written(notation).as_bytes())?)
}
