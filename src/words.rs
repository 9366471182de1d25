//! Numbers as people type and read them.

use std::fmt::Display;
use std::ops::RangeInclusive;

/// Writes a whole number with commas between thousands.
pub fn grouped(number: impl Display) -> String {
    let plain = number.to_string();
    let digits = plain.trim_start_matches('-');
    let mut text = plain[..plain.len() - digits.len()].to_owned();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Writes a number with this many decimals, and never as "-0.0".
pub fn fixed(number: f64, decimals: u32) -> String {
    let text = format!("{number:.*}", decimals as usize);
    match text.strip_prefix('-') {
        Some(rest) if rest.bytes().all(|byte| b"0.".contains(&byte)) => rest.to_owned(),
        _ => text,
    }
}

/// "1 pair", "3 pairs".
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count), if count == 1 { one } else { many })
}

/// Quotes what a person typed, cut short enough to fit in a message.
pub fn quoted(text: &str) -> String {
    let printable = |c: char| if c.is_control() { '\u{fffd}' } else { c };
    let shown: String = text.chars().take(32).map(printable).collect();
    let rest = if text.chars().nth(32).is_some() {
        "…"
    } else {
        ""
    };
    format!("“{shown}{rest}”")
}

/// Reads a whole number in `range`. The error is a clause that follows the field's name.
pub fn whole_number(text: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    let text = text.trim();
    let read = |digits: &str| digits.parse::<u64>().ok();
    read(text)
        .or_else(|| read(&text.replace(',', "")).filter(|number| grouped(number) == text))
        .filter(|number| range.contains(number))
        .ok_or_else(|| {
            let (low, high) = (grouped(range.start()), grouped(range.end()));
            format!(
                "must be a whole number from {low} to {high}, not {}",
                quoted(text)
            )
        })
}

/// Reads a seed. The error is a clause that follows the field's name.
pub fn seed(text: &str) -> Result<u64, String> {
    whole_number(text, 0..=u64::MAX)
}

/// Picks the option that `text` names, in any letter case. The error is a clause that follows
/// the field's name.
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

/// Reads a number in `range`, with a decimal point or a decimal comma. The error is a clause that
/// follows the field's name.
pub fn decimal(text: &str, range: RangeInclusive<f64>) -> Result<f64, String> {
    let text = text.trim();
    // "1,000" is a thousand to some readers and one to others.
    let is_ambiguous = text.contains(',')
        && whole_number(text, 0..=u64::MAX).is_ok_and(|whole| range.contains(&(whole as f64)));
    let number = text
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|number| range.contains(number) && !is_ambiguous);
    number.ok_or_else(|| {
        let (low, high) = (range.start(), range.end());
        format!(
            "must be a number from {low} to {high}, not {}",
            quoted(text)
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_grouped() {
        assert_eq!(
            [0, 999, 1000, -123_456].map(grouped),
            ["0", "999", "1,000", "-123,456"]
        );
    }

    #[test]
    fn commas_are_read_only_between_thousands() {
        assert_eq!(whole_number(" 10,000 ", 1..=10_000), Ok(10_000));
        assert!(whole_number("1,5", 1..=10_000).is_err());
        assert!(
            whole_number("10001", 1..=10_000)
                .unwrap_err()
                .contains("1 to 10,000")
        );
    }

    #[test]
    fn a_decimal_must_be_a_number_in_range() {
        assert_eq!(decimal("0.25", 0.0..=1.0), Ok(0.25));
        assert_eq!(decimal("0,3", 0.0..=1.0), Ok(0.3));
        assert!(decimal("1,000", 0.0..=1e6).is_err());
        for bad in ["NaN", "inf", "1.01", "-0.1", ""] {
            assert!(decimal(bad, 0.0..=1.0).is_err(), "{bad}");
        }
    }
}
