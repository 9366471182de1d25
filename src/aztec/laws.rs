//! What theory predicts for a large diamond, scaled to |x| + |y| <= 1 with y upward.
//!
//! From Jockusch, Propp and Shor (arXiv math/9801068) and Cohn, Elkies and Propp (math/0008243).

use std::f64::consts::PI;

/// The arctic ellipse x²/(1 - b) + y²/b = 1, outside which the tiling is frozen.
#[derive(Clone, Copy)]
pub struct Ellipse {
    pub bias: f64,
}

impl Ellipse {
    pub fn width(self) -> f64 {
        2.0 * (1.0 - self.bias).sqrt()
    }

    pub fn height(self) -> f64 {
        2.0 * self.bias.sqrt()
    }

    /// Where it touches the north-east side. The other three points mirror this one.
    pub fn tangent_point(self) -> [f64; 2] {
        [1.0 - self.bias, self.bias]
    }

    /// The share of the diamond's area that lies outside it.
    pub fn frozen_share(self) -> f64 {
        1.0 - PI * self.width() * self.height() / 8.0
    }

    /// The arctangent law: the share of north-going dominoes near (x, y).
    pub fn north_share(self, x: f64, y: f64) -> f64 {
        let (b, p) = (self.bias, 1.0 - self.bias);
        let room = p * b - b * x * x - p * y * y;
        if room > 0.0 {
            0.5 + ((y - b) / room.sqrt()).atan() / PI
        } else {
            f64::from(y > b)
        }
    }
}
