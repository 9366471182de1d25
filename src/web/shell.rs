//! Connects panels to the address bar, the history, the keyboard and the page-wide messages.

use super::dom::{self, El, by_id};
use super::panel::{Handle, Panel};
use super::transport::Command;
use crate::link::Link;
use gloo_events::{EventListener, EventListenerOptions};
use std::cell::{Cell, OnceCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Event, KeyboardEvent};

/// Safari throws after 100 history writes in 30 seconds, and Chromium ignores a flood of them.
const LINK_DELAY_MS: i32 = 350;

/// A panel with its type erased.
trait Mounted {
    fn show(&self, link: Option<Link>);
    fn link(&self) -> Option<Link>;
    fn key(&self, event: &KeyboardEvent);
}

impl<P: Panel> Mounted for Handle<P> {
    fn show(&self, link: Option<Link>) {
        self.update(|panel| {
            let Some(mut link) = link else { return };
            for field in by_id(P::ROUTE).find_all("[aria-invalid=true]") {
                field.state("aria-invalid", false);
            }
            for complaint in by_id(P::ROUTE).find_all("[data-complaint]") {
                complaint.message(None);
            }
            panel.open(&mut link);
            if !link.problems().is_empty() {
                notify(&link.problems().join(" "));
            }
        });
    }

    fn link(&self) -> Option<Link> {
        self.read(P::link)
    }

    fn key(&self, event: &KeyboardEvent) {
        let event = event.clone();
        let has_transport = by_id(P::ROUTE)
            .find_all(".transport")
            .iter()
            .any(|bar| bar.offset_width() > 0);
        // Below the stage, Space, Home and End scroll the page.
        let is_near = El::hit(&event, ".wide").is_none();
        let command = Command::from_key(&event).filter(|_| has_transport && is_near);
        self.update(move |panel| {
            if let Some(command) = command {
                panel.command(command);
            } else if !panel.key(&key_name(&event)) {
                return;
            }
            event.prevent_default();
        });
    }
}

pub struct Route {
    name: &'static str,
    mount: fn() -> Rc<dyn Mounted>,
    panel: OnceCell<Rc<dyn Mounted>>,
}

pub fn route<P: Panel>() -> Route {
    Route {
        name: P::ROUTE,
        mount: || Rc::new(Handle::<P>::mount()),
        panel: OnceCell::new(),
    }
}

thread_local! {
    static ROUTES: OnceCell<Vec<Route>> = const { OnceCell::new() };
    static SHOWN: Cell<&'static str> = const { Cell::new("") };
    static LINK_IS_DUE: Cell<bool> = const { Cell::new(false) };
    static TOASTS: Cell<u32> = const { Cell::new(0) };
}

/// Runs a module's panels. It must come after `frame::start`, whose listener shows their sections.
pub fn start(routes: Vec<Route>) {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        notify(
            "Square Dance has stopped on an internal error. Reload the page: its link holds your place.",
        );
    }));
    let _ = ROUTES.with(|slot| slot.set(routes));
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new(&dom::window(), "hashchange", |_| follow_address()).forget();
    for kind in ["click", "keydown"] {
        let first = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(&dom::document(), kind, first, write_link_if_needed)
            .forget();
    }
    EventListener::new_with_options(&dom::document(), "keydown", options, on_key).forget();
    follow_address();
}

pub fn is_shown(route: &str) -> bool {
    SHOWN.get() == route
}

/// Shows a message at the top of the page, until it is dismissed or the address changes.
pub fn notify(message: &str) {
    by_id("notice").show(true);
    by_id("notice-text").text(message);
}

/// Confirms an action, briefly.
pub fn toast(message: &str) {
    by_id("toast").text(message);
    let this = TOASTS.get().wrapping_add(1);
    TOASTS.set(this);
    let clear = move || {
        if TOASTS.get() == this {
            by_id("toast").clear();
        }
    };
    dom::later(2400, Box::new(clear));
}

/// A seed from the browser's generator. Without one the clock stands in, and the page says so.
pub fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| {
        notify("This browser gives no random numbers, so the seed comes from the clock.");
        js_sys::Date::now() as u64
    })
}

/// Keeps the state that `link` describes as a history entry, for Back to return to.
/// Call it before a change that would be hard to undo, such as drawing a new seed.
pub fn remember(link: &Link) {
    let address = link.to_string();
    if let Ok(history) = dom::window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address));
        let _ = history.push_state_with_url(&JsValue::NULL, "", Some(&address));
    }
}

pub(super) fn link_changed() {
    if !LINK_IS_DUE.replace(true) {
        // The address is read again first: Back may have moved it before `hashchange` fires.
        let address = fragment();
        let write = move || {
            LINK_IS_DUE.set(false);
            if fragment() == address {
                write_link()
            } else {
                link_changed()
            }
        };
        dom::later(LINK_DELAY_MS, Box::new(write));
    }
}

fn write_link() {
    let link = shown_panel()
        .and_then(|panel| panel.link())
        .map(|link| link.to_string());
    if let (Some(link), Ok(history)) = (link, dom::window().history())
        && link != fragment()
    {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&link));
    }
}

pub(super) fn fragment() -> String {
    dom::window().location().hash().unwrap_or_default()
}

fn shown_panel() -> Option<Rc<dyn Mounted>> {
    ROUTES.with(|routes| {
        routes
            .get()?
            .iter()
            .find(|route| is_shown(route.name))?
            .panel
            .get()
            .cloned()
    })
}

/// Wakes the panel that the frame is showing, if it is one of this module's.
fn follow_address() {
    let link = Link::parse(&fragment());
    ROUTES.with(|routes| {
        let route = routes
            .get()
            .unwrap_throw()
            .iter()
            .find(|route| !by_id(route.name).hidden());
        SHOWN.set(route.map_or("", |route| route.name));
        let Some(route) = route else { return };
        let is_named = link.route() == route.name || link.route().is_empty();
        // A tab's bare link returns to the panel as it was left.
        let keeps_state = route.panel.get().is_some() && (link.is_bare() || !is_named);
        route
            .panel
            .get_or_init(route.mount)
            .show((!keeps_state).then_some(link));
        by_id("app").class("starting", false);
    });
}

/// The key press, unless it belongs to the browser or to the control that has the focus.
pub(super) fn free_key(event: &Event) -> Option<&KeyboardEvent> {
    let press = event.dyn_ref::<KeyboardEvent>()?;
    let typing = "input:not([type=range], [type=checkbox], [type=radio]), textarea, select, dialog";
    let owners = match press.key().as_str() {
        " " => "button, summary, [type=checkbox], [type=radio]",
        "Enter" => "button, summary, a",
        "ArrowLeft" | "ArrowRight" | "ArrowUp" | "ArrowDown" | "Home" | "End" => {
            "[type=range], [type=radio]"
        }
        _ => typing,
    };
    let is_modified = press.ctrl_key() || press.meta_key() || press.alt_key();
    let is_owned = El::hit(event, typing).or(El::hit(event, owners)).is_some();
    (!is_modified && !is_owned && !event.default_prevented()).then_some(press)
}

/// The key's name, with letters in lower case whatever Shift and Caps Lock say.
pub(super) fn key_name(press: &KeyboardEvent) -> String {
    let mut key = press.key();
    if key.len() == 1 {
        key.make_ascii_lowercase();
    }
    key
}

fn on_key(event: &Event) {
    if let (Some(press), Some(panel)) = (free_key(event), shown_panel()) {
        panel.key(press);
    }
}

/// Before the address is copied or left, it must be up to date.
fn write_link_if_needed(event: &Event) {
    let copies = event
        .dyn_ref::<KeyboardEvent>()
        .is_some_and(|press| key_name(press) == "l");
    if copies
        || event.type_() == "click" && El::hit(event, "a[href^='#'], [data-copy-link]").is_some()
    {
        write_link();
    }
}
