//! A large square as colours, with its numbers drawn once they fit.

use super::{BimagicPanel, on_button, part, press};
use crate::magic::{Line, Square};
use crate::picture::palette::{self, LOW_TO_HIGH};
use crate::web::canvas::Canvas;
use crate::web::dom::El;
use crate::web::gestures::{self, Gesture};
use crate::web::panel::Handle;
use crate::words::grouped;

/// Zooming stops when this many cells span the picture.
const FEWEST_CELLS: f64 = 4.0;

pub struct HeatMap {
    canvas: Option<Canvas>,
    /// One pixel for each cell, for the browser to scale.
    colours: Option<Canvas>,
    is_painted: bool,
    order: usize,
    /// 1 for the numbers, 2 for their squares.
    power: u32,
    /// The top left corner of the view and its side, in cells.
    corner: [f64; 2],
    span: f64,
    /// Column, then row.
    picked: Option<[usize; 2]>,
}

impl HeatMap {
    pub fn mount(handle: &Handle<BimagicPanel>) -> Self {
        let element = part("canvas");
        handle.on_resize(&element);
        gestures::listen(handle, &element, |panel, gesture| {
            panel.heat_map.follow(gesture)
        });
        on_button(handle, "zoom", |panel, button| {
            panel.heat_map.key(["+", "-", "0"][button % 3]);
        });
        on_button(handle, "power", |panel, power| {
            (panel.heat_map.power, panel.heat_map.is_painted) = (power as u32, false);
        });
        Self {
            canvas: Canvas::find("bimagic-canvas"),
            colours: Canvas::on(El::new("canvas")),
            is_painted: false,
            order: 1,
            power: 1,
            corner: [0.0; 2],
            span: 1.0,
            picked: None,
        }
    }

    pub fn forget(&mut self, order: usize) {
        (self.order, self.is_painted, self.picked) = (order, false, None);
        (self.corner, self.span) = ([0.0; 2], order as f64);
    }

    pub fn key(&mut self, key: &str) -> bool {
        let step = match key {
            "+" | "=" | "-" | "0" => {
                let zoom = match key {
                    "0" => 0.001,
                    "-" => 0.5,
                    _ => 2.0,
                };
                let on_screen = |axis: usize| {
                    let at = self
                        .picked
                        .map(|cell| cell[axis] as f64 + 0.5 - self.corner[axis]);
                    at.filter(|at| (0.0..self.span).contains(at))
                        .map_or(0.5, |at| at / self.span)
                };
                self.zoom([0, 1].map(on_screen), zoom, [0.0; 2]);
                return true;
            }
            _ if !part("canvas").has_focus() => return false,
            "ArrowLeft" => [-1, 0],
            "ArrowRight" => [1, 0],
            "ArrowUp" => [0, -1],
            "ArrowDown" => [0, 1],
            _ => return false,
        };
        let cell = [0, 1].map(|axis| match self.picked {
            Some(cell) => cell[axis]
                .saturating_add_signed(step[axis])
                .min(self.order - 1),
            None => self.corner[axis] as usize,
        });
        self.picked = Some(cell);
        for (corner, at) in self.corner.iter_mut().zip(cell) {
            *corner = corner.min(at as f64).max(at as f64 + 1.0 - self.span);
        }
        true
    }

    fn follow(&mut self, gesture: Gesture) {
        let side = f64::from(part("canvas").client_width().max(1));
        let across = |offset: [f64; 2]| offset.map(|pixels| pixels / side + 0.5);
        match gesture {
            Gesture::Move { about, zoom, by } => {
                self.zoom(across(about), zoom, by.map(|pixels| pixels / side));
            }
            Gesture::Tap(at) => {
                let cell = |axis: usize| self.corner[axis] + across(at)[axis] * self.span;
                let cell = [0, 1].map(|axis| (cell(axis) as usize).min(self.order - 1));
                self.picked = Some(cell).filter(|_| self.picked != Some(cell));
            }
        }
    }

    /// `about` and `by` are fractions of the picture's side.
    fn zoom(&mut self, about: [f64; 2], zoom: f64, by: [f64; 2]) {
        let order = self.order as f64;
        let span = (self.span / zoom).max(FEWEST_CELLS).min(order);
        self.corner = [0, 1].map(|axis| {
            let corner = self.corner[axis] + about[axis] * (self.span - span) - by[axis] * span;
            corner.min(order - span).max(0.0)
        });
        self.span = span;
    }

    /// The picked cell, and the sums of its row and column.
    pub fn caption(&self, square: &Square) -> Option<String> {
        let [column, row] = self.picked?;
        let sum = |line, power| grouped(square.power_sum(line, power));
        Some(format!(
            "{} is in row {} (sum {}; squares {}) and column {} (sum {}; squares {}).",
            grouped(square.get(row, column)),
            row + 1,
            sum(Line::Row(row), 1),
            sum(Line::Row(row), 2),
            column + 1,
            sum(Line::Column(column), 1),
            sum(Line::Column(column), 2),
        ))
    }

    pub fn render(&mut self, square: &Square) {
        press(&part("power"), self.power as usize);
        let greatest = (square.cells().len() as i64).pow(self.power);
        part("greatest").text(&grouped(greatest));
        let (Some(canvas), Some(colours)) = (&self.canvas, &self.colours) else {
            return;
        };
        let level = |number: i64| number.pow(self.power) as f64 / greatest as f64;
        if !std::mem::replace(&mut self.is_painted, true) {
            let colour = |&cell| palette::ramp(&LOW_TO_HIGH, level(cell) as f32);
            colours.put_square(self.order, square.cells().iter().map(colour));
        }

        let (size, context) = (canvas.fit(), &canvas.context);
        let cell = f64::from(size.width) / self.span;
        let [left, top] = self.corner.map(|corner| -corner * cell);
        let side = cell * self.order as f64;
        context.set_image_smoothing_enabled(false);
        canvas.copy(colours, [left, top], cell);

        let font = cell * (1.28 / f64::from(greatest.ilog10() + 1)).min(0.42);
        let is_legible = font >= 8.0 * size.ratio;
        part("zoom-hint").class("unneeded", is_legible);
        if is_legible {
            context.set_font(&format!("500 {}px system-ui, sans-serif", font as u32));
            context.set_text_align("center");
            context.set_text_baseline("middle");
            let in_view =
                |corner: f64| corner as usize..self.order.min((corner + self.span) as usize + 1);
            for row in in_view(self.corner[1]) {
                for column in in_view(self.corner[0]) {
                    let number = square.get(row, column);
                    context.set_fill_style_str(if level(number) < 0.34 { "#fff" } else { "#000" });
                    let (x, y) = (
                        left + (column as f64 + 0.5) * cell,
                        top + (row as f64 + 0.53) * cell,
                    );
                    let _ = context.fill_text(&number.pow(self.power).to_string(), x, y);
                }
            }
        }
        if let Some([column, row]) = self.picked {
            for (ink, width) in [("#fff", 4.0), ("#c2361b", 2.0)] {
                context.set_stroke_style_str(ink);
                context.set_line_width(width * size.ratio);
                context.stroke_rect(left, top + row as f64 * cell, side, cell);
                context.stroke_rect(left + column as f64 * cell, top, cell, side);
            }
        }
    }
}
