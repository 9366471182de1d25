//! From bytes to text in which each kind of character has one spelling.

use super::ReadError;

// Decoding leaves no control character but tab and newline, so later stages use others as marks.
/// Ends a cell.
pub const CELL: char = '\x1f';
/// Ends a row, but not a line.
pub const ROW: char = '\x1e';
/// Begins or ends a table.
pub const TABLE: char = '\x1d';
/// Ends a line, but not a row.
pub const FOLD: char = '\x1c';
/// Stands where a bracket did.
pub const FENCE: char = '\x1b';

/// Every space that is not the plain one. It may stand between thousands.
pub const THIN: char = '\u{a0}';
/// Every piece of a drawn box that is not upright.
pub const RULE: char = '─';

pub fn is_space(c: char) -> bool {
    matches!(c, ' ' | THIN | FOLD)
}

/// Whether `c` only separates or wraps other things.
pub fn is_filler(c: char) -> bool {
    is_space(c) || c.is_ascii_control() || matches!(c, ',' | ';' | '|' | '&' | '"')
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let mut text = String::with_capacity(bytes.len());
    let mut speller = Speller::default();
    let mut push = |c| speller.push(c, &mut text);
    if let Some((width, big_endian)) = wide_encoding(bytes) {
        for unit in bytes.chunks_exact(width) {
            let add = |code: u32, byte: &u8| code << 8 | u32::from(*byte);
            let code = match big_endian {
                true => unit.iter().fold(0, add),
                false => unit.iter().rev().fold(0, add),
            };
            // Surrogate pairs are lost, but no digit or separator needs one.
            push(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER));
        }
    } else {
        for chunk in bytes.utf8_chunks() {
            chunk.valid().chars().for_each(&mut push);
            chunk
                .invalid()
                .iter()
                .for_each(|&byte| push(windows_1252(byte)));
        }
    }
    text.truncate(text.trim_end_matches('\0').len());
    if text.contains('\0') || text.starts_with("%PDF") || text.starts_with("{\\rtf") {
        return Err(ReadError::overall(
            "this is not plain text: copy the cells and paste them, or save the file as CSV",
        ));
    }
    Ok(text)
}

/// The width and byte order of UTF-16 or UTF-32, from its mark or else from where its zeros fall.
fn wide_encoding(bytes: &[u8]) -> Option<(usize, bool)> {
    match bytes {
        [0xff, 0xfe, 0, 0, ..] | [1..=255, 0, 0, 0, 1..=255, 0, 0, 0, ..] => Some((4, false)),
        [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=255, 0, 0, 0, 1..=255, ..] => Some((4, true)),
        [0xff, 0xfe, ..] => Some((2, false)),
        [0xfe, 0xff, ..] => Some((2, true)),
        _ => [false, true].into_iter().find_map(|big_endian| {
            let units = bytes.chunks_exact(2).take(512);
            let high = usize::from(!big_endian);
            let ascii = units
                .clone()
                .filter(|unit| unit[high] == 0 && unit[1 - high] != 0);
            (ascii.count() * 2 > units.len()).then_some((2, big_endian))
        }),
    }
}

/// Latin-1, and the punctuation that Windows adds to it.
fn windows_1252(byte: u8) -> char {
    match byte {
        0x85 => '…',
        0x91 | 0x92 => '\'',
        0x93 | 0x94 => '"',
        0x96 | 0x97 => '-',
        _ => byte.into(),
    }
}

/// Respells characters one at a time, with the little memory that this needs.
#[derive(Default)]
struct Speller {
    previous: char,
    in_colour_code: bool,
}

impl Speller {
    fn push(&mut self, c: char, text: &mut String) {
        let previous = std::mem::replace(&mut self.previous, c);
        if self.in_colour_code {
            self.in_colour_code = matches!(c, '[' | ';' | '0'..='9');
            if self.in_colour_code || c.is_ascii_alphabetic() {
                return;
            }
        }
        match c {
            ' '..='~' => text.push(c),
            '\n' if previous == '\r' => {}
            '\x1b' => self.in_colour_code = true,
            _ => match superscript(c) {
                Some(digit) if superscript(previous).is_some() => text.push(digit),
                Some(digit) => text.extend(['^', digit]),
                None => text.extend(respelt(c)),
            },
        }
    }
}

fn superscript(c: char) -> Option<char> {
    let value = "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|raised| raised == c)?;
    char::from_digit(value as u32, 10)
}

/// The one spelling of `c`, or `None` if it is invisible.
pub fn respelt(c: char) -> Option<char> {
    let digit = |zero: char| char::from_digit(c as u32 - zero as u32, 10);
    Some(match c {
        '\0' | '\t' | '\n' | ' '..='~' => c,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\x0b' | '\x0c' => ROW,
        '\x1a' | '\u{ad}' | '\u{feff}' | '\u{200b}'..='\u{200f}' => return None,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => return None,
        '−' | '‐'..='―' | '﹣' | '¯' => '-',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '、' | '،' => ',',
        '⟨' | '【' | '⟦' => '[',
        '⟩' | '】' | '⟧' => ']',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '¦' | '∣' | '⎛'..='⎭' => {
            '|'
        }
        '─'..='╿' => RULE,
        '！'..='～' => char::from_u32(c as u32 - 0xfee0)?,
        '\u{660}'..='\u{669}' => digit('\u{660}')?,
        '\u{6f0}'..='\u{6f9}' => digit('\u{6f0}')?,
        '\u{966}'..='\u{96f}' => digit('\u{966}')?,
        '\u{3000}' => ' ',
        _ if c.is_whitespace() => THIN,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    })
}
