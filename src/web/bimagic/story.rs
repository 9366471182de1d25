//! How a square was made, as a list of steps, and what each step shows.

use super::frame::{Frame, Shade, Tint};
use super::worked::{Worked, Woven};
use crate::bimagic::making::{Factors, Matrix, Searched};
use crate::bimagic::replay::Straightening;
use crate::magic::{Line, Square};
use serde::{Deserialize, Serialize};

pub const SECONDS_PER_STEP: f64 = 4.0;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum MethodStep {
    Plan,
    /// What a line must be, among the numbers in order.
    Series,
    Column(usize),
    Row(usize),
    /// At order 8, a number drops into this cell.
    Meet(usize),
    NoSquare,
    Semi,
    Coccoz,
    Diagonal(usize),
    Pair(usize),
    NoPair,
    Chosen,
    /// So many pairs of rows, or of columns, have slid to their places.
    Slide {
        lines: Lines,
        pairs: usize,
    },
    Standard,
    /// The matrix, or the two factors.
    Formula,
    /// One digit of every number, or one factor's part in it.
    Layer(usize),
    Done,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Lines {
    Rows,
    Columns,
}

/// A run of steps with one aim.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Plan,
    Columns,
    Rows,
    Diagonals,
    Slide,
    Matrix,
    Digits,
    Factors,
    Blocks,
    Result,
}

impl Stage {
    pub fn label(self) -> &'static str {
        match self {
            Self::Plan => "Plan",
            Self::Columns => "Columns",
            Self::Rows => "Rows",
            Self::Diagonals => "Diagonals",
            Self::Slide => "Slide",
            Self::Matrix => "Matrix",
            Self::Digits => "Digits",
            Self::Factors => "Factors",
            Self::Blocks => "Blocks",
            Self::Result => "Result",
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Story {
    pub order: usize,
    /// Checked. `None` where a choice of generators leads nowhere.
    pub square: Option<Square>,
    pub how: How,
    pub steps: Vec<MethodStep>,
    pub captions: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum How {
    Coccoz(Box<Worked>),
    Digits(Matrix),
    Product(Factors),
    Search(Searched),
}

impl Story {
    pub fn last(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn step(&self, position: usize) -> MethodStep {
        self.steps[position.min(self.last())]
    }

    pub fn stage(&self, position: usize) -> Stage {
        match (self.step(position), &self.how) {
            (MethodStep::Plan | MethodStep::Series, _) => Stage::Plan,
            (MethodStep::Column(_), _) => Stage::Columns,
            (
                MethodStep::Row(_)
                | MethodStep::Meet(_)
                | MethodStep::NoSquare
                | MethodStep::Semi
                | MethodStep::Coccoz,
                _,
            ) => Stage::Rows,
            (
                MethodStep::Diagonal(_)
                | MethodStep::Pair(_)
                | MethodStep::NoPair
                | MethodStep::Chosen,
                _,
            ) => Stage::Diagonals,
            (MethodStep::Slide { .. } | MethodStep::Standard, _) => Stage::Slide,
            (MethodStep::Formula, How::Digits(_)) => Stage::Matrix,
            (MethodStep::Layer(_), How::Digits(_)) => Stage::Digits,
            (MethodStep::Formula, _) => Stage::Factors,
            (MethodStep::Layer(_), _) => Stage::Blocks,
            (MethodStep::Done, _) => Stage::Result,
        }
    }

    pub fn starts_a_stage(&self, position: usize) -> bool {
        position == 0 || self.stage(position - 1) != self.stage(position)
    }

    /// Steps that repeat an idea play faster than those that bring one in.
    pub fn haste(&self, position: usize) -> f64 {
        match self.step(position) {
            MethodStep::Meet(8..) => 16.0,
            MethodStep::Meet(2..) => 4.0,
            MethodStep::Column(1..)
            | MethodStep::Row(1..)
            | MethodStep::Slide { pairs: 2.., .. } => self.order.max(12) as f64 / 4.0,
            MethodStep::Diagonal(1..) | MethodStep::Pair(1..) | MethodStep::Layer(2..) => 2.5,
            _ => 1.0,
        }
    }

    pub fn worked(&self) -> Option<&Worked> {
        match &self.how {
            How::Coccoz(worked) => Some(worked),
            _ => None,
        }
    }

    pub fn woven(&self) -> Option<&Woven> {
        self.worked()?.woven.as_ref()
    }

    pub fn straightening(&self) -> Option<Straightening<'_>> {
        if let How::Search(searched) = &self.how {
            return Some(searched.straightening());
        }
        let woven = self.woven()?;
        let [rows, columns] = woven.orders.as_ref()?;
        Some(Straightening {
            semi: woven.start(),
            orders: [rows, columns],
        })
    }

    /// At order 8, the places in the list of diagonals of those on show.
    pub fn listed_diagonals(&self, step: MethodStep) -> &[usize] {
        let at = match step {
            MethodStep::Pair(at) => Some(at),
            MethodStep::Chosen | MethodStep::Slide { .. } | MethodStep::Standard => {
                self.worked().map(|it| it.choice.fit)
            }
            _ => None,
        };
        at.and_then(|at| self.woven()?.pairs.get(at))
            .map_or(&[], |pair| pair)
    }

    /// The square at a step. `None` at those that have a picture of their own.
    pub fn frame(&self, step: MethodStep) -> Option<Frame> {
        let mut frame = self.plain_frame(step)?;
        let diagonals: Vec<Vec<i64>> = match (step, self.woven()) {
            (MethodStep::Diagonal(at), Some(woven)) => vec![woven.diagonals[at].numbers.into()],
            (_, Some(woven)) => (self.listed_diagonals(step).iter())
                .map(|&at| woven.diagonals[at].numbers.into())
                .collect(),
            (MethodStep::Diagonal(_), None) => self.straightening()?.diagonals()[..1].into(),
            (MethodStep::Chosen | MethodStep::Slide { .. }, None) => {
                self.straightening()?.diagonals().into()
            }
            _ => Vec::new(),
        };
        for (numbers, tint) in diagonals.iter().zip([Tint::First, Tint::Second]) {
            frame = frame.tinted(numbers, tint);
        }
        frame.rectangles = match step {
            MethodStep::Slide { pairs, .. } => pairs - 1..pairs,
            // More than four would be a tangle, so it shows the first to slide.
            MethodStep::Chosen if self.order > 8 => {
                let [rows, _] = self.straightening()?.orders;
                let top = rows[0].min(rows[self.order - 1]);
                top..top + 1
            }
            MethodStep::Pair(_) | MethodStep::Chosen => 0..8,
            _ => 0..0,
        };
        Some(frame)
    }

    fn plain_frame(&self, step: MethodStep) -> Option<Frame> {
        let order = self.order;
        let layer = |number: &dyn Fn(usize, usize) -> i64, least, greatest: usize| {
            let shade = Shade::Between(least, greatest as i64);
            Frame::bare(Square::from_fn(order, number), shade)
        };
        Some(match (step, &self.how) {
            (MethodStep::Done | MethodStep::Standard, _) => Frame::of(self.square.clone()?),
            (MethodStep::Slide { lines, pairs }, _) => {
                let slid = match lines {
                    Lines::Rows => [pairs, 0],
                    Lines::Columns => [order / 2, pairs],
                };
                Frame::of(self.straightening()?.after(slid))
            }
            (MethodStep::Series, How::Coccoz(worked)) => {
                let in_order = Square::from_fn(8, |row, column| (row * 8 + column + 1) as i64);
                Frame::bare(in_order, Shade::Number)
                    .tinted(&worked.generators[0][0].numbers, Tint::First)
            }
            (MethodStep::Series, How::Search(searched)) => Frame::by_place(searched.after(0)),
            (MethodStep::Column(at), How::Search(searched)) => {
                Frame::by_place(searched.after(at + 1)).lit(Line::Column(at))
            }
            (MethodStep::Row(at), How::Search(searched)) => {
                Frame::of(searched.after(order + at + 1)).lit(Line::Row(at))
            }
            (MethodStep::Layer(at), How::Digits(matrix)) => {
                let total = |row, column| matrix.totals(row, column).nth(at).unwrap_or(0);
                let digit = |row, column| (total(row, column) % matrix.base) as i64;
                layer(&digit, 0, matrix.base - 1)
            }
            (MethodStep::Layer(at), How::Product(factors)) => {
                let greatest = [&factors.outer, &factors.inner][at].cells().len();
                layer(&|row, column| factors.parts(row, column)[at], 1, greatest)
            }
            (
                MethodStep::Semi | MethodStep::Diagonal(_) | MethodStep::Chosen,
                How::Search(searched),
            ) => Frame::of(searched.semi.clone()),
            (MethodStep::Semi, _) => Frame::of(self.woven()?.semi.clone()),
            (
                MethodStep::Coccoz
                | MethodStep::Diagonal(_)
                | MethodStep::Pair(_)
                | MethodStep::NoPair
                | MethodStep::Chosen,
                _,
            ) => {
                let mut frame = Frame::of(self.woven()?.start().clone());
                frame.has_blocks = step == MethodStep::Coccoz;
                frame
            }
            _ => return None,
        })
    }
}
