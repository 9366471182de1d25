//! The story of magic squares. Its prose is `text.html`.

mod even;
mod facts;
mod handout;
mod kept;
mod powers;
mod service;
mod slate;
#[cfg(test)]
mod tests;
mod three;
mod walking;
mod weaving;

use super::prelude::*;
use essay::{Essay, EssayAction, Figure, Manuscript};
use even::Even;
use powers::Powers;
use service::{Counter, Counts, Weaver};
use three::Three;
use walking::Walking;
use weaving::Weaving;

pub const SERVICES: &[ServiceEntry] = &[offer::<Counter>(), offer::<Weaver>()];

/// The name under which the reader's answers are kept.
const WORK: &str = "main";

const MANUSCRIPT: Manuscript = Manuscript {
    route: "magic-story",
    class: "magic-story",
    title: "Why do magic squares work?",
    text: include_str!("text.html"),
};

/// A link for a panel, to the chapter that holds the figure with this name.
pub fn chapter_link<A>(label: &str, figure: &str) -> Html<A> {
    let to = Link::to(MANUSCRIPT.route).with_some("chapter", MANUSCRIPT.chapter_of(figure));
    link(label, &to)
}

#[derive(Serialize, Deserialize)]
pub struct MagicStory {
    essay: Essay,
    three: Three,
    walking: Walking,
    even: Even,
    powers: Powers,
    weaving: Weaving,
    counting: Job<Counter>,
}

#[derive(Clone)]
pub enum Action {
    Essay(EssayAction),
    Three(three::Action),
    Walking(walking::Action),
    Even(even::Action),
    Powers(powers::Action),
    Weaving(weaving::Action),
    Counting(JobAction<Counter>),
}

impl Panel for MagicStory {
    type Action = Action;

    const LINKS_NAME_PLACES: bool = true;

    fn open(link: &mut Link, effects: &mut Effects) -> Self {
        // A link to a chapter finds the figures as the reader left them.
        let is_work = link.text(weaving::SEED_KEY).is_some();
        let kept = effects.kept(WORK).filter(|_| !is_work);
        let work = &mut kept.unwrap_or_else(|| link.clone());
        Self {
            essay: Essay::open(&MANUSCRIPT, link, effects),
            three: Three::open(work),
            walking: Walking::open(work),
            even: Even::open(work),
            powers: Powers::open(work),
            weaving: Weaving::open(work, effects),
            counting: Job::Running((), None),
        }
    }

    fn link(&self) -> Link {
        self.essay.link(&MANUSCRIPT)
    }

    fn work(&self) -> Vec<Work> {
        let work = self.walking.write(self.three.write(self.link()));
        let work = self.powers.write(self.even.write(work));
        vec![Work::new(WORK, self.weaving.write(work))]
    }

    fn revisit(&mut self, link: &mut Link, effects: &mut Effects) {
        self.essay.revisit(&MANUSCRIPT, link, effects);
    }

    fn update(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Essay(action) => self.essay.update(action, effects),
            Action::Three(action) => self.three.update(action),
            Action::Walking(action) => self.walking.update(action, effects),
            Action::Even(action) => self.even.update(action),
            Action::Powers(action) => self.powers.update(action),
            Action::Weaving(action) => self.weaving.update(action, effects),
            Action::Counting(action) => drop(self.counting.update(action)),
        }
    }

    fn view(&self) -> Html<Action> {
        let (facts, figure) = (facts::all(self.counts()), |name: &str| self.figure(name));
        (self.essay.view(&MANUSCRIPT, &facts, Action::Essay, &figure))
            .child(self.essay.handout(&MANUSCRIPT, handout::tasks()))
    }

    fn replaces(&self, action: &Action) -> Option<&'static str> {
        matches!(action, Action::Weaving(weaving::Action::Another)).then_some("New series")
    }

    fn undo(&mut self, _: &Action, earlier: Self) {
        self.weaving = earlier.weaving;
    }

    fn wants(&self) -> Vec<JobRequest<Action>> {
        let counts = self.counting.want().map(|want| want.map(Action::Counting));
        let threads = self.weaving.want().map(|want| want.map(Action::Weaving));
        counts.into_iter().chain(threads).collect()
    }

    fn is_moving(&self) -> bool {
        self.walking.is_moving()
    }

    fn tick(&mut self, seconds: f64) {
        self.walking.tick(seconds);
    }
}

impl MagicStory {
    fn counts(&self) -> Option<&Counts> {
        self.counting.done().map(|(_, counts)| counts)
    }

    fn figure(&self, name: &str) -> Option<Figure<Action>> {
        let status = || {
            let status = self.counting.status("Counting", |_| (0.0, String::new()));
            status.map(|it| it.map(Action::Counting))
        };
        Some(match name {
            "durer" => self.even.durer().map(Action::Even),
            "patterns" => self.even.patterns().map(Action::Even),
            "census" => (self.even.census(self.counts()).map(Action::Even)).with_status(status()),
            "squared" => self.powers.squared().map(Action::Powers),
            "rare" => (self.powers.rare(self.counts()).map(Action::Powers)).with_status(status()),
            "weave" => self.weaving.weave().map(Action::Weaving),
            "diagonals" => self.weaving.diagonals().map(Action::Weaving),
            "cubes" => match self.weaving.threads() {
                Some(it) => {
                    (self.powers.cubes(&it.trimagic, self.weaving.seed())).map(Action::Powers)
                }
                None => self.weaving.waiting().map(Action::Weaving),
            },
            _ => match self.three.figure(name) {
                Some(figure) => figure.map(Action::Three),
                None => self.walking.figure(name)?.map(Action::Walking),
            },
        })
    }
}
