//! Coins that a descent has tossed already, which only need fetching.

use super::band::{LANES, SHEETS};
use super::keys::{ColumnKeys, RowKeys};
use super::toss::Toss;
use crate::aztec::descent::Tosses;
use fearless_simd::{prelude::*, u32x8};

pub struct Tossed<'a> {
    tosses: &'a Tosses,
    order: usize,
    /// The tosses of each row of the sheet in hand, from its first live word.
    rows: [&'a [u32]; LANES],
}

impl<'a> Tossed<'a> {
    pub fn new(tosses: &'a Tosses, order: usize) -> Self {
        Self {
            tosses,
            order,
            rows: [&[]; LANES],
        }
    }
}

impl Toss for Tossed<'_> {
    #[inline(always)]
    fn begin(&mut self, first_row: usize, first_word: usize) {
        unrolled!(lane => {
            // The lanes past the last row hold nonsense, so any row's coins will do for them.
            let i = (first_row + lane * SHEETS).min(self.order - 1);
            self.rows[lane] = &self.tosses.row(self.order, i)[first_word..];
        });
    }

    #[inline(always)]
    fn horizontal<S: Simd>(
        &mut self,
        holes: u32x8<S>,
        word: usize,
        _: &RowKeys<S>,
        _: &ColumnKeys,
    ) -> u32x8<S> {
        let mut vertical = [0; LANES];
        unrolled!(lane => { vertical[lane] = self.rows[lane][word] });
        !u32x8::load_array(holes.simd, vertical)
    }
}
