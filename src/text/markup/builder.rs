//! Gathers the characters between a markup's boundaries, and makes rows of them.

use super::glyphs::{Cursor, is_filler, is_space};
use super::separators::{Piece, ROW_ENDS};
use super::{Content, Gap, Kind, Notes, Row, TextCell};
use crate::text::spelling::Flaw;
use crate::text::{Number, labels::is_mark, sheet::source};
use std::mem::take;

/// Stands for the colons inside a block of four weights, where a colon would part cells.
pub const RATIO: char = '∶';

pub struct Builder<'a> {
    pub text: &'a str,
    pub content: Content<'a>,
    /// How many cells fill a sheet.
    pub capacity: usize,
    pub notes: Notes,
    /// The rows that are yet to be read, and how much they hold.
    pub rows: Vec<Row>,
    pub size: usize,

    /// Where the glyph in hand starts.
    pub at: u32,
    /// The characters since the last boundary, and the place in the text of each of their bytes.
    pub phrase: String,
    places: Vec<u32>,
    /// The row in hand.
    pub cells: Vec<TextCell>,
    pub field: u32,
    gap: Gap,
    /// The markup says where this row's cells end.
    has_marked_cells: bool,
    /// A markup has ended a row on this line, so the line is not empty.
    pub has_markup: bool,
    /// The width of the last row that was mostly entries.
    pub width_above: usize,
    /// The end of the last cell, in the text and in its line.
    counted: (u32, u32),
    /// Whether each of `ROW_ENDS` is on one line only.
    on_one_line: [bool; 3],
    /// What a spreadsheet's "sep=;" says parts the cells.
    pub named_separator: Option<char>,
    /// MATLAB's "1.0e+03 *" applies to the row in hand.
    is_scaled: bool,
}

impl<'a> Builder<'a> {
    pub fn new(text: &'a str, content: Content<'a>, capacity: usize) -> Self {
        // Tags and entities have slashes and semicolons of their own, and so may a comment.
        let plain_lines = text.lines().filter(|line| !line.contains(['<', '&']));
        let is_read = |line: &&str| content != Content::Weights || !is_comment(line, 0);
        let plain_lines = plain_lines.filter(is_read);
        let lines_with = |c| plain_lines.clone().filter(move |line| line.contains(c));
        Self {
            text,
            content,
            capacity,
            notes: Notes::default(),
            rows: Vec::new(),
            size: 0,
            at: 0,
            phrase: String::new(),
            places: Vec::new(),
            cells: Vec::new(),
            field: 0,
            gap: Gap::NONE,
            has_marked_cells: false,
            has_markup: false,
            width_above: 0,
            counted: (0, 0),
            on_one_line: ROW_ENDS.map(|c| lines_with(c).nth(1).is_none()),
            named_separator: None,
            is_scaled: false,
        }
    }

    /// Gives up the rows above `cut`, or all.
    pub fn take_rows(&mut self, cut: Option<usize>) -> Vec<Row> {
        let rest = self.rows.split_off(cut.unwrap_or(self.rows.len()));
        self.size = rest.iter().map(Row::size).sum();
        std::mem::replace(&mut self.rows, rest)
    }

    /// A board's marks are scanned as digits, so that whatever lays out numbers lays out marks too.
    pub fn respelt(c: char, content: Content) -> char {
        match content {
            Content::Board { marks } if marks.contains(c) => '1',
            _ => c,
        }
    }

    /// Whether the glyph in hand begins a comment. Only weights have them.
    pub fn begins_comment(&self) -> bool {
        self.content == Content::Weights && is_comment(self.text, self.at as usize)
    }

    pub fn push(&mut self, c: char) {
        let is_in_block = self.content == Content::Weights && c == ':' && {
            let (before, after) = self.text.split_at(self.at as usize);
            let is_numeric = |c: char| c.is_ascii_digit() || c == '.';
            before.ends_with(is_numeric)
                && after.get(1..).is_some_and(|it| it.starts_with(is_numeric))
        };
        self.phrase.push(if is_in_block {
            RATIO
        } else {
            Self::respelt(c, self.content)
        });
        self.places.resize(self.phrase.len(), self.at);
    }

    /// Also takes the digits and spaces after it, which no markup needs, all at once for speed.
    pub fn push_digits(&mut self, first: char, cursor: &mut Cursor) {
        let rest = cursor.remainder();
        let at = cursor.span().end as u32;
        let is_plain = |byte: &u8| matches!(byte, b'0'..=b'9' | b' ');
        let length = rest.bytes().take_while(is_plain).count();
        self.push(first);
        self.phrase.push_str(&rest[..length]);
        self.places.extend(at..at + length as u32);
        cursor.bump(length);
    }

    /// Adds a cell, made of the glyphs that start at `places`.
    pub fn add(&mut self, places: &[u32], (kind, written): (Kind, Number)) {
        // A row this long is refused, so the rest need not be kept.
        if self.cells.len() == self.capacity {
            return;
        }
        let start = places[0];
        let last = places[places.len() - 1];
        let mut glyph = Cursor::new(&self.text[last as usize..]);
        glyph.next();
        let end = last + glyph.span().end as u32;
        let [left, right] = [start, end].map(|place| {
            let (from, column) = self.counted;
            let passed = self.text.get(from as usize..place as usize).unwrap_or("");
            let step = |column, c| if c == '\n' { 0 } else { column + 1 };
            self.counted = (place, passed.chars().fold(column, step));
            self.counted.1
        });
        let field = self.field;
        self.cells.push(TextCell {
            kind,
            written,
            start,
            end,
            left,
            right,
            field,
        });
    }

    pub fn bracket(&mut self) {
        self.cut();
        self.add(&[self.at], (Kind::Bracket, Number::default()));
    }

    /// For a markup that opens each cell. What comes before a row's first cell is a caption.
    pub fn begin_cell(&mut self) {
        match self.has_marked_cells {
            true => self.end_cell(),
            false => self.end_row(),
        }
        self.has_marked_cells = true;
    }

    pub fn end_cell(&mut self) {
        self.has_marked_cells = true;
        self.cut();
        self.field += 1;
    }

    pub fn end_row(&mut self) {
        if !self.has_marked_cells && self.cells.is_empty() && self.is_rule() {
            self.gap = self.gap.and(Gap::RULE);
            self.phrase.clear();
        }
        self.cut();
        self.close_row();
        self.has_marked_cells = false;
        self.has_markup = true;
    }

    pub fn end_line(&mut self) {
        // Two bars are only the frame of a printed matrix.
        let inside = self.phrase.trim_matches(is_space).trim_matches('|');
        let is_empty = inside.chars().all(is_space) && self.cells.is_empty();
        if is_empty && self.field == 0 && !self.has_markup {
            self.gap = self.gap.and(Gap::EMPTY_LINE);
        }
        self.end_row();
        self.has_markup = false;
    }

    /// A line is drawn across the table.
    pub fn rule(&mut self) {
        self.gap = self.gap.and(Gap::RULE);
        self.has_markup = true;
    }

    /// A table begins or ends.
    pub fn table_edge(&mut self) {
        self.end_row();
        self.gap = Gap::TABLE;
    }

    fn is_rule(&self) -> bool {
        let phrase = &self.phrase;
        let only = |marks: &str| phrase.chars().all(|c| is_filler(c) || marks.contains(c));
        if !only("-=+_:~*`[].#/─") || only("") {
            return false;
        }
        // "- - -" and "_ _ _" may be rows of blanks, but "|-|-|" and "_____" are drawn.
        let mut marks = phrase.split(|c| is_filler(c) || c == '/');
        let is_alone = !phrase.trim().contains(is_filler);
        // Just below one rule, bars round dashes are no second one.
        let is_drawn = phrase.contains("|__") || phrase.contains("|-") && self.gap != Gap::RULE;
        let is_blanks = marks.all(|mark| mark.is_empty() || is_mark(mark)) && !is_drawn;
        match self.content {
            Content::Puzzles if phrase.contains(['\t', ',']) => false,
            Content::Puzzles if is_alone => !matches!(phrase.trim(), "_" | "__" | "."),
            Content::Puzzles => !is_blanks,
            _ => !is_blanks || is_alone || phrase.contains(['|', '_']),
        }
    }

    /// Cuts the phrase into cells, and into rows if it is a square on one line.
    fn cut(&mut self) {
        let text = &take(&mut self.phrase);
        let places = &take(&mut self.places);
        let whole = Piece { text, places };
        if self.has_marked_cells {
            return self.field(whole.trim(is_space), true, Self::by_strong_separators);
        }
        let mut row_ends = ROW_ENDS.into_iter().zip(self.on_one_line);
        let end = row_ends.find(|&(c, once)| self.ends_rows(text, c, once));
        for (row, mark) in whole.rows(end.map(|(c, _)| c)) {
            self.by_strong_separators(row);
            // Past two sheets of rows, the rest of a line is one row, and the text is refused.
            if !mark.text.is_empty() && self.size < 2 * self.capacity {
                self.close_row();
            }
        }
    }

    /// Cuts the phrase, and gives each of its entries this flaw.
    pub fn spoil(&mut self, flaw: Flaw) {
        let earlier = self.cells.len();
        self.cut();
        let list = self.cells.get_mut(earlier..).unwrap_or_default();
        for cell in list.iter_mut().filter(|it| it.is_entry()) {
            cell.kind = Kind::Flawed(flaw);
        }
    }

    /// MATLAB prints scaled entries with four decimals or more, and its next result after an "=".
    fn spoil_scaled(&mut self) {
        let line = source(self.text, &self.cells);
        self.is_scaled = self.is_scaled && !line.contains('=');
        if self.is_scaled {
            for cell in self.cells.iter_mut().filter(|it| it.is_entry()) {
                let parts = cell.source(self.text).rsplit_once(['.', ',']);
                if parts.is_some_and(|(_, decimals)| decimals.len() > 3) {
                    cell.kind = Kind::Flawed(Flaw::Scaled);
                }
            }
        }
        self.is_scaled |= self.cells.len() == 2 && line.starts_with("1.0e") && line.ends_with('*');
    }

    fn close_row(&mut self) {
        self.spoil_scaled();
        let mut row = Row::default().with(&self.cells);
        let fields = take(&mut self.field) + 1;
        self.cells.clear();
        let is_bare = row.cells.iter().all(|cell| cell.kind == Kind::Bracket);
        if is_bare && (fields == 1 || !row.cells.is_empty()) {
            return;
        }
        (row.gap, row.end) = (take(&mut self.gap), self.at);
        row.fields = if self.content == Content::Squares {
            1
        } else {
            fields
        };
        if row.width() * 3 > row.cells.len() * 2 {
            self.width_above = row.width();
        }
        self.size += row.size();
        self.rows.push(row);
    }
}

/// Whether a comment begins at `at`. A "#" needs its space, or "#N/A" would hide the rest of its row.
fn is_comment(text: &str, at: usize) -> bool {
    let (before, rest) = text.split_at(at);
    let starts_line = before.is_empty() || before.ends_with('\n');
    match rest.as_bytes() {
        [b'#'] | [b'#', b' ' | b'\n' | b'#', ..] => true,
        [b'%', ..] | [b'/', b'/', ..] => starts_line || before.ends_with([' ', '\t']),
        _ => false,
    }
}
