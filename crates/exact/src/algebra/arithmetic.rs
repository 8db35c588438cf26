//! Sums, products and quotients of polynomials. The operators count their work but cannot stop, so where the factors may
//! be long, call `times` with a budget.

use std::iter::Sum;
use std::ops::{Add, Mul, Neg, Sub};

use super::monomial::Monomial;
use super::polynomial::{Polynomial, TERM};
use crate::{Budget, Budgeted, Rational, Stopped, meter};

/// No budget pays for a higher degree, which keeps exponents far from overflow.
const MOST_DEGREE: usize = 100_000;

type Term = (Monomial, Rational);

/// The sum of two lists of terms, each in descending order.
fn merged(first: &[Term], second: impl ExactSizeIterator<Item = Term>) -> Polynomial {
    let mut sum = Vec::with_capacity(first.len() + second.len());
    meter::record(TERM / 2 * (first.len() + second.len()));
    let mut first = first.iter().peekable();
    for (monomial, mut coefficient) in second {
        while let Some(greater) = first.next_if(|(other, _)| *other > monomial) {
            sum.push(greater.clone());
        }
        if let Some((_, more)) = first.next_if(|(other, _)| *other == monomial) {
            coefficient += more;
        }
        if !coefficient.is_zero() {
            sum.push((monomial, coefficient));
        }
    }
    sum.extend(first.cloned());
    Polynomial(sum)
}

fn multiples<'a>(terms: &'a [Term], (monomial, factor): &'a Term) -> impl ExactSizeIterator<Item = Term> + 'a {
    terms.iter().map(move |(other, coefficient)| (other.times(monomial), coefficient * factor))
}

/// `pay` is called before each row of the long multiplication.
fn product(a: &Polynomial, b: &Polynomial, pay: &mut dyn FnMut() -> Budgeted<()>) -> Budgeted<Polynomial> {
    let (short, long) = if a.0.len() < b.0.len() { (a, b) } else { (b, a) };
    let (mut terms, mut collected) = (Vec::new(), 0);
    for term in &short.0 {
        pay()?;
        terms.extend(multiples(&long.0, term));
        // Collecting like terms now and then keeps the memory near that of the result.
        if terms.len() > 2 * collected + 4096 {
            terms = Polynomial::from_terms(terms).0;
            collected = terms.len();
        }
    }
    Ok(Polynomial::from_terms(terms))
}

impl Polynomial {
    pub fn times(&self, other: &Self, budget: &mut Budget) -> Budgeted<Self> {
        if self.total_degree() + other.total_degree() > MOST_DEGREE {
            return Err(Stopped::OutOfWork);
        }
        let row = TERM * self.0.len().max(other.0.len());
        product(self, other, &mut || budget.spend(row))
    }

    pub fn power(&self, exponent: usize, budget: &mut Budget) -> Budgeted<Self> {
        (0..usize::BITS - exponent.leading_zeros()).rev().try_fold(Self::one(), |power, bit| {
            let square = power.times(&power, budget)?;
            if exponent >> bit & 1 == 1 { square.times(self, budget) } else { Ok(square) }
        })
    }

    /// This with `value` in place of `variable`.
    pub fn composed(&self, variable: usize, value: &Self, budget: &mut Budget) -> Budgeted<Self> {
        self.at_fraction(variable, [value, &Self::one()], self.degree(variable), budget)
    }

    /// This with `above / below` in place of `variable`, times `below^degree`, for a `degree` that clears the fractions.
    pub(super) fn at_fraction(
        &self,
        variable: usize,
        [above, below]: [&Self; 2],
        degree: usize,
        budget: &mut Budget,
    ) -> Budgeted<Self> {
        let mut coefficients = self.coefficients(variable);
        coefficients.resize(degree + 1, Self::zero());
        let (mut sum, mut scale) = (coefficients.pop().unwrap_or_default(), Self::one());
        for coefficient in coefficients.iter().rev() {
            scale = scale.times(below, budget)?;
            sum = sum.times(above, budget)? + coefficient.times(&scale, budget)?;
        }
        Ok(sum)
    }

    /// The quotient, if `divisor` divides this exactly.
    pub fn divided(&self, divisor: &Self, budget: &mut Budget) -> Budgeted<Option<Self>> {
        let Some(((head, leading), tail)) = divisor.0.split_first() else { return Ok(None) };
        if head.is_one() {
            return Ok(Some(self.scaled(&(Rational::ONE / leading))));
        }
        let (mut quotient, mut rest) = (Vec::new(), self.clone());
        while let Some(((monomial, coefficient), lower)) = rest.0.split_first() {
            if !head.divides(monomial) {
                return Ok(None);
            }
            budget.spend(TERM)?;
            let (factor, size) = (monomial.over(head), coefficient / leading);
            rest = merged(lower, multiples(tail, &(factor.clone(), -&size)));
            quotient.push((factor, size));
        }
        Ok(Some(Self(quotient)))
    }

    /// The quotient by a known factor.
    pub(super) fn without(&self, factor: &Self, budget: &mut Budget) -> Budgeted<Self> {
        Ok(self.divided(factor, budget)?.expect("a factor divides"))
    }

    /// What is left when no term is a multiple of the leading term of `divisor`.
    pub fn remainder(mut self, divisor: &Self, budget: &mut Budget) -> Budgeted<Self> {
        let Some((head, leading)) = divisor.0.first() else { return Ok(self) };
        while let Some((monomial, coefficient)) = self.0.iter().find(|(monomial, _)| head.divides(monomial)) {
            budget.spend(TERM)?;
            self = merged(&self.0, multiples(&divisor.0, &(monomial.over(head), -(coefficient / leading))));
        }
        Ok(self)
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, |$a:ident, $b:ident| $result:expr) => {
        impl $name<&Polynomial> for &Polynomial {
            type Output = Polynomial;
            fn $method(self, other: &Polynomial) -> Polynomial {
                let ($a, $b) = (self, other);
                $result
            }
        }
        operator!($name, $method, &Polynomial, Polynomial);
        operator!($name, $method, Polynomial, &Polynomial);
        operator!($name, $method, Polynomial, Polynomial);
    };
    ($name:ident, $method:ident, $left:ty, $right:ty) => {
        impl $name<$right> for $left {
            type Output = Polynomial;
            fn $method(self, other: $right) -> Polynomial {
                <&Polynomial as $name<&Polynomial>>::$method(&self, &other)
            }
        }
    };
}

operator!(Add, add, |a, b| merged(&a.0, b.0.iter().cloned()));
operator!(Sub, sub, |a, b| merged(&a.0, b.0.iter().map(|(monomial, coefficient)| (monomial.clone(), -coefficient))));
operator!(Mul, mul, |a, b| product(a, b, &mut || Ok(())).expect("nothing stops it"));

impl Neg for Polynomial {
    type Output = Polynomial;
    fn neg(mut self) -> Polynomial {
        self.0.iter_mut().for_each(|(_, coefficient)| *coefficient = -&*coefficient);
        self
    }
}

impl Neg for &Polynomial {
    type Output = Polynomial;
    fn neg(self) -> Polynomial {
        -self.clone()
    }
}

impl Sum for Polynomial {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        Self::from_terms(parts.flat_map(|part| part.0).collect())
    }
}
