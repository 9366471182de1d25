//! The solver's boxes: the order, the sum, and the date for a birthday square.

use crate::magic::Partial;
use crate::magic::solve::MAX_ORDER;
use crate::text::{Number, field};
use crate::web::prelude::*;
use crate::web::puzzle::grid::blank;
use std::fmt::{self, Display};

pub const ORDER: Setting<usize> = Setting {
    key: "order",
    label: "Order",
    subject: "The order",
    keyboard: Keyboard::Digits,
    read: |text| field::whole_number(text, 1..=MAX_ORDER as u64).map(|order| order as usize),
};

pub const SUM: Setting<Sum> = Setting {
    key: "sum",
    label: "Sum, if known",
    subject: "The sum",
    keyboard: Keyboard::Text,
    read: |text| match field::cell(text) {
        Ok(sum) if sum.is_some() || text.trim().is_empty() => Ok(Sum(sum)),
        _ => Err(format!(
            "must be a number, such as 34, 1.5 or 7/12, not {}",
            words::quoted(text.trim())
        )),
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
            || format!("must be a real day, month and full year, as in 22/12/1887, not {typed}");
        Date::read(text).ok_or_else(refusal)
    },
};

/// An empty box leaves the sum open.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Sum(pub Option<Number>);

impl Display for Sum {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(
            &self
                .0
                .map_or(String::new(), |sum| sum.to_string().replace('-', "−")),
        )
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
        let mut numbers = parts.filter(|part| !part.is_empty()).map(number_in_date);
        let mut next = || numbers.next()?;
        let [first, second, year] = match [next()?, next()?, next()?] {
            [year @ 1000..=9999, month, day] => [day, month, year],
            date => date,
        };
        let is_day = |day, month| (1..=days_in(month, year)).contains(&day);
        let is_date =
            (1000..=9999).contains(&year) && (is_day(first, second) || is_day(second, first));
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

/// Reads "7", "7th", or a month's name, which may be cut down to three letters.
fn number_in_date(part: &str) -> Option<i64> {
    const MONTHS: &str =
        "january february march april may june july august september october november december";
    let part = part.to_ascii_lowercase();
    let is_named = |month: &str| part.len() >= 3 && month.starts_with(&part);
    let month = MONTHS.split(' ').position(is_named);
    let digits = ["st", "nd", "rd", "th"]
        .iter()
        .find_map(|it| part.strip_suffix(it));
    (month.map(|at| at as i64 + 1)).or(digits.unwrap_or(&part).parse().ok())
}

/// 0 if there is no such month.
fn days_in(month: i64, year: i64) -> i64 {
    let is_leap_year = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    match month {
        2 => 28 + i64::from(is_leap_year),
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    }
}

impl Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second, year] = self.0;
        write!(out, "{first}/{second}/{year}")
    }
}
