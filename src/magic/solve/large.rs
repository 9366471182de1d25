//! Solving with 1 to n² above order 6, where the numbers no longer fit in the bits of one word.
//!
//! The search always fills a cell of the line with the fewest blanks. The unused numbers are kept
//! in a linked list, so that the least and the greatest few are found without passing the used ones.

use super::linear::Equations;
use super::search::{Found, TRIES_BETWEEN_REPORTS};
use super::{Answers, Clash, MAX_LISTED, Reason, Solved, Step};
use crate::magic::Square;

/// The lines must not clash, and must force only numbers that can be used.
pub(super) fn solve(mut equations: Equations, limit: u64, progress: &mut dyn FnMut(u64)) -> Solved {
    let mut steps = Vec::new();
    follow_lines(&mut equations, &mut steps, None);
    let mut search = Search::new(&equations, limit, progress);
    search.descend();
    let found = search.found;
    let answers = match (found.count, found.stopped) {
        (count, true) => Answers::AtLeast { count, limit },
        (0, _) => {
            let is_open = |&line: &_| equations.grid.blanks_along(line).next().is_some();
            let open = equations.lines.iter().copied().filter(is_open);
            Answers::None(Clash::Search(open.collect()))
        }
        (count, _) => Answers::Exactly(count),
    };
    if answers == Answers::Exactly(1) {
        follow_lines(&mut equations, &mut steps, found.squares.first());
    }
    (steps, answers, found.squares)
}

/// Takes every step that the lines force. With the only `answer`, it goes on to the end.
fn follow_lines(equations: &mut Equations, steps: &mut Vec<Step>, answer: Option<&Square>) {
    loop {
        let searched = || {
            let cell = equations.grid.blanks().next()?;
            Some(Step::new(cell, answer?.cells()[cell], Reason::Search))
        };
        let Some(step) = equations.next_step().or_else(searched) else {
            return;
        };
        if let Some(cell) = step.cell {
            equations.grid.set(cell, Some(step.number as i64));
        }
        steps.push(step);
    }
}

struct Search<'a> {
    /// 0 where still blank.
    cells: Vec<i64>,
    lines: Vec<OpenLine>,
    /// For each cell, the lines through it.
    through: Vec<Vec<usize>>,
    unused: Unused,
    tries: u64,
    limit: u64,
    found: Found,
    progress: &'a mut dyn FnMut(u64),
}

struct OpenLine {
    /// The cells that were blank at the start.
    cells: Vec<usize>,
    blanks: usize,
    need: i64,
}

impl<'a> Search<'a> {
    fn new(equations: &Equations, limit: u64, progress: &'a mut dyn FnMut(u64)) -> Self {
        let given = equations.grid.cells();
        let mut through = vec![Vec::new(); given.len()];
        let mut lines = Vec::new();
        for &line in &equations.lines {
            let cells: Vec<usize> = equations.grid.blanks_along(line).collect();
            cells
                .iter()
                .for_each(|&cell| through[cell].push(lines.len()));
            lines.push(OpenLine {
                blanks: cells.len(),
                need: equations.need(line) as i64,
                cells,
            });
        }
        let mut unused = Unused::up_to(given.len());
        given
            .iter()
            .flatten()
            .for_each(|&it| unused.take(it as usize));
        Self {
            cells: given.iter().map(|cell| cell.unwrap_or(0)).collect(),
            lines,
            through,
            unused,
            tries: 0,
            limit,
            found: Found::default(),
            progress,
        }
    }

    fn descend(&mut self) {
        let Some(cell) = self.tightest_cell() else {
            self.found.count += 1;
            if self.found.squares.len() < MAX_LISTED {
                self.found.squares.extend(Square::new(self.cells.clone()));
            }
            return;
        };
        let (low, high) = self.range(cell);
        for number in (low..=high).map(|it| it as usize) {
            if !self.unused.has(number) {
                continue;
            } else if self.found.stopped || !self.may_try() {
                return;
            }
            self.place(cell, number);
            self.descend();
            self.lift(cell, number);
        }
    }

    /// On the line with the fewest blanks, the blank whose other lines have the fewest.
    fn tightest_cell(&self) -> Option<usize> {
        let open = self.lines.iter().filter(|line| line.blanks > 0);
        let line = open.min_by_key(|line| line.blanks)?;
        let blanks = line.cells.iter().copied().filter(|&it| self.cells[it] == 0);
        blanks.min_by_key(|&cell| {
            let crossing = self.through[cell].iter().map(|&it| self.lines[it].blanks);
            crossing.sum::<usize>() / self.through[cell].len()
        })
    }

    /// The numbers that leave each line through `cell` a need that its other blanks could meet.
    fn range(&self, cell: usize) -> (i64, i64) {
        let (mut low, mut high) = (1, self.cells.len() as i64);
        for line in self.through[cell].iter().map(|&it| &self.lines[it]) {
            let (least, greatest) = self.unused.extremes(line.blanks - 1);
            low = low.max(line.need - greatest);
            high = high.min(line.need - least);
        }
        (low, high)
    }

    fn place(&mut self, cell: usize, number: usize) {
        self.cells[cell] = number as i64;
        self.unused.take(number);
        for &line in &self.through[cell] {
            self.lines[line].blanks -= 1;
            self.lines[line].need -= number as i64;
        }
    }

    fn lift(&mut self, cell: usize, number: usize) {
        self.cells[cell] = 0;
        self.unused.put_back(number);
        for &line in &self.through[cell] {
            self.lines[line].blanks += 1;
            self.lines[line].need += number as i64;
        }
    }

    fn may_try(&mut self) -> bool {
        self.found.stopped = self.tries == self.limit;
        self.tries += 1;
        if self.tries.is_multiple_of(TRIES_BETWEEN_REPORTS) {
            (self.progress)(self.tries);
        }
        !self.found.stopped
    }
}

/// The unused numbers in a ring through 0. They must be put back in the reverse order of taking.
struct Unused {
    next: Vec<usize>,
    previous: Vec<usize>,
    is_taken: Vec<bool>,
}

impl Unused {
    fn up_to(last: usize) -> Self {
        Self {
            next: (1..=last).chain([0]).collect(),
            previous: [last].into_iter().chain(0..last).collect(),
            is_taken: vec![false; last + 1],
        }
    }

    fn has(&self, number: usize) -> bool {
        !self.is_taken[number]
    }

    fn take(&mut self, number: usize) {
        self.is_taken[number] = true;
        self.next[self.previous[number]] = self.next[number];
        self.previous[self.next[number]] = self.previous[number];
    }

    fn put_back(&mut self, number: usize) {
        self.is_taken[number] = false;
        self.next[self.previous[number]] = number;
        self.previous[self.next[number]] = number;
    }

    /// The least and the greatest total of `count` of them.
    fn extremes(&self, count: usize) -> (i64, i64) {
        let total = |links: &[usize]| {
            let numbers = std::iter::successors(Some(links[0]), |&it| Some(links[it]));
            numbers.take(count).sum::<usize>() as i64
        };
        (total(&self.next), total(&self.previous))
    }
}
