//! Going smoothly to one of the sights that the invitation offers.

use super::ShuffleFigure;
use crate::aztec::{Plan, Weights};
use crate::picture::{Angles, Bounds, Camera, Look, Pan, View};
use crate::web::dance::settings::USUAL_TARGET;
use crate::web::prelude::*;

const FLIGHT_SECONDS: f64 = 2.6;
/// A smaller diamond has too little to show.
const SMALLEST_ORDER: u32 = 200;
/// A dive ends with this many cells on each side of the middle.
const CELLS_AFTER_DIVE: f64 = 14.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Sight {
    /// Single dominoes, where the north corner's frost ends.
    Edge,
    Landscape,
    /// The smooth region that two-periodic weights open at the centre.
    Bubble,
}

impl Sight {
    pub const BUBBLE_WEIGHT: f64 = 0.5;

    /// The camera that shows this many cells on each side of the top of the frost's edge.
    pub fn camera_at_edge(order: u32, bias: f64, cells: f64) -> Camera {
        let order = f64::from(order);
        // The frost reaches about the cube root of the order inside the ellipse. Twice as far in,
        // the picture holds both brickwork and jumble.
        let edge = (order * bias.sqrt() - 2.0 * order.cbrt()).max(0.0);
        let camera = Camera {
            zoom: order / cells,
            centre: Pan {
                x: 0.0,
                y: -edge / order,
            },
            ..Camera::default()
        };
        Lens::fitted(camera, Bounds::diamond(order))
    }
}

/// The settings are those of the destination from the start, so that a link or a reload gives that.
/// Only the picture is on its way.
pub struct Flight {
    from: Camera,
    opens_bubble: bool,
    /// From 0 to 1.
    progress: f64,
}

impl Flight {
    fn eased(&self) -> f64 {
        self.progress * self.progress * (3.0 - 2.0 * self.progress)
    }

    fn camera(&self, to: Camera) -> Camera {
        let from = self.from;
        let share = self.eased();
        let between = |from: f64, to: f64, share: f64| from + (to - from) * share;
        let zoom = from.zoom * (to.zoom / from.zoom).powf(share);
        // Panning in step with the width in view keeps the destination on the screen.
        let narrowing = 1.0 / from.zoom - 1.0 / to.zoom;
        let panned = if narrowing.abs() > 1e-6 {
            (1.0 / from.zoom - 1.0 / zoom) / narrowing
        } else {
            share
        };
        Camera {
            zoom,
            centre: Pan {
                x: between(from.centre.x, to.centre.x, panned),
                y: between(from.centre.y, to.centre.y, panned),
            },
            angles: Angles {
                turn: between(from.angles.turn, to.angles.turn, share),
                tilt: between(from.angles.tilt, to.angles.tilt, share),
            },
        }
    }
}

impl ShuffleFigure {
    /// `dominoes` is the view that shows plain dominoes, with arrows or without.
    pub fn visit(&mut self, sight: Sight, dominoes: View, effects: &Effects) {
        let before = self.look_on_screen();
        let was_weighted = self.settings.is_weighted();
        let order = match self.settings.plan.order {
            ..SMALLEST_ORDER => USUAL_TARGET,
            // Each frame of an opening bubble is a whole dance.
            order if sight == Sight::Bubble => order.min(USUAL_TARGET),
            order => order,
        };
        self.jump(order);
        let settings = &mut self.settings;
        settings.look.camera = Camera::default();
        match sight {
            Sight::Edge => {
                settings.set_weights(None);
                settings.look.view = dominoes;
                settings.look.camera =
                    Sight::camera_at_edge(order, settings.slider_bias(), CELLS_AFTER_DIVE);
            }
            Sight::Landscape => settings.look.view = View::Surface,
            Sight::Bubble => {
                settings.set_weights(Weights::two_periodic(Sight::BUBBLE_WEIGHT).ok());
                settings.plan.target = order;
                settings.look.view = View::Phases;
            }
        }
        self.fly_from(before, effects);
        if let Some(flight) = &mut self.flight {
            flight.opens_bubble = sight == Sight::Bubble && !was_weighted;
        }
    }

    /// Lets the camera travel from where `before` had it.
    pub(super) fn fly_from(&mut self, before: Look, effects: &Effects) {
        let mut from = before.camera;
        if before.view.is_flat() {
            // A surface rises from the flat picture, which is seen from overhead.
            from.angles = Angles {
                turn: 0.0,
                tilt: 0.0,
            };
        }
        self.flight = (!effects.reduced_motion).then_some(Flight {
            from,
            opens_bubble: false,
            progress: 0.0,
        });
    }

    pub(super) fn fly(&mut self, seconds: f64) {
        // Pulling back faster than the worker paints would leave its last picture in a blank frame.
        let zoom = self.look_on_screen().camera.zoom;
        let painted = self
            .viewer
            .frame()
            .map(|(picture_request, _)| picture_request.look.camera.zoom);
        let is_ahead = painted.is_some_and(|painted| painted > 1.2 * zoom);
        let pace = if is_ahead { 0.1 } else { 1.0 };
        if let Some(flight) = &mut self.flight {
            flight.progress += pace * seconds / FLIGHT_SECONDS;
        }
        self.flight.take_if(|flight| flight.progress >= 1.0);
    }

    pub(super) fn look_on_screen(&self) -> Look {
        let look = self.settings.shown_look();
        let camera = (self.flight.as_ref()).map_or(look.camera, |it| it.camera(look.camera));
        Look { camera, ..look }
    }

    /// Gives a plan the weights that an opening bubble has reached.
    pub(super) fn weigh_for_flight(&self, plan: &mut Plan) {
        let bubble = plan
            .recipe
            .weights
            .as_ref()
            .and_then(Weights::as_two_periodic);
        if let Some(flight) = &self.flight
            && flight.opens_bubble
            && bubble == Some(Sight::BUBBLE_WEIGHT)
        {
            let weight = 1.0 - (1.0 - Sight::BUBBLE_WEIGHT) * flight.eased();
            plan.recipe.weights = Weights::two_periodic((100.0 * weight).floor() / 100.0).ok();
        }
    }
}
