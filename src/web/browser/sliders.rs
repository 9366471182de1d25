//! Tells a finger that works a slider from one that only starts a scroll on it.
//!
//! A browser moves the thumb as soon as the finger lands, before it knows which is meant. So the
//! panel hears nothing until the finger has moved sideways, or lifted.

use crate::web::event::Touch;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, PointerEvent};

/// A finger that has gone this many CSS pixels, and more across than down, is dragging.
const DRAG_PIXELS: i32 = 6;

#[derive(Default)]
pub struct Sliders {
    undecided: Option<Press>,
    /// What the second half of a double tap has landed on. It is ignored until the next press.
    stray: Option<Element>,
}

struct Press {
    slider: HtmlInputElement,
    x: i32,
    y: i32,
    /// The value that the browser has given the slider, and that the panel has not been told.
    withheld: Option<String>,
}

impl Sliders {
    /// Follows a finger. Returns a slider whose input is now known to be meant.
    pub fn follow(
        &mut self,
        event: &PointerEvent,
        target: &Element,
        touch: Touch,
        is_stray: bool,
    ) -> Option<Element> {
        let (x, y) = (event.client_x(), event.client_y());
        let is_meant = match (touch, &self.undecided) {
            (Touch::Down, _) => {
                self.stray = is_stray.then(|| target.clone());
                let is_ours = !is_stray
                    && event.pointer_type() == "touch"
                    && target.matches("[type=range]") == Ok(true);
                let slider = target.clone().unchecked_into();
                self.undecided = is_ours.then_some(Press {
                    slider,
                    x,
                    y,
                    withheld: None,
                });
                false
            }
            (Touch::Move, Some(press)) => {
                (x - press.x).abs() > DRAG_PIXELS.max((y - press.y).abs())
            }
            (Touch::Up, _) => true,
            (Touch::Cancel, _) => {
                self.undecided = None;
                false
            }
            (Touch::Move, None) => false,
        };
        let press = self.undecided.take_if(|_| is_meant)?;
        press.slider.set_value(&press.withheld?);
        Some(press.slider.into())
    }

    /// Whether to keep this control's input from the panel for now.
    pub fn withholds(&mut self, control: &HtmlInputElement) -> bool {
        if control.type_() == "range" && self.stray.as_ref() == Some(control) {
            return true;
        }
        let press = self.undecided.as_mut().filter(|it| it.slider == *control);
        press
            .map(|press| press.withheld = Some(control.value()))
            .is_some()
    }
}
