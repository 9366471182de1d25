//! What a square's own numbers say for the way it was read.

use super::Cell;

/// What an entry scores for each sign that it was read rightly, such as lying in a square at all.
pub const SIGN: usize = 4;

/// Of each row, and of each column, if rows are `width` long. A line with a blank has none.
pub fn sums(cells: &[&Cell], width: usize) -> [Vec<Option<i128>>; 2] {
    let value = |cell: &&Cell| cell.number().map(i128::from);
    let rows = cells.chunks(width).map(|row| row.iter().map(value).sum());
    let mut columns = vec![Some(0); width];
    for (cell, at) in cells.iter().zip((0..width).cycle()) {
        columns[at] = columns[at].and_then(|sum| Some(sum + value(cell)?));
    }
    [rows.collect(), columns]
}

/// Whether it is semi-magic, which shows that even a doubtful shape was read rightly.
pub fn proves_itself(cells: &[&Cell]) -> bool {
    let sums = sums(cells, cells.len().isqrt()).concat();
    cells.len() > 4 && varies(cells) && sums.iter().all(|sum| sum.is_some() && *sum == sums[0])
}

pub fn varies(cells: &[&Cell]) -> bool {
    cells.iter().any(|cell| cell.value != cells[0].value)
}

/// The score of each entry of a square, which may lack some. A slip or two does not change it.
pub fn worth(cells: &[&Cell], order: usize) -> usize {
    if order < 3 || cells.is_empty() {
        return SIGN - 1;
    }
    let [mut lines, columns] = sums(cells, order);
    // If a row is missing, the columns say nothing, and the other rows must all agree.
    let mut enough = lines.len().max(3);
    if cells.len() == order * order {
        lines.extend(columns);
        enough = order + 1;
    }
    lines.sort_unstable();
    let usual = lines[lines.len() / 2];
    let agreeing = lines.iter().filter(|&&sum| sum.is_some() && sum == usual);
    let is_nearly_magic = agreeing.count() >= enough && varies(cells);

    let mut is_seen = vec![false; order * order + 1];
    let mut is_new = |at: usize| {
        is_seen
            .get_mut(at)
            .is_some_and(|it| !std::mem::replace(it, true))
    };
    let values = cells.iter().filter_map(|it| it.number()?.try_into().ok());
    let is_nearly_normal = values.filter(|&it| is_new(it)).count() * 8 >= cells.len() * 7;
    SIGN * (1 + usize::from(is_nearly_magic) + usize::from(is_nearly_normal))
}
