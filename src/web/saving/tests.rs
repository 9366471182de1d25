//! The Save fold, in a panel that has nothing else.

use super::{Action, OnShow, Saving};
use crate::aztec::{Plan, Recipe};
use crate::export::Format;
use crate::picture::Look;
use crate::web::panel::Effect;
use crate::web::prelude::*;
use crate::web::trial::{Exploration, Trial};

#[derive(Serialize, Deserialize)]
struct Host(u32, Saving<Plan>);

impl Host {
    fn on_show(&self) -> OnShow<Plan> {
        let recipe = Recipe::new(7);
        let order = self.0;
        Ok((
            Plan {
                recipe,
                order,
                target: order,
            },
            Look::default(),
        ))
    }
}

impl Panel for Host {
    type Action = Action<Plan>;

    fn open(link: &mut Link, _: &mut Effects) -> Self {
        let order = link.read("order", |text| field::whole_number(text, 0..=9999));
        Self(order.unwrap_or(1) as u32, Saving::default())
    }

    fn link(&self) -> Link {
        Link::to("host").with("order", self.0)
    }

    fn update(&mut self, action: Self::Action, effects: &mut Effects) {
        self.1.update(action, self.on_show(), effects);
    }

    fn view(&self) -> Html<Self::Action> {
        el("div")
            .child(el("div.stage"))
            .child(self.1.view(self.on_show()))
    }

    fn wants(&self) -> Vec<JobRequest<Self::Action>> {
        Vec::from_iter(self.1.want())
    }
}

fn opened(order: u32) -> Trial<Host> {
    let mut trial = Trial::open(&format!("#/host?order={order}"));
    trial.click("Save");
    trial
}

fn save(trial: &mut Trial<Host>, format: Format) -> &mut Trial<Host> {
    trial.act(Action::Format(format)).click("Save file")
}

fn saved(trial: &Trial<Host>) -> Vec<(&str, &[u8])> {
    let files = trial.asked.iter().filter_map(|effect| match effect {
        Effect::Save { name, bytes, .. } => Some((name.as_str(), &bytes[..])),
        _ => None,
    });
    files.collect()
}

#[test]
fn the_four_rules_hold() {
    let links = &["#/host?order=1"];
    let entries = &["16", "40", "8001"];
    Exploration {
        links,
        entries,
        avoid: &[],
        walks: 3,
    }
    .run::<Host>();
}

#[test]
fn a_second_save_waits_its_turn_and_both_files_arrive() {
    let mut trial = opened(2);
    save(&mut trial, Format::Text);
    let text = save(&mut trial, Format::Csv).click("Save").text();
    assert!(
        text.contains("Saving aztec-order-2-bias-0.5-seed-7.txt"),
        "{text}"
    );
    assert!(text.contains("Waiting to save aztec-order-2-bias-0.5-seed-7.csv"));
    assert!(!trial.settle().text().contains("aztec"));
    let files = saved(&trial);
    assert_eq!(files.len(), 2);
    assert_eq!(
        files[0].1,
        Recipe::new(7).sample(2).unwrap().to_string().as_bytes()
    );
    assert!(files[1].1.starts_with(b"row,column,direction\n"));
}

#[test]
fn the_same_file_asked_for_twice_is_answered_and_saved_once() {
    let mut trial = opened(2);
    save(&mut trial, Format::Svg).click("Save file").settle();
    assert_eq!(
        trial.asked[0],
        Effect::Say("That file is already being made.".into())
    );
    assert_eq!(saved(&trial).len(), 1);
}

#[test]
fn a_failed_or_cancelled_file_is_named_and_the_next_goes_on() {
    let mut trial = opened(2);
    let late = save(&mut trial, Format::Text).work();
    save(&mut trial, Format::Json);
    save(&mut trial, Format::Csv)
        .click("Cancel")
        .deliver(late)
        .fail("no memory");
    let text = trial.settle().text();
    assert!(text.contains(".txt was cancelled.") && text.contains(".json failed: no memory."));
    assert_eq!(saved(&trial).len(), 1);
    assert!(saved(&trial)[0].0.ends_with(".csv"));
}

#[test]
fn a_refused_size_saves_nothing_and_a_typed_one_is_used() {
    let mut trial = opened(2);
    trial.input("Pixels", "9000").click("Save file").settle();
    assert!(trial.text().contains("from 16 to 8,000") && saved(&trial).is_empty());
    trial.input("Pixels", "40").click("Save file").settle();
    assert_eq!(saved(&trial)[0].1[16..20], 40_u32.to_be_bytes());
}

#[test]
fn a_file_past_a_limit_is_refused_for_as_long_as_it_is_chosen() {
    let mut trial = opened(2001);
    assert!(
        save(&mut trial, Format::Heights)
            .text()
            .contains("Order 2,000 or less works")
    );
    assert!(
        save(&mut trial, Format::Svg)
            .text()
            .contains("Order 400 or less works")
    );
    assert!(!trial.is_waiting());
    assert!(
        !trial
            .act(Action::Format(Format::Png))
            .text()
            .contains("or less works")
    );
    assert!(opened(0).text().contains("no tiling to save yet"));
}
