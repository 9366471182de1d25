//! The coins of a dance in which some dominoes are forbidden (Propp, "Generalized
//! domino-shuffling"; Janvresse, de la Rue and Velenik, "A note on domino shuffling").
//!
//! A forbidden domino is given a weight so small that no tiling with one can come up. Propp works
//! out four weights for each block of each order, from the last order down. But a coin needs only
//! its block's odds x, the weight of the vertical pair over that of the horizontal pair, and the
//! odds have a recurrence of their own. With v = x / (1 + x) and h = 1 / (1 + x) at order n,
//!
//! ```text
//!                   v[i][j+1] v[i+1][j]
//! x[n-1][i][j] = -------------------------  /  x[n+1][i+1][j+1]
//!                   h[i][j] h[i+1][j+1]
//! ```
//!
//! Nothing is subtracted, so no digits cancel. Each coin is tossed as soon as its odds are known,
//! and only that one bit is kept for the dance, which needs the orders the other way round.

use super::coins::Coins;
use super::dance::Enclosed;
use super::{Error, MAX_ORDER};
use crate::aztec::{Direction, Domino};

/// A forbidden domino weighs 2 to this power. Beside that, even the 2^(n(n+1)/2) tilings of the
/// largest diamond count for nothing.
const FORBIDDEN: i64 = -(1 << 32);
const _: () = assert!((MAX_ORDER as i64).pow(2) < -FORBIDDEN >> 8);
/// Odds beyond 2^this are certainty, both to a coin and when 1 is added to them.
const CERTAIN: i64 = 64;

/// A positive number with an exponent of its own, since odds go far past the range of `f64`.
#[derive(Clone, Copy)]
struct Odds {
    /// From 1 to 2.
    fraction: f64,
    exponent: i64,
}

impl Odds {
    const EVEN: Self = Self {
        fraction: 1.0,
        exponent: 0,
    };

    #[inline(always)]
    fn new(value: f64, exponent: i64) -> Self {
        let bits = value.to_bits();
        Self {
            fraction: f64::from_bits(bits & ((1 << 52) - 1) | 1.0_f64.to_bits()),
            exponent: exponent + (bits >> 52) as i64 - 1023,
        }
    }

    #[inline(always)]
    fn clamped(self) -> Clamped {
        let exponent = self.exponent.clamp(-CERTAIN, CERTAIN);
        Clamped {
            odds: self.fraction * f64::from_bits(((exponent + 1023) as u64) << 52),
            excess: self.exponent - exponent,
        }
    }
}

/// Odds of `odds` times 2^`excess`, where the excess is 0 unless the outcome is certain.
#[derive(Clone, Copy)]
struct Clamped {
    odds: f64,
    excess: i64,
}

/// The recurrence, for the four blocks round a block of the order below.
#[inline(always)]
fn next_odds([north, east, west, south]: [Clamped; 4], before: Odds) -> Odds {
    let above = (east.odds * west.odds) * ((1.0 + north.odds) * (1.0 + south.odds));
    let below = (1.0 + east.odds) * (1.0 + west.odds) * before.fraction;
    let excess =
        east.excess.min(0) + west.excess.min(0) + north.excess.max(0) + south.excess.max(0);
    Odds::new(above / below, excess - before.exponent)
}

/// One bit for each block of each order: whether a hole there is filled vertically.
pub struct Tosses {
    /// By order, from 1. Each row of blocks starts a new word.
    orders: Vec<Vec<u64>>,
}

/// Tosses that are being worked out, from the last order down.
pub struct Tossing {
    tosses: Tosses,
    descent: Descent,
    coins: Coins,
}

impl Tossing {
    pub fn new(shape: &dyn Enclosed, seed: u64) -> Result<Self, Error> {
        let order = shape.order();
        let room = |order: usize| filled(order * order.div_ceil(64), 0);
        let orders = (1..=order as usize).map(room).collect::<Option<_>>();
        let (orders, descent) = (orders.zip(Descent::new(shape))).ok_or(Error::Memory { order })?;
        Ok(Self {
            tosses: Tosses { orders },
            descent,
            coins: Coins::new(seed),
        })
    }

    /// Works through whole orders, of about this many blocks. Returns the share that is done.
    pub fn advance(&mut self, blocks: usize) -> f64 {
        let (descent, mut done) = (&mut self.descent, 0);
        while descent.order > 0 && done < blocks {
            done += descent.order.pow(2);
            descent.step(self.coins, &mut self.tosses.orders[descent.order - 1]);
        }
        let left = descent.order as f64 / descent.last_order as f64;
        1.0 - left * left * left
    }

    /// `progress` is told the share of the work that is done.
    pub fn finish(mut self, progress: &mut dyn FnMut(f64)) -> Tosses {
        while self.descent.order > 0 {
            progress(self.advance(1));
        }
        self.tosses
    }
}

impl Tosses {
    /// The tosses of row `i` of `order`, 64 blocks to a word, lowest bit first.
    pub fn row(&self, order: usize, i: usize) -> &[u64] {
        let words = order.div_ceil(64);
        &self.orders[order - 1][i * words..][..words]
    }
}

/// The odds of two orders, each stored at its block's place in the diamond: a block lies exactly
/// on the block of two orders above that it needs, and so takes its place.
struct Descent {
    order: usize,
    last_order: usize,
    /// This order's, and those of the order above. Each has `last_order` to a row.
    odds: [Vec<Odds>; 2],
}

impl Descent {
    fn new(shape: &dyn Enclosed) -> Option<Self> {
        let order = shape.order();
        // The odds of the 2x2 block whose top left cell is at (row, column).
        let odds_at = |row, column| {
            let power = |side| i64::from(!shape.allows(Domino::along(row, column, side)));
            let [north, south, east, west] = Direction::ALL.map(power);
            Odds::new(1.0, FORBIDDEN * (east + west - north - south))
        };
        let blocks = (order * order) as usize;
        let mut odds = [filled(blocks, Odds::EVEN)?, filled(blocks, Odds::EVEN)?];
        for (i, j) in (0..order).flat_map(|i| (0..order).map(move |j| (i, j))) {
            let (at, row, column) = ((i * order + j) as usize, i + j, order + j - i - 1);
            odds[0][at] = odds_at(row, column);
            // The squares between the blocks stand in for the order above the last.
            if i.max(j) + 1 < order {
                odds[1][at] = odds_at(row + 1, column);
            }
        }
        Some(Self {
            order: order as usize,
            last_order: order as usize,
            odds,
        })
    }

    /// Tosses the coins of this order, and goes down to the next.
    fn step(&mut self, coins: Coins, tosses: &mut [u64]) {
        let (order, stride) = (self.order, self.last_order);
        // Each array loses a ring of blocks at every other order.
        let start = |order, i| (stride - order) / 2 * (stride + 1) + i * stride;
        let [present, other] = &mut self.odds;
        let (mut upper, mut lower) = (Vec::with_capacity(order), Vec::with_capacity(order));
        for (i, tosses) in tosses.chunks_mut(order.div_ceil(64)).enumerate() {
            std::mem::swap(&mut upper, &mut lower);
            lower.clear();
            let row = &present[start(order, i)..][..order];
            lower.extend(row.iter().map(|odds| odds.clamped()));
            toss(
                &lower,
                coins,
                (order as u64) << 32 | (i as u64) << 16,
                tosses,
            );
            if i > 0 {
                let row = &mut other[start(order - 1, i - 1)..][..order - 1];
                let (north, east) = (&upper[..order - 1], &upper[1..order]);
                let (west, south) = (&lower[..order - 1], &lower[1..order]);
                for j in 0..order - 1 {
                    row[j] = next_odds([north[j], east[j], west[j], south[j]], row[j]);
                }
            }
        }
        self.odds.swap(0, 1);
        self.order -= 1;
    }
}

/// Kept out of line: a wasm engine swaps in its optimised code only at the next call.
#[inline(never)]
fn toss(row: &[Clamped], coins: Coins, first_choice: u64, tosses: &mut [u64]) {
    let mut choice = first_choice;
    for (word, blocks) in tosses.iter_mut().zip(row.chunks(64)) {
        let mut bits = 0;
        for (bit, &Clamped { odds, excess }) in blocks.iter().enumerate() {
            let is_vertical = match excess {
                0 => coins.uniform(choice) < odds / (1.0 + odds),
                _ => excess > 0,
            };
            bits |= u64::from(is_vertical) << bit;
            choice += 1;
        }
        *word = bits;
    }
}

fn filled<T: Clone>(length: usize, value: T) -> Option<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(length).ok()?;
    items.resize(length, value);
    Some(items)
}
