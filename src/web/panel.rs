//! What a panel is. Events change its state through a [`Handle`], which then renders it.

use super::dom::{self, El};
use super::{shell, transport::Command};
use crate::link::Link;
use gloo_events::{EventListener, EventListenerOptions};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

/// After a pause, such as a hidden tab, an animation carries on and does not leap.
const LONGEST_FRAME_SECONDS: f64 = 0.1;

pub trait Panel: Sized + 'static {
    /// Its name in links, and the id of its `<section>`.
    const ROUTE: &'static str;

    /// Finds its elements and listens to them. Runs once, when the panel is first shown.
    fn mount(handle: &Handle<Self>) -> Self;

    /// Takes the state that `link` describes, paused. The shell shows the link's problems.
    fn open(&mut self, link: &mut Link);

    /// The present state, written out.
    fn link(&self) -> Link;

    /// Brings the page in line with the state. Runs after every change, and every tick.
    fn render(&mut self);

    /// A transport button or key.
    fn command(&mut self, _command: Command) {}

    /// Any other key pressed outside a field. Returns whether it meant something.
    fn key(&mut self, _key: &str) -> bool {
        false
    }

    /// Whether `tick` should run on the next frame. It never runs while the panel is hidden.
    fn is_animating(&self) -> bool {
        false
    }

    fn tick(&mut self, _seconds: f64) {}
}

/// A shared reference to a panel.
pub struct Handle<P>(Rc<Shared<P>>);

struct Shared<P> {
    panel: RefCell<Option<P>>,
    frame_requested: Cell<bool>,
    last_frame: Cell<Option<f64>>,
}

impl<P> Clone for Handle<P> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

type Listener<P> = dyn Fn(&mut P, &Event);

impl<P: Panel> Handle<P> {
    pub(super) fn mount() -> Self {
        let handle = Self(Rc::new(Shared {
            panel: RefCell::new(None),
            frame_requested: Cell::new(false),
            last_frame: Cell::new(None),
        }));
        let panel = P::mount(&handle);
        handle.0.panel.replace(Some(panel));
        handle
    }

    /// Changes the panel, then renders it and updates the link.
    pub fn update(&self, change: impl FnOnce(&mut P) + 'static) {
        self.apply(Box::new(change));
    }

    /// Runs `listener` as an update on each event of this kind. It may prevent the default.
    pub fn on(
        &self,
        target: &EventTarget,
        kind: &'static str,
        listener: impl Fn(&mut P, &Event) + 'static,
    ) {
        self.listen(target, kind, Rc::new(listener));
    }

    /// Runs `action` as an update when the element with this id is clicked.
    pub fn on_click(&self, id: &str, action: fn(&mut P)) {
        self.on(&dom::by_id(id), "click", move |panel, _| action(panel));
    }

    /// Passes a field's value to `accept` when it is committed. A refusal, such as
    /// "must be odd", is shown after `name` in `complaint`, and what was typed stays.
    pub fn on_field(
        &self,
        id: &str,
        name: &'static str,
        complaint: &El,
        accept: fn(&mut P, &str) -> Result<(), String>,
    ) {
        let (field, complaint) = (dom::by_id(id), complaint.clone());
        self.on(&field.clone(), "change", move |panel, _| {
            let refusal = accept(panel, &field.value()).err();
            let sentence = refusal.map(|clause| format!("{name} {clause}."));
            // A field whose refusal is no longer on show goes back to following the state.
            if let Some(other) = complaint.get_attribute("data-field") {
                dom::by_id(&other).state("aria-invalid", false);
            }
            complaint.attr("data-field", &field.id());
            field.state("aria-invalid", sentence.is_some());
            complaint.message(sentence.as_deref());
        });
    }

    /// Renders again whenever `element` changes size.
    pub fn on_resize(&self, element: &El) {
        let handle = self.clone();
        let callback = Closure::<dyn Fn()>::new(move || handle.update(|_| ())).into_js_value();
        if let Ok(observer) = web_sys::ResizeObserver::new(callback.unchecked_ref()) {
            observer.observe(element);
        }
    }

    /// Reads the panel, unless it is in the middle of an update.
    pub(super) fn read<T>(&self, look: impl FnOnce(&P) -> T) -> Option<T> {
        self.0.panel.try_borrow().ok()?.as_ref().map(look)
    }

    fn listen(&self, target: &EventTarget, kind: &'static str, listener: Rc<Listener<P>>) {
        let handle = self.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(target, kind, options, move |event| {
            let (listener, event) = (Rc::clone(&listener), event.clone());
            handle.update(move |panel| listener(panel, &event));
        })
        .forget();
    }

    fn apply(&self, change: Box<dyn FnOnce(&mut P)>) {
        let mut guard = self.0.panel.try_borrow_mut().ok();
        let Some(panel) = guard.as_mut().and_then(|slot| slot.as_mut()) else {
            // Focus and blur fire in the middle of the update that causes them.
            let handle = self.clone();
            return dom::later(0, Box::new(move || handle.apply(change)));
        };
        change(panel);
        let shown = shell::is_shown(P::ROUTE);
        if shown {
            panel.render();
            shell::link_changed();
        }
        if shown && panel.is_animating() {
            self.request_frame();
        } else {
            self.0.last_frame.set(None);
        }
    }

    fn request_frame(&self) {
        if self.0.frame_requested.replace(true) {
            return;
        }
        let handle = self.clone();
        let callback = Closure::once_into_js(move |time: f64| {
            handle.0.frame_requested.set(false);
            let since = handle
                .0
                .last_frame
                .replace(Some(time))
                .map_or(0.0, |last| time - last);
            handle.update(move |panel| {
                if panel.is_animating() {
                    panel.tick((since / 1000.0).min(LONGEST_FRAME_SECONDS));
                }
            });
        });
        let _ = dom::window().request_animation_frame(callback.unchecked_ref());
    }
}
