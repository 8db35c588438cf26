//! Irrational numbers of degree 2, written with a square root.

use super::real::Real;
use crate::Rational;
use crate::lp::Int;

/// Squares of numbers up to this are taken out of a root, which leaves none in a radicand below its cube.
const LARGEST_TRIED: i64 = 10_000;

/// `(whole + multiple·√radicand) / denominator`, all four whole. The denominator is positive, and shares no factor with both others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Surd {
    pub whole: Rational,
    pub multiple: Rational,
    pub radicand: Rational,
    pub denominator: Rational,
}

impl Real {
    #[doc(hidden)]
    pub fn surd(&self) -> Option<Surd> {
        let [c, b, a] = &self.root()?.minimal()?.0[..] else { return None };
        let (whole, denominator) = (b.negated(), a.shifted(1));
        let (multiple, radicand) = without_squares(b.times(b).minus(&a.times(c).shifted(2)));
        let multiple = if self.compare(&whole.over(&denominator)).is_lt() { multiple.negated() } else { multiple };
        let common = whole.gcd(&multiple).gcd(&denominator);
        let [whole, multiple, denominator] = [whole, multiple, denominator].map(|part| part.over(&common));
        Some(Surd { whole, multiple, radicand: radicand.rational(), denominator })
    }
}

/// `m` and `r` with `number = m²·r`.
fn without_squares(mut number: Int) -> (Int, Int) {
    let (mut outside, mut inside) = (Int::ONE, Int::ONE);
    for divisor in (2..=LARGEST_TRIED).map(Int::Small) {
        if divisor.times(&divisor) > number {
            break;
        }
        let mut is_odd = false;
        while let (quotient, Int::Small(0)) = number.divided(&divisor) {
            (number, is_odd) = (quotient, !is_odd);
            outside = if is_odd { outside } else { outside.times(&divisor) };
        }
        inside = if is_odd { inside.times(&divisor) } else { inside };
    }
    let root = Int::from(number.big().sqrt());
    if root.times(&root) == number { (outside.times(&root), inside) } else { (outside, inside.times(&number)) }
}
