//! The words at the two ends of a tile's rows whose future is known without stepping them.
//!
//! Rows start in the north or west corner, where one family of rows (upper or lower) is full of
//! staying dominoes and the other is empty. Nothing there changes. They end in the east or south
//! corner, where one family is full of shifting dominoes. That only grows with the row, and is
//! eaten into by one block an order at most. Both are read from the rows, so the result is exact.

use super::band::BAND_ROWS;
use super::tile::Tile;
use crate::aztec::tiling::{CHUNK_WORDS, Row, bits_below};
use std::ops::Range;

pub struct Frozen {
    from: usize,
    /// The words that are not frozen at order `from`.
    thawed: Range<usize>,
    /// Whether the dominoes after those go east, and so are in the upper rows.
    ends_east: bool,
}

impl Frozen {
    pub fn of(tile: &Tile) -> Self {
        let upper = &*tile.upper;
        let lower = &*tile.lower;
        let from = tile.from;
        let words = tile.to().div_ceil(32);
        let hold = |rows: &[Row], word, planes| rows.iter().all(|row| read(row, word) == planes);
        let empty = (0, 0);
        let staying = (u32::MAX, 0);
        let shifting = |order: usize, word: usize| (0, bits_below(order as u32, word as u32));

        let is_north = |&word: &usize| hold(upper, word, staying) && hold(lower, word, empty);
        let is_west = |&word: &usize| hold(lower, word, staying) && hold(upper, word, empty);
        let start = (0..words)
            .take_while(|it| is_north(it) || is_west(it))
            .count();

        let is_east =
            |&word: &usize| hold(upper, word, shifting(from, word)) && hold(lower, word, empty);
        let is_south = |&word: &usize| {
            // The lower rows still to join have been taken further by the band before.
            let mut rows = lower.iter().zip(tile.first_lower + tile.first_upper..);
            hold(upper, word, empty)
                && rows.all(|(row, order)| read(row, word) == shifting(order.max(from), word))
        };
        let east = (start..words).rev().take_while(is_east).count();
        let south = (start..words).rev().take_while(is_south).count();
        let mut end = words - east.max(south);
        // Words that the rows grow into are not yet full, so they cannot be taken up part of the way.
        if end + tile.plans.len().div_ceil(32) > from / 32 {
            end = words;
        }
        Self {
            from,
            thawed: start..end,
            ends_east: east > south,
        }
    }

    /// The words that the step to `order` must work on.
    pub fn live(&self, order: usize) -> Range<usize> {
        let reached = self.thawed.end + (order - self.from).div_ceil(32);
        self.thawed.start..reached.min(order.div_ceil(32))
    }

    /// Lengthens the frozen ends of the rows, to the orders at which they leave the tile.
    pub fn fill(&self, tile: &mut Tile) {
        let to = tile.to();
        let start = self.live(to).end.max(self.from / 32);
        let fill = |row: &mut Row, order: usize| {
            for word in start..order.div_ceil(32) {
                row[word / CHUNK_WORDS].shifting[word % CHUNK_WORDS] =
                    bits_below(order as u32, word as u32);
            }
        };
        if self.ends_east {
            tile.upper.iter_mut().for_each(|row| fill(row, to));
        } else {
            let leaving = tile.first_lower + tile.first_upper + BAND_ROWS..;
            for (row, order) in tile.lower.iter_mut().zip(leaving) {
                fill(row, order.min(to));
            }
        }
    }
}

/// One word of a row's staying plane, and of its shifting one.
#[inline(always)]
fn read(row: &Row, word: usize) -> (u32, u32) {
    let chunk = &row[word / CHUNK_WORDS];
    let at = word % CHUNK_WORDS;
    (chunk.staying[at], chunk.shifting[at])
}
