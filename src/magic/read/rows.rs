//! Cuts the text into rows, and finds the longest run of numbers in each.

use super::ReadError;
use super::number::{self, Spelling};
use super::text::{FOLD, ROW, RULE, TABLE, has_digit, is_filler};
use super::tokens::{Kind, MAX_TOKENS, Token, Tokens};
use std::ops::Range;

/// How firmly a row is parted from the one above. Rules and empty lines add up, to `SPACE`.
pub mod gap {
    pub const RULE: u8 = 1;
    pub const EMPTY_LINE: u8 = 2;
    /// The most that parts a square from its own margin.
    pub const NARROW: u8 = RULE + EMPTY_LINE;
    pub const SPACE: u8 = 6;
    pub const CAPTION: u8 = 7;
    pub const TABLE: u8 = 8;
}

/// The text as rows. There may be millions, so they hold positions rather than slices.
pub struct Sheet<'a> {
    text: &'a str,
    numbers: Vec<i64>,
    pub rows: Vec<Row>,
}

#[derive(Default)]
pub struct Row {
    pub line: u32,
    pub gap: u8,
    text: Range<u32>,
    /// The run of numbers, as a place in the text and as a place in `Sheet::numbers`.
    run: Range<u32>,
    cells: Range<u32>,
    /// How many numbers come before the first empty cell inside the run, or 0 if it has none.
    pub before_hole: u32,
    spellings: u8,
    /// Something in the run is a number, but cannot be a cell.
    pub flawed: bool,
    /// There is more in the row than its run.
    pub labelled: bool,
    /// Words interrupt the numbers, as in prose or a mistyped row.
    pub broken: bool,
    /// It is a title or a note, and no part of a square.
    pub caption: bool,
}

impl Row {
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// Whether it could be a flat list. Four numbers are too few to tell from a row.
    pub fn could_be_list(&self) -> bool {
        self.width() >= 9 && self.width().isqrt().pow(2) == self.width()
    }

    pub fn has(&self, spelling: Spelling) -> bool {
        self.spellings & spelling as u8 != 0
    }
}

impl<'a> Sheet<'a> {
    pub fn cut(text: &'a str) -> Result<Self, ReadError> {
        let (numbers, rows) = (Vec::new(), Vec::new());
        let mut sheet = Self {
            text,
            numbers,
            rows,
        };
        let lines_with = |c| {
            text.split('\n')
                .filter(|line| line.contains(c))
                .take(2)
                .count()
        };
        let separators = [';', '/', '|'].map(|c| (c, lines_with(c)));
        let mut tokens = Tokens::default();
        let (mut line, mut gap, mut starts_line) = (1, 0, true);
        for piece in text.split_inclusive(['\n', ROW, TABLE]) {
            let content = piece.trim_end_matches(['\n', ROW, TABLE]);
            let widen = |by: u8| (gap + by).min(gap::SPACE).max(gap);
            if content.chars().all(is_filler) {
                if starts_line && piece.ends_with('\n') {
                    gap = widen(gap::EMPTY_LINE);
                }
                line += folds(content);
            } else if content
                .chars()
                .all(|c| is_filler(c) || c == RULE || "-=+_:~*`[]".contains(c))
            {
                gap = widen(gap::RULE);
                line += folds(content);
            } else {
                let separator = separators
                    .iter()
                    .find(|(c, lines)| ends_rows(content, *c, *lines));
                for part in content.split(separator.map_or('\n', |found| found.0)) {
                    if !part.chars().all(is_filler) {
                        tokens.read(part);
                        sheet.push(part, &tokens.0, line, std::mem::take(&mut gap))?;
                    }
                    line += folds(part);
                }
            }
            starts_line = piece.ends_with('\n');
            line += u32::from(starts_line);
            if piece.ends_with(TABLE) {
                gap = gap::TABLE;
            }
        }
        Ok(sheet)
    }

    fn push(&mut self, text: &str, tokens: &[Token], line: u32, gap: u8) -> Result<(), ReadError> {
        let content = text.trim_start_matches(is_filler);
        let line = line + folds(&text[..text.len() - content.len()]);
        if tokens.len() > MAX_TOKENS {
            return Err(ReadError::over_order(line));
        }
        let run = longest_run(tokens);
        let (before, after) = (&tokens[..run.start], &tokens[run.end..]);
        let text = self.place(content);
        let mut row = Row {
            line,
            gap,
            run: text.end..text.end,
            text,
            ..Row::default()
        };
        if !run.is_empty() {
            let (first, last) = (tokens[run.start].text, tokens[run.end - 1].text);
            row.run = self.place(first).start.max(row.text.start)..self.place(last).end;
        }
        let start = self.numbers.len() as u32;
        for token in &tokens[run] {
            let count = self.numbers.len() as u32 - start;
            match token.kind {
                Kind::Number(Ok((value, spelling))) => {
                    self.numbers.push(value);
                    // The first may be the row's index, which is plain however the cells are spelt.
                    if count > 0 || spelling != Spelling::Plain {
                        row.spellings |= spelling as u8;
                    }
                }
                Kind::Number(Err(_)) => {
                    self.numbers.push(0);
                    row.flawed = true;
                }
                _ if row.before_hole == 0 => row.before_hole = count,
                _ => {}
            }
        }
        row.cells = start..self.numbers.len() as u32;
        let outside = before.iter().chain(after);
        row.labelled = outside
            .clone()
            .any(|token| !token.text.chars().all(is_filler));
        row.broken = reaches_a_number(before.iter().rev())
            || reaches_a_number(after.iter())
            || outside.filter(|token| token.is_number()).count() >= row.width().max(3);
        self.rows.push(row);
        Ok(())
    }

    /// Where a slice of the text lies in it.
    fn place(&self, slice: &str) -> Range<u32> {
        let start = slice.as_ptr().addr() - self.text.as_ptr().addr();
        start as u32..(start + slice.len()) as u32
    }

    fn slice(&self, start: u32, end: u32) -> &'a str {
        self.text.get(start as usize..end as usize).unwrap_or("")
    }

    pub fn text(&self, row: &Row) -> &'a str {
        self.slice(row.text.start, row.text.end)
    }

    /// What comes before the row's run of numbers, and what comes after.
    pub fn labels(&self, row: &Row) -> [&'a str; 2] {
        [(row.text.start, row.run.start), (row.run.end, row.text.end)]
            .map(|(start, end)| self.slice(start, end).trim_matches(is_filler))
    }

    pub fn cells(&self, row: &Row) -> &[i64] {
        &self.numbers[row.cells.start as usize..row.cells.end as usize]
    }

    /// The row's tokens, found afresh: only notes and refusals need them.
    pub fn tokens(&self, row: &Row) -> Vec<Token<'a>> {
        // The separators before the row's first item bear on how the rest was cut.
        let before = self.slice(0, row.text.start);
        let start =
            before.trim_end_matches(|c| is_filler(c) && !['\n', ROW, TABLE, ';'].contains(&c));
        Tokens::of(self.slice(start.len() as u32, row.text.end)).0
    }

    /// How many numbers the whole row holds, and how many numbers and words.
    pub fn tally(&self, row: &Row) -> (usize, usize) {
        let tokens = self.tokens(row);
        let numbers = tokens.iter().filter(|token| token.is_number()).count();
        let words = tokens
            .iter()
            .filter(|token| token.kind == Kind::Word)
            .count();
        (numbers, numbers + words)
    }

    /// How many numbers come before the row's first empty cell, or else before its widest space.
    pub fn aisle(&self, row: &Row) -> usize {
        if row.before_hole > 0 {
            return row.before_hole as usize;
        }
        let tokens = Tokens::of(self.slice(row.run.start, row.run.end)).0;
        let space = |pair: &[Token]| self.place(pair[1].text).start - self.place(pair[0].text).end;
        let spaces = tokens.windows(2).map(space).enumerate().rev();
        let widest = spaces.max_by_key(|&(_, space)| space);
        widest
            .filter(|&(_, space)| space > 2)
            .map_or(0, |(at, _)| at + 1)
    }

    /// The line of one of the row's tokens, for a row may be spread over many.
    pub fn line_of(&self, row: &Row, token: &Token) -> u32 {
        row.line + folds(self.slice(row.text.start, self.place(token.text).start))
    }
}

fn folds(text: &str) -> u32 {
    text.bytes().filter(|&byte| byte == FOLD as u8).count() as u32
}

/// The stretch of numbers and empty cells with the most numbers, less any empty cells at its ends.
fn longest_run(tokens: &[Token]) -> Range<usize> {
    let (mut best, mut most, mut start, mut count) = (0..0, 0, 0, 0);
    for (at, token) in tokens.iter().enumerate() {
        if token.is_number() {
            if count == 0 {
                start = at;
            }
            count += 1;
            if count > most {
                (best, most) = (start..at + 1, count);
            }
        } else if token.kind != Kind::Empty {
            count = 0;
        }
    }
    best
}

fn reaches_a_number<'a>(outwards: impl Iterator<Item = &'a Token<'a>>) -> bool {
    outwards
        .take_while(|token| token.kind != Kind::Divider)
        .any(Token::is_number)
}

/// Whether `separator`, which is on so many `lines` of the text, parts rows here rather than cells.
fn ends_rows(line: &str, separator: char, lines: usize) -> bool {
    if lines == 0 || !line.contains(separator) {
        return false;
    }
    let mut pieces = line.split(separator).filter(|piece| has_digit(piece));
    let numbers = |piece: &str| {
        let words = piece.split(is_filler).filter(|word| has_digit(word));
        words
            .take(3)
            .take_while(|word| number::parse(word).is_some())
            .count()
    };
    let is_row = |piece: &str| numbers(piece) > 1 && (lines == 1 || number::parse(piece).is_none());
    pieces.clone().nth(1).is_some()
        && match separator {
            ';' => pieces.any(is_row),
            '/' if !line.contains(" / ") => lines == 1 && pieces.all(|piece| numbers(piece) > 2),
            '/' => pieces.all(is_row),
            _ => lines == 1 && pieces.any(is_row),
        }
}
