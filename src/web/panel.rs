//! What a panel is: a plain state, the actions that change it, and a view that only reads it.

use super::html::Html;
use super::job::JobRequest;
use super::work::{KeptWork, Work};
use crate::link::Link;
use serde::{Serialize, de::DeserializeOwned};
use std::rc::Rc;

/// The state holds all that the reader did. It is serialised for reload and Undo, so mark what is
/// derived or in motion with `#[serde(skip)]`.
pub trait Panel: Serialize + DeserializeOwned + 'static {
    type Action: Clone + 'static;

    /// Whether a link only names a place in the work, which stays as the reader left it.
    const LINKS_NAME_PLACES: bool = false;

    /// The state that `link` describes. The shell shows the problems that reading it leaves there.
    fn open(link: &mut Link, effects: &mut Effects) -> Self;

    /// The link that opens what is on show.
    fn link(&self) -> Link;

    fn update(&mut self, action: Self::Action, effects: &mut Effects);

    fn view(&self) -> Html<Self::Action>;

    /// Works out again what serde skipped, after a reload or an Undo.
    fn restore(&mut self) {}

    /// The work to keep on the device: a piece for each mode, with the one on show first. A bare
    /// link opens that one again, and [`Effects::kept`] finds the others.
    fn work(&self) -> Vec<Work> {
        vec![Work::new("main", self.link())]
    }

    /// If `action` replaces the reader's work, a few words that say so, such as "New seed".
    /// The page then offers Undo.
    fn replaces(&self, _action: &Self::Action) -> Option<&'static str> {
        None
    }

    /// Takes back from `earlier`, the state before `action`, what that action replaced. Other
    /// modes, downloads and settings must stay as they are now. Redo calls it too.
    fn undo(&mut self, _action: &Self::Action, earlier: Self) {
        *self = earlier;
    }

    /// Whether `action` only looks at what is on show. On the front page, that is not work to keep.
    fn only_watches(_action: &Self::Action) -> bool {
        false
    }

    /// The answers that the state is waiting for. The shell starts and stops workers to match.
    fn wants(&self) -> Vec<JobRequest<Self::Action>> {
        Vec::new()
    }

    /// The keys that work outside fields. The page's list of keys is made from these.
    fn shortcuts(&self) -> Vec<Shortcut<Self::Action>> {
        Vec::new()
    }

    /// Whether `tick` should run on the next frame. It never runs while the panel is hidden.
    fn is_moving(&self) -> bool {
        false
    }

    fn tick(&mut self, _seconds: f64) {}

    /// If the reader is watching the figure grow, or has just done so, the link to where it ends.
    /// A shared link then plays.
    fn playing_link(&self) -> Option<Link> {
        None
    }

    /// Back or Forward has reached this link, across an [`Effects::leave_waypoint`].
    fn revisit(&mut self, _link: &mut Link, _effects: &mut Effects) {}

    /// A sentence on what the link leaves out, if that would surprise whoever copies it.
    fn link_caveat(&self) -> Option<&'static str> {
        None
    }
}

pub struct Shortcut<A> {
    /// Named as in [`super::event::Event::Key`].
    pub key: &'static str,
    /// Neighbours with the same meaning share a line of the list.
    pub meaning: &'static str,
    pub action: A,
}

pub fn shortcut<A>(key: &'static str, meaning: &'static str, action: A) -> Shortcut<A> {
    Shortcut {
        key,
        meaning,
        action,
    }
}

/// An update's only view of the world, and what it asks of the browser.
pub struct Effects {
    /// The system asks for less motion: jump, and do not start playing unasked.
    pub reduced_motion: bool,
    /// The page's own address, without its fragment.
    pub site: String,
    pub(super) entropy: u64,
    pub(super) asked: Vec<Effect>,
    /// The panel's work on the device. An embed has none.
    pub(super) kept: Option<KeptWork>,
    pub(super) withdraws_undo: bool,
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    Copy {
        what: &'static str,
        text: String,
    },
    Save {
        name: String,
        media_type: &'static str,
        bytes: Rc<Vec<u8>>,
    },
    Go(Link),
    Waypoint(Link),
    Focus(String),
    SelectLine(&'static str, usize),
    Reveal(String),
    KeepInSight(&'static str),
    Say(String),
    Print,
    // The rest are the shell's own.
    Scroll(f64),
    FullScreen,
    Share {
        title: &'static str,
        address: String,
    },
}

impl Effects {
    pub fn new(entropy: u64) -> Self {
        Self {
            reduced_motion: false,
            site: String::new(),
            entropy,
            asked: Vec::new(),
            kept: None,
            withdraws_undo: false,
        }
    }

    /// The newest link that this device has for the piece of [`Panel::work`] with this name.
    pub fn kept(&self, name: &str) -> Option<Link> {
        self.kept.as_ref()?.named(name)
    }

    /// The last action that [`Panel::replaces`] named has come to nothing, as a refused paste does.
    pub fn withdraw_undo(&mut self) {
        self.withdraws_undo = true;
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.random() % crate::FRESH_SEEDS
    }

    /// The next output of SplitMix64, which the browser's generator started.
    pub(super) fn random(&mut self) -> u64 {
        self.entropy = self.entropy.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.entropy ^ self.entropy >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// Puts `text` on the clipboard, and says "`what` copied".
    pub fn copy(&mut self, what: &'static str, text: String) {
        self.asked.push(Effect::Copy { what, text });
    }

    pub fn save(&mut self, name: String, media_type: &'static str, bytes: Rc<Vec<u8>>) {
        self.asked.push(Effect::Save {
            name,
            media_type,
            bytes,
        });
    }

    /// Follows a link, as a click on one does.
    pub fn go(&mut self, link: Link) {
        self.asked.push(Effect::Go(link));
    }

    /// The reader has gone somewhere within the panel, and Back should return to `left`.
    pub fn leave_waypoint(&mut self, left: Link) {
        // It comes first, so that it notes how far the page was scrolled before anything moves it.
        self.asked.insert(0, Effect::Waypoint(left));
    }

    /// Focuses the element with this id once the view is drawn, with a field's text selected.
    pub fn focus(&mut self, id: impl Into<String>) {
        self.asked.push(Effect::Focus(id.into()));
    }

    /// Focuses the box with this id once the view is drawn, and selects a line, counted from 1.
    pub fn select_line(&mut self, id: &'static str, line: usize) {
        self.asked.push(Effect::SelectLine(id, line));
    }

    /// Scrolls to the element with this id once the view is drawn, unless its top is in sight.
    pub fn reveal(&mut self, id: impl Into<String>) {
        self.asked.push(Effect::Reveal(id.into()));
    }

    /// Scrolls as little as it takes to show all of the element with this id, once the view is drawn.
    pub fn keep_in_sight(&mut self, id: &'static str) {
        self.asked.push(Effect::KeepInSight(id));
    }

    /// Shows a sentence for a few seconds. A problem that lasts belongs in the view instead.
    pub fn say(&mut self, sentence: impl Into<String>) {
        self.asked.push(Effect::Say(sentence.into()));
    }

    pub fn print(&mut self) {
        self.asked.push(Effect::Print);
    }
}
