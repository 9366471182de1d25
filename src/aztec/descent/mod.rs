//! The coins for any weights at all (Propp, "Generalized domino-shuffling"; Janvresse, de la Rue
//! and Velenik, "A note on domino shuffling").
//!
//! Propp works out four weights for each block of each order, from the last order down. But a coin
//! needs only its block's odds x: the weight of the vertical pair over that of the horizontal pair.
//! The odds have a recurrence of their own. With v = x / (1 + x) and h = 1 / (1 + x) at order n,
//!
//! ```text
//!                                   v[i][j+1] v[i+1][j]
//! x[n-1][i][j] x[n+1][i+1][j+1] = -----------------------
//!                                  h[i][j] h[i+1][j+1]
//! ```
//!
//! The two blocks on the left lie on the same four cells of the diamond, so one takes the other's
//! place in memory, and two orders are all that is held. Nothing is subtracted, so no digits cancel.
//!
//! The dance and the chances both need the orders from the first up. For the dance, each coin is
//! tossed on the way down, and only that bit is kept. The chances need the odds themselves, and
//! climb back for them: the recurrence is the same in both directions, and the border of each
//! order, which the order below does not cover, is still in place.
//!
//! - `line`: the recurrence, for one row.
//! - `start`: the odds that weights give at the last order.
//! - `tosses`: the bits that are kept.
//! - `toss`: the diamond's coins, tossed against a row of odds.

mod line;
mod start;
mod toss;
mod tosses;

pub use toss::SeededCoins;
pub use tosses::{Toss, Tosses, Tossing};

use super::processor::Processor;
use super::waves::{self, Tile, Window};
use super::wide::Wide;
use fearless_simd::Level;
use line::Line;
use std::ops::Range;

/// The largest order that a descent can start from.
pub const MAX_ORDER: u32 = 2000;

/// The odds of one row of blocks, held within 2^±128, which is certainty to any coin.
#[derive(Clone, Copy)]
pub struct OddsRow<'a> {
    pub order: u32,
    pub i: u32,
    /// 32 blocks to a word. The last word is filled out with odds that mean nothing.
    pub words: &'a [[f64; 32]],
}

/// The odds of two neighbouring orders, on their way down.
///
/// Their rows alternate in `lines`, as they do in the diamond. An order's depth is how far it is
/// below the last one. Its row `i` is in line `depth + 2 i`, and starts at place `depth / 2`.
#[derive(Clone)]
pub struct Descent {
    last_order: usize,
    /// How many orders have been visited.
    depth: usize,
    lines: Vec<Line>,
    processor: Processor,
}

impl Descent {
    pub fn is_done(&self) -> bool {
        self.depth == self.last_order
    }

    /// How many blocks are still to be visited.
    pub fn blocks_left(&self) -> u64 {
        super::Dance::work((self.last_order - self.depth) as u32)
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f64 {
        let all = super::Dance::work(self.last_order as u32).max(1);
        1.0 - self.blocks_left() as f64 / all as f64
    }

    /// Goes down through whole orders, of about this many blocks.
    pub fn advance(&mut self, blocks: u64) {
        self.visit(blocks, &mut vec![(); self.lines.len()], &|_, _| ());
    }

    /// The same, showing each row to `visit`, along with the item of `notes` that its line has.
    fn visit<T: Send>(
        &mut self,
        blocks: u64,
        notes: &mut [T],
        visit: &(dyn Fn(OddsRow, &mut T) + Sync),
    ) {
        let goal = self.blocks_left().saturating_sub(blocks.max(1));
        self.processor.among_threads(|| {
            while self.blocks_left() > goal {
                self.visit_round(notes, visit);
            }
        });
    }

    /// Goes down a few orders.
    fn visit_round<T: Send>(&mut self, notes: &mut [T], visit: &(dyn Fn(OddsRow, &mut T) + Sync)) {
        let last_order = self.last_order;
        let processor = self.processor;
        let end = last_order.min(self.depth + waves::round_steps(processor));
        // To `waves`, row `i` is row `depth + i`, so that no row waits for a later one.
        for wave in waves::waves(self.depth..end, self.depth..last_order) {
            let mut lines = Window::whole(&mut self.lines);
            let mut notes = Window::whole(notes);
            let share = |tile: Tile| {
                let used = lines_used(&tile, 0);
                (tile, lines.take_front(used.clone()), notes.take_front(used))
            };
            let shares = wave.into_iter().map(share).collect();
            processor.for_each(shares, |(tile, lines, mut notes)| {
                let mut rows = Rows {
                    lines,
                    last_order,
                    level: processor.level,
                };
                for row in tile.rows {
                    for depth in tile.steps.start..tile.steps.end.min(row + 1) {
                        let i = row - depth;
                        visit(rows.descend(depth, i), &mut notes[depth + 2 * i]);
                    }
                }
            });
        }
        self.depth = end;
    }

    /// The total weight of all tilings, once the descent is done. It is `None` if there is no tiling.
    ///
    /// The dance has only one way to make the tiling whose dominoes are all horizontal: at each
    /// order the holes are the blocks across the middle, and every coin there falls one way. The
    /// chance of that is the tiling's weight over the total. Each line gathers its share of both.
    pub fn total_weight(&self) -> Option<Wide> {
        let total: Wide = self.lines.iter().map(|line| line.share_of_total).product();
        (!total.is_zero()).then_some(total)
    }

    /// Shares out the lines of a finished descent among a wave of tiles, which are to climb back.
    /// Their steps are orders less one, and their rows are `i`.
    pub fn share_for_climbing(&mut self, wave: &[Tile]) -> Vec<Rows<'_>> {
        let mut lines = Window::whole(&mut self.lines);
        let share = |tile| Rows {
            lines: lines.take_front(lines_used(tile, self.last_order - 1)),
            last_order: self.last_order,
            level: self.processor.level,
        };
        wave.iter().map(share).collect()
    }
}

/// Each step of a row changes line `shift + 2 row - step`, and reads the two beside it.
fn lines_used(tile: &Tile, shift: usize) -> Range<usize> {
    let line = |row: usize, step| (shift + 2 * row).saturating_sub(step);
    line(tile.rows.start, tile.steps.end)..line(tile.rows.end, tile.steps.start)
}

/// The lines that one tile works on.
pub struct Rows<'a> {
    lines: Window<'a, Line>,
    last_order: usize,
    level: Level,
}

impl Rows<'_> {
    /// Works out a row from the two orders above it.
    fn descend(&mut self, depth: usize, i: usize) -> OddsRow<'_> {
        if depth > 0 {
            self.exchange(depth, i);
        }
        let middle = self.last_order - depth - 1 - i;
        let line = &mut self.lines[depth + 2 * i];
        line.share_of_total = line.share_of_total * (Wide::ONE + line.get(depth / 2 + middle));
        self.row(depth, i)
    }

    /// Recovers a row from the two orders below it.
    pub fn climb(&mut self, order: usize, i: usize) -> OddsRow<'_> {
        let depth = self.last_order - order;
        if 0 < i && i + 1 < order {
            self.exchange(depth + 2, i - 1);
        }
        self.row(depth, i)
    }

    /// Puts row `i` of this depth in the place of the row two orders above it, or the other way round.
    fn exchange(&mut self, depth: usize, i: usize) {
        let [before, line, after] = self.lines.around(depth + 2 * i);
        let places = depth / 2..depth / 2 + self.last_order - depth;
        line.exchange(self.level, places, [before, after], (depth - 1) / 2);
    }

    fn row(&self, depth: usize, i: usize) -> OddsRow<'_> {
        let order = self.last_order - depth;
        OddsRow {
            order: order as u32,
            i: i as u32,
            words: self.lines[depth + 2 * i].words(depth / 2, order),
        }
    }
}
