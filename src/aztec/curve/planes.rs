//! The height of each slope's plane.
//!
//! In a frozen or a smooth region the limit shape is a plane. For the slope (a, b) it is
//! ψ - J b / columns - I a / rows, where I and J are a block's row and column over the order. The
//! diamond's border fixes ψ for the frozen slopes. Each inner slope has one linear equation: round
//! its hole, the integral of Σ tψ over the length of the gradient is zero.

use super::centre::Opening;
use super::hole::{Hole, Pair, dot, halfway};

/// Rays at each eighth of a turn. The rays between them have their tips on the same square.
pub const COMPASS: [Pair; 8] = [
    [1.0, 0.0],
    [1.0, 1.0],
    [0.0, 1.0],
    [-1.0, 1.0],
    [-1.0, 0.0],
    [-1.0, -1.0],
    [0.0, -1.0],
    [1.0, -1.0],
];

/// A stretch is halved until Simpson's rule changes by less than this share of it.
const TOLERANCE: f64 = 2e-6;
const MOST_RAYS: usize = 20_000;

/// The integrand on one ray.
struct Node {
    ray: Pair,
    place: Pair,
    values: Vec<f64>,
}

struct Integral<'a> {
    hole: &'a Hole,
    sums: Vec<f64>,
    rays: usize,
}

/// The coefficient of each slope's ψ in a hole's equation. It is `None` if they cannot be trusted.
pub fn equation(hole: &Hole, opening: Opening) -> Option<Vec<f64>> {
    let mut coefficients = match opening {
        Opening::Closed => hole.values([0.0; 2]),
        Opening::Open => Integral::round(hole)?,
    };
    let size: f64 = coefficients.iter().map(|it| it.abs()).sum();
    coefficients.iter_mut().for_each(|it| *it /= size);
    // A closed loop returns to its own u and v, which checks the integration.
    let drift = hole.gradient(&coefficients);
    (dot(drift, drift) < 1e-10).then_some(coefficients)
}

/// Solves a square system whose rows end with their right-hand sides, by Gauss-Jordan elimination.
/// It is `None` if the system is close to singular.
pub fn solve(mut rows: Vec<Vec<f64>>) -> Option<Vec<f64>> {
    let count = rows.len();
    for column in 0..count {
        let size = |row: &usize| rows[*row][column].abs();
        let best = (column..count).max_by(|one, other| size(one).total_cmp(&size(other)))?;
        rows.swap(column, best);
        let pivot = rows[column][column];
        if pivot.is_nan() || pivot.abs() < 1e-7 {
            return None;
        }
        let unit: Vec<f64> = rows[column].iter().map(|entry| entry / pivot).collect();
        for row in &mut rows {
            let factor = row[column];
            for (entry, unit) in row.iter_mut().zip(&unit) {
                *entry -= factor * unit;
            }
        }
        rows[column] = unit;
    }
    Some(rows.iter().map(|row| row[count]).collect())
}

impl<'a> Integral<'a> {
    fn round(hole: &'a Hole) -> Option<Vec<f64>> {
        let mut integral = Self {
            hole,
            sums: vec![0.0; hole.terms.len()],
            rays: 0,
        };
        let nodes = COMPASS.iter().map(|&ray| integral.node(ray, None));
        let nodes: Vec<Node> = nodes.collect::<Option<_>>()?;
        for (from, to) in nodes.iter().zip(nodes.iter().cycle().skip(1)) {
            let middle = integral.between(from, to)?;
            integral.add([from, &middle, to], 1.0)?;
        }
        Some(integral.sums)
    }

    fn node(&mut self, ray: Pair, between: Option<[Pair; 2]>) -> Option<Node> {
        self.rays += 1;
        let mut edge = self.hole.edge(ray, between)?;
        let distance = dot(edge.place, ray) / dot(ray, ray);
        let factor = -distance / dot(self.hole.gradient(&edge.values), ray);
        edge.values.iter_mut().for_each(|value| *value *= factor);
        (self.rays < MOST_RAYS).then_some(Node {
            ray,
            place: edge.place,
            values: edge.values,
        })
    }

    fn between(&mut self, from: &Node, to: &Node) -> Option<Node> {
        self.node(halfway(from.ray, to.ray), Some([from.place, to.place]))
    }

    /// Adds the stretch that has these ends and this middle, by Boole's rule.
    fn add(&mut self, [from, middle, to]: [&Node; 3], width: f64) -> Option<()> {
        let early = self.between(from, middle)?;
        let late = self.between(middle, to)?;
        let five = [from, &early, middle, &late, to];
        let mix = |weights: [f64; 5], term: usize| {
            let nodes = five.iter().zip(weights);
            nodes
                .map(|(node, weight)| weight * node.values[term])
                .sum::<f64>()
        };
        let boole = |term| mix([7.0, 32.0, 12.0, 32.0, 7.0], term) / 90.0;
        let change = |term| mix([1.0, -4.0, 6.0, -4.0, 1.0], term) / 12.0;
        let terms = 0..self.sums.len();
        let size: f64 = terms.clone().map(|term| boole(term).abs()).sum();
        let error: f64 = terms.clone().map(|term| change(term).abs()).sum();
        // A narrow stretch counts for little, so it is allowed more error.
        if error * width.sqrt() > TOLERANCE * size {
            self.add([from, &early, middle], width / 2.0)?;
            return self.add([middle, &late, to], width / 2.0);
        }
        terms.for_each(|term| self.sums[term] += width * boole(term));
        Some(())
    }
}
