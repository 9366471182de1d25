//! The tests for the families that need more than the sums of whole lines.

use super::{Pattern, Square};

/// The least order that has a ring round a smaller magic square.
pub(super) const LEAST_BORDERED: usize = 5;

/// How many rings come off a square before it is down to order 3 or 4.
pub(super) fn ring_count(order: usize) -> usize {
    order.saturating_sub(3) / 2
}

pub(super) fn is_prime(entry: i64) -> bool {
    u64::try_from(entry).is_ok_and(primal_check::miller_rabin)
}

impl Square {
    /// The sum of each of `patterns`, if they all have the same one.
    pub(super) fn shared_sum(&self, patterns: impl Iterator<Item = Pattern>) -> Option<i128> {
        let mut sums = patterns.map(|pattern| self.pattern_sum(pattern));
        let first = sums.next()?;
        sums.all(|sum| sum == first).then_some(first)
    }

    pub(super) fn is_compact(&self) -> bool {
        self.shared_sum(Pattern::blocks(self.order())).is_some()
    }

    /// What a most-perfect square has besides being magic and compact.
    pub(super) fn has_equal_diagonal_pairs(&self) -> bool {
        let order = self.order();
        order.is_multiple_of(2) && self.shared_sum(Pattern::diagonal_pairs(order)).is_some()
    }

    /// What a Franklin square has besides being compact, given the sum of a row.
    pub(super) fn has_franklin_lines(&self, sum: i128) -> bool {
        let order = self.order();
        order.is_multiple_of(2)
            && self.shared_sum(Pattern::halves(order)).is_some()
            && self.shared_sum(Pattern::bent_diagonals(order)) == Some(sum)
    }

    /// How many rings must come off a magic square to leave one that is not magic, if any do.
    pub(super) fn first_broken_ring(&self) -> Option<usize> {
        // A line of an inner square is a line of the square round it, less its two ends. So it is
        // enough that all those pairs of ends agree, which keeps the whole test linear in the cells.
        let order = self.order();
        (1..=ring_count(order)).find(|&rings| {
            let near = rings - 1;
            let far = order - rings;
            let entry = |row, column| i128::from(self.get(row, column));
            let wanted = entry(near, near) + entry(far, far);
            let agrees = |at| {
                entry(at, near) + entry(at, far) == wanted
                    && entry(near, at) + entry(far, at) == wanted
            };
            entry(near, far) + entry(far, near) != wanted || !(rings..far).all(agrees)
        })
    }
}
