//! Tosses the coins of 256 blocks at once, by comparing their numbers with the threshold digit by
//! digit. Every path gives what `Coins::number` gives.

use super::band::Column;
use super::keys::{ColumnKeys, RowKeys};
use super::periodic::Pattern;
use super::ties::TieList;
use crate::aztec::descent::Tosses;
use crate::aztec::odds::{CERTAIN, OrderOdds};
use fearless_simd::{prelude::*, u32x8};

/// The cheapest way to toss one order's coins.
pub enum TossMethod<'a> {
    Certain {
        vertical: bool,
    },
    Fair,
    Biased {
        threshold: u32,
    },
    /// A pattern for each row of the period.
    Periodic(Vec<Pattern>),
    Tossed(&'a Tosses),
}

impl<'a> TossMethod<'a> {
    pub fn new(odds: OrderOdds<'a>) -> Self {
        match odds {
            OrderOdds::Same(threshold @ (0 | CERTAIN)) => Self::Certain {
                vertical: threshold == CERTAIN,
            },
            OrderOdds::Same(threshold) if threshold == CERTAIN / 2 => Self::Fair,
            OrderOdds::Same(threshold) => Self::Biased {
                threshold: threshold as u32,
            },
            OrderOdds::Periodic {
                columns,
                thresholds,
            } => Self::Periodic(thresholds.chunks(columns).map(Pattern::new).collect()),
            OrderOdds::Tossed { tosses, .. } => Self::Tossed(tosses),
        }
    }
}

/// One order's coins. Each sheet begins, asks for each of its words in turn, and settles.
pub trait Toss {
    #[inline(always)]
    fn begin(&mut self, _first_row: usize, _first_word: usize) {}

    /// Which of `holes` to fill horizontally. The other bits may be anything.
    fn horizontal<S: Simd>(
        &mut self,
        holes: u32x8<S>,
        word: usize,
        rows: &RowKeys<S>,
        columns: &ColumnKeys,
    ) -> u32x8<S>;

    /// Settles the ties.
    #[inline(always)]
    fn settle<S: Simd>(&mut self, _: &mut [Column], _: &mut [Column], _: &RowKeys<S>, _: usize) {}
}

pub struct Certain {
    pub vertical: bool,
}

impl Toss for Certain {
    #[inline(always)]
    fn horizontal<S: Simd>(
        &mut self,
        holes: u32x8<S>,
        _: usize,
        _: &RowKeys<S>,
        _: &ColumnKeys,
    ) -> u32x8<S> {
        u32x8::splat(holes.simd, if self.vertical { 0 } else { u32::MAX })
    }
}

/// At one half the first digit settles every coin.
pub struct Fair;

impl Toss for Fair {
    #[inline(always)]
    fn horizontal<S: Simd>(
        &mut self,
        _: u32x8<S>,
        _: usize,
        rows: &RowKeys<S>,
        columns: &ColumnKeys,
    ) -> u32x8<S> {
        rows.digits(columns[0])
    }
}

/// One threshold for every block.
pub struct Biased<'a> {
    pub threshold: u32,
    pub ties: TieList<'a>,
}

impl Toss for Biased<'_> {
    #[inline(always)]
    fn horizontal<S: Simd>(
        &mut self,
        holes: u32x8<S>,
        word: usize,
        rows: &RowKeys<S>,
        columns: &ColumnKeys,
    ) -> u32x8<S> {
        if is_zero(holes) {
            return holes;
        }
        let Comparison { at_least, above } = Comparison::equal(holes.simd)
            .after_four(rows, &columns[4..], self.threshold >> 24)
            .after_four(rows, &columns[..4], self.threshold >> 28);
        self.ties.note(word, holes & at_least & !above);
        at_least
    }

    #[inline(always)]
    fn settle<S: Simd>(
        &mut self,
        upper: &mut [Column],
        lower: &mut [Column],
        rows: &RowKeys<S>,
        first_word: usize,
    ) {
        let threshold = |_, _| self.threshold;
        self.ties
            .settle((upper, lower), rows, first_word, threshold);
    }
}

/// How 256 numbers compare with the threshold, on the digits so far. The least significant come first.
#[derive(Clone, Copy)]
struct Comparison<S: Simd> {
    at_least: u32x8<S>,
    above: u32x8<S>,
}

impl<S: Simd> Comparison<S> {
    #[inline(always)]
    fn equal(simd: S) -> Self {
        Self {
            at_least: u32x8::splat(simd, u32::MAX),
            above: u32x8::splat(simd, 0),
        }
    }

    /// Against a 1, a number with a 0 falls below. Against a 0, a number with a 1 rises above.
    #[inline(always)]
    fn after(self, ones: u32x8<S>, threshold_has_one: bool) -> Self {
        let (at_least, above) = match threshold_has_one {
            true => (self.at_least & ones, self.above & ones),
            false => (self.at_least | ones, self.above | ones),
        };
        Self { at_least, above }
    }

    /// Takes four digits, against the lowest four of `threshold`. Their 16 cases are compiled apart,
    /// so that one jump, always predicted, takes the place of a branch for each digit.
    #[inline(always)]
    fn after_four(self, rows: &RowKeys<S>, columns: &[u32], threshold: u32) -> Self {
        let eights = rows.digits(columns[0]);
        let fours = rows.digits(columns[1]);
        let twos = rows.digits(columns[2]);
        let units = rows.digits(columns[3]);
        macro_rules! cases {
            ($($case:literal)*) => {
                match threshold % 16 {
                    $($case => self
                        .after(units, $case % 2 >= 1)
                        .after(twos, $case % 4 >= 2)
                        .after(fours, $case % 8 >= 4)
                        .after(eights, $case >= 8),)*
                    _ => unreachable!(),
                }
            };
        }
        cases!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    }
}

/// Words with no holes, at the edges of the frozen corners, cost no hashing.
#[inline(always)]
pub fn is_zero<S: Simd>(words: u32x8<S>) -> bool {
    let (low, high) = words.split();
    (low | high).simd_eq(0).all_true()
}
