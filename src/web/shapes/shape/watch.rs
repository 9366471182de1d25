//! A small shape being danced inside its diamond, a phase at a time.

use crate::aztec::plain::Step;
use crate::picture::close_up::Phase;
use crate::picture::regions::{Act, Dancing};
use crate::regions::{Error, Shape};
use crate::web::prelude::*;
use tiling::describe_phase;

/// The largest diamond that is worth watching.
pub const LARGEST_ORDER: u32 = 24;
const SECONDS_PER_PHASE: f64 = 0.7;

#[derive(Serialize, Deserialize)]
pub struct Watch {
    pub player: Player,
    #[serde(skip)]
    source: Option<(Shape, u64)>,
    /// From order 0.
    #[serde(skip)]
    steps: Vec<Step>,
    /// For each position of the player, an order and what happens there.
    #[serde(skip)]
    acts: Vec<(usize, Act)>,
    /// How much of the present act is still to be shown.
    #[serde(skip)]
    left: f32,
}

impl Watch {
    pub fn new(speed: Speed) -> Self {
        Self {
            player: Player::new(SECONDS_PER_PHASE, speed),
            source: None,
            steps: Vec::new(),
            acts: Vec::new(),
            left: 0.0,
        }
    }

    /// Takes up the dance of this shape and seed, at the same position or as near as it can.
    pub fn follow(&mut self, shape: Shape, seed: u64) -> Result<(), Error> {
        if self.source.replace((shape, seed)) == Some((shape, seed)) {
            return Ok(());
        }
        self.steps = [vec![Step::default()], shape.steps(seed)?].concat();
        self.acts = vec![(0, Act::Dance(Phase::Fill))];
        for (order, step) in self.steps.iter().enumerate().skip(1) {
            (self.acts).extend(
                Phase::all(step)
                    .into_iter()
                    .map(|it| (order, Act::Dance(it))),
            );
        }
        let last = self.steps.len() - 1;
        self.acts.push((last, Act::Trim));
        self.acts
            .extend(matches!(shape, Shape::Hexagon(_)).then_some((last, Act::Lean)));
        self.player
            .load(self.player.position(), self.acts.len() - 1);
        Ok(())
    }

    pub fn command(&mut self, command: Command) {
        let before = self.player.position();
        let acts = &self.acts;
        self.player
            .command(command, &|at| acts[at].1 == Act::Dance(Phase::Fill));
        if self.player.position() != before {
            self.left = f32::from(self.player.position() == before + 1);
        }
    }

    pub fn is_moving(&self) -> bool {
        self.player.is_playing() || self.left > 0.0
    }

    pub fn tick(&mut self, seconds: f64, is_smooth: bool) {
        let before = self.player.position();
        self.player.tick(seconds);
        // The last act is the point of it all, so it takes its time at any speed.
        let length = match self.acts[before].1 {
            Act::Lean => 2.0 * SECONDS_PER_PHASE,
            _ => 0.85 * self.player.step_seconds(),
        };
        self.left = match self.player.position() - before {
            0 if is_smooth => (self.left - (seconds / length) as f32).max(0.0),
            1 if is_smooth => 1.0,
            _ => 0.0,
        };
    }

    pub fn scene(&self) -> Option<Dancing<'_>> {
        let &(order, act) = self.acts.get(self.player.position())?;
        Some(Dancing {
            shape: self.source?.0,
            step: &self.steps[order],
            act,
            progress: 1.0 - self.left,
        })
    }

    pub fn transport(&self) -> Html<Command> {
        let caption = self.scene().and_then(|Dancing { shape, step, act, .. }| {
            Some(match act {
                Act::Dance(_) if step.order == 0 => format!(
                    "The diamond will grow to order {}, with coins loaded so that no domino ends across this border.",
                    shape.order()
                ),
                Act::Dance(phase) => return describe_phase(step, phase),
                Act::Trim => "No domino crosses the border, and inside it is a fair tiling.".into(),
                Act::Lean => "Only three kinds of domino were let in. Leant over, they are the three faces of cubes.".into(),
            })
        });
        self.player.transport().view(caption, "phase", "order")
    }
}
