//! Plays through a construction's numbered steps.

use super::transport::{Command, Speed, Transport};
use crate::link::Link;
use crate::text::field;
use crate::web::panel::Effects;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Player {
    position: usize,
    last: usize,
    pub speed: Speed,
    seconds_per_step: f64,
    /// Where to open, while the steps have yet to arrive.
    cue: Option<Cue>,
    /// The step that a link plays up to. It outlasts a pause and a reload.
    destination: Option<usize>,
    /// The step at which play will stop, while it is playing.
    #[serde(skip)]
    goal: Option<usize>,
    /// How much of the present step's time has passed, from 0 to 1.
    #[serde(skip)]
    waited: f64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Cue {
    /// `None` is the last step.
    step: Option<usize>,
    /// Whether to play up to that step.
    #[serde(skip)]
    plays: bool,
}

impl Player {
    /// A paused player, whose steps last this long at the usual speed.
    pub fn new(seconds_per_step: f64, speed: Speed) -> Self {
        Self {
            position: 0,
            last: 0,
            speed,
            seconds_per_step,
            cue: None,
            destination: None,
            goal: None,
            waited: 0.0,
        }
    }

    /// The player that a link describes, with its step under `key`, which is at most `most`.
    /// It waits for [`Self::arrive`].
    pub fn open(
        link: &mut Link,
        key: &str,
        most: usize,
        seconds_per_step: f64,
        effects: &Effects,
    ) -> Self {
        let step = link.read(key, |text| field::whole_number(text, 0..=most as u64));
        let plays = link.flag("play") == Some(true) && !effects.reduced_motion;
        let mut player = Self::new(seconds_per_step, Speed::given(link));
        player.cue(step.map(|step| step as usize), plays);
        player
    }

    /// Adds the step and the speed to a link.
    pub fn write(&self, link: Link, key: &str) -> Link {
        self.speed.write(link.with_some(key, self.linked_step()))
    }

    /// The step on show, or the one that is cued. `None` if the cue is for the last step.
    pub fn linked_step(&self) -> Option<usize> {
        self.cue.map_or(Some(self.position), |cue| cue.step)
    }

    /// If the reader has watched it play from the start, `link` with the step at which that ends.
    pub fn replaying(&self, link: Link, key: &str) -> Option<Link> {
        let reached = self.destination.filter(|&step| step == self.position);
        let end = self.destination.and(self.goal.or(reached))?;
        Some(link.without(key).with(key, end))
    }

    /// Waits for new steps. It will open at `step`, or else the last, or play up to there.
    pub fn cue(&mut self, step: Option<usize>, plays: bool) {
        self.load(0, 0);
        self.cue = Some(Cue { step, plays });
    }

    /// Opens at this step, and not the last, if the cue names none.
    pub fn cue_by_default(&mut self, step: usize) {
        if let Some(cue) = &mut self.cue {
            cue.step.get_or_insert(step);
        }
    }

    /// The steps `0..=last` are here. Returns false if the cued step lies beyond them.
    pub fn arrive(&mut self, last: usize) -> bool {
        (self.last, self.position) = (last, self.position.min(last));
        let Some(Cue { step, plays }) = self.cue.take() else {
            self.goal = self.goal.map(|goal| goal.min(last));
            return true;
        };
        let step = step.unwrap_or(last);
        self.seek(step);
        if plays {
            self.grow();
        }
        step <= last
    }

    /// Takes a construction with steps `0..=last`, and pauses at `position`.
    pub fn load(&mut self, position: usize, last: usize) {
        self.last = last;
        self.seek(position);
    }

    pub fn seek(&mut self, position: usize) {
        self.position = position.min(self.last);
        self.goal = None;
        self.destination = None;
    }

    /// Plays from the start up to the present step, or from step 0 to the end: a link's `play=1`.
    pub fn grow(&mut self) {
        let goal = if self.position > 0 {
            self.position
        } else {
            self.last
        };
        self.position = 0;
        self.goal = Some(goal);
        self.waited = 0.0;
        self.destination = Some(goal);
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn is_at_end(&self) -> bool {
        self.cue.is_none() && self.position == self.last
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
        let position = self.position;
        let last = self.last;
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
            Command::PlayOrPause => {
                let ahead = self
                    .destination
                    .filter(|&step| (position + 1..last).contains(&step));
                self.goal = ahead.or(Some(last));
                self.waited = 1.0;
            }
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
