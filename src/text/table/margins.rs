//! Takes away what stands round a table's entries: headings, the names of rows, and remarks.

use super::titles::is_assigning;
use super::{sides, slots};
use crate::text::notes::{Note, Notes, quote};
use crate::text::sheet::{Kind, Row, TextCell, source};
use crate::text::{Content, labels};

/// What programs call a column of row names.
const INDEX_NAMES: [&str; 8] = ["", "row", "rows", "index", "id", "i", "name", "unnamed"];

fn count_up<'a>(cells: impl IntoIterator<Item = &'a TextCell>, text: &str) -> bool {
    labels::count_up(cells.into_iter().map(|cell| cell.source(text)))
}

fn is_quoted(cell: &TextCell, text: &str) -> bool {
    cell.source(text).starts_with('"')
}

fn is_zero(cell: &TextCell, text: &str) -> bool {
    cell.source(text) == "0"
}

/// Takes a first row that numbers the columns, where something besides its numbers shows that it does.
pub fn take_heading(
    rows: &mut Vec<Row>,
    text: &str,
    content: Content,
    notes: &mut Notes,
) -> Option<Row> {
    let mut written = (0..rows.len()).filter(|&at| !rows[at].cells.is_empty());
    let top = written.next()?;
    let next = written.next()?;
    let row = &rows[top];
    let below = slots(&rows[next]);
    let all = slots(row);
    let cells = [all, all.get(1..)?]
        .into_iter()
        .find(|it| count_up(*it, text))?;
    let names = rows[next..].iter().filter_map(|row| slots(row).first());
    let are_rows_named = count_up(names.clone(), text) || names.count() == 1;
    let has_corner = are_rows_named
        && cells.len() + 1 == below.len()
        && (cells.len() == all.len() || !all[0].is_entry());
    // A weight of 0 forbids a domino, so "0 1" above one row is no heading.
    let height_below = 1 + written.count();
    let is_square_below = height_below == cells.len() || height_below > 1 && cells.len() > 2;
    let stands_out = cells.iter().any(|cell| !cell.is_entry())
        || is_quoted(&cells[0], text) && !is_quoted(below.last()?, text)
        || is_zero(&cells[0], text) && content == Content::Weights && is_square_below;
    let is_heading = has_corner || stands_out && cells.len() == all.len();
    is_heading.then(|| {
        notes.set_aside(text, &rows[top].cells);
        rows.drain(..=top).next_back()
    })?
}

/// Takes away names that all the rows have, and remarks, so that each row holds only its slots.
pub fn take_words(rows: &mut [Row], text: &str, notes: &mut Notes) -> Result<(), Note> {
    let written = || rows.iter().filter(|row| !row.cells.is_empty());
    let all_have = |side: usize| written().all(|row| !sides(row)[side].is_empty());
    let are_named = all_have(0) && written().nth(1).is_some();
    let all_have_remarks = all_have(1);
    // Beside a row that is too short, a word is likelier to be its last entry than a remark.
    let widest = written().map(|row| slots(row).len()).max().unwrap_or(0);
    let mut has_told_of_names = false;
    for row in rows.iter_mut().filter(|row| !row.cells.is_empty()) {
        let ([name, remark], inside) = (sides(row), slots(row));
        if inside.is_empty() || !row.is_clean() {
            continue;
        }
        // "w = " or the "c" of R's `c(1, 2)` is code.
        let first = row.cells.partition_point(|it| it.start < inside[0].start);
        let is_code = first > 0 && row.cells[first - 1].kind == Kind::Bracket;
        let is_code = is_code || name.last().is_some_and(|it| is_assigning(it, text));
        let first_word = name.first().map_or("", |it| it.source(text));
        let mut letters = first_word.split(|c: char| !c.is_alphabetic());
        let is_column = |word: &str| {
            ["col", "column"]
                .iter()
                .any(|it| it.eq_ignore_ascii_case(word))
        };
        if labels::names_a_sum(first_word) {
            return Err(sums(name, text));
        } else if letters.any(is_column) {
            let clause = format!(
                "{} names a column: write a line for each row",
                quote(text, name)
            );
            return Err(Note::new(name[0].start, clause));
        } else if !name.is_empty() && !is_code && !are_named {
            return Err(doubt(name, text));
        } else if !name.is_empty() && !std::mem::replace(&mut has_told_of_names, true) {
            notes.set_aside(text, name);
        }
        let is_closed = row
            .cells
            .get(first + inside.len())
            .is_some_and(|it| it.kind == Kind::Bracket);
        let begins_next_row = is_closed && matches!(remark, [only] if !only.is_entry());
        if !remark.is_empty() && !begins_next_row {
            // The sign that begins a remark may be a mark of a board as well.
            let follows_sign = inside
                .last()
                .is_some_and(|it| "#*-".contains(it.source(text)));
            let is_prose = remark.iter().any(|it| it.is_prose(text));
            if all_have_remarks
                || inside.len() < widest
                || follows_sign
                || !is_prose
                || remark.iter().any(TextCell::is_entry)
            {
                return Err(doubt(remark, text));
            }
            notes.set_aside(text, remark);
        }
        let fields_before = name
            .last()
            .map_or(0, |it| u32::from(it.field < inside[0].field));
        // The comma between two lists begins no field of either.
        let closer = row.cells.get(first + inside.len()).filter(|_| is_closed);
        let fields = closer.map_or(row.fields, |closer| closer.field + 1);
        *row = without(row, inside, fields_before);
        row.fields = fields - fields_before;
    }
    Ok(())
}

/// A row of just these cells, with so many fields taken from its start.
fn without(row: &Row, cells: &[TextCell], fields: u32) -> Row {
    let mut row = row.with(cells);
    row.cells.iter_mut().for_each(|cell| cell.field -= fields);
    row.fields -= fields;
    row
}

pub fn refuse_sums(heading: &Row, rows: &[Row], text: &str) -> Result<(), Note> {
    let is_in_fields = heading.fields > 1 && rows.iter().any(|row| row.fields == heading.fields);
    match heading.cells.last() {
        Some(last) if is_in_fields && last.field > 0 && labels::names_a_sum(last.source(text)) => {
            Err(sums(&[*last], text))
        }
        _ => Ok(()),
    }
}

/// Takes a first column that names the rows. Counting up is not enough, as weights may do that.
pub fn take_numbering(
    rows: &mut [Row],
    heading: Option<&Row>,
    text: &str,
    content: Content,
    notes: &mut Notes,
) -> Result<(), Note> {
    let written = || rows.iter().filter(|row| !row.cells.is_empty());
    let names: Vec<TextCell> = written().map(|row| row.cells[0]).collect();
    let Some(top) = written().next().filter(|row| row.cells.len() > 1) else {
        return Ok(());
    };
    // The rows of a chessboard are numbered from the bottom.
    let is_odd = names.iter().any(|cell| !cell.is_entry());
    let counts = count_up(&names, text) || is_odd && count_up(names.iter().rev(), text);
    let are_quoted = names.iter().all(|it| is_quoted(it, text))
        && written().all(|row| row.cells.last().is_some_and(|it| !is_quoted(it, text)));
    let is_of_weights = content == Content::Weights;
    let from_zero = is_of_weights && is_zero(&names[0], text);
    let corner = heading.map_or(Corner::Unknown, |heading| Corner::of(heading, top, text));
    let are_names = match corner {
        _ if are_quoted => true,
        Corner::Empty => counts || names.len() == 1 || is_of_weights && top.cells.len() > 2,
        Corner::Doubtful => counts && (is_odd || from_zero),
        Corner::Unknown => counts && (is_odd || from_zero && names.len() > 2),
    };
    if are_names {
        notes.say(&names[0], "set aside the names of the rows");
        for row in rows.iter_mut() {
            let rest = row.cells.get(1..).unwrap_or_default();
            let is_field =
                row.fields > 1 && rest.first().is_none_or(|it| it.field > names[0].field);
            *row = without(row, rest, u32::from(is_field));
        }
    } else if counts && is_of_weights && corner == Corner::Doubtful {
        let clause = "the first column counts up, so it may number the rows: delete it if it does, \
                      or else delete the heading";
        return Err(Note::new(names[0].start, clause));
    }
    Ok(())
}

/// What a heading says about the first column.
#[derive(Clone, Copy, PartialEq)]
enum Corner {
    /// It names every other column, and leaves this one unnamed or calls it an index.
    Empty,
    /// It may be a heading, with or without a name for this column.
    Doubtful,
    /// It is only a title.
    Unknown,
}

impl Corner {
    fn of(heading: &Row, row: &Row, text: &str) -> Self {
        let names = heading.cells.iter().filter(|it| it.source(text) != "\\");
        let names: Vec<&TextCell> = names.collect();
        let Some(first) = names.first() else {
            return Self::Unknown;
        };
        let width = row
            .cells
            .len()
            .max((row.fields - row.cells[0].field) as usize);
        let is_in_fields = names
            .last()
            .is_some_and(|last| last.field > row.cells[0].field);
        let is_series = count_up(names.iter().copied(), text) || is_quoted(first, text);
        let lacks_first = if is_in_fields {
            first.field > row.cells[0].field || names.len() + 1 == row.cells.len()
        } else {
            names.len() + 1 == width
        };
        let name = source(text, &[**first])
            .trim_matches(|c: char| !c.is_alphabetic())
            .to_ascii_lowercase();
        let is_index = !first.is_entry() && INDEX_NAMES.contains(&name.as_str());
        if lacks_first && (is_in_fields || is_series) || is_in_fields && is_index {
            Self::Empty
        } else if lacks_first || is_in_fields || is_series {
            Self::Doubtful
        } else {
            Self::Unknown
        }
    }
}

fn doubt(cells: &[TextCell], text: &str) -> Note {
    let words = quote(text, cells);
    let clause = format!("{words} may be part of this row: correct it, or delete it");
    Note::new(cells[0].start, clause)
}

fn sums(cells: &[TextCell], text: &str) -> Note {
    let clause = format!(
        "{} is no part of the table: delete the sums",
        quote(text, cells)
    );
    Note::new(cells[0].start, clause)
}
