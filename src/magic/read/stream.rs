//! Reads a text a sheet of rows at a time, so that memory does not grow with the number of squares.

use super::readings::{self, Found, Outcome, Page, Standing};
use super::statements::{self, Statement};
use super::{Allowed, MAX_ORDER, ReadError, captions, empty_cells, fault, headings, marks};
use crate::magic::WrittenGrid;
use crate::text::markup::Scanner;
use crate::text::notes::{Note, PlacedNotes};
use crate::text::sheet::{Gap, Row};
use crate::text::{Content, code, cut_short, decimals, padding};

/// A sheet is read when it has this many cells: enough for the largest square and its margins.
const FULL: usize = 1_040_000;

pub struct Stream<'a> {
    scanner: Scanner<'a>,
    allowed: Allowed,
    /// Of all the sheets so far, without their grids.
    total: Outcome,
    grid_count: usize,
    /// A stray that reaches this far could be part of a grid that does not prove itself.
    least_unproven: usize,
    entries: usize,
    pub(super) statements: Vec<Statement>,
    pub has_ended: bool,
}

impl<'a> Stream<'a> {
    pub fn new(text: &'a str, allowed: Allowed) -> Self {
        let content = match allowed.blanks {
            true => Content::Puzzles,
            false => Content::Squares,
        };
        Self {
            scanner: Scanner::new(text, content, FULL),
            allowed,
            total: Outcome::default(),
            grid_count: 0,
            least_unproven: usize::MAX,
            entries: 0,
            statements: Vec::new(),
            has_ended: false,
        }
    }

    /// The grids of the next sheet. A later sheet may still refuse the text.
    pub fn next_grids(&mut self) -> Result<Vec<WrittenGrid>, ReadError> {
        Ok(self.next_found()?.into_iter().map(|it| it.grid).collect())
    }

    pub(super) fn next_found(&mut self) -> Result<Vec<Found>, ReadError> {
        let text = self.scanner.out.text;
        self.read_sheet().map_err(|fault| fault.refusal(text))?;
        let found = std::mem::take(&mut self.total.found);
        let unchanged = |it: &Found| code::refuse_arithmetic(it.span(), text);
        (found.iter().try_for_each(unchanged)).map_err(|fault| fault.refusal(text))?;
        if let Some(last) = found.last().filter(|_| self.has_ended) {
            code::refuse_later_change(last.span(), text).map_err(|fault| fault.refusal(text))?;
        }
        self.grid_count += found.len();
        let sizes = found.iter().filter_map(|it| match it.standing {
            Standing::Proven => None,
            Standing::Plain if !it.grid.has_blanks() => Some(it.grid.order()),
            // Any numbers could belong in a list. Among puzzles, a stray is a puzzle lost.
            Standing::Plain | Standing::Slight => Some(2),
        });
        self.least_unproven = sizes.fold(self.least_unproven, usize::min);
        match self.refusal() {
            Some(fault) => Err(fault.refusal(text)),
            None if self.has_ended && self.grid_count == 0 => {
                Err(ReadError::new(None, "there are no numbers to read"))
            }
            None => Ok(found),
        }
    }

    /// The rule: no grid is judged on its layout while something that could be part of it is aside.
    fn refusal(&self) -> Option<Note> {
        let has_unproven = self.has_ended && self.least_unproven < usize::MAX;
        if has_unproven && let Some(remark) = cut_short::remark(self.scanner.out.text) {
            return Some(remark);
        }
        let largest = self.total.largest_stray.as_ref()?;
        if self.has_ended && self.grid_count == 0 || largest.entries > MAX_ORDER * MAX_ORDER {
            return Some(largest.fault.clone());
        }
        let stray = self.total.farthest_stray.as_ref()?;
        (stray.reach >= self.least_unproven).then(|| stray.beside_a_grid.clone())
    }

    pub fn notes(&self) -> PlacedNotes {
        self.total.notes.sentences(self.scanner.out.text)
    }

    fn read_sheet(&mut self) -> Result<(), Note> {
        self.has_ended = self.scanner.fill()?;
        let out = &mut self.scanner.out;
        let total = &mut self.total;
        let allowed = self.allowed;
        let too_long = out.rows.iter().find(|row| row.size() >= FULL);
        if too_long.is_some() || out.size >= 2 * FULL {
            return Err(fault::over_order(too_long.map_or(out.at, Row::start)));
        }
        let mut rows = out.take_rows(safest_cut(&out.rows).filter(|_| !self.has_ended));
        total.notes.append(std::mem::take(&mut out.notes));
        headings::find(&mut rows, out.text);
        marks::find(&mut rows, out.text, allowed.blanks);
        if allowed.blanks {
            empty_cells::fill(&mut rows)?;
            let stated = rows
                .iter()
                .flat_map(|row| statements::in_row(row, out.text));
            self.statements.extend(stated);
        }
        let captions = captions::take(&mut rows, out.text, &mut total.notes);
        padding::part_numbers(&mut rows, out.text);
        decimals::settle(&mut rows);
        self.entries += readings::entry_count(&rows);
        let page = Page {
            text: out.text,
            captions: &captions,
            allowed,
            entries: self.entries + out.size,
            is_side: false,
        };
        if !rows.is_empty() {
            total.add(readings::read(page, &rows));
        } else if let Some(first) = captions.first() {
            total.add(Outcome::without_rows(fault::no_rows(out.text, first)));
        }
        total.add(Outcome::aside(page, &captions));
        Ok(())
    }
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
