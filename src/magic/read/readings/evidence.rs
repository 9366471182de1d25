//! What a square's own numbers say for the way it was read.

use super::{Block, Row, TextCell, entries, entry_count, typical};
use crate::magic::Unit;

/// The cells as amounts of one unit, so that they can be added. What is no number is `None`.
pub fn amounts(cells: &[&TextCell]) -> Vec<Option<i128>> {
    let unit = Unit::of(cells.iter().filter_map(|cell| cell.number()));
    let amount = |cell: &&TextCell| Some(unit?.amount(cell.number()?));
    cells.iter().map(amount).collect()
}

/// Whether `total` is the sum of `line`. `None` if that cannot be told, as with a blank.
pub fn adds_up(line: Vec<&TextCell>, total: &TextCell) -> Option<bool> {
    let amounts = amounts(&Vec::from_iter([total].into_iter().chain(line)));
    Some(amounts[0]? == amounts[1..].iter().copied().sum::<Option<i128>>()?)
}

/// Whether two lines are of one length, and have one sum.
pub fn have_one_sum(one: &[&TextCell], other: &[&TextCell]) -> bool {
    let total = |amounts: &[Option<i128>]| amounts.iter().flatten().sum::<i128>();
    one.len() == other.len() && {
        let amounts = amounts(&[one, other].concat());
        total(&amounts[..one.len()]) == total(&amounts[one.len()..])
    }
}

/// The sums of the rows and then of the columns, if rows are `width` long.
fn sums(cells: &[&TextCell], width: usize) -> Vec<Option<i128>> {
    let amounts = amounts(cells);
    let rows = amounts.chunks(width).map(|row| row.iter().copied().sum());
    let mut columns = vec![Some(0); width];
    for (amount, at) in amounts.iter().zip((0..width).cycle()) {
        columns[at] = columns[at].and_then(|sum| Some(sum + (*amount)?));
    }
    rows.chain(columns).collect()
}

/// Whether it is semi-magic, which shows that even a doubtful shape was read rightly.
pub fn proves_itself(cells: &[&TextCell]) -> bool {
    if cells.len() <= 4 || !varies(cells) {
        return false;
    }
    let sums = sums(cells, cells.len().isqrt());
    sums.iter().all(|sum| sum.is_some() && *sum == sums[0])
}

pub fn varies(cells: &[&TextCell]) -> bool {
    cells.iter().any(|cell| cell.written != cells[0].written)
}

/// Whether at least seven in eight of the cells have a number of their own, or are blank.
pub fn are_mostly_different(cells: &[&TextCell]) -> bool {
    repeats(cells) * 8 <= cells.len()
}

pub fn repeats(cells: &[&TextCell]) -> usize {
    let mut numbers: Vec<i128> = amounts(cells).into_iter().flatten().collect();
    numbers.sort_unstable();
    numbers.windows(2).filter(|pair| pair[0] == pair[1]).count()
}

/// The order of the one square that the block's numbers show it to be, but for a slip. Such a
/// block is never cut into the smaller squares that may lie inside it.
pub fn order_if_one_square(block: Block) -> Option<usize> {
    let width = typical(block).width();
    let count = entry_count(block);
    let listed = (count + 1).isqrt();
    let order = match block.len() {
        height if width > 2 && height.abs_diff(width) <= 1 => width,
        height if listed > 2 && [count, count + 1, height].contains(&listed.pow(2)) => listed,
        _ => return None,
    };
    let cells = entries(block);
    let is_in_range = |cell: &&&TextCell| {
        cell.whole()
            .is_some_and(|it| (0..=order.pow(2) as i64).contains(&it))
    };
    let is_nearly_normal = cells.iter().filter(is_in_range).count() * 8 >= cells.len() * 7;
    let is_one = is_nearly_normal || order == width && have_nearly_one_sum(block, width);
    (is_one && are_mostly_different(&cells)).then_some(order)
}

/// Whether all but two of the whole rows have one sum.
fn have_nearly_one_sum(block: Block, width: usize) -> bool {
    let whole = block
        .iter()
        .filter(|row| row.width() == width && row.is_clean());
    let cells: Vec<&TextCell> = whole.flat_map(Row::entries).collect();
    let mut sums = sums(&cells, width);
    sums.truncate(cells.len() / width);
    sums.sort_unstable();
    let usual = sums.get(sums.len() / 2).copied().flatten();
    let agreeing = sums.iter().filter(|&&sum| sum.is_some() && sum == usual);
    agreeing.count() >= (block.len() - 2).max(3)
}
