//! The exact share of each pixel that a polygon covers.
//!
//! Each side adds its signed height to the pixels that lie to its right, and a part of it to the
//! pixels that it passes through. Only the changes from pixel to pixel are stored, so a running
//! sum along each row gives the area.

use super::Point;
use super::pixmap::{near, ordered};
use std::ops::Range;

/// Keeps its memory from one polygon to the next.
#[derive(Default)]
pub struct Coverage {
    changes: Vec<f32>,
}

impl Coverage {
    /// Gives `fill` each run of pixels that a polygon covers equally: its columns, row and covered share.
    pub fn of(
        &mut self,
        points: &[Point],
        width: usize,
        height: usize,
        mut fill: impl FnMut(Range<usize>, usize, f32),
    ) {
        let Some(&last) = points.last() else { return };
        let (low, high) = points.iter().fold((last, last), |(low, high), point| {
            (
                Point::new(ordered(low.x, point.x).0, ordered(low.y, point.y).0),
                Point::new(ordered(high.x, point.x).1, ordered(high.y, point.y).1),
            )
        });
        let (columns, rows) = (near(low.x, high.x, width), near(low.y, high.y, height));
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        // Two spare columns take what falls past the right edge.
        let stride = columns.len() + 2;
        self.changes.clear();
        self.changes.resize(stride * rows.len(), 0.0);
        let corner = Point::new(columns.start as f32, rows.start as f32);
        let mut from = last - corner;
        for &point in points {
            self.add_side(from, point - corner, stride, rows.len());
            from = point - corner;
        }
        for (y, changes) in rows.zip(self.changes.chunks_exact(stride)) {
            let mut area = 0.0;
            let mut start = 0;
            while start < columns.len() {
                area += changes[start];
                let rest = &changes[start + 1..columns.len()];
                let end = start
                    + 1
                    + rest
                        .iter()
                        .take_while(|change| change.to_bits() == 0)
                        .count();
                if area.abs() > 0.002 {
                    fill(columns.start + start..columns.start + end, y, area.abs());
                }
                start = end;
            }
        }
    }

    fn add_side(&mut self, from: Point, to: Point, stride: usize, rows: usize) {
        if from.y == to.y {
            return;
        }
        let (top, bottom) = ordered(from.y, to.y);
        let slope = (to.x - from.x) / (to.y - from.y);
        let sign = (to.y - from.y).signum();
        for row in near(top, bottom, rows) {
            let upper = ordered(top, row as f32).1;
            let lower = ordered(bottom, row as f32 + 1.0).0;
            let x = |y: f32| from.x + (y - from.y) * slope;
            let changes = &mut self.changes[row * stride..][..stride];
            add_crossing(changes, ordered(x(upper), x(lower)), sign * (lower - upper));
        }
    }
}

/// Adds the part of a side that crosses one row, between two values of x.
#[inline(always)]
fn add_crossing(changes: &mut [f32], (left, right): (f32, f32), height: f32) {
    let edge = (changes.len() - 2) as f32;
    let mut add = |middle: f32, height: f32| {
        let middle = middle.clamp(0.0, edge);
        let column = middle as u32;
        let beyond = height * (middle - column as f32);
        changes[column as usize] += height - beyond;
        changes[column as usize + 1] += beyond;
    };
    if right - left < 1e-4 {
        return add(left, height);
    }
    // Cut it at each pixel's edge. All that lies left of the picture is one piece.
    let per_x = height / (right - left);
    let mut start = left;
    while start < right && start < edge {
        let next_edge = if start < 0.0 { 0 } else { start as u32 + 1 };
        let end = ordered(next_edge as f32, right).0;
        add((start + end) / 2.0, (end - start) * per_x);
        start = end;
    }
}
