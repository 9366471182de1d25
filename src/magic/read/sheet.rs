//! What every markup is turned into: rows of typed cells, each with its place in the text.

use super::number::{Flaw, Spelling};
use std::ops::Range;

/// A sheet is read when it has this many cells: enough for the largest square and its margins.
pub const FULL: usize = 1_040_000;
/// No sheet grows past this, whatever its last row holds.
pub const MOST_CELLS: usize = 1 << 21;

/// Where the first and the last glyph of something start.
#[derive(Clone, Copy, Default)]
pub struct Span {
    pub first: u32,
    pub last: u32,
}

impl Span {
    pub fn at(first: u32) -> Self {
        Self { first, last: first }
    }

    /// Of one cell or more.
    pub fn of(cells: &[Cell]) -> Self {
        let (first, last) = (cells[0].span.first, cells[cells.len() - 1].span.last);
        Self { first, last }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    Number(Spelling),
    Flawed(Flaw),
    #[default]
    Blank,
    /// Looks like a number and is not one: `2O`, `~5`, `(5)`.
    Garbled,
    Word,
    /// A bullet, or a minus sign that has come loose.
    Dash,
    /// Parts a label from the entries: a colon, an arrow, the word "sum".
    Divider,
    Bracket,
}

#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub kind: Kind,
    /// 0 unless it is a number.
    pub value: i64,
    pub span: Span,
    /// How many separators other than spaces come before it in its row.
    pub field: u32,
    /// How many characters come before it in its row, and how many it has.
    pub column: u32,
    pub length: u16,
}

impl Cell {
    /// Whether it stands for an entry of a square, well or badly.
    pub fn is_entry(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Flawed(_) | Kind::Blank)
    }

    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Garbled | Kind::Word | Kind::Dash)
    }

    pub fn number(&self) -> Option<i64> {
        matches!(self.kind, Kind::Number(_)).then_some(self.value)
    }

    /// The column after its last character.
    pub fn end(&self) -> u32 {
        self.column + u32::from(self.length)
    }
}

/// What parts a row from the one above, the narrowest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Space { empty_lines: u8, rules: u8 },
    Caption,
    Table,
}

impl Gap {
    pub const NONE: Self = Self::space(0, 0);
    pub const RULE: Self = Self::space(0, 1);
    pub const EMPTY_LINE: Self = Self::space(1, 0);

    pub const fn space(empty_lines: u8, rules: u8) -> Self {
        Self::Space { empty_lines, rules }
    }

    /// One gap after another. There are few widths, so a row is looked at only a few times.
    pub fn and(self, other: Self) -> Self {
        let counts = |gap| match gap {
            Self::Space { empty_lines, rules } => Some((empty_lines, rules)),
            _ => None,
        };
        match counts(self).zip(counts(other)) {
            Some((one, two)) => Self::space((one.0 + two.0).min(3), (one.1 + two.1).min(2)),
            None => self.max(other),
        }
    }
}

#[derive(Clone)]
pub struct Row {
    pub cells: Range<u32>,
    /// Empty ones too. A row of nothing but separators has fields, and no cells.
    pub fields: u32,
    pub at: u32,
    pub gap: Gap,
    /// Its numbers are parted by colons or slashes, as those of a time or a date are.
    pub may_be_date: bool,
}

/// The rows that have been scanned and not yet read.
#[derive(Default)]
pub struct Sheet {
    pub cells: Vec<Cell>,
    pub rows: Vec<Row>,
}

impl Sheet {
    pub fn cells_of(&self, row: &Row) -> &[Cell] {
        &self.cells[row.cells.start as usize..row.cells.end as usize]
    }

    /// Where the cells of the next row begin.
    pub fn end(&self) -> usize {
        self.rows.last().map_or(0, |row| row.cells.end as usize)
    }

    pub fn drop_rows(&mut self, count: usize) {
        let dropped = self.rows.drain(..count).next_back();
        let dropped = dropped.map_or(0, |row| row.cells.end);
        self.cells.drain(..dropped as usize);
        for row in &mut self.rows {
            row.cells = row.cells.start - dropped..row.cells.end - dropped;
        }
    }
}
