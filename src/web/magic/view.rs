//! Brings the panel's markup in line with its state.

use super::board::Board;
use super::captions;
use super::lesson::{self, Lesson, Mode};
use super::practice::{Help, Round};
use crate::link::Link;
use crate::magic::construct::Method;
use crate::web::dom::{El, by_id};
use crate::words::grouped;

/// Everything that decides how the panel looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Scene {
    pub lesson: Lesson,
    pub refused: Option<Method>,
    pub position: usize,
    pub round: Round,
    pub path: bool,
    pub fit: bool,
    pub step_milliseconds: u32,
}

#[derive(Default)]
pub struct View {
    pub boards: Vec<Board>,
    pub caption: String,
    shown: Option<Scene>,
}

impl View {
    pub fn show(&mut self, scene: Scene) {
        let before = self.shown.replace(scene);
        show_fields(scene);
        if before != Some(scene) {
            self.change(before, scene);
        }
        by_id("magic").class("clipped", self.boards.iter().any(Board::is_clipped));
    }

    fn change(&mut self, before: Option<Scene>, scene: Scene) {
        // A mirror image shows only in the whole square.
        let is_mirror =
            scene.lesson.mode == Mode::Compare && scene.position == scene.lesson.last_step();

        by_id("magic")
            .class("with-path", scene.path)
            .class("fitted", scene.fit || is_mirror)
            .css("--step", &format!("{}ms", scene.step_milliseconds));
        if before.map(|before| before.lesson) != Some(scene.lesson) {
            self.set_up(scene.lesson);
            if let Some(construction) = scene.lesson.construction() {
                by_id("magic-check")
                    .attr("href", &Link::to_check(&construction.square()).to_string());
            }
        }
        for board in &mut self.boards {
            board.show(scene.position);
        }
        self.light_rules(scene);
        let Some(board) = self.boards.first() else {
            return;
        };
        let (construction, position) = (board.construction, scene.position);
        self.caption = match scene.lesson.mode {
            Mode::Watch => captions::watching(construction, position),
            Mode::Compare => captions::comparing(construction, position),
            Mode::Practice => scene.round.caption(construction, position),
        };
        if scene.lesson.mode == Mode::Practice {
            board.show_round(scene.round, position);
            by_id("magic-prompt")
                .class("mistaken", matches!(scene.round.help, Help::Mistake(_)))
                .text(&self.caption);
        }
    }

    /// Builds the boards, and shows the rules and prose that belong to the lesson.
    fn set_up(&mut self, lesson: Lesson) {
        let (panel, construction) = (by_id("magic"), lesson.construction());
        let topic = match (construction, lesson.mode) {
            (None, _) => "none",
            (_, Mode::Compare) => "compare",
            _ => lesson.method.name(),
        };
        for part in panel.find_all("[data-for]") {
            let topics = part.get_attribute("data-for").unwrap_or_default();
            part.show(topics.split(' ').any(|other| other == topic));
        }
        panel.attr("data-mode", lesson.mode.name());
        for mode in Mode::ALL {
            mode_button(mode).state("aria-pressed", mode == lesson.mode);
        }
        let practising = lesson.mode == Mode::Practice;
        by_id("magic-transport").show(construction.is_some() && !practising);
        by_id("magic-practice").show(construction.is_some() && practising);
        if let Some(construction) = construction {
            let (order, constant) = (lesson.order, grouped(construction.constant()));
            by_id("magic-working").text(&format!("{order} × {}", construction.last() + 1));
            by_id("magic-constant").text(&constant);
        }
        by_id("magic-fit-switch").show(lesson.order > 5);
        let host = by_id("magic-boards");
        host.clear().class("tall", lesson.order > 3);
        let constructions = lesson.constructions().into_iter();
        self.boards = constructions
            .map(|construction| Board::new(&host, construction, lesson.mode))
            .collect();
    }

    /// Lights the rule behind the newest number. In practice it is the next one's, once help is given.
    fn light_rules(&self, scene: Scene) {
        let number = match (scene.lesson.mode, scene.round.help) {
            (Mode::Practice, Help::None) => None,
            (Mode::Practice, _) => Some(scene.position + 1),
            _ => Some(scene.position),
        };
        let mut in_force = Vec::new();
        for construction in self.boards.iter().map(|board| board.construction) {
            if let Some(step) = number.and_then(|number| construction.step(number)) {
                in_force.push(step.rule.name());
                if construction.method() == Method::Lux {
                    in_force.push(construction.letter_of(step.cell).name());
                }
            }
        }
        for item in by_id("magic-rules").find_all("[data-rule]") {
            let name = item.get_attribute("data-rule").unwrap_or_default();
            item.state("aria-current", in_force.contains(&name.as_str()));
        }
    }
}

pub fn mode_button(mode: Mode) -> El {
    by_id(&format!("magic-mode-{}", mode.name()))
}

fn show_fields(scene: Scene) {
    let Lesson { order, method, .. } = scene.lesson;
    by_id("magic-path").set_checked(scene.path);
    by_id("magic-fit").set_checked(scene.fit);
    by_id("magic-order").offer_value(&order.to_string());
    let chosen = match (scene.refused, scene.lesson.mode) {
        (None, Mode::Compare) => Mode::Compare.name(),
        (refused, _) => refused.unwrap_or(method).name(),
    };
    by_id("magic-method")
        .set_value(chosen)
        .state("aria-invalid", scene.refused.is_some());
    let misfit = scene
        .refused
        .and_then(|method| scene.lesson.by_method(method).err());
    let sentence = misfit.map(|misfit| format!("That does not fit: {misfit}."));
    by_id("magic-method-problem").message(sentence.as_deref());
    let remedy = scene
        .refused
        .map(|method| lesson::nearest_order(method, order));
    let remedy = remedy.map(|order| format!("Change to order {order}"));
    by_id("magic-remedy").message(remedy.as_deref());
}
