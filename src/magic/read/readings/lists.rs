//! Readings of flat lists, which give a square row by row without showing where its rows end.

use super::*;

/// The largest order that is looked for in a list of several squares.
const LARGEST_AMONG_SEVERAL: usize = 32;

/// The entries of a row, of a column, or of a column beside its numbering.
fn listed(block: Block<'_>) -> Option<Vec<&TextCell>> {
    let is_row = matches!(block, [row] if row.is_clean() && row.before_empty_cell().is_none());
    if block.len() >= 9 && has_width(block, 2) && is_numbered(block) {
        return Some(block.iter().map(|row| &row.run()[1]).collect());
    }
    (is_row || has_width(block, 1)).then(|| entries(block))
}

pub fn flat(page: Page, block: Block) -> Option<Outcome> {
    let cells = listed(block).filter(|cells| is_square(cells.len()))?;
    let count = cells.len();
    let others = page.entries - cells.len();
    let is_alone = others == 0 && page.captions.is_empty();
    let is_rising = cells.is_sorted_by(|one, next| one.written.to_f64() < next.written.to_f64());
    let clause = match count {
        1 if is_alone => return Some(Outcome::of(page, block, [cells])),
        // Any few numbers could be such a square. So could a heading, or the numbers to be used.
        _ if count == 1 || count == 4 && others > 0 || is_rising && others > 2 => return None,
        _ if count < entry_count(block) => "read a flat list, without its numbering",
        _ => "read a flat list, row by row",
    };
    let outcome = Outcome::of(page, block, [cells]).listing(&block[0].cells, clause);
    let are_phrases = matches!(block, [one, two, ..] if one.is_labelled() && two.is_labelled());
    // A column may have a gap after each number, or after each row of the square.
    let has_parts_of = |height| parts(block, widest_gap(block)).all(|part| part.len() == height);
    outcome.if_proven_or(!are_phrases && (has_parts_of(1) || has_parts_of(count.isqrt())))
}

/// They could be the rows of one square, so most must prove themselves, or all have labels.
pub fn one_to_a_line(page: Page, block: Block) -> Option<Outcome> {
    let (height, width) = (block.len(), typical(block).width());
    let skipped = usize::from(!is_square(width) && is_numbered(block));
    let is_list = |it: &Row| it.is_clean() && it.width() >= 9 && is_square(it.width() - skipped);
    let count = block.iter().filter(|row| is_list(row)).count();
    if height < 2 || count * 2 <= height || !is_evenly_spaced(block) {
        return None;
    }
    let (rows, others): (Vec<Row>, Vec<Row>) = block.iter().cloned().partition(is_list);
    let lists = rows.iter().map(|it| it.entries().skip(skipped).collect());
    let clause = "read each line as a square";
    let mut outcome = Outcome::of(page, &rows, lists).listing(&rows[0].cells, clause);
    for row in others.chunks(1) {
        outcome.add(Outcome::stray(page, row));
    }
    let proven = outcome
        .found
        .iter()
        .filter(|it| it.standing == Standing::Proven);
    let is_plain =
        others.is_empty() && height.abs_diff(width) > 1 && rows.iter().all(Row::is_labelled);
    (is_plain || proven.count() * 2 >= count).then_some(outcome)
}

/// The entries of a list that is wrapped over lines.
fn unwrapped(block: Block<'_>) -> Option<Vec<&TextCell>> {
    let is_wrapped = block.len() > 1 && block.iter().all(Row::is_clean);
    (is_wrapped && !is_grid(block) && is_evenly_spaced(block)).then(|| entries(block))
}

/// One square, as a list that is wrapped over lines. It must prove itself.
pub fn wrapped(page: Page, block: Block) -> Option<Outcome> {
    let all = unwrapped(block)?;
    let last = block.last()?;
    // As many bare lines as rows are rows, of the wrong lengths.
    let are_rows = all.len().isqrt() == block.len() && !last.is_labelled() && last.width() > 1;
    let clause = "read a flat list that runs over several lines";
    (is_square(all.len()) && !are_rows && proves_itself(&all))
        .then(|| Outcome::of(page, block, [all]).saying(&block[0].cells, clause))
}

/// A list that holds several squares. Each must prove itself.
pub fn running_on(page: Page, block: Block) -> Option<Outcome> {
    let all = listed(block).or_else(|| unwrapped(block))?;
    let mut rest = &all[..];
    let mut squares = Vec::new();
    while !rest.is_empty() {
        let mut starts = (3..=LARGEST_AMONG_SEVERAL).map_while(|order| rest.get(..order * order));
        let square = starts.find(|cells| proves_itself(cells))?;
        squares.push(square.to_vec());
        rest = &rest[square.len()..];
    }
    let outcome = (squares.len() > 1).then(|| Outcome::of(page, block, squares))?;
    outcome.guessed(block, "read one list as several squares")
}
