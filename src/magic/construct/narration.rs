//! Each step told in words, the same on the page and in the terminal.

use super::placement::Aside;
use super::{Cell, Construction, Rule, Scheme, Step, Tour, bordered, knight, letter_at, zigzag};

impl Construction {
    /// Says where `number` goes and why. `None` unless it is from 1 to n².
    ///
    /// ```
    /// use squaredance::magic::construct::Construction;
    /// assert_eq!(
    ///     Construction::of_order(3).unwrap().narrate(4).unwrap(),
    ///     "Up and right from 3 is taken by 1, so 4 goes directly below 3: row 3, column 1."
    /// );
    /// ```
    pub fn narrate(self, number: usize) -> Option<String> {
        let step = self.step(number)?;
        Some(format!("{}: {}.", self.reason(step), step.cell))
    }

    /// Where a number goes and why, without naming its cell.
    pub(super) fn reason(self, step: Step) -> String {
        match self.scheme() {
            Scheme::Diagonal => self.placement_reason(step),
            Scheme::Complement => self.complement_reason(step),
            Scheme::Lux => self.lux_reason(step),
            Scheme::Knight => knight::reason(self.order, step),
            Scheme::Zigzag => zigzag::reason(self.order, step),
            Scheme::Rings => bordered::reason(self.order, step),
        }
    }

    /// Where the walk begins, to follow "in".
    pub(super) fn start_words(self) -> &'static str {
        match self.walk().aside {
            Aside::Down => "the middle of the top row",
            Aside::Left => "the middle of the last column",
        }
    }

    /// Where a blocked move goes, to come before the last number.
    pub(super) fn aside_words(self) -> &'static str {
        match self.walk().aside {
            Aside::Down => "directly below",
            Aside::Left => "directly left of",
        }
    }

    /// The letter of the LUX block that holds `cell`.
    pub(crate) fn letter_of(self, cell: Cell) -> Rule {
        letter_at(self.order / 2, cell.block())
    }

    fn placement_reason(self, Step { number, rule, .. }: Step) -> String {
        let last = number - 1;
        let aside = self.aside_words();
        let outcome = match rule {
            Rule::Start => return format!("1 goes in {}", self.start_words()),
            Rule::OffTop => format!("is off the top, so {number} wraps round to the bottom row"),
            Rule::OffRight => {
                format!("is off the right, so {number} wraps round to the first column")
            }
            Rule::OffCorner => format!("is off the corner, so {number} goes {aside} {last}"),
            Rule::Taken => {
                let holder = number - self.order;
                format!("is taken by {holder}, so {number} goes {aside} {last}")
            }
            _ => format!("is free, so {number} goes there"),
        };
        format!("Up and right from {last} {outcome}")
    }

    fn complement_reason(self, Step { number, rule, .. }: Step) -> String {
        let outcome = if rule == Rule::Stays {
            format!("is off the diagonals, so {number} stays there")
        } else {
            let complement = self.last() + 1 - number;
            format!(
                "is on a diagonal, so {number} swaps with its complement, {complement}, \
                 and crosses to the opposite cell"
            )
        };
        format!("Cell {number} in reading order {outcome}")
    }

    fn lux_reason(self, Step { number, rule, cell }: Step) -> String {
        let letter = self.letter_of(cell).name();
        let corner = corner_words(cell);
        let arrival = match rule {
            Rule::Start => "Start in the middle block of the top row",
            Rule::Plain => "The block up and right is free, so move there",
            Rule::OffTop => {
                "Up and right is off the top, so wrap round to the bottom row of blocks"
            }
            Rule::OffRight => {
                "Up and right is off the right, so wrap round to the first column of blocks"
            }
            Rule::OffCorner => "Up and right is off the corner, so move one block down",
            Rule::Taken => "The block up and right is taken, so move one block down",
            _ => {
                let verb = if number % 4 == 0 { "ends" } else { "goes on" };
                return format!("The {letter} {verb} with {number} at the {corner} of its block");
            }
        };
        format!("{arrival}. Its {letter} begins with {number} at the {corner}")
    }
}

impl Tour {
    /// Says where `number` goes and why. `None` unless it is from 1 to [`Self::last`].
    pub fn narrate(self, number: usize) -> Option<String> {
        let Step { rule, cell, .. } = self.step(number)?;
        let last = number - 1;
        let outcome = match rule {
            Rule::Start => return Some(format!("1 goes in the start cell: {cell}.")),
            Rule::Taken => format!(
                "is taken by {}, so {number} goes {} from {last}",
                number - self.run(),
                self.rule.break_move
            ),
            _ => match self.edge_crossed(self.cell_of(last)) {
                Some(edge) => format!("is off the {edge}, so {number} wraps round"),
                None => format!("is free, so {number} goes there"),
            },
        };
        Some(format!("{} {outcome}: {cell}.", self.move_from(last)))
    }

    /// Says what blocks both moves from the last number of a rule that is stuck.
    pub(super) fn dead_end(self) -> String {
        let last = self.last();
        let other = self.rule.break_move;
        let blocked = self.moved(self.cell_of(last), other, 1);
        let holder = (1..last).find(|&number| self.cell_of(number) == blocked);
        format!(
            "Stuck: {} has nowhere to go. {} is taken by {}, and {other} by {}.",
            last + 1,
            self.move_from(last),
            last + 1 - self.run(),
            holder.unwrap_or(last)
        )
    }

    /// The main move from `last`, to open a sentence.
    pub(super) fn move_from(self, last: usize) -> String {
        let mut words = format!("{} from {last}", self.rule.main_move);
        words[..1].make_ascii_uppercase();
        words
    }
}

/// Which corner of its 2×2 block a cell is.
pub(super) fn corner_words(cell: Cell) -> &'static str {
    [["top left", "top right"], ["bottom left", "bottom right"]][cell.row % 2][cell.column % 2]
}
