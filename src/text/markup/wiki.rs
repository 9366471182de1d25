//! MediaWiki tables.

use super::{Builder, Cursor, first_line};

#[derive(Default)]
pub struct Tables {
    is_open: bool,
}

impl Tables {
    pub fn take(&mut self, c: char, cursor: &mut Cursor, out: &mut Builder) -> bool {
        if !(self.is_open && matches!(c, '|' | '!' | '\n') || c == '{') {
            return false;
        }
        let before = out.text[..out.at as usize].trim_end_matches([' ', '\t']);
        let rest = cursor.remainder();
        let starts_line = before.is_empty() || before.ends_with('\n');
        match (c, rest.as_bytes()) {
            ('\n', _) => out.push(' '),
            ('{', [b'|', ..]) if starts_line && !first_line(rest).contains("|}") => {
                self.is_open = true;
                cursor.bump(first_line(rest).len());
                out.table_edge();
            }
            ('|', [mark @ (b'}' | b'+'), ..]) if starts_line => {
                self.is_open = *mark == b'+';
                cursor.bump(1);
                out.table_edge();
            }
            ('|', [b'-', next, ..]) if starts_line && !next.is_ascii_digit() => {
                cursor.bump(first_line(rest).len());
                out.end_row();
            }
            ('|' | '!', _) if starts_line || rest.starts_with(c) => {
                cursor.bump(usize::from(!starts_line));
                cursor.bump(attributes_length(cursor.remainder()));
                out.begin_cell();
            }
            _ => return false,
        }
        true
    }
}

fn attributes_length(cell: &str) -> usize {
    let (start, after) = cell.split_at(cell.find(['|', '!', '\n']).unwrap_or(0));
    let has_them = start.contains('=') && after.starts_with('|') && !after.starts_with("||");
    if has_them { start.len() + 1 } else { 0 }
}
