//! A square of numbers as a picture, with or without its magic line.

use super::numerals;
use crate::magic::Square;
use crate::picture::palette::{self, DOMINOES, INK, LOW_TO_HIGH, Rgb, WHITE};
use crate::picture::{Bounds, Draw, Look, Place, Point, Scene, Shape, Viewport};
use serde::{Deserialize, Serialize};

/// Above this order no print could show the numbers or the line, and colours stand for the numbers.
pub const LARGEST_NUMBERED: usize = 128;
/// Up to this order the line is bold, and passes behind a disc at each number.
const LARGEST_BOLD: usize = 16;

/// A cell's side in the scene. Margins are made for dominoes, and would be too wide at 1.
const CELL: f64 = 2.0;
const RULES: Rgb = [0xd5, 0xd0, 0xc4];
/// The line runs from blue at the least number to red at the greatest.
const LINE: [Rgb; 3] = [DOMINOES[1], [0x9a, 0x4f, 0xa0], DOMINOES[2]];
/// A vector file names each of its colours, so a ramp is cut into this many.
const SHADES: f32 = 48.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SquarePicture {
    pub square: Square,
    /// What is written in each cell, where that is not simply its entry.
    pub labels: Option<Vec<String>>,
    pub has_line: bool,
}

impl SquarePicture {
    pub fn new(square: Square, has_line: bool) -> Self {
        Self {
            square,
            labels: None,
            has_line,
        }
    }

    fn label(&self, index: usize) -> String {
        match self.labels.as_ref().and_then(|labels| labels.get(index)) {
            Some(label) => label.clone(),
            None => self.square.cells()[index].to_string(),
        }
    }

    /// The cells that the viewport shows, by their places in reading order.
    fn in_view(&self, viewport: &Viewport) -> std::ops::Range<usize> {
        let order = self.square.order();
        let [top, bottom] = viewport.in_view().map(|it| (it.y / CELL) as usize);
        top.min(order) * order..(bottom + 1).min(order) * order
    }

    fn middle(&self, index: usize, viewport: &Viewport) -> Point {
        let order = self.square.order();
        point(
            viewport,
            (index % order) as f64 + 0.5,
            (index / order) as f64 + 0.5,
        )
    }

    fn rules(&self, viewport: &Viewport, draw: Draw) {
        let side = self.square.order() as f64;
        let cell = cell_size(viewport);
        let corners = [
            (0.0, 0.0),
            (side, 0.0),
            (side, side),
            (0.0, side),
            (0.0, 0.0),
        ];
        let corners = corners.map(|(x, y)| point(viewport, x, y)).to_vec();
        draw(Shape::Polygon {
            points: corners.clone(),
            colour: WHITE,
            opacity: 1.0,
        });
        for at in (1..self.square.order()).map(|at| at as f64) {
            for ends in [[(at, 0.0), (at, side)], [(0.0, at), (side, at)]] {
                let ends = ends.map(|(x, y)| point(viewport, x, y));
                draw(stroke(ends.to_vec(), 0.012 * cell, RULES, 1.0));
            }
        }
        draw(stroke(corners, 0.025 * cell, INK, 1.0));
    }

    fn line(&self, viewport: &Viewport, draw: Draw) {
        let order = self.square.order();
        let cell = cell_size(viewport);
        let (width, opacity) = match order {
            ..=LARGEST_BOLD => (0.05 * cell, 0.9),
            // Its length grows as n³, so it must thin out for the numbers to show through.
            _ => (0.05 * cell, (10.0 / order as f32).min(0.5)),
        };
        let stops = self.square.magic_line();
        let middle = |&(row, column): &(usize, usize)| self.middle(row * order + column, viewport);
        for (leg, ends) in stops.windows(2).enumerate() {
            let colour = shade(&LINE, (leg as f32 + 0.5) / (stops.len() - 1) as f32);
            draw(stroke(
                ends.iter().map(middle).collect(),
                width,
                colour,
                opacity,
            ));
        }
    }

    fn numbers(&self, viewport: &Viewport, draw: Draw) {
        let order = self.square.order();
        let cell = cell_size(viewport);
        let longest = (0..order * order)
            .map(|index| self.label(index).len())
            .max();
        let width = numerals::ADVANCE * longest.unwrap_or(1) as f32;
        let has_discs = self.has_line && order <= LARGEST_BOLD;
        let (tallest, widest) = if has_discs { (0.2, 0.56) } else { (0.32, 0.8) };
        let unit = cell * f32::min(tallest / numerals::HEIGHT, widest / width);
        let coarseness = if order <= LARGEST_BOLD { 8.0 } else { 45.0 };
        for index in self.in_view(viewport) {
            let middle = self.middle(index, viewport);
            if has_discs {
                let radius =
                    0.55 * unit * Point::new(width, numerals::HEIGHT).length() + 0.03 * cell;
                draw(Shape::disc(middle, radius + 0.015 * cell, INK, 1.0));
                draw(Shape::disc(middle, radius, WHITE, 1.0));
            }
            for points in numerals::strokes(&self.label(index), coarseness) {
                let points = points.into_iter().map(|it| middle + it * unit).collect();
                draw(stroke(points, 1.9 * unit, INK, 1.0));
            }
        }
    }

    fn colours(&self, viewport: &Viewport, draw: Draw) {
        let cells = self.square.cells();
        let half = cell_size(viewport) / 2.0;
        let least = cells.iter().copied().min().unwrap_or(0);
        let span = cells
            .iter()
            .fold(1, |most, it| it.abs_diff(least).max(most));
        for index in self.in_view(viewport) {
            let middle = self.middle(index, viewport);
            let corners = [(-half, -half), (half, -half), (half, half), (-half, half)];
            draw(Shape::Polygon {
                points: corners.map(|(x, y)| middle + Point::new(x, y)).to_vec(),
                colour: shade(
                    &LOW_TO_HIGH,
                    cells[index].abs_diff(least) as f32 / span as f32,
                ),
                opacity: 1.0,
            });
        }
    }
}

impl Scene for SquarePicture {
    fn bounds(&self) -> Bounds {
        let side = CELL * self.square.order() as f64;
        Bounds::between(Place::new(0.0, 0.0), Place::new(side, side))
    }

    fn shapes(&self, _: &Look, viewport: &Viewport, draw: Draw) {
        if self.square.order() > LARGEST_NUMBERED {
            return self.colours(viewport, draw);
        }
        self.rules(viewport, draw);
        if self.has_line {
            self.line(viewport, draw);
        }
        self.numbers(viewport, draw);
    }
}

/// Where a place that is measured in cells falls.
fn point(viewport: &Viewport, across: f64, down: f64) -> Point {
    viewport.point(Place::new(across, down) * CELL)
}

fn cell_size(viewport: &Viewport) -> f32 {
    (CELL * viewport.scale) as f32
}

fn shade(ramp: &[Rgb], share: f32) -> Rgb {
    palette::ramp(ramp, (share * SHADES).round() / SHADES)
}

fn stroke(points: Vec<Point>, width: f32, colour: Rgb, opacity: f32) -> Shape {
    Shape::Line {
        points,
        width,
        colour,
        opacity,
    }
}
