//! Turns the empty cells inside a table into blanks. Empty rows and columns round it stay empty.

use super::sheet::{Cell, Gap, Row, is_square};
use std::ops::Range;

pub fn fill(rows: &mut [Row]) {
    let goes_on = |above: &Row, below: &Row| {
        let are_alike = labels(above) == labels(below) && below.gap < Gap::CAPTION;
        above.fields > 1 && are_alike && is_tabular(above) && is_tabular(below)
    };
    // Empty lines part tables, unless all the rows together are as many as their fields.
    let tables = rows.chunk_by_mut(goes_on).flat_map(|run| {
        let height = run.len() as u32;
        let is_one = run.iter().all(|row| row.fields == height + labels(row));
        run.chunk_by_mut(move |_, below| is_one || below.gap < Gap::EMPTY_LINE)
    });
    for table in tables {
        let [rows, fields] = area(table).unwrap_or_default();
        for row in &mut table[rows.start as usize..rows.end as usize] {
            let mut cells = row.cells.clone();
            for field in fields.clone() {
                if let Err(at) = row.cells.binary_search_by_key(&field, |cell| cell.field) {
                    let next = row.cells.get(at).map_or(row.end, |next| next.start);
                    let mut blank = Cell::default();
                    (blank.field, blank.start, blank.end) = (field, next, next);
                    cells.push(blank);
                }
            }
            cells.sort_by_key(|cell| cell.field);
            *row = row.with(&cells);
        }
    }
}

/// How many fields of labels begin a row.
fn labels(row: &Row) -> u32 {
    matches!(row.cells[..], [first, ..] if first.is_word() && first.field == 0).into()
}

fn is_tabular(row: &Row) -> bool {
    let has_one_to_a_field = row.cells.is_sorted_by(|one, next| one.field < next.field);
    has_one_to_a_field && row.cells.iter().filter(|cell| !cell.is_entry()).count() <= 1
}

/// The rows and fields that make a square: all of them, or those that are used.
fn area(table: &[Row]) -> Option<[Range<u32>; 2]> {
    let all_fields = labels(&table[0])..table.iter().map(|row| row.fields).max()?;
    let (all_rows, is_list) = (0..table.len() as u32, is_square(all_fields.len()));
    // A ragged table could otherwise fill the memory with blanks.
    let fields_written: usize = table.iter().map(|row| row.fields as usize).sum();
    if !is_tabular(&table[0]) || fields_written * 2 < table.len().saturating_mul(all_fields.len()) {
        return None;
    } else if table.len() == 1 {
        return (is_list && all_fields.len() >= 9).then_some([all_rows, all_fields]);
    }
    let cells = (table.iter().zip(0..)).flat_map(|(row, at)| {
        let cells = row.cells.iter().skip(labels(row) as usize);
        cells.map(move |cell| [at, cell.field])
    });
    let [rows, fields] = [0, 1].map(|axis| {
        let places = cells.clone().map(|place| place[axis]);
        places.clone().min().unwrap_or(0)..places.max().map_or(0, |last| last + 1)
    });
    let order = rows.len();
    let is_whole = order > 2 && order == fields.len() && cells.count() == order * order;
    let alike = [(&all_rows, &all_fields), (&rows, &fields)].into_iter();
    let mut areas = alike.chain([(&rows, &all_fields), (&all_rows, &fields)]);
    let (rows, fields) =
        areas.find(|(rows, fields)| rows.len() == fields.len() && rows.len() > 1)?;
    (!is_whole).then(|| [rows.clone(), fields.clone()])
}
