//! Reads grids to solve, with the sums and the numbers that are stated beside them.

use super::readings::Standing;
use super::statements::{Claim, Statement};
use super::{Allowed, Found, ReadError, Stream, sentences, text_of};
use crate::magic::WrittenGrid;
use crate::magic::puzzle::Numbers;
use crate::magic::solve::Problem;
use crate::text::Number;
use crate::text::notes::{Note, PlacedNotes};

/// What was found in a text of grids to solve.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ProblemReading {
    /// The problems, in the order of the text. There is at least one.
    pub problems: Vec<Problem>,
    /// A sentence for each thing that was set aside, or that took judgement to read.
    pub notes: Vec<String>,
}

/// Like [`read_partial`](super::read_partial), but an entry may be a fraction, and a sum or a
/// range of numbers that is stated above a grid is used. In a grid that has no other blank and is not magic as it stands,
/// 0 or -1 marks the blanks.
///
/// ```
/// use squaredance::magic::read::read_problems;
/// let mut reading = read_problems(b"Sum = 30\n8 x 6\nx x x\nx x x").unwrap();
/// let solution = reading.problems.remove(0).solve().unwrap();
/// assert_eq!(solution.squares[0].cells(), [8, 16, 6, 8, 10, 12, 14, 4, 12]);
/// ```
pub fn read_problems(bytes: &[u8]) -> Result<ProblemReading, ReadError> {
    let text = text_of(bytes)?;
    let allowed = Allowed {
        fractions: true,
        blanks: true,
    };
    let mut stream = Stream::new(&text, allowed);
    let mut found = Vec::new();
    while !stream.has_ended {
        found.extend(stream.next_found()?);
    }
    let claims = claims_on_each(&found, &stream.statements);
    let mut notes = stream.notes();
    let problems = found.into_iter().zip(claims).map(|(found, claims)| {
        let at = found.span().start;
        problem(found, &claims).map_err(|clause| Note::new(at, clause).refusal(&text))
    });
    let problems: Vec<Problem> = problems.collect::<Result<_, _>>()?;
    tell_of_statements(&mut notes, &stream.statements, &problems, &text);
    Ok(ProblemReading {
        problems,
        notes: sentences(notes),
    })
}

/// A statement's line was set aside as no row, but its note should say what it gave.
fn tell_of_statements(
    notes: &mut PlacedNotes,
    stated: &[Statement],
    problems: &[Problem],
    text: &str,
) {
    // Finding a line takes a pass over the text, and later statements would have no note.
    for statement in stated.iter().take(notes.len()) {
        let is_used =
            |it: &Problem| numbers(statement.claim, it.grid.cells().len()) == Some(it.numbers);
        let found = match statement.claim {
            Claim::Sum(sum) => format!("the sum {sum}"),
            Claim::Range { first, last, .. } if problems.iter().any(is_used) => {
                format!("the numbers {first} to {last}")
            }
            Claim::Range { .. } => continue,
        };
        let line = Note::new(statement.at, "").line(text);
        let is_its_note = |(at, note): &&mut (_, String)| *at == Some(line) && note.ends_with("”.");
        if let Some((_, note)) = notes.iter_mut().find(is_its_note) {
            *note = format!("Line {line}: found {found}.");
        }
    }
}

/// A statement belongs to the grid that it is in, or else to the next. But if the text begins with
/// a grid and ends with a statement, each is about the grid above it.
fn claims_on_each(found: &[Found], stated: &[Statement]) -> Vec<Vec<Claim>> {
    let in_margins = |it: &Found| Vec::from_iter(it.sum.map(Claim::Sum));
    let mut claims = Vec::from_iter(found.iter().map(in_margins));
    let next_grid = |it: &Statement| found.partition_point(|grid| grid.span().end <= it.at);
    let is_above_first =
        |it: &Statement| found.first().is_some_and(|grid| it.at < grid.span().start);
    let are_below = stated.last().is_some_and(|it| next_grid(it) == found.len())
        && !stated.first().is_some_and(is_above_first);
    for statement in stated {
        let next = next_grid(statement);
        let is_inside = found
            .get(next)
            .is_some_and(|grid| grid.span().start <= statement.at);
        let owner = next.saturating_sub(usize::from(are_below && !is_inside));
        if let Some(claims) = claims.get_mut(owner) {
            claims.push(statement.claim);
        }
    }
    claims
}

fn problem(found: Found, claims: &[Claim]) -> Result<Problem, String> {
    if found.standing == Standing::Slight && found.is_list && found.grid.order() < 3 {
        return Err(
            "this is one row, and no grid: write the other rows too, with _ for each blank".into(),
        );
    }
    if found.grid.order() == 1 && !found.grid.has_blanks() && found.span().len() > 2 {
        return Err("this is one number, and no grid: put spaces between the cells".into());
    }
    let mark = blank_mark(&found.grid)?;
    let is_blank = |cell: &Number| mark.is_some() && cell.whole() == mark;
    let cells = found.grid.cells().iter();
    let cells: Vec<_> = cells.map(|cell| cell.filter(|it| !is_blank(it))).collect();
    let grid = WrittenGrid::try_from(cells)?;
    // A full grid is judged as it stands, whatever is claimed for it.
    let claims = if grid.has_blanks() { claims } else { &[] };
    let sums = Vec::from_iter(claims.iter().filter_map(|claim| match claim {
        Claim::Sum(sum) => Some(*sum),
        Claim::Range { .. } => None,
    }));
    let numbers = (claims.iter().filter(|_| grid.unit().is_whole()))
        .find_map(|&claim| numbers(claim, grid.cells().len()));
    let differs = |other: &&Number| other.to_f64() != sums[0].to_f64();
    if let Some(other) = sums.iter().find(differs) {
        let first = sums[0];
        return Err(format!(
            "the sum of this grid is given as {first} and as {other}: delete one"
        ));
    }
    if let Some((numbers, stated)) = numbers.zip(sums.first())
        && let sum = numbers.sum(grid.order())
        && stated.whole() != Some(sum)
    {
        return Err(format!(
            "the numbers to use make each line add up to {sum}, and not {stated}: delete one of the two"
        ));
    }
    let mut problem = Problem::of_written(grid, sums.first().copied())?;
    problem.blank_mark = mark;
    problem.numbers = numbers.unwrap_or(Numbers::NORMAL);
    Ok(problem)
}

/// A stated range gives the numbers to use only if it has one for each cell.
fn numbers(claim: Claim, cells: usize) -> Option<Numbers> {
    let Claim::Range { first, last, step } = claim else {
        return None;
    };
    Numbers::new(first, step).filter(|numbers| numbers.nth(cells as i64) == last)
}

/// Contests write a blank as 0, or as -1 where 0 may be an entry.
fn blank_mark(grid: &WrittenGrid) -> Result<Option<i64>, String> {
    let count = |mark| {
        let numbers = grid.cells().iter().flatten();
        numbers.filter(|it| it.whole() == Some(mark)).count()
    };
    if count(0) + count(-1) == 0 || grid.properties().is_none_or(|it| it.magic) {
        return Ok(None);
    }
    match (count(0), count(-1)) {
        (_, 0) | (2.., 1) => Ok(Some(0)),
        (0, _) | (1, 2..) => Ok(Some(-1)),
        _ => {
            Err("either 0 or -1 could mark the blanks of this grid: write _ for each blank".into())
        }
    }
}
