//! Cuts a phrase into cells.
//!
//! Separators have ranks: first tabs, bars and semicolons, then commas, then spaces. Where a row has
//! several numbers at one rank, the lower ranks may fall inside a number, as in `1,024 | 1,025`.

use super::super::glyphs::{THIN, has_digit, is_filler, is_space};
use super::super::number::{self, Spelling};
use super::super::sheet::{Cell, Kind, MOST_CELLS, Sheet, Span};
use super::among;

/// These may part the rows of a square that is written on one line.
pub const ROW_ENDS: [char; 3] = [';', '/', '|'];
pub const SUM_WORDS: &str = "sum sums total totals diagonal diagonals Σ ∑";

/// Part of a phrase, with the place in the text of each byte.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    text: &'a str,
    places: &'a [u32],
    /// In bytes, from the start of the phrase.
    offset: usize,
}

impl<'a> Piece<'a> {
    pub fn of(text: &'a str, places: &'a [u32]) -> Self {
        let offset = 0;
        Self {
            text,
            places,
            offset,
        }
    }

    fn part(self, start: usize, end: usize) -> Self {
        let (text, offset) = (&self.text[start..end], self.offset + start);
        Self {
            text,
            offset,
            ..self
        }
    }

    fn trim(self, unwanted: impl Fn(char) -> bool) -> Self {
        let end = self.text.trim_end_matches(&unwanted).len();
        self.part(
            end - self.text[..end].trim_start_matches(unwanted).len(),
            end,
        )
    }

    pub fn split(
        self,
        mut parts: impl FnMut(char) -> bool + Clone,
    ) -> impl Iterator<Item = Self> + Clone {
        let mut next = Some(0);
        std::iter::from_fn(move || {
            let start = next?;
            let found = self.text[start..].char_indices().find(|&(_, c)| parts(c));
            next = found.map(|(at, c)| start + at + c.len_utf8());
            Some(self.part(start, found.map_or(self.text.len(), |(at, _)| start + at)))
        })
    }
}

/// Keeps count along a row, which may be made of several phrases.
#[derive(Default)]
pub struct Cutter {
    pub takes_blanks: bool,
    pub field: u32,
    pub column: u32,
    may_be_date: bool,
    entries_above: usize,
}

impl Cutter {
    pub fn new(takes_blanks: bool) -> Self {
        Self {
            takes_blanks,
            ..Self::default()
        }
    }

    /// Gives the row's number of fields, and whether it may be a date.
    pub fn end_row(&mut self, cells: &[Cell]) -> (u32, bool) {
        let row = std::mem::replace(self, Self::new(self.takes_blanks));
        let entries = cells.iter().filter(|cell| cell.is_entry()).count();
        let is_row = entries * 3 > cells.len() * 2;
        self.entries_above = if is_row { entries } else { row.entries_above };
        (row.field + 1, row.may_be_date)
    }

    /// `is_one_cell` if a markup says so.
    pub fn cut(&mut self, phrase: Piece, is_one_cell: bool, sheet: &mut Sheet) {
        let mut cut = Cut {
            row: self,
            cells: &mut sheet.cells,
            uncounted: phrase,
        };
        match is_one_cell {
            true => cut.field(phrase.trim(is_space), true, Cut::by_strong_separators),
            false => cut.by_strong_separators(phrase),
        }
        self.column += cut.uncounted.text.chars().count() as u32;
    }
}

struct Cut<'a, 'b> {
    row: &'b mut Cutter,
    cells: &'b mut Vec<Cell>,
    /// The part of the phrase that lies beyond `row.column`.
    uncounted: Piece<'a>,
}

impl<'a> Cut<'a, '_> {
    fn push(&mut self, piece: Piece<'a>, (kind, value): (Kind, i64)) {
        let (rest, before) = (self.uncounted, piece.offset - self.uncounted.offset);
        self.row.column += rest.text[..before].chars().count() as u32;
        self.uncounted = rest.part(before, rest.text.len());
        let [first, last] = [0, piece.text.len() - 1].map(|at| piece.places[piece.offset + at]);
        if self.cells.len() < MOST_CELLS {
            self.cells.push(Cell {
                kind,
                value,
                span: Span { first, last },
                field: self.row.field,
                column: self.row.column,
                length: piece.text.chars().count() as u16,
            });
        }
    }

    fn by_strong_separators(&mut self, row: Piece<'a>) {
        let row = row.trim(is_space);
        let is_date = |c: &char| {
            let mut numbers = row.text.split(*c).map(|part| part.trim().parse::<i64>());
            numbers.clone().nth(2).is_some() && numbers.all(|number| number.is_ok())
        };
        if let Some(mark) = [':', '/'].into_iter().find(is_date) {
            self.row.may_be_date = true;
            return self.fields(row.split(move |c| c == mark), false, Self::by_spaces);
        }
        // Bars at the ends are a frame. They also part a row from its sum: `101 102 103 | 306`.
        let start = usize::from(row.text.starts_with('|'));
        let end = row.text.len() - usize::from(row.text[start..].ends_with('|'));
        let fields = row
            .part(start, end)
            .split(|c| matches!(c, '\t' | ';' | '|' | '&'));
        match fields.clone().nth(1) {
            Some(_) => {
                let fields = fields.map(|field| field.trim(|c| is_space(c) || c == ','));
                self.fields(fields, !row.text.contains('|'), Self::by_commas);
            }
            None => self.by_commas(row.part(start, end)),
        }
    }

    fn fields(
        &mut self,
        fields: impl Iterator<Item = Piece<'a>> + Clone,
        spaces_mark_thousands: bool,
        otherwise: fn(&mut Self, Piece<'a>),
    ) {
        let several = several_have_digits(fields.clone().map(|field| field.text));
        for (index, field) in fields.map(|field| field.trim(is_space)).enumerate() {
            self.row.field += u32::from(index > 0);
            let text = field.text;
            let is_spaced = text.matches(' ').count() > usize::from(text.starts_with('-'))
                && !text.starts_with('"');
            let is_bulleted = index == 0 && text.starts_with("- ");
            let is_list = is_spaced && !spaces_mark_thousands && !is_label(text);
            self.field(field, several && !is_bulleted && !is_list, otherwise);
        }
    }

    fn field(&mut self, field: Piece<'a>, may_be_one: bool, otherwise: fn(&mut Self, Piece<'a>)) {
        match may_be_one.then(|| numeric(field.text)).flatten() {
            Some(number) => self.push(field, number),
            None if may_be_one && is_label(field.text) => self.word(field),
            None => otherwise(self, field),
        }
    }

    fn by_commas(&mut self, piece: Piece<'a>) {
        if !piece.text.contains(',') {
            self.by_spaces(piece);
        } else if commas_are_inside_numbers(piece.text, self.row.entries_above) {
            self.words(piece, true);
        } else {
            let mut in_quotes = false;
            let fields = piece.split(move |c| {
                in_quotes ^= c == '"';
                c == ',' && !in_quotes
            });
            self.fields(fields, false, Self::by_spaces);
        }
    }

    fn by_spaces(&mut self, piece: Piece<'a>) {
        self.words(piece, false);
    }

    fn words(&mut self, piece: Piece<'a>, commas_are_inside: bool) {
        let several = several_have_digits(piece.text.split(' '));
        for word in piece.split(|c| c == ' ' || divides(c)) {
            let bare = word.trim(|c| c == ',');
            let may_be_one = several && (commas_are_inside || !bare.text.contains(','));
            match may_be_one.then(|| numeric(bare.text)).flatten() {
                Some(number) => self.push(bare, number),
                None => (bare.split(|c| c == ',' || c == THIN)).for_each(|word| self.word(word)),
            }
            let end = word.offset - piece.offset + word.text.len();
            if let Some(c) = piece.text[end..].chars().next().filter(|&c| divides(c)) {
                self.push(piece.part(end, end + c.len_utf8()), (Kind::Divider, 0));
            }
        }
    }

    fn word(&mut self, word: Piece<'a>) {
        if word.text != "+" && !word.text.chars().all(is_filler) {
            let kind = || {
                (
                    kind_of(word.text.trim_matches('"'), self.row.takes_blanks),
                    0,
                )
            };
            self.push(word, numeric(word.text).unwrap_or_else(kind));
        }
    }
}

fn numeric(text: &str) -> Option<(Kind, i64)> {
    Some(match number::parse(text)? {
        Ok((value, spelling)) => (Kind::Number(spelling), value),
        Err(flaw) => (Kind::Flawed(flaw), 0),
    })
}

fn kind_of(word: &str, takes_blanks: bool) -> Kind {
    let is_digit = |c: char| c.is_ascii_digit();
    let marks = || word.chars().filter(|&c| !is_digit(c));
    let digits = word.trim_matches(|c| !is_digit(c));
    let looks_like_number = || {
        digits.parse::<u64>().is_ok()
            && marks().count() <= 2
            && marks().filter(|c| c.is_alphabetic()).count() <= 1
            && !word.starts_with(|c: char| c.is_alphabetic() || c == '[')
    };
    match word {
        "-" => Kind::Dash,
        "." | "·" | "□" if takes_blanks => Kind::Blank,
        _ if is_blank(word) => Kind::Blank,
        _ if among(SUM_WORDS, word) || among("-> --> <- // /* -- %", word) => Kind::Divider,
        _ if looks_like_number() => Kind::Garbled,
        _ => Kind::Word,
    }
}

fn is_blank(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| c == '_' || c == '?')
}

fn divides(c: char) -> bool {
    matches!(c, ':' | '=' | '#' | '→' | '⇒' | '←')
}

fn several_have_digits<'a>(pieces: impl Iterator<Item = &'a str>) -> bool {
    pieces.filter(|piece| has_digit(piece)).nth(1).is_some()
}

/// Whether a field is a name, such as "Row 1", or a formula: its number is no entry.
fn is_label(field: &str) -> bool {
    let name = field.trim_start_matches(['"', '*', '=', '#']);
    name.starts_with(char::is_alphabetic)
        && !name.contains(|c| divides(c) || c == ',')
        && !several_have_digits(name.split(' '))
}

/// Whether spaces part the numbers, as in `1,024 1,025` and `1,024, 1,025`, and not in ` 62, 82,102`.
fn commas_are_inside_numbers(text: &str, entries_above: usize) -> bool {
    let (mut count, mut with_comma, mut in_thousands) = (0, 0, 0);
    let (mut previous, mut has_neighbours, mut has_bare_space) = (None, false, false);
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        let bare = word.trim_matches(',');
        let number = number::parse(bare);
        if bare.contains(',') {
            let Some(number) = number else { return false };
            with_comma += 1;
            in_thousands += usize::from(matches!(number, Ok((_, Spelling::Worked))));
        }
        if let Some(before) = previous.filter(|_| number.is_some()) {
            has_neighbours = true;
            has_bare_space |= before != Some(',') && !word.starts_with(',');
        }
        count += usize::from(number.is_some());
        previous = number.map(|_| word.chars().next_back());
    }
    if with_comma == 0 || !has_neighbours || has_bare_space {
        return with_comma > 0 && has_bare_space;
    }
    // Commas do both jobs, or one. Padded fields are three wide, but for the gaps between
    // squares, and rows are alike in length.
    let fields = text.split(',').filter(|field| has_digit(field));
    let widths = fields.clone().skip(1).map(str::len);
    let is_padded = widths.clone().all(|width| width == 3 || width > 5)
        && widths.clone().filter(|&width| width > 3).count() * 3 < widths.count()
        && !text.contains(",0");
    let are_decimals = with_comma == count && fields.clone().skip(1).step_by(2).all(is_zeros);
    (in_thousands == with_comma || are_decimals)
        && fields.count() != entries_above
        && (count == entries_above || !is_padded)
}

fn is_zeros(text: &str) -> bool {
    text.trim().bytes().all(|byte| byte == b'0')
}

/// Whether `separator` parts rows here, and not cells.
pub fn ends_rows(phrase: &str, separator: char, is_on_one_line: bool) -> bool {
    let mut pieces = phrase
        .split(separator)
        .filter(|piece| has_digit(piece) || piece.contains(['_', '?']));
    let entries = |piece: &str| {
        let words = piece
            .split(is_filler)
            .filter(|word| has_digit(word) || is_blank(word));
        let is_entry = |word: &&str| !has_digit(word) || number::parse(word).is_some();
        words.take(3).take_while(is_entry).count()
    };
    let is_row = |piece| entries(piece) > 1 && (is_on_one_line || number::parse(piece).is_none());
    phrase.contains(separator)
        && pieces.clone().nth(1).is_some()
        && match separator {
            ';' => pieces.any(is_row),
            '/' if phrase.contains(" / ") => pieces.all(is_row),
            '/' => {
                is_on_one_line
                    && pieces.clone().nth(2).is_some()
                    && pieces.all(|piece| entries(piece) > 2)
            }
            _ => is_on_one_line && pieces.any(is_row),
        }
}
