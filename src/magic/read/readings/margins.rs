//! Reads a square inside its margins: row and column numbers, or sums.
//!
//! Nothing is dropped for its position alone. Numbering must count up from 0 or 1, and sums must
//! add up. One margin of other numbers is allowed, beside a square that proves itself.

use super::*;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Margin {
    Numbering,
    Sums { wrong: usize },
    Other,
}

const SIDES: [&str; 4] = ["above", "below", "left of", "right of"];
/// The sets of margins, with a bit for each of `SIDES`. In a tie the last wins: it has the fewest.
const SETS: [usize; 15] = [15, 14, 13, 11, 7, 12, 10, 9, 6, 5, 3, 8, 4, 2, 1];

pub fn framed(page: Page, block: Block) -> Option<Outcome> {
    let is_whole = |all: Vec<&Cell>| proves_itself(&all) || all.iter().all(|cell| cell.value == 0);
    if block.len() < 3 || is_grid(block) && is_whole(entries(block)) {
        return None;
    }
    let sets = || SETS.into_iter();
    let each = |others| sets().filter_map(move |set| inside(page, block, set, others));
    let with = |others| each(others).max_by_key(|outcome| outcome.score);
    with(0).or_else(|| (!is_grid(block) && is_evenly_spaced(block)).then(|| with(1))?)
}

fn inside(page: Page, block: Block, set: usize, others: usize) -> Option<Outcome> {
    let [top, bottom, left, right] = [0, 1, 2, 3].map(|side| set >> side & 1);
    let (first, body, last) = (&block[0], &block[top..block.len() - bottom], block.last()?);
    let (order, width, unknown) = (body.len(), left + body.len() + right, Cell::default());
    let is_far = |row: &Row| row.gap >= Gap::EMPTY_LINE.and(Gap::EMPTY_LINE);
    if order < 2 || top == 1 && is_far(&body[0]) || bottom == 1 && is_far(last) {
        return None;
    }
    let rows = rows_with_a_slip(body, width, &unknown)?;
    let square = Vec::from_iter(rows.iter().flat_map(|row| &row[left..][..order]).copied());
    let [row_sums, column_sums] = sums(&square, order);
    let across = |row: &Row, may_count: bool| {
        // The corners may be empty, or hold a diagonal's sum.
        let cells = (row.width() <= order + 2).then(|| Vec::from_iter(row.entries()))?;
        let found = |cells| margin(cells, &column_sums, may_count && row.width() <= width);
        let found = cells.windows(order).find_map(found);
        Some(found.unwrap_or(Margin::Other))
    };
    let down = |column: usize| {
        let cells = Vec::from_iter(rows.iter().map(|row| row[column]));
        margin(&cells, &row_sums, column == 0).unwrap_or(Margin::Other)
    };
    let sides = (0..4).filter(|side| set >> side & 1 == 1);
    let margins = sides.map(|side| match side {
        0 => Some((across(first, true)?, side, first)),
        1 => Some((across(last, false)?, side, last)),
        _ => Some((down((side - 2) * (width - 1)), side, &body[0])),
    });
    let margins: Vec<_> = margins.collect::<Option<_>>()?;
    // One margin is weak evidence: a 4 × 3 grid that counts from 1 to 12 has no heading.
    let is_weak = match margins[..] {
        _ if margins.iter().filter(|it| it.0 == Margin::Other).count() > others => return None,
        [_, _, ..] => false,
        _ if order < 3 => true,
        [(Margin::Numbering, 0, _)] => counts_up([first.run().last()?, square[0], square[1]]),
        [(Margin::Numbering, ..)] => counts_up([&last.run()[0], square[0], square[order]]),
        _ => false,
    };

    let mut outcome = Outcome::default();
    for &(margin, side, row) in &margins {
        let place = format!("{} the square", SIDES[side]);
        let clause = match margin {
            Margin::Numbering => format!("set aside the numbering {place}"),
            Margin::Sums { wrong: 0 } => format!("set aside the sums {place}"),
            Margin::Sums { wrong } => format!("set aside the sums {place}, {wrong} of them wrong"),
            Margin::Other if side < 2 => format!("set aside {}", quote(page.text, &row.cells)),
            Margin::Other => format!("set aside the numbers {place}"),
        };
        outcome.notes.say(&row.cells[0], clause);
    }
    outcome.add(match has_width(body, width) {
        true => Outcome::of(page, body, [square]),
        false => spoilt::square(page, body, worth(&square, order) * square.len()),
    });
    // Sums that add up, or an empty corner, tell against a plain grid of the next order.
    let has_sums = margins.iter().any(|it| matches!(it.0, Margin::Sums { .. }));
    let has_empty_corner = top + left == 2 && first.run()[0].kind == Kind::Blank;
    if outcome.solid > 0 && (has_sums || has_empty_corner) {
        outcome.score += SIGN * order * order;
    }
    let outcome = outcome.explaining(block, order * order);
    outcome.if_proven_or(others == 0 && !is_weak)
}

/// The cells of each row. One may have a slip in it: the margins then show that it is no title.
fn rows_with_a_slip<'a>(
    body: Block<'a>,
    width: usize,
    unknown: &'a Cell,
) -> Option<Vec<Vec<&'a Cell>>> {
    let is_whole = |row: &&Row| row.is_clean() && row.width() == width;
    let is_grid = body.iter().filter(|row| !is_whole(row)).nth(1).is_none();
    let cells = |row: &'a Row| match row.items().count() {
        _ if is_whole(&row) => row.entries().collect(),
        count if count == width => row.items().collect(),
        _ => vec![unknown; width],
    };
    is_grid.then(|| body.iter().map(cells).collect())
}

fn margin(cells: &[&Cell], sums: &[Option<i128>], may_count: bool) -> Option<Margin> {
    let first = cells[0].number();
    if may_count && matches!(first, Some(0 | 1)) && counts_up(cells.iter().copied()) {
        return Some(Margin::Numbering);
    }
    let check = |(cell, sum): (&&Cell, &Option<i128>)| Some(i128::from(cell.number()?) == (*sum)?);
    let checks = Vec::from_iter(cells.iter().zip(sums).filter_map(check));
    let wrong = checks.iter().filter(|&&is_right| !is_right).count();
    let count = cells.len();
    // A square with a mistake in it still claims its magic sum all along the margin.
    let is_claim = count > 2 && first.is_some() && cells.iter().all(|it| it.number() == first);
    let are_right = wrong == 0 && checks.len() >= (count - 1).max(2);
    (are_right || is_claim && wrong * 2 <= count).then_some(Margin::Sums { wrong })
}
