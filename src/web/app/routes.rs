//! The panels, and how the shell holds one without knowing its type.

use crate::link::Link;
use crate::web::html::Node;
use crate::web::job::ServiceCall;
use crate::web::panel::{Effects, Panel, Shortcut, shortcut};
use crate::web::service::encode;
use crate::web::work::Work;
use crate::web::{bimagic, check, dance, magic, magic_story, puzzle, shapes, story};
use std::any::Any;

pub const DOMINOES: &str = "Dominoes";
pub const SQUARES: &str = "Magic squares";

/// In the order of the tabs. The bare address opens the first.
pub const ROUTES: &[Route] = &[
    route::<dance::Dance>(&["dance"], DOMINOES, "Dance", "The Aztec diamond"),
    route::<story::Story>(&["story"], DOMINOES, "Story", "Why do the corners freeze?"),
    route::<shapes::Shapes>(&["shapes"], DOMINOES, "Shapes", "Tile other shapes"),
    route::<magic::Magic>(&["magic"], SQUARES, "Build", "Build a magic square"),
    route::<magic_story::MagicStory>(
        &["magic-story"],
        SQUARES,
        "Story",
        "Why do magic squares work?",
    ),
    route::<puzzle::Puzzles>(
        &["puzzle", "repair"],
        SQUARES,
        "Puzzles",
        "Magic square puzzles",
    ),
    route::<bimagic::Bimagic>(&["bimagic"], SQUARES, "Bimagic", "Bimagic squares"),
    route::<check::Check>(&["check"], SQUARES, "Check", "Check a square"),
];

pub struct Route {
    /// Its names in links. The tab leads to the first.
    pub names: &'static [&'static str],
    pub subject: &'static str,
    pub tab: &'static str,
    pub title: &'static str,
    pub open: fn(&mut Link, &mut Effects) -> Box<dyn AnyPanel>,
    pub restore: fn(&[u8]) -> Option<Box<dyn AnyPanel>>,
}

pub const fn route<P: Panel>(
    names: &'static [&'static str],
    subject: &'static str,
    tab: &'static str,
    title: &'static str,
) -> Route {
    Route {
        names,
        subject,
        tab,
        title,
        open: |link, effects| Box::new(P::open(link, effects)),
        restore: |snapshot| {
            let mut panel: P = postcard::from_bytes(snapshot).ok()?;
            panel.restore();
            Some(Box::new(panel))
        },
    }
}

/// [`Panel`], with its types erased.
pub trait AnyPanel: Any {
    fn link(&self) -> Link;
    fn playing_link(&self) -> Option<Link>;
    fn link_caveat(&self) -> Option<&'static str>;
    fn revisit(&mut self, link: &mut Link, effects: &mut Effects);
    fn snapshot(&self) -> Vec<u8>;
    fn work(&self) -> Vec<Work>;
    /// With the words comes a copy of the action, for `undo`.
    fn replaces(&self, action: &dyn Any) -> Option<(&'static str, Box<dyn Any>)>;
    fn undo(&mut self, action: &dyn Any, earlier: Box<dyn Any>);
    fn only_watches(&self, action: &dyn Any) -> bool;
    fn links_name_places(&self) -> bool;
    fn update(&mut self, action: Box<dyn Any>, effects: &mut Effects);
    fn view(&self) -> Box<Node>;
    fn calls(&self) -> Vec<ServiceCall>;
    fn shortcuts(&self) -> Vec<Shortcut<Box<dyn Any>>>;
    fn is_moving(&self) -> bool;
    fn tick(&mut self, seconds: f64);

    /// The name of the piece of work that is on show.
    fn piece_on_show(&self) -> String {
        let first = self.work().into_iter().next();
        first.map(|piece| piece.name).unwrap_or_default()
    }
}

impl<P: Panel> AnyPanel for P {
    fn link(&self) -> Link {
        Panel::link(self)
    }

    fn playing_link(&self) -> Option<Link> {
        Panel::playing_link(self)
    }

    fn revisit(&mut self, link: &mut Link, effects: &mut Effects) {
        Panel::revisit(self, link, effects);
    }

    fn link_caveat(&self) -> Option<&'static str> {
        Panel::link_caveat(self)
    }

    fn snapshot(&self) -> Vec<u8> {
        encode(self)
    }

    fn work(&self) -> Vec<Work> {
        Panel::work(self)
    }

    fn replaces(&self, action: &dyn Any) -> Option<(&'static str, Box<dyn Any>)> {
        let action: &P::Action = action.downcast_ref()?;
        Some((Panel::replaces(self, action)?, Box::new(action.clone())))
    }

    fn undo(&mut self, action: &dyn Any, earlier: Box<dyn Any>) {
        if let (Some(action), Ok(earlier)) = (action.downcast_ref(), earlier.downcast()) {
            Panel::undo(self, action, *earlier);
            self.restore();
        }
    }

    fn only_watches(&self, action: &dyn Any) -> bool {
        action.downcast_ref().is_some_and(P::only_watches)
    }

    fn links_name_places(&self) -> bool {
        P::LINKS_NAME_PLACES
    }

    fn update(&mut self, action: Box<dyn Any>, effects: &mut Effects) {
        if let Ok(action) = action.downcast() {
            Panel::update(self, *action, effects);
        }
    }

    fn view(&self) -> Box<Node> {
        Panel::view(self).0
    }

    fn calls(&self) -> Vec<ServiceCall> {
        self.wants().into_iter().map(|want| want.0).collect()
    }

    fn shortcuts(&self) -> Vec<Shortcut<Box<dyn Any>>> {
        let erase = |it: Shortcut<_>| shortcut(it.key, it.meaning, Box::new(it.action) as _);
        Panel::shortcuts(self).into_iter().map(erase).collect()
    }

    fn is_moving(&self) -> bool {
        Panel::is_moving(self)
    }

    fn tick(&mut self, seconds: f64) {
        Panel::tick(self, seconds);
    }
}
