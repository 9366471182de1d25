//! Exact cover: ways to take one series from each of some lists, with no cell in common.
//!
//! Take a series from the shortest list, strike out all that meet it, and go on. Nearly all the work
//! is deep in that tree, where the lists are short. There each list becomes a word with a bit for each
//! series, and striking out is one AND.

use std::ops::ControlFlow::{self, Break, Continue};

/// A set of up to 128 cells.
pub(super) type Cells = u128;

/// For each short list, a set of its series. Any after the first 64 are passed over.
type Words = [u64; SHORT_LISTS];

const SHORT_LISTS: usize = 6;
/// How many times one search may come down to short lists. It is about a second's work.
const PATIENCE: usize = 50_000;

/// Visits covers of all but one list, until `visit` breaks or the search has gone on too long. The
/// cells that are left over have the sums that are left over, and so are a series too.
pub(super) fn each<B>(
    lists: Vec<Vec<Cells>>,
    visit: &mut dyn FnMut(&[Cells]) -> ControlFlow<B>,
) -> Option<B> {
    let mut search = Cover {
        chosen: Vec::new(),
        patience: PATIENCE,
        visit,
    };
    search.long_lists(lists).break_value().flatten()
}

struct Cover<'a, B> {
    chosen: Vec<Cells>,
    patience: usize,
    visit: &'a mut dyn FnMut(&[Cells]) -> ControlFlow<B>,
}

/// A series in a short list, and those of the later lists that it does not meet.
type Entry = (Cells, Words);

impl<B> Cover<'_, B> {
    fn long_lists(&mut self, mut lists: Vec<Vec<Cells>>) -> ControlFlow<Option<B>> {
        lists.sort_by_cached_key(Vec::len);
        let last = lists.len() - 1;
        if last == 0 || last <= SHORT_LISTS && lists[0].len() <= 64 {
            if self.patience == 0 {
                return Break(None);
            }
            self.patience -= 1;
            let (entries, all) = indexed(&lists[..last]);
            return self.short_lists(&entries, 0, &all).map_break(Some);
        }
        for &series in &lists[0] {
            self.chosen.push(series);
            self.long_lists(lists[1..].iter().map(|list| apart(list, series)).collect())?;
            self.chosen.pop();
        }
        Continue(())
    }

    fn short_lists(&mut self, lists: &[Vec<Entry>], at: usize, left: &Words) -> ControlFlow<B> {
        let Some(list) = lists.get(at) else {
            return (self.visit)(&self.chosen);
        };
        for (series, apart) in members(left[at]).map(|member| &list[member]) {
            let left = both(left, apart);
            if none_is_empty(&left) {
                self.chosen.push(*series);
                self.short_lists(lists, at + 1, &left)?;
                self.chosen.pop();
            }
        }
        Continue(())
    }
}

/// The entries of short lists, and the set of all their series. A word with no list is full.
fn indexed(lists: &[Vec<Cells>]) -> (Vec<Vec<Entry>>, Words) {
    let mut all = [u64::MAX; SHORT_LISTS];
    // For each cell, the series of the later lists that do not hold it.
    let mut without = [all; 128];
    let mut entries = vec![Vec::new(); lists.len()];
    let cells = |series: Cells| {
        members(series as u64).chain(members((series >> 64) as u64).map(|cell| cell + 64))
    };
    for (at, list) in lists.iter().enumerate().rev() {
        let list = &list[..list.len().min(64)];
        let entry = |&series: &Cells| {
            let mut apart = [u64::MAX; SHORT_LISTS];
            for cell in cells(series) {
                apart = both(&apart, &without[cell]);
            }
            (series, apart)
        };
        entries[at] = list.iter().map(entry).collect();
        all[at] = 0;
        for (member, &series) in list.iter().enumerate() {
            all[at] |= 1 << member;
            cells(series).for_each(|cell| without[cell][at] ^= 1 << member);
        }
    }
    (entries, all)
}

// These two are written out, because the page's build is for size and unrolls no loop.

#[inline(always)]
fn both(one: &Words, other: &Words) -> Words {
    let at = |list: usize| one[list] & other[list];
    [at(0), at(1), at(2), at(3), at(4), at(5)]
}

/// Without a branch: a word or its negative has the top bit set, unless the word is zero.
#[inline(always)]
fn none_is_empty(words: &Words) -> bool {
    let at = |list: usize| words[list] | words[list].wrapping_neg();
    (at(0) & at(1) & at(2) & at(3) & at(4) & at(5)) >> 63 == 1
}

/// Those of `list` that do not meet `series`. Which they are cannot be predicted, so it does not branch.
fn apart(list: &[Cells], series: Cells) -> Vec<Cells> {
    let mut kept = list.to_vec();
    let mut count = 0;
    for &other in list {
        kept[count] = other;
        count += usize::from(other & series == 0);
    }
    kept.truncate(count);
    kept
}

fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let least = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        least
    })
}
