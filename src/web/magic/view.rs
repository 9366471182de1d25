//! The panel's stage and controls.

use super::board::{LessonGrid, Mark};
use super::invent::{self, Pick};
use super::lesson::{LARGEST, Mode, ORDER, method_label, nearest_order};
use super::practice::{Help, Round};
use super::sketch::{CELL, Point, Sketch};
use super::{Action, GRID, Magic, ROUND, prose};
use crate::magic::construct::{Cell, Method, Recipe, Rule, Scheme};
use crate::web::magic_story::chapter_link;
use crate::web::prelude::*;
use crate::web::square_saving::Save;

const LEDE: &str = "In a magic square, every row, column and diagonal has the same sum. ";

/// Up to these orders, one square or two side by side fit a phone's screen with legible digits.
const LARGEST_SINGLE: usize = 7;
const LARGEST_PAIR: usize = 5;

impl Magic {
    pub(super) fn layout(&self) -> Layout<Action> {
        let lesson = self.lesson;
        let mut stage = Vec::new();
        let mut more = vec![self.settings()];
        match lesson.recipe() {
            Some(recipe) => {
                let [rules, beside] = self.rules(recipe);
                stage.extend([self.picture(), rules, self.controls(recipe)]);
                more.extend([
                    self.switches(),
                    beside,
                    self.folds.view("Save", Action::Fold, || self.saving()),
                    self.saving.statuses().map(Action::File),
                    (self.folds).view("How it works", Action::Fold, || prose::explanation(lesson)),
                ]);
            }
            None => stage.extend(prose::order_two()),
        }
        let why = match self.lesson.scheme() {
            Some(Scheme::Complement) => chapter_link("Why it works", "durer"),
            _ => chapter_link("Why it works", "runs"),
        };
        Layout {
            name: "magic",
            title: "Build a magic square",
            lede: el("p").child(LEDE).child(why),
            stage,
            main: Vec::new(),
            more,
        }
    }

    fn picture(&self) -> Html<Action> {
        let lesson = self.lesson;
        let position = self.position();
        let is_pair = lesson.mode == Mode::Compare;
        let is_mirror = is_pair && position == lesson.last_step();
        let boards = lesson
            .recipes()
            .into_iter()
            .enumerate()
            .map(|(index, recipe)| {
                let rule = recipe.step(position).map_or("", |step| step.rule.name());
                let title = el("p.title")
                    .child(el("b").child(name(recipe)))
                    .child(el("span").child(rule));
                let window = self.board(recipe, is_mirror).view();
                let window = if index == 0 {
                    window.attr("id", GRID)
                } else {
                    window
                };
                el("div.board")
                    .child(is_pair.then_some(title))
                    .child(window)
            });
        el("div.picture")
            .class(lesson.mode.name(), true)
            .class("fitted", self.always_fits() || self.is_squeezed())
            .style(
                "--step",
                format_args!("{}ms", (self.player.step_seconds() * 1e3) as u32),
            )
            .children(boards)
    }

    fn always_fits(&self) -> bool {
        match self.lesson.mode {
            Mode::Compare => self.lesson.order <= LARGEST_PAIR,
            _ => self.lesson.order <= LARGEST_SINGLE,
        }
    }

    /// Whether a square that might have to scroll is shown whole.
    fn is_squeezed(&self) -> bool {
        !self.always_fits() && self.fit
    }

    fn board(&self, recipe: Recipe, is_mirror: bool) -> LessonGrid {
        let order = recipe.order();
        let position = self.position();
        let round = self.round();
        let is_practice = self.lesson.mode == Mode::Practice;
        let is_done = position >= recipe.last();
        // A finished round shows its outcome.
        let position = position + usize::from(is_practice && is_done);
        let sketch = match (recipe, recipe.step(position)) {
            (Recipe::Invented(tour), _) if self.picking == Some(Pick::Break) => {
                Sketch::blocked(tour, position)
            }
            (_, Some(step)) => Sketch::of(recipe, step),
            (Recipe::Invented(tour), _) if is_done && tour.last() < order * order => {
                Sketch::dead_end(tour)
            }
            _ => Sketch::default(),
        };
        let mark = match (recipe, self.picking, round.help) {
            (Recipe::Invented(tour), Some(pick), _) => {
                Some((pick.present_cell(tour), Mark::Present))
            }
            _ if !is_practice => None,
            (_, _, Help::Cell) => recipe
                .step(position + 1)
                .map(|step| (step.cell, Mark::Hinted)),
            _ => round.wrong_cell().map(|cell| (cell, Mark::Wrong)),
        };
        LessonGrid {
            recipe,
            label: format!("{}, order {order}", name(recipe)),
            position,
            sketch,
            travels: self.travels && self.picking.is_none() && !is_practice,
            path: self.path,
            runs: self.runs,
            is_mirror,
            is_squeezed: self.is_squeezed(),
            cursor: (is_practice || self.picking.is_some()).then_some(self.cursor),
            mark,
        }
    }

    /// The rules behind the newest number. In practice they are the next one's, once help is given.
    fn in_force(&self) -> Vec<Rule> {
        let number = match (self.lesson.mode, self.round().help) {
            (Mode::Practice, Help::None) => 0,
            (Mode::Practice, _) => self.position() + 1,
            _ if self.picking.is_some() => 0,
            _ => self.position(),
        };
        let mut rules = Vec::new();
        for recipe in self.lesson.recipes() {
            if let Some(step) = recipe.step(number) {
                rules.push(step.rule);
                rules.extend(LessonGrid::letter(recipe, step.cell));
            }
        }
        rules
    }

    /// What stands under the grid, and what stands beside it. On a phone, where the list of rules
    /// is out of sight, the one in force is repeated under the grid.
    fn rules(&self, recipe: Recipe) -> [Html<Action>; 2] {
        let lesson = self.lesson;
        let in_force = self.in_force();
        if let (Mode::Invent, Recipe::Invented(tour)) = (lesson.mode, recipe) {
            return [
                invent::parts(tour, self.picking, &in_force),
                self.workshop(tour),
            ];
        }
        let rules = prose::rules(lesson);
        let line = |selector, (rule, name, text): &(Rule, &str, String)| {
            el(selector)
                .class("lit", in_force.contains(rule))
                .child(el("b").child(*name))
                .child(" ")
                .child(el("span").child(text.as_str()))
        };
        let lit = rules
            .iter()
            .find(|(rule, ..)| in_force.first() == Some(rule));
        let lit = lit
            .filter(|_| lesson.mode != Mode::Compare)
            .map(|rule| line("p", rule));
        let items = rules.iter().map(|rule| {
            let item = line("li", rule).attr("aria-current", in_force.contains(&rule.0));
            let is_letter = matches!(rule.0, Rule::L | Rule::U | Rule::X);
            (item.class("letter", is_letter)).child(is_letter.then(|| stroke(rule.0)))
        });
        let list = el("div")
            .child(el("ul.rules").label("Rules").children(items))
            .child(prose::preparation(lesson).map(note));
        [el("div.in-force").child(lit), list]
    }

    fn controls(&self, recipe: Recipe) -> Html<Action> {
        let caption = match (self.lesson.mode, self.picking, recipe) {
            (Mode::Practice, ..) => return self.practice(recipe),
            (Mode::Compare, ..) => prose::comparing(recipe, self.position()),
            (_, Some(pick), Recipe::Invented(tour)) => pick.prompt(tour),
            (Mode::Watch, ..) if self.position() == self.lesson.last_step() => {
                recipe.outcome() + " Press play to see it built."
            }
            _ => prose::watching(recipe, self.position()),
        };
        let transport = self.player.transport().view(caption, "step", "stage");
        transport.map(Action::Transport)
    }

    fn practice(&self, recipe: Recipe) -> Html<Action> {
        let round = self.round();
        let other = match round.help {
            Help::Mistake(_, rule) => rule.map(|rule| Action::Preset(recipe.order(), rule)),
            _ => None,
        };
        let is_done = round.placed == recipe.last();
        let hint = button("Hint", Action::Hint).class("primary", !is_done);
        let caption = el("p.caption")
            .attr("role", "status")
            .class("mistaken", round.wrong_cell().is_some() && other.is_none())
            .child(round.caption(recipe));
        let second = match other {
            Some(action) => button("Practise that rule", action),
            None => button("Clear the grid", Action::Clear(self.lesson))
                .class("primary", is_done)
                .disabled((round == Round::default()).then_some("It is empty.")),
        };
        let buttons = el("div.row")
            .child(hint.disabled(is_done.then_some("There is no number left to place.")))
            .child(second);
        el("div.transport.round")
            .attr("id", ROUND)
            .child(caption)
            .child(buttons)
    }

    fn settings(&self) -> Html<Action> {
        let lesson = self.lesson;
        let order = self.lesson.order;
        let resize = |icon, label, to: Option<usize>, limit| {
            icon_button(icon, label, Action::Resize(to.unwrap_or(order)))
                .disabled(to.is_none().then_some(limit))
        };
        let smaller = lesson.next_order((1..order).rev());
        let smaller = resize(
            icons::MINUS,
            "Smaller square",
            smaller,
            "No such square is smaller.",
        );
        let larger = lesson.next_order(order + 1..=LARGEST);
        let larger = resize(
            icons::PLUS,
            "Larger square",
            larger,
            "A larger square would not be legible here.",
        );
        let chosen = self.wanted.or((!lesson.uses_rule).then(|| lesson.method()));
        let options = |methods: &[Method]| {
            let option = |&it: &Method| (method_label(it), chosen == Some(it), Action::Method(it));
            Vec::from_iter(methods.iter().map(option))
        };
        let groups = [
            (
                Some("Magic, of odd order"),
                options(&[Method::Siamese, Method::MiddleRight]),
            ),
            (
                Some("Magic, of even order"),
                options(&[Method::Complement, Method::Lux]),
            ),
            (Some("More than magic"), options(&Method::FAMILIES)),
            (
                None,
                vec![("Your own rule", chosen.is_none(), Action::OwnRule)],
            ),
        ];
        let has_list = matches!(lesson.mode, Mode::Watch | Mode::Practice);
        let row = el("div.row.order")
            .child(smaller)
            .child(self.order.view(&ORDER).map(Action::Order))
            .child(larger)
            .child(has_list.then(|| select_in_groups("Method", groups)));
        let misfit = self
            .wanted
            .and_then(|method| lesson.by_method(method).err());
        let remedy = self.wanted.map(|method| {
            let order = nearest_order(method, order);
            el("div.row").child(button(
                format!("Change to order {order}"),
                Action::Resize(order),
            ))
        });
        el("div")
            .child(row)
            .child(problem(
                misfit.map(|misfit| format!("That does not fit: {misfit}.")),
            ))
            .child(remedy)
    }

    fn switches(&self) -> Html<Action> {
        let fit = switch(
            "Show the whole square, without scrolling",
            self.fit,
            Action::Fit,
        );
        let (colouring, why) = prose::colouring(self.lesson);
        el("div.switches")
            .child((!self.always_fits()).then_some(fit))
            .child(switch("Draw the magic line", self.path, Action::Path))
            .child(switch(colouring, self.runs, Action::Runs))
            .child(self.runs.then(|| note(why)))
    }

    fn saving(&self) -> Html<Action> {
        el("div").children(self.lesson.recipes().into_iter().map(|recipe| {
            match recipe.square() {
                Ok(square) => el("div")
                    .child(note(format!("{}: the finished square.", name(recipe))))
                    .child(Save::buttons().map(move |save| Action::Save(recipe, save)))
                    .child(el("p").child(link("Open in Check", &Link::to_check(&square)))),
                Err(_) => note("This rule gets stuck, so there is no square to save."),
            }
        }))
    }
}

fn name(recipe: Recipe) -> &'static str {
    match recipe {
        Recipe::Method(construction) => method_label(construction.method()),
        Recipe::Invented(_) => "Your rule",
    }
}

/// A block's four numbers beside the stroke that joins them, which shows why it has its letter.
fn stroke(letter: Rule) -> Html<Action> {
    let stops = letter
        .stroke()
        .map(|corner| Point::middle(Cell::at(corner, 2), CELL));
    let [first, second, third, last] = stops;
    let path = match letter {
        Rule::L => format!("M{first}L{second}L{third}"),
        Rule::U => format!("M{first}L{second}L{third}L{last}"),
        _ => format!("M{first}L{second}M{third}L{last}"),
    };
    // Each number stands to the side of its corner, clear of the stroke.
    let numbers = stops.into_iter().zip(1..).map(|(Point(x, y), number)| {
        let aside = 2 * x - CELL;
        el("text").attr("x", aside).attr("y", y).text(number)
    });
    let frame = format!("{} 0 {} {}", -CELL / 4, 5 * CELL / 2, 2 * CELL);
    el("svg.stroke")
        .untranslated()
        .attr("viewBox", frame)
        .attr("aria-hidden", true)
        .child(el("path").attr("d", path))
        .children(numbers)
}
