//! Seeded choices that are the same on every machine.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

pub(super) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Written out, because `rand` may change how it samples a range, and seeds must not change.
    /// The bias, under `bound` in 2^64, is far too small to matter.
    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    /// Fisher and Yates's shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
