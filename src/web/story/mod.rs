//! The story: one essay, with a live figure every few paragraphs.
//!
//! Its prose is `text.html`. There `<!--chapter Title-->` starts a chapter, `<!--figure name-->`
//! places a figure, `<!--lead name-->` places the one that an embed shows, and `{name}` is a fact.

mod board;
mod covering;
mod dancing;
mod facts;
mod figure;
mod freezing;
mod sample;
#[cfg(test)]
mod tests;

use super::prelude::*;
use covering::Covering;
use dancing::Dancing;
use freezing::Freezing;

pub const SERVICES: &[Offer] = &[offer::<sample::Sampling>()];

const TEXT: &str = include_str!("text.html");

/// The opening, which is chapter 0 and has no title, and then each chapter's title and text.
fn chapters() -> impl Iterator<Item = (&'static str, &'static str)> {
    let mut parts = TEXT.split("<!--chapter ");
    let opening = parts.next().map(|text| ("", text));
    opening
        .into_iter()
        .chain(parts.filter_map(|part| part.split_once("-->")))
}

#[derive(Serialize, Deserialize)]
pub struct Story {
    /// The chapter being read.
    chapter: usize,
    covering: Covering,
    freezing: Freezing,
    dancing: Dancing,
    /// For each chapter, once it is known. The one being read changes only when it has left the view.
    #[serde(skip)]
    in_view: Vec<Option<bool>>,
    #[serde(skip)]
    facts: Vec<(&'static str, String)>,
}

#[derive(Clone)]
pub enum Action {
    Covering(covering::Action),
    Freezing(freezing::Action),
    Dancing(dancing::Action),
    GoTo(usize),
    /// A chapter comes into view (true), or leaves it.
    Seen(usize, bool),
}

fn chapter_link(chapter: usize) -> Link {
    Link::to("story").with_some("chapter", (chapter > 0).then_some(chapter))
}

fn chapter_id(chapter: usize) -> String {
    format!("chapter-{chapter}")
}

impl Panel for Story {
    type Action = Action;

    fn open(link: &mut Link, effects: &mut Effects) -> Self {
        let last = chapters().count() as u64 - 1;
        let chapter = link.read("chapter", |text| words::whole_number(text, 1..=last));
        let mut story = Self {
            chapter: 0,
            covering: Covering::new(),
            freezing: Freezing::new(),
            dancing: Dancing::new(effects),
            in_view: Vec::new(),
            facts: Vec::new(),
        };
        story.restore();
        if let Some(chapter) = chapter {
            story.update(Action::GoTo(chapter as usize), effects);
        }
        story
    }

    fn link(&self) -> Link {
        chapter_link(self.chapter)
    }

    fn update(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Covering(action) => self.covering.update(action),
            Action::Freezing(action) => self.freezing.update(action),
            Action::Dancing(action) => self.dancing.update(action, effects),
            Action::GoTo(chapter) => {
                (self.chapter, self.in_view[chapter]) = (chapter, None);
                effects.reveal(chapter_id(chapter));
                effects.focus(chapter_id(chapter));
            }
            Action::Seen(chapter, is_seen) => {
                self.in_view[chapter] = Some(is_seen);
                if self.in_view[self.chapter] == Some(false) {
                    let first = self.in_view.iter().position(|it| *it == Some(true));
                    self.chapter = first.unwrap_or(self.chapter);
                }
            }
        }
    }

    fn view(&self) -> Html<Action> {
        let chapters = chapters().enumerate().map(|(number, (title, text))| {
            let heading = match number {
                0 => el("h2.title").child("Why do the corners freeze?"),
                _ => el("h2").child(chapter_anchor(number, el("span").text(number)).child(title)),
            };
            el("section")
                .class("current", number == self.chapter.max(1))
                .child(heading.attr("id", chapter_id(number)).attr("tabindex", -1))
                .on_seen(move |is_seen| Action::Seen(number, is_seen))
                .children(text.split("<!--").map(|part| self.part(part)))
                .child((number == 0).then(contents))
        });
        el("article.story").children(chapters)
    }

    fn restore(&mut self) {
        (self.facts, self.in_view) = (facts::all(), vec![None; chapters().count()]);
        self.freezing.sync();
        self.dancing.sync();
    }

    fn wants(&self) -> Vec<Want<Action>> {
        let samples = self.freezing.wants().map(|want| want.map(Action::Freezing));
        samples
            .chain(self.dancing.want().map(|want| want.map(Action::Dancing)))
            .collect()
    }

    fn is_moving(&self) -> bool {
        self.freezing.is_moving() || self.dancing.is_moving()
    }

    fn tick(&mut self, seconds: f64) {
        self.freezing.tick(seconds);
        self.dancing.tick(seconds);
    }
}

impl Story {
    /// A figure, if the part starts by naming one, and the prose that follows it.
    fn part(&self, part: &'static str) -> Html<Action> {
        let (mark, prose) = part.split_once("-->").unwrap_or(("", part));
        let figure = mark.split_once(' ').and_then(|(kind, name)| {
            let figure = (self.covering.view(name).map(|it| it.map(Action::Covering)))
                .or_else(|| Some(self.freezing.view(name)?.map(Action::Freezing)))
                .or_else(|| Some(self.dancing.view(name)?.map(Action::Dancing)))?;
            Some(
                figure
                    .attr("id", format_args!("figure-{name}"))
                    .class("lead", kind == "lead"),
            )
        });
        el("div")
            .child(figure)
            .child(el("div.prose").markup_with(prose, &self.facts))
    }
}

fn contents() -> Html<Action> {
    let titles = chapters().enumerate().skip(1);
    let items = titles.map(|(number, (title, _))| el("li").child(chapter_anchor(number, title)));
    el("ol.contents").label("Chapters").children(items)
}

/// It can be copied as a link, but a click only scrolls, so that the figures stay as they are.
fn chapter_anchor(number: usize, label: impl Child<Action>) -> Html<Action> {
    link(label, &chapter_link(number)).on_click(Action::GoTo(number))
}
