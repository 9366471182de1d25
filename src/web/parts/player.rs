//! Plays through a construction's numbered steps.

use super::transport::{Command, Speed, Transport};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Player {
    position: usize,
    last: usize,
    pub speed: Speed,
    seconds_per_step: f64,
    /// The step at which play will stop, while it is playing.
    #[serde(skip)]
    goal: Option<usize>,
    /// How much of the present step's time has passed, from 0 to 1.
    #[serde(skip)]
    waited: f64,
}

impl Player {
    /// A paused player, whose steps last this long at the usual speed.
    pub fn new(seconds_per_step: f64, speed: Speed) -> Self {
        Self {
            position: 0,
            last: 0,
            speed,
            seconds_per_step,
            goal: None,
            waited: 0.0,
        }
    }

    /// Takes a construction with steps `0..=last`, and pauses at `position`.
    pub fn load(&mut self, position: usize, last: usize) {
        self.last = last;
        self.seek(position);
    }

    pub fn seek(&mut self, position: usize) {
        (self.position, self.goal) = (position.min(self.last), None);
    }

    /// Plays from the start up to the present step, or from step 0 to the end: a link's `play=1`.
    pub fn grow(&mut self) {
        let goal = if self.position > 0 {
            self.position
        } else {
            self.last
        };
        (self.position, self.goal, self.waited) = (0, Some(goal), 0.0);
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn is_playing(&self) -> bool {
        self.goal.is_some()
    }

    /// How long a step lasts at the present speed, for timing its animation.
    pub fn step_seconds(&self) -> f64 {
        self.seconds_per_step / self.speed.pace()
    }

    /// A leap goes to the nearest step for which `is_landmark` holds.
    pub fn command(&mut self, command: Command, is_landmark: &dyn Fn(usize) -> bool) {
        let (position, last) = (self.position, self.last);
        let landmark = |at: &usize| is_landmark(*at);
        match command {
            Command::First => self.seek(0),
            Command::LeapBack => self.seek((0..position).rfind(landmark).unwrap_or(0)),
            Command::Back => self.seek(position.saturating_sub(1)),
            Command::Next => self.seek(position + 1),
            Command::Leap => self.seek((position + 1..last).find(landmark).unwrap_or(last)),
            Command::Last => self.seek(last),
            Command::Seek(wanted) => self.seek(wanted),
            Command::PlayOrPause if self.is_playing() => self.goal = None,
            Command::PlayOrPause if position == last => self.grow(),
            // Play answers at once.
            Command::PlayOrPause => (self.goal, self.waited) = (Some(last), 1.0),
            Command::Speed(_) | Command::Slower | Command::Faster => {
                self.speed = self.speed.after(command);
            }
        }
    }

    pub fn tick(&mut self, seconds: f64) {
        if let Some(goal) = self.goal {
            self.waited += seconds / self.step_seconds();
            self.position = (self.position + self.waited as usize).min(goal);
            self.waited = self.waited.fract();
            self.goal.take_if(|_| self.position == goal);
        }
    }

    pub fn transport(&self) -> Transport {
        Transport {
            position: self.position,
            last: self.last,
            playing: self.is_playing(),
            speed: self.speed,
        }
    }
}
