//! Arithmetic for weights.

use std::f64::consts::LN_2;
use std::iter::Product;
use std::ops::{Add, Div, Mul};

pub const FRACTION_BITS: u32 = 52;
pub const FRACTION_MASK: u64 = (1 << FRACTION_BITS) - 1;
/// What the exponent field of an `f64` holds for the numbers from 1 to 2.
pub const EXPONENT_BIAS: i64 = 1023;

/// A positive float with an exponent of its own. Weights can drift apart exponentially with the
/// order, far past the range of `f64`. Nothing is ever subtracted, so no digits cancel.
#[derive(Clone, Copy, Debug)]
pub struct Wide {
    /// From 1 to 2.
    pub fraction: f64,
    pub exponent: i64,
}

impl Wide {
    pub const ONE: Self = Self {
        fraction: 1.0,
        exponent: 0,
    };

    /// The weight of a forbidden domino. A true zero would lead to 0 / 0. This is so small that
    /// any allowed tiling outweighs all the others together, and yet a tiling made wholly of
    /// forbidden dominoes does not overflow the exponent.
    pub const FORBIDDEN: Self = Self {
        fraction: 1.0,
        exponent: -(1 << 40),
    };

    /// For a finite weight that is not negative.
    pub fn new(value: f64) -> Self {
        if value >= f64::MIN_POSITIVE {
            Self::scaled(value, 0)
        } else if value > 0.0 {
            Self::scaled(value / f64::EPSILON, -i64::from(FRACTION_BITS))
        } else {
            Self::FORBIDDEN
        }
    }

    /// `value`, which must be a normal number, times 2^`exponent`.
    pub fn scaled(value: f64, exponent: i64) -> Self {
        let bits = value.to_bits();
        Self {
            fraction: f64::from_bits(bits & FRACTION_MASK | 1.0_f64.to_bits()),
            exponent: exponent + (bits >> FRACTION_BITS) as i64 - EXPONENT_BIAS,
        }
    }

    /// e^`power`, to the same last bit on every platform.
    pub fn exp(power: f64) -> Self {
        // Within the range of `f64`, no power of two is taken out.
        let twos = if power.abs() < 700.0 {
            0
        } else {
            (power / LN_2) as i64
        };
        Self::scaled(libm::exp(power - twos as f64 * LN_2), twos)
    }

    /// The natural logarithm.
    pub fn ln(self) -> f64 {
        libm::log(self.fraction) + self.exponent as f64 * LN_2
    }

    /// Whether it has a forbidden domino's weight as a factor, and so stands for 0.
    pub fn is_zero(self) -> bool {
        self.exponent < Self::FORBIDDEN.exponent / 2
    }

    /// The nearest `f64`, which may be 0 or infinite.
    pub fn to_f64(self) -> f64 {
        libm::scalbn(self.fraction, self.exponent.clamp(-2000, 2000) as i32)
    }

    /// The value over 2^`exponent`, which must come to less than 2. What would underflow stays merely tiny.
    pub fn in_units_of(self, exponent: i64) -> f64 {
        let field = (self.exponent - exponent).clamp(-1000, 0) + EXPONENT_BIAS;
        self.fraction * f64::from_bits((field as u64) << FRACTION_BITS)
    }
}

impl Mul for Wide {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        Self::scaled(
            self.fraction * other.fraction,
            self.exponent + other.exponent,
        )
    }
}

impl Div for Wide {
    type Output = Self;
    fn div(self, other: Self) -> Self {
        Self::scaled(
            self.fraction / other.fraction,
            self.exponent - other.exponent,
        )
    }
}

impl Add for Wide {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        let exponent = self.exponent.max(other.exponent);
        Self::scaled(
            self.in_units_of(exponent) + other.in_units_of(exponent),
            exponent,
        )
    }
}

impl Product for Wide {
    fn product<I: Iterator<Item = Self>>(factors: I) -> Self {
        factors.fold(Self::ONE, Mul::mul)
    }
}
