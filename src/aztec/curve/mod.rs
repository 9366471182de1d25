//! The arctic curve of any periodic weights: the borders of the frozen regions and smooth bubbles.
//!
//! ```
//! use squaredance::aztec::curve::{Curve, Phase};
//! use squaredance::aztec::laws::Position;
//! use squaredance::aztec::{Recipe, Weights};
//!
//! let curve = Curve::of(&Recipe::new(0).with_weights(Weights::two_periodic(0.5)?))?;
//! assert_eq!(curve.regions.len(), 5);
//! let centre = curve.region_at(Position { x: 0.0, y: 0.0 });
//! assert_eq!(centre.map(|region| region.phase), Some(Phase::Smooth));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The curve is the limit at large orders, and is computed from the weights alone. The theory is
//! Kenyon and Okounkov's (arXiv math-ph/0507007) and Berggren and Borodin's (arXiv 2306.07482).
//! The work goes in five steps, each in a file of its own:
//!
//! 1. `period` counts the tilings of one period on a torus, for each slope that they can have.
//! 2. Those totals make a polynomial. Its amoeba has a `hole` for each slope, with a `centre`.
//! 3. `planes` finds the height at which each slope's plane touches the limit shape.
//! 4. `envelope` maps the edge of each hole to the border of a region.
//! 5. `joins` checks the borders, and leads the frozen ones to the diamond's sides.

mod centre;
mod envelope;
mod hole;
mod joins;
mod period;
mod planes;

#[cfg(test)]
mod tests;

use super::laws::Position;
use super::{Recipe, Weights};
use centre::Opening;
use envelope::Envelope;
use hole::{Hole, Pair, dot};
use period::Period;
use planes::COMPASS;
use serde::{Deserialize, Serialize};

/// The most rows, and the most columns, of blocks in a period whose curve can be found.
pub const LONGEST_PERIOD: usize = 8;

/// Neighbouring points of a border are less than this far apart.
pub const SPACING: f64 = 0.01;

/// The parts of a large diamond that are not rough, in the diamond |x| + |y| <= 1 with y upward.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    /// The rows and columns of blocks in the smallest period of the weights.
    pub period: [usize; 2],
    /// The frozen regions, clockwise from the north corner, and then the smooth ones.
    pub regions: Vec<Region>,
}

/// A part of the diamond in which the mean height is a plane.
#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    /// Whether it is frozen or smooth.
    pub phase: Phase,
    /// Within one period: the mean number of east or south dominoes in a column of blocks, and of
    /// west or south ones in a row.
    pub slope: [usize; 2],
    /// Its curved border. A smooth region's ends where it starts, and a frozen region's has both
    /// ends on the diamond's sides.
    pub points: Vec<Position>,
    /// The corner of the diamond that it holds, if any.
    pub corner: Option<Position>,
}

/// How the dominoes of a [`Region`] behave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// One pattern repeats without a fault. Papers also call it solid.
    Frozen,
    /// One slope holds, with small, scattered faults. Papers also call it gas.
    Smooth,
}

/// Why some weights have no [`Curve`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum NoCurve {
    /// The weights do not repeat within [`LONGEST_PERIOD`] rows and columns.
    #[error(
        "the curve is worked out from one period, and these weights do not repeat within 8 x 8 blocks"
    )]
    NotPeriodic,
    /// Some weight is 0.
    #[error("the curve is worked out from positive weights, and these forbid some dominoes")]
    Forbidden,
    /// The result failed its own checks.
    #[error("rounding spoils the curve of these weights, so it cannot be trusted")]
    Untrusted,
}

impl Curve {
    /// The curve of a recipe's bias and weights. With no weights it is the arctic ellipse.
    pub fn of(recipe: &Recipe) -> Result<Self, NoCurve> {
        // A bias of 0 or 1 leaves one tiling whatever the weights, and its ellipse is a line.
        let is_certain = recipe.bias == 0.0 || recipe.bias == 1.0;
        let weights = recipe.weights.clone().filter(|_| !is_certain);
        let period = Period::new(&weights.unwrap_or_else(Weights::even), recipe.bias)?;
        Self::of_period(&period).ok_or(NoCurve::Untrusted)
    }

    /// The region that holds a point of the diamond, or `None` where the tiling is rough.
    pub fn region_at(&self, position: Position) -> Option<&Region> {
        self.regions.iter().find(|region| region.contains(position))
    }

    fn of_period(period: &Period) -> Option<Self> {
        let (rows, columns) = (period.rows, period.columns);
        let totals = period.torus_totals();
        let mut inner = Vec::new();
        for slope in (1..rows).flat_map(|a| (1..columns).map(move |b| [a, b])) {
            let mut hole = Hole::new(&totals, slope);
            let opening = hole.centre_inner()?;
            inner.push((hole, opening));
        }
        let heights = plane_heights(period, &inner)?;
        let size = [rows as f64, columns as f64];
        let trace = |hole: &Hole, rays: &[Pair]| Envelope::trace(hole, &heights, size, rays);

        let mut regions = Vec::new();
        for slope in border_slopes(rows, columns) {
            let outward = outward(slope, [rows, columns]);
            let mut hole = Hole::new(&totals, slope);
            if hole.centre_border(period, outward) == Opening::Open {
                let is_corner = !outward.contains(&0.0);
                let samples = trace(&hole, &inward_rays(outward))?;
                let points = joins::checked(&samples);
                if points.is_none() && !is_corner && joins::is_sliver(&samples) {
                    continue;
                }
                regions.push(Region {
                    phase: Phase::Frozen,
                    slope,
                    points: points?,
                    corner: is_corner.then(|| in_diamond(outward, 0.5)),
                });
            }
        }
        join_frozen(&mut regions, [rows, columns])?;
        for (hole, _) in inner.iter().filter(|hole| hole.1 == Opening::Open) {
            let samples = trace(hole, &[&COMPASS[..], &COMPASS[..1]].concat())?;
            let mut points = joins::checked(&samples)?;
            points.push(points[0]);
            regions.push(Region {
                phase: Phase::Smooth,
                slope: hole.slope,
                points,
                corner: None,
            });
        }
        for region in &mut regions {
            region.points = joins::evened(&region.points);
        }
        Some(Self {
            period: [rows, columns],
            regions,
        })
    }
}

/// The rows and columns of blocks in the smallest period of some weights, if it is short enough
/// to have a curve.
pub(crate) fn smallest_period(weights: &Weights) -> Option<[usize; 2]> {
    Period::size_of(weights)
}

impl Region {
    /// The corners of the polygon that it fills: its curved border, and the diamond's corner.
    pub fn outline(&self) -> impl Iterator<Item = Position> + Clone {
        self.points.iter().copied().chain(self.corner)
    }

    /// Whether a point lies inside it.
    pub fn contains(&self, Position { x, y }: Position) -> bool {
        let sides = self.outline().zip(self.outline().cycle().skip(1));
        let crossed = sides.filter(|(from, to)| {
            (from.y > y) != (to.y > y)
                && x < from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y)
        });
        crossed.count() % 2 == 1
    }
}

impl Phase {
    /// `frozen` or `smooth`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Frozen => "frozen",
            Self::Smooth => "smooth",
        }
    }
}

fn distance(one: Position, other: Position) -> f64 {
    let step = [one.x - other.x, one.y - other.y];
    dot(step, step).sqrt()
}

/// The ψ of every slope, row by row.
fn plane_heights(period: &Period, inner: &[(Hole, Opening)]) -> Option<Vec<f64>> {
    let (rows, columns) = (period.rows, period.columns);
    // This is the answer on the border. The inner slopes are solved for as corrections to it.
    let saddle = |a: usize, b: usize| (a * b) as f64 / (rows * columns) as f64;
    let mut heights: Vec<f64> = (0..=rows)
        .flat_map(|a| (0..=columns).map(move |b| saddle(a, b)))
        .collect();
    let unknowns = || (inner.iter()).map(|(hole, _)| hole.slope[0] * (columns + 1) + hole.slope[1]);
    let mut system = Vec::new();
    for (hole, opening) in inner {
        let equation = planes::equation(hole, *opening)?;
        let excess: f64 = equation.iter().zip(&heights).map(|(a, b)| a * b).sum();
        let row = unknowns().map(|at| equation[at]).chain([-excess]);
        system.push(row.collect());
    }
    for (at, correction) in unknowns().zip(planes::solve(system)?) {
        heights[at] += correction;
    }
    Some(heights)
}

/// The slopes of the frozen regions, clockwise from the north corner.
fn border_slopes(rows: usize, columns: usize) -> impl Iterator<Item = [usize; 2]> {
    let north_east = (0..rows).map(|a| [a, 0]);
    let south_east = (0..columns).map(move |b| [rows, b]);
    let south_west = (1..=rows).rev().map(move |a| [a, columns]);
    let north_west = (1..=columns).rev().map(|b| [0, b]);
    north_east
        .chain(south_east)
        .chain(south_west)
        .chain(north_west)
}

/// For each axis, -1 if the slope is the least there, 1 if it is the greatest, and otherwise 0.
fn outward(slope: [usize; 2], period: [usize; 2]) -> Pair {
    [0, 1].map(|axis| f64::from(slope[axis] == period[axis]) - f64::from(slope[axis] == 0))
}

/// The direction in the diamond of the frozen regions whose holes lie `outward`.
fn in_diamond([u, v]: Pair, length: f64) -> Position {
    Position {
        x: (u - v) * length,
        y: -(u + v) * length,
    }
}

/// The rays that sweep an unbounded hole's edge, in the order that goes clockwise round the diamond.
fn inward_rays(outward: Pair) -> Vec<Pair> {
    let leads_in = |ray: &Pair| ray[0] * outward[0] <= 0.0 && ray[1] * outward[1] <= 0.0;
    let clockwise = COMPASS.into_iter().rev().cycle();
    let from_the_first = clockwise
        .skip_while(leads_in)
        .skip_while(|ray| !leads_in(ray));
    from_the_first.take_while(leads_in).collect()
}

/// Makes each frozen border end where the next one starts, on a side of the diamond.
fn join_frozen(regions: &mut [Region], period: [usize; 2]) -> Option<()> {
    for at in 0..regions.len() {
        let next = (at + 1) % regions.len();
        let [one, other] = [at, next].map(|at| outward(regions[at].slope, period));
        let shared = [0, 1].map(|axis| one[axis] * f64::from(one[axis] == other[axis]));
        let ends = [*regions[at].points.last()?, regions[next].points[0]];
        let [tail, head] = joins::meeting(ends, in_diamond(shared, 1.0))?;
        regions[at].points.extend(tail);
        regions[next].points.splice(0..0, head.into_iter().rev());
    }
    Some(())
}
