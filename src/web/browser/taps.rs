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
    /// When the last click that counted came, and where its control then stood.
    last: Option<(f64, DomRect)>,
}

impl DoubleTaps {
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
        let (x, y) = (f64::from(click.client_x()), f64::from(click.client_y()));
        let is_repeat = self.last.as_ref().is_some_and(|(time, place)| {
            let elapsed = click.time_stamp() - time;
            let is_quick = match is_touch {
                true => elapsed < LONGEST_DOUBLE_TAP_MS,
                false => click.detail() > 1,
            };
            is_quick
                && (place.left()..=place.right()).contains(&x)
                && (place.top()..=place.bottom()).contains(&y)
        });
        self.was_repeat = is_repeat;
        let name = (control.get_attribute("id"))
            .or_else(|| control.get_attribute("aria-label"))
            .or_else(|| control.text_content());
        let is_meant = self.taps.admit(name.unwrap_or_default(), is_repeat);
        if is_meant {
            // Only a control's place is guarded, and not a whole picture's or a backdrop's.
            let place = || (click.time_stamp(), control.get_bounding_client_rect());
            self.last = (control.matches(CONTROLS) == Ok(true)).then(place);
        }
        is_meant
    }
}
