//! Arithmetic for weights.

use std::ops::{Add, Div, Mul};

/// A positive float with an exponent of its own. Weights can drift apart exponentially with the
/// order, far past the range of `f64`. Nothing is ever subtracted, so no digits cancel.
#[derive(Clone, Copy)]
pub struct Wide {
    /// From 1 to 2.
    fraction: f64,
    exponent: i64,
}

impl Wide {
    const ONE_BITS: u64 = 1.0_f64.to_bits();

    pub fn new(value: f64) -> Self {
        Self::scaled(value.max(f64::MIN_POSITIVE), 0)
    }

    fn scaled(value: f64, exponent: i64) -> Self {
        let bits = value.to_bits();
        Self {
            fraction: f64::from_bits(bits & ((1 << 52) - 1) | Self::ONE_BITS),
            exponent: exponent + (bits >> 52) as i64 - 1023,
        }
    }

    /// The value over 2^`exponent`, which must come to less than 2. What would underflow stays merely tiny.
    pub fn in_units_of(self, exponent: i64) -> f64 {
        self.fraction
            * f64::from_bits((((self.exponent - exponent).clamp(-1000, 0) + 1023) as u64) << 52)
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
