//! The story's counting and searching, in the worker.

use super::slate::fair_share;
use crate::bimagic::{Choice, Outcome, Series, trimagic};
use crate::magic::solve::Problem;
use crate::magic::{Partial, Square};
use crate::web::prelude::*;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

/// The orders whose lines are counted.
pub const LINE_ORDERS: RangeInclusive<usize> = 3..=8;
pub const TRIMAGIC_ORDER: usize = 32;
/// A weaving is offered only if its diagonals fit a row of buttons.
pub const MOST_DIAGONALS: usize = 6;

#[derive(Clone, Serialize, Deserialize)]
pub struct Counts {
    /// In standard form.
    pub squares_of_four: Vec<Square>,
    lines: Vec<LineCounts>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct LineCounts {
    /// How many sets of n numbers have the magic sum.
    pub magic: u64,
    /// How many of those have the right sum of squares too.
    pub series: u64,
}

impl Counts {
    pub fn lines_of(&self, order: usize) -> Option<LineCounts> {
        self.lines
            .get(order.checked_sub(*LINE_ORDERS.start())?)
            .copied()
    }
}

impl LineCounts {
    /// How many magic lines there are to each series, if there is any series.
    pub fn odds(self) -> Option<u64> {
        (self.magic + self.series / 2).checked_div(self.series)
    }
}

#[derive(Default)]
pub struct Counter;

impl Service for Counter {
    const NAME: &'static str = "magic-story-counts";
    const KEEPS_REPLY: bool = true;
    type Request = ();
    type Progress = ();
    type Reply = Counts;

    fn run(&mut self, (): (), _: &mut Outbox<Self>) -> Result<Counts, Halt> {
        // There is only one answer, so it is worked out once.
        static COUNTED: OnceLock<Counts> = OnceLock::new();
        if let Some(counts) = COUNTED.get() {
            return Ok(counts.clone());
        }
        let counts = Counts::work_out()?;
        Ok(COUNTED.get_or_init(|| counts).clone())
    }
}

impl Counts {
    fn work_out() -> Result<Self, Halt> {
        let empty = Partial::new(vec![None; 16]).ok_or("16 cells make no square")?;
        let forms = Problem::new(empty).solve()?.standard_forms();
        let count = |order| LineCounts {
            magic: magic_lines(order),
            series: match order {
                8 => Series::all().len() as u64,
                _ => series(
                    order as i64,
                    (order * order) as i64,
                    [1, 2].map(|it| fair_share(order, it)),
                ),
            },
        };
        Ok(Self {
            squares_of_four: forms.ok_or("the squares of order 4 were not all listed")?,
            lines: LINE_ORDERS.map(count).collect(),
        })
    }
}

/// How many sets of n numbers from 1 to n² have the magic sum.
pub fn magic_lines(order: usize) -> u64 {
    let sum = fair_share(order, 1) as usize;
    // For each size and each total, the sets among the numbers so far.
    let mut sets = vec![vec![0; sum + 1]; order + 1];
    sets[0][0] = 1;
    for number in 1..=order * order {
        for size in (1..=order).rev() {
            for total in number..=sum {
                sets[size][total] += sets[size - 1][total - number];
            }
        }
    }
    sets[order][sum]
}

/// How many sets of `size` numbers from 1 to `most` have this sum and this sum of squares.
fn series(size: i64, most: i64, [sum, squares]: [i64; 2]) -> u64 {
    // Squares add to the least when the numbers are equal, and to the most when they are extreme.
    if sum < size || sum * sum > size * squares || squares > most * sum {
        return 0;
    }
    if size == 1 {
        return u64::from(sum <= most && sum * sum == squares);
    }
    let with_greatest = |it: i64| series(size - 1, it - 1, [sum - it, squares - it * it]);
    (sum / size..=most).map(with_greatest).sum()
}

/// Two sets of series woven together, and all that can be made of them.
#[derive(Clone, Serialize, Deserialize)]
pub struct Threads {
    /// The seed that gives these series in the Bimagic panel.
    pub seed: u64,
    pub woven: Square,
    pub diagonals: Vec<[i64; 8]>,
    pub fittings: Vec<Fitting>,
    /// For the last chapter, from the seed that was asked for.
    pub trimagic: Square,
}

/// Two diagonals that fit, and the orders of the rows and of the columns that straighten them.
#[derive(Clone, Serialize, Deserialize)]
pub struct Fitting {
    pub diagonals: [usize; 2],
    pub rows: [usize; 8],
    pub columns: [usize; 8],
}

impl Fitting {
    pub fn square(&self, woven: &Square) -> Square {
        Square::from_fn(8, |row, column| {
            woven.get(self.rows[row], self.columns[column])
        })
    }
}

#[derive(Default)]
pub struct Weaver;

impl Service for Weaver {
    const NAME: &'static str = "magic-story-weaver";
    const KEEPS_REPLY: bool = true;
    type Request = u64;
    type Progress = ();
    type Reply = Threads;

    fn run(&mut self, first_seed: u64, outbox: &mut Outbox<Self>) -> Result<Threads, Halt> {
        let mut seed = first_seed;
        loop {
            // There must be a pair that does not fit, or the reader would have nothing to find.
            if let Outcome::Conjugate {
                semi,
                diagonals,
                fits,
            } = Choice::seeded(seed).outcome()
                && diagonals.len() <= MOST_DIAGONALS
                && 2 * fits.len() < diagonals.len() * (diagonals.len() - 1)
            {
                let fittings = fits.iter().map(|fit| Fitting {
                    diagonals: fit.diagonals,
                    rows: fit.rows,
                    columns: fit.columns,
                });
                return Ok(Threads {
                    seed,
                    woven: semi.grid().into(),
                    diagonals: diagonals
                        .iter()
                        .map(|it| it.numbers().map(i64::from))
                        .collect(),
                    fittings: fittings.collect(),
                    trimagic: trimagic(TRIMAGIC_ORDER, first_seed)?,
                });
            }
            outbox.progress(|| ());
            seed = seed.wrapping_add(1);
        }
    }
}
