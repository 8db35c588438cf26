//! Polynomials in numbered variables, with rational coefficients.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::dense::Dense;
use super::monomial::Monomial;
use super::whole::{in_lowest_terms, power};
use crate::lp::Int;
use crate::{Rational, meter};

/// The work of making one term and putting it in its place.
pub(super) const TERM: usize = 40;

/// The terms that are not zero, with the greatest monomial first.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Polynomial(pub(super) Vec<(Monomial, Rational)>);

impl Polynomial {
    pub const fn zero() -> Self {
        Self(Vec::new())
    }

    pub fn one() -> Self {
        Self::constant(Rational::ONE)
    }

    pub fn constant(value: Rational) -> Self {
        Self::term(Monomial::default(), value)
    }

    pub fn variable(variable: usize) -> Self {
        Self::term(Monomial::power(variable, 1), Rational::ONE)
    }

    pub fn term(monomial: Monomial, coefficient: Rational) -> Self {
        if coefficient.is_zero() { Self::zero() } else { Self(vec![(monomial, coefficient)]) }
    }

    /// The sum of `terms`, which may come in any order.
    pub fn from_terms(mut terms: Vec<(Monomial, Rational)>) -> Self {
        meter::record(TERM * terms.len());
        terms.sort_by(|(a, _), (b, _)| b.cmp(a));
        terms.dedup_by(|(monomial, more), (kept, sum)| (monomial == kept).then(|| *sum += more).is_some());
        terms.retain(|(_, coefficient)| !coefficient.is_zero());
        Self(terms)
    }

    /// From the coefficients of the powers of `variable`, constant first.
    pub fn from_coefficients(variable: usize, coefficients: impl IntoIterator<Item = Rational>) -> Self {
        let term = |(exponent, coefficient)| (Monomial::power(variable, exponent), coefficient);
        Self::from_terms(coefficients.into_iter().enumerate().map(term).collect())
    }

    pub fn terms(&self) -> &[(Monomial, Rational)] {
        &self.0
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_constant(&self) -> bool {
        self.0.first().is_none_or(|(monomial, _)| monomial.is_one())
    }

    pub fn as_constant(&self) -> Option<Rational> {
        self.is_constant().then(|| self.leading())
    }

    /// The coefficient of the greatest monomial.
    pub fn leading(&self) -> Rational {
        self.0.first().map_or(Rational::ZERO, |(_, coefficient)| coefficient.clone())
    }

    pub fn mentions(&self, variable: usize) -> bool {
        self.0.iter().any(|(monomial, _)| monomial.exponent(variable) > 0)
    }

    /// The variables that occur, in ascending order.
    pub fn variables(&self) -> Vec<usize> {
        let mut variables = Vec::new();
        for (variable, _) in self.0.iter().flat_map(|(monomial, _)| monomial.powers()) {
            if let Err(place) = variables.binary_search(&variable) {
                variables.insert(place, variable);
            }
        }
        variables
    }

    pub fn degree(&self, variable: usize) -> usize {
        self.0.iter().map(|(monomial, _)| monomial.exponent(variable)).max().unwrap_or(0)
    }

    pub fn total_degree(&self) -> usize {
        self.0.first().map_or(0, |(monomial, _)| monomial.degree())
    }

    /// What multiplies each power of `variable`, constant first. There is always at least one.
    pub fn coefficients(&self, variable: usize) -> Vec<Self> {
        let mut coefficients = vec![Self::zero(); self.degree(variable) + 1];
        meter::record(TERM * self.0.len() + coefficients.len());
        for (monomial, coefficient) in &self.0 {
            coefficients[monomial.exponent(variable)].0.push((monomial.with(variable, 0), coefficient.clone()));
        }
        coefficients
    }

    /// The inverse of [`Self::coefficients`].
    pub fn in_powers_of(variable: usize, coefficients: &[Self]) -> Self {
        let mut terms = Vec::new();
        for (exponent, Self(part)) in coefficients.iter().enumerate() {
            let power = Monomial::power(variable, exponent);
            terms.extend(part.iter().map(|(monomial, coefficient)| (monomial.times(&power), coefficient.clone())));
        }
        Self::from_terms(terms)
    }

    fn mapped(&self, change: &dyn Fn(&Monomial, &Rational) -> (Monomial, Rational)) -> Self {
        Self::from_terms(self.0.iter().map(|(monomial, coefficient)| change(monomial, coefficient)).collect())
    }

    pub fn derivative(&self, variable: usize) -> Self {
        self.mapped(&|monomial, coefficient| {
            let exponent = monomial.exponent(variable);
            (monomial.with(variable, exponent.saturating_sub(1)), coefficient * Rational::from(exponent as i64))
        })
    }

    pub fn scaled(&self, factor: &Rational) -> Self {
        if factor.is_zero() {
            return Self::zero();
        }
        meter::record(TERM * self.0.len());
        Self(self.0.iter().map(|(monomial, coefficient)| (monomial.clone(), coefficient * factor)).collect())
    }

    pub fn renamed(&self, new_name: &dyn Fn(usize) -> usize) -> Self {
        self.mapped(&|monomial, coefficient| {
            let powers = monomial.powers().map(|(variable, exponent)| Monomial::power(new_name(variable), exponent));
            (powers.fold(Monomial::default(), |product, power| product.times(&power)), coefficient.clone())
        })
    }

    pub fn substituted(&self, variable: usize, value: &Rational) -> Self {
        self.mapped(&|monomial, coefficient| {
            (monomial.with(variable, 0), coefficient * power(value, monomial.exponent(variable)))
        })
    }

    pub fn value_at(&self, point: &[Rational]) -> Rational {
        meter::record(TERM * self.0.len());
        let value = |(monomial, coefficient): &(Monomial, Rational)| {
            let powers = monomial.powers().map(|(variable, exponent)| power(&point[variable], exponent));
            powers.fold(coefficient.clone(), |product, power| product * power)
        };
        self.0.iter().map(value).sum()
    }

    /// For drawing only.
    pub fn approximate_at(&self, point: &[f64]) -> f64 {
        let value = |(monomial, coefficient): &(Monomial, Rational)| {
            let powers = monomial.powers().map(|(variable, exponent)| point[variable].powi(exponent as i32));
            coefficient.to_f64() * powers.product::<f64>()
        };
        self.0.iter().map(value).sum()
    }

    /// This as a number times a polynomial whose coefficients are whole, share no factor, and start positive.
    pub fn primitive(&self) -> (Rational, Self) {
        let (size, _) = in_lowest_terms(&mut self.0.iter().map(|(_, coefficient)| coefficient));
        let content = if self.leading().is_negative() { -size } else { size };
        let rest = self.scaled(&(Rational::ONE / &content));
        (content, rest)
    }

    /// A positive multiple with whole coefficients, of a polynomial in at most one variable.
    pub(super) fn dense(&self) -> Dense {
        debug_assert!(self.variables().len() <= 1, "{self:?} has several variables");
        let (_, whole) = in_lowest_terms(&mut self.0.iter().map(|(_, coefficient)| coefficient));
        let mut coefficients = vec![Int::ZERO; self.total_degree() + 1];
        self.0.iter().zip(whole).for_each(|((monomial, _), whole)| coefficients[monomial.degree()] = whole);
        Dense::new(coefficients)
    }

    pub(super) fn from_dense(variable: usize, dense: &Dense) -> Self {
        Self::from_coefficients(variable, dense.coefficients())
    }
}

impl From<Rational> for Polynomial {
    fn from(value: Rational) -> Self {
        Self::constant(value)
    }
}

impl From<i64> for Polynomial {
    fn from(value: i64) -> Self {
        Self::constant(value.into())
    }
}

impl fmt::Debug for Polynomial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, (monomial, coefficient)) in self.0.iter().enumerate() {
            write!(f, "{}{coefficient}", if at == 0 { "" } else { " + " })?;
            monomial.powers().try_for_each(|(variable, exponent)| write!(f, "·x{variable}^{exponent}"))?;
        }
        if self.is_zero() { f.write_str("0") } else { Ok(()) }
    }
}
