//! The solver's boxes: the order, the sum, and the date for a birthday square.

use crate::magic::Partial;
use crate::magic::solve::MAX_ORDER;
use crate::magic::solve::words::{integer, signed};
use crate::web::prelude::*;
use crate::web::puzzle::grid::blank;
use std::fmt::{self, Display};

pub const ORDER: Setting<usize> = Setting {
    key: "order",
    label: "Order",
    subject: "The order",
    keyboard: Keyboard::Digits,
    read: |text| words::whole_number(text, 1..=MAX_ORDER as u64).map(|order| order as usize),
};

pub const SUM: Setting<Sum> = Setting {
    key: "sum",
    label: "Sum, if known",
    subject: "The sum",
    keyboard: Keyboard::Text,
    read: |text| match text.trim() {
        "" => Ok(Sum(None)),
        text => integer(text, i64::MIN..=i64::MAX).map(|sum| Sum(Some(sum))),
    },
};

pub const DATE: Setting<Date> = Setting {
    key: "date",
    label: "Date",
    subject: "The date",
    keyboard: Keyboard::Text,
    read: |text| {
        let typed = words::quoted(text);
        let refusal =
            || format!("must be a day, a month and a full year, as in 22/12/1887, not {typed}");
        Date::read(text).ok_or_else(refusal)
    },
};

/// An empty box leaves the sum open.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Sum(pub Option<i64>);

impl Display for Sum {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.map(signed).unwrap_or_default())
    }
}

/// The day and the month, in the order that they were typed, then the year.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Date([i64; 3]);

impl Date {
    /// His birthday, whose square is the best known of its kind.
    pub const RAMANUJAN: Self = Self([22, 12, 1887]);

    fn read(text: &str) -> Option<Self> {
        let parts = text.split(['/', '-', '.', ',', ' ']);
        let mut numbers = parts.filter(|part| !part.is_empty()).map(str::parse);
        let mut next = || numbers.next()?.ok();
        let [first, second, year] = match [next()?, next()?, next()?] {
            [year @ 1000..=9999, month, day] => [day, month, year],
            date => date,
        };
        let is_date = matches!(
            (first, second, year),
            (1..=31, 1..=12, 1000..=9999) | (1..=12, 1..=31, 1000..=9999)
        );
        (is_date && numbers.next().is_none()).then_some(Self([first, second, year]))
    }

    /// A 4×4 with the date along its top, and the year in two halves.
    pub fn grid(&self) -> Partial {
        let ([first, second, year], mut grid) = (self.0, blank(4));
        for (at, number) in [first, second, year / 100, year % 100]
            .into_iter()
            .enumerate()
        {
            grid.set(at, Some(number));
        }
        grid
    }
}

impl Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second, year] = self.0;
        write!(out, "{first}/{second}/{year}")
    }
}
