//! Plain text, where a line is a row unless the next line says that it goes on.

use super::super::glyphs::Cursor;
use super::Builder;

pub struct Lines {
    /// In YAML, "- - 8" begins a row, and each "- 1" under it goes on with that row.
    in_yaml_row: bool,
    /// R starts each line of a long list with the place of its first item: "[21] 11 18 25".
    next_index: Option<usize>,
}

impl Lines {
    pub fn starting(line: &str) -> Self {
        let after =
            |(first, items): (usize, &str)| first.checked_add(items.split_whitespace().count());
        Self {
            in_yaml_row: line.trim_start().starts_with("- - "),
            next_index: indexed(line).and_then(after),
        }
    }

    pub fn take(&mut self, c: char, at: u32, cursor: &mut Cursor, out: &mut Builder) {
        if c != '\n' {
            return out.push(c, at);
        }
        let line = cursor.line();
        let above = std::mem::replace(self, Self::starting(line));
        let item = line.trim_start().strip_prefix("- ");
        let item = item.filter(|_| above.in_yaml_row && !self.in_yaml_row);
        self.in_yaml_row |= item.is_some();
        let items =
            indexed(line).filter(|&(first, _)| Some(first) == above.next_index && first > 2);
        match item.or(items.map(|(_, items)| items)) {
            Some(rest) => {
                cursor.at += line.len() - rest.len();
                out.push(' ', at);
            }
            None => out.end_line(),
        }
    }
}

fn indexed(line: &str) -> Option<(usize, &str)> {
    let (index, items) = line.trim_start().strip_prefix('[')?.split_once("] ")?;
    Some((index.parse().ok()?, items)).filter(|_| !items.contains('['))
}
