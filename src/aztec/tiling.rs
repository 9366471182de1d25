//! A tiling, held as four bit planes.
//!
//! Turned by 45 degrees, the diamond of order n is an n x n array of overlapping 2x2 blocks, and
//! every domino lies along the side of exactly one block: the side that it moves toward. Block
//! (0, 0) is the north corner, `j` runs south-east from it, and `i` south-west.

use super::{Direction, Domino, Error};
use std::ops::Range;

pub(super) const CHUNK_WORDS: usize = 8;
pub(super) const CHUNK_BLOCKS: u32 = 32 * CHUNK_WORDS as u32;

/// One bit for each of 256 blocks in a row.
pub(super) type Words = [u32; CHUNK_WORDS];

/// A stretch of a row in two planes, filling one cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(super) struct Chunk {
    /// North or west: these dominoes keep their `j` from order to order.
    pub staying: Words,
    /// East or south: these move on to `j + 1`.
    pub shifting: Words,
}

pub(super) type Row = Vec<Chunk>;

/// A domino tiling of the Aztec diamond.
///
/// It prints as 2n lines of 2n characters: the direction of the domino on each cell, or a dot.
///
/// ```
/// let tiling = squaredance::aztec::Recipe::new(7).with_bias(1.0)?.sample(2)?;
/// assert_eq!(tiling.to_string(), ".WE.\nWWEE\nWWEE\n.WE.\n");
/// # Ok::<(), squaredance::aztec::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Tiling {
    pub(super) order: u32,
    /// North and east dominoes, which keep their `i`. Indexed by `i`.
    pub(super) upper: Vec<Row>,
    /// West and south dominoes, which move on to `i + 1`. Indexed by `order - 1 - i`, which they keep.
    pub(super) lower: Vec<Row>,
}

impl Tiling {
    /// The diamond's order n. It has 2n(n + 1) cells.
    pub fn order(&self) -> u32 {
        self.order
    }

    /// How many dominoes move in `direction`.
    pub fn count(&self, direction: Direction) -> u64 {
        let in_row = |i| self.words(direction, i).map(u32::count_ones).sum::<u32>();
        (0..self.order).map(|i| u64::from(in_row(i))).sum()
    }

    /// The domino that covers a cell of the 2n x 2n grid, or `None` outside the diamond.
    pub fn domino_at(&self, row: u32, column: u32) -> Option<Domino> {
        let mut sides = sides_round(self.order, row, column);
        let (side, i, j) = sides.find(|&(side, i, j)| self.has(side, i, j))?;
        Some(self.domino(side, i, j))
    }

    /// Every domino, in reading order of their top left cells.
    pub fn dominoes(&self) -> impl Iterator<Item = Domino> {
        let side = 2 * self.order;
        let cells = (0..side).flat_map(move |row| (0..side).map(move |column| (row, column)));
        cells.filter_map(|(row, column)| {
            self.domino_at(row, column)
                .filter(|it| it.cells()[0] == (row, column))
        })
    }

    /// The dominoes that move one way, by rising `i` and then `j` of their blocks.
    pub(crate) fn moving(&self, side: Direction) -> impl Iterator<Item = Domino> {
        (0..self.order).flat_map(move |i| {
            let words = (0..).zip(self.words(side, i));
            let blocks =
                words.flat_map(|(word, bits)| set_bits(bits).map(move |it| 32 * word + it));
            blocks.map(move |j| self.domino(side, i, j))
        })
    }

    /// Visits the dominoes that touch a window of cells, and a few just outside it, in no set order.
    pub(crate) fn visit(
        &self,
        rows: Range<i64>,
        columns: Range<i64>,
        mut visit: impl FnMut(Domino),
    ) {
        let order = i64::from(self.order);
        for i in 0..self.order {
            let shift = i64::from(i);
            let start = (rows.start - 1 - shift)
                .max(columns.start - order + shift)
                .max(0);
            let end = (rows.end - shift)
                .min(columns.end + 1 - order + shift)
                .min(order);
            if start >= end {
                continue;
            }
            let (start, end) = (start as u32, end as u32);
            for side in Direction::ALL {
                for word in start / 32..end.div_ceil(32) {
                    let wanted = bits_below(end, word) & !bits_below(start, word);
                    for bit in set_bits(self.word(side, i, word) & wanted) {
                        visit(self.domino(side, i, 32 * word + bit));
                    }
                }
            }
        }
    }

    /// Row `i` of a plane, 32 blocks to a word, lowest bit first.
    pub(crate) fn words(&self, side: Direction, i: u32) -> impl Iterator<Item = u32> {
        (0..self.order.div_ceil(32)).map(move |word| self.word(side, i, word))
    }

    #[inline(always)]
    pub(crate) fn word(&self, side: Direction, i: u32, word: u32) -> u32 {
        let chunk = word as usize / CHUNK_WORDS;
        let lane = word as usize % CHUNK_WORDS;
        let upper = i as usize;
        let lower = (self.order - 1 - i) as usize;
        match side {
            Direction::North => self.upper[upper][chunk].staying[lane],
            Direction::East => self.upper[upper][chunk].shifting[lane],
            Direction::West => self.lower[lower][chunk].staying[lane],
            Direction::South => self.lower[lower][chunk].shifting[lane],
        }
    }

    pub(crate) fn has(&self, side: Direction, i: u32, j: u32) -> bool {
        self.word(side, i, j / 32) >> (j % 32) & 1 == 1
    }

    /// The height function at the centres of some blocks of row `i`, in rising order. It is about 0 at
    /// the east and west corners, and about 2n at the north and south ones.
    pub(crate) fn block_heights(
        &self,
        i: u32,
        blocks: impl Iterator<Item = u32>,
    ) -> impl Iterator<Item = i32> {
        let mut words_counted = 0;
        let mut crossed = 0;
        // Each step along the row climbs 2, less 4 for each domino that it crosses.
        blocks.map(move |j| {
            let crossings = |word: u32| {
                (self.word(Direction::North, i, word) & bits_below(j + 1, word)).count_ones()
                    + (self.word(Direction::East, i, word) & bits_below(j, word)).count_ones()
            };
            crossed += (words_counted..j / 32).map(crossings).sum::<u32>();
            words_counted = j / 32;
            (2 * (self.order - i + j) + 1) as i32 - 4 * (crossed + crossings(j / 32)) as i32
        })
    }

    fn domino(&self, side: Direction, i: u32, j: u32) -> Domino {
        Domino::along(i + j, self.order + j - i - 1, side)
    }

    /// The (i, j) of the block that has this domino along a side.
    pub(crate) fn block_of(&self, domino: Domino) -> (u32, u32) {
        let corner = Domino::along(0, 0, domino.direction);
        block_at(
            self.order,
            domino.row - corner.row,
            domino.column - corner.column,
        )
    }

    /// Packs the dominoes of a whole tiling.
    pub(super) fn pack(order: u32, dominoes: impl Iterator<Item = Domino>) -> Self {
        let row = vec![Chunk::default(); order.div_ceil(CHUNK_BLOCKS) as usize];
        let rows = vec![row; order as usize];
        let mut tiling = Self {
            order,
            upper: rows.clone(),
            lower: rows,
        };
        for domino in dominoes {
            let (i, j) = tiling.block_of(domino);
            tiling.toggle(domino.direction, i, j);
        }
        tiling
    }

    /// Turns the pair in block (i, j) by a quarter, if there is a pair there.
    pub(super) fn turn(&mut self, i: u32, j: u32) {
        let filled = || {
            Direction::ALL
                .into_iter()
                .filter(|&side| self.has(side, i, j))
                .count()
        };
        if i.max(j) < self.order && filled() == 2 {
            Direction::ALL
                .into_iter()
                .for_each(|side| self.toggle(side, i, j));
        }
    }

    fn toggle(&mut self, side: Direction, i: u32, j: u32) {
        let row = match side {
            Direction::North | Direction::East => &mut self.upper[i as usize],
            Direction::West | Direction::South => &mut self.lower[(self.order - 1 - i) as usize],
        };
        let chunk = &mut row[(j / CHUNK_BLOCKS) as usize];
        let words = match side {
            Direction::North | Direction::West => &mut chunk.staying,
            Direction::East | Direction::South => &mut chunk.shifting,
        };
        words[(j % CHUNK_BLOCKS / 32) as usize] ^= 1 << (j % 32);
    }

    /// Makes room to dance to `order`. Rows grow one by one, so no second copy is ever held.
    pub(super) fn reserve(&mut self, order: u32) -> Result<(), Error> {
        let chunks = order.div_ceil(CHUNK_BLOCKS) as usize;
        for rows in [&mut self.upper, &mut self.lower] {
            grow(rows, order as usize).ok_or(Error::Memory(order))?;
            for row in rows.iter_mut() {
                grow(row, chunks).ok_or(Error::Memory(order))?;
            }
        }
        Ok(())
    }
}

impl PartialEq for Tiling {
    fn eq(&self, other: &Self) -> bool {
        let same_row = |i| {
            Direction::ALL
                .into_iter()
                .all(|side| self.words(side, i).eq(other.words(side, i)))
        };
        self.order == other.order && (0..self.order).all(same_row)
    }
}

impl Eq for Tiling {}

impl AsRef<Tiling> for Tiling {
    fn as_ref(&self) -> &Tiling {
        self
    }
}

/// The places of the dominoes that could cover a cell, as a side and the (i, j) of a block.
pub(super) fn sides_round(
    order: u32,
    row: u32,
    column: u32,
) -> impl Iterator<Item = (Direction, u32, u32)> {
    use Direction::{East, North, South, West};
    let across = i64::from(column) - i64::from(order);
    let down = i64::from(row) - across;
    let along = i64::from(row) + across;
    // A cell is in two blocks, and touches two sides of each.
    let (i, j) = (down >> 1, along >> 1);
    let sides = if down % 2 == 0 {
        [
            (North, i, j),
            (East, i, j),
            (South, i - 1, j),
            (West, i - 1, j),
        ]
    } else {
        [
            (North, i, j + 1),
            (West, i, j + 1),
            (South, i, j),
            (East, i, j),
        ]
    };
    let index = move |at: i64| u32::try_from(at).ok().filter(|&at| at < order);
    (sides.into_iter()).filter_map(move |(side, i, j)| Some((side, index(i)?, index(j)?)))
}

/// The (i, j) of the block whose top left cell is at (row, column).
pub(super) fn block_at(order: u32, row: u32, column: u32) -> (u32, u32) {
    (
        (row + order - 1 - column) / 2,
        (row + column + 1 - order) / 2,
    )
}

/// The bits of a word that stand for blocks before `end`.
pub(super) fn bits_below(end: u32, word: u32) -> u32 {
    !u32::MAX.unbounded_shl(end.saturating_sub(32 * word))
}

pub(super) fn set_bits(mut word: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(bit)
    })
}

fn grow<T: Default>(items: &mut Vec<T>, length: usize) -> Option<()> {
    if items.len() < length {
        items.try_reserve_exact(length - items.len()).ok()?;
        items.resize_with(length, T::default);
    }
    Some(())
}
