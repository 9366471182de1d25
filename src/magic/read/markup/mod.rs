//! Replaces markup by the marks in `text`. Every line end survives, so lines keep their numbers.

mod brackets;
mod html;
mod latex;
mod lines;
mod wiki;

use super::text::FOLD;
use super::{Notes, ReadError};

/// Brackets or tables nested deeper than this are refused.
const MAX_DEPTH: usize = 64;

pub fn strip(mut text: String, notes: &mut Notes) -> Result<String, ReadError> {
    if text.contains('<') || text.contains('&') {
        text = html::strip(&text)?;
    }
    if text.contains("{|") {
        text = wiki::strip(&text);
    }
    if latex::is_used_in(&text) {
        text = latex::strip(&text);
    }
    let mut text = text.into_bytes();
    lines::strip(&mut text);
    brackets::strip(&mut text, notes)?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}

fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == FOLD as u8
}

fn line_after(text: &[u8]) -> u32 {
    1 + text.iter().filter(|&&byte| is_line_end(byte)).count() as u32
}

fn too_deep(before: &[u8]) -> ReadError {
    let cause = format!("brackets or tables are nested more than {MAX_DEPTH} deep");
    ReadError::at(line_after(before), cause)
}

/// Drops a piece of markup, all but its line ends.
fn skip(markup: &str, out: &mut String) {
    out.extend(
        markup
            .bytes()
            .filter(|&byte| is_line_end(byte))
            .map(|_| FOLD),
    );
}

/// Whether `name` is one of the words in `list`.
fn among(list: &str, name: &str) -> bool {
    list.split(' ').any(|word| word.eq_ignore_ascii_case(name))
}
