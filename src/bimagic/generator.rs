//! Generators, and the ten collections that Coccoz's method draws them from.

use super::Series;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Eight disjoint series: all the rows of a square, or all its columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Generator(pub [Series; 8]);

impl Generator {
    /// How many of its series are in each group, if all are balanced.
    pub fn group_sizes(&self) -> Option<[u8; 5]> {
        let mut sizes = [0; 5];
        for series in self.0 {
            sizes[usize::from(series.group()? - 1)] += 1;
        }
        Some(sizes)
    }

    pub fn collection(&self) -> Option<Collection> {
        let sizes = self.group_sizes()?;
        let has_four = |group: u8| sizes[usize::from(group - 1)] == 4;
        Collection::all().find(|collection| collection.groups().into_iter().all(has_four))
    }

    pub fn has_same_series(&self, other: &Self) -> bool {
        self.0.iter().all(|series| other.0.contains(series))
    }

    /// Whether `series` meets all eight, and so, having eight numbers, each exactly once.
    pub fn is_crossed_by(&self, series: Series) -> bool {
        self.0.iter().all(|line| line.meets(series))
    }

    pub fn is_conjugate_to(&self, other: &Self) -> bool {
        other.0.iter().all(|&series| self.is_crossed_by(series))
    }

    /// The same series with each group together, as generators are printed.
    pub fn by_group(mut self) -> Self {
        for at in 1..8 {
            let group = self.0[at].group();
            if let Some(last) = self.0[..at].iter().rposition(|s| s.group() == group) {
                self.0[last + 1..=at].rotate_right(1);
            }
        }
        self
    }
}

/// Gen i,j: the generators with four series from group i and four from group j.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Collection([u8; 2]);

impl Collection {
    /// From Gen 1,2 to Gen 4,5.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..5).flat_map(|low| (low + 1..6).map(move |high| Self([low, high])))
    }

    pub fn groups(self) -> [u8; 2] {
        self.0
    }

    /// Its place in [`Collection::all`].
    pub fn index(self) -> usize {
        Self::all().take_while(|&other| other != self).count()
    }

    pub fn shared_group(self, other: Self) -> Option<u8> {
        self.0.into_iter().find(|group| other.0.contains(group))
    }
}

/// "3,4".
impl fmt::Display for Collection {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{},{}", self.0[0], self.0[1])
    }
}
