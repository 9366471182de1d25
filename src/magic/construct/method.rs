//! The four methods, and the orders that each takes.

use super::{Cell, MAX_ORDER};
use crate::words::{grouped, quoted};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A way to build a magic square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Method {
    /// Odd orders. Start in the middle of the top row, go up and right, and when blocked go down.
    Siamese,
    /// Odd orders. Start in the middle of the last column, go up and right, and when blocked go left.
    MiddleRight,
    /// Multiples of 4. Count through the grid, but swap each number on a diagonal of its 4×4 block
    /// with its complement, n² + 1 minus it.
    Complement,
    /// Orders 6, 10, 14 and so on. Conway's: the Siamese walk over 2×2 blocks, each filled in the
    /// shape of an L, a U or an X.
    Lux,
}

impl Method {
    /// Every method.
    pub const ALL: [Self; 4] = [
        Self::Siamese,
        Self::MiddleRight,
        Self::Complement,
        Self::Lux,
    ];

    /// Its name in links and commands.
    pub fn name(self) -> &'static str {
        match self {
            Self::Siamese => "siamese",
            Self::MiddleRight => "middle-right",
            Self::Complement => "complement",
            Self::Lux => "lux",
        }
    }

    /// Whether it gives a magic square at this order.
    pub fn fits(self, order: usize) -> bool {
        match self {
            Self::Siamese | Self::MiddleRight => order % 2 == 1,
            Self::Complement => order >= 4 && order.is_multiple_of(4),
            Self::Lux => order >= 6 && order % 4 == 2,
        }
    }

    /// Reads a name. The error is a clause that follows the field's name.
    pub(crate) fn named(text: &str) -> Result<Self, String> {
        let is_meant = |method: &Self| method.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_meant).ok_or_else(|| {
            let text = quoted(text);
            format!("must be siamese, middle-right, complement or lux, not {text}")
        })
    }

    /// The orders that it takes, to follow "needs".
    fn needs(self) -> &'static str {
        match self {
            Self::Siamese | Self::MiddleRight => "an odd order",
            Self::Complement => "an order that is a multiple of 4",
            Self::Lux => "an order of 6, 10, 14 and so on",
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

/// Why a square cannot be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Misfit {
    /// The order is 0, or past [`MAX_ORDER`].
    #[error("the order must be from 1 to {max}, not {0}", max = grouped(MAX_ORDER))]
    OutOfRange(usize),
    /// No method can help: there is no such square.
    #[error(
        "there is no magic square of order 2: the top row and the left column share a corner, \
         so their sums could agree only if their other two cells held the same number"
    )]
    OrderTwo,
    /// Another method is needed.
    #[error(
        "the {method} method needs {}, not {order}; for order {order} use {fitting}",
        method.needs()
    )]
    WrongMethod {
        /// The method that was asked for.
        method: Method,
        /// The order that was asked for.
        order: usize,
        /// A method that fits that order.
        fitting: Method,
    },
    /// A rule starts outside the grid.
    #[error(
        "the rule starts at {},{}, but at order {order} rows and columns count from 0 to {}",
        start.row,
        start.column,
        order - 1
    )]
    StartOutside {
        /// Where it starts.
        start: Cell,
        /// The order that was asked for.
        order: usize,
    },
}
