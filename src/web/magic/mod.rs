//! The Magic panel: constructions to watch, compare and practise.

mod board;
mod captions;
mod lesson;
mod practice;
mod sketch;
mod view;

use super::dom::{El, by_id};
use super::panel::{Handle, Panel};
use super::player::Player;
use super::transport::{Command, Transport};
use crate::link::Link;
use crate::magic::construct::{Cell, Method};
use crate::words;
use lesson::{LARGEST, Lesson, Mode};
use practice::Round;
use view::{Scene, View};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

const SECONDS_PER_STEP: f64 = 2.0;

pub struct MagicPanel {
    lesson: Lesson,
    /// A method that was chosen and does not fit. It stays chosen until an order suits it.
    refused: Option<Method>,
    /// The rule last used at an odd order, which an even one does not make the panel forget.
    placement: Method,
    player: Player,
    round: Round,
    path: bool,
    fit: bool,
    transport: Transport,
    view: View,
}

impl Panel for MagicPanel {
    const ROUTE: &'static str = "magic";

    fn mount(handle: &Handle<Self>) -> Self {
        let complaint = by_id("magic-order-problem");
        handle.on_field("magic-order", "The order", &complaint, |panel, text| {
            lesson::read_order(text).map(|order| panel.choose_order(order))
        });
        handle.on_click("magic-smaller", |panel| {
            panel.choose_order(
                panel
                    .lesson
                    .order
                    .saturating_sub(panel.lesson.stride())
                    .max(1),
            );
        });
        handle.on_click("magic-larger", |panel| {
            panel.choose_order((panel.lesson.order + panel.lesson.stride()).min(LARGEST));
        });
        handle.on(&by_id("magic-method"), "change", |panel, _| {
            if let Ok(method) = Method::named(&by_id("magic-method").value()) {
                panel.choose_method(method);
            }
        });
        handle.on_click("magic-remedy", |panel| {
            let Lesson { order, method, .. } = panel.lesson;
            panel.choose_order(lesson::nearest_order(
                panel.refused.unwrap_or(method),
                order,
            ));
            let _ = by_id("magic-method").focus();
        });
        for mode in Mode::ALL {
            handle.on(&view::mode_button(mode), "click", move |panel, _| {
                if mode != panel.lesson.mode {
                    panel.begin(panel.lesson.in_mode(mode));
                }
            });
        }
        handle.on_click("magic-path", |panel| panel.path = !panel.path);
        handle.on_click("magic-fit", |panel| panel.fit = !panel.fit);
        handle.on_click("magic-hint", Self::hint);
        handle.on_click("magic-again", |panel| panel.begin(panel.lesson));
        let boards = by_id("magic-boards");
        handle.on_resize(&boards);
        handle.on(&boards, "click", Self::choose_cell);
        handle.on(&boards, "keydown", Self::key_in_grid);
        Self {
            lesson: Lesson::FIRST,
            refused: None,
            placement: Lesson::FIRST.method,
            player: Player::new(SECONDS_PER_STEP),
            round: Round::default(),
            path: false,
            fit: false,
            transport: Transport::mount(handle, "magic-transport", "step", "stage"),
            view: View::default(),
        }
    }

    fn open(&mut self, link: &mut Link) {
        self.begin(Lesson::from_link(link));
        by_id("magic-order").set_value(&self.lesson.order.to_string());
        let last = self.lesson.last_step() as u64;
        let step = link.read("step", |text| words::whole_number(text, 0..=last));
        self.player.seek(step.unwrap_or(0) as usize);
        self.path = link.flag("path").unwrap_or(false);
        self.fit = link.flag("fit").unwrap_or(false);
    }

    fn link(&self) -> Link {
        let mode = Some(self.lesson.mode).filter(|&mode| mode != Mode::Watch);
        Link::to(Self::ROUTE)
            .with("method", self.lesson.method)
            .with("order", self.lesson.order)
            .with("step", self.player.position())
            .with_some("mode", mode.map(Mode::name))
            .with_some("path", self.path.then_some(1))
            .with_some("fit", self.fit.then_some(1))
    }

    fn render(&mut self) {
        let scene = Scene {
            lesson: self.lesson,
            refused: self.refused,
            position: self.player.position(),
            round: self.round,
            path: self.path,
            fit: self.fit,
            step_milliseconds: (self.player.step_seconds() * 1000.0) as u32,
        };
        self.view.show(scene);
        self.transport
            .render(&self.player.progress(), &self.view.caption);
    }

    fn command(&mut self, command: Command) {
        let lesson = self.lesson;
        self.player
            .command(command, &|step| lesson.is_landmark(step));
    }

    fn key(&mut self, key: &str) -> bool {
        match key {
            "p" => self.path = !self.path,
            "h" if self.lesson.mode == Mode::Practice => self.hint(),
            _ => return false,
        }
        true
    }

    fn is_animating(&self) -> bool {
        self.player.is_playing()
    }

    fn tick(&mut self, seconds: f64) {
        self.player.tick(seconds);
    }
}

impl MagicPanel {
    /// Starts a lesson from its empty grid.
    fn begin(&mut self, lesson: Lesson) {
        (self.lesson, self.refused, self.round) = (lesson, None, Round::default());
        self.player.load(0, lesson.last_step());
        if lesson.order % 2 == 1 {
            self.placement = lesson.method;
        }
    }

    fn choose_order(&mut self, order: usize) {
        let mut lesson = self.lesson.at_order(order);
        if order % 2 == 1 {
            lesson.method = self.placement;
        }
        let wished = self
            .refused
            .and_then(|method| lesson.by_method(method).ok());
        self.begin(wished.unwrap_or(lesson));
        by_id("magic-order").state("aria-invalid", false);
        by_id("magic-order-problem").message(None);
    }

    fn choose_method(&mut self, method: Method) {
        match self.lesson.by_method(method) {
            Ok(lesson) if lesson == self.lesson => self.refused = None,
            Ok(lesson) => self.begin(lesson),
            Err(_) => self.refused = Some(method),
        }
    }

    /// In practice, tries the next number there. Otherwise goes to the step that filled the cell.
    fn choose_cell(&mut self, event: &Event) {
        let mut boards = self.view.boards.iter();
        let hit = boards.find_map(|board| Some((board.construction, board.cell_hit(event)?)));
        let Some((construction, cell)) = hit else {
            return;
        };
        let placed = self.player.position();
        if self.lesson.mode == Mode::Practice {
            self.round.cursor = cell.index(self.lesson.order);
            let next = construction.step(placed + 1);
            if next.is_some_and(|step| self.round.attempt(step, cell)) {
                self.player.seek(placed + 1);
            }
        } else if construction.number_at(cell) <= placed {
            self.player.seek(construction.number_at(cell));
        }
    }

    fn key_in_grid(&mut self, event: &Event) {
        let press: &KeyboardEvent = event.unchecked_ref();
        let modified = press.alt_key() || press.ctrl_key() || press.meta_key();
        if modified || El::hit(event, "[role=grid]").is_none() {
            return;
        }
        let (key, order) = (press.key(), self.lesson.order);
        if key == "Enter" || key == " " {
            self.choose_cell(event);
        } else if self.round.steer(&key, order) {
            self.view.boards[0].focus(Cell::at(self.round.cursor, order));
        } else {
            return;
        }
        event.prevent_default();
    }

    fn hint(&mut self) {
        if self.player.position() < self.lesson.last_step() {
            self.round.hint();
        }
    }
}
