//! Plain text, where a line is a row unless the next line says that it goes on.

use super::glyphs::{has_digit, is_filler};
use super::{Builder, Content, Cursor, first_line};

#[derive(Default)]
pub struct Lines {
    /// In YAML, "- - 8" begins a row, and each "- 1" under it goes on with that row.
    in_yaml_row: bool,
    /// R starts each line of a long list with the place of its first item: "[21] 11 18 25".
    next_index: Option<usize>,
    /// A colon or a slash between numbers. On one line alone, that is a time or a date.
    separator: Option<char>,
    /// The line is a title, and the next one underlines it.
    is_underlined: bool,
}

impl Lines {
    /// Looks at the line that is about to be scanned, and passes it if it only says how to read.
    pub fn begin(&mut self, cursor: &mut Cursor, out: &mut Builder) {
        let text = cursor.remainder();
        let line = first_line(cursor.remainder());
        let below = text.lines().nth(1).unwrap_or("");
        let after = |(at, items): (usize, &str)| at.checked_add(items.split_whitespace().count());
        let parts_cells = |&c: &char| {
            let Some(own) = numbers_parted_by(c, line) else {
                return false;
            };
            let is_in_table = numbers_parted_by(c, below).is_some_and(|below| own + below > 3);
            out.content != Content::Weights && (self.separator == Some(c) || is_in_table)
        };
        let is_underline = self.is_underlined;
        *self = Self {
            is_underlined: underlines(below, line),
            in_yaml_row: begins_yaml_row(line, below),
            next_index: indexed(line).and_then(after),
            separator: [':', '/'].into_iter().find(parts_cells),
        };
        let bare = line.trim_matches([' ', '"']);
        if self.in_yaml_row {
            cursor.bump(indent(line) + "- - ".len());
        } else if let Some(named) = bare.strip_prefix("sep=").or(bare.strip_prefix("SEP=")) {
            out.named_separator = named.chars().next();
            out.has_markup = true;
            cursor.bump(line.len());
        } else if is_underline || is_fence(bare) || is_drawn_rule(bare) {
            out.rule();
            cursor.bump(line.len());
        } else if is_knitted(line) {
            cursor.bump("##".len());
        }
    }

    pub fn take(&mut self, c: char, cursor: &mut Cursor, out: &mut Builder) {
        if c != '\n' {
            return out.push(if self.separator == Some(c) { '\t' } else { c });
        }
        let line = first_line(cursor.remainder());
        let item = line.trim_start().strip_prefix("- ");
        let item = item.filter(|item| self.in_yaml_row && !item.starts_with("- "));
        let items = indexed(line).filter(|&(at, _)| Some(at) == self.next_index && at > 2);
        let Some(rest) = item.or(items.map(|(_, items)| items)) else {
            out.end_line();
            return self.begin(cursor, out);
        };
        self.next_index = items.and_then(|(at, it)| at.checked_add(it.split_whitespace().count()));
        cursor.bump(line.len() - rest.len());
        out.push(' ');
    }
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// The indent tells YAML's "- - 8" from a row that begins with two dashes for blanks.
fn begins_yaml_row(line: &str, below: &str) -> bool {
    let is_one_item = |line: &str, start| {
        let item = line.trim().strip_prefix(start);
        item.is_some_and(|item| !item.contains(' '))
    };
    is_one_item(line, "- - ") && is_one_item(below, "- ") && indent(below) > indent(line)
}

/// Markdown's "```text", but not a row that follows the fence on its line.
fn is_fence(line: &str) -> bool {
    let language = line.strip_prefix("```").or(line.strip_prefix("~~~"));
    language.is_some_and(|name| name.chars().all(|c| c.is_ascii_alphabetic()))
}

/// "|---|:--|" or "+--+--+". In a board, dashes are otherwise gaps.
fn is_drawn_rule(line: &str) -> bool {
    line.contains(['|', '+']) && line.contains("--") && line.chars().all(|c| "|+-:= ".contains(c))
}

/// Dashes that are just as long as a title are no row of gaps.
fn underlines(dashes: &str, title: &str) -> bool {
    let dashes = dashes.trim();
    dashes.starts_with("---")
        && dashes.bytes().all(|byte| byte == b'-')
        && dashes.len() == title.trim().chars().count()
        && title.starts_with(char::is_uppercase)
        && title.contains(|c: char| c.is_ascii_lowercase() && !"xo".contains(c))
}

/// In a report, knitr puts "##" before each line of a matrix that R has printed.
fn is_knitted(line: &str) -> bool {
    let rest = line.strip_prefix("## ").map(str::trim_start);
    let index = rest.and_then(|rest| rest.strip_prefix('[')?.split_once(']'));
    index.is_some_and(|(index, _)| {
        index.contains(',') && index.trim_matches(',').parse::<u32>().is_ok()
    })
}

fn indexed(line: &str) -> Option<(usize, &str)> {
    let (index, items) = line.trim_start().strip_prefix('[')?.split_once("] ")?;
    Some((index.parse().ok()?, items)).filter(|_| !items.contains('['))
}

/// How many cells of `line` are numbers, if it has three or more and `separator` alone parts them.
fn numbers_parted_by(separator: char, line: &str) -> Option<usize> {
    let cells = line.split(separator).map(str::trim);
    cells.clone().nth(2)?;
    let phrases = cells.clone().filter(|cell| cell.contains(is_filler));
    // Something else parts the numbers in "12:00:01 INFO 8 1 6", and in "1/2 3/4".
    let most = if separator == '/' { 1 } else { 2 };
    let has_many = |cell: &str| cell.split(is_filler).filter(|it| has_digit(it)).count() > most;
    let is_row = phrases.count() < 2 && !cells.clone().any(has_many);
    is_row.then(|| cells.filter(|cell| cell.parse::<i64>().is_ok()).count())
}
