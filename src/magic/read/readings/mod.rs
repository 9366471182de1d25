//! The ways to read a block of rows, and the rule that picks among them.

mod apart;
mod evidence;
mod gutters;
mod lists;
mod margins;
mod outcome;
mod spoilt;
mod tiles;

pub use outcome::{Grid, Outcome};

use super::fault;
use super::notes::{Note, quote};
use super::sheet::{Cell, Gap, Kind, Row, counts_up, is_square, source};
use crate::words::grouped;
use evidence::{SIGN, proves_itself, sums, varies, worth};
use outcome::WEAK_CUT;

/// One row or more, from the top down.
pub type Block<'a> = &'a [Row];

/// What a reading may know beyond its block.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub text: &'a str,
    pub captions: &'a [Row],
    /// A fault in a cell gives its row and column.
    pub names_cells: bool,
    /// How many entries the whole text has, at least.
    pub entries: usize,
    /// The block was cut from beside another, and is not cut that way again.
    pub is_side: bool,
}

type Way = (&'static str, fn(Page, Block) -> Option<Outcome>);

/// The readings that cut a block into parts, and read each part afresh. They come before any other.
const GAPS: &str = "parts between the gaps";
const CHANGES: &str = "parts of different forms";

/// These join the rows of a block. The plainest come first.
const JOINS: [Way; 9] = [
    ("squares side by side", tiles::side_by_side),
    ("a plain grid", tiles::grid),
    ("a grid inside its margins", margins::framed),
    ("a flat list", lists::flat),
    ("parts between wide spaces", gutters::across),
    ("a list on each line", lists::one_to_a_line),
    ("squares one under another", tiles::stacked),
    ("a list that runs on", lists::running_on),
    ("a grid among other lines", tiles::interrupted),
];

pub fn read(page: Page, block: Block) -> Outcome {
    let mut cuts = Vec::from_iter(apart::at_gaps(page, block).map(|it| (GAPS, it)));
    // Where wide gaps already account for all but titles, a second cut would only take time.
    if widest_gap(block) < Gap::EMPTY_LINE || !cuts.iter().any(|(_, it)| it.is_whole_but(2)) {
        cuts.extend(apart::at_changes(page, block).map(|it| (CHANGES, it)));
    }
    best(page, block, cuts)
}

/// The one rule: of the ways `found` so far and those that join the rows, the highest score wins,
/// and in a tie the earlier. A rival is named if it is as good, or plainer and leaves nothing out.
fn best(page: Page, block: Block, mut found: Vec<(&str, Outcome)>) -> Outcome {
    // Nothing is joined across the edge of a table.
    if widest_gap(block) < Gap::TABLE {
        let join = |way: &Way| Some((way.0, crossing_gaps(way, page, block)?));
        found.extend(JOINS.iter().filter_map(join));
        found.extend(tiles::column_blocks(page, block).map(|it| ("columns in blocks", it)));
        let score = spoilt::score(block);
        if found.iter().all(|(_, other)| other.score < score) {
            found.push(("a spoilt square", spoilt::square(page, block, score)));
        }
    }
    let place = (0..found.len()).rev().max_by_key(|&at| found[at].1.score);
    let place = place.unwrap_or(0);
    let (name, mut winner) = found.remove(place);
    let rival = found.iter().enumerate().find(|&(at, (_, other))| {
        let is_plainer = at < place || other.grids.len() == 1 && winner.grids.len() > 1;
        let is_new = |grid: &Grid| !winner.grids.contains(grid);
        let is_as_good = other.score + WEAK_CUT >= winner.score;
        (is_as_good || is_plainer && other.is_whole_but(0))
            && other.grids.first().is_some_and(is_new)
    });
    if let Some((_, (rival, other))) = rival {
        let other = match &other.grids[..] {
            [grid] => format!("a square of order {}", grid.len().isqrt()),
            grids => format!("{} squares", grouped(grids.len())),
        };
        let clause = format!("read this as {name}. As {rival}, it could also be {other}");
        winner.notes.add(Note::new(block[0].start(), clause), true);
    }
    winner
}

/// Nothing is joined across a gap without a note. A caption is crossed only if captions come
/// regularly, or the result proves itself.
fn crossing_gaps((_, way): &Way, page: Page, block: Block) -> Option<Outcome> {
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

fn entries(block: Block<'_>) -> Vec<&Cell> {
    block.iter().flat_map(Row::entries).collect()
}

pub fn entry_count(block: Block) -> usize {
    block.iter().map(Row::width).sum()
}
