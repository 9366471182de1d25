//! The address bar, the history and the tab's storage.

use super::{Shell, change, document, later, window, with_shell};
use crate::link::Link;
use crate::web::app::{Awaited, Store, Version};
use wasm_bindgen::JsValue;
use web_sys::{History, Storage};

/// WebKit refuses more than 100 history writes in a short time. A refused write is tried again,
/// and nothing depends on it: the state is in storage, and Copy link writes its own address.
const DELAY_MS: i32 = 350;
/// The storage key of the version that was on show when the page was left.
const LEFT_AT: &str = "squaredance-left-at";

#[derive(Default)]
pub struct Address {
    /// The entry that the app last followed or wrote. Any other means that the reader has moved.
    known: (String, Option<Version>),
    is_due: bool,
}

/// The fragment, and the version that the history entry names.
pub fn read() -> (String, Option<Version>) {
    let state = history().and_then(|history| history.state().ok()?.as_f64());
    let fragment = window().location().hash().unwrap_or_default();
    (fragment, state.map(|version| version as Version))
}

/// Chromium drops an entry's version if the address is written while a reload is under way.
pub fn recover_version() -> Option<()> {
    let get = |from: JsValue, key: &str| js_sys::Reflect::get(&from, &key.into()).ok();
    let kind = ["performance", "navigation", "type"]
        .into_iter()
        .try_fold(window().into(), get)?;
    let is_reload = kind == 1;
    let left_at = store()
        .get(LEFT_AT)
        .filter(|_| is_reload && read().1.is_none())?;
    let version = Version::from_le_bytes(left_at.try_into().ok()?);
    history()?.replace_state(&version.into(), "").ok()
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

pub fn back() {
    let _ = history().map(|history| history.back());
}

pub fn listen() {
    let _ = history().map(|it| it.set_scroll_restoration(web_sys::ScrollRestoration::Manual));
    for kind in ["popstate", "hashchange"] {
        super::listen(&window(), kind, |_| change(Shell::follow));
    }
    for kind in ["pagehide", "visibilitychange"] {
        super::listen(&window(), kind, |_| {
            with_shell(Shell::leave);
        });
    }
    super::listen(&window(), "beforeunload", |event| {
        with_shell(Shell::leave);
        if with_shell(|shell| shell.app.is_unsafe_to_leave()) == Some(true) {
            event.prevent_default();
        }
    });
}

impl Shell {
    pub(super) fn follow(&mut self) {
        let entry = read();
        if !self.later.allows(&entry.0) {
            self.app.chrome.awaited = Some(Awaited::Loading);
        } else if entry != self.address.known || self.app.chrome.awaited.is_some() {
            self.note_scroll();
            self.app.visit(&entry.0, entry.1, &mut self.effects);
            self.arrived();
        }
    }

    pub(super) fn arrived(&mut self) {
        document().set_title(&format!("{} · Square Dance", self.app.route().title));
        self.address.known = read();
        self.write();
    }

    pub(super) fn push_entry(&mut self) {
        let (link, version) = (self.app.address().to_string(), self.app.version());
        let _ = history().map(|it| it.push_state_with_url(&version.into(), "", Some(&link)));
        self.address.known = read();
    }

    pub(super) fn keep_soon(&mut self) {
        if !std::mem::replace(&mut self.address.is_due, true) {
            let keep = || {
                with_shell(|shell| {
                    shell.address.is_due = false;
                    shell.keep();
                });
            };
            later(DELAY_MS, Box::new(keep));
        }
    }

    /// Brings the storage and the address up to date.
    pub(super) fn keep(&mut self) {
        // Back moves the address a moment before it says so.
        if read() == self.address.known {
            self.note_scroll();
            self.write();
        }
        self.app.shelve();
    }

    fn leave(&mut self) {
        self.keep();
        store().set(LEFT_AT, &self.app.version().to_le_bytes());
    }

    fn note_scroll(&mut self) {
        self.app.set_scroll(window().scroll_y().unwrap_or(0.0));
    }

    fn write(&mut self) {
        let entry = (self.app.address().to_string(), Some(self.app.version()));
        let (Some(history), true) = (history(), entry != self.address.known) else {
            return;
        };
        match history.replace_state_with_url(&JsValue::from(entry.1), "", Some(&entry.0)) {
            Ok(()) => self.address.known = read(),
            Err(_) => self.keep_soon(),
        }
    }
}

/// A frame on another site may have no storage. Then Back keeps work, and a reload keeps the link.
struct TabStore(Option<Storage>);

pub fn store() -> Box<dyn Store> {
    Box::new(TabStore(window().session_storage().ok().flatten()))
}

/// Storage holds text, so each byte is kept as the character of the same number.
impl Store for TabStore {
    fn get(&self, key: &str) -> Option<Vec<u8>> {
        let text = self.0.as_ref()?.get_item(key).ok()??;
        text.chars().map(|it| it.try_into().ok()).collect()
    }

    fn set(&mut self, key: &str, value: &[u8]) -> bool {
        let text: String = value.iter().copied().map(char::from).collect();
        (self.0.as_ref()).is_some_and(|storage| storage.set_item(key, &text).is_ok())
    }

    fn remove(&mut self, key: &str) {
        let _ = self.0.as_ref().map(|storage| storage.remove_item(key));
    }
}
