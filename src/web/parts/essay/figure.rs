//! What every figure has: a picture, a sentence, one thing to do, and a way to its full panel.

use crate::link::Link;
use crate::web::html::{Html, el};
use crate::web::parts::{link, slider};
use std::fmt::Display;

pub struct Figure<A> {
    picture: Html<A>,
    caption: String,
    control: Html<A>,
    /// The name of a panel, and the link that opens the figure there.
    panel: Option<(&'static str, Link)>,
    is_success: bool,
    pub(super) is_asking: bool,
}

impl<A: 'static> Figure<A> {
    /// An empty caption is left out, for a control that brings its own.
    pub fn new(picture: Html<A>, caption: impl Into<String>, control: Html<A>) -> Self {
        Self {
            picture,
            caption: caption.into(),
            control,
            panel: None,
            is_success: false,
            is_asking: false,
        }
    }

    /// Adds a link such as "Open in Dance".
    pub fn opens_in(self, panel: &'static str, link: Link) -> Self {
        let panel = Some((panel, link));
        Self { panel, ..self }
    }

    /// Colours the caption, once the reader has got it.
    pub fn succeeding(self, is_success: bool) -> Self {
        Self { is_success, ..self }
    }

    /// While a figure is asking, the rest of its chapter is hidden, since that tells the answer.
    /// So its control must offer a way past the question.
    pub fn asking(self, is_asking: bool) -> Self {
        Self { is_asking, ..self }
    }

    /// Puts the state of a job that the figure is waiting for under its control.
    pub fn with_status(self, status: Option<Html<A>>) -> Self {
        let control = el("div.stack").child(self.control).child(status);
        Self { control, ..self }
    }

    pub fn map<B: 'static>(self, wrap: impl Fn(A) -> B + Clone + 'static) -> Figure<B> {
        Figure {
            picture: self.picture.map(wrap.clone()),
            caption: self.caption,
            control: self.control.map(wrap),
            panel: self.panel,
            is_success: self.is_success,
            is_asking: self.is_asking,
        }
    }

    pub(super) fn view(self) -> Html<A> {
        let caption = el("p.caption")
            .attr("aria-live", "polite")
            .class("good", self.is_success);
        let way_out = |(panel, to)| link(format!("Open in {panel}"), &to).class("open", true);
        el("figure")
            .unlinked()
            .child(self.picture)
            .child((!self.caption.is_empty()).then(|| caption.child(self.caption)))
            .child(el("div.control").child(self.control))
            .child(self.panel.map(way_out))
    }
}

/// A slider of whole numbers, with its name and its value.
pub fn dial(name: &str, shown: impl Display, range: [u32; 2], value: u32) -> Html<u32> {
    let slider = slider(name, range[0].into()..=range[1].into(), 1.0, value.into());
    el("div.dial")
        .child(el("b").attr("aria-hidden", true).child(name))
        .child(
            slider
                .attr("aria-valuetext", &shown)
                .map(|value| value as u32),
        )
        .child(el("span").attr("aria-hidden", true).text(shown))
}
