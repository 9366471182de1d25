//! Why something is no square, and where to look.

use super::MAX_ORDER;
use super::notes::{Note, quote};
use super::number::Flaw;
use super::readings::{Block, Page, is_grid, proves_itself};
use super::sheet::{Cell, FULL, Kind, Row, is_square, source};
use crate::words::{counted, grouped};

pub fn numbers(count: usize) -> String {
    counted(count as u64, "number", "numbers")
}

pub fn over_order(at: u32) -> Note {
    let limit = format!("the limit of order {}", grouped(MAX_ORDER));
    Note::new(at, format!("this square is over {limit}"))
}

/// For a row that spoils the whole text. MATLAB writes "1.0e+03 *" above a matrix that it has
/// divided by that, and rounded.
pub fn fatal(text: &str, row: &Row) -> Option<Note> {
    let at = row.cells.first().map_or(row.end, |cell| cell.start);
    let line = source(text, &row.cells);
    if row.cells.len() == 2 && line.starts_with("1.0e") && line.ends_with('*') {
        let clause = "the cells below are scaled and rounded: print them as whole numbers";
        return Some(Note::new(at, clause));
    }
    (row.size() >= FULL).then(|| over_order(at))
}

/// For a cell that cannot be an entry. Its `place` is a row and a column, from 0.
pub fn in_cell(page: Page, cell: &Cell, place: Option<(usize, usize)>) -> Note {
    let (text, value) = (source(page.text, &[*cell]), cell.value);
    let has_three_decimals = text.rsplit_once('.').is_some_and(|(_, end)| end.len() == 3);
    let complaint = match cell.kind {
        Kind::Number(_) => &format!("may be {value} or {value}000: write it without the dot"),
        Kind::Flawed(Flaw::TooLarge) => "is too large: entries may be up to 9.2 × 10^18 in size",
        Kind::Flawed(Flaw::Rounded) => "may have been rounded: write out all its digits",
        Kind::Flawed(_) if has_three_decimals => {
            "is not a whole number: if its dot marks thousands, take it out"
        }
        Kind::Dash if place.is_none() => {
            "may be a minus sign or a dash: join it to its number, or take it out"
        }
        _ if text.contains("..") || text.contains(['…', '⋯', '⋮']) => {
            "stands for cells that were left out: print the matrix in full"
        }
        _ => "is not a whole number",
    };
    let mut clause = format!("{} {complaint}", quote(page.text, &[*cell]));
    if let Some((row, column)) = place.filter(|_| page.names_cells) {
        clause += &format!(" (row {}, column {})", row + 1, column + 1);
    }
    Note::new(cell.start, clause)
}

/// The first number in a row that cannot be an entry, or else its first word after an entry, or
/// else its last word.
fn in_row(page: Page, row: &Row, index: usize) -> Option<Note> {
    let items: Vec<&Cell> = row.items().collect();
    let first = items.iter().position(|cell| cell.is_entry()).unwrap_or(0);
    let is_flawed = |at: &usize| matches!(items[*at].kind, Kind::Flawed(_) | Kind::Garbled);
    let mut outwards = (first..items.len()).chain((0..first).rev());
    let flawed = (0..items.len()).find(is_flawed);
    let at = flawed.or_else(|| outwards.find(|&at| items[at].is_word()))?;
    Some(in_cell(page, items[at], Some((index, at))))
}

/// For a square whose last row sums the others and the `title` above `top`, but for one slip.
pub fn lost_first_row(page: Page, title: &Row, top: &Row, cells: &[&Cell]) -> Option<Note> {
    let order = cells.len().isqrt();
    let is_alike = title.items().count().abs_diff(top.items().count()) <= 1;
    if !is_alike || title.words() > top.words() + 2 || order < 3 || top.width() > order + 2 {
        return None;
    }
    let is_in_title = |column: &usize| {
        let upwards = cells[*column..].iter().step_by(order).rev();
        let lacking = upwards
            .map(|it| i128::from(it.value))
            .reduce(|sum, it| sum - it);
        (title.items()).any(|it| it.number().map(i128::from) == lacking)
    };
    let is_lost = (0..order).filter(is_in_title).count() + 1 >= order && !proves_itself(cells);
    is_lost.then(|| in_odd_row(page, title, top, 0))?
}

/// For a text that has only captions, of which `first` is one.
pub fn no_rows(page: Page, first: &Row) -> Note {
    let suspect = page.captions.iter().find(|row| row.is_mostly_numbers());
    let sample = quote(page.text, &first.cells);
    let clause = format!("found no rows of numbers, only text such as {sample}");
    let found = suspect.and_then(|row| in_row(page, row, 0));
    found.unwrap_or(Note::new(first.cells[0].start, clause))
}

/// For rows that no reading fits.
pub fn blame(page: Page, block: Block) -> Note {
    let (height, typical, start) = (block.len(), typical(block), block[0].cells[0].start);
    let (width, count) = (typical.width(), typical.width().saturating_mul(height));
    if count > MAX_ORDER * MAX_ORDER && (width > MAX_ORDER || width == 1) {
        return over_order(start);
    }
    let before = |index: u32| page.captions.partition_point(|row| row.index < index);
    let near = before(block[0].index.saturating_sub(1))..before(block[height - 1].index + 2);
    let near = &page.captions[near];
    if let Some(fault) = odd_row(page, block, typical, near) {
        return fault;
    }
    let below = near.iter().find(|row| row.index > block[0].index);
    if let Some(caption) = below.filter(|_| height > 1 && is_grid(block)) {
        let text = quote(page.text, &caption.cells);
        let advice = "to read them as one square, delete it";
        let clause = format!("{text} parts rows that are not magic together: {advice}");
        return Note::new(caption.cells[0].start, clause);
    }
    let (list, row) = (format!("a list of {}", numbers(count)), numbers(width));
    let [fewer, more] = [0, 1].map(|step| grouped((count.isqrt() + step).pow(2)));
    let clause = match block[0].before_empty_cell() {
        _ if count == 1 && page.rows == Some(1) => return no_rows(page, &block[0]),
        _ if height.min(width) > 1 => format!("{} rows of {row} make no square", grouped(height)),
        Some(count) => format!("the cell after the first {} is empty", numbers(count)),
        None if is_square(count) => format!("{list} is not plainly a square here"),
        None => format!("{list} makes no square: {fewer} or {more} would"),
    };
    Note::new(start, clause)
}

/// A row of the width that most have. In a tie, one that would make a square, or else the first.
pub fn typical(block: Block<'_>) -> &Row {
    let votes = |row: &&Row| {
        let alike = block.iter().filter(|other| other.width() == row.width());
        (alike.count(), row.width() == block.len())
    };
    let candidates = [block.len() - 1, block.len() / 2, 0].map(|at| &block[at]);
    let winner = candidates.into_iter().max_by_key(votes);
    winner.unwrap_or(&block[0])
}

/// The fault in a row that is unlike the others, or in a `near` caption that is a mistyped row.
fn odd_row(page: Page, block: Block, typical: &Row, near: &[Row]) -> Option<Note> {
    let (width, items) = (typical.width(), typical.items().count());
    let lacks_rows = block.len() < width || width == 1;
    let is_suspect = |row: &&Row| lacks_rows && (row.width() != width.max(2) || !row.is_clean());
    let suspects = near.iter().filter(is_suspect);
    let has_as_many = |row: &&Row| row.items().count() == items && row.words() <= 1;
    let is_below = |row: &&Row| row.index > block[0].index && row.is_mostly_numbers();
    let lacks_one = block.len() + 1 == width;
    // Of two suspects, the upper is likelier to be a title.
    let row = (block.iter().find(|row| is_spoilt(row)))
        .or_else(|| suspects.clone().rfind(has_as_many))
        .or_else(|| suspects.clone().find(is_below).filter(|_| lacks_one))
        .or_else(|| block.iter().find(|row| row.width() != width))?;
    let index = block.partition_point(|other| other.index < row.index);
    in_odd_row(page, row, typical, index)
}

fn is_spoilt(row: &Row) -> bool {
    !row.is_clean() || row.entries().any(|it| matches!(it.kind, Kind::Flawed(_)))
}

fn in_odd_row(page: Page, row: &Row, typical: &Row, index: usize) -> Option<Note> {
    let (width, items) = (typical.width(), typical.items().count());
    let has_bad_cell = is_spoilt(row) || row.width() < width && row.items().count() >= items;
    let empty = row.before_empty_cell().map_or("", |_| " and an empty cell");
    let has = numbers(row.width());
    let clause = format!("this row has {has}{empty}, where others have {width}");
    let bad_cell = in_row(page, row, index).filter(|_| has_bad_cell);
    bad_cell.or((row.width() != width).then(|| Note::new(row.cells[0].start, clause)))
}
