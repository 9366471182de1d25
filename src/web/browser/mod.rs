//! The only code that touches the browser: it feeds events to the app, and carries out what it asks.

mod address;
mod canvas;
mod events;
mod host;
mod keys;
mod observers;
mod patch;
mod share;
mod sight;
mod sliders;
mod storage;
mod taps;
mod workers;

pub use host::start_worker;

use super::app::{App, ROUTES};
use super::html::Reaction;
use super::panel::{Effect, Effects};
use gloo_events::{EventListener, EventListenerOptions};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{Document, EventTarget, HtmlElement, HtmlInputElement, Window};

/// After a pause, such as a hidden tab, an animation carries on and does not leap.
const LONGEST_FRAME_SECONDS: f64 = 0.1;
/// A worker's refusal of what the reader did comes within this time.
const LONGEST_ANSWER_MS: f64 = 1500.0;

struct Shell {
    app: App,
    effects: Effects,
    tree: patch::Tree,
    address: address::Address,
    workers: workers::Workers,
    input: events::Input,
    /// Whether the reader has done something since the page was last drawn.
    has_acted: bool,
    /// Until this time, a refusal that appears is taken to answer the reader's last action.
    answers_until: f64,
    frame_requested: bool,
    last_frame: Option<f64>,
}

thread_local! {
    static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    /// Milliseconds on a steady clock, in the page or in a worker.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Starts the page.
pub fn start_page() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        if let Some(notice) = by_id("stopped") {
            notice.set_hidden(false);
        }
    }));
    address::recover_from_reload();
    let entropy = getrandom::u64();
    let mut effects = Effects::new(entropy.unwrap_or_else(|_| js_sys::Date::now() as u64));
    effects.reduced_motion = prefers_reduced_motion();
    effects.site = address::site();
    let (fragment, entry) = address::read();
    let mut app = App::start(ROUTES, storage::both(), &fragment, entry, &mut effects);
    app.stays_embedded = is_framed() && app.is_embedded();
    app.chrome.site = address::site();
    app.chrome.has_share_sheet = share::has_sheet();
    if entropy.is_err() {
        let sentence = "This browser gives no random numbers, so seeds come from the clock.";
        app.chrome.notice = Some(sentence.to_owned());
    }
    SHELL.set(Some(Shell {
        tree: patch::Tree::replacing(&by_id("app").expect_throw("no #app"), app.view()),
        app,
        effects,
        address: address::Address::default(),
        workers: workers::Workers::default(),
        input: events::Input::default(),
        has_acted: false,
        answers_until: 0.0,
        frame_requested: false,
        last_frame: None,
    }));
    events::listen();
    share::listen();
    address::listen();
    change(Shell::arrived);
}

/// Looks at the shell. Events that the shell itself causes, such as a removed field's blur, are
/// passed over.
fn with_shell<T>(look: impl FnOnce(&mut Shell) -> T) -> Option<T> {
    SHELL.with(|shell| shell.try_borrow_mut().ok()?.as_mut().map(look))
}

/// Changes the app, and then brings the workers, the page and the address in line with it.
fn change(change: impl FnOnce(&mut Shell)) {
    if with_shell(change).is_some() {
        settle();
    }
}

fn settle() {
    // Effects run once the shell is free, since some of them fire events at once.
    for effect in with_shell(Shell::render).unwrap_or_default() {
        perform(effect);
    }
}

impl Shell {
    fn react(&mut self, reaction: Reaction) {
        self.effects.reduced_motion = prefers_reduced_motion();
        self.has_acted = true;
        self.answers_until = now() + LONGEST_ANSWER_MS;
        self.address.note_action();
        match reaction {
            Reaction::Act(action) => self.app.act(action, &mut self.effects),
            Reaction::Focus(id) => self.effects.focus(id),
            Reaction::Explain(reason) => self.app.chrome.say(reason),
        }
    }

    /// Returns the effects that are left to perform.
    fn render(&mut self) -> Vec<Effect> {
        self.workers.serve(self.app.calls());
        let mut left = Vec::new();
        for effect in std::mem::take(&mut self.effects.asked) {
            match effect {
                Effect::Say(sentence) => self.app.chrome.say(sentence),
                effect => left.push(effect),
            }
        }
        let mut view = self.app.view();
        if !std::mem::take(&mut self.has_acted) {
            sight::spare_focused_field(&mut view);
        }
        self.tree.patch(view);
        if let Some(refusal) = sight::new_refusal().filter(|_| now() < self.answers_until) {
            sight::bring_into_sight(&refusal);
        }
        self.keep_at_rest();
        if !self.app.panel().is_moving() {
            self.last_frame = None;
        } else if !std::mem::replace(&mut self.frame_requested, true) {
            let frame = Closure::once_into_js(|time| change(|shell| shell.frame(time)));
            let _ = window().request_animation_frame(frame.unchecked_ref());
        }
        left
    }

    fn frame(&mut self, time: f64) {
        self.frame_requested = false;
        let since = self
            .last_frame
            .replace(time)
            .map_or(0.0, |last| time - last);
        if self.app.panel().is_moving() {
            self.app.tick((since / 1000.0).min(LONGEST_FRAME_SECONDS));
        }
    }
}

fn perform(effect: Effect) {
    match effect {
        Effect::Copy { what, text } => share::copy(what, text),
        Effect::Save {
            name,
            media_type,
            bytes,
        } => share::download(&name, media_type, &bytes),
        Effect::Go(link) => address::go(&link),
        Effect::Waypoint(left) => drop(with_shell(|shell| shell.leave_waypoint(&left))),
        Effect::Share { title, address } => share::open_sheet(title, address),
        Effect::Scroll(top) => window().scroll_to_with_x_and_y(0.0, top),
        Effect::Print => drop(window().print()),
        Effect::FullScreen => share::toggle_full_screen(),
        Effect::Focus(id) => {
            if let Some(element) = by_id(&id) {
                let _ = element.focus();
                if events::is_text_box(&element) {
                    element.unchecked_ref::<HtmlInputElement>().select();
                }
            }
        }
        Effect::SelectLine(id, line) => {
            by_id(id).inspect(|area| select_line(area.unchecked_ref(), line));
        }
        Effect::Reveal(id) => {
            by_id(&id).inspect(|element| sight::reveal(element));
        }
        Effect::KeepInSight(id) => {
            by_id(id).inspect(|element| sight::bring_into_sight(element));
        }
        Effect::Say(_) => {}
    }
}

/// The bindings of an `input` work on a `textarea` too.
fn select_line(area: &HtmlInputElement, line: usize) {
    let text = area.value();
    let mut lengths = text.split('\n').map(|it| it.encode_utf16().count() as u32);
    let above = lengths.by_ref().take(line.saturating_sub(1));
    let start = above.map(|length| length + 1).sum();
    let _ = area.set_selection_range(start, start + lengths.next().unwrap_or(0));
    let _ = area.focus();
    let line_height = f64::from(area.scroll_height()) / text.split('\n').count() as f64;
    area.set_scroll_top((line_height * (line as f64 - 2.0)) as _);
}

fn window() -> Window {
    web_sys::window().expect_throw("no window")
}

fn is_framed() -> bool {
    (window().parent()).is_ok_and(|parent| parent != Some(window()))
}

fn document() -> Document {
    window().document().expect_throw("no document")
}

fn by_id(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id).map(JsCast::unchecked_into)
}

fn prefers_reduced_motion() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

fn matches_media(query: &str) -> bool {
    let list = window().match_media(query);
    list.ok().flatten().is_some_and(|list| list.matches())
}

/// Listens for as long as the page lives, ahead of the elements' own behaviour.
fn listen(target: &EventTarget, kind: &'static str, listener: fn(&web_sys::Event)) {
    let mut options = EventListenerOptions::run_in_capture_phase();
    options.passive = false;
    EventListener::new_with_options(target, kind, options, listener).forget();
}

fn later(milliseconds: i32, action: Box<dyn FnOnce()>) {
    let callback = Closure::once_into_js(action);
    let callback = callback.unchecked_ref();
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(callback, milliseconds);
}

/// Calls `settle` with a promise's value, or with why it was rejected.
fn when(promise: &js_sys::Promise, settle: Box<dyn FnOnce(Result<JsValue, JsValue>)>) {
    let promise = promise.clone();
    js_sys::futures::spawn_local(async move { settle(promise.await) });
}
