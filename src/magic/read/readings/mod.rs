//! The ways to read a block of rows, and the rule that picks among them.

mod apart;
mod lists;
mod margins;
mod outcome;
mod tiles;

pub use outcome::{Grid, Outcome, proves_itself};

use super::fault;
use super::notes::{Note, quote};
use super::sheet::{Cell, Gap, Kind, Row, counts_up, is_square, source};
use crate::words::grouped;
use outcome::sums;

/// One row or more, from the top down.
pub type Block<'a> = &'a [Row];

/// What a reading may know beyond its block.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub text: &'a str,
    pub captions: &'a [Row],
    /// A fault in a cell gives its row and column.
    pub names_cells: bool,
    /// How many rows of entries the whole text has, if that is known.
    pub rows: Option<usize>,
    /// The block was cut from beside another, and is not cut that way again.
    pub is_column: bool,
}

impl<'a> Page<'a> {
    /// The row of the sheet with this index, if it is a caption.
    pub fn caption(self, index: u32) -> Option<&'a Row> {
        let at = self.captions.binary_search_by_key(&index, |row| row.index);
        self.captions.get(at.ok()?)
    }
}

type Read = fn(Page, Block) -> Option<Outcome>;

/// What a reading does at the gaps between rows.
enum Gaps {
    Follows,
    Crosses,
}

/// In order of preference: first what the layout says, then the plainest.
const WAYS: [(&str, Read, Gaps); 10] = [
    ("parts between the gaps", apart::down, Gaps::Follows),
    ("squares side by side", tiles::side_by_side, Gaps::Crosses),
    ("a plain grid", tiles::grid, Gaps::Crosses),
    ("a grid inside its margins", margins::framed, Gaps::Crosses),
    ("a flat list", lists::flat, Gaps::Crosses),
    ("columns in blocks", tiles::column_blocks, Gaps::Follows),
    ("parts between wide spaces", apart::across, Gaps::Crosses),
    ("a list on each line", lists::one_to_a_line, Gaps::Crosses),
    ("squares one under another", tiles::stacked, Gaps::Crosses),
    ("a list that runs on", lists::running_on, Gaps::Crosses),
];

/// Reads the rows of a sheet, and sets its captions aside.
pub fn read_sheet(page: Page, rows: &[Row]) -> Outcome {
    let mut outcome = Outcome::default();
    match (rows, page.captions) {
        ([], []) => {}
        ([], [first, ..]) => outcome.worst = Some((0, fault::no_rows(page, first))),
        _ => outcome = read(page, rows),
    }
    let used = std::mem::take(&mut outcome.used_captions);
    let is_unused = |caption: &Block| used.binary_search(&caption[0].index).is_err();
    let unused = page.captions.chunks(1).filter(is_unused);
    unused.for_each(|caption| outcome.pass_over(page, caption));
    outcome
}

/// The one rule: the highest score wins, and in a tie the earlier way. A rival is named if it is
/// as good, or if it is the plainer way and leaves nothing out.
fn read(page: Page, block: Block) -> Outcome {
    let tried = WAYS.iter().filter_map(|(name, way, gaps)| match gaps {
        Gaps::Follows => Some((name, way(page, block)?)),
        Gaps::Crosses => Some((name, crossing_gaps(*way, page, block)?)),
    });
    // The blocks of a magic square are often magic too, so a slip must not break it into them.
    let (width, count) = (fault::typical(block).width(), entry_count(block));
    let could_be_one = block.len().abs_diff(width) <= 2 || width == 1 && is_square(count + 1);
    let is_broken = |it: &Outcome| match it.has_guessed {
        true => it.lost > 2 || it.proven < it.grids.len(),
        false => width == 1 && it.lost > 2 && !it.grids.is_empty(),
    };
    let mut found = Vec::from_iter(tried.filter(|(_, it)| !(could_be_one && is_broken(it))));
    let Some(place) = (0..found.len()).rev().max_by_key(|&at| found[at].1.score) else {
        return Outcome::none(page, block, fault::blame(page, block));
    };
    let (name, mut winner) = found.remove(place);
    let rival = found.iter().enumerate().find(|&(at, (_, other))| {
        let is_plainer = at < place || other.grids.len() == 1 && winner.grids.len() > 1;
        let differs = !other.grids.is_empty() && other.grids != winner.grids;
        differs && (other.score == winner.score || is_plainer && other.lost == 0)
    });
    if let Some((_, (rival, other))) = rival {
        let other = match &other.grids[..] {
            [grid] => format!("a square of order {}", grid.len().isqrt()),
            grids => format!("{} squares", grouped(grids.len())),
        };
        let clause = format!("read this as {name}. As {rival}, it could also be {other}");
        let warning = Note::new(block[0].cells[0].start, clause);
        winner.notes.add(warning, true);
    }
    winner
}

/// Nothing is joined across a table's edge, or across a gap without a note. A caption is crossed
/// only if captions come regularly, or the result proves itself.
fn crossing_gaps(way: Read, page: Page, block: Block) -> Option<Outcome> {
    let widest = widest_gap(block);
    let clause = match widest {
        Gap::TABLE => return None,
        Gap::CAPTION => "joined rows that a caption parts",
        _ if widest < Gap::EMPTY_LINE => return way(page, block),
        _ => "joined rows that empty lines part",
    };
    let height = parts(block, widest).next()?.len();
    let is_regular = (block.len() > 2 * height || height > 1 && block[0].width() > 1)
        && (height == 1 || height >= block[0].width())
        && parts(block, widest).all(|part| part.len() == height);
    let outcome = way(page, block)?.saying(&block[height], clause);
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
    widest < Gap::EMPTY_LINE || block[1..].iter().all(|row| row.gap == widest)
}

/// Whether every row is `width` entries and nothing between them.
fn has_width(block: Block, width: usize) -> bool {
    block.iter().all(|it| it.width() == width && it.is_clean())
}

pub fn is_grid(block: Block) -> bool {
    has_width(block, block.len())
}

fn is_numbered(block: Block) -> bool {
    block.len() > 1 && counts_up(block.iter().map(|row| &row.run()[0]))
}

/// Whether this many flat lists could be the rows of one square, perhaps a faulty one.
fn could_be_rows(lists: usize, width: usize) -> bool {
    (width / 2 + 1..=width + 2).contains(&lists)
}

fn entries(block: Block<'_>) -> Vec<&Cell> {
    block.iter().flat_map(Row::entries).collect()
}

fn entry_count(block: Block) -> usize {
    block.iter().map(Row::width).sum()
}
