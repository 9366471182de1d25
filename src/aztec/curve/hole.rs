//! The holes of the amoeba: one convex set for each slope, and the search for its edge.
//!
//! With Z the torus's totals, a point (u, v) gives each slope (m, k) the term ±Z[m][k] exp(mu + kv).
//! Seen from the hole of slope (a, b), the sign is + where m and k have the parities of a and b. The
//! hole is a convex part of the plane in which the terms have a positive sum, and its edge is where
//! they cancel.

use crate::aztec::wide::Wide;

/// A point or a step in the plane of (u, v).
pub type Pair = [f64; 2];

/// About how much rounding there is in a sum of terms whose sizes add up to 1.
pub const ROUNDING: f64 = 2e-15;

#[derive(Clone, Copy)]
pub struct Term {
    /// Its slope less the hole's own.
    pub offset: Pair,
    pub sign: f64,
    /// The logarithm of its size at the hole's centre, over that of the hole's own term.
    pub log_size: f64,
}

pub struct Hole {
    pub slope: [usize; 2],
    /// One for each slope, row by row.
    pub terms: Vec<Term>,
}

/// A point on a hole's edge.
pub struct EdgePoint {
    /// From the hole's centre.
    pub place: Pair,
    /// The terms there, with their signs, scaled so that their sizes add up to 1.
    pub values: Vec<f64>,
}

pub fn dot(one: Pair, other: Pair) -> f64 {
    one[0] * other[0] + one[1] * other[1]
}

pub fn cross(one: Pair, other: Pair) -> f64 {
    one[0] * other[1] - one[1] * other[0]
}

pub fn scaled(pair: Pair, factor: f64) -> Pair {
    pair.map(|part| part * factor)
}

pub fn halfway(one: Pair, other: Pair) -> Pair {
    [(one[0] + other[0]) / 2.0, (one[1] + other[1]) / 2.0]
}

impl Hole {
    /// The hole with its centre at the origin, which need not be inside it.
    pub fn new(totals: &[Vec<Wide>], slope: [usize; 2]) -> Self {
        let own = totals[slope[0]][slope[1]];
        let mut terms = Vec::new();
        for (m, row) in totals.iter().enumerate() {
            terms.extend(row.iter().enumerate().map(|(k, &total)| {
                let is_alike = m % 2 == slope[0] % 2 && k % 2 == slope[1] % 2;
                Term {
                    offset: [m as f64 - slope[0] as f64, k as f64 - slope[1] as f64],
                    sign: if is_alike { 1.0 } else { -1.0 },
                    log_size: (total / own).ln(),
                }
            }));
        }
        Self { slope, terms }
    }

    pub fn move_centre(&mut self, by: Pair) {
        for term in &mut self.terms {
            term.log_size += dot(term.offset, by);
        }
    }

    /// The terms at a place, with their signs, scaled so that their sizes add up to 1.
    pub fn values(&self, place: Pair) -> Vec<f64> {
        let log_size = |term: &Term| term.log_size + dot(term.offset, place);
        let largest = self.terms.iter().map(log_size).fold(0.0, f64::max);
        let value = |term: &Term| term.sign * libm::exp(log_size(term) - largest);
        let mut values: Vec<f64> = self.terms.iter().map(value).collect();
        let scale = 1.0 / values.iter().map(|value| value.abs()).sum::<f64>();
        values.iter_mut().for_each(|value| *value *= scale);
        values
    }

    /// The gradient of the sum of the terms, given their values.
    pub fn gradient(&self, values: &[f64]) -> Pair {
        let part = |axis: usize| {
            let terms = self.terms.iter().zip(values);
            terms.map(|(term, value)| term.offset[axis] * value).sum()
        };
        [part(0), part(1)]
    }

    /// Where the ray from the centre leaves the hole. It is `None` if the amoeba there is too thin
    /// to be told from rounding, or if the ray never leaves.
    ///
    /// `between` is two points of the edge, one on each side of the ray. The hole is convex, so the
    /// chord between them is inside it, and the search can start from there.
    pub fn edge(&self, ray: Pair, between: Option<[Pair; 2]>) -> Option<EdgePoint> {
        let to_chord = between.map(|[from, to]| {
            let chord = [to[0] - from[0], to[1] - from[1]];
            cross(from, chord) / cross(ray, chord)
        });
        let mut distance = to_chord.filter(|it| it.is_finite()).unwrap_or(0.0);
        // The edge lies between these two distances.
        let mut inside = 0.0;
        let mut outside = f64::INFINITY;
        for _ in 0..200 {
            let place = scaled(ray, distance);
            let mut values = self.values(place);
            let mut sum = 0.0;
            let mut rate = 0.0;
            let mut bend = 0.0;
            for (term, value) in self.terms.iter().zip(&values) {
                let growth = dot(term.offset, ray);
                sum += value;
                rate += value * growth;
                bend += value * growth * growth;
            }
            if sum.abs() < ROUNDING {
                return (rate < 0.0).then_some(EdgePoint { place, values });
            }
            *(if sum > 0.0 { &mut inside } else { &mut outside }) = distance;
            let is_near_a_simple_root = rate < 0.0 && (sum * bend).abs() < 0.2 * rate * rate;
            let step = if is_near_a_simple_root && sum.abs() < 0.2 {
                // Halley's step triples the digits, so a short one needs no check after it.
                let step = -sum * rate / (rate * rate - sum * bend / 2.0);
                if step.abs() < 1e-5 && (sum * bend).abs() < 1e-5 * rate * rate {
                    for (term, value) in self.terms.iter().zip(&mut values) {
                        let change = dot(term.offset, ray) * step;
                        *value *= 1.0 + change + change * change / 2.0;
                    }
                    let place = scaled(ray, distance + step);
                    return Some(EdgePoint { place, values });
                }
                step.min(1.0)
            } else if sum > 0.0 {
                let leap = self.leap(place, ray)?;
                // For a sum with only real roots, 2 asinh(this) is at most the way to the nearest.
                let room = sum / (2.0 * (rate * rate - sum * bend).abs().sqrt());
                (1.8 * libm::asinh(room)).min(1.0).max(leap)
            } else {
                0.0
            };
            distance += step;
            if distance <= inside || distance >= outside {
                distance = (inside + outside) / 2.0;
            }
        }
        None
    }

    /// How far a ray can go from a place while the hole's own term surely outweighs all the rest.
    /// It is `None` if the ray never leaves the hole.
    fn leap(&self, place: Pair, ray: Pair) -> Option<f64> {
        let mut total = 0.0;
        let mut growing = Vec::new();
        for term in self.terms.iter().filter(|term| term.offset != [0.0; 2]) {
            let log_size = term.log_size + dot(term.offset, place);
            total += libm::exp(log_size);
            let growth = dot(term.offset, ray);
            if growth > 0.0 {
                growing.push((log_size, growth));
            }
        }
        if total >= 0.9 {
            return (!growing.is_empty()).then_some(0.0);
        }
        // Each growing term may rise by the same factor, or else to its share of what room is left.
        let room = (1.0 - total) / 2.0;
        let log_factor = libm::log1p(room / total.max(f64::MIN_POSITIVE));
        let log_share = libm::log(room / growing.len() as f64);
        let reach = |(log_size, growth): (f64, f64)| log_factor.max(log_share - log_size) / growth;
        growing.into_iter().map(reach).reduce(f64::min)
    }
}
