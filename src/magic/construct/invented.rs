//! Any placement rule, as a person writes or picks it: a start cell, a move and a break move.

use super::{Cell, MAX_ORDER, Method, Misfit, Tour};
use crate::words::quoted;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A move across the grid, which wraps round its edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    /// Rows down, or up if negative.
    pub down: i32,
    /// Columns to the right, or to the left if negative.
    pub right: i32,
}

impl Move {
    pub(crate) const fn new(down: i32, right: i32) -> Self {
        Self { down, right }
    }

    /// The shortest move from one cell to another.
    pub(crate) fn between(from: Cell, to: Cell, order: usize) -> Self {
        let gap = |from: usize, to: usize| to as i32 - from as i32;
        Self::new(gap(from.row, to.row), gap(from.column, to.column)).shortest(order)
    }

    /// Words to end a sentence with, if this move from `from` leaves the grid.
    pub(super) fn wrapping_words(self, from: Cell, order: usize) -> &'static str {
        let stays =
            |place: usize, length: i32| (0..order as i32).contains(&(place as i32 + length));
        match stays(from.row, self.down) && stays(from.column, self.right) {
            true => "",
            false => ", wrapping round",
        }
    }

    /// The same move, going the shorter way round the grid.
    pub(super) fn shortest(self, order: usize) -> Self {
        let order = order as i32;
        let shorten = |length: i32| match length % order {
            length if 2 * length.abs() > order => length - order * length.signum(),
            length => length,
        };
        Self::new(shorten(self.down), shorten(self.right))
    }
}

/// The move in words, such as "two up and one right".
impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Spelt out, so that a length is not taken for one of the square's numbers.
        const LENGTHS: [&str; 9] = [
            "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
        ];
        let part = |length: i32, back, on| {
            let way = if length < 0 { back } else { on };
            let length = length.unsigned_abs() as usize;
            Some(match LENGTHS.get(length.checked_sub(1)?) {
                Some(word) => format!("{word} {way}"),
                None => format!("{length} {way}"),
            })
        };
        match (
            part(self.down, "up", "down"),
            part(self.right, "left", "right"),
        ) {
            (Some(down), Some(right)) => write!(out, "{down} and {right}"),
            (Some(only), None) | (None, Some(only)) => out.write_str(&only),
            (None, None) => out.write_str("zero cells"),
        }
    }
}

/// A placement rule. It is written `ROW,COLUMN:DOWN,RIGHT:DOWN,RIGHT`, counting from 0.
///
/// ```
/// use squaredance::magic::construct::Placement;
/// let knight: Placement = "0,2:-2,1:1,0".parse()?;
/// let square = knight.on(5)?.square()?;
/// assert_eq!(square.cells()[..5], [10, 18, 1, 14, 22]);
/// assert!(square.properties().pandiagonal);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    /// Where 1 goes.
    pub start: Cell,
    /// The move from each number to the next.
    pub main_move: Move,
    /// The move that is made from the last number instead, when the main move's cell is taken.
    pub break_move: Move,
}

impl Placement {
    /// Follows the rule on a grid of this order.
    pub fn on(self, order: usize) -> Result<Tour, Misfit> {
        let start = self.start;
        if !(1..=MAX_ORDER).contains(&order) {
            Err(Misfit::OutOfRange(order))
        } else if start.row.max(start.column) >= order {
            Err(Misfit::StartOutside { start, order })
        } else {
            Ok(Tour::new(self, order))
        }
    }

    pub(crate) fn siamese(order: usize) -> Self {
        Self {
            start: Cell::at(order / 2, order),
            main_move: Move::new(-1, 1),
            break_move: Move::new(1, 0),
        }
    }

    pub(crate) fn knight(order: usize) -> Self {
        Self {
            main_move: Move::new(-2, 1),
            ..Self::siamese(order)
        }
    }

    /// The rule that a method follows, if it follows one.
    pub(crate) fn of(method: Method, order: usize) -> Option<Self> {
        match method {
            Method::Siamese => Some(Self::siamese(order)),
            Method::MiddleRight => Some(Self {
                start: Cell::at(order / 2 * order + order - 1, order),
                break_move: Move::new(0, -1),
                ..Self::siamese(order)
            }),
            _ => None,
        }
    }

    /// The same moves on another grid. A start in the middle, or at an edge, stays there.
    pub(crate) fn resized(mut self, from: usize, to: usize) -> Self {
        for place in [&mut self.start.row, &mut self.start.column] {
            *place = match *place {
                0 => 0,
                middle if middle == from / 2 => to / 2,
                last if last == from - 1 => to - 1,
                other => other.min(to - 1),
            };
        }
        self
    }

    /// Every rule that starts at `start` and makes a magic square, from the shorter moves.
    pub(crate) fn magic_from(start: Cell, order: usize) -> impl Iterator<Item = Self> {
        // 0, -1, 1, -2, 2 and so on.
        let length = |at: usize| at.div_ceil(2) as i32 * if at % 2 == 1 { -1 } else { 1 };
        let moves = move || {
            (0..order * order).map(move |at| Move::new(length(at / order), length(at % order)))
        };
        let rules = moves().flat_map(move |main_move| {
            moves().map(move |break_move| Self {
                start,
                main_move,
                break_move,
            })
        });
        rules.filter(move |&rule| Tour::new(rule, order).is_magic())
    }

    /// Reads a rule. The error is a clause that follows the field's name.
    pub(crate) fn read(text: &str) -> Result<Self, String> {
        text.parse().map_err(|BadRule(clause)| clause)
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{},{}", self.start.row, self.start.column)?;
        [self.main_move, self.break_move]
            .iter()
            .try_for_each(|Move { down, right }| write!(out, ":{down},{right}"))
    }
}

/// Why a text is not a rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rule {0}")]
pub struct BadRule(String);

impl std::str::FromStr for Placement {
    type Err = BadRule;

    fn from_str(text: &str) -> Result<Self, BadRule> {
        let refuse = |wanted: &str, found: &str| {
            BadRule(format!("must {wanted}, not {}", quoted(found.trim())))
        };
        let pair = |part: &str, wanted: &str, least: i32| {
            let number = |text: &str| {
                let number = text.trim().replace(['−', '–'], "-").parse().ok();
                number.filter(|&number| number >= least)
            };
            let (first, second) = part.split_once(',').unzip();
            let numbers = first.and_then(number).zip(second.and_then(number));
            numbers.ok_or_else(|| refuse(wanted, part))
        };
        let [start, main_move, break_move] = text.split(':').collect::<Vec<_>>()[..] else {
            let wanted = "be a start, a move and a break move, as in 0,2:-2,1:1,0";
            return Err(refuse(wanted, text));
        };
        let (row, column) = pair(start, "start at ROW,COLUMN, each counted from 0", 0)?;
        let read_move = |part, name| {
            let wanted = format!("have a {name} of two whole numbers, DOWN,RIGHT");
            pair(part, &wanted, i32::MIN).map(|(down, right)| Move { down, right })
        };
        let (row, column) = (row as usize, column as usize);
        Ok(Self {
            start: Cell { row, column },
            main_move: read_move(main_move, "move")?,
            break_move: read_move(break_move, "break move")?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_from_each_cell_finds_every_magic_rule() {
        let count = |order: usize| {
            let starts = (0..order * order).map(|index| Cell::at(index, order));
            starts
                .flat_map(|start| Placement::magic_from(start, order))
                .count()
        };
        assert_eq!([1, 2, 3, 4, 5, 6].map(count), [1, 0, 8, 0, 1472, 0]);
    }

    #[test]
    fn the_quick_test_for_magic_agrees_with_the_checker_at_a_composite_order() {
        let mut magic = 0;
        for (down, right) in (0..81 * 81).map(|at| (at / 81, at % 81)) {
            let rule = Placement {
                main_move: Move::new(down / 9, down % 9),
                break_move: Move::new(right / 9, right % 9),
                ..Placement::siamese(9)
            };
            let tour = rule.on(9).unwrap();
            let expected = tour.square().is_ok_and(|square| square.properties().magic);
            assert_eq!(tour.is_magic(), expected, "{rule}");
            magic += usize::from(expected);
        }
        assert!(magic > 0);
    }
}
