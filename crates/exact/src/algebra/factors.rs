//! Common divisors, resultants and factors of polynomials in several variables.

use super::irreducible::{FACTORING, irreducible_factors};
use super::polynomial::Polynomial;
use crate::{Budget, Budgeted, Rational};

/// The remainder of `a` times a power of the leading coefficient of `b`, the least that always avoids fractions.
/// Both are lists of coefficients, constant first, and `a` is no shorter.
fn pseudo_remainder(mut a: Vec<Polynomial>, b: &[Polynomial], budget: &mut Budget) -> Budgeted<Vec<Polynomial>> {
    let (leading, lower) = b.split_last().expect("the divisor is not zero");
    while a.len() >= b.len() {
        let factor = a.pop().unwrap_or_default();
        for coefficient in &mut a {
            *coefficient = coefficient.times(leading, budget)?;
        }
        for (coefficient, other) in a.iter_mut().rev().zip(lower.iter().rev()) {
            *coefficient = &*coefficient - factor.times(other, budget)?;
        }
    }
    while a.pop_if(|last| last.is_zero()).is_some() {}
    Ok(a)
}

/// Collins's sequence of subresultants: its last member that is not zero, and the resultant.
fn subresultants(
    a: Vec<Polynomial>,
    b: Vec<Polynomial>,
    budget: &mut Budget,
) -> Budgeted<(Vec<Polynomial>, Polynomial)> {
    let are_odd = |a: &[Polynomial], b: &[Polynomial]| a.len().is_multiple_of(2) && b.len().is_multiple_of(2);
    let mut is_negated = a.len() < b.len() && are_odd(&a, &b);
    let (mut a, mut b) = if a.len() < b.len() { (b, a) } else { (a, b) };
    let (mut leading, mut scale) = (Polynomial::one(), Polynomial::one());
    loop {
        let (gap, next_leading) = (a.len() - b.len(), b[b.len() - 1].clone());
        let next_scale = match gap {
            0 => scale.clone(),
            _ => next_leading.power(gap, budget)?.without(&scale.power(gap - 1, budget)?, budget)?,
        };
        if b.len() == 1 {
            return Ok((b, if is_negated { -next_scale } else { next_scale }));
        }
        is_negated ^= are_odd(&a, &b);
        let divisor = scale.power(gap, budget)?.times(&leading, budget)?;
        let rest = pseudo_remainder(a, &b, budget)?;
        if rest.is_empty() {
            return Ok((b, Polynomial::zero()));
        }
        (a, b) = (b, rest.iter().map(|part| part.without(&divisor, budget)).collect::<Budgeted<_>>()?);
        (leading, scale) = (next_leading, next_scale);
    }
}

/// The greatest common divisor of all `parts`.
fn common(parts: &[Polynomial], budget: &mut Budget) -> Budgeted<Polynomial> {
    let shortest = parts.iter().filter(|part| !part.is_zero()).min_by_key(|part| part.terms().len());
    parts.iter().try_fold(shortest.cloned().unwrap_or_default(), |common, part| common.gcd(part, budget))
}

impl Polynomial {
    /// The greatest common divisor, as a primitive polynomial.
    pub fn gcd(&self, other: &Self, budget: &mut Budget) -> Budgeted<Self> {
        budget.spend(20)?;
        if self.is_zero() || other.is_zero() || self == other {
            return Ok(if self.is_zero() { other } else { self }.primitive().1);
        } else if self.is_constant() || other.is_constant() {
            return Ok(Self::one());
        }
        let (own, others) = (self.variables(), other.variables());
        let shared = own.iter().copied().filter(|variable| others.contains(variable));
        let Some(variable) = shared.min_by_key(|&at| self.degree(at).min(other.degree(at))) else {
            return Ok(Self::one());
        };
        if own.len() == 1 && others.len() == 1 {
            return Ok(Self::from_dense(variable, &self.dense().gcd(&other.dense(), budget)?));
        }
        let (a, b) = (self.coefficients(variable), other.coefficients(variable));
        let content = common(&[&a[..], &b[..]].concat(), budget)?;
        if self.shares_plainly_nothing_in(variable, other, budget)? {
            return Ok(content);
        }
        let (last, _) = subresultants(a, b, budget)?;
        let part = Self::in_powers_of(variable, &last).without(&common(&last, budget)?, budget)?;
        Ok(part.times(&content, budget)?.primitive().1)
    }

    /// A common factor that mentions `variable` would still show with numbers in place of the other variables.
    fn shares_plainly_nothing_in(&self, variable: usize, other: &Self, budget: &mut Budget) -> Budgeted<bool> {
        let [a, b] = [self, other].map(|polynomial| {
            let others = polynomial.variables().into_iter().filter(|&other| other != variable);
            let number = |other: usize| Rational::from(fastrand::Rng::with_seed(other as u64).i64(2..100));
            others.fold(polynomial.clone(), |rest, other| rest.substituted(other, &number(other))).dense()
        });
        Ok(a.degree() == self.degree(variable) && a.is_plainly_coprime(&b, budget)?)
    }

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

    /// Zero where the two have a common root in `variable`, or both lose their leading coefficient.
    pub fn resultant(&self, other: &Self, variable: usize, budget: &mut Budget) -> Budgeted<Self> {
        if self.is_zero() || other.is_zero() {
            return Ok(Self::zero());
        }
        Ok(subresultants(self.coefficients(variable), other.coefficients(variable), budget)?.1)
    }

    /// Zero where roots in `variable` meet. It is `b² − 4ac` for a quadratic, and 1 for a lower degree.
    pub fn discriminant(&self, variable: usize, budget: &mut Budget) -> Budgeted<Self> {
        let degree = self.degree(variable);
        if degree < 2 {
            return Ok(Self::one());
        }
        let resultant = self.resultant(&self.derivative(variable), variable, budget)?;
        let size = resultant.without(&self.coefficients(variable)[degree], budget)?;
        Ok(if degree % 4 < 2 { size } else { -size })
    }

    /// This as a number times powers of primitive polynomials, which have no repeated factor and none in common.
    ///
    /// Those in one variable are irreducible, unless that takes too long to settle. Those in several are told apart only by
    /// their multiplicities and their variables, so `x² − y²` stays whole.
    pub fn factors(&self, budget: &mut Budget) -> Budgeted<(Rational, Vec<(Self, usize)>)> {
        let (number, whole) = self.primitive();
        if whole.is_constant() {
            return Ok((self.leading(), Vec::new()));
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
                let found = distinct.without(&more_often, budget)?.split(budget)?;
                factors.extend(found.into_iter().map(|factor| (factor, multiplicity)));
                repeated = repeated.without(&more_often, budget)?;
                (distinct, multiplicity) = (more_often, multiplicity + 1);
            }
        }
        Ok((number, factors))
    }

    /// The factors that can be found of a primitive polynomial without repeated ones.
    fn split(self, budget: &mut Budget) -> Budgeted<Vec<Self>> {
        match self.variables()[..] {
            [] => Ok(Vec::new()),
            [variable] if self.total_degree() > 1 => {
                let found = budget.lend(FACTORING, |budget| irreducible_factors(&self.dense(), budget))?;
                Ok(found.map_or(vec![self], |all| all.iter().map(|one| Self::from_dense(variable, one)).collect()))
            }
            _ => Ok(vec![self]),
        }
    }
}
