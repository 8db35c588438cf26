//! The factors of polynomials in several variables.

use super::divisors::common;
use super::irreducible::FACTORING;
use super::polynomial::Polynomial;
use super::splitting::irreducible_parts;
use crate::{Budget, Budgeted, Rational};

impl Polynomial {
    /// The primitive polynomial with the same zeros and no repeated factor.
    pub fn square_free(&self, budget: &mut Budget) -> Budgeted<Self> {
        if self.is_constant() {
            return Ok(self.primitive().1);
        }
        let mut repeated = self.clone();
        for variable in self.variables() {
            repeated = repeated.gcd(&self.derivative(variable), budget)?;
        }
        Ok(self.without(&repeated, budget)?.primitive().1)
    }

    /// This as a number times powers of primitive polynomials, which have no repeated factor and none in common.
    ///
    /// They are irreducible, unless that takes too long to settle.
    pub fn factors(&self, budget: &mut Budget) -> Budgeted<(Rational, Vec<(Self, usize)>)> {
        let (number, whole) = self.primitive();
        if whole.is_constant() {
            return Ok((self.leading(), Vec::new()));
        } else if whole.total_degree() == 1 {
            return Ok((number, vec![(whole, 1)]));
        }
        let (mut open, mut factors) = (vec![whole], Vec::new());
        'parts: while let Some(part) = open.pop() {
            let variables = part.variables();
            for &variable in &variables {
                let content = common(&part.coefficients(variable), budget)?;
                if !content.is_constant() {
                    open.extend([part.without(&content, budget)?, content]);
                    continue 'parts;
                }
            }
            let mut repeated = part.gcd(&part.derivative(variables[0]), budget)?;
            let (mut distinct, mut multiplicity) = (part.without(&repeated, budget)?, 1);
            while !distinct.is_constant() {
                let more_often = distinct.gcd(&repeated, budget)?;
                let product = distinct.without(&more_often, budget)?;
                let found =
                    budget.lend(FACTORING, |budget| irreducible_parts(&product, budget))?.unwrap_or(vec![product]);
                factors.extend(found.into_iter().map(|factor| (factor, multiplicity)));
                repeated = repeated.without(&more_often, budget)?;
                (distinct, multiplicity) = (more_often, multiplicity + 1);
            }
        }
        Ok((number, factors))
    }
}
