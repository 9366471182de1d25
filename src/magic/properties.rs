//! The general checker. Sums are exact: cubes of 64-bit entries are added in 256 bits.

use super::families::{LEAST_BORDERED, is_prime};
use super::{Line, Square, Unit};
use ethnum::I256;
use serde::{Deserialize, Serialize};

/// What is true of a square.
///
/// ```
/// use squaredance::magic::Square;
/// let fives = Square::new(vec![5; 9]).unwrap().properties();
/// assert!(fives.magic && !fives.normal && !fives.distinct);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Properties {
    /// The sum of every row and column, if they share one.
    pub sum: Option<i128>,
    /// All rows and columns have one sum.
    pub semi_magic: bool,
    /// Both main diagonals have that sum too.
    pub magic: bool,
    /// Semi-magic both as it is and with every entry squared.
    pub semi_bimagic: bool,
    /// Magic both as it is and with every entry squared.
    pub bimagic: bool,
    /// Bimagic, and magic with every entry cubed.
    pub trimagic: bool,
    /// Magic, and cells opposite through the centre all have one sum.
    pub associative: bool,
    /// Magic, and every broken diagonal has the same sum.
    pub pandiagonal: bool,
    /// The entries are 1 to n², each once.
    pub normal: bool,
    /// No entry is repeated.
    pub distinct: bool,
    /// Every 2×2 block has one sum, wrapping round the edges.
    #[serde(default)]
    pub compact: bool,
    /// Magic and compact, and cells n/2 apart on a diagonal all have one sum.
    #[serde(default)]
    pub most_perfect: bool,
    /// Compact, each half row and half column has half the sum, and each bent diagonal has the sum.
    /// The main diagonals need not.
    #[serde(default)]
    pub franklin: bool,
    /// Of order 5 or more, magic, and still magic as each ring is taken off, down to order 3 or 4.
    #[serde(default)]
    pub bordered: bool,
    /// Every entry is a prime number.
    #[serde(default)]
    pub prime: bool,
}

impl Square {
    /// Judges the square.
    pub fn properties(&self) -> Properties {
        let order = self.order();
        let cells = self.cells();
        let straight = |power| self.agree(Line::rows_and_columns(order), power);
        let diagonal = |power| self.agree(Line::DIAGONALS, power);
        let semi_magic = straight(1);
        let magic = semi_magic && diagonal(1);
        let semi_bimagic = semi_magic && straight(2);
        let bimagic = magic && semi_bimagic && diagonal(2);
        let opposite = |at: usize| i128::from(cells[at]) + i128::from(cells[cells.len() - 1 - at]);

        let mut sorted = cells.to_vec();
        sorted.sort_unstable();
        let distinct = sorted.windows(2).all(|pair| pair[0] != pair[1]);
        let sum = semi_magic.then(|| self.power_sum(Line::Row(0), 1).as_i128());
        let compact = self.is_compact();
        Properties {
            sum,
            semi_magic,
            magic,
            semi_bimagic,
            bimagic,
            trimagic: bimagic && straight(3) && diagonal(3),
            associative: magic && (1..cells.len()).all(|at| opposite(at) == opposite(0)),
            pandiagonal: magic && self.agree(Line::broken_diagonals(order), 1),
            normal: sorted.iter().copied().eq(1..=cells.len() as i64),
            distinct,
            compact,
            most_perfect: magic && compact && self.has_equal_diagonal_pairs(),
            franklin: compact && sum.is_some_and(|sum| self.has_franklin_lines(sum)),
            bordered: magic && order >= LEAST_BORDERED && self.first_broken_ring().is_none(),
            prime: sorted.chunk_by(i64::eq).all(|same| is_prime(same[0])),
        }
    }

    /// Judges a square whose entries are amounts of `unit`, as its sum is then.
    pub(crate) fn properties_in(&self, unit: Unit) -> Properties {
        let properties = self.properties();
        Properties {
            normal: properties.normal && unit.is_whole(),
            prime: properties.prime && unit.is_whole(),
            ..properties
        }
    }

    /// The sum along `line` of the entries raised to `power`, which is 1, 2 or 3.
    pub(crate) fn power_sum(&self, line: Line, power: u32) -> I256 {
        let raised = |cell: i128| match power {
            1 => I256::new(cell),
            2 => I256::new(cell * cell),
            _ => I256::new(cell * cell) * cell,
        };
        self.along(line).map(|cell| raised(cell.into())).sum()
    }

    /// Whether all of `lines` have the top row's sum.
    pub(super) fn agree(&self, lines: impl IntoIterator<Item = Line>, power: u32) -> bool {
        let wanted = self.power_sum(Line::Row(0), power);
        lines
            .into_iter()
            .all(|line| self.power_sum(line, power) == wanted)
    }
}
