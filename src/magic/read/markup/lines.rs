//! Layouts that show only from one line to the next. Marks replace ASCII in place, byte for byte.

use super::super::text::FOLD;

pub fn strip(text: &mut [u8]) {
    text.split_mut(|&byte| byte == b'\n')
        .for_each(drop_continuation);
    let mut lines = text.split_inclusive_mut(|&byte| byte == b'\n');
    let Some(mut above) = lines.next() else {
        return;
    };
    let (mut above_is_item, mut above_separator) = (false, rare_separator(above));
    let mut next_index = vector_index(above).map(|(first, count)| first.saturating_add(count));
    for line in lines {
        let separator = rare_separator(line);
        if separator == above_separator
            && let Some(separator) = separator
        {
            for byte in above
                .iter_mut()
                .chain(&mut *line)
                .filter(|byte| **byte == separator)
            {
                *byte = b'\t';
            }
        }
        above_separator = separator;

        // YAML: "- - 8" begins a row, and each "- 1" under it goes on with that row.
        let begins_row = |line: &[u8]| line.trim_ascii_start().starts_with(b"- - ");
        let is_item = (above_is_item || begins_row(above))
            && !begins_row(line)
            && line.trim_ascii_start().starts_with(b"- ");
        above_is_item = is_item;
        if is_item {
            blank_through(line, b'-');
        }
        let index = vector_index(line);
        let continues_vector =
            index.is_some_and(|(first, _)| Some(first) == next_index && first > 2);
        next_index = index.map(|(first, count)| first.saturating_add(count));
        if continues_vector {
            blank_through(line, b']');
        }
        if (is_item || continues_vector)
            && let Some(end) = above.last_mut()
        {
            *end = FOLD as u8;
        }
        above = line;
    }
}

/// MATLAB's "; ...". Without the semicolon, the dots may stand for cells that were left out.
fn drop_continuation(line: &mut [u8]) {
    if let Some(before) = line.trim_ascii_end().strip_suffix(b"...")
        && before.trim_ascii_end().ends_with(b";")
    {
        let start = before.len();
        line[start..].fill(b' ');
    }
}

fn blank_through(line: &mut [u8], last: u8) {
    if let Some(at) = line.iter().position(|&byte| byte == last) {
        line[..=at].fill(b' ');
    }
}

/// A colon or slash between three or more numbers. On one line alone, that is a time or a date.
fn rare_separator(line: &[u8]) -> Option<u8> {
    let is_number =
        |piece: &[u8]| str::from_utf8(piece).is_ok_and(|piece| piece.trim().parse::<i64>().is_ok());
    [b':', b'/']
        .into_iter()
        .filter(|separator| line.contains(separator))
        .find(|separator| {
            let mut pieces = line.split(|byte| byte == separator);
            pieces.clone().nth(2).is_some() && pieces.all(is_number)
        })
}

/// R starts each line of a long list with the place of its first item: "[21] 11 18 25".
/// Gives that place, and the number of items.
fn vector_index(line: &[u8]) -> Option<(usize, usize)> {
    let line = str::from_utf8(line.trim_ascii_start().strip_prefix(b"[")?).ok()?;
    let (index, items) = line
        .split_once("] ")
        .filter(|(_, items)| !items.contains('['))?;
    Some((index.parse().ok()?, items.split_ascii_whitespace().count()))
}
