//! Arithmetic that shows when rounding has spoilt an answer, at two precisions.
//!
//! It uses only the four operations that IEEE 754 fixes to the last bit, and no fused
//! multiply-add, so every machine gets the same answers.

use crate::regions::elimination::Arithmetic;
use std::marker::PhantomData;
use std::ops::{Mul, Sub};

pub trait Real:
    Copy + Default + PartialEq + From<f64> + Into<f64> + Sub<Output = Self> + Mul<Output = Self>
{
    fn inverse(self) -> Self;
}

impl Real for f64 {
    fn inverse(self) -> Self {
        1.0 / self
    }
}

/// About 32 digits, as a number and what rounding left off it (Dekker's method).
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Long(f64, f64);

impl Long {
    /// Exact.
    #[inline(always)]
    fn sum(one: f64, other: f64) -> Self {
        let sum = one + other;
        let taken = sum - one;
        Self(sum, (one - (sum - taken)) + (other - taken))
    }
}

/// Two parts so short that their products are exact.
#[inline(always)]
fn halves(number: f64) -> (f64, f64) {
    let shifted = number * f64::from((1 << 27) + 1);
    let high = shifted - (shifted - number);
    (high, number - high)
}

impl From<f64> for Long {
    fn from(number: f64) -> Self {
        Self(number, 0.0)
    }
}

impl From<Long> for f64 {
    fn from(number: Long) -> Self {
        number.0
    }
}

impl Sub for Long {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        let Self(high, lost) = Self::sum(self.0, -other.0);
        Self::sum(high, lost + (self.1 - other.1))
    }
}

impl Mul for Long {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        let (high, (a, b), (c, d)) = (self.0 * other.0, halves(self.0), halves(other.0));
        let lost = (a * c - high) + a * d + b * c + b * d;
        Self::sum(high, lost + (self.0 * other.1 + self.1 * other.0))
    }
}

impl Real for Long {
    /// One step of Newton's method doubles the digits.
    fn inverse(self) -> Self {
        let guess = Self::from(1.0 / self.0);
        guess - (self * guess - 1.0.into()) * guess
    }
}

/// Does every sum twice over. Multiplying an equation by a number changes no chance, but it
/// changes all the rounding. So two answers that agree have not been spoilt by it.
#[derive(Clone, Copy, Default)]
pub struct Twice<R>(PhantomData<R>);

impl<R: Real> Arithmetic for Twice<R> {
    type Number = [R; 2];

    fn one(self) -> [R; 2] {
        [1.0.into(); 2]
    }

    fn negative(self, [a, b]: [R; 2]) -> [R; 2] {
        [R::default() - a, R::default() - b]
    }

    #[inline(always)]
    fn product(self, [a, b]: [R; 2], [c, d]: [R; 2]) -> [R; 2] {
        [a * c, b * d]
    }

    fn inverse(self, [a, b]: [R; 2]) -> [R; 2] {
        [a.inverse(), b.inverse()]
    }

    fn size(self, [a, _]: [R; 2]) -> f64 {
        f64::abs(a.into())
    }

    fn subtract(self, target: &mut [[R; 2]], factor: [R; 2], source: &[[R; 2]]) {
        for (target, &source) in target.iter_mut().zip(source) {
            let [a, b] = self.product(factor, source);
            *target = [target[0] - a, target[1] - b];
        }
    }
}
