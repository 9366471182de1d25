//! The Bimagic panel: one square, how it was made, and the census of all that the method reaches.

mod board;
mod census;
mod gallery;
mod heat_map;
mod service;
mod settings;
mod story;
mod twins;
mod workshop;

pub use service::BimagicService;

use super::dom::{El, by_id};
use super::panel::{Handle, Panel};
use super::player::Player;
use super::transport::{Command, Transport};
use super::{share, shell};
use crate::bimagic::{self, Choice, Construction, ORDERS};
use crate::link::Link;
use crate::magic::{Notation, Square};
use crate::words;
use board::Board;
use census::CensusView;
use heat_map::HeatMap;
use settings::Settings;
use story::{Step, Story};
use twins::Twins;
use web_sys::Event;

/// Above this order the squares of the numbers no longer fit in a table.
const LARGEST_TABLE: usize = 9;

pub struct BimagicPanel {
    settings: Settings,
    /// Verified. `None` at a dead end.
    square: Option<Square>,
    /// At order 8 alone.
    story: Option<Story>,
    player: Player,
    transport: Transport,
    twins: Twins,
    board: Board,
    heat_map: HeatMap,
    census: CensusView,
    /// Whether the controls show the present settings, which spares a playing story the work.
    controls_are_current: bool,
}

impl Panel for BimagicPanel {
    const ROUTE: &'static str = "bimagic";

    fn mount(handle: &Handle<Self>) -> Self {
        let complaint = part("complaint");
        handle.on_field("bimagic-order", "The order", &complaint, |panel, text| {
            panel.set_order(settings::order(text)?);
            Ok(())
        });
        handle.on_field("bimagic-seed", "The seed", &complaint, |panel, text| {
            panel.set_seed(words::seed(text)?);
            Ok(())
        });
        handle.on_click("bimagic-another", Self::another);
        handle.on_click("bimagic-how", |panel| {
            panel.command(Command::Last);
            panel.command(Command::PlayOrPause);
            by_id(Self::ROUTE).scroll_into_view_with_bool(true);
        });
        for order in ORDERS {
            add_button(&part("orders"), order, &order.to_string());
        }
        on_button(handle, "orders", |panel, order| {
            panel.forget_refusals();
            panel.set_order(order);
        });
        on_button(handle, "stages", |panel, stage| {
            if let Some(start) = panel.story.as_ref().and_then(|story| story.start_of(stage)) {
                panel.player.seek(start);
            }
        });
        on_button(handle, "copy", |panel, notation| {
            let notations = [Notation::Text, Notation::Csv, Notation::Latex];
            if let (Some(square), Some(&notation)) = (&panel.square, notations.get(notation)) {
                share::copy("Square", &square.written(notation));
            }
        });
        workshop::mount(handle);
        Self {
            settings: Settings::default(),
            square: None,
            story: None,
            player: Player::new(story::SECONDS_PER_STEP),
            transport: Transport::mount(handle, "bimagic-transport", "step", "stage"),
            twins: Twins::mount(handle),
            board: Board::mount(),
            heat_map: HeatMap::mount(handle),
            census: CensusView::mount(handle),
            controls_are_current: false,
        }
    }

    fn open(&mut self, link: &mut Link) {
        self.settings = Settings::read(link);
        self.make();
        let last = self.player.progress().last as u64;
        if let Some(step) = link.read("step", |text| words::whole_number(text, 0..=last)) {
            self.player.seek(step as usize);
        }
        self.census.open(link);
    }

    fn link(&self) -> Link {
        let progress = self.player.progress();
        let step = Some(progress.position).filter(|&step| step < progress.last);
        let link = self.settings.write(Link::to(Self::ROUTE));
        self.census.write(link.with_some("step", step))
    }

    fn render(&mut self) {
        let position = self.player.position();
        let telling = self
            .story
            .as_ref()
            .filter(|story| story.step(position) != Step::Done);
        let is_large = self.settings.order > LARGEST_TABLE;
        part("story").show(telling.is_some());
        part("twins").show(telling.is_none() && !is_large);
        part("heat").show(is_large);
        part("summary").show(self.story.is_none());
        for id in ["stages", "transport", "how", "workshop"] {
            part(id).show(self.story.is_some());
        }
        if let Some(story) = &self.story {
            self.transport
                .render(&self.player.progress(), &story.caption(position));
            self.board
                .render(story, position, self.player.step_seconds());
        }
        if let Some(square) = &self.square {
            if is_large {
                self.heat_map.render(square);
            } else if telling.is_none() {
                self.twins.render(square);
            }
            if self.story.is_none() {
                let cell = self.heat_map.caption(square);
                part("summary").text(&cell.unwrap_or_else(|| story::summary(square)));
            }
        }
        if !std::mem::replace(&mut self.controls_are_current, true) {
            self.render_controls();
        }
        self.census.render();
    }

    fn command(&mut self, command: Command) {
        if let Some(story) = &self.story {
            self.player.command(command, &|at| {
                story.start_of(story.step(at).stage()) == Some(at)
            });
        }
    }

    fn key(&mut self, key: &str) -> bool {
        if key == "n" {
            self.another();
            return true;
        }
        self.settings.order > LARGEST_TABLE && self.heat_map.key(key)
    }

    fn is_animating(&self) -> bool {
        self.player.is_playing()
    }

    fn tick(&mut self, seconds: f64) {
        if let Some(story) = &self.story {
            self.player
                .tick(seconds * story.step(self.player.position()).haste());
        }
    }
}

impl BimagicPanel {
    fn another(&mut self) {
        shell::remember(&self.link());
        self.forget_refusals();
        self.set_seed(shell::fresh_seed());
    }

    fn set_seed(&mut self, seed: u64) {
        (self.settings.seed, self.settings.choice) = (seed, None);
        self.make();
    }

    fn set_order(&mut self, order: usize) {
        self.settings.order = order;
        self.make();
    }

    fn choose(&mut self, choice: Choice) {
        (self.settings.order, self.settings.choice) = (8, Some(choice));
        self.make();
    }

    /// Takes a whole new choice, which Back can undo, and brings its square into view.
    fn jump_to(&mut self, choice: Choice) {
        shell::remember(&self.link());
        self.forget_refusals();
        self.choose(choice);
        by_id(Self::ROUTE).scroll_into_view_with_bool(true);
    }

    /// For when a button sets what a refused field was meant to.
    fn forget_refusals(&self) {
        for field in by_id(Self::ROUTE).find_all("[aria-invalid=true]") {
            field.state("aria-invalid", false);
        }
        for id in ["complaint", "choice-complaint"] {
            part(id).message(None);
        }
    }

    /// Makes the square that the settings describe, and shows the end of its story.
    fn make(&mut self) {
        let Settings {
            order,
            seed,
            choice,
        } = self.settings;
        self.story =
            (order == 8).then(|| Story::new(choice.unwrap_or_else(|| Choice::seeded(seed))));
        self.square = match &self.story {
            Some(story) => story.square(),
            None => bimagic::generate(order, seed)
                .inspect_err(|cause| shell::notify(&cause.to_string()))
                .ok(),
        };
        let last = self.story.as_ref().map_or(0, Story::last);
        self.player.load(last, last);
        self.board.forget();
        self.twins.forget();
        self.heat_map.forget(order);
        self.controls_are_current = false;
    }

    fn render_controls(&self) {
        let Settings {
            order,
            seed,
            choice,
        } = self.settings;
        part("order").offer_value(&order.to_string());
        let seeded = order != 8 || choice.is_none();
        part("seed").offer_value(&if seeded {
            seed.to_string()
        } else {
            String::new()
        });
        press(&part("orders"), order);
        for button in part("copy").find_all("button") {
            button.flag("disabled", self.square.is_none());
        }
        part("check").show(self.square.is_some());
        if let Some(square) = &self.square {
            part("check").attr("href", &Link::to_check(square).to_string());
        }
        let construction = Construction::of(order);
        part("product").show(construction == Ok(Construction::Product));
        part("digits").show(matches!(construction, Ok(Construction::Digits { .. })));
        if let Ok(Construction::Digits { base, length }) = construction {
            part("base").text(&format!("{length} digits in base {base}"));
        }
        if let Some(story) = &self.story {
            workshop::render(story);
        }
    }
}

/// The element whose id is `name` after the panel's prefix.
fn part(name: &str) -> El {
    by_id(&format!("bimagic-{name}"))
}

/// Adds a button that gives `value` to [`on_button`].
fn add_button(parent: &El, value: usize, text: &str) -> El {
    let button = parent.add("button", "");
    button.attr("value", &value.to_string()).text(text);
    button
}

/// Calls `action` with the value of whichever button is clicked inside the part.
fn on_button(handle: &Handle<BimagicPanel>, name: &str, action: fn(&mut BimagicPanel, usize)) {
    handle.on(&part(name), "click", move |panel, event: &Event| {
        if let Some(value) = El::hit(event, "button").and_then(|hit| hit.value().parse().ok()) {
            action(panel, value);
        }
    });
}

/// Presses the button in `group` that has this value, and no other.
fn press(group: &El, value: usize) {
    for button in group.find_all("button") {
        button.state("aria-pressed", button.value() == value.to_string());
    }
}
