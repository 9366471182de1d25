//! Reads squares as people really write them.
//!
//! 1. `decode` turns bytes into text, which is never changed after that.
//! 2. `markup` scans its `glyphs` into a `sheet`: rows of typed cells, with their places and gaps.
//! 3. `captions` takes out the rows that plainly hold no entries of a square.
//! 4. `readings` tries a short table of ways to read each block, one of which is as a spoilt
//!    square, and one rule picks among them.
//!
//! A block that is no square is set aside with its `fault`. Time grows in step with the text, and
//! `stream` holds only a sheet of it at once.

mod blanks;
mod captions;
mod decode;
mod fault;
mod glyphs;
mod markup;
mod notes;
mod number;
mod padding;
mod readings;
mod sheet;
mod stream;

pub(crate) use decode::decode;
pub(crate) use glyphs::respelt;
pub(crate) use stream::Stream;

use super::{Partial, Square};

/// The longest input that is read: 16 MB.
pub const MAX_BYTES: usize = 16 << 20;

/// The largest order that is read.
pub const MAX_ORDER: usize = 1000;

/// Each note after the line that it is about, if there is one.
pub(crate) type PlacedNotes = Vec<(Option<usize>, String)>;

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
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    line: Option<usize>,
    message: String,
}

impl ReadError {
    /// The line at fault, counting from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    fn new(line: Option<usize>, cause: &str) -> Self {
        let message = line.map_or(cause.into(), |line| format!("line {line}: {cause}"));
        Self { line, message }
    }

    fn not_text() -> Self {
        let advice = "copy the cells and paste them, or save the file as CSV";
        Self::new(None, &format!("this is not plain text: {advice}"))
    }
}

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
    let (squares, notes) = read_all(bytes, false, stream::square)?;
    let notes = notes.into_iter().map(|(_, note)| note).collect();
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
    let (grids, notes) = read_all(bytes, true, Partial::new)?;
    let notes = notes.into_iter().map(|(_, note)| note).collect();
    Ok(PartialReading { grids, notes })
}

/// One entry with nothing beside it, in any spelling that can mean only one number.
pub(crate) fn read_entry(text: &str) -> Option<i64> {
    let text: String = text.chars().filter_map(respelt).collect();
    let (value, spelling) = number::parse(&text)?.ok()?;
    (spelling != number::Spelling::Dotted).then_some(value)
}

/// Like [`read`], or [`read_partial`] if it `takes_blanks`, with each note after its line.
pub(crate) fn read_all<T>(
    bytes: &[u8],
    takes_blanks: bool,
    make: fn(Vec<Option<i64>>) -> Option<T>,
) -> Result<(Vec<T>, PlacedNotes), ReadError> {
    if bytes.len() > MAX_BYTES {
        let cause = format!("the input is over the limit of {} MB", MAX_BYTES >> 20);
        return Err(ReadError::new(None, &cause));
    }
    let text = decode(bytes)?;
    let (mut stream, mut found) = (Stream::new(&text, takes_blanks), Vec::new());
    while !stream.has_ended {
        found.extend(stream.next_grids()?.into_iter().filter_map(make));
    }
    Ok((found, stream.notes()))
}
