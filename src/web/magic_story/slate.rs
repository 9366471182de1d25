//! A grid on which each number is a tile of its own, so that it glides when it changes place.
//!
//! A slate is a pile of layers, all measured in cells: strokes, tiles, sums, and cells to touch.

use crate::magic::construct::Cell;
use crate::magic::{Line, Square};
use crate::web::prelude::*;

pub fn slate<A>(order: usize) -> Html<A> {
    el("div.slate").style("--order", order).untranslated()
}

/// Puts an element on a cell, which may lie outside the grid.
pub fn placed<A>(element: Html<A>, row: isize, column: isize) -> Html<A> {
    element.style("--row", row).style("--column", column)
}

pub fn tile<A>(number: i64) -> Html<A> {
    el("span.tile").text(number)
}

/// A tile whose colour is the one at `index` of `count` along a scale.
pub fn tinted<A>(number: i64, index: i64, count: usize) -> Html<A> {
    let share = index as f64 / (count - 1) as f64;
    tile(number)
        .class("hued", true)
        .style("--tint", words::fixed(share, 2))
}

/// The tiles of a grid that holds some of 1 to n², with 0 for an empty cell. They are listed by
/// number, so that each keeps its element as it moves.
pub fn tiles<A>(grid: &Square, tile: &dyn Fn(i64) -> Html<A>) -> Html<A> {
    let on_show = (1..=grid.cells().len() as i64).map(|number| {
        let Cell { row, column } = cell_of(grid, number)?;
        Some(placed(tile(number), row as isize, column as isize))
    });
    let spoken = |row: &[i64]| {
        let entry = |&number: &i64| {
            if number == 0 {
                "empty".into()
            } else {
                number.to_string()
            }
        };
        Vec::from_iter(row.iter().map(entry)).join(" ")
    };
    let rows = Vec::from_iter(grid.rows().map(spoken)).join("; ");
    el("div")
        .attr("role", "img")
        .label(format_args!("Rows: {rows}"))
        .children(on_show)
}

pub fn cell_of(grid: &Square, number: i64) -> Option<Cell> {
    let index = grid.cells().iter().position(|&it| it == number)?;
    Some(Cell::at(index, grid.order()))
}

pub fn total(grid: &Square, line: Line, power: u32) -> i64 {
    grid.along(line).map(|number| number.pow(power)).sum()
}

/// What each line of a square of 1 to n² must add to, with its entries raised to `power`.
pub fn fair_share(order: usize, power: u32) -> i64 {
    let numbers = 1..=(order * order) as i64;
    numbers.map(|number| number.pow(power)).sum::<i64>() / order as i64
}

/// Something at the end of each line.
pub fn margins<A>(order: usize, margin: &dyn Fn(Line) -> Html<A>) -> Html<A> {
    let past = order as isize;
    el("div").children(Line::main(order).map(|line| {
        let (row, column) = match line {
            Line::Row(row) => (row as isize, past),
            Line::Column(column) => (past, column as isize),
            Line::Falling(_) => (past, past),
            Line::Rising(_) => (-1, past),
        };
        let margin = margin(line)
            .class("above", row < 0)
            .class("below", row == past);
        placed(
            margin.attr("title", format_args!("Sum of {line}")),
            row,
            column,
        )
    }))
}

pub fn sum<A>(total: i64, is_right: bool) -> Html<A> {
    el("span.total").class("right", is_right).text(total)
}

/// Each line's sum, marked if it is the one that a magic square needs.
pub fn sums<A>(grid: &Square, power: u32) -> Html<A> {
    let wanted = fair_share(grid.order(), power);
    margins(grid.order(), &|line| {
        let total = total(grid, line, power);
        sum(total, total == wanted)
    })
}

/// A button over each cell, which gives that cell's index. `name` starts their ids.
pub fn targets(name: &'static str, grid: &Square) -> Html<usize> {
    let order = grid.order();
    let target = |(index, &number): (usize, &i64)| {
        let cell = Cell::at(index, order);
        let content = if number == 0 {
            "empty".into()
        } else {
            number.to_string()
        };
        let button = el("button.target")
            .label(format_args!("{cell}: {content}"))
            .attr("tabindex", if index == 0 { 0 } else { -1 })
            .on_click(index)
            .on_key(move |key| (key == "Enter").then_some(index));
        let button = square::navigable(button, name, order, index, |_| true);
        placed(button, cell.row as isize, cell.column as isize)
    };
    el("div").children(grid.cells().iter().enumerate().map(target))
}

/// A layer to draw on, in which (column, row) is the middle of a cell.
pub fn strokes<A>(order: usize) -> Html<A> {
    el("svg.strokes")
        .attr("viewBox", format_args!("-0.5 -0.5 {order} {order}"))
        .attr("aria-hidden", true)
}

/// A path through the middles of these cells, each given as (row, column).
pub fn path<A>(cells: impl IntoIterator<Item = (usize, usize)>) -> Html<A> {
    let stops = cells
        .into_iter()
        .map(|(row, column)| format!("{column} {row}"));
    el("path").attr("d", format_args!("M{}", Vec::from_iter(stops).join("L")))
}

/// A small picture of a square's magic line alone.
pub fn emblem<A>(square: &Square) -> Html<A> {
    strokes(square.order())
        .class("emblem", true)
        .child(path(square.magic_line()))
}
