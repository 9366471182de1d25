//! A square of numbers as a `<table>`, and the ways to take one away.

use super::button;
use crate::magic::{Line, Notation, Square};
use crate::picture::Point;
use crate::web::html::{Html, Node, el};
use crate::web::panel::Effects;
use std::fmt::Display;
use std::rc::Rc;

/// A table that fills its host's width, with type that scales to fit its longest entry.
///
/// `cell` gives the [`cell`] at each row and column, and `sums` the [`sum`] of each main line. Sums
/// stand on the right and below, and each diagonal's is in the right-hand corner that it points to.
pub fn table<A>(
    label: &str,
    order: usize,
    cell: &dyn Fn(usize, usize) -> Html<A>,
    sums: Option<&dyn Fn(Line) -> Html<A>>,
) -> Html<A> {
    let margin = |line| sums.map(|sum| sum(line).attr("title", format_args!("Sum of {line}")));
    let top = margin(Line::Rising(0)).map(|sum| {
        el("tr.margin")
            .child(el("td").attr("colspan", order))
            .child(sum)
    });
    let rows = (0..order).map(|row| {
        let cells = (0..order).map(|column| cell(row, column));
        el("tr").children(cells).children(margin(Line::Row(row)))
    });
    let below = (0..order).map(Line::Column).chain([Line::Falling(0)]);
    let bottom = sums.map(|_| el("tr.margin").children(below.map(margin)));
    let body = el("tbody").children(top).children(rows).children(bottom);
    let table = el("table.square")
        .label(label)
        .style("--columns", order + usize::from(sums.is_some()))
        .style("--digits", widest(&body.0, "td.cell"))
        .style("--sum-digits", widest(&body.0, "td.sum"));
    el("div.square-host")
        .untranslated()
        .child(table.child(body))
}

/// The most characters in the first text or box of any cell of one kind.
fn widest(body: &Node, selector: &str) -> usize {
    let cells = body.children.iter().flat_map(|row| &row.children);
    let widths = cells
        .filter(|cell| cell.selector == selector)
        .filter_map(|cell| {
            let entry = cell.find(&|node| !node.text.is_empty() || node.get("value").is_some())?;
            let width = |name| entry.get(name).unwrap_or(&entry.text).chars().count();
            Some(width("value").max(width("placeholder")))
        });
    widths.max().unwrap_or(1).clamp(1, 40)
}

/// An empty cell. The classes `lit`, `wrong` and `right` tint it.
pub fn cell<A>() -> Html<A> {
    el("td.cell")
}

/// A line's total: green if it is known to be right, and red if known to be wrong.
pub fn sum<A>(total: impl Display, is_right: Option<bool>) -> Html<A> {
    el("td.sum")
        .class("right", is_right == Some(true))
        .class("wrong", is_right == Some(false))
        .text(total)
}

/// Lets the arrows and Enter move between the focusable elements of a grid, and gives this one its
/// id: `grid`, a hyphen, and its index. `is_open` says which cells can take the focus.
pub fn navigable<A>(
    element: Html<A>,
    grid: &'static str,
    order: usize,
    index: usize,
    is_open: impl Fn(usize) -> bool + 'static,
) -> Html<A> {
    let row = index / order;
    let column = index % order;
    let cells = order * order;
    let element = element.attr("id", format_args!("{grid}-{index}"));
    element.leads(move |key| {
        let (stride, steps) = match key {
            "ArrowUp" => (cells - order, row),
            "ArrowDown" => (order, order - 1 - row),
            "ArrowLeft" => (cells - 1, column),
            "ArrowRight" => (1, order - 1 - column),
            "Enter" => (1, cells - 1),
            "Shift+Enter" => (cells - 1, cells - 1),
            _ => return None,
        };
        let mut onward = (1..=steps).map(|step| (index + step * stride) % cells);
        Some(format!(
            "{grid}-{}",
            onward.find(|&at| is_open(at)).unwrap_or(index)
        ))
    })
}

/// A box that fills its cell, and gives its text at each change. Make it [`navigable`].
pub fn entry(row: usize, column: usize, text: &str, is_refused: bool) -> Html<String> {
    el("input")
        .label(format_args!("Row {}, column {}", row + 1, column + 1))
        .attr("autocomplete", "off")
        .attr("enterkeyhint", "next")
        .attr("aria-invalid", is_refused)
        .attr("value", text)
        .on_input(|text| text)
}

/// A layer to draw on over a whole grid, in which (column, row) is the middle of a cell. In a
/// [`table`] it goes in the first cell.
pub fn overlay<A>(order: usize) -> Html<A> {
    el("svg.overlay")
        .attr("viewBox", format_args!("-0.5 -0.5 {order} {order}"))
        .attr("aria-hidden", true)
        .style("--order", order)
}

/// The magic line through `stops`, each a row and a column, as an [`overlay`]. Its colour turns
/// from blue to red on the way to n².
pub fn magic_line<A>(order: usize, stops: &[(usize, usize)]) -> Html<A> {
    const SHADES: usize = 12;
    // Where the numbers can be read, each leg stops this many cells short of them.
    let gap = if order <= 32 { 0.3 } else { 0.0 };
    let mut paths = vec![String::new(); SHADES];
    for (leg, ends) in stops.windows(2).enumerate() {
        let [from, to] =
            [ends[0], ends[1]].map(|(row, column)| Point::new(column as f32, row as f32));
        let inwards = (to - from) * (gap / (to - from).length());
        let [from, to] =
            [from + inwards, to - inwards].map(|it| format!("{:.2} {:.2}", it.x, it.y));
        paths[leg * SHADES / (order * order)] += &format!("M{from}L{to}");
    }
    let path = |(shade, path)| {
        el("path")
            .style("--along", 100 * shade / (SHADES - 1))
            .attr("d", path)
    };
    overlay(order)
        .class("magic-line", true)
        .children(paths.into_iter().enumerate().map(path))
}

/// A way to take a square out of the page.
#[derive(Clone, Copy)]
pub struct Take(Notation);

impl Take {
    /// The buttons, for a fold called "Save".
    pub fn buttons() -> Html<Self> {
        el("div.row")
            .child(button("Copy as text", Self(Notation::Text)))
            .child(button("Copy as LaTeX", Self(Notation::Latex)))
            .child(button("Save as CSV", Self(Notation::Csv)))
    }

    /// `name` says how the square was made, as in `siamese-5`.
    pub fn apply(self, square: &Square, name: &str, effects: &mut Effects) {
        self.apply_to(square.cells(), name, effects);
    }

    /// The same, for entries that may be fractions.
    pub fn apply_to(self, entries: &[impl Display], name: &str, effects: &mut Effects) {
        // Only numbers are written, so nothing that was pasted can become a formula.
        let text = self.0.write(entries);
        match self.0 {
            Notation::Text => effects.copy("Square", text),
            Notation::Latex => effects.copy("LaTeX", text),
            Notation::Csv => effects.save(format!("{name}.csv"), "text/csv", Rc::new(text.into())),
        }
    }
}
