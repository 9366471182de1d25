//! Reads squares as people really write them.
//!
//! One rule decides what is read. A square *proves itself* if its rows and columns share one sum,
//! and only such a square may come from a guess. Any other needs a plain reading: layout alone gave
//! the grid, and nothing that could be part of it was set aside. Otherwise the text is refused.
//!
//! 1. The `text` module scans the text into rows of cells.
//! 2. `headings` finds labels, `marks` and `empty_cells` find blanks, and `captions` takes out
//!    what is plainly no row.
//! 3. `readings` finds the squares in the rows that are left, and the strays that make none.
//! 4. `stream` applies the rule, and holds only a sheet of rows at once.

mod captions;
mod empty_cells;
mod fault;
mod headings;
mod marks;
mod problems;
mod readings;
mod statements;
mod stream;

pub use crate::text::ReadError;
pub use problems::{ProblemReading, read_problems};
pub(crate) use readings::Found;
pub(crate) use stream::Stream;

use super::{Partial, Square, WrittenGrid};
use crate::text::decode;
use crate::text::notes::PlacedNotes;

/// The longest input that is read: 16 MB.
pub const MAX_BYTES: usize = 16 << 20;

/// The largest order that is read.
pub const MAX_ORDER: usize = 1000;

/// What may be in a cell besides a whole number.
#[derive(Clone, Copy)]
pub(crate) struct Allowed {
    pub fractions: bool,
    pub blanks: bool,
}

/// What was found in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The squares, in the order of the text. There is at least one.
    pub squares: Vec<Square>,
    /// A sentence for each thing that was set aside, or that took judgement to read.
    pub notes: Vec<String>,
}

/// What was found in a text that may have blank cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PartialReading {
    /// The grids, in the order of the text. There is at least one.
    pub grids: Vec<Partial>,
    /// A sentence for each thing that was set aside, or that took judgement to read.
    pub notes: Vec<String>,
}

/// What was found in a text that may have fractions and decimals.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExactReading {
    /// The grids, in the order of the text. There is at least one, and none has a blank.
    pub grids: Vec<WrittenGrid>,
    /// A sentence for each thing that was set aside, or that took judgement to read.
    pub notes: Vec<String>,
}

/// Finds every square of whole numbers in pasted text, or in the bytes of a text file. A block that
/// is no square is set aside with a note, unless it could be part of a square that is not magic.
///
/// ```
/// use squaredance::magic::read::read;
/// let reading = read(b"The Lo Shu\n[[4, 9, 2], [3, 5, 7], [8, 1, 6]]").unwrap();
/// assert_eq!(reading.squares[0].to_string(), "4 9 2\n3 5 7\n8 1 6\n");
/// assert_eq!(reading.notes, ["Line 1: set aside “The Lo Shu”."]);
///
/// let refusal = read(b"4 9 2\n3 S 7\n8 1 6").unwrap_err();
/// assert_eq!(refusal.to_string(), "line 2: “S” is not a whole number");
/// ```
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    let allowed = Allowed {
        fractions: false,
        blanks: false,
    };
    let (squares, notes) = read_all(bytes, allowed, |it| it.grid.square())?;
    let notes = sentences(notes);
    Ok(Reading { squares, notes })
}

/// Like [`read`], but an empty cell inside a table is a blank, and so is a mark such as `_`, `x` or
/// `None`. A refusal names the cell at fault.
///
/// ```
/// use squaredance::magic::read::read_partial;
/// let reading = read_partial(b"8,,6\n_,5,?\n,,").unwrap();
/// assert_eq!(reading.grids[0].cells()[..3], [Some(8), None, Some(6)]);
/// ```
pub fn read_partial(bytes: &[u8]) -> Result<PartialReading, ReadError> {
    let allowed = Allowed {
        fractions: false,
        blanks: true,
    };
    let (grids, notes) = read_all(bytes, allowed, |it| Some(it.grid.amounts()))?;
    let notes = sentences(notes);
    Ok(PartialReading { grids, notes })
}

/// Like [`read`], but an entry may be a fraction or a decimal.
pub fn read_exact(bytes: &[u8]) -> Result<ExactReading, ReadError> {
    let allowed = Allowed {
        fractions: true,
        blanks: false,
    };
    let (grids, notes) = read_all(bytes, allowed, |it| Some(it.grid))?;
    let notes = sentences(notes);
    Ok(ExactReading { grids, notes })
}

fn sentences(notes: PlacedNotes) -> Vec<String> {
    notes.into_iter().map(|(_, note)| note).collect()
}

fn text_of(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_BYTES {
        let cause = format!("the input is over the limit of {} MB", MAX_BYTES >> 20);
        return Err(ReadError::new(None, &cause));
    }
    decode(bytes)
}

/// Every grid as `make` turns it out, and each note after its line.
pub(crate) fn read_all<T>(
    bytes: &[u8],
    allowed: Allowed,
    make: fn(Found) -> Option<T>,
) -> Result<(Vec<T>, PlacedNotes), ReadError> {
    let text = text_of(bytes)?;
    let mut stream = Stream::new(&text, allowed);
    let mut found = Vec::new();
    while !stream.has_ended {
        found.extend(stream.next_found()?.into_iter().filter_map(make));
    }
    Ok((found, stream.notes()))
}
