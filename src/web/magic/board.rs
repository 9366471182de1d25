//! One construction on the page: its grid and sums, with the step drawn over them.

use super::Action;
use super::sketch::{self, CELL, Point, Sketch};
use crate::magic::construct::{Cell, Method, Recipe, Ring, Rule, constant};
use crate::magic::{Line, Square};
use crate::web::prelude::*;

/// From this order the sums have four digits, and the column sums stand on end.
const LARGE: usize = 13;

pub struct LessonGrid {
    pub recipe: Recipe,
    pub label: String,
    /// How many numbers are placed. One past the last is the outcome.
    pub position: usize,
    pub sketch: Sketch,
    pub travels: bool,
    pub path: bool,
    pub runs: bool,
    pub is_mirror: bool,
    /// Whether it is shown whole, however small that makes its cells.
    pub is_squeezed: bool,
    /// While the reader is choosing cells, the one that takes the focus.
    pub cursor: Option<usize>,
    pub mark: Option<(Cell, Mark)>,
}

/// Why a cell is pointed out.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    /// Choosing it would leave the rule as it is.
    Present,
    Hinted,
    Wrong,
}

pub fn cell_id(index: usize) -> String {
    format!("magic-cell-{index}")
}

impl LessonGrid {
    pub fn view(&self) -> Html<Action> {
        let order = self.recipe.order();
        let grid = self.recipe.after(self.position);
        let step = self.recipe.step(self.position);
        let cell = |row, column| self.cell(Cell { row, column }, grid.get(row, column) as usize);
        let sum = |line| self.sum(&grid, line);
        let sheet = el("div.leaf")
            .child(square::table(&self.label, order, &cell, Some(&sum)))
            .child(self.drawing())
            .child(self.path.then(|| self.magic_line()));
        let window = el("div.window")
            .attr("role", "group")
            .attr("tabindex", if self.cursor.is_some() { -1 } else { 0 })
            .label(&self.label);
        window
            .class(self.method().map_or("invented", Method::name), true)
            .class("large", order >= LARGE)
            .class("tinted", self.is_tinted())
            .class("travels", self.travels)
            .class("mirror", self.is_mirror)
            .style("--order", order)
            .attr("data-rule", step.map_or("", |step| step.rule.name()))
            .child(sheet)
    }

    /// Where the numbers are too many or too small to read at once, a tint shows their pattern.
    fn is_tinted(&self) -> bool {
        self.is_squeezed || self.recipe.order() >= LARGE
    }

    fn method(&self) -> Option<Method> {
        match self.recipe {
            Recipe::Method(construction) => Some(construction.method()),
            Recipe::Invented(_) => None,
        }
    }

    /// The letter of the block that holds `cell`, in the LUX method.
    pub fn letter(recipe: Recipe, cell: Cell) -> Option<Rule> {
        match recipe {
            Recipe::Method(it) if it.method() == Method::Lux => Some(it.letter_of(cell)),
            _ => None,
        }
    }

    /// `number` is 0 while the cell is empty.
    fn cell(&self, at: Cell, number: usize) -> Html<Action> {
        let order = self.recipe.order();
        let is_filled = number > 0;
        let is_newest = is_filled && number == self.position;
        let mut text = el("span").child(is_filled.then(|| number.to_string()));
        for (index, &stop) in self.sketch.route.iter().enumerate().filter(|_| is_newest) {
            // The text is as large as its cell, so a per cent is a hundredth of a cell.
            let Point(across, down) = stop - Point::middle(at, CELL);
            text = text.style(
                &format!("--stop-{index}"),
                format_args!("{across}% {down}%"),
            );
        }
        let is = |mark| self.mark == Some((at, mark));
        let mut cell = square::cell()
            .class("filled", is_filled)
            .class("newest", is_newest)
            .class("present", is(Mark::Present))
            .class("hinted", is(Mark::Hinted))
            .class("wrong", is(Mark::Wrong));
        if self.method() == Some(Method::Complement) {
            cell = cell
                .class("shaded", at.is_shaded())
                .attr("data-count", at.index(order) + 1);
        }
        if self.is_mirror {
            // Its mirror image is this many cells down, and as many to the right.
            let across = (order - 1) as i32 - (at.row + at.column) as i32;
            let is_near = (across > 0) == (self.method() == Some(Method::Siamese));
            let side = if is_near { "near-side" } else { "far-side" };
            cell = cell.class(side, across != 0).style("--across", across);
        } else if self.runs && is_filled {
            cell = cell
                .class("hued", true)
                .style("--tint", words::fixed(self.tint(number), 2));
        } else if self.is_tinted() && is_filled {
            cell = cell.style("--share", 100 * number / (order * order));
        }
        match self.cursor {
            Some(cursor) => cell.child(self.target(at, number, cursor).child(text)),
            None if is_filled => cell
                .child(text)
                .on_click(Action::Transport(Command::Seek(number))),
            None => cell.child(text),
        }
    }

    /// Where the run or the ring that holds `number` comes among them all, from 0 to 1.
    fn tint(&self, number: usize) -> f64 {
        let order = self.recipe.order();
        let run = match (self.recipe, self.method()) {
            (_, Some(Method::Bordered)) => {
                let rings = Ring::count(order);
                let depth = Ring::holding(order, number).map_or(rings, |ring| ring.depth);
                return depth as f64 / rings as f64;
            }
            (Recipe::Invented(tour), _) => tour.run(),
            (_, Some(Method::Lux)) => 2 * order,
            _ => order,
        };
        ((number - 1) / run) as f64 / (order * order / run - 1).max(1) as f64
    }

    /// As far as the numbers have got.
    fn magic_line(&self) -> Html<Action> {
        let steps = (1..=self.position).map_while(|number| self.recipe.step(number));
        let stops = Vec::from_iter(steps.map(|step| (step.cell.row, step.cell.column)));
        square::magic_line(self.recipe.order(), &stops)
    }

    /// A button that fills its cell. The arrows wrap, as the numbers do.
    fn target(&self, at: Cell, number: usize, cursor: usize) -> Html<Action> {
        let order = self.recipe.order();
        let index = at.index(order);
        let guide = match (self.method(), Self::letter(self.recipe, at)) {
            (_, Some(letter)) => format!(", {} block", letter.name()),
            (Some(Method::Complement), _) if at.is_shaded() => {
                format!(", shaded cell {}", index + 1)
            }
            (Some(Method::Complement), _) => format!(", cell {}", index + 1),
            _ => String::new(),
        };
        let content = if number > 0 {
            &number.to_string()
        } else {
            "empty"
        };
        let steer = move |key: &str| {
            let (down, right) = match key {
                "ArrowUp" => (order - 1, 0),
                "ArrowDown" => (1, 0),
                "ArrowLeft" => (0, order - 1),
                "ArrowRight" => (0, 1),
                _ => return None,
            };
            Some(Action::Steer(
                (at.row + down) % order * order + (at.column + right) % order,
            ))
        };
        el("button")
            .attr("id", cell_id(index))
            .attr("tabindex", if index == cursor { 0 } else { -1 })
            .label(format_args!("{at}{guide}: {content}"))
            .on_click(Action::Choose(at))
            .on_key(steer)
    }

    /// A line has no sum until it has a number, and no verdict until it is full.
    fn sum(&self, grid: &Square, line: Line) -> Html<Action> {
        let total: i64 = grid.along(line).sum();
        let is_full = grid.along(line).all(|number| number > 0);
        let verdict = is_full.then_some(total as u64 == constant(grid.order()));
        let text = if total > 0 {
            total.to_string()
        } else {
            String::new()
        };
        square::sum(text, verdict).class("aside", self.is_under_ghost(line))
    }

    /// Whether a move that left by the right has landed where this line's sum stands.
    fn is_under_ghost(&self, line: Line) -> bool {
        let (Some(step), Some(method)) = (self.recipe.step(self.position), self.method()) else {
            return false;
        };
        let height = if method == Method::Lux { 2 } else { 1 };
        match (step.rule, line) {
            (Rule::OffRight, Line::Row(row)) => row / height == step.cell.row / height,
            (rule, line) => rule == Rule::OffCorner && line == Line::Rising(0),
        }
    }

    fn drawing(&self) -> Html<Action> {
        let order = self.recipe.order();
        let sketch = &self.sketch;
        let side = order as i32 * CELL;
        let path = |selector, path: &str| (!path.is_empty()).then(|| el(selector).attr("d", path));
        let arrow = |selector, arrow| path(selector, arrow).map(|it| it.attr("pathLength", 1));
        let placed =
            |element: Html<_>, at| element.attr("transform", format_args!("translate({at})"));
        let blocks = match self.method() {
            Some(Method::Complement) => sketch::block_lines(order, 4),
            Some(Method::Lux) => sketch::block_lines(order, 2),
            Some(Method::Bordered) => sketch::ring_lines(order),
            _ => String::new(),
        };
        let ghost_number = |at| placed(el("text.ghost-number"), at).text(self.position);
        let step = el("g.step")
            .key(self.position)
            .child(path("path.ghost", &sketch.ghost))
            .child(sketch.ghost_number.map(ghost_number))
            .child(path("path.obstacle", &sketch.obstacle))
            .child(arrow("path.move.bounce", &sketch.bounce))
            .child(arrow("path.move.first", &sketch.first))
            .child(arrow("path.move.second", &sketch.second));
        let corners = (0..order * order).map(|index| Cell::at(index, order));
        let corners = corners.filter(|cell| cell.row % 2 + cell.column % 2 == 0);
        let letters = corners.map_while(|cell| {
            let letter = Self::letter(self.recipe, cell)?.name();
            let badge = placed(
                el("g").class(letter, true),
                Point::middle(cell.block(), 2 * CELL),
            );
            Some(
                badge
                    .child(el("circle").attr("r", 19))
                    .child(el("text").child(letter)),
            )
        });
        let axis = format!("M-10 {0}L{0} -10", side + 10);
        el("svg.sketch")
            .untranslated()
            .attr("viewBox", format_args!("0 0 {side} {side}"))
            .attr("aria-hidden", true)
            .child(path("path.blocks", &blocks))
            .child(path("path.axis", &axis).filter(|_| self.is_mirror))
            .child(step)
            .child(el("g.letters").children(letters))
    }
}
