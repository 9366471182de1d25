//! The census, in the worker.

use crate::bimagic::analysis::Reach;
use crate::bimagic::{Census, Grid, Report, Scope};
use crate::web::dom::now;
use crate::web::worker::{Outbox, Service};
use serde::{Deserialize, Serialize};

const SLICE_MILLISECONDS: f64 = 30.0;

#[derive(Default)]
pub struct BimagicService(Option<Census>);

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Progress {
        done: usize,
        total: usize,
    },
    /// With the traits of each of the report's squares.
    Done(Report, Vec<Traits>),
}

/// What the gallery picks squares by.
#[derive(Serialize, Deserialize)]
pub struct Traits {
    pub reach: Reach,
    pub associative: bool,
    pub pandiagonal: Option<Grid>,
}

impl Service for BimagicService {
    const NAME: &'static str = "bimagic";
    type Request = Scope;
    type Reply = Reply;

    fn handle(&mut self, scope: Scope, _outbox: &Outbox<Reply>) {
        self.0 = Some(Census::new(scope));
    }

    fn resume(&mut self, outbox: &Outbox<Reply>) -> bool {
        let Some(mut census) = self.0.take() else {
            return false;
        };
        let deadline = now() + SLICE_MILLISECONDS;
        while census.step() {
            if now() > deadline {
                let (done, total) = census.progress();
                outbox.send(&Reply::Progress { done, total });
                self.0 = Some(census);
                return true;
            }
        }
        let report = census.finish();
        let traits = report.grids.iter().map(|grid| Traits {
            reach: Reach::of(grid),
            associative: grid.is_associative(),
            pandiagonal: grid.pandiagonal_arrangement(),
        });
        let traits = traits.collect();
        outbox.send(&Reply::Done(report, traits));
        false
    }
}
