//! The arithmetic operators. Two small fractions never overflow 128 bits.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub};

use super::Rational;

macro_rules! operator {
    ($name:ident, $method:ident, |$a:ident, $b:ident, $c:ident, $d:ident| $small:expr) => {
        impl $name<&Rational> for &Rational {
            type Output = Rational;
            fn $method(self, other: &Rational) -> Rational {
                match (self.small_parts(), other.small_parts()) {
                    (Some((a, b)), Some((c, d))) => {
                        let ($a, $b, $c, $d) = (i128::from(a), i128::from(b), i128::from(c), i128::from(d));
                        let (numer, denom) = $small;
                        Rational::ratio(numer, denom)
                    }
                    _ => Rational::from_big(self.to_big().$method(other.to_big())),
                }
            }
        }
        impl $name<Rational> for &Rational {
            type Output = Rational;
            fn $method(self, other: Rational) -> Rational {
                self.$method(&other)
            }
        }
        impl $name<&Rational> for Rational {
            type Output = Rational;
            fn $method(self, other: &Rational) -> Rational {
                (&self).$method(other)
            }
        }
        impl $name for Rational {
            type Output = Rational;
            fn $method(self, other: Rational) -> Rational {
                (&self).$method(&other)
            }
        }
    };
}

operator!(Add, add, |a, b, c, d| (a * d + c * b, b * d));
operator!(Sub, sub, |a, b, c, d| (a * d - c * b, b * d));
operator!(Mul, mul, |a, b, c, d| (a * c, b * d));
operator!(Div, div, |a, b, c, d| (a * d, b * c));

impl Neg for &Rational {
    type Output = Rational;
    fn neg(self) -> Rational {
        match self.small_parts().and_then(|(numer, denom)| Some((numer.checked_neg()?, denom))) {
            Some((numer, denom)) => Rational(super::Repr::Small { numer, denom }),
            None => Rational::from_big(-self.to_big()),
        }
    }
}

impl Neg for Rational {
    type Output = Rational;
    fn neg(self) -> Rational {
        -&self
    }
}

impl AddAssign<&Rational> for Rational {
    fn add_assign(&mut self, other: &Rational) {
        *self = &*self + other;
    }
}

impl Sum for Rational {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, |total, term| total + term)
    }
}

impl<'a> Sum<&'a Rational> for Rational {
    fn sum<I: Iterator<Item = &'a Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, |total, term| total + term)
    }
}
