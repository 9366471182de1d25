//! The exact probability of every domino, and the mean heights that follow from them.

mod calculation;
mod step;

pub use calculation::Calculation;

use super::tiling::{block_at, sides_round};
use super::{Direction, plain};
use step::Row;

/// The probability that a random tiling has each domino. The only error is rounding, which is
/// about 1e-12 at order 600.
///
/// Blocks are numbered as for [`Weights`](super::Weights).
///
/// ```
/// use squaredance::aztec::{Direction, Recipe};
///
/// // Only one tiling in 2^n lacks the domino at the north tip.
/// let chances = Recipe::new(0).chances(3)?;
/// assert_eq!(chances.of(Direction::North, 0, 0), 7.0 / 8.0);
/// # Ok::<(), squaredance::aztec::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Chances {
    order: u32,
    /// North and east dominoes, by `i`, as in a [`Tiling`](super::Tiling).
    upper: Vec<Row>,
    /// West and south dominoes, by `order - 1 - i`.
    lower: Vec<Row>,
}

impl Chances {
    /// The largest order whose chances can be worked out. They take 512 MB.
    pub const MAX_ORDER: u32 = 4000;

    /// The diamond's order.
    pub fn order(&self) -> u32 {
        self.order
    }

    /// The chance of the domino along one side of block (i, j).
    ///
    /// # Panics
    /// If `i` or `j` is not below the order.
    pub fn of(&self, side: Direction, i: u32, j: u32) -> f64 {
        self.row(side, i)[j as usize]
    }

    /// The same, for every block of row `i`.
    ///
    /// # Panics
    /// If `i` is not below the order.
    pub fn row(&self, side: Direction, i: u32) -> &[f64] {
        let upper = i as usize;
        let lower = (self.order - 1 - i) as usize;
        let row = match side {
            Direction::North => &self.upper[upper].staying,
            Direction::East => &self.upper[upper].shifting,
            Direction::West => &self.lower[lower].staying,
            Direction::South => &self.lower[lower].shifting,
        };
        &row[..self.order as usize]
    }

    /// The chances that a north, south, east or west domino covers a cell of the 2n x 2n grid.
    /// They add up to 1. Outside the diamond there are none.
    pub fn at_cell(&self, row: u32, column: u32) -> Option<[f64; 4]> {
        plain::is_inside(self.order, row, column).then(|| {
            let mut chances = [0.0; 4];
            for (side, i, j) in sides_round(self.order, row, column) {
                chances[side as usize] = self.of(side, i, j);
            }
            chances
        })
    }

    /// 2n rows of 2n, laid out as a [domino table](super::Weights::from_domino_table).
    pub fn domino_table(&self) -> impl Iterator<Item = Vec<f64>> {
        use Direction::{East, North, South, West};
        let line = |i, [first, second]: [Direction; 2]| {
            let pairs = self.row(first, i).iter().zip(self.row(second, i));
            pairs
                .flat_map(|(&first, &second)| [first, second])
                .collect()
        };
        (0..self.order).flat_map(move |i| [line(i, [North, East]), line(i, [West, South])])
    }

    /// The mean of [`Tiling::heights`](super::Tiling::heights), in the same layout.
    pub fn mean_heights(&self) -> impl Iterator<Item = Vec<Option<f64>>> {
        (0..=2 * self.order).map(|row| self.walk(row))
    }

    /// Along a row the height falls and rises by 1 in turn, or goes 3 the other way across a domino.
    fn walk(&self, row: u32) -> Vec<Option<f64>> {
        let (margin, first_height, first_step) = super::heights::row_start(self.order, row);
        let mut height = f64::from(first_height);
        let mut step = f64::from(first_step);
        let mut heights = vec![None; 2 * self.order as usize + 1];
        for column in margin..=2 * self.order - margin {
            heights[column as usize] = Some(height);
            height += step * (1.0 - 4.0 * self.vertical_across(row, column));
            step = -step;
        }
        heights
    }

    /// The chance that one domino covers this cell and the one above it.
    fn vertical_across(&self, row: u32, column: u32) -> f64 {
        let is_inside = |row| plain::is_inside(self.order, row, column);
        if row == 0 || !is_inside(row - 1) || !is_inside(row) {
            return 0.0;
        }
        // The upper cell is the top left or the top right one of a block, by its colour.
        let (side, left) = match (row + column + self.order) % 2 {
            0 => (Direction::West, column),
            _ => (Direction::East, column - 1),
        };
        let (i, j) = block_at(self.order, row - 1, left);
        self.of(side, i, j)
    }

    /// The mean of `Tiling::block_heights`, for every block of row `i`.
    pub(crate) fn mean_block_heights(&self, i: u32) -> impl Iterator<Item = f64> {
        let norths = self.row(Direction::North, i);
        let easts = self.row(Direction::East, i);
        let mut next = f64::from(2 * (self.order - i) + 1);
        norths.iter().zip(easts).map(move |(north, east)| {
            let height = next - 4.0 * north;
            next = height + 2.0 - 4.0 * east;
            height
        })
    }
}
