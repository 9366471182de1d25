//! Single dominoes as shapes, for when they are large enough to tell apart.

use super::palette::{Colouring, INK, WHITE};
use super::{Point, Shape, View, Viewport};
use crate::aztec::{Direction, Domino, Tiling};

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

/// Draws the dominoes of one order's grid.
pub struct Pen<'a> {
    pub viewport: &'a Viewport,
    order: u32,
    view: View,
    colouring: Colouring,
}

impl<'a> Pen<'a> {
    pub fn new(viewport: &'a Viewport, order: u32, view: View) -> Self {
        Self {
            viewport,
            order,
            view,
            colouring: Colouring::of(view),
        }
    }

    /// The pixel at a point of the grid.
    pub fn at(&self, row: f64, column: f64) -> Point {
        self.viewport
            .pixel(column - f64::from(self.order), row - f64::from(self.order))
    }

    pub fn domino(&self, domino: Domino, pose: Pose, draw: &mut dyn FnMut(Shape)) {
        let (centre, [half_width, half_height]) = self.place(domino, pose.slid);
        let (scale, gap) = (self.viewport.scale as f32, self.viewport.gap());
        let half = [half_width, half_height].map(|half| (half * scale - gap / 2.0) * pose.size);
        let (colour, opacity) = (self.colouring.domino(domino), pose.opacity);
        let radius = (gap * 2.2).min(0.13 * scale) * pose.size;
        draw(Shape::Tile {
            centre,
            half,
            radius,
            colour,
            opacity,
        });

        let legible = ((scale / self.viewport.pen - 8.0) / 5.0).min(1.0);
        if self.view == View::Arrows && legible > 0.0 {
            let (down, right) = domino.direction.offset();
            let (down, right, reach) = (down as f32, right as f32, scale * pose.size);
            let point = |ahead: f32, aside: f32| {
                [
                    centre[0] + reach * (ahead * right + aside * down),
                    centre[1] + reach * (ahead * down + aside * right),
                ]
            };
            let on_dark = matches!(domino.direction, Direction::South | Direction::East);
            draw(Shape::Line {
                points: vec![point(-0.11, -0.23), point(0.12, 0.0), point(-0.11, 0.23)],
                width: (0.075 * reach).max(1.1 * self.viewport.pen * pose.size),
                colour: if on_dark { WHITE } else { INK },
                opacity: opacity * legible * if on_dark { 0.92 } else { 0.72 },
            });
        }
    }

    /// Draws the dominoes in view, and over them the paths if the view has them.
    pub fn tiling(&self, tiling: &Tiling, draw: &mut dyn FnMut(Shape)) {
        self.visit(tiling, |domino| self.domino(domino, AT_REST, draw));
        self.paths(tiling, draw);
    }

    /// The paths climb through west dominoes, run level through south ones, and fall through east ones.
    pub fn paths(&self, tiling: &Tiling, draw: &mut dyn FnMut(Shape)) {
        if self.view != View::Paths {
            return;
        }
        let scale = self.viewport.scale as f32;
        self.visit(tiling, |domino| {
            let (run, fall) = match domino.direction {
                Direction::North => return,
                Direction::South => (1.0, 0.0),
                Direction::East => (0.5, 0.5),
                Direction::West => (0.5, -0.5),
            };
            let ([x, y], _) = self.place(domino, 0.0);
            let points = [-scale, scale]
                .map(|way| [x + way * run, y + way * fall])
                .to_vec();
            draw(Shape::Line {
                points,
                width: (0.16 * scale).max(0.7),
                colour: INK,
                opacity: 1.0,
            });
        });
    }

    fn visit(&self, tiling: &Tiling, visit: impl FnMut(Domino)) {
        tiling.visit(
            self.viewport.cells_in_view(1, self.order),
            self.viewport.cells_in_view(0, self.order),
            visit,
        );
    }

    /// Its centre in pixels, and half its width and height in cells.
    fn place(&self, domino: Domino, slid: f32) -> (Point, [f32; 2]) {
        let half: [f32; 2] = if domino.direction.is_vertical() {
            [0.5, 1.0]
        } else {
            [1.0, 0.5]
        };
        let (down, right) = domino.direction.offset();
        let along = |start: u32, half: f32, way: i32| {
            f64::from(start) + f64::from(half + slid * way as f32)
        };
        (
            self.at(
                along(domino.row, half[1], down),
                along(domino.column, half[0], right),
            ),
            half,
        )
    }
}
