//! An exact number that remembers how it was written.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::num::NonZeroU32;

/// A whole number, a decimal or a fraction. It is kept as it was written, so 2/4 is not reduced,
/// and is not equal to 0.5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Number {
    numerator: i64,
    denominator: NonZeroU32,
    form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Form {
    /// The denominator is a power of ten. A whole number has this form, over 1.
    Decimal,
    Fraction,
    /// A whole number and then a fraction, as in 1 1/2.
    Mixed,
}

impl Number {
    /// `None` if the denominator is 0.
    pub(crate) fn new(numerator: i64, denominator: u32, form: Form) -> Option<Self> {
        Some(Self {
            numerator,
            denominator: NonZeroU32::new(denominator)?,
            form,
        })
    }

    /// 150 for 1.50, and 3 for 1 1/2.
    pub fn numerator(self) -> i64 {
        self.numerator
    }

    /// 100 for 1.50, and 2 for 1 1/2. It is never 0.
    pub fn denominator(self) -> u32 {
        self.denominator.get()
    }

    pub(crate) fn form(self) -> Form {
        self.form
    }

    /// Its value, if that is whole, as it is for 8.0 and 6/3.
    pub fn whole(self) -> Option<i64> {
        match i64::from(self.denominator()) {
            1 => Some(self.numerator),
            under => (self.numerator % under == 0).then_some(self.numerator / under),
        }
    }

    pub(crate) fn to_f64(self) -> f64 {
        self.numerator as f64 / f64::from(self.denominator())
    }

    /// How many times it holds one part in `parts`, which must be a multiple of its denominator.
    pub(crate) fn in_parts(self, parts: u64) -> i128 {
        i128::from(self.numerator) * i128::from(parts / u64::from(self.denominator()))
    }

    /// Reads what [`Display`](fmt::Display) writes, and nothing else.
    pub(crate) fn from_written(text: &str) -> Option<Self> {
        let (number, _) = super::spelling::parse(text)?.ok()?;
        (number.to_string() == text).then_some(number)
    }
}

impl From<i64> for Number {
    fn from(numerator: i64) -> Self {
        Self {
            numerator,
            denominator: NonZeroU32::MIN,
            form: Form::Decimal,
        }
    }
}

impl Default for Number {
    fn default() -> Self {
        0.into()
    }
}

/// The space in a mixed number does not break, so that spaces can still part the cells of a row.
impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.numerator.unsigned_abs();
        let under = u64::from(self.denominator());
        let whole = size / under;
        let rest = size % under;
        let sign = if self.numerator < 0 { "-" } else { "" };
        let places = under.ilog10() as usize;
        out.pad(&match self.form {
            Form::Decimal if under == 1 => return self.numerator.fmt(out),
            Form::Decimal => format!("{sign}{whole}.{rest:0places$}"),
            Form::Fraction => format!("{sign}{size}/{under}"),
            Form::Mixed => format!("{sign}{whole}\u{a0}{rest}/{under}"),
        })
    }
}
