//! A large square as colours, with a magnifying glass for its numbers.

use super::board::{Board, Frame, Look, Shade, Tint, goal, sums};
use crate::magic::Line;
use crate::picture::palette::{self, DOMINOES, LOW_TO_HIGH};
use crate::web::event::{Event, Kind, Touch};
use crate::web::prelude::*;
use std::rc::Rc;

/// The side of the magnifying glass, in cells.
const GLASS: usize = 5;
/// A line's mark in the margin. These show on both the light page and the dark.
const RIGHT: [u8; 4] = [0x2a, 0xa0, 0x76, 255];
const NOT_YET: [u8; 4] = [0x8d, 0x88, 0x7c, 60];

pub fn view(frame: &Frame, board: &Board) -> Html<Look> {
    let (square, order) = (&frame.square, frame.square.order());
    // A gap, and then a mark for each line.
    let (gap, side) = (
        order.div_ceil(100),
        order + order.div_ceil(100) + order.div_ceil(40),
    );
    let (least, greatest, meaning) = match frame.shade {
        Shade::Number => (1, board.shown(frame, (order * order) as i64), ""),
        Shade::Place => (1, order as i64, "Began in column "),
        Shade::Between(least, greatest) => (least, greatest, ""),
    };
    let is_right = |line| frame.has_sums && sums(square, line) == goal(order);
    let marks: Vec<_> = Line::main(order).map(is_right).collect();
    let has_diagonal = frame.tints.contains(&Some(Tint::First));
    let pixel = |row: usize, column: usize| {
        let line = match [row, column].map(|at| (at < order, at >= order + gap && frame.has_sums)) {
            [(true, _), (true, _)] => None,
            [(true, _), (_, true)] => Some(row),
            [(_, true), (true, _)] => Some(order + column),
            _ => return [0; 4],
        };
        if let Some(line) = line {
            return if marks[line] { RIGHT } else { NOT_YET };
        }
        let number = match frame.shade {
            Shade::Place => (square.get(row, column) - 1) % order as i64 + 1,
            _ => board.shown(frame, square.get(row, column)),
        };
        let level = (number - least) as f32 / (greatest - least) as f32;
        let ([red, green, blue], opacity) = match frame.tints[row * order + column] {
            Some(Tint::First) => (DOMINOES[0], 255),
            Some(Tint::Second) => (DOMINOES[1], 255),
            _ => (
                palette::ramp(&LOW_TO_HIGH, level),
                if has_diagonal { 28 } else { 255 },
            ),
        };
        [red, green, blue, opacity]
    };
    let pixels = (0..side * side)
        .flat_map(|at| pixel(at / side, at % side))
        .collect();

    let pick = move |event: &Event| match event {
        Event::Pointer(pointer) if matches!(pointer.touch, Touch::Move | Touch::Up) => {
            let cell =
                |at: f64| ((at / pointer.within.width * side as f64) as usize).min(order - 1);
            Some(Look::Cell(Some((cell(pointer.at.y), cell(pointer.at.x)))))
        }
        Event::Pointer(_) => Some(Look::Line(None)),
        _ => None,
    };
    let found = marks.iter().filter(|&&is_right| is_right).count();
    let canvas = el("canvas.cells")
        .attr("role", "img")
        .label(format_args!("The square of order {order}, as colours"))
        .drawing(Drawing::of_pixels(side as u32, Rc::new(pixels)))
        .on(Kind::Pointer, pick);
    let map = el("div.map")
        .style("--side", side)
        .child(canvas)
        .child(board.cell.map(|cell| glass(frame, board, cell)));
    let tally = format!("{found} of {} lines right", marks.len());
    let key = el("p.note.key")
        .child(
            el("span")
                .text(format_args!("{meaning}{least}"))
                .child(el("i"))
                .child(words::grouped(greatest)),
        )
        .child(frame.has_sums.then(|| el("span.good").child(tally)));
    el("div.heat").child(map).child(key)
}

/// The numbers round a cell, in the corner furthest from it.
fn glass(frame: &Frame, board: &Board, (row, column): (usize, usize)) -> Html<Look> {
    let order = frame.square.order();
    let [top, left] = [row, column].map(|at| at.saturating_sub(GLASS / 2).min(order - GLASS));
    let cell = |down, across| {
        let here = (top + down, left + across);
        let number = board.shown(frame, frame.square.get(here.0, here.1));
        square::cell()
            .class("picked", here == (row, column))
            .on_click(Look::Cell(Some(here)))
            .text(number)
    };
    let label = format!("The numbers round row {}, column {}", row + 1, column + 1);
    let glass = el("div.glass")
        .class("low", row < order / 2)
        .class("far", column < order / 2)
        .child(square::table(&label, GLASS, &cell, None))
        .child(icon_button(
            icons::CLOSE,
            "Put the numbers away",
            Look::Cell(None),
        ));
    el("div")
        .child(el("i.rim").style("--top", top).style("--left", left))
        .child(glass)
}
