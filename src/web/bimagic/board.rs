//! A square with both sums of each line, and what the reader points at in it.

use super::frame::{Frame, RowAndColumn, Shade, Tint, goal, rectangle, sum_of_cubes, sums};
use super::heat::HeatMap;
use super::link::place;
use crate::magic::{Line, Square};
use crate::web::prelude::*;

/// Above this order the numbers no longer fit, and colours stand for them.
pub const LARGEST_TABLE: usize = 16;

/// How the reader is looking at a square of one order.
#[derive(Default, Serialize, Deserialize)]
pub struct SquareView {
    pub is_squared: bool,
    pub has_line: bool,
    pub cell: Option<RowAndColumn>,
    line: Option<Line>,
    heat: HeatMap,
}

#[derive(Clone, Copy)]
pub enum Look {
    Squared(bool),
    MagicLine(bool),
    Cell(Option<RowAndColumn>),
    Line(Option<Line>),
    Lens(LensAction),
}

impl SquareView {
    pub fn open(link: &mut Link, order: usize) -> Self {
        let cell = |text: &str| {
            let parts = text.split_once(',');
            let (row, column) = parts.ok_or("must be a row and a column, such as 3,5")?;
            Ok((place(row, order)?, place(column, order)?))
        };
        Self {
            is_squared: link.flag("squared") == Some(true),
            has_line: link.flag("line") == Some(true),
            cell: link.read("cell", cell),
            line: None,
            heat: HeatMap::open(link, order),
        }
    }

    pub fn write(&self, link: Link) -> Link {
        let cell = |(row, column): RowAndColumn| format!("{},{}", row + 1, column + 1);
        (self.heat.write(link))
            .with_some("cell", self.cell.map(cell))
            .with_some("squared", self.is_squared.then_some(1))
            .with_some("line", self.has_line.then_some(1))
    }

    /// Forgets what belonged to another order.
    pub fn reset(&mut self) {
        self.cell = None;
        self.line = None;
        self.heat.fit();
    }

    pub fn update(&mut self, look: Look, order: usize) {
        match look {
            Look::Squared(is_squared) => self.is_squared = is_squared,
            Look::MagicLine(on) => self.has_line = on,
            Look::Cell(cell) => {
                self.cell = cell;
                self.line = None;
                cell.inspect(|&cell| self.heat.reveal(cell, order));
            }
            Look::Line(line) => self.line = line,
            Look::Lens(action) => {
                if let Some(tapped) = self.heat.update(action, order, self.cell) {
                    self.cell = Some(tapped).filter(|_| self.cell != Some(tapped));
                }
            }
        }
    }

    /// The line that is pointed at, or else those through the picked cell.
    fn lines(&self, order: usize) -> Vec<Line> {
        let is_picked = |line: &Line| match self.line {
            Some(pointed) => *line == pointed,
            None => line.cells(order).any(|on| Some(on) == self.cell),
        };
        Line::main(order).filter(is_picked).collect()
    }

    /// Numbers slide from where they were `before`. They do so again whenever `moment` changes.
    pub fn view(&self, frame: &Frame, before: Option<&Frame>, moment: usize) -> Html<Look> {
        let order = frame.square.order();
        let picked = self.cell;
        let before = before.filter(|it| it.has_sums && frame.has_sums);
        let figure = match order {
            ..=LARGEST_TABLE => self.table(frame, before, moment),
            _ => (self.heat.view(frame, picked, self.magic_line(frame))).map(Look::Lens),
        };
        let step = move |key: &str| {
            let (down, across) = match key {
                "ArrowUp" => (-1, 0),
                "ArrowDown" => (1, 0),
                "ArrowLeft" => (0, -1),
                "ArrowRight" => (0, 1),
                "Escape" => return picked.map(|_| Look::Cell(None)),
                _ => return None,
            };
            let moved = |at: usize, by| at.saturating_add_signed(by).min(order - 1);
            let next = picked.map(|(row, column)| (moved(row, down), moved(column, across)));
            Some(Look::Cell(next.or(Some((0, 0)))))
        };
        el("div.board")
            .class("crowded", order > 9)
            .class("bare", !frame.has_sums)
            .style("--order", order)
            .attr("tabindex", 0)
            .attr("role", "group")
            .label("The square. Arrow keys pick a cell.")
            .on_key(step)
            .child(figure)
    }

    /// It is left out while the story marks cells of its own, or shows something other than the numbers.
    fn magic_line<A>(&self, frame: &Frame) -> Option<Html<A>> {
        let is_plain = frame.has_sums && frame.tints.iter().all(Option::is_none);
        let line = || square::magic_line(frame.square.order(), &frame.square.magic_line());
        (self.has_line && is_plain).then(line)
    }

    fn table(&self, frame: &Frame, before: Option<&Frame>, moment: usize) -> Html<Look> {
        let square = &frame.square;
        let order = frame.square.order();
        let mut lines = self.lines(order);
        let places = before.map(Frame::places);
        // The reader's own marks give way to the story's.
        if !frame.has_sums || frame.tints.iter().any(Option::is_some) {
            lines.clear();
        }
        let cell = |row, column| {
            let number = square.get(row, column);
            let here = (row, column);
            let tint = frame.tints[row * order + column];
            let is_on_line = lines.iter().any(|it| it.cells(order).any(|on| on == here));
            let mut tile = el("span.tile")
                .class("first", tint == Some(Tint::First))
                .class("second", tint == Some(Tint::Second))
                .class("lit", tint == Some(Tint::Lit) || is_on_line)
                .class("block", frame.has_blocks && (row / 2 + column / 2) % 2 == 0)
                .text(frame.shown(number));
            if let Shade::Between(_, greatest) = frame.shade {
                tile = shaded(tile, number, greatest);
            }
            if let Some(old) = places.as_ref().map(|places| places[number as usize]) {
                let gap = |old: usize, new: usize| old as isize - new as isize;
                let (across, down) = (gap(old % order, column), gap(old / order, row));
                tile = sliding(tile, across, down, moment);
            }
            let is_picked = self.cell == Some(here);
            square::cell()
                .class("picked", is_picked)
                .on_click(Look::Cell((!is_picked).then_some(here)))
                .child(tile)
                .child(rectangle(frame, here).map(|it| it.key(moment)))
                .child((here == (0, 0)).then(|| self.magic_line(frame)))
        };
        let margin = |line| {
            let sums = sums(square, line);
            let goal = goal(order);
            let sum = |at: usize| el("span").class("right", sums[at] == goal[at]);
            el("td.sum")
                .class("lit", lines.contains(&line))
                .class("across", !matches!(line, Line::Column(_)))
                .on_click(Look::Line(Some(line)))
                .on_hover(move |is_over| Look::Line(is_over.then_some(line)))
                .children([0, 1].map(|at| sum(at).text(sums[at])))
        };
        let label = if frame.is_squared {
            "Each number squared"
        } else {
            "The square"
        };
        square::table(label, order, &cell, frame.has_sums.then_some(&margin))
            .class("joined", !frame.rectangles.is_empty())
    }

    /// The picked lines, added up.
    pub fn reading<A>(&self, square: &Square, is_trimagic: bool) -> Html<A> {
        let order = square.order();
        let added = |line: Line| {
            let sum = |(total, power): (i64, &str)| {
                let mut terms = Vec::from_iter(square.along(line).map(|it| format!("{it}{power}")));
                if order > LARGEST_TABLE {
                    terms.drain(4..order - 1);
                    terms[3] = "…".into();
                }
                el("dd")
                    .untranslated()
                    .text(format_args!("{}\u{a0}=\u{a0}", terms.join(" + ")))
                    .child(el("b").child(words::grouped(total)))
            };
            let cubes = is_trimagic.then(|| sum_of_cubes(square, line));
            let totals = sums(square, line).into_iter().chain(cubes);
            el("div")
                .child(el("dt").text(line))
                .children(totals.zip(["", "²", "³"]).map(sum))
        };
        let lines = self.lines(order);
        let hint = note("Touch any cell to add up its lines.");
        el("div.reading")
            .attr("aria-live", "polite")
            .child(lines.is_empty().then_some(hint))
            .child(el("dl").children(lines.into_iter().map(added)))
    }
}

/// Darker as `number` nears `greatest`.
pub fn shaded<A>(tile: Html<A>, number: i64, greatest: i64) -> Html<A> {
    tile.class("shaded", true)
        .style("--level", format_args!("{}%", 100 * number / greatest))
}

/// It comes from this many cells away, if it has moved.
pub fn sliding<A>(tile: Html<A>, across: isize, down: isize, moment: usize) -> Html<A> {
    if (across, down) == (0, 0) {
        return tile;
    }
    tile.class("slides", true)
        .style("--across", across)
        .style("--down", down)
        .key(moment)
}
