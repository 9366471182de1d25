//! Finds what is stated beside a puzzle, as in "Each line adds up to 30" or "Use the numbers 0 to 8".

use crate::text::glyphs::seen;
use crate::text::sheet::{Kind, Row, source};
use crate::text::{Number, spelling};

/// The words that speak of the sum, in the languages that school squares most often come in.
const SUM_WORDS: [&str; 19] = [
    "sum",
    "sums",
    "total",
    "totals",
    "constant",
    "constante",
    "target",
    "add",
    "adds",
    "make",
    "makes",
    "summe",
    "suma",
    "somme",
    "soma",
    "somma",
    "сумма",
    "σ",
    "∑",
];
/// What may come between such a word and its number.
const LINKS: [&str; 13] = [
    "=", ":", "is", "to", "be", "of", "equal", "equals", "ist", "es", "est", "é", "è",
];
/// A number beside one of these is what an examiner gives, and no sum.
const SCORES: [&str; 5] = ["mark", "marks", "point", "points", "score"];
/// Before one of these, a number counts something else.
const COUNTED: [&str; 8] = [
    "rows",
    "columns",
    "lines",
    "numbers",
    "cells",
    "diagonals",
    "to",
    "more",
];
/// One of these comes before the range of the entries.
const BEFORE_RANGE: [&str; 5] = ["numbers", "integers", "digits", "use", "using"];

pub struct Statement {
    /// Where its row begins.
    pub at: u32,
    pub claim: Claim,
}

#[derive(Clone, Copy)]
pub enum Claim {
    Sum(Number),
    /// The entries go from `first` to `last` in equal steps.
    Range {
        first: i64,
        last: i64,
        step: i64,
    },
}

pub fn in_row(row: &Row, text: &str) -> Vec<Statement> {
    let stated = |claim| Statement {
        at: row.start(),
        claim,
    };
    let [before, after] = row.labels();
    if let [sign, sum] = after
        && sign.kind == Kind::Divider
        && row.width() > 2
        && !matches!(sign.source(text), "#" | "//" | "%")
    {
        return Vec::from_iter(sum.number().map(Claim::Sum).map(stated));
    }
    // A row of a puzzle may follow the statement on its line.
    let is_puzzle = row.entries().any(|cell| cell.kind == Kind::Blank) && row.width() > 3;
    let cells = if is_puzzle { before } else { &row.cells };
    if cells.iter().all(|cell| cell.is_entry()) {
        return Vec::new();
    }
    in_sentence(source(text, cells))
        .into_iter()
        .map(stated)
        .collect()
}

fn in_sentence(sentence: &str) -> Vec<Claim> {
    let sentence = seen(sentence).to_lowercase().replace("magic number", "sum");
    let sentence = sentence.replace('=', " = ").replace(':', " : ");
    let sentence = sentence.replace("minus ", "-").replace("negative ", "-");
    // A comma parts the fields of "Sum,30", but not the digits of "1,024".
    let words = sentence
        .split([' ', '\t', ';', '|', '(', ')', '"'])
        .flat_map(|word| {
            let is_number = number(word).is_some();
            word.split(move |c| c == ',' && !is_number)
        });
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let sentences = words.split_inclusive(|word| word.ends_with('.') && word.len() > 1);
    let about_lines = Vec::from_iter(
        sentences
            .filter(|it| !is_other_total(it))
            .flatten()
            .copied(),
    );
    let sums = sums(&about_lines).into_iter().map(Claim::Sum);
    sums.chain(range(&words)).collect()
}

/// "The corners add up to 20", "The sum of all the numbers is 45" or "1 to 9 add up to 45".
fn is_other_total(sentence: &[&str]) -> bool {
    let has = |words: &[&str]| {
        (sentence.iter()).any(|it| words.contains(&it.trim_end_matches(['.', 's'])))
    };
    let adds_range = sentence.windows(4).any(|words| {
        matches!(words, [first, "to", last, "add" | "sum" | "total"] if number(first).and(number(last)).is_some())
    });
    !has(&["row", "column", "line", "diagonal", "each", "every"])
        && (has(&["corner"]) || has(&["all"]) && has(&["number", "cell"]) || adds_range)
}

fn sums(words: &[&str]) -> Vec<Number> {
    let is_lines = |word: &str| word.trim_end_matches('s') == "line";
    let begins = |at: &usize| {
        SUM_WORDS.contains(&words[*at])
            || is_lines(words[*at]) && words.get(at + 1).is_some_and(|it| it.starts_with("equal"))
    };
    let start = match words {
        ["s" | "m", "=", _] => 0,
        _ => (0..words.len()).find(begins).unwrap_or(words.len()),
    };
    let word = |at: usize| words.get(at).map_or("", |it| it.trim_end_matches('.'));
    let counts = |word: &str| COUNTED.contains(&word) || SCORES.contains(&word);
    let stated = |at: usize| {
        // "1 1/2", "1 500" and "- 6" are one number.
        let joined = number(&format!("{} {}", words[at], word(at + 1)));
        let after = at + 1 + usize::from(joined.is_some());
        let sum = joined.or_else(|| number(words[at]))?;
        let link = words[at - 1];
        let earlier = at.checked_sub(2).map_or("", word);
        // Straight after the sum's word, a loose dash is a link and no minus.
        let is_linked = match link {
            "-" => SUM_WORDS.contains(&earlier),
            _ => LINKS.contains(&link) || SUM_WORDS.contains(&link) && words[at] != "-",
        };
        let ends_range = link == "to" && number(earlier).is_some();
        let begins_list =
            number(word(after)).is_some_and(|next| next != sum) && !counts(word(after + 1));
        let is_other =
            ends_range || begins_list || counts(word(after)) || SCORES.contains(&earlier);
        (is_linked && !is_other).then_some(sum)
    };
    (start + 1..words.len()).filter_map(stated).collect()
}

/// "The even numbers from 2 to 18", "Use 0-8", or a list of numbers in equal steps.
fn range(words: &[&str]) -> Option<Claim> {
    let named = words.iter().position(|word| BEFORE_RANGE.contains(word))?;
    let whole = |word: &&str| number(word)?.whole();
    let hyphenated = |word: &&str| {
        let (first, last) = word.split_once('-')?;
        whole(&first).zip(whole(&last))
    };
    let begins = |at: &usize| whole(&words[*at]).is_some() || hyphenated(&words[*at]).is_some();
    let (before, rest) = words.split_at((named..words.len()).find(begins)?);
    let ends = match rest {
        [first, "to" | "through" | "-", last, ..] => whole(first).zip(whole(last)),
        [first, "and", last, ..] if before.ends_with(&["between"]) => whole(first).zip(whole(last)),
        _ => hyphenated(&rest[0]),
    };
    if let Some((first, last)) = ends {
        let step = 1 + i64::from(before.iter().any(|it| ["odd", "even"].contains(it)));
        return Some(Claim::Range { first, last, step });
    }
    let first = whole(&rest[0])?;
    let listed = Vec::from_iter(rest.iter().filter(|it| **it != "and").map_while(whole));
    let step = listed.get(1)?.checked_sub(first)?;
    let is_even = listed
        .windows(2)
        .all(|it| it[1].checked_sub(it[0]) == Some(step));
    is_even.then_some(Claim::Range {
        first,
        last: *listed.last()?,
        step,
    })
}

fn number(word: &str) -> Option<Number> {
    let (number, _) = spelling::parse(word.trim_end_matches(['.', ',', '!']))?.ok()?;
    Some(number)
}
