//! What a reading makes of a block: the squares that it finds, and the strays that make none.

use super::super::MAX_ORDER;
use super::*;
use crate::magic::WrittenGrid;
use crate::text::Number;
use crate::text::notes::Notes;
use crate::text::spelling::Spelling;
use std::ops::Range;

/// How sure it is that a square is what the text meant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// It could be a square by chance, as any four numbers or a flat list could.
    Slight,
    /// Its rows were laid out as rows.
    Plain,
    Proven,
}

pub struct Found {
    pub grid: WrittenGrid,
    pub standing: Standing,
    pub is_list: bool,
    /// The bytes of each entry in the text.
    pub places: Vec<Range<u32>>,
    /// The sum that its margins claim.
    pub sum: Option<Number>,
}

impl Found {
    /// From its first entry to its last.
    pub fn span(&self) -> Range<u32> {
        self.places[0].start..self.places[self.places.len() - 1].end
    }
}

/// Numbers that make no square.
#[derive(Clone)]
pub struct Stray {
    pub entries: usize,
    /// The largest order of square that it could be a part of. It is 0 for a title.
    pub reach: usize,
    rows: usize,
    pub fault: Note,
    /// What to say if the text is refused because it could be part of a square.
    pub beside_a_grid: Note,
}

#[derive(Default)]
pub struct Outcome {
    pub found: Vec<Found>,
    pub notes: Notes,
    /// The stray with the most entries, and the one with the most reach.
    pub largest_stray: Option<Stray>,
    pub farthest_stray: Option<Stray>,
    /// How many entries lie in squares that prove themselves, even if those were not kept.
    pub proven_entries: usize,
    /// Some squares were cut apart where the layout does not part them.
    has_guessed: bool,
}

impl Outcome {
    /// The squares that the cells of `rows` make, each given row by row.
    pub fn of<'a>(
        page: Page,
        rows: Block,
        all: impl IntoIterator<Item = Vec<&'a TextCell>>,
    ) -> Self {
        let mut outcome = Self::default();
        for cells in all {
            let is_proven = proves_itself(&cells);
            let grid = match grid_of(page, &cells, is_proven) {
                Ok(grid) => grid,
                Err(fault) => {
                    let order = cells.len().isqrt();
                    outcome.add(Self::spoilt(cells.len(), [order, order], fault));
                    continue;
                }
            };
            outcome.tell_of_spelling(page, &cells);
            outcome.proven_entries += if is_proven { cells.len() } else { 0 };
            outcome.found.push(Found {
                grid,
                standing: match cells.len() {
                    _ if is_proven => Standing::Proven,
                    ..=4 => Standing::Slight,
                    _ => Standing::Plain,
                },
                is_list: false,
                places: cells.iter().map(|cell| cell.start..cell.end).collect(),
                sum: None,
            });
        }
        match bad_label(page, rows, outcome.proven_entries > 0) {
            Some(fault) => Self::spoilt(entry_count(rows), [rows.len(), rows[0].width()], fault),
            None => outcome.naming_labels(page, rows),
        }
    }

    fn tell_of_spelling(&mut self, page: Page, cells: &[&TextCell]) {
        use Spelling::{Fraction, Mixed, Plain};
        let is_unusual = |cell: &&&TextCell| match cell.kind {
            Kind::Number(spelling) => !matches!(spelling, Plain | Fraction | Mixed),
            _ => cell.source(page.text).contains(char::is_alphabetic),
        };
        if let Some(&&cell) = cells.iter().find(is_unusual) {
            let meant = cell.number().map_or("a blank".into(), |it| it.to_string());
            let text = quote(page.text, &[cell]);
            self.notes.say(
                &cell,
                format!("read {text} as {meant}, and others likewise"),
            );
        }
    }

    /// For a block that is no square.
    pub fn stray(page: Page, block: Block) -> Self {
        let entries = entry_count(block);
        let usual = typical(block);
        let fault = fault::blame(page, block, usual);
        let width = usual.cells.iter().filter(|cell| cell.is_entry()).count();
        let mut outcome = Self::spoilt(entries, [block.len(), width], fault);
        let is_word = |cell: &TextCell| cell.kind != Kind::Label && cell.is_prose(page.text);
        let is_prose = block.iter().all(|row| row.cells.iter().any(is_word));
        if entries < 3 || is_prose && block.len() < 3 {
            outcome.notes = Self::aside(page, block).notes;
        }
        if let Some(stray) = &mut outcome.farthest_stray {
            stray.reach = if is_prose { 0 } else { stray.reach };
            if block.len() == 1 && usual.is_clean() && entries < 8 {
                stray.beside_a_grid = fault::loose_row(page.text, usual);
            }
        }
        outcome
    }

    fn spoilt(entries: usize, [rows, width]: [usize; 2], fault: Note) -> Self {
        let clause = format!("set aside {}, as {}", fault::numbers(entries), fault.clause);
        let mut notes = Notes::default();
        notes.add(Note::new(fault.at, clause), entries >= 9);
        // A row that is one entry short could be a row with a slip in it.
        let reach = match (width, rows) {
            (2.., _) => rows.max(width + 1),
            // A lone number under one table and another above the next are titles.
            (_, ..=2) => 1,
            _ => rows,
        };
        Self {
            notes,
            ..Self::with_stray(entries, rows, reach, fault)
        }
    }

    /// For a text that has only captions.
    pub fn without_rows(fault: Note) -> Self {
        Self::with_stray(0, 0, 0, fault)
    }

    fn with_stray(entries: usize, rows: usize, reach: usize, fault: Note) -> Self {
        let stray = Stray {
            entries,
            reach,
            rows,
            beside_a_grid: fault.clone(),
            fault,
        };
        Self {
            largest_stray: Some(stray.clone()),
            farthest_stray: Some(stray),
            ..Self::default()
        }
    }

    /// For rows that could not be part of a square, and are only quoted.
    pub fn aside(page: Page, rows: Block) -> Self {
        let mut outcome = Self::default();
        for row in rows {
            outcome.notes.set_aside(page.text, &row.cells);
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

    /// Tells of another reading of the same block, if that one leaves nothing out either.
    pub fn naming_rival(mut self, rival: &Self, block: Block) -> Self {
        let is_new = |it: &Found| self.found.iter().all(|own| own.grid != it.grid);
        let is_sound = rival.is_all_plain() || rival.found.len() == 1;
        if !self.found.is_empty() && rival.is_complete() && is_sound && is_new(&rival.found[0]) {
            let [own, other] = [&self, rival].map(|outcome| match &outcome.found[..] {
                [one] => format!("a square of order {}", one.grid.order()),
                several => format!("{} squares", grouped(several.len())),
            });
            let clause = format!("read this as {own}. It could also be {other}");
            self.notes.add(Note::new(block[0].start(), clause), true);
        }
        self
    }

    /// Tells what was done at `place`, if it gave a square.
    pub fn saying(mut self, place: &[TextCell], clause: &str) -> Self {
        if !self.found.is_empty() {
            self.notes.say(&place[0], clause);
        }
        self
    }

    /// For squares that were flat lists, which show less of a shape than rows do.
    pub fn listing(mut self, place: &[TextCell], clause: &str) -> Self {
        for found in &mut self.found {
            found.is_list = true;
            if found.standing == Standing::Plain {
                found.standing = Standing::Slight;
            }
        }
        self.saying(place, clause)
    }

    /// For squares that were cut apart where the layout does not part them. Unless all of them
    /// prove themselves, the block is a stray, or if few do, it is not read this way at all.
    pub fn guessed(mut self, block: Block, clause: &str) -> Option<Self> {
        if self.is_all_proven() && self.is_complete() {
            self.has_guessed = true;
            return Some(self.saying(&block[0].cells, clause));
        }
        (self.proven_entries * 2 > entry_count(block)).then(|| {
            let size = [block.len(), block[0].width()];
            let fault = self.largest_stray.map(|stray| stray.fault);
            let fault = fault.unwrap_or_else(|| fault::unparted(block));
            Self {
                proven_entries: self.proven_entries,
                ..Self::spoilt(entry_count(block), size, fault)
            }
        })
    }

    /// Keeps a reading only if its layout is plain, or all its squares prove themselves.
    pub fn if_proven_or(self, is_plain: bool) -> Option<Self> {
        (is_plain || self.is_all_proven()).then_some(self)
    }

    fn all_stand(&self, least: Standing) -> bool {
        !self.found.is_empty() && self.found.iter().all(|it| it.standing >= least)
    }

    pub fn is_all_proven(&self) -> bool {
        self.all_stand(Standing::Proven)
    }

    pub fn is_all_plain(&self) -> bool {
        self.all_stand(Standing::Plain)
    }

    /// Whether it has a square, and left over nothing but titles and lone numbers.
    pub fn is_complete(&self) -> bool {
        !self.found.is_empty() && self.farthest_stray.as_ref().is_none_or(|it| it.reach < 2)
    }

    /// Whether all but a heading or two of `block` lies in squares that prove themselves.
    pub fn proves_nearly_all(&self, block: Block) -> bool {
        self.proven_entries * 16 > entry_count(block) * 15
    }

    /// Whether its rows may be only a piece of a square.
    pub fn is_scrap(&self) -> bool {
        self.has_guessed || self.found.iter().all(|it| it.standing == Standing::Slight)
    }

    pub fn largest_order(&self) -> usize {
        let orders = self.found.iter().map(|it| it.grid.order());
        orders.max().unwrap_or(0)
    }

    /// Whether its largest stray is what is wrong with `block`, and the rest only stands round it.
    pub fn blames_most_of(&self, block: Block) -> bool {
        let is_square_shaped = block.len() == typical(block).width();
        let is_most = |stray: &Stray| stray.rows > 1 && stray.entries > 3 || stray.entries > 7;
        let is_even = has_width(block, block[0].width()) && is_evenly_spaced(block);
        self.proven_entries > 0
            || !is_square_shaped && !is_even && self.largest_stray.as_ref().is_some_and(is_most)
    }

    pub fn add(&mut self, other: Self) {
        let keep_greater =
            |own: &mut Option<Stray>, other: Option<Stray>, size: fn(&Stray) -> usize| {
                if own.as_ref().map(size) < other.as_ref().map(size) {
                    *own = other;
                }
            };
        keep_greater(&mut self.largest_stray, other.largest_stray, |it| {
            it.entries
        });
        keep_greater(&mut self.farthest_stray, other.farthest_stray, |it| {
            it.reach
        });
        self.found.extend(other.found);
        self.notes.append(other.notes);
        self.proven_entries += other.proven_entries;
        self.has_guessed |= other.has_guessed;
    }
}

/// The grid, or the first cell that cannot be in it, or that can be read two ways.
fn grid_of(page: Page, cells: &[&TextCell], is_proven: bool) -> Result<WrittenGrid, Note> {
    let order = cells.len().isqrt();
    if order > MAX_ORDER {
        return Err(fault::over_order(cells[0].start));
    }
    // Among 3 and 25, 1.125 may have thousands or decimals. If all are so, it changes no verdict.
    let dotted = Kind::Number(Spelling::PointAndThree);
    let is_in_doubt = !is_proven
        && cells
            .iter()
            .any(|it| it.number().is_some() && it.kind != dotted);
    let is_bad = |cell: &&TextCell| match cell.kind {
        Kind::Number(_) if cell.whole().is_none() && !page.allowed.fractions => true,
        Kind::Number(_) | Kind::Blank => cell.kind == dotted && is_in_doubt,
        _ => true,
    };
    if let Some(at) = cells.iter().position(is_bad) {
        return Err(fault::in_cell(
            page,
            cells[at],
            Some((at / order, at % order)),
        ));
    }
    let numbers: Vec<_> = cells.iter().map(|cell| cell.number()).collect();
    WrittenGrid::try_from(numbers).map_err(|clause| Note::new(cells[0].start, clause))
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
