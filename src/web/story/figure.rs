//! What every figure has: a picture, a sentence, one thing to do, and a way to its full panel.

use crate::web::prelude::*;

pub struct Figure<A> {
    pub picture: Html<A>,
    pub caption: String,
    /// The reader has got it.
    pub is_success: bool,
    pub control: Html<A>,
    pub link: Link,
}

impl<A> Figure<A> {
    pub fn new(picture: Html<A>, caption: impl Into<String>, control: Html<A>, link: Link) -> Self {
        Self {
            picture,
            caption: caption.into(),
            is_success: false,
            control,
            link,
        }
    }

    pub fn succeeding(self, is_success: bool) -> Self {
        Self { is_success, ..self }
    }

    pub fn view(self) -> Html<A> {
        let panel = if self.link.route() == "dance" {
            "Dance"
        } else {
            "Shapes"
        };
        let caption = el("p.caption")
            .attr("aria-live", "polite")
            .class("good", self.is_success);
        el("figure")
            .unlinked()
            .child(self.picture)
            .child((!self.caption.is_empty()).then(|| caption.child(self.caption)))
            .child(el("div.control").child(self.control))
            .child(link(format!("Open in {panel}"), &self.link).class("open", true))
    }
}

/// A slider of whole numbers, with its name and its value.
pub fn dial(name: &str, shown: impl std::fmt::Display, range: [u32; 2], value: u32) -> Html<u32> {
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

/// Answers to a question, of which the reader picks one.
pub fn answers(question: &str, options: &[&str], chosen: Option<usize>) -> Html<usize> {
    let options = options
        .iter()
        .enumerate()
        .map(|(at, &option)| (option, chosen == Some(at), at));
    choice(question, options).class("answers", true)
}

pub fn dance_link(order: u32, seed: u64) -> Link {
    Link::to("dance").with("order", order).with("seed", seed)
}
