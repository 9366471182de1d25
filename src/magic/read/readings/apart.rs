//! Readings that cut a block where its layout parts it, and read each part.

use super::*;
use std::ops::Range;

/// Cuts at the widest gaps between rows or, failing any, where rows become much shorter or longer.
pub fn down(page: Page, block: Block) -> Option<Outcome> {
    let widest = widest_gap(block);
    let parts = block.chunk_by(|above, below| match widest {
        Gap::NONE => !is_step(above, below),
        _ => below.gap < widest,
    });
    let parts = Some(parts.collect::<Vec<_>>()).filter(|parts| parts.len() > 1)?;
    // Like parts that are no squares alone may be one together, so they are first read as a group.
    let is_scrap =
        |it: Block| (it.len() == 1 || !is_grid(it)) && margins::framed(page, it).is_none();
    let groups = parts.chunk_by(|above, below| {
        let are_as_high = above.len().abs_diff(below.len()) <= 1 && below.len() > 2;
        let are_as_wide = above[above.len() - 1].width().abs_diff(below[0].width()) <= 1;
        widest < Gap::TABLE && (are_as_high || are_as_wide) && is_scrap(above) && is_scrap(below)
    });
    let mut rest = block;
    let groups = groups.filter_map(|group| rest.split_off(..group.iter().map(|it| it.len()).sum()));
    let groups: Vec<Block> = groups.collect();

    let (mut whole, mut list_length) = (Outcome::default(), 0);
    for &part in if groups.len() > 1 { &groups } else { &parts } {
        if whole.grids.last().is_some_and(|grid| is_about(grid, part)) {
            whole.pass_over(page, part);
            continue;
        }
        let outcome = read(page, part);
        if outcome.bare_lists > 0 {
            list_length = outcome.grids[0].len();
        }
        whole.add(outcome);
    }
    // The danger is to read each row of a faulty square of order 9 as a square of order 3.
    let (lists, lost) = (whole.bare_lists, whole.lost);
    let are_titled = widest >= Gap::CAPTION && lists != list_length;
    let are_rows = could_be_rows(lists, list_length) && !are_titled && widest < Gap::TABLE;
    let has_failed = lost > 2 || whole.grids.is_empty();
    let are_alike = groups.len() == 1 || widest < Gap::TABLE && lists > 0 && lost > 3 * list_length;
    let fall_together = are_alike && has_failed && whole.grids.len() == lists;
    let is_sure = match widest {
        _ if are_rows || fall_together => return None,
        Gap::NONE => lost <= 2 || whole.grids.len() > lists && lost * 3 <= entry_count(block),
        // Rules are drawn inside squares too.
        _ => widest >= Gap::EMPTY_LINE || !is_grid(block),
    };
    whole.if_proven_or(is_sure)
}

/// Whether one row is at most half of the other, and not because words stand for its entries.
fn is_step(above: &Row, below: &Row) -> bool {
    let (one, other) = (above.width(), below.width());
    one.min(other) * 2 <= one.max(other) && above.items().count() != below.items().count()
}

/// Whether `part` gives the sums of the square before it, or a number for each of its rows.
fn is_about(grid: &Grid, part: Block) -> bool {
    let order = grid.len().isqrt();
    let gives_sums = |row: &Row| {
        let given = row.entries().map(|cell| Some(cell.value.into()));
        let mut lines = sums(grid, |cell| *cell).into_iter();
        row.width() == order && lines.any(|sums| sums.eq(given.clone()))
    };
    let varies = || grid.iter().any(|cell| *cell != grid[0]);
    let is_column = part.len() == order && has_width(part, 1) && part[0].gap < Gap::CAPTION;
    let are_labels = is_column && !proves_itself(&entries(part));
    order > 2 && (are_labels || part.len() <= 3 && part.iter().all(gives_sums) && varies())
}

/// Cuts at empty columns, or at wide spaces that run through every row.
pub fn across(page: Page, block: Block) -> Option<Outcome> {
    if page.is_column || block.len() < 3 || is_grid(block) || widest_gap(block) >= Gap::EMPTY_LINE {
        return None;
    }
    let by_fields = at_gutters(page, block, |cell| cell.field..cell.field + 1, false);
    // Among tags, the width of a space says nothing.
    let is_plain = !source(page.text, &block[0].cells).contains("</");
    by_fields.or_else(|| is_plain.then(|| at_gutters(page, block, |it| it.left..it.right, true))?)
}

type Extent = fn(&Cell) -> Range<u32>;

fn at_gutters(mut page: Page, block: Block, extent: Extent, only_wide: bool) -> Option<Outcome> {
    let mut extents: Vec<_> = block.iter().flat_map(Row::entries).map(extent).collect();
    extents.sort_unstable_by_key(|extent| extent.start);
    let (mut strips, mut reach) = (Vec::new(), extents[0].end);
    for Range { start, end } in extents {
        strips.extend((start > reach).then_some(reach..start));
        reach = reach.max(end);
    }
    let widths = strips.iter().map(Range::len);
    let (narrowest, widest) = (widths.clone().min()?, widths.max()?);
    strips.retain(|it| !only_wide || it.len() > narrowest.midpoint(widest).max(narrowest + 1));
    strips.first()?;

    let middle = |strip: &Range<u32>| strip.start.midpoint(strip.end);
    let side_of = |it: &Cell| strips.partition_point(|strip| middle(strip) <= extent(it).start);
    let mut sides: Vec<Vec<Row>> = (0..=strips.len()).map(|_| Vec::new()).collect();
    for row in block {
        for cells in row.cells.chunk_by(|a, b| side_of(a) == side_of(b)) {
            let (side, mut row) = (&mut sides[side_of(&cells[0])], row.with(cells));
            if side.last().is_some_and(|above| above.index + 1 < row.index) {
                row.gap = Gap::EMPTY_LINE;
            }
            side.extend((row.width() > 0).then_some(row));
        }
    }
    (page.is_column, page.rows) = (true, None);
    let mut whole = Outcome::default();
    for side in sides.iter().filter(|side| !side.is_empty()) {
        whole.add(read(page, side));
    }
    let is_sure = whole.grids.len() > 1 && whole.bare_lists == 0 && whole.lost <= whole.grids.len();
    (whole.lost * 2 <= entry_count(block)).then(|| whole.if_proven_or(is_sure))?
}
