//! A question that the reader answers, or skips, before the story does.

use crate::link::Link;
use crate::text::field;
use crate::web::html::{Child, Html, el};
use crate::web::parts::{button, choice};
use serde::{Deserialize, Serialize};

/// It is its own action: store the one that its view gives.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Prediction<T> {
    #[default]
    Open,
    Skipped,
    Made(T),
}

impl<T: Copy + PartialEq + 'static> Prediction<T> {
    /// For [`super::Figure::asking`].
    pub fn is_open(self) -> bool {
        self == Self::Open
    }

    /// The answers, each with its label, and a way to skip them while the question is open.
    pub fn view<L: Child<Self>>(self, options: impl IntoIterator<Item = (L, T)>) -> Html<Self> {
        let options = (options.into_iter()).map(|(label, answer)| (label, Self::Made(answer)));
        let skip = || button("Just show me", Self::Skipped).class("skip", true);
        el("div.prediction")
            .child(answers("Your prediction", options, self))
            .child(self.is_open().then(skip))
    }

    /// Reads what [`Self::write`] wrote.
    pub fn read(link: &mut Link, key: &str, all: &[T]) -> Self {
        let read = |text: &str| match text {
            "skipped" => Ok(Self::Skipped),
            _ => field::whole_number(text, 1..=all.len() as u64)
                .map(|number| Self::Made(all[number as usize - 1])),
        };
        link.read(key, read).unwrap_or(Self::Open)
    }

    /// Adds it to kept work, as `skipped` or as its answer's place among `all`, counted from 1.
    pub fn write(self, link: Link, key: &str, all: &[T]) -> Link {
        match self {
            Self::Open => link,
            Self::Skipped => link.with(key, "skipped"),
            Self::Made(answer) => {
                let place = all.iter().position(|other| *other == answer);
                link.with_some(key, place.map(|place| place + 1))
            }
        }
    }
}

/// A row of labelled values, of which the reader picks one.
pub fn answers<T: Copy + PartialEq + 'static, L: Child<T>>(
    question: &str,
    options: impl IntoIterator<Item = (L, T)>,
    chosen: T,
) -> Html<T> {
    let options = (options.into_iter()).map(|(label, value)| (label, value == chosen, value));
    choice(question, options).class("answers", true)
}
