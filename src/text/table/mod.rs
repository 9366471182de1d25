//! Finds the one table in a text, from its layout alone.
//!
//! Titles, remarks and labels that count up are set aside, since they could not be part of it.
//! Anything else is either left in its row, for the caller to refuse by name, or refused here.

mod margins;
mod titles;

use super::markup::Scanner;
use super::notes::{Note, Notes, quote};
use super::sheet::{Gap, Kind, Row, TextCell};
use super::{Content, code, cut_short, decimals, labels};
use crate::words::grouped;

pub struct Table {
    /// Each holds its entries alone. A row of empty fields has none.
    pub rows: Vec<Row>,
    pub notes: Notes,
}

/// What a table is made of, and how large it may be.
pub struct Format<'a> {
    pub content: Content<'a>,
    pub most_cells: usize,
    /// The kind of a cell that can be an entry, or `None` for any other.
    pub entry: &'a dyn Fn(&TextCell) -> Option<Kind>,
}

impl Table {
    /// It has no rows if the text is empty.
    pub fn read(text: &str, format: &Format) -> Result<Self, Note> {
        let mut scanner = Scanner::new(text, format.content, format.most_cells);
        if !scanner.fill()? || scanner.out.size >= format.most_cells {
            let most = grouped(format.most_cells);
            let clause = format!("the table is over the limit of {most} entries");
            return Err(Note::new(scanner.out.at, clause));
        }
        if let Some(refusal) = cut_short::remark(text).or_else(|| cut_short::dots(text)) {
            return Err(refusal);
        } else if scanner.has_open_table() {
            let clause = "the table’s outer bracket is never closed, so rows may be missing";
            return Err(Note::new(text.trim_end().len() as u32, clause));
        }
        let mut rows = scanner.out.rows;
        let mut notes = scanner.out.notes;
        for row in &mut rows {
            for cell in &mut row.cells {
                cell.kind = kind_of(cell, text, format);
            }
            *row = row.with(&row.cells);
        }
        let heading = titles::take(&mut rows, text, &mut notes);
        code::take(&mut rows, text)?;
        let written = || rows.iter().filter(|row| !row.cells.is_empty());
        if let Some(row) = written().skip(1).find(|row| row.gap == Gap::TABLE) {
            let clause = "stands apart from what is above it: give one table, with nothing else";
            let start = quote(text, &row.cells);
            return Err(Note::new(row.start(), format!("{start} {clause}")));
        }
        let heading =
            margins::take_heading(&mut rows, text, format.content, &mut notes).or(heading);
        margins::take_words(&mut rows, text, &mut notes)?;
        if let Some(heading) = &heading {
            margins::refuse_sums(heading, &rows, text)?;
        }
        margins::take_numbering(
            &mut rows,
            heading.as_ref(),
            text,
            format.content,
            &mut notes,
        )?;
        decimals::settle(&mut rows);
        Ok(Self { rows, notes })
    }
}

/// An entry, a word, a bracket or a divider. Whatever else stands in a table is a flawed entry.
fn kind_of(cell: &TextCell, text: &str, format: &Format) -> Kind {
    match cell.kind {
        Kind::Bracket => Kind::Bracket,
        _ if let Some(kind) = (format.entry)(cell) => kind,
        Kind::Divider => Kind::Divider,
        _ if labels::is_word(cell.source(text)) => Kind::Word,
        _ => Kind::Garbled,
    }
}

/// A row's cells from its first entry to its last, and the unknown marks next to them.
fn slots(row: &Row) -> &[TextCell] {
    let is_slot = |cell: &TextCell| cell.is_entry() || cell.kind == Kind::Garbled;
    let cells = &row.cells[..];
    let place = |end: Option<&TextCell>| {
        cells
            .iter()
            .position(|it| Some(it.start) == end.map(|it| it.start))
    };
    let last_slot = cells.iter().rposition(is_slot);
    let first = place(row.run().first()).or(last_slot);
    let last = place(row.run().last()).or(last_slot);
    let Some((first, last)) = first.zip(last) else {
        return &[];
    };
    let before = cells[..first].iter().rev().take_while(|it| is_slot(it));
    let after = cells[last..].iter().take_while(|it| is_slot(it));
    &cells[first - before.count()..last + after.count()]
}

/// What comes before and after a row's [`slots`], without the brackets next to them.
fn sides(row: &Row) -> [&[TextCell]; 2] {
    let inside = slots(row);
    let start = inside.first().map_or(0, |it| it.start);
    let (before, rest) = row
        .cells
        .split_at(row.cells.partition_point(|it| it.start < start));
    [before, &rest[inside.len()..]].map(|side| {
        let is_text = |cell: &TextCell| cell.kind != Kind::Bracket;
        let end = side.iter().rposition(is_text).map_or(0, |last| last + 1);
        &side[side.iter().position(is_text).unwrap_or(0)..end]
    })
}
