//! The figures that show large random tilings, and the one that shows why their corners freeze.

use super::board;
use super::covering::diamond;
use super::figure::{Figure, answers, dance_link, dial};
use super::sample::{Sample, SampleAction, Subject};
use crate::aztec::laws::Ellipse;
use crate::aztec::plain::Step;
use crate::picture::{Look, Palette, View};
use crate::regions::{Hexagon, Rectangle, Shape};
use crate::web::dance::bias_slider;
use crate::web::prelude::*;
use crate::web::shapes::{board_link, shape_link};
use words::{fixed, grouped};

/// The two have nearly the same area.
pub const REVEAL_ORDER: u32 = 25;
const SQUARE_SIDE: u32 = 36;
/// At an even order, a north-going domino has its dark cell on the left, as the prose says.
pub const KINDS_ORDER: u32 = 8;
pub const FORCING_ORDER: u32 = 5;
const PI_ORDERS: [u32; 8] = [10, 20, 50, 100, 200, 500, 1000, 2000];
const BIAS_ORDER: u32 = 200;
const LOADED_BIAS: f64 = 0.8;
const LARGEST_HEXAGON: u32 = 50;

#[derive(Clone, Copy)]
pub enum Picture {
    Square,
    Reveal,
    Pi,
    Bias,
    Hexagon,
}

const PICTURES: [Picture; 5] = [
    Picture::Square,
    Picture::Reveal,
    Picture::Pi,
    Picture::Bias,
    Picture::Hexagon,
];

#[derive(Serialize, Deserialize)]
pub struct Freezing {
    /// For each picture.
    seeds: [u64; 5],
    prediction: Option<usize>,
    ices_brickwork: bool,
    /// 0 shows the chessboard, 1 adds the dots, and 2 the four colours.
    marking: usize,
    /// 0 is a flat top domino, 1 an upright one, and 2 a flat one with an upright one below it.
    opening: usize,
    /// The avalanche runs each time that it comes into view.
    #[serde(skip)]
    is_forcing_seen: bool,
    pi_notch: u32,
    bias: f64,
    /// The reader's guess at the loaded coin's shape, until the slider moves on from it.
    shape_guess: Option<usize>,
    has_loaded: bool,
    hexagon: u32,
    #[serde(skip)]
    samples: [Sample; 5],
}

#[derive(Clone)]
pub enum Action {
    Sample(Picture, SampleAction),
    Another(Picture),
    Predict(usize),
    Ice(bool),
    Mark(usize),
    Open(usize),
    ForcingSeen(bool),
    PiOrder(u32),
    Bias(f64),
    GuessShape(usize),
    Hexagon(u32),
}

impl Freezing {
    pub fn new() -> Self {
        let mut figures = Self {
            seeds: [1; 5],
            prediction: None,
            ices_brickwork: true,
            marking: 2,
            opening: 1,
            is_forcing_seen: false,
            pi_notch: 5,
            bias: 0.5,
            shape_guess: None,
            has_loaded: false,
            hexagon: 16,
            samples: Default::default(),
        };
        figures.sync();
        figures
    }

    pub fn update(&mut self, action: Action) {
        match action {
            Action::Sample(picture, action) => self.samples[picture as usize].update(action),
            Action::Another(picture) => self.seeds[picture as usize] += 1,
            Action::Predict(prediction) => self.prediction = Some(prediction),
            Action::Ice(on) => self.ices_brickwork = on,
            Action::Mark(marking) => self.marking = marking,
            Action::Open(opening) => self.opening = opening,
            Action::ForcingSeen(is_seen) => self.is_forcing_seen = is_seen,
            Action::PiOrder(notch) => self.pi_notch = notch,
            Action::Bias(bias) => (self.bias, self.shape_guess) = (bias, None),
            Action::GuessShape(guess) => {
                (self.bias, self.shape_guess, self.has_loaded) = (LOADED_BIAS, Some(guess), true)
            }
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
                ellipse: !is_plain,
                frozen: matches!(picture, Picture::Pi),
                view: View::Colours,
                ..Look::default()
            };
            let wanted = Some((self.subject(picture), look));
            self.samples[picture as usize].feed.show(wanted);
        }
    }

    pub fn wants(&self) -> impl Iterator<Item = Want<Action>> {
        PICTURES.into_iter().filter_map(|picture| {
            let want = self.samples[picture as usize].want()?;
            Some(want.map(move |action| Action::Sample(picture, action)))
        })
    }

    pub fn is_moving(&self) -> bool {
        self.samples.iter().any(|sample| sample.feed.is_moving())
    }

    pub fn tick(&mut self, seconds: f64) {
        self.samples
            .iter_mut()
            .for_each(|sample| sample.feed.tick(seconds));
    }

    fn subject(&self, picture: Picture) -> Subject {
        let (seed, side) = (self.seeds[picture as usize], self.hexagon);
        let diamond = |order, bias| Subject::Diamond { order, bias, seed };
        let shape = |shape: Result<Shape, _>| {
            Subject::Other(shape.expect("the story's shapes are small"), seed)
        };
        match picture {
            Picture::Square => {
                shape(Rectangle::new(SQUARE_SIDE, SQUARE_SIDE).map(Shape::Rectangle))
            }
            Picture::Reveal => diamond(REVEAL_ORDER, 0.5),
            Picture::Pi => diamond(PI_ORDERS[self.pi_notch as usize], 0.5),
            Picture::Bias => diamond(BIAS_ORDER, self.bias),
            Picture::Hexagon => shape(Hexagon::new(side, side, side).map(Shape::Hexagon)),
        }
    }

    /// A figure round one of the worker's pictures.
    fn sampled(
        &self,
        picture: Picture,
        label: &str,
        caption: String,
        control: Html<Action>,
    ) -> Figure<Action> {
        let link = match self.subject(picture) {
            Subject::Diamond { order, bias, seed } => dance_link(order, seed).with("bias", bias),
            Subject::Other(shape @ Shape::Rectangle(_), seed) => {
                shape_link(shape, seed).with("palette", Palette::PLAIN)
            }
            Subject::Other(shape, seed) => shape_link(shape, seed),
        };
        let view = self.samples[picture as usize]
            .view(
                label,
                matches!(picture, Picture::Reveal) && self.ices_brickwork,
            )
            .map(move |action| Action::Sample(picture, action));
        Figure::new(view, caption, control, link)
    }

    pub fn view(&self, name: &str) -> Option<Html<Action>> {
        let figure = match name {
            "square" => {
                let caption = format!("A random tiling of a {SQUARE_SIDE} × {SQUARE_SIDE} square.");
                let another = button("Draw another", Action::Another(Picture::Square));
                self.sampled(
                    Picture::Square,
                    "A square, jumbled all over",
                    caption,
                    another,
                )
            }
            "reveal" => self.reveal(),
            "kinds" => self.kinds(),
            "forcing" => self.forcing(),
            "pi" => self.pi(),
            "bias" => self.bias(),
            "hexagon" => {
                let (side, label) = (
                    self.hexagon,
                    "A hexagon of lozenges, which looks like a heap of cubes",
                );
                let caption =
                    format!("A random heap of cubes, in a room {side} by {side} by {side}.");
                let control = dial("Side", side, [2, LARGEST_HEXAGON], side).map(Action::Hexagon);
                self.sampled(Picture::Hexagon, label, caption, control)
            }
            _ => return None,
        };
        Some(figure.view())
    }

    fn reveal(&self) -> Figure<Action> {
        let options = [
            "A jumble all over",
            "Tidy in the middle",
            "Tidy in the corners",
        ];
        let (caption, control) = match self.prediction {
            None => (
                "What will a random tiling of the diamond look like?",
                answers("Your prediction", &options, None).map(Action::Predict),
            ),
            Some(prediction) => (
                if prediction == 2 {
                    "Just so. Draw another, and the corners are tidy again."
                } else {
                    "A fair guess. But look at the corners, and then draw another."
                },
                el("div.row")
                    .child(switch(
                        "Tint the brickwork",
                        self.ices_brickwork,
                        Action::Ice(!self.ices_brickwork),
                    ))
                    .child(button("Draw another", Action::Another(Picture::Reveal))),
            ),
        };
        let label =
            "An Aztec diamond, jumbled in the middle, with plain brickwork in its four corners";
        let mut figure = self.sampled(Picture::Reveal, label, caption.to_owned(), control);
        figure.picture = figure.picture.class("veiled", self.prediction.is_none());
        figure.link = figure
            .link
            .with("palette", Palette::PLAIN)
            .with("ellipse", 0)
            .with("view", "colours");
        figure.succeeding(self.prediction == Some(2))
    }

    fn kinds(&self) -> Figure<Action> {
        let (step, link) = kinds_tiling();
        let picture = board::picture(&diamond(KINDS_ORDER), step.dominoes().map(board::domino))
            .class("large", true)
            .class("see-through chequered", self.marking < 2)
            .class("dotted", self.marking > 0)
            .class("kinds", self.marking > 1)
            .attr("role", "img")
            .label("A tiling whose corners each hold one kind of domino");
        let caption = [
            "Every domino covers one dark cell of the chessboard.",
            "A dot marks the half that is on the dark cell.",
            "One colour for each place that the dot can be.",
        ];
        let control = answers(
            "Marking",
            &["Chessboard", "Dots", "Four colours"],
            Some(self.marking),
        );
        Figure::new(
            picture,
            caption[self.marking],
            control.map(Action::Mark),
            link,
        )
    }

    fn forcing(&self) -> Figure<Action> {
        let (board, left) = (diamond(FORCING_ORDER), FORCING_ORDER - 1);
        let flat = ((0, left), (0, left + 1));
        let pairs: &[_] = match self.opening {
            0 => &[flat],
            1 => &[((0, left), (1, left))],
            _ => &[flat, ((1, left - 1), (2, left - 1))],
        };
        let laid = pairs
            .iter()
            .filter_map(|&(one, other)| board.domino(one, other));
        let laid: Vec<_> = laid.collect();
        let forced = board
            .forced(&laid)
            .expect("each opening leaves a board that can be tiled");
        let caption = match forced.len() {
            0 => "A flat domino forces nothing.".to_owned(),
            count if self.opening == 2 => {
                format!("An upright domino in the next corner down forces {count} more.")
            }
            count => format!(
                "One upright domino forces {count} more, and leaves a diamond of order {}.",
                FORCING_ORDER - 1
            ),
        };
        let dominoes = laid
            .iter()
            .map(|&it| board::domino(it).class("first", true));
        let forced = forced.into_iter().map(|it| {
            board::domino(it)
                .class("forced", self.is_forcing_seen)
                .style("--turn", it.row + 1)
        });
        let picture = board::picture(&board, dominoes.chain(forced))
            .class("large kinds", true)
            .on_seen(Action::ForcingSeen)
            .attr("role", "img")
            .label("A diamond, with the dominoes that its top one forces");
        let control = answers(
            "The top domino",
            &["Flat", "Upright", "Flat, then upright"],
            Some(self.opening),
        );
        Figure::new(
            picture,
            caption,
            control.map(Action::Open),
            board_link(&board, &laid),
        )
    }

    fn pi(&self) -> Figure<Action> {
        let caption = match self.samples[Picture::Pi as usize].shown() {
            Some((Subject::Diamond { order, .. }, painted)) => painted.frozen_share.map(|frozen| {
                let (share, estimate) = (fixed(1.0 - frozen, 4), fixed(4.0 * (1.0 - frozen), 3));
                let pi = fixed(std::f64::consts::PI, 3);
                format!("At order {} the share is {share}, and four times that is {estimate}. π is {pi}.", grouped(order))
            }),
            _ => None,
        };
        let (order, notches) = (
            grouped(PI_ORDERS[self.pi_notch as usize]),
            [0, PI_ORDERS.len() as u32 - 1],
        );
        let control = dial("Order", order, notches, self.pi_notch).map(Action::PiOrder);
        let label =
            "A diamond, with the ragged edge of its frozen corners just inside the arctic circle";
        let mut figure = self.sampled(
            Picture::Pi,
            label,
            caption.unwrap_or("Counting…".to_owned()),
            control,
        );
        figure.link = figure.link.with("frozen", 1);
        figure
    }

    fn bias(&self) -> Figure<Action> {
        let bias = match self.samples[Picture::Bias as usize].shown() {
            Some((Subject::Diamond { bias, .. }, _)) => bias,
            _ => self.bias,
        };
        let [width, height] =
            [Ellipse::width, Ellipse::height].map(|side| fixed(side(Ellipse { bias }) / 2.0, 2));
        let measures = format!(
            "At bias {bias} it is {width} of the diamond's width, and {height} of its height."
        );
        let caption = match self.shape_guess {
            _ if !self.has_loaded => {
                format!("Favour upright pairs, with bias {LOADED_BIAS}. What will the circle do?")
            }
            Some(2) => format!("Yes. {measures} Now drag the bias."),
            Some(_) => format!("It grows tall instead. {measures} Now drag the bias."),
            None => measures,
        };
        let control = if self.has_loaded {
            bias_slider(self.bias).map(Action::Bias)
        } else {
            answers(
                "Your prediction",
                &["Stay round", "Grow wide", "Grow tall"],
                None,
            )
            .map(Action::GuessShape)
        };
        let label = "A diamond whose jumbled middle is an ellipse";
        self.sampled(Picture::Bias, label, caption, control)
            .succeeding(self.shape_guess == Some(2))
    }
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
