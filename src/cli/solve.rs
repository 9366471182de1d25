//! `squaredance solve`.

use super::Failure;
use super::json::Exact;
use super::streams::{progress_bar, read_input, say};
use crate::magic::puzzle::Numbers;
use crate::magic::solve::{Answers, DEFAULT_LIMIT, Problem, Solution};
use crate::magic::{Notation, Partial, Square, read};
use crate::text::{Number, field};
use crate::words::{self, counted, grouped};
use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;

const MAX_GRIDS: usize = 1000;

#[derive(clap::Args)]
pub struct Args {
    /// A file of one or more grids, with _ or a letter for a blank [default: standard input]
    file: Option<PathBuf>,
    /// Allow any whole numbers [default: 1 to n² once each, unless a given number is outside that]
    #[arg(long)]
    any: bool,
    /// The sum of every line
    #[arg(long, value_name = "S", value_parser = sum, allow_hyphen_values = true)]
    sum: Option<Number>,
    /// Use the numbers A, A + D, … once each, in place of 1 to n²
    #[arg(long, value_name = "A", value_parser = Numbers::read_start, allow_negative_numbers = true)]
    start: Option<i64>,
    /// The step D from each of those numbers to the next [default: 1]
    #[arg(long, value_name = "D", value_parser = Numbers::read_step, allow_negative_numbers = true)]
    step: Option<i64>,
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

fn sum(text: &str) -> Result<Number, String> {
    field::cell(text)?.ok_or_else(|| format!("{} is not a number", words::quoted(text)))
}

fn positive(text: &str) -> Result<u64, String> {
    field::whole_number(text, 1..=u64::MAX)
}

fn listed(text: &str) -> Result<usize, String> {
    let most = crate::magic::solve::MAX_LISTED as u64;
    field::whole_number(text, 0..=most).map(|count| count as usize)
}

#[derive(serde::Serialize)]
struct Json {
    count: u64,
    complete: bool,
    squares: Vec<Vec<Vec<Exact>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blank_mark: Option<i64>,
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
    let reading = read::read_problems(&input).map_err(Failure::refused)?;
    reading.notes.iter().for_each(say);
    let count = reading.problems.len();
    if count > MAX_GRIDS {
        let most = grouped(MAX_GRIDS);
        let count = grouped(count);
        let cause = format!("solve takes up to {most} grids at a time, and there are {count}");
        return Err(Failure::Refused(cause));
    }
    // Refused input prints no results at all, so they are held back until the last is solved.
    let mut results = Vec::new();
    for (index, problem) in reading.problems.into_iter().enumerate() {
        let refusal = |cause: &dyn Display| match count {
            1 => Failure::refused(cause),
            _ => Failure::Refused(format!("grid {}: {cause}", index + 1)),
        };
        let problem = args.applied_to(problem).map_err(|cause| refusal(&cause))?;
        let mut bar = None;
        let show = |tries| {
            let bar = bar.get_or_insert_with(|| progress_bar(args.limit));
            bar.set_position(tries);
        };
        let solution = (problem.solve_with_progress(show)).map_err(|cause| refusal(&cause))?;
        if args.json {
            write_json(&solution, args.list.unwrap_or(100), &mut results)?;
        } else {
            results.extend((index > 0).then_some(b'\n'));
            write_text(&solution, args.list.unwrap_or(10), &mut results)?;
        }
    }
    Ok(out.write_all(&results)?)
}

impl Args {
    /// What the flags say comes before what the text says.
    fn applied_to(&self, stated: Problem) -> Result<Problem, &'static str> {
        let flagged = self.start.or(self.step).and(Numbers::new(
            self.start.unwrap_or(1),
            self.step.unwrap_or(1),
        ));
        let numbers = flagged.unwrap_or(stated.numbers);
        let mut problem = match self.sum {
            Some(_) => Problem::of_written(stated.given(), self.sum)?,
            None => stated.clone(),
        };
        let is_other_sum = |sum| sum != numbers.sum(stated.grid.order());
        problem.any = self.any || self.sum.is_none() && stated.sum.is_some_and(is_other_sum);
        problem.numbers = numbers;
        problem.limit = self.limit;
        problem.blank_mark = stated.blank_mark;
        Ok(problem)
    }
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
    let problem = &solution.problem;
    let given = problem.given();
    let entry = |(amount, given): (&i64, &Option<Number>)| {
        given.map_or_else(|| Exact::of((*amount).into(), problem.unit), Exact::from)
    };
    let rows = |square: &Square| {
        let rows = square.rows().zip(given.cells().chunks(order));
        rows.map(|(row, given)| row.iter().zip(given).map(entry).collect())
            .collect()
    };
    let json = Json {
        count,
        complete,
        squares: listed.map(rows).collect(),
        blank_mark: problem.blank_mark,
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
        writeln!(out, "\nThe free cells are blank:")?;
        write_grid(&settled, &solution.problem, out)?;
        if most > 0 && !solution.squares.is_empty() {
            let heading = format!("Examples follow. {}", examples.sentence());
            writeln!(out, "\n{}", heading.trim_end())?;
        }
    }
    let listed: &[Square] = &solution.squares[..most.min(solution.squares.len())];
    if (1..solution.squares.len()).contains(&listed.len()) {
        writeln!(out, "\nThe first {} (--list gives more):", listed.len())?;
    }
    listed.iter().try_for_each(|square| {
        writeln!(out)?;
        write_grid(&square.into(), &solution.problem, out)
    })
}

fn write_grid(grid: &Partial, problem: &Problem, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "{}", Notation::Text.write(&problem.entries(grid)))
}
