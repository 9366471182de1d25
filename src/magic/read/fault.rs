//! Why something is no square, and where to look.

use super::MAX_ORDER;
use super::lines::Line;
use super::readings::{Block, Page, is_grid};
use super::sheet::{Cell, Kind, Span};

#[derive(Clone, Copy)]
pub struct Fault {
    pub span: Span,
    pub cause: Cause,
    /// The row and column, from 0, of a cell at fault.
    pub cell: Option<(u32, u32)>,
}

#[derive(Clone, Copy)]
pub enum Cause {
    Cell(Kind, i64),
    Dash,
    Row {
        width: usize,
        has_empty_cell: bool,
        usual: usize,
    },
    EmptyCellAfter(usize),
    Shape {
        height: usize,
        width: usize,
    },
    /// The span is a caption between rows that would make a square.
    Parted,
    OnlyText,
    OverOrder,
    TooDeep,
    Said(&'static str),
}

impl Fault {
    pub fn new(span: Span, cause: Cause) -> Self {
        Self {
            span,
            cause,
            cell: None,
        }
    }

    pub fn in_cell(cell: &Cell, row: usize, column: usize) -> Self {
        let mut fault = Self::new(cell.span, Cause::Cell(cell.kind, cell.value));
        fault.cell = Some((row as u32, column as u32));
        fault
    }
}

/// The first number in a row that cannot be an entry, or else its first word after an entry, or
/// else its last word.
fn bad_cell(line: &Line, row: usize) -> Option<Fault> {
    let items = line.items().enumerate();
    let is_word = |(_, cell): &(usize, &Cell)| cell.is_word();
    let mut flawed = items
        .clone()
        .filter(|(_, cell)| matches!(cell.kind, Kind::Flawed(_) | Kind::Garbled));
    let after_entry = || {
        items
            .clone()
            .skip_while(|(_, cell)| !cell.is_entry())
            .find(is_word)
    };
    let (column, cell) = flawed
        .next()
        .or_else(after_entry)
        .or_else(|| items.clone().filter(is_word).last())?;
    Some(Fault::in_cell(cell, row, column))
}

/// For a text that has only captions.
pub fn no_rows(captions: &[Line]) -> Option<Fault> {
    let suspect = captions.iter().find(|line| line.is_mostly_numbers());
    let first = Fault::new(Span::of(captions.first()?.cells), Cause::OnlyText);
    Some(suspect.and_then(|line| bad_cell(line, 0)).unwrap_or(first))
}

/// For rows that no reading fits.
pub fn blame(page: Page, block: Block) -> Fault {
    let (height, typical) = (block.len(), typical(block));
    let (width, start) = (typical.width(), Span::of(block[0].cells));
    if width.saturating_mul(height) > MAX_ORDER * MAX_ORDER && (width > MAX_ORDER || width == 1) {
        return Fault::new(start, Cause::OverOrder);
    }
    let row_of = |line: &Line| block.partition_point(|other| other.row < line.row);
    let is_spoilt = |line: &&Line| {
        !line.is_clean()
            || line
                .entries()
                .any(|cell| matches!(cell.kind, Kind::Flawed(_)))
    };
    let place = |row: u32| page.captions.partition_point(|line| line.row < row);
    let near =
        &page.captions[place(block[0].row.saturating_sub(1))..place(block[height - 1].row + 2)];
    let odd = (block.iter().find(is_spoilt))
        .or_else(|| lost_row(near, block, typical))
        .or_else(|| block.iter().find(|line| line.width() != width));
    if let Some(line) = odd {
        let has_word_for_entry =
            line.width() < width && line.items().count() >= typical.items().count();
        let cause = Cause::Row {
            width: line.width(),
            has_empty_cell: line.before_empty_cell().is_some(),
            usual: width,
        };
        let cell = bad_cell(line, row_of(line)).filter(|_| is_spoilt(&line) || has_word_for_entry);
        if cell.is_some() || line.width() != width {
            return cell.unwrap_or(Fault::new(Span::of(line.cells), cause));
        }
    }
    match (
        near.iter().find(|line| line.row > block[0].row),
        block[0].before_empty_cell(),
    ) {
        (Some(caption), _) if height > 1 && is_grid(block) => {
            Fault::new(Span::of(caption.cells), Cause::Parted)
        }
        (_, Some(count)) if height == 1 => Fault::new(start, Cause::EmptyCellAfter(count)),
        _ if height * width == 1 => no_rows(page.captions)
            .filter(|_| page.rows == Some(1))
            .unwrap_or(Fault::new(start, Cause::OnlyText)),
        _ => Fault::new(start, Cause::Shape { height, width }),
    }
}

/// A row of the width that most have. In a tie, one that would make a square, or else the first.
fn typical<'a>(block: Block<'a>) -> &'a Line<'a> {
    let votes = |line: &&Line| {
        let count = block
            .iter()
            .filter(|other| other.width() == line.width())
            .count();
        2 * count + usize::from(line.width() == block.len())
    };
    let candidates = [block.len() - 1, block.len() / 2, 0].map(|at| &block[at]);
    candidates
        .into_iter()
        .max_by_key(votes)
        .unwrap_or(&block[0])
}

/// If a block is short of rows, the caption in it or next to it that is likeliest to be a mistyped one.
fn lost_row<'a>(near: &'a [Line<'a>], block: Block, typical: &Line) -> Option<&'a Line<'a>> {
    let (width, items) = (typical.width(), typical.items().count());
    let suspects = near.iter().filter(|line| {
        (block.len() < width || width == 1) && (line.width() != width.max(2) || !line.is_clean())
    });
    let has_as_many_items = |line: &&Line| line.items().count() == items && line.words() <= 1;
    let is_numbers_below = |line: &&Line| {
        line.row > block[0].row && block.len() + 1 == width && line.is_mostly_numbers()
    };
    // Of two suspects, the upper is likelier to be a title.
    suspects
        .clone()
        .rfind(has_as_many_items)
        .or_else(|| suspects.clone().find(is_numbers_below))
}
