//! Readings that cut a block between rows, where its layout parts them, and read each part.

use super::*;

/// Cuts at the widest gaps.
pub fn at_gaps(page: Page, block: Block) -> Option<Outcome> {
    let widest = Some(widest_gap(block)).filter(|&gap| gap > Gap::NONE)?;
    let whole = in_parts(page, block, parts(block, widest));
    // Rules are drawn inside squares too, and a column may have an empty line after each row.
    let are_rows = whole.grids.first().map(Vec::len) == Some(whole.grids.len());
    let is_weak = match block[0].width() {
        1 => widest <= Gap::EMPTY_LINE && are_rows,
        width => widest < Gap::EMPTY_LINE && block.len() < 2 * width,
    };
    let whole = whole.less(if is_weak { WEAK_CUT } else { 0 });
    (whole.score > 0 || widest == Gap::TABLE).then_some(whole)
}

/// Cuts where the labels change their form, or rows become much shorter or longer.
pub fn at_changes(page: Page, block: Block) -> Option<Outcome> {
    let parts = block.chunk_by(|above, below| goes_on(above, below, page.text));
    parts.clone().nth(1)?;
    let whole = Some(in_parts(page, block, parts)).filter(|whole| whole.score > 0)?;
    // Among many ragged rows, a few may be square by chance.
    let found: usize = whole.grids.iter().map(Vec::len).sum();
    whole.if_proven_or(found == 0 || found * 3 >= entry_count(block))
}

/// Whether `below` is of the same form as `above`, but for a slip or an "M =".
pub fn goes_on(above: &Row, below: &Row, text: &str) -> bool {
    let less = above.width().min(below.width());
    let more = above.width().max(below.width());
    // Beside only two numbers, a word may be that of a title such as "1 of 880".
    let mut items = above.items().chain(below.items());
    let is_no_title = less > 2 || items.any(|cell| cell.kind == Kind::Garbled);
    let has_slip = is_no_title && less + 1 == more && above.cells.len() == below.cells.len();
    let [label, after] = above.labels();
    let is_as_long = less == more || less + 1 == more && !(above.is_clean() && after.is_empty());
    let is_assigned = is_as_long && source(text, label).ends_with('=');
    has_slip || is_assigned || less * 2 > more && above.is_formed_like(below)
}

/// Reads each part. Like parts that are no squares alone are also read together.
fn in_parts<'a>(page: Page, block: Block, parts: impl Iterator<Item = Block<'a>>) -> Outcome {
    let mut parts = parts.map(|part| (part, read(page, part))).peekable();
    let (mut whole, mut top, mut before) = (Outcome::default(), 0, None);
    while let Some((first, mut outcome)) = parts.next() {
        if before.is_some_and(|square| is_about(square, first, &outcome)) {
            whole.add(Outcome::aside(page, first, outcome.score));
            top += first.len();
            continue;
        }
        let (mut last, mut height) = (first, first.len());
        while outcome.is_scrap()
            && let Some(next) = parts.next_if(|it| it.1.is_scrap() && are_alike(last, it.0))
        {
            (last, height) = (next.0, height + next.0.len());
            outcome.add(next.1);
        }
        if first.len() < height && height < block.len() {
            outcome = best(page, &block[top..][..height], vec![(GAPS, outcome)]);
        }
        before = outcome.grids.last().map(order_and_total).or(before);
        whole.add(outcome);
        top += height;
    }
    whole
}

fn order_and_total(square: &Grid) -> (usize, i128) {
    let cells = square.iter().flatten().map(|&cell| i128::from(cell));
    (square.len().isqrt(), cells.sum())
}

/// Whether `rows`, which alone give `own`, hold the sums of the square before, or name its rows.
fn is_about((order, total): (usize, i128), rows: Block, own: &Outcome) -> bool {
    let row_total = |row: &Row| row.entries().map(|it| i128::from(it.value)).sum::<i128>();
    let gives_sums = |row: &Row| row.width() == order && row_total(row) == total;
    let is_column = rows.len() == order && has_width(rows, 1) && rows[0].gap < Gap::CAPTION;
    own.solid == 0 && (is_column && !own.grids.is_empty() || rows.iter().all(gives_sums))
}

/// Whether two parts could be rows of one square, lines of one list, or blocks of columns.
fn are_alike(above: Block, below: Block) -> bool {
    let (last, next) = (&above[above.len() - 1], &below[0]);
    // Blocks of one height may have run together, and some may have a heading.
    let are_as_high = below.len() > 2 && (above.len() + 1) % below.len() <= 2;
    let is_end = next.gap == Gap::NONE && next.width() < last.width();
    let fits = last.width() == next.width() || are_as_high || is_end;
    fits && next.gap < Gap::TABLE && last.is_formed_like(next)
}
