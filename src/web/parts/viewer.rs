//! A picture that a worker paints: coarse while anything moves, and sharp once it rests.

use super::controls::{stopped, working};
use super::{Lens, LensAction, Raster, button};
use crate::picture::{Bounds, Camera, Draw, Look, Place, Point, Scene, Viewport};
use crate::web::drawing::{Drawing, Image};
use crate::web::html::{Html, el};
use crate::web::job::{Answer, JobAction, JobRequest, News};
use crate::web::service::{Outbox, Service};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// How long a picture must stay unchanged before it is painted sharply.
const REST_SECONDS: f64 = 0.1;

/// A service that paints. It attaches the pixels to its reply with [`PictureRequest::paint`], reports the
/// share done, and should keep its last scene, since most requests differ only in their look.
pub trait Painter:
    Service<Request = PictureRequest<<Self as Painter>::Subject>, Progress = f64>
{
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
pub struct PictureRequest<T> {
    pub subject: T,
    pub look: Look,
    pub raster: Raster,
}

impl<T> PictureRequest<T> {
    /// Attaches the scene's body. Its overlay is left to the page.
    pub fn paint<S: Service>(&self, scene: &dyn Scene, outbox: &mut Outbox<S>) {
        let viewport = self.raster.viewport(self.look.camera, scene.bounds());
        outbox.attach(scene.pixels(&self.look, &viewport).pixels.as_flattened());
    }
}

/// None of it is kept through a reload. The look, with its camera, belongs to the panel.
pub struct Viewer<S: Painter> {
    pub lens: Lens,
    wanted: Option<(S::Subject, Look)>,
    /// Seconds until the picture counts as at rest.
    unrest: f64,
    frame: Option<Rc<Answer<S>>>,
    progress: Option<f64>,
    halt: Option<Halted>,
}

/// Why the wanted subject is not being painted.
enum Halted {
    Cancelled,
    Failed(String),
}

pub enum ViewerAction<S: Painter> {
    Lens(LensAction),
    Job(JobAction<S>),
}

impl<S: Painter> Clone for ViewerAction<S> {
    fn clone(&self) -> Self {
        match self {
            Self::Lens(action) => Self::Lens(*action),
            Self::Job(action) => Self::Job(action.clone()),
        }
    }
}

impl<S: Painter> Default for Viewer<S> {
    fn default() -> Self {
        Self {
            lens: Lens::default(),
            wanted: None,
            unrest: 0.0,
            frame: None,
            progress: None,
            halt: None,
        }
    }
}

impl<S: Painter> Viewer<S> {
    /// Says what should be on show. Call it at the end of `open`, `restore`, `update` and `tick`.
    pub fn show(&mut self, wanted: Option<(S::Subject, Look)>) {
        match (&self.wanted, &wanted) {
            (_, None) => {
                let lens = std::mem::take(&mut self.lens);
                *self = Self {
                    lens,
                    ..Self::default()
                };
            }
            (Some(old), Some(new)) if old != new => {
                self.unrest = REST_SECONDS;
                self.halt.take_if(|_| old.0 != new.0);
            }
            _ => {}
        }
        self.wanted = wanted;
    }

    /// Moves the look's camera over a scene with these bounds. Returns the place that was tapped.
    pub fn update(
        &mut self,
        action: ViewerAction<S>,
        look: &mut Look,
        bounds: Bounds,
    ) -> Option<Place> {
        if let ViewerAction::Lens(action) = action {
            return self.lens.update(action, look, bounds);
        }
        self.update_still(action);
        None
    }

    /// The same, for a picture that has no zoom.
    pub fn update_still(&mut self, action: ViewerAction<S>) {
        match action {
            ViewerAction::Lens(LensAction::Resize(extent)) => self.lens.resize(extent),
            ViewerAction::Lens(_) => {}
            ViewerAction::Job(action) => self.update_job(action),
        }
    }

    fn update_job(&mut self, action: JobAction<S>) {
        let Some((subject, _)) = &self.wanted else {
            return;
        };
        match action {
            JobAction::Retry => self.halt = None,
            JobAction::Cancel => self.stop(Halted::Cancelled),
            JobAction::Answer(_) if self.halt.is_some() => {}
            JobAction::Answer(answer) => match &answer.news {
                News::Progress(share) if answer.request.subject == *subject => {
                    self.progress = Some(*share)
                }
                News::Failed(cause) if answer.request.subject == *subject => {
                    self.stop(Halted::Failed(cause.clone()))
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

    fn stop(&mut self, why: Halted) {
        self.halt = Some(why);
        self.frame = None;
        self.progress = None;
    }

    /// The picture on show, which may lag behind what is wanted. Write captions from this.
    pub fn frame(&self) -> Option<(&PictureRequest<S::Subject>, &S::Reply)> {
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

    /// Whether a newer or sharper picture is to come.
    pub fn is_busy(&self) -> bool {
        let is_unseen = self.wanted.is_some() && self.frame.is_none() && self.halt.is_none();
        is_unseen || self.picture_request(self.lens.sharp()).is_some()
    }

    /// Whether `tick` is needed.
    pub fn is_moving(&self) -> bool {
        self.unrest > 0.0
    }

    pub fn tick(&mut self, seconds: f64) {
        self.unrest -= seconds;
    }

    pub fn want(&self) -> Option<JobRequest<ViewerAction<S>>> {
        let picture_request = self.picture_request(self.lens.sharp())?;
        // While it moves, a sharp picture that is on its way would only hold up the next.
        let picture_request = if self.is_moving() {
            self.picture_request(self.lens.quick())?
        } else {
            picture_request
        };
        Some(
            JobRequest::new(picture_request)
                .map(|answer| ViewerAction::Job(JobAction::Answer(answer))),
        )
    }

    /// The wanted picture, unless it is on show already.
    fn picture_request(&self, raster: Option<Raster>) -> Option<PictureRequest<S::Subject>> {
        let (subject, look) = self.wanted.clone().filter(|_| self.halt.is_none())?;
        let picture_request = PictureRequest {
            subject,
            look,
            raster: raster?,
        };
        let is_shown = self
            .frame()
            .is_some_and(|(shown, reply)| *shown == picture_request && !S::is_preview(reply));
        (!is_shown).then_some(picture_request)
    }

    /// The last picture, moved to follow a zoom or pan that is ahead of it, under what `overlay` draws.
    pub fn drawing(&self, overlay: &dyn Fn(&Viewport, Draw)) -> Option<Drawing> {
        if self.is_halted() {
            return Some(self.lens.sharp()?.blank());
        }
        let ((picture_request, reply), (_, look)) = (self.frame()?, self.wanted.as_ref()?);
        // A canvas that has changed shape keeps the picture's proportions.
        let raster = self
            .lens
            .quick()
            .filter(|it| *it == picture_request.raster)
            .or(self.lens.sharp())?;
        let from = picture_request
            .raster
            .viewport(picture_request.look.camera, S::bounds(reply));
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

    /// Given the look, the canvas zooms and pans. Without it, it never catches a wheel or a finger.
    pub fn canvas(
        &self,
        label: &str,
        look: Option<&Look>,
        drawing: Option<Drawing>,
    ) -> Html<ViewerAction<S>> {
        let canvas = match look {
            Some(look) => Lens::canvas(label, look, drawing),
            None => Lens::still(label, drawing),
        };
        canvas
            .attr("aria-busy", self.is_busy())
            .map(ViewerAction::Lens)
    }

    /// A `div.picture` round the canvas. A camera adds the zoom buttons. `doing` names the work, as
    /// for a job's status, and without it no progress or failure is shown.
    pub fn picture(
        &self,
        canvas: Html<ViewerAction<S>>,
        camera: Option<Camera>,
        doing: Option<&str>,
    ) -> Html<ViewerAction<S>> {
        let status = doing.and_then(|doing| self.status(doing));
        el("div.picture")
            .child(canvas)
            .child(camera.map(|camera| Lens::buttons(camera).map(ViewerAction::Lens)))
            .child(status.map(|status| status.map(ViewerAction::Job)))
    }

    fn status(&self, doing: &str) -> Option<Html<JobAction<S>>> {
        let progress = self.progress.map(|share| (share, String::new()));
        match &self.halt {
            Some(Halted::Cancelled) => {
                Some(stopped(doing, None).child(button("Start again", JobAction::Retry)))
            }
            Some(Halted::Failed(cause)) => {
                Some(stopped(doing, Some(cause)).child(button("Try again", JobAction::Retry)))
            }
            None if self.wanted.is_some() && (self.is_working() || self.frame.is_none()) => {
                Some(working(doing, progress).child(button("Cancel", JobAction::Cancel)))
            }
            None => None,
        }
    }
}
