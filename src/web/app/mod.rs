//! The whole page as a plain value: which panel is on show, the others' states, and the messages.

mod chrome;
mod live;
mod routes;
mod sharing;
mod shelf;
mod taps;
mod undo;

#[cfg(test)]
pub use routes::route;
pub use routes::{AnyPanel, ROUTES, Route};
pub use shelf::{Shelf, Visit};
pub use taps::Taps;
pub use undo::Direction;

use super::job::ServiceCall;
use super::panel::{Effect, Effects};
use super::parts::reverting_drafts;
use super::work::{KeptWork, Store};
use crate::link::Link;
use crate::words;
pub use chrome::Chrome;
use live::{DISPLACED, Live};
use std::{any::Any, rc::Rc};
use undo::{Cause, Replacement};

/// The two places where things outlive the page.
pub struct Stores {
    pub tab: Shelf,
    pub device: Rc<dyn Store>,
}

pub struct App {
    routes: &'static [Route],
    /// By route.
    live: Vec<Option<Live>>,
    shown: usize,
    /// Counts changes of panel. Each gets new elements, which report their sizes afresh.
    visits: u32,
    stores: Stores,
    /// Whether this is an embed in someone else's page. Its links then lead to embeds too.
    pub stays_embedded: bool,
    pub chrome: Chrome,
    /// The next action comes from the second half of a double tap.
    pub is_tap_repeated: bool,
}

impl App {
    /// Starts at `address`. `entry` is the visit that the history entry names, if it names one.
    pub fn start(
        routes: &'static [Route],
        stores: Stores,
        address: &str,
        entry: Option<Visit>,
        effects: &mut Effects,
    ) -> Self {
        let mut app = Self {
            routes,
            live: routes.iter().map(|_| None).collect(),
            shown: 0,
            visits: 0,
            stores,
            stays_embedded: false,
            chrome: Chrome::default(),
            is_tap_repeated: false,
        };
        app.visit(address, entry, effects);
        app
    }

    /// Follows the address, after a click, Back or Forward.
    pub fn visit(&mut self, address: &str, entry: Option<Visit>, effects: &mut Effects) {
        self.chrome.clear();
        self.keep();
        let shown_before = (self.visits > 0).then_some(self.shown);
        let mut link = Link::parse(address);
        let is_named = |route: &Route| route.names.contains(&link.route());
        match self.routes.iter().position(is_named) {
            Some(route) => self.shown = route,
            None if link.route().is_empty() => self.shown = 0,
            None => {
                let name = words::quoted(link.route());
                self.chrome.notice =
                    Some(format!("The link names a panel {name}, and there is none."));
                link = Link::to(self.route().names[0]);
            }
        }
        // A tab's bare link returns to the panel as it was left.
        let is_tab = link.is_bare() && link.route() == self.route().names[0];
        let is_embedded = link.take_flag("embed") || self.stays_embedded;
        let is_front_page = link.route().is_empty();
        let kept = (!is_embedded).then(|| self.kept_work(self.shown));
        effects.kept.clone_from(&kept);

        let mut left = self.live[self.shown].take();
        if left.is_none() && !is_embedded {
            // What plays by itself starts again on a reload, unless the reader has taken it over.
            let plays = is_front_page || link.text("play").is_some();
            left = self.unshelve().filter(|it| it.is_touched || !plays);
        }
        // What the front page played by itself gives way to work from another day.
        let has_work = || kept.as_ref().is_some_and(|it| it.latest().is_some());
        left.take_if(|it| is_tab && entry.is_none() && it.is_front_page && has_work());
        let is_wanted = |left: &mut Live| {
            left.is_embedded == is_embedded && entry.map_or(is_tab, |visit| visit == left.visit)
        };
        let mut resumed = left.take_if(is_wanted);
        // Back or Forward between two entries of one visit passes a waypoint.
        let is_revisit = entry.is_some() && shown_before == Some(self.shown);
        if let Some(live) = resumed.as_mut().filter(|_| is_revisit) {
            live.panel.revisit(&mut link, effects);
            live.has_changed = true;
        }
        let live = resumed.unwrap_or_else(|| {
            let shown_here = entry.and_then(|_| kept.as_ref()?.shown_at(&link));
            let work = shown_here.or_else(|| kept.as_ref().filter(|_| is_tab)?.latest());
            link = work.unwrap_or_else(|| link.clone());
            let panel = (self.route().open)(&mut link, effects);
            let visit = entry.unwrap_or_else(|| effects.random() as Visit);
            let mut live = Live::new(panel, visit);
            live.is_embedded = is_embedded;
            live.is_front_page = is_front_page;
            if entry.is_none() && !is_tab && !is_front_page {
                // Whoever has only just arrived expects what the link shows. The menu still has Undo.
                if live.record_displaced_work(left, self.route(), effects) && self.visits > 0 {
                    self.chrome.offer(DISPLACED.to_owned(), Direction::Undo);
                }
            }
            live
        });
        effects.asked.insert(0, Effect::Scroll(live.scroll));
        self.live[self.shown] = Some(live);
        self.visits += 1;
        if !link.problems().is_empty() {
            self.chrome.notice = Some(link.problems().join(" "));
        }
    }

    /// Applies an action of the reader's, to the panel on show or to what surrounds it.
    pub fn act(&mut self, action: Box<dyn Any>, effects: &mut Effects) {
        let is_tap_repeated = std::mem::take(&mut self.is_tap_repeated);
        let action = match action.downcast() {
            Ok(action) => return self.update_chrome(*action, effects),
            Err(action) => action,
        };
        let begins_work = self.present().is_front_page && !self.panel().only_watches(&*action);
        // The earlier work is then what Undo should bring back, and not the front page's own dance.
        let displaces_work = begins_work && self.begin_work(effects);
        let replaced = self.panel().replaces(&*action).filter(|_| !displaces_work);
        let step = replaced.map(|(what, action)| {
            // What is about to be replaced may have a record of its own, as a puzzle's entries do.
            self.keep();
            let cause = Cause::Action(action);
            let state = self.panel().snapshot();
            Replacement { what, cause, state }
        });
        self.present_mut().is_touched = true;
        self.update(self.shown, action, effects);
        let is_withdrawn = std::mem::take(&mut effects.withdraws_undo);
        if let Some(step) = step.filter(|it| !is_withdrawn && it.state != self.panel().snapshot()) {
            self.chrome.offer(step.what.to_owned(), Direction::Undo);
            // One Undo takes back both halves of a double tap.
            let steps = &mut self.present_mut().steps;
            if !is_tap_repeated || steps.next(Direction::Undo) != Some(step.what) {
                steps.record(step);
            }
        }
        let Live { steps, panel, .. } = self.present_mut();
        steps.lapse(|| panel.piece_on_show());
        self.explain_hidden_focus(effects);
    }

    /// From here on, what the front page shows is kept in place of any earlier work. Returns
    /// whether there was some.
    fn begin_work(&mut self, effects: &mut Effects) -> bool {
        let route = self.route();
        effects.kept = (!self.is_embedded()).then(|| self.kept_work(self.shown));
        let live = self.present_mut();
        live.is_front_page = false;
        let has_displaced = live.record_displaced_work(None, route, effects);
        if has_displaced {
            self.chrome.offer(DISPLACED.to_owned(), Direction::Undo);
        }
        has_displaced
    }

    /// Tells the panel on show of something that is no work of the reader's, such as its size.
    pub fn inform(&mut self, action: Box<dyn Any>, effects: &mut Effects) {
        self.deliver(self.shown, action, effects);
    }

    /// Gives a worker's answer to the panel of this route, on show or not.
    pub fn deliver(&mut self, route: usize, action: Box<dyn Any>, effects: &mut Effects) {
        self.update(route, action, effects);
        if route != self.shown {
            // It would print the panel on show.
            effects.asked.retain(|effect| *effect != Effect::Print);
        }
        let is_withdrawn = std::mem::take(&mut effects.withdraws_undo);
        if let Some(live) = self.live[route].as_mut().filter(|_| is_withdrawn) {
            live.steps.stack(Direction::Undo).pop();
        }
    }

    fn update(&mut self, route: usize, action: Box<dyn Any>, effects: &mut Effects) {
        let kept = self.kept_work(route);
        if let Some(live) = &mut self.live[route] {
            effects.kept = (!live.is_embedded).then_some(kept);
            live.panel.update(action, effects);
            live.has_changed = true;
        }
    }

    /// The words for what Undo, or Redo, would now do in the panel on show.
    pub fn next_step(&self, direction: Direction) -> Option<&'static str> {
        self.present().steps.next(direction)
    }

    fn retrace(&mut self, direction: Direction, effects: &mut Effects) {
        self.keep();
        let route = self.route();
        if let Some(what) = self.present_mut().retrace(direction, route) {
            self.visits += 1;
            // The state from before an entry was taken still has that entry in its box.
            for action in reverting_drafts(&self.panel().view()) {
                self.inform(action, effects);
            }
            let sentence = match direction {
                Direction::Undo => format!("Undone: {what}"),
                Direction::Redo => what.to_owned(),
            };
            self.chrome.offer(sentence, direction.opposite());
        }
    }

    /// What every open panel is waiting for, each with its route.
    pub fn calls(&self) -> Vec<(usize, ServiceCall)> {
        let panels = self.live.iter().enumerate();
        let calls = panels.flat_map(|(route, live)| {
            let calls = live.iter().flat_map(|live| live.panel.calls());
            calls.map(move |call| (route, call))
        });
        calls.collect()
    }

    pub fn panel(&self) -> &dyn AnyPanel {
        &*self.present().panel
    }

    pub fn tick(&mut self, seconds: f64) {
        let live = self.present_mut();
        live.panel.tick(seconds);
        live.has_changed = true;
    }

    pub fn route(&self) -> &'static Route {
        &self.routes[self.shown]
    }

    pub fn present_visit(&self) -> Visit {
        self.present().visit
    }

    pub fn is_embedded(&self) -> bool {
        self.present().is_embedded
    }

    /// What the address bar should hold.
    pub fn address(&self) -> Link {
        (self.panel().link()).with_some("embed", self.is_embedded().then_some(1))
    }

    pub fn set_scroll(&mut self, scroll: f64) {
        let live = self.present_mut();
        live.has_changed |= live.scroll != scroll;
        live.scroll = scroll;
    }

    /// Puts each panel's state where a reload will find it, and its work on the device.
    pub fn keep(&mut self) {
        for route in 0..self.routes.len() {
            let kept = self.kept_work(route);
            let is_due = |live: &&mut Live| live.has_changed && !live.is_embedded;
            let Some(live) = self.live[route].as_mut().filter(is_due) else {
                continue;
            };
            live.has_changed = false;
            (self.stores.tab).put(self.routes[route].names[0], &live.shelved());
            if live.has_work() {
                let outcome = kept.write(live.panel.work(), &live.panel.link(), &mut live.written);
                self.chrome.tell_of_storage(outcome.err());
            }
        }
    }

    /// Empties both stores, and opens the panel on show as a newcomer would find it.
    fn forget(&mut self, effects: &mut Effects) {
        self.stores.device.forget();
        self.stores.tab.store.forget();
        self.live.fill_with(|| None);
        self.visit(&Link::to(self.route().names[0]).to_string(), None, effects);
    }

    fn kept_work(&self, route: usize) -> KeptWork {
        KeptWork::new(Rc::clone(&self.stores.device), self.routes[route].names[0])
    }

    fn unshelve(&self) -> Option<Live> {
        Live::unshelve(self.route(), &self.stores.tab.get(self.route().names[0])?)
    }

    fn present(&self) -> &Live {
        self.live[self.shown]
            .as_ref()
            .expect("every visit opens a panel")
    }

    fn present_mut(&mut self) -> &mut Live {
        self.live[self.shown]
            .as_mut()
            .expect("every visit opens a panel")
    }
}

#[cfg(test)]
impl App {
    pub fn steps_taken(&self) -> usize {
        self.present().steps.ever_recorded
    }

    pub fn has_written_what_is_shown(&self) -> bool {
        self.present().written.has_records()
    }
}
