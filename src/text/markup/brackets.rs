//! Brackets of any language. An innermost pair round numbers is a list, and lists that share
//! outer brackets are the rows of a table.

use super::glyphs::{Glyph, has_digit, is_space};
use super::{Builder, Content, Cursor, Kind};
use crate::text::labels::is_mark;
use crate::text::sheet::is_square;
use crate::text::spelling::Flaw;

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
    /// Round a list whose line ends still end rows.
    List,
    /// Round rows that end with semicolons or lines.
    Matrix,
    /// Round keys and their values, as in `{"a": 8, "b": 1}`.
    Object,
}

#[derive(Default)]
pub struct Lists {
    /// Each with the character that opened it.
    open: Vec<(Open, char)>,
    /// Several lines have two lists each, which are then rows of two matrices.
    are_abreast: bool,
    /// The last list ended with ">|", which joins columns in Maple.
    follows_bar: bool,
    /// The text has `(8, , 6)` somewhere, so nothing before a closing bracket is a blank too.
    has_empty_slots: bool,
}

impl Lists {
    pub fn of(text: &str, content: Content) -> Self {
        let opens = |text: &str| text.trim_start().starts_with(&OPENERS[..3]);
        let has_two = |line: &&str| opens(line) && line.split(&CLOSERS[..3]).skip(1).any(opens);
        let is_empty_slot = |piece: &str| {
            let piece = piece.trim_end_matches(is_padding);
            piece.is_empty() || piece.ends_with(&OPENERS[..3])
        };
        Self {
            has_empty_slots: content == Content::Puzzles && text.split(',').any(is_empty_slot),
            are_abreast: text.lines().filter(has_two).nth(2).is_some(),
            ..Self::default()
        }
    }

    pub fn depth(&self) -> usize {
        self.open.len()
    }

    /// Whether the brackets round a list of rows are still open.
    pub fn has_open_table(&self) -> bool {
        (self.open.iter()).any(|it| matches!(it, (Open::Table, '[' | '{')))
    }

    pub fn take(&mut self, c: char, cursor: &Cursor, out: &mut Builder) -> bool {
        let (inner, opener) = self.open.last().copied().unwrap_or((Open::Outer, ' '));
        let rest = cursor.remainder();
        if self.has_empty_slots && matches!(inner, Open::Row | Open::List) {
            let slot = out.phrase.trim_end_matches(is_padding);
            let ends_slot = c == ',' || CLOSERS.contains(&c);
            if ends_slot && (slot.ends_with(',') || slot.is_empty() && c == ',') {
                out.push('_');
            }
        }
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
                    out.spoil(Flaw::InColumn);
                } else if inner == Open::Object {
                    out.spoil(Flaw::InObject);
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
        let inside = contents(c, &mut ahead, out.content)?;
        let (before, after) = (&out.text[..out.at as usize], ahead.remainder());
        let is_item = |c: char| !is_space(c) && !"\t\n,;|".contains(c);
        let has_item = |part: &&str| part.contains(is_item);
        let words = inside.split(|c| !is_item(c)).filter(has_item);
        let slots = inside.matches(',').count() + 1;
        let items = (words.clone().count()).max(if self.has_empty_slots { slots } else { 0 });
        let [rows, lines] = [';', '\n'].map(|end| inside.split(end).filter(has_item).count());
        let marks = words
            .clone()
            .filter(|word| is_mark(word) || word.chars().all(is_padding));
        // In a sentence, round brackets may hold a short word or two.
        let least_marks = if c == '(' && self.open.is_empty() {
            words.clone().count()
        } else {
            words.clone().count().div_ceil(2)
        };
        let has_entries = inside.contains(|c| matches!(c, '0'..='9' | '_' | '?'))
            || items > usize::from(self.open.is_empty()) && marks.count() >= least_marks;
        let has_letters = |text: &str| text.contains(|c: char| c.is_ascii_alphabetic() && c != 'e');
        let has_words = words
            .clone()
            .any(|word| has_letters(word) && !is_mark(word));
        // As in "Pfeffermann (8 x 8)".
        let in_prose = matches!(before.as_bytes(), [.., c, b' '] if c.is_ascii_alphanumeric());
        let space = [' ', ',', '\t'];
        let brackets = ['[', ']', '{', '}'];
        let has_kin = before.trim_end_matches(space).ends_with(brackets)
            || after.trim_start_matches(space).starts_with(brackets);
        let follows_row = before
            .trim_end()
            .trim_end_matches(',')
            .ends_with(&CLOSERS[..3]);
        let is_first_row = before.trim_end().ends_with(c);
        let is_nested = matches!(self.open.last(), Some((Open::Outer | Open::Table, outer)) if *outer == c)
            && (follows_row || is_first_row);
        match items {
            _ if !has_entries || c == '(' && in_prose && has_letters(&inside) => {
                return Some(Open::Text);
            }
            _ if c == '{'
                && slots > 1
                && inside.split(',').all(|it| it.matches(':').count() == 1) =>
            {
                if follows_list(out) {
                    out.end_row();
                }
                return Some(Open::Object);
            }
            // Among the rows of a table, it is a row that is too short.
            1 if is_nested => {}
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
        let is_wrapped = runs_on && (is_square(items) && items.isqrt() != lines || items == lines);
        Some(if in_table || is_wrapped {
            Open::Row
        } else {
            Open::List
        })
    }
}

/// What may stand in a slot that holds nothing.
fn is_padding(c: char) -> bool {
    is_space(c) || c == '"' || c == '\''
}

fn mark(open: Open, c: char, out: &mut Builder) {
    match open {
        Open::Text => out.push(c),
        Open::Cell => out.push(' '),
        Open::Table | Open::Matrix => out.table_edge(),
        Open::Outer | Open::Row | Open::List | Open::Object => out.bracket(),
    }
}

/// What a pair of brackets holds. It stops at any pair inside, so no glyph is looked at often.
fn contents(opener: char, ahead: &mut Cursor, content: Content) -> Option<String> {
    let mut inside = String::new();
    loop {
        match ahead.flatten().next()? {
            Glyph::Char(c @ ('<' | '>')) if opener != '<' => inside.push(c),
            Glyph::Char(c) if CLOSERS.contains(&c) => return Some(inside),
            Glyph::Char(c) if !OPENERS.contains(&c) && c != '\\' => {
                inside.push(Builder::respelt(c, content));
            }
            Glyph::Fraction => inside.push('1'),
            _ => return None,
        }
    }
}

/// Whether the last thing in this row, but for words and separators, was a list.
fn follows_list(out: &Builder) -> bool {
    let mut cells = out.cells.iter().rev().take(8).filter(|it| !it.is_word());
    let last = cells.next().filter(|it| it.kind == Kind::Bracket);
    last.is_some_and(|it| it.source(out.text).starts_with(CLOSERS) || cells.any(|it| it.is_entry()))
}

/// Angles are brackets only round numbers, for they are arrows and prompts too.
fn is_angle_bracket(rest: &str) -> bool {
    let rest = rest.strip_prefix('<').unwrap_or(rest);
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit() || " ,|-".contains(c));
    after.starts_with('>') && has_digit(&rest[..rest.len() - after.len()])
}
