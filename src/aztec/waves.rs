//! The order of work for the descent and for the chances.
//!
//! Both take every row through many steps, and a row's step needs only the step before, of that
//! row and of the one before it. Doing one whole step at a time would read every row from memory
//! at every step. So the work is cut into tiles of a few steps by a few rows, which stay in cache.
//! A tile waits for the rows before it and for its own earlier steps. The tiles of one wave share
//! no data, and can go to different threads.

use super::processor::Processor;
use std::ops::{Index, IndexMut, Range};

const TILE_STEPS: usize = 8;
const TILE_ROWS: usize = 32;
/// With fewer tiles than this in a wave for each thread, the threads would often be waiting.
const TILES_PER_THREAD: usize = 4;

pub struct Tile {
    pub steps: Range<usize>,
    pub rows: Range<usize>,
}

/// How many steps to give to one call of [`waves`].
pub fn round_steps(processor: Processor) -> usize {
    match processor.threads() {
        1 => TILE_STEPS,
        threads => TILE_STEPS * TILES_PER_THREAD * threads,
    }
}

/// The tiles of each wave, by rising rows and so by falling steps.
pub fn waves(steps: Range<usize>, rows: Range<usize>) -> impl Iterator<Item = Vec<Tile>> {
    let cut = |whole: Range<usize>, length| -> Vec<Range<usize>> {
        let starts = whole.clone().step_by(length);
        starts.map(|at| at..whole.end.min(at + length)).collect()
    };
    let runs = cut(steps, TILE_STEPS);
    let bands = cut(rows, TILE_ROWS);
    (1..runs.len() + bands.len()).map(move |wave| {
        let tile = |(band, rows): (usize, &Range<usize>)| {
            let steps = runs.get(wave - 1 - band)?.clone();
            let rows = rows.clone();
            Some(Tile { steps, rows })
        };
        let begun = bands.iter().take(wave);
        begun.enumerate().filter_map(tile).collect()
    })
}

/// The part of a list that one tile may change. Its items keep their indices in the whole list.
pub struct Window<'a, T> {
    first: usize,
    items: &'a mut [T],
}

impl<'a, T> Window<'a, T> {
    pub fn whole(items: &'a mut [T]) -> Self {
        Self { first: 0, items }
    }

    /// Cuts out as much of `range` as there is, and keeps what follows it.
    pub fn take_front(&mut self, range: Range<usize>) -> Self {
        let mut taken = self.split_front(range.end);
        taken.split_front(range.start);
        taken
    }

    /// Cuts out as much of `range` as there is, and keeps what precedes it.
    pub fn take_back(&mut self, range: Range<usize>) -> Self {
        let before = self.split_front(range.start);
        std::mem::replace(self, before).split_front(range.end)
    }

    fn split_front(&mut self, end: usize) -> Self {
        let first = self.first;
        let length = end.saturating_sub(self.first);
        let length = length.min(self.items.len());
        let items;
        (items, self.items) = std::mem::take(&mut self.items).split_at_mut(length);
        self.first += length;
        Self { first, items }
    }

    /// An item with its two neighbours.
    pub fn around(&mut self, index: usize) -> &mut [T; 3] {
        let rest = &mut self.items[index - 1 - self.first..];
        rest.first_chunk_mut().expect("a tile holds its neighbours")
    }
}

impl<T> Index<usize> for Window<'_, T> {
    type Output = T;
    fn index(&self, index: usize) -> &T {
        &self.items[index - self.first]
    }
}

impl<T> IndexMut<usize> for Window<'_, T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.items[index - self.first]
    }
}
