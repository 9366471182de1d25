//! Plays through a construction's numbered steps.

use super::transport::{self, Command, Progress};

pub struct Player {
    position: usize,
    last: usize,
    playing: bool,
    speed: u32,
    /// How much of the present step's time has passed, from 0 to 1.
    waited: f64,
    seconds_per_step: f64,
}

impl Player {
    /// A paused player, whose steps last this long at the usual speed.
    pub fn new(seconds_per_step: f64) -> Self {
        Self {
            position: 0,
            last: 0,
            playing: false,
            speed: transport::USUAL_SPEED,
            waited: 0.0,
            seconds_per_step,
        }
    }

    /// Takes a construction with steps `0..=last`, and pauses at `position`.
    pub fn load(&mut self, position: usize, last: usize) {
        self.last = last;
        self.seek(position);
    }

    pub fn seek(&mut self, position: usize) {
        self.position = position.min(self.last);
        self.playing = false;
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// How long a step lasts at the present speed, for timing its animation.
    pub fn step_seconds(&self) -> f64 {
        self.seconds_per_step / transport::pace(self.speed)
    }

    /// A leap goes to the nearest step for which `is_landmark` holds.
    pub fn command(&mut self, command: Command, is_landmark: &dyn Fn(usize) -> bool) {
        let (position, last) = (self.position, self.last);
        match command {
            Command::First => self.seek(0),
            Command::LeapBack => self.seek((0..position).rfind(|&at| is_landmark(at)).unwrap_or(0)),
            Command::Back => self.seek(position.saturating_sub(1)),
            Command::Next => self.seek(position + 1),
            Command::Leap => self.seek(
                (position + 1..last)
                    .find(|&at| is_landmark(at))
                    .unwrap_or(last),
            ),
            Command::Last => self.seek(last),
            Command::Seek(wanted) => self.seek(wanted),
            Command::PlayOrPause => {
                self.playing = !self.playing;
                let replay = self.playing && position == last;
                // Play answers at once, unless there is a first step to read.
                (self.position, self.waited) = if replay { (0, 0.0) } else { (position, 1.0) };
            }
            Command::Speed(_) | Command::Slower | Command::Faster => {
                self.speed = command.speed_from(self.speed)
            }
        }
    }

    pub fn tick(&mut self, seconds: f64) {
        if self.playing {
            self.waited += seconds / self.step_seconds();
            self.position = (self.position + self.waited as usize).min(self.last);
            self.waited = self.waited.fract();
            self.playing = self.position < self.last;
        }
    }

    pub fn progress(&self) -> Progress {
        Progress {
            position: self.position,
            last: self.last,
            playing: self.playing,
            speed: self.speed,
        }
    }
}
