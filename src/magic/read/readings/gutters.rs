//! Cuts a block at empty columns, or at wide spaces that run through every row.

use super::*;
use std::ops::Range;

type Extent = fn(&TextCell) -> Range<u32>;

pub fn across(page: Page, block: Block) -> Option<Outcome> {
    if page.is_side || block.len() < 3 || is_grid(block) || widest_gap(block) >= Gap::EMPTY_LINE {
        return None;
    }
    // Among tags, the width of a space says nothing.
    let is_plain = !source(page.text, &block[0].cells).contains("</");
    let by_spaces = is_plain.then(|| cut(page, block, |cell| cell.left..cell.right, true));
    let by_fields = cut(page, block, |cell| cell.field..cell.field + 1, false);
    let both = [by_spaces.flatten(), by_fields].into_iter();
    both.flatten().min_by_key(|outcome| !outcome.is_complete())
}

fn cut(mut page: Page, block: Block, extent: Extent, only_wide: bool) -> Option<Outcome> {
    let mut extents: Vec<_> = block.iter().flat_map(Row::entries).map(extent).collect();
    extents.sort_unstable_by_key(|extent| extent.start);
    let mut strips = Vec::new();
    let mut reach = extents[0].end;
    for Range { start, end } in extents {
        strips.extend((start > reach).then_some(reach..start));
        reach = reach.max(end);
    }
    let widths = strips.iter().map(Range::len);
    let narrowest = widths.clone().min()?;
    let widest = widths.max()?;
    strips.retain(|it| !only_wide || it.len() > narrowest.midpoint(widest).max(narrowest + 1));
    strips.first()?;

    let middle = |strip: &Range<u32>| strip.start.midpoint(strip.end);
    let side_of = |it: &TextCell| strips.partition_point(|strip| middle(strip) <= extent(it).start);
    // The rows of each side, and the place in the block just below its last.
    let mut sides: Vec<(Vec<Row>, usize)> = (0..=strips.len()).map(|_| (Vec::new(), 0)).collect();
    for (at, row) in block.iter().enumerate() {
        for cells in row.cells.chunk_by(|a, b| side_of(a) == side_of(b)) {
            let ((side, next), mut row) = (&mut sides[side_of(&cells[0])], row.with(cells));
            if row.width() > 0 {
                let is_apart = std::mem::replace(next, at + 1) < at;
                row.gap = if is_apart { Gap::EMPTY_LINE } else { row.gap };
                side.push(row);
            }
        }
    }
    page.is_side = true;
    let mut whole = Outcome::default();
    for (side, _) in sides.iter().filter(|it| !it.0.is_empty()) {
        whole.add(read(page, side));
    }
    let is_plain = whole.found.len() > 1 && whole.is_all_plain() && whole.is_complete();
    // A number or two beyond the end of a row are a slip in it, and no second square.
    let has_two = whole.found.len() > 1
        || whole
            .largest_stray
            .as_ref()
            .is_some_and(|it| it.entries > 2);
    whole.if_proven_or(is_plain).filter(|_| has_two)
}
