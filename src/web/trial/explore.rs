//! Drives a panel at random, as an impatient reader would, and holds it to the page's four rules.

use super::{Parcel, Trial, page};
use crate::web::event::{Event, Extent, File, Kind, Pointer, Spot, Touch, Wheel};
use crate::web::html::{Node, Reaction};
use crate::web::panel::{Effect, Effects, Panel};
use crate::web::work::Work;
use std::rc::Rc;

const NONSENSE: [&str; 5] = ["hello", "", "-1", "99999999999999999999999", "<b>1e999"];
const FAILURE: &str = "the test ended this worker";

pub struct Exploration {
    /// Links to start from. Keep their jobs small.
    pub links: &'static [&'static str],
    /// Texts to type, paste and drop, beside some nonsense.
    pub entries: &'static [&'static str],
    /// The labels of controls, and the keys, whose jobs are too slow for a test.
    pub avoid: &'static [&'static str],
    /// How many walks of 40 moves to take from each link.
    pub walks: u64,
}

impl Exploration {
    pub fn run<P: Panel>(&self) {
        for (index, link) in self.links.iter().enumerate() {
            for walk in 0..self.walks {
                let mut walk = Walk::<P> {
                    plan: self,
                    trial: Trial::open(link),
                    dice: Effects::new(walk << 8 | index as u64),
                    late: Vec::new(),
                    log: Log(vec![format!("open {link}")]),
                };
                assert_eq!(walk.trial.notice(), None);
                walk.check_link();
                (0..40).for_each(|_| walk.step());
                walk.check_link();
            }
        }
    }
}

/// Prints the moves that led to a failure.
struct Log(Vec<String>);

impl Drop for Log {
    fn drop(&mut self) {
        if std::thread::panicking() {
            println!("The moves:\n  {}", self.0.join("\n  "));
        }
    }
}

struct Walk<'a, P> {
    plan: &'a Exploration,
    trial: Trial<P>,
    dice: Effects,
    late: Vec<Parcel>,
    log: Log,
}

impl<P: Panel> Walk<'_, P> {
    fn below(&mut self, count: usize) -> usize {
        (self.dice.random() % count as u64) as usize
    }

    fn note(&mut self, line: &str) -> &mut Trial<P> {
        self.log.0.push(line.to_owned());
        &mut self.trial
    }

    fn entry(&mut self) -> &'static str {
        let entries = [self.plan.entries, self.plan.entries, &NONSENSE].concat();
        entries[self.below(entries.len())]
    }

    fn step(&mut self) {
        match self.below(28) {
            0 => self.check_work_is_kept(),
            1 => self.check_link(),
            2 => self.check_late_undo(),
            3 => self.check_failure(),
            4 => {
                let parcels = self.note("a job runs, and its answers are late").work();
                self.late.extend(parcels);
            }
            5 => {
                let parcels = std::mem::take(&mut self.late);
                self.note("late answers arrive").deliver(parcels);
            }
            6 => drop(self.note("reload").reload()),
            7 => drop(self.note("wait").wait(0.3)),
            8..=10 => drop(self.note("settle").settle()),
            11 | 12 => self.press_key(),
            13 => self.check_work_lasts(),
            14 => self.double_tap(),
            15 => drop(self.switch_mode()),
            16 => self.check_back(),
            _ => self.use_control(),
        }
        let is_busy =
            |node: &Node| node.tag() == "progress" || node.get("aria-busy") == Some("true");
        let looks_busy = self.trial.view().find(&is_busy).is_some();
        assert!(
            looks_busy || !self.trial.is_waiting(),
            "a job is running unseen"
        );
    }

    /// Acts, and checks any Undo that the action offers. Returns whether it did.
    fn react(&mut self, reaction: Option<Reaction>) -> bool {
        let replaces = matches!(&reaction, Some(Reaction::Act(action))
            if self.trial.app.panel().replaces(&**action).is_some());
        let before = replaces.then(|| (self.pieces_at_rest(), self.trial.app.steps_taken()));
        self.trial.react(reaction);
        match before {
            Some((before, steps)) if self.trial.app.steps_taken() > steps => {
                self.check_undo(&before);
                true
            }
            _ => false,
        }
    }

    /// The work, less any motion that is under way, which neither Undo nor a reload brings back.
    fn pieces_at_rest(&self) -> Vec<Work> {
        let panel = self.trial.app.panel();
        let route = self.trial.app.route();
        match panel.is_moving() {
            true => (route.restore)(&panel.snapshot()).unwrap().work(),
            false => panel.work(),
        }
    }

    /// The buttons that can be pressed, each with its name.
    fn buttons<'v>(&self, view: &'v Node) -> Vec<(String, &'v Node)> {
        let mut buttons = page::controls(view);
        buttons.retain(|(name, node)| {
            node.tag() == "button" && node.hears(Kind::Click) && !self.plan.avoid.contains(&&**name)
        });
        buttons
    }

    /// Rule 4: the second half of a double tap replaces no work unless the first half did.
    fn double_tap(&mut self) {
        let view = self.trial.view();
        let buttons = self.buttons(&view);
        if buttons.is_empty() {
            return;
        }
        let (name, node) = &buttons[self.below(buttons.len())];
        let replaces = matches!(node.react(&Event::Click), Some(Reaction::Act(action))
            if self.trial.app.panel().replaces(&*action).is_some());
        let steps = self.trial.app.steps_taken();
        let trial = self.note(&format!("double tap on “{name}”"));
        let has_replaced = trial.double_click_on(&view, node).app.steps_taken() > steps;
        // A button that steps, such as "Larger", may reach something to replace on its second step.
        let is_same = page::in_place_of(node, &view, &self.trial.view())
            .is_some_and(|it| page::identity(it) == page::identity(node));
        assert!(
            replaces || is_same || !has_replaced,
            "a double tap replaced work"
        );
    }

    /// Turns to another of the panel's modes. Returns whether it has any.
    fn switch_mode(&mut self) -> bool {
        let view = self.trial.view();
        let Some(modes) = view.find(&|node| node.selector == "div.choice") else {
            return false;
        };
        let mut modes = self.buttons(modes);
        modes.retain(|(_, node)| node.get("aria-pressed") == Some("false"));
        if modes.is_empty() {
            return false;
        }
        let (name, node) = &modes[self.below(modes.len())];
        let trial = self.note(&format!("switch to “{name}”"));
        trial.react(node.react(&Event::Click));
        true
    }

    fn press_key(&mut self) {
        let mut keys: Vec<_> = self
            .trial
            .panel()
            .shortcuts()
            .iter()
            .map(|it| it.key)
            .collect();
        keys.retain(|key| !self.plan.avoid.contains(key));
        if !keys.is_empty() {
            let key = keys[self.below(keys.len())];
            let action = self.note(&format!("key {key:?}")).app.action_for(key);
            self.react(action.map(Reaction::Act));
        }
    }

    fn use_control(&mut self) {
        let view = self.trial.view();
        let mut controls = page::controls(&view);
        controls.retain(|(name, _)| !self.plan.avoid.contains(&name.as_str()));
        // A grid's many cells together count as one control.
        let kind_of = |node: &Node| (node.selector, node.get("type").map(str::to_owned));
        let mut kinds: Vec<_> = controls.iter().map(|(_, node)| kind_of(node)).collect();
        kinds.sort_unstable();
        let mut kinds: Vec<_> = kinds
            .chunk_by(|a, b| a == b)
            .flat_map(|same| same.iter().take(12))
            .collect();
        let kind = kinds.swap_remove(self.below(kinds.len()));
        controls.retain(|(_, node)| kind_of(node) == *kind);
        let (name, node) = &controls[self.below(controls.len())];
        let kind = node.listeners[self.below(node.listeners.len())].0;
        for event in self.events(node, kind) {
            self.note(&format!("{event:?} on “{name}”"));
            if self.react(node.react(&event)) {
                return;
            }
            if let (Event::Input(text), true) = (&event, node.hears(Kind::Commit)) {
                self.check_entry_is_answered(node.get("id").unwrap_or(name), text);
            }
        }
    }

    fn events(&mut self, node: &Node, kind: Kind) -> Vec<Event> {
        let within = Extent {
            width: 48.0,
            height: 48.0,
            ratio: 2.0,
        };
        let spots = [0; 2].map(|_| Spot {
            x: self.below(48) as f64,
            y: self.below(48) as f64,
        });
        let number = |name| node.get(name).and_then(|text| text.parse::<f64>().ok());
        vec![match kind {
            Kind::Click => Event::Click,
            Kind::Input => Event::Input(match (number("min"), number("max"), number("step")) {
                (Some(low), Some(high), Some(step)) => {
                    let notch = self.below(((high - low) / step).round() as usize + 1) as f64;
                    (((low + notch * step) * 1e6).round() / 1e6).to_string()
                }
                _ if node.tag() == "select" => self.below(node.children.len().max(1)).to_string(),
                _ => self.entry().to_owned(),
            }),
            Kind::Commit => Event::Commit,
            Kind::Focus => Event::Focus,
            Kind::Hover => return vec![Event::Hover(true), Event::Hover(false)],
            Kind::Key => {
                let keys = [
                    "Enter",
                    " ",
                    "Escape",
                    "ArrowLeft",
                    "ArrowDown",
                    "Backspace",
                    "5",
                ];
                Event::Key(keys[self.below(keys.len())].to_owned())
            }
            Kind::Pointer => {
                let end = spots[self.below(2)];
                let touches = [
                    (Touch::Down, spots[0]),
                    (Touch::Move, end),
                    (Touch::Up, end),
                ];
                return touches
                    .map(|(touch, at)| {
                        Event::Pointer(Pointer {
                            touch,
                            id: 1,
                            at,
                            within,
                        })
                    })
                    .into();
            }
            Kind::Wheel => Event::Wheel(Wheel {
                at: spots[0],
                zoom: [0.5, 2.5][self.below(2)],
            }),
            Kind::Resize | Kind::Seen => return Vec::new(),
            Kind::Paste => Event::Paste(self.entry().to_owned()),
            Kind::File => {
                let bytes = [self.entry().as_bytes(), b"PK\x03\x04\0\0\xff"][self.below(2)];
                Event::File(Ok(File {
                    name: "a.txt".to_owned(),
                    bytes: Rc::new(bytes.to_vec()),
                }))
            }
        }]
    }

    /// Rule 1: work is never lost.
    fn check_work_is_kept(&mut self) {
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
    fn check_work_lasts(&mut self) {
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
    fn check_undo(&mut self, before: &[Work]) {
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
    fn check_late_undo(&mut self) {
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
    fn check_back(&mut self) {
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
    fn check_link(&mut self) {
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
    fn check_failure(&mut self) {
        if self.trial.is_waiting() {
            let text = self.note("the worker dies").fail(FAILURE).text();
            assert!(text.contains(FAILURE), "a job failed unseen: {text}");
        }
    }

    /// Rule 4: input is taken as meant, or answered.
    fn check_entry_is_answered(&mut self, label: &str, text: &str) {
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
