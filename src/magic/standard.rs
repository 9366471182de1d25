//! When two squares are the same: their turns and reflections, and Frénicle's standard form.

use super::Square;
use serde::{Deserialize, Serialize};
use std::fmt;

/// One of the eight ways to turn or reflect a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Symmetry {
    /// Left as it is.
    Identity,
    /// Turned a quarter clockwise.
    QuarterTurn,
    /// Turned a half.
    HalfTurn,
    /// Turned a quarter anticlockwise.
    QuarterTurnBack,
    /// Left and right change places.
    MirrorLeftRight,
    /// Top and bottom change places.
    MirrorTopBottom,
    /// Rows become columns.
    MirrorFalling,
    /// Mirrored in the diagonal that rises to the right.
    MirrorRising,
}

impl Symmetry {
    /// All eight, the simplest first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::QuarterTurnBack,
        Self::MirrorLeftRight,
        Self::MirrorTopBottom,
        Self::MirrorFalling,
        Self::MirrorRising,
    ];

    /// What `square` becomes.
    pub fn apply(self, square: &Square) -> Square {
        Square::from_fn(square.order(), |row, column| self.cell(square, row, column))
    }

    fn cell(self, square: &Square, row: usize, column: usize) -> i64 {
        let last = square.order() - 1;
        let (row, column) = match self {
            Self::Identity => (row, column),
            Self::QuarterTurn => (last - column, row),
            Self::HalfTurn => (last - row, last - column),
            Self::QuarterTurnBack => (column, last - row),
            Self::MirrorLeftRight => (row, last - column),
            Self::MirrorTopBottom => (last - row, column),
            Self::MirrorFalling => (column, row),
            Self::MirrorRising => (last - column, last - row),
        };
        square.get(row, column)
    }

    /// The cells of what `square` becomes, without building it.
    fn cells(self, square: &Square) -> impl Iterator<Item = i64> {
        let order = square.order();
        (0..order * order).map(move |at| self.cell(square, at / order, at % order))
    }

    fn between(from: &Square, to: &Square) -> Option<Self> {
        let gives_it = |symmetry: &Self| symmetry.cells(from).eq(to.cells().iter().copied());
        Self::ALL.into_iter().find(gives_it)
    }
}

/// What was done, such as "turned a half".
impl fmt::Display for Symmetry {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Identity => "as it stands",
            Self::QuarterTurn => "turned a quarter clockwise",
            Self::HalfTurn => "turned a half",
            Self::QuarterTurnBack => "turned a quarter anticlockwise",
            Self::MirrorLeftRight => "mirrored left to right",
            Self::MirrorTopBottom => "mirrored top to bottom",
            Self::MirrorFalling => "mirrored in its falling diagonal",
            Self::MirrorRising => "mirrored in its rising diagonal",
        })
    }
}

/// Frénicle's standard form: the least corner is at the top left, and the cell to its right is
/// less than the cell below it. With repeated entries, it is the first of the eight turns and
/// reflections in dictionary order.
///
/// ```
/// use squaredance::magic::{Square, standard};
/// let lo_shu = Square::new(vec![4, 9, 2, 3, 5, 7, 8, 1, 6]).unwrap();
/// assert_eq!(standard::form(&lo_shu).to_string(), "2 7 6\n9 5 1\n4 3 8\n");
/// ```
pub fn form(square: &Square) -> Square {
    to_standard(square).apply(square)
}

/// Whether `square` is its own standard [`form`].
pub fn is_standard(square: &Square) -> bool {
    to_standard(square) == Symmetry::Identity
}

/// The simplest symmetry that puts `square` in standard [`form`].
pub fn to_standard(square: &Square) -> Symmetry {
    let symmetries = Symmetry::ALL.into_iter();
    symmetries
        .min_by(|one, other| one.cells(square).cmp(other.cells(square)))
        .unwrap_or(Symmetry::Identity)
}
