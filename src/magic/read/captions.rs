//! Tells titles, notes and size lines from rows of cells.

use super::rows::{Row, Sheet, gap};
use super::text::has_digit;
use super::tokens::names_a_sum;
use super::{ReadError, blame};

/// Marks the captions, and widens the gap below each.
pub fn mark(sheet: &mut Sheet) -> Result<(), ReadError> {
    mark_where(sheet, |sheet, at| {
        let row = &sheet.rows[at];
        row.broken || row.width() < 1 + usize::from(row.labelled) || is_size_line(sheet, at)
    });
    if kept(sheet).any(|row| !is_named_sums(sheet, row)) {
        mark_where(sheet, |sheet, at| is_named_sums(sheet, &sheet.rows[at]));
    }
    if kept(sheet).any(|row| !row.labelled && row.width() > 2) {
        mark_where(sheet, |sheet, at| is_working(sheet, &sheet.rows[at]));
    }
    let widest = kept(sheet).map(Row::width).max().unwrap_or(0);
    mark_where(sheet, |sheet, at| is_phrase_with_numbers(sheet, at, widest));
    if kept(sheet).any(|row| row.width() > 1) {
        mark_lone_numbers(sheet);
    }
    refuse_mistyped_squares(sheet)?;
    refuse_scale_factors(sheet)?;

    let mut above = 0;
    for row in &mut sheet.rows {
        row.gap = row.gap.max(above);
        above = if row.caption {
            row.gap.max(gap::CAPTION)
        } else {
            0
        };
    }
    Ok(())
}

fn kept<'a>(sheet: &'a Sheet) -> impl Iterator<Item = &'a Row> {
    sheet.rows.iter().filter(|row| !row.caption)
}

/// Judges all rows before it marks any, so that a rule sees both neighbours alike.
fn mark_where(sheet: &mut Sheet, rule: impl Fn(&Sheet, usize) -> bool) {
    let verdict = |at: usize| sheet.rows[at].caption || rule(sheet, at);
    let verdicts: Vec<bool> = (0..sheet.rows.len()).map(verdict).collect();
    for (row, caption) in sheet.rows.iter_mut().zip(verdicts) {
        row.caption = caption;
    }
}

/// "4 4", above rows of four.
fn is_size_line(sheet: &Sheet, at: usize) -> bool {
    let below = sheet.rows.get(at + 1).map_or(0, Row::width) as i64;
    matches!(*sheet.cells(&sheet.rows[at]), [rows, columns]
        if rows == columns && below > 2 && (below == rows || Some(below) == rows.checked_mul(rows)))
}

/// "Total 15 15 15".
fn is_named_sums(sheet: &Sheet, row: &Row) -> bool {
    let [label, _] = sheet.labels(row);
    !has_digit(label)
        && label
            .split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic())
            .any(names_a_sum)
}

/// "Corners: 16 + 13 + 4 + 1 = 34".
fn is_working(sheet: &Sheet, row: &Row) -> bool {
    sheet.labels(row)[1].starts_with('=') && sheet.text(row).contains('+')
}

/// Numbers with words beside them are cells only if a neighbour is like them, or they are a flat list.
fn is_phrase_with_numbers(sheet: &Sheet, at: usize, widest: usize) -> bool {
    let row = &sheet.rows[at];
    let width = row.width();
    let is_alike = |other: &Row| match other.labelled {
        true => other.width().abs_diff(width) <= 1 && other.width().max(width) >= widest.min(3),
        false => other.width() == width,
    };
    // A neighbour may be one further off, beyond a row with a slip in it.
    let above = (1..=at.min(2)).take_while(|step| sheet.rows[at + 1 - step].gap < gap::TABLE);
    let above = above.map(|step| &sheet.rows[at - step]);
    let below = sheet.rows[at + 1..]
        .iter()
        .take(2)
        .take_while(|row| row.gap < gap::TABLE);
    let is_kept = |other: &&Row| !other.caption;
    let nearest = [
        above.into_iter().find(is_kept),
        below.into_iter().find(is_kept),
    ];
    let mut neighbours = nearest.into_iter().flatten();
    row.labelled
        && !neighbours.any(is_alike)
        && (width.isqrt().pow(2) != width || width < widest.min(9))
}

/// A number alone on its line is an order, a year or a sum, unless it is in a column that varies.
fn mark_lone_numbers(sheet: &mut Sheet) {
    let is_lone = |row: &Row| !row.caption && row.width() == 1;
    let mut is_caption = Vec::new();
    for column in sheet
        .rows
        .chunk_by(|above, below| is_lone(above) && is_lone(below))
    {
        let varies = column
            .iter()
            .any(|row| sheet.cells(row) != sheet.cells(&column[0]));
        let verdict = is_lone(&column[0]) && (column.len() < 4 || !varies);
        is_caption.resize(is_caption.len() + column.len(), verdict);
    }
    mark_where(sheet, |_, at| is_caption[at]);
}

/// A square with a slip in every row, or a flat list with one, must not pass for a note.
fn refuse_mistyped_squares(sheet: &Sheet) -> Result<(), ReadError> {
    let (mut streak, mut previous) = (0, 0);
    for (at, row) in sheet.rows.iter().enumerate() {
        let (numbers, items) = if row.broken { sheet.tally(row) } else { (0, 0) };
        streak = match numbers * 2 > items && numbers < items {
            true if items == previous => streak + 1,
            mostly_numbers => usize::from(mostly_numbers),
        };
        previous = items;
        if streak >= 3 || streak > 0 && numbers >= 8 && numbers + 2 >= items {
            let first = &sheet.rows[at + 1 - streak];
            return blame::bad_cell(sheet, first).map_or(Ok(()), Err);
        }
    }
    Ok(())
}

/// MATLAB writes "1.0e+03 *" above a matrix that it has divided by that, and rounded.
fn refuse_scale_factors(sheet: &Sheet) -> Result<(), ReadError> {
    let is_factor = |text: &str| text.starts_with("1.0e") && text.trim_end().ends_with('*');
    match sheet.rows.iter().find(|row| is_factor(sheet.text(row))) {
        Some(row) => Err(ReadError::at(
            row.line,
            "the cells below are scaled and rounded: print them as whole numbers",
        )),
        None => Ok(()),
    }
}
