//! A small square being filled with 1 to n², and the deductions that a person makes on one.

use super::step::{Clash, Fit, Reason, Step};
use super::unused::{between, fits, members, only};
use super::{MAX_SMALL_ORDER, normal_sum};
use crate::magic::{Line, Partial};

const MAX_LINES: usize = 2 * MAX_SMALL_ORDER + 2;

/// How much is asked of whoever reasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reach {
    /// Only lines with one blank.
    Line,
    /// Also the pairs that complete a line with two blanks, held against lines with up to three.
    Pairs,
    /// Also the ways to complete any line.
    Full,
}

/// Lines are numbered as [`Line::main`] gives them, and sets of cells or numbers are words.
#[derive(Clone, Copy)]
pub(crate) struct Filling {
    order: usize,
    cells: [u8; MAX_SMALL_ORDER * MAX_SMALL_ORDER],
    blank: u64,
    unused: u64,
    cells_of: [u64; MAX_LINES],
    needs: [i32; MAX_LINES],
}

/// For each line within reach, the unused numbers that fit it.
pub(super) type Fitting = [Option<u64>; MAX_LINES];

impl Filling {
    /// The numbers must differ and lie in 1 to n², and the order be at most `MAX_SMALL_ORDER`.
    pub fn of(grid: &Partial) -> Self {
        let last = grid.cells().len() as i32;
        let mut board = Self {
            order: grid.order(),
            cells: [0; _],
            blank: between(0, last - 1),
            unused: between(1, last),
            cells_of: [0; _],
            needs: [normal_sum(grid.order()) as i32; _],
        };
        for (cells, line) in board.cells_of.iter_mut().zip(Line::main(grid.order())) {
            *cells = grid.places(line).fold(0, |set, cell| set | 1 << cell);
        }
        for (cell, number) in grid.cells().iter().enumerate() {
            number.inspect(|&number| board.place(cell, number as usize));
        }
        board
    }

    pub fn grid(&self) -> Partial {
        let cells = self.cells[..self.order * self.order].iter();
        let cells = cells.map(|&number| (number > 0).then_some(number.into()));
        Partial::new(cells.collect()).expect("a board is square")
    }

    pub fn is_blank(&self, cell: usize) -> bool {
        self.blank >> cell & 1 == 1
    }

    pub fn blanks(&self) -> impl Iterator<Item = usize> + use<> {
        members(self.blank)
    }

    pub(super) fn is_unused(&self, number: i128) -> bool {
        self.unused & number.try_into().map_or(0, only) != 0
    }

    pub(super) fn place(&mut self, cell: usize, number: usize) {
        debug_assert!(self.is_blank(cell) && self.is_unused(number as i128));
        self.cells[cell] = number as u8;
        self.blank ^= 1 << cell;
        self.unused ^= 1 << number;
        for line in self.lines() {
            self.needs[line] -= (self.cells_of[line] >> cell & 1) as i32 * number as i32;
        }
    }

    pub fn take(&mut self, step: &Step) {
        step.cell
            .inspect(|&cell| self.place(cell, step.number as usize));
    }

    fn lines(&self) -> std::ops::Range<usize> {
        0..2 * self.order + 2
    }

    fn through(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.lines()
            .filter(move |&line| self.cells_of[line] >> cell & 1 == 1)
    }

    fn name(&self, line: usize) -> Line {
        match line / self.order {
            0 => Line::Row(line),
            1 => Line::Column(line - self.order),
            _ => Line::DIAGONALS[line - 2 * self.order],
        }
    }

    fn blanks_on(&self, line: usize) -> usize {
        (self.cells_of[line] & self.blank).count_ones() as usize
    }

    fn fits(&self, line: usize) -> u64 {
        fits(self.unused, self.blanks_on(line), self.needs[line])
    }

    pub(super) fn fitting(&self, reach: Reach) -> Fitting {
        let most = if reach == Reach::Full { self.order } else { 3 };
        let is_in_reach = |line| (1..=most).contains(&self.blanks_on(line));
        std::array::from_fn(|line| is_in_reach(line).then(|| self.fits(line)))
    }

    /// The numbers that fit every line within reach through a cell.
    pub(super) fn candidates(&self, cell: usize, fitting: &Fitting) -> u64 {
        let sets = self.through(cell).filter_map(|line| fitting[line]);
        sets.fold(self.unused, |all, set| all & set)
    }

    /// Whether `reach` lets a deduction start from this cell.
    pub(super) fn can_start(&self, cell: usize, reach: Reach) -> bool {
        match reach {
            Reach::Line => false,
            Reach::Pairs => self.through(cell).any(|line| self.blanks_on(line) == 2),
            Reach::Full => true,
        }
    }

    /// How the lines narrow a cell to its candidates, without any line that is not needed.
    pub(super) fn narrowing(&self, cell: usize, fitting: &Fitting) -> Vec<Fit> {
        let with_set = |line: usize| Some((line, fitting[line]?));
        let mut lines: Vec<_> = self.through(cell).filter_map(with_set).collect();
        lines.sort_by_key(|&(line, set)| (self.blanks_on(line), set.count_ones()));
        let candidates = self.candidates(cell, fitting);
        for at in (1..lines.len()).rev() {
            let others = lines[..at].iter().chain(&lines[at + 1..]);
            if others.fold(self.unused, |all, (_, set)| all & set) == candidates {
                lines.remove(at);
            }
        }
        let mut left = self.unused;
        let fit = |(line, set): (usize, u64)| {
            left &= set;
            Fit {
                line: self.name(line),
                numbers: members(left).map(|number| number as i64).collect(),
            }
        };
        lines.into_iter().map(fit).collect()
    }

    /// The simplest step within reach, for one of the cells in `among`.
    pub(super) fn step_among(&self, among: u64, reach: Reach) -> Option<Step> {
        let last_in_line = self.lines().find_map(|line| {
            let blanks = self.cells_of[line] & self.blank;
            let is_ready = blanks.is_power_of_two() && blanks & among != 0 && self.fits(line) != 0;
            let cell = blanks.trailing_zeros();
            let reason = Reason::Line(self.name(line));
            is_ready.then(|| Step::new(cell as usize, self.needs[line], reason))
        });
        if last_in_line.is_some() || reach == Reach::Line {
            return last_in_line;
        }
        let fitting = self.fitting(reach);
        let crossings = members(self.blank & among).filter_map(|cell| {
            let candidates = self.candidates(cell, &fitting);
            (candidates.is_power_of_two() && self.can_start(cell, reach)).then(|| {
                let fits = self.narrowing(cell, &fitting);
                Step::new(cell, candidates.trailing_zeros(), Reason::Crossing(fits))
            })
        });
        crossings.min_by_key(|step| self.effort(step))
    }

    /// The simplest step within reach.
    pub fn step(&self, reach: Reach) -> Option<Step> {
        self.step_among(self.blank, reach)
    }

    /// Roughly how many sums a person must try, to see a crossing.
    fn effort(&self, step: &Step) -> usize {
        let Reason::Crossing(fits) = &step.reason else {
            return 0;
        };
        let blanks = |fit: &Fit| {
            let line = self.lines().find(|&line| self.name(line) == fit.line);
            line.map_or(0, |line| self.blanks_on(line))
        };
        (fits.iter().map(|fit| 4 * blanks(fit) + fit.numbers.len())).sum()
    }

    /// An unused number that fits one blank alone.
    pub(super) fn only_place(&self) -> Option<Step> {
        let fitting = self.fitting(Reach::Full);
        members(self.unused).find_map(|number| {
            let refuses = |&line: &usize| fitting[line].is_some_and(|set| set >> number & 1 == 0);
            let mut lines: Vec<_> = self.lines().filter(refuses).collect();
            let left_by = |lines: &[usize]| {
                (lines.iter()).fold(self.blank, |left, &line| left & !self.cells_of[line])
            };
            let left = left_by(&lines);
            left.is_power_of_two().then(|| {
                for at in (0..lines.len()).rev() {
                    let line = lines.remove(at);
                    if left_by(&lines) != left {
                        lines.insert(at, line);
                    }
                }
                let names = lines.iter().map(|&line| self.name(line)).collect();
                let cell = left.trailing_zeros() as usize;
                Step::new(cell, number as i64, Reason::OnlyPlace(names))
            })
        })
    }

    /// A line that cannot be completed, or a cell that nothing fits, as far as `reach` can see.
    pub(super) fn clash(&self, reach: Reach) -> Option<Clash> {
        let most = if reach == Reach::Full { self.order } else { 2 };
        let is_stuck = |&line: &usize| match self.blanks_on(line) {
            0 => self.needs[line] != 0,
            blanks => blanks <= most && self.fits(line) == 0,
        };
        let stuck = self.lines().filter(is_stuck);
        if let Some(line) = stuck.min_by_key(|&line| self.blanks_on(line)) {
            return Some(Clash::Line(self.name(line)));
        }
        if reach < Reach::Full {
            return None;
        }
        let fitting = self.fitting(reach);
        let cell = (self.blanks()).find(|&cell| self.candidates(cell, &fitting) == 0)?;
        let fits = self.narrowing(cell, &fitting);
        let lines = fits.iter().map(|fit| fit.line).collect();
        Some(Clash::Crossing(cell, lines))
    }
}
