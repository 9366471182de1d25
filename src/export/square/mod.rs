//! A picture of a square of numbers as a file.

mod numerals;
mod picture;

pub use picture::{LARGEST_NUMBERED, SquarePicture};

use super::{Export, Format};
use crate::picture::Look;
use crate::words::grouped;

/// The largest square whose PNG, and whose SVG or PDF, is of a usable size.
const LARGEST_IN_PIXELS: usize = 1000;
const LARGEST_IN_SHAPES: usize = 400;
/// The least width of a cell at which five digits can be read, in pixels.
const LEGIBLE_CELL: u32 = 32;

impl Export {
    /// How a square of this order is pictured.
    pub fn of_square(format: Format, order: usize) -> Self {
        let usual = format.sizes().map_or(0, |(usual, _)| usual);
        let size = match order {
            ..=LARGEST_NUMBERED => usual.max(LEGIBLE_CELL * order as u32),
            _ => usual,
        };
        let look = Look::default();
        Self { format, look, size }
    }

    /// Refuses, before any work, a picture that would be of no use. The error is a clause.
    pub fn check_square(&self, order: usize, has_line: bool) -> Result<(), String> {
        let (what, largest, remedy) = match self.format {
            _ if has_line => ("the magic line", LARGEST_NUMBERED, ""),
            Format::Png => ("a PNG", LARGEST_IN_PIXELS, ""),
            _ => ("an SVG or a PDF", LARGEST_IN_SHAPES, ": PNG goes further"),
        };
        if order <= largest {
            return Ok(());
        }
        let [largest, order] = [largest, order].map(grouped);
        Err(format!(
            "{what} can show a square up to order {largest}, not {order}{remedy}"
        ))
    }
}
