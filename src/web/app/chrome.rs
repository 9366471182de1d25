//! What surrounds the panels: the navigation, the menu, the list of keys and the messages.

use super::sharing::{Motion, Poster, Share};
use super::{App, Direction, Route};
use crate::link::Link;
use crate::web::html::{Html, Node, el};
use crate::web::panel::{Effect, Effects, Shortcut, shortcut};
use crate::web::parts::{button, icon_button, icons, link};
use crate::web::work::Refusal;
use std::any::Any;

#[derive(Default)]
pub struct Chrome {
    /// The page's own address, without its fragment.
    pub site: String,
    pub is_full_screen: bool,
    /// Whether this is a phone or a tablet that can pass a link to its other apps.
    pub has_share_sheet: bool,
    /// What to add when the clipboard has taken the link that it is being given.
    pub copy_remark: Option<&'static str>,
    /// A problem with the address or the storage. It stays until it is dismissed, or the address changes.
    pub notice: Option<String>,
    /// Why the work could not be kept, once the reader has been told.
    storage_refusal: Option<Refusal>,
    toast: Option<Toast>,
    toasts: u32,
    sheet: Option<Sheet>,
}

struct Toast {
    sentence: String,
    offers: Option<Direction>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Sheet {
    Menu,
    Keys,
    QrCode(Poster),
    Forget,
    /// Text that the clipboard refused.
    CopyByHand(String),
}

#[derive(Clone)]
pub(super) enum Action {
    Toggle(Sheet),
    Close,
    Dismiss,
    Share(Share),
    ShowQrCode,
    FullScreen,
    Print,
    Retrace(Direction),
    Forget,
}

impl Chrome {
    pub fn say(&mut self, sentence: String) {
        self.toast = Some(Toast {
            sentence,
            offers: None,
        });
        self.toasts += 1;
    }

    pub fn offer_by_hand(&mut self, text: String, effects: &mut Effects) {
        self.copy_remark = None;
        self.sheet = Some(Sheet::CopyByHand(text));
        effects.focus("by-hand");
    }

    pub(super) fn offer(&mut self, sentence: String, direction: Direction) {
        self.toast = Some(Toast {
            sentence,
            offers: Some(direction),
        });
        self.toasts += 1;
    }

    /// Says once that the work could not be kept, and takes that back when it can be again.
    pub(super) fn tell_of_storage(&mut self, refusal: Option<Refusal>) {
        let sentence = |refusal| match refusal {
            Refusal::Blocked => {
                "This browser blocks storage, so your work will be gone when this tab closes. \
                 Copy the link to keep it."
            }
            Refusal::Full => {
                "This browser’s storage is too full for your latest work, so it will be gone when \
                 this tab closes. Copy the link or save a file to keep it."
            }
        };
        let told = std::mem::replace(&mut self.storage_refusal, refusal);
        if told != refusal {
            (self.notice).take_if(|notice| Some(notice.as_str()) == told.map(sentence));
            self.notice = (refusal.map(|it| sentence(it).to_owned())).or(self.notice.take());
        }
    }

    pub(super) fn clear(&mut self) {
        self.notice = None;
        self.toast = None;
        self.sheet = None;
    }

    /// The style sheet hides a toast after a few seconds, and its key starts that clock again.
    fn toast(&self) -> Html<Action> {
        let toast = self.toast.as_ref().map(|toast| {
            el("div.toast")
                .key(self.toasts)
                .child(el("span").child(toast.sentence.as_str()))
                .child((toast.offers).map(|it| button(it.label(), Action::Retrace(it))))
        });
        el("div.messages").attr("role", "status").child(toast)
    }
}

impl App {
    pub fn view(&self) -> Node {
        let is_bare = self.is_bare();
        let notice = self.chrome.notice.as_deref().map(|sentence| {
            let notice = el("div.notice.problem").attr("role", "alert");
            notice
                .child(el("span").child(sentence))
                .child(button("Dismiss", Action::Dismiss))
        });
        let panel = Html::from_node(self.panel().view()).key(self.visits);
        let page = el("div.app")
            .class("embed", is_bare)
            .child(if is_bare {
                self.way_out()
            } else {
                self.header()
            })
            .child(self.chrome.sheet.as_ref().map(|sheet| self.sheet(sheet)))
            .child(notice)
            .child(self.chrome.toast())
            .child(el("main").child(panel));
        *page.0
    }

    /// The action of a key pressed outside any field.
    pub fn action_for(&self, key: &str) -> Option<Box<dyn Any>> {
        if key == "Escape" && self.chrome.sheet.is_some() {
            return Some(Box::new(Action::Close));
        }
        let found = self.shortcuts().into_iter().find(|it| it.key == key);
        found.map(|it| it.action)
    }

    /// A key may lead to a box in the folds, which an embed and the full screen leave out.
    pub(super) fn explain_hidden_focus(&mut self, effects: &Effects) {
        let is_hidden = |id: &str| {
            let view = self.panel().view();
            let folds = view.find(&|node| node.selector == "div.more");
            folds.is_some_and(|it| it.find(&|node| node.get("id") == Some(id)).is_some())
        };
        let is_lost = |effect: &Effect| matches!(effect, Effect::Focus(id) if is_hidden(id));
        if self.is_bare() && effects.asked.iter().any(is_lost) {
            self.chrome
                .say("That box is only in the full page.".to_owned());
        }
    }

    fn is_bare(&self) -> bool {
        self.is_embedded() || self.chrome.is_full_screen
    }

    pub(super) fn update_chrome(&mut self, action: Action, effects: &mut Effects) {
        let open = self.chrome.sheet.take();
        match action {
            Action::Toggle(sheet) if open.as_ref() != Some(&sheet) => {
                self.chrome.sheet = Some(sheet);
                effects.focus("sheet");
            }
            Action::Toggle(_) | Action::Close => effects.focus("menu"),
            Action::Dismiss => self.chrome.notice = None,
            Action::Share(share) => self.share(share, effects),
            Action::ShowQrCode if matches!(open, Some(Sheet::QrCode(_))) => {}
            Action::ShowQrCode => {
                self.chrome.sheet = Some(Sheet::QrCode(self.poster()));
                effects.focus("sheet");
            }
            Action::FullScreen => effects.asked.push(Effect::FullScreen),
            Action::Print => effects.print(),
            Action::Retrace(direction) => self.retrace(direction, effects),
            Action::Forget => {
                self.forget(effects);
                effects.say("All your work on this device is forgotten.");
            }
        }
    }

    fn copy_link(&self) -> Action {
        Action::Share(Share::Link(self.usual_motion()))
    }

    /// The menu has the other kind of link from the one that Copy link gives.
    fn other_link_button(&self) -> Html<Action> {
        let (label, motion) = match self.usual_motion() {
            Motion::Still => ("Copy a link that plays", Motion::Playing),
            Motion::Playing => ("Copy a link that stands still", Motion::Still),
        };
        button(label, Action::Share(Share::Link(motion)))
    }

    fn shortcuts(&self) -> Vec<Shortcut<Box<dyn Any>>> {
        let own = [
            ("l", "Copy the link", self.copy_link()),
            ("q", "Show a QR code", Action::ShowQrCode),
            ("f", "Full screen", Action::FullScreen),
            ("?", "This list", Action::Toggle(Sheet::Keys)),
        ];
        let steps = [
            ("Ctrl+z", Direction::Undo),
            ("Ctrl+Shift+z", Direction::Redo),
        ];
        let steps = steps.into_iter().filter_map(|(key, direction)| {
            self.next_step(direction)?;
            Some((key, direction.label(), Action::Retrace(direction)))
        });
        let mut all = self.panel().shortcuts();
        for (key, meaning, action) in steps.chain(own) {
            if all.iter().all(|taken| taken.key != key) {
                all.push(shortcut(key, meaning, Box::new(action) as _));
            }
        }
        all
    }

    fn header(&self) -> Html<Action> {
        let shown = self.route();
        let to = |route: &Route| Link::to(route.names[0]);
        let subjects = self
            .routes
            .chunk_by(|one, other| one.subject == other.subject);
        let subjects = subjects.map(|routes| {
            let tabs = routes.iter().map(|route| {
                let current = if route.names == shown.names {
                    "page"
                } else {
                    "false"
                };
                link(route.tab, &to(route)).attr("aria-current", current)
            });
            el("div.subject")
                .class("current", routes[0].subject == shown.subject)
                .child(link(routes[0].subject, &to(&routes[0])))
                .child(el("div.tabs").children(tabs))
        });
        let menu = icon_button(icons::MENU, "Menu", Action::Toggle(Sheet::Menu))
            .attr("id", "menu")
            .attr("aria-expanded", self.chrome.sheet == Some(Sheet::Menu));
        el("header")
            .child(el("h1").child(el("span").child("Square Dance")))
            .child(el("nav").label("Panels").children(subjects))
            .child(match self.chrome.has_share_sheet {
                true => icon_button(icons::SHARE, "Share", Action::Share(Share::Sheet)),
                false => icon_button(icons::LINK, "Copy link", self.copy_link()),
            })
            .child(menu)
    }

    /// All that is left of the header round an embedded or projected figure.
    fn way_out(&self) -> Html<Action> {
        let ways = if self.chrome.is_full_screen {
            [
                icon_button(icons::QR_CODE, "Show a QR code", Action::ShowQrCode),
                icon_button(icons::CLOSE, "Leave full screen", Action::FullScreen),
            ]
        } else {
            [
                link("Square Dance ↗", &self.panel().link()).attr("target", "_blank"),
                icon_button(icons::FULL_SCREEN, "Full screen", Action::FullScreen),
            ]
        };
        let title = el("h1.visually-hidden").child(self.route().title);
        el("header.way-out").child(title).children(ways)
    }

    fn sheet(&self, sheet: &Sheet) -> Html<Action> {
        let (title, content) = match sheet {
            Sheet::Menu => (
                "Menu",
                el("div.menu").child(self.step_buttons()).children([
                    button("Copy link", self.copy_link()),
                    self.other_link_button(),
                    button("Show a QR code", Action::ShowQrCode),
                    button("Copy embed code", Action::Share(Share::EmbedCode)),
                    button("Full screen", Action::FullScreen),
                    button("Print", Action::Print),
                    button("Keys", Action::Toggle(Sheet::Keys)).class("for-keyboards", true),
                    button("Forget my work…", Action::Toggle(Sheet::Forget)),
                ]),
            ),
            Sheet::Forget => ("Forget my work", {
                let warning = "Your puzzles, boards, squares and settings are kept on this device, \
                    and nowhere else. Forgetting them cannot be undone.";
                let buttons = el("div.row")
                    .child(button("Keep it", Action::Close))
                    .child(button("Forget everything", Action::Forget));
                el("div.forget")
                    .child(el("p").child(warning))
                    .child(buttons)
            }),
            Sheet::QrCode(poster) => ("Scan to open this", poster.view()),
            Sheet::Keys => ("Keys", self.keys()),
            Sheet::CopyByHand(text) => ("The browser refused the clipboard", {
                let area = el("textarea").attr("id", "by-hand").flag("readonly", true);
                el("label")
                    .child("Copy this by hand")
                    .child(area.attr("value", text))
            }),
        };
        let close = icon_button(icons::CLOSE, "Close", Action::Close);
        let sheet = el("div.sheet")
            .attr("id", "sheet")
            .attr("role", "dialog")
            .attr("tabindex", -1)
            .label(title)
            .on_key(|key| (key == "Escape").then_some(Action::Close))
            .child(el("div.row").child(el("h2").child(title)).child(close))
            .child(content);
        el("div")
            .child(el("div.backdrop").on_click(Action::Close))
            .child(sheet)
    }

    /// Undo and Redo, each with the name of its step, for when their notice has faded.
    fn step_buttons(&self) -> Html<Action> {
        let buttons = [Direction::Undo, Direction::Redo].map(|direction| {
            let label = format!("{}: {}", direction.label(), self.next_step(direction)?);
            Some(button(label, Action::Retrace(direction)))
        });
        el("div.steps").children(buttons)
    }

    fn keys(&self) -> Html<Action> {
        let shortcuts = self.shortcuts();
        let lines = shortcuts
            .chunk_by(|one, other| one.meaning == other.meaning)
            .map(|line| {
                let keys = line.iter().map(|it| el("kbd").child(key_cap(it.key)));
                el("div")
                    .child(el("dt").children(keys))
                    .child(el("dd").child(line[0].meaning))
            });
        el("dl.keys").children(lines)
    }
}

fn key_cap(key: &str) -> String {
    let names = [
        (" ", "Space"),
        ("ArrowLeft", "←"),
        ("ArrowRight", "→"),
        ("Escape", "Esc"),
    ];
    match key.len() {
        1 if key != " " => key.to_ascii_uppercase(),
        _ => names
            .iter()
            .fold(key.to_owned(), |key, (name, cap)| key.replace(name, cap)),
    }
}
