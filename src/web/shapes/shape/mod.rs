//! The hexagon and the rectangle: their sides, their picture, and their dance.

mod painting;
mod view;
mod watch;

pub use painting::{Painting, ShapePlan};

use crate::aztec::Weights;
use crate::picture::{Bounds, Camera, Look, Scene};
use crate::regions::{Hexagon, Rectangle, Shape};
use crate::web::prelude::*;
use watch::Watch;

const PICTURE: &str = "shape-picture";

/// The notches of the size slider. The last of each is the longest side that the page takes.
const HEXAGON_SIZES: &[u32] = &[1, 2, 3, 4, 6, 8, 12, 16, 20, 30, 40, 60, 100, 150, 200, 300];
const RECTANGLE_SIZES: &[u32] = &[2, 4, 6, 8, 12, 16, 24, 40, 60, 100, 150, 200, 300, 500];

/// At the ends of its slider, q is exp(± this / the hexagon's mean side).
const STEEPEST_TILT: f64 = 5.0;

const fn side(key: &'static str, label: &'static str) -> Setting<u32> {
    Setting {
        key,
        label,
        subject: "A side",
        keyboard: Keyboard::Digits,
        read: |text| Ok(field::whole_number(text, 1..=u32::MAX.into())? as u32),
    }
}

const SIDES: [Setting<u32>; 5] = [
    side("side-a", "Side a"),
    side("side-b", "Side b"),
    side("side-c", "Side c"),
    side("width", "Width"),
    side("height", "Height"),
];

/// A shape that the page can show. The error is a clause.
pub fn read_shape(text: &str) -> Result<Shape, String> {
    let shape = text
        .parse()
        .map_err(|error| format!("cannot be used: {error}"))?;
    fit_for_page(shape)
}

fn fit_for_page(shape: Shape) -> Result<Shape, String> {
    let longest = sizes(shape)[sizes(shape).len() - 1];
    match shape {
        _ if sides(shape).iter().any(|&side| side > longest) => Err(format!(
            "cannot go above {longest} here. The terminal program goes further"
        )),
        Shape::Rectangle(it) if it.obstacle().is_some() => Err(format!(
            "cannot give an odd area, as {} × {} does: every domino covers two cells",
            it.width(),
            it.height()
        )),
        _ => Ok(shape),
    }
}

fn sizes(shape: Shape) -> &'static [u32] {
    match shape {
        Shape::Hexagon(_) => HEXAGON_SIZES,
        Shape::Rectangle(_) => RECTANGLE_SIZES,
    }
}

fn sides(shape: Shape) -> Vec<u32> {
    match shape {
        Shape::Hexagon(hexagon) => hexagon.sides().into(),
        Shape::Rectangle(it) => vec![it.width(), it.height()],
    }
}

fn with_sides(sides: &[u32]) -> Result<Shape, String> {
    let shape = match *sides {
        [a, b, c] => Hexagon::new(a, b, c).map(Shape::Hexagon),
        _ => Rectangle::new(sides[0], sides[1]).map(Shape::Rectangle),
    };
    fit_for_page(shape.map_err(|error| format!("cannot be used: {error}"))?)
}

#[derive(Serialize, Deserialize)]
pub struct ShapePiece {
    shape: Shape,
    sides: Vec<Field<u32>>,
    beside: bool,
    /// What each cube of a hexagon weighs.
    q: f64,
    pub look: Look,
    watch: Option<Watch>,
    is_smooth: bool,
    #[serde(skip)]
    viewer: Viewer<Painting>,
}

#[derive(Clone)]
pub enum ShapeAction {
    Side(usize, Edit),
    Size(f64),
    /// The logarithm of q, times the mean side.
    Tilt(f64),
    Beside(bool),
    Ellipse(bool),
    Watch(bool),
    Transport(Command),
    Viewer(ViewerAction<Painting>),
}

impl ShapePiece {
    pub fn new(sides: &[u32]) -> Self {
        let shape = with_sides(sides).expect("the page starts with shapes that it can show");
        Self {
            shape,
            sides: sides.iter().copied().map(Field::new).collect(),
            beside: matches!(shape, Shape::Rectangle(_)),
            q: 1.0,
            look: Look::default(),
            watch: None,
            is_smooth: true,
            viewer: Viewer::default(),
        }
    }

    pub fn open(shape: Shape, seed: u64, link: &mut Link, effects: &Effects) -> Self {
        let mut piece = Self::new(&sides(shape));
        let beside = link.flag("beside") == Some(true);
        if beside && !piece.beside {
            link.complain("beside", "is for a rectangle");
        }
        piece.beside &= beside;
        piece.look.ellipse = link.flag("ellipse") != Some(false);
        piece.is_smooth = !effects.reduced_motion;
        let step = link.read("step", |text| match piece.is_small() {
            true => field::whole_number(text, 0..=u16::MAX.into()),
            false => Err("is for a shape that is small enough to watch".into()),
        });
        let plays = link.flag("play") == Some(true) && piece.is_small() && piece.is_smooth;
        piece.watch = (step.is_some() || plays).then(|| Watch::new(Speed::given(link)));
        let q = link.read("q", |text| match (shape, piece.is_watched()) {
            (Shape::Rectangle(_), _) => Err("is for a hexagon".into()),
            (_, true) => Err("does not apply to a dance that is watched".into()),
            _ => field::decimal(text, Weights::Q_RANGE),
        });
        piece.q = q.unwrap_or(1.0);
        piece.show(Some(seed));
        if let Some(Watch { player, .. }) = &mut piece.watch {
            player.seek(step.unwrap_or(0) as usize);
            if step.is_some_and(|step| step as usize != player.position()) {
                link.complain("step", "is past the end of the dance");
            }
            if plays {
                player.grow();
            }
        }
        piece.look.camera = Lens::read_camera(link, piece.bounds());
        piece
    }

    pub fn link(&self, seed: u64) -> Link {
        let link = tiling::shape_link(self.shape, seed)
            .with_some("q", (self.q != 1.0).then_some(self.q))
            .with_some("beside", self.beside.then_some(1))
            .with_some("ellipse", (!self.look.ellipse).then_some(0));
        let link = match &self.watch {
            Some(Watch { player, .. }) => player.speed.write(link.with("step", player.position())),
            None => link,
        };
        Lens::write_camera(link, self.look.camera)
    }

    /// A link to the dance that the reader has been watching, from its start.
    pub fn playing_link(&self, seed: u64) -> Option<Link> {
        let player = &self.watch.as_ref()?.player;
        player.replaying(self.link(seed), "step")
    }

    /// Takes back the sides of `earlier`, and whether it was being watched.
    pub fn take_size_from(&mut self, earlier: &mut Self) {
        self.shape = earlier.shape;
        self.q = earlier.q;
        self.sides = std::mem::take(&mut earlier.sides);
        self.watch = earlier.watch.take();
        self.look.camera = earlier.look.camera;
    }

    /// What the caption is about: the last picture, until the next has come.
    pub fn shown(&self) -> ShapePlan {
        (self.viewer.frame()).map_or(self.plan(0), |(picture_request, _)| picture_request.subject)
    }

    pub fn is_regular(&self) -> bool {
        sides(self.shape).windows(2).all(|two| two[0] == two[1])
    }

    pub fn is_small(&self) -> bool {
        self.shape.order() <= watch::LARGEST_ORDER
    }

    fn is_hexagon(&self) -> bool {
        matches!(self.shape, Shape::Hexagon(_))
    }

    pub fn is_watched(&self) -> bool {
        self.watch.is_some()
    }

    fn plan(&self, seed: u64) -> ShapePlan {
        let shape = self.shape;
        let beside = self.beside;
        ShapePlan {
            shape,
            seed,
            beside,
            q: self.q,
        }
    }

    fn bounds(&self) -> Bounds {
        let dancing = self.watch.as_ref().and_then(Watch::scene);
        dancing.map_or_else(|| self.plan(0).layout().0, |scene| scene.bounds())
    }

    /// The finished picture that is on show.
    pub fn on_show(&self) -> Result<(ShapePlan, Look), &'static str> {
        match self.viewer.frame().filter(|_| !self.viewer.is_working()) {
            Some((picture_request, _)) => {
                let ellipse = self.look.ellipse && picture_request.subject.q == 1.0;
                Ok((
                    picture_request.subject,
                    Look {
                        ellipse,
                        ..self.look
                    },
                ))
            }
            None if self.is_watched() => Err("Stop watching, to save the finished tiling."),
            None => Err("There is no tiling on show to save."),
        }
    }

    /// Brings the picture into line with the settings. With no seed, the piece is out of sight.
    pub fn show(&mut self, seed: Option<u64>) {
        let shape = self.shape;
        let is_small = self.is_small();
        if let Some(seed) = seed {
            // A dance that cannot be shown falls to the worker, which says why.
            (self.watch).take_if(|watch| !is_small || watch.follow(shape, seed).is_err());
        }
        self.look.camera = Lens::fitted(self.look.camera, self.bounds());
        let painted = seed.filter(|_| self.watch.is_none());
        self.viewer
            .show(painted.map(|seed| (self.plan(seed), self.look)));
    }

    pub fn update(&mut self, action: ShapeAction, seed: u64, effects: &mut Effects) {
        self.is_smooth = !effects.reduced_motion;
        match action {
            ShapeAction::Side(at, edit) => {
                let shape = self.shape;
                let changed = |side| {
                    let mut sides = sides(shape);
                    sides[at] = side;
                    with_sides(&sides)
                };
                let longest = sizes(shape)[sizes(shape).len() - 1];
                let read = |text: &str| {
                    let side = field::whole_number(text, 1..=longest.into())? as u32;
                    changed(side).map(|_| side)
                };
                let taken = self.sides[at].edit_with(edit, SIDES[at].subject, &read);
                self.shape = taken.and_then(|side| changed(side).ok()).unwrap_or(shape);
                // A side that was refused for an odd area may do now that the other has changed.
                if taken.is_some() && !self.is_hexagon() && self.sides[1 - at].has_draft() {
                    self.update(ShapeAction::Side(1 - at, Edit::Commit), seed, effects);
                }
            }
            ShapeAction::Size(notch) => {
                // The heap keeps its shape as it grows.
                let tilt = self.tilt();
                self.resize(sizes(self.shape)[notch as usize]);
                self.set_tilt(tilt);
            }
            ShapeAction::Tilt(tilt) => self.set_tilt(tilt),
            ShapeAction::Beside(on) => (self.beside, self.look.camera) = (on, Camera::default()),
            ShapeAction::Ellipse(on) => self.look.ellipse = on,
            ShapeAction::Watch(on) => {
                if on && !self.is_small() {
                    self.resize(if self.is_hexagon() { 3 } else { 8 });
                }
                self.watch = on.then(|| Watch::new(Speed::default()));
                self.look.camera = Camera::default();
                self.show(Some(seed));
                if let Some(watch) = &mut self.watch {
                    effects.reveal(PICTURE);
                    if self.is_smooth {
                        watch.player.grow();
                    }
                }
            }
            ShapeAction::Transport(command) => {
                self.watch.iter_mut().for_each(|it| it.command(command))
            }
            ShapeAction::Viewer(action) => {
                let bounds = self.bounds();
                self.viewer.update(action, &mut self.look, bounds);
            }
        }
    }

    fn mean_side(&self) -> f64 {
        let sides = sides(self.shape);
        f64::from(sides.iter().sum::<u32>()) / sides.len() as f64
    }

    /// The place of q on its slider.
    fn tilt(&self) -> f64 {
        (libm::log(self.q) * self.mean_side()).clamp(-STEEPEST_TILT, STEEPEST_TILT)
    }

    fn set_tilt(&mut self, tilt: f64) {
        self.q = tiling::rounded(libm::exp(tilt / self.mean_side()), 5);
    }

    fn resize(&mut self, side: u32) {
        self.sides.iter_mut().for_each(|field| field.set(side));
        self.shape = with_sides(&vec![side; self.sides.len()]).unwrap_or(self.shape);
    }

    pub fn want(&self) -> Option<JobRequest<ShapeAction>> {
        Some(self.viewer.want()?.map(ShapeAction::Viewer))
    }

    pub fn is_moving(&self) -> bool {
        self.viewer.is_moving() || self.watch.as_ref().is_some_and(Watch::is_moving)
    }

    pub fn tick(&mut self, seconds: f64) {
        self.viewer.tick(seconds);
        (self.watch.iter_mut()).for_each(|watch| watch.tick(seconds, self.is_smooth));
    }
}
