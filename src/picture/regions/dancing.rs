//! A shape being danced inside its diamond.

use super::cubes;
use crate::aztec::plain::Step;
use crate::aztec::{Direction, Domino};
use crate::picture::close_up::{Moment, Phase};
use crate::picture::dominoes::{AT_REST, CellRect, Pen, Pose};
use crate::picture::palette::{GREY, INK, WHITE};
use crate::picture::{Bounds, Draw, Look, Place, Scene, Shape, Viewport};
use crate::regions::{self, Hexagon};

#[derive(Clone, Copy, PartialEq)]
pub enum Act {
    Dance(Phase),
    /// The dominoes outside the shape fade away.
    Trim,
    /// The hexagon's dominoes lean over into lozenges.
    Lean,
}

/// A point in the animation. Its bounds are those of the last order, so that the shape holds still.
pub struct Dancing<'a> {
    pub shape: regions::Shape,
    pub step: &'a Step,
    pub act: Act,
    /// From 0 to 1.
    pub progress: f32,
}

impl Scene for Dancing<'_> {
    fn bounds(&self) -> Bounds {
        let diamond = Bounds::diamond(self.shape.order().into());
        let (Act::Lean, regions::Shape::Hexagon(hexagon)) = (self.act, self.shape) else {
            return diamond;
        };
        let closer = (cubes::hexagon_bounds(hexagon).half - diamond.half) * self.eased().into();
        let half = diamond.half + closer;
        Bounds::between(half * -1.0, half)
    }

    fn shapes(&self, look: &Look, viewport: &Viewport, draw: Draw) {
        let shape = self.shape.enclosed();
        let eased = self.eased();
        let pen = Pen::new(viewport, CellRect::of_diamond(shape.order()), look);
        let is_inside = |domino: &Domino| shape.holds(domino.cells()[0]);
        match (self.act, self.shape) {
            (Act::Dance(phase), _) => {
                let step = self.step;
                let progress = self.progress;
                self.draw_floor(&pen, draw);
                let moment = Moment {
                    step,
                    phase,
                    progress,
                };
                moment.shapes(look, viewport, draw);
                self.draw_border(&pen, 1.0, draw);
            }
            (Act::Lean, regions::Shape::Hexagon(hexagon)) => {
                for domino in self.step.dominoes().filter(is_inside) {
                    draw(self.leaning(hexagon, domino, look, viewport));
                }
            }
            _ => {
                for domino in self.step.dominoes() {
                    let opacity = if is_inside(&domino) {
                        1.0
                    } else {
                        1.0 - 0.88 * eased
                    };
                    pen.domino(domino, Pose { opacity, ..AT_REST }, draw);
                }
                self.draw_border(&pen, 1.0 - eased, draw);
            }
        }
    }
}

impl Dancing<'_> {
    fn eased(&self) -> f32 {
        self.progress * self.progress * (3.0 - 2.0 * self.progress)
    }

    fn cells(&self) -> impl Iterator<Item = (u32, u32)> {
        let side = 2 * self.shape.order();
        let cells = (0..side * side).map(move |at| (at / side, at % side));
        cells.filter(|&cell| self.shape.enclosed().holds(cell))
    }

    /// The shape, and more faintly the whole diamond that the dance will fill.
    fn draw_floor(&self, pen: &Pen, draw: Draw) {
        let side = 2 * self.shape.order();
        let from_middle = |at: u32| (2 * at + 1).abs_diff(side);
        for cell in (0..side * side).map(|at| (at / side, at % side)) {
            if from_middle(cell.0) + from_middle(cell.1) <= side {
                let opacity = if self.cells_hold(cell) { 0.14 } else { 0.06 };
                draw(super::sketch::square(pen, cell, 1.0, GREY, opacity));
            }
        }
    }

    fn draw_border(&self, pen: &Pen, opacity: f32, draw: Draw) {
        for (width, colour) in [(5.0, WHITE), (2.4, INK)] {
            for (row, column) in self.cells() {
                for (down, right) in Direction::ALL.map(Direction::offset) {
                    let next = (
                        row.wrapping_add_signed(down),
                        column.wrapping_add_signed(right),
                    );
                    if self.cells_hold(next) {
                        continue;
                    }
                    let end = |way: i32| {
                        let along = |at: u32, by: i32| f64::from(at) + f64::from(1 + by) / 2.0;
                        pen.at(
                            along(row, down + way * right),
                            along(column, right + way * down),
                        )
                    };
                    draw(Shape::Line {
                        points: vec![end(-1), end(1)],
                        width: width * pen.viewport.pen,
                        colour,
                        opacity,
                    });
                }
            }
        }
    }

    fn cells_hold(&self, (row, column): (u32, u32)) -> bool {
        row.max(column) < 2 * self.shape.order() && self.shape.enclosed().holds((row, column))
    }

    /// A domino on its way to being a lozenge.
    fn leaning(&self, hexagon: Hexagon, domino: Domino, look: &Look, viewport: &Viewport) -> Shape {
        let ([a, _, c], [first, second]) = (hexagon.sides().map(f64::from), domino.cells());
        // The cell that is the lozenge's left triangle, its face, and its corners from the top.
        let (cell, face, lozenge) = match domino.direction {
            Direction::North => (first, 0, [(0, 0), (0, 1), (1, 1), (1, 0)]),
            Direction::East => (second, 1, [(0, -1), (0, 0), (1, 1), (1, 0)]),
            _ => (second, 2, [(1, 0), (0, 0), (1, 1), (2, 1)]),
        };
        let [across, down, _] = hexagon.strips(cell).map(f64::from);
        let origin = cubes::place(down - c, down - c + across - (a - 1.0))
            - cubes::hexagon_bounds(hexagon).centre;
        let [top, left, bottom, right] = [first.0, first.1, second.0 + 1, second.1 + 1];
        let corners = [(top, left), (top, right), (bottom, right), (bottom, left)];
        let grid = CellRect::of_diamond(self.step.order);
        let between = |at: usize| {
            let from = grid.place(corners[at].0.into(), corners[at].1.into());
            let to = origin + cubes::place(lozenge[at].0.into(), lozenge[at].1.into());
            from + (to - from) * self.eased().into()
        };
        let middle = (between(0) + between(2)) * 0.5;
        let inset = |corner: Place| viewport.point(middle + (corner - middle) * 0.94);
        Shape::Polygon {
            points: (0..4).map(between).map(inset).collect(),
            colour: cubes::face_colours(&look.palette)[face],
            opacity: 1.0,
        }
    }
}
