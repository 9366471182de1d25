//! One number, however it is spelt. Everything is done on digits: nothing passes through a float.

use super::glyphs::{is_space, matching};
use super::number::{Form, Number};
use logos::Logos;

/// More decimals than this are likelier to be a float's rounding error than to be meant.
const MOST_DECIMALS: u32 = 9;

/// How a number was written, after its sign.
#[derive(Logos, Clone, Copy, PartialEq, Eq)]
#[logos(subpattern lead = "[1-9][0-9]{0,2}")]
#[logos(subpattern three = "[0-9]{3}")]
#[logos(subpattern exponent = "[eE][-+]?[0-9]{1,4}")]
#[logos(subpattern spaced = "('(?&three))+|(_(?&three))+|( (?&three))+|(\u{a0}(?&three))+")]
pub enum Spelling {
    /// Digits, perhaps with a decimal point or an exponent.
    #[regex(r"([0-9]+\.?|[0-9]*\.[0-9]+)(?&exponent)?", priority = 1)]
    Plain,
    #[regex(r"[0-9]+,[0-9]+(?&exponent)?", priority = 1)]
    DecimalComma,
    #[regex(r"(?&lead)((,(?&three)){2,}|(\.(?&three)){2,}|(?&spaced))")]
    Thousands,
    #[regex(r"(?&lead)((,(?&three))+|(?&spaced))\.[0-9]*")]
    #[regex(r"(?&lead)((\.(?&three))+|(?&spaced)),[0-9]+")]
    ThousandsAndDecimals,
    /// Like 8.000, which is eight in Britain and eight thousand in Germany. It is read as eight.
    #[regex(r"(?&lead)\.(?&three)")]
    PointAndThree,
    /// Like 8,000, which is the other way round. It is read as eight thousand.
    #[regex(r"(?&lead),(?&three)")]
    CommaAndThree,
    #[regex(r"[0-9]+(\^[0-9]+|[⁰¹²³⁴⁵⁶⁷⁸⁹]+)")]
    Power,
    /// Julia writes two slashes.
    #[regex("[0-9]+(/|//| / )[0-9]+")]
    Fraction,
    #[regex("[0-9]+[ \u{a0}][0-9]+/[0-9]+")]
    Mixed,
    /// With J's low line for a minus.
    LowMinus,
}

/// Why something in the place of an entry cannot be one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    NoNumber,
    TooLarge,
    /// It has too many decimals, or too large a denominator.
    TooFine,
    OverZero,
    /// Like 1.23457E+17, where a spreadsheet has dropped the last digits.
    Rounded,
    /// Under MATLAB's "1.0e+03 *", which has divided the matrix by that and rounded it.
    Scaled,
    /// In Maple's `<8,3,4>|<1,5,9>`, whose lists are columns.
    InColumn,
    /// In JSON's `{"a": 8, "b": 1}`, which may be a row or a column.
    InObject,
    /// The dots of a print that was cut short.
    LeftOut,
}

impl Flaw {
    /// What to say after quoting the cell.
    pub fn complaint(self) -> &'static str {
        match self {
            Self::NoNumber => "is not a number",
            Self::TooLarge => "is too large: entries may be up to 9.2 × 10^18 in size",
            Self::TooFine => {
                "is too fine to be taken exactly: round it to nine decimals, or write a simple fraction"
            }
            Self::OverZero => "divides by zero",
            Self::Rounded => "may have been rounded: write out all its digits",
            Self::Scaled => "is scaled and rounded: print the cells in full",
            Self::InColumn => "is in one of Maple’s columns: write the matrix in rows",
            Self::InObject => {
                "is in an object, which may be a row or a column: write a list for each row"
            }
            Self::LeftOut => "stands for cells that were left out: print the matrix in full",
        }
    }
}

/// A number without its sign: the numerator and the denominator.
type Size = (u64, u64);

/// `None` if `text` is not one number.
pub fn parse(text: &str) -> Option<Result<(Number, Spelling), Flaw>> {
    if let Ok(value) = text.parse::<i64>() {
        return Some(Ok((value.into(), Spelling::Plain)));
    }
    let text = undecorated(text);
    let digits = undecorated(text.strip_prefix(['-', '+', '_']).unwrap_or(text));
    // R, C and Java mark an integer so.
    let digits = digits.strip_suffix('L').unwrap_or(digits);
    let spelling = matching(digits)?;
    let whole = |value| (value, 1);
    let (size, form) = match spelling {
        Spelling::Thousands | Spelling::CommaAndThree => {
            (value_of(digits).map(whole), Form::Decimal)
        }
        Spelling::Power => (power(digits).map(whole), Form::Decimal),
        Spelling::Fraction => (fraction(digits), Form::Fraction),
        Spelling::Mixed => (mixed(digits)?, Form::Mixed),
        _ => (decimal(digits), Form::Decimal),
    };
    let (sign, spelling) = match text.as_bytes()[0] {
        b'-' => (-1, spelling),
        b'_' => (-1, Spelling::LowMinus),
        _ => (1, spelling),
    };
    let signed = |(over, under): Size| {
        let over = i64::try_from(sign * i128::from(over)).or(Err(Flaw::TooLarge))?;
        let under = u32::try_from(under).or(Err(Flaw::TooFine))?;
        Number::new(over, under, form).ok_or(Flaw::OverZero)
    };
    Some(size.and_then(signed).map(|number| (number, spelling)))
}

/// The nearest float to a number that need not be exact, such as a weight. A comma is decimal.
pub fn real(text: &str) -> Option<f64> {
    let float = undecorated(text).replace(',', ".");
    let has_digits = float.contains(|c: char| c.is_ascii_digit());
    let exact = || Some(parse(text)?.ok()?.0.to_f64());
    float.parse().ok().filter(|_| has_digits).or_else(exact)
}

/// Removes quotes, emphasis, and the marks that make a spreadsheet keep a number as text.
pub fn undecorated(text: &str) -> &str {
    let text = text.trim_matches(is_space);
    let kept = text.strip_prefix("\"=\"").or(text.strip_prefix("=\""));
    let is_mark = |c| is_space(c) || "\"'*`".contains(c);
    let mut text = kept.unwrap_or(text).trim_matches(is_mark);
    while let [b'_', .., b'_'] | [b'$', .., b'$'] = text.as_bytes() {
        text = &text[1..text.len() - 1];
    }
    text
}

/// The value of its digits, whatever is between them.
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

fn fraction(text: &str) -> Result<Size, Flaw> {
    let (over, under) = text.split_once('/').ok_or(Flaw::NoNumber)?;
    Ok((value_of(over)?, value_of(under).or(Err(Flaw::TooFine))?))
}

/// `None` for "1 3/2", which is two numbers.
fn mixed(text: &str) -> Option<Result<Size, Flaw>> {
    let (whole, rest) = text.split_once(is_space)?;
    let (over, under) = fraction(rest).ok().filter(|(over, under)| over < under)?;
    let total = |whole: u64| whole.checked_mul(under)?.checked_add(over);
    let total = value_of(whole).ok().and_then(total).ok_or(Flaw::TooLarge);
    Some(total.map(|total| (total, under)))
}

fn decimal(text: &str) -> Result<Size, Flaw> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, ""));
    let decimals = mantissa.rsplit_once(['.', ',']).map_or(0, |it| it.1.len());
    let mut digits: String = mantissa.chars().filter(char::is_ascii_digit).collect();
    let mut places = decimals as i64 - exponent.parse().unwrap_or(0);
    if places < 0 {
        let scale = 10u64.checked_pow(places.unsigned_abs() as u32);
        let value = value_of(&digits)?.checked_mul(scale.ok_or(Flaw::TooLarge)?);
        return match decimals {
            0 | 1 => Ok((value.ok_or(Flaw::TooLarge)?, 1)),
            _ => Err(Flaw::Rounded),
        };
    }
    // The zeros of 1.50 are kept, but not those that a program pads a number with.
    let is_padded = !exponent.is_empty() || places > MOST_DECIMALS.into() || digits.len() > 18;
    while is_padded && places > 0 && (digits.ends_with('0') || digits.is_empty()) {
        digits.pop();
        places -= 1;
    }
    match u32::try_from(places) {
        Ok(places @ ..=MOST_DECIMALS) => Ok((value_of(&digits)?, 10u64.pow(places))),
        _ => Err(Flaw::TooFine),
    }
}
