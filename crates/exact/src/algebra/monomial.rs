//! Products of powers of variables.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// The exponent of each variable, up to the last that occurs.
///
/// Monomials are ordered by degree, and then so that later variables make them smaller (graded reverse lexicographic).
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<u32>", into = "Vec<u32>")]
pub struct Monomial(SmallVec<[u32; 8]>);

impl Monomial {
    /// `variable^exponent`
    pub fn power(variable: usize, exponent: usize) -> Self {
        Self::default().with(variable, exponent)
    }

    fn from_exponents(length: usize, exponent: impl Fn(usize) -> usize) -> Self {
        let length = (0..length).rfind(|&variable| exponent(variable) > 0).map_or(0, |last| last + 1);
        Self((0..length).map(|variable| exponent(variable) as u32).collect())
    }

    pub fn exponent(&self, variable: usize) -> usize {
        self.0.get(variable).map_or(0, |&exponent| exponent as usize)
    }

    /// Each variable that occurs, with its exponent.
    pub fn powers(&self) -> impl Iterator<Item = (usize, usize)> {
        self.0.iter().map(|&exponent| exponent as usize).enumerate().filter(|&(_, exponent)| exponent > 0)
    }

    pub fn degree(&self) -> usize {
        self.0.iter().sum::<u32>() as usize
    }

    pub fn is_one(&self) -> bool {
        self.0.is_empty()
    }

    /// The same with another exponent for `variable`.
    pub fn with(&self, variable: usize, exponent: usize) -> Self {
        let length = self.0.len().max(variable + 1);
        Self::from_exponents(length, |other| if other == variable { exponent } else { self.exponent(other) })
    }

    pub fn times(&self, other: &Self) -> Self {
        let (long, short) = if self.0.len() < other.0.len() { (other, self) } else { (self, other) };
        let mut product = SmallVec::from_slice(&long.0);
        product.iter_mut().zip(&short.0).for_each(|(exponent, more)| *exponent += more);
        Self(product)
    }

    pub(super) fn divides(&self, other: &Self) -> bool {
        self.0.len() <= other.0.len() && self.0.iter().zip(&other.0).all(|(own, other)| own <= other)
    }

    /// The quotient by a monomial that divides this one.
    pub(super) fn over(&self, divisor: &Self) -> Self {
        Self::from_exponents(self.0.len(), |variable| self.exponent(variable) - divisor.exponent(variable))
    }

    pub(super) fn lcm(&self, other: &Self) -> Self {
        let length = self.0.len().max(other.0.len());
        Self::from_exponents(length, |variable| self.exponent(variable).max(other.exponent(variable)))
    }
}

impl Ord for Monomial {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_last_variables = || other.0.iter().rev().cmp(self.0.iter().rev());
        self.degree().cmp(&other.degree()).then(other.0.len().cmp(&self.0.len())).then_with(by_last_variables)
    }
}

impl PartialOrd for Monomial {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<Vec<u32>> for Monomial {
    fn from(exponents: Vec<u32>) -> Self {
        Self::from_exponents(exponents.len(), |variable| exponents[variable] as usize)
    }
}

impl From<Monomial> for Vec<u32> {
    fn from(monomial: Monomial) -> Self {
        monomial.0.into_vec()
    }
}
