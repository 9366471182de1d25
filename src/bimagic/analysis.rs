//! What Coccoz's method says about a square that came from elsewhere.

use super::generator::{Collection, Generator};
use super::grid::OrderEight;
use super::semi::Semi;
use crate::magic::Square;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Analysis {
    Bimagic {
        standard: Square,
        /// Displays as a sentence.
        reach: Reach,
    },
    /// Semi-bimagic, and not bimagic as it stands.
    SemiBimagic {
        /// The series that meet every row and column once, each rising.
        diagonals: Vec<[u8; 8]>,
        /// A bimagic square, in standard position, for each two diagonals that fit.
        squares: Vec<Square>,
    },
}

/// `None` unless the square is normal, semi-bimagic and of order 8.
pub(crate) fn analyse(square: &Square) -> Option<Analysis> {
    let grid = OrderEight::of(square)?;
    if square.properties().bimagic {
        return Some(Analysis::Bimagic {
            standard: grid.standard().into(),
            reach: Reach::of(&grid),
        });
    }
    let semi = Semi::of(&grid);
    let diagonals = semi.diagonals();
    let fits = semi.fits(&diagonals);
    Some(Analysis::SemiBimagic {
        diagonals: diagonals.iter().map(|series| series.numbers()).collect(),
        squares: fits.iter().map(|fit| semi.bimagic(fit).into()).collect(),
    })
}

/// Whether Coccoz's method reaches a square, and through which groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reach {
    pub rows: Lines,
    pub columns: Lines,
}

/// What kind of generator the rows make, or the columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Lines {
    Collection(Collection),
    /// All balanced, with this many in each group, but in no collection.
    Balanced([u8; 5]),
    Unbalanced,
}

impl Reach {
    pub fn of(grid: &OrderEight) -> Self {
        let kind = |lines: Generator| match (lines.collection(), lines.group_sizes()) {
            (Some(collection), _) => Lines::Collection(collection),
            (_, Some(sizes)) => Lines::Balanced(sizes),
            _ => Lines::Unbalanced,
        };
        Self {
            rows: kind(grid.rows()),
            columns: kind(grid.columns()),
        }
    }
}

impl fmt::Display for Reach {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Lines::{Balanced, Collection, Unbalanced};
        let (rows, columns) = (self.rows, self.columns);
        let verdict = match (rows, columns) {
            (Collection(_), Collection(_)) => "reaches this square by conjugating two generators",
            (Collection(_), _) | (_, Collection(_)) => {
                "reaches this square by completing one generator"
            }
            (Balanced(_), _) | (_, Balanced(_)) => {
                "reaches this square only when widened to every generator of balanced series"
            }
            (Unbalanced, Unbalanced) => "does not reach this square",
        };
        write!(
            out,
            "Coccoz’s method {verdict}: its rows are {rows}, and its columns are {columns}."
        )
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Collection(collection) => {
                let [low, high] = collection.groups();
                write!(out, "from groups {low} and {high} (Gen {collection})")
            }
            Self::Balanced(sizes) => {
                let mut before = "balanced (";
                for (group, size) in (1..6).zip(sizes).filter(|(_, size)| **size > 0) {
                    write!(out, "{before}{size} from group {group}")?;
                    before = ", ";
                }
                out.write_str(")")
            }
            Self::Unbalanced => out.write_str("not all balanced"),
        }
    }
}
