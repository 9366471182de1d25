//! Weights on the dominoes, of every kind.

mod npy;
mod periodic;
mod random;
mod settings;
mod stored;
mod table;
mod text;

pub use random::Disorder;
pub(super) use table::Table;

use super::wide::Wide;
use super::{Direction, Error, descent};
use std::ops::RangeInclusive;
use std::sync::Arc;

pub(super) const LONGEST_PERIOD: usize = 8;
/// For the one number of two-periodic weights, or of volume weights.
const RANGE: RangeInclusive<f64> = 1e-12..=1e12;

/// Weights on the dominoes. A tiling's probability is in proportion to the product of its
/// dominoes' weights, and a weight of 0 forbids a domino.
///
/// The diamond of order n is an n x n array of overlapping 2x2 blocks. Block (0, 0) is its north
/// corner, `i` runs south-west from there, and `j` south-east. Every domino lies along the north,
/// south, east or west side of one block. A table that is smaller than the diamond repeats.
///
/// As text, each line (or part between semicolons) is a row of blocks. A block is one weight for
/// all four of its sides, or four written `north:south:east:west`.
///
/// ```
/// use squaredance::aztec::{Direction, Recipe, Weights};
/// assert_eq!("0.5 1; 1 0.5".parse(), Weights::two_periodic(0.5));
///
/// let no_east = Weights::from_fn(1, 1, |_, _, side| f64::from(side != Direction::East))?;
/// let tiling = Recipe::new(1).with_weights(no_east).sample(10)?;
/// assert_eq!(tiling.count(Direction::East), 0);
/// # Ok::<(), squaredance::aztec::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Weights(#[serde(deserialize_with = "stored::checked")] Law);

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
enum Law {
    Table(Arc<Table>),
    Volume(f64),
    Random(Disorder, u64),
    Split(Arc<Table>, Arc<Table>),
}

/// What some [`Weights`] were made from.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum WeightsKind {
    /// A table, in either layout, or a function.
    Table,
    /// The q of [`Weights::volume`].
    Volume(f64),
    /// The law and the seed of [`Weights::random`].
    Random(Disorder, u64),
    /// The two halves of [`Weights::split`].
    Split(Weights, Weights),
}

impl Weights {
    /// The largest order for weights that have no [`period`](Self::period).
    pub const MAX_ORDER: u32 = descent::MAX_ORDER;

    /// What `q` may be, for [`volume`](Self::volume) and for a hexagon.
    pub(crate) const Q_RANGE: RangeInclusive<f64> = RANGE;

    /// Blocks that alternate between `a` and 1, which opens a smooth phase at the centre.
    pub fn two_periodic(a: f64) -> Result<Self, Error> {
        if !RANGE.contains(&a) {
            return Err(Error::Weights(format!(
                "must be from 1e-12 to 1e12, not {}",
                table::Number(a)
            )));
        }
        Self::from_blocks(&[[[a; 4], [1.0; 4]], [[1.0; 4], [a; 4]]])
    }

    /// From rows of blocks, each with its north, south, east and west weights.
    pub fn from_blocks(rows: &[impl AsRef<[[f64; 4]]>]) -> Result<Self, Error> {
        Table::from_blocks(rows).map(Self::of_table)
    }

    /// From the layout that other samplers write, with one entry for each domino. Entries (2i, 2j),
    /// (2i, 2j + 1), (2i + 1, 2j) and (2i + 1, 2j + 1) are the north, east, west and south of
    /// block (i, j).
    pub fn from_domino_table(rows: &[impl AsRef<[f64]>]) -> Result<Self, Error> {
        Table::from_domino_rows(rows).map(Self::of_table)
    }

    /// The same, for a table of this many rows and columns that is laid out in memory in any way.
    #[cfg(feature = "python")]
    pub(crate) fn from_dominoes(
        size: (usize, usize),
        entry: &dyn Fn(usize, usize) -> f64,
    ) -> Result<Self, Error> {
        Table::from_dominoes(size, entry).map(Self::of_table)
    }

    /// From a [domino table](Self::from_domino_table) in NumPy's `.npy` format.
    pub fn from_npy(file: &[u8]) -> Result<Self, Error> {
        npy::read(file).map(Self::of_table)
    }

    /// Whether a file begins as a `.npy` file does.
    pub(crate) fn is_npy(file: &[u8]) -> bool {
        file.starts_with(npy::MAGIC)
    }

    /// A table of `rows` x `columns` blocks, in which a side of block (i, j) has `weight(i, j, side)`.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        weight: impl FnMut(usize, usize, Direction) -> f64,
    ) -> Result<Self, Error> {
        Table::from_fn((rows, columns), weight).map(Self::of_table)
    }

    /// Makes a tiling's probability proportional to q^volume, where the volume is the sum of its
    /// [heights](super::Tiling::heights) over 4. The tiling of vertical dominoes weighs 1.
    pub fn volume(q: f64) -> Result<Self, Error> {
        if !RANGE.contains(&q) {
            return Err(Error::Weights(format!(
                "must have a q from 1e-12 to 1e12, not {}",
                table::Number(q)
            )));
        }
        Ok(Self(Law::Volume(q)))
    }

    /// Random weights, from a seed of their own, so that many tilings can share them.
    pub fn random(disorder: Disorder, seed: u64) -> Result<Self, Error> {
        Ok(Self(Law::Random(disorder.checked()?, seed)))
    }

    /// One table for the north-west half of the diamond, where `j` is below half the order, and
    /// another for the south-east half.
    pub fn split(north_west: &Self, south_east: &Self) -> Result<Self, Error> {
        match (&north_west.0, &south_east.0) {
            (Law::Table(first), Law::Table(second)) => {
                Ok(Self(Law::Split(first.clone(), second.clone())))
            }
            _ => Err(Error::Weights(
                "must be a table in each half of a split diamond".into(),
            )),
        }
    }

    /// A weight of 1 on every domino.
    pub(crate) fn even() -> Self {
        Self::from_blocks(&[[[1.0; 4]]]).expect("1 is a weight")
    }

    fn of_table(table: Table) -> Self {
        Self(Law::Table(Arc::new(table)))
    }

    /// What they were made from.
    pub fn kind(&self) -> WeightsKind {
        let half = |table: &Arc<Table>| Self(Law::Table(table.clone()));
        match &self.0 {
            Law::Table(_) => WeightsKind::Table,
            Law::Volume(q) => WeightsKind::Volume(*q),
            Law::Random(disorder, seed) => WeightsKind::Random(*disorder, *seed),
            Law::Split(first, second) => WeightsKind::Split(half(first), half(second)),
        }
    }

    /// The rows and columns of blocks, if these weights are a table.
    pub fn table_size(&self) -> Option<(usize, usize)> {
        match &self.0 {
            Law::Table(table) => Some(table.size()),
            _ => None,
        }
    }

    /// The same, if the table is within 8 x 8 blocks and forbids no domino. Such weights are
    /// sampled far faster than others, and to higher orders.
    pub fn period(&self) -> Option<(usize, usize)> {
        self.as_periodic().map(Table::size)
    }

    /// The largest order at which they can be sampled.
    pub fn max_order(&self) -> u32 {
        match self.period() {
            Some(_) => super::MAX_ORDER,
            None => Self::MAX_ORDER,
        }
    }

    /// The north, south, east and west weights of block (i, j), in the diamond of this order.
    /// One that is past the range of `f64` is given as 0 or as infinite.
    pub fn block(&self, order: u32, i: u32, j: u32) -> [f64; 4] {
        self.wide_block(order, i, j).map(Wide::to_f64)
    }

    pub(super) fn wide_block(&self, order: u32, i: u32, j: u32) -> [Wide; 4] {
        match &self.0 {
            Law::Table(table) => table.block(i, j).map(Wide::new),
            Law::Split(first, _) if j < order / 2 => first.block(i, j).map(Wide::new),
            Law::Split(_, second) => second.block(i, j).map(Wide::new),
            Law::Random(disorder, seed) => disorder.block(*seed, i, j),
            Law::Volume(q) => {
                // Turning any block's pair upright adds one to the volume, and so gains a factor q.
                let y = f64::from(order) - 1.0 - f64::from(i) - f64::from(j);
                let log = libm::log(*q);
                let (north, south) = (Wide::exp(-(y + 1.0) * log), Wide::exp(y * log));
                [north, south, Wide::ONE, Wide::ONE]
            }
        }
    }

    /// Multiplies a bias into a block's weights. A tiling has as many south dominoes as north ones,
    /// and as many west as east, so one side of each pair can carry it.
    pub(super) fn with_bias(bias: f64) -> impl Fn([Wide; 4]) -> [Wide; 4] {
        let (horizontal, vertical) = (Wide::new(1.0 - bias), Wide::new(bias));
        move |[north, south, east, west]| [north * horizontal, south, east * vertical, west]
    }

    pub(super) fn forbid_a_domino(&self) -> bool {
        match &self.0 {
            Law::Table(table) => table.has_zero,
            Law::Split(first, second) => first.has_zero || second.has_zero,
            Law::Volume(_) | Law::Random(..) => false,
        }
    }

    pub(super) fn as_periodic(&self) -> Option<&Table> {
        match &self.0 {
            Law::Table(table) if table.is_periodic() => Some(table),
            _ => None,
        }
    }

    /// The `a` that gives these weights, if they are two-periodic.
    pub(crate) fn as_two_periodic(&self) -> Option<f64> {
        let a = self.as_periodic()?.blocks[0][0];
        (Self::two_periodic(a).as_ref() == Ok(self)).then_some(a)
    }
}
