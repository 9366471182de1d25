//! The experiments, as sections of the laboratory.

use super::{Action, Lab, MOST_SWEEPS, plots};
use crate::aztec::experiment::{Experiment, Findings, Kind};
use crate::web::prelude::*;

const ORDERS: [u32; 6] = [25, 50, 100, 200, 500, 1000];

/// An experiment's question, its method, and what its button says.
fn wording(kind: Kind) -> (&'static str, &'static str, &'static str) {
    match kind {
        Kind::Sweep => (
            "Is the ellipse the right size?",
            "Measure the unfrozen part of 16 tilings at each of 19 biases. Then raise the order, and watch the points close on the curves.",
            "Sweep",
        ),
        Kind::Average => (
            "Where do north-going dominoes lie?",
            "Count them in 300 tilings at the slider's bias. Their share should follow an arctangent inside the ellipse, and be 0 or 1 outside.",
            "Average",
        ),
        Kind::Edge => (
            "How far does the frozen edge stray?",
            "Measure the four edges of 500 fair tilings along the axes. Scaled, their distance from the circle tends to Tracy and Widom's law, which also rules random matrices.",
            "Measure",
        ),
    }
}

impl Lab {
    /// `seed` and `bias` are the panel's, for the next experiment. Each finding keeps its own.
    pub fn view(&self, seed: u64, bias: f64) -> Html<Action> {
        let clear = button("Clear the results", Action::Clear);
        el("div")
            .children(Kind::ALL.map(|kind| self.section(kind, seed, bias)))
            .child(note("These three experiments take seeds from the panel's seed upward, and ignore weights and steering."))
            .child(self.has_runs().then(|| el("p").child(clear)))
    }

    /// The status of every run, for when the sections are out of sight.
    pub fn progress(&self) -> Html<Action> {
        self.statuses(&Kind::ALL)
    }

    fn section(&self, kind: Kind, seed: u64, bias: f64) -> Html<Action> {
        let (question, method, verb) = wording(kind);
        let chosen = self.orders[kind as usize];
        // A link can name an order that the list lacks.
        let mut orders = ORDERS.to_vec();
        if let Err(at) = orders.binary_search(&chosen) {
            orders.insert(at, chosen);
        }
        let option = |order: u32| {
            (
                order.to_string(),
                order == chosen,
                Action::Order(kind, order),
            )
        };
        let next = Experiment::new(kind, chosen, bias, seed);
        let run = button(verb, Action::Run(next)).disabled(self.reason_not_to_run(&next));
        let nothing_yet = self
            .finished(kind)
            .is_empty()
            .then_some("No run of this has finished yet.");
        let save = button("Save CSV", Action::Save(kind))
            .label(format_args!("Save CSV of the {}", kind.name()))
            .disabled(nothing_yet);
        let row = el("div.row").child(select("Order", orders.into_iter().map(option)));
        let shown = self.shown(kind).into_iter();
        let found: Vec<_> = shown
            .filter_map(|(it, findings)| Some((it, findings?)))
            .collect();
        let sources = found.iter().map(|(it, findings)| source(it, findings));
        el("section")
            .label(question)
            .child(el("h3").child(question))
            .child(note(method))
            .child(row.child(run).child(save))
            .child(self.statuses(&[kind]))
            .child(plots::plot(&found))
            .child(el("div.sources").children(sources))
    }

    fn reason_not_to_run(&self, next: &Experiment) -> Option<&'static str> {
        let requests = self.runs.jobs().iter().filter_map(Job::request);
        let sweeps = requests.filter(|it| it.kind == Kind::Sweep).count();
        if self.shown(next.kind).iter().any(|it| it.0 == next) {
            Some("That one is on show. Choose another order, or a new seed.")
        } else if next.kind == Kind::Sweep && sweeps >= MOST_SWEEPS && !self.has_rival(next) {
            Some("The plot holds eight sweeps. Clear the results first.")
        } else {
            None
        }
    }

    fn statuses(&self, kinds: &[Kind]) -> Html<Action> {
        let name = |&Experiment { kind, order, .. }: &Experiment, is_waiting| {
            let waiting = if is_waiting {
                " is waiting its turn"
            } else {
                ""
            };
            (kinds.contains(&kind))
                .then(|| format!("The {} at order {order}{waiting}", kind.name()))
        };
        let share = |experiment: &Experiment, findings: &Findings| {
            f64::from(findings.samples) / f64::from(experiment.kind.samples())
        };
        self.runs.statuses(name, share).map(Action::Runs)
    }
}

/// Says which tilings some findings come from.
fn source<A>(experiment: &Experiment, findings: &Findings) -> Html<A> {
    let Experiment {
        kind,
        order,
        bias,
        seed,
    } = *experiment;
    let tilings = words::counted(findings.samples.into(), "tiling", "tilings");
    let so_far = if findings.samples < kind.samples() {
        " so far"
    } else {
        ""
    };
    let bias = if kind == Kind::Sweep {
        String::new()
    } else {
        format!(", at bias {bias}")
    };
    note(format!(
        "{tilings} of order {order}{so_far}{bias}, from seed "
    ))
    .child(el("b.seed").untranslated().text(seed))
    .child(".")
}
