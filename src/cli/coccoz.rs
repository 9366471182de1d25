//! `squaredance coccoz`.

use super::{Failure, streams};
use crate::bimagic::{Census, Collection, Counts, Report, Scope, published};
use crate::words::grouped;
use serde::Serialize;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Args {
    /// Print the counts as one line of JSON
    #[arg(long, conflicts_with = "list")]
    json: bool,
    /// Print each essentially different square, in standard position, as 64 numbers on a line
    #[arg(long)]
    list: bool,
    /// Run every generator that the 240 balanced series can form, not only the ten collections
    #[arg(long)]
    all: bool,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let report = count(if args.all {
        Scope::All
    } else {
        Scope::Collections
    });
    if args.list {
        for grid in &report.grids {
            writeln!(out, "{}", grid.on_one_line(" "))?;
        }
    } else if args.json {
        serde_json::to_writer(&mut *out, &Json::of(&report)).map_err(io::Error::from)?;
        writeln!(out)?;
    } else {
        writeln!(out, "Published figures are in brackets.\n")?;
        writeln!(
            out,
            "Series: {}\n",
            beside(report.series, published::SERIES)
        )?;
        write_conjugations(&report, out)?;
        write_completions(&report, out)?;
        write_reach(&report, out)?;
    }
    Ok(())
}

fn count(scope: Scope) -> Report {
    let mut census = Census::new(scope);
    let bar = streams::progress_bar(census.progress().1 as u64);
    while census.step() {
        bar.inc(1);
    }
    census.finish()
}

fn beside(computed: usize, published: usize) -> String {
    format!("{} [{}]", grouped(computed), grouped(published))
}

fn write_conjugations(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "Route 3a: two generators conjugated. Semi-bimagic squares:\n"
    )?;
    write!(out, "Gen")?;
    Collection::all().try_for_each(|b| write!(out, "{:>6}", b.to_string()))?;
    let mut agree = true;
    for a in Collection::all() {
        write!(out, "\n{a}")?;
        for b in Collection::all() {
            let count = report.conjugation(a, b).semi_bimagic;
            agree &= count == published::conjugated(a, b);
            write!(out, "{count:>6}")?;
        }
    }
    let verdict = if agree { "agrees with" } else { "DIFFERS from" };
    writeln!(out, "\n\nThis {verdict} the published table.")?;
    let (counts, [semi_bimagic, productive, squares]) = (report.conjugated, published::CONJUGATED);
    writeln!(
        out,
        "In all: {} semi-bimagic, {} productive, {} bimagic\n",
        beside(counts.semi_bimagic, semi_bimagic),
        beside(counts.productive, productive),
        beside(counts.squares, squares),
    )
}

fn write_completions(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "Route 3b: one generator completed with any series.\n")?;
    let mut row = |[name, generators, semi, productive, squares]: [&str; 5]| {
        writeln!(
            out,
            "{name:9}{generators:>12}{semi:>14}{productive:>16}{squares:>16}"
        )
    };
    row(["Gen", "Generators", "Semi-bimagic", "Productive", "Bimagic"])?;
    for (at, (name, one)) in Collection::all().zip(&report.collections).enumerate() {
        row([
            &name.to_string(),
            &beside(one.generators, published::GENERATORS),
            &grouped(one.counts.semi_bimagic),
            &beside(one.counts.productive, published::PRODUCTIVE[at]),
            &beside(one.counts.squares, published::SQUARES[at]),
        ])?;
    }
    let [productive, squares] = report.sums();
    let productive = beside(productive, published::PRODUCTIVE.iter().sum());
    let squares = beside(squares, published::SQUARES.iter().sum());
    row(["Sum", "", "", &productive, &squares])?;
    if let Some([productive, squares]) = published::distinct(report.scope) {
        let productive = beside(report.productive, productive);
        row([
            "Different",
            "",
            "",
            &productive,
            &beside(report.grids.len(), squares),
        ])?;
    }
    Ok(())
}

fn write_reach(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "\nThe run's {} generators give {} different productive squares and {} bimagic ones:\n\
         {} of the {} that exist.",
        grouped(report.generators),
        grouped(report.productive),
        grouped(report.grids.len()),
        published::share(report.grids.len()),
        grouped(published::KNOWN_SQUARES),
    )
}

#[derive(Serialize)]
struct Json {
    series: usize,
    pairs: Vec<Pair>,
    conjugated: Counts,
    distinct: Distinct,
}

#[derive(Serialize)]
struct Pair {
    groups: [u8; 2],
    generators: usize,
    #[serde(flatten)]
    counts: Counts,
}

#[derive(Serialize)]
struct Distinct {
    productive: usize,
    squares: usize,
}

impl Json {
    fn of(report: &Report) -> Self {
        let pairs = report.collections.iter().map(|one| Pair {
            groups: one.groups,
            generators: one.generators,
            counts: one.counts,
        });
        Self {
            series: report.series,
            pairs: pairs.collect(),
            conjugated: report.conjugated,
            distinct: Distinct {
                productive: report.productive,
                squares: report.grids.len(),
            },
        }
    }
}
