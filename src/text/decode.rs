//! From bytes to text. No crate's one call reads UTF-32, or UTF-16 without its mark.

use super::ReadError;

/// The text of a file, with `\n` for every line end.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let mut text = String::with_capacity(bytes.len());
    let mut previous = '\0';
    let mut push = |c| match (std::mem::replace(&mut previous, c), c) {
        ('\r', '\n') | (_, '\u{feff}' | '\x1a') => {}
        (_, '\r' | '\u{85}' | '\u{2028}' | '\u{2029}') => text.push('\n'),
        _ => text.push(c),
    };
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
        return Err(ReadError::not_text());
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
