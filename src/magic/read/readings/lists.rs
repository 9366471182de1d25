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
    // So few numbers are a square only if there are no others.
    let is_alone = page.rows == Some(block.len());
    let clause = match cells.len() {
        1 if is_alone && page.captions.is_empty() => {
            return Some(Outcome::of(page, block, [cells]));
        }
        count if count == 1 || count == 4 && !is_alone => return None,
        count if count < entry_count(block) => "read a flat list, without its numbering",
        _ => "read a flat list, row by row",
    };
    let outcome = Outcome::of(page, block, [cells]).explaining(block, 0);
    let are_phrases = matches!(block, [one, two, ..] if one.is_labelled() && two.is_labelled());
    let is_whole = !are_phrases && !goes_on_in_caption(page, block);
    outcome.listing(&block[0], clause).if_proven_or(is_whole)
}

/// Whether the line above or below is more of the list, which a slip has made look like a caption.
fn goes_on_in_caption(page: Page, block: Block) -> bool {
    let (first, last) = (block[0].index, block[block.len() - 1].index);
    let near = [first.wrapping_sub(1), last + 1].into_iter();
    near.filter_map(|at| page.caption(at)).any(|row| {
        row.cells.len() > 3 && row.cells[0].is_entry() && row.words() * 4 < row.items().count()
    })
}

/// Each must have a label or prove itself: they could be rows of one square.
pub fn one_to_a_line(page: Page, block: Block) -> Option<Outcome> {
    let (height, width) = (block.len(), block[0].width());
    let skipped = usize::from(!is_square(width) && is_numbered(block));
    let is_list = |it: &Row| it.is_clean() && it.width() >= 9 && is_square(it.width() - skipped);
    if height < 2 || !block.iter().all(is_list) || !is_evenly_spaced(block) {
        return None;
    }
    let lists = block.iter().map(|it| it.entries().skip(skipped).collect());
    let outcome = Outcome::of(page, block, lists).listing(&block[0], "read each line as a square");
    outcome.if_proven_or(!could_be_rows(height, width) && block.iter().all(Row::is_labelled))
}

/// A list that is wrapped over lines, or that holds several squares. Each must prove itself.
pub fn running_on(page: Page, block: Block) -> Option<Outcome> {
    let (list, last) = (listed(block), &block[block.len() - 1]);
    let is_wrapped = list.is_none() && block.len() > 1 && block.iter().all(Row::is_clean);
    let is_wrapped = is_wrapped && !is_grid(block) && is_evenly_spaced(block);
    let mut all = list.or_else(|| is_wrapped.then(|| entries(block)))?;
    // One number left over for the last line looks like a caption.
    let tail = page.caption(last.index + 1);
    let tail = tail.filter(|row| row.width() == 1 && is_wrapped && is_square(all.len() + 1));
    all.extend(tail.into_iter().flat_map(Row::entries));
    // As many bare lines as rows are rows, of the wrong lengths.
    let are_rows = all.len().isqrt() == block.len() && !last.is_labelled();
    if is_wrapped && is_square(all.len()) && proves_itself(&all) {
        let mut outcome = Outcome::of(page, block, [all]);
        outcome.used_captions.extend(tail.map(|row| row.index));
        let clause = "read a flat list that runs over several lines";
        return (!are_rows).then(|| outcome.saying(&block[0], clause));
    }
    let (mut rest, mut squares) = (&all[..all.len() - tail.iter().len()], Vec::new());
    while !rest.is_empty() {
        let mut starts = (3..=LARGEST_AMONG_SEVERAL).map_while(|order| rest.get(..order * order));
        let square = starts.find(|cells| proves_itself(cells))?;
        squares.push(square.to_vec());
        rest = &rest[square.len()..];
    }
    let outcome = (squares.len() > 1).then(|| Outcome::of(page, block, squares))?;
    Some(outcome.guessing(&block[0], "read one list as several squares"))
}
