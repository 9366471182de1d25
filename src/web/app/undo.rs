//! What one panel can take back, and what it can do again.

use std::any::Any;

const MOST_STEPS: usize = 50;
/// The oldest steps go when the states behind them take more than this many bytes.
const MOST_BYTES: usize = 32 << 20;

/// One replacement of the reader's work.
pub struct Replacement {
    /// A few words that name it, such as "New seed".
    pub what: &'static str,
    pub cause: Cause,
    /// The panel's state on the other side of the step. The panel takes from it what it needs.
    pub state: Vec<u8>,
}

pub enum Cause {
    Action(Box<dyn Any>),
    /// A link opened the panel afresh, with this piece of work on show.
    Link {
        piece: String,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

impl Direction {
    pub fn label(self) -> &'static str {
        match self {
            Self::Undo => "Undo",
            Self::Redo => "Redo",
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Undo => Self::Redo,
            Self::Redo => Self::Undo,
        }
    }
}

#[derive(Default)]
pub struct Steps {
    done: Vec<Replacement>,
    undone: Vec<Replacement>,
    #[cfg(test)]
    pub ever_recorded: usize,
}

impl Steps {
    pub fn record(&mut self, step: Replacement) {
        #[cfg(test)]
        {
            self.ever_recorded += 1;
        }
        self.undone.clear();
        self.done.push(step);
        let bytes = |steps: &[Replacement]| steps.iter().map(|it| it.state.len()).sum::<usize>();
        while self.done.len() > MOST_STEPS || self.done.len() > 1 && bytes(&self.done) > MOST_BYTES
        {
            self.done.remove(0);
        }
    }

    /// The words for the step that this direction would take.
    pub fn next(&self, direction: Direction) -> Option<&'static str> {
        let steps = match direction {
            Direction::Undo => &self.done,
            Direction::Redo => &self.undone,
        };
        steps.last().map(|step| step.what)
    }

    pub fn stack(&mut self, direction: Direction) -> &mut Vec<Replacement> {
        match direction {
            Direction::Undo => &mut self.done,
            Direction::Redo => &mut self.undone,
        }
    }

    /// A link's step replaces every mode, so it lapses once the reader has turned to another one.
    pub fn lapse(&mut self, piece_on_show: impl Fn() -> String) {
        let holds = |step: &Replacement| match &step.cause {
            Cause::Link { piece } => *piece == piece_on_show(),
            Cause::Action(_) => true,
        };
        self.done.retain(holds);
        self.undone.retain(holds);
    }
}
