//! Digit matrices for trimagic squares.
//!
//! The construction is that of [`super::digits`], with one more demand: in each of A, B, A + B and
//! A - B, every three rows are independent. Along any line, every three digits then take each triple
//! of values equally often, which fixes the sum of cubes.
//!
//! Such matrices are too rare to find by trying rows at random. So all the rows that could still be
//! added are listed, one is drawn, and those that it rules out are struck off.

use super::dice::Dice;
use super::digits::Field;
use super::making::Matrix;

/// For order `base` to the power `length`. Never ends if there are no such matrices.
pub(super) fn matrix(base: usize, length: u32, dice: &mut Dice) -> Matrix {
    let space = Space::new(base, length);
    let every_row = space.rows();
    loop {
        if let Some(rows) = space.attempt(every_row.clone(), dice) {
            return super::digits::with_shifts(base, rows, dice);
        }
    }
}

/// A vector of digits, held as the number that they spell. No order is above 128.
type Vector = u8;
/// A row of [A|B], as it is in A, B, A + B and A - B.
type Row = [Vector; 4];

struct Space {
    base: usize,
    length: u32,
    /// The sum of every two vectors.
    sums: Vec<Vec<Vector>>,
}

impl Space {
    fn new(base: usize, length: u32) -> Self {
        let size = base.pow(length);
        let sum = |x: usize, y: usize| {
            let places = (0..length).map(|place| base.pow(place));
            let digits = places.map(|place| (x / place + y / place) % base * place);
            digits.sum::<usize>() as Vector
        };
        let sums = (0..size).map(|x| (0..size).map(|y| sum(x, y)).collect());
        Self {
            base,
            length,
            sums: sums.collect(),
        }
    }

    fn add(&self, x: Vector, y: Vector) -> Vector {
        self.sums[usize::from(x)][usize::from(y)]
    }

    /// 0, x, 2x and so on. The last is -x.
    fn multiples(&self, x: Vector) -> impl Iterator<Item = Vector> {
        std::iter::successors(Some(0), move |&sum| Some(self.add(sum, x))).take(self.base)
    }

    /// Every row that is zero in none of the four matrices.
    fn rows(&self) -> Vec<Row> {
        let vectors = || (0..self.sums.len()).map(|it| it as Vector);
        let with_b = |b| {
            let minus_b = self.multiples(b).last().unwrap_or(0);
            vectors().map(move |a| [a, b, self.add(a, b), self.add(a, minus_b)])
        };
        vectors()
            .flat_map(with_b)
            .filter(|row| !row.contains(&0))
            .collect()
    }

    /// The row's digits in A, and then in B.
    fn digits(&self, [a, b, ..]: Row) -> Vec<usize> {
        let digits = |vector: Vector| {
            (0..self.length)
                .map(move |place| usize::from(vector) / self.base.pow(place) % self.base)
        };
        digits(a).chain(digits(b)).collect()
    }

    /// Builds [A|B] from the `open` rows. `None` if they run out first.
    fn attempt(&self, mut open: Vec<Row>, dice: &mut Dice) -> Option<Vec<Vec<usize>>> {
        let mut chosen: Vec<Row> = Vec::new();
        let mut echelon = Vec::new();
        while chosen.len() < 2 * self.length as usize {
            if open.is_empty() {
                return None;
            }
            let row = open.swap_remove(dice.below(open.len()));
            // [A|B] must be invertible, for the square to be normal.
            let Some(remainder) = Field(self.base).remainder(&self.digits(row), &echelon) else {
                continue;
            };
            echelon.push(remainder);
            chosen.push(row);
            for matrix in 0..4 {
                let mut is_spanned = vec![false; self.sums.len()];
                for x in chosen.iter().flat_map(|it| self.multiples(it[matrix])) {
                    for y in self.multiples(row[matrix]) {
                        is_spanned[usize::from(self.add(x, y))] = true;
                    }
                }
                open.retain(|other| !is_spanned[usize::from(other[matrix])]);
            }
        }
        Some(chosen.into_iter().map(|row| self.digits(row)).collect())
    }
}
