//! The one search that serves every stage: take an option from each group, so that the sum and the
//! sum of squares both come right.
//!
//! It [meets in the middle](super::meet). A large order offers far more choices than it needs, so
//! [`Goal::one`] first keeps only options that lie close together. Their totals crowd round the goal,
//! and far fewer need trying before one lands on it.

use super::meet::{self, Picks};
use crate::bimagic::dice::Dice;
use std::ops::ControlFlow;

/// A sum in the high bits and a sum of squares in the low ones, so that one addition serves both.
/// The squares are of distances from the middle number, which makes the two nearly independent.
pub(super) type Key = i64;

const SQUARE_BITS: u32 = 40;

pub(super) fn number_of(key: Key) -> i64 {
    key >> SQUARE_BITS
}

/// What every line of a normal bimagic square of one order adds up to.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    total: Key,
    middle: i64,
}

impl Goal {
    pub fn new(order: usize) -> Self {
        let cells = (order * order) as i64;
        let middle = cells / 2;
        let keys = (1..=cells).map(|number| Self { total: 0, middle }.key(number));
        let total = keys.map(i128::from).sum::<i128>() / order as i128;
        Self {
            total: total as Key,
            middle,
        }
    }

    pub fn key(self, number: i64) -> Key {
        (number << SQUARE_BITS) + (number - self.middle).pow(2)
    }

    /// The square of how far apart two totals are, scaled so that both sums count about equally.
    /// Adding and multiplying floats gives the same bits on every machine.
    fn distance(self, one: Key, other: Key) -> f64 {
        let gap = one - other;
        let sum = number_of(gap + (1 << (SQUARE_BITS - 1)));
        let squares = (gap - (sum << SQUARE_BITS)) as f64;
        let sum = (sum * self.middle) as f64;
        sum * sum + squares * squares
    }

    /// Visits every answer, until `visit` breaks.
    pub fn each<B>(
        self,
        groups: &[Vec<Key>],
        visit: impl FnMut(Picks) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        meet::each(groups, self.total, visit)
    }

    /// One try at an answer, however many choices there are.
    pub fn one(self, groups: &[Vec<Key>], dice: &mut Dice) -> Option<Picks> {
        /// Trying this many choices costs less than narrowing them down.
        const FEW_CHOICES: u64 = 1 << 24;
        let first = |groups| self.each(groups, ControlFlow::Break).break_value();
        if meet::choices(groups) <= FEW_CHOICES {
            return first(groups);
        }
        let kept = self.nearest(groups, &self.rough(groups, dice));
        let keys = |(kept, group): (&Vec<usize>, &Vec<Key>)| {
            kept.iter().map(|&option| group[option]).collect()
        };
        let narrowed: Vec<_> = kept.iter().zip(groups).map(keys).collect();
        let picks = kept.iter().zip(first(&narrowed)?);
        Some(picks.map(|(kept, at)| kept[at]).collect())
    }

    /// Picks at random, then changes one pick at a time to bring the total near the goal.
    fn rough(self, groups: &[Vec<Key>], dice: &mut Dice) -> Picks {
        let mut picks: Picks = groups.iter().map(|group| dice.below(group.len())).collect();
        let mut total: Key = groups.iter().zip(&picks).map(|(keys, &at)| keys[at]).sum();
        let mut least = self.distance(total, self.total);
        // In no order, since neighbouring rows would all pull the total the same way.
        for _ in 0..2 * groups.len() {
            let at = dice.below(groups.len());
            let others = total - groups[at][picks[at]];
            for (option, key) in groups[at].iter().enumerate() {
                let distance = self.distance(others + key, self.total);
                if distance < least {
                    (least, picks[at], total) = (distance, option, others + key);
                }
            }
        }
        picks
    }

    /// Each group's pick, and enough of the options nearest to the picks to make an answer likely.
    fn nearest(self, groups: &[Vec<Key>], picks: &[usize]) -> Vec<Vec<usize>> {
        /// Choices to keep for each total that they are likely to land on.
        const SURPLUS: f64 = 1.0;
        /// Beyond this the sieves outgrow the cache, and several tries are quicker than one.
        const MOST_CHOICES: f64 = (1u64 << 40) as f64;
        const MOST_OPTIONS: usize = 400;

        let mut others = Vec::new();
        for (at, (group, &pick)) in groups.iter().zip(picks).enumerate() {
            let options = (0..group.len()).filter(|&option| option != pick);
            // The bits of positive floats sort as the floats do.
            let bits = |option: usize| self.distance(group[option], group[pick]).to_bits();
            others.extend(options.map(|option| (bits(option), at, option)));
        }
        if others.len() > MOST_OPTIONS {
            others.select_nth_unstable(MOST_OPTIONS);
            others.truncate(MOST_OPTIONS);
        }
        others.sort_unstable();

        let mut kept: Vec<_> = picks.iter().map(|&pick| vec![pick]).collect();
        // Variances add, so the totals cover an area that goes as the sum of the squared distances.
        let mut choices = 1.0;
        let mut area = 0.0;
        for (distance, at, option) in others {
            let size = kept[at].len() as f64;
            kept[at].push(option);
            choices *= (size + 1.0) / size;
            area += f64::from_bits(distance) / (size * self.middle as f64);
            if choices > (SURPLUS * area).clamp(1e4, MOST_CHOICES) {
                break;
            }
        }
        kept
    }
}
