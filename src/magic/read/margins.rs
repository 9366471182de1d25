//! Finds a square inside its margins: row and column numbers, sums, or a heading.
//!
//! Nothing is dropped for its position alone. Numbers must count up from 0 or 1, and sums must add up.

use super::rows::{Row, Sheet, gap};
use super::{Notes, Square};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Margin {
    Index,
    /// With how many of them are wrong.
    Sums(usize),
    Caption,
}

const SIDES: [&str; 4] = ["above", "below", "left of", "right of"];

/// A square, and what was round it.
pub struct Framed {
    pub square: Square,
    /// In the order of `SIDES`.
    margins: [Option<Margin>; 4],
}

impl Framed {
    /// The square in `rows` with the fewest margins, given that it has some.
    pub fn find(sheet: &Sheet, rows: &[&Row]) -> Option<Self> {
        let choices =
            (1..=4).flat_map(|count| (1..16u8).filter(move |set| set.count_ones() == count));
        let sides = |set: u8| [0, 1, 2, 3].map(|side| usize::from(set >> side & 1));
        choices
            .map(sides)
            .find_map(|sides| Self::inside(sheet, rows, sides))
    }

    fn inside(sheet: &Sheet, rows: &[&Row], sides: [usize; 4]) -> Option<Self> {
        let [top, bottom, left, right] = sides;
        let body = rows.get(top..rows.len() - bottom)?;
        let order = body.len();
        if order < 2 || body.iter().any(|row| row.width() != left + order + right) {
            return None;
        }
        let is_far = |row: &Row| row.gap > gap::NARROW;
        if top == 1 && is_far(body[0]) || bottom == 1 && is_far(rows[rows.len() - 1]) {
            return None;
        }
        let cell = |row: usize, column: usize| sheet.cells(body[row])[column];
        let square = Square::from_fn(order, |row, column| cell(row, left + column));
        let row_sums: Vec<i128> = square
            .rows()
            .map(|row| total(row.iter().copied()))
            .collect();
        let column_sum = |column| total((0..order).map(|row| square.get(row, column)));
        let column_sums: Vec<i128> = (0..order).map(column_sum).collect();

        let across = |row: &Row, may_count: bool| {
            let cells = sheet.cells(row);
            // The corners may be empty, or hold a diagonal's sum.
            let windows = cells.windows(order).filter(|_| cells.len() <= order + 2);
            let mut windows = windows.filter(|_| may_count || !row.flawed);
            let counts = may_count && cells.len() <= left + order + right;
            windows
                .find_map(|window| margin(window, &column_sums, counts))
                .or_else(|| is_caption(sheet, row, body[order / 2]).then_some(Margin::Caption))
        };
        let down = |column: usize, may_count: bool| {
            let cells: Vec<i64> = (0..order).map(|row| cell(row, column)).collect();
            margin(&cells, &row_sums, may_count)
        };
        let mut margins = [None; 4];
        for side in (0..4).filter(|&side| sides[side] == 1) {
            margins[side] = Some(match side {
                0 => across(rows[0], true),
                1 => across(rows[rows.len() - 1], false),
                2 => down(0, true),
                _ => down(left + order, false),
            }?);
        }
        let framed = Self { square, margins };
        let only_numbers = sides.iter().sum::<usize>() == 1 && !framed.has(Margin::Caption);
        let count_goes_on = || {
            let last = if top == 1 {
                sheet.cells(rows[0])[order - 1]
            } else {
                cell(order - 1, 0)
            };
            framed.square.get(0, 0) == last + 1 && framed.square.get(left, top) == last + 2
        };
        // One margin is weak evidence: a 4×3 grid that counts from 1 to 12 has no heading.
        let doubtful = only_numbers && (order < 3 || framed.has(Margin::Index) && count_goes_on());
        (!doubtful).then_some(framed)
    }

    fn has(&self, margin: Margin) -> bool {
        self.margins.contains(&Some(margin))
    }

    /// Whether to prefer this to `whole`, the square that the same rows make with their margins.
    pub fn is_likelier_than(&self, whole: &Square) -> bool {
        let is_sums = |margin: &Margin| matches!(margin, Margin::Sums(_));
        let all_sums = self.margins.iter().flatten().all(is_sums);
        self.square.order() >= 3
            && !whole.properties().semi_magic
            && (all_sums || self.square.properties().semi_magic)
    }

    pub fn note(&self, sheet: &Sheet, rows: &[&Row], notes: &mut Notes) {
        let first_of_body = rows[usize::from(self.margins[0].is_some())];
        let places = [rows[0], rows[rows.len() - 1], first_of_body, first_of_body];
        for ((margin, side), row) in self.margins.iter().zip(SIDES).zip(places) {
            match *margin {
                None => {}
                Some(Margin::Caption) => notes.set_aside(row.line, sheet.text(row)),
                Some(Margin::Index) => {
                    notes.add(row.line, || {
                        format!("set aside the numbering {side} the square")
                    });
                }
                Some(Margin::Sums(wrong)) => notes.add(row.line, || match wrong {
                    0 => format!("set aside the sums {side} the square"),
                    _ => format!("set aside the sums {side} the square, {wrong} of them wrong"),
                }),
            }
        }
    }
}

fn total(cells: impl Iterator<Item = i64>) -> i128 {
    cells.map(i128::from).sum()
}

pub fn is_constant(cells: &[i64]) -> bool {
    cells.iter().all(|cell| *cell == cells[0])
}

pub fn counts_up(cells: impl Iterator<Item = i64> + Clone) -> bool {
    [0, 1].into_iter().any(|first| {
        cells
            .clone()
            .zip(first..)
            .all(|(cell, index)| cell == index)
    })
}

fn margin(cells: &[i64], sums: &[i128], may_count: bool) -> Option<Margin> {
    if may_count && counts_up(cells.iter().copied()) {
        return Some(Margin::Index);
    }
    let pairs = cells.iter().zip(sums);
    let wrong = pairs
        .filter(|(cell, sum)| i128::from(**cell) != **sum)
        .count();
    // A square with a slip in it still claims its magic sum all along the margin.
    let is_claim = is_constant(cells) && wrong * 2 <= cells.len();
    (wrong == 0 || is_claim && cells.len() > 2).then_some(Margin::Sums(wrong))
}

/// Whether a row with words in it is unlike `typical`. After "M =" come cells, never a title.
fn is_caption(sheet: &Sheet, row: &Row, typical: &Row) -> bool {
    row.labelled
        && !row.could_be_list()
        && (row.width() != typical.width()
            || !typical.labelled && !sheet.labels(row)[0].ends_with('='))
}
