//! Exact numbers in JSON.

use crate::magic::Unit;
use crate::text::{Form, Number};

/// A whole number is a number, and any other is a string, such as "7/12" or "1.55".
#[derive(serde::Serialize)]
#[serde(untagged)]
pub enum Exact {
    Whole(i128),
    Other(Box<str>),
}

impl Exact {
    pub fn of(amount: i128, unit: Unit) -> Self {
        let other = || Self::Other(unit.write(amount).into());
        unit.whole(amount).map_or_else(other, Self::Whole)
    }
}

impl From<Number> for Exact {
    fn from(number: Number) -> Self {
        match (number.whole(), number.form()) {
            (Some(whole), _) => Self::Whole(whole.into()),
            // Few programs can read a mixed number.
            (_, Form::Mixed) => {
                Self::Other(format!("{}/{}", number.numerator(), number.denominator()).into())
            }
            _ => Self::Other(number.to_string().into()),
        }
    }
}
