//! Reads a square inside its margins: row and column numbers, or sums.
//!
//! Nothing is dropped for its position alone. Numbering must count up from 0 or 1, and sums must
//! add up. One margin of other numbers is allowed, beside a square that proves itself.

use super::evidence::{adds_up, have_one_sum, repeats};
use super::*;
use crate::text::Number;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Margin {
    Numbering,
    Sums { wrong: usize, claim: Option<Number> },
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Above,
    Below,
    Left,
    Right,
}

impl Side {
    const ALL: [Self; 4] = [Self::Above, Self::Below, Self::Left, Self::Right];

    fn of_the_square(self) -> &'static str {
        match self {
            Self::Above => "above the square",
            Self::Below => "below the square",
            Self::Left => "left of the square",
            Self::Right => "right of the square",
        }
    }
}

pub fn framed(page: Page, block: Block) -> Option<Outcome> {
    if block.len() < 3 || is_grid(block) && proves_itself(&entries(block)) {
        return None;
    }
    let mut sets: Vec<Vec<Side>> = (1..16)
        .map(|bits| {
            Side::ALL
                .into_iter()
                .filter(|&it| bits >> it as u8 & 1 == 1)
                .collect()
        })
        .collect();
    sets.sort_by_key(Vec::len);
    // A square that proves itself comes first, and then the one with the fewest margins.
    let with = |others| {
        let each = sets
            .iter()
            .filter_map(|sides| inside(page, block, sides, others));
        each.min_by_key(|outcome| (!outcome.is_all_proven(), outcome.found.is_empty()))
    };
    let outcome =
        with(0).or_else(|| (!is_grid(block) && is_evenly_spaced(block)).then(|| with(1))?)?;
    Some(match tiles::grid(page, block) {
        Some(whole) => outcome.naming_rival(&whole, block),
        None => outcome,
    })
}

/// The square inside margins on these sides, of which so many may be neither numbering nor sums.
fn inside(page: Page, block: Block, sides: &[Side], others: usize) -> Option<Outcome> {
    let [top, bottom, left, right] = Side::ALL.map(|side| usize::from(sides.contains(&side)));
    let first = &block[0];
    let body = &block[top..block.len() - bottom];
    let last = block.last()?;
    let order = body.len();
    let width = left + body.len() + right;
    let unknown = TextCell::default();
    let is_far = |row: &Row| row.gap >= Gap::EMPTY_LINE.and(Gap::EMPTY_LINE);
    if order < 2 || top == 1 && is_far(&body[0]) || bottom == 1 && is_far(last) {
        return None;
    }
    let rows = rows_with_a_slip(body, width, &unknown)?;
    let square = Vec::from_iter(rows.iter().flat_map(|row| &row[left..][..order]).copied());
    let column = |at: usize| square[at..].iter().step_by(order).copied().collect();
    let across = |row: &Row, may_count: bool| {
        // The corners may be empty, or hold a diagonal's sum.
        let cells = (row.width() <= order + 2).then(|| Vec::from_iter(row.entries()))?;
        let may_count = may_count && row.width() <= width;
        let found = (cells.windows(order)).find_map(|cells| margin(cells, &column, may_count));
        // A row that has the square's own sum is one row too many, and no margin.
        let is_a_row = |cells: &[&TextCell]| have_one_sum(cells, &square[..order]);
        found.or((!cells.windows(order).any(is_a_row)).then_some(Margin::Other))
    };
    let down = |at: usize| {
        let cells = Vec::from_iter(rows.iter().map(|row| row[at]));
        let row = |at: usize| square[at * order..][..order].to_vec();
        margin(&cells, &row, at == 0).unwrap_or(Margin::Other)
    };
    let mut margins = Vec::new();
    for &side in sides {
        margins.push(match side {
            Side::Above => (across(first, true)?, side, first),
            Side::Below => (across(last, false)?, side, last),
            Side::Left => (down(0), side, &body[0]),
            Side::Right => (down(width - 1), side, &body[0]),
        });
        if margins.iter().filter(|it| it.0 == Margin::Other).count() > others {
            return None;
        }
    }
    let has_blank_corner = top + left == 2 && first.run()[0].kind == Kind::Blank;
    let has_sums = margins.iter().any(|it| matches!(it.0, Margin::Sums { .. }));
    let is_weak = match margins[..] {
        // With its margins it is a plain grid too. Small repeated numbers can add up by chance.
        _ if is_grid(block) && !has_blank_corner => {
            order < 3 || !has_sums || repeats(&square) * 2 > square.len()
        }
        [_, _, ..] => false,
        _ if order < 3 => true,
        // One margin is weak evidence: a 4 × 3 grid that counts from 1 to 12 has no heading.
        [(Margin::Numbering, Side::Above, _)] => {
            counts_up([first.run().last()?, square[0], square[1]])
        }
        [(Margin::Numbering, ..)] => counts_up([&last.run()[0], square[0], square[order]]),
        _ => false,
    };

    let mut outcome = match has_width(body, width) {
        true => Outcome::of(page, body, [square]),
        false => Outcome::stray(page, body),
    };
    for &(margin, side, row) in &margins {
        outcome = outcome.saying(
            &row.cells,
            &describe(margin, side, &quote(page.text, &row.cells)),
        );
        if let (
            Margin::Sums {
                claim: Some(sum), ..
            },
            [found],
        ) = (margin, &mut outcome.found[..])
        {
            found.sum = Some(sum);
        }
    }
    outcome.if_proven_or(others == 0 && !is_weak)
}

fn describe(margin: Margin, side: Side, row: &str) -> String {
    let place = side.of_the_square();
    match margin {
        Margin::Numbering => format!("set aside the numbering {place}"),
        Margin::Sums { wrong: 0, .. } => format!("set aside the sums {place}"),
        Margin::Sums { wrong, .. } => format!("set aside the sums {place}, {wrong} of them wrong"),
        Margin::Other if matches!(side, Side::Above | Side::Below) => format!("set aside {row}"),
        Margin::Other => format!("set aside the numbers {place}"),
    }
}

/// The cells of each row. One may have a slip in it: the margins then show that it is no title.
fn rows_with_a_slip<'a>(
    body: Block<'a>,
    width: usize,
    unknown: &'a TextCell,
) -> Option<Vec<Vec<&'a TextCell>>> {
    let is_whole = |row: &&Row| row.is_clean() && row.width() == width;
    let is_grid = body.iter().filter(|row| !is_whole(row)).nth(1).is_none();
    let cells = |row: &'a Row| match row.items().count() {
        _ if is_whole(&row) => row.entries().collect(),
        count if count == width => row.items().collect(),
        _ => vec![unknown; width],
    };
    is_grid.then(|| body.iter().map(cells).collect())
}

/// What `cells` are, where `line` gives the row or column that each stands beside.
fn margin<'a>(
    cells: &[&TextCell],
    line: &dyn Fn(usize) -> Vec<&'a TextCell>,
    may_count: bool,
) -> Option<Margin> {
    if may_count && matches!(cells[0].whole(), Some(0 | 1)) && counts_up(cells.iter().copied()) {
        return Some(Margin::Numbering);
    }
    let count = cells.len();
    // A square with a mistake in it, or a puzzle, still claims its magic sum all along the margin.
    let claim = cells[0].number().filter(|_| count > 2 && !varies(cells));
    let most_wrong = if claim.is_some() {
        count / 2
    } else {
        usize::from(count > 2)
    };
    let (mut right, mut wrong) = (0, 0);
    for is_right in (0..count).filter_map(|at| adds_up(line(at), cells[at])) {
        *(if is_right { &mut right } else { &mut wrong }) += 1;
        if wrong > most_wrong {
            return None;
        }
    }
    (claim.is_some() || right >= (count - 1).max(2)).then_some(Margin::Sums { wrong, claim })
}
