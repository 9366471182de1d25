//! Scans a text into rows. Each glyph is offered to the markups in turn, and they tell the builder
//! where cells, rows and tables end. So one markup may lie inside another.

mod brackets;
mod builder;
mod latex;
mod plain;
mod separators;
mod wiki;

use super::Content;
use super::glyphs::{self, Cursor, Glyph};
use super::notes::{Note, Notes};
use super::sheet::{Gap, Kind, Row, TextCell};
use builder::Builder;

/// Brackets or tables nested deeper than this are refused.
const MAX_DEPTH: usize = 64;

pub struct Scanner<'a> {
    cursor: Cursor<'a>,
    pub out: Builder<'a>,
    html_tables: usize,
    has_r_indices: bool,
    wiki: wiki::Tables,
    latex: latex::Tables,
    brackets: brackets::Lists,
    plain: plain::Lines,
}

impl<'a> Scanner<'a> {
    /// The sheet is full when it has `capacity` cells, and it never grows much past twice that.
    pub fn new(text: &'a str, content: Content<'a>, capacity: usize) -> Self {
        let mut scanner = Self {
            cursor: Cursor::new(text),
            out: Builder::new(text, content, capacity),
            html_tables: 0,
            has_r_indices: false,
            wiki: wiki::Tables::default(),
            latex: latex::Tables::of(text),
            brackets: brackets::Lists::of(text, content),
            plain: plain::Lines::default(),
        };
        scanner.plain.begin(&mut scanner.cursor, &mut scanner.out);
        scanner
    }

    /// Scans until the sheet is full or the text ends, and says whether it has ended.
    pub fn fill(&mut self) -> Result<bool, Note> {
        let mut has_ended = false;
        while !has_ended && self.out.size < self.out.capacity {
            let next = self.cursor.next();
            self.out.at = self.cursor.span().start as u32;
            has_ended = next.is_none();
            if let Ok(glyph) = next.unwrap_or(Ok(Glyph::Row)) {
                self.take(glyph);
            }
            if self.html_tables.max(self.brackets.depth()) > MAX_DEPTH {
                let clause = format!("brackets or tables are nested more than {MAX_DEPTH} deep");
                return Err(Note::new(self.out.at, clause));
            }
        }
        Ok(has_ended)
    }

    pub fn has_open_table(&self) -> bool {
        self.brackets.has_open_table()
    }

    fn take(&mut self, glyph: Glyph) {
        let cursor = &mut self.cursor;
        let out = &mut self.out;
        match glyph {
            Glyph::Char(c @ '0'..='9') => out.push_digits(c, cursor),
            Glyph::Fraction => {
                let spelt = glyphs::fraction(cursor.slice(), &out.phrase);
                spelt.chars().for_each(|c| out.push(c));
            }
            Glyph::Char('#' | '%' | '/') if out.begins_comment() => {
                cursor.bump(first_line(cursor.remainder()).len());
                out.has_markup = true;
            }
            Glyph::Char('[' | '(')
                if out.content == Content::Puzzles
                    && let Some(length) = empty_box(cursor.remainder()) =>
            {
                cursor.bump(length);
                " _ ".chars().for_each(|c| out.push(c));
            }
            Glyph::Table | Glyph::EndOfTable => {
                let step = if let Glyph::Table = glyph { 1 } else { -1 };
                self.html_tables = self.html_tables.saturating_add_signed(step);
                out.table_edge();
            }
            Glyph::Cell => out.begin_cell(),
            Glyph::Index if std::mem::replace(&mut self.has_r_indices, true) => out.push(' '),
            Glyph::Index => {
                let clause = "set aside the row and column numbers in brackets";
                out.notes.add(Note::new(out.at, clause), false);
                out.push(' ');
            }
            // Inside a table, only its own tags end cells and rows.
            Glyph::Break | Glyph::Char('\n' | '\t') if self.html_tables > 0 => out.push(' '),
            Glyph::Row | Glyph::Break => out.end_row(),
            Glyph::Char(c) => {
                let is_taken = self.wiki.take(c, cursor, out) || self.latex.take(c, cursor, out);
                if !is_taken && !self.brackets.take(c, cursor, out) {
                    self.plain.take(c, cursor, out);
                }
            }
        }
    }
}

/// The length of what is left of "[ ]" or "( )", which homework has for a blank.
fn empty_box(rest: &str) -> Option<usize> {
    let spaces = rest.bytes().take(4).take_while(|&it| it == b' ').count();
    (spaces > 0 && rest[spaces..].starts_with([']', ')'])).then_some(spaces + 1)
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or("")
}
