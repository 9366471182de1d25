//! A panel that has been opened. It lives on, and its jobs with it, while another is on show.

use super::routes::{AnyPanel, Route};
use super::shelf::{Shelved, Visit};
use super::undo::{Cause, Direction, Replacement, Steps};
use crate::web::panel::Effects;
use crate::web::work::Written;

pub const DISPLACED: &str = "Opened in place of your work";

pub struct Live {
    pub panel: Box<dyn AnyPanel>,
    pub visit: Visit,
    pub scroll: f64,
    /// An embed neither reads nor writes any storage.
    pub is_embedded: bool,
    /// Whether the bare address opened it, and the reader has only watched since. Until they do
    /// more, it does not take the place of the work on the device.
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
            is_front_page: shelved.is_front_page,
            ..Self::new((route.restore)(&shelved.state)?, shelved.visit)
        })
    }

    /// Whether it holds something of the reader's that the device should keep.
    pub fn has_work(&self) -> bool {
        self.is_touched && !self.is_front_page
    }

    pub fn shelved(&self) -> Shelved {
        Shelved {
            visit: self.visit,
            scroll: self.scroll,
            is_touched: self.is_touched,
            is_front_page: self.is_front_page,
            state: self.panel.snapshot(),
        }
    }

    /// Lets Undo bring back the work that this was opened in place of: that of the panel which
    /// was `left`, or else the device's. Returns whether there was any.
    pub fn record_displaced_work(
        &mut self,
        left: Option<Self>,
        route: &Route,
        effects: &Effects,
    ) -> bool {
        let opened = self.panel.work().into_iter().next();
        let Some(opened) = opened.filter(|_| !self.panel.links_name_places()) else {
            return false;
        };
        // The other modes come back from the device, so only the one that was opened is at stake.
        let same_piece =
            |panel: &dyn AnyPanel| panel.work().into_iter().find(|it| it.name == opened.name);
        let from_device = || {
            let mut unheard = Effects::new(0);
            unheard.kept.clone_from(&effects.kept);
            unheard.site.clone_from(&effects.site);
            Some((route.open)(&mut effects.kept(&opened.name)?, &mut unheard))
        };
        let worked_on = left.filter(|it| it.has_work() && same_piece(&*it.panel).is_some());
        let displaced = worked_on.map(|it| it.panel).or_else(from_device);
        let Some(displaced) = displaced.filter(|it| same_piece(&**it).as_ref() != Some(&opened))
        else {
            return false;
        };
        self.steps.record(Replacement {
            what: DISPLACED,
            cause: Cause::Link { piece: opened.name },
            state: displaced.snapshot(),
        });
        true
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
