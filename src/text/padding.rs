//! In text that is padded with `&nbsp;`, `12&nbsp;111` may be two numbers. The row lengths decide.

use super::glyphs::seen;
use super::sheet::{Gap, Kind, Row, TextCell};
use super::spelling::Spelling;

/// Parts such numbers in each block whose rows are then more alike, or make a square.
pub fn part_numbers(rows: &mut [Row], text: &str) {
    let is_in_doubt = |row: &Row| row.entries().any(|cell| pieces(row, cell, text).is_some());
    for block in rows.chunk_by_mut(|_, below| below.gap < Gap::EMPTY_LINE) {
        if !block.iter().any(is_in_doubt) {
            continue;
        }
        let part = |row: &Row| {
            let cells = row
                .cells
                .iter()
                .flat_map(|it| pieces(row, it, text).unwrap_or(vec![*it]));
            row.with(&Vec::from_iter(cells))
        };
        let mut parted: Vec<Row> = block.iter().map(part).collect();
        let disorder = |rows: &[Row]| {
            let widths = rows.chunk_by(|one, next| one.width() == next.width());
            (widths.count(), rows[0].width() != rows.len())
        };
        if disorder(&parted) < disorder(block) {
            block.swap_with_slice(&mut parted);
        }
    }
}

/// The numbers that `cell` may be, if only spaces part its row. None begins with a zero.
fn pieces(row: &Row, cell: &TextCell, text: &str) -> Option<Vec<TextCell>> {
    let is_spaced = row.run().first()?.field == row.run().last()?.field && row.width() > 1;
    if cell.kind != Kind::Number(Spelling::Thousands) || !is_spaced {
        return None;
    }
    let piece = |digits: &str| {
        (!digits.starts_with('0')).then_some(TextCell {
            kind: Kind::Number(Spelling::Plain),
            written: digits.parse::<i64>().ok()?.into(),
            ..*cell
        })
    };
    let seen = seen(cell.source(text));
    seen.split_whitespace().map(piece).collect()
}
