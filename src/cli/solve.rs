//! `squaredance solve`.

use super::Failure;
use super::streams::{progress_bar, read_input, say};
use crate::magic::solve::words::integer;
use crate::magic::solve::{Answers, DEFAULT_LIMIT, Problem, Refusal, Solution};
use crate::magic::{Square, read};
use crate::words::{self, counted, grouped};
use std::io::{self, Write};
use std::path::PathBuf;

const MAX_GRIDS: usize = 1000;

#[derive(clap::Args)]
pub struct Args {
    /// A file of one or more grids, with _ for a blank [default: standard input]
    file: Option<PathBuf>,
    /// Allow any whole numbers [default: 1 to n² once each, unless a given number is outside that]
    #[arg(long)]
    any: bool,
    /// The sum of every line
    #[arg(long, value_name = "S", value_parser = sum, allow_negative_numbers = true)]
    sum: Option<i64>,
    /// Stop a search once it has tried this many numbers
    #[arg(long, value_name = "TRIES", value_parser = positive, default_value_t = DEFAULT_LIMIT)]
    limit: u64,
    /// List at most this many answers, up to 10,000 [default: 100 with --json, otherwise 10]
    #[arg(long, value_name = "K", value_parser = listed)]
    list: Option<usize>,
    /// Print a line of JSON for each grid
    #[arg(long)]
    json: bool,
}

fn sum(text: &str) -> Result<i64, String> {
    integer(text, i64::MIN..=i64::MAX)
}

fn positive(text: &str) -> Result<u64, String> {
    words::whole_number(text, 1..=u64::MAX)
}

fn listed(text: &str) -> Result<usize, String> {
    let most = crate::magic::solve::MAX_LISTED as u64;
    words::whole_number(text, 0..=most).map(|count| count as usize)
}

#[derive(serde::Serialize)]
struct Json<'a> {
    count: u64,
    complete: bool,
    squares: Vec<Vec<&'a [i64]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    endless: Option<Endless>,
}

#[derive(serde::Serialize)]
struct Endless {
    choices: usize,
    free: Vec<[usize; 2]>,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let input = read_input(args.file.as_deref(), read::MAX_BYTES)?;
    let reading = read::read_partial(&input).map_err(Failure::refused)?;
    reading.notes.iter().for_each(say);
    let count = reading.grids.len();
    if count > MAX_GRIDS {
        let (most, count) = (grouped(MAX_GRIDS), grouped(count));
        let cause = format!("solve takes up to {most} grids at a time, and there are {count}");
        return Err(Failure::Refused(cause));
    }
    // Refused input prints no results at all, so they are held back until the last is solved.
    let mut results = Vec::new();
    for (index, grid) in reading.grids.into_iter().enumerate() {
        let mut problem = Problem::new(grid);
        (problem.any, problem.sum, problem.limit) = (args.any, args.sum, args.limit);
        let mut bar = None;
        let show = |tries| {
            let bar = bar.get_or_insert_with(|| progress_bar(args.limit));
            bar.set_position(tries);
        };
        let solution = (problem.solve_with_progress(show))
            .map_err(|cause| refusal(cause, (count > 1).then_some(index + 1)))?;
        if args.json {
            write_json(&solution, args.list.unwrap_or(100), &mut results)?;
        } else {
            results.extend((index > 0).then_some(b'\n'));
            write_text(&solution, args.list.unwrap_or(10), &mut results)?;
        }
    }
    Ok(out.write_all(&results)?)
}

fn refusal(cause: Refusal, grid: Option<usize>) -> Failure {
    let which = grid.map_or(String::new(), |number| format!("grid {number}: "));
    let remedy = match cause {
        Refusal::TooBigToSearch(_) => ": --any allows any whole numbers",
        _ => "",
    };
    Failure::Refused(format!("{which}{cause}{remedy}"))
}

fn write_json(solution: &Solution, most: usize, out: &mut dyn Write) -> io::Result<()> {
    let order = solution.problem.grid.order();
    let (count, complete, endless) = match &solution.answers {
        Answers::None(_) => (0, true, None),
        Answers::Exactly(count) => (*count, true, None),
        Answers::AtLeast { count, .. } => (*count, false, None),
        &Answers::Endless {
            ref free, choices, ..
        } => {
            let free = free.iter().map(|at| [at / order, at % order]).collect();
            let found = solution.squares.len() as u64;
            (found, false, Some(Endless { choices, free }))
        }
    };
    let listed = solution.squares.iter().take(most);
    let json = Json {
        count,
        complete,
        squares: listed.map(|square| square.rows().collect()).collect(),
        endless,
    };
    serde_json::to_writer(&mut *out, &json)?;
    writeln!(out)
}

fn write_text(solution: &Solution, most: usize, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", solution.summary())?;
    if let Some(forms) = solution.standard_forms()
        && forms.len() < solution.squares.len()
    {
        let forms = counted(forms.len() as u64, "square", "squares");
        writeln!(out, "Turns and reflections aside, that is {forms}.")?;
    }
    if let Answers::None(_) = solution.answers
        && solution.problem.is_normal()
    {
        writeln!(out, "--any allows any whole numbers.")?;
    }
    for (index, reason) in solution.reasons().iter().enumerate() {
        let gap = if index == 0 { "\n" } else { "" };
        writeln!(out, "{gap}{}. {reason}", index + 1)?;
    }
    if let Answers::Endless { examples, .. } = solution.answers {
        let settled = solution.known_after(solution.steps.len()).grid;
        write!(out, "\nThe free cells are blank:\n{settled}")?;
        if most > 0 && !solution.squares.is_empty() {
            let heading = format!("Examples follow. {}", examples.sentence());
            writeln!(out, "\n{}", heading.trim_end())?;
        }
    }
    let listed: &[Square] = &solution.squares[..most.min(solution.squares.len())];
    if (1..solution.squares.len()).contains(&listed.len()) {
        writeln!(out, "\nThe first {} (--list gives more):", listed.len())?;
    }
    (listed.iter()).try_for_each(|square| write!(out, "\n{square}"))
}
