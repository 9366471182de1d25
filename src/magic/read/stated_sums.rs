//! Finds a sum that is stated beside a puzzle, as in "Sum = 30" or "Each line adds up to 30".

use crate::text::glyphs::seen;
use crate::text::sheet::{Kind, Row, source};
use crate::text::{Number, spelling};

/// The words that speak of the sum, in the languages that school squares most often come in.
const SUM_WORDS: [&str; 16] = [
    "sum", "sums", "total", "totals", "constant", "target", "add", "adds", "makes", "summe",
    "suma", "somme", "soma", "somma", "σ", "∑",
];
/// What may come between such a word and its number.
const LINKS: [&str; 9] = ["=", ":", "is", "to", "be", "of", "equal", "equals", "ist"];
/// After these, a number counts something else.
const COUNTED: [&str; 7] = [
    "rows",
    "columns",
    "lines",
    "numbers",
    "cells",
    "diagonals",
    "to",
];

pub struct StatedSum {
    /// Where its row begins.
    pub at: u32,
    pub sum: Number,
}

pub fn in_row(row: &Row, text: &str) -> Vec<StatedSum> {
    let stated = |sum| StatedSum {
        at: row.start(),
        sum,
    };
    let [before, after] = row.labels();
    if let [sign, sum] = after
        && sign.kind == Kind::Divider
        && row.width() > 2
        && !matches!(sign.source(text), "#" | "//" | "%")
    {
        return Vec::from_iter(sum.number().map(stated));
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

fn in_sentence(sentence: &str) -> Vec<Number> {
    let sentence = seen(sentence).to_lowercase().replace("magic number", "sum");
    let sentence = sentence.replace('=', " = ").replace(':', " : ");
    // A comma parts the fields of "Sum,30", but not the digits of "1,024".
    let words = sentence
        .split([' ', '\t', ';', '|', '(', ')', '"'])
        .flat_map(|word| {
            let is_number = number(word).is_some();
            word.split(move |c| c == ',' && !is_number)
        });
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let start = match words[..] {
        ["s" | "m", "=", _] => Some(0),
        _ => words.iter().position(|word| SUM_WORDS.contains(word)),
    };
    let stated = |at: usize| {
        let sum = number(words[at])?;
        let next = words.get(at + 1).unwrap_or(&"");
        let is_linked = SUM_WORDS.contains(&words[at - 1]) || LINKS.contains(&words[at - 1]);
        let ends_range = at > 1 && words[at - 1] == "to" && number(words[at - 2]).is_some();
        let begins_list = number(next).is_some_and(|next| next != sum);
        (is_linked && !ends_range && !begins_list && !COUNTED.contains(next)).then_some(sum)
    };
    start.map_or(Vec::new(), |start| {
        (start + 1..words.len()).filter_map(stated).collect()
    })
}

fn number(word: &str) -> Option<Number> {
    let (number, _) = spelling::parse(word.trim_end_matches(['.', ',', '!']))?.ok()?;
    Some(number)
}
