//! Brackets of any language. An innermost pair round numbers is a list, and lists that share
//! outer brackets are the rows of a table.

use super::super::sheet::is_square;
use super::glyphs::{Glyph, has_digit, is_space};
use super::{Builder, Cursor, Kind};

const OPENERS: [char; 4] = ['(', '[', '{', '<'];
const CLOSERS: [char; 4] = [')', ']', '}', '>'];

/// What an open bracket turned out to be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Open {
    /// Round other brackets or several lines, or never closed.
    Outer,
    Table,
    /// Part of a sentence, a label or a number.
    Text,
    /// Round one cell, as in `[8][1][6]`.
    Cell,
    /// Round a row, or a flat list, however many lines it takes.
    Row,
    /// Round rows that end with semicolons or lines.
    Matrix,
}

#[derive(Default)]
pub struct Lists {
    /// Each with the character that opened it.
    open: Vec<(Open, char)>,
    /// Several lines have two lists each, which are then rows of two matrices.
    are_abreast: bool,
    /// The last list ended with ">|", which joins columns in Maple.
    follows_bar: bool,
}

impl Lists {
    pub fn of(text: &str) -> Self {
        let opens = |text: &str| text.trim_start().starts_with(&OPENERS[..3]);
        let has_two = |line: &&str| opens(line) && line.split(&CLOSERS[..3]).skip(1).any(opens);
        Self {
            are_abreast: text.lines().filter(has_two).nth(2).is_some(),
            ..Self::default()
        }
    }

    pub fn depth(&self) -> usize {
        self.open.len()
    }

    pub fn take(&mut self, c: char, cursor: &Cursor, out: &mut Builder) -> bool {
        let (inner, opener) = self.open.last().copied().unwrap_or((Open::Outer, ' '));
        let rest = cursor.remainder();
        match c {
            '<' if !is_angle_bracket(rest) => return false,
            '>' if opener != '<' => return false,
            '(' | '[' | '{' | '<' => {
                let open = self.kind(c, cursor.clone(), out).unwrap_or(Open::Outer);
                self.open.push((open, c));
                mark(open, c, out);
            }
            ')' | ']' | '}' | '>' => {
                let meets_bar = c == '>' && rest.trim_start().starts_with('|');
                if std::mem::replace(&mut self.follows_bar, meets_bar) || meets_bar {
                    out.spoil_column();
                }
                self.open.pop();
                mark(inner, c, out);
            }
            '\n' if inner == Open::Row => out.push(' '),
            ';' if inner == Open::Matrix => out.end_row(),
            _ => return false,
        }
        true
    }

    /// What the bracket `c` opens, unless it is an outer one. A list may begin a row or a table.
    fn kind(&mut self, c: char, mut ahead: Cursor, out: &mut Builder) -> Option<Open> {
        let inside = contents(c, &mut ahead)?;
        let (before, after) = (&out.text[..out.at as usize], ahead.remainder());
        let is_item = |c: char| !is_space(c) && !"\t\n,;|".contains(c);
        let has_item = |part: &&str| part.contains(is_item);
        let items = inside.split(|c| !is_item(c)).filter(has_item).count();
        let [rows, lines] = [';', '\n'].map(|end| inside.split(end).filter(has_item).count());
        let has_entries = inside.contains(|c| matches!(c, '0'..='9' | '_' | '?'));
        let has_words = inside.contains(|c: char| c.is_ascii_alphabetic() && !"eE".contains(c));
        // As in "Pfeffermann (8 x 8)".
        let in_prose = matches!(before.as_bytes(), [.., c, b' '] if c.is_ascii_alphanumeric());
        let (space, brackets) = ([' ', ',', '\t'], ['[', ']', '{', '}']);
        let has_kin = before.trim_end_matches(space).ends_with(brackets)
            || after.trim_start_matches(space).starts_with(brackets);
        match items {
            _ if !has_entries || c == '(' && in_prose && has_words => return Some(Open::Text),
            1 if has_kin && c != '(' => return Some(Open::Cell),
            // Alone, it is a label or a footnote, and `(5)` may be an accountant's negative.
            1 => return Some(Open::Text),
            _ if 1 < rows && rows < items && !has_words => return Some(Open::Matrix),
            _ => {}
        }

        let next = ahead.flatten().find_map(|glyph| match glyph {
            Glyph::Char(c) => (OPENERS.contains(&c) || CLOSERS.contains(&c)).then_some(c),
            _ => None,
        });
        if let Some((outer @ Open::Outer, _)) = self.open.last_mut()
            && next.is_some_and(|c| OPENERS.contains(&c))
        {
            *outer = Open::Table;
            out.table_edge();
        }
        let in_table = matches!(self.open.last(), Some((Open::Table, _)));
        let is_abreast = self.are_abreast && before.trim_end().ends_with(CLOSERS);
        if follows_list(out) && (in_table || !is_abreast) {
            out.end_row();
        }
        let mut ends = inside.trim().lines().rev().skip(1).map(str::trim);
        let runs_on = ends.all(|line| line.is_empty() || line.ends_with(','));
        let is_wrapped = runs_on && is_square(items) && items.isqrt() != lines;
        (in_table || is_wrapped).then_some(Open::Row)
    }
}

fn mark(open: Open, c: char, out: &mut Builder) {
    match open {
        Open::Text => out.push(c),
        Open::Cell => out.push(' '),
        Open::Table | Open::Matrix => out.table_edge(),
        Open::Outer | Open::Row => out.bracket(),
    }
}

/// What a pair of brackets holds. It stops at any pair inside, so no glyph is looked at often.
fn contents(opener: char, ahead: &mut Cursor) -> Option<String> {
    let mut inside = String::new();
    loop {
        match ahead.flatten().next()? {
            Glyph::Char(c @ ('<' | '>')) if opener != '<' => inside.push(c),
            Glyph::Char(c) if CLOSERS.contains(&c) => return Some(inside),
            Glyph::Char(c) if !OPENERS.contains(&c) && c != '\\' => inside.push(c),
            _ => return None,
        }
    }
}

/// Whether the last thing in this row, but for words and separators, was a list.
fn follows_list(out: &Builder) -> bool {
    let mut cells = out.cells.iter().rev().take(8).filter(|it| !it.is_word());
    cells.next().is_some_and(|it| it.kind == Kind::Bracket) && cells.any(|it| it.is_entry())
}

/// Angles are brackets only round numbers, for they are arrows and prompts too.
fn is_angle_bracket(rest: &str) -> bool {
    let rest = rest.strip_prefix('<').unwrap_or(rest);
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit() || " ,|-".contains(c));
    after.starts_with('>') && has_digit(&rest[..rest.len() - after.len()])
}
