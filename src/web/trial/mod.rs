//! Uses a panel as a reader would, with no browser: the real app, with a pretend history and
//! storage, and the services run on the spot.

mod explore;
pub mod page;
mod released;
mod storage;
mod tests;

pub use explore::Exploration;

use super::app::{App, Direction, Route, Shelf, Stores, Taps, Visit, route};
use super::event::{Event, Extent, Kind};
use super::html::{Html, Node, Reaction, el};
use super::job::{News, ServiceCall};
use super::panel::{Effect, Effects, Panel};
use super::service::{Halt, Post, Server};
use super::work::Work;
use crate::link::Link;
use serde::{Deserialize, Serialize};
use std::{any::Any, collections::HashMap, marker::PhantomData, rc::Rc};
use storage::Storage;

pub struct Trial<P> {
    app: App,
    routes: &'static [Route],
    browser: Browser,
    history: Vec<(String, Option<Visit>)>,
    servers: HashMap<&'static str, Server>,
    effects: Effects,
    /// What the panel has asked of the browser: copies, files, links to follow, sentences.
    pub asked: Vec<Effect>,
    panel: PhantomData<P>,
}

/// What outlives the page.
#[derive(Clone, Default)]
struct Browser {
    tab: Rc<Storage>,
    device: Rc<Storage>,
    /// How many times the site has been deployed anew.
    deployments: u32,
}

impl Browser {
    fn stores(&self) -> Stores {
        let mut tab = Shelf::new(self.tab.clone());
        tab.build = format!("build {}:", self.deployments).leak();
        let device = self.device.clone();
        Stores { tab, device }
    }
}

/// An answer that a service has made, and that the panel has not yet been given.
pub struct Parcel(usize, Box<dyn Any>);

impl<P: Panel> Trial<P> {
    /// Opens a link in a new tab. Its jobs are left waiting: see [`Self::settle`].
    pub fn open(address: &str) -> Self {
        Self::open_in(Browser::default(), address)
    }

    fn open_in(browser: Browser, address: &str) -> Self {
        let name: &'static str = Link::parse(address).route().to_owned().leak();
        let known = super::app::ROUTES
            .iter()
            .find(|route| route.names.contains(&name));
        let names = known.map_or_else(|| &*vec![name].leak(), |route| route.names);
        let routes = vec![
            route::<P>(names, "", "", ""),
            route::<Elsewhere>(&["elsewhere"], "", "", ""),
        ];
        Self::start(routes.leak(), browser, address, Effects::new(7))
    }

    /// Opens a link in another tab of the same browser, as it might be on another day.
    pub fn another_tab(&mut self, address: &str) -> Self {
        self.app.keep();
        let browser = Browser {
            tab: Rc::default(),
            ..self.browser.clone()
        };
        let effects = Effects::new(self.effects.random());
        Self::start(self.routes, browser, address, effects)
    }

    fn start(
        routes: &'static [Route],
        browser: Browser,
        address: &str,
        mut effects: Effects,
    ) -> Self {
        let app = App::start(routes, browser.stores(), address, None, &mut effects);
        let mut trial = Self {
            app,
            routes,
            browser,
            history: vec![(address.to_owned(), None)],
            servers: HashMap::new(),
            effects,
            asked: Vec::new(),
            panel: PhantomData,
        };
        trial.arrive();
        trial
    }

    pub fn panel(&self) -> &P {
        (self.app.panel() as &dyn Any).downcast_ref().unwrap()
    }

    pub fn link(&self) -> String {
        self.app.panel().link().to_string()
    }

    /// The pieces that the panel keeps on the device.
    pub fn pieces(&self) -> Vec<Work> {
        self.app.panel().work()
    }

    /// The message about a bad link, if there is one.
    pub fn notice(&self) -> Option<&str> {
        self.app.chrome.notice.as_deref()
    }

    pub fn view(&self) -> Box<Node> {
        self.app.panel().view()
    }

    /// All the words on show, with what each box holds in brackets.
    pub fn text(&self) -> String {
        page::words(&self.view(), &|_| true)
    }

    /// The same, with the shell's messages and menu.
    pub fn whole_text(&self) -> String {
        page::words(&self.app.view(), &|_| true)
    }

    /// The words of the stage, less what links do not carry.
    pub fn stage(&self) -> String {
        let view = self.view();
        let stage = view.find(&|node| node.selector == "div.stage");
        page::words(stage.unwrap_or(&view), &|node| {
            node.get("data-unlinked").is_none()
        })
    }

    /// What the control with this label holds.
    pub fn value(&self, label: &str) -> String {
        page::control(&self.view(), label, Kind::Input)
            .get("value")
            .unwrap()
            .to_owned()
    }

    pub fn act(&mut self, action: P::Action) -> &mut Self {
        self.react(Some(Reaction::Act(Box::new(action))))
    }

    /// Gives an event to the control with this label, text or id.
    pub fn send(&mut self, label: &str, event: Event) -> &mut Self {
        self.react(page::control(&self.view(), label, event.kind()).react(&event))
    }

    pub fn click(&mut self, label: &str) -> &mut Self {
        self.send(label, Event::Click)
    }

    /// Clicks twice in one place, whatever stands there the second time.
    pub fn double_click(&mut self, label: &str) -> &mut Self {
        let view = self.view();
        let first = page::control(&view, label, Kind::Click);
        self.double_click_on(&view, first)
    }

    fn double_click_on(&mut self, view: &Node, first: &Node) -> &mut Self {
        let mut taps = Taps::default();
        taps.admit(page::identity(first), false);
        let after = self.react(first.react(&Event::Click)).view();
        let second = page::in_place_of(first, view, &after);
        let second = second.filter(|node| taps.admit(page::identity(node), true));
        self.react(second.and_then(|node| node.react(&Event::Click)))
    }

    /// Presses a button of the shell's, such as the menu's.
    pub fn click_in_shell(&mut self, label: &str) -> &mut Self {
        self.react(page::control(&self.app.view(), label, Kind::Click).react(&Event::Click))
    }

    /// The words that name what Undo would take back.
    pub fn undoable(&self) -> Option<&'static str> {
        self.app.next_step(Direction::Undo)
    }

    pub fn undo(&mut self) -> &mut Self {
        self.retrace(Direction::Undo)
    }

    pub fn redo(&mut self) -> &mut Self {
        self.retrace(Direction::Redo)
    }

    fn retrace(&mut self, direction: Direction) -> &mut Self {
        let what = self
            .app
            .next_step(direction)
            .expect("there is no such step");
        let label = format!("{}: {what}", direction.label());
        self.click_in_shell("Menu").click_in_shell(&label)
    }

    /// Types without finishing, drags a slider, picks a list's option by number, or ticks a box.
    pub fn input(&mut self, label: &str, text: &str) -> &mut Self {
        self.send(label, Event::Input(text.to_owned()))
    }

    /// Types, and presses Enter.
    pub fn enter(&mut self, label: &str, text: &str) -> &mut Self {
        self.input(label, text).send(label, Event::Commit)
    }

    pub fn key(&mut self, key: &str) -> &mut Self {
        self.react(self.app.action_for(key).map(Reaction::Act))
    }

    /// Pastes or drops something outside any field.
    pub fn offer(&mut self, event: &Event) -> &mut Self {
        let view = self.view();
        self.react(
            view.find(&|node| node.hears(event.kind()))
                .and_then(|node| node.react(event)),
        )
    }

    /// Runs frames for this long, or until nothing moves.
    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        for _ in 0..(seconds * 20.0).ceil() as usize {
            if self.app.panel().is_moving() {
                self.app.tick(0.05);
            }
        }
        self
    }

    /// Pauses play, and lets every motion and job end.
    pub fn settle(&mut self) -> &mut Self {
        for _ in 0..200 {
            if self
                .view()
                .find(&|node| node.get("aria-label") == Some("Pause"))
                .is_some()
            {
                self.click("Pause");
            } else if self.app.panel().is_moving() {
                self.wait(0.5);
            } else if self.is_waiting() {
                let parcels = self.work();
                self.deliver(parcels);
            } else {
                return self;
            }
        }
        panic!("{} never settles", self.link());
    }

    pub fn is_waiting(&self) -> bool {
        !self.app.calls().is_empty()
    }

    /// Runs the first wanted job, and keeps its answers back, so that they can arrive late.
    pub fn work(&mut self) -> Vec<Parcel> {
        let Some((route, call)) = self.app.calls().into_iter().next() else {
            return Vec::new();
        };
        let start = || {
            let mut offers = super::SERVICES
                .iter()
                .chain([&tests::SERVICES])
                .copied()
                .flatten();
            (offers
                .find(|it| it.name == call.service)
                .expect("not in SERVICES")
                .start)()
        };
        let mut post = Letters::default();
        let server = self.servers.entry(call.service).or_insert_with(start);
        match server(&call.request, &mut post) {
            Ok(reply) => post.post(News::Done(reply)),
            Err(Halt::Failed(cause)) => post.post(News::Failed(cause)),
            Err(Halt::Paused) => {}
        }
        let parcel = |(news, attachment)| Parcel(route, (call.deliver)(news, attachment));
        post.sent.into_iter().map(parcel).collect()
    }

    pub fn deliver(&mut self, parcels: Vec<Parcel>) -> &mut Self {
        for Parcel(route, action) in parcels {
            self.app.deliver(route, action, &mut self.effects);
        }
        self.react(None)
    }

    /// The worker of the first wanted job dies.
    pub fn fail(&mut self, cause: &str) -> &mut Self {
        let fail = |(route, call): (_, ServiceCall)| {
            Parcel(
                route,
                (call.deliver)(News::Failed(cause.to_owned()), Vec::new()),
            )
        };
        let parcels = self.app.calls().into_iter().take(1).map(fail).collect();
        self.deliver(parcels)
    }

    pub fn reload(&mut self) -> &mut Self {
        self.app.keep();
        let (address, entry) = self.history.last().unwrap();
        let stores = self.browser.stores();
        self.app = App::start(self.routes, stores, address, *entry, &mut self.effects);
        self.arrive()
    }

    /// Reloads the page from a new build, which cannot read this one's states.
    pub fn redeploy(&mut self) -> &mut Self {
        self.browser.deployments += 1;
        self.reload()
    }

    /// Follows a link in the same tab. `#/elsewhere` stands for another panel.
    pub fn go(&mut self, address: &str) -> &mut Self {
        self.history.push((address.to_owned(), None));
        self.app.visit(address, None, &mut self.effects);
        self.arrive()
    }

    pub fn back(&mut self) -> &mut Self {
        self.history.pop();
        let (address, entry) = self.history.last().expect("nowhere to go back to");
        self.app.visit(address, *entry, &mut self.effects);
        self.arrive()
    }

    fn arrive(&mut self) -> &mut Self {
        self.react(None)
    }

    fn react(&mut self, reaction: Option<Reaction>) -> &mut Self {
        match reaction {
            Some(Reaction::Act(action)) => self.app.act(action, &mut self.effects),
            Some(Reaction::Focus(id)) => self.effects.focus(id),
            Some(Reaction::Explain(reason)) => self.effects.say(reason),
            None => {}
        }
        self.lay_out();
        for effect in std::mem::take(&mut self.effects.asked) {
            match effect {
                Effect::Waypoint(left) => {
                    let entry = (left.to_string(), Some(self.app.present_visit()));
                    self.history.insert(self.history.len() - 1, entry);
                }
                Effect::Scroll(_) | Effect::KeepInSight(_) => {}
                effect => self.asked.push(effect),
            }
        }
        *self.history.last_mut().unwrap() = (
            self.app.address().to_string(),
            Some(self.app.present_visit()),
        );
        self
    }

    /// Everything is small, and in view.
    fn lay_out(&mut self) {
        let extent = Extent {
            width: 48.0,
            height: 48.0,
            ratio: 2.0,
        };
        let view = self.view();
        for event in [Event::Resize(extent), Event::Seen(true)] {
            for node in page::all(&view) {
                if let Some(Reaction::Act(action)) = node.react(&event) {
                    self.app.inform(action, &mut self.effects);
                }
            }
        }
    }
}

#[derive(Default)]
struct Letters {
    sent: Vec<(News, Vec<u8>)>,
    attachment: Vec<u8>,
}

impl Letters {
    fn post(&mut self, news: News) {
        self.sent.push((news, std::mem::take(&mut self.attachment)));
    }
}

impl Post for Letters {
    fn is_due(&self) -> bool {
        self.sent.len() < 3
    }

    fn attach(&mut self, bytes: &[u8]) {
        self.attachment = bytes.to_vec();
    }

    fn report(&mut self, progress: &[u8]) {
        self.post(News::Progress(progress.to_vec()));
    }
}

#[derive(Serialize, Deserialize)]
struct Elsewhere;

impl Panel for Elsewhere {
    type Action = ();

    fn open(_: &mut Link, _: &mut Effects) -> Self {
        Self
    }

    fn link(&self) -> Link {
        Link::to("elsewhere")
    }

    fn update(&mut self, (): (), _: &mut Effects) {}

    fn view(&self) -> Html<()> {
        el("p")
    }
}
