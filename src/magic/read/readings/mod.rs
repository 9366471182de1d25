//! The ways to read a block of rows, and the order in which they are trusted.

mod apart;
mod evidence;
mod gutters;
mod lists;
mod margins;
mod outcome;
mod tiles;

pub use evidence::proves_itself;
pub use outcome::{Found, Outcome, Standing};

use super::{Allowed, fault};
use crate::text::notes::{Note, quote};
use crate::text::sheet::{Gap, Kind, Row, TextCell, counts_up, is_square, source};
use crate::words::grouped;
use evidence::{are_mostly_different, order_if_one_square, varies};

/// One row or more, from the top down.
pub type Block<'a> = &'a [Row];

/// What a reading may know beyond its block.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub text: &'a str,
    pub captions: &'a [Row],
    pub allowed: Allowed,
    /// How many entries the whole text has, at least.
    pub entries: usize,
    /// The block was cut from beside another, and is not cut that way again.
    pub is_side: bool,
}

/// It gives `None` if the block is not laid out that way.
type Way = fn(Page, Block) -> Option<Outcome>;

/// The ways in which a whole block may be one square. The first that applies is taken.
const AS_ONE: [Way; 5] = [
    margins::framed,
    tiles::grid,
    lists::flat,
    lists::wrapped,
    tiles::interrupted,
];

/// The ways in which it may hold several, with no gap between its rows to show where.
const AS_SEVERAL: [Way; 5] = [
    tiles::side_by_side,
    gutters::across,
    lists::one_to_a_line,
    tiles::stacked,
    lists::running_on,
];

pub fn read(page: Page, block: Block) -> Outcome {
    match apart::at_gaps(page, block) {
        // Nothing is joined across the edge of a table.
        Some(parts) if widest_gap(block) == Gap::TABLE => parts,
        parts => one_or_several(page, block, parts),
    }
}

/// Decides whether a block is one square or several. `parts` is what it gives when cut at its gaps.
fn one_or_several(page: Page, block: Block, parts: Option<Outcome>) -> Outcome {
    let one = AS_ONE.iter().find_map(|way| across_gaps(*way, page, block));
    let one = one.or_else(|| tiles::column_blocks(page, block));
    let Some(several) = several(page, block, parts) else {
        return one.unwrap_or_else(|| Outcome::stray(page, block));
    };
    // The blocks of a magic square are often magic too, and a sheet of magic squares may be magic.
    // What tells them apart is that the one square does not repeat its numbers.
    let is_proven = one.as_ref().is_some_and(Outcome::is_all_proven);
    let are_proven =
        several.is_all_proven() && (several.is_complete() || several.proves_nearly_all(block));
    let order = one.as_ref().map_or(0, Outcome::largest_order);
    let is_one = match several.found.len() {
        2.. if is_proven && several.largest_order() == order => false,
        _ if is_proven && !are_proven => true,
        1 if is_proven => true,
        _ if are_proven => is_proven && are_mostly_different(&entries(block)),
        _ if order_if_one_square(block).is_some_and(|order| several.largest_order() < order) => {
            true
        }
        _ if several.is_complete() && several.is_all_plain() => false,
        _ if several.proven_entries * 2 > entry_count(block) && several.found.len() != 1 => false,
        _ => one
            .as_ref()
            .is_some_and(|one| !one.found.is_empty() || several.proven_entries == 0),
    };
    match one {
        Some(one) if is_one => one.naming_rival(&several, block),
        Some(one) => several.naming_rival(&one, block),
        None if is_one || several.found.is_empty() && !several.blames_most_of(block) => {
            Outcome::stray(page, block)
        }
        None => several,
    }
}

/// The first way to cut the block that leaves plain squares and nothing over, or else the nearest.
fn several(page: Page, block: Block, parts: Option<Outcome>) -> Option<Outcome> {
    let by_form = std::iter::once_with(|| apart::at_changes(page, block));
    let without_gaps = AS_SEVERAL.iter().map(|way| across_gaps(*way, page, block));
    let progress = |it: &Outcome| {
        let has_plain = it.found.iter().any(|it| it.standing > Standing::Slight);
        // Where squares cannot be told apart, a cut that keeps only some of them is no better.
        let is_unparted = it.found.is_empty() && it.proven_entries > 0;
        (
            it.is_complete(),
            is_unparted,
            has_plain,
            !it.found.is_empty(),
        )
    };
    let mut nearest: Option<Outcome> = None;
    for outcome in [parts]
        .into_iter()
        .chain(by_form)
        .chain(without_gaps)
        .flatten()
    {
        if outcome.is_complete() && outcome.is_all_plain() || outcome.proves_nearly_all(block) {
            return Some(outcome);
        } else if nearest
            .as_ref()
            .is_none_or(|it| progress(it) < progress(&outcome))
        {
            nearest = Some(outcome);
        }
    }
    nearest
}

/// Nothing is joined across a gap without a note. A caption is crossed only if captions come
/// regularly, or the result proves itself.
fn across_gaps(way: Way, page: Page, block: Block) -> Option<Outcome> {
    let widest = widest_gap(block);
    let clause = match widest {
        Gap::CAPTION => "joined rows that a caption parts",
        _ if widest < Gap::EMPTY_LINE => return way(page, block),
        _ => "joined rows that empty lines part",
    };
    let height = parts(block, widest).next()?.len();
    // A session prints a square's sums, each after a prompt.
    let is_sums = block[0].width() > 2 && !varies(&entries(&block[..1]));
    let is_regular = (block.len() > 2 * height || height > 1 && block[0].width() > 1)
        && (height == 1 && !is_sums || height >= block[0].width())
        && parts(block, widest).all(|part| part.len() == height);
    let outcome = way(page, block)?.saying(&block[height].cells, clause);
    outcome.if_proven_or(widest < Gap::CAPTION || is_regular)
}

fn widest_gap(block: Block) -> Gap {
    let gaps = block[1..].iter().map(|row| row.gap);
    gaps.max().unwrap_or(Gap::NONE)
}

fn parts(block: Block<'_>, gap: Gap) -> impl Iterator<Item = Block<'_>> + Clone {
    block.chunk_by(move |_, below| below.gap < gap)
}

/// Whether the layout says nothing on where one square ends: all gaps are alike, rules aside.
fn is_evenly_spaced(block: Block) -> bool {
    let widest = widest_gap(block);
    let is_alike = |row: &Row| row.gap == widest || row.gap == Gap::RULE;
    widest < Gap::EMPTY_LINE || block[1..].iter().all(is_alike)
}

/// Whether every row is `width` entries and nothing between them.
fn has_width(block: Block, width: usize) -> bool {
    block.iter().all(|it| it.width() == width && it.is_clean())
}

fn is_grid(block: Block) -> bool {
    has_width(block, block.len())
}

fn is_numbered(block: Block) -> bool {
    block.len() > 1 && counts_up(block.iter().map(|row| &row.run()[0]))
}

fn entries(block: Block<'_>) -> Vec<&TextCell> {
    block.iter().flat_map(Row::entries).collect()
}

pub fn entry_count(block: Block) -> usize {
    block.iter().map(Row::width).sum()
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
