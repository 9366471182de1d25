//! One band of upper rows, taken through some orders while it is in cache. At each order one lower
//! row joins the band from the one before, and one leaves for the one after.

use super::Machine;
use super::band::{BAND_ROWS, Band};
use super::frozen::Frozen;
use super::periodic::Periodic;
use super::step::KernelStep;
use super::ties::Ties;
use super::toss::{Biased, Certain, Fair, TossMethod};
use super::tossed::Tossed;
use crate::aztec::tiling::Row;
use fearless_simd::dispatch;

pub struct Tile<'a> {
    /// The order that the band has reached.
    pub from: usize,
    /// One for each order after that.
    pub plans: &'a [TossMethod<'a>],
    pub first_upper: usize,
    pub upper: &'a mut [Row],
    pub first_lower: usize,
    /// Every lower row that is in the band at some time.
    pub lower: &'a mut [Row],
}

impl Tile<'_> {
    pub fn to(&self) -> usize {
        self.from + self.plans.len()
    }

    pub fn run(mut self, machine: &Machine) {
        let frozen = Frozen::of(&self);
        let words = frozen.live(self.to());
        let upper = &mut Band::new(&words);
        let lower = &mut Band::new(&words);
        let ties = &mut Ties::new(words.len());
        for place in 0..self.rows(self.from) {
            upper.load(place, &self.upper[place]);
            lower.load(place, self.partner(self.from, place));
        }
        for (plan, order) in self.plans.iter().zip(self.from + 1..) {
            // Either the last lower row leaves, or the diamond gains a row in this band.
            match self.rows(order - 1) {
                BAND_ROWS => lower.unload(BAND_ROWS - 1, self.partner(order - 1, BAND_ROWS - 1)),
                newest => upper.load(newest, &self.upper[newest]),
            }
            let joining = self.partner(order, 0);
            dispatch!(machine.processor.level, simd => lower.admit(simd, joining));
            let step = KernelStep {
                machine,
                order: order as u32,
                first_row: self.first_upper as u32,
                upper,
                lower,
                words: frozen.live(order),
            };
            let ties = ties.list();
            match *plan {
                TossMethod::Certain { vertical } => step.run(Certain { vertical }),
                TossMethod::Fair => step.run(Fair),
                TossMethod::Biased { threshold } => step.run(Biased { threshold, ties }),
                TossMethod::Periodic(ref period) => step.run(Periodic::new(period, ties)),
                TossMethod::Tossed(tosses) => step.run(Tossed::new(tosses, order)),
            }
        }
        for place in 0..self.rows(self.to()) {
            upper.unload(place, &mut self.upper[place]);
            lower.unload(place, self.partner(self.to(), place));
        }
        frozen.fill(&mut self);
    }

    /// How many of the band's rows exist at `order`. The other lanes hold nonsense.
    fn rows(&self, order: usize) -> usize {
        (order - self.first_upper).min(BAND_ROWS)
    }

    /// The lower row that is at `place` in the band at `order`.
    fn partner(&mut self, order: usize, place: usize) -> &mut Row {
        &mut self.lower[order - 1 - self.first_upper - place - self.first_lower]
    }
}
