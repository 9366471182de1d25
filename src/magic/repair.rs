//! The cheapest way to make a 3×3 grid magic: the "Forming a Magic Square" problem.
//!
//! Changing an entry from a to b costs |a − b|. The only normal magic squares of order 3 are the
//! eight symmetries of one, so pricing each of them settles the matter.

use super::Square;
use super::construct::Construction;

/// A grid priced against all eight magic squares.
///
/// ```
/// use squaredance::magic::{Square, repair::Repair};
/// let grid = Square::new(vec![5, 3, 4, 1, 5, 8, 6, 4, 2]).unwrap();
/// let repair = Repair::of(&grid).unwrap();
/// assert_eq!(repair.cost(), 7);
/// let best = repair.cheapest().next().unwrap();
/// assert_eq!(best.square.cells(), [8, 3, 4, 1, 5, 9, 6, 7, 2]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    candidates: [Candidate; 8],
}

/// One of the eight magic squares, and what it takes to reach it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate {
    /// The magic square.
    pub square: Square,
    /// What each cell costs, row by row: 0 where it is already right.
    pub costs: [u64; 9],
}

/// The grid was not 3×3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("repair takes a 3x3 grid, and this one is {0}x{0}")]
pub struct WrongOrder(usize);

impl Repair {
    /// Prices a 3×3 grid of any whole numbers.
    pub fn of(grid: &Square) -> Result<Self, WrongOrder> {
        if grid.order() != 3 {
            return Err(WrongOrder(grid.order()));
        }
        let candidates = std::array::from_fn(|symmetry| {
            let square = magic_square(symmetry);
            let costs = std::array::from_fn(|at| grid.cells()[at].abs_diff(square.cells()[at]));
            Candidate { square, costs }
        });
        Ok(Self { candidates })
    }

    /// All eight: the Siamese square after 0 to 3 quarter turns clockwise, then each of those four
    /// mirrored left to right.
    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }

    /// The least cost.
    pub fn cost(&self) -> u128 {
        let costs = self.candidates.iter().map(Candidate::cost);
        costs.fold(u128::MAX, u128::min)
    }

    /// Every square that has the least cost, in the order of [`Self::candidates`].
    pub fn cheapest(&self) -> impl Iterator<Item = &Candidate> {
        let least = self.cost();
        let all = self.candidates.iter();
        all.filter(move |candidate| candidate.cost() == least)
    }
}

impl Candidate {
    /// The cost of all its changes.
    pub fn cost(&self) -> u128 {
        self.costs.into_iter().map(u128::from).sum()
    }
}

/// The magic square at this place in [`Repair::candidates`].
fn magic_square(symmetry: usize) -> Square {
    let siamese = Construction::LO_SHU.square();
    Square::from_fn(3, |mut row, mut column| {
        if symmetry >= 4 {
            column = 2 - column;
        }
        for _ in 0..symmetry % 4 {
            (row, column) = (2 - column, row);
        }
        siamese.get(row, column)
    })
}
