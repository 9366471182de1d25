//! The other shapes as scenes: a rectangle or board, the hexagon of cubes, and two scenes side by side.

mod cubes;
mod dancing;
mod sketch;

pub use cubes::{face_colours, hexagon_bounds, hexagon_ellipse};
pub use dancing::{Act, Dancing};
pub use sketch::Sketch;
pub(super) use sketch::square;

use super::dominoes::{self, CellRect, Tiled};
use super::{Bounds, Draw, Look, Pixmap, Place, Scene, Viewport};
use crate::aztec::Domino;
use crate::regions::{Sample, Tiling};
use std::ops::Range;

impl Sample {
    pub(crate) fn scene(&self) -> &dyn Scene {
        match self {
            Self::Dominoes(tiling) => tiling,
            Self::Cubes(stacks) => stacks,
        }
    }
}

impl Tiled for Tiling {
    fn grid(&self) -> CellRect {
        CellRect {
            rows: self.height(),
            columns: self.width(),
        }
    }

    fn visit(&self, rows: Range<i64>, columns: Range<i64>, mut visit: impl FnMut(Domino)) {
        // A domino is found by its top left cell, which may be just outside the window.
        let widened = |span: Range<i64>| (span.start - 1).max(0) as u32..span.end.max(0) as u32;
        for row in widened(rows) {
            for column in widened(columns.clone()) {
                let domino = self.domino_at(row, column);
                domino
                    .filter(|it| (it.row, it.column) == (row, column))
                    .map(&mut visit);
            }
        }
    }
}

impl Scene for Tiling {
    fn bounds(&self) -> Bounds {
        Bounds::centred(self.width().into(), self.height().into())
    }

    fn pieces(&self) -> u64 {
        u64::from(self.width() * self.height() / 2)
    }

    fn shapes(&self, look: &Look, viewport: &Viewport, draw: Draw) {
        dominoes::draw(self, look, viewport, draw);
    }

    fn paint(&self, look: &Look, viewport: &Viewport, pixmap: &mut Pixmap) {
        dominoes::paint(self, look, viewport, pixmap);
    }
}

/// Two scenes at one scale.
pub struct SideBySide<A, B> {
    pub left: A,
    pub right: B,
}

/// The bounds of two scenes side by side, and how far each is shifted to stand there.
pub fn side_by_side(left: Bounds, right: Bounds) -> (Bounds, [Place; 2]) {
    let gap = 0.06 * (left.half.x + right.half.x);
    let width = 2.0 * (left.half.x + right.half.x) + gap;
    let shifts = [
        Place::new(left.half.x - width / 2.0, 0.0) - left.centre,
        Place::new(width / 2.0 - right.half.x, 0.0) - right.centre,
    ];
    (
        Bounds::centred(width, 2.0 * left.half.y.max(right.half.y)),
        shifts,
    )
}

impl<A: Scene, B: Scene> SideBySide<A, B> {
    fn halves(&self, viewport: &Viewport) -> [(&dyn Scene, Viewport); 2] {
        let (_, [left, right]) = side_by_side(self.left.bounds(), self.right.bounds());
        [
            (&self.left, viewport.shifted(left)),
            (&self.right, viewport.shifted(right)),
        ]
    }
}

impl<A: Scene, B: Scene> Scene for SideBySide<A, B> {
    fn bounds(&self) -> Bounds {
        side_by_side(self.left.bounds(), self.right.bounds()).0
    }

    fn shapes(&self, look: &Look, viewport: &Viewport, draw: Draw) {
        for (scene, viewport) in self.halves(viewport) {
            scene.shapes(look, &viewport, draw);
        }
    }

    fn lines(&self, look: &Look, viewport: &Viewport, draw: Draw) {
        for (scene, viewport) in self.halves(viewport) {
            scene.lines(look, &viewport, draw);
        }
    }

    fn pieces(&self) -> u64 {
        self.left.pieces() + self.right.pieces()
    }

    fn overlay(&self, look: &Look, viewport: &Viewport, draw: Draw) {
        for (scene, viewport) in self.halves(viewport) {
            scene.overlay(look, &viewport, draw);
        }
    }

    fn paint(&self, look: &Look, viewport: &Viewport, pixmap: &mut Pixmap) {
        // A fast painter may write every pixel, so each half gets its own.
        for (scene, viewport) in self.halves(viewport) {
            let mut half = Pixmap::new(&viewport);
            scene.paint(look, &viewport, &mut half);
            for (pixel, own) in pixmap
                .pixels
                .iter_mut()
                .zip(half.pixels)
                .filter(|(_, own)| own[3] > 0)
            {
                *pixel = own;
            }
        }
    }
}
