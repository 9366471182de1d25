//! A round of practice: the reader places each number.

use crate::magic::construct::{Cell, Construction, Step};
use crate::words::{counted, grouped};

/// What has happened since the last number went in.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Help {
    #[default]
    None,
    Mistake(Cell),
    /// The first hint: the rule.
    Rule,
    /// The second hint: the cell.
    Cell,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Round {
    pub help: Help,
    /// The cell that the arrow keys move from, by its place in reading order.
    pub cursor: usize,
    mistakes: u64,
    hints: u64,
}

impl Round {
    /// Whether `chosen` is the cell for `step`.
    pub fn attempt(&mut self, step: Step, chosen: Cell) -> bool {
        let is_right = chosen == step.cell;
        self.mistakes += u64::from(!is_right);
        self.help = if is_right {
            Help::None
        } else {
            Help::Mistake(chosen)
        };
        is_right
    }

    pub fn hint(&mut self) {
        self.hints += u64::from(self.help != Help::Cell);
        self.help = match self.help {
            Help::None => Help::Rule,
            // A mistake has been given the rule already.
            _ => Help::Cell,
        };
    }

    /// Moves the cursor for an arrow key, wrapping as the numbers do. Returns whether it was one.
    pub fn steer(&mut self, key: &str, order: usize) -> bool {
        let (down, right) = match key {
            "ArrowUp" => (order - 1, 0),
            "ArrowDown" => (1, 0),
            "ArrowLeft" => (0, order - 1),
            "ArrowRight" => (0, 1),
            _ => return false,
        };
        let Cell { row, column } = Cell::at(self.cursor, order);
        self.cursor = (row + down) % order * order + (column + right) % order;
        true
    }

    pub fn caption(self, construction: Construction, placed: usize) -> String {
        let Some(step) = construction.step(placed + 1) else {
            return format!(
                "Done: every line adds up to {}. You made {} and took {}.",
                grouped(construction.constant()),
                counted(self.mistakes, "mistake", "mistakes"),
                counted(self.hints, "hint", "hints"),
            );
        };
        match self.help {
            Help::None if placed == 0 => "Where does 1 go? Choose its cell.".to_owned(),
            Help::None => format!("{placed} is in place. Where does {} go?", step.number),
            Help::Mistake(chosen) => construction.objection(step, chosen).unwrap_or_default(),
            Help::Rule => construction.hint(step),
            Help::Cell => construction.narrate(step.number).unwrap_or_default(),
        }
    }
}
