//! A polynomial at irrational coordinates, rewritten in the numbers that generate their field.

use std::sync::Arc;

use super::dense::Dense;
use super::monomial::Monomial;
use super::polynomial::Polynomial;
use super::real::Real;
use super::root::{Equation, Root};
use crate::{Budget, Budgeted};

/// The variable that stays free. Generator `k` is variable `k + 1`.
const FREE: usize = 0;

/// Generators, each with its equation in those before it.
#[derive(Default)]
struct Tower {
    generators: Vec<Arc<Root>>,
    equations: Vec<Polynomial>,
}

impl Tower {
    /// Adds the generators of `equation`, and gives its polynomial in the tower's variables.
    fn adopt(&mut self, equation: &Equation) -> Polynomial {
        let mut variables = vec![FREE];
        for (generator, variable) in equation.generators.iter().zip(1..) {
            variables.push(if equation.polynomial.mentions(variable) { self.variable_of(generator) } else { FREE });
        }
        equation.polynomial.renamed(&|variable| variables[variable])
    }

    fn variable_of(&mut self, generator: &Arc<Root>) -> usize {
        let is_same = |known: &Arc<Root>| Arc::ptr_eq(known, generator) || known.compare(generator).is_eq();
        if let Some(place) = self.generators.iter().position(is_same) {
            return place + 1;
        }
        let equation = match &generator.relative {
            Some(relative) if relative.polynomial.degree(FREE) < generator.lowest().degree() => self.adopt(relative),
            _ => Polynomial::from_dense(FREE, generator.lowest()),
        };
        self.generators.push(generator.clone());
        let own = self.generators.len();
        self.equations.push(equation.renamed(&|variable| if variable == FREE { own } else { variable }));
        own
    }
}

/// The product of the conjugates of `polynomial`, where equation `k` gives the values of variable `k + 1`.
fn eliminated(mut polynomial: Polynomial, equations: &[Polynomial], budget: &mut Budget) -> Budgeted<Polynomial> {
    for (place, equation) in equations.iter().enumerate().rev() {
        polynomial = polynomial.pseudo_remainder(equation, place + 1, budget)?.primitive().1;
        if polynomial.mentions(place + 1) {
            polynomial = equation.resultant(&polynomial, place + 1, budget)?;
        }
    }
    Ok(polynomial)
}

/// A polynomial in one free variable over a number field, up to a factor that is not zero.
pub struct OverField {
    polynomial: Polynomial,
    tower: Tower,
}

/// Coordinates that are fractions in the generators with one denominator, as those of a solution of a system are.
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
        let (mut tower, mut kins, mut scaled) = (Tower::default(), Vec::<Kin>::new(), polynomial.clone());
        for variable in polynomial.variables().into_iter().filter(|&variable| Some(variable) != free) {
            let linear =
                tower.adopt(&point[variable].origin().expect("the coordinate is irrational")).coefficients(FREE);
            // The numbers that stand before the two parts go into the polynomial, so all that follows is on whole numbers.
            let [(above, numerator), (below, denominator)] = [&-&linear[0], &linear[1]].map(Polynomial::primitive);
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
        for (place, equation) in tower.equations.iter().enumerate().rev() {
            sum = sum.pseudo_remainder(equation, place + 1, budget)?;
        }
        Ok(Self { polynomial: sum.primitive().1, tower })
    }

    /// Whether one without a free variable is zero. `None` if that depends on several generators.
    pub fn is_zero(&self, budget: &mut Budget) -> Budgeted<Option<bool>> {
        match self.polynomial.variables()[..] {
            [] => Ok(Some(self.polynomial.is_zero())),
            [variable] => self.tower.generators[variable - 1].is_root_of(&self.polynomial.dense(), budget).map(Some),
            _ => Ok(None),
        }
    }

    /// A polynomial with whole coefficients that has all the roots of this one, which is not zero.
    pub fn norm(&self, budget: &mut Budget) -> Budgeted<Dense> {
        let norm = eliminated(self.polynomial.clone(), &self.tower.equations, budget)?;
        if !norm.is_zero() {
            return Ok(norm.dense());
        }
        // Some conjugate vanishes. With ε added to each, the lowest power of ε has the product of the others.
        let epsilon = self.tower.generators.len() + 1;
        let disturbed = &self.polynomial + Polynomial::variable(epsilon);
        let mut norm = eliminated(disturbed.clone(), &self.tower.equations, budget)?;
        if norm.is_zero() {
            // So does the leading coefficient of some equation, which cannot happen to those with whole coefficients.
            let whole = |(generator, variable): (&Arc<Root>, _)| Polynomial::from_dense(variable, generator.lowest());
            norm = eliminated(disturbed, &Vec::from_iter(self.tower.generators.iter().zip(1..).map(whole)), budget)?;
        }
        Ok(norm.coefficients(epsilon).iter().find(|part| !part.is_zero()).expect("ε has a power").dense())
    }

    /// For a polynomial whose leading coefficient is not zero.
    pub fn equation(&self) -> Equation {
        Equation { polynomial: self.polynomial.clone(), generators: self.tower.generators.clone() }
    }
}
