//! What a reading makes of a block, and how good that is.

use super::super::{MAX_ORDER, notes::Notes, number::Spelling};
use super::*;

/// Row by row, with `None` for a blank.
pub type Grid = Vec<Option<i64>>;

/// Points that break a tie between readings that account for the same entries.
const GUESS: usize = 1;
const SPOILT: usize = 2;
pub const WEAK_CUT: usize = 3;

#[derive(Default)]
pub struct Outcome {
    pub grids: Vec<Grid>,
    pub notes: Notes,
    /// The `worth` of every entry that it accounts for.
    pub score: usize,
    /// The fault in the largest block that was no square, after its number of entries.
    pub worst: Option<(usize, Note)>,
    /// How many of the grids prove themselves.
    pub proven: usize,
    /// How many could not be squares by chance, as four numbers or an unproven flat list could.
    pub solid: usize,
    /// Some were cut apart where the layout does not part them.
    has_guessed: bool,
}

impl Outcome {
    /// The squares that the cells of `rows` make, each given row by row.
    pub fn of<'a>(page: Page, rows: Block, all: impl IntoIterator<Item = Vec<&'a Cell>>) -> Self {
        let mut outcome = Self::default();
        for cells in all {
            let score = worth(&cells, cells.len().isqrt()) * cells.len();
            if let Some(fault) = bad_cell(page, &cells) {
                outcome.add(Self::spoilt(cells.len(), score, fault));
                continue;
            }
            let is_usual = |kind| matches!(kind, Kind::Blank | Kind::Number(Spelling::Plain));
            if let Some(&&cell) = cells.iter().find(|cell| !is_usual(cell.kind)) {
                let (text, value) = (quote(page.text, &[cell]), cell.value);
                let clause = format!("read {text} as {value}, and others likewise");
                outcome.notes.say(&cell, clause);
            }
            outcome.score += score;
            outcome.proven += usize::from(proves_itself(&cells));
            outcome.solid += usize::from(cells.len() > 4);
            let grid = cells.into_iter().map(Cell::number);
            outcome.grids.push(grid.collect());
        }
        match bad_label(page, rows, outcome.proven > 0) {
            Some(fault) => Self::spoilt(entry_count(rows), outcome.score, fault),
            None => outcome.naming_labels(page, rows),
        }
    }

    /// For entries that are no square.
    pub fn spoilt(entries: usize, score: usize, fault: Note) -> Self {
        let mut outcome = Self::default();
        let clause = format!("set aside {}, as {}", fault::numbers(entries), fault.clause);
        outcome.notes.add(Note::new(fault.at, clause), entries >= 9);
        (outcome.score, outcome.worst) = (score, Some((entries, fault)));
        outcome.less(SPOILT)
    }

    /// For rows that are only quoted.
    pub fn aside(page: Page, rows: Block, score: usize) -> Self {
        let mut outcome = Self {
            score,
            ..Self::default()
        };
        for Row { cells, .. } in rows {
            let clause = format!("set aside {}", quote(page.text, cells));
            outcome.notes.say(&cells[0], clause);
        }
        outcome
    }

    fn naming_labels(self, page: Page, rows: Block) -> Self {
        let between = rows.iter().flat_map(|row| row.run().chunks(1));
        let between = between.filter(|cell| cell[0].is_word());
        let beside = rows.iter().flat_map(Row::labels);
        let labels = Vec::from_iter(beside.filter(|it| !it.is_empty()).chain(between).take(5));
        let Some(first) = labels.first() else {
            return self;
        };
        let mut named = Vec::from_iter(labels.iter().take(4).map(|it| quote(page.text, it)));
        named.dedup();
        let more = if labels.len() > 4 { " and more" } else { "" };
        let clause = format!("set aside {}{more}, beside the numbers", named.join(", "));
        self.saying(first, &clause)
    }

    /// Tells what was done at `place`, if it gave a square.
    pub fn saying(mut self, place: &[Cell], clause: &str) -> Self {
        if !self.grids.is_empty() {
            self.notes.say(&place[0], clause);
        }
        self
    }

    pub fn less(mut self, points: usize) -> Self {
        self.score = self.score.saturating_sub(points);
        self
    }

    /// For squares that were flat lists, which show less of a shape than rows do.
    pub fn listing(mut self, place: &[Cell], clause: &str) -> Self {
        let length = self.grids.iter().map(Vec::len).min().unwrap_or(0);
        let unproven = (self.grids.len() - self.proven) * length;
        self.solid = self.proven;
        self.saying(place, clause).less(unproven)
    }

    /// For squares that the layout does not wholly part.
    pub fn guessing(mut self, place: &[Cell], clause: &str) -> Self {
        self.has_guessed = true;
        self.saying(place, clause).less(GUESS)
    }

    /// Scores the numbering or sums of `block` like the `own` entries of its square.
    pub fn explaining(mut self, block: Block, own: usize) -> Self {
        self.score += self.score.div_ceil(own) * entry_count(block).saturating_sub(own);
        self
    }

    /// Keeps a doubtful reading only if at least half of its squares prove themselves.
    pub fn if_proven_or(self, is_sure: bool) -> Option<Self> {
        (is_sure || self.proven > 0 && self.proven * 2 >= self.grids.len()).then_some(self)
    }

    /// Whether all its squares are solid, and no fault cost more than so many `entries`.
    pub fn is_whole_but(&self, entries: usize) -> bool {
        self.solid == self.grids.len().max(1) && self.most_lost() <= entries
    }

    /// Whether its rows may be only a piece of a square.
    pub fn is_scrap(&self) -> bool {
        self.solid == 0 || self.has_guessed
    }

    pub fn most_lost(&self) -> usize {
        self.worst.as_ref().map_or(0, |(entries, _)| *entries)
    }

    pub fn add(&mut self, other: Self) {
        if self.worst.is_none() || other.most_lost() > self.most_lost() {
            self.worst = other.worst;
        }
        self.grids.extend(other.grids);
        self.notes.append(other.notes);
        self.score += other.score;
        self.proven += other.proven;
        self.solid += other.solid;
        self.has_guessed |= other.has_guessed;
    }
}

/// The first cell that is not whole, or that can be read two ways.
fn bad_cell(page: Page, cells: &[&Cell]) -> Option<Note> {
    let (order, dotted) = (cells.len().isqrt(), Kind::Number(Spelling::Dotted));
    if order > MAX_ORDER {
        return Some(fault::over_order(cells[0].start));
    }
    let has_undotted = cells
        .iter()
        .any(|cell| cell.number().is_some() && cell.kind != dotted);
    let is_bad = |kind| matches!(kind, Kind::Flawed(_)) || kind == dotted && has_undotted;
    let at = cells.iter().position(|cell| is_bad(cell.kind))?;
    Some(fault::in_cell(
        page,
        cells[at],
        Some((at / order, at % order)),
    ))
}

/// A dash or a near-number beside some rows, and not all, may be part of them.
fn bad_label(page: Page, rows: Block, is_proven: bool) -> Option<Note> {
    let suspects = [(0, Kind::Dash), (0, Kind::Garbled), (1, Kind::Garbled)];
    suspects.into_iter().find_map(|(side, kind)| {
        let beside = |row: &Row| {
            let [before, after] = row.labels();
            let cell = [before.last(), after.first()][side]?;
            (cell.kind == kind).then_some(*cell)
        };
        let cell = rows.iter().find_map(beside)?;
        // A spreadsheet has no bullets.
        let has_tabs = source(page.text, rows[0].run()).contains('\t');
        let is_label = match kind {
            Kind::Dash => !has_tabs && rows.iter().all(|row| beside(row).is_some()),
            _ => is_proven || rows.iter().all(|row| !row.labels()[side].is_empty()),
        };
        (!is_label).then(|| fault::in_cell(page, &cell, None))
    })
}
