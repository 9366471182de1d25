//! Why something is no square, and where to look.

use super::MAX_ORDER;
use super::readings::{Block, Page, entry_count};
use crate::text::notes::{Note, quote};
use crate::text::sheet::{Kind, Row, TextCell, is_square, source};
use crate::text::spelling::{Flaw, Spelling};
use crate::words::{counted, grouped};

pub fn numbers(count: usize) -> String {
    counted(count as u64, "number", "numbers")
}

pub fn over_order(at: u32) -> Note {
    let limit = format!("the limit of order {}", grouped(MAX_ORDER));
    Note::new(at, format!("this square is over {limit}"))
}

/// For a cell that cannot be an entry. Its `place` is a row and a column, from 0.
pub fn in_cell(page: Page, cell: &TextCell, place: Option<(usize, usize)>) -> Note {
    let text = cell.source(page.text);
    let number = cell.written;
    let complaint = match cell.kind {
        Kind::Number(Spelling::PointAndThree) => {
            let thousands = number.numerator();
            let decimal = number.whole().map_or(number, Into::into);
            &format!("may be {decimal} or {thousands}: take out the dot, or add a 0 at the end")
        }
        Kind::Flawed(flaw) if flaw != Flaw::NoNumber => flaw.complaint(),
        Kind::Dash if place.is_none() => {
            "may be a minus sign or a dash: join it to its number, or take it out"
        }
        _ if text.contains("..") || text.contains('…') => Flaw::LeftOut.complaint(),
        _ if page.allowed.fractions => Flaw::NoNumber.complaint(),
        _ => "is not a whole number",
    };
    let mut clause = format!("{} {complaint}", quote(page.text, &[*cell]));
    if let Some((row, column)) = place.filter(|_| page.allowed.blanks) {
        clause += &format!(" (row {}, column {})", row + 1, column + 1);
    }
    Note::new(cell.start, clause)
}

/// The first number in a row that cannot be an entry, or else its first word after an entry, or
/// else its last word.
fn in_row(page: Page, row: &Row, index: usize) -> Option<Note> {
    let items: Vec<&TextCell> = row.items().collect();
    let first = items.iter().position(|cell| cell.is_entry()).unwrap_or(0);
    let is_flawed = |at: &usize| matches!(items[*at].kind, Kind::Flawed(_) | Kind::Garbled);
    let mut outwards = (first..items.len()).chain((0..first).rev());
    let flawed = (0..items.len()).find(is_flawed);
    let at = flawed.or_else(|| outwards.find(|&at| items[at].is_word()))?;
    Some(in_cell(page, items[at], Some((index, at))))
}

/// For a text that has only captions, of which `first` is one.
pub fn no_rows(text: &str, first: &Row) -> Note {
    let sample = quote(text, &first.cells);
    let clause = format!("found no rows of numbers, only text such as {sample}");
    Note::new(first.start(), clause)
}

/// For a row that is no square, beside a grid that does not prove itself.
pub fn loose_row(text: &str, row: &Row) -> Note {
    let cure = "delete it, or make the rows a square";
    let clause = format!(
        "{} could be part of a grid: {cure}",
        quote(text, &row.cells)
    );
    Note::new(row.start(), clause)
}

/// For squares that only their sums tell apart, when some of them are not magic.
pub fn unparted(block: Block) -> Note {
    let clause = "these rows seem to be several squares, but not all are magic, so nothing shows \
                  where each ends: put them one under another, with an empty line between";
    Note::new(block[0].start(), clause)
}

/// Whether a whole number and a fraction stand side by side, as in a mixed number.
fn has_loose_fraction(text: &str, row: &Row) -> bool {
    row.run().windows(2).any(|pair| {
        let is_close = source(text, pair).matches([' ', ',', ';', '\t']).eq([" "]);
        pair[0].whole().is_some() && pair[1].kind == Kind::Number(Spelling::Fraction) && is_close
    })
}

/// For rows that are no square, most of which are like `typical`.
pub fn blame(page: Page, block: Block, typical: &Row) -> Note {
    let height = block.len();
    let width = typical.width();
    let count = entry_count(block);
    if count > MAX_ORDER * MAX_ORDER && (width > MAX_ORDER || width == 1) {
        return over_order(block[0].start());
    }
    let (start, end) = (block[0].start(), block[height - 1].start());
    let below = &page.captions[page.captions.partition_point(|row| row.start() < start)..];
    let inside = below.first().filter(|caption| caption.start() < end);
    // A row with little left in it passes for a caption.
    let lost_row = inside.filter(|row| height < width && row.width() > 0);
    let rows = block.iter().chain(lost_row);
    let bad_cell = |row: &Row| {
        let at = || block.partition_point(|other| other.start() < row.start());
        let has_flaw = row.entries().any(|it| matches!(it.kind, Kind::Flawed(_)));
        let lacks_entry = row.width() < width && row.items().count() >= typical.items().count();
        (has_flaw || lacks_entry || !row.is_clean()).then(|| in_row(page, row, at()))?
    };
    if let Some(fault) = rows.clone().find_map(bad_cell) {
        return fault;
    } else if let Some(row) = rows
        .skip(1)
        .chain(&block[..1])
        .find(|row| row.width() != width)
    {
        // The first row comes last, as it may be a heading.
        let empty = row.before_empty_cell().map_or("", |_| " and an empty cell");
        let has = numbers(row.width());
        let mut clause = format!("this row has {has}{empty}, where others have {width}");
        if block.iter().any(|row| has_loose_fraction(page.text, row)) {
            clause += ". For mixed numbers such as 1 1/2, put commas between the cells";
        }
        return Note::new(row.start(), clause);
    }
    let list = format!("a list of {}", numbers(count));
    let row = numbers(width);
    let [fewer, more] = [0, 1].map(|step| grouped((count.isqrt() + step).pow(2)));
    let clause = match (inside.map(|it| &it.cells[..]), block[0].before_empty_cell()) {
        (Some([word]), _) if width == 1 && word.is_word() => return in_cell(page, word, None),
        (Some(caption), _) if width == height => {
            let text = quote(page.text, caption);
            let advice = "to read them as one square, delete it";
            let clause = format!("{text} parts rows that are not magic together: {advice}");
            return Note::new(caption[0].start, clause);
        }
        _ if count == 1 => return no_rows(page.text, &block[0]),
        _ if height == width => format!("{height} rows of {row} are not plainly one square"),
        _ if width > 2 && height > width && height.is_multiple_of(width) => format!(
            "{} rows of {row} make no square: if they are several, put an empty line between them",
            grouped(height)
        ),
        _ if height.min(width) > 1 => format!("{} rows of {row} make no square", grouped(height)),
        (_, Some(count)) => format!("the cell after the first {} is empty", numbers(count)),
        _ if is_square(count) => format!("{list} is not plainly a square here"),
        _ => format!("{list} makes no square: {fewer} or {more} would"),
    };
    Note::new(start, clause)
}
