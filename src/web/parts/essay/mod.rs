//! What a story is made of: chapters of prose, with a live figure every few paragraphs.
//! Its styles are in `www/essay.css`.

mod figure;
mod handout;
mod prediction;

pub use figure::{Figure, dial};
pub use handout::Task;
pub use prediction::{Prediction, answers};

use super::{QrCode, button, link};
use crate::link::Link;
use crate::text::field;
use crate::web::html::{Child, Html, el};
use crate::web::panel::Effects;
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;
use std::collections::BTreeMap;

/// The fixed part of a story.
pub struct Manuscript {
    /// Its name in links.
    pub route: &'static str,
    /// The CSS class of its own styles.
    pub class: &'static str,
    pub title: &'static str,
    /// HTML, in which `<!--chapter Title-->` starts a chapter, `<!--figure name-->` places a figure,
    /// `<!--lead name-->` places the one that an embed of its chapter shows, and `{name}` is a fact.
    pub text: &'static str,
}

impl Manuscript {
    /// Each chapter's title and text. The opening comes first, as chapter 0.
    fn chapters(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let mut parts = self.text.split("<!--chapter ");
        let opening = parts.next().map(|text| (self.title, text));
        (opening.into_iter()).chain(parts.filter_map(|part| part.split_once("-->")))
    }

    /// The number of the chapter that holds the figure with this name.
    pub fn chapter_of(&self, figure: &str) -> Option<usize> {
        let holds = |text| passages(text).any(|passage| passage.figure == Some(figure));
        self.chapters().position(|(_, text)| holds(text))
    }

    #[cfg(test)]
    pub fn figure_names(&self) -> impl Iterator<Item = &'static str> {
        (self.chapters().flat_map(|(_, text)| passages(text))).filter_map(|it| it.figure)
    }

    /// It can be copied as a link, but a click only scrolls, so that the figures stay as they are.
    pub fn link_to(&self, chapter: usize, label: impl Child<EssayAction>) -> Html<EssayAction> {
        link(label, &chapter_link(self.route, chapter)).on_click(EssayAction::GoTo(chapter))
    }

    fn read_chapter(&self, link: &mut Link) -> Option<usize> {
        let last = self.chapters().count() as u64 - 1;
        let chapter = link.read("chapter", |text| field::whole_number(text, 1..=last));
        chapter.map(|chapter| chapter as usize)
    }

    fn contents(&self) -> Html<EssayAction> {
        let titles = self.chapters().enumerate().skip(1);
        let items = titles.map(|(number, (title, _))| el("li").child(self.link_to(number, title)));
        let print = button("Print a handout", EssayAction::Print).class("skip", true);
        el("div.front-matter")
            .child(el("ol.contents").label("Chapters").children(items))
            .child(print)
    }

    fn heading(&self, number: usize, title: &'static str) -> Html<EssayAction> {
        let heading = match number {
            0 => el("h2.title").child(title),
            _ => el("h2").child(self.link_to(number, el("span").text(number)).child(title)),
        };
        heading.attr("id", chapter_id(number)).attr("tabindex", -1)
    }
}

/// A figure, unless the chapter has only just begun, and the prose up to the next one.
struct Passage {
    figure: Option<&'static str>,
    is_lead: bool,
    prose: &'static str,
}

fn passages(chapter: &'static str) -> impl Iterator<Item = Passage> {
    chapter.split("<!--").map(|part| {
        let (mark, prose) = part.split_once("-->").unwrap_or(("", part));
        Passage {
            figure: mark.split_once(' ').map(|(_, name)| name),
            is_lead: mark.starts_with("lead "),
            prose,
        }
    })
}

fn chapter_link(route: &str, chapter: usize) -> Link {
    Link::to(route).with_some("chapter", (chapter > 0).then_some(chapter))
}

fn chapter_id(chapter: usize) -> String {
    format!("chapter-{chapter}")
}

/// How far the reader has got in a story.
#[derive(Default, Serialize, Deserialize)]
pub struct Essay {
    route: String,
    /// It changes only when that chapter has left the view.
    chapter: usize,
    /// Whether each chapter is in view, once that is known.
    #[serde(skip)]
    in_view: BTreeMap<usize, bool>,
    /// The page's own address, and the code that leads a handout back to it.
    site: String,
    #[serde(skip)]
    qr_code: OnceCell<Option<QrCode>>,
}

#[derive(Clone)]
pub enum EssayAction {
    GoTo(usize),
    /// A chapter comes into view (true), or leaves it.
    Seen(usize, bool),
    Print,
}

impl Essay {
    /// Scrolls to the link's `chapter`.
    pub fn open(manuscript: &Manuscript, link: &mut Link, effects: &mut Effects) -> Self {
        let mut essay = Self {
            route: manuscript.route.to_owned(),
            site: effects.site.clone(),
            ..Self::default()
        };
        if let Some(chapter) = manuscript.read_chapter(link) {
            essay.scroll_to(chapter, effects);
        }
        essay
    }

    /// For [`crate::web::panel::Panel::revisit`].
    pub fn revisit(&mut self, manuscript: &Manuscript, link: &mut Link, effects: &mut Effects) {
        self.scroll_to(manuscript.read_chapter(link).unwrap_or(0), effects);
    }

    pub fn link(&self, manuscript: &Manuscript) -> Link {
        chapter_link(manuscript.route, self.chapter)
    }

    pub fn update(&mut self, action: EssayAction, effects: &mut Effects) {
        match action {
            EssayAction::GoTo(chapter) => {
                if chapter != self.chapter {
                    effects.leave_waypoint(chapter_link(&self.route, self.chapter));
                }
                self.scroll_to(chapter, effects);
            }
            EssayAction::Print => effects.print(),
            EssayAction::Seen(chapter, is_seen) => {
                self.in_view.insert(chapter, is_seen);
                if self.in_view.get(&self.chapter) == Some(&false) {
                    let first = self.in_view.iter().find(|(_, is_seen)| **is_seen);
                    self.chapter = first.map_or(self.chapter, |(chapter, _)| *chapter);
                }
            }
        }
    }

    fn scroll_to(&mut self, chapter: usize, effects: &mut Effects) {
        self.chapter = chapter;
        self.in_view.remove(&chapter);
        effects.reveal(chapter_id(chapter));
        effects.focus(chapter_id(chapter));
    }

    /// `facts` fill the manuscript's braces, and `figure` gives the figure that has a name.
    pub fn view<A: 'static>(
        &self,
        manuscript: &Manuscript,
        facts: &[(&str, String)],
        wrap: fn(EssayAction) -> A,
        figure: &dyn Fn(&str) -> Option<Figure<A>>,
    ) -> Html<A> {
        let chapter = |(number, (title, text))| {
            el("section")
                // An embed that names no chapter shows the first.
                .class("current", number == self.chapter.max(1))
                .on_seen(move |is_seen| wrap(EssayAction::Seen(number, is_seen)))
                .child(manuscript.heading(number, title).map(wrap))
                .children(body(text, facts, figure))
                .child((number == 0).then(|| manuscript.contents().map(wrap)))
        };
        el("article.story")
            .class(manuscript.class, true)
            .class("under-way", self.in_view.get(&0) == Some(&false))
            .children(manuscript.chapters().enumerate().map(chapter))
    }
}

/// A chapter's figures and prose. What follows an open question is there, but hidden.
fn body<A: 'static>(
    chapter: &'static str,
    facts: &[(&str, String)],
    figure: &dyn Fn(&str) -> Option<Figure<A>>,
) -> Vec<Html<A>> {
    let mut body = Vec::new();
    let mut is_withheld = false;
    for passage in passages(chapter) {
        if let Some(name) = passage.figure
            && let Some(figure) = figure(name)
        {
            let is_asking = figure.is_asking;
            let figure = (figure.view().class("lead", passage.is_lead))
                .attr("id", format_args!("figure-{name}"));
            let interlude = || el("p.interlude").child("This chapter goes on once you answer.");
            let framed = el("div").class("withheld", is_withheld).child(figure);
            body.push(framed.child(is_asking.then(|| interlude().unlinked())));
            is_withheld |= is_asking;
        }
        let prose = el("div.prose").class("withheld", is_withheld);
        body.push(prose.markup_with(passage.prose, facts));
    }
    body
}
