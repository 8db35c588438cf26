//! The syntax tree of a formula. Chains are flat lists, so a tree is deep only where its text nests.

use crate::Rational;
use crate::algebra::Relation;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    Number(Rational),
    Variable(usize),
    Negative(Box<Term>),
    /// Two or more terms. What is subtracted is a `Negative`.
    Sum(Vec<Term>),
    /// Two or more factors. A divisor is a `Reciprocal`.
    Product(Vec<Term>),
    /// Only ever a factor of a `Product`, and never its first.
    Reciprocal(Box<Term>),
    /// A base and an exponent, whose value must be whole.
    Power(Box<Term>, Box<Term>),
    Abs(Box<Term>),
    Min(Vec<Term>),
    Max(Vec<Term>),
    /// The term of the first condition that holds, or else the last term. No other term need have a value.
    If(Vec<(Condition, Term)>, Box<Term>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    Compare(Box<Term>, Relation, Box<Term>),
    Not(Box<Condition>),
    /// Tested in order, up to the first that fails.
    And(Vec<Condition>),
    /// Tested in order, up to the first that holds.
    Or(Vec<Condition>),
}

impl Term {
    pub fn as_number(&self) -> Option<&Rational> {
        if let Self::Number(value) = self { Some(value) } else { None }
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Number(value) => Self::Number(-value),
            Self::Negative(term) => *term,
            term => Self::Negative(Box::new(term)),
        }
    }

    /// Shows `see` this term and every term inside it.
    pub fn visit(&self, see: &mut dyn FnMut(&Self)) {
        see(self);
        match self {
            Self::Number(_) | Self::Variable(_) => {}
            Self::Negative(term) | Self::Reciprocal(term) | Self::Abs(term) => term.visit(see),
            Self::Sum(terms) | Self::Product(terms) | Self::Min(terms) | Self::Max(terms) => {
                terms.iter().for_each(|term| term.visit(see));
            }
            Self::Power(base, exponent) => [base, exponent].iter().for_each(|term| term.visit(see)),
            Self::If(branches, otherwise) => {
                for (condition, term) in branches {
                    condition.visit(see);
                    term.visit(see);
                }
                otherwise.visit(see);
            }
        }
    }

    /// Writes a term for each variable that has one, and simplifies nothing.
    pub fn replace(&mut self, term_of: &dyn Fn(usize) -> Option<Self>) {
        match self {
            Self::Number(_) => {}
            Self::Variable(variable) => term_of(*variable).into_iter().for_each(|term| *self = term),
            Self::Negative(term) | Self::Reciprocal(term) | Self::Abs(term) => term.replace(term_of),
            Self::Sum(terms) | Self::Product(terms) | Self::Min(terms) | Self::Max(terms) => {
                terms.iter_mut().for_each(|term| term.replace(term_of));
            }
            Self::Power(base, exponent) => [base, exponent].into_iter().for_each(|term| term.replace(term_of)),
            Self::If(branches, otherwise) => {
                for (condition, term) in branches {
                    condition.replace(term_of);
                    term.replace(term_of);
                }
                otherwise.replace(term_of);
            }
        }
    }

    /// The number of terms in the tree, which measures the work of finding its value.
    pub fn size(&self) -> usize {
        let mut size = 0;
        self.visit(&mut |_| size += 1);
        size
    }

    /// The variables that the term mentions, in increasing order.
    pub fn variables(&self) -> Vec<usize> {
        let mut variables = Vec::new();
        self.visit(&mut |term| {
            if let Self::Variable(variable) = term
                && let Err(at) = variables.binary_search(variable)
            {
                variables.insert(at, *variable);
            }
        });
        variables
    }
}

impl Condition {
    fn replace(&mut self, term_of: &dyn Fn(usize) -> Option<Term>) {
        match self {
            Self::Compare(left, _, right) => [left, right].into_iter().for_each(|term| term.replace(term_of)),
            Self::Not(condition) => condition.replace(term_of),
            Self::And(all) | Self::Or(all) => all.iter_mut().for_each(|each| each.replace(term_of)),
        }
    }

    /// Shows `see` every term inside the condition.
    pub fn visit(&self, see: &mut dyn FnMut(&Term)) {
        match self {
            Self::Compare(left, _, right) => [left, right].iter().for_each(|term| term.visit(see)),
            Self::Not(condition) => condition.visit(see),
            Self::And(conditions) | Self::Or(conditions) => conditions.iter().for_each(|each| each.visit(see)),
        }
    }
}
