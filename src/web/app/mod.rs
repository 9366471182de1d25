//! The whole page as a plain value: which panel is on show, the others' states, and the messages.

mod chrome;
mod routes;
mod shelf;

#[cfg(test)]
pub use routes::route;
pub use routes::{AnyPanel, ROUTES, Route, is_later_panel};
pub use shelf::{Store, Version};

use super::job::Errand;
use super::panel::{Effect, Effects};
use super::service::encode;
use crate::link::Link;
use crate::words;
pub use chrome::{Awaited, Chrome};
use shelf::Shelf;
use std::any::Any;

/// A panel that has been opened. It lives on, and its jobs with it, while another is on show.
struct Live {
    version: Version,
    panel: Box<dyn AnyPanel>,
    scroll: f64,
}

pub struct App {
    routes: &'static [Route],
    /// By route.
    live: Vec<Option<Live>>,
    shown: usize,
    /// Counts changes of panel. Each gets new elements, which report their sizes afresh.
    visits: u32,
    is_embedded: bool,
    shelf: Shelf,
    pub chrome: Chrome,
}

impl App {
    /// Starts at `address`. `entry` is the version that the history entry names, if it names one.
    pub fn start(
        routes: &'static [Route],
        store: Box<dyn Store>,
        address: &str,
        entry: Option<Version>,
        effects: &mut Effects,
    ) -> Self {
        let mut app = Self {
            routes,
            live: routes.iter().map(|_| None).collect(),
            shown: 0,
            visits: 0,
            is_embedded: false,
            shelf: Shelf::new(store),
            chrome: Chrome::default(),
        };
        app.visit(address, entry, effects);
        app
    }

    /// Follows the address, after a click, Back or Forward.
    pub fn visit(&mut self, address: &str, entry: Option<Version>, effects: &mut Effects) {
        self.shelve();
        self.chrome.clear();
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
        let version = entry.or_else(|| self.shelf.latest(self.shown).filter(|_| is_tab));
        self.is_embedded = link.take_flag("embed");
        self.visits += 1;

        let left = self.live[self.shown].take();
        if let Some(left) = left.as_ref().filter(|left| Some(left.version) != version) {
            self.shelf.put(left.version, self.shown, left.snapshot());
        }
        let found = left.filter(|left| Some(left.version) == version);
        let found = found.or_else(|| self.unshelve(version?));
        effects.asked.push(Effect::Scroll(
            found.as_ref().map_or(0.0, |live| live.scroll),
        ));
        self.live[self.shown] = Some(found.unwrap_or_else(|| Live {
            panel: (self.route().open)(&mut link, effects),
            version: effects.fresh_seed() as Version,
            scroll: 0.0,
        }));
        if !link.problems().is_empty() {
            self.chrome.notice = Some(link.problems().join(" "));
        }
    }

    /// Applies an action of the reader's, to the panel on show or to what surrounds it.
    pub fn act(&mut self, action: Box<dyn Any>, effects: &mut Effects) {
        let action = match action.downcast() {
            Ok(action) => return self.update_chrome(*action, effects),
            Err(action) => action,
        };
        let (route, live) = (self.shown, self.present_mut());
        let before = (live.panel.replaces(&*action)).map(|what| (what, live.snapshot()));
        live.panel.update(action, effects);
        if let Some((what, before)) = before.filter(|(_, before)| *before != live.snapshot()) {
            let old = std::mem::replace(&mut live.version, effects.fresh_seed() as Version);
            self.shelf.put(old, route, before);
            self.chrome.offer_undo(what);
            effects.asked.push(Effect::NewHistoryEntry);
        }
        self.explain_hidden_focus(effects);
    }

    /// Gives a worker's answer to the panel of this route, on show or not.
    pub fn deliver(&mut self, route: usize, action: Box<dyn Any>, effects: &mut Effects) {
        if let Some(live) = &mut self.live[route] {
            live.panel.update(action, effects);
        }
    }

    /// What every open panel is waiting for, each with its route.
    pub fn errands(&self) -> Vec<(usize, Errand)> {
        let panels = self.live.iter().enumerate();
        let errands = panels.flat_map(|(route, live)| {
            let errands = live.iter().flat_map(|live| live.panel.errands());
            errands.map(move |errand| (route, errand))
        });
        errands.collect()
    }

    pub fn panel(&self) -> &dyn AnyPanel {
        &*self.present().panel
    }

    pub fn tick(&mut self, seconds: f64) {
        self.present_mut().panel.tick(seconds);
    }

    pub fn route(&self) -> &'static Route {
        &self.routes[self.shown]
    }

    pub fn version(&self) -> Version {
        self.present().version
    }

    /// What the address bar should hold.
    pub fn address(&self) -> Link {
        (self.panel().link()).with_some("embed", self.is_embedded.then_some(1))
    }

    pub fn set_scroll(&mut self, scroll: f64) {
        self.present_mut().scroll = scroll;
    }

    /// Puts the present state where a reload will find it.
    pub fn shelve(&mut self) {
        if let Some(live) = &self.live[self.shown] {
            self.shelf.put(live.version, self.shown, live.snapshot());
        }
    }

    /// Whether a reload would lose work that is too large to keep.
    pub fn is_unsafe_to_leave(&self) -> bool {
        self.shelf.is_overflowing()
    }

    fn unshelve(&self, version: Version) -> Option<Live> {
        let snapshot = self.shelf.get(version, self.shown)?;
        let (scroll, state) = postcard::take_from_bytes(&snapshot).ok()?;
        let panel = (self.route().restore)(state)?;
        Some(Live {
            version,
            panel,
            scroll,
        })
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

impl Live {
    fn snapshot(&self) -> Vec<u8> {
        [encode(&self.scroll), self.panel.snapshot()].concat()
    }
}
