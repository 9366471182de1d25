//! Gathers the characters between a markup's boundaries, and adds them to the sheet as cells.

use super::super::glyphs::{is_filler, is_space};
use super::super::notes::{Note, Remark};
use super::super::sheet::{Cell, Gap, Kind, Row, Sheet, Span};
use super::separators::{Cutter, Piece, ROW_ENDS, ends_rows};

pub struct Builder {
    pub sheet: Sheet,
    /// The first of the labels that a markup passed over.
    pub note: Option<Note>,
    /// The characters since the last boundary, and the place in the text of each of their bytes.
    phrase: String,
    places: Vec<u32>,
    cutter: Cutter,
    gap: Gap,
    at: u32,
    /// The markup says where this row's cells end.
    has_marked_cells: bool,
    /// No markup has begun or ended anything on this line.
    line_is_bare: bool,
    /// Whether each of `ROW_ENDS` is on one line only.
    on_one_line: [bool; 3],
}

impl Builder {
    pub fn new(text: &str, takes_blanks: bool) -> Self {
        let lines_with = |c| text.lines().filter(move |line| line.contains(c));
        Self {
            sheet: Sheet::default(),
            note: None,
            phrase: String::new(),
            places: Vec::new(),
            cutter: Cutter::new(takes_blanks),
            gap: Gap::NONE,
            at: 0,
            has_marked_cells: false,
            line_is_bare: true,
            on_one_line: ROW_ENDS.map(|c| !text.contains(c) || lines_with(c).nth(1).is_none()),
        }
    }

    pub fn push(&mut self, c: char, at: u32) {
        self.phrase.push(c);
        self.places.extend(std::iter::repeat_n(at, c.len_utf8()));
        self.at = at;
    }

    pub fn phrase(&self) -> &str {
        &self.phrase
    }

    pub fn pass_over(&mut self, at: u32, clause: &'static str) {
        self.note.get_or_insert(Note::new(at, Remark::Said(clause)));
    }

    pub fn bracket(&mut self, at: u32) {
        self.cut();
        let (field, column) = (self.cutter.field, self.cutter.column);
        self.sheet.cells.push(Cell {
            kind: Kind::Bracket,
            span: Span::at(at),
            field,
            column,
            ..Cell::default()
        });
        self.cutter.column += 1;
    }

    /// Whether the last thing in this row, but for words and separators, was a list in brackets.
    pub fn follows_list(&self) -> bool {
        let cells = self.sheet.cells[self.sheet.end()..].iter().rev();
        let mut cells = cells.take(8).filter(|cell| !cell.is_word());
        cells.next().is_some_and(|cell| cell.kind == Kind::Bracket) && cells.any(Cell::is_entry)
    }

    /// For a markup that opens each cell. What comes before a row's first cell is a caption.
    pub fn begin_cell(&mut self, at: u32) {
        match self.has_marked_cells {
            true => self.end_cell(),
            false => self.end_row(),
        }
        (self.has_marked_cells, self.at) = (true, at);
    }

    pub fn end_cell(&mut self) {
        self.has_marked_cells = true;
        self.cut();
        self.cutter.field += 1;
    }

    pub fn end_row(&mut self) {
        let is_alone = !self.has_marked_cells && self.sheet.cells.len() == self.sheet.end();
        if is_alone && self.is_rule() {
            self.gap = self.gap.and(Gap::RULE);
            self.phrase.clear();
        }
        self.cut();
        self.close_row();
        (self.has_marked_cells, self.line_is_bare) = (false, false);
    }

    pub fn end_line(&mut self) {
        let is_empty = self.sheet.cells.len() == self.sheet.end()
            && self
                .phrase
                .trim_matches(|c| is_space(c) || c == '|')
                .is_empty()
            && self.phrase.matches('|').count() < 3;
        if is_empty && self.line_is_bare && !self.has_marked_cells {
            self.gap = self.gap.and(Gap::EMPTY_LINE);
        }
        self.end_row();
        self.line_is_bare = true;
    }

    /// A table begins or ends.
    pub fn table_edge(&mut self) {
        self.end_row();
        self.gap = Gap::Table;
    }

    /// The same, but a bullet stays with the table's first row.
    pub fn table_begins(&mut self) {
        if self.phrase.trim() != "-" {
            self.end_row();
        }
        self.gap = Gap::Table;
    }

    fn is_rule(&self) -> bool {
        let phrase = &self.phrase;
        let only = |marks: &str| phrase.chars().all(|c| is_filler(c) || marks.contains(c));
        let is_drawn = || phrase.contains("|__") || !phrase.trim().contains(is_filler);
        let is_blanks = self.cutter.takes_blanks && only("_.") && !is_drawn();
        only("-=+_:~*`[].─") && !only("") && !is_blanks
    }

    fn cut(&mut self) {
        let (phrase, places) = (
            std::mem::take(&mut self.phrase),
            std::mem::take(&mut self.places),
        );
        let whole = Piece::of(&phrase, &places);
        let mut row_ends = ROW_ENDS.into_iter().zip(self.on_one_line);
        if self.has_marked_cells {
            self.cutter.cut(whole, true, &mut self.sheet);
        } else if let Some((end, _)) = row_ends.find(|&(c, once)| ends_rows(&phrase, c, once)) {
            for (index, row) in whole.split(move |c| c == end).enumerate() {
                if index > 0 {
                    self.close_row();
                }
                self.cutter.cut(row, false, &mut self.sheet);
            }
        } else {
            self.cutter.cut(whole, false, &mut self.sheet);
        }
        (self.phrase, self.places) = (phrase, places);
        self.phrase.clear();
        self.places.clear();
    }

    fn close_row(&mut self) {
        let (start, cells) = (self.sheet.end(), &mut self.sheet.cells);
        let (fields, may_be_date) = self.cutter.end_row(&cells[start..]);
        let has_brackets = cells.len() > start;
        if cells[start..].iter().all(|cell| cell.kind == Kind::Bracket) {
            cells.truncate(start);
            if has_brackets || fields == 1 {
                return;
            }
        }
        self.sheet.rows.push(Row {
            cells: start as u32..cells.len() as u32,
            fields,
            at: self.at,
            gap: std::mem::replace(&mut self.gap, Gap::NONE),
            may_be_date,
        });
    }
}
