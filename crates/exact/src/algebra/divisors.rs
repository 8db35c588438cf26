//! Greatest common divisors of polynomials in several variables.

use super::polynomial::Polynomial;
use super::resultant::subresultants;
use super::whole::{MOST_PACKED, digits};
use crate::lp::Int;
use crate::{Budget, Budgeted, Rational};

/// The greatest common divisor of all `parts`.
pub fn common(parts: &[Polynomial], budget: &mut Budget) -> Budgeted<Polynomial> {
    let shortest = parts.iter().filter(|part| !part.is_zero()).min_by_key(|part| part.terms().len());
    parts.iter().try_fold(shortest.cloned().unwrap_or_default(), |common, part| common.gcd(part, budget))
}

/// The heuristic of Char, Geddes and Gonnet, for polynomials with whole coefficients. With a large base in place of a variable,
/// the digits of the values' divisor are the coefficients of a polynomial. If that divides both, it is the greatest that does.
fn from_digits(a: &Polynomial, b: &Polynomial, budget: &mut Budget) -> Budgeted<Option<Polynomial>> {
    let whole = |number: &Rational| Int::parts_of(number).0;
    let ((first, a), (second, b)) = (a.primitive(), b.primitive());
    let content = whole(&first).gcd(&whole(&second)).rational();
    let Some(&variable) = a.variables().first().filter(|_| !b.is_constant()) else { return Ok(Some(content.into())) };
    // The base has to be more than twice any coefficient. Some more makes bad luck rare.
    let bits = 8 + a.terms().iter().chain(b.terms()).map(|(_, number)| whole(number).bits()).max().unwrap_or(0);
    if bits * (a.degree(variable).max(b.degree(variable)) as i64) > MOST_PACKED {
        return Ok(None);
    }
    let base = Int::ONE.shifted(bits).plus(&Int::Small(3));
    let [packed_a, packed_b] = [&a, &b].map(|one| one.composed(variable, &base.rational().into(), budget));
    let Some(packed) = from_digits(&packed_a?, &packed_b?, budget)? else { return Ok(None) };
    let mut terms = Vec::new();
    for (monomial, number) in packed.terms() {
        let digits = digits(whole(number), &base, budget)?.into_iter().enumerate();
        terms.extend(digits.map(|(exponent, digit)| (monomial.with(variable, exponent), digit.rational())));
    }
    let (_, guess) = Polynomial::from_terms(terms).primitive();
    let divides_both = a.divided(&guess, budget)?.is_some() && b.divided(&guess, budget)?.is_some();
    Ok(divides_both.then(|| guess.scaled(&content)))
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
        if let Some(found) = from_digits(&self.primitive().1, &other.primitive().1, budget)? {
            return Ok(found);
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
}
