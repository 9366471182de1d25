//! Reads a text a sheet of rows at a time, so that memory does not grow with the number of squares.

use super::markup::Scanner;
use super::notes::Note;
use super::readings::{self, Grid, Outcome, Page};
use super::sheet::{FULL, Gap, Row};
use super::{MAX_ORDER, ReadError, Square, blanks, captions, fault, padding};

pub struct Stream<'a> {
    scanner: Scanner<'a>,
    /// Of all the sheets so far, without their grids.
    total: Outcome,
    largest_grid: usize,
    entries: usize,
    pub has_ended: bool,
}

impl<'a> Stream<'a> {
    pub fn new(text: &'a str, takes_blanks: bool) -> Self {
        Self {
            scanner: Scanner::new(text, takes_blanks),
            total: Outcome::default(),
            largest_grid: 0,
            entries: 0,
            has_ended: false,
        }
    }

    /// The grids of the next sheet. The last sheet gives the refusal, if the text has no square.
    pub(super) fn next_grids(&mut self) -> Result<Vec<Grid>, ReadError> {
        let text = self.scanner.out.text;
        let refusal = |fault: Note| ReadError::new(Some(fault.line(text)), &fault.clause);
        self.read_sheet().map_err(refusal)?;
        let (grids, lost) = (
            std::mem::take(&mut self.total.grids),
            self.total.most_lost(),
        );
        let sizes = grids.iter().map(Vec::len);
        self.largest_grid = sizes.fold(self.largest_grid, usize::max);
        // What could be a square by chance does not excuse more numbers that fail.
        let is_refused = self.has_ended && self.total.solid == 0 && self.largest_grid < lost.max(1);
        let is_fatal = is_refused || lost > MAX_ORDER * MAX_ORDER;
        match self.total.worst.take_if(|_| is_fatal) {
            Some((_, fault)) => Err(refusal(fault)),
            None if is_refused => Err(ReadError::new(None, "there are no numbers to read")),
            None => Ok(grids),
        }
    }

    pub fn next_squares(&mut self) -> Result<Vec<Square>, ReadError> {
        Ok(self.next_grids()?.into_iter().filter_map(square).collect())
    }

    pub fn notes(&self) -> super::PlacedNotes {
        self.total.notes.sentences(self.scanner.out.text)
    }

    fn read_sheet(&mut self) -> Result<(), Note> {
        self.has_ended = self.scanner.fill()?;
        let (out, total) = (&mut self.scanner.out, &mut self.total);
        if let Some(row) = out.rows.iter().find(|row| row.size() >= FULL) {
            return Err(fault::over_order(row.start()));
        }
        let mut rows = out.take_rows(safest_cut(&out.rows).filter(|_| !self.has_ended));
        total.notes.append(std::mem::take(&mut out.notes));
        if out.takes_blanks {
            blanks::fill(&mut rows);
        }
        let captions = captions::take(&mut rows, out.text, &mut total.notes);
        padding::part_numbers(&mut rows, out.text);
        self.entries += readings::entry_count(&rows);
        let page = Page {
            text: out.text,
            captions: &captions,
            names_cells: out.takes_blanks,
            entries: self.entries + out.size,
            is_side: false,
        };
        if !rows.is_empty() {
            total.add(readings::read(page, &rows));
        } else if let (None, Some(first)) = (&total.worst, captions.first()) {
            total.worst = Some((0, fault::no_rows(out.text, first)));
        }
        total.add(Outcome::aside(page, &captions, 0));
        Ok(())
    }
}

pub fn square(grid: Grid) -> Option<Square> {
    Square::new(grid.into_iter().flatten().collect())
}

/// Where to cut a full sheet: at the last of the widest gaps, or else where the rows last change
/// their width, or else a whole number of squares down.
fn safest_cut(rows: &[Row]) -> Option<usize> {
    let break_at = |at: &usize| (rows[*at].gap, rows[*at].width() != rows[at - 1].width());
    let cut = (1..rows.len()).max_by_key(break_at)?;
    if break_at(&cut) > (Gap::NONE, false) {
        return Some(cut);
    }
    Some(rows.len() - rows.len().checked_rem(rows[0].width())?).filter(|&cut| cut > 0)
}
