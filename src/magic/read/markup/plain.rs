//! Plain text, where a line is a row unless the next line says that it goes on.

use super::glyphs::{has_digit, is_filler};
use super::{Builder, Cursor, first_line};

#[derive(Default)]
pub struct Lines {
    /// In YAML, "- - 8" begins a row, and each "- 1" under it goes on with that row.
    in_yaml_row: bool,
    /// R starts each line of a long list with the place of its first item: "[21] 11 18 25".
    next_index: Option<usize>,
    /// A colon or a slash between numbers. On one line alone, that is a time or a date.
    separator: Option<char>,
}

impl Lines {
    /// For the line that `text` begins with.
    pub fn next(&self, text: &str) -> Self {
        let line = first_line(text);
        let after = |(at, items): (usize, &str)| at.checked_add(items.split_whitespace().count());
        let parts_cells = |&c: &char| {
            let Some(own) = numbers_parted_by(c, line) else {
                return false;
            };
            let below = text.lines().nth(1).and_then(|it| numbers_parted_by(c, it));
            self.separator == Some(c) || below.is_some_and(|below| own + below > 3)
        };
        Self {
            in_yaml_row: line.trim_start().starts_with("- - "),
            next_index: indexed(line).and_then(after),
            separator: [':', '/'].into_iter().find(parts_cells),
        }
    }

    pub fn take(&mut self, c: char, cursor: &mut Cursor, out: &mut Builder) {
        if c != '\n' {
            return out.push(if self.separator == Some(c) { '\t' } else { c });
        }
        let line = first_line(cursor.remainder());
        let above = std::mem::replace(self, self.next(cursor.remainder()));
        let item = line.trim_start().strip_prefix("- ");
        let item = item.filter(|_| above.in_yaml_row && !self.in_yaml_row);
        self.in_yaml_row |= item.is_some();
        let items = indexed(line).filter(|&(at, _)| Some(at) == above.next_index && at > 2);
        let Some(rest) = item.or(items.map(|(_, items)| items)) else {
            return out.end_line();
        };
        cursor.bump(line.len() - rest.len());
        out.push(' ');
    }
}

fn indexed(line: &str) -> Option<(usize, &str)> {
    let (index, items) = line.trim_start().strip_prefix('[')?.split_once("] ")?;
    Some((index.parse().ok()?, items)).filter(|_| !items.contains('['))
}

/// How many cells of `line` are numbers, if it has three or more and `separator` alone parts them.
fn numbers_parted_by(separator: char, line: &str) -> Option<usize> {
    let cells = line.split(separator).map(str::trim);
    let phrases = cells.clone().filter(|cell| cell.contains(is_filler));
    // In "12:00:01 INFO 8 1 6", spaces part the numbers.
    let is_spaced = |cell: &str| cell.split(' ').filter(|it| has_digit(it)).nth(2).is_some();
    let is_row =
        cells.clone().nth(2).is_some() && phrases.count() < 2 && !cells.clone().any(is_spaced);
    is_row.then(|| cells.filter(|cell| cell.parse::<i64>().is_ok()).count())
}
