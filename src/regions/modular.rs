//! Exact whole numbers, worked out modulo many primes and then put together.

use super::elimination::Arithmetic;
use num_bigint::BigUint;

/// Arithmetic modulo a prime between 2^30 and 2^31.
#[derive(Clone, Copy)]
pub struct Prime(u32);

impl Prime {
    /// Each prime multiplies the range of numbers that can be told apart by more than 2^this.
    pub const BITS: u32 = 30;

    /// From the largest down.
    pub fn all() -> impl Iterator<Item = Self> {
        let odd = (1 << Self::BITS | 1..=u32::MAX >> 1).rev().step_by(2);
        odd.map(Self).filter(|candidate| candidate.is_prime())
    }

    /// The Miller-Rabin test. These bases are known to settle every number below 2^32 (Jaeschke).
    fn is_prime(self) -> bool {
        let minus_one = self.0 - 1;
        let twos = minus_one.trailing_zeros();
        [2, 7, 61].into_iter().all(|base| {
            let first = self.power(base, minus_one >> twos);
            let squares = std::iter::successors(Some(first), |&it| Some(self.product(it, it)));
            first == 1 || squares.take(twos as usize).any(|it| it == minus_one)
        })
    }

    pub fn power(self, base: u32, exponent: u32) -> u32 {
        let digits = (0..u32::BITS - exponent.leading_zeros()).rev();
        digits.fold(1, |power, digit| {
            let factor = if exponent >> digit & 1 == 1 { base } else { 1 };
            self.product(self.product(power, power), factor)
        })
    }

    pub fn reduce(self, number: &BigUint) -> u32 {
        let digits = number.iter_u32_digits().rev();
        digits.fold(0, |rest, digit| {
            ((u64::from(rest) << 32 | u64::from(digit)) % u64::from(self.0)) as u32
        })
    }

    /// How many times to add `modulus` to `number`, to make it `residue`. All are modulo this prime.
    fn steps(self, number: u32, modulus: u32, residue: u32) -> u32 {
        self.product(residue + (self.0 - number), self.inverse(modulus))
    }
}

impl Arithmetic for Prime {
    type Number = u32;

    fn one(self) -> u32 {
        1
    }

    fn negative(self, number: u32) -> u32 {
        (self.0 - number) % self.0
    }

    fn product(self, one: u32, other: u32) -> u32 {
        (u64::from(one) * u64::from(other) % u64::from(self.0)) as u32
    }

    fn inverse(self, number: u32) -> u32 {
        self.power(number, self.0 - 2)
    }

    fn size(self, number: u32) -> f64 {
        number.min(1).into()
    }

    /// Shoup's method: one division estimates every quotient to within 1.
    fn subtract(self, target: &mut [u32], factor: u32, source: &[u32]) {
        let prime = self.0;
        let factor = self.negative(factor);
        let share = ((u64::from(factor) << 32) / u64::from(prime)) as u32;
        let reduce = |below_twice: u32| below_twice.min(below_twice.wrapping_sub(prime));
        for (target, &source) in target.iter_mut().zip(source) {
            let quotient = ((u64::from(source) * u64::from(share)) >> 32) as u32;
            let product = (source.wrapping_mul(factor)).wrapping_sub(quotient.wrapping_mul(prime));
            *target = reduce(*target + reduce(product));
        }
    }
}

/// The size of a whole number, known to be at most 2^`bits`, from its residues.
pub fn magnitude(
    bits: u32,
    residue: impl Fn(Prime) -> u32,
    progress: &mut dyn FnMut(f64),
) -> BigUint {
    let mut number = BigUint::ZERO;
    let mut modulus = BigUint::from(1_u32);
    // One more bit tells a negative number from a positive one.
    let needed = (bits + 1).div_ceil(Prime::BITS);
    for (done, prime) in (1..=needed).zip(Prime::all()) {
        let steps = prime.steps(
            prime.reduce(&number),
            prime.reduce(&modulus),
            residue(prime),
        );
        number += &modulus * steps;
        modulus *= prime.0;
        progress(f64::from(done) / f64::from(needed));
    }
    (modulus - &number).min(number)
}

/// The same without big integers, if two primes are enough.
pub fn small_magnitude(bits: u32, residue: impl Fn(Prime) -> u32) -> Option<u64> {
    let mut primes = (bits <= 2 * Prime::BITS).then(Prime::all)?;
    let (first, second) = (primes.next()?, primes.next()?);
    let low = residue(first);
    let steps = second.steps(low % second.0, first.0 % second.0, residue(second));
    let number = u64::from(low) + u64::from(first.0) * u64::from(steps);
    Some(number.min(u64::from(first.0) * u64::from(second.0) - number))
}
