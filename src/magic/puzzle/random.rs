//! Random normal magic squares. Saved links depend on every draw made here.

use crate::magic::Square;
use crate::magic::solve::normal_sum;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

pub(super) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Streams of one seed are unrelated, so that an easy puzzle does not give away the hard one.
    pub fn new(seed: u64, stream: usize) -> Self {
        let mut streams = Xoshiro256PlusPlus::seed_from_u64(seed);
        let draws = std::iter::repeat_with(|| streams.next_u64());
        let key = draws.take(stream + 1).fold(0, |_, draw| draw);
        Self(Xoshiro256PlusPlus::seed_from_u64(key))
    }

    /// The numbers below `count`, in a random order.
    pub fn shuffled(&mut self, count: usize) -> Vec<usize> {
        let mut all: Vec<_> = (0..count).collect();
        for last in 1..count {
            all.swap(last, below(last + 1, self.0.next_u64()));
        }
        all
    }
}

/// A number below `bound`, from the low 16 bits of a draw.
fn below(bound: usize, draw: u64) -> usize {
    (usize::from(draw as u16) * bound) >> 16
}

/// Swaps two cells at a time, by the Metropolis rule, until every line is right.
///
/// The cost is the total of the lines' errors. A swap that adds k to it is taken with chance 4^−k.
/// That rule is reversible and all magic squares cost the same, so it favours none of them much.
pub(super) fn magic_square(order: usize, dice: &mut Dice) -> Square {
    const SWAPS_BEFORE_A_FRESH_START: usize = 20_000;
    let count = order * order;
    // A cell off a diagonal counts towards a spare line instead, whose error costs nothing.
    let spare = 2 * order + 2;
    let falling = 2 * order;
    let rising = 2 * order + 1;
    let lines_of = |cell: usize| {
        let (row, column) = (cell / order, cell % order);
        let falling = if row == column { falling } else { spare };
        let rising = if row + column == order - 1 {
            rising
        } else {
            spare
        };
        [row, order + column, falling, rising]
    };
    let lines: Vec<_> = (0..count).map(lines_of).collect();
    loop {
        let shuffled = dice.shuffled(count).into_iter();
        let mut cells: Vec<_> = shuffled.map(|number| number as i32 + 1).collect();
        let mut errors = vec![-normal_sum(order) as i32; spare + 1];
        for (through, number) in lines.iter().zip(&cells) {
            through.iter().for_each(|&line| errors[line] += number);
        }
        let mut cost: i32 = errors[..spare].iter().map(|error| error.abs()).sum();
        for _ in 0..SWAPS_BEFORE_A_FRESH_START * count {
            if cost == 0 {
                return Square::from_fn(order, |row, column| cells[row * order + column].into());
            }
            let draw = dice.0.next_u64();
            let (a, b) = (below(count, draw), below(count, draw >> 16));
            let gain = cells[b] - cells[a];
            let rise = |line: usize, gain: i32| {
                i32::from(line != spare) * ((errors[line] + gain).abs() - errors[line].abs())
            };
            let mut change = 0;
            for (&x, &y) in lines[a].iter().zip(&lines[b]) {
                change += i32::from(x != y) * (rise(x, gain) + rise(y, -gain));
            }
            if change <= ((draw >> 32) as u32).trailing_zeros() as i32 / 2 {
                for (&x, &y) in lines[a].iter().zip(&lines[b]) {
                    errors[x] += gain;
                    errors[y] -= gain;
                }
                cells.swap(a, b);
                cost += change;
            }
        }
    }
}
