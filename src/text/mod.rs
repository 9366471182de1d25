//! The one way in for text. Squares, puzzles, boards, weights, cells and fields all read through it.
//!
//! 1. `decode` turns bytes into text, which is never changed after that.
//! 2. `markup` scans its `glyphs` into a `sheet`: rows of typed cells, with their places and gaps.
//! 3. `spelling` reads each `number` exactly, and `labels` tells words from the marks in cells.
//! 4. `table` finds the one table that a text of weights or a board holds. A text of squares may
//!    hold many, so `magic::read` goes on from the rows instead.
//!
//! `field` reads a single value that was typed in a box, a flag or a link.

pub mod code;
pub mod cut_short;
pub mod decimals;
mod decode;
mod error;
pub mod field;
pub mod glyphs;
pub mod labels;
pub mod markup;
pub mod notes;
mod number;
pub mod padding;
pub mod sheet;
pub mod spelling;
pub mod table;

pub use decode::decode;
pub use error::ReadError;
pub use number::{Form, Number};

/// What a text is expected to hold. A few characters mean different things in each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content<'a> {
    /// Squares with a number in every cell.
    Squares,
    /// Squares that may have blanks.
    Puzzles,
    /// A table that may have comments, and blocks written as `north:south:east:west`.
    Weights,
    /// A table whose entries are these marks.
    Board { marks: &'a str },
}
