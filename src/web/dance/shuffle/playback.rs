//! Moving through the dance: by phases, by glides, and by whole orders.

use super::ShuffleFigure;
use crate::aztec::Plan;
use crate::picture::Camera;
use crate::web::dance::settings::LARGEST_ORDER;
use crate::web::prelude::*;

/// In orders a second: above the first the phases merge into a glide, and above the second
/// nothing is drawn between whole orders.
const GLIDING_RATE: f64 = 1.3;
const LEAPING_RATE: f64 = 30.0;
const MOST_ORDERS_A_FRAME: f64 = 64.0;
/// How long a phase takes when it is stepped to by hand.
const STEP_SECONDS: f64 = 0.55;
/// A dance that plays unasked starts here, so that its first frame is already dominoes.
const OPENING_ORDER: u32 = 4;

/// What is in motion. None of it is in the link, or kept through a reload.
pub struct Motion {
    /// The order at which play will stop, while it is playing.
    pub goal: Option<u32>,
    /// How far the phase on show has got, from 0 to 1.
    pub progress: f64,
    pub is_gliding: bool,
    /// Orders that are due but not yet taken.
    owed: f64,
    /// The order before the last leap, which the picture must reach before the next.
    leapt_from: u32,
}

impl Default for Motion {
    fn default() -> Self {
        Self {
            goal: None,
            progress: 1.0,
            is_gliding: false,
            owed: 0.0,
            leapt_from: 0,
        }
    }
}

impl Motion {
    pub fn is_moving(&self) -> bool {
        self.goal.is_some() || self.progress < 1.0
    }
}

impl ShuffleFigure {
    pub fn is_playing(&self) -> bool {
        self.motion.goal.is_some()
    }

    pub fn pause(&mut self) {
        self.motion.goal = None;
    }

    /// Plays from a small diamond up to the present order, or from order 0 up to the target.
    pub fn grow(&mut self) {
        let Plan { order, target, .. } = self.settings.plan;
        let goal = if order > 0 { order } else { target };
        self.jump(if goal > OPENING_ORDER {
            OPENING_ORDER
        } else {
            0
        });
        self.motion.goal = Some(goal);
        self.destination = Some(goal);
        // Under weights another target would be another dance.
        if !self.settings.is_weighted() {
            self.settings.plan.target = goal;
        }
    }

    /// Stops at a whole order, raising the target if need be.
    pub fn jump(&mut self, order: u32) {
        self.motion = Motion::default();
        self.destination = None;
        self.flight = None;
        self.go_to(order);
    }

    /// Stops at the order and the phase that `earlier` was showing.
    pub fn return_to(&mut self, earlier: &Self) {
        self.jump(earlier.settings.plan.order);
        self.phases_shown = earlier.phases_shown;
    }

    /// Raising the target after the dance has ended carries it on.
    pub fn set_target(&mut self, target: u32) {
        let Plan {
            order, target: old, ..
        } = self.settings.plan;
        if target < self.step_order() {
            self.jump(target);
        } else if self.is_playing() || order == old && target > order {
            self.motion.goal = Some(target);
        }
        self.settings.plan.target = target;
        self.destination = None;
    }

    fn go_to(&mut self, order: u32) {
        let plan = &mut self.settings.plan;
        (plan.order, plan.target, self.phases_shown) = (order, plan.target.max(order), 0);
    }

    pub(super) fn command(&mut self, command: Command, effects: &mut Effects) {
        let Plan { order, target, .. } = self.settings.plan;
        match command {
            Command::Speed(_) | Command::Slower | Command::Faster => {
                self.settings.speed = self.settings.speed.after(command);
            }
            Command::PlayOrPause if self.is_playing() => self.pause(),
            Command::PlayOrPause => {
                if order == target {
                    self.restart();
                }
                let ahead = self
                    .destination
                    .filter(|&goal| order < goal && goal < target);
                self.motion.goal = ahead.or(Some(target));
                if self.settings.plan.order == 0 {
                    self.destination = self.motion.goal;
                }
            }
            Command::First => self.restart(),
            Command::Last => self.jump(target),
            Command::Seek(order) => self.jump((order as u32).min(target)),
            Command::LeapBack => self.jump(self.step_order().saturating_sub(1)),
            Command::Back => self.previous_phase(),
            Command::Next | Command::Leap if order == LARGEST_ORDER => {
                effects.say("The page goes no higher. The terminal program does.");
            }
            // Another target would be another dance, from its first coin.
            Command::Next | Command::Leap if order == target && self.settings.is_weighted() => {
                effects.say("The weights hold at this order. To go on, raise “Play to order”.");
            }
            Command::Next | Command::Leap => {
                self.motion = Motion::default();
                self.settings.plan.target = target.max(order + 1);
                let moves = if command == Command::Next {
                    self.next_phase()
                } else {
                    self.glide()
                };
                self.motion.is_gliding &= !effects.reduced_motion;
                self.motion.progress = if moves && !effects.reduced_motion {
                    0.0
                } else {
                    1.0
                };
            }
        }
    }

    fn restart(&mut self) {
        let camera = &mut self.settings.look.camera;
        *camera = Camera {
            angles: camera.angles,
            ..Camera::default()
        };
        self.jump(0);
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
        self.motion.progress = 1.0;
        self.motion.is_gliding = false;
        let order = self.settings.plan.order;
        let is_stuck = self.viewer.is_halted() && !self.is_close_up();
        self.motion.goal.take_if(|goal| order >= *goal || is_stuck);
        match self.motion.goal {
            Some(_) if rate < LEAPING_RATE && self.animates(order + 1) => {
                if rate < GLIDING_RATE {
                    self.next_phase()
                } else {
                    self.glide()
                };
                self.motion.progress = spare;
            }
            Some(goal) => self.leap(seconds * rate, goal),
            None => {}
        }
    }

    /// Orders a second. It starts slowly enough to follow, and rises to one order a frame.
    pub(super) fn rate(&self) -> f64 {
        let order = f64::from(self.settings.plan.order);
        self.settings.speed.pace() * (0.24 + 0.014 * order * order).min(60.0)
    }

    fn phase_seconds(&mut self, rate: f64) -> f64 {
        match self.motion {
            Motion { goal: None, .. } => STEP_SECONDS,
            Motion {
                is_gliding: true, ..
            } => 1.0 / rate,
            // The first steps have few phases, and need no more time for each than later ones.
            _ => 1.0 / rate / self.phases_to(self.step_order()).len().max(5) as f64,
        }
    }

    fn leap(&mut self, due: f64, goal: u32) {
        let Plan { order, target, .. } = self.settings.plan;
        self.motion.owed = (self.motion.owed + due).min(MOST_ORDERS_A_FRAME);
        // The order runs at most one request ahead of the picture, which keeps the worker busy.
        let shown = self
            .viewer
            .frame()
            .map(|(picture_request, _)| picture_request.subject.order);
        if !self.is_close_up() && (shown < Some(self.motion.leapt_from) || self.viewer.is_working())
        {
            return;
        }
        // Rounding, and not truncating, keeps one order a frame steady when frame times jitter.
        let mut next = (order + self.motion.owed.round() as u32).min(goal);
        if self.settings.is_weighted() && order > 100 && next < goal {
            // Two-periodic weights come round every four orders, and would flicker between.
            next = (next - (next + 4 - target % 4) % 4).max(order);
        }
        self.motion.owed -= f64::from(next - order);
        if next > order {
            self.motion.leapt_from = if self.is_close_up() { 0 } else { order };
            self.go_to(next);
        }
    }

    /// Returns whether there is something to animate.
    fn next_phase(&mut self) -> bool {
        let next = self.settings.plan.order + 1;
        let phases = self.phases_to(next).len();
        self.phases_shown += 1;
        if self.phases_shown >= phases {
            self.go_to(next);
        }
        phases > 0
    }

    /// Takes a whole step in one motion, unless it has begun. Returns whether it will be animated.
    fn glide(&mut self) -> bool {
        let next = self.settings.plan.order + 1;
        self.motion.is_gliding = self.phases_shown == 0 && self.animates(next);
        self.go_to(next);
        self.motion.is_gliding
    }

    fn previous_phase(&mut self) {
        let order = self.step_order();
        let shown = match self.phases_shown {
            0 => self.phases_to(order).len(),
            shown => shown,
        };
        self.jump(order.saturating_sub(1));
        self.phases_shown = shown.saturating_sub(1);
    }
}
