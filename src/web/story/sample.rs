//! Large random tilings for the story. All its figures share the one worker that paints them.

use crate::aztec::{Frozen, Recipe};
use crate::picture::regions::hexagon_ellipse;
use crate::picture::{Bounds, Diamond, Scene, overlay};
use crate::regions::Shape;
use crate::web::prelude::*;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    Diamond { order: u32, bias: f64, seed: u64 },
    Other(Shape, u64),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Painted {
    bounds: Bounds,
    /// Measured only when the look outlines the frozen regions.
    pub frozen_share: Option<f64>,
}

#[derive(Default)]
pub struct Sampling {
    last: Option<(Subject, Box<dyn Scene>, Option<f64>)>,
}

impl Painter for Sampling {
    type Subject = Subject;

    fn bounds(painted: &Painted) -> Bounds {
        painted.bounds
    }
}

impl Service for Sampling {
    const NAME: &str = "story";
    /// No figure takes more than a moment.
    const PAUSES: bool = true;
    type Request = Shot<Subject>;
    type Progress = f64;
    type Reply = Painted;

    fn run(&mut self, shot: Shot<Subject>, outbox: &mut Outbox<Self>) -> Result<Painted, Halt> {
        let last = match (self.last.take(), shot.subject) {
            (Some(last), subject) if last.0 == subject => last,
            (_, subject @ Subject::Other(Shape::Rectangle(it), seed)) => {
                (subject, Box::new(it.sample(seed)?) as _, None)
            }
            (_, subject @ Subject::Other(Shape::Hexagon(it), seed)) => {
                (subject, Box::new(it.sample(seed)?) as _, None)
            }
            (_, subject @ Subject::Diamond { order, bias, seed }) => {
                let recipe = Recipe::new(seed).with_bias(bias)?;
                let tiling = recipe.sample(order)?;
                let share = shot
                    .look
                    .frozen
                    .then(|| Frozen::of(&tiling).measures().frozen_share);
                (subject, Box::new(Diamond::new(&recipe, tiling)) as _, share)
            }
        };
        let (_, scene, frozen_share) = self.last.insert(last);
        shot.paint(&**scene, outbox);
        Ok(Painted {
            bounds: scene.bounds(),
            frozen_share: *frozen_share,
        })
    }
}

/// A figure's picture. It asks for pixels only while it is in view.
#[derive(Default)]
pub struct Sample {
    lens: Lens,
    pub feed: Feed<Sampling>,
    is_seen: bool,
}

#[derive(Clone)]
pub enum SampleAction {
    Lens(LensAction),
    Feed(JobAction<Sampling>),
    Seen(bool),
}

impl Sample {
    pub fn update(&mut self, action: SampleAction) {
        match action {
            SampleAction::Lens(LensAction::Resize(extent)) => self.lens.resize(extent),
            SampleAction::Lens(_) => {}
            SampleAction::Feed(action) => self.feed.update(action),
            SampleAction::Seen(is_seen) => self.is_seen = is_seen,
        }
    }

    pub fn want(&self) -> Option<Want<SampleAction>> {
        let want = self.feed.want(&self.lens).filter(|_| self.is_seen);
        want.map(|want| want.map(SampleAction::Feed))
    }

    /// The subject on show, which may lag behind a slider.
    pub fn shown(&self) -> Option<(Subject, &Painted)> {
        self.feed
            .frame()
            .map(|(shot, painted)| (shot.subject, painted))
    }

    pub fn view(&self, label: &str) -> Html<SampleAction> {
        let drawing = self.feed.drawing(&self.lens, &|viewport, draw| match self
            .feed
            .frame()
            .filter(|(shot, _)| shot.look.ellipse)
            .map(|(shot, _)| shot.subject)
        {
            Some(Subject::Diamond { order, bias, .. }) => {
                overlay::ellipse(bias, order.into(), 1.0, viewport, draw)
            }
            Some(Subject::Other(Shape::Hexagon(hexagon), _)) => {
                hexagon_ellipse(hexagon, viewport, draw)
            }
            _ => {}
        });
        let canvas = Lens::still(label, drawing)
            .attr("aria-busy", self.is_seen && self.feed.is_busy(&self.lens));
        let status = self
            .feed
            .status("Drawing a tiling")
            .filter(|_| self.is_seen);
        el("div.picture")
            .on_seen(SampleAction::Seen)
            .child(canvas.map(SampleAction::Lens))
            .child(status.map(|status| status.map(SampleAction::Feed)))
    }
}
