//! Bimagic squares: Coccoz's method at order 8, and a construction or a search at every order to 128.
//!
//! [`generate`] makes one square, and [`trimagic()`] one that is magic when cubed too. A [`Census`] counts all that Coccoz's method reaches. Everything
//! is computed from the definitions, starting with the [`Series`].

pub(crate) mod analysis;
mod catalogue;
mod census;
mod choice;
mod dice;
mod digits;
mod generator;
mod grid;
mod index;
pub(crate) mod making;
mod orders;
pub(crate) mod published;
pub(crate) mod replay;
mod search;
mod semi;
mod series;
#[cfg(test)]
mod tests;
mod trimagic;

pub use census::{Census, CollectionCounts, Conjugation, Counts, Report, Scope};
pub use grid::standard_position;
pub use orders::{ORDERS, OrderError, TRIMAGIC_ORDERS, generate, search, trimagic};
pub use series::Series;

pub(crate) use catalogue::Catalogue;
pub(crate) use choice::{Choice, Outcome, Partner, Pick};
pub(crate) use generator::Collection;
pub(crate) use grid::OrderEight;
pub(crate) use orders::Construction;
pub(crate) use semi::Semi;
pub(crate) use series::GROUP_MASKS;
