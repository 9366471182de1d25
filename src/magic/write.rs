//! A square written out.

use super::Square;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    Text,
    Csv,
    Latex,
}

impl Square {
    pub(crate) fn written(&self, notation: Notation) -> String {
        let rows = |between, end| fmt::from_fn(move |out| self.write_rows(out, between, end));
        match notation {
            Notation::Text => self.to_string(),
            Notation::Csv => rows(",", "\n").to_string(),
            // `array`, because amsmath's matrices stop at ten columns.
            Notation::Latex => format!(
                "\\begin{{array}}{{{}}}\n{}\\end{{array}}\n",
                "r".repeat(self.order()),
                rows(" & ", " \\\\\n")
            ),
        }
    }

    fn write_rows(&self, out: &mut fmt::Formatter<'_>, between: &str, end: &str) -> fmt::Result {
        for row in self.rows() {
            for (column, cell) in row.iter().enumerate() {
                write!(out, "{}{cell}", if column == 0 { "" } else { between })?;
            }
            out.write_str(end)?;
        }
        Ok(())
    }
}

/// A line for each row, with single spaces between the numbers.
impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_rows(out, " ", "\n")
    }
}
