//! Drives a panel at random, as an impatient reader would, and holds it to the page's four rules.

mod rules;

use super::{Parcel, Trial, page};
use crate::web::event::{Event, Extent, File, Kind, Pointer, Spot, Touch, Wheel};
use crate::web::html::{Node, Reaction};
use crate::web::panel::{Effects, Panel};
use crate::web::work::Work;
use std::rc::Rc;

const NONSENSE: [&str; 5] = ["hello", "", "-1", "99999999999999999999999", "<b>1e999"];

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
}
