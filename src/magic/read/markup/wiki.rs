//! MediaWiki tables.

use super::super::glyphs::Cursor;
use super::Builder;

#[derive(Default)]
pub struct Tables {
    is_open: bool,
}

impl Tables {
    pub fn take(&mut self, c: char, at: u32, cursor: &mut Cursor, out: &mut Builder) -> bool {
        if !(self.is_open && matches!(c, '|' | '!' | '\n') || c == '{') {
            return false;
        }
        let before = cursor.text[..at as usize].trim_end_matches([' ', '\t']);
        let starts_line = before.is_empty() || before.ends_with('\n');
        let mut rest = cursor.rest().chars();
        let (next, is_negative) = (rest.next(), rest.next().is_some_and(|c| c.is_ascii_digit()));
        match (c, next) {
            ('\n', _) => out.push(' ', at),
            ('{', Some('|')) if starts_line && !cursor.line().contains("|}") => {
                (self.is_open, cursor.at) = (true, cursor.at + cursor.line().len());
                out.table_edge();
            }
            ('|', Some(mark @ ('}' | '+'))) if starts_line => {
                (self.is_open, cursor.at) = (mark == '+', cursor.at + 1);
                out.table_edge();
            }
            ('|', Some('-')) if starts_line && !is_negative => {
                cursor.at += cursor.line().len();
                out.end_row();
            }
            ('|' | '!', _) if starts_line || next == Some(c) => {
                cursor.at += usize::from(!starts_line);
                out.begin_cell(at);
                skip_attributes(cursor);
            }
            _ => return false,
        }
        true
    }
}

fn skip_attributes(cursor: &mut Cursor) {
    let rest = cursor.rest();
    let (attributes, after) = rest.split_at(rest.find(['|', '!', '\n']).unwrap_or(0));
    if attributes.contains('=') && after.starts_with('|') && !after.starts_with("||") {
        cursor.skip_to(&after[1..]);
    }
}
