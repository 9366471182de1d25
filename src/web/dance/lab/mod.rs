//! Experiments on many tilings: a sweep of the bias, an average, and the frozen edge.

mod plots;
#[cfg(test)]
mod tests;
mod view;

use crate::aztec::experiment::{Experiment, Findings, Kind};
use crate::web::prelude::*;
use std::rc::Rc;

/// More sweeps than this could not be told apart in one plot.
const MOST_SWEEPS: usize = 8;

#[derive(Default)]
pub struct LabService;

impl Service for LabService {
    const NAME: &str = "lab";
    const KEEPS_REPLY: bool = true;
    type Request = Experiment;
    type Progress = Findings;
    type Reply = Findings;

    fn run(&mut self, experiment: Experiment, outbox: &mut Outbox<Self>) -> Result<Findings, Halt> {
        Ok(experiment.run(&mut |findings| outbox.progress(|| findings.clone()))?)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Lab {
    /// The order chosen for the next sweep, average and edge.
    orders: [u32; 3],
    /// A sweep of each order, to show the gap closing, and one of each other kind.
    runs: Queue<LabService>,
}

#[derive(Clone)]
pub enum Action {
    Order(Kind, u32),
    Run(Experiment),
    Save(Kind),
    Clear,
    Runs(QueueAction<LabService>),
}

impl Lab {
    /// Runs the experiments that a link names. Those that name no seed take the panel's.
    pub fn open(link: &mut Link, seed: u64) -> Self {
        let mut lab = Self {
            orders: [50, 200, 200],
            runs: Queue::default(),
        };
        for kind in Kind::ALL {
            for experiment in link
                .read(kind.name(), |text| read(kind, text, seed))
                .unwrap_or_default()
            {
                lab.orders[kind as usize] = experiment.order;
                lab.start(experiment);
            }
        }
        lab
    }

    /// Adds what is on show to the link of a panel whose seed is `seed`.
    pub fn write(&self, link: Link, seed: u64) -> Link {
        Kind::ALL.into_iter().fold(link, |link, kind| {
            let values: Vec<String> = (self.shown(kind).iter())
                .map(|(experiment, _)| written(experiment, seed))
                .collect();
            link.with_some(kind.name(), (!values.is_empty()).then(|| values.join(",")))
        })
    }

    pub fn update(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Order(kind, order) => self.orders[kind as usize] = order,
            Action::Run(experiment) => self.start(experiment),
            Action::Save(kind) => {
                let (name, csv) = crate::export::findings::csv(&self.finished(kind));
                effects.save(name, "text/csv", Rc::new(csv.into_bytes()));
            }
            Action::Clear => self.runs = Queue::default(),
            Action::Runs(action) => drop(self.runs.update(action)),
        }
    }

    /// For [`Panel::replaces`].
    pub fn replaces(&self, action: &Action) -> Option<&'static str> {
        match action {
            Action::Run(new) => self.has_rival(new).then_some("Earlier experiment replaced"),
            Action::Clear => Some("Experiments cleared"),
            _ => None,
        }
    }

    /// For [`Panel::undo`].
    pub fn take_runs_from(&mut self, earlier: Self) {
        self.runs = earlier.runs;
    }

    pub fn has_runs(&self) -> bool {
        !self.runs.jobs().is_empty()
    }

    pub fn want(&self) -> Option<JobRequest<Action>> {
        self.runs.want().map(|want| want.map(Action::Runs))
    }

    fn start(&mut self, experiment: Experiment) {
        self.runs.retain(|run| !is_rival(run, &experiment));
        self.runs.push(experiment);
    }

    fn has_rival(&self, new: &Experiment) -> bool {
        self.runs.jobs().iter().any(|run| is_rival(run, new))
    }

    /// The runs of one kind that are going or done, by rising order. One that was cut off shows nothing.
    fn shown(&self, kind: Kind) -> Vec<(&Experiment, Option<&Findings>)> {
        let mut shown: Vec<(&Experiment, _)> = Vec::new();
        for run in self.runs.jobs() {
            let entry = match run {
                Job::Running(experiment, findings) => (experiment, findings.as_ref()),
                Job::Done(experiment, findings) => (experiment, Some(findings)),
                _ => continue,
            };
            if entry.0.kind == kind {
                shown.insert(
                    shown.partition_point(|it| it.0.order < entry.0.order),
                    entry,
                );
            }
        }
        shown
    }

    fn finished(&self, kind: Kind) -> Vec<(&Experiment, &Findings)> {
        let found = self
            .shown(kind)
            .into_iter()
            .filter_map(|(it, findings)| Some((it, findings?)));
        found
            .filter(|(_, findings)| findings.samples == kind.samples())
            .collect()
    }
}

/// Whether `new` would take the place of this run.
fn is_rival(run: &Job<LabService>, new: &Experiment) -> bool {
    let is_like = |old: &Experiment| {
        old.kind == new.kind && (new.kind != Kind::Sweep || old.order == new.order)
    };
    run.request().is_some_and(is_like)
}

/// Reads `order[:seed],…` for sweeps, `order[:bias[:seed]]` for an average, and `order[:seed]` for the edge.
fn read(kind: Kind, text: &str, seed: u64) -> Result<Vec<Experiment>, String> {
    let one = |text: &str| {
        let mut parts = text.splitn(if kind == Kind::Average { 3 } else { 2 }, ':');
        let order = field::whole_number(parts.next().unwrap_or(text), 10..=1000)? as u32;
        let bias = (kind == Kind::Average).then(|| parts.next()).flatten();
        let bias = bias.map_or(Ok(0.5), |bias| field::decimal(bias, 0.0..=1.0))?;
        Ok(Experiment::new(
            kind,
            order,
            bias.abs(),
            parts.next().map_or(Ok(seed), field::seed)?,
        ))
    };
    if kind != Kind::Sweep {
        return Ok(vec![one(text)?]);
    }
    if text.split(',').count() > MOST_SWEEPS {
        return Err(format!("can have at most {MOST_SWEEPS} orders"));
    }
    text.split(',').map(one).collect()
}

fn written(experiment: &Experiment, seed: u64) -> String {
    let mut text = experiment.order.to_string();
    if experiment.kind == Kind::Average {
        text = format!("{text}:{}", experiment.bias);
    }
    if experiment.seed != seed {
        text = format!("{text}:{}", experiment.seed);
    }
    text
}
