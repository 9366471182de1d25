//! Readings in which a row of the text is a row of a square, or of several.

use super::super::lines::{Line, counts_up};
use super::super::sheet::{Cell, Gap, Kind};
use super::outcome::proves_itself;
use super::{Block, Outcome, Page, has_width, is_evenly_spaced, is_grid, parts, widest_gap};

pub fn cells<'a>(block: &[Line<'a>]) -> Vec<&'a Cell> {
    block.iter().flat_map(Line::entries).collect()
}

pub fn grid(page: Page, block: Block) -> Option<Outcome> {
    (block.len() > 1 && is_grid(block)).then(|| Outcome::of(page, block, [cells(block)]))
}

/// Squares of one order. They must prove themselves, unless they are one deep and plainly parted.
pub fn side_by_side(page: Page, block: Block) -> Option<Outcome> {
    let (height, width) = (block.len(), block[0].width());
    if height < 2
        || width < 4
        || block.iter().any(|line| line.width() != width)
        || !is_evenly_spaced(block)
    {
        return None;
    }
    let fits = |order: &usize| width.is_multiple_of(*order) && height.is_multiple_of(*order);
    let orders = (2..=height.min(width / 2)).filter(fits);
    orders.clone().next()?;
    let (all, spacing) = (cells(block), Spacing::of(block));
    let parted = orders.clone().find(|&order| spacing.parts_every(order));
    let order = parted.or(orders.clone().find(|&order| order == height))?;
    if (1..width).any(|at| spacing.words[at] && at % order != 0) {
        return None;
    }
    let corners = (0..height).step_by(order).flat_map(|top| {
        (0..width)
            .step_by(order)
            .map(move |left| top * width + left)
    });
    let square = |corner| {
        (0..order * order)
            .map(|at| all[corner + at / order * width + at % order])
            .collect()
    };
    let outcome = Outcome::of(page, block, corners.map(square));
    let has_dash = block
        .iter()
        .flat_map(Line::run)
        .any(|cell| matches!(cell.kind, Kind::Dash | Kind::Garbled));
    if parted == Some(height) && !has_dash {
        return Some(outcome);
    }
    outcome
        .saying(block[0].at(), "read these rows as several squares")
        .if_proven_or(false)
}

/// What lies before each column of entries.
struct Spacing {
    /// In any row.
    words: Vec<bool>,
    /// The least and the most in any row, of: separators, spaces, and the distances between left
    /// edges and between right edges.
    measures: Vec<[(u32, u32); 4]>,
}

impl Spacing {
    fn of(block: Block) -> Self {
        let width = block[0].width();
        let (mut words, mut measures) = (vec![false; width], vec![[(u32::MAX, 0); 4]; width]);
        for line in block {
            let entries = line
                .run()
                .iter()
                .enumerate()
                .filter(|(_, cell)| cell.is_entry());
            for (((left_at, left), (right_at, right)), at) in
                entries.clone().zip(entries.skip(1)).zip(1..)
            {
                words[at] |= right_at > left_at + 1;
                let ends = [
                    (left.field, right.field),
                    (left.end(), right.column),
                    (left.column, right.column),
                    (left.end(), right.end()),
                ];
                for ((least, most), (from, to)) in measures[at].iter_mut().zip(ends) {
                    let size = to.saturating_sub(from);
                    (*least, *most) = (size.min(*least), size.max(*most));
                }
            }
        }
        Self { words, measures }
    }

    fn parts_every(&self, order: usize) -> bool {
        let columns =
            |between: bool| (1..self.words.len()).filter(move |at| (at % order == 0) == between);
        let stands_out = |measure: usize| {
            let sizes = |between| columns(between).map(|at| self.measures[at][measure]);
            let inside = sizes(false).map(|(least, _)| least).max().unwrap_or(0);
            // Short numbers widen a space by chance, and edges count only if they are in line.
            let is_in_line = measure < 2 || sizes(false).all(|size| size == (inside, inside));
            is_in_line && sizes(true).all(|(least, _)| least > inside + u32::from(measure == 1))
        };
        columns(true).all(|at| self.words[at]) || (0..4).any(stands_out)
    }
}

/// Squares with no gap between them, and perhaps a row or two of other numbers above or below each.
pub fn stacked(page: Page, block: Block) -> Option<Outcome> {
    if block.len() < 4 || is_grid(block) || !is_evenly_spaced(block) {
        return None;
    }
    let square_at = |top: usize| {
        let order = block.get(top)?.width();
        block
            .get(top..top + order)
            .filter(|rows| order > 2 && has_width(rows, order))
    };
    let (mut outcome, mut top) = (Outcome::default(), 0);
    while top < block.len() {
        let is_proven =
            |&top: &usize| square_at(top).is_some_and(|rows| proves_itself(&cells(rows)));
        let start = (top..top + 3)
            .find(is_proven)
            .or(square_at(top).map(|_| top));
        let start = start.or((block.len() - top <= 2).then_some(block.len()))?;
        for line in &block[top..start] {
            outcome.pass_over(line);
            outcome.lost += line.width();
        }
        let Some(rows) = square_at(start) else { break };
        outcome.add(Outcome::of(page, rows, [cells(rows)]));
        top = start + rows.len();
    }
    if outcome.grids.len() > 1 {
        outcome = outcome.saying(block[0].at(), "read these rows as several squares");
    }
    outcome.if_proven_or(false)
}

/// A wide matrix as numeric tools print it: some columns, then the next few below them.
pub fn column_blocks(page: Page, block: Block) -> Option<Outcome> {
    let widest = Some(widest_gap(block)).filter(|&gap| gap > Gap::NONE && gap < Gap::Table)?;
    let blocks = parts(block, widest).map(|part| match part {
        [heading, first, ..]
            if heading.width() + 1 == first.width() && counts_up(heading.entries()) =>
        {
            &part[1..]
        }
        _ => part,
    });
    let order = blocks.clone().next()?.len();
    let is_even = |part: Block| part.len() == order && has_width(part, part[0].width());
    if order < 3 || block[0].width() == 1 || !blocks.clone().all(is_even) {
        return None;
    }
    let is_numbered = |part: Block| counts_up(part.iter().map(|line| &line.run()[0]));
    let skipped = usize::from(blocks.clone().all(is_numbered));
    let blocks: Vec<Block> = blocks.collect();
    let row = |at: usize| {
        blocks
            .iter()
            .flat_map(move |part| &part[at].run()[skipped..])
    };
    (row(0).count() == order).then(|| {
        let outcome =
            Outcome::of(page, block, [(0..order).flat_map(row).collect()]).explaining(block, 0);
        outcome.saying(block[0].at(), "joined columns that were printed in blocks")
    })
}
