//! Magic squares: their properties, their constructions, repair, and reading pasted text.

pub mod construct;
mod families;
mod partial;
mod pattern;
mod properties;
pub mod puzzle;
pub mod read;
pub mod repair;
pub mod solve;
mod square;
pub mod standard;
pub mod verdict;
mod write;

pub use partial::Partial;
pub use pattern::{Pattern, Side};
pub use properties::Properties;
pub use square::{Line, Square};
pub(crate) use write::Notation;
