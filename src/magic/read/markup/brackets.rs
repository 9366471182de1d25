//! Brackets of any language. An innermost pair round numbers is a list, and lists side by side
//! are rows. Only ASCII is replaced, byte for byte, so the text is changed in place.

use super::super::text::{CELL, FENCE, FOLD, ROW, TABLE};
use super::{MAX_DEPTH, Notes, ReadError, is_line_end, line_after, too_deep};

#[derive(Clone, Copy)]
struct List {
    open: usize,
    close: usize,
    items: usize,
}

/// A bracket that is still open.
#[derive(Default)]
struct Group {
    open: usize,
    lists: Vec<List>,
    has_groups: bool,
}

pub fn strip(text: &mut [u8], notes: &mut Notes) -> Result<(), ReadError> {
    square_the_angles(text);
    let (mut outer, mut group) = (Vec::new(), Group::default());
    let mut first_index = None;
    for at in 0..text.len() {
        match text[at] {
            b'(' | b'[' | b'{' if outer.len() == MAX_DEPTH => return Err(too_deep(&text[..at])),
            b'(' | b'[' | b'{' => {
                outer.push(std::mem::take(&mut group));
                group.open = at;
            }
            b')' | b']' | b'}' => match outer.pop() {
                Some(parent) => {
                    let inner = std::mem::replace(&mut group, parent);
                    if is_index(&text[inner.open..=at]) {
                        first_index.get_or_insert(at);
                        text[inner.open..=at].fill(b' ');
                    } else {
                        close(text, &inner, at, &mut group);
                    }
                }
                None => text[at] = FENCE as u8,
            },
            _ => {}
        }
    }
    while let Some(parent) = outer.pop() {
        text[group.open] = FENCE as u8;
        settle(text, &group.lists, true);
        group = parent;
    }
    settle(text, &group.lists, false);
    if let Some(at) = first_index {
        let clause = || "set aside the row and column numbers in brackets".into();
        notes.add(line_after(&text[..at]), clause);
    }
    Ok(())
}

/// Angles are brackets only round numbers, for they are arrows and prompts too. Maple's `<…>|<…>`
/// joins columns, which must not be taken for rows.
fn square_the_angles(text: &mut [u8]) {
    let (mut open, mut is_joined) = (Vec::new(), false);
    for at in 0..text.len() {
        match text[at] {
            b'<' if !is_joined && open.len() < MAX_DEPTH => open.push(at),
            b'>' => {
                is_joined |= text[at + 1..].trim_ascii_start().starts_with(b"|");
                if let Some(start) = open.pop().filter(|_| !is_joined && text[at - 1] != b'-') {
                    (text[start], text[at]) = (b'[', b']');
                }
            }
            byte if byte.is_ascii_alphabetic() => open.clear(),
            _ => {}
        }
    }
}

/// R's `[2,]` and `[,2]`.
fn is_index(group: &[u8]) -> bool {
    let ([b'[', b',', digits @ .., b']'] | [b'[', digits @ .., b',', b']']) = group else {
        return false;
    };
    !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
}

fn separates(byte: u8) -> bool {
    byte <= b' ' || matches!(byte, b',' | b';' | b'|')
}

fn count_pieces(text: &[u8], separator: fn(u8) -> bool) -> usize {
    let pieces = text.split(|&byte| separator(byte));
    pieces
        .filter(|piece| !piece.iter().all(|&byte| separates(byte)))
        .count()
}

fn replace(text: &mut [u8], from: u8, to: char) {
    text.iter_mut()
        .filter(|byte| **byte == from)
        .for_each(|byte| *byte = to as u8);
}

fn close(text: &mut [u8], group: &Group, close: usize, parent: &mut Group) {
    let open = group.open;
    let inside = &text[open + 1..close];
    let is_marked_up = || {
        inside
            .iter()
            .any(|&byte| matches!(byte.into(), CELL | ROW | TABLE))
    };
    let mut mark = FENCE;
    if let [list] = group.lists[..]
        && text[open] == b'('
        && (list.open, list.close) == (open + 1, close - 1)
    {
        // A call round one list, as in `array([8, 1, 6])`, is that list.
        parent.lists.push(list);
    } else if group.has_groups || is_marked_up() {
        if settle(text, &group.lists, true) {
            mark = TABLE;
        }
    } else if !inside.iter().any(u8::is_ascii_digit) || is_aside(text, open, close) {
        return;
    } else {
        let items = count_pieces(inside, separates);
        let rows = count_pieces(inside, |byte| byte == b';');
        if items == 1 && !is_wrapped_cell(text, open, close) {
            return unwrap_cast(text, open, close);
        } else if 1 < rows && rows < items && !inside.iter().any(u8::is_ascii_alphabetic) {
            replace(&mut text[open..close], b';', ROW);
            mark = TABLE;
        } else {
            parent.lists.push(List { open, close, items });
        }
    }
    (text[open], text[close]) = (mark as u8, mark as u8);
    parent.has_groups = true;
}

/// Whether the brackets are those of a sentence, as in "Pfeffermann (8 x 8)".
fn is_aside(text: &[u8], open: usize, close: usize) -> bool {
    let is_word = |byte: &u8| byte.is_ascii_alphabetic() && !byte.eq_ignore_ascii_case(&b'e');
    matches!(text[..=open], [.., last, b' ', b'('] if last.is_ascii_alphanumeric())
        && text[open..close].iter().any(is_word)
}

/// Whether one item in brackets has more brackets beside it. Alone, it is a label or a footnote,
/// and in round brackets it may be an accountant's negative.
fn is_wrapped_cell(text: &[u8], open: usize, close: usize) -> bool {
    let is_solid = |byte: &&u8| !matches!(byte, b' ' | b',' | b'\t');
    let before = text[..open].iter().rev().find(is_solid).copied();
    let after = text[close + 1..].iter().find(is_solid).copied();
    let beside = [before, after].into_iter().flatten();
    text[open] != b'('
        && beside
            .map(char::from)
            .any(|c| matches!(c, '[' | ']' | '{' | '}' | FENCE))
}

/// NumPy writes each cell of a list as `np.int64(8)`.
fn unwrap_cast(text: &mut [u8], open: usize, close: usize) {
    let is_name = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'.';
    let start = open - text[..open].iter().rev().take_while(is_name).count();
    if text[start..open].starts_with(b"np.") {
        text[start..=open].fill(b' ');
        text[close] = b' ';
    }
}

/// Lays out the lists of one group, and says whether they are the rows of a table.
fn settle(text: &mut [u8], lists: &[List], nested: bool) -> bool {
    let is_table = match lists {
        [first, second, ..] if nested && first.items.max(second.items) > 1 => {
            let between = &text[first.close..second.open];
            first.items == second.items || between.iter().all(|&byte| separates(byte))
        }
        _ => false,
    };
    let on_one_line = match lists {
        [first, .., last] => !text[first.close..last.open].contains(&b'\n'),
        _ => true,
    };
    for list in lists {
        let inside = &mut text[list.open..list.close];
        if is_table || is_wrapped_flat_list(inside, list.items) {
            replace(inside, b'\n', FOLD);
        }
    }
    for pair in lists.windows(2) {
        let (end, start) = (pair[0].close, pair[1].open);
        let between = &text[end..start];
        if between.contains(&b'\n') || !is_table && !between.iter().all(|&byte| separates(byte)) {
            continue;
        }
        if !is_table && pair[0].items.max(pair[1].items) == 1 {
            (text[end], text[start]) = (b' ', b' ');
        } else if is_table || on_one_line || between.contains(&b',') {
            text[end] = ROW as u8;
        } else {
            // Rows of two matrices, printed side by side: leave an empty cell between them.
            (text[end], text[start]) = (b'|', b'|');
        }
    }
    is_table
}

/// Whether this is n² numbers with commas, on lines that are not its n rows.
fn is_wrapped_flat_list(inside: &[u8], items: usize) -> bool {
    let order = items.isqrt();
    let mut lines = inside
        .trim_ascii_end()
        .rsplit(|&byte| byte == b'\n')
        .skip(1);
    order * order == items
        && count_pieces(inside, is_line_end) != order
        && lines.all(|line| line.len() < 2 || line.trim_ascii_end().ends_with(b","))
}
