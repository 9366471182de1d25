//! Weights as the keys and values of a link. Each key is also a flag of the terminal's, and is
//! what a saved file names its weights by.

use super::table::{Number, Table};
use super::{Disorder, Law, RANGE, Weights};
use crate::aztec::Error;
use crate::link::Link;
use crate::text::field;
use std::fmt;

/// A table with more blocks than this is named by a digest.
const MOST_BLOCKS_WRITTEN: usize = 256;

impl Weights {
    /// The seed of random weights that are not given one.
    pub(crate) const USUAL_SEED: u64 = 0;

    /// The keys and values that name these weights. A long table is named by its size and a digest.
    pub(crate) fn settings(&self) -> Vec<(&'static str, String)> {
        let table = |table: &Table, key, digest_key| {
            if table.blocks.len() <= MOST_BLOCKS_WRITTEN {
                return (key, table.to_string());
            }
            let (rows, columns) = table.size();
            (
                digest_key,
                format!("{rows}x{columns}-{:016x}", table.digest),
            )
        };
        match &self.0 {
            Law::Table(whole) => vec![table(whole, "weights", "weights-digest")],
            Law::Split(first, second) => vec![
                table(first, "weights", "weights-digest"),
                table(second, "split", "split-digest"),
            ],
            Law::Volume(q) => vec![("q", Number(*q).to_string())],
            Law::Random(disorder, seed) => vec![
                ("random-weights", disorder.to_string()),
                ("weights-seed", seed.to_string()),
            ],
        }
    }

    /// Whether [`settings`](Self::settings) holds the weights themselves, and no digest.
    pub(crate) fn fit_in_a_link(&self) -> bool {
        let fits = |table: &Table| table.blocks.len() <= MOST_BLOCKS_WRITTEN;
        match &self.0 {
            Law::Table(whole) => fits(whole),
            Law::Split(first, second) => fits(first) && fits(second),
            Law::Volume(_) | Law::Random(..) => true,
        }
    }

    /// The weights that a link gives, if any. It is told of each value that cannot be used.
    pub(crate) fn from_link(link: &mut Link) -> Option<Self> {
        let table = |text: &str| text.parse::<Self>().map_err(clause);
        let number = |text: &str| field::decimal(text, RANGE);
        let two_periodic = |text: &str| Self::two_periodic(number(text)?).map_err(clause);
        let volume = |text: &str| Self::volume(number(text)?).map_err(clause);
        let seed = link.read("weights-seed", field::seed);
        let random = |text: &str| {
            let disorder: Disorder = text.parse().map_err(clause)?;
            Self::random(disorder, seed.unwrap_or(Self::USUAL_SEED)).map_err(clause)
        };
        let given = [
            ("weights", link.read("weights", table)),
            ("two-periodic", link.read("two-periodic", two_periodic)),
            ("q", link.read("q", volume)),
            ("random-weights", link.read("random-weights", random)),
        ];
        let mut given = (given.into_iter()).filter_map(|(key, weights)| Some((key, weights?)));
        let chosen = given.next();
        if let Some((first, _)) = chosen {
            given.for_each(|(key, _)| link.complain(key, &format!("gives way to “{first}”")));
        }
        for key in ["weights-digest", "split-digest"] {
            if link.text(key).is_some() {
                link.complain(key, "names a table too long for a link, so give its file");
            }
        }
        let first = chosen.map(|(_, weights)| weights);
        let split = |text: &str| {
            let first = first.clone().unwrap_or_else(Self::even);
            Self::split(&first, &table(text)?).map_err(clause)
        };
        link.read("split", split).or(first)
    }
}

/// An error as a clause that follows the name of a key.
fn clause(error: Error) -> String {
    match error {
        Error::Weights(clause) => clause,
        other => other.to_string(),
    }
}

/// A table is written out on one line, which [`str::parse`] reads back. Other weights are written
/// as a link has them, such as `q=1.01`.
impl fmt::Display for Weights {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Law::Table(table) = &self.0 {
            return table.fmt(out);
        }
        let pair = |(key, value): (&str, String)| format!("{key}={value}");
        let pairs: Vec<String> = self.settings().into_iter().map(pair).collect();
        out.write_str(&pairs.join("&"))
    }
}
