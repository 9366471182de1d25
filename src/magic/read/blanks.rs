//! Turns the empty cells inside a table into blanks. Empty rows and columns round it stay empty.

use super::sheet::{Cell, Gap, MOST_CELLS, Row, Sheet, Span};
use std::ops::Range;

/// The same rows, with a blank in each empty cell of a square.
pub fn filled(sheet: &Sheet) -> Sheet {
    let is_labelled = |row: &Row| {
        sheet
            .cells_of(row)
            .first()
            .is_some_and(|cell| cell.is_word() && cell.field == 0)
    };
    let is_tabular = |row: &Row| {
        let cells = sheet.cells_of(row);
        let has_one_to_a_field = cells.windows(2).all(|pair| pair[0].field < pair[1].field);
        has_one_to_a_field && cells.iter().filter(|cell| !cell.is_entry()).count() <= 1
    };
    let goes_on = |above: &Row, below: &Row| {
        let are_alike = is_labelled(above) == is_labelled(below) && below.gap < Gap::EMPTY_LINE;
        above.fields > 1 && are_alike && is_tabular(above) && is_tabular(below)
    };
    let mut new = Sheet::default();
    for table in sheet.rows.chunk_by(goes_on) {
        let area = is_tabular(&table[0]).then(|| area(sheet, table, is_labelled(&table[0]).into()));
        let area = area
            .flatten()
            .filter(|(rows, fields)| new.cells.len() + rows.len() * fields.len() < MOST_CELLS);
        for (row, at) in table.iter().zip(0..) {
            let (start, mut cells) = (
                new.cells.len() as u32,
                sheet.cells_of(row).iter().peekable(),
            );
            if let Some((_, fields)) = area.clone().filter(|(rows, _)| rows.contains(&at)) {
                new.cells
                    .extend(cells.next_if(|cell| cell.field < fields.start));
                for field in fields {
                    let span = Span::at(cells.peek().map_or(row.at, |next| next.span.first));
                    let blank = Cell {
                        span,
                        field,
                        ..Cell::default()
                    };
                    new.cells
                        .push(*cells.next_if(|cell| cell.field == field).unwrap_or(&blank));
                }
            }
            new.cells.extend(cells);
            let cells = start..new.cells.len() as u32;
            new.rows.push(Row {
                cells,
                ..row.clone()
            });
        }
    }
    new
}

/// The rows and fields that make a square, if they can be told.
fn area(sheet: &Sheet, table: &[Row], labels: u32) -> Option<(Range<u32>, Range<u32>)> {
    let all = (
        0..table.len() as u32,
        labels..table.iter().map(|row| row.fields).max()?,
    );
    let cells = table.iter().zip(0..).flat_map(|(row, at)| {
        let cells = sheet
            .cells_of(row)
            .iter()
            .filter(move |cell| cell.field >= labels);
        cells.map(move |cell| (at, cell.field))
    });
    let around = |places: &mut dyn Iterator<Item = u32>| {
        places
            .map(|at| at..at + 1)
            .reduce(|one, other| one.start.min(other.start)..one.end.max(other.end))
    };
    let rows = around(&mut cells.clone().map(|cell| cell.0)).unwrap_or(0..0);
    let fields = around(&mut cells.clone().map(|cell| cell.1)).unwrap_or(0..0);
    let is_whole =
        rows.len() > 2 && rows.len() == fields.len() && cells.count() == rows.len().pow(2);
    if table.len() == 1 {
        return (all.1.len() >= 9 && super::lines::is_square(all.1.len())).then_some(all);
    }
    let areas = [
        all.clone(),
        (rows.clone(), fields.clone()),
        (rows, all.1),
        (all.0, fields),
    ];
    areas
        .into_iter()
        .find(|(rows, fields)| rows.len() == fields.len() && rows.len() > 1 && !is_whole)
}
