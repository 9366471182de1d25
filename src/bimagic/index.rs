//! A list of series, indexed for the two searches that the method is made of.
//!
//! A subset of the list is a row of bits, one for each series, so 64 are tested at a time.

use super::series::{Series, least};

pub(super) struct Index {
    pub series: Vec<Series>,
    words: usize,
    /// For each number, the series that hold it.
    holding: Vec<u64>,
}

impl Index {
    pub fn new(series: Vec<Series>) -> Self {
        let words = series.len().div_ceil(64).max(1);
        let mut holding = vec![0; 64 * words];
        for (at, one) in series.iter().enumerate() {
            for number in one.numbers() {
                holding[usize::from(number - 1) * words + at / 64] |= 1 << (at % 64);
            }
        }
        Self {
            series,
            words,
            holding,
        }
    }

    fn holding(&self, number: u8) -> &[u64] {
        &self.holding[usize::from(number - 1) * self.words..][..self.words]
    }

    /// For each of `lines` in turn, the subset that meets it.
    pub fn meeting_each(&self, lines: &[Series]) -> Subsets {
        let words = self.words;
        let mut bits = vec![0; lines.len() * words];
        for (subset, line) in bits.chunks_exact_mut(words).zip(lines) {
            let holding = line.numbers().map(|number| self.holding(number));
            for (at, word) in subset.iter_mut().enumerate() {
                *word = holding.iter().fold(0, |any, holders| any | holders[at]);
            }
        }
        Subsets { words, bits }
    }

    /// The series that are in all eight of the `chosen` subsets.
    pub fn in_all(&self, subsets: &Subsets, chosen: [usize; 8]) -> Vec<Series> {
        let chosen = chosen.map(|at| subsets.get(at));
        let mut found = Vec::new();
        for word in 0..subsets.words {
            let common = chosen.iter().fold(!0, |all, subset| all & subset[word]);
            found.extend(ones(common).map(|bit| self.series[word * 64 + bit]));
        }
        found
    }

    /// Visits each way to split 1 to 64 into eight of the series, in dictionary order. The visitor
    /// gets their places in the list, and the subset that each series in the list meets.
    pub fn partitions(&self, visit: &mut dyn FnMut([usize; 8], &Subsets)) {
        let mut search = Search {
            index: self,
            meeting: &self.meeting_each(&self.series),
            chosen: [0; 8],
            visit,
        };
        search.extend(0, !0, &mut vec![!0; 9 * self.words]);
    }
}

/// Several subsets of one [`Index`].
pub(super) struct Subsets {
    words: usize,
    bits: Vec<u64>,
}

impl Subsets {
    fn get(&self, at: usize) -> &[u64] {
        &self.bits[at * self.words..][..self.words]
    }
}

struct Search<'a> {
    index: &'a Index,
    meeting: &'a Subsets,
    chosen: [usize; 8],
    visit: &'a mut dyn FnMut([usize; 8], &Subsets),
}

impl Search<'_> {
    /// Covers the least number left in every possible way. `stack` starts with the subset that
    /// misses all the series chosen so far, and has room for the deeper ones.
    fn extend(&mut self, depth: usize, left: u64, stack: &mut [u64]) {
        if depth == 8 {
            return (self.visit)(self.chosen, self.meeting);
        }
        let (free, deeper) = stack.split_at_mut(self.index.words);
        for (word, holders) in self.index.holding(least(left)).iter().enumerate() {
            for at in ones(holders & free[word]).map(|bit| word * 64 + bit) {
                for ((next, free), met) in deeper.iter_mut().zip(&*free).zip(self.meeting.get(at)) {
                    *next = free & !met;
                }
                self.chosen[depth] = at;
                self.extend(depth + 1, left ^ self.index.series[at].bits(), deeper);
            }
        }
    }
}

fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}
