//! The story of the arctic circle. Its prose is `text.html`.

mod board;
mod bubble;
mod covering;
mod dancing;
mod facts;
mod forcing;
mod freezing;
mod handout;
mod sample;
#[cfg(test)]
mod tests;

use super::prelude::*;
use bubble::Bubble;
use covering::Covering;
use dancing::Dancing;
use essay::{Essay, EssayAction, Figure, Manuscript};
use forcing::Forcing;
use freezing::Freezing;

pub const SERVICES: &[ServiceEntry] = &[offer::<sample::Sampling>()];

const MANUSCRIPT: Manuscript = Manuscript {
    route: "story",
    class: "arctic-story",
    title: "Why do the corners freeze?",
    text: include_str!("text.html"),
};

const WORK: &str = "main";

#[derive(Serialize, Deserialize)]
pub struct Story {
    essay: Essay,
    covering: Covering,
    freezing: Freezing,
    forcing: Forcing,
    dancing: Dancing,
    bubble: Bubble,
    #[serde(skip)]
    facts: Vec<(&'static str, String)>,
}

#[derive(Clone)]
pub enum Action {
    Essay(EssayAction),
    Covering(covering::Action),
    Freezing(freezing::Action),
    Forcing(forcing::Action),
    Dancing(dancing::Action),
    Bubble(bubble::Action),
}

impl Panel for Story {
    type Action = Action;

    const LINKS_NAME_PLACES: bool = true;

    fn open(link: &mut Link, effects: &mut Effects) -> Self {
        // A link to a chapter finds the figures as the reader left them.
        let mut work = effects.kept(WORK).unwrap_or_default();
        let mut story = Self {
            essay: Essay::open(&MANUSCRIPT, link, effects),
            covering: Covering::open(&mut work),
            freezing: Freezing::open(&mut work),
            forcing: Forcing::default(),
            dancing: Dancing::new(effects),
            bubble: Bubble::open(&mut work),
            facts: Vec::new(),
        };
        story.restore();
        story
    }

    fn link(&self) -> Link {
        self.essay.link(&MANUSCRIPT)
    }

    fn work(&self) -> Vec<Work> {
        let work = self.freezing.write(self.covering.write(self.link()));
        vec![Work::new(WORK, self.bubble.write(work))]
    }

    fn revisit(&mut self, link: &mut Link, effects: &mut Effects) {
        self.essay.revisit(&MANUSCRIPT, link, effects);
    }

    fn update(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Essay(action) => self.essay.update(action, effects),
            Action::Covering(action) => self.covering.update(action),
            Action::Freezing(action) => self.freezing.update(action),
            Action::Forcing(action) => self.forcing.update(action),
            Action::Bubble(action) => self.bubble.update(action, effects),
            Action::Dancing(action) => self.dancing.update(action, effects),
        }
    }

    fn view(&self) -> Html<Action> {
        let figure = |name: &str| self.figure(name);
        (self
            .essay
            .view(&MANUSCRIPT, &self.facts, Action::Essay, &figure))
        .child(self.essay.handout(&MANUSCRIPT, handout::tasks()))
    }

    fn restore(&mut self) {
        self.facts = facts::all();
        self.freezing.sync();
        self.dancing.sync();
        self.bubble.sync();
    }

    fn wants(&self) -> Vec<JobRequest<Action>> {
        let samples = self.freezing.wants().map(|want| want.map(Action::Freezing));
        samples
            .chain(self.bubble.want().map(|want| want.map(Action::Bubble)))
            .chain(self.dancing.want().map(|want| want.map(Action::Dancing)))
            .collect()
    }

    fn is_moving(&self) -> bool {
        self.freezing.is_moving() || self.dancing.is_moving() || self.bubble.is_moving()
    }

    fn tick(&mut self, seconds: f64) {
        self.freezing.tick(seconds);
        self.dancing.tick(seconds);
        self.bubble.tick(seconds);
    }
}

impl Story {
    fn figure(&self, name: &str) -> Option<Figure<Action>> {
        if name == "opening" {
            return self.opening();
        }
        if name == "forcing" {
            return Some(self.forcing.figure().map(Action::Forcing));
        }
        if name == "bubble" {
            return Some(self.bubble.figure().map(Action::Bubble));
        }
        (self
            .covering
            .figure(name)
            .map(|it| it.map(Action::Covering)))
        .or_else(|| Some(self.freezing.figure(name)?.map(Action::Freezing)))
        .or_else(|| Some(self.dancing.figure(name)?.map(Action::Dancing)))
    }

    /// The picture that the story explains, with a short cut to the explanation.
    fn opening(&self) -> Option<Figure<Action>> {
        let (picture, another, link) = self.freezing.opening();
        let short_cut = MANUSCRIPT.link_to(MANUSCRIPT.chapter_of("forcing")?, "Skip to the answer");
        let control = el("div.row")
            .child(another.map(Action::Freezing))
            .child(short_cut.class("button", true).map(Action::Essay));
        let caption = "Pure chance laid every one of these dominoes.";
        let figure = Figure::new(picture.map(Action::Freezing), caption, control);
        Some(figure.opens_in("Dance", link))
    }
}
