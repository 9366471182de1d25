//! The shape that every panel has, and the folds that keep it simple.

use super::choice;
use crate::web::html::{Html, el};
use serde::{Deserialize, Serialize};

/// On a wide screen the stage stays in sight, with the rest in a column beside it. On a phone the
/// parts come in this order. An embed, or the full screen, has only the stage and `main`.
pub struct Layout<A> {
    /// The panel's CSS class.
    pub name: &'static str,
    pub title: &'static str,
    /// A sentence or two on what this is.
    pub lede: Html<A>,
    /// A `div.picture`, then its caption or transport. It is what a link opens, and what prints.
    pub stage: Vec<Html<A>>,
    /// The main action, in a control or two.
    pub main: Vec<Html<A>>,
    /// The other controls, most of them in folds.
    pub more: Vec<Html<A>>,
}

impl<A> Layout<A> {
    /// What needs the whole width can be added to the result, as a `div.wide`.
    pub fn view(self) -> Html<A> {
        let lede = el("div.lede").child(el("h2").child(self.title));
        el("section.panel")
            .class(self.name, true)
            .label(self.title)
            .child(lede.child(self.lede))
            .child(el("div.stage").children(self.stage))
            .child(el("div.main").children(self.main))
            .child(el("div.more").children(self.more))
    }
}

/// Puts a panel's modes where every panel has them: over the column, or at the top on a phone.
/// Each mode is a label, whether it is on show, and its action.
pub fn with_modes<A: Clone + 'static>(
    modes: impl IntoIterator<Item = (&'static str, bool, A)>,
    panel: Html<A>,
) -> Html<A> {
    el("div.with-modes")
        .child(choice("Mode", modes))
        .child(panel)
}

/// Which of a panel's folds are open, by title.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Folds(Vec<String>);

impl Folds {
    pub fn is_open(&self, title: &str) -> bool {
        self.0.iter().any(|open| open == title)
    }

    pub fn set(&mut self, title: &str, open: bool) {
        self.0.retain(|other| other != title);
        self.0.extend(open.then(|| title.to_owned()));
    }

    pub fn toggle(&mut self, title: &str) {
        self.set(title, !self.is_open(title));
    }

    /// `content` is built only while the fold is open.
    pub fn view<A: Clone + 'static>(
        &self,
        title: &'static str,
        toggle: fn(&'static str) -> A,
        content: impl FnOnce() -> Html<A>,
    ) -> Html<A> {
        let is_open = self.is_open(title);
        el("details")
            .flag("open", is_open)
            .child(el("summary").child(title).on_click(toggle(title)))
            .child(is_open.then(content))
    }
}
