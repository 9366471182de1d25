//! The figures of the dance itself: tossing its coins, its two pasts, and letting it run.

use crate::aztec::Recipe;
use crate::aztec::plain::{Hole, PlainDance, Step};
use crate::picture::close_up::{LARGEST_ORDER, Moment, Phase};
use crate::picture::dominoes::{AT_REST, CellRect, Pen, Pose};
use crate::picture::{Look, Scene, Size, View, Viewport};
use crate::web::dance::{ShuffleAction, ShuffleFigure};
use crate::web::prelude::*;
use essay::{Figure, answers};
use tiling::dance_link;

const LAST_TOSSED_ORDER: u32 = 6;
const PHASE_SECONDS: f32 = 0.6;

/// The steps of a fair dance, indexed by order.
pub fn steps(seed: u64, order: u32) -> Vec<Step> {
    let made = PlainDance::new(&Recipe::new(seed), order).and_then(|mut dance| {
        let later = (0..order).map(|_| dance.step().cloned());
        [Ok(Step::default())].into_iter().chain(later).collect()
    });
    made.expect("a small dance with no weights cannot fail")
}

/// The first dance has a collision as soon as one can happen. Later ones are left to chance.
fn first_seed() -> u64 {
    let collides = |&seed: &u64| !steps(seed, 3)[3].clashed.is_empty();
    (1..).find(collides).expect("one seed in four collides")
}

#[derive(Serialize, Deserialize)]
pub struct Dancing {
    seed: u64,
    /// The order being made, and how many beats of its step have been shown.
    order: u32,
    beat: usize,
    /// How much of the beat's motion is still to come, from 1 to 0.
    #[serde(skip)]
    remaining: f32,
    is_doomed_pair_upright: bool,
    shuffle: ShuffleFigure,
    /// The running dance should play whenever it is in view, until the reader takes over.
    plays_when_seen: bool,
    #[serde(skip)]
    is_shuffle_seen: bool,
}

#[derive(Clone)]
pub enum Action {
    Beat,
    Past(bool),
    Shuffle(ShuffleAction),
    ShuffleSeen(bool),
}

/// One press of the button.
#[derive(Clone, Copy, PartialEq)]
enum Beat {
    Move(Phase),
    /// The coin of this hole, from 0.
    Toss(usize),
}

fn beats(step: &Step) -> Vec<Beat> {
    let moves = Phase::all(step)
        .into_iter()
        .filter(|&phase| phase <= Phase::Slide);
    let moves = moves.chain([Phase::Holes(step.rounds())]).map(Beat::Move);
    moves.chain((0..step.holes.len()).map(Beat::Toss)).collect()
}

impl Dancing {
    pub fn new(effects: &mut Effects) -> Self {
        let start = if effects.reduced_motion {
            LARGEST_ORDER
        } else {
            4
        };
        let mut link = dance_link(start, 1).with("target", LARGEST_ORDER);
        Self {
            seed: first_seed(),
            order: 1,
            beat: 1,
            remaining: 0.0,
            is_doomed_pair_upright: true,
            shuffle: ShuffleFigure::open(&mut link, effects),
            plays_when_seen: !effects.reduced_motion,
            is_shuffle_seen: false,
        }
    }

    pub fn update(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Beat => {
                self.beat += 1;
                if self.beat == beats(&self.step()).len() {
                    self.order += 1;
                    self.beat = 0;
                }
                if self.order > LAST_TOSSED_ORDER {
                    self.seed = effects.fresh_seed();
                    self.order = 1;
                    self.beat = 1;
                }
                self.remaining = if effects.reduced_motion { 0.0 } else { 1.0 };
            }
            Action::Past(is_upright) => self.is_doomed_pair_upright = is_upright,
            Action::Shuffle(action) => {
                self.plays_when_seen &= !matches!(action, ShuffleAction::Transport(_));
                self.shuffle.update(action, effects);
            }
            Action::ShuffleSeen(is_seen) => {
                self.is_shuffle_seen = is_seen;
                if is_seen && std::mem::take(&mut self.plays_when_seen) {
                    self.shuffle
                        .update(ShuffleAction::Transport(Command::PlayOrPause), effects);
                }
            }
        }
    }

    pub fn sync(&mut self) {
        self.shuffle.sync();
    }

    pub fn want(&self) -> Option<JobRequest<Action>> {
        self.shuffle.want().map(|want| want.map(Action::Shuffle))
    }

    pub fn is_moving(&self) -> bool {
        self.remaining > 0.0 || self.is_shuffle_seen && self.shuffle.is_moving()
    }

    pub fn tick(&mut self, seconds: f64) {
        self.remaining = (self.remaining - seconds as f32 / PHASE_SECONDS).max(0.0);
        if self.is_shuffle_seen {
            self.shuffle.tick(seconds);
        }
    }

    pub fn figure(&self, name: &str) -> Option<Figure<Action>> {
        Some(match name {
            "tossing" => self.tossing(),
            "pasts" => self.pasts(),
            "dance" => {
                // Out of view, its thousands of shapes need not be made for every frame of another figure.
                let picture = self
                    .is_shuffle_seen
                    .then(|| self.shuffle.picture(true).map(Action::Shuffle));
                let picture = el("div.picture")
                    .on_seen(Action::ShuffleSeen)
                    .child(picture);
                Figure::new(picture, "", self.shuffle.transport().map(Action::Shuffle))
                    .opens_in("Dance", self.shuffle.link())
            }
            _ => return None,
        })
    }

    fn step(&self) -> Step {
        steps(self.seed, self.order).swap_remove(self.order as usize)
    }

    fn tossing(&self) -> Figure<Action> {
        let step = &self.step();
        let progress = 1.0 - self.remaining;
        let beats = beats(step);
        let holes = step.holes.len();
        let (moment, tossed) = match beats[self.beat] {
            Beat::Move(phase) => (
                Moment {
                    step,
                    phase,
                    progress,
                },
                0,
            ),
            Beat::Toss(hole) if hole + 1 == holes && progress >= 1.0 => (
                Moment {
                    step,
                    phase: Phase::Fill,
                    progress,
                },
                holes,
            ),
            Beat::Toss(hole) => (
                Moment {
                    step,
                    phase: Phase::Holes(step.rounds() + 1),
                    progress: 1.0,
                },
                hole + 1,
            ),
        };
        let newest = |hole| Pose {
            size: if hole + 1 == tossed { progress } else { 1.0 },
            ..AT_REST
        };
        let pairs = step.holes[..tossed]
            .iter()
            .enumerate()
            .flat_map(|(at, hole)| hole.pair().map(|it| (it, newest(at))));
        let canvas = sketch(moment, "The dance, one phase at a time", pairs.collect());

        let side = |hole: &Hole| if hole.vertical { "upright" } else { "flat" };
        let coins = step
            .holes
            .iter()
            .enumerate()
            .filter(|_| moment.phase > Phase::Slide)
            .map(|(at, hole)| {
                let face = if at < tossed { side(hole) } else { "untossed" };
                el("i.coin").class(face, true).key(face)
            });
        let caption = match beats[self.beat] {
            Beat::Move(Phase::Grow) => "The diamond has grown a ring of empty cells.".to_owned(),
            Beat::Move(Phase::Clash) => {
                "Framed dominoes face each other. They would collide.".to_owned()
            }
            Beat::Move(Phase::Slide) if step.clashed.is_empty() => {
                "Every domino has slid one cell, its own way.".to_owned()
            }
            Beat::Move(Phase::Slide) => {
                "Those have vanished, and the rest have slid one cell.".to_owned()
            }
            Beat::Move(_) if self.order == 1 => {
                "The dance starts with one empty hole, and one coin.".to_owned()
            }
            Beat::Move(_) => match step.clashed.len() / 2 {
                0 => format!("The ring has made room for {holes} holes. Each needs a coin."),
                pairs => format!(
                    "There are {holes} holes: {} for the ring, and {pairs} for what vanished.",
                    self.order
                ),
            },
            Beat::Toss(hole) if hole + 1 < holes => {
                format!("The coin says {}.", side(&step.holes[hole]))
            }
            Beat::Toss(hole) => format!(
                "The coin says {}. That makes a tiling of order {}.",
                side(&step.holes[hole]),
                self.order
            ),
        };
        let next = match beats.get(self.beat + 1) {
            Some(Beat::Move(Phase::Clash)) => "Look for collisions",
            Some(Beat::Move(Phase::Slide)) => "Slide",
            Some(Beat::Move(_)) => "Find the holes",
            Some(Beat::Toss(_)) => "Toss a coin",
            None if self.order < LAST_TOSSED_ORDER => "Grow",
            None => "Dance afresh",
        };
        let picture = el("div.tossing")
            .child(canvas)
            .child(el("div.coins").attr("aria-hidden", true).children(coins));
        let link = dance_link(self.order - u32::from(tossed < holes), self.seed);
        Figure::new(
            picture,
            caption,
            button(next, Action::Beat).class("primary", true),
        )
        .opens_in("Dance", link)
    }

    fn pasts(&self) -> Figure<Action> {
        // These two tilings of order 2 differ only in their middle pair, which faces itself.
        let is_upright = self.is_doomed_pair_upright;
        let step = &Step::default()
            .next(|_, _| !is_upright)
            .next(|_, _| is_upright)
            .next(|_, _| false);
        let at = |phase, label| {
            sketch(
                Moment {
                    step,
                    phase,
                    progress: 1.0,
                },
                label,
                Vec::new(),
            )
        };
        let picture = el("div.pasts")
            .child(at(
                Phase::Clash,
                "A tiling whose middle pair is about to collide",
            ))
            .child(el("span").attr("aria-hidden", true).child("→"))
            .child(at(
                Phase::Holes(step.rounds() + 1),
                "The same four dominoes and four holes, either way",
            ));
        let control = answers(
            "The doomed pair",
            [("Flat pair", false), ("Upright pair", true)],
            is_upright,
        );
        let caption = format!(
            "Turn the framed pair: after the slide, nothing is different. The ring's {} cells and the \
             pair's 4 make {} holes.",
            4 * step.order,
            step.holes.len()
        );
        Figure::new(picture, caption, control.map(Action::Past))
            .opens_in("Dance", pasts_link(is_upright))
    }
}

/// The dance of some seed, with its coins turned by hand to fall as the figure's do.
fn pasts_link(is_upright: bool) -> Link {
    let link = dance_link(2, 1).with("bias", u8::from(is_upright));
    link.with("turns", "1:0:0").with("phase", "clash")
}

/// A moment of the dance with some dominoes over it, on a canvas that the style sheet scales.
fn sketch<A>(moment: Moment, label: &str, over: Vec<(crate::aztec::Domino, Pose)>) -> Html<A> {
    let raster = Raster {
        size: Size::square(800),
        pen: 2.0,
    };
    let look = Look {
        view: View::Arrows,
        ellipse: false,
        ..Look::default()
    };
    let (viewport, mut drawing): (Viewport, _) = (
        raster.viewport(look.camera, moment.bounds()),
        raster.blank(),
    );
    let draw = &mut |shape| drawing.shapes.push(shape);
    moment.draw(&look, &viewport, draw);
    let pen = Pen::new(&viewport, CellRect::of_diamond(moment.step.order), &look);
    over.into_iter()
        .for_each(|(domino, pose)| pen.domino(domino, pose, draw));
    el("canvas")
        .attr("role", "img")
        .label(label)
        .drawing(drawing)
}
