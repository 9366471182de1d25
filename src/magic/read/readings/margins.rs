//! Reads a square inside its margins: row and column numbers, sums, or a heading.
//!
//! Nothing is dropped for its position alone. Numbering must count up from 0 or 1, and sums must
//! add up. One margin of other numbers is allowed, beside a square that proves itself.

use super::super::lines::{Line, counts_up};
use super::super::notes::{Remark, source};
use super::super::sheet::{Cell, Gap, Kind, Span};
use super::outcome::proves_itself;
use super::tiles::cells;
use super::{Block, Outcome, Page, has_width, is_evenly_spaced, is_grid};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Margin {
    Numbering,
    Sums { wrong: usize },
    Caption,
    Other,
}

/// The sets of margins, as bits for above, below, left and right: the fewest first.
const SIDES: [usize; 15] = [1, 2, 4, 8, 3, 5, 6, 9, 10, 12, 7, 11, 13, 14, 15];

pub fn framed(page: Page, block: Block) -> Option<Outcome> {
    let is_grid = is_grid(block);
    let is_whole = |all: Vec<&Cell>| proves_itself(&all) || all.iter().all(|cell| cell.value == 0);
    if block.len() < 2 || is_grid && is_whole(cells(block)) {
        return None;
    }
    let with = |others| {
        SIDES.into_iter().find_map(|set| {
            inside(
                page,
                block,
                [0, 1, 2, 3].map(|side| set >> side & 1),
                others,
            )
        })
    };
    with(0).or_else(|| (!is_grid && is_evenly_spaced(block)).then(|| with(1))?)
}

fn inside(page: Page, block: Block, sides: [usize; 4], others: usize) -> Option<Outcome> {
    let [top, bottom, left, right] = sides;
    let body = block.get(top..block.len() - bottom)?;
    let (order, first, last) = (body.len(), &block[0], &block[block.len() - 1]);
    let is_far = |line: &Line| line.gap >= Gap::space(2, 0);
    if order < 2
        || !has_width(body, left + order + right)
        || top == 1 && is_far(&body[0])
        || bottom == 1 && is_far(last)
    {
        return None;
    }
    let cell = |row: usize, column: usize| &body[row].run()[left + column];
    let row_sum = |row| {
        (0..order)
            .map(|at| cell(row, at).number().map(i128::from))
            .sum()
    };
    let column_sum = |column| {
        (0..order)
            .map(|at| cell(at, column).number().map(i128::from))
            .sum()
    };
    let across = |line: &Line, may_count: bool| {
        let entries: Vec<&Cell> = line.entries().take(order + 3).collect();
        let may_count = may_count && entries.len() <= left + order + right;
        // The corners may be empty, or hold a diagonal's sum.
        let mut windows = entries
            .windows(order)
            .filter(|_| entries.len() <= order + 2);
        let found = windows.find_map(|window| margin(window, &column_sum, may_count));
        found.or(is_caption(page, line, &body[order / 2]).then_some(Margin::Caption))
    };
    let down = |column: usize, may_count: bool| {
        let entries: Vec<&Cell> = body.iter().map(|line| &line.run()[column]).collect();
        margin(&entries, &row_sum, may_count)
    };
    let mut margins = Vec::new();
    for side in (0..4).filter(|&side| sides[side] == 1) {
        let (found, line) = match side {
            0 => (across(first, true), first),
            1 => (across(last, false), last),
            2 => (down(0, true), &body[0]),
            _ => (down(left + order, false), &body[0]),
        };
        let may_be_other = others > 0
            && line.width() <= order + 2
            && margins
                .iter()
                .all(|&(_, margin, _)| margin != Margin::Other);
        margins.push((side, found.or(may_be_other.then_some(Margin::Other))?, line));
    }
    // One margin is weak evidence: a 4 × 3 grid that counts from 1 to 12 has no heading.
    let is_weak = match margins[..] {
        [(_, Margin::Caption, _)] | [_, _, ..] => false,
        [(0, Margin::Numbering, _)] => {
            order < 3 || counts_up([first.run().last()?, cell(0, 0), cell(0, 1)].into_iter())
        }
        [(_, Margin::Numbering, _)] => {
            order < 3 || counts_up([&last.run()[0], cell(0, 0), cell(1, 0)].into_iter())
        }
        _ => order < 3,
    };
    let has_sums = margins
        .iter()
        .any(|(_, margin, _)| matches!(margin, Margin::Sums { .. }));
    let has_empty_corner = top + left == 2 && first.run()[0].kind == Kind::Blank;
    let bonus = 2 * usize::from(order > 2 && (has_sums || has_empty_corner));
    let square = (0..order * order)
        .map(|at| cell(at / order, at % order))
        .collect();
    let mut outcome = Outcome::of(page, body, [square]).explaining(block, bonus);
    let labels = std::mem::take(&mut outcome.notes);
    for (side, margin, line) in margins
        .into_iter()
        .filter(|_| outcome.lost == 0)
        .collect::<Vec<_>>()
    {
        let side = ["above", "below", "left of", "right of"][side];
        let (what, wrong) = match margin {
            Margin::Numbering => ("numbering", 0),
            Margin::Sums { wrong } => ("sums", wrong),
            Margin::Other => ("numbers", 0),
            Margin::Caption => {
                outcome.pass_over(line);
                continue;
            }
        };
        outcome.note(line.at(), Remark::Margin { what, side, wrong });
    }
    outcome.notes.extend(labels);
    outcome.if_proven_or(others == 0 && !is_weak)
}

/// `sum` gives that of a line, if it has no blank.
fn margin(cells: &[&Cell], sum: &dyn Fn(usize) -> Option<i128>, may_count: bool) -> Option<Margin> {
    let first = cells[0].number()?;
    if may_count && matches!(first, 0 | 1) && counts_up(cells.iter().copied()) {
        return Some(Margin::Numbering);
    }
    if cells.len() > 2 && cells.iter().all(|cell| cell.number() == Some(first)) {
        // A square with a slip in it still claims its magic sum all along the margin.
        let wrong = (0..cells.len())
            .filter_map(sum)
            .filter(|&sum| sum != i128::from(first))
            .count();
        return (wrong * 2 <= cells.len()).then_some(Margin::Sums { wrong });
    }
    let is_right =
        |(at, cell): (usize, &&Cell)| cell.number().is_some() && sum(at) == Some(cell.value.into());
    cells
        .iter()
        .enumerate()
        .all(is_right)
        .then_some(Margin::Sums { wrong: 0 })
}

/// Whether a row with words in it is unlike `typical`. After "M =" come entries, never a title.
fn is_caption(page: Page, line: &Line, typical: &Line) -> bool {
    let is_assigned = (line.labels()[0].last())
        .is_some_and(|cell| source(page.text, Span::at(cell.span.last)) == "=");
    let is_unlike = line.width() != typical.width() || !typical.is_labelled() && !is_assigned;
    let is_spoilt = line.words() == 0 && line.items().any(Cell::is_word);
    (line.is_labelled() || !line.is_clean()) && !is_spoilt && !line.could_be_list() && is_unlike
}
