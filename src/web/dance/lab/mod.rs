//! Experiments over many tilings: a sweep of the bias, and an average.

mod plots;
mod service;

pub use service::LabService;

use super::DancePanel;
use crate::aztec::Recipe;
use crate::aztec::laws::Ellipse;
use crate::aztec::survey::{Average, SweepPoint};
use crate::link::Link;
use crate::web::dom::{El, by_id};
use crate::web::panel::Handle;
use crate::web::share;
use crate::web::worker::{Answer, Client};
use crate::words::{self, fixed};
use service::{Experiment, Findings, Request};
use std::collections::VecDeque;
use std::fmt::Write;

const ORDERS: std::ops::RangeInclusive<u64> = 10..=1000;

pub struct Lab {
    client: Client<LabService>,
    /// The experiments asked for and not yet finished. The first is under way.
    queue: VecDeque<Request>,
    done: f64,
    /// Every sweep so far, by rising order, to show the gap closing.
    sweeps: Vec<(u32, Vec<SweepPoint>)>,
    average: Option<Average>,
    is_drawn: bool,
}

impl Lab {
    pub fn mount(handle: &Handle<DancePanel>) -> Self {
        handle.on_click("dance-show-lab", |_| {
            let lab = by_id("dance-lab");
            lab.flag("open", true).scroll_into_view();
            let _ = lab.find("summary").focus();
        });
        handle.on_click("dance-sweep", |panel| {
            panel.lab.ask(Experiment::Sweep, &panel.settings.recipe)
        });
        handle.on_click("dance-average", |panel| {
            panel.lab.ask(Experiment::Average, &panel.settings.recipe)
        });
        handle.on_click("dance-lab-cancel", |panel| panel.lab.stop());
        handle.on_click("dance-sweep-csv", |panel| {
            share::download(
                "aztec-sweep.csv",
                "text/csv",
                panel.lab.sweep_csv().as_bytes(),
            )
        });
        handle.on_click("dance-average-csv", |panel| {
            share::download(
                "aztec-average.csv",
                "text/csv",
                panel.lab.average_csv().as_bytes(),
            )
        });
        let client = Client::new(handle, |panel: &mut DancePanel, answer| {
            panel.lab.receive(answer)
        });
        Self {
            client,
            queue: VecDeque::new(),
            done: 0.0,
            sweeps: Vec::new(),
            average: None,
            is_drawn: false,
        }
    }

    /// Runs the experiments that a link names.
    pub fn open(&mut self, link: &mut Link, recipe: &Recipe) {
        self.stop();
        (self.sweeps, self.average, self.is_drawn) = (Vec::new(), None, false);
        let read_order = |text: &str| words::whole_number(text, ORDERS).map(|order| order as u32);
        let sweeps: Option<Vec<u32>> = link.read("sweep", |text| {
            text.split(',').take(8).map(read_order).collect()
        });
        let average = link.read("average", |text| {
            let (order, bias) = text.split_once(':').unwrap_or((text, "0.5"));
            Ok((read_order(order)?, super::settings::read_bias(bias)?))
        });
        for order in sweeps.unwrap_or_default() {
            self.enqueue(Request {
                experiment: Experiment::Sweep,
                order,
                bias: recipe.bias,
                seed: recipe.seed,
            });
        }
        if let Some((order, bias)) = average {
            self.enqueue(Request {
                experiment: Experiment::Average,
                order,
                bias,
                seed: recipe.seed,
            });
        }
    }

    pub fn write(&self, link: Link) -> Link {
        let queued = |experiment| {
            self.queue
                .iter()
                .filter(move |request| request.experiment == experiment)
        };
        let waiting = queued(Experiment::Sweep)
            .map(|request| request.order)
            .filter(|order| self.sweeps.iter().all(|sweep| sweep.0 != *order));
        let orders: Vec<String> = self
            .sweeps
            .iter()
            .map(|sweep| sweep.0)
            .chain(waiting)
            .map(|order| order.to_string())
            .collect();
        let average = queued(Experiment::Average)
            .next_back()
            .map(|request| (request.order, request.bias));
        let average = average.or(self
            .average
            .as_ref()
            .map(|average| (average.order, average.bias)));
        link.with_some("sweep", (!orders.is_empty()).then(|| orders.join(",")))
            .with_some(
                "average",
                average.map(|(order, bias)| format!("{order}:{bias}")),
            )
    }

    pub fn render(&mut self) {
        by_id("dance-lab-busy").show(!self.queue.is_empty());
        by_id("dance-lab-progress").attr("value", &fixed(self.done, 3));
        if !std::mem::replace(&mut self.is_drawn, true) {
            by_id("dance-sweep-csv").flag("disabled", self.sweeps.is_empty());
            by_id("dance-average-csv").flag("disabled", self.average.is_none());
            plots::sweeps(&self.sweeps);
            plots::average(self.average.as_ref());
        }
    }

    fn ask(&mut self, experiment: Experiment, recipe: &Recipe) {
        let order = order_menu(experiment).value().parse().unwrap_or(100);
        self.stop();
        self.enqueue(Request {
            experiment,
            order,
            bias: recipe.bias,
            seed: recipe.seed,
        });
    }

    fn enqueue(&mut self, request: Request) {
        by_id("dance-lab").flag("open", true);
        by_id("dance-lab-problem").message(None);
        let (menu, order) = (order_menu(request.experiment), request.order.to_string());
        // A link can name an order that the menu lacks.
        if menu.find_all("option").iter().any(|it| it.value() == order) {
            menu.set_value(&order);
        }
        self.client.send(&request);
        self.queue.push_back(request);
    }

    fn stop(&mut self) {
        self.client.cancel();
        self.queue.clear();
        self.done = 0.0;
    }

    fn receive(&mut self, answer: Answer<(f64, Findings)>) {
        match answer {
            Answer::Reply((done, findings), _) => {
                match findings {
                    Findings::Sweep(order, points) => {
                        match self.sweeps.binary_search_by_key(&order, |sweep| sweep.0) {
                            Ok(at) => self.sweeps[at].1 = points,
                            Err(at) => self.sweeps.insert(at, (order, points)),
                        }
                    }
                    Findings::Average(average) => self.average = Some(average),
                }
                (self.done, self.is_drawn) = (done, false);
                if done >= 1.0 {
                    self.queue.pop_front();
                }
            }
            Answer::Failed(cause) => {
                by_id("dance-lab-problem").message(Some(cause));
                self.stop();
            }
        }
    }

    fn sweep_csv(&self) -> String {
        let mut csv =
            "order,bias,width,width_error,predicted_width,height,height_error,predicted_height\n"
                .to_owned();
        for (order, points) in &self.sweeps {
            for SweepPoint {
                bias,
                width,
                height,
            } in points
            {
                let ellipse = Ellipse { bias: *bias };
                let figures = [
                    width.mean(),
                    width.standard_error(),
                    ellipse.width(),
                    height.mean(),
                    height.standard_error(),
                    ellipse.height(),
                ];
                let _ = writeln!(
                    csv,
                    "{order},{bias},{}",
                    figures.map(|figure| fixed(figure, 6)).join(",")
                );
            }
        }
        csv
    }

    fn average_csv(&self) -> String {
        let mut csv = "x,y,measured,predicted,difference\n".to_owned();
        for bin in self.average.iter().flat_map(Average::bins) {
            let figures = [
                bin.x,
                bin.y,
                bin.measured,
                bin.predicted,
                bin.measured - bin.predicted,
            ];
            let _ = writeln!(csv, "{}", figures.map(|figure| fixed(figure, 6)).join(","));
        }
        csv
    }
}

fn order_menu(experiment: Experiment) -> El {
    by_id(match experiment {
        Experiment::Sweep => "dance-sweep-order",
        Experiment::Average => "dance-average-order",
    })
}
