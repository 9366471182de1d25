//! Takes out lines that are plainly no part of a square. A doubtful one is left to the readings.

use crate::text::glyphs::has_digit;
use crate::text::labels::names_a_sum;
use crate::text::notes::Notes;
use crate::text::sheet::{Gap, Kind, Row, TextCell, counts_up, source};

/// Takes the captions out of `rows`, and leaves gaps in their place.
pub fn take(rows: &mut Vec<Row>, text: &str, notes: &mut Notes) -> Vec<Row> {
    drop_line_numbers(rows, text, notes);
    // Sums come after their square. Working is set aside only if the square is also given plainly.
    let is_row = |row: &Row| row.width() > 2 && !is_working(row, text);
    let first = rows.iter().position(is_row);
    let gives_sums = |at: usize| match first {
        Some(first) if is_working(&rows[at], text) => !rows[first].is_labelled(),
        _ => first.is_some_and(|it| it < at) && names_sums(&rows[at], text),
    };
    let verdicts = (0..rows.len()).map(|at| is_caption(rows, at, text) || gives_sums(at));
    let mut verdicts = Vec::from_iter(verdicts).into_iter();
    let mut gap = None;
    let captions = rows.extract_if(.., |row| {
        row.gap = row.gap.and(gap.unwrap_or(Gap::NONE));
        gap = (verdicts.next() == Some(true)).then(|| gap_for(row, text).and(row.gap));
        gap.is_some()
    });
    captions.filter(|row| !row.cells.is_empty()).collect()
}

fn is_caption(rows: &[Row], at: usize, text: &str) -> bool {
    let row = &rows[at];
    let none = Row::default();
    let [above, below] = [at.wrapping_sub(1), at + 1].map(|at| rows.get(at).unwrap_or(&none));
    let has_slip = || is_slip(row, above, row.gap) || is_slip(row, below, below.gap);
    let is_in_column = |other: &Row| other.width() == 1 && row.is_formed_like(other);
    let is_end = || ends(above, row, below, text);
    match row.width() {
        0 => true,
        1 if rows.len() == 1 => row.is_labelled(),
        1 => !(is_in_column(above) || is_in_column(below) || is_end() || has_slip()),
        _ if gives_order(row, below)
            || above.width() > 8 && gives_order(row, above)
            || row.is_size(text) && !row.is_clean() && !has_slip() =>
        {
            true
        }
        // "Page 2 of 7", but not "8 x 6".
        _ => !row.is_clean() && row.is_phrase(text) && !has_slip(),
    }
}

/// Whether `row` could be one like `other`, with a word for one of its numbers.
fn is_slip(row: &Row, other: &Row, gap: Gap) -> bool {
    let numbers = |row: &Row| row.cells.iter().filter(|cell| cell.is_entry()).count();
    // "Table 2" is no slip in a row of two, and "Page 2 of 7" is no row.
    let least = 2 + usize::from(row.cells[0].kind == Kind::Word || !other.is_clean());
    let is_near = row.cells.len() == other.cells.len() && numbers(row) + 1 >= numbers(other);
    gap < Gap::EMPTY_LINE && other.width() >= least && is_near
}

/// Whether `row` could be the short end of the rows `above`, which do not go on `below` it.
fn ends(above: &Row, row: &Row, below: &Row, text: &str) -> bool {
    let tag = |row: &Row| row.labels()[0].last().map(|it| it.source(text));
    let goes_on = below.width() > 2 && below.gap <= Gap::RULE && below.is_formed_like(above);
    above.width() > 2 && row.gap == Gap::NONE && tag(row) == tag(above) && !goes_on
}

/// "3 x 3", or "3 3" above rows of about three or a list of nine.
fn gives_order(row: &Row, below: &Row) -> bool {
    let (Some(order), width) = (row.run()[0].whole(), below.width() as i64) else {
        return false;
    };
    let fits = width > 2 && (order.abs_diff(width) <= 1 || order.checked_pow(2) == Some(width));
    match row.run() {
        [_, columns] => columns.whole() == Some(order) && fits,
        [_, by, columns] => columns.whole() == Some(order) && by.kind == Kind::Word,
        _ => false,
    }
}

/// "Total 15 15 15", or "Columns: 15 15 15".
fn names_sums(row: &Row, text: &str) -> bool {
    let label = source(text, row.labels()[0]).to_ascii_lowercase();
    let names = |word: &str| names_a_sum(word) || word == "columns";
    let mut words = label.split(|c: char| !c.is_alphabetic() && c != '∑');
    !has_digit(&label) && words.any(names)
}

/// "Corners: 16 + 13 + 4 + 1 = 34".
fn is_working(row: &Row, text: &str) -> bool {
    source(text, row.labels()[1]).starts_with('=') && source(text, row.run()).contains('+')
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
        let has_no_more = |row: &Row| !row.cells[1..].iter().any(TextCell::is_entry);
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
