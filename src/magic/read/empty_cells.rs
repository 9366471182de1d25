//! Turns the empty cells inside a table into blanks. The table's layout gives the grid its shape.

use super::readings::proves_itself;
use crate::text::notes::Note;
use crate::text::sheet::{Gap, Kind, Row, TextCell, is_square};
use std::ops::Range;

pub fn fill(rows: &mut [Row]) -> Result<(), Note> {
    let goes_on = |above: &Row, below: &Row| {
        let label = |row: &Row| {
            row.cells
                .first()
                .filter(|it| it.is_word())
                .map(|it| (it.field, it.kind))
        };
        let are_alike = label(above) == label(below) && below.gap < Gap::CAPTION;
        above.fields > 1 && below.fields > 1 && are_alike && is_tabular(above) && is_tabular(below)
    };
    // Empty lines part tables, unless all the rows together are as many as their fields.
    let tables = rows.chunk_by_mut(goes_on).flat_map(|run| {
        let height = run.len() as u32;
        let is_one = run.iter().all(|row| row.fields == height + labels(row));
        run.chunk_by_mut(move |_, below| is_one || below.gap < Gap::EMPTY_LINE)
    });
    for table in tables {
        let Some(area) = area(table)? else { continue };
        let rows = &mut table[area.rows.start as usize..area.rows.end as usize];
        // Beside or above another grid, a whole empty column or row is only the space between them.
        let is_grid = area.rows.len() == area.fields.len() || area.rows.len() == 1;
        let mut is_used = vec![is_grid; area.fields.end as usize];
        for cell in rows.iter().flat_map(entries) {
            is_used[cell.field as usize] = true;
        }
        let fields: Vec<u32> = (area.fields.clone())
            .filter(|&field| is_used[field as usize])
            .collect();
        if fields.len() < area.fields.len() {
            refuse_squeezed_puzzle(rows, &fields)?;
        }
        for row in rows
            .iter_mut()
            .filter(|row| is_grid || !row.cells.is_empty())
        {
            fill_row(row, fields.iter().copied());
        }
    }
    Ok(())
}

/// Where empty cells are blanks, an empty column may be blanks too. Leaving it out to get a square
/// would be a guess. An empty corner does not count, since labels and sums leave those.
fn refuse_squeezed_puzzle(rows: &[Row], fields: &[u32]) -> Result<(), Note> {
    let side = fields.len();
    if rows.len() != side {
        return Ok(());
    }
    let is_outer = |at: usize| side > 2 && (at == 0 || at == side - 1);
    let has_blank = |(at, row): &(usize, &Row)| {
        let is_empty = |field| {
            row.cells
                .binary_search_by_key(field, |it| it.field)
                .is_err()
        };
        (fields.iter().enumerate())
            .any(|(column, field)| is_empty(field) && !(is_outer(*at) && is_outer(column)))
    };
    let cause = "an empty column makes the table wider than it is tall: \
                 remove it, or write _ in each blank cell";
    match rows.iter().enumerate().find(has_blank) {
        Some((_, row)) => Err(Note::new(row.end, cause)),
        None => Ok(()),
    }
}

fn fill_row(row: &mut Row, fields: impl Iterator<Item = u32>) {
    let mut cells = row.cells.clone();
    for field in fields {
        if let Err(at) = row.cells.binary_search_by_key(&field, |cell| cell.field) {
            let next = row.cells.get(at).map_or(row.end, |next| next.start);
            cells.push(TextCell {
                field,
                start: next,
                end: next,
                ..TextCell::default()
            });
        }
    }
    cells.sort_by_key(|cell| cell.field);
    *row = row.with(&cells);
}

/// How many fields of a row its label takes up, with any empty ones before it.
fn labels(row: &Row) -> u32 {
    let label = row.cells.first().filter(|first| first.is_word());
    label.map_or(0, |label| label.field + 1)
}

fn entries(row: &Row) -> &[TextCell] {
    &row.cells[usize::from(labels(row) > 0)..]
}

/// One cell may be wrong. It is blamed later, when its row and column are known.
fn is_tabular(row: &Row) -> bool {
    let wrong = entries(row).iter().filter(|cell| !cell.is_entry()).count();
    let is_title = wrong > 0 && row.width() == 0 && row.cells[0].kind != Kind::Label
        || row.cells.iter().any(|it| it.kind == Kind::Divider);
    row.has_a_cell_to_a_field() && wrong <= 1 && !is_title
}

struct Area {
    rows: Range<u32>,
    fields: Range<u32>,
}

/// The rows and fields to fill, if any.
fn area(table: &[Row]) -> Result<Option<Area>, Note> {
    let most_fields = table.iter().map(|row| row.fields).max().unwrap_or(0);
    let all = Area {
        rows: 0..table.len() as u32,
        fields: labels(&table[0])..most_fields,
    };
    let (height, width) = (all.rows.len(), all.fields.len());
    let has_holes = |row: &Row| row.cells.len() < row.fields as usize;
    if !is_tabular(&table[0]) || width < 2 || !table.iter().any(has_holes) {
        return Ok(None);
    }
    let Some(used) = used_area(table) else {
        return Ok((height == width).then_some(all));
    };
    if height == 1 {
        return Ok((is_square(width) && width >= 9).then_some(all));
    }
    let cells: Vec<&TextCell> = table.iter().flat_map(entries).collect();
    let is_full = cells.len() == used.rows.len() * used.fields.len();
    let is_used_square = used.rows.len() == used.fields.len();
    let doubt = |clause: &str| {
        let cure = "write _ in each blank cell";
        Err(Note::new(cells[0].start, format!("{clause}: {cure}")))
    };
    // Where blanks are marked, the empty cells round the marks are padding.
    let has_marks = cells.iter().any(|cell| cell.kind == Kind::Blank);
    let has_zeros = cells.iter().any(|it| matches!(it.whole(), Some(0 | -1)));
    if is_full && (has_marks || is_used_square && (has_zeros || proves_itself(&cells))) {
        return Ok(None);
    } else if table.iter().any(|row| row.fields != most_fields) {
        return match is_full && height != width {
            true => Ok(None),
            false => doubt("the rows have different numbers of cells, and some cells are empty"),
        };
    } else if height == width {
        return Ok(Some(if has_marks && is_used_square {
            used
        } else {
            all
        }));
    }
    // The table is padded along its longer side. The grid is clear if it fits there in one way.
    let side = height.min(width) as u32;
    let fit = |used: &Range<u32>, all: &Range<u32>| {
        let last = used.start.min(all.end - side);
        let first = used.end.saturating_sub(side).max(all.start);
        (first == last).then_some(first..first + side)
    };
    let is_exact = used.rows.len().max(used.fields.len()) == side as usize;
    match fit(&used.rows, &all.rows).zip(fit(&used.fields, &all.fields)) {
        _ if used.rows.len().max(used.fields.len()) > side as usize => Ok(Some(used)),
        _ if has_marks && is_used_square => Ok(Some(used)),
        Some((rows, fields)) if is_exact || !is_used_square => Ok(Some(Area { rows, fields })),
        _ if used.rows.len() == 1 && is_full => Ok(None),
        _ => doubt("the empty rows and columns leave it unclear where the grid ends"),
    }
}

/// The least area that holds every entry.
fn used_area(table: &[Row]) -> Option<Area> {
    let is_used = |row: &Row| !entries(row).is_empty();
    let (top, bottom) = (
        table.iter().position(is_used)?,
        table.iter().rposition(is_used)?,
    );
    let fields = || table.iter().flat_map(entries).map(|cell| cell.field);
    Some(Area {
        rows: top as u32..bottom as u32 + 1,
        fields: fields().min()?..fields().max()? + 1,
    })
}
