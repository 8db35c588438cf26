//! The reasons, in the earlier variables, under which roots in one variable keep their number and their order.
//! They are those of Collins and Hong's projection that matter at the sample.

use super::probe::Probe;
use super::set::{Curve, End};
use crate::Budgeted;
use crate::algebra::{Polynomial, RationalFunction, Real, determinant};

/// An end of a stretch of one variable, at the sample of the earlier ones.
#[derive(Clone)]
pub(super) struct Edge {
    pub end: End,
    pub value: Real,
    /// It has the edge among its roots, and a leading coefficient that is not zero.
    pub polynomial: Polynomial,
}

impl Edge {
    pub fn with(&self, closed: bool) -> Self {
        Self { end: End { curve: self.end.curve.clone(), closed }, ..self.clone() }
    }
}

impl Probe<'_, '_> {
    /// The open edge at the root of this `index` and `value`, described as simply as it can be.
    pub(super) fn edge_at_root(
        &mut self,
        polynomial: &Polynomial,
        variable: usize,
        index: usize,
        value: Real,
    ) -> Budgeted<Edge> {
        let mut polynomial = polynomial.clone();
        let curve = if !self.varies(&polynomial, Some(variable)) {
            if let Some(value) = value.as_rational() {
                polynomial = Polynomial::variable(variable) - Polynomial::constant(value.clone());
            }
            Curve::Number(value.clone())
        } else if let [constant, slope] = &polynomial.coefficients(variable)[..] {
            RationalFunction::new(-constant, slope.clone(), self.budget)?.expect("the slope is not zero").into()
        } else {
            Curve::Root { polynomial: polynomial.clone(), variable, index }
        };
        Ok(Edge { end: End { curve, closed: false }, value, polynomial })
    }

    /// `None` if the end has no value here.
    pub(super) fn edge(&mut self, end: &End, variable: usize) -> Budgeted<Option<Edge>> {
        let (polynomial, index) = match &end.curve {
            Curve::Number(value) => {
                let polynomial = Polynomial::from_coefficients(variable, value.some_polynomial());
                return Ok(Some(Edge { end: end.clone(), value: value.clone(), polynomial }));
            }
            Curve::Formula(formula) => {
                (formula.denominator() * Polynomial::variable(variable) - formula.numerator(), 0)
            }
            Curve::Root { polynomial, index, .. } => (polynomial.clone(), *index),
        };
        let polynomial = self.keep_degree(self.settled(polynomial, Some(variable)).primitive().1, variable)?;
        self.keep_roots(&polynomial, variable)?;
        let roots = polynomial.roots_at(variable, &self.point, self.budget)?.unwrap_or_default();
        let Some(value) = roots.into_iter().nth(index) else { return Ok(None) };
        Ok(Some(self.edge_at_root(&polynomial, variable, index, value)?.with(end.closed)))
    }

    /// The polynomial without the leading terms that vanish, which are kept so.
    pub(super) fn keep_degree(&mut self, polynomial: Polynomial, variable: usize) -> Budgeted<Polynomial> {
        let mut coefficients = polynomial.coefficients(variable);
        let count = coefficients.len();
        while let Some(leading) = coefficients.last()
            && self.sign(leading)?.is_eq()
        {
            coefficients.pop();
        }
        Ok(if coefficients.len() == count { polynomial } else { Polynomial::in_powers_of(variable, &coefficients) })
    }

    /// Keeps the roots of a polynomial of steady degree from meeting, so that each is a continuous function.
    pub(super) fn keep_roots(&mut self, polynomial: &Polynomial, variable: usize) -> Budgeted<()> {
        if polynomial.degree(variable) < 2 {
            return Ok(());
        }
        self.keep_common_roots(polynomial, &polynomial.derivative(variable), variable)
    }

    /// Keeps the number of roots that `b` shares with `a`, whose degree is steady. It is the number of principal
    /// subresultant coefficients that vanish before one does not.
    pub(super) fn keep_common_roots(&mut self, a: &Polynomial, b: &Polynomial, variable: usize) -> Budgeted<()> {
        if a == b || !(self.varies(a, Some(variable)) || self.varies(b, Some(variable))) {
            return Ok(());
        }
        let (resultant, most) = (self.resultant(a, b, variable)?, a.degree(variable).min(b.degree(variable)));
        if a.degree(variable) == 1 {
            self.keep_sign(resultant);
            return Ok(());
        } else if self.sign(&resultant)?.is_ne() {
            return Ok(());
        }
        let (a, b) = (a.coefficients(variable), b.coefficients(variable));
        for shared in 1..=most {
            let size = a.len() + b.len() - 2 - 2 * shared;
            let rows = [shifted(&a, b.len() - 1 - shared, size), shifted(&b, a.len() - 1 - shared, size)].concat();
            let coefficient = determinant(rows, self.budget)?;
            if self.sign(&coefficient)?.is_ne() {
                return Ok(());
            }
        }
        Ok(())
    }

    pub(super) fn keep_order(&mut self, a: Option<&Edge>, b: Option<&Edge>, variable: usize) -> Budgeted<()> {
        a.zip(b).map_or(Ok(()), |(a, b)| self.keep_common_roots(&a.polynomial, &b.polynomial, variable))
    }
}

/// `count` rows of Sylvester's matrix for a polynomial with these `coefficients`, cut to `width`.
fn shifted(coefficients: &[Polynomial], count: usize, width: usize) -> Vec<Vec<Polynomial>> {
    let zeros = || std::iter::repeat(Polynomial::zero());
    let row =
        |shift| zeros().take(shift).chain(coefficients.iter().rev().cloned()).chain(zeros()).take(width).collect();
    (0..count).map(row).collect()
}
