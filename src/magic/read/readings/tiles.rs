//! Readings in which a row of the text is a row of a square, or of several.

use super::evidence::have_one_sum;
use super::*;

const SEVERAL: &str = "read these rows as several squares";

pub fn grid(page: Page, block: Block) -> Option<Outcome> {
    // Two phrases may have two numbers each by chance.
    let least = 2 + usize::from(block[0].is_labelled() && page.entries > 4);
    let cells = (block.len() >= least && is_grid(block)).then(|| entries(block))?;
    // Beyond an empty line, a row of another form is likelier to be a note.
    let goes_on =
        |two: Block| two[1].gap < Gap::EMPTY_LINE || apart::goes_on(&two[0], &two[1], page.text);
    Outcome::of(page, block, [cells]).if_proven_or(block.windows(2).all(goes_on))
}

/// A grid with other lines among its rows. It must prove itself.
pub fn interrupted(page: Page, block: Block) -> Option<Outcome> {
    let usual = typical(block);
    let is_row = |row: &&Row| row.width() == usual.width() && row.is_formed_like(usual);
    let height = block.iter().filter(is_row).count();
    let runs = block.chunk_by(|one, next| is_row(&one) == is_row(&next));
    let is_interrupted = runs.filter(|run| is_row(&&run[0])).count() > 1;
    if !is_interrupted || height != usual.width() || block.len() >= 2 * height {
        return None;
    }
    let (rows, others): (Vec<Row>, Vec<Row>) = block.iter().cloned().partition(|it| is_row(&it));
    let mut outcome = grid(page, &rows)?;
    outcome.add(Outcome::aside(page, &others));
    outcome.if_proven_or(false)
}

/// Squares of one order. They must prove themselves, unless they are plainly parted.
pub fn side_by_side(page: Page, block: Block) -> Option<Outcome> {
    let (height, width) = (block.len(), block[0].width());
    if block.iter().any(|row| row.width() != width) || !is_evenly_spaced(block) {
        return None;
    }
    let fits = |order: &usize| width.is_multiple_of(*order) && height.is_multiple_of(*order);
    let mut orders = (2..=height.min(width / 2)).filter(fits);
    let parted = orders.clone().find(|&order| is_parted(block, order));
    let order = parted.or(orders.find(|&order| order == height))?;
    let has_word_inside = |(at, step): (usize, &[TextCell])| step.len() > 2 && at % order != 0;
    if block.iter().flat_map(steps).any(has_word_inside) {
        return None;
    }
    let all = &entries(block);
    let squares = (0..all.len() / order.pow(2)).map(|at| {
        let (top, left) = (at * order / width * order, at * order % width);
        let row = |row: usize| &all[row * width + left..][..order];
        (top..top + order).flat_map(row).copied().collect()
    });
    let outcome = Outcome::of(page, block, squares);
    let is_doubtful = |cell: &TextCell| matches!(cell.kind, Kind::Dash | Kind::Garbled);
    let is_plain = parted.is_some() && !block.iter().flat_map(Row::run).any(is_doubtful);
    if is_plain && order == height {
        return Some(outcome);
    }
    outcome.guessed(block, SEVERAL)
}

/// The cells from each entry to the next, after the number of entries that come before that next.
fn steps(row: &Row) -> impl Iterator<Item = (usize, &[TextCell])> + Clone {
    let run = row.run();
    let places = (0..run.len()).filter(|&at| run[at].is_entry());
    let pairs = places.clone().zip(places.skip(1));
    (1..).zip(pairs.map(|(from, to)| &run[from..=to]))
}

/// Whether words, separators or spaces part the rows after every `order` entries.
fn is_parted(block: Block, order: usize) -> bool {
    let steps = |row, between| steps(row).filter(move |(at, _)| (at % order == 0) == between);
    let stands_out = |measure: fn(&TextCell, &TextCell) -> u32, slack: u32, is_even: bool| {
        let size = move |(_, step): (_, &[TextCell])| measure(&step[0], &step[step.len() - 1]);
        block.iter().all(|row| {
            let inside = steps(row, false).map(size).max().unwrap_or(0);
            let is_in_line = !is_even || steps(row, false).map(size).all(|it| it == inside);
            is_in_line && steps(row, true).map(size).all(|it| it > inside + slack)
        })
    };
    let has_words = |row| steps(row, true).all(|(_, step)| step.len() > 2);
    let worded_rows = block
        .iter()
        .filter(|&row| !row.is_clean() && has_words(row));
    // Short numbers widen a space by chance, and edges count only if they are evenly spaced.
    worded_rows.count() > usize::from(order == 2)
        || stands_out(|one, next| next.field - one.field, 0, false)
        || stands_out(|one, next| next.left.saturating_sub(one.right), 1, false)
        || order > 2 && stands_out(|one, next| next.left.saturating_sub(one.left), 0, true)
        || order > 2 && stands_out(|one, next| next.right.saturating_sub(one.right), 0, true)
}

/// Squares with no gap between them, and perhaps a row or two of labels above or below each.
/// Nothing but its sums shows where a square begins, so each must prove itself.
pub fn stacked(page: Page, block: Block) -> Option<Outcome> {
    if block.len() < 4 || is_grid(block) || !is_evenly_spaced(block) {
        return None;
    }
    let square_at = |top: usize| {
        let rows = block.get(top..top + block.get(top)?.width())?;
        (is_grid(rows) && proves_itself(&entries(rows))).then_some((top, rows))
    };
    let mut outcome = Outcome::default();
    let mut top = 0;
    let mut above = None;
    while top < block.len() {
        let next = (top..top + 3).find_map(square_at);
        let labels = &block[top..next.map_or(block.len(), |(start, _)| start)];
        // A row with the magic sum shows that the cuts are out of step, and a wider one is no label.
        let mut neighbours = above.into_iter().chain(next.map(|(_, rows)| rows));
        let is_cut_off = |rows: Block| {
            let top = entries(&rows[..1]);
            let is_more =
                |row: Block| row[0].width() > top.len() || have_one_sum(&entries(row), &top);
            labels.chunks(1).any(is_more)
        };
        if labels.len() > 2 || neighbours.any(is_cut_off) {
            return None;
        }
        outcome.add(Outcome::aside(page, labels));
        let Some((start, rows)) = next else { break };
        outcome.add(Outcome::of(page, rows, [entries(rows)]));
        top = start + rows.len();
        above = Some(rows);
    }
    match outcome.found.len() {
        1 => Some(outcome),
        _ => outcome.guessed(block, SEVERAL),
    }
}

/// A wide matrix as numeric tools print it: some columns, then the next few below them.
pub fn column_blocks(page: Page, block: Block) -> Option<Outcome> {
    let widest = Some(widest_gap(block)).filter(|&gap| gap > Gap::NONE)?;
    let blocks = parts(block, widest).map(|part| match part {
        [top, row, ..] if top.width() + 1 == row.width() && counts_up(top.entries()) => &part[1..],
        _ => part,
    });
    let order = blocks.clone().next()?.len();
    let is_even = |part: Block| part.len() == order && has_width(part, part[0].width());
    if order < 3 || block[0].width() == 1 || !blocks.clone().all(is_even) {
        return None;
    }
    let has_labels = |part: Block| part[0].cells[0].kind == Kind::Label;
    let are_named = blocks
        .clone()
        .all(|part| has_labels(part) || is_numbered(part));
    let skipped = |part: Block| usize::from(are_named && !has_labels(part));
    let blocks: Vec<Block> = blocks.collect();
    let row = |at: usize| {
        blocks
            .iter()
            .flat_map(move |it| &it[at].run()[skipped(it)..])
    };
    let cells = (row(0).count() == order).then(|| (0..order).flat_map(row).collect())?;
    // Something must say that the blocks belong together: row names, "Column 4", or R's "[,4]".
    let between = &page.text[blocks[0][order - 1].start() as usize..blocks[1][0].start() as usize];
    let is_plain = are_named || between.contains("olumn") || between.contains("[,");
    let clause = "joined columns that were printed in blocks";
    let outcome = Outcome::of(page, block, [cells]).saying(&block[0].cells, clause);
    outcome.if_proven_or(is_plain)
}
