//! What the reader tells of its work. Notes and faults are values, put into words here.

use super::fault::{Cause, Fault};
use super::glyphs::Cursor;
use super::markup::MAX_DEPTH;
use super::number::Flaw;
use super::sheet::{Kind, Span};
use super::{MAX_ORDER, ReadError};
use crate::words::{counted, grouped, quoted};

/// More notes than this are counted, not spelt out. Warnings have as much room again.
const MOST: usize = 40;

pub struct Note {
    pub at: u32,
    pub remark: Remark,
}

pub enum Remark {
    Said(&'static str),
    SetAside(Span),
    Labels(Vec<Span>),
    Spelling(Span, i64),
    Margin {
        what: &'static str,
        side: &'static str,
        wrong: usize,
    },
    Rival {
        name: &'static str,
        rival: &'static str,
        count: usize,
        order: usize,
    },
    NoSquare {
        start: Span,
        entries: usize,
        fault: Fault,
    },
}

impl Note {
    pub fn new(at: u32, remark: Remark) -> Self {
        Self { at, remark }
    }
}

/// The text of a span, as it was written.
pub fn source(text: &str, span: Span) -> &str {
    let mut end = Cursor {
        text,
        at: span.last.max(span.first) as usize,
    };
    end.next();
    &text[span.first as usize..end.at]
}

pub struct Report<'a> {
    text: &'a str,
    names_cells: bool,
    /// Plain notes, and warnings.
    kept: [Vec<Note>; 2],
    left_out: u64,
}

impl<'a> Report<'a> {
    pub fn new(text: &'a str, names_cells: bool) -> Self {
        Self {
            text,
            names_cells,
            kept: Default::default(),
            left_out: 0,
        }
    }

    pub fn add(&mut self, note: Note) {
        let is_warning = matches!(
            note.remark,
            Remark::NoSquare { entries: 9.., .. } | Remark::Rival { .. }
        );
        match &mut self.kept[usize::from(is_warning)] {
            kept if kept.len() < MOST => kept.push(note),
            _ => self.left_out += 1,
        }
    }

    pub fn sentences(&self) -> Vec<String> {
        let mut notes: Vec<&Note> = self.kept.iter().flatten().collect();
        notes.sort_by_key(|note| note.at);
        let sentence =
            |note: &&Note| format!("Line {}: {}.", self.line(note.at), self.clause(note));
        let rest = counted(self.left_out, "more note", "more notes");
        let rest = (self.left_out > 0).then(|| format!("And {rest}."));
        notes.iter().map(sentence).chain(rest).collect()
    }

    pub fn refusal(&self, fault: Fault) -> ReadError {
        let (line, cause) = (Some(self.line(fault.span.first)), self.cause(fault));
        ReadError { line, cause }
    }

    fn line(&self, at: u32) -> usize {
        1 + self.text[..at as usize]
            .bytes()
            .filter(|&byte| byte == b'\n')
            .count()
    }

    fn quote(&self, span: Span) -> String {
        let words: Vec<&str> = source(self.text, span)
            .split_whitespace()
            .take(33)
            .collect();
        quoted(&words.join(" "))
    }

    fn clause(&self, note: &Note) -> String {
        match note.remark {
            Remark::Said(clause) => clause.into(),
            Remark::SetAside(span) => format!("set aside {}", self.quote(span)),
            Remark::Labels(ref spans) => {
                let named: Vec<String> =
                    spans.iter().take(4).map(|&span| self.quote(span)).collect();
                let more = if spans.len() > 4 { " and more" } else { "" };
                format!("set aside {}{more}, beside the numbers", named.join(", "))
            }
            Remark::Spelling(span, value) => {
                format!("read {} as {value}, and others likewise", self.quote(span))
            }
            Remark::Margin {
                what,
                side,
                wrong: 0,
            } => format!("set aside the {what} {side} the square"),
            Remark::Margin { what, side, wrong } => {
                format!("set aside the {what} {side} the square, {wrong} of them wrong")
            }
            Remark::Rival {
                name,
                rival,
                count,
                order,
            } => {
                let other = match count {
                    1 => format!("a square of order {order}"),
                    _ => format!("{} squares", grouped(count)),
                };
                format!("read this as {name}. As {rival}, it could also be {other}")
            }
            Remark::NoSquare {
                start,
                entries: ..3,
                ..
            } => format!("set aside {}", self.quote(start)),
            Remark::NoSquare {
                start,
                entries,
                fault,
            } => {
                let (start, line) = (self.quote(start), self.line(fault.span.first));
                let place = if line == self.line(note.at) {
                    String::new()
                } else {
                    format!("on line {line}, ")
                };
                format!(
                    "set aside {} from {start} on, as {place}{}",
                    numbers(entries),
                    self.cause(fault)
                )
            }
        }
    }

    fn cause(&self, fault: Fault) -> String {
        let quote = self.quote(fault.span);
        let cause = match fault.cause {
            Cause::Cell(Kind::Number(_), value) => {
                format!("{quote} may be {value} or {value}000: write it without the dot")
            }
            Cause::Cell(kind, _) => {
                format!("{quote} {}", complaint(kind, source(self.text, fault.span)))
            }
            Cause::Dash => format!(
                "{quote} may be a minus sign or a dash: join it to its number, or take it out"
            ),
            Cause::Row {
                width,
                has_empty_cell,
                usual,
            } => {
                let empty = if has_empty_cell {
                    " and an empty cell"
                } else {
                    ""
                };
                format!(
                    "this row has {}{empty}, where others have {usual}",
                    numbers(width)
                )
            }
            Cause::EmptyCellAfter(count) => {
                format!("the cell after the first {} is empty", numbers(count))
            }
            Cause::Shape { height, width } if height.min(width) == 1 => {
                let below = (height * width - 1).isqrt();
                let [fewer, more] = [below, below + 1].map(|order| grouped(order * order));
                match below + 1 == (height * width).isqrt() {
                    true => format!(
                        "a list of {} is not plainly a square here",
                        numbers(height * width)
                    ),
                    false => format!(
                        "a list of {} makes no square: {fewer} or {more} would",
                        numbers(height * width)
                    ),
                }
            }
            Cause::Shape { height, width } => format!(
                "{} rows of {} make no square",
                grouped(height),
                numbers(width)
            ),
            Cause::Parted => format!(
                "{quote} parts rows that are not magic together: to read them as one square, delete it"
            ),
            Cause::OnlyText => format!("found no rows of numbers, only text such as {quote}"),
            Cause::OverOrder => format!(
                "this square is over the limit of order {}",
                grouped(MAX_ORDER)
            ),
            Cause::TooDeep => format!("brackets or tables are nested more than {MAX_DEPTH} deep"),
            Cause::Said(clause) => clause.into(),
        };
        match fault.cell.filter(|_| self.names_cells) {
            Some((row, column)) => format!("{cause} (row {}, column {})", row + 1, column + 1),
            None => cause,
        }
    }
}

fn numbers(count: usize) -> String {
    counted(count as u64, "number", "numbers")
}

fn complaint(kind: Kind, text: &str) -> &'static str {
    let has_three_decimals = text.rsplit_once('.').is_some_and(|(_, end)| end.len() == 3);
    match kind {
        Kind::Flawed(Flaw::TooLarge) => "is too large: entries may be up to 9.2 × 10^18 in size",
        Kind::Flawed(Flaw::Rounded) => "may have been rounded: write out all its digits",
        Kind::Flawed(_) if has_three_decimals => {
            "is not a whole number: if its dot marks thousands, take it out"
        }
        _ if text.contains("..") || text.contains(['…', '⋯', '⋮']) => {
            "stands for cells that were left out: print the matrix in full"
        }
        _ => "is not a whole number",
    }
}
