//! Work away from the page's thread, as a panel sees it. A panel never sends a message: its state
//! says which answers it wants, so a reload resumes a job, and a late answer cannot be mistaken.

use super::service::{Service, encode};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::{any::Any, marker::PhantomData, rc::Rc};

/// One request, and how far it has got. A reply is only ever seen beside the request that made it.
#[derive(Default)]
pub enum Job<S: Service> {
    #[default]
    Idle,
    Running(S::Request, Option<S::Progress>),
    Done(S::Request, S::Reply),
    /// The reader cancelled it, with this much done.
    Stopped(S::Request, Option<S::Progress>),
    Failed(S::Request, String),
}

/// What can happen to a job: an action, for a panel to wrap and pass to [`Job::update`].
pub enum JobAction<S: Service> {
    Answer(Rc<Answer<S>>),
    Cancel,
    Retry,
}

impl<S: Service> Clone for JobAction<S> {
    fn clone(&self) -> Self {
        match self {
            Self::Answer(answer) => Self::Answer(Rc::clone(answer)),
            Self::Cancel => Self::Cancel,
            Self::Retry => Self::Retry,
        }
    }
}

pub struct Answer<S: Service> {
    pub request: S::Request,
    pub news: News<S::Progress, S::Reply>,
    /// Empty unless the service attached something.
    pub attachment: Rc<Vec<u8>>,
}

pub enum News<P = Vec<u8>, R = Vec<u8>> {
    Progress(P),
    Done(R),
    Failed(String),
}

impl<S: Service> Job<S> {
    /// Runs `request` in place of any other. One that is running or done already is left alone.
    pub fn start(&mut self, request: S::Request) {
        if !matches!(self, Self::Running(old, _) | Self::Done(old, _) if *old == request) {
            *self = Self::Running(request, None);
        }
    }

    /// Keeps the job on the wanted request, or idle. Unlike `start`, it leaves a failure on show.
    pub fn pursue(&mut self, wanted: Option<S::Request>) {
        if self.request() != wanted.as_ref() {
            *self = wanted.map_or(Self::Idle, |request| Self::Running(request, None));
        }
    }

    /// Returns the answer if it is the one that finishes the job. A late one changes nothing.
    pub fn update(&mut self, action: JobAction<S>) -> Option<Rc<Answer<S>>> {
        let mut finishing = None;
        *self = match (std::mem::take(self), action) {
            (Self::Running(request, _), JobAction::Answer(answer)) if answer.request == request => {
                match &answer.news {
                    News::Progress(progress) => Self::Running(request, Some(progress.clone())),
                    News::Failed(cause) => Self::Failed(request, cause.clone()),
                    News::Done(reply) => {
                        finishing = Some(Rc::clone(&answer));
                        Self::Done(request, reply.clone())
                    }
                }
            }
            (Self::Running(request, progress), JobAction::Cancel) => {
                Self::Stopped(request, progress)
            }
            (Self::Stopped(request, _) | Self::Failed(request, _), JobAction::Retry) => {
                Self::Running(request, None)
            }
            (unchanged, _) => unchanged,
        };
        finishing
    }

    pub fn request(&self) -> Option<&S::Request> {
        match self {
            Self::Idle => None,
            Self::Running(request, _)
            | Self::Done(request, _)
            | Self::Stopped(request, _)
            | Self::Failed(request, _) => Some(request),
        }
    }

    pub fn done(&self) -> Option<(&S::Request, &S::Reply)> {
        match self {
            Self::Done(request, reply) => Some((request, reply)),
            _ => None,
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running(..))
    }

    /// For [`super::Panel::wants`].
    pub fn want(&self) -> Option<JobRequest<JobAction<S>>> {
        match self {
            Self::Running(request, _) => {
                Some(JobRequest::new(request.clone()).map(JobAction::Answer))
            }
            _ => None,
        }
    }
}

/// A job as it is kept through a reload.
#[derive(Serialize, Deserialize)]
enum Kept<Q, P, R> {
    Idle,
    Again(Q),
    Stopped(Q, P),
    Done(Q, R),
}

impl<S: Service> Serialize for Job<S> {
    fn serialize<T: Serializer>(&self, serializer: T) -> Result<T::Ok, T::Error> {
        let kept = match self {
            Self::Stopped(request, progress) => Kept::Stopped(request, progress),
            Self::Done(request, reply) if S::KEEPS_REPLY => Kept::Done(request, reply),
            _ => self.request().map_or(Kept::Idle, Kept::Again),
        };
        kept.serialize(serializer)
    }
}

impl<'de, S: Service> Deserialize<'de> for Job<S> {
    fn deserialize<T: Deserializer<'de>>(deserializer: T) -> Result<Self, T::Error> {
        Ok(match Kept::deserialize(deserializer)? {
            Kept::Idle => Self::Idle,
            Kept::Again(request) => Self::Running(request, None),
            Kept::Stopped(request, progress) => Self::Stopped(request, progress),
            Kept::Done(request, reply) => Self::Done(request, reply),
        })
    }
}

/// A request that a state is waiting on, and how its answers become actions.
pub struct JobRequest<A>(pub(super) ServiceCall, PhantomData<A>);

/// A [`JobRequest`] with its types erased.
pub struct ServiceCall {
    pub service: &'static str,
    pub pauses: bool,
    pub request: Vec<u8>,
    pub deliver: Rc<Deliver>,
}

type Deliver = dyn Fn(News, Vec<u8>) -> Box<dyn Any>;

impl<S: Service> JobRequest<Rc<Answer<S>>> {
    pub fn new(request: S::Request) -> Self {
        let call = ServiceCall {
            service: S::NAME,
            pauses: S::PAUSES,
            request: encode(&request),
            deliver: Rc::new(move |news, attachment| {
                let news = match news {
                    News::Progress(bytes) => postcard::from_bytes(&bytes).map(News::Progress),
                    News::Done(bytes) => postcard::from_bytes(&bytes).map(News::Done),
                    News::Failed(cause) => Ok(News::Failed(cause)),
                };
                let unreadable = |_| News::Failed("the worker's answer could not be read".into());
                Box::new(Rc::new(Answer::<S> {
                    request: request.clone(),
                    news: news.unwrap_or_else(unreadable),
                    attachment: Rc::new(attachment),
                }))
            }),
        };
        Self(call, PhantomData)
    }
}

impl<A: 'static> JobRequest<A> {
    pub fn map<B: 'static>(self, wrap: impl Fn(A) -> B + 'static) -> JobRequest<B> {
        let inner = self.0.deliver;
        let deliver: Rc<Deliver> =
            Rc::new(
                move |news, attachment| match inner(news, attachment).downcast() {
                    Ok(action) => Box::new(wrap(*action)),
                    Err(other) => other,
                },
            );
        JobRequest(ServiceCall { deliver, ..self.0 }, PhantomData)
    }
}
