//! A square too large to print: a pixel for each cell, and fields to look at or change one.

use super::grid::{LARGEST_ORDER, faults_by_cell};
use super::{CheckPanel, part};
use crate::magic::Square;
use crate::magic::verdict::Verdict;
use crate::picture::palette::{DOMINOES, Rgb, mix};
use crate::web::canvas::Canvas;
use crate::web::panel::Handle;
use crate::words::whole_number;
use wasm_bindgen::JsCast;
use web_sys::MouseEvent;

const LOW: Rgb = [0xe9, 0xf0, 0xf8];
const HIGH: Rgb = [0x24, 0x47, 0x85];
const FAULT: Rgb = DOMINOES[2];
const FAULT_IN_MAGIC: Rgb = DOMINOES[0];

pub fn listen(handle: &Handle<CheckPanel>) {
    handle.on(&part("canvas"), "click", |panel, event| {
        let (click, canvas) = (event.unchecked_ref::<MouseEvent>(), part("canvas"));
        let order = panel.square().map_or(1, Square::order) as i32;
        for (name, offset) in [("row", click.offset_y()), ("column", click.offset_x())] {
            let place = (offset * order / canvas.client_width().max(1)).clamp(0, order - 1);
            part(name).set_value(&(place + 1).to_string());
        }
        choose(panel);
    });
    for name in ["row", "column"] {
        handle.on(&part(name), "input", |panel, _| choose(panel));
    }
    handle.on(&part("entry"), "change", |panel, _| {
        if let Some(at) = panel.square().and_then(chosen) {
            panel.edit(at, &part("entry").value());
        }
    });
}

fn choose(panel: &mut CheckPanel) {
    if !panel.bad_cells.is_empty() {
        panel.bad_cells.clear();
        panel.is_dirty = true;
    }
    if let Some(square) = panel.square() {
        show_entry(square);
    }
}

/// The cell that the fields name.
fn chosen(square: &Square) -> Option<usize> {
    let [row, column] = ["row", "column"].map(|name| {
        let place = whole_number(&part(name).value(), 1..=square.order() as u64).ok();
        part(name).state("aria-invalid", place.is_none());
        place
    });
    Some((row? as usize - 1) * square.order() + column? as usize - 1)
}

fn show_entry(square: &Square) {
    let entry = chosen(square).map(|at| square.cells()[at].to_string());
    part("entry")
        .flag("disabled", entry.is_none())
        .set_value(&entry.unwrap_or_default());
}

pub fn render(panel: &CheckPanel) {
    let square = panel
        .square()
        .filter(|square| square.order() > LARGEST_ORDER);
    part("map").show(square.is_some() && panel.verdict.is_some());
    part("entry").state("aria-invalid", !panel.bad_cells.is_empty());
    if let (Some(square), Some(verdict), false) = (square, &panel.verdict, panel.is_working) {
        if panel.bad_cells.is_empty() {
            show_entry(square);
        }
        paint(square, verdict);
    }
}

fn paint(square: &Square, verdict: &Verdict) -> Option<()> {
    let (order, cells) = (square.order(), square.cells());
    let (&least, &greatest) = (cells.iter().min()?, cells.iter().max()?);
    let span = greatest.abs_diff(least).max(1) as f32;
    let faults = widened(faults_by_cell(order, verdict), order);
    let alarm = if verdict.properties.magic {
        FAULT_IN_MAGIC
    } else {
        FAULT
    };
    // When nearly every line is off, full colour would only hide the square.
    let is_mostly_faults = faults.iter().filter(|&&count| count > 0).count() * 2 > cells.len();
    let strength = if is_mostly_faults { 0.25 } else { 1.0 };
    let colours = cells.iter().zip(faults).map(|(entry, faults)| {
        let shade = mix(LOW, HIGH, entry.abs_diff(least) as f32 / span);
        if faults > 0 {
            mix(shade, alarm, strength)
        } else {
            shade
        }
    });
    let canvas = Canvas::on(part("canvas"))?;
    canvas.element.class("coarse", order < 300);
    canvas.put_square(order, colours);
    Some(())
}

/// Thickens the marks, so that a line one cell wide survives being scaled down.
fn widened(mut faults: Vec<u8>, order: usize) -> Vec<u8> {
    for _ in 0..order / 250 {
        for at in 0..faults.len() {
            let right = if (at + 1) % order == 0 {
                0
            } else {
                faults[at + 1]
            };
            faults[at] |= right | faults.get(at + order).unwrap_or(&0);
        }
    }
    faults
}
