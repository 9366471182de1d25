//! Reads squares as people really write them.
//!
//! 1. `decode` turns bytes into text, which is never changed after that.
//! 2. `markup` scans it into a `sheet`: rows of typed cells, with their places and the gaps between.
//! 3. `lines` tells rows of entries from captions.
//! 4. `readings` tries a short table of ways to read each block, and one rule picks among them.
//!
//! A block that is no square is set aside with its `fault`, and `notes` puts that into words. Time
//! grows in step with the text, and `stream` holds only a sheet of it at once.

mod blanks;
mod decode;
mod fault;
mod glyphs;
mod lines;
mod markup;
mod notes;
mod number;
mod readings;
mod sheet;
mod stream;

pub(crate) use decode::decode;
pub(crate) use glyphs::respelt;
pub(crate) use stream::Stream;

use super::{Partial, Square};
use readings::Grid;
use std::fmt;

/// The longest input that is read: 16 MB.
pub const MAX_BYTES: usize = 16 << 20;

/// The largest order that is read.
pub const MAX_ORDER: usize = 1000;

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

/// Why a text was refused. It is shown as a clause, which names the line if one is at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<usize>,
    cause: String,
}

impl ReadError {
    /// The line at fault, counting from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    fn overall(cause: impl Into<String>) -> Self {
        let cause = cause.into();
        Self { line: None, cause }
    }

    fn not_text() -> Self {
        Self::overall(
            "this is not plain text: copy the cells and paste them, or save the file as CSV",
        )
    }

    pub(crate) fn over_size() -> Self {
        let limit = MAX_BYTES >> 20;
        Self::overall(format!("the input is over the limit of {limit} MB"))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "line {line}: {}", self.cause),
            None => out.write_str(&self.cause),
        }
    }
}

impl std::error::Error for ReadError {}

/// Finds every square in pasted text, or in the bytes of a text file. A block that is no square is
/// set aside with a note, and the text is refused only if that leaves none.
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
    let (squares, notes) = read_all(bytes, false, |grid| Square::new(grid.values))?;
    Ok(Reading { squares, notes })
}

/// Like [`read`], but `_`, `?`, `.` and an empty cell inside a table are blanks, and a refusal
/// names the cell at fault.
///
/// ```
/// use squaredance::magic::read::read_partial;
/// let reading = read_partial(b"8,,6\n_,5,?\n,,").unwrap();
/// assert_eq!(reading.grids[0].cells()[..3], [Some(8), None, Some(6)]);
/// ```
pub fn read_partial(bytes: &[u8]) -> Result<PartialReading, ReadError> {
    let (grids, notes) = read_all(bytes, true, |grid| {
        let mut cells: Vec<Option<i64>> = grid.values.into_iter().map(Some).collect();
        grid.blanks.into_iter().for_each(|at| cells[at] = None);
        Partial::new(cells)
    })?;
    Ok(PartialReading { grids, notes })
}

fn read_all<T>(
    bytes: &[u8],
    takes_blanks: bool,
    convert: fn(Grid) -> Option<T>,
) -> Result<(Vec<T>, Vec<String>), ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::over_size());
    }
    let text = decode(bytes)?;
    let (mut stream, mut found) = (Stream::new(&text, takes_blanks), Vec::new());
    while !stream.has_ended {
        found.extend(stream.next_grids()?.into_iter().filter_map(convert));
    }
    Ok((found, stream.notes()))
}
