//! The ways to read a block of rows, and the rule that picks among them.

mod apart;
mod lists;
mod margins;
mod outcome;
mod tiles;

pub use outcome::{Grid, Outcome};

use super::fault::blame;
use super::lines::Line;
use super::notes::Remark;
use super::sheet::Gap;

/// One row or more, from the top down.
pub type Block<'a> = &'a [Line<'a>];

/// What a reading may know beyond its block.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub text: &'a str,
    pub captions: &'a [Line<'a>],
    pub takes_blanks: bool,
    /// How many rows of entries the whole text has, if that is known.
    pub rows: Option<usize>,
    /// The block was cut from beside another, and is not cut that way again.
    pub is_column: bool,
}

type Read = fn(Page, Block) -> Option<Outcome>;

struct Way {
    name: &'static str,
    read: Read,
    /// Whether it runs on across the gaps between rows, and does not go by them.
    joins: bool,
}

/// In order of preference: first what the layout says, then the plainest.
const WAYS: [Way; 10] = [
    Way::by_gaps("parts between the gaps", apart::down),
    Way::joining("squares side by side", tiles::side_by_side),
    Way::joining("a plain grid", tiles::grid),
    Way::joining("a grid inside its margins", margins::framed),
    Way::joining("a flat list", lists::flat),
    Way::by_gaps("columns printed in blocks", tiles::column_blocks),
    Way::joining("parts between the wide spaces", apart::across),
    Way::joining("a flat list on each line", lists::one_to_a_line),
    Way::joining("squares one under another", tiles::stacked),
    Way::joining("a list that runs on", lists::running_on),
];

impl Way {
    const fn joining(name: &'static str, read: Read) -> Self {
        Self {
            name,
            read,
            joins: true,
        }
    }

    const fn by_gaps(name: &'static str, read: Read) -> Self {
        Self {
            name,
            read,
            joins: false,
        }
    }

    /// Nothing is joined across a table's edge, or across a gap without a note. A caption is
    /// crossed only if captions come regularly, or the result proves itself.
    fn try_on(&self, page: Page, block: Block, widest: Gap) -> Option<Outcome> {
        if !self.joins || widest < Gap::EMPTY_LINE {
            return (self.read)(page, block);
        }
        let outcome = (widest < Gap::Table).then(|| (self.read)(page, block))??;
        let height = parts(block, widest).next()?.len();
        let is_regular = block.len() > 2
            && (height == 1 || height >= block[0].width())
            && parts(block, widest).all(|part| part.len() == height);
        let clause = match widest {
            Gap::Caption => "joined rows that a caption parts",
            _ => "joined rows that empty lines part",
        };
        let outcome = outcome.saying(block[height].at(), clause);
        outcome.if_proven_or(widest < Gap::Caption || is_regular)
    }
}

/// Reads a block, or sets it aside with the reason.
pub fn read(page: Page, block: Block) -> Outcome {
    best(page, block, &WAYS).unwrap_or_else(|| Outcome::none(block, blame(page, block)))
}

/// The one rule: the highest score wins, and in a tie the earlier way. A rival is named if it is
/// as good, or if it is the plainer way and leaves nothing out.
fn best(page: Page, block: Block, ways: &[Way]) -> Option<Outcome> {
    let widest = widest_gap(block);
    let tried = ways
        .iter()
        .map(|way| Some((way.name, way.try_on(page, block, widest)?)));
    let mut found: Vec<(&str, Outcome)> = tried.flatten().collect();
    let place = (0..found.len()).rev().max_by_key(|&at| found[at].1.score)?;
    let (name, mut winner) = found.remove(place);
    let rival = found.iter().enumerate().find(|(at, (_, other))| {
        let is_plainer =
            other.lost == 0 && (*at < place || other.grids.len() == 1 && winner.grids.len() > 1);
        (other.score == winner.score || is_plainer)
            && !other.grids.is_empty()
            && other.grids != winner.grids
    });
    if let Some((_, (rival, other))) = rival {
        let (count, order) = (other.grids.len(), other.grids[0].order());
        winner.note(
            block[0].at(),
            Remark::Rival {
                name,
                rival,
                count,
                order,
            },
        );
    }
    Some(winner)
}

fn widest_gap(block: Block) -> Gap {
    block[1..]
        .iter()
        .map(|line| line.gap)
        .max()
        .unwrap_or(Gap::NONE)
}

fn parts<'a>(block: Block<'a>, gap: Gap) -> impl Iterator<Item = Block<'a>> + Clone {
    block.chunk_by(move |_, below| below.gap < gap)
}

/// Whether the layout says nothing on where one square ends: all gaps are alike, rules aside.
fn is_evenly_spaced(block: Block) -> bool {
    let widest = widest_gap(block);
    widest < Gap::EMPTY_LINE || block[1..].iter().all(|line| line.gap == widest)
}

/// Whether every row is `width` entries and nothing between them.
fn has_width(block: Block, width: usize) -> bool {
    block
        .iter()
        .all(|line| line.width() == width && line.is_clean())
}

pub fn is_grid(block: Block) -> bool {
    has_width(block, block.len())
}
