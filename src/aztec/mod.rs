//! Random domino tilings of the Aztec diamond, sampled exactly by domino shuffling.
//!
//! ```
//! use squaredance::aztec::{Direction, Recipe};
//!
//! let tiling = Recipe::new(42).with_bias(0.3)?.sample(200)?;
//! assert_eq!(tiling.dominoes().count(), 200 * 201);
//! assert_eq!(tiling.count(Direction::North), tiling.count(Direction::South));
//! # Ok::<(), squaredance::aztec::Error>(())
//! ```
//!
//! The same order, bias and seed give the same tiling on every machine and in every release.
//!
//! | For | Use |
//! |---|---|
//! | One tiling | [`Recipe::sample`], with [`Weights`] if you like |
//! | Many tilings | [`Recipe::samples`] |
//! | The exact chance of each domino, and the mean heights | [`Recipe::chances`] |
//! | The total weight of all tilings | [`Recipe::log_total_weight`] |
//! | The dance an order at a time, fast | [`Dance`] |
//! | What each phase of each step did | [`plain::PlainDance`] |
//! | A tiling's height function | [`Tiling::heights`] |
//! | Its frozen regions | [`Frozen`] |
//! | What theory predicts | [`laws`] |
//! | The arctic curve of periodic weights | [`curve::Curve`] |

/// `for index in (0..8).rev()`, written out. The page's worker is built for size, and unrolls nothing.
macro_rules! unrolled {
    ($index:ident => $body:block) => {
        unrolled!($index, $body, 7 6 5 4 3 2 1 0)
    };
    ($index:ident, $body:block, $($value:literal)*) => {
        $({
            let $index: usize = $value;
            $body
        })*
    };
}

mod chances;
pub(crate) mod coins;
pub mod curve;
mod dance;
pub(crate) mod descent;
mod domino;
pub(crate) mod experiment;
pub(crate) mod frozen;
mod heights;
mod kernel;
pub mod laws;
mod odds;
#[cfg(any(test, feature = "js", feature = "python"))]
mod packed;
pub mod plain;
mod plan;
pub(crate) mod processor;
mod recipe;
pub(crate) mod survey;
mod tiling;
mod waves;
mod weights;
pub(crate) mod wide;
mod write;

#[cfg(test)]
mod tests;

pub use chances::{Calculation, Chances};
pub use dance::Dance;
pub use domino::{Direction, Domino};
pub use frozen::{Corner, Frozen, Measures};
pub(crate) use plan::Plan;
pub use recipe::Recipe;
pub(crate) use recipe::Turn;
pub use tiling::Tiling;
pub use weights::{Disorder, Weights, WeightsKind};

/// The largest order that can be sampled. Its tiling takes 1.25 GB.
pub const MAX_ORDER: u32 = 50_000;

/// Why a tiling could not be sampled.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The order is above [`MAX_ORDER`].
    #[error("the order must be at most 50,000, not {0}")]
    Order(u32),
    /// The bias is outside 0 to 1, or is not a number.
    #[error("the bias must be a number from 0 to 1")]
    Bias,
    /// The weights cannot be used, for the reason given.
    #[error("the weights {0}")]
    Weights(String),
    /// The tiling of this order does not fit in memory.
    #[error("there is not enough memory for order {0}")]
    Memory(u32),
    /// A dance with weights was asked to go on past the order at which they hold.
    #[error("the weights hold at order {0}, and the dance cannot go past it")]
    PastTarget(u32),
    /// The order is above [`Weights::MAX_ORDER`], and the weights have no [period](Weights::period).
    #[error(
        "the order must be at most 2,000, not {0}, unless the weights repeat within 8 x 8 blocks and none is 0"
    )]
    WeightedOrder(u32),
    /// The order is above [`Chances::MAX_ORDER`].
    #[error("the order must be at most 4,000 for exact chances, not {0}")]
    ChancesOrder(u32),
    /// Every tiling of this order has a domino that the weights, or a bias of 0 or 1, forbid.
    #[error("no tiling of order {0} is left: each one has a domino of weight 0")]
    NoTiling(u32),
}
