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
    let has_dash = |row: &Row| sheet.labels(row)[0].ends_with('-');
    match rows.iter().find(|row| has_dash(row)) {
        Some(row) if !rows.iter().all(|row| has_dash(row)) => Err(ReadError::at(
            row.line,
            "“-” may be a minus sign or a dash: join it to its number, or take it out",
        )),
        _ => Ok(()),
    }
}

/// For a text in which no row is all cells.
pub fn no_square(sheet: &Sheet) -> ReadError {
    let mostly_numbers = |row: &&Row| {
        let tokens = sheet.tokens(row);
        let count = |test: fn(&Token) -> bool| tokens.iter().filter(|token| test(token)).count();
        count(|token| token.is_number()) * 2 > count(|token| token.is_item())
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
    if let Some(error) = first_flaw(sheet, rows).or_else(|| lost_row(sheet, rows, width)) {
        return error;
    }
    if let Some(row) = rows.iter().find(|row| row.width() != width) {
        return uneven(sheet, row, width);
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

fn uneven(sheet: &Sheet, row: &Row, width: usize) -> ReadError {
    let items = || {
        sheet
            .tokens(row)
            .iter()
            .filter(|token| token.is_item())
            .count()
    };
    if row.width() < width
        && items() >= width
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

/// If the block is short of rows, a caption in it or next to it may be a row with a slip.
fn lost_row(sheet: &Sheet, rows: &[&Row], width: usize) -> Option<ReadError> {
    let place = |row: &Row| {
        sheet
            .rows
            .partition_point(|other| std::ptr::from_ref(other) < row)
    };
    let (first, last) = (place(rows[0]), place(rows[rows.len() - 1]));
    let is_short = rows.len() < width || width == 1;
    let near = first.saturating_sub(1)..sheet.rows.len().min(last + 2);
    let mut captions = near.filter(|&at| is_short && sheet.rows[at].caption);
    captions.find_map(|at| {
        let row = &sheet.rows[at];
        let tokens = sheet.tokens(row);
        let items = tokens.iter().filter(|token| token.is_item()).count();
        let numbers = tokens.iter().filter(|token| token.is_number()).count();
        let is_inside = first < at && at < last;
        let is_like = items == width + usize::from(rows[0].labelled) && numbers * 2 >= width;
        match () {
            () if is_inside || is_like => bad_cell(sheet, row).or(Some(uneven(sheet, row, width))),
            () if !row.labelled && rows.len() + 1 == width && at > last => {
                Some(uneven(sheet, row, width))
            }
            () => None,
        }
    })
}
