//! Large random tilings for the story. All its figures share the one worker that paints them.

use crate::aztec::{Domino, Frozen, Recipe, Weights};
use crate::picture::dominoes::{AT_REST, CellRect, Pen};
use crate::picture::regions::hexagon_ellipse;
use crate::picture::{Arctic, Bounds, Camera, Diamond, Look, Palette, Scene, overlay};
use crate::regions::Shape;
use crate::web::prelude::*;
use tiling::{dance_link, shape_link};

/// Frozen dominoes are painted over, as ice, in a diamond of up to this order.
const LARGEST_ICED: u32 = 40;
const ICE: Palette = Palette::plain(0xa9d3f0);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    Diamond {
        order: u32,
        bias: f64,
        seed: u64,
    },
    /// A diamond whose blocks weigh this and 1 in turn.
    TwoPeriodic {
        order: u32,
        weight: f64,
        seed: u64,
    },
    Other(Shape, u64),
}

impl Subject {
    /// The link that opens it in its own panel.
    pub fn link(self) -> Link {
        match self {
            Self::Diamond { order, bias, seed } => dance_link(order, seed).with("bias", bias),
            Self::TwoPeriodic {
                order,
                weight,
                seed,
            } => dance_link(order, seed).with("two-periodic", weight),
            Self::Other(shape, seed) => shape_link(shape, seed),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Painted {
    bounds: Bounds,
    /// Of a diamond.
    pub frozen_share: Option<f64>,
    bricks: Vec<Domino>,
    /// Of a diamond with weights.
    curve: Option<Arctic>,
}

#[derive(Default)]
pub struct Sampling {
    last: Option<Sampled>,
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
    type Request = PictureRequest<Subject>;
    type Progress = f64;
    type Reply = Painted;

    fn run(
        &mut self,
        picture_request: PictureRequest<Subject>,
        outbox: &mut Outbox<Self>,
    ) -> Result<Painted, Halt> {
        let last = match self.last.take() {
            Some(last) if last.0 == picture_request.subject => last,
            _ => sample(picture_request.subject)?,
        };
        let (_, scene, painted) = self.last.insert(last);
        picture_request.paint(&**scene, outbox);
        Ok(painted.clone())
    }
}

type Sampled = (Subject, Box<dyn Scene>, Painted);

fn sample(subject: Subject) -> Result<Sampled, Halt> {
    let mut frozen_share = None;
    let mut bricks = Vec::new();
    let mut curve = None;
    let scene: Box<dyn Scene> = match subject {
        Subject::TwoPeriodic {
            order,
            weight,
            seed,
        } => {
            let recipe = Recipe::new(seed).with_weights(Weights::two_periodic(weight)?);
            let diamond = Diamond::new(&recipe, recipe.sample(order)?);
            curve = diamond.arctic().clone().ok();
            Box::new(diamond)
        }
        Subject::Other(Shape::Rectangle(it), seed) => Box::new(it.sample(seed)?),
        Subject::Other(Shape::Hexagon(it), seed) => Box::new(it.sample(seed)?),
        Subject::Diamond { order, bias, seed } => {
            let recipe = Recipe::new(seed).with_bias(bias)?;
            let tiling = recipe.sample(order)?;
            let frozen = Frozen::of(&tiling);
            frozen_share = Some(frozen.measures().frozen_share);
            if order <= LARGEST_ICED {
                bricks.extend(tiling.dominoes().filter(|&domino| frozen.holds(domino)));
            }
            Box::new(Diamond::new(&recipe, tiling))
        }
    };
    let painted = Painted {
        bounds: scene.bounds(),
        frozen_share,
        bricks,
        curve,
    };
    Ok((subject, scene, painted))
}

/// A figure's picture. It asks for pixels only while it is in view.
#[derive(Default)]
pub struct Sample {
    pub viewer: Viewer<Sampling>,
    is_seen: bool,
}

#[derive(Clone)]
pub enum SampleAction {
    Viewer(ViewerAction<Sampling>),
    Seen(bool),
}

impl Sample {
    pub fn update(&mut self, action: SampleAction) {
        match action {
            SampleAction::Viewer(action) => self.viewer.update_still(action),
            SampleAction::Seen(is_seen) => self.is_seen = is_seen,
        }
    }

    pub fn want(&self) -> Option<JobRequest<SampleAction>> {
        let want = self.viewer.want().filter(|_| self.is_seen);
        want.map(|want| want.map(SampleAction::Viewer))
    }

    /// The subject on show, which may lag behind a slider.
    pub fn shown(&self) -> Option<(Subject, &Painted)> {
        self.viewer
            .frame()
            .map(|(picture_request, painted)| (picture_request.subject, painted))
    }

    /// The curve of the picture on show, and its order.
    fn curve(&self) -> Option<(&Arctic, f64)> {
        let (_, painted) = self
            .viewer
            .frame()
            .filter(|(picture_request, _)| picture_request.look.ellipse)?;
        Some((painted.curve.as_ref()?, painted.bounds.radius()))
    }

    pub fn view(&self, label: &str, is_iced: bool) -> Html<SampleAction> {
        let drawing = self.viewer.drawing(&|viewport, draw| {
            let Some((picture_request, painted)) = self.viewer.frame() else {
                return;
            };
            match picture_request.subject {
                Subject::Diamond { order, .. } if is_iced => {
                    let look = Look {
                        palette: ICE,
                        ..picture_request.look
                    };
                    let pen = Pen::new(viewport, CellRect::of_diamond(order), &look);
                    (painted.bricks.iter()).for_each(|&brick| pen.domino(brick, AT_REST, draw));
                }
                Subject::Diamond { order, bias, .. } if picture_request.look.ellipse => {
                    overlay::ellipse(bias, order.into(), 1.0, viewport, draw)
                }
                Subject::Other(Shape::Hexagon(hexagon), _) => {
                    hexagon_ellipse(hexagon, viewport, draw)
                }
                _ => {}
            }
            if let Some((curve, order)) = self.curve() {
                curve.draw(order, 1.0, viewport, draw);
            }
        });
        let names = self.curve().zip(self.viewer.lens.sharp());
        let names = names.map(|((curve, order), raster)| {
            tiling::region_names(curve, order, Camera::default(), raster)
        });
        let canvas = (self.viewer.canvas(label, None, drawing))
            .attr("aria-busy", self.is_seen && self.viewer.is_busy());
        let doing = self.is_seen.then_some("Drawing a tiling");
        (self.viewer.picture(canvas, None, doing))
            .map(SampleAction::Viewer)
            .child(names)
            .on_seen(SampleAction::Seen)
    }
}
