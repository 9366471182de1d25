//! Wheel, drag, pinch and tap, for pictures that zoom and pan.

use super::dom::El;
use super::panel::{Handle, Panel};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{MouseEvent, PointerEvent, WheelEvent};

/// CSS pixels, from the element's centre.
type Offset = [f64; 2];

/// A press that travels less than this many CSS pixels is a tap.
const TAP_TRAVEL: f64 = 6.0;

#[derive(Clone, Copy)]
pub enum Gesture {
    /// Scale by `zoom` about the point `about`, then shift by `by`.
    Move {
        about: Offset,
        zoom: f64,
        by: Offset,
    },
    Tap(Offset),
}

#[derive(Default)]
struct Touches {
    down: Vec<(i32, Offset)>,
    travelled: f64,
}

impl Touches {
    /// The middle of the first two pointers, and the distance between them.
    fn grip(&self) -> (Offset, f64) {
        match self.down[..] {
            [(_, a), (_, b), ..] => (
                [(a[0] + b[0]) / 2.0, (a[1] + b[1]) / 2.0],
                (a[0] - b[0]).hypot(a[1] - b[1]).max(1.0),
            ),
            [(_, only)] => (only, 1.0),
            [] => ([0.0; 2], 1.0),
        }
    }

    fn follow(&mut self, kind: &str, pointer: i32, at: Offset) -> Option<Gesture> {
        let index = self.down.iter().position(|(id, _)| *id == pointer);
        match (kind, index) {
            ("pointerdown", None) => {
                self.travelled = if self.down.is_empty() {
                    0.0
                } else {
                    TAP_TRAVEL
                };
                self.down.push((pointer, at));
                None
            }
            ("pointermove", Some(index)) => {
                let (about, span) = self.grip();
                self.down[index].1 = at;
                let (middle, new_span) = self.grip();
                let by = [middle[0] - about[0], middle[1] - about[1]];
                self.travelled += by[0].hypot(by[1]);
                Some(Gesture::Move {
                    about,
                    zoom: new_span / span,
                    by,
                })
            }
            ("pointerup" | "pointercancel", Some(index)) => {
                self.down.remove(index);
                (kind == "pointerup" && self.travelled < TAP_TRAVEL).then_some(Gesture::Tap(at))
            }
            _ => None,
        }
    }
}

/// Sends the gestures made on `element` to `respond`. Its `touch-action` must leave them to the page.
pub fn listen<P: Panel>(handle: &Handle<P>, element: &El, respond: fn(&mut P, Gesture)) {
    let touches = Rc::new(RefCell::new(Touches::default()));
    for kind in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
        let (handle, target, touches) = (handle.clone(), element.clone(), Rc::clone(&touches));
        // Not an update, so that a pointer passing over the picture costs no rendering.
        gloo_events::EventListener::new(element, kind, move |event| {
            let event = event.unchecked_ref::<PointerEvent>();
            if kind == "pointerdown" {
                if event.button() != 0 {
                    return;
                }
                let _ = target.set_pointer_capture(event.pointer_id());
            }
            let gesture =
                touches
                    .borrow_mut()
                    .follow(kind, event.pointer_id(), offset(&target, event));
            if let Some(gesture) = gesture {
                handle.update(move |panel| respond(panel, gesture));
            }
        })
        .forget();
    }
    let target = element.clone();
    handle.on(element, "wheel", move |panel, event| {
        event.prevent_default();
        let wheel = event.unchecked_ref::<WheelEvent>();
        let pixels = wheel.delta_y()
            * if wheel.delta_mode() == WheelEvent::DOM_DELTA_PIXEL {
                1.0
            } else {
                30.0
            };
        // A pinch on a trackpad arrives as a wheel with Ctrl held, in much smaller steps.
        let rate = if wheel.ctrl_key() { 0.01 } else { 0.002 };
        let zoom = (-pixels * rate).clamp(-1.0, 1.0).exp();
        respond(
            panel,
            Gesture::Move {
                about: offset(&target, wheel),
                zoom,
                by: [0.0; 2],
            },
        );
    });
}

fn offset(element: &El, event: &MouseEvent) -> Offset {
    let rect = element.get_bounding_client_rect();
    [
        f64::from(event.client_x()) - rect.left() - rect.width() / 2.0,
        f64::from(event.client_y()) - rect.top() - rect.height() / 2.0,
    ]
}
