//! Dominoes on any grid of cells.

use super::palette::{self, Colouring, INK, Rgb, WHITE};
use super::{Draw, Look, Pixmap, Place, Point, Shape, View, Viewport, mosaic, stipple};
use crate::aztec::Domino;
use std::ops::Range;

/// From this many pen widths to a cell, dominoes are shapes with round corners and arrows.
const SHAPES_SCALE: f64 = 9.0;

/// A domino this likely is drawn whole.
pub(super) const CERTAIN: f64 = 0.995;

/// A rectangle of cells, centred in its scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellRect {
    pub rows: u32,
    pub columns: u32,
}

impl CellRect {
    pub fn of_diamond(order: u32) -> Self {
        Self {
            rows: 2 * order,
            columns: 2 * order,
        }
    }

    /// The place that is so many cells down and to the right from the top left corner.
    pub fn place(self, row: f64, column: f64) -> Place {
        Place::new(
            column - f64::from(self.columns) / 2.0,
            row - f64::from(self.rows) / 2.0,
        )
    }

    /// The rows, and the columns, that a viewport shows.
    pub fn in_view(self, viewport: &Viewport) -> [Range<i64>; 2] {
        let [from, to] = viewport.in_view().map(|at| at - self.place(0.0, 0.0));
        let span = |from: f64, to: f64, cells: u32| {
            let within = |at: f64| (at as i64).clamp(0, cells.into());
            within(from.floor())..within(to.ceil())
        };
        [
            span(from.y, to.y, self.rows),
            span(from.x, to.x, self.columns),
        ]
    }
}

/// A grid with dominoes on it.
pub trait Tiled {
    fn grid(&self) -> CellRect;

    /// Visits each domino that touches a window of cells, and none more than two cells outside it.
    fn visit(&self, rows: Range<i64>, columns: Range<i64>, visit: impl FnMut(Domino));
}

/// Draws the dominoes in view as shapes.
pub fn draw(tiled: &impl Tiled, look: &Look, viewport: &Viewport, draw: Draw) {
    let pen = Pen::new(viewport, tiled.grid(), look);
    let [rows, columns] = tiled.grid().in_view(viewport);
    tiled.visit(rows, columns, |domino| pen.domino(domino, AT_REST, draw));
}

/// Whether dominoes are large enough to be painted one by one.
pub(super) fn are_shapes(viewport: &Viewport) -> bool {
    viewport.scale >= SHAPES_SCALE * f64::from(viewport.pen.min(1.75))
}

/// Paints the dominoes in view, in the way that suits their size.
pub fn paint(tiled: &impl Tiled, look: &Look, viewport: &Viewport, pixmap: &mut Pixmap) {
    if are_shapes(viewport) {
        draw(tiled, look, viewport, &mut |shape| pixmap.draw(&shape));
    } else if stipple::is_needed(look.palette, viewport) || viewport.scale < mosaic::SMALLEST_SCALE
    {
        stipple::paint_samples(tiled, look, viewport, pixmap);
    } else {
        mosaic::paint(tiled, look, viewport, pixmap);
    }
}

/// The width in pixels of the line between two dominoes, in a palette that outlines them.
pub(super) fn outline_width(viewport: &Viewport) -> f32 {
    let scale = viewport.scale as f32;
    (0.9 * viewport.pen).min(0.28 * scale).max(0.06 * scale)
}

/// How a domino differs from its resting look.
#[derive(Clone, Copy)]
pub struct Pose {
    /// How far it has slid, in cells.
    pub slid: f32,
    pub size: f32,
    pub opacity: f32,
}

pub const AT_REST: Pose = Pose {
    slid: 0.0,
    size: 1.0,
    opacity: 1.0,
};

/// Draws single dominoes.
pub struct Pen<'a> {
    pub viewport: &'a Viewport,
    grid: CellRect,
    colouring: Colouring,
    has_arrows: bool,
    has_outlines: bool,
}

impl<'a> Pen<'a> {
    pub fn new(viewport: &'a Viewport, grid: CellRect, look: &Look) -> Self {
        Self {
            viewport,
            grid,
            colouring: Colouring::of(look),
            has_arrows: look.view == View::Arrows,
            has_outlines: look.palette.is_outlined(),
        }
    }

    /// The pixel at a point of the grid.
    pub fn at(&self, row: f64, column: f64) -> Point {
        self.viewport.point(self.grid.place(row, column))
    }

    /// Draws dominoes that may lie somewhere, each as large as its chance.
    pub fn chances(&self, chances: &[(Domino, f64)], draw: Draw) {
        let middle =
            |(row, column): (u32, u32)| self.at(f64::from(row) + 0.5, f64::from(column) + 0.5);
        // The likelier ones swell, so they go underneath.
        let those = |are_likely| chances.iter().filter(move |it| (it.1 > 0.5) == are_likely);
        for &(domino, chance) in those(true).chain(those(false)) {
            if chance >= CERTAIN {
                self.domino(domino, AT_REST, draw);
            } else if chance > 1.0 - CERTAIN {
                draw(Shape::Polygon {
                    points: bar(domino.cells().map(middle), chance as f32),
                    colour: self.colouring.domino(domino),
                    opacity: 1.0,
                });
            }
        }
    }

    pub fn domino(&self, domino: Domino, pose: Pose, draw: Draw) {
        self.domino_in(self.colouring.domino(domino), domino, pose, draw);
    }

    /// Draws a domino in a colour other than its own.
    pub fn domino_in(&self, colour: Rgb, domino: Domino, pose: Pose, draw: Draw) {
        let (down, right) = domino.direction.offset();
        let ahead = Point::new(right as f32, down as f32);
        let cells = if domino.direction.is_vertical() {
            Point::new(0.5, 1.0)
        } else {
            Point::new(1.0, 0.5)
        };
        let scale = self.viewport.scale as f32;
        let centre =
            self.at(domino.row.into(), domino.column.into()) + (cells + ahead * pose.slid) * scale;
        let mut tile = |gap: f32, colour| {
            draw(Shape::Tile {
                centre,
                half: (cells * scale - Point::new(gap, gap) * 0.5) * pose.size,
                radius: (gap * 2.2).min(0.13 * scale) * pose.size,
                colour,
                opacity: pose.opacity,
            });
        };
        if self.has_outlines {
            tile(0.0, palette::ink_on(colour));
            tile(outline_width(self.viewport), colour);
        } else {
            tile(self.viewport.gap(), colour);
        }

        let legible = ((scale / self.viewport.pen - 8.0) / 5.0).min(1.0);
        if self.has_arrows && legible > 0.0 {
            let reach = scale * pose.size;
            let aside = Point::new(ahead.y, ahead.x);
            let point = |(along, across)| centre + (ahead * along + aside * across) * reach;
            let (colour, strength) = if palette::is_dark(colour) {
                (WHITE, 0.92)
            } else {
                (INK, 0.72)
            };
            draw(Shape::Line {
                points: [(-0.11, -0.23), (0.12, 0.0), (-0.11, 0.23)]
                    .map(point)
                    .to_vec(),
                width: (0.075 * reach).max(1.1 * self.viewport.pen * pose.size),
                colour,
                opacity: pose.opacity * legible * strength,
            });
        }
    }
}

/// A bar between two cells' middles, as thick as its chance. Its ends are mitred, so that the four
/// round a cell do not hide one another. Past an even chance it swells towards the whole domino.
fn bar([one, other]: [Point; 2], chance: f32) -> Vec<Point> {
    let along = other - one;
    let centre = (one + other) * 0.5;
    let across = Point::new(-along.y, along.x);
    let side = 0.45 * chance;
    let blunt = 0.9 * (chance - 0.5).max(0.0);
    let tip = 0.48 + blunt;
    let mitre = side - blunt;
    let end = [
        (tip - mitre, -side),
        (tip, -blunt),
        (tip, blunt),
        (tip - mitre, side),
    ];
    let corners = |way: f32| end.map(|(x, y)| centre + (along * x + across * y) * way);
    [corners(1.0), corners(-1.0)].concat()
}
