//! What a reading makes of a block, and how good that is.

use super::super::{MAX_ORDER, notes::Notes, number::Spelling};
use super::{Block, Cell, Kind, Note, Page, Row, entry_count, fault, quote, source};

/// Row by row, with `None` for a blank.
pub type Grid = Vec<Option<i64>>;

#[derive(Default)]
pub struct Outcome {
    pub grids: Vec<Grid>,
    pub notes: Notes,
    /// Each entry that is accounted for scores, and more if its square is magic or normal.
    pub score: usize,
    /// How many entries are set aside unexplained.
    pub lost: usize,
    /// The fault in the largest block that was no square, after its number of entries.
    pub worst: Option<(usize, Note)>,
    /// How many of the grids prove themselves.
    pub proven: usize,
    /// How many of them have nearly all of 1 to n², as no piece of a larger square has.
    normal: usize,
    /// Some were cut apart where neither the layout nor their numbers part them.
    pub has_guessed: bool,
    /// How many rest only on the length of a flat list.
    pub bare_lists: usize,
    /// The rows that passed for captions, and turned out to hold entries.
    pub used_captions: Vec<u32>,
}

/// Of each row, and of each column. A line with a blank has none.
pub fn sums<T>(
    cells: &[T],
    value: fn(&T) -> Option<i64>,
) -> [impl Iterator<Item = Option<i128>> + Clone; 2] {
    let order = cells.len().isqrt();
    [(order, 1), (1, order)].map(|(apart, step)| {
        let line = move |at: usize| cells[at * apart..].iter().step_by(step).take(order);
        (0..order).map(move |at| line(at).map(|it| value(it).map(i128::from)).sum())
    })
}

/// Whether sums this regular show that a doubtful shape was read rightly.
pub fn proves_itself(cells: &[&Cell]) -> bool {
    let mut sums = sums(cells, |cell| cell.number()).into_iter().flatten();
    let wanted = sums.next().flatten();
    let is_regular = wanted.is_some() && sums.all(|sum| sum == wanted);
    cells.len() > 4 && is_regular && cells.iter().any(|cell| cell.value != cells[0].value)
}

fn is_nearly_normal(cells: &[&Cell]) -> bool {
    let mut seen = vec![false; cells.len() + 1];
    let places = cells.iter().filter_map(|it| usize::try_from(it.value).ok());
    for place in places.filter(|&place| place <= cells.len()) {
        seen[place] = true;
    }
    seen.iter().filter(|&&seen| seen).count() * 8 >= cells.len() * 7
}

impl Outcome {
    /// The squares that the cells of `rows` make, each given row by row.
    pub fn of<'a>(page: Page, rows: Block, all: impl IntoIterator<Item = Vec<&'a Cell>>) -> Self {
        let mut outcome = Self::default();
        let title = page.caption(rows[0].index.wrapping_sub(1));
        for cells in all {
            let lost_row = || fault::lost_first_row(page, title?, &rows[0], &cells);
            if let Some(fault) = bad_cell(page, &cells).or_else(lost_row) {
                outcome.set_aside(cells.len(), fault);
                continue;
            }
            let [proven, normal] =
                [proves_itself(&cells), is_nearly_normal(&cells)].map(usize::from);
            let worth = if cells.len() < 9 {
                3
            } else {
                4 + 4 * proven + normal
            };
            outcome.proven += proven;
            outcome.normal += normal;
            outcome.score += worth * cells.len();
            let is_usual = |kind| matches!(kind, Kind::Blank | Kind::Number(Spelling::Plain));
            if let Some(&&cell) = cells.iter().find(|cell| !is_usual(cell.kind)) {
                let (text, value) = (quote(page.text, &[cell]), cell.value);
                let clause = format!("read {text} as {value}, and others likewise");
                outcome.notes.say(&cell, clause);
            }
            let grid = cells.iter().map(|cell| cell.number());
            outcome.grids.push(grid.collect());
        }
        match bad_label(page, rows, outcome.proven > 0) {
            Some(fault) if outcome.lost == 0 => return Self::none(page, rows, fault),
            _ if !outcome.grids.is_empty() => outcome.note_labels(page, rows),
            _ => {}
        }
        outcome
    }

    /// A block that is no square.
    pub fn none(page: Page, block: Block, fault: Note) -> Self {
        let mut outcome = Self::default();
        match entry_count(block) {
            count @ 3.. => outcome.set_aside(count, fault),
            count => {
                outcome.pass_over(page, block);
                (outcome.lost, outcome.worst) = (count, Some((count, fault)));
            }
        }
        outcome
    }

    fn set_aside(&mut self, entries: usize, fault: Note) {
        let clause = format!("set aside {}, as {}", fault::numbers(entries), fault.clause);
        self.notes.add(Note::new(fault.at, clause), entries >= 9);
        self.lost += entries;
        self.worst.get_or_insert((entries, fault));
    }

    fn note_labels(&mut self, page: Page, rows: Block) {
        let between = rows.iter().flat_map(|row| row.run().chunks(1));
        let between = between.filter(|cell| cell[0].is_word());
        let beside = rows.iter().flat_map(Row::labels);
        let mut labels = beside.filter(|label| !label.is_empty()).chain(between);
        if let Some(first) = labels.clone().next() {
            let named = labels.by_ref().take(4).map(|it| quote(page.text, it));
            let named = named.collect::<Vec<_>>().join(", ");
            let more = labels.next().map_or("", |_| " and more");
            let clause = format!("set aside {named}{more}, beside the numbers");
            self.notes.say(&first[0], clause);
        }
    }

    pub fn pass_over(&mut self, page: Page, rows: Block) {
        for row in rows {
            let clause = format!("set aside {}", quote(page.text, &row.cells));
            self.notes.say(&row.cells[0], clause);
        }
    }

    pub fn saying(mut self, row: &Row, clause: &str) -> Self {
        if !self.grids.is_empty() {
            self.notes.say(&row.cells[0], clause);
        }
        self
    }

    /// For squares that were flat lists.
    pub fn listing(mut self, row: &Row, clause: &str) -> Self {
        self.bare_lists = self.grids.len() - self.proven;
        self.saying(row, clause)
    }

    /// For several squares that the layout does not part.
    pub fn guessing(mut self, row: &Row, clause: &str) -> Self {
        self.has_guessed = self.normal * 2 < self.grids.len();
        self.saying(row, clause)
    }

    /// Scores the numbering or sums of `block` like its square's own entries, and `bonus` more.
    pub fn explaining(mut self, block: Block, bonus: usize) -> Self {
        if let [grid] = &self.grids[..] {
            self.score = (self.score / grid.len() + bonus) * entry_count(block);
        }
        self
    }

    /// Keeps a doubtful reading only if at least half of its squares prove themselves.
    pub fn if_proven_or(self, is_sure: bool) -> Option<Self> {
        (is_sure || self.proven > 0 && self.proven * 2 >= self.grids.len()).then_some(self)
    }

    pub fn add(&mut self, other: Self) {
        self.grids.extend(other.grids);
        self.notes.append(other.notes);
        self.used_captions.extend(other.used_captions);
        self.score = self.score.saturating_add(other.score);
        self.lost += other.lost;
        self.proven += other.proven;
        self.normal += other.normal;
        self.has_guessed |= other.has_guessed;
        self.bare_lists += other.bare_lists;
        let faults = [other.worst, self.worst.take()].into_iter().flatten();
        self.worst = faults.max_by_key(|(entries, _)| *entries);
    }
}

/// The first cell that is not whole, or that can be read two ways.
fn bad_cell(page: Page, cells: &[&Cell]) -> Option<Note> {
    let (order, dotted) = (cells.len().isqrt(), Kind::Number(Spelling::Dotted));
    if order > MAX_ORDER {
        return Some(fault::over_order(cells[0].start));
    }
    let is_undotted = |cell: &&Cell| cell.number().is_some() && cell.kind != dotted;
    let has_undotted = cells.iter().any(is_undotted);
    let is_bad = |kind| matches!(kind, Kind::Flawed(_)) || kind == dotted && has_undotted;
    let at = cells.iter().position(|cell| is_bad(cell.kind))?;
    let place = Some((at / order, at % order));
    Some(fault::in_cell(page, cells[at], place))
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
