//! Finds the labels of a data frame: a heading with an empty corner, and a name before each row.

use crate::text::labels::{count_up, counting_up};
use crate::text::sheet::{Gap, Kind, Row, TextCell};

/// Marks such labels as labels. Together they show plainly that neither is part of the square,
/// so a row that is missing or doubled is not made up for by one of them.
pub fn find(rows: &mut [Row], text: &str) {
    for top in 0..rows.len() {
        let Some((heading, body)) = rows[top..].split_first_mut() else {
            return;
        };
        let height = named_rows(heading, body, text);
        if height > 0 {
            let count = heading.cells.len();
            make_labels(heading, count);
            body[..height]
                .iter_mut()
                .for_each(|row| make_labels(row, 1));
        }
    }
}

/// How many of the rows below `heading` have names that count up. It is 0 if that is no heading.
fn named_rows(heading: &Row, body: &[Row], text: &str) -> usize {
    let written = |cell: &TextCell| cell.source(text);
    let [first, second, ..] = body else { return 0 };
    if !count_up(heading.cells.iter().map(written)) || first.cells.is_empty() {
        return 0;
    }
    // The rows may have sums beside them too, and one of them may have a slip.
    let is_wider =
        |row: &Row| (1..=2).contains(&row.cells.len().saturating_sub(heading.cells.len()));
    let has_corner = match heading.has_a_cell_to_a_field() {
        true => heading.cells[0].field == first.cells[0].field + 1 || is_wider(first),
        false => is_wider(first) || is_wider(second),
    };
    let names = body.iter().take_while(|row| row.gap < Gap::CAPTION);
    let names = names.map_while(|row| Some(written(row.cells.first()?)));
    match has_corner {
        true => counting_up(names),
        false => 0,
    }
}

fn make_labels(row: &mut Row, count: usize) {
    row.cells[..count]
        .iter_mut()
        .for_each(|cell| cell.kind = Kind::Label);
    *row = row.with(&row.cells);
}
