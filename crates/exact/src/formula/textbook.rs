//! Polynomials and rational functions as syntax trees, arranged as a textbook would write them.

use std::cmp::Reverse;

use super::term::Term;
use super::write;
use crate::algebra::{Monomial, Polynomial, RationalFunction};
use crate::{Budget, Rational, meter};

/// The work that drawing out factors may take. Past it, a polynomial is written multiplied out.
const TIDYING: u64 = 2_000_000;

fn product(mut factors: Vec<Term>) -> Term {
    if factors.len() > 1 { Term::Product(factors) } else { factors.pop().unwrap_or(Term::Number(Rational::ONE)) }
}

fn raised(base: Term, exponent: usize) -> Term {
    if exponent == 1 { base } else { Term::Power(base.into(), Term::Number((exponent as i64).into()).into()) }
}

/// `number · above / below`, with one fraction line and the sign in front.
fn fraction(number: &Rational, above: Vec<Term>, below: Vec<Term>) -> Term {
    if above.is_empty() && below.is_empty() {
        return Term::Number(number.clone());
    }
    let (numerator, denominator) = number.abs().big_parts();
    let [mut above, below] = [(numerator, above), (denominator, below)].map(|(whole, factors)| {
        let whole = Some(Rational::big_ratio(whole, 1.into())).filter(|whole| *whole != Rational::ONE);
        Vec::from_iter(whole.map(Term::Number).into_iter().chain(factors))
    });
    if !below.is_empty() {
        above.extend(above.is_empty().then_some(Term::Number(Rational::ONE)));
        above.push(Term::Reciprocal(product(below).into()));
    }
    if number.is_negative() { product(above).negated() } else { product(above) }
}

impl Polynomial {
    /// Multiplied out, highest powers first unless that starts with a minus sign: `t² − 3t + 1`, but `12 − x − y`.
    pub fn written(&self) -> Term {
        let mut terms: Vec<&(Monomial, Rational)> = self.terms().iter().collect();
        let alphabetical =
            |monomial: &Monomial| Vec::from_iter(monomial.powers().map(|(at, power)| (at, Reverse(power))));
        terms.sort_by_cached_key(|(monomial, _)| (Reverse(monomial.degree()), alphabetical(monomial)));
        let mut degrees: Vec<_> = terms.chunk_by(|(a, _), (b, _)| a.degree() == b.degree()).collect();
        let has_plus = |terms: &&[&(Monomial, Rational)]| terms.iter().any(|(_, number)| number.is_positive());
        if !degrees.first().is_some_and(has_plus) && degrees.last().is_some_and(has_plus) {
            degrees.reverse();
        }
        let mut terms = degrees.concat();
        if let Some(first) = terms.iter().position(|(_, number)| number.is_positive()) {
            terms[..=first].rotate_right(1);
        }
        let written = |(monomial, number): &&(Monomial, Rational)| {
            let powers = monomial.powers().map(|(variable, exponent)| raised(Term::Variable(variable), exponent));
            fraction(number, powers.collect(), Vec::new())
        };
        let mut terms: Vec<Term> = terms.iter().map(written).collect();
        if terms.len() > 1 { Term::Sum(terms) } else { terms.pop().unwrap_or(Term::Number(Rational::ZERO)) }
    }

    /// Plain text that reads back as this polynomial.
    pub fn text(&self, names: &[String]) -> String {
        text(&self.written(), names)
    }
}

/// A number, and powers of polynomials with the simplest first.
fn factored(polynomial: &Polynomial) -> (Rational, Vec<(Polynomial, usize)>) {
    let found = meter::apart(|| polynomial.factors(&mut Budget::of(TIDYING)));
    let (number, mut factors) = found.unwrap_or_else(|_| {
        let (number, whole) = polynomial.primitive();
        (number, vec![(whole, 1)])
    });
    factors.sort_by_cached_key(|(factor, _)| (factor.terms().len(), factor.total_degree(), factor.variables()));
    (number, factors)
}

impl RationalFunction {
    /// With factors drawn out, over one line: `(a − c)²/9`, `2t/(t + 1)`.
    pub fn written(&self) -> Term {
        let ((above, mut upper), (below, mut lower)) = (factored(self.numerator()), factored(self.denominator()));
        let mut number = above / below;
        if lower.is_empty() && number.is_integer() && matches!(upper[..], [] | [(_, 1)]) {
            return self.numerator().written();
        }
        // A minus sign turns a difference round: the one that takes away the most, as in `(p − 2)(10 − p)`.
        let is_difference = |factor: &Polynomial| factor.terms().iter().any(|(_, number)| number.is_negative());
        let last = |factor: &Polynomial| factor.terms().last().map(|(_, number)| number / factor.leading());
        let differences =
            upper.iter_mut().chain(&mut lower).filter(|(one, power)| power % 2 == 1 && is_difference(one));
        if number.is_negative()
            && let Some((factor, _)) = differences.min_by_key(|(factor, _)| last(factor))
        {
            (*factor, number) = (-&*factor, -number);
        }
        let written = |factors: Vec<(Polynomial, usize)>| {
            factors.into_iter().map(|(factor, exponent)| raised(factor.written(), exponent)).collect()
        };
        fraction(&number, written(upper), written(lower))
    }

    /// Plain text that reads back as this function.
    pub fn text(&self, names: &[String]) -> String {
        text(&self.written(), names)
    }
}

fn text(term: &Term, names: &[String]) -> String {
    write::text(term, &Vec::from_iter(term.variables().into_iter().map(|variable| (variable, names[variable].clone()))))
}
