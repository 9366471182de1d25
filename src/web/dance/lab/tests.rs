//! The laboratory, in a panel that has only a seed and a bias besides.

use super::{Action, Lab};
use crate::aztec::experiment::Kind;
use crate::web::panel::Effect;
use crate::web::prelude::*;
use crate::web::trial::{Exploration, Trial};

#[derive(Serialize, Deserialize)]
struct Host(u64, Lab);

impl Panel for Host {
    /// `None` draws a new seed.
    type Action = Option<Action>;

    fn open(link: &mut Link, _: &mut Effects) -> Self {
        let seed = link.read("seed", field::seed).unwrap_or(7);
        Self(seed, Lab::open(link, seed))
    }

    fn link(&self) -> Link {
        self.1.write(Link::to("host").with("seed", self.0), self.0)
    }

    fn update(&mut self, action: Self::Action, effects: &mut Effects) {
        match action {
            Some(action) => self.1.update(action, effects),
            None => self.0 += 1000,
        }
    }

    fn view(&self) -> Html<Self::Action> {
        // The stage is what a link must bring back.
        let findings = Kind::ALL.map(|kind| super::plots::plot(&self.1.finished(kind)));
        el("div")
            .child(el("div.stage").children(findings))
            .child(self.1.view(self.0, 0.3).map(Some))
            .child(button("New seed", None))
    }

    fn replaces(&self, action: &Self::Action) -> Option<&'static str> {
        self.1.replaces(action.as_ref()?)
    }

    fn wants(&self) -> Vec<JobRequest<Self::Action>> {
        Vec::from_iter(self.1.want().map(|want| want.map(Some)))
    }
}

fn saved(trial: &mut Trial<Host>, kind: Kind) -> (String, String) {
    match trial
        .click(&format!("Save CSV of the {}", kind.name()))
        .asked
        .pop()
    {
        Some(Effect::Save { name, bytes, .. }) => {
            (name, String::from_utf8(bytes.to_vec()).unwrap())
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_four_rules_hold() {
    let links = &["#/host?sweep=10,11&average=10:0.4&edge=12"];
    Exploration {
        links,
        entries: &[],
        avoid: &["Order"],
        walks: 6,
    }
    .run::<Host>();
}

#[test]
fn a_released_link_gives_the_released_figures() {
    let text = Trial::<Host>::open("#/host?seed=7&sweep=10,20")
        .settle()
        .text();
    assert!(
        text.contains("0.103 at order 10, 0.096 at order 20"),
        "{text}"
    );
}

#[test]
fn an_average_during_a_sweep_waits_and_both_finish() {
    let mut trial = Trial::<Host>::open("#/host?sweep=10");
    trial
        .act(Some(Action::Order(Kind::Average, 25)))
        .click("Average");
    assert!(
        trial
            .text()
            .contains("The average at order 25 is waiting its turn")
    );
    let text = trial.settle().text();
    assert!(
        text.contains("304 tilings of order 10, from seed 7."),
        "{text}"
    );
    assert!(text.contains("300 tilings of order 25, at bias 0.3, from seed 7."));
    let (name, csv) = saved(&mut trial, Kind::Sweep);
    assert_eq!(name, "aztec-sweep-order-10-seed-7.csv");
    assert!(csv.lines().next().unwrap().ends_with(",samples,seed"));
    assert_eq!(
        csv.lines().filter(|line| line.ends_with(",16,7")).count(),
        19
    );
}

#[test]
fn a_sweep_that_is_cut_off_is_not_plotted_linked_or_saved() {
    let mut trial = Trial::<Host>::open("#/host?sweep=10");
    let mut reports = trial.work();
    let last = reports.split_off(2);
    assert!(
        trial
            .deliver(reports)
            .text()
            .contains("2 tilings of order 10 so far")
    );
    let text = trial.click("Cancel").deliver(last).text();
    assert!(text.contains("The sweep at order 10 was cancelled.") && !text.contains("Mean gap"));
    assert_eq!(trial.link(), "#/host?seed=7");
    trial.click("Save CSV of the sweep");
    assert_eq!(
        trial.asked,
        [Effect::Say("No run of this has finished yet.".into())]
    );
}

#[test]
fn after_a_new_seed_the_link_still_gives_the_plots_on_show() {
    let mut trial = Trial::<Host>::open("#/host?sweep=10&average=10:0.3&edge=10");
    trial
        .settle()
        .click("New seed")
        .act(Some(Action::Order(Kind::Sweep, 25)));
    let link = trial.click("Sweep").settle().link();
    assert_eq!(
        link,
        "#/host?seed=1007&sweep=10:7,25&average=10:0.3:7&edge=10:7"
    );
    let mut other = Trial::<Host>::open(&link);
    for kind in Kind::ALL {
        assert_eq!(saved(other.settle(), kind), saved(&mut trial, kind));
    }
}

#[test]
fn replacing_a_result_can_be_undone() {
    let mut trial = Trial::<Host>::open("#/host?average=10:0.9");
    assert!(
        trial
            .settle()
            .click("Average")
            .settle()
            .text()
            .contains("at bias 0.3")
    );
    assert!(trial.undo().text().contains("at bias 0.9"));
}

#[test]
fn a_ninth_sweep_and_a_bad_order_are_answered() {
    let notice = |link| Trial::<Host>::open(link).notice().unwrap().to_owned();
    assert!(notice("#/host?sweep=10,11,12,13,14,15,16,17,18").contains("at most 8 orders"));
    assert!(notice("#/host?edge=5").contains("from 10 to 1,000"));
    let mut trial = Trial::<Host>::open("#/host?sweep=10,11,12,13,14,15,16,17");
    trial
        .act(Some(Action::Order(Kind::Sweep, 25)))
        .click("Sweep");
    assert!(matches!(&trial.asked[..], [Effect::Say(reason)] if reason.contains("eight sweeps")));
}

#[test]
fn the_run_that_is_said_to_wait_is_the_one_that_waits() {
    let mut trial = Trial::<Host>::open("#/host?average=10:0.9");
    trial
        .settle()
        .act(Some(Action::Order(Kind::Sweep, 10)))
        .click("Sweep")
        .click("Average");
    assert!(
        trial
            .text()
            .contains("The average at order 10 is waiting its turn")
    );
    // The sweep goes to the back when it is started again.
    trial.click("Cancel").click("Start again");
    assert!(
        trial
            .text()
            .contains("The sweep at order 10 is waiting its turn")
    );
    let parcels = trial.work();
    assert!(
        trial
            .deliver(parcels)
            .text()
            .contains("300 tilings of order 10")
    );
}

#[test]
fn the_edges_file_has_a_line_for_each_bar_of_its_plot() {
    let mut trial = Trial::<Host>::open("#/host?edge=12");
    let view = trial.settle().view();
    let bars = view.find(&|node| node.selector == "path.bars").unwrap();
    let (_, csv) = saved(&mut trial, Kind::Edge);
    assert_eq!(
        csv.lines().count() - 1,
        bars.get("d").unwrap().matches('M').count()
    );
}
