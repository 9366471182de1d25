//! The events that are heard element by element: an element's size, its sight, and its wheel.

use super::events::{send, send_placed, size, spot, target};
use super::with_shell;
use crate::web::event::{Event, Kind, Wheel};
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, IntersectionObserver, IntersectionObserverEntry, ResizeObserver, WheelEvent,
};

/// The kinds of event that are listened for element by element. For the wheel, that is so that
/// scrolling the rest of the page never waits for a listener.
pub const OBSERVED: [Kind; 3] = [Kind::Resize, Kind::Seen, Kind::Wheel];

/// Starts or stops reporting one of the [`OBSERVED`] kinds.
pub fn observe(element: &Element, kind: Kind, on: bool) {
    fn callback(report: fn(&IntersectionObserverEntry) -> Event) -> js_sys::Function {
        let each = move |entries: js_sys::Array| {
            for entry in entries
                .iter()
                .map(JsCast::unchecked_into::<IntersectionObserverEntry>)
            {
                send(&entry.target(), report(&entry));
            }
        };
        Closure::<dyn Fn(_)>::new(each)
            .into_js_value()
            .unchecked_into()
    }
    thread_local! {
        // Both kinds of entry have a `target`.
        static SIZES: ResizeObserver =
            ResizeObserver::new(&callback(|it| Event::Resize(size(&it.target())))).unwrap_throw();
        static SIGHT: IntersectionObserver =
            IntersectionObserver::new(&callback(|it| Event::Seen(it.is_intersecting()))).unwrap_throw();
        static WHEEL: js_sys::Function =
            Closure::<dyn Fn(_)>::new(|event| on_wheel(&event)).into_js_value().unchecked_into();
    }
    match (kind, on) {
        (Kind::Wheel, true) => {
            WHEEL.with(|it| drop(element.add_event_listener_with_callback("wheel", it)))
        }
        (Kind::Wheel, false) => {
            WHEEL.with(|it| drop(element.remove_event_listener_with_callback("wheel", it)))
        }
        (Kind::Resize, true) => SIZES.with(|it| it.observe(element)),
        (Kind::Resize, false) => SIZES.with(|it| it.unobserve(element)),
        (_, true) => SIGHT.with(|it| it.observe(element)),
        (_, false) => SIGHT.with(|it| it.unobserve(element)),
    }
}

fn on_wheel(event: &web_sys::Event) {
    let wheel = event.unchecked_ref::<WheelEvent>();
    // In an embed the wheel scrolls the host's page. Ctrl with the wheel, or a pinch, still zooms.
    let is_guest = with_shell(|shell| shell.app.is_embedded() && !shell.app.chrome.is_full_screen);
    if is_guest == Some(true) && !wheel.ctrl_key() {
        return;
    }
    let is_in_pixels = wheel.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
    let pixels = wheel.delta_y() * if is_in_pixels { 1.0 } else { 30.0 };
    // A pinch on a trackpad arrives as a wheel with Ctrl held, in much smaller steps.
    let rate = if wheel.ctrl_key() { 0.01 } else { 0.002 };
    let zoom = (-pixels * rate).clamp(-1.0, 1.0).exp();
    let placed = |element: &Element| {
        Event::Wheel(Wheel {
            at: spot(element, wheel),
            zoom,
        })
    };
    if send_placed(&target(event), Kind::Wheel, &placed).is_some() {
        event.prevent_default();
    }
}
