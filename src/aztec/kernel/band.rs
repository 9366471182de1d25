//! Neighbouring rows, copied so that a vector holds the same word of eight of them.
//!
//! A step then needs nothing from another lane, and it can start and stop at any word. The rows are
//! dealt in turn to four sheets, so row `4 * lane + sheet` is in that lane of that sheet. When the
//! lower rows all move on by one, three sheets only change their numbers, and one changes lanes.

use crate::aztec::tiling::{CHUNK_WORDS, Chunk};
use fearless_simd::{prelude::*, u32x8};
use std::ops::Range;

pub const LANES: usize = 8;
pub const SHEETS: usize = 4;
pub const BAND_ROWS: usize = LANES * SHEETS;

/// A word for each of a sheet's rows.
pub type Lanes = [u32; LANES];

/// One word of a sheet's rows, in two planes. It is to a sheet what a `Chunk` is to a row.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Column {
    pub staying: Lanes,
    pub shifting: Lanes,
}

impl Column {
    /// Empties the blocks that are not in `inside`.
    #[inline(always)]
    pub fn trim<S: Simd>(&mut self, simd: S, inside: u32) {
        (u32x8::load_array(simd, self.staying) & inside).store_array(&mut self.staying);
        (u32x8::load_array(simd, self.shifting) & inside).store_array(&mut self.shifting);
    }

    /// Adds or removes both dominoes of some blocks. In both families of rows, that turns their pairs.
    #[inline(always)]
    pub fn toggle(&mut self, lane: usize, blocks: u32) {
        self.staying[lane] ^= blocks;
        self.shifting[lane] ^= blocks;
    }
}

/// Some chunks of a band's upper rows, or of its lower ones.
pub struct Band {
    chunks: Range<usize>,
    columns: Vec<Column>,
    /// Where each sheet starts in `columns`.
    starts: [usize; SHEETS],
}

impl Band {
    /// Has room for the chunks that hold `words`.
    pub fn new(words: &Range<usize>) -> Self {
        let chunks = words.start / CHUNK_WORDS..words.end.div_ceil(CHUNK_WORDS);
        let width = chunks.len() * CHUNK_WORDS;
        Self {
            chunks,
            columns: vec![Column::default(); SHEETS * width],
            starts: std::array::from_fn(|sheet| sheet * width),
        }
    }

    /// The sheet that holds row `place`, cut like the row's chunks. Other sheets follow it.
    #[inline(always)]
    fn sheet(&mut self, place: usize) -> &mut [[Column; CHUNK_WORDS]] {
        self.columns[self.starts[place % SHEETS]..]
            .as_chunks_mut()
            .0
    }

    /// Some words of a sheet, numbered from the start of the rows.
    #[inline(always)]
    pub fn words(&mut self, sheet: usize, words: &Range<usize>) -> &mut [Column] {
        let start = self.starts[sheet] + words.start - self.chunks.start * CHUNK_WORDS;
        &mut self.columns[start..start + words.len()]
    }

    /// Copies a row in, as the band's row `place`.
    pub fn load(&mut self, place: usize, row: &[Chunk]) {
        let row = &row[self.chunks.clone()];
        let lane = place / SHEETS % LANES;
        for (columns, chunk) in self.sheet(place).iter_mut().zip(row) {
            unrolled!(word => {
                columns[word].staying[lane] = chunk.staying[word];
                columns[word].shifting[lane] = chunk.shifting[word];
            });
        }
    }

    /// Copies the band's row `place` out.
    pub fn unload(&mut self, place: usize, row: &mut [Chunk]) {
        let row = &mut row[self.chunks.clone()];
        let lane = place / SHEETS % LANES;
        for (columns, chunk) in self.sheet(place).iter().zip(row) {
            unrolled!(word => {
                chunk.staying[word] = columns[word].staying[lane];
                chunk.shifting[word] = columns[word].shifting[lane];
            });
        }
    }

    /// Moves every row on by one place. `row` becomes the first, and the last is lost.
    #[inline(always)]
    pub fn admit<S: Simd>(&mut self, simd: S, row: &[Chunk]) {
        let [first, second, third, last] = self.starts;
        self.starts = [last, first, second, third];
        let row = &row[self.chunks.clone()];
        for (columns, chunk) in self.sheet(0).iter_mut().zip(row) {
            unrolled!(word => {
                push_in(simd, chunk.staying[word], &mut columns[word].staying);
                push_in(simd, chunk.shifting[word], &mut columns[word].shifting);
            });
        }
    }
}

#[inline(always)]
fn push_in<S: Simd>(simd: S, word: u32, lanes: &mut Lanes) {
    let moved = u32x8::splat(simd, word).slide::<7>(u32x8::load_array(simd, *lanes));
    moved.store_array(lanes);
}
