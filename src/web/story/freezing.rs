//! The figures that show large random tilings.

use super::board;
use super::covering::diamond;
use super::sample::{Sample, SampleAction, Subject};
use crate::aztec::laws::Ellipse;
use crate::aztec::plain::Step;
use crate::picture::{Look, Palette, View};
use crate::regions::{Hexagon, Rectangle, Shape};
use crate::web::prelude::*;
use essay::{Figure, Prediction, answers, dial};
use tiling::{bias_slider, dance_link};
use words::{fixed, grouped};

/// The two have nearly the same area.
pub const REVEAL_ORDER: u32 = 25;
const SQUARE_SIDE: u32 = 36;
/// At an even order, a north-going domino has its dark cell on the left, as the prose says.
pub const KINDS_ORDER: u32 = 8;
const PI_ORDERS: [u32; 8] = [10, 20, 50, 100, 200, 500, 1000, 2000];
const BIAS_ORDER: u32 = 200;
const LOADED_BIAS: f64 = 0.8;
const LARGEST_HEXAGON: u32 = 50;

const OPENING_ORDER: u32 = 64;

#[derive(Clone, Copy, PartialEq)]
pub enum Picture {
    Opening,
    Square,
    Reveal,
    Pi,
    Bias,
    Hexagon,
}

const PICTURES: [Picture; 6] = [
    Picture::Opening,
    Picture::Square,
    Picture::Reveal,
    Picture::Pi,
    Picture::Bias,
    Picture::Hexagon,
];

/// Where a random tiling of the diamond might be tidy.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Tidy {
    Nowhere,
    Middle,
    Corners,
}

impl Tidy {
    const ALL: [Self; 3] = [Self::Nowhere, Self::Middle, Self::Corners];

    fn label(self) -> &'static str {
        match self {
            Self::Nowhere => "A jumble all over",
            Self::Middle => "Tidy in the middle",
            Self::Corners => "Tidy in the corners",
        }
    }
}

/// What a loaded coin might make of the circle.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Outline {
    Round,
    Wide,
    Tall,
}

impl Outline {
    const ALL: [Self; 3] = [Self::Round, Self::Wide, Self::Tall];

    fn label(self) -> &'static str {
        match self {
            Self::Round => "Stay round",
            Self::Wide => "Grow wide",
            Self::Tall => "Grow tall",
        }
    }
}

/// How the four kinds of domino are told apart.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Marking {
    Chessboard,
    Dots,
    Colours,
}

#[derive(Serialize, Deserialize)]
pub struct Freezing {
    /// For each picture.
    seeds: [u64; PICTURES.len()],
    tidy: Prediction<Tidy>,
    ices_brickwork: bool,
    marking: Marking,
    pi_notch: u32,
    outline: Prediction<Outline>,
    /// The bias, once the reader has dragged it.
    dragged_bias: Option<f64>,
    hexagon: u32,
    #[serde(skip)]
    samples: [Sample; PICTURES.len()],
}

#[derive(Clone)]
pub enum Action {
    Sample(Picture, SampleAction),
    Another(Picture),
    PredictTidy(Prediction<Tidy>),
    Ice(bool),
    Mark(Marking),
    PiOrder(u32),
    Bias(f64),
    PredictOutline(Prediction<Outline>),
    Hexagon(u32),
}

impl Freezing {
    /// The figures as [`Self::write`] left them.
    pub fn open(work: &mut Link) -> Self {
        Self {
            seeds: [1; PICTURES.len()],
            tidy: Prediction::read(work, "tidy", &Tidy::ALL),
            ices_brickwork: true,
            marking: Marking::Colours,
            pi_notch: 5,
            outline: Prediction::read(work, "outline", &Outline::ALL),
            dragged_bias: None,
            hexagon: 16,
            samples: Default::default(),
        }
    }

    /// Adds the reader's predictions to kept work.
    pub fn write(&self, work: Link) -> Link {
        let work = self.tidy.write(work, "tidy", &Tidy::ALL);
        self.outline.write(work, "outline", &Outline::ALL)
    }

    pub fn update(&mut self, action: Action) {
        match action {
            Action::Sample(picture, action) => self.samples[picture as usize].update(action),
            Action::Another(picture) => self.seeds[picture as usize] += 1,
            Action::PredictTidy(tidy) => self.tidy = tidy,
            Action::Ice(on) => self.ices_brickwork = on,
            Action::Mark(marking) => self.marking = marking,
            Action::PiOrder(notch) => self.pi_notch = notch,
            Action::Bias(bias) => self.dragged_bias = Some(bias),
            Action::PredictOutline(outline) => self.outline = outline,
            Action::Hexagon(side) => self.hexagon = side,
        }
        self.sync();
    }

    pub fn sync(&mut self) {
        for picture in PICTURES {
            let is_plain = matches!(picture, Picture::Square | Picture::Reveal);
            let look = Look {
                palette: if is_plain {
                    Palette::PLAIN
                } else {
                    Palette::default()
                },
                ellipse: !is_plain && picture != Picture::Opening,
                frozen: matches!(picture, Picture::Pi),
                view: View::Colours,
                ..Look::default()
            };
            let wanted = Some((self.subject(picture), look));
            self.samples[picture as usize].viewer.show(wanted);
        }
    }

    pub fn wants(&self) -> impl Iterator<Item = JobRequest<Action>> {
        PICTURES.into_iter().filter_map(|picture| {
            let want = self.samples[picture as usize].want()?;
            Some(want.map(move |action| Action::Sample(picture, action)))
        })
    }

    pub fn is_moving(&self) -> bool {
        self.samples.iter().any(|sample| sample.viewer.is_moving())
    }

    pub fn tick(&mut self, seconds: f64) {
        self.samples
            .iter_mut()
            .for_each(|sample| sample.viewer.tick(seconds));
    }

    fn subject(&self, picture: Picture) -> Subject {
        let seed = self.seeds[picture as usize];
        let side = self.hexagon;
        let diamond = |order, bias| Subject::Diamond { order, bias, seed };
        let shape = |shape: Result<Shape, _>| {
            Subject::Other(shape.expect("the story's shapes are small"), seed)
        };
        match picture {
            Picture::Square => {
                shape(Rectangle::new(SQUARE_SIDE, SQUARE_SIDE).map(Shape::Rectangle))
            }
            Picture::Opening => diamond(OPENING_ORDER, 0.5),
            Picture::Reveal => diamond(REVEAL_ORDER, 0.5),
            Picture::Pi => diamond(PI_ORDERS[self.pi_notch as usize], 0.5),
            Picture::Bias => diamond(BIAS_ORDER, self.bias()),
            Picture::Hexagon => shape(Hexagon::new(side, side, side).map(Shape::Hexagon)),
        }
    }

    /// The coin is fair until the reader has said what loading it will do.
    fn bias(&self) -> f64 {
        let untouched = if self.outline.is_open() {
            0.5
        } else {
            LOADED_BIAS
        };
        self.dragged_bias.unwrap_or(untouched)
    }

    /// One of the worker's pictures.
    fn picture(&self, picture: Picture, label: &str) -> Html<Action> {
        let is_iced = picture == Picture::Reveal && self.ices_brickwork;
        let view = self.samples[picture as usize].view(label, is_iced);
        view.map(move |action| Action::Sample(picture, action))
    }

    fn link(&self, picture: Picture) -> Link {
        self.subject(picture).link()
    }

    /// The story's first picture, the button that draws another, and its link to the dance.
    pub fn opening(&self) -> (Html<Action>, Html<Action>, Link) {
        let label =
            "A diamond of dominoes, with a jumbled circle inside four corners of one colour each";
        (
            self.picture(Picture::Opening, label),
            another(Picture::Opening),
            self.link(Picture::Opening).with("ellipse", 0),
        )
    }

    pub fn figure(&self, name: &str) -> Option<Figure<Action>> {
        Some(match name {
            "square" => self.square(),
            "reveal" => self.reveal(),
            "kinds" => self.kinds(),
            "pi" => self.pi(),
            "bias" => self.loaded_coin(),
            "hexagon" => self.hexagon(),
            _ => return None,
        })
    }

    fn square(&self) -> Figure<Action> {
        let picture = self.picture(Picture::Square, "A square, jumbled all over");
        let caption = format!("A random tiling of a {SQUARE_SIDE} × {SQUARE_SIDE} square.");
        let link = self.link(Picture::Square).with("palette", Palette::PLAIN);
        Figure::new(picture, caption, another(Picture::Square)).opens_in("Shapes", link)
    }

    fn hexagon(&self) -> Figure<Action> {
        let side = self.hexagon;
        let label = "A hexagon of lozenges, which looks like a heap of cubes";
        let caption = format!("A random heap of cubes, in a room {side} by {side} by {side}.");
        let control = dial("Side", side, [2, LARGEST_HEXAGON], side).map(Action::Hexagon);
        Figure::new(self.picture(Picture::Hexagon, label), caption, control)
            .opens_in("Shapes", self.link(Picture::Hexagon))
    }

    fn reveal(&self) -> Figure<Action> {
        let is_asking = self.tidy.is_open();
        let caption = match self.tidy {
            Prediction::Open => "What will a random tiling of the diamond look like?",
            Prediction::Skipped => "Look at the corners, and then draw another.",
            Prediction::Made(Tidy::Corners) => {
                "Just so. Draw another, and the corners are tidy again."
            }
            Prediction::Made(_) => "A fair guess. But look at the corners, and then draw another.",
        };
        let (label, control) = if is_asking {
            let options = Tidy::ALL.map(|it| (it.label(), it));
            (
                "An Aztec diamond, under a cover",
                self.tidy.view(options).map(Action::PredictTidy),
            )
        } else {
            let is_iced = self.ices_brickwork;
            let ice = switch("Tint the brickwork", is_iced, Action::Ice(!is_iced));
            (
                "An Aztec diamond, jumbled in the middle, with plain brickwork in its four corners",
                el("div.row").child(ice).child(another(Picture::Reveal)),
            )
        };
        let picture = self.picture(Picture::Reveal, label);
        let link = (self.link(Picture::Reveal))
            .with("palette", Palette::PLAIN)
            .with("ellipse", 0)
            .with("view", "colours");
        Figure::new(picture.class("veiled", is_asking), caption, control)
            .opens_in("Dance", link)
            .succeeding(self.tidy == Prediction::Made(Tidy::Corners))
            .asking(is_asking)
    }

    fn kinds(&self) -> Figure<Action> {
        let (step, link) = kinds_tiling();
        let picture = board::picture(&diamond(KINDS_ORDER), step.dominoes().map(board::domino))
            .class("large", true)
            .class("see-through chequered", self.marking != Marking::Colours)
            .class("dotted", self.marking != Marking::Chessboard)
            .class("kinds", self.marking == Marking::Colours)
            .attr("role", "img")
            .label("A tiling whose corners each hold one kind of domino");
        let caption = match self.marking {
            Marking::Chessboard => "Every domino covers one dark cell of the chessboard.",
            Marking::Dots => "A dot marks the half that is on the dark cell.",
            Marking::Colours => "One colour for each place that the dot can be.",
        };
        let markings = [
            ("Chessboard", Marking::Chessboard),
            ("Dots", Marking::Dots),
            ("Four colours", Marking::Colours),
        ];
        let control = answers("Marking", markings, self.marking).map(Action::Mark);
        Figure::new(picture, caption, control).opens_in("Dance", link)
    }

    fn pi(&self) -> Figure<Action> {
        let caption = match self.samples[Picture::Pi as usize].shown() {
            Some((Subject::Diamond { order, .. }, painted)) => painted.frozen_share.map(|frozen| {
                let share = fixed(1.0 - frozen, 4);
                let estimate = fixed(4.0 * (1.0 - frozen), 3);
                let pi = fixed(std::f64::consts::PI, 3);
                format!("At order {} the share is {share}, and four times that is {estimate}. π is {pi}.", grouped(order))
            }),
            _ => None,
        };
        let order = grouped(PI_ORDERS[self.pi_notch as usize]);
        let notches = [0, PI_ORDERS.len() as u32 - 1];
        let control = dial("Order", order, notches, self.pi_notch).map(Action::PiOrder);
        let label =
            "A diamond, with the ragged edge of its frozen corners just inside the arctic circle";
        let caption = caption.unwrap_or("Counting…".to_owned());
        Figure::new(self.picture(Picture::Pi, label), caption, control)
            .opens_in("Dance", self.link(Picture::Pi).with("frozen", 1))
    }

    fn loaded_coin(&self) -> Figure<Action> {
        let bias = match self.samples[Picture::Bias as usize].shown() {
            Some((Subject::Diamond { bias, .. }, _)) => bias,
            _ => self.bias(),
        };
        let [width, height] =
            [Ellipse::width, Ellipse::height].map(|side| fixed(side(Ellipse { bias }) / 2.0, 2));
        let measures = format!(
            "At bias {bias} it is {width} of the diamond's width, and {height} of its height."
        );
        let is_fresh = self.dragged_bias.is_none();
        let caption = match self.outline {
            Prediction::Open => {
                format!("Favour upright pairs, with bias {LOADED_BIAS}. What will the circle do?")
            }
            _ if !is_fresh => measures,
            Prediction::Skipped => format!("It grows tall. {measures} Now drag the bias."),
            Prediction::Made(Outline::Tall) => format!("Yes. {measures} Now drag the bias."),
            Prediction::Made(_) => format!("It grows tall instead. {measures} Now drag the bias."),
        };
        let control = if self.outline.is_open() {
            let options = Outline::ALL.map(|it| (it.label(), it));
            self.outline.view(options).map(Action::PredictOutline)
        } else {
            bias_slider(self.bias()).map(Action::Bias)
        };
        let picture = self.picture(
            Picture::Bias,
            "A diamond, with a jumbled middle and frozen corners",
        );
        Figure::new(picture, caption, control)
            .opens_in("Dance", self.link(Picture::Bias))
            .succeeding(is_fresh && self.outline == Prediction::Made(Outline::Tall))
            .asking(self.outline.is_open())
    }
}

fn another(picture: Picture) -> Html<Action> {
    button("Draw another", Action::Another(picture))
}

/// A tiling small enough to show each domino's dot, and its link.
pub fn kinds_tiling() -> (Step, Link) {
    const SEED: u64 = 5;
    let steps = super::dancing::steps(SEED, KINDS_ORDER);
    (
        steps[KINDS_ORDER as usize].clone(),
        dance_link(KINDS_ORDER, SEED).with("view", "colours"),
    )
}
