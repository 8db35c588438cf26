//! A polynomial at irrational coordinates, rewritten in the numbers that generate their field.

use std::sync::Arc;

use super::dense::Dense;
use super::monomial::Monomial;
use super::polynomial::Polynomial;
use super::real::{Origin, Real};
use super::root::Root;
use crate::{Budget, Budgeted};

/// The variable that stays free. Generator `k` is variable `k + 1`.
const FREE: usize = 0;

/// A polynomial in one free variable over a number field, up to a factor that is not zero.
pub struct OverField {
    polynomial: Polynomial,
    generators: Vec<Arc<Root>>,
}

/// The lowest known polynomial with this root.
fn equation(generator: &Root, variable: usize) -> Polynomial {
    Polynomial::from_dense(variable, generator.minimal().unwrap_or(&generator.polynomial))
}

impl OverField {
    /// Each variable of `polynomial`, except the `free` one, has an irrational coordinate at `point`.
    pub fn new(polynomial: &Polynomial, free: Option<usize>, point: &[Real], budget: &mut Budget) -> Budgeted<Self> {
        let mut generators: Vec<Arc<Root>> = Vec::new();
        let start = |(monomial, coefficient): &(Monomial, _)| {
            let power = Monomial::power(FREE, free.map_or(0, |free| monomial.exponent(free)));
            Polynomial::term(power, Clone::clone(coefficient))
        };
        let mut terms: Vec<Polynomial> = polynomial.terms().iter().map(start).collect();
        for variable in polynomial.variables().into_iter().filter(|&variable| Some(variable) != free) {
            let Origin { generator, fraction } = point[variable].origin().expect("the coordinate is irrational");
            let place = generators.iter().position(|known| known.compare(&generator).is_eq()).unwrap_or_else(|| {
                generators.push(generator);
                generators.len() - 1
            });
            let (modulus, degree) = (equation(&generators[place], place + 1), polynomial.degree(variable));
            let mut times = |a: &Polynomial, b: &Polynomial| a.times(b, budget)?.remainder(&modulus, budget);
            let mut powers = [vec![Polynomial::one()], vec![Polynomial::one()]];
            for (powers, base) in powers.iter_mut().zip(fraction) {
                let base = base.renamed(&|_| place + 1);
                (0..degree).try_for_each(|last| times(&powers[last], &base).map(|next| powers.push(next)))?;
            }
            // Every term is multiplied by the denominator to the full degree.
            let cleared = (0..=degree).map(|exponent| times(&powers[0][exponent], &powers[1][degree - exponent]));
            let cleared = cleared.collect::<Budgeted<Vec<_>>>()?;
            for (term, (monomial, _)) in terms.iter_mut().zip(polynomial.terms()) {
                *term = times(term, &cleared[monomial.exponent(variable)])?;
            }
        }
        Ok(Self { polynomial: terms.into_iter().sum::<Polynomial>().primitive().1, generators })
    }

    /// Whether one without a free variable is zero. `None` if that depends on several generators.
    pub fn is_zero(&self, budget: &mut Budget) -> Budgeted<Option<bool>> {
        match self.polynomial.variables()[..] {
            [] => Ok(Some(self.polynomial.is_zero())),
            [variable] => self.generators[variable - 1].is_root_of(&self.polynomial.dense(), budget).map(Some),
            _ => Ok(None),
        }
    }

    /// A polynomial with whole coefficients that has all the roots of this one, which is not zero: the product of its conjugates.
    pub fn norm(&self, budget: &mut Budget) -> Budgeted<Dense> {
        let norm = self.eliminated(self.polynomial.clone(), budget)?;
        if !norm.is_zero() {
            return Ok(norm.dense());
        }
        // Some conjugate vanishes. With ε added to each, the lowest power of ε has the product of the others.
        let epsilon = self.generators.len() + 1;
        let disturbed = self.eliminated(&self.polynomial + Polynomial::variable(epsilon), budget)?;
        Ok(disturbed.coefficients(epsilon).iter().find(|part| !part.is_zero()).expect("ε has a power").dense())
    }

    fn eliminated(&self, mut polynomial: Polynomial, budget: &mut Budget) -> Budgeted<Polynomial> {
        for (generator, variable) in self.generators.iter().zip(1..) {
            let modulus = equation(generator, variable);
            polynomial = polynomial.remainder(&modulus, budget)?.primitive().1;
            if polynomial.mentions(variable) {
                polynomial = modulus.resultant(&polynomial, variable, budget)?;
            }
        }
        Ok(polynomial)
    }

    /// The root of a linear polynomial, in terms of the generator if there is only one.
    pub fn origin_of_root(&self) -> Option<Origin> {
        let ([generator], [constant, slope]) = (&self.generators[..], &self.polynomial.coefficients(FREE)[..]) else {
            return None;
        };
        Some(Origin { generator: generator.clone(), fraction: [&-constant, slope].map(|part| part.renamed(&|_| 0)) })
    }
}
