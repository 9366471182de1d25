//! When two squares are the same: their turns and reflections, and Frénicle's standard form.

use super::{Square, Unit, WrittenGrid};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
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
        square.cells()[self.source(square.order(), row, column)]
    }

    /// The place in reading order that this cell takes its entry from.
    fn source(self, order: usize, row: usize, column: usize) -> usize {
        let last = order - 1;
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
        row * order + column
    }

    /// The cells of what `square` becomes, without building it.
    fn cells(self, square: &Square) -> impl Iterator<Item = i64> {
        let order = square.order();
        (0..order * order).map(move |at| self.cell(square, at / order, at % order))
    }

    fn undone(self) -> Self {
        match self {
            Self::QuarterTurn => Self::QuarterTurnBack,
            Self::QuarterTurnBack => Self::QuarterTurn,
            _ => self,
        }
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

/// The standard [`form`] of a full grid, with its entries as they were written.
pub(crate) fn written_form(grid: &WrittenGrid) -> Option<WrittenGrid> {
    let symmetry = to_standard(&grid.square()?);
    let order = grid.order();
    Some(grid.rearranged(|at| symmetry.source(order, at / order, at % order)))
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

/// Each entry is as far below the greatest as it was above the least. In a normal square, x
/// becomes n² + 1 − x.
pub fn complement(square: &Square) -> Square {
    let cells = square.cells().iter().copied();
    let (least, greatest) = cells.fold((i64::MAX, i64::MIN), |(least, greatest), cell| {
        (least.min(cell), greatest.max(cell))
    });
    // The result lies between the two, so any wrapping cancels.
    let ends = least.wrapping_add(greatest);
    Square::from_fn(square.order(), |row, column| {
        ends.wrapping_sub(square.get(row, column))
    })
}

/// How one square comes from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Relation {
    /// By a turn or a reflection.
    Same(Symmetry),
    /// By taking the [`complement`], and then a turn or a reflection.
    Complement(Symmetry),
    /// Both are bimagic of order 8, and reordering rows and columns brings them to one position.
    StandardPosition,
}

/// That a square repeats an earlier one. It is shown as a sentence, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Likeness {
    /// The later square, counting from 0.
    pub square: usize,
    /// The first square that it is like.
    pub earlier: usize,
    /// How the later comes from the earlier.
    pub relation: Relation,
}

impl fmt::Display for Likeness {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let square = self.square + 1;
        let earlier = self.earlier + 1;
        write!(out, "Square {square} ")?;
        match self.relation {
            Relation::Same(Symmetry::Identity) => write!(out, "is square {earlier} again."),
            Relation::Same(how) => write!(out, "is square {earlier} {how}."),
            Relation::Complement(Symmetry::Identity) => {
                write!(out, "is the complement of square {earlier}.")
            }
            Relation::Complement(how) => {
                write!(out, "is the complement of square {earlier}, {how}.")
            }
            Relation::StandardPosition => {
                write!(out, "has the same standard position as square {earlier}.")
            }
        }
    }
}

/// The squares met so far. Each new one takes time in step with its own size, however many there are.
///
/// ```
/// use squaredance::magic::{Square, standard::Seen};
/// let mut seen = Seen::default();
/// assert_eq!(seen.add(&Square::new(vec![1, 2, 3, 5]).unwrap()), None);
/// let likeness = seen.add(&Square::new(vec![3, 1, 5, 2]).unwrap()).unwrap();
/// assert_eq!(likeness.to_string(), "Square 2 is square 1 turned a quarter clockwise.");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Seen {
    count: usize,
    /// The first square of each standard form, and what takes it there. Text is the most compact
    /// key for small numbers.
    forms: HashMap<Box<str>, (usize, Symmetry)>,
    positions: HashMap<Square, usize>,
}

impl Seen {
    /// Adds the next square, and says which earlier one it repeats.
    pub fn add(&mut self, square: &Square) -> Option<Likeness> {
        self.add_with_position(square, Unit::WHOLE, None)
    }

    /// For a square that may be bimagic of order 8, and so have a standard position.
    pub(crate) fn add_with_position(
        &mut self,
        square: &Square,
        unit: Unit,
        position: Option<&Square>,
    ) -> Option<Likeness> {
        let index = self.count;
        self.count += 1;
        let (key, to_standard, same) = self.look_up(square, unit);
        let same = same.map(|(earlier, how)| (earlier, Relation::Same(how)));
        let found = same.or_else(|| {
            let (earlier, how) = self.look_up(&complement(square), unit).2?;
            Some((earlier, Relation::Complement(how)))
        });
        self.forms.entry(key).or_insert((index, to_standard));
        let first =
            position.map(|position| *self.positions.entry(position.clone()).or_insert(index));
        let shared = first
            .filter(|&first| first < index)
            .map(|first| (first, Relation::StandardPosition));
        let (earlier, relation) = found.or(shared)?;
        Some(Likeness {
            square: index,
            earlier,
            relation,
        })
    }

    fn look_up(
        &self,
        square: &Square,
        unit: Unit,
    ) -> (Box<str>, Symmetry, Option<(usize, Symmetry)>) {
        let symmetry = to_standard(square);
        let standard = symmetry.apply(square);
        let key: Box<str> = format!("{standard}{}", unit.parts()).as_str().into();
        let found = self.forms.get(&key).and_then(|&(earlier, its_symmetry)| {
            let first = its_symmetry.undone().apply(&standard);
            Some((earlier, Symmetry::between(&first, square)?))
        });
        (key, symmetry, found)
    }
}
