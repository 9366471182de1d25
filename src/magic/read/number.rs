//! One number, however it is spelt. Everything is done on digits: nothing passes through a float.

use super::glyphs::{THIN, is_space};

/// How a whole number was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    Plain,
    /// With marks between thousands, as a power, or with J's low line for a minus.
    Worked,
    /// Like 8.000, which is eight in Britain and eight thousand in Germany.
    Dotted,
}

/// Why a number cannot be a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    Fraction,
    TooLarge,
    /// Like 1.23457E+17, where a spreadsheet has dropped the last digits.
    Rounded,
}

pub type Number = Result<(i64, Spelling), Flaw>;

/// `None` if `text` is not one number.
pub fn parse(text: &str) -> Option<Number> {
    if let Ok(value) = text.parse() {
        return Some(Ok((value, Spelling::Plain)));
    }
    let text = undecorated(text);
    let digits = text.strip_prefix(['-', '+', '_']).unwrap_or(text);
    let digits = undecorated(digits);
    // R, C and Java mark an integer so.
    let digits = digits.strip_suffix('L').unwrap_or(digits);
    if !digits.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return None;
    }
    Some(magnitude(digits)?.and_then(|(size, spelling)| {
        let size = i128::from(size);
        let (value, spelling) = match text.as_bytes()[0] {
            b'-' => (-size, spelling),
            b'_' => (-size, Spelling::Worked),
            _ => (size, spelling),
        };
        Ok((value.try_into().or(Err(Flaw::TooLarge))?, spelling))
    }))
}

/// Removes quotes, emphasis, NumPy's `np.int64(…)`, and the marks that make a spreadsheet keep a
/// number as text.
fn undecorated(text: &str) -> &str {
    let text = text.trim_matches(is_space);
    let cast = || text.strip_prefix("np.")?.strip_suffix(')')?.split_once('(');
    let text = cast().map_or(text, |(_, inner)| inner);
    let text = text
        .strip_prefix("\"=\"")
        .or(text.strip_prefix("=\""))
        .unwrap_or(text);
    let mut text = text.trim_matches(|c| is_space(c) || matches!(c, '"' | '\'' | '*' | '`'));
    while let Some(inner) = ['_', '$']
        .iter()
        .find_map(|&c| text.strip_prefix(c)?.strip_suffix(c))
    {
        text = inner;
    }
    text
}

/// The digit that a superscript stands for. Any other character stays.
fn lowered(c: char) -> char {
    let mut pairs = "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().zip('0'..);
    pairs.find(|pair| pair.0 == c).map_or(c, |pair| pair.1)
}

fn all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_whole(text: &str) -> bool {
    !text.is_empty() && all_digits(text)
}

fn value_of(digits: &str) -> Result<u64, Flaw> {
    let append = |value: u64, digit: u8| value.checked_mul(10)?.checked_add((digit - b'0').into());
    let mut digits = digits.bytes().filter(u8::is_ascii_digit);
    digits.try_fold(0, append).ok_or(Flaw::TooLarge)
}

fn magnitude(text: &str) -> Option<Result<(u64, Spelling), Flaw>> {
    let worked = |value| (value, Spelling::Worked);
    if let Some(at) = text.find(|c| c == '^' || lowered(c) != c) {
        let (base, raised) = text.split_at(at);
        let exponent: String = raised.chars().map(lowered).collect();
        let exponent = exponent.strip_prefix('^').unwrap_or(&exponent);
        let exponent = exponent.parse().ok().filter(|_| is_whole(base))?;
        let raise = |base: u64| base.checked_pow(exponent).ok_or(Flaw::TooLarge);
        return Some(value_of(base).and_then(raise).map(worked));
    }
    if let Some((above, below)) = text.split_once('/') {
        return (is_whole(above) && is_whole(below)).then_some(Err(Flaw::Fraction));
    }
    if is_grouped(text) && !(text.contains('.') && text.len() < 8) {
        return Some(value_of(text).map(worked));
    }
    let (mantissa, exponent) = match text.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, exponent.parse::<i16>().ok()?),
        None => (text, 0),
    };
    let (whole, fraction) = mantissa.rsplit_once(['.', ',']).unwrap_or((mantissa, ""));
    let point = mantissa[whole.len()..].chars().next();
    let grouped = is_grouped(whole) && point.is_some_and(|point| !whole.contains(point));
    if !(grouped || all_digits(whole))
        || !all_digits(fraction)
        || whole.len() + fraction.len() == 0
        || point == Some(',') && fraction.is_empty()
    {
        return None;
    }
    let spelling = match () {
        () if grouped => Spelling::Worked,
        () if is_grouped(text) => Spelling::Dotted,
        () => Spelling::Plain,
    };
    Some(shifted(whole, fraction, exponent).map(|value| (value, spelling)))
}

/// The value of whole.fraction × 10^exponent.
fn shifted(whole: &str, fraction: &str, exponent: i16) -> Result<u64, Flaw> {
    let mut digits: String = whole.chars().filter(char::is_ascii_digit).collect();
    let point = usize::try_from(digits.len() as isize + isize::from(exponent)).unwrap_or(0);
    digits.push_str(fraction);
    let (kept, dropped) = digits.split_at(point.min(digits.len()));
    let zeros = (point - kept.len()) as u32;
    if dropped.bytes().any(|digit| digit != b'0') {
        Err(Flaw::Fraction)
    } else if zeros > 0 && fraction.len() > 1 {
        Err(Flaw::Rounded)
    } else {
        let scale = 10u64.checked_pow(zeros).ok_or(Flaw::TooLarge)?;
        value_of(kept)?.checked_mul(scale).ok_or(Flaw::TooLarge)
    }
}

/// Whether this is digits in threes, with one kind of mark between them.
fn is_grouped(text: &str) -> bool {
    let mark = text.chars().find(|c| !c.is_ascii_digit());
    let Some(mark @ (',' | '.' | '\'' | '_' | ' ' | THIN)) = mark else {
        return false;
    };
    let mut groups = text.split(mark);
    groups
        .next()
        .is_some_and(|first| matches!(first.len(), 1..=3) && !first.starts_with('0'))
        && groups.all(|group| group.len() == 3 && all_digits(group))
}
