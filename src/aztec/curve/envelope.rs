//! From the edge of a hole to the border of its region.
//!
//! Each point of the edge gives a line across the diamond: where the planes of all the slopes,
//! weighed by the terms there, add up to zero. The border is the envelope of those lines.

use super::hole::{EdgePoint, Hole, Pair, ROUNDING, cross, dot, halfway};
use super::{SPACING, distance};
use crate::aztec::laws::Position;

/// A point is dropped if rounding could have moved it by about this much.
const LARGEST_ERROR: f64 = 2e-4;
/// The tangent turns by at most about this many radians from one point to the next.
const LARGEST_TURN: f64 = 0.15;
/// A stretch is halved until its middle is this near to the middle of its chord. That finds cusps.
const LARGEST_SWERVE: f64 = 6e-4;
const MOST_HALVINGS: u32 = 48;
/// A border needs a few hundred points. One that takes this many is noise.
const MOST_POINTS: usize = 5000;
/// The search for the last point that can be trusted ends sooner.
const MOST_HALVINGS_TO_AN_END: u32 = 9;

pub struct Envelope<'a> {
    hole: &'a Hole,
    /// The ψ of each slope, less the hole's own.
    heights: Vec<f64>,
    /// The period's rows and columns.
    period: Pair,
    points: Vec<Sample>,
}

/// A point of a region's border.
#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    /// The point of the hole's edge that it comes from.
    place: Pair,
    /// At right angles to that edge, and of length 1.
    normal: Pair,
}

/// A ray from the hole's centre, and the point that it gives, if that can be trusted.
#[derive(Clone, Copy)]
struct Probe {
    ray: Pair,
    sample: Option<Sample>,
}

impl Sample {
    /// About how far the tangent turns between the two, in radians.
    pub fn turn_to(&self, other: &Self) -> f64 {
        (2.0 - 2.0 * dot(self.normal, other.normal)).abs().sqrt()
    }
}

impl<'a> Envelope<'a> {
    /// The points that the rays give, with as many between each ray and the next as are needed.
    /// It is `None` if they do not settle into a line.
    pub fn trace(
        hole: &'a Hole,
        heights: &[f64],
        period: Pair,
        rays: &[Pair],
    ) -> Option<Vec<Sample>> {
        let own = heights[hole.slope[0] * (period[1] as usize + 1) + hole.slope[1]];
        let mut envelope = Self {
            hole,
            heights: heights.iter().map(|height| height - own).collect(),
            period,
            points: Vec::new(),
        };
        let probes: Vec<Probe> = rays.iter().map(|&ray| envelope.probe(ray, None)).collect();
        envelope.points.extend(probes[0].sample);
        for pair in probes.windows(2) {
            envelope.fill(pair[0], pair[1], 0, 0);
        }
        Some(envelope.points).filter(|points| points.len() < MOST_POINTS)
    }

    /// Adds the points after `from`, up to and with `to`. `misses` counts the halvings that were
    /// made beside a ray that gave no point.
    fn fill(&mut self, from: Probe, to: Probe, halvings: u32, misses: u32) {
        let ends = from.sample.zip(to.sample);
        let is_hopeless =
            from.sample.or(to.sample).is_none() && halvings > 2 || self.points.len() >= MOST_POINTS;
        if halvings == MOST_HALVINGS || misses == MOST_HALVINGS_TO_AN_END || is_hopeless {
            return self.points.extend(to.sample);
        }
        let between = ends.map(|(from, to)| [from.place, to.place]);
        let middle = self.probe(halfway(from.ray, to.ray), between);
        if let (Some((from, to)), Some(middle)) = (ends, middle.sample)
            && is_fine([from, middle, to])
        {
            return self.points.extend([middle, to]);
        }
        let misses = misses + u32::from(ends.is_none());
        self.fill(from, middle, halvings + 1, misses);
        self.fill(middle, to, halvings + 1, misses);
    }

    fn probe(&self, ray: Pair, between: Option<[Pair; 2]>) -> Probe {
        let edge = self.hole.edge(ray, between);
        Probe {
            ray,
            sample: edge.and_then(|edge| self.sample(&edge)),
        }
    }

    /// Where the line of a point of the edge crosses the line of its neighbour.
    ///
    /// Along a thin part of the amoeba the hole's own term and one rival are all but the whole sum,
    /// and the two lines are nearly one. So slopes and heights are measured along the rival and
    /// across it. The two large terms then drop out exactly, and the small ones keep their digits.
    fn sample(&self, edge: &EdgePoint) -> Option<Sample> {
        let terms = || self.hole.terms.iter().zip(&edge.values).zip(&self.heights);
        let others = terms().filter(|((term, _), _)| term.offset != [0.0; 2]);
        let ((rival, _), rival_height) =
            others.min_by(|one, other| one.0.1.total_cmp(other.0.1))?;
        let axis = rival.offset;
        let squared = dot(rival.offset, rival.offset);
        // Each sum has three parts: along the rival, across it, and the height above its plane.
        let mut line = [0.0; 3];
        let mut by_along = [0.0; 3];
        let mut by_across = [0.0; 3];
        for ((term, value), height) in terms() {
            let along = dot(axis, term.offset) / squared;
            let across = cross(axis, term.offset);
            let above = height - rival_height * along;
            // Along the border the heights are in a straight line, and only rounding says otherwise.
            let is_in_line = across == 0.0 && above.abs() < ROUNDING;
            let parts = [along, across, if is_in_line { 0.0 } else { above }];
            for (at, part) in parts.into_iter().enumerate() {
                line[at] += value * part;
                by_along[at] += value * part * along;
                by_across[at] += value * part * across;
            }
        }
        let neighbour = [0, 1, 2].map(|at| by_across[at] * line[0] - by_along[at] * line[1]);
        let determinant = line[0] * neighbour[1] - line[1] * neighbour[0];
        let along = (line[2] * neighbour[1] - line[1] * neighbour[2]) / determinant + rival_height;
        let across = (line[0] * neighbour[2] - line[2] * neighbour[0]) / determinant;
        let row = self.period[0] * (along * axis[0] / squared - across * axis[1]);
        let column = self.period[1] * (along * axis[1] / squared + across * axis[0]);

        // Rounding moves the root by itself over the gradient, and that changes the gradient in turn.
        let gradient = self.hole.gradient(&edge.values);
        let steepness = dot(gradient, gradient);
        let bend = by_along[0].abs() + by_across[0].abs() + by_across[1].abs();
        let is_sound = ROUNDING * bend < LARGEST_ERROR * steepness;
        (is_sound && determinant.is_normal() && (row + column).is_finite()).then(|| Sample {
            position: Position {
                x: column - row,
                y: 1.0 - row - column,
            },
            place: edge.place,
            normal: gradient.map(|part| part / steepness.sqrt()),
        })
    }
}

/// Whether three neighbouring points are close enough to stand for the curve between them.
fn is_fine([from, middle, to]: [Sample; 3]) -> bool {
    let chord_middle = Position {
        x: (from.position.x + to.position.x) / 2.0,
        y: (from.position.y + to.position.y) / 2.0,
    };
    distance(from.position, middle.position).max(distance(middle.position, to.position)) < SPACING
        && distance(chord_middle, middle.position) < LARGEST_SWERVE
        && from.turn_to(&to) < 2.0 * LARGEST_TURN
}
