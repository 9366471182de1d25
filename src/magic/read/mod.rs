//! Reads squares as people really write them.
//!
//! The text passes through a few general stages, each in time proportional to its length:
//!
//! 1. `text` decodes the bytes, and gives each kind of character one spelling.
//! 2. `markup` turns HTML, wiki, LaTeX and brackets into marks that end a cell, row or table.
//! 3. `rows` cuts it into rows, and (with `tokens` and `number`) finds each row's run of numbers.
//! 4. `captions` tells titles and notes from rows of cells.
//! 5. `blocks` groups those rows into squares, asking `margins` about labels and sums.
//!
//! Whatever is set aside goes into the notes, and `blame` words a refusal.

mod blame;
mod blocks;
mod captions;
mod margins;
mod markup;
mod notes;
mod number;
mod rows;
mod text;
mod tokens;

pub(crate) use text::decode;

use super::{Partial, Square};
use crate::words::grouped;
use notes::Notes;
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

/// Why a text was refused. It is shown as a clause, which names the line if one is at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<u32>,
    cause: String,
}

impl ReadError {
    /// The line at fault, counting from 1.
    pub fn line(&self) -> Option<usize> {
        self.line.map(|line| line as usize)
    }

    fn at(line: u32, cause: impl Into<String>) -> Self {
        let (line, cause) = (Some(line), cause.into());
        Self { line, cause }
    }

    fn overall(cause: impl Into<String>) -> Self {
        let cause = cause.into();
        Self { line: None, cause }
    }

    fn over_order(line: u32) -> Self {
        let limit = grouped(MAX_ORDER);
        Self::at(
            line,
            format!("this square is over the limit of order {limit}"),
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

/// Finds every square in pasted text, or in the bytes of a text file.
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
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::over_size());
    }
    let mut notes = Notes::default();
    let text = markup::strip(text::decode(bytes)?, &mut notes)?;
    let mut sheet = rows::Sheet::cut(&text)?;
    captions::mark(&mut sheet)?;
    let squares = blocks::squares(&sheet, &mut notes)?;
    let notes = notes.into_sentences();
    Ok(Reading { squares, notes })
}

/// A file's text as the reader sees it, line for line, for a person to correct.
pub(crate) fn as_text(bytes: &[u8]) -> Option<String> {
    Some(text::decode(bytes).ok()?.replace(text::ROW, " "))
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

/// Like [`read`], but `_`, `?` and an empty cell inside a table are blanks.
pub fn read_partial(bytes: &[u8]) -> Result<PartialReading, ReadError> {
    const BLANK: i64 = i64::MIN + 1;
    let text = decode(bytes)?.replace(['_', '?'], &BLANK.to_string());
    let Reading { squares, notes } = read(text.as_bytes())?;
    let blanked = |square: &Square| {
        let cells = square.cells().iter();
        Partial::new(cells.map(|&cell| (cell != BLANK).then_some(cell)).collect())
    };
    let grids = squares.iter().filter_map(blanked).collect();
    Ok(PartialReading { grids, notes })
}
