//! Magic squares: their properties, their constructions, repair, and reading pasted text.

pub mod construct;
mod properties;
pub mod read;
pub mod repair;
mod square;
pub(crate) mod verdict;
mod write;

pub use properties::Properties;
pub(crate) use square::Line;
pub use square::Square;
pub(crate) use write::Notation;
