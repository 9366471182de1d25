//! Moving through the dance: by phases, by glides, and by whole orders.

use super::DancePanel;
use super::settings::LARGEST_ORDER;
use crate::picture::close_up::Phase;
use crate::web::dom;
use crate::web::transport::{self, Command};

/// In orders a second: above the first the phases merge into a glide, and above the second
/// nothing is drawn between whole orders.
const GLIDING_RATE: f64 = 1.3;
const LEAPING_RATE: f64 = 30.0;
const MOST_ORDERS_A_FRAME: f64 = 64.0;
/// How long a phase takes when it is stepped to by hand.
const STEP_SECONDS: f64 = 0.55;

/// What is in motion. None of it is in the link, which always opens at rest.
pub struct Motion {
    pub playing: bool,
    /// How far the phase on show has got, from 0 to 1.
    pub progress: f64,
    pub gliding: bool,
    /// Orders that are due but not yet taken.
    owed: f64,
}

impl Default for Motion {
    fn default() -> Self {
        Self {
            playing: false,
            progress: 1.0,
            gliding: false,
            owed: 0.0,
        }
    }
}

impl DancePanel {
    pub(super) fn obey(&mut self, command: Command) {
        let (order, target) = (self.settings.order, self.settings.target);
        let was_playing = self.motion.playing;
        match command {
            Command::Speed(_) | Command::Slower | Command::Faster => {
                self.settings.speed = command.speed_from(self.settings.speed)
            }
            Command::PlayOrPause => {
                if !was_playing && order == target {
                    self.jump(0);
                }
                self.motion.playing = !was_playing;
            }
            Command::First => self.jump(0),
            Command::Last => self.jump(target),
            Command::Seek(order) => self.jump((order as u32).min(target)),
            Command::LeapBack => self.jump(self.settings.step_order().saturating_sub(1)),
            Command::Back => self.previous_phase(),
            Command::Next | Command::Leap if order < LARGEST_ORDER => {
                self.motion = Motion::default();
                self.settings.target = target.max(order + 1);
                let moved = if command == Command::Next {
                    self.next_phase()
                } else {
                    self.glide()
                };
                self.motion.progress = if moved && !dom::prefers_reduced_motion() {
                    0.0
                } else {
                    1.0
                };
            }
            Command::Next | Command::Leap => {}
        }
    }

    /// Stops at a whole order.
    pub(super) fn jump(&mut self, order: u32) {
        self.motion = Motion::default();
        self.settings.go_to(order);
    }

    /// Raising the target after the dance has ended carries it on.
    pub(super) fn set_target(&mut self, target: u32) {
        let had_ended = self.settings.order == self.settings.target;
        if target < self.settings.step_order() {
            self.jump(target);
        }
        self.settings.target = target;
        self.motion.playing |= had_ended && target > self.settings.order;
    }

    /// A change of seed, bias or view can take away the phase on show. The nearest before it stands in.
    pub(super) fn settle_phase(&mut self) {
        if let Some(phase) = self.settings.phase {
            let phases = self.phases_to(self.settings.order + 1);
            self.settings.phase = phases
                .into_iter()
                .rfind(|&other| other <= phase && other != Phase::Fill);
        }
    }

    pub(super) fn advance(&mut self, seconds: f64) {
        let rate = self.rate();
        if self.motion.progress < 1.0 {
            self.motion.progress += seconds / self.phase_seconds(rate);
            if self.motion.progress < 1.0 {
                return;
            }
        }
        let spare = (self.motion.progress - 1.0).min(0.9);
        (self.motion.progress, self.motion.gliding) = (1.0, false);
        let (order, target) = (self.settings.order, self.settings.target);
        self.motion.playing &= order < target;
        if !self.motion.playing {
            return;
        }
        if rate < LEAPING_RATE && self.settings.animates(order + 1) {
            if rate < GLIDING_RATE {
                self.next_phase()
            } else {
                self.glide()
            };
            self.motion.progress = spare;
        } else {
            self.take_orders(seconds * rate);
        }
    }

    /// Orders a second. It starts slowly enough to follow, and rises to one order a frame.
    fn rate(&self) -> f64 {
        let order = f64::from(self.settings.order);
        transport::pace(self.settings.speed) * (0.24 + 0.014 * order * order).min(60.0)
    }

    fn phase_seconds(&mut self, rate: f64) -> f64 {
        if !self.motion.playing {
            return STEP_SECONDS;
        }
        let phases = if self.motion.gliding {
            1
        } else {
            self.phases_to(self.settings.step_order()).len()
        };
        // The first steps have few phases, and need no more time for each than later ones.
        1.0 / rate
            / if self.motion.gliding {
                1.0
            } else {
                phases.max(5) as f64
            }
    }

    fn take_orders(&mut self, due: f64) {
        let (order, target) = (self.settings.order, self.settings.target);
        self.motion.owed = (self.motion.owed + due).min(MOST_ORDERS_A_FRAME);
        // The order runs at most one request ahead of the picture, which keeps the worker busy.
        if !self.feed.has_taken(order) {
            return;
        }
        // Rounding, and not truncating, keeps one order a frame steady when frame times jitter.
        let mut next = (order + self.motion.owed.round() as u32).min(target);
        if self.settings.recipe.weights.is_some() && order > 100 {
            // Two-periodic weights come round every four orders, and would flicker between.
            next = (next - (next + 4 - target % 4) % 4).max(order);
        }
        self.motion.owed -= f64::from(next - order);
        if next > order {
            self.settings.go_to(next);
        }
    }

    /// The phases of the step to `order`, or none if it is not animated.
    fn phases_to(&mut self, order: u32) -> Vec<Phase> {
        if order > 0 && self.settings.animates(order) {
            Phase::all(self.steps.get(&self.settings, order))
        } else {
            Vec::new()
        }
    }

    /// Returns whether there is something to animate.
    fn next_phase(&mut self) -> bool {
        let (next, present) = (self.settings.order + 1, self.settings.phase);
        let following = self
            .phases_to(next)
            .into_iter()
            .find(|&phase| Some(phase) > present);
        match following {
            Some(Phase::Fill) | None => self.settings.go_to(next),
            phase => self.settings.phase = phase,
        }
        following.is_some()
    }

    /// Takes a whole step in one motion, unless it has begun. Returns whether it will be animated.
    fn glide(&mut self) -> bool {
        let next = self.settings.order + 1;
        self.motion.gliding = self.settings.phase.is_none() && self.settings.animates(next);
        self.settings.go_to(next);
        self.motion.gliding
    }

    fn previous_phase(&mut self) {
        let (order, present) = (
            self.settings.step_order(),
            self.settings.phase.unwrap_or(Phase::Fill),
        );
        let earlier = self
            .phases_to(order)
            .into_iter()
            .rfind(|&phase| phase < present);
        self.jump(order.saturating_sub(1));
        self.settings.phase = earlier;
    }
}
