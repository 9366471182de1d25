//! Meeting in the middle: every way to take a key from each group so that they add up to a total.
//!
//! List the totals of half the groups, and look among them for what each total of the other half
//! lacks: two lists of a thousand try a million choices. A hash table would do for the looking, but
//! hardly any totals match. So each list is first passed through a sieve of the other, which is small
//! enough to stay in the processor's cache, and only the few totals that get through are ever stored.

use std::ops::ControlFlow;

/// Which option is taken from each group.
pub(super) type Picks = Vec<usize>;

/// How many ways there are to take an option from each group, or `u64::MAX` if more.
pub(super) fn choices(groups: &[Vec<i64>]) -> u64 {
    let sizes = groups.iter().map(|group| group.len() as u64);
    sizes.fold(1, u64::saturating_mul)
}

/// Visits every answer, until `visit` breaks. The time goes as the root of the [`choices`].
pub(super) fn each<B>(
    groups: &[Vec<i64>],
    total: i64,
    mut visit: impl FnMut(Picks) -> ControlFlow<B>,
) -> ControlFlow<B> {
    // The first half is gone through twice, so it should be the shorter.
    let cost = |&at: &usize| 2 * choices(&groups[..at]) + choices(&groups[at..]);
    let (first, second) = groups.split_at((0..groups.len()).min_by_key(cost).unwrap_or(0));
    let totals = Totals::of(first);
    let mut lacks = Totals::of(second);
    lacks.take_from(total);

    let mut sieve = Sieve::new(totals.len(), 0x9e37_79b9_7f4a_7c15);
    totals.visit(|key, _| sieve.insert(key));
    let lacking = lacks.sifted(&sieve);
    let mut sieve = Sieve::new(totals.len(), 0xd6e8_feb8_6659_fd93);
    lacking.iter().for_each(|&(key, _)| sieve.insert(key));
    let mut offered = totals.sifted(&sieve);
    offered.sort_unstable();

    for (key, late) in lacking {
        let from = offered.partition_point(|&(other, _)| other < key);
        for &(_, early) in offered[from..].iter().take_while(|other| other.0 == key) {
            visit(picks(first, early).chain(picks(second, late)).collect())?;
        }
    }
    ControlFlow::Continue(())
}

/// The picks that make the total at this place in the list.
fn picks(groups: &[Vec<i64>], mut place: usize) -> impl Iterator<Item = usize> {
    groups.iter().map(move |group| {
        let pick = place % group.len();
        place /= group.len();
        pick
    })
}

/// The total of every choice, with the first group's option changing fastest. Each is one of `fast`
/// plus one of `slow`, so the whole list is never held.
struct Totals {
    fast: Vec<i64>,
    slow: Vec<i64>,
}

impl Totals {
    fn of(groups: &[Vec<i64>]) -> Self {
        let mut fast = vec![0];
        let mut slow = vec![0];
        for group in groups {
            let list = if fast.len() < 100 {
                &mut fast
            } else {
                &mut slow
            };
            let mut longer = Vec::with_capacity(list.len() * group.len());
            match **list {
                [only] => longer.extend(group.iter().map(|key| only + key)),
                _ => group
                    .iter()
                    .for_each(|key| longer.extend(list.iter().map(|total| total + key))),
            }
            *list = longer;
        }
        Self { fast, slow }
    }

    fn len(&self) -> usize {
        self.fast.len() * self.slow.len()
    }

    /// Turns each total into what it lacks of `whole`.
    fn take_from(&mut self, whole: i64) {
        self.fast.iter_mut().for_each(|key| *key = -*key);
        self.slow.iter_mut().for_each(|key| *key = whole - *key);
    }

    fn visit(&self, mut visit: impl FnMut(i64, usize)) {
        for (run, slow) in self.slow.iter().enumerate() {
            for (at, fast) in self.fast.iter().enumerate() {
                visit(slow + fast, run * self.fast.len() + at);
            }
        }
    }

    /// The totals that pass, each with its place in the list.
    fn sifted(&self, sieve: &Sieve) -> Vec<(i64, usize)> {
        let mut passed = Vec::new();
        self.visit(|key, place| {
            if sieve.passes(key) {
                passed.push((key, place));
            }
        });
        passed
    }
}

/// A Bloom filter, with both of a key's bits in one word. It passes every key that was inserted, and
/// about one in a hundred of the rest.
struct Sieve {
    words: Vec<u64>,
    /// An odd number, for multiplicative hashing. Sieves with different ones make different mistakes.
    multiplier: u64,
}

impl Sieve {
    fn new(keys: usize, multiplier: u64) -> Self {
        let words = vec![0; keys.div_ceil(4).next_power_of_two()];
        Self { words, multiplier }
    }

    #[inline(always)]
    fn bits(&self, key: i64) -> (usize, u64) {
        // Only the high bits of a product depend on all of the key.
        let hash = ((key ^ key >> 32) as u64).wrapping_mul(self.multiplier);
        let word = (hash >> 30) as usize & (self.words.len() - 1);
        (word, 1 << (hash >> 58) | 1 << (hash >> 52 & 63))
    }

    #[inline(always)]
    fn insert(&mut self, key: i64) {
        let (word, bits) = self.bits(key);
        self.words[word] |= bits;
    }

    #[inline(always)]
    fn passes(&self, key: i64) -> bool {
        let (word, bits) = self.bits(key);
        self.words[word] & bits == bits
    }
}
