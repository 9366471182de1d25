//! A square written out.

use super::Square;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    Text,
    Csv,
    Latex,
}

impl Notation {
    /// Writes the n² entries of a square, which are given row by row.
    pub(crate) fn write(self, entries: &[impl fmt::Display]) -> String {
        let rows = |between, end| fmt::from_fn(move |out| write_rows(entries, out, between, end));
        match self {
            Self::Text => rows(" ", "\n").to_string(),
            Self::Csv => rows(",", "\n").to_string(),
            // `array`, because amsmath's matrices stop at ten columns.
            Self::Latex => format!(
                "\\begin{{array}}{{{}}}\n{}\\end{{array}}\n",
                "r".repeat(entries.len().isqrt()),
                rows(" & ", " \\\\\n")
            ),
        }
    }
}

impl Square {
    pub(crate) fn written(&self, notation: Notation) -> String {
        notation.write(self.cells())
    }
}

fn write_rows(
    entries: &[impl fmt::Display],
    out: &mut fmt::Formatter<'_>,
    between: &str,
    end: &str,
) -> fmt::Result {
    for row in entries.chunks(entries.len().isqrt()) {
        for (column, cell) in row.iter().enumerate() {
            write!(out, "{}{cell}", if column == 0 { "" } else { between })?;
        }
        out.write_str(end)?;
    }
    Ok(())
}

/// A line for each row, with single spaces between the numbers.
impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(self.cells(), out, " ", "\n")
    }
}
