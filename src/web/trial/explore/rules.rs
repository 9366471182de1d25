//! The checks that hold a walk to the page's four rules.

use super::Walk;
use crate::web::event::{Event, Kind};
use crate::web::panel::{Effect, Panel};
use crate::web::trial::{Trial, page};
use crate::web::work::Work;

const FAILURE: &str = "the test ended this worker";

impl<P: Panel> Walk<'_, P> {
    /// Rule 1: work is never lost.
    pub fn check_work_is_kept(&mut self) {
        let before = self.rest();
        assert_eq!(
            self.note("reload").reload().settle().text(),
            before,
            "a reload lost work"
        );
        let trial = self
            .note("another panel, reload, and Back")
            .go("#/elsewhere")
            .reload()
            .back();
        assert_eq!(trial.settle().text(), before, "Back lost work");
        let tab = format!("#/{}", self.trial.routes[0].names[0]);
        let trial = self
            .note("another panel, and this one's tab")
            .go("#/elsewhere")
            .go(&tab);
        assert_eq!(trial.settle().text(), before, "changing tabs lost work");
    }

    /// Rule 1: work outlasts the browser's closing, and a new build.
    pub fn check_work_lasts(&mut self) {
        self.rest();
        let before = self.trial.pieces();
        let tab = format!("#/{}", self.trial.routes[0].names[0]);
        // Until the reader changes something there is only a link, which the address holds.
        self.trial.app.keep();
        if self.trial.app.has_written_what_is_shown() {
            let mut tomorrow = self
                .note("close the browser, and open the tab")
                .another_tab(&tab);
            assert_eq!(
                tomorrow.settle().pieces()[0],
                before[0],
                "closing the browser lost work"
            );
        }
        let after = self.note("a new build").redeploy().settle().pieces();
        assert_eq!(after[0], before[0], "a new build lost work");
    }

    /// Rule 1: Undo takes back what the last action replaced, and Redo replaces it again.
    pub fn check_undo(&mut self, before: &[Work]) {
        let replaced = self.trial.pieces();
        let undone = self.note("Undo").undo().pieces();
        if before != undone {
            let before = self.settled(before);
            let undone = self.settled(&undone);
            let is_restored = |piece: &Work| undone.contains(piece);
            assert!(
                before.iter().all(is_restored),
                "Undo left {undone:?} for {before:?}"
            );
        }
        let redone = self.note("Redo").redo().pieces();
        assert_eq!(redone[0].name, replaced[0].name, "Redo shows another mode");
    }

    /// The work as it is once its jobs have ended, since until then a link may be spelt otherwise.
    fn settled(&self, work: &[Work]) -> Vec<Work> {
        let Some((shown, others)) = work.split_first() else {
            return Vec::new();
        };
        let mut trial = Trial::<P>::open(&shown.link.to_string());
        let shown = trial.settle().pieces().swap_remove(0);
        [&[shown], others].concat()
    }

    /// Rule 1: an Undo that comes after other work touches no other mode, and no download.
    pub fn check_late_undo(&mut self) {
        self.rest();
        let steps = self.trial.app.steps_taken();
        if self.trial.undoable().is_none() {
            return;
        }
        let scope = self.note("Undo").undo().settle().pieces();
        let redone = self.note("Redo").redo().settle().pieces();
        if self.switch_mode() {
            (0..3).for_each(|_| self.use_control());
        }
        self.rest();
        if self.trial.app.steps_taken() != steps || self.trial.undoable().is_none() {
            return;
        }
        let before = self.trial.pieces();
        let asked = self.trial.asked.len();
        let after = self.note("Undo").undo().settle().pieces();
        let is_in_scope = |piece: &Work| {
            let find = |work: &[Work]| work.iter().find(|it| it.name == piece.name).cloned();
            piece.name == scope[0].name || find(&scope) != find(&redone)
        };
        // A panel with one piece of work on show in every mode has nothing apart to compare.
        if before[0].name != scope[0].name && !is_in_scope(&before[0]) {
            // A setting that all modes share, such as the palette, goes with the piece on show.
            let settings = |piece: &Work| {
                let link = piece.link.to_string();
                Vec::from_iter(link.split(['?', '&']).map(String::from))
            };
            let same = after.iter().find(|it| it.name == before[0].name);
            let (old, new) = (settings(&before[0]), same.map(settings).unwrap_or_default());
            let is_kept = |it: &String| new.contains(it) || settings(&after[0]).contains(it);
            let is_unchanged = old.iter().all(is_kept) && new.iter().all(|it| old.contains(it));
            assert!(
                same.is_some() && is_unchanged,
                "Undo changed {:?}",
                before[0]
            );
        }
        let is_download = |effect: &Effect| matches!(effect, Effect::Save { .. });
        assert!(
            !self.trial.asked[asked..].iter().any(is_download),
            "Undo saved a file"
        );
    }

    /// Rule 1: Back from a link returns to the work.
    pub fn check_back(&mut self) {
        self.rest();
        let before = self.trial.pieces();
        let link = self.plan.links[0];
        if link.contains('?') {
            let trial = self.note("follow a link, and Back").go(link).back();
            assert_eq!(
                trial.settle().pieces()[0],
                before[0],
                "following a link lost work"
            );
        }
    }

    /// Rule 2: what is shown and what is linked agree.
    pub fn check_link(&mut self) {
        self.rest();
        if self.trial.panel().link_caveat().is_some() {
            return;
        }
        let link = self.trial.link();
        self.note(&format!("open {link} in a new tab"));
        let mut other = Trial::<P>::open(&link);
        assert_eq!(
            other.notice(),
            None,
            "the panel wrote a link that it cannot read"
        );
        assert_eq!(
            other.settle().link(),
            link,
            "the link does not come back the same"
        );
        assert_eq!(
            other.stage(),
            self.trial.stage(),
            "the link shows something else"
        );
    }

    /// Rule 3: a job ends visibly.
    pub fn check_failure(&mut self) {
        if self.trial.is_waiting() {
            let text = self.note("the worker dies").fail(FAILURE).text();
            assert!(text.contains(FAILURE), "a job failed unseen: {text}");
        }
    }

    /// Rule 4: input is taken as meant, or answered.
    pub fn check_entry_is_answered(&mut self, label: &str, text: &str) {
        assert_eq!(self.trial.value(label), text, "typing was lost");
        if self.below(4) == 0 {
            return;
        }
        let link = self.trial.link();
        let view = self.note("Enter").view();
        if self.react(page::control(&view, label, Kind::Commit).react(&Event::Commit)) {
            return;
        }
        let view = self.trial.view();
        let controls = page::controls(&view);
        let field = controls
            .iter()
            .find(|(name, node)| name == label || node.get("id") == Some(label));
        if field.is_some_and(|(_, node)| node.get("aria-invalid") == Some("true")) {
            assert_eq!(self.trial.value(label), text, "a refused entry was lost");
            assert_eq!(self.trial.link(), link, "a refused entry changed the link");
            assert!(
                view.find(&|node| node.get("role") == Some("alert"))
                    .is_some(),
                "no reason"
            );
        }
    }

    /// Runs every job to its end, cancelled and failed ones too. Returns all that is on show.
    fn rest(&mut self) -> String {
        for _ in 0..10 {
            let view = self.note("settle").settle().view();
            let mut names = page::controls(&view).into_iter().map(|(name, _)| name);
            let Some(again) = names.find(|name| name == "Try again" || name == "Start again")
            else {
                break;
            };
            self.note(&again).click(&again);
        }
        let view = self.trial.settle().view();
        assert!(
            view.find(&|node| node.selector.contains("working"))
                .is_none(),
            "a job never ends"
        );
        assert!(
            !self.trial.text().contains(FAILURE),
            "an error outlived its cause"
        );
        self.trial.text()
    }
}
