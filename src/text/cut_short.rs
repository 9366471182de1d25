//! Finds where a program says that it has printed only part of a table.

use super::notes::Note;
use super::spelling::Flaw;
use crate::words::quoted;

/// No such remark is on a line longer than this many bytes.
const LONGEST_REMARK: usize = 400;

/// R's "omitted 2 rows", Julia's "2 rows omitted", or a tibble's "# ℹ 2 more rows".
pub fn remark(text: &str) -> Option<Note> {
    let is_remark = |line: &str| {
        let words = Vec::from_iter(line.split(|c: char| !c.is_alphanumeric()));
        let is_count = |word: &str| word.parse::<u64>().is_ok();
        let is_part =
            |word: &str| ["row", "column", "variable"].contains(&word.trim_end_matches('s'));
        words.windows(3).any(|words| match *words {
            ["omitted", count, part] | [count, part, "omitted"] => is_count(count) && is_part(part),
            [count, "more", part] => line.starts_with('#') && is_count(count) && is_part(part),
            _ => false,
        })
    };
    let may_be_remark = |line: &str| {
        line.len() < LONGEST_REMARK && (line.contains("omitted") || line.contains(" more "))
    };
    let (at, line) = lines(text).find(|(_, line)| may_be_remark(line) && is_remark(line))?;
    Some(refusal(at, line))
}

/// NumPy's dots between two numbers of a list. Elsewhere, three dots may be the gaps of a board.
pub fn dots(text: &str) -> Option<Note> {
    let has_dots = |line: &str| {
        let words = Vec::from_iter(line.split([' ', ',', '[', ']']).filter(|it| !it.is_empty()));
        let is_number = |word: &str| word.parse::<f64>().is_ok();
        (words.windows(3)).any(|it| it[1] == "..." && is_number(it[0]) && is_number(it[2]))
    };
    let may_have_dots = |line: &str| line.contains("...") && line.contains('[');
    let (at, _) = lines(text).find(|(_, line)| may_have_dots(line) && has_dots(line))?;
    Some(refusal(at, "..."))
}

/// Each line, after the place where it starts.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split('\n').scan(0, |next, line| {
        Some((std::mem::replace(next, *next + line.len() + 1), line))
    })
}

fn refusal(at: usize, sign: &str) -> Note {
    let clause = format!("{} {}", quoted(sign.trim()), Flaw::LeftOut.complaint());
    Note::new(at as u32, clause)
}
