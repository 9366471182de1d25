//! Readings of flat lists, which give a square row by row without showing where its rows end.

use super::super::lines::{Line, counts_up, is_square};
use super::super::sheet::Cell;
use super::outcome::proves_itself;
use super::tiles::cells;
use super::{Block, Outcome, Page, has_width, is_evenly_spaced, is_grid};

/// The largest order that is looked for in a list of several squares.
const LARGEST_AMONG_SEVERAL: usize = 32;

fn is_numbered(block: Block) -> bool {
    block.len() > 1 && counts_up(block.iter().map(|line| &line.run()[0]))
}

/// The entries of a row, of a column, or of a column beside its numbering.
fn listed<'a>(block: &[Line<'a>]) -> Option<Vec<&'a Cell>> {
    match block {
        [line] => (line.is_clean() && line.before_empty_cell().is_none()).then(|| cells(block)),
        _ if has_width(block, 1) => Some(cells(block)),
        _ if block.len() >= 9 && has_width(block, 2) && is_numbered(block) => {
            Some(block.iter().map(|line| &line.run()[1]).collect())
        }
        _ => None,
    }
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
        _ if block.len() > 1 && block[0].width() == 2 => {
            "read a flat list, row by row, without its numbering"
        }
        _ => "read a flat list, row by row",
    };
    let mut outcome = Outcome::of(page, block, [cells]).explaining(block, 0);
    outcome.is_bare_count = outcome.proven == 0 && outcome.lost == 0;
    let is_column_of_phrases = block.len() > 1 && block[0].is_labelled() && block[1].is_labelled();
    outcome
        .saying(block[0].at(), clause)
        .if_proven_or(!is_column_of_phrases)
}

/// Each must have a label or prove itself: they could be rows of one square.
pub fn one_to_a_line(page: Page, block: Block) -> Option<Outcome> {
    let (height, width) = (block.len(), block[0].width());
    let skipped = usize::from(!is_square(width) && is_numbered(block));
    let is_list =
        |line: &Line| line.is_clean() && line.width() >= 9 && is_square(line.width() - skipped);
    if height < 2 || !block.iter().all(is_list) || !is_evenly_spaced(block) {
        return None;
    }
    let lists = block
        .iter()
        .map(|line| line.entries().skip(skipped).collect());
    let outcome =
        Outcome::of(page, block, lists).saying(block[0].at(), "read each line as a square");
    let could_be_rows = (width / 2 + 1..=width + 2).contains(&height);
    outcome.if_proven_or(!could_be_rows && block.iter().all(Line::is_labelled))
}

/// A list that is wrapped over lines, or that holds several squares. Each must prove itself.
pub fn running_on(page: Page, block: Block) -> Option<Outcome> {
    let list = listed(block);
    let is_wrapped = list.is_none();
    let may_be_wrapped = || {
        block.len() > 1
            && !is_grid(block)
            && is_evenly_spaced(block)
            && block.iter().all(Line::is_clean)
    };
    let mut all = list.or_else(|| may_be_wrapped().then(|| cells(block)))?;
    // One number left over for the last line looks like a caption.
    let below = page
        .captions
        .binary_search_by_key(&(block[block.len() - 1].row + 1), |line| line.row);
    let tail = below
        .ok()
        .map(|at| &page.captions[at])
        .filter(|line| line.width() == 1 && is_wrapped && is_square(all.len() + 1));
    all.extend(tail.into_iter().flat_map(Line::entries));
    // As many lines as rows are rows, of the wrong lengths.
    if is_wrapped && is_square(all.len()) && all.len().isqrt() != block.len() && proves_itself(&all)
    {
        let mut outcome = Outcome::of(page, block, [all]);
        outcome.used_captions.extend(tail.map(|line| line.row));
        return Some(outcome.saying(
            block[0].at(),
            "read a flat list that runs over several lines",
        ));
    }
    let (mut rest, mut squares) = (&all[..], Vec::new());
    while !rest.is_empty() && tail.is_none() {
        let mut starts = (3..=LARGEST_AMONG_SEVERAL).map_while(|order| rest.get(..order * order));
        let square = starts.find(|cells| proves_itself(cells))?;
        squares.push(square.to_vec());
        rest = &rest[square.len()..];
    }
    let outcome = (squares.len() > 1).then(|| Outcome::of(page, block, squares))?;
    outcome
        .saying(block[0].at(), "read one list as several squares")
        .if_proven_or(false)
}
