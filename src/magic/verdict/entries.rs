//! Which numbers a square uses.

use crate::magic::{Square, Unit};
use crate::words::grouped;
use serde::{Deserialize, Serialize};

/// How many numbers a sentence lists.
const LISTED: usize = 12;

/// Which numbers a square repeats, and which it lacks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entries {
    /// The entries that come more than once, rising.
    pub repeated: Vec<i64>,
    /// Those of 1 to n² that it lacks, or from 0 in a square that counts from there. Empty unless
    /// most entries lie in that range: a square of large primes is not missing anything.
    pub missing: Vec<i64>,
    /// The least and greatest, if the entries are consecutive but do not start at 1.
    run: Option<(i64, i64)>,
}

impl Entries {
    pub(super) fn of(square: &Square, unit: Unit) -> Self {
        let mut sorted = square.cells().to_vec();
        sorted.sort_unstable();
        let count = sorted.len() as i64;
        let repeats = sorted.chunk_by(i64::eq).filter(|same| same.len() > 1);
        let repeated: Vec<i64> = repeats.map(|same| same[0]).collect();
        let (least, greatest) = (sorted[0], sorted[sorted.len() - 1]);
        let is_run =
            unit.is_whole() && repeated.is_empty() && greatest.abs_diff(least) == count as u64 - 1;

        let first = i64::from(least != 0 || sorted.binary_search(&count).is_ok());
        let expected = first..first + count;
        let in_range = sorted
            .iter()
            .filter(|entry| expected.contains(entry))
            .count();
        let is_trying = unit.is_whole() && !is_run && in_range * 2 > sorted.len();
        let is_missing = |number: &i64| is_trying && sorted.binary_search(number).is_err();
        Self {
            repeated,
            missing: expected.filter(is_missing).collect(),
            run: (is_run && least != 1 && count > 1).then_some((least, greatest)),
        }
    }

    pub(crate) fn is_repeated(&self, entry: i64) -> bool {
        self.repeated.binary_search(&entry).is_ok()
    }

    pub(super) fn remarks(&self, unit: Unit) -> Vec<String> {
        let run = self
            .run
            .map(|(least, greatest)| format!("Its entries are {least} to {greatest}, each once."));
        let lists = [
            listed("Repeated", &self.repeated, unit),
            listed("Missing", &self.missing, unit),
            run,
        ];
        lists.into_iter().flatten().collect()
    }
}

fn listed(heading: &str, numbers: &[i64], unit: Unit) -> Option<String> {
    let shown: Vec<String> = numbers
        .iter()
        .take(LISTED)
        .map(|&it| unit.write(it))
        .collect();
    let shown = shown.join(", ");
    match numbers.len() {
        0 => None,
        1..=LISTED => Some(format!("{heading}: {shown}.")),
        count => Some(format!(
            "{heading}: {shown} and {} more.",
            grouped(count - LISTED)
        )),
    }
}
