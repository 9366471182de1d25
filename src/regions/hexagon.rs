//! The hexagon, whose lozenge tilings are stacks of cubes in the corner of a box.
//!
//! Without its west dominoes, the square grid joins up as a grid of triangles does, and the other
//! three kinds of domino are the three lozenges. North dominoes are the tops of the stacks.

use super::dance::{Enclosed, Sampling};
use super::{BigUint, Cell, Error, MAX_ORDER, Shape};
use crate::aztec::processor::Processor;
use crate::aztec::wide::Wide;
use crate::aztec::{self, Direction, Domino, Weights};
use std::fmt;

/// A hexagon with sides a, b, c, a, b, c and angles of 120 degrees, to be tiled with lozenges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    any(test, feature = "web", feature = "python"),
    derive(serde::Serialize, serde::Deserialize)
)]
pub struct Hexagon {
    sides: [u32; 3],
}

impl Hexagon {
    /// The three sides can add up to at most 2,001.
    pub fn new(a: u32, b: u32, c: u32) -> Result<Self, Error> {
        let sides = [a, b, c];
        super::shape::check_sides(&sides, MAX_ORDER + 1)?;
        Ok(Self { sides })
    }

    /// a, b and c: the box has a rows of b stacks, and is c cubes high.
    pub fn sides(self) -> [u32; 3] {
        self.sides
    }

    /// How many lozenges of each kind every tiling has: ab tops, bc that face along a, and ca
    /// that face along b.
    pub fn lozenges(self) -> [u32; 3] {
        let [a, b, c] = self.sides;
        [a * b, b * c, c * a]
    }

    /// A random tiling. All are equally likely.
    pub fn sample(self, seed: u64) -> Result<Stacks, Error> {
        self.sample_with_progress(seed, &mut |_| ())
    }

    /// The same, telling `progress` the share of the work that is done.
    pub fn sample_with_progress(
        self,
        seed: u64,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Stacks, Error> {
        self.sample_heap(1.0, seed, progress)
    }

    /// A random tiling, with a chance in proportion to `q` to the power of its number of cubes.
    /// Below 1 the heap melts into its corner.
    pub fn sample_by_volume(self, q: f64, seed: u64) -> Result<Stacks, Error> {
        self.sample_heap(q, seed, &mut |_| ())
    }

    fn sample_heap(
        self,
        q: f64,
        seed: u64,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Stacks, Error> {
        let sampling = Sampling::new(Shape::Hexagon(self), q, seed, Processor::one_thread())?;
        Ok(self.cut_from(&sampling.into_diamond(progress)?))
    }

    /// The natural logarithm of the sum of `q` to the power of the number of cubes, over all its
    /// tilings. By MacMahon, that is the product of (1 - q^(i + j + c - 1)) / (1 - q^(i + j - 1)),
    /// over i to a and j to b.
    pub fn log_total_weight(self, q: f64) -> Result<f64, Error> {
        let (log, [a, b, c]) = (log_of_q(q)?, self.sides);
        // The logarithm of 1 + q + ... + q^(terms - 1), less a constant that cancels.
        let series = |terms: u32| match f64::from(terms) * log {
            0.0 => libm::log(terms.into()),
            power => power.max(0.0) + libm::log(-libm::expm1(-power.abs())),
        };
        let diagonal = |sum: u32| {
            let stacks = sum.min(a).min(b).min(a + b - sum);
            f64::from(stacks) * (series(sum + c) - series(sum))
        };
        Ok((1..a + b).map(diagonal).sum())
    }

    /// [`Enclosed::odds`], when each cube weighs `q`. One more cube on a stack moves its top back
    /// by one row of blocks, so the north dominoes of row `i` weigh q^-i.
    pub(super) fn odds_by_volume(self, q: f64) -> Result<impl Fn(u32, u32) -> Wide + Sync, Error> {
        let log = log_of_q(q)?;
        let order = self.order();
        let powers: Vec<Wide> = (0..order).map(|i| Wide::exp(f64::from(i) * log)).collect();
        // A square has one north domino: the top of a block, or the bottom of a square between blocks.
        Ok(move |row, column| self.odds(row, column) * powers[(row + order - column) as usize / 2])
    }

    /// The stacks that lie inside its diamond's tiling.
    pub(super) fn cut_from(self, diamond: &aztec::Tiling) -> Stacks {
        let [a, b, c] = self.sides;
        let mut heights = vec![0; (a * b) as usize];
        // Each column of blocks meets the tops of one diagonal of stacks, from the highest down.
        let mut met = vec![0; (a + b) as usize];
        let tops = diamond.moving(Direction::North).map(|it| it.cells()[0]);
        for top in tops.filter(|&cell| self.holds(cell)) {
            let [u, v, _] = self.strips(top).map(|strip| strip as u32);
            let along = &mut met[u as usize];
            let row = (a - 1).saturating_sub(u) + *along;
            let column = (u + 1).saturating_sub(a) + *along;
            heights[(row * b + column) as usize] = (row + c - v) as u16;
            *along += 1;
        }
        Stacks {
            hexagon: self,
            heights,
        }
    }

    /// The exact number of its tilings: MacMahon's product of (i + j + c - 1) / (i + j - 1), over
    /// i to a and j to b.
    pub fn count(self) -> BigUint {
        let [a, b, c] = self.sides.map(|side| side as usize);
        let mut powers = vec![0_i32; a + b + c];
        for below in (0..a).flat_map(|i| i + 1..=i + b) {
            powers[below + c] += 1;
            powers[below] -= 1;
        }
        // Each number hands its power down to two factors, so that only primes are left with any.
        let mut count = BigUint::from(1_u32);
        for number in (2..powers.len()).rev() {
            let power = powers[number];
            match (2..=number.isqrt()).find(|factor| number % factor == 0) {
                Some(factor) => {
                    powers[factor] += power;
                    powers[number / factor] += power;
                }
                None => count *= BigUint::from(number).pow(power.unsigned_abs()),
            }
        }
        count
    }

    /// A cell of the diamond's grid is a triangle. These are the three strips of triangles that
    /// cross there, each counted from a side of the hexagon.
    pub(crate) fn strips(self, (row, column): Cell) -> [i32; 3] {
        let [a, _, c] = self.sides.map(|side| side as i32);
        let row = row as i32;
        let across = column as i32 + 1 - self.order() as i32;
        // The top left cell of block (i, j) is at row i + j, across j - i. The next is its twin.
        let i = (row - across + 1) >> 1;
        let j = (row + across) >> 1;
        let is_twin = (row + across) & 1;
        [j + is_twin - c, i, i + j - c - (a - 1)]
    }
}

fn log_of_q(q: f64) -> Result<f64, Error> {
    (Weights::Q_RANGE.contains(&q).then(|| libm::log(q))).ok_or(Error::Q)
}

impl Enclosed for Hexagon {
    fn order(&self) -> u32 {
        self.sides.iter().sum::<u32>() - 1
    }

    fn holds(&self, cell: Cell) -> bool {
        let ([a, b, c], [u, v, w]) = (self.sides.map(|side| side as i32), self.strips(cell));
        (0..a + b).contains(&u) && (0..a + c).contains(&v) && (0..b + c).contains(&w)
    }

    fn allows(&self, domino: Domino) -> bool {
        match domino.cells().map(|cell| self.holds(cell)) {
            [true, true] => domino.direction != Direction::West,
            [one, other] => one == other,
        }
    }
}

/// A lozenge tiling of a hexagon, as the heights of its stacks of cubes: a plane partition.
///
/// It prints as a lines of b heights from 0 to c, which never rise along a row or down a column.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    any(test, feature = "web", feature = "python"),
    derive(serde::Serialize, serde::Deserialize)
)]
pub struct Stacks {
    hexagon: Hexagon,
    heights: Vec<u16>,
}

impl Stacks {
    /// The hexagon that is tiled.
    pub fn hexagon(&self) -> Hexagon {
        self.hexagon
    }

    /// The a rows of b heights.
    pub fn rows(&self) -> impl Iterator<Item = &[u16]> {
        self.heights.chunks(self.hexagon.sides[1] as usize)
    }

    /// How many cubes there are in all.
    pub fn cubes(&self) -> u64 {
        self.heights.iter().map(|&height| u64::from(height)).sum()
    }
}

impl fmt::Display for Stacks {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| {
            let heights: Vec<_> = row.iter().map(u16::to_string).collect();
            writeln!(out, "{}", heights.join(" "))
        })
    }
}
