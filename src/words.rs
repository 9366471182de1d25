//! Numbers and quotations as people read them.

use std::fmt::Display;

/// Writes a number with commas between its thousands. Decimals and fractions are left as they are.
pub fn grouped(number: impl Display) -> String {
    let plain = number.to_string();
    let digits = plain.trim_start_matches('-');
    if digits.contains(['.', '/']) {
        return plain;
    }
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
    let printable = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        _ if c.is_control() => '\u{fffd}',
        _ => c,
    };
    let shown: String = text.chars().take(32).map(printable).collect();
    let rest = if text.chars().nth(32).is_some() {
        "…"
    } else {
        ""
    };
    format!("“{shown}{rest}”")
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
}
