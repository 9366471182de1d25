//! One period of weights, and the tilings of that period wrapped into a torus.

use super::{LONGEST_PERIOD, NoCurve};
use crate::aztec::Direction::{self, East, North, South, West};
use crate::aztec::Weights;
use crate::aztec::wide::Wide;
use std::collections::BTreeMap;

/// The smallest rectangle of blocks that repeats, with the bias multiplied in.
pub struct Period {
    pub rows: usize,
    pub columns: usize,
    /// North, south, east and west, for each block, row by row.
    blocks: Vec<[Wide; 4]>,
}

/// A set of the white cells in one row of blocks, with a bit for each column.
type Cells = usize;

/// All the ways to pair one row's black cells that lead from one set of taken cells to the next.
struct Passage {
    /// The white cells of the next row that this row takes.
    taken_below: Cells,
    /// Whether a domino crosses the seam where the row's two ends are joined.
    crosses_seam: bool,
    weight: Wide,
}

impl Period {
    /// The rows and columns of the smallest period, if the weights are a table that has one
    /// within [`LONGEST_PERIOD`].
    pub fn size_of(weights: &Weights) -> Option<[usize; 2]> {
        let (rows, columns) = weights.table_size()?;
        let repeats = |down, right| {
            let is_alike = |i, j| block(weights, i, j) == block(weights, i + down, j + right);
            (0..rows).all(|i| (0..columns).all(|j| is_alike(i, j)))
        };
        Some([
            (1..=LONGEST_PERIOD).find(|&down| repeats(down, 0))?,
            (1..=LONGEST_PERIOD).find(|&right| repeats(0, right))?,
        ])
    }

    pub fn new(weights: &Weights, bias: f64) -> Result<Self, NoCurve> {
        let [rows, columns] = Self::size_of(weights).ok_or(NoCurve::NotPeriodic)?;
        if weights.forbid_a_domino() {
            return Err(NoCurve::Forbidden);
        }
        // The ellipse of a certain coin is the limit of those near it.
        let leaning = [1.0 - bias, 1.0, bias, 1.0].map(|it| Wide::new(it.max(f64::MIN_POSITIVE)));
        let weigh = |at: usize| {
            let sides = block(weights, at / columns, at % columns);
            std::array::from_fn(|side| Wide::new(sides[side]) * leaning[side])
        };
        Ok(Self {
            rows,
            columns,
            blocks: (0..rows * columns).map(weigh).collect(),
        })
    }

    fn weight(&self, side: Direction, i: usize, j: usize) -> Wide {
        self.blocks[i * self.columns + j][side as usize]
    }

    /// For each row, the logarithm of its weight when it is all `one`, over that when it is all
    /// `other`. They are in rising order.
    pub fn row_ratios(&self, one: Direction, other: Direction) -> Vec<f64> {
        let row = |i| (0..self.columns).map(move |j| (i, j));
        self.ratios((0..self.rows).map(row), one, other)
    }

    /// The same for each column.
    pub fn column_ratios(&self, one: Direction, other: Direction) -> Vec<f64> {
        let column = |j| (0..self.rows).map(move |i| (i, j));
        self.ratios((0..self.columns).map(column), one, other)
    }

    fn ratios<Line: Iterator<Item = (usize, usize)>>(
        &self,
        lines: impl Iterator<Item = Line>,
        one: Direction,
        other: Direction,
    ) -> Vec<f64> {
        let ratio = |(i, j)| (self.weight(one, i, j) / self.weight(other, i, j)).ln();
        let mut ratios: Vec<f64> = lines.map(|line| line.map(ratio).sum()).collect();
        ratios.sort_by(f64::total_cmp);
        ratios
    }

    /// The total weight of the torus's tilings of each slope (a, b), at `[a][b]`. Such a tiling has
    /// `a` east or south dominoes in each column of blocks, and `b` west or south ones in each row.
    ///
    /// It is the trace of a product of transfer matrices, one for each row. Nothing is subtracted,
    /// so each total is exact to its last few digits, however lopsided the weights are.
    pub fn torus_totals(&self) -> Vec<Vec<Wide>> {
        let sets = 1 << self.columns;
        let matrices: Vec<Vec<Vec<Passage>>> = (0..self.rows)
            .map(|i| (0..sets).map(|taken| self.passages(i, taken)).collect())
            .collect();
        let degrees = self.rows + 1;
        let mut totals = vec![vec![None; self.columns + 1]; degrees];
        for start in 0..sets {
            // For each set of taken cells, the weight so far by the number of crossings of the seam.
            let mut reached = vec![None; sets * degrees];
            reached[start * degrees] = Some(Wide::new(1.0));
            for matrix in &matrices {
                let mut next = vec![None; sets * degrees];
                for (at, so_far) in reached.iter().enumerate() {
                    let Some(so_far) = *so_far else { continue };
                    let crossings = at % degrees;
                    for passage in &matrix[at / degrees] {
                        let crossings = crossings + usize::from(passage.crosses_seam);
                        let sum = &mut next[passage.taken_below * degrees + crossings];
                        add(sum, so_far * passage.weight);
                    }
                }
                reached = next;
            }
            for (row, closed) in totals.iter_mut().zip(&reached[start * degrees..]) {
                if let Some(closed) = *closed {
                    add(&mut row[start.count_ones() as usize], closed);
                }
            }
        }
        let whole = |total: Option<Wide>| total.expect("a torus has tilings of every slope");
        let rows = totals.into_iter();
        rows.map(|row| row.into_iter().map(whole).collect())
            .collect()
    }

    /// The ways to pair the black cells of row `i`, when the row above has `taken` some of its white
    /// ones. A block's north-west cell is black, and its north-east cell is white.
    fn passages(&self, i: usize, taken: Cells) -> Vec<Passage> {
        // Each way is known by the cells taken in this row and the next, and by the seam.
        let mut ways = BTreeMap::from([((taken, 0, false), Some(Wide::new(1.0)))]);
        for j in 0..self.columns {
            let before = (j + self.columns - 1) % self.columns;
            let mut longer = BTreeMap::new();
            for ((here, below, crosses_seam), weight) in ways {
                let Some(weight) = weight else { continue };
                for side in Direction::ALL {
                    let leans_back = matches!(side, East | South);
                    let column = if leans_back { before } else { j };
                    let (take_here, take_below) = match side {
                        North | East => (1 << column, 0),
                        West | South => (0, 1 << column),
                    };
                    let now_here = here | take_here;
                    let now_below = below | take_below;
                    let is_free = (here & take_here) | (below & take_below) == 0;
                    // No later black cell can reach the white cell before this one.
                    let leaves_none_bare = j == 0 || now_here & (1 << before) != 0;
                    if is_free && leaves_none_bare {
                        let crosses_seam = crosses_seam || (leans_back && j == 0);
                        let sum = longer.entry((now_here, now_below, crosses_seam));
                        add(sum.or_default(), weight * self.weight(side, i, column));
                    }
                }
            }
            ways = longer;
        }
        let all: Cells = (1 << self.columns) - 1;
        let finished = ways.into_iter().filter(|((here, ..), _)| *here == all);
        let passage = |((_, taken_below, crosses_seam), weight): (_, Option<Wide>)| {
            Some(Passage {
                taken_below,
                crosses_seam,
                weight: weight?,
            })
        };
        finished.filter_map(passage).collect()
    }
}

/// A table's weights are the same at every order.
fn block(table: &Weights, i: usize, j: usize) -> [f64; 4] {
    table.block(0, i as u32, j as u32)
}

fn add(sum: &mut Option<Wide>, term: Wide) {
    *sum = Some(sum.map_or(term, |sum| sum + term));
}
