//! "Show me": a solution, cell by cell, with the reason for each.

use super::grid::{self, Mark, Marks};
use crate::magic::solve::{Step, words::Known};
use crate::magic::{Line, Partial, Unit, WrittenGrid};
use crate::web::prelude::*;

const SECONDS_PER_STEP: f64 = 4.0;
const STEP_KEY: &str = "at";
const MOST_STEPS: usize = 1000;

/// A step in words.
#[derive(Clone, Serialize, Deserialize)]
pub struct Told {
    /// `None` if the number is the sum of every line.
    pub cell: Option<usize>,
    pub number: i128,
    pub lines: Vec<Line>,
    /// Where to look, without the number.
    pub hint: String,
    pub reason: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Explanation {
    start: Partial,
    sum: Option<i128>,
    unit: Unit,
    /// The given numbers as they were written, if they may be fractions.
    pub written: Option<WrittenGrid>,
    pub steps: Vec<Told>,
}

impl Explanation {
    pub fn new(mut known: Known, steps: &[Step]) -> Self {
        let Known {
            grid: start,
            sum,
            unit,
        } = known.clone();
        let tell = |step: &Step| {
            let told = Told {
                cell: step.cell,
                number: step.number,
                lines: step.lines(),
                hint: known.hint(step),
                reason: known.reason(step),
            };
            known.take(step);
            told
        };
        let steps = steps.iter().map(tell).collect();
        Self {
            start,
            sum,
            unit,
            written: None,
            steps,
        }
    }
}

/// A place in an explanation, which may not have arrived yet.
#[derive(Clone, Serialize, Deserialize)]
pub struct Walk {
    player: Player,
}

impl Walk {
    pub fn new(position: usize) -> Self {
        let mut player = Player::new(SECONDS_PER_STEP, Speed::default());
        player.cue(Some(position), false);
        Self { player }
    }

    /// The walk that a link is in the middle of, if any.
    pub fn open(link: &mut Link, effects: &Effects) -> Option<Self> {
        link.text(STEP_KEY)?;
        let player = Player::open(link, STEP_KEY, MOST_STEPS, SECONDS_PER_STEP, effects);
        player.linked_step().map(|_| Self { player })
    }

    pub fn write(&self, link: Link) -> Link {
        self.player.write(link, STEP_KEY)
    }

    /// Call it when the explanation arrives.
    pub fn load(&mut self, explanation: &Explanation) {
        self.player.arrive(explanation.steps.len());
    }

    /// A leap goes to the next step that needs more than one line.
    pub fn command(&mut self, command: Command, explanation: &Explanation) {
        let steps = &explanation.steps;
        let is_hard = |at: usize| at > 0 && steps[at - 1].lines.len() != 1;
        self.player.command(command, &is_hard);
    }

    pub fn is_playing(&self) -> bool {
        self.player.is_playing()
    }

    pub fn tick(&mut self, seconds: f64) {
        self.player.tick(seconds);
    }

    /// The picture and the transport. `opening` is the caption before the first step.
    pub fn view(&self, explanation: &Explanation, opening: &str) -> [Html<Command>; 2] {
        let Explanation {
            start,
            sum,
            unit,
            written,
            steps,
        } = explanation;
        let taken = &steps[..self.player.position().min(steps.len())];
        let mut grid = start.clone();
        let mut sum = *sum;
        for step in taken {
            match step.cell {
                Some(cell) => grid.set(cell, Some(step.number as i64)),
                None => sum = Some(step.number),
            }
        }
        let step = taken.last();
        let target = step.and_then(|step| Some((step.cell?, Mark::Target)));
        let marks = Marks {
            given: Some(start),
            sum,
            unit: *unit,
            written: written.as_ref(),
            lit: step.map_or(&[], |step| &step.lines),
            cells: target.as_slice(),
            ..Marks::default()
        };
        let caption = step.map_or(opening, |step| &step.reason);
        let mut transport = self.player.transport();
        transport.position = taken.len();
        transport.last = steps.len();
        [
            el("div.picture").child(grid::table("The solution so far", &grid, &marks)),
            (transport.view(sentences(caption), "step", "harder step")).class("reasons", true),
        ]
    }
}

/// A caption, set as a paragraph if it is a long argument.
pub fn sentences<A>(text: &str) -> Html<A> {
    el("span").class("argument", text.len() > 160).child(text)
}
