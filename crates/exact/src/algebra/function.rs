//! Quotients of polynomials.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;

use serde::{Deserialize, Serialize};

use super::polynomial::Polynomial;
use super::real::Real;
use crate::{Budget, Budgeted, Rational};

/// A quotient in lowest terms with a primitive denominator, so equal functions have equal parts.
///
/// An operation gives `None` where it would divide by zero.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RationalFunction {
    numerator: Polynomial,
    denominator: Polynomial,
}

/// Both without their greatest common divisor. The second is not zero.
fn cancelled(a: &Polynomial, b: &Polynomial, budget: &mut Budget) -> Budgeted<(Polynomial, Polynomial)> {
    let common = a.gcd(b, budget)?;
    Ok((a.without(&common, budget)?, b.without(&common, budget)?))
}

impl RationalFunction {
    pub fn new(numerator: Polynomial, denominator: Polynomial, budget: &mut Budget) -> Budgeted<Option<Self>> {
        (!denominator.is_zero()).then(|| Self::reduced(&numerator, &denominator, budget)).transpose()
    }

    fn reduced(numerator: &Polynomial, denominator: &Polynomial, budget: &mut Budget) -> Budgeted<Self> {
        cancelled(numerator, denominator, budget).map(|(above, below)| Self::of_coprime(&above, &below))
    }

    fn of_coprime(numerator: &Polynomial, denominator: &Polynomial) -> Self {
        let (content, denominator) = denominator.primitive();
        Self { numerator: numerator.scaled(&(Rational::ONE / content)), denominator }
    }

    pub fn variable(variable: usize) -> Self {
        Polynomial::variable(variable).into()
    }

    pub fn numerator(&self) -> &Polynomial {
        &self.numerator
    }

    pub fn denominator(&self) -> &Polynomial {
        &self.denominator
    }

    pub fn as_polynomial(&self) -> Option<&Polynomial> {
        self.denominator.is_constant().then_some(&self.numerator)
    }

    pub fn as_constant(&self) -> Option<Rational> {
        self.as_polynomial()?.as_constant()
    }

    pub fn is_zero(&self) -> bool {
        self.numerator.is_zero()
    }

    pub fn mentions(&self, variable: usize) -> bool {
        self.numerator.mentions(variable) || self.denominator.mentions(variable)
    }

    /// The variables that occur, in ascending order.
    pub fn variables(&self) -> Vec<usize> {
        let mut variables = [self.numerator.variables(), self.denominator.variables()].concat();
        variables.sort_unstable();
        variables.dedup();
        variables
    }

    pub fn scaled(&self, factor: &Rational) -> Self {
        if factor.is_zero() {
            return Self::default();
        }
        Self { numerator: self.numerator.scaled(factor), denominator: self.denominator.clone() }
    }

    /// For new names that are all different.
    pub fn renamed(&self, new_name: &dyn Fn(usize) -> usize) -> Self {
        Self::of_coprime(&self.numerator.renamed(new_name), &self.denominator.renamed(new_name))
    }

    pub fn plus(&self, other: &Self, budget: &mut Budget) -> Budgeted<Self> {
        if let (Some(a), Some(b)) = (self.as_polynomial(), other.as_polynomial()) {
            return budget.spend(20).map(|()| (a + b).into());
        }
        let (own, others) = cancelled(&self.denominator, &other.denominator, budget)?;
        let numerator = self.numerator.times(&others, budget)? + other.numerator.times(&own, budget)?;
        // Only what the denominators share can cancel.
        let (numerator, shared) = cancelled(&numerator, &self.denominator.without(&own, budget)?, budget)?;
        Ok(Self::of_coprime(&numerator, &own.times(&others, budget)?.times(&shared, budget)?))
    }

    pub fn minus(&self, other: &Self, budget: &mut Budget) -> Budgeted<Self> {
        self.plus(&-other, budget)
    }

    pub fn times(&self, other: &Self, budget: &mut Budget) -> Budgeted<Self> {
        if let (Some(a), Some(b)) = (self.as_polynomial(), other.as_polynomial()) {
            return a.times(b, budget).map(Self::from);
        }
        let (a, d) = cancelled(&self.numerator, &other.denominator, budget)?;
        let (c, b) = cancelled(&other.numerator, &self.denominator, budget)?;
        Ok(Self::of_coprime(&a.times(&c, budget)?, &b.times(&d, budget)?))
    }

    fn reciprocal(&self) -> Option<Self> {
        (!self.is_zero()).then(|| Self::of_coprime(&self.denominator, &self.numerator))
    }

    pub fn over(&self, other: &Self, budget: &mut Budget) -> Budgeted<Option<Self>> {
        other.reciprocal().map(|reciprocal| self.times(&reciprocal, budget)).transpose()
    }

    pub fn power(&self, exponent: i64, budget: &mut Budget) -> Budgeted<Option<Self>> {
        let size = usize::try_from(exponent.unsigned_abs()).map_err(|_| crate::Stopped::OutOfWork)?;
        let (numerator, denominator) = (self.numerator.power(size, budget)?, self.denominator.power(size, budget)?);
        let power = Self { numerator, denominator };
        Ok(if exponent < 0 { power.reciprocal() } else { Some(power) })
    }

    pub fn derivative(&self, variable: usize, budget: &mut Budget) -> Budgeted<Self> {
        let Self { numerator, denominator } = self;
        let (slope, distinct) = cancelled(&denominator.derivative(variable), denominator, budget)?;
        let above = numerator.derivative(variable).times(&distinct, budget)? - numerator.times(&slope, budget)?;
        Self::reduced(&above, &denominator.times(&distinct, budget)?, budget)
    }

    pub fn substituted(&self, variable: usize, value: &Rational, budget: &mut Budget) -> Budgeted<Option<Self>> {
        Self::new(self.numerator.substituted(variable, value), self.denominator.substituted(variable, value), budget)
    }

    /// This with `value` in place of `variable`.
    pub fn composed(&self, variable: usize, value: &Self, budget: &mut Budget) -> Budgeted<Option<Self>> {
        let degree = self.numerator.degree(variable).max(self.denominator.degree(variable));
        let fraction = [&value.numerator, &value.denominator];
        let numerator = self.numerator.at_fraction(variable, fraction, degree, budget)?;
        Self::new(numerator, self.denominator.at_fraction(variable, fraction, degree, budget)?, budget)
    }

    pub fn value_at(&self, point: &[Rational]) -> Option<Rational> {
        let denominator = self.denominator.value_at(point);
        (!denominator.is_zero()).then(|| self.numerator.value_at(point) / denominator)
    }

    /// For drawing only.
    pub fn approximate_at(&self, point: &[f64]) -> f64 {
        self.numerator.approximate_at(point) / self.denominator.approximate_at(point)
    }

    pub fn sign_at(&self, point: &[Real], budget: &mut Budget) -> Budgeted<Option<Ordering>> {
        Ok(match self.denominator.sign_at(point, budget)? {
            Ordering::Less => Some(self.numerator.sign_at(point, budget)?.reverse()),
            Ordering::Equal => None,
            Ordering::Greater => Some(self.numerator.sign_at(point, budget)?),
        })
    }

    pub fn real_at(&self, point: &[Real], budget: &mut Budget) -> Budgeted<Option<Real>> {
        let is_defined = self.denominator.sign_at(point, budget)?.is_ne();
        is_defined.then(|| self.numerator.quotient_at(&self.denominator, point, budget)).transpose()
    }
}

impl Default for RationalFunction {
    fn default() -> Self {
        Polynomial::zero().into()
    }
}

impl From<Polynomial> for RationalFunction {
    fn from(numerator: Polynomial) -> Self {
        Self { numerator, denominator: Polynomial::one() }
    }
}

impl From<Rational> for RationalFunction {
    fn from(value: Rational) -> Self {
        Polynomial::constant(value).into()
    }
}

impl Neg for RationalFunction {
    type Output = RationalFunction;
    fn neg(self) -> RationalFunction {
        Self { numerator: -self.numerator, ..self }
    }
}

impl Neg for &RationalFunction {
    type Output = RationalFunction;
    fn neg(self) -> RationalFunction {
        -self.clone()
    }
}

impl fmt::Debug for RationalFunction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.as_polynomial() {
            Some(polynomial) => polynomial.fmt(f),
            None => write!(f, "({:?})/({:?})", self.numerator, self.denominator),
        }
    }
}
