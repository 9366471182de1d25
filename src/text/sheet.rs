//! What every markup is turned into: rows of typed cells, each with its place in the text.

use super::spelling::{Flaw, Spelling};
use super::{Number, labels};
use logos::Logos;
use std::ops::Range;

#[derive(Logos, Clone, Copy, Default, PartialEq, Eq)]
#[logos(subpattern mark = r"[!-/:-@\\-`{-~£€¥±]")]
pub enum Kind {
    Number(Spelling),
    Flawed(Flaw),
    #[default]
    #[regex("[_?]+")]
    Blank,
    /// An entry that is no number, such as a cell of a board.
    Mark,
    /// Looks like a number and is not one: `2O`, `~5`, `(5)`.
    #[regex("(?&mark){1,2}[0-9]+|(?&mark)?[0-9]+[^0-9]|[0-9]+[^0-9](?&mark)")]
    Garbled,
    Word,
    /// A number or a letter that the layout has shown to name a row or a column.
    Label,
    /// A bullet, or a minus sign that has come loose.
    #[token("-")]
    Dash,
    /// Parts a label from the entries: a colon, an arrow, the word "sum".
    #[regex(r"--?>|<-|//|/\*|--|%|(?i-u:(sum|total|diagonal)s?)|Σ|∑")]
    Divider,
    Bracket,
}

#[derive(Clone, Copy, Default)]
pub struct TextCell {
    pub kind: Kind,
    /// 0 unless it is a number.
    pub written: Number,
    /// Its bytes in the text.
    pub start: u32,
    pub end: u32,
    /// The columns of its edges, in characters from the start of its line.
    pub left: u32,
    pub right: u32,
    /// How many separators other than spaces come before it in its row.
    pub field: u32,
}

impl TextCell {
    /// Whether it stands for an entry of a table, well or badly.
    pub fn is_entry(&self) -> bool {
        use Kind::{Blank, Flawed, Mark, Number};
        matches!(self.kind, Number(_) | Flawed(_) | Blank | Mark)
    }

    pub fn is_word(&self) -> bool {
        matches!(
            self.kind,
            Kind::Garbled | Kind::Word | Kind::Label | Kind::Dash
        )
    }

    /// Whether it is a label or a word of some language, and so could be no cell of a table.
    pub fn is_prose(&self, text: &str) -> bool {
        self.kind == Kind::Label || !self.is_entry() && labels::is_word(self.source(text))
    }

    pub fn number(&self) -> Option<Number> {
        matches!(self.kind, Kind::Number(_)).then_some(self.written)
    }

    pub fn whole(&self) -> Option<i64> {
        self.number()?.whole()
    }

    pub fn source<'a>(&self, text: &'a str) -> &'a str {
        source(text, std::slice::from_ref(self))
    }
}

/// The text of some cells, as it was written.
pub fn source<'a>(text: &'a str, cells: &[TextCell]) -> &'a str {
    let ends = cells.first().zip(cells.last());
    let found = ends.and_then(|(first, last)| text.get(first.start as usize..last.end as usize));
    found.unwrap_or("")
}

pub fn counts_up<'a>(cells: impl IntoIterator<Item = &'a TextCell>) -> bool {
    let follows = |one: &Option<i64>, next: &_| one.is_some_and(|it| it.checked_add(1) == *next);
    cells.into_iter().map(TextCell::whole).is_sorted_by(follows)
}

pub fn is_square(count: usize) -> bool {
    count.isqrt().pow(2) == count
}

/// How firmly a row is parted from the one above.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gap(u8);

impl Gap {
    pub const NONE: Self = Self(0);
    pub const RULE: Self = Self(1);
    pub const EMPTY_LINE: Self = Self(3);
    pub const CAPTION: Self = Self(10);
    pub const TABLE: Self = Self(11);

    /// Rules and empty lines add up, but not far, so that a block is cut only a few times over.
    pub fn and(self, other: Self) -> Self {
        let sum = (self.0 + other.0).min(Self::CAPTION.0 - 1);
        Self(sum).max(self).max(other)
    }
}

/// Labels, then a run of entries, then more labels.
#[derive(Clone, Default)]
pub struct Row {
    pub cells: Vec<TextCell>,
    run: Range<u32>,
    width: u32,
    pub gap: Gap,
    /// How many fields it has, with the empty ones. A row of those has fields and no cells.
    pub fields: u32,
    pub end: u32,
}

impl Row {
    /// This row with other cells. The run covers those stretches between dividers that are long
    /// enough to be rows. Of numbers that stand alone, as in "1: 33", the last is the entry.
    pub fn with(&self, cells: &[TextCell]) -> Self {
        let count = |cells: &[TextCell]| cells.iter().filter(|cell| cell.is_entry()).count();
        let stretches = cells.split(|cell| matches!(cell.kind, Kind::Divider | Kind::Bracket));
        let enough = stretches.clone().map(count).max().unwrap_or(0).clamp(1, 3);
        let mut start = 0;
        let mut end = 0;
        let mut at = 0;
        for stretch in stretches {
            if count(stretch) >= enough {
                if end == 0 || enough == 1 {
                    start = at + stretch.iter().position(TextCell::is_entry).unwrap_or(0);
                }
                end = at + stretch.iter().rposition(TextCell::is_entry).unwrap_or(0) + 1;
            }
            at += stretch.len() + 1;
        }
        Self {
            width: count(&cells[start..end]) as u32,
            run: start as u32..end as u32,
            cells: cells.to_vec(),
            ..*self
        }
    }

    pub fn start(&self) -> u32 {
        self.cells.first().map_or(self.end, |cell| cell.start)
    }

    /// From the first entry to the last, with any words among them.
    pub fn run(&self) -> &[TextCell] {
        &self.cells[self.run.start as usize..self.run.end as usize]
    }

    pub fn entries(&self) -> impl Iterator<Item = &TextCell> + Clone {
        self.run().iter().filter(|cell| cell.is_entry())
    }

    pub fn width(&self) -> usize {
        self.width as usize
    }

    /// Whether nothing interrupts the entries.
    pub fn is_clean(&self) -> bool {
        self.run.len() == self.width()
    }

    /// How many entries come before the first empty field among them.
    pub fn before_empty_cell(&self) -> Option<usize> {
        let mut pairs = self.run().windows(2);
        Some(1 + pairs.position(|pair| pair[1].field > pair[0].field + 1)?)
    }

    /// What comes before the run, and what comes after, less the brackets next to it.
    pub fn labels(&self) -> [&[TextCell]; 2] {
        let (before, rest) = self.cells.split_at(self.run.start as usize);
        [before, &rest[self.run.len()..]].map(|label| {
            let is_text = |cell: &TextCell| cell.kind != Kind::Bracket;
            let end = label.iter().rposition(is_text).map_or(0, |last| last + 1);
            &label[label.iter().position(is_text).unwrap_or(0)..end]
        })
    }

    /// How much room it takes in a sheet, once any blanks are filled in.
    pub fn size(&self) -> usize {
        self.cells.len().max(self.fields as usize)
    }

    pub fn is_labelled(&self) -> bool {
        self.labels().iter().any(|label| !label.is_empty())
    }

    /// Whether both have the same kinds of label, and either both or neither are clean.
    pub fn is_formed_like(&self, other: &Self) -> bool {
        let kinds = |row| Self::labels(row).into_iter().flatten().map(|it| it.kind);
        kinds(self).eq(kinds(other)) && self.is_clean() == other.is_clean()
    }

    /// Its entries and words, less any outside the brackets round its run.
    pub fn items(&self) -> impl Iterator<Item = &TextCell> {
        let is_bracket = |cell: &TextCell| cell.kind == Kind::Bracket;
        let (inside, after) = self.cells.split_at(self.run.end as usize);
        let start = inside[..self.run.start as usize]
            .iter()
            .rposition(is_bracket);
        let after = after.iter().take_while(move |cell| !is_bracket(cell));
        let cells = inside[start.unwrap_or(0)..].iter().chain(after);
        cells.filter(|it| it.is_entry() || it.is_word())
    }

    /// Whether it has a word of some language.
    pub fn has_prose(&self, text: &str) -> bool {
        self.cells.iter().any(|cell| cell.is_prose(text))
    }

    /// The one test for a title or a note: it has prose, and no more entries than words. A row
    /// with a remark beside it can pass too, so callers also compare it with the rows round it.
    pub fn is_phrase(&self, text: &str) -> bool {
        let words = self.cells.iter().filter(|cell| cell.is_word()).count();
        let is_opened_by_word = self.cells.first().is_some_and(TextCell::is_word);
        words + usize::from(is_opened_by_word && !self.is_clean()) >= self.width()
            && self.has_prose(text)
    }

    /// Whether it only gives a size, as "4 x 3" does.
    pub fn is_size(&self, text: &str) -> bool {
        let is_count = |side: &str| side.trim().parse::<u32>().is_ok();
        let sides = source(text, &self.cells).split_once(['x', 'X', '×']);
        sides.is_some_and(|(one, other)| is_count(one) && is_count(other))
    }

    pub fn has_a_cell_to_a_field(&self) -> bool {
        self.cells.is_sorted_by(|one, next| one.field < next.field)
    }
}
