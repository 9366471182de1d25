//! A panel that has been opened. It lives on, and its jobs with it, while another is on show.

use super::routes::{AnyPanel, Route};
use super::shelf::{Shelved, Visit};
use super::undo::{Cause, Direction, Replacement, Steps};
use crate::web::work::Written;

pub struct Live {
    pub panel: Box<dyn AnyPanel>,
    pub visit: Visit,
    pub scroll: f64,
    /// An embed neither reads nor writes any storage.
    pub is_embedded: bool,
    /// Whether the bare address opened it.
    pub is_front_page: bool,
    /// Whether the reader has done anything here. Until then there is no work to keep.
    pub is_touched: bool,
    /// Whether it may have changed since it was last put in storage.
    pub has_changed: bool,
    pub written: Written,
    pub steps: Steps,
}

impl Live {
    pub fn new(panel: Box<dyn AnyPanel>, visit: Visit) -> Self {
        Self {
            written: Written::as_opened(panel.work(), panel.link()),
            panel,
            visit,
            scroll: 0.0,
            is_embedded: false,
            is_front_page: false,
            is_touched: false,
            has_changed: true,
            steps: Steps::default(),
        }
    }

    pub fn unshelve(route: &Route, shelved: &Shelved) -> Option<Self> {
        Some(Self {
            scroll: shelved.scroll,
            is_touched: shelved.is_touched,
            ..Self::new((route.restore)(&shelved.state)?, shelved.visit)
        })
    }

    pub fn shelved(&self) -> Shelved {
        Shelved {
            visit: self.visit,
            scroll: self.scroll,
            is_touched: self.is_touched,
            state: self.panel.snapshot(),
        }
    }

    /// Undoes or redoes one step, and returns the words that name it.
    pub fn retrace(&mut self, direction: Direction, route: &Route) -> Option<&'static str> {
        let step = self.steps.stack(direction).pop()?;
        let other = (route.restore)(&step.state)?;
        let state = self.panel.snapshot();
        match &step.cause {
            Cause::Action(action) => self.panel.undo(&**action, other),
            Cause::Link { .. } => self.panel = other,
        }
        let cause = match step.cause {
            Cause::Link { .. } => Cause::Link {
                piece: self.panel.piece_on_show(),
            },
            action => action,
        };
        self.is_touched = true;
        self.has_changed = true;
        let what = step.what;
        (self.steps.stack(direction.opposite())).push(Replacement { what, cause, state });
        Some(what)
    }
}
