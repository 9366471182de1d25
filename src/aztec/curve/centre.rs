//! A point inside each hole, from which its edge can be searched for.

use super::hole::{Hole, Pair, Term, dot, scaled};
use super::period::Period;
use crate::aztec::Direction::{East, North, South, West};

/// A hole whose sum never rises above this is closed. Its region would be far too small to see.
const CLOSED: f64 = 1e-10;

/// An unbounded hole is followed until all but one line of terms have shrunk by this many powers of e.
const DEPTH: f64 = 27.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Opening {
    Open,
    /// The hole is a point at most, and its centre is there.
    Closed,
}

/// The mean and the covariance of the offsets of some terms, weighed by their sizes.
struct Moments {
    log_total: f64,
    mean: Pair,
    covariance: [Pair; 2],
}

/// The value of a function at a point, with its gradient and its second derivatives.
struct Expansion {
    value: f64,
    gradient: Pair,
    hessian: [Pair; 2],
}

impl Hole {
    /// Moves the centre into the bounded hole of an inner slope. It is `None` if that fails.
    pub fn centre_inner(&mut self) -> Option<Opening> {
        // The hole is at or near the point where its own term stands out most. That is the least
        // value of a convex function, so it is found from anywhere.
        self.descend(f64::INFINITY, |hole, place| {
            let others = hole.moments(place, |term| term.offset != [0.0; 2]);
            Expansion {
                value: others.log_total,
                gradient: others.mean,
                hessian: others.covariance,
            }
        });
        if self.sum_at_centre() < 0.5 {
            self.descend(0.3, |hole, place| {
                let plus = hole.moments(place, |term| term.sign > 0.0);
                let minus = hole.moments(place, |term| term.sign < 0.0);
                let less = |one: Pair, other: Pair| [one[0] - other[0], one[1] - other[1]];
                Expansion {
                    value: minus.log_total - plus.log_total,
                    gradient: less(minus.mean, plus.mean),
                    hessian: [0, 1].map(|row| less(minus.covariance[row], plus.covariance[row])),
                }
            });
        }
        // The nearest other hole with the same signs has a slope that differs by 2.
        let mean = self.moments([0.0; 2], |_| true).mean;
        let is_own = mean.iter().all(|part| part.abs() < 1.0);
        (is_own && self.sum_at_centre() > -CLOSED).then(|| self.opening())
    }

    /// Moves the centre far out into the unbounded hole of a slope on the border. `outward` has, for
    /// each axis, -1 if the slope is the least there, 1 if it is the greatest, and otherwise 0.
    ///
    /// Out there the rows of blocks, or the columns, are independent. So the hole lies between two
    /// tentacles of the amoeba whose places are known: each is where one line changes direction.
    pub fn centre_border(&mut self, period: &Period, outward: Pair) -> Opening {
        let mut centre = [0.0; 2];
        for (axis, across) in [(0, 1), (1, 0)] {
            if outward[axis] == 0.0 {
                continue;
            }
            let tentacles = match (axis, outward[axis] < 0.0) {
                (0, true) => period.column_ratios(North, West),
                (0, false) => period.column_ratios(East, South),
                (_, true) => period.row_ratios(North, East),
                (_, false) => period.row_ratios(West, South),
            };
            let slope = self.slope[across];
            let beside = &tentacles[slope.saturating_sub(1)..tentacles.len().min(slope + 1)];
            let middle = beside.iter().sum::<f64>() / beside.len() as f64;
            if outward[across] == 0.0 {
                centre[across] = middle;
            }
            let depths = beside.iter().chain([&middle]);
            let depths = depths.map(|&tentacle| self.depth(axis, tentacle));
            centre[axis] = outward[axis] * depths.fold(f64::NEG_INFINITY, f64::max);
        }
        self.move_centre(centre);
        self.opening()
    }

    /// How far out along an axis the terms on the border outweigh all the others, when the other
    /// coordinate is `across`.
    fn depth(&self, axis: usize, across: f64) -> f64 {
        let log_size = |term: &Term| term.log_size + term.offset[1 - axis] * across;
        let (border, inner): (Vec<Term>, _) =
            self.terms.iter().partition(|term| term.offset[axis] == 0.0);
        let leading = border.iter().map(log_size).fold(0.0, f64::max);
        let depth = |term: &Term| (log_size(term) - leading + DEPTH) / term.offset[axis].abs();
        inner.iter().map(depth).fold(f64::NEG_INFINITY, f64::max)
    }

    fn sum_at_centre(&self) -> f64 {
        self.values([0.0; 2]).iter().sum()
    }

    fn opening(&self) -> Opening {
        if self.sum_at_centre() > CLOSED {
            Opening::Open
        } else {
            Opening::Closed
        }
    }

    fn moments(&self, place: Pair, counts: impl Fn(&Term) -> bool) -> Moments {
        let terms = || self.terms.iter().filter(|term| counts(term));
        let log_size = |term: &Term| term.log_size + dot(term.offset, place);
        let largest = terms().map(log_size).fold(f64::NEG_INFINITY, f64::max);
        let mut total = 0.0;
        let mut first = [0.0; 2];
        let mut second = [[0.0; 2]; 2];
        for term in terms() {
            let size = libm::exp(log_size(term) - largest);
            total += size;
            for (row, part) in term.offset.into_iter().enumerate() {
                first[row] += size * part;
                second[row][0] += size * part * term.offset[0];
                second[row][1] += size * part * term.offset[1];
            }
        }
        let mean = scaled(first, 1.0 / total);
        let covariance = |row: usize, at: usize| second[row][at] / total - mean[row] * mean[at];
        Moments {
            log_total: largest + libm::log(total),
            mean,
            covariance: [0, 1].map(|row| [covariance(row, 0), covariance(row, 1)]),
        }
    }

    /// Moves the centre to a least value of a function, by Newton's method. The steps are damped
    /// until they go downhill (Levenberg's rule), and none is longer than `longest_step`.
    fn descend(&mut self, longest_step: f64, function: impl Fn(&Self, Pair) -> Expansion) {
        let mut here = function(self, [0.0; 2]);
        let mut damping = 0.1;
        for _ in 0..400 {
            let [[uu, uv], [_, vv]] = here.hessian;
            let (uu, vv, [u, v]) = (uu + damping, vv + damping, here.gradient);
            let determinant = uu * vv - uv * uv;
            let step = scaled([uv * v - vv * u, uv * u - uu * v], 1.0 / determinant);
            let length = dot(step, step).sqrt();
            if u.abs() + v.abs() < 1e-13 || length < 1e-12 {
                return;
            }
            let is_sound = uu > 0.0 && determinant > 0.0 && length <= longest_step;
            // Near the bottom the value is flat to within rounding, though the gradient is not.
            let is_no_higher = |there: &Expansion| there.value <= here.value + 1e-14;
            match is_sound.then(|| function(self, step)).filter(is_no_higher) {
                Some(there) => {
                    self.move_centre(step);
                    here = there;
                    damping = (damping / 8.0).max(1e-12);
                }
                None => damping *= 4.0,
            }
        }
    }
}
