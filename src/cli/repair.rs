//! `squaredance repair`.

use super::Failure;
use super::streams::{read_input, say};
use crate::magic::construct::Cell;
use crate::magic::repair::Repair;
use crate::magic::{Square, read};
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A file of one or more 3x3 grids [default: standard input]
    file: Option<PathBuf>,
    /// Print a line of JSON for each grid: the cost, and every square that ties
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Json<'a> {
    cost: u128,
    squares: Vec<Vec<&'a [i64]>>,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let input = read_input(args.file.as_deref(), read::MAX_BYTES)?;
    let reading = read::read(&input).map_err(Failure::refused)?;
    reading.notes.iter().for_each(say);
    let grids = &reading.squares;
    let repair = |index: usize| {
        Repair::of(&grids[index]).map_err(|cause| match grids.len() {
            1 => Failure::refused(cause),
            _ => Failure::Refused(format!("grid {}: {cause}", index + 1)),
        })
    };
    // Refused input prints no results at all.
    (0..grids.len()).try_for_each(|index| repair(index).map(drop))?;
    for (index, grid) in grids.iter().enumerate() {
        if args.json {
            write_json(&repair(index)?, out)?;
        } else {
            out.write_all(if index == 0 { b"" } else { b"\n" })?;
            write_text(grid, &repair(index)?, out)?;
        }
    }
    Ok(())
}

fn write_json(repair: &Repair, out: &mut dyn Write) -> io::Result<()> {
    let squares = repair.cheapest().map(|best| best.square.rows().collect());
    let json = Json {
        cost: repair.cost(),
        squares: squares.collect(),
    };
    serde_json::to_writer(&mut *out, &json)?;
    writeln!(out)
}

fn write_text(grid: &Square, repair: &Repair, out: &mut dyn Write) -> io::Result<()> {
    match (repair.cost(), repair.cheapest().count()) {
        (0, _) => writeln!(out, "Cost 0: the grid is already magic.")?,
        (cost, 1) => writeln!(out, "Cost {cost}.")?,
        (cost, ties) => writeln!(out, "Cost {cost}: {ties} squares tie.")?,
    }
    for best in repair.cheapest() {
        write!(out, "\n{}", best.square)?;
        for (at, cost) in best.costs.iter().enumerate().filter(|(_, cost)| **cost > 0) {
            let cell = Cell::at(at, 3);
            let old = grid.cells()[at];
            let new = best.square.cells()[at];
            writeln!(out, "  {cell}: {old} to {new} costs {cost}")?;
        }
    }
    Ok(())
}
