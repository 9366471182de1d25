//! Checks the traced borders, and closes the short gaps that rounding left in them.

use super::envelope::Sample;
use super::{SPACING, distance};
use crate::aztec::laws::Position;

/// A line that is drawn across a gap may stray from the true curve by about this much.
const LARGEST_STRAY: f64 = 2e-3;
/// How far from the diamond's side a frozen border may stop, and still be led on to it.
const LARGEST_CLEARANCE: f64 = 8e-3;
/// Points nearer to each other than this are one point.
const LEAST_SPACING: f64 = 2e-5;

/// The positions of one border's samples. It is `None` if some are missing or out of place.
pub fn checked(samples: &[Sample]) -> Option<Vec<Position>> {
    let is_inside = |Position { x, y }| x.abs() + y.abs() < 1.0 + 1e-4;
    let is_bridged = |pair: &[Sample]| {
        let gap = distance(pair[0].position, pair[1].position);
        gap * pair[0].turn_to(&pair[1]) < 4.0 * LARGEST_STRAY
    };
    let points: Vec<Position> = samples.iter().map(|sample| sample.position).collect();
    let is_sound = points.iter().copied().all(is_inside) && samples.windows(2).all(is_bridged);
    (is_sound && !points.is_empty()).then_some(points)
}

/// Whether a frozen region is a mere nick in the diamond's side, too small to draw. Rounding can
/// hide the tip of such a region.
pub fn is_sliver(samples: &[Sample]) -> bool {
    samples.iter().all(|&Sample { position, .. }| {
        1.0 - position.x.abs() - position.y.abs() < LARGEST_CLEARANCE
            && distance(position, samples[0].position) < 2.0 * SPACING
    })
}

/// Leads the end of one frozen border, and the start of the next, to the point where they meet on a
/// side of the diamond. `side` is the middle of that side, doubled: (1, 1) for the north-east.
///
/// The curve touches the side there, so over a short gap it is a parabola. Both lists of points run
/// from the border's last traced point to the side.
pub fn meeting(ends: [Position; 2], side: Position) -> Option<[Vec<Position>; 2]> {
    let clearance = |at: Position| (1.0 - at.x * side.x - at.y * side.y).max(0.0);
    let along = |at: Position| at.x * side.y - at.y * side.x;
    if ends.iter().any(|&end| clearance(end) > LARGEST_CLEARANCE) {
        return None;
    }
    let [one, other] = ends.map(|end| clearance(end).sqrt() + 1e-9);
    let touch = along(ends[0]) + (along(ends[1]) - along(ends[0])) * one / (one + other);
    Some(ends.map(|end| {
        let steps = (2.0 * (along(end) - touch).abs() / SPACING) as u32 + 1;
        let point = |step: u32| {
            let left = f64::from(step) / f64::from(steps);
            let along = touch + (along(end) - touch) * left;
            let out = 1.0 - clearance(end) * left * left;
            Position {
                x: (out * side.x + along * side.y) / 2.0,
                y: (out * side.y - along * side.x) / 2.0,
            }
        };
        (0..steps).rev().map(point).collect()
    }))
}

/// The same line, with its points neither crowded nor more than [`SPACING`] apart.
pub fn evened(points: &[Position]) -> Vec<Position> {
    let mut even = points[..1].to_vec();
    for (at, &point) in points.iter().enumerate().skip(1) {
        let last = even[even.len() - 1];
        let gap = distance(last, point);
        if gap > LEAST_SPACING || at == points.len() - 1 {
            let steps = (gap / SPACING) as u32 + 1;
            even.extend((1..steps).map(|step| {
                let share = f64::from(step) / f64::from(steps);
                Position {
                    x: last.x + (point.x - last.x) * share,
                    y: last.y + (point.y - last.y) * share,
                }
            }));
            even.push(point);
        }
    }
    even
}
