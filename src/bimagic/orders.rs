//! One square of a given order, by whichever construction serves it.

use super::choice::Choice;
use super::dice::Dice;
use super::digits;
use super::making::{Factors, Made, Making, Progress};
use crate::magic::Square;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The orders at which [`generate`] has a formula or Coccoz's method. At the rest it must [`search()`].
pub const ORDERS: [usize; 13] = [8, 9, 16, 25, 27, 32, 49, 64, 72, 81, 121, 125, 128];

/// The orders at which [`trimagic`] makes a square.
pub const TRIMAGIC_ORDERS: [usize; 5] = [32, 64, 81, 125, 128];

/// Every order that can be made.
const ALL_ORDERS: RangeInclusive<usize> = 8..=128;
pub(super) const SEARCH_ORDERS: RangeInclusive<usize> = 10..=128;

/// Why [`generate`], [`search()`] or [`trimagic`] gave no square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OrderError {
    /// Orders 2 to 7.
    #[error("no bimagic square of order {0} exists (with the numbers 1 to {cells}); the smallest has order 8", cells = .0 * .0)]
    NoneExists(usize),
    /// Orders 0 and 1, and those above 128.
    #[error(
        "this program has no construction for order {order}; the nearest that it has is {nearest}"
    )]
    NoConstruction {
        /// The order that was asked for.
        order: usize,
        /// 8 or 128.
        nearest: usize,
    },
    /// The checker refused what was built, which would be a fault in this program.
    #[error("the square of order {0} failed its check; please report this, with the seed")]
    Unverified(usize),
    /// A search was asked for at order 8 or 9.
    #[error("the search starts at order 10: at order {0} bimagic squares are too rare for it")]
    TooSmallToSearch(usize),
    /// A trimagic square was asked for at an order that is not one of [`TRIMAGIC_ORDERS`].
    #[error(
        "this program makes trimagic squares at orders 32, 64, 81, 125 and 128, not at order {0}"
    )]
    NoTrimagic(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Construction {
    Coccoz,
    /// The order is a prime `base` to the power `length`.
    Digits {
        base: usize,
        length: u32,
    },
    /// An order-8 square whose cells are blocks of order 9.
    Product,
    Search(usize),
    /// Digits that keep the sum of cubes too.
    Trimagic {
        base: usize,
        length: u32,
    },
}

impl Construction {
    /// The quickest that serves the order.
    pub fn of(order: usize) -> Result<Self, OrderError> {
        match order {
            2..8 => Err(OrderError::NoneExists(order)),
            8 => Ok(Self::Coccoz),
            72 => Ok(Self::Product),
            _ if ORDERS.contains(&order) => {
                let (base, length) = prime_power(order);
                Ok(Self::Digits { base, length })
            }
            _ if SEARCH_ORDERS.contains(&order) => Ok(Self::Search(order)),
            _ => Err(OrderError::NoConstruction {
                order,
                nearest: order.clamp(*ALL_ORDERS.start(), *ALL_ORDERS.end()),
            }),
        }
    }

    pub fn search(order: usize) -> Result<Self, OrderError> {
        match Self::of(order)? {
            _ if SEARCH_ORDERS.contains(&order) => Ok(Self::Search(order)),
            _ => Err(OrderError::TooSmallToSearch(order)),
        }
    }

    pub fn trimagic(order: usize) -> Result<Self, OrderError> {
        if !TRIMAGIC_ORDERS.contains(&order) {
            return Err(OrderError::NoTrimagic(order));
        }
        let (base, length) = prime_power(order);
        Ok(Self::Trimagic { base, length })
    }

    pub fn is_trimagic(self) -> bool {
        matches!(self, Self::Trimagic { .. })
    }

    pub fn order(self) -> usize {
        match self {
            Self::Coccoz => 8,
            Self::Digits { base, length } | Self::Trimagic { base, length } => base.pow(length),
            Self::Product => 72,
            Self::Search(order) => order,
        }
    }

    /// Makes a square and checks it. Only a search is slow enough to report `progress`.
    pub fn make(self, seed: u64, progress: &mut dyn FnMut(Progress)) -> Result<Made, OrderError> {
        let (square, making) = match self {
            Self::Coccoz => {
                let choice = Choice::seeded(seed);
                let grid = choice.square().ok_or(OrderError::Unverified(8))?;
                (grid.into(), Making::Coccoz(choice))
            }
            Self::Digits { base, length } => {
                let matrix = digits::matrix(base, length, &mut Dice::new(seed));
                (matrix.square(), Making::Digits(matrix))
            }
            Self::Trimagic { base, length } => {
                let matrix = super::trimagic::matrix(base, length, &mut Dice::new(seed));
                (matrix.square(), Making::Digits(matrix))
            }
            Self::Product => {
                let (outer, inner) = (generate(8, seed)?, generate(9, seed)?);
                let factors = Factors { outer, inner };
                (factors.square(), Making::Product(factors))
            }
            Self::Search(order) => {
                let searched = super::search::run(order, seed, progress);
                (searched.square(), Making::Search(searched))
            }
        };
        let square = self.checked(square)?;
        Ok(Made { square, making })
    }

    /// The square, if the general checker passes it.
    pub fn checked(self, square: Square) -> Result<Square, OrderError> {
        let properties = square.properties();
        let is_as_promised = properties.trimagic || properties.bimagic && !self.is_trimagic();
        let verified = (properties.normal && is_as_promised).then_some(square);
        verified.ok_or(OrderError::Unverified(self.order()))
    }
}

/// The prime that `order` is a power of, and which power.
fn prime_power(order: usize) -> (usize, u32) {
    let base = (2..order).find(|&base| order.is_multiple_of(base));
    let base = base.unwrap_or(order);
    (base, order.ilog(base))
}

/// A normal bimagic square of any order from 8 to 128, verified by the general checker. An order and
/// a seed give the same one on every machine.
///
/// ```
/// use squaredance::bimagic::{OrderError, generate};
/// assert!(generate(25, 1).unwrap().properties().bimagic);
/// assert_eq!(generate(7, 1), Err(OrderError::NoneExists(7)));
/// ```
pub fn generate(order: usize, seed: u64) -> Result<Square, OrderError> {
    Ok(Construction::of(order)?.make(seed, &mut |_| {})?.square)
}

/// Like [`generate`], but it searches even at the [`ORDERS`] that have a formula, and so gives squares
/// with no pattern in them. The order must be from 10 to 128. The slowest, 10, takes about a second.
///
/// ```
/// use squaredance::bimagic::{generate, search};
/// assert_eq!(search(13, 1), generate(13, 1));
/// assert_ne!(search(25, 1), generate(25, 1));
/// ```
pub fn search(order: usize, seed: u64) -> Result<Square, OrderError> {
    Ok(Construction::search(order)?.make(seed, &mut |_| {})?.square)
}

/// A normal trimagic square of one of the [`TRIMAGIC_ORDERS`], verified by the general checker. An
/// order and a seed give the same one on every machine.
///
/// ```
/// use squaredance::bimagic::{OrderError, trimagic};
/// assert!(trimagic(32, 7).unwrap().properties().trimagic);
/// assert_eq!(trimagic(12, 7), Err(OrderError::NoTrimagic(12)));
/// ```
pub fn trimagic(order: usize, seed: u64) -> Result<Square, OrderError> {
    Ok(Construction::trimagic(order)?
        .make(seed, &mut |_| {})?
        .square)
}
