//! Experiments that test the laws on many tilings.

use super::survey::{Average, Edges, SweepPoint};
use super::{Error, Recipe};
use serde::{Deserialize, Serialize};

/// A sweep takes biases 0.05, 0.10, ... 0.95.
const SWEEP_BIASES: u32 = 19;
/// Along each side of an average.
const BINS: u32 = 50;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Sweep,
    Average,
    Edge,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Sweep, Self::Average, Self::Edge];

    pub fn name(self) -> &'static str {
        ["sweep", "average", "edge"][self as usize]
    }

    /// How many tilings it takes.
    pub fn samples(self) -> u32 {
        [16 * SWEEP_BIASES, 300, 500][self as usize]
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Experiment {
    pub kind: Kind,
    pub order: u32,
    pub bias: f64,
    /// The tilings take seeds from this one upward.
    pub seed: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Findings {
    pub samples: u32,
    pub tally: Tally,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Tally {
    Sweep(Vec<SweepPoint>),
    Average(Average),
    Edge(Edges),
}

impl Experiment {
    /// Only an average uses `bias`. A sweep takes them all, and the edge's law is for a fair coin.
    pub fn new(kind: Kind, order: u32, bias: f64, seed: u64) -> Self {
        let bias = if kind == Kind::Average { bias } else { 0.5 };
        Self {
            kind,
            order,
            bias,
            seed,
        }
    }

    /// `report` sees the findings after each tiling. A tiling that fails ends the experiment.
    pub fn run(&self, report: &mut dyn FnMut(&Findings)) -> Result<Findings, Error> {
        let tally = match self.kind {
            Kind::Sweep => Tally::Sweep(Vec::new()),
            Kind::Average => Tally::Average(Average::new(self.order, self.bias, BINS)),
            Kind::Edge => Tally::Edge(Edges::new(self.order)),
        };
        let mut findings = Findings { samples: 0, tally };
        for index in 0..self.kind.samples() {
            let recipe = Recipe::new(self.seed.wrapping_add(index.into()));
            let sample = |bias| recipe.with_bias(bias)?.sample(self.order);
            match &mut findings.tally {
                Tally::Average(average) => average.add(&sample(self.bias)?),
                Tally::Edge(edges) => edges.add(&sample(self.bias)?),
                Tally::Sweep(points) => {
                    // Round and round the biases, so that the whole plot appears early and then sharpens.
                    let at = index % SWEEP_BIASES;
                    let bias = f64::from(at + 1) / f64::from(SWEEP_BIASES + 1);
                    points.extend((index == at).then(|| SweepPoint {
                        bias,
                        ..SweepPoint::default()
                    }));
                    points[at as usize].add(&sample(bias)?);
                }
            }
            findings.samples += 1;
            report(&findings);
        }
        Ok(findings)
    }
}
