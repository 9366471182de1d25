//! Reads a square inside its margins: row and column numbers, sums, or a heading.
//!
//! Nothing is dropped for its position alone. Numbering must count up from 0 or 1, and sums must
//! add up. One margin of other numbers is allowed, beside a square that proves itself.

use super::*;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Margin {
    Numbering,
    Sums { wrong: usize },
    Caption,
    Other,
}

const SIDES: [&str; 4] = ["above", "below", "left of", "right of"];
/// The sets of margins, with a bit for each of `SIDES`: the fewest first.
const SETS: [usize; 15] = [1, 2, 4, 8, 3, 5, 6, 9, 10, 12, 7, 11, 13, 14, 15];

pub fn framed(page: Page, block: Block) -> Option<Outcome> {
    let is_whole = |all: Vec<&Cell>| proves_itself(&all) || all.iter().all(|cell| cell.value == 0);
    if block.len() < 3 || is_grid(block) && is_whole(entries(block)) {
        return None;
    }
    let with = |others| (SETS.iter()).find_map(|&set| inside(page, block, set, others));
    with(0).or_else(|| (!is_grid(block) && is_evenly_spaced(block)).then(|| with(1))?)
}

fn inside(page: Page, block: Block, set: usize, others: usize) -> Option<Outcome> {
    let [top, bottom, left, right] = [0, 1, 2, 3].map(|side| set >> side & 1);
    let (first, body, last) = (&block[0], &block[top..block.len() - bottom], block.last()?);
    let (order, width) = (body.len(), left + body.len() + right);
    let is_far = |row: &Row| row.gap >= Gap::EMPTY_LINE.and(Gap::EMPTY_LINE);
    let stands_apart = top == 1 && is_far(&body[0]) || bottom == 1 && is_far(last);
    if order < 2 || stands_apart || !has_width(body, width) {
        return None;
    }
    let square = Vec::from_iter(body.iter().flat_map(|row| &row.run()[left..][..order]));
    if top == 1 && fault::lost_first_row(page, first, &body[0], &square).is_some() {
        return None;
    }
    let [row_sums, column_sums] = sums(&square, |cell| cell.number()).map(Vec::from_iter);
    let across = |row: &Row, may_count: bool| {
        // The corners may be empty, or hold a diagonal's sum.
        let cells = Some(Vec::from_iter(row.entries())).filter(|it| it.len() <= order + 2);
        let may_count = may_count && row.width() <= width;
        let mut windows = cells.iter().flat_map(|cells| cells.windows(order));
        let found = windows.find_map(|cells| margin(cells, &column_sums, may_count));
        let caption = is_caption(page, row, &body[order / 2]).then_some(Margin::Caption);
        found.or(caption).or(cells.map(|_| Margin::Other))
    };
    let down = |column: usize| {
        let cells: Vec<&Cell> = body.iter().map(|row| &row.run()[column]).collect();
        margin(&cells, &row_sums, column == 0).or(Some(Margin::Other))
    };
    let sides = (0..4).filter(|side| set >> side & 1 == 1);
    let margins = sides.map(|side| match side {
        0 => Some((across(first, true)?, side, first)),
        1 => Some((across(last, false)?, side, last)),
        _ => Some((down((side - 2) * (width - 1))?, side, &body[0])),
    });
    let margins: Vec<_> = margins.collect::<Option<_>>()?;
    if margins.iter().filter(|it| it.0 == Margin::Other).count() > others {
        return None;
    }
    // One margin is weak evidence: a 4 × 3 grid that counts from 1 to 12 has no heading.
    let is_weak = match margins[..] {
        [(Margin::Caption, ..)] | [_, _, ..] => false,
        _ if order < 3 => true,
        [(Margin::Numbering, 0, _)] => counts_up([first.run().last()?, square[0], square[1]]),
        [(Margin::Numbering, ..)] => counts_up([&last.run()[0], square[0], square[order]]),
        _ => false,
    };
    let has_sums = margins.iter().any(|it| matches!(it.0, Margin::Sums { .. }));
    let has_empty_corner = top + left == 2 && first.run()[0].kind == Kind::Blank;
    let bonus = 2 * usize::from(order > 2 && (has_sums || has_empty_corner));
    let mut outcome = Outcome::of(page, body, [square]).explaining(block, bonus);
    let labels = std::mem::take(&mut outcome.notes);
    for (margin, side, row) in margins {
        let place = format!("{} the square", SIDES[side]);
        let what = match margin {
            Margin::Numbering => format!("the numbering {place}"),
            Margin::Sums { wrong: 0 } => format!("the sums {place}"),
            Margin::Sums { wrong } => format!("the sums {place}, {wrong} of them wrong"),
            Margin::Other => format!("the numbers {place}"),
            Margin::Caption => quote(page.text, &row.cells),
        };
        outcome = outcome.saying(row, &format!("set aside {what}"));
    }
    outcome.notes.append(labels);
    outcome.if_proven_or(others == 0 && !is_weak)
}

fn margin(cells: &[&Cell], sums: &[Option<i128>], may_count: bool) -> Option<Margin> {
    let first = cells[0].number()?;
    if may_count && matches!(first, 0 | 1) && counts_up(cells.iter().copied()) {
        return Some(Margin::Numbering);
    }
    let given = cells.iter().map(|cell| cell.number().map(i128::from));
    if cells.len() > 2 && cells.iter().all(|cell| cell.number() == Some(first)) {
        // A square with a slip in it still claims its magic sum all along the margin.
        let is_wrong = |&&sum: &&i128| sum != i128::from(first);
        let wrong = sums.iter().flatten().filter(is_wrong).count();
        return (wrong * 2 <= cells.len()).then_some(Margin::Sums { wrong });
    }
    let are_right = !sums.contains(&None) && given.eq(sums.iter().copied());
    are_right.then_some(Margin::Sums { wrong: 0 })
}

/// Whether a row with words in it is unlike `typical`. After "M =" come entries, never a title.
fn is_caption(page: Page, row: &Row, typical: &Row) -> bool {
    let is_assigned = source(page.text, row.labels()[0]).ends_with('=');
    let is_unlike = row.width() != typical.width() || !typical.is_labelled() && !is_assigned;
    let has_slip = !row.is_clean() && row.items().count() == typical.items().count();
    let is_spoilt = has_slip || row.words() == 0 && row.items().any(Cell::is_word);
    let could_be_list = row.width() >= 9 && is_square(row.width());
    (row.is_labelled() || !row.is_clean()) && !is_spoilt && !could_be_list && is_unlike
}
