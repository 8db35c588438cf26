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

/// Coordinates that are fractions in one generator with one denominator, as those of a solution of a system are.
struct Kin {
    denominator: Polynomial,
    /// Each variable with its numerator.
    members: Vec<(usize, Polynomial)>,
}

impl Kin {
    /// Multiplies each of `terms` by these variables' part of its monomial in `polynomial`, and all by what clears the fractions.
    fn multiply(&self, terms: &mut [Polynomial], polynomial: &Polynomial, budget: &mut Budget) -> Budgeted<()> {
        let degree =
            |monomial: &Monomial| self.members.iter().map(|(variable, _)| monomial.exponent(*variable)).sum::<usize>();
        let highest = polynomial.terms().iter().map(|(monomial, _)| degree(monomial)).max().unwrap_or(0);
        for (term, (monomial, _)) in terms.iter_mut().zip(polynomial.terms()) {
            let powers = self.members.iter().map(|(variable, numerator)| (numerator, monomial.exponent(*variable)));
            for (base, exponent) in
                powers.chain([(&self.denominator, highest - degree(monomial))]).filter(|power| power.1 > 0)
            {
                *term = term.times(&base.power(exponent, budget)?, budget)?;
            }
        }
        Ok(())
    }
}

impl OverField {
    /// Each variable of `polynomial`, except the `free` one, has an irrational coordinate at `point`.
    pub fn new(polynomial: &Polynomial, free: Option<usize>, point: &[Real], budget: &mut Budget) -> Budgeted<Self> {
        let (mut generators, mut kins, mut scaled) = (Vec::<Arc<Root>>::new(), Vec::<Kin>::new(), polynomial.clone());
        for variable in polynomial.variables().into_iter().filter(|&variable| Some(variable) != free) {
            let Origin { generator, fraction } = point[variable].origin().expect("the coordinate is irrational");
            let place = generators.iter().position(|known| known.compare(&generator).is_eq()).unwrap_or_else(|| {
                generators.push(generator);
                generators.len() - 1
            });
            // The numbers that stand before the two parts go into the polynomial, so all that follows is on whole numbers.
            let [(above, numerator), (below, denominator)] =
                fraction.map(|part| part.renamed(&|_| place + 1).primitive());
            scaled = scaled.composed(variable, &Polynomial::variable(variable).scaled(&(above / below)), budget)?;
            match kins.iter_mut().find(|kin| kin.denominator == denominator) {
                Some(kin) => kin.members.push((variable, numerator)),
                None => kins.push(Kin { denominator, members: vec![(variable, numerator)] }),
            }
        }
        let (_, scaled) = scaled.primitive();
        let power = |monomial: &Monomial| Monomial::power(FREE, free.map_or(0, |free| monomial.exponent(free)));
        let mut terms = Vec::from_iter(
            scaled.terms().iter().map(|(monomial, size)| Polynomial::term(power(monomial), size.clone())),
        );
        kins.iter().try_for_each(|kin| kin.multiply(&mut terms, &scaled, budget))?;
        let mut sum: Polynomial = terms.into_iter().sum();
        for (generator, variable) in generators.iter().zip(1..) {
            sum = sum.pseudo_remainder(&equation(generator, variable), variable, budget)?;
        }
        Ok(Self { polynomial: sum.primitive().1, generators })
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
            if polynomial.mentions(variable) {
                polynomial = equation(generator, variable).resultant(&polynomial, variable, budget)?.primitive().1;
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
