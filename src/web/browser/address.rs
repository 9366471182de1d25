//! The address bar and the history, and when the app's state is put in storage.

use super::{Shell, change, document, events, is_framed, later, now, storage, window, with_shell};
use crate::link::Link;
use crate::web::app::Visit;
use crate::web::panel::Effect;
use js_sys::Date;
use std::collections::BTreeMap;
use wasm_bindgen::JsValue;
use web_sys::History;

/// The page is at rest this long after the reader's last action. WebKit refuses more than 100
/// history writes in a short time, and every address that is written joins the browser's list.
const REST_MS: i32 = 350;
/// The storage key of the time, the visit and the fragment with which the page was left.
const LEFT_AT: &str = "squaredance/left-at";
/// Two pages may read the clock this differently, since browsers blur it.
const CLOCK_BLUR_MS: f64 = 1000.0;

#[derive(Default)]
pub struct Address {
    /// The entry that the app last followed or wrote. Any other means that the reader has moved.
    known: (String, Option<Visit>),
    /// When the reader last acted, if the address has not been written since.
    acted_at: Option<f64>,
    is_timer_set: bool,
    /// How far the page was scrolled at each waypoint, by its fragment.
    waypoints: BTreeMap<String, f64>,
}

impl Address {
    pub fn note_action(&mut self) {
        self.acted_at = Some(now());
    }
}

/// The fragment, and the visit that the history entry names.
pub fn read() -> (String, Option<Visit>) {
    let state = history().and_then(|history| history.state().ok()?.as_f64());
    let fragment = window().location().hash().unwrap_or_default();
    (fragment, state.map(|visit| visit as Visit))
}

/// A reload goes to the address that stood when it began, and loses what the page wrote as it left.
/// This puts that back, so that a reload straight after an action opens where the reader was.
pub fn recover_from_reload() -> Option<()> {
    let get = |from: JsValue, key: &str| js_sys::Reflect::get(&from, &key.into()).ok();
    let kind = ["performance", "navigation", "type"]
        .into_iter()
        .try_fold(window().into(), get)?;
    // The frames of one page share its storage, so a record there might be another frame's.
    let is_reload = kind == 1 && !is_framed();
    let left_at = storage::tab().get(LEFT_AT).filter(|_| is_reload)?;
    let (time, entry) = left_at.split_once(' ')?;
    let (visit, fragment) = entry.split_once(' ')?;
    // An older record is from an earlier page, as when the one that was reloaded never started.
    let reload_began = Date::now() - now();
    if time.parse::<u64>().ok()? as f64 + CLOCK_BLUR_MS < reload_began {
        return None;
    }
    // Back may have moved to another entry while the page was loading.
    let is_this_entry = |visit: &Visit| read().1.is_none_or(|own| own == *visit);
    let visit = visit.parse().ok().filter(is_this_entry)?.into();
    let address = site() + fragment;
    (history()?.replace_state_with_url(&visit, "", Some(&address))).ok()
}

pub fn site() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or("").to_owned()
}

fn history() -> Option<History> {
    window().history().ok()
}

pub fn go(link: &Link) {
    with_shell(Shell::keep);
    let _ = window().location().set_hash(&link.to_string());
}

pub fn listen() {
    let _ = history().map(|it| it.set_scroll_restoration(web_sys::ScrollRestoration::Manual));
    for kind in ["popstate", "hashchange"] {
        super::listen(&window(), kind, |_| change(Shell::follow));
    }
    // A phone may close a hidden page without another word, so hiding counts as leaving.
    for kind in ["pagehide", "visibilitychange"] {
        super::listen(&window(), kind, |_| {
            // What is still being typed would otherwise come back in its box, and nowhere else.
            events::commit_focused_field();
            with_shell(Shell::leave);
        });
    }
}

impl Shell {
    pub(super) fn follow(&mut self) {
        let entry = read();
        if entry != self.address.known {
            self.note_scroll();
            self.app.visit(&entry.0, entry.1, &mut self.effects);
            if entry.1 == self.address.known.1
                && let Some(&scroll) = self.address.waypoints.get(&entry.0)
            {
                self.effects.asked.push(Effect::Scroll(scroll));
            }
            self.arrived();
        }
    }

    /// Leaves `left` in the history. An embed does not, since the history is its host's.
    pub(super) fn leave_waypoint(&mut self, left: &Link) {
        let Some(history) = history().filter(|_| !self.app.is_embedded()) else {
            return;
        };
        let visit = self.app.present_visit().into();
        let _ = history.replace_state_with_url(&visit, "", Some(&left.to_string()));
        (self.address.waypoints).insert(read().0, window().scroll_y().unwrap_or(0.0));
        let _ = history.push_state_with_url(&visit, "", Some(&self.app.address().to_string()));
        self.address.known = read();
    }

    pub(super) fn arrived(&mut self) {
        document().set_title(&format!("{} · Square Dance", self.app.route().title));
        self.address.known = read();
        self.address.acted_at = None;
        self.has_acted = true;
        self.answers_until = 0.0;
        self.write();
    }

    /// Arranges for [`Self::keep`] to run once the page is at rest.
    pub(super) fn keep_at_rest(&mut self) {
        if std::mem::replace(&mut self.address.is_timer_set, true) {
            return;
        }
        let wait = REST_MS - self.address.acted_at.map_or(0, |at| (now() - at) as i32);
        let wake = || {
            with_shell(Shell::keep_if_at_rest);
        };
        later(wait.max(REST_MS / 10), Box::new(wake));
    }

    fn keep_if_at_rest(&mut self) {
        self.address.is_timer_set = false;
        let is_recent = |at: f64| now() - at < f64::from(REST_MS);
        if self.address.acted_at.is_some_and(is_recent) {
            self.keep_at_rest();
        } else if self.is_address_due() {
            let notice = self.app.chrome.notice.clone();
            self.keep();
            // Keeping may have found that the storage is blocked or full.
            if self.app.chrome.notice != notice {
                later(0, Box::new(|| change(|_| {})));
            }
        }
    }

    /// A figure that plays by itself leaves the address alone until it stops.
    fn is_address_due(&self) -> bool {
        self.address.acted_at.is_some() || !self.app.panel().is_moving()
    }

    /// Brings the storage and the address up to date.
    pub(super) fn keep(&mut self) {
        // Back moves the address a moment before it says so.
        if read() == self.address.known {
            self.note_scroll();
            self.write();
        }
        self.app.keep();
    }

    fn leave(&mut self) {
        self.keep();
        if !self.app.is_embedded() && !is_framed() {
            let time = Date::now() as u64;
            let left_at = format!("{time} {} {}", self.app.present_visit(), read().0);
            let _ = storage::tab().set(LEFT_AT, &left_at);
        }
    }

    fn note_scroll(&mut self) {
        self.app.set_scroll(window().scroll_y().unwrap_or(0.0));
    }

    /// A refused write is tried again. Nothing depends on it, since Copy link writes its own address.
    fn write(&mut self) {
        let address = (self.is_address_due()).then(|| self.app.address().to_string());
        self.address.acted_at = None;
        let visit = self.app.present_visit();
        let (known_address, known_visit) = &self.address.known;
        let is_new = address.as_ref().is_some_and(|it| it != known_address);
        let Some(history) = history().filter(|_| is_new || *known_visit != Some(visit)) else {
            return;
        };
        match history.replace_state_with_url(&visit.into(), "", address.as_deref()) {
            Ok(()) => self.address.known = read(),
            Err(_) => {
                self.address.note_action();
                self.keep_at_rest();
            }
        }
    }
}
