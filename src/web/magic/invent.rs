//! Inventing a rule: picking its three parts on the grid, and seeing which rules succeed.

use super::lesson::RULE;
use super::{Action, Magic};
use crate::magic::construct::{Cell, Move, Placement, Recipe, Rule, Tour};
use crate::web::prelude::*;

/// Past this, a map of the start cells would be too fine to touch.
const LARGEST_MAP: usize = 7;

/// The part of a rule that the next cell chosen will set.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pick {
    Start,
    Move,
    Break,
}

impl Pick {
    pub const ALL: [Self; 3] = [Self::Start, Self::Move, Self::Break];

    /// Its name in links.
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Move => "move",
            Self::Break => "break",
        }
    }

    pub fn next(self) -> Option<Self> {
        match self {
            Self::Start => Some(Self::Move),
            Self::Move => Some(Self::Break),
            Self::Break => None,
        }
    }

    /// How many numbers are in place when this part is first needed.
    pub fn position(self, tour: Tour) -> usize {
        match self {
            Self::Start => 0,
            Self::Move => 1,
            Self::Break => tour.run(),
        }
    }

    /// The cell that picking would choose to leave this part as it is.
    pub fn present_cell(self, tour: Tour) -> Cell {
        let rule = tour.rule;
        match self {
            Self::Start => rule.start,
            Self::Move => tour.moved(rule.start, rule.main_move, 1),
            Self::Break => tour.moved(tour.cell_of(tour.run()), rule.break_move, 1),
        }
    }

    pub fn apply(self, rule: &mut Placement, tour: Tour, cell: Cell) {
        let from = |number| Move::between(tour.cell_of(number), cell, tour.order());
        match self {
            Self::Start => rule.start = cell,
            Self::Move => rule.main_move = from(1),
            Self::Break => rule.break_move = from(tour.run()),
        }
    }

    pub fn prompt(self, tour: Tour) -> String {
        let run = tour.run();
        match self {
            Self::Start => "Choose any cell for 1. Your rule will start there.".to_owned(),
            Self::Move => "Choose a cell for 2. Every number will make that same move.".to_owned(),
            Self::Break => format!(
                "From {run}, your move meets 1 again. Choose a cell for {}: \
                 that is the break move, for whenever a cell is taken.",
                run + 1
            ),
        }
    }
}

/// The rule's three parts. Each is lit when it places a number, and is pressed to pick it again.
pub fn parts(tour: Tour, picking: Option<Pick>, in_force: &[Rule]) -> Html<Action> {
    let rule = tour.rule;
    let parts = [
        ("Start", rule.start.to_string(), Rule::Start),
        ("Move", rule.main_move.to_string(), Rule::Plain),
        ("Break move", rule.break_move.to_string(), Rule::Taken),
    ];
    let buttons = Pick::ALL
        .into_iter()
        .zip(parts)
        .map(|(pick, (name, value, rule))| {
            let is_picking = picking == Some(pick);
            button(
                el("b").child(name),
                Action::Pick((!is_picking).then_some(pick)),
            )
            .child(el("span").child(value))
            .attr("id", format_args!("pick-{}", pick.name()))
            .attr("aria-pressed", is_picking)
            .class(
                "lit",
                in_force.contains(&rule) || pick == Pick::Move && in_force == [Rule::Wraps],
            )
        });
    let group = el("div.parts").attr("role", "group");
    group.label("Change your rule").children(buttons)
}

/// The rules that make a magic square of order 3.
pub fn rules_to_find() -> impl Iterator<Item = Placement> {
    (0..9).flat_map(|index| Placement::magic_from(Cell::at(index, 3), 3))
}

impl Magic {
    /// Presets, the map of start cells, the hunt at order 3, and the rule as text.
    pub(super) fn workshop(&self, tour: Tour) -> Html<Action> {
        let order = tour.order();
        // A knight needs five rows to make a magic square.
        let roomy = if order < 5 { 5 } else { order };
        let presets = el("div.row")
            .child(button(
                "Knight’s move",
                Action::Preset(roomy, Placement::knight(roomy)),
            ))
            .child(button(
                "Siamese",
                Action::Preset(order, Placement::siamese(order)),
            ));
        let even = "No rule of this kind is magic at an even order. Try 3 or 5.";
        let typed = || {
            let field = self.rule.view(&RULE).map(Action::Rule);
            el("div").child(field).child(note(
                "The start is row,column, counted from 0. Each move is down,right: \
                 -2,1 is two up and one right.",
            ))
        };
        el("div")
            .child(el("h3").child("Try a known rule"))
            .child(presets)
            .child(order.is_multiple_of(2).then(|| note(even)))
            .child((order % 2 == 1 && order <= LARGEST_MAP).then(|| self.start_map(order)))
            .child((order == 3).then(|| self.hunt()))
            .child(self.folds.view("Type a rule", Action::Fold, typed))
    }

    fn start_map(&self, order: usize) -> Html<Action> {
        let rule = self.lesson.rule;
        let succeeds = |start| {
            Placement { start, ..rule }
                .on(order)
                .is_ok_and(Tour::is_magic)
        };
        let cells = (0..order * order).map(|index| Cell::at(index, order));
        let count = cells.filter(|&cell| succeeds(cell)).count();
        let cell = |row, column| {
            let start = Cell { row, column };
            let (mark, verdict) = match succeeds(start) {
                true => ("✓", "magic"),
                false => ("", "not magic"),
            };
            let button = button(mark, Action::StartAt(start))
                .label(format_args!("Start in {start}: {verdict}"))
                .attr("aria-pressed", start == rule.start);
            square::cell().class("right", succeeds(start)).child(button)
        };
        let summary = match count {
            0 => "With these two moves, no start cell makes a magic square.".to_owned(),
            all if all == order * order => "With these two moves, every start does.".to_owned(),
            count => format!(
                "With these two moves, a magic square comes from {count} of the {} start cells. \
                 Choose one to try it.",
                order * order
            ),
        };
        let map = square::table("Start cells", order, &cell, None);
        el("div.starts")
            .style("--order", order)
            .child(el("h3").child("Which starts succeed?"))
            .child(note(summary))
            .child(map)
    }

    fn hunt(&self) -> Html<Action> {
        let total = rules_to_find().count();
        let slots = (0..total).map(|slot| {
            let Some(&rule) = self.found.get(slot) else {
                return el("span").child("?");
            };
            let square = rule.on(3).map(|tour| Recipe::Invented(tour).after(9));
            let numbers = square.iter().flat_map(|square| square.cells());
            el("button")
                .untranslated()
                .label(format_args!("Show found rule {}", slot + 1))
                .children(numbers.map(|number| el("span").text(number)))
                .on_click(Action::Preset(3, rule))
        });
        let score = match self.found.len() {
            all if all == total => el("p.good").text(format_args!(
                "You found all {total}: one for each magic square of order 3. \
                 They are one square, turned and mirrored."
            )),
            some => note(format!(
                "Just {total} rules are magic at order 3. Follow one to its end to collect it. \
                 You have {some}."
            )),
        };
        el("div.hunt")
            .child(el("h3").child("Find them all"))
            .child(score)
            .child(el("div").children(slots))
    }
}
