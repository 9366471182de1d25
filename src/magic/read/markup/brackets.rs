//! Brackets of any language. An innermost pair round numbers is a list, and lists that share
//! outer brackets are the rows of a table.

use super::super::fault::{Cause, Fault};
use super::super::glyphs::{Cursor, Glyph, is_space};
use super::super::sheet::Span;
use super::{Builder, MAX_DEPTH};

/// What an open bracket turned out to be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Open {
    /// Round other brackets, or never closed.
    Outer,
    Table,
    /// Part of a sentence, a label or a number.
    Text,
    /// Round one cell, as in `[8][1][6]`.
    Cell,
    /// Round a row, or a flat list, however many lines it takes.
    Row,
    /// Round rows that end with their lines.
    Lines,
    /// Round rows that end with semicolons too.
    Matrix,
}

#[derive(Default)]
pub struct Lists {
    /// Each with the character that closes it, if only one can.
    open: Vec<(Open, Option<char>)>,
    has_lists_abreast: bool,
}

impl Lists {
    pub fn take(
        &mut self,
        c: char,
        at: u32,
        cursor: &mut Cursor,
        out: &mut Builder,
    ) -> Result<bool, Fault> {
        let (inner, closer) = self.open.last().copied().unwrap_or((Open::Outer, None));
        match c {
            '(' | '[' | '{' => self.begin(c, at, cursor, out)?,
            '<' if is_angle_bracket(cursor) => self.begin(c, at, cursor, out)?,
            '>' if closer != Some(c) => return Ok(false),
            '>' if cursor.rest().trim_start().starts_with('|') => {
                let cause = Cause::Said("Maple’s bars join columns: write the matrix in rows");
                return Err(Fault::new(Span::at(at), cause));
            }
            ')' | ']' | '}' | '>' => {
                self.open.pop();
                mark(inner, c, at, out);
            }
            '\n' if inner == Open::Row => out.push(' ', at),
            ';' if inner == Open::Matrix => {
                out.end_row();
                // MATLAB's "; ..." goes on with the matrix.
                cursor.skip_to(
                    cursor
                        .rest()
                        .trim_start_matches(' ')
                        .trim_start_matches("..."),
                );
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn begin(
        &mut self,
        c: char,
        at: u32,
        cursor: &mut Cursor,
        out: &mut Builder,
    ) -> Result<(), Fault> {
        if self.open.len() == MAX_DEPTH {
            return Err(Fault::new(Span::at(at), Cause::TooDeep));
        } else if let Some(rest) = after_r_index(cursor.rest()).filter(|_| c == '[') {
            cursor.skip_to(rest);
            out.push(' ', at);
            out.pass_over(at, "set aside the row and column numbers in brackets");
            return Ok(());
        }
        let before = &cursor.text[..at as usize];
        let open = match Contents::ahead(cursor.clone(), c == '<') {
            None => Open::Outer,
            Some(contents) if contents.is_text(c, before) => Open::Text,
            Some(contents) if contents.items == 1 && !contents.has_brackets => {
                let solid = |c: &char| !matches!(c, ' ' | ',' | '\t');
                let beside = [
                    before.chars().rfind(solid),
                    contents.after.rest().chars().find(solid),
                ];
                // Alone, it is a label or a footnote, and `(5)` may be an accountant's negative.
                let is_cell = c != '(' && beside.into_iter().flatten().any(|c| "[]{}".contains(c));
                if is_cell { Open::Cell } else { Open::Text }
            }
            Some(contents) => self.list(contents, before, out),
        };
        self.open.push((open, (c == '<').then_some('>')));
        mark(open, c, at, out);
        Ok(())
    }

    fn list(&mut self, list: Contents, before: &str, out: &mut Builder) -> Open {
        if 1 < list.rows && list.rows < list.items && !list.has_words {
            return Open::Matrix;
        }
        let next = list.after.rest().chars().find(|c| "()[]{}<>".contains(*c));
        if let Some((outer @ Open::Outer, _)) = self.open.last_mut()
            && next.is_some_and(|c| "([{<".contains(c))
        {
            *outer = Open::Table;
            out.table_begins();
        }
        let in_table = matches!(self.open.last(), Some((Open::Table, _)));
        if out.follows_list() {
            // Rows of two matrices may be printed side by side, line after line.
            let rest_of_line = list
                .after
                .rest()
                .bytes()
                .take(4096)
                .position(|byte| byte == b'\n');
            let below =
                rest_of_line.map(|end| list.after.rest()[end + 1..].trim_start_matches(' '));
            self.has_lists_abreast |= below.is_some_and(|line| line.starts_with(['[', '(', '{']));
            if in_table || !self.has_lists_abreast || !before.trim_end().ends_with([']', ')', '}'])
            {
                out.end_row();
            }
        }
        let order = list.items.isqrt();
        let is_wrapped =
            order * order == list.items && list.lines != order && !list.has_bare_line_end;
        if in_table || is_wrapped {
            Open::Row
        } else {
            Open::Lines
        }
    }
}

fn mark(open: Open, c: char, at: u32, out: &mut Builder) {
    match open {
        Open::Text => out.push(c, at),
        Open::Cell => out.push(' ', at),
        Open::Table | Open::Matrix => out.table_edge(),
        Open::Outer | Open::Row | Open::Lines => out.bracket(at),
    }
}

/// What follows R's `[2,]` or `[,2]`, given what follows the bracket.
fn after_r_index(text: &str) -> Option<&str> {
    let digits = text.strip_prefix(',').unwrap_or(text);
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let close = if text.starts_with(',') { "]" } else { ",]" };
    rest.strip_prefix(close)
        .filter(|_| rest.len() < digits.len())
}

/// Angles are brackets only round numbers, for they are arrows and prompts too.
fn is_angle_bracket(cursor: &Cursor) -> bool {
    let inside = cursor.rest().strip_prefix('<').unwrap_or(cursor.rest());
    let rest = inside.trim_start_matches(|c: char| c.is_ascii_digit() || " ,|-".contains(c));
    rest.starts_with('>')
        && inside[..inside.len() - rest.len()].contains(|c: char| c.is_ascii_digit())
}

/// What a pair of brackets holds, if any brackets inside it are round single items.
struct Contents<'a> {
    items: usize,
    /// How many of the parts between semicolons have items, and how many of the lines.
    rows: usize,
    lines: usize,
    has_entries: bool,
    has_words: bool,
    has_brackets: bool,
    /// A line ends with an item and no comma, and more items follow.
    has_bare_line_end: bool,
    after: Cursor<'a>,
}

impl<'a> Contents<'a> {
    /// It stops at the first list inside, so no glyph is looked at more than a few times.
    fn ahead(after: Cursor<'a>, is_angle: bool) -> Option<Self> {
        let (items, rows, lines) = (0, 0, 0);
        let [has_entries, has_words, has_brackets, has_bare_line_end] = [false; 4];
        let mut it = Self {
            items,
            rows,
            lines,
            has_entries,
            has_words,
            has_brackets,
            has_bare_line_end,
            after,
        };
        let (mut in_item, mut new_row, mut new_line, mut has_comma) = (false, true, true, true);
        let mut items_at_inner_bracket = None;
        loop {
            let Glyph::Char(c) = it.after.next()?.1 else {
                return None;
            };
            match (c, items_at_inner_bracket) {
                ('<', _) if is_angle => return None,
                ('>', _) if is_angle => return Some(it),
                ('(' | '[' | '{', Some(_)) | ('\\', _) => return None,
                ('(' | '[' | '{', None) => {
                    (items_at_inner_bracket, it.has_brackets) =
                        (Some(it.items - usize::from(in_item)), true);
                }
                (')' | ']' | '}', Some(_)) => items_at_inner_bracket = None,
                (')' | ']' | '}', None) => return Some(it),
                _ if is_space(c) || "\t\n,;|".contains(c) => {
                    in_item = false;
                    new_row |= c == ';';
                    new_line |= c == '\n';
                    has_comma |= c == ',';
                }
                (_, inner) => {
                    it.has_entries |= matches!(c, '0'..='9' | '_' | '?');
                    it.has_words |= c.is_ascii_alphabetic() && !matches!(c, 'e' | 'E');
                    it.has_bare_line_end |= new_line && !has_comma;
                    it.items += usize::from(!in_item);
                    it.rows += usize::from(new_row);
                    it.lines += usize::from(new_line);
                    (in_item, new_row, new_line, has_comma) = (true, false, false, false);
                    if inner.is_some_and(|items| it.items > items + 1) {
                        return None;
                    }
                }
            }
        }
    }

    /// Whether the brackets are those of a sentence, as in "Pfeffermann (8 x 8)".
    fn is_text(&self, open: char, before: &str) -> bool {
        let follows_word =
            matches!(before.as_bytes(), [.., last, b' '] if last.is_ascii_alphanumeric());
        !self.has_entries || open == '(' && follows_word && self.has_words
    }
}
