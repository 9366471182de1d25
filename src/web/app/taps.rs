//! Keeps the second half of a double tap off whatever has taken the first control's place.

/// A control is known by its id if it has one, and otherwise by its label. So a button whose label
/// changes while its job stays the same, such as Hint, should have an id.
#[derive(Default)]
pub struct Taps {
    last: String,
}

impl Taps {
    /// Whether a tap on this control counts. A tap repeats another if it comes quickly after it, in
    /// the place where that one's control was.
    pub fn admit(&mut self, control: String, is_repeat: bool) -> bool {
        let is_meant = !is_repeat || control == self.last;
        if is_meant {
            self.last = control;
        }
        is_meant
    }
}
