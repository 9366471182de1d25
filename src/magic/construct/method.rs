//! The methods, and the orders that each takes.

use super::{Cell, MAX_ORDER};
use crate::text::field;
use crate::words::grouped;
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
    /// Odd orders but 3, by the knight's move, and multiples of 4, as [`Self::MostPerfect`]. The
    /// diagonals that wrap round have the magic sum too.
    Pandiagonal,
    /// Multiples of 4. Every 2×2 block has one sum, and so has every pair of cells that are half a
    /// diagonal apart.
    MostPerfect,
    /// Orders from 5, ring by ring. It stays magic as each outer ring is taken off.
    Bordered,
}

impl Method {
    /// All the methods for an ordinary magic square. The rest are the [`Self::FAMILIES`].
    pub const ALL: [Self; 4] = [
        Self::Siamese,
        Self::MiddleRight,
        Self::Complement,
        Self::Lux,
    ];

    /// The methods that make a square of a rarer family, each at every order that has one.
    pub const FAMILIES: [Self; 3] = [Self::Pandiagonal, Self::MostPerfect, Self::Bordered];

    /// Its name in links and commands.
    pub fn name(self) -> &'static str {
        match self {
            Self::Siamese => "siamese",
            Self::MiddleRight => "middle-right",
            Self::Complement => "complement",
            Self::Lux => "lux",
            Self::Pandiagonal => "pandiagonal",
            Self::MostPerfect => "most-perfect",
            Self::Bordered => "bordered",
        }
    }

    /// Whether it gives a magic square at this order.
    pub fn fits(self, order: usize) -> bool {
        match self {
            Self::Siamese | Self::MiddleRight => order % 2 == 1,
            Self::Complement | Self::MostPerfect => order >= 4 && order.is_multiple_of(4),
            Self::Lux => order >= 6 && order % 4 == 2,
            Self::Pandiagonal => order == 1 || order >= 4 && order % 4 != 2,
            Self::Bordered => order >= 5,
        }
    }

    /// Reads a name. The error is a clause that follows the field's name.
    pub(crate) fn named(text: &str) -> Result<Self, String> {
        let every = [&Self::ALL[..], &Self::FAMILIES].concat();
        field::one_of(&text.replace('_', "-"), &every, Self::name)
    }

    /// The orders that it takes, to follow "needs".
    fn needs(self) -> &'static str {
        match self {
            Self::Siamese | Self::MiddleRight => "an odd order",
            Self::Complement | Self::MostPerfect => "an order that is a multiple of 4",
            Self::Lux => "an order of 6, 10, 14 and so on",
            Self::Pandiagonal => "an odd order from 5, or a multiple of 4",
            Self::Bordered => "an order of 5 or more",
        }
    }

    /// Why no square of its family holds 1 to n² at an order that it does not fit.
    fn impossibility(self, order: usize) -> &'static str {
        match self {
            Self::Bordered => "taking off its ring would leave too little to be a magic square",
            Self::MostPerfect if order % 2 == 1 => "no cell is half an odd diagonal from another",
            _ if order == 3 => {
                "every cell would have to hold 5, for the reason that the centre does"
            }
            // Adding alternate rows, columns and diagonals counts these cells alone.
            _ => {
                "the cells in its odd rows and odd columns would have to hold a quarter of the total, \
                  which is not a whole number"
            }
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
    /// No square of this method's family has the order.
    #[error(
        "there is no {method} square of order {order}: {}; it needs {}",
        method.impossibility(*order),
        method.needs()
    )]
    NoSuchSquare {
        /// The method that was asked for, which is one of [`Method::FAMILIES`].
        method: Method,
        /// The order that was asked for.
        order: usize,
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
