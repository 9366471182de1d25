//! Checks an explanation as a sceptic would: each step from what was known before it, and without
//! a look at the answer.

use crate::reference::{enumerate, enumerate_lines, normal_sum, places, unused};
use squaredance::magic::solve::{Clash, Fit, Reason, Step};
use squaredance::magic::{Line, Partial};

#[derive(Clone)]
pub struct Sceptic {
    pub grid: Partial,
    pub sum: Option<i128>,
}

fn can_make(numbers: &[i64], count: usize, need: i128) -> bool {
    let with = |at: usize| can_make(&numbers[at + 1..], count - 1, need - numbers[at] as i128);
    match count {
        0 => need == 0,
        _ => need > 0 && (0..numbers.len()).any(with),
    }
}

impl Sceptic {
    pub fn normal(grid: &Partial) -> Self {
        Self {
            grid: grid.clone(),
            sum: Some(normal_sum(grid.order()).into()),
        }
    }

    pub fn blanks(&self, line: Line) -> Vec<usize> {
        let mut cells = places(line, self.grid.order());
        cells.retain(|&cell| self.grid.cells()[cell].is_none());
        cells
    }

    pub fn need(&self, line: Line) -> i128 {
        let cells = places(line, self.grid.order()).into_iter();
        let numbers = cells.filter_map(|cell| self.grid.cells()[cell]);
        self.sum.unwrap_or(0) - numbers.map(i128::from).sum::<i128>()
    }

    pub fn fits(&self, number: i64, line: Line) -> bool {
        let mut others = unused(&self.grid);
        others.retain(|&other| other != number);
        let rest = self.need(line) - number as i128;
        can_make(&others, self.blanks(line).len() - 1, rest)
    }

    /// Checks the narrowing of a cell, and gives the numbers that are left.
    fn narrowed(&self, cell: usize, fits: &[Fit]) -> Vec<i64> {
        let mut left = unused(&self.grid);
        for fit in fits {
            assert!(self.blanks(fit.line).contains(&cell));
            left.retain(|&number| self.fits(number, fit.line));
            assert_eq!(left, fit.numbers);
        }
        left
    }

    /// Checks that the weighted lines leave the step's unknown alone, with the step's number.
    fn check_sum(&self, step: &Step, weights: &[(Line, i64)]) {
        let sum = self.grid.cells().len();
        let (mut coefficients, mut total) = (vec![0; sum + 1], 0);
        for &(line, weight) in weights {
            for cell in self.blanks(line) {
                coefficients[cell] += weight as i128;
            }
            coefficients[sum] -= if self.sum.is_none() {
                weight as i128
            } else {
                0
            };
            total += weight as i128 * self.need(line);
        }
        let times = std::mem::take(&mut coefficients[step.cell.unwrap_or(sum)]);
        assert!(times != 0 && coefficients.iter().all(|&other| other == 0));
        assert_eq!(times * step.number, total);
    }

    pub fn follow(&mut self, steps: &[Step]) {
        for step in steps {
            self.check(step);
            match step.cell {
                Some(cell) => {
                    assert_eq!(self.grid.cells()[cell], None);
                    self.grid.set(cell, Some(step.number.try_into().unwrap()));
                }
                None => assert_eq!(self.sum.replace(step.number), None),
            }
        }
    }

    fn check(&self, step: &Step) {
        let (cell, number) = (step.cell.unwrap_or(usize::MAX), step.number as i64);
        match &step.reason {
            Reason::Line(line) => self.check_sum(step, &[(*line, 1)]),
            Reason::Together(weights) => self.check_sum(step, weights),
            Reason::Crossing(fits) => assert_eq!(self.narrowed(cell, fits), [number]),
            Reason::OnlyPlace(lines) => {
                assert!(unused(&self.grid).contains(&number));
                assert!(lines.iter().all(|&line| !self.fits(number, line)));
                let barred: Vec<_> = lines.iter().flat_map(|&line| self.blanks(line)).collect();
                let cells = self.grid.cells();
                let open =
                    (0..cells.len()).filter(|at| cells[*at].is_none() && !barred.contains(at));
                assert_eq!(open.collect::<Vec<_>>(), [cell]);
            }
            Reason::Trial { fits, cases } => {
                let mut left = self.narrowed(cell, fits);
                for case in cases {
                    let mut supposing = self.clone();
                    supposing.grid.set(cell, Some(case.number));
                    supposing.follow(&case.steps);
                    supposing.check_clash(&case.clash);
                    left.retain(|&other| other != case.number);
                }
                assert_eq!(left, [number]);
            }
            Reason::Search => {
                let answers = enumerate(&self.grid);
                assert!(answers.iter().all(|answer| answer.cells()[cell] == number));
            }
            other => panic!("no check for {other:?}"),
        }
    }

    /// For the numbers 1 to n².
    pub fn check_clash(&self, clash: &Clash) {
        match *clash {
            Clash::Repeat(first, second) => {
                let cells = self.grid.cells();
                assert!(first != second && cells[first].is_some() && cells[first] == cells[second]);
            }
            Clash::Line(line) => {
                let blanks = self.blanks(line).len();
                assert!(!can_make(&unused(&self.grid), blanks, self.need(line)));
            }
            Clash::Crossing(cell, ref lines) => {
                assert!(lines.iter().all(|&line| self.blanks(line).contains(&cell)));
                let fits_all = |&number: &i64| lines.iter().all(|&line| self.fits(number, line));
                assert!(!unused(&self.grid).iter().any(fits_all));
            }
            // Two cells forced to one number take more lines than the second of them names.
            Clash::Forced { value: (_, 1), .. } => assert_eq!(enumerate(&self.grid), []),
            _ => assert_eq!(enumerate_lines(&self.grid, clash.lines(), 1), []),
        }
    }
}
