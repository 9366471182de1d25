//! One number, however it is spelt. Everything is done on digits: nothing passes through a float.

use super::glyphs::{is_space, matching};
use logos::Logos;

/// How a number was written, after its sign.
#[derive(Logos, Clone, Copy, PartialEq, Eq)]
#[logos(subpattern lead = "[1-9][0-9]{0,2}")]
#[logos(subpattern three = "[0-9]{3}")]
#[logos(subpattern spaced = "('(?&three))+|(_(?&three))+|( (?&three))+|(\u{a0}(?&three))+")]
pub enum Spelling {
    #[regex(r"([0-9]+\.?|[0-9]*[.,][0-9]+)([eE][-+]?[0-9]{1,4})?", priority = 1)]
    Plain,
    #[regex(r"(?&lead)((,(?&three))+|(\.(?&three)){2,}|(?&spaced))")]
    Thousands,
    #[regex(r"(?&lead)((,(?&three))+|(?&spaced))\.[0-9]*")]
    #[regex(r"(?&lead)((\.(?&three))+|(?&spaced)),[0-9]+")]
    ThousandsAndDecimals,
    /// Like 8.000, which is eight in Britain and eight thousand in Germany.
    #[regex(r"(?&lead)\.(?&three)")]
    Dotted,
    #[regex(r"[0-9]+(\^[0-9]+|[⁰¹²³⁴⁵⁶⁷⁸⁹]+)")]
    Power,
    #[regex("[0-9]+/[0-9]+")]
    Fraction,
    /// With J's low line for a minus.
    LowMinus,
}

/// Why a number cannot be an entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    NotWhole,
    TooLarge,
    /// Like 1.23457E+17, where a spreadsheet has dropped the last digits.
    Rounded,
    /// Under MATLAB's "1.0e+03 *", which has divided the matrix by that and rounded it.
    Scaled,
    /// In Maple's `<8,3,4>|<1,5,9>`, whose lists are columns.
    InColumn,
}

/// `None` if `text` is not one number.
pub fn parse(text: &str) -> Option<Result<(i64, Spelling), Flaw>> {
    if let Ok(value) = text.parse() {
        return Some(Ok((value, Spelling::Plain)));
    }
    let text = undecorated(text);
    let digits = undecorated(text.strip_prefix(['-', '+', '_']).unwrap_or(text));
    // R, C and Java mark an integer so.
    let digits = digits.strip_suffix('L').unwrap_or(digits);
    let spelling = matching(digits)?;
    let size = match spelling {
        Spelling::Thousands => value_of(digits),
        Spelling::Power => power(digits),
        Spelling::Fraction => Err(Flaw::NotWhole),
        _ => decimal(digits),
    };
    let (sign, spelling) = match text.as_bytes()[0] {
        b'-' => (-1, spelling),
        b'_' => (-1, Spelling::LowMinus),
        _ => (1, spelling),
    };
    let signed = |size| i64::try_from(sign * i128::from(size)).or(Err(Flaw::TooLarge));
    Some(size.and_then(signed).map(|value| (value, spelling)))
}

/// Removes quotes, emphasis, and the marks that make a spreadsheet keep a number as text.
fn undecorated(text: &str) -> &str {
    let text = text.trim_matches(is_space);
    let kept = text.strip_prefix("\"=\"").or(text.strip_prefix("=\""));
    let is_mark = |c| is_space(c) || "\"'*`".contains(c);
    let mut text = kept.unwrap_or(text).trim_matches(is_mark);
    while let [b'_', .., b'_'] | [b'$', .., b'$'] = text.as_bytes() {
        text = &text[1..text.len() - 1];
    }
    text
}

/// Of its digits, whatever is between them.
fn value_of(text: &str) -> Result<u64, Flaw> {
    let append = |value: u64, digit: u8| value.checked_mul(10)?.checked_add((digit - b'0').into());
    let mut digits = text.bytes().filter(u8::is_ascii_digit);
    digits.try_fold(0, append).ok_or(Flaw::TooLarge)
}

fn power(text: &str) -> Result<u64, Flaw> {
    let (base, raised) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let pairs = "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().zip('0'..);
    let lowered = |c| pairs.clone().find(|it| it.0 == c).map_or(c, |it| it.1);
    let exponent = value_of(&raised.chars().map(lowered).collect::<String>())?;
    let value = value_of(base)?.checked_pow(exponent.try_into().unwrap_or(u32::MAX));
    value.ok_or(Flaw::TooLarge)
}

fn decimal(text: &str) -> Result<u64, Flaw> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, ""));
    let (whole, fraction) = mantissa.rsplit_once(['.', ',']).unwrap_or((mantissa, ""));
    let mut digits: String = whole.chars().filter(char::is_ascii_digit).collect();
    let shift = exponent.parse().unwrap_or(0);
    let point = digits.len().saturating_add_signed(shift);
    digits.push_str(fraction);
    let (kept, dropped) = digits.split_at(point.min(digits.len()));
    let zeros = (point - kept.len()) as u32;
    if dropped.bytes().any(|digit| digit != b'0') {
        Err(Flaw::NotWhole)
    } else if zeros > 0 && fraction.len() > 1 {
        Err(Flaw::Rounded)
    } else {
        let scale = 10u64.checked_pow(zeros).ok_or(Flaw::TooLarge)?;
        value_of(kept)?.checked_mul(scale).ok_or(Flaw::TooLarge)
    }
}
