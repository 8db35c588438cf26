//! The polynomials modulo a system with finitely many solutions, as a vector space.
//!
//! Multiplying by a polynomial is a linear map of it whose eigenvalues are that polynomial's values at the solutions. So traces
//! give sums over all complex solutions without finding any.

use std::collections::BTreeSet;

use super::groebner::Basis;
use super::monomial::Monomial;
use super::polynomial::{Polynomial, TERM};
use super::whole::{content, in_lowest_terms};
use crate::lp::Int;
use crate::{Budget, Budgeted, Rational};

/// A linear function on the space: `scale` times these values at the monomials that span it. The first monomial is 1.
#[derive(Clone)]
struct Functional {
    scale: Rational,
    values: Vec<Int>,
}

/// Multiplication by one variable: `scale` times these images of the monomials, as places with coefficients.
struct Multiplication {
    scale: Rational,
    images: Vec<Vec<(usize, Int)>>,
}

impl Functional {
    fn new(values: &[Rational]) -> Self {
        let (scale, values) = in_lowest_terms(&mut values.iter());
        Self { scale, values }
    }

    fn value(&self, place: usize) -> Rational {
        &self.scale * self.values[place].rational()
    }

    fn of_image(&self, image: &[(usize, Int)]) -> Int {
        image.iter().fold(Int::ZERO, |sum, (place, entry)| sum.plus_product(entry, &self.values[*place]))
    }

    /// The function that multiplies first, and then applies this one.
    fn after(&self, map: &Multiplication, budget: &mut Budget) -> Budgeted<Self> {
        budget.spend(map.images.iter().map(|image| TERM + 8 * image.len()).sum())?;
        let values = budget.collect(map.images.iter().map(|image| self.of_image(image)))?;
        let common = content(&values).max(Int::ONE);
        let values = budget.collect(values.iter().map(|value| value.divided(&common).0))?;
        Ok(Self { scale: &self.scale * &map.scale * common.rational(), values })
    }
}

pub struct Quotient<'a> {
    basis: &'a Basis,
    /// The monomials that no leading one divides, ascending.
    monomials: Vec<Monomial>,
    by_variable: Vec<Multiplication>,
    trace: Functional,
}

/// A linear form's values at the solutions, and the solutions in terms of them.
pub struct Representation {
    /// The monic polynomial in variable 0 whose roots are those values, each as often as its solution counts.
    pub characteristic: Polynomial,
    /// If no root repeats, each variable is its numerator over the derivative of that polynomial (Rouillier).
    pub numerators: Vec<Polynomial>,
}

impl<'a> Quotient<'a> {
    /// For a basis in the first `count` variables that has a solution, and finitely many.
    pub fn new(basis: &'a Basis, count: usize, budget: &mut Budget) -> Budgeted<Self> {
        let (mut open, mut monomials) = (BTreeSet::from([Monomial::default()]), Vec::new());
        while let Some(monomial) = open.pop_first() {
            budget.spend(10 * TERM * count)?;
            if !basis.heads().any(|head| head.divides(&monomial)) {
                open.extend((0..count).map(|variable| monomial.times(&Monomial::power(variable, 1))));
                monomials.push(monomial);
            }
        }
        let size = monomials.len();
        let mut space = Self { basis, monomials, by_variable: Vec::new(), trace: Functional::new(&[]) };
        for variable in 0..count {
            space.by_variable.push(space.multiplication(&Polynomial::variable(variable), budget)?);
        }
        // The trace of f adds up, for each monomial m, the coefficient of m in f·m.
        let mut trace = vec![Rational::ZERO; size];
        for (place, monomial) in space.monomials.iter().enumerate() {
            let values = (0..size).map(|other| Int::Small((other == place).into())).collect();
            let mut part = Functional { scale: Rational::ONE, values };
            for variable in monomial.powers().flat_map(|(variable, exponent)| std::iter::repeat_n(variable, exponent)) {
                part = part.after(&space.by_variable[variable], budget)?;
            }
            trace.iter_mut().enumerate().try_for_each(|(at, sum)| budget.add(sum, &part.value(at)))?;
        }
        space.trace = Functional::new(&trace);
        Ok(space)
    }

    fn multiplication(&self, factor: &Polynomial, budget: &mut Budget) -> Budgeted<Multiplication> {
        let mut images = Vec::new();
        for monomial in &self.monomials {
            let mut image = Polynomial::zero();
            for (other, weight) in factor.terms() {
                image = image + Polynomial(self.basis.normal_form(monomial.times(other), budget)?).scaled(weight);
            }
            images.push(image.0);
        }
        let (scale, entries) = in_lowest_terms(&mut images.iter().flatten().map(|(_, coefficient)| coefficient));
        let mut entries = entries.into_iter();
        let place = |(monomial, _): &(Monomial, Rational)| self.monomials.partition_point(|other| other < monomial);
        let images = images.iter().map(|image| image.iter().map(place).zip(entries.by_ref()).collect()).collect();
        Ok(Multiplication { scale, images })
    }

    pub fn represented_by(&self, form: &Polynomial, budget: &mut Budget) -> Budgeted<Representation> {
        let (map, size) = (self.multiplication(form, budget)?, self.monomials.len());
        // The traces of f·form^k, as functions of f.
        let mut traces = vec![self.trace.clone()];
        for last in 0..size {
            traces.push(traces[last].after(&map, budget)?);
        }
        // Newton's identities give the coefficients, highest first, from the sums of the powers of the roots.
        let (sums, mut coefficients): (Vec<_>, _) =
            (traces.iter().map(|trace| trace.value(0)).collect(), vec![Rational::ONE]);
        let mut convolved = |a: &[Rational], b: &[Rational]| budget.sum(a.iter().rev().zip(b).map(|(a, b)| a * b));
        for count in 1..=size {
            coefficients.push(convolved(&coefficients, &sums[1..])? / Rational::from(-(count as i64)));
        }
        let mut numerators = Vec::new();
        for Multiplication { scale, images } in &self.by_variable {
            let sum = |trace: &Functional| &trace.scale * scale * trace.of_image(&images[0]).rational();
            let sums: Vec<Rational> = traces[..size].iter().map(sum).collect();
            let parts = (0..size).rev().map(|last| convolved(&coefficients[..=last], &sums));
            numerators.push(Polynomial::from_coefficients(0, parts.collect::<Budgeted<Vec<_>>>()?));
        }
        Ok(Representation {
            characteristic: Polynomial::from_coefficients(0, coefficients.into_iter().rev()),
            numerators,
        })
    }
}
