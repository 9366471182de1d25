//! The transport that every stepping panel shares: buttons, scrubber, speed, keys and caption.

use super::dom::{El, by_id};
use super::panel::{Handle, Panel};
use web_sys::KeyboardEvent;

/// Speeds are notches on a slider. Each doubles the pace of the one below.
pub const FASTEST: u32 = 8;
pub const USUAL_SPEED: u32 = 2;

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
    Speed(u32),
    Slower,
    Faster,
}

impl Command {
    pub fn from_key(event: &KeyboardEvent) -> Option<Self> {
        Some(match (event.key().as_str(), event.shift_key()) {
            ("Home", _) => Self::First,
            ("ArrowLeft", true) => Self::LeapBack,
            ("ArrowLeft", false) => Self::Back,
            (" " | "k", _) => Self::PlayOrPause,
            ("ArrowRight", false) => Self::Next,
            ("ArrowRight", true) => Self::Leap,
            ("End", _) => Self::Last,
            ("[", _) => Self::Slower,
            ("]", _) => Self::Faster,
            _ => return None,
        })
    }

    /// The speed after this command.
    pub fn speed_from(self, speed: u32) -> u32 {
        match self {
            Self::Speed(notch) => notch.min(FASTEST),
            Self::Slower => speed.saturating_sub(1),
            Self::Faster => (speed + 1).min(FASTEST),
            _ => speed,
        }
    }
}

/// How many times faster than usual a speed is.
pub fn pace(speed: u32) -> f64 {
    f64::from(1 << speed) / f64::from(1 << USUAL_SPEED)
}

/// What the transport shows.
pub struct Progress {
    pub position: usize,
    pub last: usize,
    pub playing: bool,
    pub speed: u32,
}

pub struct Transport {
    root: El,
    caption: El,
    play: El,
    scrubber: El,
    speed: El,
    pace: El,
}

impl Transport {
    /// Fills the empty `<div class="transport">` with this id. Its commands go to `Panel::command`.
    /// `step` and `leap` name the two sizes of move, as in "Next phase" and "Next order".
    pub fn mount<P: Panel>(handle: &Handle<P>, id: &str, step: &str, leap: &str) -> Self {
        let root = by_id(id);
        root.set_inner_html(&by_id("transport-template").inner_html());
        for (name, command, label) in [
            ("first", Command::First, "Restart".to_owned()),
            ("leap-back", Command::LeapBack, format!("Previous {leap}")),
            ("back", Command::Back, format!("Previous {step}")),
            ("play", Command::PlayOrPause, "Play".to_owned()),
            ("next", Command::Next, format!("Next {step}")),
            ("leap", Command::Leap, format!("Next {leap}")),
            ("last", Command::Last, "Go to the end".to_owned()),
        ] {
            let button = root.find(&format!(".{name}"));
            button.attr("aria-label", &label).attr("title", &label);
            handle.on(&button, "click", move |panel, _| panel.command(command));
        }
        let slider = |selector, command: fn(usize) -> Command| {
            let input = root.find(selector);
            let source = input.clone();
            handle.on(&input, "input", move |panel, _| {
                panel.command(command(source.value().parse().unwrap_or(0)));
            });
            input
        };
        Self {
            scrubber: slider(".scrubber", Command::Seek),
            speed: slider(".speed input", |notch| Command::Speed(notch as u32)),
            caption: root.find(".caption"),
            play: root.find(".play"),
            pace: root.find(".speed span"),
            root,
        }
    }

    /// `caption` is the one sentence that says what is happening.
    pub fn render(&self, progress: &Progress, caption: &str) {
        let label = if progress.playing { "Pause" } else { "Play" };
        self.root.class("playing", progress.playing);
        self.play.attr("aria-label", label).attr("title", label);
        // A screen reader hears each step that is asked for, and not a flood while playing.
        self.caption
            .attr("aria-live", if progress.playing { "off" } else { "polite" })
            .text(caption);
        self.scrubber
            .attr("max", &progress.last.to_string())
            .set_value(&progress.position.to_string());
        let pace = match progress.speed {
            0 => "¼×".to_owned(),
            1 => "½×".to_owned(),
            speed => format!("{}×", 1 << (speed - USUAL_SPEED)),
        };
        self.speed
            .attr("aria-valuetext", &pace)
            .set_value(&progress.speed.to_string());
        self.pace.text(&pace);
    }
}
