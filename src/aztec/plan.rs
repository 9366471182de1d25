//! One tiling, named by everything that decides it.

use super::{Dance, Error, Recipe, Tiling, Turn};
use crate::words;

/// A recipe, how far it is danced, and the order at which its weights hold.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    any(test, feature = "web"),
    derive(serde::Serialize, serde::Deserialize)
)]
pub struct Plan {
    pub recipe: Recipe,
    pub order: u32,
    /// At least the order. Without weights it changes nothing.
    pub target: u32,
}

impl Plan {
    pub fn begin(&self) -> Result<Dance, Error> {
        Dance::new(&self.recipe, self.target)
    }

    /// Dances to the order, and reports the share done as it goes.
    pub fn sample(&self, report: &mut dyn FnMut(f64)) -> Result<Tiling, Error> {
        let mut dance = self.begin()?;
        dance.advance_reporting(self.order, report)?;
        Ok(dance.into_tiling())
    }

    /// What decides the tiling besides order, bias and seed. Each key is a link's, and a flag of the terminal's.
    pub fn extras(&self) -> Vec<(&'static str, String)> {
        let mut extras = self.recipe.extras();
        if self.recipe.weights.is_some() && self.target != self.order {
            extras.push(("target", self.target.to_string()));
        }
        extras
    }

    /// What a picture carries, so that it can be made again.
    pub fn describe(&self) -> String {
        self.describe_with_bias(&self.recipe.bias.to_string())
    }

    /// The same, for a picture that has more than one bias.
    pub fn describe_with_bias(&self, bias: &str) -> String {
        let (order, seed) = (self.order, self.recipe.seed);
        let basics = format!("Aztec diamond of order {order}, bias {bias}, seed {seed}");
        let extras = self.extras().into_iter();
        extras.fold(basics, |text, (key, value)| {
            format!("{text}, {key} {value}")
        })
    }
}

impl Recipe {
    /// The latest order at which a pair can be turned by hand.
    pub(crate) const LAST_TURNED_ORDER: u32 = 40;

    /// What there is besides seed and bias, as the keys and values of a link.
    pub(crate) fn extras(&self) -> Vec<(&'static str, String)> {
        let biases = (self.later_biases.iter())
            .filter(|_| self.weights.is_none())
            .map(|(after, bias)| format!("{after}:{bias}"));
        let turns = (self.turns.iter()).map(|Turn { order, i, j }| format!("{order}:{i}:{j}"));
        let weights = self.weights.iter().map(ToString::to_string);
        let extras = [
            ("weights", weights.collect()),
            ("biases", biases.collect::<Vec<_>>().join(",")),
            ("turns", turns.collect::<Vec<_>>().join(",")),
        ];
        extras
            .into_iter()
            .filter(|(_, value)| !value.is_empty())
            .collect()
    }

    /// Reads `order:bias,…`. The error is a clause that follows the field's name.
    pub(crate) fn read_biases(text: &str) -> Result<Vec<(u32, f64)>, String> {
        read_list(text, "order:bias", |[after, bias]| {
            let after = words::whole_number(after, 1..=super::MAX_ORDER.into()).ok()?;
            Some((after as u32, words::decimal(bias, 0.0..=1.0).ok()?.abs()))
        })
    }

    /// Reads `order:i:j,…`. The error is a clause that follows the field's name.
    pub(crate) fn read_turns(text: &str) -> Result<Vec<Turn>, String> {
        let form = "order:i:j, with i and j below the order and orders up to 40";
        read_list(text, form, |parts: [&str; 3]| {
            let [order, i, j] = parts.map(|part| part.trim().parse::<u32>().ok());
            let (order, i, j) = (order?, i?, j?);
            (i.max(j) < order && order <= Self::LAST_TURNED_ORDER).then_some(Turn { order, i, j })
        })
    }
}

/// Reads items with commas between them, each of `N` parts with colons between. They must rise.
fn read_list<const N: usize, T: PartialOrd>(
    text: &str,
    form: &str,
    read: fn([&str; N]) -> Option<T>,
) -> Result<Vec<T>, String> {
    let item = |item: &str| read(item.split(':').collect::<Vec<_>>().try_into().ok()?);
    let items: Option<Vec<T>> = text.split(',').map(item).collect();
    items
        .filter(|items| items.is_sorted_by(|a, b| a < b))
        .ok_or_else(|| {
            format!(
                "must be a rising list of {form}, not {}",
                words::quoted(text)
            )
        })
}
