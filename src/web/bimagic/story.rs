//! How a square was made, as a list of steps, and what each step shows.

use super::board::{Frame, Shade, Tint};
use super::service::{How, Reply};
use super::worked::{Worked, Woven};
use crate::bimagic::replay::Straightening;
use crate::magic::{Line, Square};

pub const SECONDS_PER_STEP: f64 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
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
    /// So many pairs of rows (axis 0) or of columns (1) have slid to their places.
    Slide {
        axis: usize,
        pairs: usize,
    },
    Standard,
    /// The matrix, or the two factors.
    Formula,
    /// One digit of every number, or one factor's part in it.
    Layer(usize),
    Done,
}

pub struct Story<'a> {
    pub reply: &'a Reply,
    pub order: usize,
    pub steps: Vec<Step>,
}

impl<'a> Story<'a> {
    pub fn new(reply: &'a Reply) -> Self {
        let order = reply.square.as_ref().map_or(8, Square::order);
        let mut story = Self {
            reply,
            order,
            steps: Vec::new(),
        };
        let mut steps = vec![Step::Plan];
        let mut add = |count: usize, step: fn(usize) -> Step| steps.extend((0..count).map(step));
        match &reply.how {
            How::Digits(_) | How::Product(_) => {
                add(1, |_| Step::Formula);
                add(story.layers(), Step::Layer);
            }
            How::Search(_) => {
                add(1, |_| Step::Series);
                add(order, Step::Column);
                add(order, Step::Row);
                add(2, |at| [Step::Semi, Step::Diagonal(0)][at]);
            }
            How::Coccoz(worked) => {
                add(1, |_| Step::Series);
                add(8, Step::Column);
                add(worked.generators[1].len(), Step::Row);
                add(worked.woven.is_none().into(), |_| Step::NoSquare);
                if let Some(woven) = &worked.woven {
                    add(64, Step::Meet);
                    add(1 + usize::from(woven.coccoz.is_some()), |at| {
                        [Step::Semi, Step::Coccoz][at]
                    });
                    add(woven.diagonals.len(), Step::Diagonal);
                    add(woven.pairs.len(), Step::Pair);
                    add(woven.orders.is_none().into(), |_| Step::NoPair);
                }
            }
        }
        if let Some(sliding) = story.straightening() {
            steps.push(Step::Chosen);
            for axis in [0, 1] {
                let moves =
                    |&pairs: &usize| sliding.lines(axis, pairs) != sliding.lines(axis, pairs - 1);
                steps.extend(
                    (1..=order / 2)
                        .filter(moves)
                        .map(|pairs| Step::Slide { axis, pairs }),
                );
            }
            steps.extend(story.worked().map(|_| Step::Standard));
        }
        steps.extend(reply.square.as_ref().map(|_| Step::Done));
        story.steps = steps;
        story
    }

    pub fn last(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn step(&self, position: usize) -> Step {
        self.steps[position.min(self.last())]
    }

    pub fn stage(&self, position: usize) -> &'static str {
        match (self.step(position), &self.reply.how) {
            (Step::Plan | Step::Series, _) => "Plan",
            (Step::Column(_), _) => "Columns",
            (Step::Row(_) | Step::Meet(_) | Step::NoSquare | Step::Semi | Step::Coccoz, _) => {
                "Rows"
            }
            (Step::Diagonal(_) | Step::Pair(_) | Step::NoPair | Step::Chosen, _) => "Diagonals",
            (Step::Slide { .. } | Step::Standard, _) => "Slide",
            (Step::Formula, How::Digits(_)) => "Matrix",
            (Step::Layer(_), How::Digits(_)) => "Digits",
            (Step::Formula, _) => "Factors",
            (Step::Layer(_), _) => "Blocks",
            (Step::Done, _) => "Result",
        }
    }

    pub fn starts_a_stage(&self, position: usize) -> bool {
        position == 0 || self.stage(position - 1) != self.stage(position)
    }

    /// Steps that repeat an idea play faster than those that bring one in.
    pub fn haste(&self, position: usize) -> f64 {
        match self.step(position) {
            Step::Meet(8..) => 16.0,
            Step::Meet(2..) => 4.0,
            Step::Column(1..) | Step::Row(1..) | Step::Slide { pairs: 2.., .. } => {
                self.order.max(12) as f64 / 4.0
            }
            Step::Diagonal(1..) | Step::Pair(1..) | Step::Layer(2..) => 2.5,
            _ => 1.0,
        }
    }

    pub fn worked(&self) -> Option<&'a Worked> {
        match &self.reply.how {
            How::Coccoz(worked) => Some(worked),
            _ => None,
        }
    }

    pub fn woven(&self) -> Option<&'a Woven> {
        self.worked()?.woven.as_ref()
    }

    pub fn layers(&self) -> usize {
        match &self.reply.how {
            How::Digits(matrix) => matrix.formulas.len(),
            _ => 2,
        }
    }

    pub fn straightening(&self) -> Option<Straightening<'a>> {
        if let How::Search(searched) = &self.reply.how {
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
    pub fn listed_diagonals(&self, step: Step) -> &[usize] {
        let at = match step {
            Step::Pair(at) => Some(at),
            Step::Chosen | Step::Slide { .. } | Step::Standard => {
                self.worked().map(|it| it.choice.fit)
            }
            _ => None,
        };
        at.and_then(|at| self.woven()?.pairs.get(at))
            .map_or(&[], |pair| pair)
    }

    /// The square at a step. `None` at those that have a picture of their own.
    pub fn frame(&self, step: Step) -> Option<Frame> {
        let order = self.order;
        let mut frame = match (step, &self.reply.how) {
            (Step::Done | Step::Standard, _) => Frame::of(self.reply.square.clone()?),
            (Step::Slide { axis, pairs }, _) => Frame::of(
                self.straightening()?
                    .after([[pairs, 0], [order / 2, pairs]][axis]),
            ),
            (Step::Series, How::Coccoz(worked)) => {
                let in_order = Square::from_fn(8, |row, column| (row * 8 + column + 1) as i64);
                Frame::bare(in_order, Shade::Number)
                    .tinted(&worked.generators[0][0].numbers, Tint::First)
            }
            (Step::Series, How::Search(searched)) => Frame {
                shade: Shade::Place,
                ..Frame::of(searched.after(0))
            },
            (Step::Column(at), How::Search(searched)) => Frame {
                shade: Shade::Place,
                ..Frame::of(searched.after(at + 1)).lit(Line::Column(at))
            },
            (Step::Row(at), How::Search(searched)) => {
                Frame::of(searched.after(order + at + 1)).lit(Line::Row(at))
            }
            (Step::Layer(at), How::Digits(matrix)) => {
                let digit = |row, column| {
                    matrix
                        .totals(row, column)
                        .nth(at)
                        .map_or(0, |it| it % matrix.base)
                };
                let digits = Square::from_fn(order, |row, column| digit(row, column) as i64);
                Frame::bare(digits, Shade::Between(0, matrix.base as i64 - 1))
            }
            (Step::Layer(at), How::Product(factors)) => {
                let layer = Square::from_fn(order, |row, column| factors.parts(row, column)[at]);
                let greatest = [&factors.outer, &factors.inner][at].cells().len();
                Frame::bare(layer, Shade::Between(1, greatest as i64))
            }
            (Step::Semi | Step::Diagonal(_) | Step::Chosen, How::Search(searched)) => {
                Frame::of(searched.semi.clone())
            }
            (Step::Semi, _) => Frame::of(self.woven()?.semi.clone()),
            (Step::Coccoz, _) => Frame {
                has_blocks: true,
                ..Frame::of(self.woven()?.start().clone())
            },
            (Step::Diagonal(_) | Step::Pair(_) | Step::NoPair | Step::Chosen, _) => {
                Frame::of(self.woven()?.start().clone())
            }
            _ => return None,
        };
        let diagonals: Vec<Vec<i64>> = match (step, self.woven()) {
            (Step::Diagonal(at), Some(woven)) => vec![woven.diagonals[at].numbers.into()],
            (_, Some(woven)) => self
                .listed_diagonals(step)
                .iter()
                .map(|&at| woven.diagonals[at].numbers.into())
                .collect(),
            (Step::Diagonal(_), None) => self.straightening()?.diagonals()[..1].into(),
            (Step::Chosen | Step::Slide { .. }, None) => self.straightening()?.diagonals().into(),
            _ => Vec::new(),
        };
        for (numbers, tint) in diagonals.iter().zip([Tint::First, Tint::Second]) {
            frame = frame.tinted(numbers, tint);
        }
        frame.has_rectangles = matches!(step, Step::Pair(_) | Step::Chosen);
        Some(frame)
    }
}
