//! Readings of flat lists, which give a square row by row without showing where its rows end.

use super::*;

/// The largest order that is looked for in a list of several squares.
const LARGEST_AMONG_SEVERAL: usize = 32;

/// The entries of a row, of a column, or of a column beside its numbering.
fn listed(block: Block<'_>) -> Option<Vec<&Cell>> {
    let is_row = matches!(block, [row] if row.is_clean() && row.before_empty_cell().is_none());
    if block.len() >= 9 && has_width(block, 2) && is_numbered(block) {
        return Some(block.iter().map(|row| &row.run()[1]).collect());
    }
    (is_row || has_width(block, 1)).then(|| entries(block))
}

pub fn flat(page: Page, block: Block) -> Option<Outcome> {
    let cells = listed(block).filter(|cells| is_square(cells.len()))?;
    let (count, others) = (cells.len(), page.entries - cells.len());
    let is_alone = others == 0 && page.captions.is_empty();
    let clause = match count {
        1 if is_alone => return Some(Outcome::of(page, block, [cells])),
        // Any few numbers could be such a square, and so could a heading.
        _ if count == 1 || count == 4 && others > 0 => return None,
        _ if others > 2 && counts_up(cells.iter().copied()) => return None,
        _ if count < entry_count(block) => "read a flat list, without its numbering",
        _ => "read a flat list, row by row",
    };
    let outcome = Outcome::of(page, block, [cells]).listing(&block[0].cells, clause);
    let are_phrases = matches!(block, [one, two, ..] if one.is_labelled() && two.is_labelled());
    outcome.explaining(block, count).if_proven_or(!are_phrases)
}

/// They could be the rows of one square, so they must prove themselves or all have labels.
pub fn one_to_a_line(page: Page, block: Block) -> Option<Outcome> {
    let (height, width) = (block.len(), spoilt::typical(block).width());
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
        outcome.add(spoilt::square(page, row, entry_count(row)));
    }
    outcome.if_proven_or(others.is_empty() && rows.iter().all(Row::is_labelled))
}

/// A list that is wrapped over lines, or that holds several squares. Each must prove itself.
pub fn running_on(page: Page, block: Block) -> Option<Outcome> {
    let (list, top, last) = (listed(block), &block[0].cells, &block[block.len() - 1]);
    let is_wrapped = list.is_none() && block.len() > 1 && block.iter().all(Row::is_clean);
    let is_wrapped = is_wrapped && !is_grid(block) && is_evenly_spaced(block);
    let all = list.or_else(|| is_wrapped.then(|| entries(block)))?;
    if is_wrapped && is_square(all.len()) && proves_itself(&all) {
        // As many bare lines as rows are rows, of the wrong lengths.
        let are_rows = all.len().isqrt() == block.len() && !last.is_labelled() && last.width() > 1;
        let clause = "read a flat list that runs over several lines";
        return (!are_rows).then(|| Outcome::of(page, block, [all]).saying(top, clause));
    }
    let (mut rest, mut squares) = (&all[..], Vec::new());
    while !rest.is_empty() {
        let mut starts = (3..=LARGEST_AMONG_SEVERAL).map_while(|order| rest.get(..order * order));
        let square = starts.find(|cells| proves_itself(cells))?;
        squares.push(square.to_vec());
        rest = &rest[square.len()..];
    }
    let outcome = (squares.len() > 1).then(|| Outcome::of(page, block, squares))?;
    Some(outcome.guessing(top, "read one list as several squares"))
}
