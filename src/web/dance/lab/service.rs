//! The worker's side of the experiments. Findings are sent as they grow.

use crate::aztec::Recipe;
use crate::aztec::survey::{Average, SweepPoint};
use crate::web::dom;
use crate::web::modules::Module;
use crate::web::worker::{Outbox, Service};
use serde::{Deserialize, Serialize};

/// The sweep takes biases 0.05, 0.10, ... 0.95.
const SWEEP_BIASES: u32 = 19;
const SAMPLES_PER_BIAS: u32 = 16;
const AVERAGED_SAMPLES: u32 = 300;
const AVERAGE_BINS: u32 = 50;
const REPORT_EVERY_MS: f64 = 150.0;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Experiment {
    Sweep,
    Average,
}

/// The samples take seeds from `seed` upward.
#[derive(Serialize, Deserialize)]
pub struct Request {
    pub experiment: Experiment,
    pub order: u32,
    pub bias: f64,
    pub seed: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Findings {
    Sweep(u32, Vec<SweepPoint>),
    Average(Average),
}

#[derive(Default)]
pub struct LabService;

impl Service for LabService {
    const NAME: &'static str = "lab";
    const MODULE: Module = Module::Worker;
    type Request = Request;
    /// The share done, and the findings so far.
    type Reply = (f64, Findings);

    fn handle(
        &mut self,
        Request {
            experiment,
            order,
            bias,
            seed,
        }: Request,
        outbox: &Outbox<Self::Reply>,
    ) {
        let (total, mut findings) = match experiment {
            Experiment::Sweep => (
                SWEEP_BIASES * SAMPLES_PER_BIAS,
                Findings::Sweep(order, Vec::new()),
            ),
            Experiment::Average => (
                AVERAGED_SAMPLES,
                Findings::Average(Average::new(order, bias, AVERAGE_BINS)),
            ),
        };
        let mut last_report = dom::now();
        for index in 0..total {
            let sample = |bias| {
                Recipe {
                    bias,
                    ..Recipe::new(seed.wrapping_add(index.into()))
                }
                .sample(order)
                .unwrap_or_default()
            };
            match &mut findings {
                Findings::Average(average) => average.add(&sample(bias)),
                Findings::Sweep(_, points) => {
                    // Round and round the biases, so that the whole plot appears early and then sharpens.
                    let at = index % SWEEP_BIASES;
                    let bias = f64::from(at + 1) / f64::from(SWEEP_BIASES + 1);
                    points.extend((index == at).then(|| SweepPoint {
                        bias,
                        ..SweepPoint::default()
                    }));
                    points[at as usize].add(&sample(bias));
                }
            }
            if index + 1 == total || dom::now() - last_report > REPORT_EVERY_MS {
                outbox.send(&(f64::from(index + 1) / f64::from(total), findings.clone()));
                last_report = dom::now();
            }
        }
    }
}
