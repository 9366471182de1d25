//! One value, as it is typed in a cell, a box, a flag or a link.
//!
//! Each error is a clause that follows the field's name.

use super::glyphs::seen;
use super::markup::Scanner;
use super::sheet::Kind;
use super::spelling::{self, Flaw, Spelling};
use super::{Content, Number, decode, labels};
use crate::words::{grouped, quoted};
use std::fmt::Display;
use std::ops::RangeInclusive;

/// Reads a whole number in `range`.
pub fn whole_number(text: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    in_range(text, range)
}

/// The same, for one that may be negative.
pub fn integer(text: &str, range: RangeInclusive<i64>) -> Result<i64, String> {
    in_range(text, range)
}

fn in_range<T>(text: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: TryFrom<i128> + PartialOrd + Display,
{
    let typed = seen(text.trim());
    // A seed may be larger than an entry of a square.
    let plain = typed.replace(',', "").parse::<i128>().ok();
    let plain = plain.filter(|number| !typed.contains(',') || grouped(number) == typed);
    let spelt = || match spelling::parse(&typed)?.ok()? {
        (number, Spelling::Thousands) => number.whole().map(i128::from),
        _ => None,
    };
    let number = plain.or_else(spelt).and_then(|it| T::try_from(it).ok());
    number.filter(|it| range.contains(it)).ok_or_else(|| {
        let (low, high) = (grouped(range.start()), grouped(range.end()));
        let text = quoted(text.trim());
        format!("must be a whole number from {low} to {high}, not {text}")
    })
}

/// Reads a seed.
pub fn seed(text: &str) -> Result<u64, String> {
    whole_number(text, 0..=u64::MAX)
}

/// Picks the option that `text` names, in any letter case.
pub fn one_of<T: Copy>(
    text: &str,
    options: &[T],
    name: impl Fn(T) -> &'static str,
) -> Result<T, String> {
    let is_named = |&option: &T| name(option).eq_ignore_ascii_case(text.trim());
    options.iter().copied().find(is_named).ok_or_else(|| {
        let names: Vec<_> = options.iter().map(|&option| name(option)).collect();
        format!("must be one of {}, not {}", names.join(", "), quoted(text))
    })
}

/// Reads a number in `range`: a fraction, or a decimal with a point or a comma.
pub fn decimal(text: &str, range: RangeInclusive<f64>) -> Result<f64, String> {
    let typed = seen(text.trim());
    // "1,000" is a thousand to some readers and one to others.
    let is_ambiguous = match spelling::parse(&typed) {
        Some(Ok((number, Spelling::CommaAndThree))) => range.contains(&number.to_f64()),
        _ => false,
    };
    let number = spelling::real(&typed).filter(|it| range.contains(it) && !is_ambiguous);
    number.ok_or_else(|| {
        let (low, high) = (range.start(), range.end());
        let text = quoted(text.trim());
        format!("must be a number from {low} to {high}, not {text}")
    })
}

/// Reads what was typed in one cell of a square: a number in any spelling, or `None` for a blank.
/// The error is a clause of its own, which quotes the text.
pub fn cell(text: &str) -> Result<Option<Number>, String> {
    let typed = seen(text.trim());
    let refusal = |flaw: Flaw| format!("{} {}", quoted(text.trim()), flaw.complaint());
    match spelling::parse(&typed) {
        Some(Ok((number, _))) => Ok(Some(number)),
        Some(Err(flaw)) => Err(refusal(flaw)),
        None if typed.is_empty() || labels::is_mark(&typed) => Ok(None),
        None => Err(refusal(Flaw::NoNumber)),
    }
}

/// Whether a paste is more than one cell's worth.
pub fn is_many(text: &str) -> bool {
    let is_one = text.len() < 100 && cell(text).is_ok();
    !is_one && text.trim().contains([' ', '\t', '\n', '\r', ',', ';', '|'])
}

/// A row or a column that was pasted into one cell.
pub struct PastedLine {
    entries: Vec<Option<Number>>,
    is_column: bool,
}

impl PastedLine {
    /// No row of a square that has cells to paste into is longer than this.
    const MOST_BYTES: usize = 32_000;

    /// `None` unless `text` is one row or one column, of two entries or more.
    pub fn read(text: &str) -> Option<Self> {
        let text = &decode(text.as_bytes())
            .ok()
            .filter(|it| it.len() <= Self::MOST_BYTES)?;
        let mut scanner = Scanner::new(text, Content::Puzzles, Self::MOST_BYTES);
        scanner.fill().ok()?;
        let rows = &scanner.out.rows;
        let mut entries = Vec::new();
        for row in rows {
            let start = entries.len();
            let is_in_fields = rows.len() == 1 && row.has_a_cell_to_a_field();
            for it in row.cells.iter().filter(|it| it.kind != Kind::Bracket) {
                if is_in_fields {
                    entries.resize(it.field as usize, None);
                }
                let is_empty = it.kind == Kind::Blank;
                entries.push(if is_empty {
                    None
                } else {
                    cell(it.source(text)).ok()?
                });
            }
            if rows.len() > 1 && entries.len() != start + 1 {
                return None;
            }
        }
        let is_column = rows.len() > 1;
        (entries.len() > 1).then_some(Self { entries, is_column })
    }

    /// Each cell that it fills in a square of this order, when it is pasted at `at`. A line that is
    /// too long to begin there ends at the square's edge. `None` if it is longer than the order.
    pub fn placed(&self, order: usize, at: usize) -> Option<Vec<(usize, Option<Number>)>> {
        let room = order.checked_sub(self.entries.len())?;
        let (row, column) = (at / order, at % order);
        let (first, stride) = match self.is_column {
            true => (row.min(room) * order + column, order),
            false => (row * order + column.min(room), 1),
        };
        Some(
            (first..)
                .step_by(stride)
                .zip(self.entries.iter().copied())
                .collect(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commas_are_read_only_between_thousands() {
        assert_eq!(whole_number(" 10,000 ", 1..=10_000), Ok(10_000));
        assert_eq!(integer("−1 000", -1000..=0), Ok(-1000));
        assert!(whole_number("1,5", 1..=10_000).is_err());
        let refusal = whole_number("10001", 1..=10_000).unwrap_err();
        assert!(refusal.contains("1 to 10,000"));
    }

    #[test]
    fn a_decimal_must_be_a_number_in_range() {
        for (text, value) in [
            ("0.25", 0.25),
            ("0,3", 0.3),
            ("1/3", 1.0 / 3.0),
            ("¾", 0.75),
        ] {
            assert_eq!(decimal(text, 0.0..=1.0), Ok(value));
        }
        assert!(decimal("1,000", 0.0..=1e6).is_err());
        for bad in ["NaN", "inf", "1.01", "-0.1", "", "1/0", "4/3"] {
            assert!(decimal(bad, 0.0..=1.0).is_err(), "{bad}");
        }
    }

    #[test]
    fn a_cell_is_shown_as_it_was_written() {
        let shown = |text| cell(text).map(|it| it.map_or("_".into(), |it| it.to_string()));
        for text in ["-7", "1.50", "-0.05", "2/4", "-7/12", "1\u{a0}1/2"] {
            assert_eq!(shown(text).as_deref(), Ok(text));
        }
        for (text, meant) in [("1½", "1\u{a0}1/2"), ("1,5", "1.5"), ("x", "_"), ("", "_")] {
            assert_eq!(shown(text).as_deref(), Ok(meant));
        }
        assert_eq!(shown("1/0").unwrap_err(), "“1/0” divides by zero");
        assert!(shown("2O").is_err() && shown("0.3333333333333333").is_err());
    }
}
