//! A point that remembers what was asked about it.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

use crate::algebra::{Inequality, Polynomial, RationalFunction, Real};
use crate::{Budget, Budgeted};

/// A test that looks at a point only through a probe gives the same answer wherever the polynomials that it looked at,
/// its *reasons*, keep their signs. So one point settles the test on a whole cell.
pub struct Probe<'p, 'b> {
    pub budget: &'p mut Budget<'b>,
    pub(super) point: Vec<Real>,
    /// The variables that have one value throughout the cell.
    pub(super) is_fixed: Vec<bool>,
    pub(super) reasons: Vec<Polynomial>,
    factors: FxHashMap<Polynomial, Vec<Polynomial>>,
    resultants: FxHashMap<(Polynomial, Polynomial, usize), Polynomial>,
}

impl<'p, 'b> Probe<'p, 'b> {
    /// The `point` has a coordinate for every variable that will be used. Those that are swept may have any value.
    pub fn new(point: Vec<Real>, budget: &'p mut Budget<'b>) -> Self {
        let (is_fixed, factors, resultants) = (vec![true; point.len()], FxHashMap::default(), FxHashMap::default());
        Self { budget, point, is_fixed, reasons: Vec::new(), factors, resultants }
    }

    /// A member of the cell. An answer must not depend on it.
    pub fn sample(&self) -> &[Real] {
        &self.point
    }

    pub fn sign(&mut self, polynomial: &Polynomial) -> Budgeted<Ordering> {
        self.keep_sign(polynomial.clone());
        polynomial.sign_at(&self.point, self.budget)
    }

    /// The sign just after the point is moved along `variable`, upwards if `side` is `Greater`.
    pub fn sign_beside(&mut self, polynomial: &Polynomial, variable: usize, side: Ordering) -> Budgeted<Ordering> {
        match self.sign(polynomial)? {
            Ordering::Equal if polynomial.mentions(variable) => {
                let mut slope = polynomial.derivative(variable);
                while slope.mentions(variable) && self.sign(&slope)?.is_eq() {
                    slope = if side.is_gt() { slope.derivative(variable) } else { -slope.derivative(variable) };
                }
                let sign = self.sign(&slope)?;
                Ok(if side.is_gt() { sign } else { sign.reverse() })
            }
            sign => Ok(sign),
        }
    }

    /// The order of two functions. `None` if either divides by zero.
    pub fn compare(&mut self, a: &RationalFunction, b: &RationalFunction) -> Budgeted<Option<Ordering>> {
        let (below_a, below_b) = (self.sign(a.denominator())?, self.sign(b.denominator())?);
        if below_a.is_eq() || below_b.is_eq() {
            return Ok(None);
        }
        let left = a.numerator().times(b.denominator(), self.budget)?;
        let right = b.numerator().times(a.denominator(), self.budget)?;
        self.sign(&if below_a == below_b { left - right } else { right - left }).map(Some)
    }

    pub fn holds(&mut self, conditions: &[Inequality]) -> Budgeted<bool> {
        let broken = self.first(conditions.len(), &mut |probe, at| {
            Ok(!conditions[at].relation.holds(probe.sign(&conditions[at].polynomial)?))
        });
        Ok(broken?.is_none())
    }

    /// One of the numbers below `count` that passes the `test`. Why others failed is then forgotten, which makes the cell
    /// larger: elsewhere in it this number passes too, but may not be the first.
    pub fn first(
        &mut self,
        count: usize,
        test: &mut dyn FnMut(&mut Self, usize) -> Budgeted<bool>,
    ) -> Budgeted<Option<usize>> {
        let start = self.reasons.len();
        for at in 0..count {
            let failed = self.reasons.len();
            if test(self, at)? {
                self.reasons.drain(start..failed);
                return Ok(Some(at));
            }
        }
        Ok(None)
    }

    pub(super) fn keep_sign(&mut self, polynomial: Polynomial) {
        if self.varies(&polynomial, None) {
            self.reasons.push(polynomial);
        }
    }

    /// Whether it mentions a variable that is not fixed, other than the one `apart`.
    pub(super) fn varies(&self, polynomial: &Polynomial, apart: Option<usize>) -> bool {
        let mut powers = polynomial.terms().iter().flat_map(|(monomial, _)| monomial.powers());
        powers.any(|(variable, _)| !self.is_fixed[variable] && Some(variable) != apart)
    }

    /// With the fixed variables that are rational put in, other than the one `apart`.
    pub(super) fn settled(&self, mut polynomial: Polynomial, apart: Option<usize>) -> Polynomial {
        for variable in polynomial.variables() {
            if self.is_fixed[variable]
                && Some(variable) != apart
                && let Some(value) = self.point[variable].as_rational()
            {
                polynomial = polynomial.substituted(variable, value);
            }
        }
        polynomial
    }

    /// Runs `task` with another `value` of `variable`.
    pub(super) fn moved<T>(
        &mut self,
        variable: usize,
        value: Real,
        is_fixed: bool,
        task: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let value = std::mem::replace(&mut self.point[variable], value);
        let was_fixed = std::mem::replace(&mut self.is_fixed[variable], is_fixed);
        let result = task(self);
        (self.point[variable], self.is_fixed[variable]) = (value, was_fixed);
        result
    }

    /// Neighbouring cells ask for the same factors and resultants, so they are kept.
    pub(super) fn factors(&mut self, polynomial: &Polynomial) -> Budgeted<Vec<Polynomial>> {
        let (_, polynomial) = polynomial.primitive();
        if polynomial.total_degree() == 1 {
            return Ok(vec![polynomial]);
        } else if let Some(known) = self.factors.get(&polynomial) {
            return Ok(known.clone());
        }
        let factors: Vec<_> = polynomial.factors(self.budget)?.1.into_iter().map(|(factor, _)| factor).collect();
        self.factors.insert(polynomial, factors.clone());
        Ok(factors)
    }

    pub(super) fn resultant(&mut self, a: &Polynomial, b: &Polynomial, variable: usize) -> Budgeted<Polynomial> {
        let key = (a.min(b).clone(), a.max(b).clone(), variable);
        self.budget.spend(20 * (a.terms().len() + b.terms().len()))?;
        if let Some(known) = self.resultants.get(&key) {
            return Ok(known.clone());
        }
        let resultant = a.resultant(b, variable, self.budget)?;
        self.resultants.insert(key, resultant.clone());
        Ok(resultant)
    }
}
