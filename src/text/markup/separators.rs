//! Cuts a phrase into cells.
//!
//! Separators have ranks: first tabs, bars and semicolons, then commas, then spaces. Where a row has
//! several numbers at one rank, the lower ranks may fall inside a number, as in `1,024 | 1,025`.

use super::builder::RATIO;
use super::glyphs::{THIN, has_digit, is_filler, is_space, matching};
use super::{Builder, Content, Kind};
use crate::text::spelling::{self, Flaw, Spelling};
use crate::text::{Number, labels::is_mark};

/// These may part the rows of a square that is written on one line.
pub const ROW_ENDS: [char; 3] = [';', '/', '|'];

/// Part of a phrase, with the place in the text of each byte.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub text: &'a str,
    pub places: &'a [u32],
}

impl Piece<'_> {
    fn part(self, start: usize, end: usize) -> Self {
        let text = &self.text[start..end];
        let places = &self.places[start..end];
        Self { text, places }
    }

    pub fn trim(self, unwanted: impl Fn(char) -> bool) -> Self {
        let end = self.text.trim_end_matches(&unwanted).len();
        let kept = self.text[..end].trim_start_matches(unwanted).len();
        self.part(end - kept, end)
    }

    /// Each row, with the mark that ends it. Beside " / ", the slash of a fraction ends no row.
    pub fn rows(self, end: Option<char>) -> impl Iterator<Item = (Self, Self)> + Clone {
        let needs_space = end == Some('/') && self.text.contains(" / ");
        let mut before = ' ';
        self.split(move |c| {
            let is_spaced = std::mem::replace(&mut before, c) == ' ';
            end == Some(c) && (is_spaced || !needs_space)
        })
    }

    /// Each part, with the separator after it.
    pub fn split(
        self,
        parts: impl FnMut(char) -> bool + Clone,
    ) -> impl Iterator<Item = (Self, Self)> + Clone {
        let marks = self.text.match_indices(parts);
        (marks.chain([(self.text.len(), "")])).scan(0, move |next, (at, mark)| {
            let start = std::mem::replace(next, at + mark.len());
            Some((self.part(start, at), self.part(at, *next)))
        })
    }
}

impl Builder<'_> {
    pub fn by_strong_separators(&mut self, row: Piece) {
        let row = self.after_data_keyword(row.trim(is_space)).trim(is_space);
        // Bars at the ends are a frame. They also part a row from its sum: `101 102 103 | 306`.
        let start = usize::from(row.text.starts_with('|'));
        let end = row.text.len() - usize::from(row.text[start..].ends_with('|'));
        let inside = row.part(start, end);
        let fields = inside.split(|c| matches!(c, '\t' | ';' | '|' | '&'));
        let fields = fields.map(|(field, _)| field.trim(|c| is_space(c) || c == ','));
        match fields.clone().nth(1) {
            Some(_) => self.fields(fields, !row.text.contains('|'), Self::by_commas),
            None => self.by_commas(inside),
        }
    }

    /// BASIC's `10 DATA` is a label. "Data 1" is not BASIC: its number is part of a name.
    fn after_data_keyword<'p>(&mut self, row: Piece<'p>) -> Piece<'p> {
        let statement = row
            .text
            .trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
        let at = row.text.len() - statement.len();
        if !(statement.starts_with("DATA ") || at > 0 && statement.starts_with("data ")) {
            return row;
        }
        let labels = [&row.places[..at], &row.places[at..at + 4]];
        for places in labels.into_iter().filter(|places| !places.is_empty()) {
            self.add(places, (Kind::Word, Number::default()));
        }
        row.part(at + 4, row.text.len())
    }

    fn by_commas(&mut self, piece: Piece) {
        let has_commas = piece.text.contains(',');
        if !has_commas || commas_are_inside_numbers(piece.text, self.width_above) {
            return self.by_spaces(piece, true);
        }
        let mut in_quotes = false;
        let fields = piece.split(move |c| {
            in_quotes ^= c == '"';
            c == ',' && !in_quotes
        });
        let fields = fields.map(|(field, _)| field.trim(is_space));
        self.fields(fields, false, |out, field| out.by_spaces(field, false));
    }

    fn by_spaces(&mut self, piece: Piece, commas_are_inside: bool) {
        let several = several_have_digits(piece.text.split(' '));
        for (word, mark) in piece.split(|c| c == ' ' || divides(c)) {
            let word = word.trim(|c| c == ',');
            let may_be_one = several && (commas_are_inside || !word.text.contains(','));
            self.field(word, may_be_one && !is_label(word.text), |out, word| {
                let parts = word.split(|c| c == ',' || c == THIN);
                parts.for_each(|(part, _)| out.word(part));
            });
            if mark.text.starts_with(divides) {
                self.add(mark.places, (Kind::Divider, Number::default()));
            }
        }
    }

    fn fields<'p>(
        &mut self,
        fields: impl Iterator<Item = Piece<'p>> + Clone,
        spaces_mark_thousands: bool,
        otherwise: fn(&mut Self, Piece),
    ) {
        let several = several_have_digits(fields.clone().map(|field| field.text));
        for (index, field @ Piece { text, .. }) in fields.enumerate() {
            self.field += u32::from(index > 0);
            let is_spaced = text.matches(' ').count() > usize::from(text.starts_with('-'));
            let is_list = is_spaced && !spaces_mark_thousands && !text.starts_with('"');
            let is_list =
                is_list && !matches!(numeric(text), Some((Kind::Number(Spelling::Mixed), _)));
            let is_bulleted = index == 0 && text.starts_with("- ");
            let may_be_one = several && !is_bulleted && (!is_list || is_label(text));
            self.field(field, may_be_one, otherwise);
        }
    }

    /// Takes a field as one cell if it may be one and can be, and `otherwise` cuts it further.
    pub fn field(&mut self, field: Piece, may_be_one: bool, otherwise: fn(&mut Self, Piece)) {
        match may_be_one.then(|| numeric(field.text)).flatten() {
            Some(number) => self.add(field.places, number),
            None if may_be_one && is_label(field.text) => self.word(field),
            None => otherwise(self, field),
        }
    }

    fn word(&mut self, word: Piece) {
        let takes_blanks = self.content == Content::Puzzles;
        let kind = match word.text.trim_matches('"') {
            _ if word.text == "+" || word.text.chars().all(is_filler) => return,
            "..." | "…" | "⋯" | "⋮" | "⋱" => Kind::Flawed(Flaw::LeftOut),
            "." | "·" | "□" if takes_blanks => Kind::Blank,
            bare => match matching(bare).unwrap_or(Kind::Word) {
                Kind::Blank if !takes_blanks => Kind::Flawed(Flaw::NoNumber),
                kind => kind,
            },
        };
        self.add(
            word.places,
            numeric(word.text).unwrap_or((kind, Number::default())),
        );
    }

    /// Whether `separator` parts rows in this phrase, and not cells.
    pub fn ends_rows(&self, phrase: &str, separator: char, is_on_one_line: bool) -> bool {
        if !phrase.contains(separator) || self.named_separator == Some(separator) {
            return false;
        }
        // Over several lines, the letter in "R 1;8;1;6" is a label and no blank.
        let takes_marks = is_on_one_line || separator == '/';
        let is_blank =
            |text: &str| matching(text) == Some(Kind::Blank) || takes_marks && is_mark(text);
        let is_item = |text: &&str| has_digit(text) || is_blank(text);
        let is_entry =
            |word: &&str| is_blank(word) || spelling::parse(word).is_some() || word.contains(RATIO);
        let entries = |piece: &str| {
            let items = piece.split(is_filler).filter(is_item);
            items.take(3).take_while(is_entry).count()
        };
        let is_row =
            |piece| entries(piece) > 1 && (is_on_one_line || spelling::parse(piece).is_none());
        let pieces = |mark| {
            let pieces = phrase.split(mark);
            pieces.filter(|piece: &&str| has_digit(piece) || entries(piece) > 0)
        };
        match separator {
            ';' if self.content == Content::Weights && is_on_one_line => true,
            ';' => pieces(";").nth(1).is_some() && pieces(";").any(is_row),
            '/' if phrase.contains(" / ") => {
                pieces(" / ").nth(1).is_some() && pieces(" / ").all(is_row)
            }
            // Bare slashes are in fractions, unless they cut the phrase into a square.
            '/' => {
                let order = pieces("/").count();
                let length = |piece: &str| piece.split(is_filler).filter(is_item).count();
                let is_row = |piece| entries(piece) > 2 && length(piece).abs_diff(order) <= 1;
                is_on_one_line
                    && self.content != Content::Weights
                    && !self.has_markup
                    && order > 2
                    && pieces("/").all(is_row)
            }
            _ => is_on_one_line && pieces("|").nth(1).is_some() && pieces("|").any(is_row),
        }
    }
}

fn numeric(text: &str) -> Option<(Kind, Number)> {
    Some(match spelling::parse(text)? {
        Ok((number, spelling)) => (Kind::Number(spelling), number),
        Err(flaw) => (Kind::Flawed(flaw), Number::default()),
    })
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

/// Whether spaces part the numbers: in `1,024 1,025` and `1,024, 1,025`, but not in ` 62, 82,102`.
fn commas_are_inside_numbers(text: &str, width_above: usize) -> bool {
    let mut count = 0;
    let mut with_comma = 0;
    let mut in_thousands = 0;
    let mut previous = None::<&str>;
    let mut has_neighbours = false;
    let mut has_bare_space = false;
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        let bare = word.trim_matches(',');
        let number = spelling::parse(bare);
        if bare.contains(',') {
            let Some(number) = number else { return false };
            with_comma += 1;
            in_thousands += usize::from(number.is_ok_and(|(_, how)| how != Spelling::DecimalComma));
        }
        if let Some(before) = previous.filter(|_| number.is_some()) {
            has_neighbours = true;
            has_bare_space |= !before.ends_with(',') && !word.starts_with(',');
        }
        count += usize::from(number.is_some());
        previous = number.map(|_| word);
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
    let is_zeros = |field: &str| field.trim().bytes().all(|byte| byte == b'0');
    let are_decimals = with_comma == count && fields.clone().skip(1).step_by(2).all(is_zeros);
    (in_thousands == with_comma || are_decimals)
        && fields.count() != width_above
        && (count == width_above || !is_padded)
}
