//! Tests the shell and the shared parts, through a panel that is as small as one can be.

use super::{Exploration, Trial};
use crate::web::event::Event;
use crate::web::panel::Effect;
use crate::web::prelude::*;

pub const SERVICES: &[Offer] = &[offer::<Adding>()];

const COUNT: Setting<u64> = Setting {
    key: "count",
    label: "Count to",
    subject: "The count",
    keyboard: Keyboard::Digits,
    read: |text| words::whole_number(text, 1..=99),
};

#[derive(Default)]
struct Adding;

impl Service for Adding {
    const NAME: &str = "adding";
    type Request = u64;
    type Progress = f64;
    type Reply = u64;

    fn run(&mut self, count: u64, outbox: &mut Outbox<Self>) -> Result<u64, Halt> {
        outbox.progress(|| 0.5);
        Ok((1..=count).sum())
    }
}

#[derive(Serialize, Deserialize)]
struct Sums {
    count: Field<u64>,
    total: Job<Adding>,
    memo: String,
    folds: Folds,
}

#[derive(Clone)]
enum Action {
    Count(Edit),
    Total(JobAction<Adding>),
    Surprise,
    Memo(String),
    Fold(&'static str),
}

impl Panel for Sums {
    type Action = Action;

    fn open(link: &mut Link, _: &mut Effects) -> Self {
        let count = COUNT.given(link).unwrap_or(3);
        Self {
            count: Field::new(count),
            total: Job::Running(count, None),
            memo: String::new(),
            folds: Folds::default(),
        }
    }

    fn link(&self) -> Link {
        Link::to("sums").with(COUNT.key, self.count.get())
    }

    fn update(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Count(edit) => {
                if let Some(count) = self.count.edit(edit, &COUNT) {
                    self.total.start(count);
                }
            }
            Action::Surprise => {
                self.count.set(1 + effects.fresh_seed() % 98);
                self.total.start(self.count.get());
            }
            Action::Total(action) => drop(self.total.update(action)),
            Action::Memo(memo) => self.memo = memo,
            Action::Fold(title) => self.folds.toggle(title),
        }
    }

    fn view(&self) -> Html<Action> {
        let total = self
            .total
            .done()
            .map(|(count, total)| format!("1 to {count} make {total}."));
        let status = self.total.status("Adding", |&share| (share, String::new()));
        let at_limit = (self.count.get() == 99).then_some("Nothing beats 99.");
        let memo = || note(self.memo.len().to_string());
        let layout = Layout {
            name: "sums",
            title: "Sums",
            lede: el("p").child("Adds up the first few numbers."),
            stage: vec![
                el("p.caption").child(total),
                el("div").child(status).map(Action::Total),
            ],
            main: vec![self.count.view(&COUNT).map(Action::Count)],
            more: vec![
                button("Surprise", Action::Surprise).disabled(at_limit),
                self.folds.view("Memo", Action::Fold, memo),
            ],
        };
        layout.view().on_paste(Action::Memo)
    }

    fn replaces(&self, action: &Action) -> Option<&'static str> {
        matches!(action, Action::Surprise).then_some("New count")
    }

    fn wants(&self) -> Vec<Want<Action>> {
        self.total
            .want()
            .map(|want| want.map(Action::Total))
            .into_iter()
            .collect()
    }

    fn shortcuts(&self) -> Vec<Shortcut<Action>> {
        vec![shortcut("n", "Another count", Action::Surprise)]
    }
}

#[test]
fn the_four_rules_hold() {
    let links = &["#/sums?count=4", "#/sums"];
    Exploration {
        links,
        entries: &["7", "99", "100"],
        avoid: &[],
        walks: 20,
    }
    .run::<Sums>();
}

#[test]
fn a_late_answer_is_not_taken_for_the_present_one() {
    let mut trial = Trial::<Sums>::open("#/sums?count=4");
    let late = trial.work();
    assert!(
        !trial
            .enter("Count to", "10")
            .deliver(late)
            .text()
            .contains("make")
    );
    assert!(trial.settle().text().contains("1 to 10 make 55."));
}

#[test]
fn a_cancelled_job_stays_cancelled_through_a_reload() {
    let mut trial = Trial::<Sums>::open("#/sums?count=4");
    assert!(
        trial
            .click("Cancel")
            .reload()
            .settle()
            .text()
            .contains("Adding was cancelled.")
    );
    assert!(
        trial
            .click("Start again")
            .settle()
            .text()
            .contains("make 10.")
    );
}

#[test]
fn another_control_clears_a_refusal_and_back_restores_it() {
    let mut trial = Trial::<Sums>::open("#/sums?count=4");
    let refusal = "The count must be a whole number from 1 to 99, not “x”.";
    assert!(trial.enter("Count to", "x").text().contains(refusal));
    assert!(!trial.click("Surprise").text().contains(refusal));
    assert!(trial.reload().back().text().contains(refusal));
    assert_eq!(trial.value("Count to"), "x");
}

#[test]
fn a_disabled_control_gives_its_reason() {
    let mut trial = Trial::<Sums>::open("#/sums?count=99");
    assert_eq!(trial.click("Surprise").link(), "#/sums?count=99");
    assert_eq!(trial.asked, [Effect::Say("Nothing beats 99.".to_owned())]);
}

#[test]
fn a_bad_link_is_named_until_the_address_changes() {
    let mut trial = Trial::<Sums>::open("#/sums?count=0");
    assert!(
        trial
            .notice()
            .unwrap()
            .contains("“count” must be a whole number")
    );
    assert!(
        trial
            .go("#/nowhere")
            .notice()
            .unwrap()
            .contains("“nowhere”")
    );
    assert_eq!(trial.go("#/sums?count=5").notice(), None);
}

#[test]
fn work_too_large_for_storage_survives_back_and_warns_of_a_reload() {
    let mut trial = Trial::<Sums>::open("#/sums?count=4");
    trial
        .click("Memo")
        .offer(&Event::Paste("x".repeat(3_000_000)))
        .app
        .shelve();
    assert!(trial.app.is_unsafe_to_leave());
    assert!(trial.go("#/sums?count=5").back().text().contains("3000000"));
    trial.offer(&Event::Paste("x".to_owned())).app.shelve();
    assert!(!trial.app.is_unsafe_to_leave());
}

#[test]
fn a_value_in_prose_stays_text() {
    let prose: Html<()> = el("p").markup_with("<b>{name}</b>", &[("name", "<i>&".to_owned())]);
    assert_eq!(prose.0.text, "<b>&lt;i>&amp;</b>");
}
