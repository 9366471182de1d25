//! Readings that cut a block between rows, where its layout parts them, and read each part.

use super::evidence::amounts;
use super::*;

/// Cuts at the widest gaps.
pub fn at_gaps(page: Page, block: Block) -> Option<Outcome> {
    let widest = Some(widest_gap(block)).filter(|&gap| gap > Gap::NONE)?;
    Some(in_parts(page, block, parts(block, widest)))
}

/// Cuts where the labels change their form, or rows become much shorter or longer.
pub fn at_changes(page: Page, block: Block) -> Option<Outcome> {
    let parts = block.chunk_by(|above, below| goes_on(above, below, page.text));
    parts.clone().nth(1)?;
    Some(in_parts(page, block, parts))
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
    let mut whole = Outcome::default();
    let mut top = 0;
    while let Some((first, mut outcome)) = parts.next() {
        if whole
            .found
            .last()
            .is_some_and(|square| is_about(square, first, &outcome))
        {
            whole.add(Outcome::aside(page, first));
            top += first.len();
            continue;
        }
        let mut last = first;
        let mut height = first.len();
        while outcome.is_scrap()
            && let Some(next) = parts.next_if(|it| it.1.is_scrap() && are_alike(last, it.0))
        {
            last = next.0;
            height += next.0.len();
            outcome.add(next.1);
        }
        if first.len() < height && height < block.len() {
            outcome = one_or_several(page, &block[top..][..height], Some(outcome));
        }
        whole.add(outcome);
        top += height;
    }
    whole
}

/// Whether `rows`, which alone give `own`, hold the sums of the square before, or name its rows.
fn is_about(square: &Found, rows: Block, own: &Outcome) -> bool {
    let order = square.grid.order();
    if !own.found.iter().all(|it| it.standing == Standing::Slight) {
        return false;
    } else if square.standing == Standing::Proven && rows.len() == order && has_width(rows, 1) {
        return rows[0].gap < Gap::CAPTION;
    }
    let gives_sums = |row: &Row| {
        let cell = |&written| TextCell {
            written,
            ..row.run()[0]
        };
        let inside: Vec<TextCell> = square.grid.cells().iter().flatten().map(cell).collect();
        let amounts = amounts(&Vec::from_iter(row.entries().chain(&inside)));
        let [sums, cells] = [&amounts[..order], &amounts[order..]];
        let total = |amounts: &[Option<i128>]| amounts.iter().copied().sum::<Option<i128>>();
        total(sums).is_some() && total(sums) == total(cells)
    };
    let may_be_sums = rows.len() <= 2 && has_width(rows, order) && !square.grid.has_blanks();
    may_be_sums && rows.iter().all(gives_sums)
}

/// Whether two parts could be rows of one square, lines of one list, or blocks of columns.
fn are_alike(above: Block, below: Block) -> bool {
    let last = &above[above.len() - 1];
    let next = &below[0];
    // Blocks of one height may have run together, and some may have a heading.
    let are_as_high = below.len() > 2 && (above.len() + 1) % below.len() <= 2;
    let is_end = next.gap == Gap::NONE && next.width() < last.width();
    let fits = last.width() == next.width() || are_as_high || is_end;
    fits && next.gap < Gap::TABLE && last.is_formed_like(next)
}
