//! Cuts a row into numbers and words.
//!
//! Separators have ranks: first tabs, bars and semicolons, then commas, then spaces. Where a row has
//! several numbers at one rank, the lower ranks may fall inside a number, as in `1,024 | 1,025`.

use super::MAX_ORDER;
use super::number::{self, Number};
use super::text::{CELL, FENCE, FOLD, THIN, has_digit, is_filler, is_space};

/// Room for the largest flat list and a label. A longer row is not read to its end.
pub const MAX_TOKENS: usize = MAX_ORDER * MAX_ORDER + 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Number(Number),
    Word,
    /// Parts a label from the cells: a colon, an arrow, a bracket, the word "sum".
    Divider,
    /// Nothing, between two separators.
    Empty,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub kind: Kind,
}

impl Token<'_> {
    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }
}

#[derive(Default)]
pub struct Tokens<'a>(pub Vec<Token<'a>>);

pub fn names_a_sum(word: &str) -> bool {
    let names = [
        "sum",
        "sums",
        "total",
        "totals",
        "diagonal",
        "diagonals",
        "Σ",
        "∑",
    ];
    names.iter().any(|name| name.eq_ignore_ascii_case(word))
}

fn divides(c: char) -> bool {
    matches!(c, ':' | '=' | '#' | '→' | '⇒' | '←' | FENCE)
}

fn is_gap(c: char) -> bool {
    c == ' ' || c == FOLD
}

fn several_have_digits<'a>(pieces: impl Iterator<Item = &'a str>) -> bool {
    pieces.filter(|piece| has_digit(piece)).nth(1).is_some()
}

impl<'a> Tokens<'a> {
    pub fn of(row: &'a str) -> Self {
        let mut tokens = Self::default();
        tokens.read(row);
        tokens
    }

    /// Replaces the tokens by those of `row`.
    pub fn read(&mut self, row: &'a str) {
        self.0.clear();
        // A table's first cell holds no bullet, so a dash there is a minus sign.
        let start = row.contains(CELL).then_some(&row[..0]);
        let fields = start
            .into_iter()
            .chain(row.split([CELL, '\t', ';', '|', '&']));
        // Bars also part a row from its sum, as in `101 102 103 | 306`.
        self.fields(fields, !row.contains('|'), Self::by_commas);
    }

    fn push(&mut self, text: &'a str, kind: Kind) {
        if self.0.len() <= MAX_TOKENS {
            self.0.push(Token { text, kind });
        }
    }

    /// Takes each field as one cell if it can be, and hands it to `split` if not.
    fn fields(
        &mut self,
        fields: impl Iterator<Item = &'a str> + Clone,
        spaced_thousands: bool,
        split: fn(&mut Self, &'a str),
    ) {
        let several = several_have_digits(fields.clone());
        let (mut started, mut empty) = (false, None);
        for (index, field) in fields.enumerate() {
            let field = field.trim_matches(is_space);
            if field.chars().all(|c| is_space(c) || c == '"') {
                empty = started.then_some(field);
                continue;
            }
            if let Some(field) = empty.take() {
                self.push(field, Kind::Empty);
            }
            started = true;
            let bulleted = index == 0 && field.starts_with("- ");
            let spaced = field.contains(' ') && !spaced_thousands && !field.starts_with(['"', '-']);
            let whole = several && !bulleted && !spaced;
            match whole.then(|| number::parse(field)).flatten() {
                Some(number) => self.push(field, Kind::Number(number)),
                None if several && is_label(field) => self.push(field, word_kind(field)),
                None => split(self, field),
            }
        }
    }

    fn by_commas(&mut self, text: &'a str) {
        if !text.contains(',') {
            self.by_spaces(text, false);
        } else if commas_are_inside_numbers(text) {
            self.by_spaces(text, true);
        } else {
            let mut in_quotes = false;
            let fields = text.split(move |c| {
                in_quotes ^= c == '"';
                c == ',' && !in_quotes
            });
            self.fields(fields, false, |tokens, field| {
                tokens.by_spaces(field, false)
            });
        }
    }

    fn by_spaces(&mut self, text: &'a str, commas_inside: bool) {
        let several = several_have_digits(text.split(is_gap));
        for piece in text.split_inclusive(|c| is_gap(c) || divides(c)) {
            let word = piece.trim_end_matches(|c| is_gap(c) || divides(c));
            let bare = word.trim_matches(',');
            let whole = several && (commas_inside || !bare.contains(','));
            match whole.then(|| number::parse(bare)).flatten() {
                Some(number) => self.push(bare, Kind::Number(number)),
                None => word.split([',', THIN]).for_each(|word| self.word(word)),
            }
            if piece.ends_with(divides) {
                self.push(&piece[word.len()..], Kind::Divider);
            }
        }
    }

    fn word(&mut self, word: &'a str) {
        if word != "+" && !word.chars().all(is_filler) {
            self.push(
                word,
                number::parse(word).map_or_else(|| word_kind(word), Kind::Number),
            );
        }
    }
}

fn word_kind(word: &str) -> Kind {
    match names_a_sum(word) || ["->", "-->", "<-", "//", "/*", "--", "%"].contains(&word) {
        true => Kind::Divider,
        false => Kind::Word,
    }
}

/// Whether a field is a name, such as "Row 1", whose number is no cell.
fn is_label(field: &str) -> bool {
    field
        .trim_start_matches(['"', '*'])
        .starts_with(char::is_alphabetic)
        && !field.contains(|c| divides(c) || c == ',')
        && !several_have_digits(field.split(' '))
}

/// Whether spaces part the numbers, as in `1,024 1,025` and `1,024, 1,025`.
fn commas_are_inside_numbers(text: &str) -> bool {
    let (mut previous, mut neighbours, mut inside) = (false, false, false);
    for word in text.split(is_gap).filter(|word| !word.is_empty()) {
        let word = word.trim_matches([',', FENCE]);
        let is_number = number::parse(word).is_some();
        if word.contains(',') && !is_number {
            return false;
        }
        inside |= word.contains(',');
        neighbours |= previous && is_number;
        previous = is_number;
    }
    inside && neighbours
}
