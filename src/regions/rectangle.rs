//! The rectangle, whose corners never freeze.

use super::dance::{Enclosed, Sampling};
use super::elimination::Arithmetic;
use super::modular::{self, Prime};
use super::{BigUint, Cell, Error, MAX_ORDER, Obstacle, Shape, Tiling};
use crate::aztec::processor::Processor;
use crate::aztec::{self, Direction, Domino};

/// A rectangle of cells, to be tiled with dominoes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    any(test, feature = "web"),
    derive(serde::Serialize, serde::Deserialize)
)]
pub struct Rectangle {
    width: u32,
    height: u32,
}

impl Rectangle {
    /// The largest area whose tilings can be counted.
    pub const MAX_COUNTED_AREA: u32 = 1_000_000;

    /// The two sides can add up to at most 4,002.
    pub fn new(width: u32, height: u32) -> Result<Self, Error> {
        super::shape::check_sides(&[width, height], 2 * MAX_ORDER + 2)?;
        Ok(Self { width, height })
    }

    /// The number of its columns.
    pub fn width(self) -> u32 {
        self.width
    }

    /// The number of its rows.
    pub fn height(self) -> u32 {
        self.height
    }

    /// Why it cannot be tiled, which is when its area is odd.
    pub fn obstacle(self) -> Option<Obstacle> {
        let area = self.width * self.height;
        let (light, dark) = (area.div_ceil(2), area / 2);
        (light != dark).then_some(Obstacle::Colours { light, dark })
    }

    /// A random tiling. All are equally likely.
    pub fn sample(self, seed: u64) -> Result<Tiling, Error> {
        self.sample_with_progress(seed, &mut |_| ())
    }

    /// The same, telling `progress` the share of the work that is done.
    pub fn sample_with_progress(
        self,
        seed: u64,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Tiling, Error> {
        let sampling = Sampling::new(Shape::Rectangle(self), 1.0, seed, Processor::one_thread())?;
        Ok(self.cut_from(&sampling.into_diamond(progress)?))
    }

    /// The part of its diamond's tiling that lies inside it.
    pub(super) fn cut_from(self, diamond: &aztec::Tiling) -> Tiling {
        let (top, left) = self.corner();
        let dominoes = Direction::ALL
            .into_iter()
            .flat_map(|side| diamond.moving(side));
        let inside = dominoes.filter(|domino| self.holds(domino.cells()[0]));
        let dominoes = inside.map(|domino| Domino {
            row: domino.row - top,
            column: domino.column - left,
            ..domino
        });
        Tiling::new(self.width, self.height, dominoes)
    }

    /// The exact number of its tilings.
    pub fn count(self) -> Result<BigUint, Error> {
        self.count_with_progress(&mut |_| ())
    }

    /// The same, telling `progress` the share of the work that is done.
    ///
    /// Kasteleyn's count is the product of 4 cos²(πj/(w + 1)) + 4 cos²(πk/(h + 1)), over j to w/2
    /// and k to h/2. Each side's terms are the roots of a polynomial with whole coefficients, so
    /// the product is a resultant, and needs no cosine.
    pub fn count_with_progress(self, progress: &mut dyn FnMut(f64)) -> Result<BigUint, Error> {
        let area = self.width * self.height;
        if self.obstacle().is_some() {
            return Ok(BigUint::ZERO);
        } else if area > Self::MAX_COUNTED_AREA {
            return Err(Error::CountedArea { area });
        }
        let (across, down) = (coefficients(self.width), coefficients(self.height));
        let residue = |prime: Prime| {
            let reduced = |all: &[BigUint]| all.iter().map(|it| prime.reduce(it)).collect();
            let mut negated_roots: Vec<u32> = reduced(&down);
            for coefficient in negated_roots.iter_mut().skip(1).step_by(2) {
                *coefficient = prime.negative(*coefficient);
            }
            resultant(prime, reduced(&across), negated_roots)
        };
        // Hadamard's bound, as for a board.
        Ok(modular::magnitude(area / 2, residue, progress))
    }

    /// Its top left cell in the diamond's grid. That cell is on the diamond's edge, which gives
    /// the dominoes the directions that they have on a board.
    fn corner(self) -> Cell {
        let before = |side: u32| self.order().saturating_sub(side.div_ceil(2));
        (before(self.height), before(self.width))
    }
}

impl Enclosed for Rectangle {
    fn order(&self) -> u32 {
        (self.width + self.height - 1) / 2
    }

    fn holds(&self, (row, column): Cell) -> bool {
        let (top, left) = self.corner();
        (top..top + self.height).contains(&row) && (left..left + self.width).contains(&column)
    }
}

/// The polynomial whose roots are -4 cos²(πj/(side + 1)), highest power first: C(side - k, k).
fn coefficients(side: u32) -> Vec<BigUint> {
    let mut all = vec![BigUint::from(1_u32)];
    for k in 0..side / 2 {
        let left = side - 2 * k;
        all.push(&all[k as usize] * (left * (left - 1)) / ((k + 1) * (side - k)));
    }
    all
}

/// By Euclid's algorithm. Each polynomial starts with its highest coefficient, which is not 0.
fn resultant(prime: Prime, mut one: Vec<u32>, mut other: Vec<u32>) -> u32 {
    let mut product = 1;
    while let [leading, ref lower @ ..] = other[..] {
        let degree = one.len() - 1;
        let inverse = prime.inverse(leading);
        if lower.is_empty() {
            return prime.product(product, prime.power(leading, degree as u32));
        }
        let quotient_terms = one.len().saturating_sub(lower.len());
        for at in 0..quotient_terms {
            let factor = prime.product(one[at], inverse);
            prime.subtract(&mut one[at + 1..], factor, lower);
        }
        let zeros = one[quotient_terms..].iter().take_while(|&&it| it == 0);
        let lost = quotient_terms + zeros.count();
        one.drain(..lost);
        product = prime.product(product, prime.power(leading, lost as u32));
        if degree * lower.len() % 2 == 1 {
            product = prime.negative(product);
        }
        std::mem::swap(&mut one, &mut other);
    }
    // The remainder was 0, so modulo this prime they share a root.
    0
}
