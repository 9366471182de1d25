//! HTML, MathML and their like.

use super::super::text::{CELL, FOLD, ROW, TABLE, THIN, respelt};
use super::{MAX_DEPTH, ReadError, among, skip, too_deep};

pub fn strip(text: &str) -> Result<String, ReadError> {
    let mut out = String::with_capacity(text.len());
    let (mut rest, mut depth, mut after_closing_tag) = (text, 0, false);
    while let Some(c) = rest.chars().next() {
        let mut length = c.len_utf8();
        if let Some(tag) = Tag::starting(rest) {
            length = tag.length;
            let is = |names| among(names, tag.name);
            if is("table mtable") {
                depth = if tag.closing {
                    depth.max(1) - 1
                } else {
                    depth + 1
                };
                if depth > MAX_DEPTH {
                    return Err(too_deep(out.as_bytes()));
                }
                out.push(TABLE);
            } else if is("td th mtd cell") {
                out.extend((!tag.closing).then_some(CELL));
            } else if is("tr mtr row caption") {
                out.push(ROW);
            } else if is("br p div li pre title h1 h2 h3 h4 h5 h6") {
                out.push(if depth == 0 { ROW } else { ' ' });
            } else if is("sup") {
                out.extend((!tag.closing).then_some('^'));
            } else if is("sub msup msub mfrac msqrt") {
                // These change a number's meaning, so they must not vanish.
                out.extend((!tag.closing).then_some('_'));
            } else if after_closing_tag && !tag.closing {
                out.push(' ');
            }
            skip(&rest[..length], &mut out);
            after_closing_tag = tag.closing;
        } else {
            after_closing_tag = false;
            if let Some((meant, spelt)) = entity(rest) {
                length = spelt;
                out.extend(respelt(meant).map(|c| if c.is_control() { ' ' } else { c }));
            } else {
                out.push(match c {
                    '\n' if depth > 0 => FOLD,
                    '\t' if depth > 0 => ' ',
                    _ => c,
                });
            }
        }
        rest = &rest[length..];
    }
    Ok(out)
}

struct Tag<'a> {
    name: &'a str,
    closing: bool,
    /// In bytes, with the content of a comment, script or style sheet.
    length: usize,
}

impl<'a> Tag<'a> {
    fn starting(text: &'a str) -> Option<Self> {
        let inside = text.strip_prefix('<')?;
        let through = |end: &str| text.find(end).map_or(text.len(), |at| at + end.len());
        let closing = inside.starts_with('/');
        let inside = &inside[usize::from(closing)..];
        if !inside.starts_with(|c: char| c.is_ascii_alphabetic() || c == '!' || c == '?') {
            return None;
        }
        let name = inside.split(|c: char| !c.is_ascii_alphanumeric()).next()?;
        // A printed object, such as `<tf.Tensor: …>`, is no tag.
        if inside[name.len()..].starts_with('.') {
            return None;
        }
        let length = if inside.starts_with("!--") {
            through("-->")
        } else if !closing && among("script style", name) {
            through(&format!("</{name}>"))
        } else {
            // Stopping at the next `<` keeps a text full of them from being searched over and over.
            let end = 1 + text[1..].find(['<', '>'])?;
            text[end..].starts_with('>').then_some(end + 1)?
        };
        Some(Self {
            name,
            closing,
            length,
        })
    }
}

/// The character that an entity at the start of `text` stands for, and the entity's length.
fn entity(text: &str) -> Option<(char, usize)> {
    let rest = text.strip_prefix('&')?;
    let name = &rest[..rest.bytes().take(10).position(|byte| byte == b';')?];
    let meant = match name.strip_prefix('#') {
        Some(code) => char::from_u32(match code.strip_prefix(['x', 'X']) {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => code.parse().ok()?,
        })?,
        None if among("minus ndash mdash", name) => '-',
        None if among("nbsp thinsp ensp emsp numsp", name) => THIN,
        None if name == "amp" => '&',
        None if name == "quot" => '"',
        None if name == "times" => '×',
        // Any other is a letter or a sign, and no part of a number.
        None if name.len() > 1 && name.starts_with(|c: char| c.is_ascii_alphabetic()) => name
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric())
            .then_some('?')?,
        None => return None,
    };
    Some((meant, name.len() + 2))
}
