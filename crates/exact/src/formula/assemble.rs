//! Putting together the parts that the parser has read.
//!
//! A condition that stands for a number is 1 or 0, and a number that stands for a condition holds unless it is 0.

use super::term::{Condition, Term};
use crate::Rational;
use crate::algebra::Relation;

/// A fraction of whole numbers becomes one number.
pub fn divide(factors: &mut Vec<Term>, divisor: Term) {
    match (&mut factors[..], divisor) {
        ([Term::Number(above)], Term::Number(below))
            if above.is_integer() && below.is_integer() && !below.is_zero() =>
        {
            *above = &*above / below;
        }
        (_, divisor) => factors.push(Term::Reciprocal(Box::new(divisor))),
    }
}

pub fn product(mut factors: Vec<Term>) -> Term {
    if factors.len() == 1 { factors.remove(0) } else { Term::Product(factors) }
}

pub fn joined(mut parts: Vec<Term>, join: fn(Vec<Condition>) -> Condition) -> Term {
    if parts.len() == 1 { parts.remove(0) } else { indicator(join(parts.into_iter().map(condition).collect())) }
}

pub fn indicator(condition: Condition) -> Term {
    Term::If(vec![(condition, Term::Number(Rational::ONE))], Box::new(Term::Number(Rational::ZERO)))
}

pub fn condition(term: Term) -> Condition {
    let zero = Term::Number(Rational::ZERO);
    match term {
        Term::If(mut branches, otherwise)
            if *otherwise == zero && matches!(&branches[..], [(_, Term::Number(one))] if *one == Rational::ONE) =>
        {
            branches.remove(0).0
        }
        term => Condition::Compare(Box::new(term), Relation::Unequal, Box::new(zero)),
    }
}
