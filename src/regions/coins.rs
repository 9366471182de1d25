//! Seeded random numbers. Saved links depend on every bit of them: they must never change.

/// Each choice has a number of its own, so a sample does not depend on the order of work.
#[derive(Clone, Copy)]
pub struct Coins(u64);

impl Coins {
    /// The seed is scrambled first, so that neighbouring seeds share nothing.
    pub fn new(seed: u64) -> Self {
        Self(Self(seed).bits(1))
    }

    /// For this choice, one of 2^52 evenly spaced numbers strictly between 0 and 1.
    pub fn uniform(self, choice: u64) -> f64 {
        let from_one_to_two = f64::from_bits(1.0_f64.to_bits() | self.bits(choice) >> 12);
        from_one_to_two - (1.0 - f64::EPSILON / 2.0)
    }

    /// An output of SplitMix64 (Steele, Lea and Flood).
    fn bits(self, index: u64) -> u64 {
        let state = self
            .0
            .wrapping_add(index.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let state = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let state = (state ^ state >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        state ^ state >> 31
    }
}
