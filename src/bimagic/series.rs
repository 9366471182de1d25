//! Series: the sets of eight numbers that can be a line of an order-8 bimagic square.

use std::fmt;

pub(crate) const SUM: usize = 260;
pub(crate) const SUM_OF_SQUARES: usize = 11_180;

/// XOR with the mask of its group maps a balanced series, less one, onto itself.
pub(crate) const GROUP_MASKS: [u8; 5] = [15, 14, 13, 11, 7];

/// Eight different numbers from 1 to 64 that add to 260, and whose squares add to 11,180.
///
/// ```
/// use squaredance::bimagic::Series;
/// let all = Series::all();
/// assert_eq!(all.len(), 38_039);
/// assert_eq!(all.iter().filter(|series| series.group() == Some(3)).count(), 48);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Series(u64);

impl Series {
    /// Every series, in dictionary order.
    ///
    /// A series is its four least numbers and its four greatest. Under x → 65 - x the greatest
    /// become another low half with the same sum, so one list of halves for each sum, looked up by
    /// sum of squares, serves both ends.
    pub fn all() -> Vec<Self> {
        const NONE: u32 = u32::MAX;
        let mut all = Vec::new();
        let mut first_with_squares = vec![NONE; 4 * 64 * 64];
        for sum in 10..SUM / 2 {
            // The squares of the mirrored half add to 4·65² - 130·sum more than its own.
            let Some(both) = (SUM_OF_SQUARES + 130 * sum).checked_sub(4 * 65 * 65) else {
                continue;
            };
            let halves = Half::all_with_sum(sum);
            let mut next = vec![NONE; halves.len()];
            for (at, half) in halves.iter().enumerate().rev() {
                next[at] = std::mem::replace(&mut first_with_squares[half.squares], at as u32);
            }
            for low in halves.iter().filter(|low| low.squares <= both) {
                let mut at = first_with_squares[both - low.squares] as usize;
                while let Some(high) = halves.get(at).filter(|high| low.top + high.top < 65) {
                    all.push(Self(low.bits | high.bits.reverse_bits()));
                    at = next[at] as usize;
                }
            }
            for half in &halves {
                first_with_squares[half.squares] = NONE;
            }
        }
        all.sort_unstable();
        all.reverse();
        all
    }

    /// Trusts that `numbers` are a series.
    pub(crate) fn of(numbers: [u8; 8]) -> Self {
        Self(numbers.iter().fold(0, |bits, &number| bits | bit(number)))
    }

    /// Its numbers, rising.
    pub fn numbers(self) -> [u8; 8] {
        let mut rest = self.0;
        [(); 8].map(|()| {
            let number = least(rest);
            rest ^= bit(number);
            number
        })
    }

    /// Its group, from 1 to 5, if it is balanced.
    ///
    /// Write each number, less one, in six bits. A series is balanced when every two bit positions
    /// show each of 00, 01, 10 and 11 twice. It is then in group 1, 2, 3, 4 or 5 when XOR with 15,
    /// 14, 13, 11 or 7 maps it onto itself.
    pub fn group(self) -> Option<u8> {
        if !self.is_balanced() {
            return None;
        }
        let numbers = self.numbers();
        let keeps = |&mask: &u8| Self::of(numbers.map(|number| ((number - 1) ^ mask) + 1)) == self;
        GROUP_MASKS.iter().position(keeps).map(|at| at as u8 + 1)
    }

    pub(crate) fn is_balanced(self) -> bool {
        /// For each bit position, the numbers that have a 0 there.
        const ZEROS: [u64; 6] = [
            0xaaaa_aaaa_aaaa_aaaa,
            0xcccc_cccc_cccc_cccc,
            0xf0f0_f0f0_f0f0_f0f0,
            0xff00_ff00_ff00_ff00,
            0xffff_0000_ffff_0000,
            0xffff_ffff_0000_0000,
        ];
        // Four zeros in each position, and 00 twice, leave two each of 01, 10 and 11.
        let count = |set: u64| (self.0 & set).count_ones();
        (0..6).all(|a| count(ZEROS[a]) == 4 && (0..a).all(|b| count(ZEROS[a] & ZEROS[b]) == 2))
    }

    /// The set, with 1 in the highest bit, so that falling values are in dictionary order.
    pub(crate) fn bits(self) -> u64 {
        self.0
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The least number in both, which must meet.
    pub(crate) fn meeting(self, other: Self) -> u8 {
        least(self.0 & other.0)
    }

    /// Its image under x → 65 - x, which is a series too.
    pub(crate) fn complement(self) -> Self {
        Self(self.0.reverse_bits())
    }
}

/// Its numbers, with spaces between.
impl fmt::Display for Series {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, rest @ ..] = self.numbers();
        write!(out, "{first}")?;
        rest.iter().try_for_each(|number| write!(out, " {number}"))
    }
}

fn bit(number: u8) -> u64 {
    1 << (64 - number)
}

/// The least number in a set that is not empty.
pub(super) fn least(bits: u64) -> u8 {
    bits.leading_zeros() as u8 + 1
}

/// The four least numbers of what may be a series.
struct Half {
    bits: u64,
    squares: usize,
    top: usize,
}

impl Half {
    /// In rising order of their greatest number.
    fn all_with_sum(sum: usize) -> Vec<Self> {
        let mut halves = Vec::new();
        // Four numbers above `d` must fit in what is left of the sum.
        for d in 4..=((SUM - sum - 10) / 4).min(sum) {
            for c in 3..d.min(sum - d) {
                let rest = sum - d - c;
                for b in rest / 2 + 1..c.min(rest) {
                    let a = rest - b;
                    halves.push(Self {
                        bits: bit(a as u8) | bit(b as u8) | bit(c as u8) | bit(d as u8),
                        squares: a * a + b * b + c * c + d * d,
                        top: d,
                    });
                }
            }
        }
        halves
    }
}
