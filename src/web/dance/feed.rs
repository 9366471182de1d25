//! The page's side of the dance worker. One request is out at a time, and the next is always the
//! newest, so a drag gets as many pictures as the worker can make and never a backlog.

use super::DancePanel;
use super::service::{DanceService, PREVIEW_ORDER, Reply, Summary, Wanted};
use super::settings::Settings;
use crate::aztec::Recipe;
use crate::web::panel::Handle;
use crate::web::shell;
use crate::web::worker::{Answer, Client};
use js_sys::Uint8Array;

pub struct Frame {
    /// Tells one frame from the next.
    pub serial: u32,
    pub wanted: Wanted,
    pub summary: Summary,
    pub pixels: Uint8Array,
}

impl Frame {
    pub fn is_preview(&self) -> bool {
        self.summary.order != self.wanted.order
    }
}

pub struct Feed {
    client: Client<DanceService>,
    asked: Option<Wanted>,
    unanswered: bool,
    /// The share done of a long job.
    progress: Option<f64>,
    frame: Option<Frame>,
    /// The pixels of the frame before.
    spare: Option<Uint8Array>,
    frames: u32,
    /// The recipe, target and order of the last whole picture.
    last_good: Option<(Recipe, u32, u32)>,
    /// Failures since the last picture.
    failures: u32,
}

impl Feed {
    pub fn new(handle: &Handle<DancePanel>) -> Self {
        let client = Client::new(handle, DancePanel::receive);
        Self {
            client,
            asked: None,
            unanswered: false,
            progress: None,
            frame: None,
            spare: None,
            frames: 0,
            last_good: None,
            failures: 0,
        }
    }

    pub fn want(&mut self, wanted: Wanted) {
        if !self.unanswered && self.asked.as_ref() != Some(&wanted) {
            self.client.send_returning(&wanted, self.spare.take());
            (self.asked, self.unanswered) = (Some(wanted), true);
        }
    }

    /// The close-up is showing `settings`, so no picture is needed.
    pub fn rest(&mut self, settings: &Settings) {
        if self.progress.take().is_some() {
            self.client.cancel();
            self.unanswered = false;
        }
        (self.asked, self.frame) = (None, None);
        self.last_good = Some((settings.recipe.clone(), settings.target, settings.order));
    }

    pub fn frame(&self) -> Option<&Frame> {
        self.frame.as_ref()
    }

    pub fn progress(&self) -> Option<f64> {
        self.progress
    }

    /// Whether `order` is on show, or soon will be.
    pub fn has_taken(&self, order: u32) -> bool {
        self.progress.is_none()
            && self
                .asked
                .as_ref()
                .is_none_or(|asked| asked.order == order || !self.unanswered)
    }

    pub fn is_behind(&self) -> bool {
        self.unanswered || self.progress.is_some()
    }
}

impl DancePanel {
    fn receive(&mut self, answer: Answer<Reply>) {
        let feed = &mut self.feed;
        match answer {
            Answer::Reply(Reply::Frame(wanted, summary), pixels) => {
                let wanted = *wanted;
                (feed.frames, feed.failures) = (
                    feed.frames.wrapping_add(1),
                    feed.failures * u32::from(summary.order != wanted.order),
                );
                feed.unanswered &= feed.asked.as_ref().is_some_and(|asked| *asked != wanted);

                feed.spare = feed.frame.take().map(|frame| frame.pixels);
                let frame = feed.frame.insert(Frame {
                    serial: feed.frames,
                    wanted,
                    summary,
                    pixels,
                });
                feed.progress = frame.is_preview().then(|| feed.progress.unwrap_or(0.0));
                if !frame.is_preview() {
                    feed.last_good = Some((
                        frame.wanted.recipe.clone(),
                        frame.wanted.target,
                        frame.wanted.order,
                    ));
                }
            }
            Answer::Reply(Reply::Progress(done), _) => feed.progress = Some(done),
            Answer::Reply(Reply::Refused(cause), _) => {
                self.give_up(&format!("The dance has stopped: {cause}."))
            }
            Answer::Failed(cause) if feed.failures == 0 => {
                shell::notify(&format!("{cause} It has been restarted."));
                (feed.asked, feed.unanswered, feed.progress, feed.failures) =
                    (None, false, None, 1);
            }
            Answer::Failed(cause) => self.give_up(cause),
        }
    }

    fn give_up(&mut self, message: &str) {
        shell::notify(message);
        let feed = &mut self.feed;
        (feed.unanswered, feed.progress, feed.failures) = (false, None, feed.failures + 1);
        self.return_to_last_picture();
    }

    pub(super) fn cancel_jump(&mut self) {
        if self.feed.progress.is_some() {
            self.return_to_last_picture();
        }
    }

    fn return_to_last_picture(&mut self) {
        let settings = &mut self.settings;
        let order = match self.feed.last_good.clone() {
            Some((recipe, target, order)) => {
                (settings.recipe, settings.target) = (recipe, target);
                order
            }
            None => settings.order.min(PREVIEW_ORDER),
        };
        self.jump(order);
    }
}
