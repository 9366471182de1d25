//! Tells whether a click is the second half of a double tap.

use crate::web::app::Taps;
use web_sys::{DomRect, Element, MouseEvent};

const CONTROLS: &str = "button, a, summary, label, input, select, textarea, td";
/// Safari counts no clicks on a touch screen, so there a double tap is known by its timing.
const LONGEST_DOUBLE_TAP_MS: f64 = 350.0;

#[derive(Default)]
pub struct DoubleTaps {
    taps: Taps,
    /// Whether the last click came quickly after another, in the same place.
    pub was_repeat: bool,
    /// The last click that counted.
    last: Option<Tap>,
}

struct Tap {
    time: f64,
    control: Element,
    /// Where the control stood at that time.
    place: DomRect,
}

impl Tap {
    fn is_in_the_place_of(&self, event: &MouseEvent) -> bool {
        (self.place.left()..=self.place.right()).contains(&event.client_x().into())
            && (self.place.top()..=self.place.bottom()).contains(&event.client_y().into())
    }

    fn is_just_before(&self, event: &MouseEvent) -> bool {
        event.time_stamp() - self.time < LONGEST_DOUBLE_TAP_MS
    }
}

impl DoubleTaps {
    /// Whether a press is the second half of a double tap, on something else than the first.
    /// A slider needs to know that before there is any click.
    pub fn strays_onto(&self, press: &MouseEvent, target: &Element) -> bool {
        self.last.as_ref().is_some_and(|last| {
            last.is_just_before(press)
                && last.is_in_the_place_of(press)
                && !last.control.contains(Some(target))
        })
    }

    /// Whether the click counts. Call it before the click has changed the page.
    pub fn admit(&mut self, click: &MouseEvent, target: &Element, is_touch: bool) -> bool {
        self.was_repeat = false;
        // A key's click is always meant.
        if click.detail() == 0 {
            return true;
        }
        let control = target.closest(CONTROLS).ok().flatten();
        // A label passes its click on to its box, and the two are one control.
        let label = target.closest("label").ok().flatten();
        let control = label.or(control).unwrap_or_else(|| target.clone());
        let is_repeat = self.last.as_ref().is_some_and(|last| {
            let is_quick = match is_touch {
                true => last.is_just_before(click),
                false => click.detail() > 1,
            };
            is_quick && last.is_in_the_place_of(click)
        });
        self.was_repeat = is_repeat;
        let name = (control.get_attribute("id"))
            .or_else(|| control.get_attribute("aria-label"))
            .or_else(|| control.text_content());
        let is_meant = self.taps.admit(name.unwrap_or_default(), is_repeat);
        if is_meant {
            // Only a control's place is guarded, and not a whole picture's or a backdrop's.
            self.last = (control.matches(CONTROLS) == Ok(true)).then(|| Tap {
                time: click.time_stamp(),
                place: control.get_bounding_client_rect(),
                control,
            });
        }
        is_meant
    }
}
