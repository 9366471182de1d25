//! Jobs of one kind that take turns in one worker.

use crate::web::html::{Html, el};
use crate::web::job::{Answer, Job, JobAction, JobRequest};
use crate::web::service::Service;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// The jobs are in the order of asking. Only the first that is unfinished is given to the worker,
/// so what is said to be running is what runs.
#[derive(Default, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Queue<S: Service>(Vec<Job<S>>);

/// Something that happens to the job with this request.
pub struct QueueAction<S: Service>(S::Request, JobAction<S>);

impl<S: Service> Clone for QueueAction<S> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), self.1.clone())
    }
}

impl<S: Service> Queue<S> {
    pub fn jobs(&self) -> &[Job<S>] {
        &self.0
    }

    pub fn retain(&mut self, keep: impl FnMut(&Job<S>) -> bool) {
        self.0.retain(keep);
    }

    /// Adds a job at the back, in place of any with the same request.
    pub fn push(&mut self, request: S::Request) {
        self.0.retain(|job| job.request() != Some(&request));
        self.0.push(Job::Running(request, None));
    }

    /// Returns the answer if it is the one that finishes a job.
    pub fn update(
        &mut self,
        QueueAction(request, action): QueueAction<S>,
    ) -> Option<Rc<Answer<S>>> {
        let job = (self.0.iter_mut()).find(|job| job.request() == Some(&request))?;
        if matches!(action, JobAction::Retry) && matches!(job, Job::Stopped(..) | Job::Failed(..)) {
            self.push(request);
            return None;
        }
        job.update(action)
    }

    pub fn want(&self) -> Option<JobRequest<QueueAction<S>>> {
        let job = self.0.iter().find(|job| job.is_running())?;
        Some(job.want()?.map(Self::addressed_to(job.request()?)))
    }

    /// The status of each job that is not done. `name` is given its request and whether it is
    /// waiting its turn, and may leave it out. `share` says how much of it is done.
    pub fn statuses(
        &self,
        name: impl Fn(&S::Request, bool) -> Option<String>,
        share: impl Fn(&S::Request, &S::Progress) -> f64,
    ) -> Html<QueueAction<S>> {
        let first = self.0.iter().position(Job::is_running);
        let statuses = self.0.iter().enumerate().map(|(at, job)| {
            let request = job.request()?;
            let doing = name(request, job.is_running() && first != Some(at))?;
            let status =
                job.status(&doing, |progress| (share(request, progress), String::new()))?;
            Some(status.map(Self::addressed_to(request)))
        });
        el("div").children(statuses)
    }

    fn addressed_to(request: &S::Request) -> impl Fn(JobAction<S>) -> QueueAction<S> + use<S> {
        let request = request.clone();
        move |action| QueueAction(request.clone(), action)
    }
}
