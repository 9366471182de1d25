//! Tests the shell and the shared parts, through a panel that is as small as one can be.

use super::{Exploration, Trial};
use crate::web::event::Event;
use crate::web::panel::Effect;
use crate::web::prelude::*;
use crate::web::work::Store;

pub const SERVICES: &[ServiceEntry] = &[offer::<Adding>()];

const COUNT: Setting<u64> = Setting {
    key: "count",
    label: "Count to",
    subject: "The count",
    keyboard: Keyboard::Digits,
    read: |text| field::whole_number(text, 1..=99),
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
            memo: link.text("memo").unwrap_or_default().to_owned(),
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

    fn work(&self) -> Vec<Work> {
        let memo = Some(&self.memo).filter(|memo| !memo.is_empty());
        vec![Work::new("main", self.link().with_some("memo", memo))]
    }

    fn undo(&mut self, _: &Action, earlier: Self) {
        self.count = earlier.count;
        self.total = earlier.total;
    }

    fn replaces(&self, action: &Action) -> Option<&'static str> {
        matches!(action, Action::Surprise).then_some("New count")
    }

    fn wants(&self) -> Vec<JobRequest<Action>> {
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
fn another_control_clears_a_refusal_and_undo_restores_it() {
    let mut trial = Trial::<Sums>::open("#/sums?count=4");
    let refusal = "The count must be a whole number from 1 to 99, not “x”.";
    assert!(trial.enter("Count to", "x").text().contains(refusal));
    assert!(!trial.click("Surprise").text().contains(refusal));
    assert!(trial.undo().reload().text().contains(refusal));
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
fn undo_and_redo_go_step_by_step_and_leave_the_history_alone() {
    let mut trial = Trial::<Sums>::open("#/sums?count=4");
    let second = trial.key("n").link();
    let third = trial.key("n").link();
    trial.offer(&paste("later"));
    assert_eq!(trial.key("Ctrl+z").link(), second);
    assert_eq!(trial.click_in_shell("Redo").link(), third);
    assert_eq!(trial.undo().undo().link(), "#/sums?count=4");
    assert_eq!((trial.undoable(), trial.history.len()), (None, 1));
    assert_eq!(trial.panel().memo, "later");
}

#[test]
fn what_is_being_typed_outlasts_a_change_of_its_setting() {
    let mut field = Field::new(3);
    field.edit(Edit::Type("30".into()), &COUNT);
    field.follow(4);
    assert_eq!(field.edit(Edit::Commit, &COUNT), Some(30));
}

fn paste(text: &str) -> Event {
    Event::Paste(text.to_owned())
}

/// Every key and value on the device.
fn stored(trial: &mut Trial<Sums>) -> Vec<[String; 2]> {
    trial.app.keep();
    let device = &trial.browser.device;
    let item = |key: String| [key.clone(), device.get(&key).unwrap()];
    device.keys().into_iter().map(item).collect()
}

#[test]
fn the_stored_form_is_the_released_one() {
    let mut trial = Trial::<Sums>::open("#/sums?count=4");
    assert!(stored(trial.settle().click("Memo")).is_empty());
    assert_eq!(
        stored(trial.enter("Count to", "5")),
        [["squaredance/work/1/sums/1/main", "#/sums?count=5"]]
    );
    assert_eq!(
        stored(trial.offer(&paste("a\nb"))),
        [[
            "squaredance/work/1/sums/2/main",
            "#/sums?count=5&memo=a%0Ab\n#/sums?count=5"
        ]]
    );
}

#[test]
fn two_tabs_keep_their_own_work_and_a_third_opens_the_latest() {
    let mut first = Trial::<Sums>::open("#/sums");
    let mut second = first
        .enter("Count to", "11")
        .offer(&paste("one"))
        .another_tab("#/sums");
    assert_eq!(second.panel().memo, "one");
    second
        .enter("Count to", "22")
        .offer(&paste("two"))
        .redeploy();
    assert_eq!(first.redeploy().panel().memo, "one");
    assert_eq!(second.redeploy().panel().memo, "two");
    assert_eq!(first.another_tab("#/sums").link(), "#/sums?count=22");
    assert_eq!(first.another_tab("").link(), "#/sums?count=3");
}

#[test]
fn a_link_that_opens_in_place_of_work_can_be_undone() {
    let mut today = Trial::<Sums>::open("#/sums");
    let mut tomorrow = today.enter("Count to", "11").another_tab("#/elsewhere");
    let mut arriving = today.another_tab("#/sums?count=5");
    assert!(!arriving.whole_text().contains("Undo"));
    assert_eq!(arriving.undo().link(), "#/sums?count=11");
    assert_eq!(today.go("#/sums?count=5").undo().link(), "#/sums?count=11");
    assert_eq!(
        tomorrow.go("#/sums?count=5").undo().link(),
        "#/sums?count=11"
    );
}

#[test]
fn the_front_page_opens_afresh_and_its_tab_finds_the_work() {
    let mut today = Trial::<Sums>::open("#/sums");
    let mut tomorrow = today.enter("Count to", "11").another_tab("");
    assert_eq!(tomorrow.link(), "#/sums?count=3");
    assert_eq!(tomorrow.go("#/sums").link(), "#/sums?count=11");
}

#[test]
fn the_links_of_an_embed_in_a_frame_lead_to_embeds() {
    let mut embed = Trial::<Sums>::open("#/sums?embed=1");
    embed.app.stays_embedded = true;
    assert!(stored(embed.go("#/sums?count=5").enter("Count to", "7")).is_empty());
}

#[test]
fn an_embed_neither_stores_nor_finds_anything() {
    let mut page = Trial::<Sums>::open("#/sums");
    let mut embed = page.enter("Count to", "11").another_tab("#/sums?embed=1");
    let before = stored(&mut page);
    assert_eq!(embed.link(), "#/sums?count=3");
    assert_eq!(stored(embed.enter("Count to", "7")), before);
    assert!(embed.browser.tab.keys().is_empty());
}

#[test]
fn full_storage_is_told_while_it_lasts_and_the_older_work_stays() {
    let mut trial = Trial::<Sums>::open("#/sums?count=4");
    let before = stored(trial.offer(&paste("short")));
    assert_eq!(stored(trial.offer(&paste(&"x".repeat(3_000_000)))), before);
    assert!(trial.notice().unwrap().contains("too full"));
    stored(trial.offer(&paste("x")));
    assert_eq!(trial.notice(), None);
}

#[test]
fn blocked_storage_is_told_once_there_is_work_to_lose() {
    let mut trial = Trial::<Sums>::open("#/sums?count=4");
    trial.browser.device.is_blocked.set(true);
    stored(trial.settle());
    assert_eq!(trial.notice(), None);
    stored(trial.enter("Count to", "5"));
    assert!(trial.notice().unwrap().contains("blocks storage"));
}

#[test]
fn the_menu_forgets_our_records_of_any_version_and_no_one_elses() {
    let mut trial = Trial::<Sums>::open("#/sums?count=4");
    let device = trial.browser.device.clone();
    for key in ["squaredance/work/2/sums/9/main", "theme"] {
        device.set(key, "?").unwrap();
    }
    assert_eq!(stored(trial.enter("Count to", "5")).len(), 3);
    trial
        .click_in_shell("Menu")
        .click_in_shell("Forget my work…");
    assert_eq!(
        stored(trial.click_in_shell("Forget everything")),
        [["theme", "?"]]
    );
    assert_eq!(trial.reload().link(), "#/sums?count=3");
}

#[test]
fn old_records_of_one_piece_do_not_pile_up() {
    let mut trial = Trial::<Sums>::open("#/sums");
    for count in 10..30 {
        trial.enter("Count to", &count.to_string()).reload();
    }
    assert_eq!(stored(&mut trial).len(), 5);
}

#[test]
fn a_fresh_seed_fits_a_spreadsheet() {
    let mut effects = Effects::new(1);
    let digits = (0..100).map(|_| effects.fresh_seed().to_string().len());
    assert_eq!(digits.max(), Some(15));
}

#[test]
fn a_value_in_prose_stays_text() {
    let prose: Html<()> = el("p").markup_with("<b>{name}</b>", &[("name", "<i>&".to_owned())]);
    assert_eq!(prose.0.text, "<b>&lt;i>&amp;</b>");
}
