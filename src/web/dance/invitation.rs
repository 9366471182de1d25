//! The pictures to tap after the dance, each of which leads to something more to see.

use super::shuffle::Sight;
use crate::aztec::{Recipe, Weights};
use crate::picture::{Camera, Diamond, Look, Scene, Size, View, Viewport};
use crate::regions::Hexagon;
use crate::web::prelude::*;
use std::{rc::Rc, sync::OnceLock};

/// The side of each picture, in pixels.
const SIDE: u32 = 160;

#[derive(Clone, Copy)]
enum Card {
    Sight(Sight),
    Cubes,
    Story,
}

const CARDS: [(Card, &str); 5] = [
    (Card::Sight(Sight::Edge), "Dive into the frost"),
    (Card::Sight(Sight::Landscape), "See it as a landscape"),
    (Card::Sight(Sight::Bubble), "Open a bubble"),
    (Card::Cubes, "Stack cubes"),
    (Card::Story, "Why does it freeze?"),
];

impl Card {
    /// A small likeness of where it leads, as RGBA.
    fn paint(self) -> Result<Vec<u8>, Halt> {
        let mut look = Look::default();
        let mut recipe = Recipe::new(1);
        let order = match self {
            Self::Sight(Sight::Edge) => {
                look.camera = Sight::camera_at_edge(60, recipe.bias, 7.0);
                60
            }
            Self::Sight(Sight::Landscape) => {
                look.view = View::Surface;
                look.camera = Camera {
                    zoom: 1.15,
                    ..look.camera
                };
                120
            }
            Self::Sight(Sight::Bubble) => {
                look.view = View::Phases;
                recipe.weights = Some(Weights::two_periodic(Sight::BUBBLE_WEIGHT)?);
                200
            }
            Self::Cubes => return Ok(pixels(&Hexagon::new(5, 5, 5)?.sample(1)?, &look)),
            Self::Story => 7,
        };
        Ok(pixels(&Diamond::new(&recipe, recipe.sample(order)?), &look))
    }
}

fn pixels(scene: &dyn Scene, look: &Look) -> Vec<u8> {
    let viewport = Viewport::new(Size::square(SIDE), 2.0, look.camera, scene.bounds());
    scene.pixels(look, &viewport).pixels.into_flattened()
}

/// Attaches the cards' pictures, one after another.
#[derive(Default)]
pub struct Illustrating;

impl Service for Illustrating {
    const NAME: &str = "invitation";
    type Request = ();
    type Progress = ();
    type Reply = ();

    fn run(&mut self, (): (), outbox: &mut Outbox<Self>) -> Result<(), Halt> {
        // They never change, so they are painted once.
        static PAINTED: OnceLock<Vec<u8>> = OnceLock::new();
        let pixels = match PAINTED.get() {
            Some(pixels) => pixels,
            None => {
                let pictures = CARDS.iter().map(|(card, _)| card.paint());
                let pictures = pictures.collect::<Result<Vec<_>, _>>()?;
                PAINTED.get_or_init(|| pictures.concat())
            }
        };
        outbox.attach(pixels);
        Ok(())
    }
}

#[derive(Default)]
pub struct Invitation {
    job: Job<Illustrating>,
    pictures: Vec<Rc<Vec<u8>>>,
}

#[derive(Clone)]
pub enum InvitationAction {
    Seen(bool),
    Job(JobAction<Illustrating>),
}

impl Invitation {
    pub fn update(&mut self, action: InvitationAction) {
        match action {
            InvitationAction::Seen(true) => self.job.pursue(Some(())),
            InvitationAction::Seen(false) => {}
            InvitationAction::Job(action) => {
                if let Some(answer) = self.job.update(action) {
                    let pictures = answer.attachment.chunks_exact((4 * SIDE * SIDE) as usize);
                    self.pictures = pictures.map(|pixels| Rc::new(pixels.to_vec())).collect();
                }
            }
        }
    }

    pub fn retry(&mut self) {
        self.job.update(JobAction::Retry);
    }

    pub fn want(&self) -> Option<JobRequest<InvitationAction>> {
        self.job.want().map(|want| want.map(InvitationAction::Job))
    }

    /// While the dance itself is halted, its notice and its retry stand for these pictures too.
    pub fn view<A: Clone + 'static>(
        &self,
        is_dance_halted: bool,
        wrap: fn(InvitationAction) -> A,
        visit: fn(Sight) -> A,
    ) -> Html<A> {
        let cards = CARDS.iter().enumerate().map(|(at, &(card, words))| {
            let drawing = (self.pictures.get(at)).map(|it| Drawing::of_pixels(SIDE, Rc::clone(it)));
            let picture = el("canvas").attr("aria-hidden", true);
            let control = match card {
                Card::Sight(sight) => el("button").on_click(visit(sight)),
                Card::Cubes => el("a").attr("href", "#/shapes?shape=hexagon:20,20,20"),
                Card::Story => el("a").attr("href", Link::to("story")),
            };
            control
                .child(drawing.into_iter().fold(picture, Html::drawing))
                .child(el("span").child(words))
        });
        let failure = self
            .job
            .status("Drawing the small pictures", |()| (0.0, String::new()));
        let failure = failure.filter(|_| !self.job.is_running() && !is_dance_halted);
        el("div.invitation")
            .attr("role", "group")
            .label("More to see")
            .attr("aria-busy", self.job.is_running())
            .on_seen(move |is_seen| wrap(InvitationAction::Seen(is_seen)))
            .child(el("div.cards").children(cards))
            .child(failure.map(|it| it.map(move |action| wrap(InvitationAction::Job(action)))))
    }
}
