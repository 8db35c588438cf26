//! The arithmetic on whole numbers that polynomials need, beyond what pivoting does.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

use crate::lp::Int::{self, Small};
use crate::meter;
use crate::rational::euclid::{gcd, word_gcd};
use crate::{Budget, Budgeted, Rational};

/// The longest number, in bits, that a polynomial is packed into.
pub const MOST_PACKED: i64 = 1 << 19;

/// The result of one pass over a long number.
fn long(value: BigInt) -> Int {
    meter::record(15 + 2 * meter::words(&value));
    value.into()
}

impl Int {
    pub(super) fn plus(&self, other: &Self) -> Self {
        match (self, other) {
            (Small(a), Small(b)) => (i128::from(*a) + i128::from(*b)).into(),
            _ => long(&*self.big() + &*other.big()),
        }
    }

    pub(super) fn minus(&self, other: &Self) -> Self {
        match (self, other) {
            (Small(a), Small(b)) => (i128::from(*a) - i128::from(*b)).into(),
            _ => long(&*self.big() - &*other.big()),
        }
    }

    /// The quotient rounded down, and the remainder.
    pub(super) fn divided(&self, divisor: &Self) -> (Self, Self) {
        match (self, divisor) {
            (_, Small(1)) => (self.clone(), Self::ZERO),
            (Small(a), Small(b)) if *a != i64::MIN => {
                let (quotient, remainder) = a.div_mod_floor(b);
                (Small(quotient), Small(remainder))
            }
            _ => {
                meter::record_division(&self.big(), &divisor.big());
                let (quotient, remainder) = self.big().div_mod_floor(&divisor.big());
                (quotient.into(), remainder.into())
            }
        }
    }

    pub(super) fn gcd(&self, other: &Self) -> Self {
        match (self, other) {
            (Small(a), Small(b)) => i128::from(word_gcd(a.unsigned_abs(), b.unsigned_abs())).into(),
            _ => gcd(&self.big(), &other.big()).into(),
        }
    }

    /// `self · 2^bits`, rounded down.
    pub(super) fn shifted(&self, bits: i64) -> Self {
        match self {
            Small(value) if bits <= 0 => Small(value >> (-bits).min(63)),
            Small(value) if bits < 64 => (i128::from(*value) << bits).into(),
            _ if bits < 0 => long(&*self.big() >> -bits),
            _ => long(&*self.big() << bits),
        }
    }

    /// The length of the absolute value.
    pub(super) fn bits(&self) -> i64 {
        match self {
            Small(value) => (64 - value.unsigned_abs().leading_zeros()).into(),
            _ => self.big().bits() as i64,
        }
    }

    pub(super) fn residue(&self, prime: u64) -> u64 {
        match self.divided(&Small(prime as i64)).1 {
            Small(residue) => residue as u64,
            long => long.big().to_u64().unwrap_or(0),
        }
    }

    pub(super) fn rational(&self) -> Rational {
        match self {
            Small(value) => (*value).into(),
            _ => Rational::already_reduced(self.big().into_owned(), 1.into()),
        }
    }
}

/// The greatest common divisor of all, which is 0 if they all are.
pub fn content<'a>(numbers: impl IntoIterator<Item = &'a Int>) -> Int {
    let mut common = Int::ZERO;
    for number in numbers {
        common = common.gcd(number);
        if common == Int::ONE {
            break;
        }
    }
    common
}

/// The positive number that leaves whole numbers without a common factor when it divides `numbers`, and those.
pub fn in_lowest_terms(numbers: &mut dyn Iterator<Item = &Rational>) -> (Rational, Vec<Int>) {
    let parts: Vec<(Int, Int)> = numbers.map(Int::parts_of).collect();
    let above = content(parts.iter().map(|(numerator, _)| numerator)).max(Int::ONE);
    let below = parts.iter().fold(Int::ONE, |common, (_, next)| common.times(&next.divided(&common.gcd(next)).0));
    let whole =
        |(numerator, denominator): &(Int, Int)| numerator.divided(&above).0.times(&below.divided(denominator).0);
    (above.over(&below), parts.iter().map(whole).collect())
}

/// The digits of `number`, lowest first, each at most half of `base` in size.
pub fn digits(mut number: Int, base: &Int, budget: &mut Budget) -> Budgeted<Vec<Int>> {
    let (half, mut digits) = (base.shifted(-1), Vec::new());
    while !number.is_zero() {
        budget.spend(20)?;
        let (higher, digit) = number.plus(&half).divided(base);
        digits.push(digit.minus(&half));
        number = higher;
    }
    Ok(digits)
}

/// `base^exponent`, by squaring.
pub fn power(base: &Rational, exponent: usize) -> Rational {
    (0..usize::BITS - exponent.leading_zeros()).rev().fold(Rational::ONE, |power, bit| {
        let square = &power * &power;
        if exponent >> bit & 1 == 1 { square * base } else { square }
    })
}

pub fn primes_from(first: u64) -> impl Iterator<Item = u64> {
    (first..).filter(|number| (2..=number.isqrt()).all(|divisor| number % divisor != 0))
}
