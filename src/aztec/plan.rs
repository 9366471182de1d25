//! One tiling, named by everything that decides it.

use super::descent::Tosses;
use super::odds::Odds;
use super::processor::Processor;
use super::{Calculation, Dance, Error, Recipe, Tiling, Turn};
use crate::text::field;
use crate::words;

/// The memory that seeds which share a descent may take for their tosses.
const GROUP_BYTES: u64 = 512 << 20;
const LARGEST_GROUP: u64 = 4096;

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

    /// Cuts `count` seeds in a row into groups that can begin together. Each is given as the plan
    /// of its first seed, and its size.
    pub fn groups(self, count: u64) -> impl Iterator<Item = (Self, usize)> {
        let most = match self.recipe.needs_descent() {
            true => GROUP_BYTES / Tosses::bytes(self.target.clamp(1, super::MAX_ORDER)),
            false => LARGEST_GROUP,
        };
        let most = most.clamp(1, LARGEST_GROUP);
        (0..count).step_by(most as usize).map(move |first| {
            let recipe = self.recipe.later_seed(first);
            (Self { recipe, ..self }, most.min(count - first) as usize)
        })
    }

    /// The dances of `count` seeds in a row. Any descent is done now, once for them all, and
    /// `report` is told the share of it that is done.
    pub fn begin_many(
        &self,
        count: usize,
        processor: Processor,
        report: &mut dyn FnMut(f64),
    ) -> Result<Vec<Dance>, Error> {
        let odds = Odds::new(&self.recipe, self.target)?.for_seeds(count, processor, report)?;
        Ok(odds.into_iter().map(Dance::with_odds).collect())
    }

    /// The chances that this plan's tiling is drawn by. Pairs turned by hand are not counted.
    pub fn begin_chances(&self) -> Result<Calculation, Error> {
        Calculation::toward(
            &self.recipe,
            self.order,
            self.target,
            Processor::one_thread(),
        )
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
        let order = self.order;
        let seed = self.recipe.seed;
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
        let lists = [
            ("biases", biases.collect::<Vec<_>>().join(",")),
            ("turns", turns.collect::<Vec<_>>().join(",")),
        ];
        let lists = lists.into_iter().filter(|(_, value)| !value.is_empty());
        let weights = self.weights.iter().flat_map(super::Weights::settings);
        weights.chain(lists).collect()
    }

    /// Reads `order:bias,…`. The error is a clause that follows the field's name.
    pub(crate) fn read_biases(text: &str) -> Result<Vec<(u32, f64)>, String> {
        read_list(text, "order:bias", |[after, bias]| {
            let after = field::whole_number(after, 1..=super::MAX_ORDER.into()).ok()?;
            Some((after as u32, field::decimal(bias, 0.0..=1.0).ok()?.abs()))
        })
    }

    /// Reads `order:i:j,…`. The error is a clause that follows the field's name.
    pub(crate) fn read_turns(text: &str) -> Result<Vec<Turn>, String> {
        let form = "order:i:j, with i and j below the order and orders up to 40";
        read_list(text, form, |parts: [&str; 3]| {
            let [order, i, j] = parts.map(|part| part.trim().parse::<u32>().ok());
            let order = order?;
            let i = i?;
            let j = j?;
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
