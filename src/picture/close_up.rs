//! One step of the dance, at any moment of any of its phases.

use super::dominoes::{AT_REST, CellRect, Pen, Pose};
use super::palette::{GREY, INK, WHITE};
use super::{Bounds, Draw, Look, Point, Scene, Shape, Viewport, overlay};
use crate::aztec::plain::{self, Step};
use crate::aztec::{Direction, Frozen};

/// The largest order whose phases are animated.
pub const LARGEST_ORDER: u32 = 40;

const HOLE: [u8; 3] = [0x9a, 0x7b, 0xd8];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Grow,
    Clash,
    Slide,
    /// A round of finding holes, from 1.
    Holes(u32),
    Fill,
    /// The whole step in one motion, for when the phases would be too quick to follow.
    Glide,
}

impl Phase {
    /// The phases of a step. Those in which nothing happens are left out.
    pub fn all(step: &Step) -> Vec<Self> {
        let moves = [
            (Self::Grow, true),
            (Self::Clash, !step.clashed.is_empty()),
            (Self::Slide, !step.sliders.is_empty()),
        ];
        let moves = moves
            .into_iter()
            .filter_map(|(phase, happens)| happens.then_some(phase));
        moves
            .chain((1..=step.rounds()).map(Self::Holes))
            .chain([Self::Fill])
            .collect()
    }
}

/// A point in the animation. As a scene it is the whole close-up, for the screen and for films.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub step: &'a Step,
    pub phase: Phase,
    /// From 0 to 1.
    pub progress: f32,
}

impl Scene for Moment<'_> {
    fn bounds(&self) -> Bounds {
        Bounds::diamond(self.apparent_order().max(1.0))
    }

    fn shapes(&self, look: &Look, viewport: &Viewport, draw: Draw) {
        self.draw_dominoes(&self.pen(look, viewport), draw);
        if look.frozen && self.is_at_rest() {
            overlay::frozen_borders(&Frozen::of(&self.step.tiling()), viewport, draw);
        }
    }

    fn overlay(&self, look: &Look, viewport: &Viewport, draw: Draw) {
        let order = self.apparent_order();
        let opacity = overlay::faded_in(order) as f32;
        if let Some(bias) = self.step.bias.filter(|_| look.ellipse && opacity > 0.0) {
            overlay::ellipse(bias, order, opacity, viewport, draw);
        }
    }
}

impl Moment<'_> {
    /// Whether the step is over, so that a whole tiling stands.
    pub fn is_at_rest(&self) -> bool {
        self.phase >= Phase::Fill && self.progress >= 1.0
    }

    /// The order that the view should fit.
    pub fn apparent_order(&self) -> f64 {
        let grown = if self.phase == Phase::Glide {
            self.progress
        } else {
            self.through(Phase::Grow, 0.0, 1.0)
        };
        f64::from(self.step.order) - 1.0 + f64::from(grown)
    }

    /// How far the animation is through a part of `phase`, eased: 0 before it, and 1 after.
    fn through(&self, phase: Phase, start: f32, end: f32) -> f32 {
        let share = match self.phase.cmp(&phase) {
            std::cmp::Ordering::Less => 0.0,
            std::cmp::Ordering::Equal => ((self.progress - start) / (end - start)).clamp(0.0, 1.0),
            std::cmp::Ordering::Greater => 1.0,
        };
        share * share * (3.0 - 2.0 * share)
    }

    fn pen<'a>(&self, look: &Look, viewport: &'a Viewport) -> Pen<'a> {
        Pen::new(viewport, CellRect::of_diamond(self.step.order), look)
    }

    fn draw_dominoes(&self, pen: &Pen, draw: Draw) {
        let step = self.step;
        let viewport = pen.viewport;
        let gliding = self.phase == Phase::Glide;
        let (slid, filled) = if gliding {
            (self.progress, self.progress)
        } else {
            (
                self.through(
                    Phase::Slide,
                    if step.clashed.is_empty() { 0.0 } else { 0.25 },
                    1.0,
                ),
                self.through(Phase::Fill, 0.0, 0.8),
            )
        };
        if !gliding && filled < 1.0 {
            self.draw_cells(pen, 1.0 - filled, draw);
            for hole in &step.holes {
                let found = self.through(Phase::Holes(hole.round), 0.0, 0.8);
                let is_newest = self.phase == Phase::Holes(hole.round);
                let half = (viewport.scale as f32 - viewport.gap()) * (0.6 + 0.4 * found);
                let centre = pen.at((hole.row + 1).into(), (hole.column + 1).into());
                let opacity = found * (1.0 - filled);
                draw(Shape::Tile {
                    centre,
                    half: Point::new(half, half),
                    radius: 0.16 * half,
                    colour: HOLE,
                    opacity: opacity * if is_newest { 0.9 } else { 0.42 },
                });
            }
        }

        // The clash ends with its pairs lit, so that a paused reader sees them. They go as the slide begins.
        let left = 1.0
            - if gliding {
                slid
            } else {
                self.through(Phase::Slide, 0.0, 0.35)
            };
        let lit = if gliding {
            0.0
        } else {
            self.through(Phase::Clash, 0.0, 0.6) * left
        };
        for &domino in &step.sliders {
            pen.domino(
                domino,
                Pose {
                    slid,
                    opacity: 1.0 - 0.6 * lit,
                    ..AT_REST
                },
                draw,
            );
        }
        if left > 0.0 {
            // The domino that moves south or east is at the top left of its pair.
            let firsts = step
                .clashed
                .iter()
                .filter(|domino| matches!(domino.direction, Direction::South | Direction::East));
            firsts.for_each(|domino| draw_frame(pen, domino.row, domino.column, lit, draw));
            let size = left * (1.0 - 0.16 * lit);
            let pose = Pose {
                slid: 0.5 * (1.0 - size),
                size,
                opacity: 1.0,
            };
            step.clashed
                .iter()
                .for_each(|&domino| pen.domino(domino, pose, draw));
        }
        if filled > 0.0 {
            // The two spring apart from the middle of their hole.
            let pose = Pose {
                slid: -0.5 * (1.0 - filled),
                size: filled,
                opacity: (2.0 * filled).min(1.0),
            };
            step.holes
                .iter()
                .flat_map(|hole| hole.pair())
                .for_each(|domino| pen.domino(domino, pose, draw));
        }
    }

    /// The bare cells under the dominoes. The outer ring fades in as the diamond grows.
    fn draw_cells(&self, pen: &Pen, opacity: f32, draw: Draw) {
        let order = self.step.order;
        let viewport = pen.viewport;
        let half = viewport.scale as f32 / 2.0 - viewport.gap() * 0.75;
        for (row, column) in (0..4 * order * order).map(|at| (at / (2 * order), at % (2 * order))) {
            let is_old = plain::is_inside(order - 1, row.wrapping_sub(1), column.wrapping_sub(1));
            // Until something moves, the old cells are all covered.
            if plain::is_inside(order, row, column) && !(is_old && self.phase == Phase::Grow) {
                let centre = pen.at(f64::from(row) + 0.5, f64::from(column) + 0.5);
                let opacity = 0.22 * opacity * self.through(Phase::Grow, 0.1, 1.0);
                draw(Shape::Tile {
                    centre,
                    half: Point::new(half, half),
                    radius: 0.2 * half,
                    colour: GREY,
                    opacity,
                });
            }
        }
    }

    /// Marks the pairs that the last step made, which are the ones that can be turned.
    pub fn draw_new_pairs(&self, viewport: &Viewport, draw: Draw) {
        let pen = self.pen(&Look::default(), viewport);
        self.step
            .holes
            .iter()
            .for_each(|hole| draw_frame(&pen, hole.row, hole.column, 1.0, draw));
    }
}

/// A frame round the 2x2 block whose top left cell is at (row, column).
fn draw_frame(pen: &Pen, row: u32, column: u32, opacity: f32, draw: Draw) {
    let line = (0.03 * pen.viewport.scale as f32).max(1.2 * pen.viewport.pen);
    let corner = |(down, right)| pen.at(f64::from(row) + down, f64::from(column) + right);
    let points = [
        (0.06, 0.06),
        (0.06, 1.94),
        (1.94, 1.94),
        (1.94, 0.06),
        (0.06, 0.06),
    ]
    .map(corner);
    for (width, colour) in [(3.0 * line, WHITE), (line, INK)]
        .into_iter()
        .filter(|_| opacity > 0.0)
    {
        draw(Shape::Line {
            points: points.to_vec(),
            width,
            colour,
            opacity,
        });
    }
}
