//! `squaredance check`.

use super::json::Exact;
use super::{Failure, streams};
use crate::bimagic::analysis::{Analysis, analyse};
use crate::magic::read::{Allowed, MAX_BYTES, Stream};
use crate::magic::standard::{self, Seen, Symmetry};
use crate::magic::verdict::{Property, Verdict};
use crate::magic::{Square, Unit, WrittenGrid};
use crate::text::decode;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;

/// A larger square would wrap in a terminal, so it is not printed back.
const LARGEST_SHOWN: usize = 32;
const MOST_FAULTS: usize = 20;
const ALLOWED: Allowed = Allowed {
    fractions: true,
    blanks: false,
};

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
    let mut stream = Stream::new(&text, ALLOWED);
    let mut batch = stream.next_grids().map_err(Failure::refused)?;
    let mut report = Report {
        args,
        count: batch.len(),
        written: 0,
        seen: Seen::default(),
    };
    let is_one_batch = stream.has_ended;
    while !stream.has_ended {
        batch = Vec::new();
        report.count += stream.next_grids().map_err(Failure::refused)?.len();
    }
    stream
        .notes()
        .iter()
        .for_each(|(_, note)| streams::say(note));
    report.write(&batch, out)?;
    stream = Stream::new(&text, ALLOWED);
    while !is_one_batch && !stream.has_ended {
        report.write(&stream.next_grids().map_err(Failure::refused)?, out)?;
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
    fn write(&mut self, grids: &[WrittenGrid], out: &mut dyn Write) -> io::Result<()> {
        for grid in grids {
            let gap = if self.written == 0 { "" } else { "\n" };
            self.written += 1;
            let form = self.args.standard.then(|| standard::written_form(grid));
            match (self.args.json, form.flatten(), grid.square()) {
                (true, form, _) => write_json(form.as_ref().unwrap_or(grid), out)?,
                (false, Some(form), _) => write!(out, "{gap}{form}")?,
                (false, None, Some(square)) => {
                    match self.count {
                        1 => write!(out, "Order")?,
                        count => write!(out, "{gap}Square {} of {count}, order", self.written)?,
                    }
                    writeln!(out, " {}", grid.order())?;
                    if grid.order() <= LARGEST_SHOWN {
                        write_grid(grid, out)?;
                    }
                    write_verdict(&square, grid.unit(), self.args.show, out)?;
                    self.write_kinship(&square, grid.unit(), out)?;
                }
                (false, None, None) => unreachable!("blanks are not allowed"),
            }
        }
        Ok(())
    }

    fn write_kinship(
        &mut self,
        square: &Square,
        unit: Unit,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let analysis = analyse(square).filter(|_| unit.is_whole());
        let position = match &analysis {
            Some(Analysis::Bimagic { standard, .. }) => Some(standard),
            _ => None,
        };
        if self.count > 1
            && let Some(likeness) = self.seen.add_with_position(square, unit, position)
        {
            writeln!(out, "{likeness}")?;
        }
        analysis.map_or(Ok(()), |analysis| write_analysis(&analysis, out))
    }
}

fn write_json(grid: &WrittenGrid, out: &mut dyn Write) -> io::Result<()> {
    #[derive(serde::Serialize)]
    struct Start<'a> {
        order: usize,
        cells: Vec<&'a [Exact]>,
        sum: Option<Exact>,
    }
    let unit = grid.unit();
    let mut properties = grid.properties();
    let cells: Vec<Exact> = grid.cells().iter().flatten().map(|&it| it.into()).collect();
    let sum = properties.as_mut().and_then(|it| it.sum.take());
    let start = serde_json::to_string(&Start {
        order: grid.order(),
        cells: cells.chunks(grid.order()).collect(),
        sum: sum.map(|sum| Exact::of(sum, unit)),
    })?;
    // The two objects are joined, since the sum among the properties can only be a whole number.
    let flags = serde_json::to_string(&properties)?;
    let flags = flags.trim_start_matches(r#"{"sum":null"#);
    writeln!(out, "{}{flags}", start.trim_end_matches('}'))
}

fn write_verdict(
    square: &Square,
    unit: Unit,
    asked: Option<Property>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let verdict = Verdict::in_unit(square, unit, asked);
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
            write_grid(&standard.into(), out)
        }
        Analysis::SemiBimagic { diagonals, squares } => {
            writeln!(
                out,
                "Series that could be its diagonals: {}",
                diagonals.len()
            )?;
            for diagonal in diagonals {
                write_row(diagonal, 2, out)?;
            }
            writeln!(out, "Bimagic squares that it leads to: {}", squares.len())?;
            squares.iter().try_for_each(|square| {
                writeln!(out)?;
                write_grid(&square.into(), out)
            })
        }
    }
}

fn write_grid(grid: &WrittenGrid, out: &mut dyn Write) -> io::Result<()> {
    let cells: Vec<String> = grid
        .cells()
        .iter()
        .flatten()
        .map(|it| it.to_string())
        .collect();
    let width = cells
        .iter()
        .map(|cell| cell.chars().count())
        .max()
        .unwrap_or(1);
    (cells.chunks(grid.order())).try_for_each(|row| write_row(row, width, out))
}

fn write_row(row: &[impl Display], width: usize, out: &mut dyn Write) -> io::Result<()> {
    write!(out, " ")?;
    row.iter()
        .try_for_each(|cell| write!(out, " {cell:>width$}"))?;
    writeln!(out)
}
