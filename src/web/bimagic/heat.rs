//! A large square as colours. It zooms, and shows its numbers once they fit.

use super::frame::{Frame, RowAndColumn, Shade, Tint, goal, rectangle, sums};
use crate::magic::Line;
use crate::picture::palette::{self, DOMINOES, LOW_TO_HIGH};
use crate::picture::{Bounds, Camera, Look, Pan, Place, Size, Viewport};
use crate::web::prelude::*;
use std::{ops::Range, rc::Rc};

/// A line's mark in the margin. These show on both the light page and the dark.
const RIGHT: [u8; 4] = [0x2a, 0xa0, 0x76, 255];
const NOT_YET: [u8; 4] = [0x8d, 0x88, 0x7c, 60];
/// A legible digit is this many CSS pixels wide, with its share of the space between numbers.
const DIGIT: f64 = 6.5;

#[derive(Default, Serialize, Deserialize)]
pub struct HeatMap {
    camera: Camera,
    #[serde(skip)]
    lens: Lens,
}

/// In cells: where the margin's marks begin, after a gap, and where they end.
fn margin(order: usize) -> Range<usize> {
    let start = order + order.div_ceil(100);
    start..start + order.div_ceil(40)
}

fn bounds(order: usize) -> Bounds {
    let side = margin(order).end as f64;
    Bounds::between(Place::new(0.0, 0.0), Place::new(side, side))
}

/// Where a number lies on the colour scale, from 0 to 1, and the ends of that scale.
fn level(frame: &Frame, number: i64) -> (f32, [i64; 2]) {
    let order = frame.square.order() as i64;
    let (number, least, greatest) = match frame.shade {
        Shade::Number => (frame.shown(number), 1, frame.shown(order * order)),
        Shade::Place => ((number - 1) % order + 1, 1, order),
        Shade::Between(least, greatest) => (number, least, greatest),
    };
    let level = (number - least) as f32 / (greatest - least) as f32;
    (level, [least, greatest])
}

impl HeatMap {
    pub fn open(link: &mut Link, order: usize) -> Self {
        let camera = Lens::read_camera(link, bounds(order));
        let lens = Lens::default();
        Self { camera, lens }
    }

    pub fn write(&self, link: Link) -> Link {
        Lens::write_camera(link, self.camera)
    }

    pub fn fit(&mut self) {
        self.camera = Camera::default();
    }

    /// Returns the cell that was tapped. Keys and buttons zoom towards the one that is `picked`.
    pub fn update(
        &mut self,
        action: LensAction,
        order: usize,
        picked: Option<RowAndColumn>,
    ) -> Option<RowAndColumn> {
        let mut look = Look {
            camera: self.camera,
            ..Look::default()
        };
        let tapped = self.lens.update(action, &mut look, bounds(order));
        self.camera = look.camera;
        if let (LensAction::Zoom(_), Some(cell)) = (action, picked) {
            self.centre(cell, order);
        }
        let Place { x, y } = tapped?;
        (x.max(y) < order as f64).then_some((y as usize, x as usize))
    }

    /// Brings a cell into view.
    pub fn reveal(&mut self, (row, column): RowAndColumn, order: usize) {
        let (Place { x, y }, span) = self.window(order);
        let is_seen = |at: usize, from| (from..from + span - 1.0).contains(&(at as f64));
        if !(is_seen(row, y) && is_seen(column, x)) {
            self.centre((row, column), order);
        }
    }

    fn centre(&mut self, (row, column): RowAndColumn, order: usize) {
        let bounds = bounds(order);
        let [x, y] = [column, row].map(|at| (at as f64 + 0.5) / bounds.half.x - 1.0);
        self.camera.centre = Pan { x, y };
        self.camera = Lens::fitted(self.camera, bounds);
    }

    /// In cells: the top left corner of what is in view, and its side.
    fn window(&self, order: usize) -> (Place, f64) {
        let (width, height) = (1, 1);
        let unit = Viewport::new(Size { width, height }, 1.0, self.camera, bounds(order));
        (unit.origin, 1.0 / unit.scale)
    }

    /// `line` is the magic line, if it is on show.
    pub fn view(
        &self,
        frame: &Frame,
        picked: Option<RowAndColumn>,
        line: Option<Html<LensAction>>,
    ) -> Html<LensAction> {
        let square = &frame.square;
        let order = frame.square.order();
        let is_right = |line| frame.has_sums && sums(square, line) == goal(order);
        let marks: Vec<_> = Line::main(order).map(is_right).collect();
        let canvas = el("canvas.cells")
            .attr("role", "img")
            .label(format_args!("The square of order {order}, as colours"))
            .drawing(colours(frame, &marks));
        let ring = picked.map(|(row, column)| placed(el("i.ring"), row, column));
        let top = frame.rectangles.start;
        let joined = (0..order).find_map(|left| {
            Some(placed(el("span"), top, left).child(rectangle(frame, (top, left))?))
        });
        let (corner, span) = self.window(order);
        let plane = el("div.plane")
            .style("--x", words::fixed(-corner.x, 3))
            .style("--y", words::fixed(-corner.y, 3))
            .style("--span", words::fixed(span, 3))
            .style("--side", margin(order).end)
            .children([Some(canvas), line, joined, self.numbers(frame), ring]);
        let map = el("div.map")
            .class("grabs", self.camera.zoom > 1.0)
            .on_resize(LensAction::Resize)
            .on_pointer(LensAction::Pointer)
            .on_wheel(LensAction::Wheel)
            .child(plane);

        let [least, greatest] = level(frame, 1).1;
        let meaning = (frame.shade == Shade::Place).then_some("From column ");
        let scale = el("span").child(meaning).text(least).child(el("i"));
        let found = marks.iter().filter(|&&is_right| is_right).count();
        let tally = el("span.good").text(format_args!("{found} of {} lines right", marks.len()));
        let reading = picked.map(|(row, column)| {
            let number = words::grouped(frame.shown(square.get(row, column)));
            let place = format!("Row {}, column {}: ", row + 1, column + 1);
            el("span").child(place).child(el("b").child(number))
        });
        let key = el("p.note.key")
            .child(reading.unwrap_or(scale.child(words::grouped(greatest))))
            .child(frame.has_sums.then_some(tally));
        el("div.heat").children([map, Lens::buttons(self.camera), key])
    }

    /// The numbers that are in view, if they would be legible.
    fn numbers<A>(&self, frame: &Frame) -> Option<Html<A>> {
        let order = frame.square.order();
        let raster = self.lens.sharp()?;
        let (corner, span) = self.window(order);
        let digits = frame.shown((order * order) as i64).ilog10() + 1;
        if f64::from(raster.size.width) / f64::from(raster.pen) < span * f64::from(digits) * DIGIT {
            return None;
        }
        let seen = |from: f64| from as usize..order.min((from + span) as usize + 1);
        let mut numbers = el("div.numbers").untranslated().style("--digits", digits);
        let is_faded = frame.tints.contains(&Some(Tint::First));
        for row in seen(corner.y) {
            for column in seen(corner.x) {
                let number = frame.square.get(row, column);
                let ground = match frame.tints[row * order + column] {
                    Some(Tint::First) => "pale",
                    Some(Tint::Second) => "deep",
                    _ if is_faded => "faded",
                    _ if level(frame, number).0 < 0.34 => "deep",
                    _ => "pale",
                };
                let text = el("span").class(ground, true).text(frame.shown(number));
                numbers = numbers.child(placed(text, row, column));
            }
        }
        Some(numbers.unlinked())
    }
}

fn placed<A>(element: Html<A>, row: usize, column: usize) -> Html<A> {
    element.style("--row", row).style("--column", column)
}

/// A pixel for each cell, and in the margin a mark for each row and column.
fn colours(frame: &Frame, marks: &[bool]) -> Drawing {
    let order = frame.square.order();
    let margin = margin(order);
    let is_faded = frame.tints.contains(&Some(Tint::First));
    let mark = |line: usize| if marks[line] { RIGHT } else { NOT_YET };
    let is_marked = |at| frame.has_sums && margin.contains(&at);
    let pixel = |row: usize, column: usize| {
        match (row < order, column < order) {
            (true, true) => {}
            (true, _) if is_marked(column) => return mark(row),
            (_, true) if is_marked(row) => return mark(order + column),
            _ => return [0; 4],
        }
        let (level, _) = level(frame, frame.square.get(row, column));
        let ([red, green, blue], opacity) = match frame.tints[row * order + column] {
            Some(Tint::First) => (DOMINOES[0], 255),
            Some(Tint::Second) => (DOMINOES[1], 255),
            _ if is_faded => (palette::ramp(&LOW_TO_HIGH, level), 28),
            _ => (palette::ramp(&LOW_TO_HIGH, level), 255),
        };
        [red, green, blue, opacity]
    };
    let side = margin.end;
    let pixels = (0..side * side).flat_map(|at| pixel(at / side, at % side));
    Drawing::of_pixels(side as u32, Rc::new(pixels.collect()))
}
