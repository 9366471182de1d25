//! The transport that every stepping figure shares: caption, buttons, scrubber, speed and keys.

use super::{icon_button, icons, select, slider};
use crate::link::Link;
use crate::text::field;
use crate::web::html::{Child, Html, el};
use crate::web::panel::{Shortcut, shortcut};
use crate::words;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    First,
    /// Back a whole order, row or stage.
    LeapBack,
    Back,
    PlayOrPause,
    Next,
    Leap,
    Last,
    Seek(usize),
    Speed(Speed),
    Slower,
    Faster,
}

/// A notch from 0 to 8. Each doubles the pace of the one below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Speed(u8);

impl Default for Speed {
    fn default() -> Self {
        Self(2)
    }
}

impl Speed {
    const NAMES: [&str; 9] = ["¼×", "½×", "1×", "2×", "4×", "8×", "16×", "32×", "64×"];
    const FASTEST: u8 = 8;

    pub fn given(link: &mut Link) -> Self {
        let read = |text: &str| field::whole_number(text, 0..=Self::FASTEST.into());
        let notch = link.read("speed", read);
        notch.map_or_else(Self::default, |notch| Self(notch as u8))
    }

    pub fn write(self, link: Link) -> Link {
        link.with_some("speed", (self != Self::default()).then_some(self.0))
    }

    /// How many times faster than usual it is.
    pub fn pace(self) -> f64 {
        f64::from(1 << self.0) / f64::from(1 << Self::default().0)
    }

    pub fn after(self, command: Command) -> Self {
        match command {
            Command::Speed(speed) => speed,
            Command::Slower => Self(self.0.saturating_sub(1)),
            Command::Faster => Self((self.0 + 1).min(Self::FASTEST)),
            _ => self,
        }
    }
}

/// What the transport shows.
pub struct Transport {
    pub position: usize,
    pub last: usize,
    pub playing: bool,
    pub speed: Speed,
}

impl Transport {
    /// `caption` is the one sentence that says what is happening. `step` and `leap` name the two
    /// sizes of move, as in "Next phase" and "Next order".
    pub fn view(&self, caption: impl Child<Command>, step: &str, leap: &str) -> Html<Command> {
        self.with_caption(caption.into_html(), step, leap, step)
    }

    /// The same, for a position that counts leaps.
    pub fn view_by_leaps(
        &self,
        caption: impl Child<Command>,
        step: &str,
        leap: &str,
    ) -> Html<Command> {
        self.with_caption(caption.into_html(), step, leap, leap)
    }

    /// `unit` is what the position counts.
    fn with_caption(
        &self,
        caption: Html<Command>,
        step: &str,
        leap: &str,
        unit: &str,
    ) -> Html<Command> {
        let (icon, play) = if self.playing {
            (icons::PAUSE, "Pause")
        } else {
            (icons::PLAY, "Play")
        };
        let buttons = [
            (icons::FIRST, "Restart", "", Command::First, "end"),
            (
                icons::LEAP_BACK,
                "Previous ",
                leap,
                Command::LeapBack,
                "leap",
            ),
            (icons::BACK, "Previous ", step, Command::Back, "step"),
            (icon, play, "", Command::PlayOrPause, "play"),
            (icons::NEXT, "Next ", step, Command::Next, "step"),
            (icons::LEAP, "Next ", leap, Command::Leap, "leap"),
            (icons::LAST, "Go to the end", "", Command::Last, "end"),
        ];
        let buttons = buttons.map(|(icon, verb, noun, command, class)| {
            icon_button(icon, &format!("{verb}{noun}"), command).class(class, true)
        });
        let scrubber = slider(
            "Position",
            0.0..=self.last as f64,
            1.0,
            self.position as f64,
        );
        let place = format!(
            "{unit} {} of {}",
            words::grouped(self.position),
            words::grouped(self.last)
        );
        let scrubber = el("div.scrubber")
            .child(scrubber.attr("aria-valuetext", &place))
            .child(el("div").attr("aria-hidden", true).child(place));
        let speeds = (0..).map(Speed).zip(Speed::NAMES);
        let speeds = speeds.map(|(speed, name)| (name, speed == self.speed, Command::Speed(speed)));
        // A screen reader hears each step that is asked for, and not a flood while playing.
        let live = if self.playing { "off" } else { "polite" };
        let caption = el("p.caption")
            .attr("aria-live", live)
            .child(el("span").child(caption));
        let controls = el("div.buttons")
            .children(buttons)
            .child(scrubber.map(|at| Command::Seek(at as usize)))
            .child(select("Speed", speeds));
        el("div.transport").child(caption).child(controls)
    }
}

pub fn shortcuts<A>(wrap: impl Fn(Command) -> A) -> Vec<Shortcut<A>> {
    let keys = [
        (" ", "Play or pause", Command::PlayOrPause),
        ("k", "Play or pause", Command::PlayOrPause),
        ("ArrowLeft", "A step back or on", Command::Back),
        ("ArrowRight", "A step back or on", Command::Next),
        ("Shift+ArrowLeft", "A leap back or on", Command::LeapBack),
        ("Shift+ArrowRight", "A leap back or on", Command::Leap),
        ("Home", "Restart, or go to the end", Command::First),
        ("End", "Restart, or go to the end", Command::Last),
        ("[", "Slower, faster", Command::Slower),
        ("]", "Slower, faster", Command::Faster),
    ];
    let keys = keys.map(|(key, meaning, command)| shortcut(key, meaning, wrap(command)));
    keys.into()
}
