//! Tells the words of a title from the marks that stand in cells, and knows labels that count up.

use super::glyphs::matching;
use super::sheet::Kind;
use super::spelling::undecorated;

/// What programs print in a cell that has no number.
const PLACEHOLDERS: [&str; 18] = [
    "none",
    "nan",
    "null",
    "nil",
    "n/a",
    "#n/a",
    "<na>",
    "missing",
    "nothing",
    "undefined",
    "blank",
    "empty",
    "\\square",
    "\\box",
    "\\cdot",
    "inf",
    "true",
    "false",
];

/// Whether `text` could stand for a blank: `x`, `??`, `a1`, `-`, `None`.
pub fn is_mark(text: &str) -> bool {
    let text = text.trim_matches(['"', '\'', '`', '$']);
    let (letters, index) =
        text.split_at(text.find(|c| !char::is_alphabetic(c)).unwrap_or(text.len()));
    let index = index.trim_start_matches('_');
    let is_repeated = letters.chars().all(|c| letters.starts_with(c));
    match letters.chars().count() {
        _ if is_placeholder(text) => true,
        0 if text.len() > 2 && text.contains(['.', '-']) => false,
        0 => !text.is_empty() && text.chars().all(|c| "_?-*.#·•□☐▢◻⬜–—".contains(c)),
        1 => index.chars().all(char::is_numeric),
        2 => index.is_empty() && letters.is_ascii(),
        _ => index.is_empty() && is_repeated,
    }
}

fn is_placeholder(text: &str) -> bool {
    PLACEHOLDERS.iter().any(|it| it.eq_ignore_ascii_case(text))
}

/// Whether `text` is a word of some language, which no cell would hold by mistake.
pub fn is_word(text: &str) -> bool {
    if text.starts_with('#') && text.contains(['!', '?']) {
        // A spreadsheet's error stands in a cell.
        return false;
    }
    if is_mark(text) {
        return false;
    }
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    let mut words = text.split(|c: char| !c.is_alphabetic());
    let is_word = |word: &str| {
        let is_long = word.chars().count() > 2 || word.len() > 4;
        is_long && !word.chars().all(|c| word.starts_with(c)) && !is_placeholder(word)
    };
    text.starts_with(char::is_alphabetic) && words.any(is_word)
}

/// Whether `text` is "Sum", "Total" or the like.
pub fn names_a_sum(text: &str) -> bool {
    let word = text.trim_matches(|c: char| !c.is_alphabetic() && c != '∑');
    matching(word) == Some(Kind::Divider)
}

/// What comes before a label's place in its series, and that place: `V2` is the second `V`.
fn rank(label: &str) -> Option<(&str, u32)> {
    let label = undecorated(label).trim_end_matches(['.', ')', ':']);
    let stem = label.trim_end_matches(|c: char| c.is_ascii_digit());
    let mut letters = label.chars();
    match (letters.next()?, letters.next()) {
        (letter, None) if letter.is_alphabetic() => Some(("a letter", letter.into())),
        _ if !stem.is_empty() && !stem.starts_with(char::is_alphabetic) => None,
        _ => Some((stem, label[stem.len()..].parse().ok()?)),
    }
}

/// Whether two labels or more count up: `a b c`, `V1 V2`, or numbers from 0 or 1.
pub fn count_up<'a>(labels: impl IntoIterator<Item = &'a str>) -> bool {
    let mut seen = 0;
    let counted = counting_up(labels.into_iter().inspect(|_| seen += 1));
    counted > 0 && counted == seen
}

/// How many of the first labels [`count_up`].
pub fn counting_up<'a>(labels: impl IntoIterator<Item = &'a str>) -> usize {
    let mut ranks = labels.into_iter().map(rank);
    let Some((stem, first)) = ranks
        .next()
        .flatten()
        .filter(|it| it.1 <= 1 || !it.0.is_empty())
    else {
        return 0;
    };
    let follows = |(rank, place): &(Option<(&str, u32)>, u64)| {
        rank.is_some_and(|rank| rank.0 == stem && u64::from(rank.1) == *place)
    };
    match ranks
        .zip(u64::from(first) + 1..)
        .take_while(follows)
        .count()
    {
        0 => 0,
        later => later + 1,
    }
}
