//! A grid as a person wrote it, which may have fractions, decimals and blanks.

use super::{Notation, Partial, Properties, Square, Unit};
use crate::text::Number;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A square grid of exact numbers, each kept as it was written. Some cells may be blank.
///
/// ```
/// use squaredance::magic::read::read_exact;
/// let reading = read_exact(b"1/2 0.25\n1 3/6").unwrap();
/// assert_eq!(reading.grids[0].to_string(), "1/2 0.25\n1 3/6\n");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Option<Number>>", into = "Vec<Option<Number>>")]
pub struct WrittenGrid(Vec<Option<Number>>);

/// Why some cells are no grid, as a clause.
pub(crate) type Unfit = &'static str;

const TOO_FINE: Unfit = "the fractions are too large or too fine together: over a common \
                         denominator of up to 10^12, each numerator may be up to 9.2 × 10^18";

impl TryFrom<Vec<Option<Number>>> for WrittenGrid {
    type Error = Unfit;

    fn try_from(mut cells: Vec<Option<Number>>) -> Result<Self, Unfit> {
        if cells.is_empty() || cells.len().isqrt().pow(2) != cells.len() {
            return Err("a grid must have n² cells, for some n from 1");
        }
        // Programs print whole numbers as 8.0, and such a square is a square of whole numbers.
        if cells.iter().flatten().all(|it| it.whole().is_some()) {
            for cell in &mut cells {
                *cell = cell.and_then(Number::whole).map(Number::from);
            }
            return Ok(Self(cells));
        }
        let unit = Unit::of(cells.iter().flatten().copied()).ok_or(TOO_FINE)?;
        let fits = |number: &Number| i64::try_from(unit.amount(*number)).is_ok();
        let all_fit = cells.iter().flatten().all(fits);
        all_fit.then_some(Self(cells)).ok_or(TOO_FINE)
    }
}

impl From<WrittenGrid> for Vec<Option<Number>> {
    fn from(grid: WrittenGrid) -> Self {
        grid.0
    }
}

impl From<&Partial> for WrittenGrid {
    fn from(grid: &Partial) -> Self {
        Self(grid.cells().iter().map(|it| it.map(Number::from)).collect())
    }
}

impl From<&Square> for WrittenGrid {
    fn from(square: &Square) -> Self {
        Self::from(&Partial::from(square))
    }
}

impl WrittenGrid {
    /// The number of rows.
    pub fn order(&self) -> usize {
        self.0.len().isqrt()
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[Option<Number>] {
        &self.0
    }

    pub(crate) fn has_blanks(&self) -> bool {
        self.0.contains(&None)
    }

    pub(crate) fn unit(&self) -> Unit {
        Unit::of(self.0.iter().flatten().copied()).unwrap_or(Unit::WHOLE)
    }

    /// Each entry as a whole amount of its [`unit`](Self::unit).
    pub(crate) fn amounts(&self) -> Partial {
        let unit = self.unit();
        let amount = |cell: &Option<Number>| cell.map(|number| unit.amount(number) as i64);
        Partial::new(self.0.iter().map(amount).collect()).expect("a grid has n² cells")
    }

    /// The same, if no cell is blank.
    pub(crate) fn square(&self) -> Option<Square> {
        self.amounts().full()
    }

    /// What is true of it, if no cell is blank. The sum is an amount of its unit.
    pub(crate) fn properties(&self) -> Option<Properties> {
        Some(self.square()?.properties_in(self.unit()))
    }

    /// The grid with its cells moved: `from` gives the place that each new cell takes its entry from.
    pub(crate) fn rearranged(&self, from: impl Fn(usize) -> usize) -> Self {
        Self((0..self.0.len()).map(|at| self.0[from(at)]).collect())
    }

    /// Each cell as it is shown, with `_` for a blank.
    pub(crate) fn entries(&self) -> Vec<String> {
        let entry = |cell: &Option<Number>| cell.map_or("_".into(), |it| it.to_string());
        self.0.iter().map(entry).collect()
    }

    /// The cells with commas between, as a link has them.
    pub(crate) fn to_link(&self) -> String {
        self.entries().join(",")
    }

    /// Reads what [`Self::to_link`] writes, and nothing else.
    pub(crate) fn from_link(text: &str) -> Option<Self> {
        let cell = |text| match text {
            "_" => Some(None),
            _ => Number::from_written(text).map(Some),
        };
        let cells: Vec<_> = text.split(',').map(cell).collect::<Option<_>>()?;
        cells.try_into().ok()
    }
}

/// A line for each row, with single spaces between the entries, and `_` for a blank.
impl fmt::Display for WrittenGrid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&Notation::Text.write(&self.entries()))
    }
}
