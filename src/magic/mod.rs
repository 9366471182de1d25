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
mod unit;
pub mod verdict;
mod write;
mod written;

pub use crate::text::Number;
pub use partial::Partial;
pub use pattern::{Pattern, Side};
pub use properties::Properties;
pub use square::{Line, Square};
pub(crate) use unit::Unit;
pub(crate) use write::Notation;
pub use written::WrittenGrid;
