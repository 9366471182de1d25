//! What theory predicts for a large diamond, scaled to |x| + |y| <= 1 with y upward.
//!
//! The circle is Jockusch, Propp and Shor's (arXiv math/9801068). The ellipse for a biased coin, and
//! the arctangent law, are Cohn, Elkies and Propp's (math/0008243). The edge's law is Johansson's.
//!
//! ```
//! use squaredance::aztec::{Frozen, Recipe, laws::Ellipse};
//!
//! let measured = Frozen::of(&Recipe::new(1).with_bias(0.3)?.sample(500)?).measures();
//! assert!((measured.width - Ellipse { bias: 0.3 }.width()).abs() < 0.08);
//! # Ok::<(), squaredance::aztec::Error>(())
//! ```

use std::f64::consts::{FRAC_1_SQRT_2, PI};

/// A point of the scaled diamond.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    /// From -1 at the west tip to 1 at the east one.
    pub x: f64,
    /// From -1 at the south tip to 1 at the north one.
    pub y: f64,
}

/// The arctic ellipse x²/(1 - b) + y²/b = 1, outside which the tiling is frozen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ellipse {
    /// b, from 0 to 1.
    pub bias: f64,
}

impl Ellipse {
    /// 2√(1 - b).
    pub fn width(self) -> f64 {
        2.0 * (1.0 - self.bias).sqrt()
    }

    /// 2√b.
    pub fn height(self) -> f64 {
        2.0 * self.bias.sqrt()
    }

    /// Where it touches the north-east side. The other three points mirror this one.
    pub fn tangent_point(self) -> Position {
        Position {
            x: 1.0 - self.bias,
            y: self.bias,
        }
    }

    /// The share of the diamond's area that lies outside it.
    pub fn frozen_share(self) -> f64 {
        1.0 - PI * self.width() * self.height() / 8.0
    }

    /// The arctangent law: the share of north-going dominoes near a point.
    pub fn north_share(self, Position { x, y }: Position) -> f64 {
        let b = self.bias;
        let p = 1.0 - self.bias;
        let room = p * b - b * x * x - p * y * y;
        if room > 0.0 {
            0.5 + ((y - b) / room.sqrt()).atan() / PI
        } else {
            f64::from(y > b)
        }
    }
}

/// The law of a frozen region's edge under a fair coin. Scaled, its distance from the centre tends
/// to the Tracy-Widom distribution F₂.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrozenEdge {
    /// The diamond's order n.
    pub order: u32,
}

impl FrozenEdge {
    /// The mean of F₂.
    pub const MEAN: f64 = -1.771;
    /// The standard deviation of F₂.
    pub const DEVIATION: f64 = 0.902;

    /// (distance - n/√2) / (2^(-5/6) n^(1/3)), for a [`distance`](super::Frozen::distance) in cells.
    pub fn scaled(self, distance: f64) -> f64 {
        (distance - f64::from(self.order) * FRAC_1_SQRT_2) / self.unit()
    }

    /// Close to the density of F₂: the gamma distribution with the same mean, deviation and skewness.
    pub(crate) fn density(scaled: f64) -> f64 {
        const SKEWNESS: f64 = 0.224;
        let shape = 4.0 / (SKEWNESS * SKEWNESS);
        let scale = Self::DEVIATION * SKEWNESS / 2.0;
        let at = ((scaled - Self::MEAN) / scale + shape).max(0.0);
        let mode = shape - 1.0;
        // The gamma function is from Stirling's formula.
        (mode * (at / mode).ln() + mode - at).exp() / ((2.0 * PI * mode).sqrt() * scale)
    }

    /// How many cells make one unit of the scaled distance.
    pub fn unit(self) -> f64 {
        (f64::from(self.order) * FRAC_1_SQRT_2 / 4.0).cbrt()
    }
}
