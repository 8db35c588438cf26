//! Polynomials in one variable with whole coefficients, on which roots are found.

use std::cmp::Ordering;

use super::modular::Modulo;
use super::whole::{MOST_PACKED, content, digits};
use crate::lp::Int;
use crate::{Budget, Budgeted, Rational, meter};

const LARGE_PRIME: Modulo = Modulo(2_147_483_647);
/// The work of one step on short coefficients.
pub const STEP: usize = 8;

/// The coefficients, constant first, without zeros at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dense(pub Vec<Int>);

impl Dense {
    pub fn new(mut coefficients: Vec<Int>) -> Self {
        while coefficients.pop_if(|last| last.is_zero()).is_some() {}
        Self(coefficients)
    }

    pub fn one() -> Self {
        Self(vec![Int::ONE])
    }

    pub fn with_root(root: &Rational) -> Self {
        let (numerator, denominator) = Int::parts_of(root);
        Self(vec![numerator.negated(), denominator])
    }

    pub fn coefficients(&self) -> Vec<Rational> {
        self.0.iter().map(Int::rational).collect()
    }

    pub fn degree(&self) -> usize {
        self.0.len().saturating_sub(1)
    }

    pub fn leading(&self) -> &Int {
        self.0.last().unwrap_or(&Int::ZERO)
    }

    /// Without a common factor of the coefficients, and with the leading one positive.
    pub fn primitive(mut self) -> Self {
        let common = content(self.0.iter().rev());
        let common = if self.leading().sign().is_lt() { common.negated() } else { common };
        self.0.iter_mut().for_each(|coefficient| *coefficient = coefficient.divided(&common).0);
        self
    }

    pub fn derivative(&self) -> Self {
        Self(self.0.iter().zip(0..).skip(1).map(|(coefficient, power)| coefficient.times(&Int::Small(power))).collect())
    }

    /// The polynomial whose roots are the negatives of these, with the same leading coefficient.
    pub fn reflected(&self) -> Self {
        let mut reflected = self.clone();
        reflected.0.iter_mut().rev().skip(1).step_by(2).for_each(|coefficient| *coefficient = coefficient.negated());
        reflected
    }

    pub fn sign_at(&self, x: &Rational) -> Ordering {
        meter::record(2 * STEP * self.0.len());
        let (numerator, denominator) = Int::parts_of(x);
        let (mut sum, mut scale) = (Int::ZERO, Int::ONE);
        for coefficient in self.0.iter().rev() {
            sum = sum.times(&numerator).plus_product(coefficient, &scale);
            scale = scale.times(&denominator);
        }
        sum.sign()
    }

    /// The value at `x / 2^bits`, times a power of 2 that depends only on `bits` and the degree.
    pub fn value_at(&self, x: &Int, bits: i64) -> Int {
        meter::record(2 * STEP * self.0.len());
        let (x, bits) = (x.shifted((-bits).max(0)), bits.max(0));
        let terms = self.0.iter().rev().zip(0..);
        terms.fold(Int::ZERO, |sum, (coefficient, step)| coefficient.shifted(bits * step).plus_product(&sum, &x))
    }

    pub fn times(&self, other: &Self, budget: &mut Budget) -> Budgeted<Self> {
        let mut product = vec![Int::ZERO; self.0.len() + other.0.len()];
        for (power, a) in self.0.iter().enumerate() {
            budget.spend(STEP * other.0.len())?;
            product[power..].iter_mut().zip(&other.0).for_each(|(sum, b)| *sum = sum.plus_product(a, b));
        }
        Ok(Self::new(product))
    }

    /// Takes away `factor · divisor`, raised to the same degree, which has to cancel the leading term.
    fn cancel_leading(&mut self, factor: &Int, divisor: &Self) {
        let factor = factor.negated();
        self.0.iter_mut().rev().zip(divisor.0.iter().rev()).for_each(|(sum, b)| *sum = sum.plus_product(&factor, b));
        self.0.pop();
    }

    /// The quotient, if it has whole coefficients and nothing remains.
    pub fn divided(&self, divisor: &Self, budget: &mut Budget) -> Budgeted<Option<Self>> {
        let (mut rest, mut quotient) = (self.clone(), Vec::new());
        while rest.0.len() >= divisor.0.len() {
            budget.spend(STEP * divisor.0.len())?;
            let (digit, left) = rest.leading().divided(divisor.leading());
            if !left.is_zero() {
                return Ok(None);
            }
            rest.cancel_leading(&digit, divisor);
            quotient.push(digit);
        }
        quotient.reverse();
        Ok(rest.0.iter().all(Int::is_zero).then_some(Self(quotient)))
    }

    /// The quotient by a known primitive factor.
    pub fn without(&self, factor: &Self, budget: &mut Budget) -> Budgeted<Self> {
        Ok(self.divided(factor, budget)?.expect("a factor divides"))
    }

    /// The primitive multiple of the remainder.
    fn remainder(mut self, divisor: &Self, budget: &mut Budget) -> Budgeted<Self> {
        while self.0.len() >= divisor.0.len() {
            budget.spend(2 * STEP * self.0.len())?;
            let factor = self.leading().clone();
            self.0.iter_mut().for_each(|coefficient| *coefficient = coefficient.times(divisor.leading()));
            self.cancel_leading(&factor, divisor);
            self = Self::new(self.0);
        }
        Ok(self.primitive())
    }

    /// Whether the two certainly share no factor, which is quickly seen modulo a prime.
    pub fn is_plainly_coprime(&self, other: &Self, budget: &mut Budget) -> Budgeted<bool> {
        let (a, b) = (LARGE_PRIME.of(&self.0), LARGE_PRIME.of(&other.0));
        Ok(a.len() == self.0.len() && !a.is_empty() && LARGE_PRIME.gcd(&a, &b, budget)?.len() == 1)
    }

    /// The digits of the divisor of two values, in a base more than twice any coefficient, make a polynomial. If that divides
    /// both, it is the greatest that does.
    fn gcd_from_digits(&self, other: &Self, budget: &mut Budget) -> Budgeted<Option<Self>> {
        let bits = 32 + self.0.iter().chain(&other.0).map(Int::bits).max().unwrap_or(0);
        if bits * self.0.len().max(other.0.len()) as i64 > MOST_PACKED {
            return Ok(None);
        }
        let packed = |one: &Self| one.0.iter().rfold(Int::ZERO, |sum, digit| sum.shifted(bits).plus(digit));
        let guess = Self::new(digits(packed(self).gcd(&packed(other)), &Int::ONE.shifted(bits), budget)?).primitive();
        Ok((self.divided(&guess, budget)?.is_some() && other.divided(&guess, budget)?.is_some()).then_some(guess))
    }

    /// The primitive greatest common divisor.
    pub fn gcd(&self, other: &Self, budget: &mut Budget) -> Budgeted<Self> {
        if self.degree().min(other.degree()) > 2 {
            if self.is_plainly_coprime(other, budget)? {
                return Ok(Self::one());
            } else if let Some(found) = self.gcd_from_digits(other, budget)? {
                return Ok(found);
            }
        }
        let (mut a, mut b) = (self.clone(), other.clone());
        while b.degree() > 0 {
            let rest = a.remainder(&b, budget)?;
            (a, b) = (b, rest);
        }
        Ok(if b.0.is_empty() { a.primitive() } else { Self::one() })
    }

    /// The primitive polynomial with the same roots, each once. This one is not zero.
    pub fn square_free(&self, budget: &mut Budget) -> Budgeted<Self> {
        Ok(self.without(&self.gcd(&self.derivative(), budget)?, budget)?.primitive())
    }
}
