//! Scans a text into a sheet. Each glyph is offered to the markups in turn, and they tell the
//! builder where cells, rows and tables end. So one markup may lie inside another.

mod brackets;
mod builder;
pub mod html;
mod latex;
mod plain;
pub mod separators;
mod wiki;

use super::fault::{Cause, Fault};
use super::glyphs::{Cursor, Glyph};
use super::sheet::{FULL, MOST_CELLS};
use builder::Builder;

/// Brackets or tables nested deeper than this are refused.
pub const MAX_DEPTH: usize = 64;

pub struct Scanner<'a> {
    cursor: Cursor<'a>,
    pub out: Builder,
    html: html::Tables,
    wiki: wiki::Tables,
    latex: Option<latex::Tables>,
    brackets: brackets::Lists,
    plain: plain::Lines,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, takes_blanks: bool) -> Self {
        let cursor = Cursor { text, at: 0 };
        Self {
            out: Builder::new(text, takes_blanks),
            html: html::Tables::default(),
            wiki: wiki::Tables::default(),
            latex: latex::Tables::used_in(text),
            brackets: brackets::Lists::default(),
            plain: plain::Lines::starting(cursor.line()),
            cursor,
        }
    }

    /// Scans until the sheet is full or the text ends, and says whether it has ended.
    pub fn fill(&mut self) -> Result<bool, Fault> {
        let (cursor, out) = (&mut self.cursor, &mut self.out);
        let mut has_ended = false;
        while !has_ended && out.sheet.end().max(out.sheet.rows.len()) < FULL {
            match cursor.next() {
                Some((at, Glyph::Char(c @ '0'..='9'))) => out.push(c, at),
                Some((at, Glyph::Tag(tag))) => self.html.take(tag, at, out)?,
                Some((at, Glyph::Char(c))) => {
                    let is_taken = self.wiki.take(c, at, cursor, out)
                        || (self.latex.as_mut()).is_some_and(|tex| tex.take(c, at, cursor, out))
                        || self.html.take_space(c, at, out)
                        || self.brackets.take(c, at, cursor, out)?;
                    if !is_taken {
                        self.plain.take(c, at, cursor, out);
                    }
                }
                None => {
                    out.end_row();
                    has_ended = true;
                }
            }
            if let Some(cell) = out.sheet.cells.get(MOST_CELLS - 1) {
                return Err(Fault::new(cell.span, Cause::OverOrder));
            }
        }
        Ok(has_ended)
    }
}

/// Whether `name` is one of the words in `list`.
pub fn among(list: &str, name: &str) -> bool {
    list.split(' ').any(|word| word.eq_ignore_ascii_case(name))
}
