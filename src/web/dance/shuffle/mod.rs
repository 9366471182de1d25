//! The dance as a figure, for the panel and for the story. Small orders are danced and drawn here
//! in close-up, and the rest come from a worker.

mod caption;
mod cell;
mod flight;
mod playback;
mod steps;
mod view;

pub use flight::Sight;

use super::service::{Dancing, Summary};
use super::settings::Settings;
use crate::aztec::plain::Hole;
use crate::picture::close_up::{self, Moment, Phase};
use crate::picture::{Arctic, Bounds, NoArctic, Place, Scene, overlay};
use crate::web::prelude::*;
use cell::Tapped;
use flight::Flight;
use playback::Motion;
use steps::Steps;

/// From this order, play asks for the worker's first picture, so as not to wait for it later.
const WARMING_ORDER: u32 = 6;

/// Weights with no period are worked down from the target before the first step. The close-up does
/// that on the page's own thread, so it gives way to the worker above this target.
const LARGEST_TARGET_IN_CLOSE_UP: u32 = 150;

#[derive(Serialize, Deserialize)]
pub struct ShuffleFigure {
    pub settings: Settings,
    /// How many phases of the step beyond the order have been shown.
    phases_shown: usize,
    /// The order that a dance from the start is playing up to. It outlasts a pause and a reload.
    destination: Option<u32>,
    /// The newest pairs are framed, and a tap turns one.
    pub is_steering: bool,
    /// The cell whose chances were last asked for.
    tapped: Option<Tapped>,
    #[serde(skip)]
    motion: Motion,
    #[serde(skip)]
    flight: Option<Flight>,
    #[serde(skip)]
    steps: Steps,
    #[serde(skip)]
    viewer: Viewer<Dancing>,
    /// The settings of the last whole picture, to which Cancel returns.
    #[serde(skip)]
    last_whole: Option<Settings>,
}

#[derive(Clone)]
pub enum ShuffleAction {
    Transport(Command),
    Viewer(ViewerAction<Dancing>),
    /// Asks for the chances of the cell in the middle of the picture.
    TapMiddle,
}

impl ShuffleFigure {
    pub fn new(settings: Settings) -> Self {
        let mut shuffle = Self {
            settings,
            phases_shown: 0,
            destination: None,
            is_steering: false,
            tapped: None,
            motion: Motion::default(),
            flight: None,
            steps: Steps::default(),
            viewer: Viewer::default(),
            last_whole: None,
        };
        shuffle.sync();
        shuffle
    }

    /// The figure that a link describes, with its `phase` and `play`.
    pub fn open(link: &mut Link, effects: &mut Effects) -> Self {
        let mut shuffle = Self::new(Settings::read(link, effects));
        if let Some(phase) = link.read("phase", read_phase) {
            let phases = shuffle.phases_to(shuffle.settings.plan.order + 1);
            let reached = |other: &&Phase| **other <= phase && **other != Phase::Fill;
            shuffle.phases_shown = phases.iter().filter(reached).count();
            if !phases.contains(&phase) {
                link.complain("phase", "names a phase that this step does not show");
            }
        }
        if link.flag("play") == Some(true) && !effects.reduced_motion {
            shuffle.grow();
        }
        shuffle.sync();
        shuffle
    }

    /// Goes back, or forward, to the figure that a link describes.
    pub fn revisit(&mut self, link: &mut Link, effects: &mut Effects) {
        let before = self.look_on_screen();
        let viewer = std::mem::take(&mut self.viewer);
        *self = Self {
            viewer,
            ..Self::open(link, effects)
        };
        if self.settings.look.view.is_flat() && before.camera.zoom != self.settings.look.camera.zoom
        {
            self.fly_from(before, effects);
        }
        self.sync();
    }

    /// The settings of the dance that the reader is watching grow, or has just watched to its end.
    pub fn watched(&self) -> Option<Settings> {
        let order = self.settings.plan.order;
        let goal = self
            .motion
            .goal
            .or(self.destination.filter(|&it| it == order));
        let mut settings = self.settings.clone();
        settings.plan.order = self.destination.and(goal)?;
        Some(settings)
    }

    pub fn link(&self) -> Link {
        let phase = self.phase().map(|phase| match phase {
            Phase::Clash => "clash".to_owned(),
            Phase::Slide => "slide".to_owned(),
            Phase::Holes(round) => format!("holes-{round}"),
            _ => "grow".to_owned(),
        });
        self.settings.link().with_some("phase", phase)
    }

    pub fn update(&mut self, action: ShuffleAction, effects: &mut Effects) {
        match action {
            ShuffleAction::TapMiddle => self.tap_middle(effects),
            ShuffleAction::Transport(command) => self.command(command, effects),
            ShuffleAction::Viewer(ViewerAction::Job(JobAction::Cancel)) if self.can_turn_back() => {
                let order = self.settings.plan.order;
                self.turn_back();
                effects.say(if order == self.settings.plan.order {
                    "The change was cancelled."
                } else {
                    "The jump was cancelled."
                });
            }
            ShuffleAction::Viewer(
                action @ (ViewerAction::Job(_) | ViewerAction::Lens(LensAction::Resize(_))),
            ) => {
                self.viewer.update_still(action);
            }
            ShuffleAction::Viewer(action) => {
                // The reader's hand takes over from a flight.
                let camera = Lens::fitted(
                    self.look_on_screen().camera,
                    Bounds::diamond(self.settings.plan.order.into()),
                );
                self.settings.look.camera = camera;
                self.flight = None;
                let bounds = self.bounds();
                let tap = self.viewer.update(action, &mut self.settings.look, bounds);
                if let Some(pair) = tap.and_then(|place| self.pair_at(place)) {
                    self.turn(pair);
                } else if let Some(place) = tap {
                    self.tap(place);
                }
            }
        }
        self.sync();
    }

    /// Brings what is derived in line with the settings. Call it after changing them.
    pub fn sync(&mut self) {
        let order = self.settings.plan.order;
        if self.phases_shown > 0 {
            // A change of seed, bias or view can take away the phase on show.
            let before_fill = self.phases_to(order + 1).len().saturating_sub(1);
            self.phases_shown = self.phases_shown.min(before_fill);
        }
        let mut subject = self.settings.plan.clone();
        let is_whole = self
            .viewer
            .frame()
            .is_some_and(|(picture_request, summary)| {
                !summary.is_preview
                    && (picture_request.look.view.needs_chances()
                        || !self.settings.shown_look().view.needs_chances())
                    && (
                        &picture_request.subject.recipe,
                        picture_request.subject.order,
                    ) == (&subject.recipe, order)
            });
        let is_close_up = self.is_close_up();
        if is_close_up || is_whole {
            self.last_whole = Some(self.settings.clone());
        }
        // The close-up draws its own dominoes, but its curve comes from the worker.
        let needs_curve = self.settings.is_weighted()
            && order == subject.target
            && overlay::faded_in(order.into()) > 0.0;
        if is_close_up {
            self.steps.reach(&self.settings.plan, self.step_order());
            if !needs_curve {
                subject.order = close_up::LARGEST_ORDER;
            }
        }
        let is_warming = self.motion.goal > Some(subject.order) && order >= WARMING_ORDER;
        if !self.settings.is_weighted() {
            subject.target = subject.order;
        }
        self.weigh_for_flight(&mut subject);
        let is_fed = !is_close_up || is_warming || needs_curve;
        self.viewer
            .show(is_fed.then(|| (subject, self.look_on_screen())));
    }

    pub fn want(&self) -> Option<JobRequest<ShuffleAction>> {
        self.viewer
            .want()
            .map(|want| want.map(ShuffleAction::Viewer))
    }

    pub fn is_moving(&self) -> bool {
        self.motion.is_moving() || self.flight.is_some() || self.viewer.is_moving()
    }

    pub fn tick(&mut self, seconds: f64) {
        self.viewer.tick(seconds);
        self.fly(seconds);
        self.advance(seconds);
        self.sync();
    }

    /// Whether a long jump is under way.
    pub fn is_jumping(&self) -> bool {
        self.viewer.is_working()
    }

    /// Whether the picture was stopped or has failed.
    pub fn is_halted(&self) -> bool {
        self.viewer.is_halted()
    }

    /// The figures of the picture on show, which may lag behind the settings.
    pub fn summary(&self) -> Option<Summary> {
        let Settings { plan, look, .. } = &self.settings;
        if self.is_close_up() {
            Some(Summary::of(
                &plan.recipe,
                &self.steps.get(plan.order)?.tiling(),
                look,
            ))
        } else {
            self.viewer.frame().map(|(_, summary)| summary.clone())
        }
    }

    /// The curve of the weighted picture on show, or why it has none.
    pub fn curve(&self) -> Option<&Result<Arctic, NoArctic>> {
        let (picture_request, summary) = self.viewer.frame()?;
        let is_of_the_close_up =
            |moment: Moment| moment.is_at_rest() && picture_request.subject == self.settings.plan;
        (summary.curve.as_ref()).filter(|_| self.moment().is_none_or(is_of_the_close_up))
    }

    /// The pairs that can be turned: the newest, while the close-up rests on a whole order.
    pub fn new_pairs(&self) -> &[Hole] {
        let moment = self
            .moment()
            .filter(|it| it.is_at_rest() && !self.is_playing() && self.is_steering);
        moment.map_or(&[], |moment| &moment.step.holes)
    }

    pub fn turn(&mut self, pair: usize) {
        if let Some(hole) = self.new_pairs().get(pair).copied() {
            self.settings
                .toggle_turn(hole.turn(self.settings.plan.order));
        }
    }

    fn pair_at(&self, place: Place) -> Option<usize> {
        let order = f64::from(self.settings.plan.order);
        let spans = |start: u32, at: f64| (0.0..2.0).contains(&(at + order - f64::from(start)));
        let is_under = |hole: &Hole| spans(hole.row, place.y) && spans(hole.column, place.x);
        self.new_pairs().iter().position(is_under)
    }

    fn can_turn_back(&self) -> bool {
        self.last_whole.as_ref().is_some_and(|whole| {
            whole.plan != self.settings.plan || self.has_taken_up_chances(whole)
        })
    }

    fn has_taken_up_chances(&self, earlier: &Settings) -> bool {
        self.settings.look.view.needs_chances() && !earlier.look.view.needs_chances()
    }

    fn turn_back(&mut self) {
        if let Some(whole) = self.last_whole.take() {
            if self.has_taken_up_chances(&whole) {
                self.settings.look.view = whole.look.view;
            }
            self.settings.take_weights_from(&whole);
            self.settings.plan = whole.plan;
            self.jump(self.settings.plan.order);
        }
    }

    /// The order that the step on show leads to.
    fn step_order(&self) -> u32 {
        self.settings.plan.order + u32::from(self.phases_shown > 0)
    }

    /// Whether the step to `order` is shown phase by phase.
    fn animates(&self, order: u32) -> bool {
        let Settings { plan, look, .. } = &self.settings;
        let is_slow = plan.recipe.needs_descent() && plan.target > LARGEST_TARGET_IN_CLOSE_UP;
        order <= close_up::LARGEST_ORDER.min(plan.target) && look.view.can_animate() && !is_slow
    }

    fn is_close_up(&self) -> bool {
        self.step_order() == 0 || self.animates(self.step_order())
    }

    /// The phases of the step to `order`, or none if it is not animated.
    fn phases_to(&mut self, order: u32) -> Vec<Phase> {
        if order == 0 || !self.animates(order) {
            return Vec::new();
        }
        self.steps.reach(&self.settings.plan, order);
        self.steps.get(order).map(Phase::all).unwrap_or_default()
    }

    /// The phase reached in the step beyond the order.
    fn phase(&self) -> Option<Phase> {
        let index = self.phases_shown.checked_sub(1)?;
        Phase::all(self.steps.get(self.step_order())?)
            .get(index)
            .copied()
    }

    /// What the close-up shows, if it is the close-up that shows.
    fn moment(&self) -> Option<Moment<'_>> {
        let phase = self.phase().unwrap_or(Phase::Fill);
        Some(Moment {
            step: self
                .steps
                .get(self.step_order())
                .filter(|_| self.is_close_up())?,
            phase: if self.motion.is_gliding {
                Phase::Glide
            } else {
                phase
            },
            progress: self.motion.progress as f32,
        })
    }

    fn bounds(&self) -> Bounds {
        let whole = Bounds::diamond(self.settings.plan.order.into());
        self.moment().map_or(whole, |moment| moment.bounds())
    }
}

fn read_phase(text: &str) -> Result<Phase, String> {
    let name = text.trim().to_ascii_lowercase();
    match (name.as_str(), name.strip_prefix("holes-").map(str::parse)) {
        ("grow", _) => Ok(Phase::Grow),
        ("clash", _) => Ok(Phase::Clash),
        ("slide", _) => Ok(Phase::Slide),
        (_, Some(Ok(round @ 1..))) => Ok(Phase::Holes(round)),
        _ => Err(format!(
            "must be grow, clash, slide, or holes-1, holes-2 and so on, not {}",
            words::quoted(text)
        )),
    }
}
