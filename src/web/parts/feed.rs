//! Pictures from a worker: coarse while anything moves, and sharp once it rests.

use super::controls::{stopped, working};
use super::{Lens, Raster, button};
use crate::picture::{Bounds, Draw, Look, Point, Scene, Viewport};
use crate::web::drawing::{Drawing, Image};
use crate::web::html::Html;
use crate::web::job::{Answer, JobAction, News, Want};
use crate::web::service::{Outbox, Service};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// How long a picture must stay unchanged before it is painted sharply.
const REST_SECONDS: f64 = 0.1;

/// A service that paints. It attaches the pixels to its reply with [`Shot::paint`], reports the
/// share done, and should keep its last scene, since most requests differ only in their look.
pub trait Painter: Service<Request = Shot<<Self as Painter>::Subject>, Progress = f64> {
    /// All that decides the scene.
    type Subject: Clone + PartialEq;

    /// The bounds of the scene that was painted.
    fn bounds(reply: &Self::Reply) -> Bounds;

    /// Whether it only stands in for the picture, which is then asked for again.
    fn is_preview(_reply: &Self::Reply) -> bool {
        false
    }
}

/// A picture that the page wants.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Shot<T> {
    pub subject: T,
    pub look: Look,
    pub raster: Raster,
}

impl<T> Shot<T> {
    /// Attaches the scene's body. Its overlay is left to the page.
    pub fn paint<S: Service>(&self, scene: &dyn Scene, outbox: &mut Outbox<S>) {
        let viewport = self.raster.viewport(self.look.camera, scene.bounds());
        outbox.attach(scene.pixels(&self.look, &viewport).pixels.as_flattened());
    }
}

/// None of it is kept through a reload.
pub struct Feed<S: Painter> {
    wanted: Option<(S::Subject, Look)>,
    /// Seconds until the picture counts as at rest.
    unrest: f64,
    frame: Option<Rc<Answer<S>>>,
    progress: Option<f64>,
    /// The wanted subject was cancelled, or failed for this cause.
    halt: Option<Option<String>>,
}

impl<S: Painter> Default for Feed<S> {
    fn default() -> Self {
        Self {
            wanted: None,
            unrest: 0.0,
            frame: None,
            progress: None,
            halt: None,
        }
    }
}

impl<S: Painter> Feed<S> {
    /// Says what should be on show. Call it at the end of `open`, `restore`, `update` and `tick`.
    pub fn show(&mut self, wanted: Option<(S::Subject, Look)>) {
        match (&self.wanted, &wanted) {
            (_, None) => *self = Self::default(),
            (Some(old), Some(new)) if old != new => {
                self.unrest = REST_SECONDS;
                self.halt.take_if(|_| old.0 != new.0);
            }
            _ => {}
        }
        self.wanted = wanted;
    }

    pub fn update(&mut self, action: JobAction<S>) {
        let Some((subject, _)) = &self.wanted else {
            return;
        };
        match action {
            JobAction::Retry => self.halt = None,
            JobAction::Cancel => self.stop(None),
            JobAction::Answer(_) if self.halt.is_some() => {}
            JobAction::Answer(answer) => match &answer.news {
                News::Progress(share) if answer.request.subject == *subject => {
                    self.progress = Some(*share)
                }
                News::Failed(cause) if answer.request.subject == *subject => {
                    self.stop(Some(cause.clone()))
                }
                News::Progress(_) | News::Failed(_) => {}
                // A picture of a moment ago is better than none while a slider moves.
                News::Done(reply) => {
                    self.progress = S::is_preview(reply).then(|| self.progress.unwrap_or(0.0));
                    self.frame = Some(answer);
                    // Time spent waiting for a picture is no sign that the hand has stopped.
                    if self.is_moving() {
                        self.unrest = REST_SECONDS;
                    }
                }
            },
        }
    }

    fn stop(&mut self, cause: Option<String>) {
        (self.halt, self.frame, self.progress) = (Some(cause), None, None);
    }

    /// The picture on show, which may lag behind what is wanted. Write captions from this.
    pub fn frame(&self) -> Option<(&Shot<S::Subject>, &S::Reply)> {
        match self.frame.as_deref()? {
            Answer {
                request,
                news: News::Done(reply),
                ..
            } => Some((request, reply)),
            _ => None,
        }
    }

    /// Whether a long job is under way.
    pub fn is_working(&self) -> bool {
        self.progress.is_some()
    }

    pub fn is_halted(&self) -> bool {
        self.halt.is_some()
    }

    /// For the canvas's `aria-busy`: whether a newer or sharper picture is to come.
    pub fn is_busy(&self, lens: &Lens) -> bool {
        let is_unseen = self.wanted.is_some() && self.frame.is_none() && self.halt.is_none();
        is_unseen || self.shot(lens.sharp()).is_some()
    }

    /// Whether `tick` is needed.
    pub fn is_moving(&self) -> bool {
        self.unrest > 0.0
    }

    pub fn tick(&mut self, seconds: f64) {
        self.unrest -= seconds;
    }

    pub fn want(&self, lens: &Lens) -> Option<Want<JobAction<S>>> {
        let shot = self.shot(lens.sharp())?;
        // While it moves, a sharp picture that is on its way would only hold up the next.
        let shot = if self.is_moving() {
            self.shot(lens.quick())?
        } else {
            shot
        };
        Some(Want::new(shot).map(JobAction::Answer))
    }

    /// The wanted picture, unless it is on show already.
    fn shot(&self, raster: Option<Raster>) -> Option<Shot<S::Subject>> {
        let (subject, look) = self.wanted.clone().filter(|_| self.halt.is_none())?;
        let shot = Shot {
            subject,
            look,
            raster: raster?,
        };
        let is_shown = self
            .frame()
            .is_some_and(|(shown, reply)| *shown == shot && !S::is_preview(reply));
        (!is_shown).then_some(shot)
    }

    /// The last picture, moved to follow a zoom or pan that is ahead of it, under what `overlay` draws.
    pub fn drawing(&self, lens: &Lens, overlay: &dyn Fn(&Viewport, Draw)) -> Option<Drawing> {
        if self.is_halted() {
            return Some(lens.sharp()?.blank());
        }
        let ((shot, reply), (_, look)) = (self.frame()?, self.wanted.as_ref()?);
        // A canvas that has changed shape keeps the picture's proportions.
        let raster = lens
            .quick()
            .filter(|it| *it == shot.raster)
            .or(lens.sharp())?;
        let from = shot.raster.viewport(shot.look.camera, S::bounds(reply));
        let to = raster.viewport(look.camera, S::bounds(reply));
        let Point { x, y } = to.point(from.origin);
        let image = Image {
            pixels: Rc::clone(&self.frame.as_ref()?.attachment),
            width: from.size.width,
            left: x.into(),
            top: y.into(),
            scale: to.scale / from.scale,
        };
        let mut drawing = Drawing {
            image: Some(image),
            ..raster.blank()
        };
        overlay(&to, &mut |shape| drawing.shapes.push(shape));
        Some(drawing)
    }

    /// Progress or failure, to stand in the `div.picture`. `doing` is as for a job's status.
    pub fn status(&self, doing: &str) -> Option<Html<JobAction<S>>> {
        let progress = self.progress.map(|share| (share, String::new()));
        match &self.halt {
            Some(None) => Some(stopped(doing, None).child(button("Start again", JobAction::Retry))),
            Some(cause) => {
                Some(stopped(doing, cause.as_deref()).child(button("Try again", JobAction::Retry)))
            }
            None if self.wanted.is_some() && (self.is_working() || self.frame.is_none()) => {
                Some(working(doing, progress).child(button("Cancel", JobAction::Cancel)))
            }
            None => None,
        }
    }
}
