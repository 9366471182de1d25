//! What the panel is teaching: an order, a method and a mode, and how each choice moves the others.

use crate::link::Link;
use crate::magic::construct::{Construction, Method, Misfit};
use crate::words;

/// Past this the numbers have four digits, and no screen shows the square legibly.
pub const LARGEST: usize = 31;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Watch,
    /// Both placement rules, in lockstep.
    Compare,
    Practice,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Watch, Self::Compare, Self::Practice];

    pub fn name(self) -> &'static str {
        match self {
            Self::Watch => "watch",
            Self::Compare => "compare",
            Self::Practice => "practice",
        }
    }

    fn named(text: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|mode| mode.name() == text);
        found.ok_or_else(|| {
            let text = words::quoted(text);
            format!("must be watch, compare or practice, not {text}")
        })
    }
}

/// The method always fits the order, unless that is 2, and only odd orders are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub order: usize,
    pub method: Method,
    pub mode: Mode,
}

impl Lesson {
    pub const FIRST: Self = Self {
        order: 3,
        method: Method::Siamese,
        mode: Mode::Watch,
    };

    pub fn from_link(link: &mut Link) -> Self {
        let method = link.read("method", Method::named);
        let order = link.read("order", read_order);
        let order = order.or(method.map(|method| nearest_order(method, Self::FIRST.order)));
        let mut lesson = Self::FIRST.at_order(order.unwrap_or(Self::FIRST.order));
        match method.map(|method| lesson.by_method(method)) {
            Some(Ok(chosen)) => lesson = chosen,
            Some(Err(Misfit::OrderTwo)) | None => {}
            Some(Err(misfit)) => link.complain("method", &format!("does not fit: {misfit}")),
        }
        match link.read("mode", Mode::named) {
            Some(Mode::Compare) if !Method::Siamese.fits(lesson.order) => {
                link.complain("mode", "can be compare only at an odd order");
            }
            mode => lesson.mode = mode.unwrap_or(Mode::Watch),
        }
        lesson
    }

    /// Keeps the method and the mode if they fit the new order.
    pub fn at_order(mut self, order: usize) -> Self {
        self.order = order;
        if !self.method.fits(order) {
            self.method = Construction::of_order(order).map_or(self.method, Construction::method);
            self.stop_comparing();
        }
        self
    }

    pub fn by_method(mut self, method: Method) -> Result<Self, Misfit> {
        self.method = Construction::new(method, self.order)?.method();
        self.stop_comparing();
        Ok(self)
    }

    /// Comparing moves on from an even order to the next odd one.
    pub fn in_mode(self, mode: Mode) -> Self {
        match mode {
            Mode::Compare => Self {
                mode,
                ..self.at_order(self.order | 1)
            },
            _ => Self { mode, ..self },
        }
    }

    /// How far the next order is.
    pub fn stride(self) -> usize {
        1 + usize::from(self.mode == Mode::Compare)
    }

    /// `None` at order 2.
    pub fn construction(self) -> Option<Construction> {
        Construction::new(self.method, self.order).ok()
    }

    /// What is on show: one construction, two when comparing, and none at order 2.
    pub fn constructions(self) -> Vec<Construction> {
        let methods: &[Method] = match self.mode {
            Mode::Compare => &[Method::Siamese, Method::MiddleRight],
            _ => &[self.method],
        };
        let build = |&method| Construction::new(method, self.order).ok();
        methods.iter().filter_map(build).collect()
    }

    /// A step for each number, and when comparing one more for the mirror.
    pub fn last_step(self) -> usize {
        let numbers = self.construction().map_or(0, Construction::last);
        numbers + usize::from(self.mode == Mode::Compare)
    }

    /// Whether `step` ends a diagonal run, a row of the count, or a block.
    pub fn is_landmark(self, step: usize) -> bool {
        step.is_multiple_of(match self.method {
            Method::Lux => 4,
            _ => self.order,
        })
    }

    fn stop_comparing(&mut self) {
        if self.mode == Mode::Compare {
            self.mode = Mode::Watch;
        }
    }
}

pub fn read_order(text: &str) -> Result<usize, String> {
    words::whole_number(text, 1..=LARGEST as u64).map(|order| order as usize)
}

/// The order from 3 up that `method` takes and is nearest to `order`.
pub fn nearest_order(method: Method, order: usize) -> usize {
    let fitting = (3..=LARGEST).filter(|&other| method.fits(other));
    fitting
        .min_by_key(|other| other.abs_diff(order))
        .unwrap_or(order)
}
