//! Reads a block as a square with something wrong in it. That competes like any other reading, so a
//! slip does not break a square into the smaller ones that may lie inside it.

use super::*;

/// It scores only if one thing is wrong: one row, one entry of a list, or the number of rows.
pub fn score(block: Block) -> usize {
    let (height, typical, count) = (block.len(), typical(block), entry_count(block));
    let (width, order) = (typical.width(), (count + 1).isqrt());
    let is_list = order > 2 && is_nearly_a_list(block, width, order * order);
    let is_oblong = height != width && widest_gap(block) < Gap::CAPTION;
    let is_whole = |row: &&Row| row.width() == width && row.is_clean();
    let whole = block.iter().filter(is_whole);
    match height - whole.clone().count() {
        1 if height == width && has_outlier(block) => 0,
        0 | 1 if height == width && width > 2 => {
            let near = block.iter().filter(|row| is_near(row, typical));
            let kept: usize = near.map(|row| row.width().min(width)).sum();
            worth(&Vec::from_iter(whole.flat_map(Row::entries)), width) * kept
        }
        _ if is_list => (worth(&entries(block), order) - 1) * count,
        odd @ (0 | 1) if is_oblong && height.min(width) > 1 + odd => {
            SIGN * height.min(width).pow(2)
        }
        _ => 0,
    }
}

/// Whether a row stands apart from the others, as a title would.
fn has_outlier(block: Block) -> bool {
    !is_evenly_spaced(block) && parts(block, widest_gap(block)).any(|part| part.len() == 1)
}

/// Whether it is a list of this `length` that lacks an entry, or a column with two on one line.
fn is_nearly_a_list(block: Block, width: usize, length: usize) -> bool {
    let count = entry_count(block);
    let runs_on = has_width(block, 1) || widest_gap(block) < Gap::EMPTY_LINE;
    runs_on && count + 1 == length || width == 1 && block.len() == length && length < count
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
fn is_near(row: &Row, other: &Row) -> bool {
    let more_cells = row.cells.len().abs_diff(other.cells.len());
    more_cells <= 1 && more_cells + row.width().abs_diff(other.width()) <= 2
}

/// A row of the width that most have. In a tie, one that would make a square, or else the first.
pub fn typical(block: Block<'_>) -> &Row {
    let votes = |row: &&Row| {
        let alike = block.iter().filter(|other| other.width() == row.width());
        (alike.count(), row.width() == block.len().max(3))
    };
    let candidates = [block.len() - 1, block.len() / 2, 0].map(|at| &block[at]);
    let winner = candidates.into_iter().max_by_key(votes);
    winner.unwrap_or(&block[0])
}
