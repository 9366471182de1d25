//! Finds the line to blame for a refusal, and says what is wrong with it.

use super::notes::shown;
use super::number::{Flaw, Spelling};
use super::rows::{Row, Sheet};
use super::tokens::{Kind, Token};
use super::{MAX_ORDER, ReadError};
use crate::words::{counted, grouped};

fn numbers(count: usize) -> String {
    counted(count as u64, "number", "numbers")
}

fn about(sheet: &Sheet, row: &Row, token: &Token, complaint: &str) -> ReadError {
    ReadError::at(
        sheet.line_of(row, token),
        format!("{} {complaint}", shown(token.text)),
    )
}

/// The first number in the row that cannot be a cell, or else its first word after a number.
pub fn bad_cell(sheet: &Sheet, row: &Row) -> Option<ReadError> {
    let tokens = sheet.tokens(row);
    let is_word = |token: &&Token| token.kind == Kind::Word;
    let flawed = tokens
        .iter()
        .find(|token| matches!(token.kind, Kind::Number(Err(_))));
    let token = flawed
        .or_else(|| {
            tokens
                .iter()
                .skip_while(|token| !token.is_number())
                .find(is_word)
        })
        .or_else(|| tokens.iter().rfind(is_word))?;
    let complaint = match token.kind {
        Kind::Number(Err(Flaw::TooLarge)) => {
            "is too large: entries may be up to 9.2 × 10^18 in size"
        }
        Kind::Number(Err(Flaw::Rounded)) => "may have been rounded: write out all its digits",
        Kind::Number(_)
            if token
                .text
                .rsplit_once('.')
                .is_some_and(|(_, end)| end.len() == 3) =>
        {
            "is not a whole number: if its dot marks thousands, take it out"
        }
        _ if token.text.contains("..") || token.text.contains(['…', '⋯', '⋮']) => {
            "stands for cells that were left out: print the matrix in full"
        }
        _ => "is not a whole number",
    };
    Some(about(sheet, row, token, complaint))
}

fn first_flaw(sheet: &Sheet, rows: &[&Row]) -> Option<ReadError> {
    bad_cell(sheet, rows.iter().find(|row| row.flawed)?)
}

/// Refuses rows that have the right shape, but a cell that is not whole or can be read two ways.
pub fn check_cells(sheet: &Sheet, rows: &[&Row]) -> Result<(), ReadError> {
    if let Some(error) = first_flaw(sheet, rows) {
        return Err(error);
    }
    let is_undotted = |row: &&Row| row.has(Spelling::Plain) || row.has(Spelling::Worked);
    if let Some(row) = rows.iter().find(|row| row.has(Spelling::Dotted))
        && rows.iter().any(is_undotted)
    {
        for token in sheet.tokens(row) {
            if let Kind::Number(Ok((value, Spelling::Dotted))) = token.kind {
                let complaint = format!("may be {value} or {value}000: write it without the dot");
                return Err(about(sheet, row, &token, &complaint));
            }
        }
    }
    for row in rows.iter().filter(|row| row.labelled) {
        let is_blank = |label: &&str| !label.is_empty() && label.chars().all(|c| "?_ ".contains(c));
        if let Some(label) = sheet.labels(row).into_iter().find(is_blank) {
            return Err(ReadError::at(
                row.line,
                format!("{} is not a whole number", shown(label)),
            ));
        }
    }
    let has_dash = |row: &Row| sheet.labels(row)[0].ends_with('-');
    // Dashes on every row are bullets, unless the rows come from a spreadsheet.
    let is_bulleted = |row: &&Row| has_dash(row) && !sheet.text(row).contains('\t');
    match rows.iter().find(|row| has_dash(row)) {
        Some(row) if !rows.iter().all(is_bulleted) => Err(ReadError::at(
            row.line,
            "“-” may be a minus sign or a dash: join it to its number, or take it out",
        )),
        _ => Ok(()),
    }
}

/// For a text in which no row is all cells.
pub fn no_square(sheet: &Sheet) -> ReadError {
    let mostly_numbers = |row: &&Row| {
        let (numbers, items) = sheet.tally(row);
        numbers * 2 > items
    };
    let suspect = sheet.rows.iter().find(mostly_numbers);
    suspect
        .and_then(|row| bad_cell(sheet, row))
        .unwrap_or_else(|| match sheet.rows.first() {
            Some(row) => {
                let start = shown(sheet.text(row));
                ReadError::at(
                    row.line,
                    format!("found no rows of numbers, only text such as {start}"),
                )
            }
            None => ReadError::overall("there are no numbers to read"),
        })
}

/// For rows that make no square.
pub fn misshapen(sheet: &Sheet, rows: &[&Row]) -> ReadError {
    let (first, height, width) = (rows[0], rows.len(), usual_width(rows));
    if width.min(height) > MAX_ORDER || width.max(height) > MAX_ORDER * MAX_ORDER {
        return ReadError::over_order(first.line);
    }
    let typical = rows
        .iter()
        .find(|row| row.width() == width)
        .unwrap_or(&first);
    let odd =
        lost_row(sheet, rows, typical).or(rows.iter().find(|row| row.width() != width).copied());
    if let Some(error) = first_flaw(sheet, rows).or_else(|| Some(unlike(sheet, odd?, typical))) {
        return error;
    }
    let cause = if height == 1 && first.before_hole > 0 {
        format!(
            "the cell after the first {} is empty",
            numbers(first.before_hole as usize)
        )
    } else if height == 1 || width == 1 {
        let below = (height * width).isqrt();
        let [fewer, more] = [below, below + 1].map(|order| grouped(order * order));
        format!(
            "a list of {} makes no square: {fewer} or {more} would",
            numbers(height * width)
        )
    } else {
        format!(
            "{} rows of {} make no square",
            grouped(height),
            numbers(width)
        )
    };
    ReadError::at(first.line, cause)
}

/// The width that most rows have. In a tie, one that would make a square, or else the first.
fn usual_width(rows: &[&Row]) -> usize {
    let votes = |width: usize| {
        let count = rows.iter().filter(|row| row.width() == width).count();
        2 * count + usize::from(width == rows.len())
    };
    let candidates = [rows.len() - 1, rows.len() / 2, 0].map(|at| rows[at].width());
    candidates
        .into_iter()
        .max_by_key(|&width| votes(width))
        .unwrap_or(0)
}

/// Says how `row` differs from a `typical` one.
fn unlike(sheet: &Sheet, row: &Row, typical: &Row) -> ReadError {
    let width = typical.width();
    if row.width() < width
        && (row.broken || sheet.tally(row).1 >= sheet.tally(typical).1)
        && let Some(error) = bad_cell(sheet, row)
    {
        return error;
    }
    let hole = if row.before_hole > 0 {
        " and an empty cell"
    } else {
        ""
    };
    let cause = format!(
        "this row has {}{hole}, where others have {width}",
        numbers(row.width())
    );
    ReadError::at(row.line, cause)
}

/// If a block is short of rows, gives the captions inside it and next to it.
fn captions_near<'a>(
    sheet: &'a Sheet,
    rows: &[&Row],
    width: usize,
) -> impl Iterator<Item = &'a Row> + use<'a> {
    let place = |row: &Row| {
        sheet
            .rows
            .partition_point(|other| std::ptr::from_ref(other) < row)
    };
    let (first, last) = (place(rows[0]), place(rows[rows.len() - 1]));
    let near = &sheet.rows[first.saturating_sub(1)..sheet.rows.len().min(last + 2)];
    let is_short = rows.len() < width || width == 1;
    near.iter()
        .filter(move |row| is_short && row.caption && row.width() != width.max(2))
}

/// The caption that is most likely to be a row with a slip in it.
fn lost_row<'a>(sheet: &'a Sheet, rows: &[&Row], typical: &Row) -> Option<&'a Row> {
    let (width, usual_items) = (typical.width(), sheet.tally(typical).1);
    let has_as_many_items = |row: &&Row| {
        let (numbers, items) = sheet.tally(row);
        items == usual_items && numbers + 1 >= width
    };
    let is_numbers_below = |row: &&Row| {
        let (numbers, items) = sheet.tally(row);
        row.line >= rows[0].line && rows.len() + 1 == width && numbers * 2 > items
    };
    let suspects = || captions_near(sheet, rows, width);
    suspects()
        .find(has_as_many_items)
        .or_else(|| suspects().find(is_numbers_below))
}

/// Refuses a block that is short of rows, if a caption beside it is all but one of them.
pub fn mistyped_row(sheet: &Sheet, rows: &[&Row]) -> Option<ReadError> {
    let width = rows[0].width();
    let is_nearly_a_row = |row: &&Row| sheet.tally(row).0 + 1 >= width.max(4);
    let row = captions_near(sheet, rows, width).find(is_nearly_a_row)?;
    Some(unlike(sheet, row, rows[0]))
}
