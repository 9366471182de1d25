//! Finds the letters and signs that stand in the cells of a grid, as against those that label it.

use crate::text::labels::{count_up, is_mark};
use crate::text::sheet::{Gap, Kind, Row, TextCell};
use crate::text::spelling::Flaw;
use std::ops::Range;

/// Turns marks into blanks, or without `takes_blanks`, into entries that are no numbers.
pub fn find(rows: &mut [Row], text: &str, takes_blanks: bool) {
    let is_plain = |cell: &TextCell| cell.is_entry() || cell.kind == Kind::Bracket;
    if rows.iter().all(|row| row.cells.iter().all(is_plain)) {
        return;
    }
    let shapes: Vec<Shape> = (0..rows.len())
        .map(|at| Shape::of(rows, at, text))
        .collect();
    let mut lines: Vec<Line> = rows.iter_mut().zip(shapes).collect();
    let goes_on =
        |above: &Line, below: &Line| above.1.width == below.1.width && below.0.gap < Gap::CAPTION;
    for run in lines.chunk_by_mut(goes_on) {
        // Empty lines part grids, unless all the rows together make one.
        let is_double_spaced = run[1..].iter().all(|(row, _)| row.gap >= Gap::EMPTY_LINE);
        let is_one = run.len() == run[0].1.width || run[0].1.width == 1 || is_double_spaced;
        for table in run.chunk_by_mut(|_, below| is_one || below.0.gap < Gap::EMPTY_LINE) {
            in_table(table, text, takes_blanks);
        }
    }
}

type Line<'a> = (&'a mut Row, Shape);

/// The part of a row that could be cells of a grid.
struct Shape {
    slots: Range<usize>,
    /// With any empty cells.
    width: usize,
}

impl Shape {
    fn of(rows: &[Row], at: usize, text: &str) -> Self {
        let row = &rows[at];
        let slots = if is_size_line(rows, at, text) {
            0..0
        } else {
            slots(row, text)
        };
        let is_in_fields = row.fields > 1 && slots.len() + 1 >= row.cells.len();
        let width = match is_in_fields && row.has_a_cell_to_a_field() {
            true => row.fields as usize + slots.len() - row.cells.len(),
            false => slots.len(),
        };
        Self { slots, width }
    }
}

/// In "3 x 3" above three rows, the x is no blank.
fn is_size_line(rows: &[Row], at: usize, text: &str) -> bool {
    let [one, by, other] = rows[at].cells[..] else {
        return false;
    };
    let is_spaced = one.field == other.field && matches!(by.source(text), "x" | "X" | "×");
    is_spaced && one.whole().is_some_and(|order| order > 1) && one.whole() == other.whole()
}

/// The longest stretch between brackets and dividers, less any prose at its ends.
fn slots(row: &Row, text: &str) -> Range<usize> {
    let has_prose = row.has_prose(text);
    let parts = |cell: &TextCell| match cell.kind {
        Kind::Divider => has_prose || !is_mark(cell.source(text)),
        kind => kind == Kind::Bracket,
    };
    let mut longest = 0..0;
    let mut start = 0;
    for stretch in row.cells.split(parts) {
        let before = stretch.iter().take_while(|it| it.is_prose(text)).count();
        let after = stretch[before..]
            .iter()
            .rev()
            .take_while(|it| it.is_prose(text));
        let inside = before..stretch.len() - after.count();
        let cells = &stretch[inside.clone()];
        let is_sentence = cells.iter().any(|it| it.is_prose(text))
            || cells.len() < stretch.len() && (cells.len() < 3 || stretch.len() > cells.len() + 1);
        if !is_sentence && cells.len() > longest.len() {
            longest = start + inside.start..start + inside.end;
        }
        start += stretch.len() + 1;
    }
    longest
}

fn in_table(table: &mut [Line], text: &str, takes_blanks: bool) {
    let names = |(row, shape): &Line| -> Vec<&str> {
        let cells = &row.cells[shape.slots.clone()];
        cells.iter().map(|cell| cell.source(text)).collect()
    };
    let (height, width) = (table.len(), table[0].1.width);
    let Some(top) = table.iter().position(|(_, shape)| !shape.slots.is_empty()) else {
        return;
    };
    let first_column = |lines: &[Line]| -> Vec<&str> {
        let firsts = lines
            .iter()
            .filter_map(|(row, shape)| row.cells[shape.slots.clone()].first());
        firsts.map(|cell| cell.source(text)).collect()
    };
    let heading = names(&table[top]);
    let counts = count_up(heading.iter().copied());
    let has_corner = !counts && count_up(heading[1..].iter().copied());
    let has_both_margins = has_corner && count_up(first_column(&table[top + 1..]));
    if height == width && height > 1 && !has_both_margins {
        // The layout makes a grid of it, so whatever stands in it is a cell, good or bad.
        let blank = if takes_blanks {
            Kind::Blank
        } else {
            Kind::Flawed(Flaw::NoNumber)
        };
        let kind = |cell: &TextCell| match is_mark(cell.source(text)) {
            true => Some(blank),
            false => Some(Kind::Flawed(Flaw::NoNumber)),
        };
        return table.iter_mut().for_each(|line| retype(line, 0, kind));
    }
    let is_column = width == 1 && height >= 9;
    if !takes_blanks || width < 3 && !is_column {
        return;
    }
    // Above a row of sums, "a b c" is a row of blanks and no heading.
    let last = names(&table[height - 1]);
    let ends_in_sums = last.len() > 2 && last.iter().all(|it| *it == last[0] && !is_mark(it));
    let has_heading = (counts || has_both_margins) && !(ends_in_sums && height == width + 1);
    let body = &mut table[top + usize::from(has_heading)..];
    let firsts = first_column(body);
    let is_bullet = |mark: &str| {
        let is_only_first = |line: &Line| !names(line).iter().skip(1).any(|it| *it == mark);
        "-*#•".contains(mark)
            && firsts.iter().all(|it| *it == mark)
            && body.iter().all(is_only_first)
    };
    let has_names = body.len() != width
        && !is_column
        && (count_up(firsts.iter().copied()) || firsts.len() > 1 && is_bullet(firsts[0]));
    let kind = |cell: &TextCell| is_mark(cell.source(text)).then_some(Kind::Blank);
    for line in body {
        retype(line, usize::from(has_names), kind);
    }
}

/// Gives a new kind to the slots that are no entries yet, but for the first so many.
fn retype((row, shape): &mut Line, kept: usize, kind: impl Fn(&TextCell) -> Option<Kind>) {
    let slots = row.cells[shape.slots.clone()].iter_mut().skip(kept);
    let mut has_changed = false;
    for cell in slots.filter(|cell| !cell.is_entry()) {
        cell.kind = kind(cell).unwrap_or(cell.kind);
        has_changed = true;
    }
    if has_changed {
        **row = row.with(&row.cells);
    }
}
