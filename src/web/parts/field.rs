//! A setting, and the text box that edits it.

use super::{button, problem};
use crate::link::Link;
use crate::web::event::{Event, Kind};
use crate::web::html::{Html, Node, Reaction, el};
use serde::{Deserialize, Serialize};
use std::{any::Any, fmt::Display};

const ID_PREFIX: &str = "field-";

/// Declares a setting once, for its link and for its box.
pub struct Setting<T> {
    /// Its key in links. The box's id is `field-` and this.
    pub key: &'static str,
    pub label: &'static str,
    /// How a sentence starts that refuses it, such as "The order".
    pub subject: &'static str,
    pub keyboard: Keyboard,
    /// The error is a clause, such as "must be odd, not 4".
    pub read: fn(&str) -> Result<T, String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keyboard {
    Digits,
    Decimal,
    /// Also for numbers that may be negative, since a phone's digits have no minus.
    Text,
    /// Several lines, which apply when the reader pastes, presses Apply or leaves the box.
    Lines,
}

impl<T> Setting<T> {
    /// Its value in `link`, if that is there and good.
    pub fn given(&self, link: &mut Link) -> Option<T> {
        link.read(self.key, self.read)
    }

    pub fn id(&self) -> String {
        format!("{ID_PREFIX}{}", self.key)
    }
}

#[derive(Clone)]
pub enum Edit {
    Type(String),
    Commit,
    Revert,
}

/// A value, what is being typed over it, and why that was refused.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Field<T> {
    value: T,
    draft: Draft,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Draft {
    text: Option<String>,
    refusal: Option<String>,
}

impl<T: Clone + PartialEq + Display> Field<T> {
    pub fn new(value: T) -> Self {
        let draft = Draft::default();
        Self { value, draft }
    }

    pub fn get(&self) -> T {
        self.value.clone()
    }

    /// Another control has set the value, so any draft and its refusal go.
    pub fn set(&mut self, value: T) {
        *self = Self::new(value);
    }

    /// For a box that mirrors a value kept elsewhere: `set`, if that value has changed. What is
    /// still being typed stays.
    pub fn follow(&mut self, value: T) {
        if self.has_draft() && self.draft.refusal.is_none() {
            self.value = value;
        } else if self.value != value {
            self.set(value);
        }
    }

    /// Whether the box holds something that has not been taken.
    pub fn has_draft(&self) -> bool {
        self.draft.text.is_some()
    }

    pub fn is_refused(&self) -> bool {
        self.draft.refusal.is_some()
    }

    /// Whether a commit would take a good value that differs from the present one.
    pub fn is_ready(&self, setting: &Setting<T>) -> bool {
        self.pending(setting).is_some()
    }

    /// That value.
    pub fn pending(&self, setting: &Setting<T>) -> Option<T> {
        let typed = (setting.read)(self.draft.text.as_deref()?).ok();
        typed.filter(|value| *value != self.value)
    }

    /// Returns the value if this edit commits a good one.
    pub fn edit(&mut self, edit: Edit, setting: &Setting<T>) -> Option<T> {
        self.edit_with(edit, setting.subject, &setting.read)
    }

    /// The same, where what is allowed depends on other settings.
    pub fn edit_with(
        &mut self,
        edit: Edit,
        subject: &str,
        read: &dyn Fn(&str) -> Result<T, String>,
    ) -> Option<T> {
        match edit {
            Edit::Revert => self.draft = Draft::default(),
            Edit::Type(text) => {
                // A refusal stays while it is being mended, so that nothing jumps under the hand.
                self.draft.refusal.take_if(|_| read(&text).is_ok());
                self.draft.text = Some(text);
            }
            Edit::Commit => match read(self.draft.text.as_ref()?) {
                Ok(value) => {
                    self.set(value);
                    return Some(self.get());
                }
                Err(clause) => self.draft.refusal = Some(format!("{subject} {clause}.")),
            },
        }
        None
    }

    /// The label and the box, with any refusal after them. It can stand in a `div.row`.
    pub fn view(&self, setting: &Setting<T>) -> Html<Edit> {
        let shown = self.value.to_string();
        (self.draft).view(setting.id(), setting.label, setting.keyboard, &shown)
    }
}

impl Draft {
    fn view(&self, id: String, label: &str, keyboard: Keyboard, value: &str) -> Html<Edit> {
        let input = match keyboard {
            Keyboard::Digits => el("input").attr("inputmode", "numeric"),
            Keyboard::Decimal => el("input").attr("inputmode", "decimal"),
            Keyboard::Text => el("input"),
            Keyboard::Lines => el("textarea").attr("rows", 3),
        };
        let has_draft = self.text.is_some();
        let input = input
            .attr("id", id)
            .attr("autocomplete", "off")
            .attr("autocapitalize", "off")
            .attr("spellcheck", false)
            .attr("aria-invalid", self.refusal.is_some())
            .attr("value", self.text.as_deref().unwrap_or(value))
            .on_input(Edit::Type)
            .on(Kind::Commit, move |_| has_draft.then_some(Edit::Commit))
            .on_key(move |key| (has_draft && key == "Escape").then_some(Edit::Revert));
        let field = el("label.field")
            .child(el("span").child(label))
            .child(input);
        let field = match keyboard {
            // Enter starts a new line there, so something else must say how to finish.
            Keyboard::Lines => el("div.lines")
                .child(field)
                .child(has_draft.then(|| button("Apply", Edit::Commit))),
            _ => field,
        };
        el("div.setting")
            .child(field)
            .child(problem(self.refusal.as_deref()))
    }
}

/// The actions that take what is being typed out of every setting's box, unless it was refused.
pub fn reverting_drafts(view: &Node) -> Vec<Box<dyn Any>> {
    let mut actions = Vec::from_iter(view.children.iter().flat_map(reverting_drafts));
    if view.get("id").is_some_and(|id| id.starts_with(ID_PREFIX))
        && view.get("aria-invalid") == Some("false")
        && let Some(Reaction::Act(action)) = view.react(&Event::Key("Escape".to_owned()))
    {
        actions.push(action);
    }
    actions
}
