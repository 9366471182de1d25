//! `squaredance check`.

use super::{Failure, streams};
use crate::bimagic::analysis::{Analysis, analyse};
use crate::magic::read::{MAX_BYTES, read};
use crate::magic::verdict::{Property, Verdict};
use crate::magic::{Properties, Square};
use std::io::{self, Write};
use std::path::PathBuf;

/// A larger square would wrap in a terminal, so it is not printed back.
const LARGEST_SHOWN: usize = 32;
const MOST_FAULTS: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// A text file with one square or more; standard input if absent or `-`
    file: Option<PathBuf>,
    /// Print a line of JSON for each square
    #[arg(long)]
    json: bool,
    /// Give the evidence on this property, not on the first that fails
    #[arg(long, value_name = "PROPERTY", value_parser = Property::parse, conflicts_with = "json")]
    show: Option<Property>,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let bytes = streams::read_input(args.file.as_deref(), MAX_BYTES)?;
    let reading = read(&bytes).map_err(Failure::refused)?;
    reading.notes.iter().for_each(streams::say);
    let count = reading.squares.len();
    for (index, square) in reading.squares.iter().enumerate() {
        if args.json {
            write_json(square, out)?;
            continue;
        }
        match (index, count) {
            (_, 1) => write!(out, "Order")?,
            (0, _) => write!(out, "Square 1 of {count}, order")?,
            _ => write!(out, "\nSquare {} of {count}, order", index + 1)?,
        }
        writeln!(out, " {}", square.order())?;
        write_verdict(square, args.show, out)?;
    }
    Ok(())
}

fn write_json(square: &Square, out: &mut dyn Write) -> io::Result<()> {
    #[derive(serde::Serialize)]
    struct Record<'a> {
        order: usize,
        cells: Vec<&'a [i64]>,
        #[serde(flatten)]
        properties: Properties,
    }
    let record = Record {
        order: square.order(),
        cells: square.rows().collect(),
        properties: square.properties(),
    };
    serde_json::to_writer(&mut *out, &record)?;
    writeln!(out)
}

fn write_verdict(square: &Square, asked: Option<Property>, out: &mut dyn Write) -> io::Result<()> {
    if square.order() <= LARGEST_SHOWN {
        write_grid(square, out)?;
    }
    let verdict = Verdict::of(square, asked);
    writeln!(out, "{}", verdict.headline)?;
    let held = Property::ALL
        .into_iter()
        .filter(|property| property.holds(&verdict.properties));
    let held: Vec<&str> = held.map(Property::name).collect();
    if !held.is_empty() {
        writeln!(out, "Holds: {}.", held.join(", "))?;
    }
    for remark in &verdict.remarks {
        writeln!(out, "{remark}")?;
    }
    writeln!(out, "{}", verdict.evidence.sentence)?;
    let mut faults = verdict.evidence.faults();
    for fault in faults.by_ref().take(MOST_FAULTS) {
        writeln!(out, "  {fault}")?;
    }
    match faults.count() {
        0 => {}
        rest => writeln!(out, "  and {rest} more")?,
    }
    analyse(square).map_or(Ok(()), |analysis| write_analysis(&analysis, out))
}

fn write_analysis(analysis: &Analysis, out: &mut dyn Write) -> io::Result<()> {
    match analysis {
        Analysis::Bimagic { standard, reach } => {
            writeln!(out, "{reach}\nIn standard position:")?;
            write_grid(standard, out)
        }
        Analysis::SemiBimagic { diagonals, squares } => {
            writeln!(
                out,
                "Series that could be its diagonals: {}",
                diagonals.len()
            )?;
            for diagonal in diagonals {
                write_row(&diagonal.map(i64::from), 2, out)?;
            }
            writeln!(out, "Bimagic squares that it leads to: {}", squares.len())?;
            squares.iter().try_for_each(|square| {
                writeln!(out)?;
                write_grid(square, out)
            })
        }
    }
}

fn write_grid(square: &Square, out: &mut dyn Write) -> io::Result<()> {
    let widths = square.cells().iter().map(|cell| cell.to_string().len());
    let width = widths.max().unwrap_or(1);
    square.rows().try_for_each(|row| write_row(row, width, out))
}

fn write_row(row: &[i64], width: usize, out: &mut dyn Write) -> io::Result<()> {
    write!(out, " ")?;
    row.iter()
        .try_for_each(|cell| write!(out, " {cell:>width$}"))?;
    writeln!(out)
}
