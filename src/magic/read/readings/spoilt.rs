//! Reads a block as a square with something wrong in it. That competes like any other reading, so a
//! slip does not break a square into the smaller ones that may lie inside it.

use super::*;

/// It scores only if one thing is wrong: one row, the number of rows, or one entry of a list.
pub fn score(block: Block) -> usize {
    let (height, typical, count) = (block.len(), typical(block), entry_count(block));
    let (width, order) = (typical.width(), (count + 1).isqrt());
    let is_whole = |row: &&Row| row.width() == width && row.is_clean();
    let whole = block.iter().filter(is_whole);
    let widest = widest_gap(block);
    let has_outlier = parts(block, widest).any(|part| part.len() == 1);
    let is_odd = |row: &&Row| row.words() != block[0].words();
    let is_list =
        has_width(block, 1) || widest < Gap::EMPTY_LINE && block.iter().filter(is_odd).count() <= 1;
    let lacks_one = is_list && count + 1 == order * order;
    let has_one_more = width == 1 && height == order * order && height < count;
    let is_short_list = order > 2 && (lacks_one || has_one_more);
    match height - whole.clone().count() {
        1 if height == width && has_outlier && !is_evenly_spaced(block) => 0,
        0 | 1 if height == width && width > 2 => {
            let near = block.iter().filter(|row| is_near(row, typical));
            let count: usize = near.map(|row| row.width().min(width)).sum();
            worth(&Vec::from_iter(whole.flat_map(Row::entries)), width) * count
        }

        _ if is_short_list && height == 1 => count,
        _ if is_short_list && !has_width(block, width.max(2)) => {
            (worth(&entries(block), order) - 1) * count
        }
        odd @ (0 | 1) if height.min(width) > 1 + odd && height != width => {
            SIGN * height.min(width).pow(2)
        }
        _ => 0,
    }
}

pub fn square(page: Page, block: Block, score: usize) -> Outcome {
    let count = entry_count(block);
    let mut outcome = Outcome::spoilt(count, score, fault::blame(page, block, typical(block)));
    // Phrases are better quoted than blamed.
    if count < 3 || score == 0 && block.iter().all(|row| row.words() > 0) {
        outcome.notes = Outcome::aside(page, block, 0).notes;
    }
    outcome
}

/// Whether a slip in `row` could be all that makes it unlike `other`.
pub fn is_near(row: &Row, other: &Row) -> bool {
    let more_cells = row.cells.len().abs_diff(other.cells.len());
    more_cells <= 1 && more_cells + row.width().abs_diff(other.width()) <= 2
}

/// A row of the width that most have. In a tie, one that would make a square, or else the first.
pub fn typical(block: Block<'_>) -> &Row {
    let votes = |row: &&Row| {
        let alike = block.iter().filter(|other| other.width() == row.width());
        (alike.count(), row.width() == block.len())
    };
    let candidates = [block.len() - 1, block.len() / 2, 0].map(|at| &block[at]);
    let winner = candidates.into_iter().max_by_key(votes);
    winner.unwrap_or(&block[0])
}
