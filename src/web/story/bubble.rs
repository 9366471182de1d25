//! The figure in which two weights take turns, and a bubble opens.

use super::sample::{Sample, SampleAction, Subject};
use crate::picture::{Look, View};
use crate::web::prelude::*;
use essay::{Figure, Prediction, dial};

const ORDER: u32 = 500;
/// The lighter blocks' weight in hundredths: once the reader has predicted, and at the least.
const OPENED_WEIGHT: u32 = 50;
const LEAST_WEIGHT: u32 = 5;
/// How fast the weight falls by itself, in hundredths a second.
const OPENING_RATE: f64 = 20.0;

/// What the weights might do to the middle of the diamond.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Middle {
    Jumbled,
    Frozen,
    New,
}

impl Middle {
    const ALL: [Self; 3] = [Self::Jumbled, Self::Frozen, Self::New];

    fn label(self) -> &'static str {
        match self {
            Self::Jumbled => "Stay jumbled",
            Self::Frozen => "Freeze",
            Self::New => "Do neither",
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Bubble {
    middle: Prediction<Middle>,
    /// The lighter blocks' weight in hundredths, once the reader has dragged it.
    dragged: Option<u32>,
    /// How many hundredths the weight has still to fall, while the bubble opens by itself.
    #[serde(skip)]
    still_to_fall: f64,
    #[serde(skip)]
    sample: Sample,
}

#[derive(Clone)]
pub enum Action {
    Sample(SampleAction),
    Predict(Prediction<Middle>),
    Weight(u32),
}

impl Bubble {
    /// The figure as [`Self::write`] left it.
    pub fn open(work: &mut Link) -> Self {
        Self {
            middle: Prediction::read(work, "middle", &Middle::ALL),
            dragged: None,
            still_to_fall: 0.0,
            sample: Sample::default(),
        }
    }

    /// Adds the reader's prediction to kept work.
    pub fn write(&self, work: Link) -> Link {
        self.middle.write(work, "middle", &Middle::ALL)
    }

    pub fn update(&mut self, action: Action, effects: &Effects) {
        match action {
            Action::Sample(action) => self.sample.update(action),
            Action::Predict(middle) => {
                self.middle = middle;
                if !effects.reduced_motion {
                    self.still_to_fall = (100 - OPENED_WEIGHT).into();
                }
            }
            Action::Weight(hundredths) => self.dragged = Some(hundredths),
        }
        self.sync();
    }

    pub fn sync(&mut self) {
        let is_answered = !self.middle.is_open();
        let subject = if is_answered {
            self.weighted()
        } else {
            Subject::Diamond {
                order: ORDER,
                bias: 0.5,
                seed: 1,
            }
        };
        let look = Look {
            view: if is_answered {
                View::Phases
            } else {
                View::Colours
            },
            ..Look::default()
        };
        self.sample.viewer.show(Some((subject, look)));
    }

    pub fn want(&self) -> Option<JobRequest<Action>> {
        self.sample.want().map(|want| want.map(Action::Sample))
    }

    pub fn is_moving(&self) -> bool {
        self.still_to_fall > 0.0 || self.sample.viewer.is_moving()
    }

    pub fn tick(&mut self, seconds: f64) {
        self.sample.viewer.tick(seconds);
        self.still_to_fall = (self.still_to_fall - OPENING_RATE * seconds).max(0.0);
        self.sync();
    }

    fn hundredths(&self) -> u32 {
        self.dragged
            .unwrap_or(OPENED_WEIGHT + self.still_to_fall as u32)
    }

    fn weighted(&self) -> Subject {
        Subject::TwoPeriodic {
            order: ORDER,
            weight: f64::from(self.hundredths()) / 100.0,
            seed: 1,
        }
    }

    pub fn figure(&self) -> Figure<Action> {
        let is_asking = self.middle.is_open();
        let caption = match (self.middle, self.dragged) {
            (Prediction::Open, _) => {
                "Halve the weight of every other block. What will the middle do?"
            }
            (_, Some(100)) => "With equal weights the bubble is gone, and the circle is back.",
            (_, Some(_)) => "The lighter those blocks are, the larger the bubble grows.",
            (Prediction::Made(Middle::New), None) => {
                "Yes: a bubble opens that is neither. Now drag the weight."
            }
            _ => "A bubble opens that is neither jumbled nor frozen. Now drag the weight.",
        };
        let (label, control) = if is_asking {
            let options = Middle::ALL.map(|it| (it.label(), it));
            let label = "A diamond, with a jumbled middle and frozen corners";
            (label, self.middle.view(options).map(Action::Predict))
        } else {
            let hundredths = self.hundredths();
            let shown = words::fixed(f64::from(hundredths) / 100.0, 2);
            let control = dial("Weight", shown, [LEAST_WEIGHT, 100], hundredths);
            let label =
                "A diamond with frozen corners, a rough ring, and a smooth bubble in its middle";
            (label, control.map(Action::Weight))
        };
        let picture = self.sample.view(label, false).map(Action::Sample);
        Figure::new(picture, caption, control)
            .opens_in(
                "Dance",
                self.weighted().link().with("view", View::Phases.name()),
            )
            .succeeding(self.dragged.is_none() && self.middle == Prediction::Made(Middle::New))
            .asking(is_asking)
    }
}
