//! One square of a given order, by whichever construction serves it.

use super::choice::Choice;
use super::dice::Dice;
use super::digits;
use crate::magic::Square;

/// The orders that [`generate`] can make.
pub const ORDERS: [usize; 13] = [8, 9, 16, 25, 27, 32, 49, 64, 72, 81, 121, 125, 128];

/// Why [`generate`] gave no square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OrderError {
    /// Orders 2 to 7.
    #[error("no bimagic square of order {0} exists (with the numbers 1 to {cells}); the smallest has order 8", cells = .0 * .0)]
    NoneExists(usize),
    /// Squares of this order may exist.
    #[error(
        "this program has no construction for order {order}; the nearest that it has is {nearest}"
    )]
    NoConstruction {
        /// The order that was asked for.
        order: usize,
        /// The nearest of [`ORDERS`], or the lesser of two that tie.
        nearest: usize,
    },
    /// The checker refused what was built, which would be a fault in this program.
    #[error("the square of order {0} failed its check; please report this, with the seed")]
    Unverified(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Construction {
    Coccoz,
    /// The order is a prime `base` to the power `length`.
    Digits {
        base: usize,
        length: u32,
    },
    /// An order-8 square whose cells are blocks of order 9.
    Product,
}

impl Construction {
    pub fn of(order: usize) -> Result<Self, OrderError> {
        match order {
            2..8 => Err(OrderError::NoneExists(order)),
            8 => Ok(Self::Coccoz),
            72 => Ok(Self::Product),
            _ if ORDERS.contains(&order) => {
                let base = (2..order).find(|&base| order.is_multiple_of(base));
                let base = base.unwrap_or(order);
                let length = order.ilog(base);
                Ok(Self::Digits { base, length })
            }
            _ => Err(OrderError::NoConstruction {
                order,
                nearest: nearest_order(order),
            }),
        }
    }
}

pub(crate) fn nearest_order(order: usize) -> usize {
    let nearest = ORDERS.into_iter().min_by_key(|have| have.abs_diff(order));
    nearest.unwrap_or(8)
}

/// A normal bimagic square, verified by the general checker. An order and a seed always give the
/// same one.
///
/// ```
/// use squaredance::bimagic::{OrderError, generate};
/// assert!(generate(25, 1).unwrap().properties().bimagic);
/// assert_eq!(generate(7, 1), Err(OrderError::NoneExists(7)));
/// ```
pub fn generate(order: usize, seed: u64) -> Result<Square, OrderError> {
    let square = match Construction::of(order)? {
        Construction::Coccoz => Choice::seeded(seed).square().map(Square::from),
        Construction::Digits { base, length } => {
            Some(digits::square(base, length, &mut Dice::new(seed)))
        }
        Construction::Product => Some(product(&generate(8, seed)?, &generate(9, seed)?)),
    };
    let verified = |square: &Square| {
        let properties = square.properties();
        properties.normal && properties.bimagic
    };
    square.filter(verified).ok_or(OrderError::Unverified(order))
}

/// Replaces each cell p of `outer` with the block m²(p - 1) + `inner`, where m is `inner`'s order.
fn product(outer: &Square, inner: &Square) -> Square {
    let m = inner.order();
    Square::from_fn(outer.order() * m, |row, column| {
        (m * m) as i64 * (outer.get(row / m, column / m) - 1) + inner.get(row % m, column % m)
    })
}
