//! Fractions as whole numbers. In a square of twelfths, 7/12 is held as 7, and all the arithmetic
//! stays exact. Only the writing needs to know.

use crate::text::{Form, Number};
use ethnum::I256;
use num_integer::Integer;
use serde::{Deserialize, Serialize};

/// What 1 stands for in a square, and how to write amounts of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Unit {
    /// How many of it make 1.
    parts: u64,
    style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Style {
    Decimals,
    /// The given fractions all have this denominator, so others are written over it too.
    Over(u32),
    LowestTerms,
}

impl Default for Unit {
    fn default() -> Self {
        Self::WHOLE
    }
}

impl Unit {
    pub const WHOLE: Self = Self {
        parts: 1,
        style: Style::Decimals,
    };
    /// The cube of this still leaves room in 128 bits.
    pub const MOST_PARTS: u64 = 1_000_000_000_000;

    /// The unit that all of `numbers` are whole amounts of. `None` if it would be too small.
    pub fn of(numbers: impl IntoIterator<Item = Number>) -> Option<Self> {
        let mut unit = Self::WHOLE;
        for number in numbers.into_iter().filter(|it| it.denominator() > 1) {
            let under = number.denominator();
            unit.style = match (number.form(), unit.style) {
                (Form::Decimal, Style::Decimals) => Style::Decimals,
                (Form::Decimal, _) => Style::LowestTerms,
                (_, style) if unit.parts == 1 || style == Style::Over(under) => Style::Over(under),
                _ => Style::LowestTerms,
            };
            unit = unit.divided(u64::from(under) / unit.parts.gcd(&under.into()))?;
        }
        Some(unit)
    }

    /// A unit so many times smaller.
    pub fn divided(self, times: u64) -> Option<Self> {
        let parts = self.parts.checked_mul(times)?;
        (parts <= Self::MOST_PARTS).then_some(Self { parts, ..self })
    }

    pub fn parts(self) -> u64 {
        self.parts
    }

    pub fn is_whole(self) -> bool {
        self.parts == 1
    }

    /// How many of it `number` is. It must be one of the numbers that the unit was made from.
    pub fn amount(self, number: Number) -> i128 {
        number.in_parts(self.parts)
    }

    /// The value of an amount, if that is a whole number.
    pub fn whole(self, amount: i128) -> Option<i128> {
        let parts = i128::from(self.parts);
        (amount % parts == 0).then(|| amount / parts)
    }

    /// An amount of it, as "3", "0.25" or "7/12".
    pub fn write(self, amount: impl Into<i128>) -> String {
        self.write_power(I256::new(amount.into()), 1)
    }

    /// The same, with a true minus sign.
    pub fn signed(self, amount: impl Into<i128>) -> String {
        self.write(amount).replace('-', "−")
    }

    /// An amount of its square or its cube, such as a sum of squared entries.
    pub fn write_power(self, amount: I256, power: u32) -> String {
        if self.is_whole() {
            return amount.to_string();
        }
        let parts = i128::from(self.parts).pow(power);
        let sign = if amount < 0 { "-" } else { "" };
        let size = amount.abs();
        let whole = size / parts;
        let rest = (size % parts).as_i128();
        let lowest = parts / rest.gcd(&parts);
        let places = (0..=36).find(|&places| 10i128.pow(places) % lowest == 0);
        let under = match (self.style, places) {
            _ if rest == 0 => return format!("{sign}{whole}"),
            (Style::Decimals, Some(places)) => {
                let digits = rest / (parts / lowest) * (10i128.pow(places) / lowest);
                return format!("{sign}{whole}.{digits:0width$}", width = places as usize);
            }
            (Style::Over(under), _) if power == 1 && i128::from(under) % lowest == 0 => {
                under.into()
            }
            _ => lowest,
        };
        format!("{sign}{}/{under}", size / (parts / under))
    }
}
