//! HTML, MathML and their like.

use super::super::fault::{Cause, Fault};
use super::super::glyphs::{Glyph, THIN, respelt};
use super::super::sheet::Span;
use super::{Builder, MAX_DEPTH, among};

/// A tag that bears on the layout.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tag {
    Table,
    EndOfTable,
    Row,
    Cell,
    Break,
}

#[derive(Default)]
pub struct Tables {
    depth: usize,
}

impl Tables {
    pub fn take(&mut self, tag: Tag, at: u32, out: &mut Builder) -> Result<(), Fault> {
        match tag {
            Tag::Table if self.depth == MAX_DEPTH => {
                return Err(Fault::new(Span::at(at), Cause::TooDeep));
            }
            Tag::Table | Tag::EndOfTable => {
                let step = if tag == Tag::Table { 1 } else { -1 };
                self.depth = self.depth.saturating_add_signed(step);
                out.table_edge();
            }
            Tag::Cell => out.begin_cell(at),
            Tag::Break if self.depth > 0 => out.push(' ', at),
            Tag::Row | Tag::Break => out.end_row(),
        }
        Ok(())
    }

    /// Inside a table, only tags end cells and rows.
    pub fn take_space(&self, c: char, at: u32, out: &mut Builder) -> bool {
        let is_space = self.depth > 0 && matches!(c, '\n' | '\t');
        if is_space {
            out.push(' ', at);
        }
        is_space
    }
}

/// What a tag at the start of `text` shows as, and its length: for a comment, a script or a style
/// sheet, with its content.
pub fn tag(text: &str) -> Option<(Option<Glyph>, usize)> {
    let through = |end: &str| text.find(end).map_or(text.len(), |at| at + end.len());
    let closes = text.starts_with("</");
    let inside = &text[1 + usize::from(closes)..];
    let name = inside.split(|c: char| !c.is_ascii_alphanumeric()).next()?;
    // A printed object, such as `<tf.Tensor: …>`, is no tag.
    if !inside.starts_with(opens_tag) || inside[name.len()..].starts_with('.') {
        return None;
    }
    let is = |names| among(names, name);
    let length = if inside.starts_with("!--") {
        through("-->")
    } else if !closes && is("script style") {
        through(&format!("</{name}>"))
    } else {
        // Stopping at the next `<` keeps a text full of them from being searched over and over.
        let end = 1 + text[1..].find(['<', '>'])?;
        text[end..].starts_with('>').then_some(end + 1)?
    };
    let next_opens =
        (text[length..].strip_prefix('<')).is_some_and(|next| next.starts_with(opens_tag));
    let glyph = match closes {
        _ if is("td th mtd cell") => (!closes).then_some(Glyph::Tag(Tag::Cell)),
        _ if is("tr mtr row caption") => Some(Glyph::Tag(Tag::Row)),
        false if is("table mtable") => Some(Glyph::Tag(Tag::Table)),
        true if is("table mtable") => Some(Glyph::Tag(Tag::EndOfTable)),
        _ if is("br p div li pre title h1 h2 h3 h4 h5 h6") => Some(Glyph::Tag(Tag::Break)),
        false if is("sup") => Some(Glyph::Char('^')),
        // These change a number's meaning, so they must not vanish.
        false if is("sub msup msub mfrac msqrt") => Some(Glyph::Char('\\')),
        _ => (closes && next_opens && !text[length..].starts_with("<sup"))
            .then_some(Glyph::Char(' ')),
    };
    Some((glyph, length))
}

fn opens_tag(c: char) -> bool {
    c.is_ascii_alphabetic() || c == '!' || c == '?'
}

/// What an entity at the start of `text` shows as, and its length.
pub fn entity(text: &str) -> Option<(Option<Glyph>, usize)> {
    let name = &text[1..text.bytes().take(11).position(|byte| byte == b';')?];
    let is_name = name.len() > 1
        && name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let meant = match name.strip_prefix('#') {
        Some(code) => char::from_u32(match code.strip_prefix(['x', 'X']) {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => code.parse().ok()?,
        })?,
        None if among("minus ndash mdash", name) => '-',
        None if among("nbsp thinsp ensp emsp numsp", name) => THIN,
        None if name == "amp" => '&',
        None if name == "quot" => '"',
        // Any other is a letter or a sign, and no part of a number.
        None => is_name.then_some('x')?,
    };
    let shown = respelt(if meant.is_control() { ' ' } else { meant });
    Some((shown.map(Glyph::Char), name.len() + 2))
}
