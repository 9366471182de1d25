//! `squaredance check`.

use super::{Failure, streams};
use crate::bimagic::analysis::{Analysis, analyse};
use crate::magic::read::{MAX_BYTES, Stream, decode};
use crate::magic::standard::{self, Seen, Symmetry};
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
    /// Print each square in Frénicle's standard form, in place of its verdict
    #[arg(long)]
    standard: bool,
    /// Give the evidence on this property
    #[arg(long, value_name = "PROPERTY", value_parser = Property::parse, conflicts_with = "json")]
    show: Option<Property>,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let text = decode(&streams::read_input(args.file.as_deref(), MAX_BYTES)?);
    let text = text.map_err(Failure::refused)?;
    if args.standard && args.show.is_some() {
        streams::note("--show", "with --standard");
    }
    // Nothing is printed until all is known to be readable. A text too long for one batch is then
    // read again, so that its squares are never all held at once.
    let mut stream = Stream::new(&text, false);
    let mut batch = stream.next_squares().map_err(Failure::refused)?;
    let mut report = Report {
        args,
        count: batch.len(),
        written: 0,
        seen: Seen::default(),
    };
    let is_one_batch = stream.has_ended;
    while !stream.has_ended {
        batch = Vec::new();
        report.count += stream.next_squares().map_err(Failure::refused)?.len();
    }
    stream
        .notes()
        .iter()
        .for_each(|(_, note)| streams::say(note));
    report.write(&batch, out)?;
    stream = Stream::new(&text, false);
    while !is_one_batch && !stream.has_ended {
        report.write(&stream.next_squares().map_err(Failure::refused)?, out)?;
    }
    Ok(())
}

struct Report {
    args: Args,
    count: usize,
    written: usize,
    seen: Seen,
}

impl Report {
    fn write(&mut self, squares: &[Square], out: &mut dyn Write) -> io::Result<()> {
        for square in squares {
            let gap = if self.written == 0 { "" } else { "\n" };
            self.written += 1;
            match (self.args.json, self.args.standard) {
                (true, true) => write_json(&standard::form(square), out)?,
                (true, false) => write_json(square, out)?,
                (false, true) => write!(out, "{gap}{}", standard::form(square))?,
                (false, false) => {
                    match self.count {
                        1 => write!(out, "Order")?,
                        count => write!(out, "{gap}Square {} of {count}, order", self.written)?,
                    }
                    writeln!(out, " {}", square.order())?;
                    write_verdict(square, self.args.show, out)?;
                    self.write_kinship(square, out)?;
                }
            }
        }
        Ok(())
    }

    fn write_kinship(&mut self, square: &Square, out: &mut dyn Write) -> io::Result<()> {
        let analysis = analyse(square);
        let position = match &analysis {
            Some(Analysis::Bimagic { standard, .. }) => Some(standard),
            _ => None,
        };
        if self.count > 1
            && let Some(likeness) = self.seen.add_with_position(square, position)
        {
            writeln!(out, "{likeness}")?;
        }
        analysis.map_or(Ok(()), |analysis| write_analysis(&analysis, out))
    }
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
    let verdict = Verdict::on_or_first(square, asked);
    writeln!(out, "{}", verdict.headline)?;
    let held = Property::ALL
        .iter()
        .copied()
        .filter(|property| property.holds(&verdict.properties));
    let held: Vec<String> = held.map(|it| it.to_string()).collect();
    if !held.is_empty() {
        writeln!(out, "Holds: {}.", held.join(", "))?;
    }
    for remark in &verdict.remarks {
        writeln!(out, "{remark}")?;
    }
    writeln!(out, "{}", verdict.evidence.sentence)?;
    for pattern in verdict.evidence.patterns.iter().take(MOST_FAULTS) {
        writeln!(out, "  {pattern}")?;
    }
    let mut faults = verdict.evidence.faults();
    for fault in faults.by_ref().take(MOST_FAULTS) {
        writeln!(out, "  {fault}")?;
    }
    match faults.count() {
        0 => {}
        rest => writeln!(out, "  and {rest} more")?,
    }
    match verdict
        .properties
        .semi_magic
        .then(|| standard::to_standard(square))
    {
        None => Ok(()),
        Some(Symmetry::Identity) => writeln!(out, "It is in standard form."),
        Some(how) => writeln!(out, "It is in standard form when {how}."),
    }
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
