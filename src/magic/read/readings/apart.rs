//! Readings that cut a block where its layout parts it, and read each part.

use super::super::fault::blame;
use super::super::lines::Line;
use super::super::sheet::{Cell, Gap};
use super::margins::framed;
use super::outcome::entry_count;
use super::{Block, Grid, Outcome, Page, WAYS, best, is_grid, read, widest_gap};
use std::collections::BTreeMap;
use std::ops::Range;

/// Cuts at the widest gaps between rows or, failing any, where the rows become much shorter or longer.
pub fn down(page: Page, block: Block) -> Option<Outcome> {
    let widest = widest_gap(block);
    let parts = block.chunk_by(|above, below| match widest {
        Gap::NONE => !is_step(above, below),
        _ => below.gap < widest,
    });
    parts.clone().nth(1)?;
    let mut rows_of_width = BTreeMap::new();
    let is_short = |part: &Block| part.len() < part[0].width() && part[0].could_be_list();
    let short_parts = parts
        .clone()
        .filter(|part| is_short(part) && framed(page, part).is_none());
    short_parts
        .flatten()
        .for_each(|line| *rows_of_width.entry(line.width()).or_insert(0) += 1);
    // The danger is to read each row of a faulty square of order 9 as a square of order 3.
    let are_lists = |scraps: &Scraps| {
        let width = block[scraps.rows.start].width();
        let rows = rows_of_width.get(&width).copied().unwrap_or(0);
        let is_titled =
            widest >= Gap::Caption && scraps.parts == scraps.rows.len() && rows != width;
        scraps.outcome.lost == 0 && (is_titled || !(width / 2 + 1..=width + 2).contains(&rows))
    };
    let settle = |scraps: Scraps| {
        let rows = &block[scraps.rows.clone()];
        let is_all = rows.len() == block.len();
        let joined = (scraps.parts > 1 && !is_all)
            .then(|| best(page, rows, &WAYS[1..]))
            .flatten();
        let stands = are_lists(&scraps) || scraps.parts == 1 && scraps.outcome.grids.is_empty();
        let alone = stands.then_some(scraps.outcome);
        let better = [alone, joined]
            .into_iter()
            .flatten()
            .rev()
            .max_by_key(|outcome| outcome.score);
        better.or_else(|| (!is_all).then(|| Outcome::none(rows, blame(page, rows))))
    };

    let (mut whole, mut pending, mut start) = (Outcome::default(), None::<Scraps>, 0);
    for part in parts {
        let rows = start..start + part.len();
        start = rows.end;
        if pending.is_none() && whole.grids.last().is_some_and(|grid| is_about(grid, part)) {
            part.iter().for_each(|line| whole.pass_over(line));
            continue;
        }
        let outcome = read(page, part);
        let is_scrap = outcome.grids.is_empty() || outcome.is_bare_count;
        match &mut pending {
            Some(scraps) if is_scrap && widest < Gap::Table && scraps.is_like(part) => {
                scraps.add(part, outcome)
            }
            _ => {
                if let Some(scraps) = pending.take() {
                    whole.add(settle(scraps)?);
                }
                match is_scrap {
                    true => {
                        pending = Some(Scraps {
                            rows,
                            last: part,
                            parts: 1,
                            outcome,
                        })
                    }
                    false => whole.add(outcome),
                }
            }
        }
    }
    if let Some(scraps) = pending {
        whole.add(settle(scraps)?);
    }
    let is_sure = match widest {
        Gap::NONE => {
            !whole.grids.is_empty() && whole.lost * 3 <= entry_count(block) && !whole.is_bare_count
                || whole.lost <= 2
        }
        // Rules are drawn inside squares too.
        _ => widest >= Gap::EMPTY_LINE || !is_grid(block),
    };
    whole.if_proven_or(is_sure)
}

/// Parts in a row that are no squares alone, and may be one together.
struct Scraps<'a> {
    rows: Range<usize>,
    last: Block<'a>,
    parts: usize,
    outcome: Outcome,
}

impl<'a> Scraps<'a> {
    fn is_like(&self, part: Block) -> bool {
        let are_as_high = self.last.len().abs_diff(part.len()) <= 1 && part.len() > 2;
        are_as_high
            || self.last[self.last.len() - 1]
                .width()
                .abs_diff(part[0].width())
                <= 1
    }

    fn add(&mut self, part: Block<'a>, outcome: Outcome) {
        (self.rows.end, self.last, self.parts) = (self.rows.end + part.len(), part, self.parts + 1);
        // Once one part has failed, they stand or fall together.
        if self.outcome.lost == 0 {
            self.outcome.add(outcome);
        }
    }
}

/// Whether one row is at most half of the other, and not because words stand for its entries.
fn is_step(above: &Line, below: &Line) -> bool {
    let (one, other) = (above.width(), below.width());
    one.min(other) * 2 <= one.max(other) && above.items().count() != below.items().count()
}

/// Whether `part` gives the sums of the square before it, or a number for each of its rows.
fn is_about(grid: &Grid, part: Block) -> bool {
    let order = grid.order();
    let gives = |line: &Line, across: usize, along: usize| {
        let sum = |at| {
            (0..order)
                .map(move |step| i128::from(grid.values[at * across + step * along]))
                .sum::<i128>()
        };
        line.width() == order
            && (line.entries().zip(0..)).all(|(cell, at)| sum(at) == i128::from(cell.value))
    };
    let are_sums = || {
        part.len() <= 3
            && part
                .iter()
                .all(|line| gives(line, order, 1) || gives(line, 1, order))
            && grid.blanks.is_empty()
            && grid.values.iter().any(|&value| value != grid.values[0])
    };
    order > 2 && (part.len() == order && entry_count(part) == order || are_sums())
}

/// Cuts at empty columns, or at wide spaces that run through every row.
pub fn across(page: Page, block: Block) -> Option<Outcome> {
    if page.is_column || block.len() < 3 || is_grid(block) || widest_gap(block) >= Gap::EMPTY_LINE {
        return None;
    }
    [true, false].into_iter().find_map(|by_fields| {
        let extent = |cell: &Cell| match by_fields {
            true => cell.field..cell.field + 1,
            false => cell.column..cell.end(),
        };
        let strips = free_strips(block.iter().flat_map(Line::entries).map(extent));
        let widths = strips.iter().map(Range::len);
        let (narrowest, widest) = (widths.clone().min()?, widths.max()?);
        let least = if by_fields {
            1
        } else {
            narrowest.midpoint(widest).max(narrowest + 2)
        };
        let gutters = strips.iter().filter(|strip| strip.len() >= least);
        let cuts: Vec<u32> = gutters
            .map(|strip| strip.start.midpoint(strip.end) as u32)
            .collect();
        cuts.first()?;
        let side_of = |cell: &Cell| cuts.partition_point(|&cut| cut <= extent(cell).start);
        let mut sides: Vec<(usize, Vec<Line>)> = vec![(0, Vec::new()); cuts.len() + 1];
        for (at, line) in block.iter().enumerate() {
            for cells in line
                .cells
                .chunk_by(|one, next| side_of(one) == side_of(next))
            {
                let (next, side) = &mut sides[side_of(&cells[0])];
                let line = Line::of(
                    cells,
                    line.row,
                    if *next == at {
                        line.gap
                    } else {
                        Gap::EMPTY_LINE
                    },
                );
                if line.width() > 0 {
                    side.push(line);
                    *next = at + 1;
                }
            }
        }
        let (mut whole, mut has_lists) = (Outcome::default(), false);
        for (_, side) in sides.iter().filter(|(_, side)| !side.is_empty()) {
            let outcome = read(
                Page {
                    is_column: true,
                    rows: None,
                    ..page
                },
                side,
            );
            has_lists |= outcome.is_bare_count;
            whole.add(outcome);
        }
        let is_sure = whole.grids.len() > 1 && !has_lists && whole.lost <= whole.grids.len();
        whole.if_proven_or(is_sure)
    })
}

/// The strips between the extents that none of them touches.
fn free_strips(extents: impl Iterator<Item = Range<u32>>) -> Vec<Range<usize>> {
    let mut is_used = Vec::new();
    for Range { start, end } in extents {
        is_used.resize(is_used.len().max(end as usize), false);
        is_used[start as usize..end as usize].fill(true);
    }
    let (mut strips, mut at) = (Vec::new(), 0);
    for strip in is_used.chunk_by(bool::eq) {
        strips.extend((!strip[0] && at > 0).then_some(at..at + strip.len()));
        at += strip.len();
    }
    strips
}
