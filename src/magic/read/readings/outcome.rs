//! What a reading makes of a block, and how good that is.

use super::super::MAX_ORDER;
use super::super::fault::{Cause, Fault};
use super::super::lines::Line;
use super::super::notes::{Note, Remark, source};
use super::super::number::Spelling;
use super::super::sheet::{Cell, Kind, Span};
use super::{Block, Page};

#[derive(PartialEq, Eq)]
pub struct Grid {
    /// Row by row, with 0 in a blank.
    pub values: Vec<i64>,
    /// Where the blanks are.
    pub blanks: Vec<usize>,
}

impl Grid {
    pub fn order(&self) -> usize {
        self.values.len().isqrt()
    }
}

#[derive(Default)]
pub struct Outcome {
    pub grids: Vec<Grid>,
    pub notes: Vec<Note>,
    /// Each entry that is accounted for scores the `worth` of its square.
    pub score: usize,
    /// How many entries are set aside unexplained.
    pub lost: usize,
    /// The rows that passed for captions, and turned out to hold entries.
    pub used_captions: Vec<u32>,
    /// How many of the grids prove themselves.
    pub proven: usize,
    /// It has grids that rest only on the count of a flat list.
    pub is_bare_count: bool,
}

pub fn entry_count(block: Block) -> usize {
    block.iter().map(Line::width).sum()
}

/// Whether sums this regular show that a doubtful shape was read rightly.
pub fn proves_itself(cells: &[&Cell]) -> bool {
    let order = cells.len().isqrt();
    let sum = |start: usize, step: usize| -> Option<i128> {
        (0..order)
            .map(|at| cells[start + at * step].number().map(i128::from))
            .sum()
    };
    let wanted = sum(0, 1);
    order > 2
        && wanted.is_some()
        && (0..order).all(|at| sum(at * order, 1) == wanted && sum(at, order) == wanted)
        && cells.iter().any(|cell| cell.value != cells[0].value)
}

/// How much a grid looks like what people bring to be checked.
fn worth(cells: &[&Cell], is_proven: bool) -> usize {
    let mut seen = vec![false; cells.len() + 1];
    let is_new = |cell: &&&Cell| {
        let place = usize::try_from(cell.value)
            .ok()
            .and_then(|value| seen.get_mut(value));
        place.is_some_and(|seen| !std::mem::replace(seen, true))
    };
    let is_nearly_normal = cells.iter().filter(is_new).count() * 8 >= cells.len() * 7;
    match cells.len() {
        ..9 => 3,
        _ => 4 + 4 * usize::from(is_proven) + usize::from(is_nearly_normal),
    }
}

impl Outcome {
    /// The squares that these cells make, each given row by row. `rows` are those that they came from.
    pub fn of<'a>(
        page: Page,
        rows: Block,
        squares: impl IntoIterator<Item = Vec<&'a Cell>>,
    ) -> Self {
        let mut outcome = Self::default();
        for cells in squares {
            if let Some(fault) = bad_cell(page, &cells) {
                outcome.set_aside(cells[0].span, cells.len(), fault);
                continue;
            }
            let is_proven = proves_itself(&cells);
            outcome.proven += usize::from(is_proven);
            outcome.score += worth(&cells, is_proven) * cells.len();
            let is_unusual =
                |cell: &&&Cell| matches!(cell.kind, Kind::Number(how) if how != Spelling::Plain);
            if let Some(cell) = cells.iter().find(is_unusual) {
                outcome.note(cell.span.first, Remark::Spelling(cell.span, cell.value));
            }
            outcome
                .grids
                .reserve_exact(usize::from(outcome.grids.is_empty()));
            outcome.grids.push(Grid {
                values: cells.iter().map(|cell| cell.value).collect(),
                blanks: (0..cells.len())
                    .filter(|&at| cells[at].kind == Kind::Blank)
                    .collect(),
            });
        }
        if let Some(fault) = bad_label(page, rows, outcome.proven > 0).filter(|_| outcome.lost == 0)
        {
            return Self::none(rows, fault);
        }
        let between = rows
            .iter()
            .flat_map(|line| line.run().chunks(1).filter(|cell| cell[0].is_word()));
        let labels = rows
            .iter()
            .flat_map(Line::labels)
            .chain(between)
            .filter(|label| !label.is_empty());
        let labels: Vec<Span> = labels.take(5).map(Span::of).collect();
        if let Some(first) = labels.first().filter(|_| !outcome.grids.is_empty()) {
            outcome.note(first.first, Remark::Labels(labels));
        }
        outcome
    }

    /// A block that is no square.
    pub fn none(block: Block, fault: Fault) -> Self {
        let mut outcome = Self::default();
        outcome.set_aside(Span::of(block[0].cells), entry_count(block), fault);
        outcome
    }

    fn set_aside(&mut self, start: Span, entries: usize, fault: Fault) {
        self.lost += entries;
        self.note(
            start.first,
            Remark::NoSquare {
                start,
                entries,
                fault,
            },
        );
    }

    pub fn pass_over(&mut self, line: &Line) {
        self.note(line.at(), Remark::SetAside(Span::of(line.cells)));
    }

    pub fn note(&mut self, at: u32, remark: Remark) {
        self.notes.push(Note::new(at, remark));
    }

    pub fn saying(mut self, at: u32, clause: &'static str) -> Self {
        if !self.grids.is_empty() {
            self.note(at, Remark::Said(clause));
        }
        self
    }

    /// Scores the numbering or sums of `block` as its squares' own entries are scored, and `bonus` more.
    pub fn explaining(mut self, block: Block, bonus: usize) -> Self {
        if let [grid] = &self.grids[..] {
            self.score = (self.score / grid.values.len() + bonus) * entry_count(block);
        }
        self
    }

    /// Keeps a doubtful reading only if at least half of its squares prove themselves.
    pub fn if_proven_or(self, is_sure: bool) -> Option<Self> {
        (is_sure || self.proven > 0 && self.proven * 2 >= self.grids.len()).then_some(self)
    }

    pub fn add(&mut self, other: Self) {
        self.is_bare_count = other.is_bare_count && (self.is_bare_count || self.grids.is_empty())
            || self.is_bare_count && other.grids.is_empty();
        self.grids.extend(other.grids);
        self.notes.extend(other.notes);
        self.used_captions.extend(other.used_captions);
        self.score += other.score;
        self.lost += other.lost;
        self.proven += other.proven;
    }
}

/// The first cell that is not whole, or that can be read two ways.
fn bad_cell(page: Page, cells: &[&Cell]) -> Option<Fault> {
    let order = cells.len().isqrt();
    if order > MAX_ORDER {
        return Some(Fault::new(cells[0].span, Cause::OverOrder));
    }
    let dotted = Kind::Number(Spelling::Dotted);
    let has_undotted = cells
        .iter()
        .any(|cell| cell.number().is_some() && cell.kind != dotted);
    let at = cells.iter().position(|cell| match cell.kind {
        Kind::Number(_) => cell.kind == dotted && has_undotted,
        kind => kind != Kind::Blank || !page.takes_blanks,
    })?;
    Some(Fault::in_cell(cells[at], at / order, at % order))
}

/// A dash or a near-number beside some rows, and not all, may be part of them.
fn bad_label(page: Page, rows: Block, is_proven: bool) -> Option<Fault> {
    let beside = |line: &Line, side: usize, kind: Kind| {
        let [before, after] = line.labels();
        [before.last(), after.first()][side]
            .filter(|cell| cell.kind == kind)
            .copied()
    };
    let suspect = |(side, kind)| {
        let cell = rows.iter().find_map(|line| beside(line, side, kind))?;
        let is_on_all = rows.iter().all(|line| !line.labels()[side].is_empty());
        let is_label = match kind {
            // A spreadsheet has no bullets.
            Kind::Dash => {
                rows.iter().all(|line| beside(line, side, kind).is_some())
                    && !source(page.text, Span::of(rows[0].run())).contains('\t')
            }
            _ => is_proven || is_on_all,
        };
        let cause = if kind == Kind::Dash {
            Cause::Dash
        } else {
            Cause::Cell(kind, 0)
        };
        (!is_label).then(|| Fault::new(cell.span, cause))
    };
    [(0, Kind::Dash), (0, Kind::Garbled), (1, Kind::Garbled)]
        .into_iter()
        .find_map(suspect)
}
