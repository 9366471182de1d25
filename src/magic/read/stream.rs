//! Reads a text a sheet at a time, so that memory does not grow with the number of squares.

use super::fault::{self, Cause, Fault};
use super::lines::{self, Line};
use super::markup::Scanner;
use super::notes::{Note, Remark, Report};
use super::readings::{self, Grid, Outcome, Page};
use super::sheet::{Gap, Span};
use super::{ReadError, Square, blanks};

pub struct Stream<'a> {
    text: &'a str,
    takes_blanks: bool,
    scanner: Scanner<'a>,
    report: Report<'a>,
    has_begun: bool,
    pub has_ended: bool,
    largest_order: usize,
    /// How many entries were set aside as no square.
    lost: usize,
    /// The largest block that was no square, with its number of entries.
    worst: Option<(usize, Fault)>,
}

impl<'a> Stream<'a> {
    pub fn new(text: &'a str, takes_blanks: bool) -> Self {
        Self {
            text,
            takes_blanks,
            scanner: Scanner::new(text, takes_blanks),
            report: Report::new(text, takes_blanks),
            has_begun: false,
            has_ended: false,
            largest_order: 0,
            lost: 0,
            worst: None,
        }
    }

    /// The grids of the next sheet. The last sheet gives the refusal, if the text has no square.
    pub(super) fn next_grids(&mut self) -> Result<Vec<Grid>, ReadError> {
        let grids = self
            .read_sheet()
            .map_err(|fault| self.report.refusal(fault))?;
        self.largest_order = grids
            .iter()
            .map(Grid::order)
            .fold(self.largest_order, usize::max);
        // Four numbers make a square by chance, so they do not excuse more that fail.
        if !self.has_ended || self.largest_order > 2 || self.largest_order > 0 && self.lost <= 4 {
            return Ok(grids);
        }
        let refusal = self.worst.map(|(_, fault)| self.report.refusal(fault));
        Err(refusal.unwrap_or_else(|| ReadError::overall("there are no numbers to read")))
    }

    pub fn next_squares(&mut self) -> Result<Vec<Square>, ReadError> {
        let grids = self.next_grids()?.into_iter();
        Ok(grids.filter_map(|grid| Square::new(grid.values)).collect())
    }

    pub fn notes(&self) -> Vec<String> {
        self.report.sentences()
    }

    fn read_sheet(&mut self) -> Result<Vec<Grid>, Fault> {
        self.has_ended = self.scanner.fill()?;
        let mut notes: Vec<Note> = self.scanner.out.note.take().into_iter().collect();
        let filled = self
            .takes_blanks
            .then(|| blanks::filled(&self.scanner.out.sheet));
        let sheet = filled.as_ref().unwrap_or(&self.scanner.out.sheet);
        let [lines, captions] = lines::sort(sheet, self.text, &mut notes)?;
        let cut = (!self.has_ended)
            .then(|| safest_cut(&lines, &captions))
            .flatten();
        let cut = cut.unwrap_or(sheet.rows.len() as u32);
        let [lines, captions] =
            [&lines, &captions].map(|all| &all[..all.partition_point(|line| line.row < cut)]);
        let rows = (self.has_ended && !self.has_begun).then_some(lines.len());
        let page = Page {
            text: self.text,
            captions,
            takes_blanks: self.takes_blanks,
            rows,
            is_column: false,
        };
        let mut outcome = match lines {
            [] => Outcome::default(),
            _ => readings::read(page, lines),
        };
        if self.worst.is_none() && lines.is_empty() {
            self.worst = fault::no_rows(captions).map(|fault| (0, fault));
        }
        outcome.used_captions.sort_unstable();
        let unused = captions
            .iter()
            .filter(|line| outcome.used_captions.binary_search(&line.row).is_err());
        notes.extend(
            unused.map(|line| Note::new(line.at(), Remark::SetAside(Span::of(line.cells)))),
        );
        notes.append(&mut outcome.notes);
        notes.sort_by_key(|note| note.at);
        for note in notes {
            if let Remark::NoSquare { entries, fault, .. } = note.remark {
                if matches!(fault.cause, Cause::OverOrder) {
                    return Err(fault);
                } else if self.worst.is_none_or(|(most, _)| entries > most) {
                    self.worst = Some((entries, fault));
                }
            }
            self.report.add(note);
        }
        (self.has_begun, self.lost) = (true, self.lost + outcome.lost);
        self.scanner.out.sheet.drop_rows(cut as usize);
        Ok(outcome.grids)
    }
}

/// The row at which to cut a full sheet: the last of the widest gaps, or else a whole number of
/// squares down. `None` to read it all.
fn safest_cut(lines: &[Line], captions: &[Line]) -> Option<u32> {
    let widest = lines
        .iter()
        .filter(|line| line.row > 0)
        .max_by_key(|line| line.gap)?;
    let ends_in_caption = captions
        .last()
        .is_some_and(|caption| caption.row > lines[lines.len() - 1].row);
    match widest.gap {
        gap if ends_in_caption && gap <= Gap::Caption => None,
        Gap::NONE => lines
            .get(lines.len() - lines.len() % widest.width())
            .map(|line| line.row)
            .filter(|&row| row > 0),
        _ => Some(widest.row),
    }
}
