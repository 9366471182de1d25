//! Tells titles, notes and other captions from rows of entries.

use super::glyphs::{has_digit, matching};
use super::notes::Notes;
use super::sheet::{Gap, Kind, Row, counts_up, is_square, source};

/// The nearest row of entries above, and below. Either may lie beyond one caption.
type Near<'a> = [Option<&'a Row>; 2];

/// Takes the captions out of `rows`, and leaves gaps in their place.
pub fn take(rows: &mut Vec<Row>, text: &str, notes: &mut Notes) -> Vec<Row> {
    drop_line_numbers(rows, text, notes);
    remove(rows, |row| row.cells.is_empty().then_some(Gap::EMPTY_LINE));
    (rows.iter_mut().zip(0..)).for_each(|(row, index)| row.index = index);

    mark(rows, |row, near| {
        let is_prose = !row.is_clean() && !is_spoilt_row(row, near);
        row.width() == 0 || is_prose || near[1].is_some_and(|below| is_size(row, below))
    });
    // Sums are the entries, if there is nothing else to read.
    let is_other = |row: &Row| row.width() > 1 && !is_sums(row, text) || !row.is_labelled();
    let has_others = kept(rows).any(is_other);
    mark(rows, |row, _| has_others && is_sums(row, text));
    let has_plain = kept(rows).any(|row| row.width() > 2 && !row.is_labelled());
    mark(rows, |row, _| has_plain && is_working(row, text));
    let widest = kept(rows).map(Row::width).max().unwrap_or(0);
    mark(rows, |row, near| is_phrase(row, near, widest, text));
    mark_lone_numbers(rows);

    remove(rows, |row| match source(text, &row.cells) {
        _ if !row.is_caption => None,
        // A rule may follow the mark or tag that begins every line.
        line if line.ends_with("--+") => Some(Gap::RULE),
        // A page may end anywhere, so its number parts no more than an empty line does.
        line if row.width() > 0 && line.to_ascii_lowercase().starts_with("page ") => {
            Some(Gap::EMPTY_LINE)
        }
        _ => Some(Gap::CAPTION),
    })
}

fn kept(rows: &[Row]) -> impl Iterator<Item = &Row> {
    rows.iter().filter(|row| !row.is_caption)
}

fn remove(rows: &mut Vec<Row>, gap_left_by: impl Fn(&Row) -> Option<Gap>) -> Vec<Row> {
    let mut above = None;
    let is_removed = |row: &mut Row| {
        row.gap = row.gap.and(above.unwrap_or(Gap::NONE));
        above = gap_left_by(row).map(|gap| gap.and(row.gap));
        above.is_some()
    };
    rows.extract_if(.., is_removed).collect()
}

/// Judges every row before it marks any, so that a rule sees both neighbours alike.
fn mark(rows: &mut [Row], rule: impl Fn(&Row, Near) -> bool) {
    let verdict = |at: usize| {
        let is_near = |row: &usize| rows.get(*row).is_some_and(|row| row.gap < Gap::TABLE);
        let above = (1..=at).rev().take(2).take_while(is_near);
        let mut above = above.map(|row| &rows[row - 1]);
        let mut below = (at + 1..at + 3).take_while(is_near).map(|row| &rows[row]);
        let is_kept = |row: &&Row| !row.is_caption;
        rows[at].is_caption || rule(&rows[at], [above.find(is_kept), below.find(is_kept)])
    };
    let verdicts: Vec<bool> = (0..rows.len()).map(verdict).collect();
    (rows.iter_mut().zip(verdicts)).for_each(|(row, verdict)| row.is_caption = verdict);
}

/// A listing numbers every line, even one that holds a rule, a title or nothing.
fn drop_line_numbers(rows: &mut [Row], text: &str, notes: &mut Notes) {
    let goes_on = |above: &Row, below: &Row| {
        let firsts = above.cells.first().zip(below.cells.first());
        below.gap == Gap::NONE && firsts.is_some_and(|(one, next)| counts_up([one, next]))
    };
    for listing in rows.chunk_by_mut(goes_on) {
        let has_no_more = |row: &Row| !row.cells[1..].iter().any(|cell| cell.is_entry());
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

/// "3 3", above rows of three or a list of nine.
fn is_size(row: &Row, below: &Row) -> bool {
    let (order, width) = (row.run()[0].value, below.width() as i64);
    let is_pair = matches!(row.run(), [rows, columns] if rows.value == columns.value);
    is_pair && width > 2 && [order, order.saturating_mul(order)].contains(&width)
}

/// "Total 15 15 15".
fn is_sums(row: &Row, text: &str) -> bool {
    let label = source(text, row.labels()[0]);
    let mut words = label.split(|c: char| !c.is_alphabetic() && c != '∑');
    !has_digit(label) && words.any(|word| matching(word) == Some(Kind::Divider))
}

/// "Corners: 16 + 13 + 4 + 1 = 34".
fn is_working(row: &Row, text: &str) -> bool {
    source(text, row.labels()[1]).starts_with('=') && source(text, row.run()).contains('+')
}

/// Numbers with words beside them are entries only if a neighbour is like them, or as a flat list.
fn is_phrase(row: &Row, near: Near, widest: usize, text: &str) -> bool {
    let tag = |row: &Row| match row.labels()[0] {
        [.., last] if last.kind == Kind::Word => Some(source(text, &[*last])),
        _ => None,
    };
    let width = row.width();
    let is_alike = |other: &Row| match other.is_labelled() {
        true if tag(row).is_some() && tag(row) == tag(other) && other.width() > 2 => true,
        true => other.width().abs_diff(width) <= 1 && other.width().max(width) >= widest.min(3),
        false => other.width() == width,
    };
    let is_list = is_square(width) && width >= widest.min(9) || width > 9;
    let has_kin = || is_spoilt_row(row, near) || near.into_iter().flatten().any(is_alike);
    row.is_labelled() && width > 1 && !is_list && !has_kin()
}

/// Whether a row with words in it belongs with its neighbours, and so must not pass for a caption.
fn is_spoilt_row(row: &Row, near: Near) -> bool {
    let (items, words, width) = (row.items().count(), row.words(), row.width());
    let is_alike = |other: &Row| {
        let has_as_many = items == other.items().count();
        let gap = (row.index, row.gap).max((other.index, other.gap)).1;
        match (other.is_clean(), row.is_clean()) {
            (false, _) => has_as_many && other.is_mostly_numbers() && gap < Gap::EMPTY_LINE,
            _ if words == 0 => has_as_many || items == other.width(),
            _ if items == other.width() => width > 3,
            (_, is_clean) => !is_clean && width > 3 && (has_as_many || width == other.width()),
        }
    };
    let has_kin = || near.into_iter().flatten().any(is_alike);
    items > 2 && row.is_mostly_numbers() && (width >= 8 && words <= 2 || has_kin())
}

/// A number alone on its line is an order, a year or a sum, unless it is in a column.
fn mark_lone_numbers(rows: &mut [Row]) {
    let has_rows = kept(rows).any(|row| row.width() > 1);
    // Beside two things that look like numbers, it is in a spoilt row.
    let garbled = |row: &Row| row.items().filter(|it| it.kind == Kind::Garbled).count();
    let is_lone = |row: &Row| row.width() == 1 && !row.is_caption && garbled(row) < 2;
    let form = |row: &Row| is_lone(row).then(|| row.is_labelled());
    for column in rows.chunk_by_mut(|one, next| form(one) == form(next)) {
        let varies = || !column.is_sorted_by(|one, next| one.run()[0].value == next.run()[0].value);
        let is_caption = match form(&column[0]) {
            Some(true) => has_rows || column.len() < 9,
            Some(false) => has_rows && (column.len() < 4 || !varies()),
            None => continue,
        };
        column.iter_mut().for_each(|it| it.is_caption = is_caption);
    }
}
