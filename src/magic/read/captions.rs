//! Takes out the lines that are plainly no part of a square. A doubtful one is left to the readings.

use super::glyphs::{has_digit, matching};
use super::notes::Notes;
use super::sheet::{Cell, Gap, Kind, Row, counts_up, source};

/// Takes the captions out of `rows`, and leaves gaps in their place.
pub fn take(rows: &mut Vec<Row>, text: &str, notes: &mut Notes) -> Vec<Row> {
    drop_line_numbers(rows, text, notes);
    let first = rows
        .iter()
        .position(|row| row.width() > 2)
        .unwrap_or(rows.len());
    let gives_sums = |at| at > first && names_sums(&rows[at], text);
    let verdicts = (0..rows.len()).map(|at| is_caption(rows, at, text) || gives_sums(at));
    let (mut verdicts, mut gap) = (Vec::from_iter(verdicts).into_iter(), None);
    let captions = rows.extract_if(.., |row| {
        row.gap = row.gap.and(gap.unwrap_or(Gap::NONE));
        gap = (verdicts.next() == Some(true)).then(|| gap_for(row, text).and(row.gap));
        gap.is_some()
    });
    captions.filter(|row| !row.cells.is_empty()).collect()
}

fn is_caption(rows: &[Row], at: usize, text: &str) -> bool {
    let (row, none) = (&rows[at], Row::default());
    let [above, below] = [at.wrapping_sub(1), at + 1].map(|at| rows.get(at).unwrap_or(&none));
    let has_slip = || is_slip(row, above, row.gap) || is_slip(row, below, below.gap);
    let is_in_column = |other: &Row| other.width() == 1 && row.is_formed_like(other);
    let is_end = || {
        ends(row, above, text)
            && (below.width() < 3 || !below.is_formed_like(above) || below.gap > Gap::RULE)
    };
    match row.width() {
        0 => true,
        1 if rows.len() == 1 => row.is_labelled(),
        1 => !(is_in_column(above) || is_in_column(below) || is_end() || has_slip()),
        // "Page 2 of 7", but not "8 x 6".
        width if !row.is_clean() => {
            row.words() + usize::from(row.cells[0].is_word()) > width && !has_slip()
        }
        _ => is_size(row, below),
    }
}

/// Whether `row` could be one like `other`, with a word for one of its numbers.
fn is_slip(row: &Row, other: &Row, gap: Gap) -> bool {
    let numbers = |row: &Row| row.cells.iter().filter(|cell| cell.is_entry()).count();
    let is_row =
        other.is_clean() && other.width() > 1 + usize::from(row.cells[0].kind == Kind::Word);
    let is_near = numbers(row) + 1 >= numbers(other) && row.words() <= other.words() + 1;
    gap < Gap::EMPTY_LINE && row.cells.len() == other.cells.len() && is_row && is_near
}

/// Whether `row` could be the short end of the rows `above`: it has their tag, or none has one.
fn ends(row: &Row, above: &Row, text: &str) -> bool {
    let tag = |row: &Row| row.labels()[0].last().map(|it| source(text, &[*it]));
    let has_their_tag = tag(row) == tag(above) && tag(row).is_none_or(|it| it.len() > 1);
    above.width() > 2 && row.gap == Gap::NONE && has_their_tag
}

/// "3 3", above rows of three or a list of nine.
fn is_size(row: &Row, below: &Row) -> bool {
    let (order, width) = (row.run()[0].value, below.width() as i64);
    let is_pair = matches!(row.run(), [_, columns] if columns.value == order);
    is_pair && width > 2 && [order, order.saturating_mul(order)].contains(&width)
}

/// "Total 15 15 15", or "Columns: 15 15 15".
fn names_sums(row: &Row, text: &str) -> bool {
    let label = source(text, row.labels()[0]).to_ascii_lowercase();
    let names = |word: &str| matching(word) == Some(Kind::Divider) || word == "columns";
    !has_digit(&label)
        && label
            .split(|c: char| !c.is_alphabetic() && c != '∑')
            .any(names)
}

fn gap_for(caption: &Row, text: &str) -> Gap {
    match source(text, &caption.cells).to_ascii_lowercase() {
        // A rule may follow the mark or tag that begins every line.
        line if line.ends_with("--+") => Gap::RULE,
        // A page may end anywhere, so its number parts no more than an empty line does.
        line if line.is_empty() || line.starts_with("page ") => Gap::EMPTY_LINE,
        _ => Gap::CAPTION,
    }
}

/// A listing numbers every line, even one that holds a rule, a title or nothing.
fn drop_line_numbers(rows: &mut [Row], text: &str, notes: &mut Notes) {
    let goes_on = |above: &Row, below: &Row| {
        let firsts = above.cells.first().zip(below.cells.first());
        below.gap == Gap::NONE && firsts.is_some_and(|(one, next)| counts_up([one, next]))
    };
    for listing in rows.chunk_by_mut(goes_on) {
        let has_no_more = |row: &Row| !row.cells[1..].iter().any(Cell::is_entry);
        let titled = &listing[usize::from(listing[0].cells.len() == 1)..];
        let has_rows = listing.iter().filter(|row| row.width() > 2).count() > 2;
        if has_rows && titled.iter().any(has_no_more) {
            notes.say(&listing[0].cells[0], "set aside the line numbers");
            for row in listing {
                let is_rule = !source(text, &row.cells[1..]).contains(char::is_alphanumeric);
                *row = row.with(if is_rule { &[] } else { &row.cells[1..] });
            }
        }
    }
}
