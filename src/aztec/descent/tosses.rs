//! The coins that a descent tosses on its way down, kept for the dance.

use super::{Descent, OddsRow};
use crate::aztec::Dance;
use crate::aztec::processor::try_with_capacity;
use fearless_simd::Level;

/// A toss may write this many words past the end of a row, and take them back.
const SPARE_WORDS: usize = 8;

/// The coins of one or more samples.
pub trait Toss: Sync {
    fn samples(&self) -> usize;

    /// Appends the row's words to each sample's list. A set bit fills a hole vertically.
    fn toss(&self, level: Level, row: OddsRow, lists: &mut [Vec<u32>]);
}

/// One bit for each block of each order: whether a hole there is filled vertically.
pub struct Tosses {
    /// The rows that each line of the descent held in turn, so that threads write apart.
    lines: Vec<Vec<u32>>,
    /// For each depth, where its rows start in their lines.
    starts: Vec<usize>,
}

impl Tosses {
    /// About how much memory they take.
    pub fn bytes(last_order: u32) -> u64 {
        Dance::work(last_order) / 8 + u64::from(last_order) * u64::from(last_order + 128)
    }

    pub fn last_order(&self) -> u32 {
        self.starts.len() as u32
    }

    /// Row `i` of `order`, 32 blocks to a word, lowest bit first. Bits past its end mean nothing.
    #[inline(always)]
    pub fn row(&self, order: usize, i: usize) -> &[u32] {
        let depth = self.starts.len() - order;
        &self.lines[depth + 2 * i][self.starts[depth]..][..order.div_ceil(32)]
    }

    pub fn is_vertical(&self, order: u32, i: u32, j: u32) -> bool {
        self.row(order as usize, i as usize)[j as usize / 32] >> (j % 32) & 1 == 1
    }
}

/// Tosses that are being worked out, from the last order down.
#[derive(Clone)]
pub struct Tossing<C> {
    descent: Descent,
    coins: C,
    /// For each line of the descent, a list for each sample.
    lines: Vec<Vec<Vec<u32>>>,
    starts: Vec<usize>,
}

impl<C: Toss> Tossing<C> {
    /// Claims all the memory now. `None` if there is not enough.
    pub fn new(descent: Descent, coins: C) -> Option<Self> {
        let last_order = descent.last_order;
        let line_count = descent.lines.len();
        let mut starts = vec![0; last_order + 2];
        for depth in 0..last_order {
            starts[depth + 2] = starts[depth] + (last_order - depth).div_ceil(32);
        }
        let lists = |line: usize| -> Option<Vec<Vec<u32>>> {
            let deepest = line.min(line_count - 1 - line);
            let list = |_| try_with_capacity(starts[deepest + 2] + SPARE_WORDS);
            (0..coins.samples()).map(list).collect()
        };
        let lines = (0..line_count).map(lists).collect::<Option<_>>()?;
        starts.truncate(last_order);
        Some(Self {
            descent,
            coins,
            lines,
            starts,
        })
    }

    pub fn descent(&self) -> &Descent {
        &self.descent
    }

    /// Works through whole orders, of about this many blocks. Returns the share that is done.
    pub fn advance(&mut self, blocks: u64) -> f64 {
        let level = self.descent.processor.level;
        let toss = |row: OddsRow, lists: &mut Vec<Vec<u32>>| self.coins.toss(level, row, lists);
        self.descent.visit(blocks, &mut self.lines, &toss);
        self.descent.share_done()
    }

    /// Does what is left, and tells `progress` the share that is done.
    pub fn complete(&mut self, progress: &mut dyn FnMut(f64)) {
        progress(self.descent.share_done());
        while !self.descent.is_done() {
            progress(self.advance(1));
        }
    }

    /// Each sample's tosses. The descent must be done.
    pub fn into_tosses(mut self) -> Vec<Tosses> {
        let of_sample = |sample: usize| Tosses {
            lines: (self.lines.iter_mut())
                .map(|lists| std::mem::take(&mut lists[sample]))
                .collect(),
            starts: self.starts.clone(),
        };
        (0..self.coins.samples()).map(of_sample).collect()
    }
}
