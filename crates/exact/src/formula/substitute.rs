//! Putting numbers for variables, and working out what is then constant. The result has a value wherever the
//! formula had one, and divides by zero wherever it did.

use super::term::{Condition, Term};
use super::value::within_limit;
use crate::Rational;

type Values<'a> = &'a dyn Fn(usize) -> Option<Rational>;

enum Truth {
    Known(bool),
    Open(Condition),
}

impl Term {
    pub fn substituted(&self, value_of: Values) -> Self {
        let one = |term: &Self| Box::new(term.substituted(value_of));
        let all = |terms: &[Self]| terms.iter().map(|term| term.substituted(value_of)).collect();
        let term = match self {
            Self::Number(_) => return self.clone(),
            Self::Variable(variable) => return value_of(*variable).map_or_else(|| self.clone(), Self::Number),
            Self::Negative(term) => return term.substituted(value_of).negated(),
            Self::Sum(terms) => return sum(all(terms)),
            Self::Product(factors) => return product(all(factors)),
            Self::Reciprocal(divisor) => return Self::Reciprocal(one(divisor)),
            Self::If(branches, otherwise) => return choice(branches, otherwise, value_of),
            Self::Power(base, exponent) => Self::Power(one(base), one(exponent)),
            Self::Abs(term) => Self::Abs(one(term)),
            Self::Min(terms) => Self::Min(all(terms)),
            Self::Max(terms) => Self::Max(all(terms)),
        };
        let is_constant = match &term {
            Self::Power(base, exponent) => base.as_number().is_some() && exponent.as_number().is_some(),
            Self::Min(terms) | Self::Max(terms) => terms.iter().all(|term| term.as_number().is_some()),
            _ => matches!(&term, Self::Abs(inner) if inner.as_number().is_some()),
        };
        if is_constant { term.value_at(&[]).map_or(term, Self::Number) } else { term }
    }

    /// Whether the term has a value everywhere, so that a factor of zero may remove it.
    fn is_total(&self) -> bool {
        let mut is_total = true;
        self.visit(&mut |term| match term {
            Self::Reciprocal(divisor) => is_total &= divisor.as_number().is_some_and(|value| !value.is_zero()),
            Self::Power(_, exponent) => {
                is_total &= exponent.as_number().is_some_and(|value| value.is_integer() && !value.is_negative());
            }
            _ => {}
        });
        is_total
    }
}

/// The numbers are added up where the first of them stood.
pub(super) fn sum(terms: Vec<Term>) -> Term {
    let (mut rest, mut total, mut place) = (Vec::new(), Rational::ZERO, None);
    for term in terms {
        match term.as_number().and_then(|value| within_limit(&total + value).ok()) {
            Some(more) => (total, place) = (more, place.or(Some(rest.len()))),
            None => rest.push(term),
        }
    }
    if !total.is_zero() || rest.is_empty() {
        rest.insert(place.unwrap_or(0), Term::Number(total));
    }
    if rest.len() == 1 { rest.remove(0) } else { Term::Sum(rest) }
}

/// The numbers are multiplied into a first factor.
pub(super) fn product(factors: Vec<Term>) -> Term {
    let (mut rest, mut scale) = (Vec::new(), Rational::ONE);
    for factor in factors {
        let scaled = match &factor {
            Term::Reciprocal(divisor) => divisor.as_number().filter(|value| !value.is_zero()).map(|by| &scale / by),
            _ => factor.as_number().map(|by| &scale * by),
        };
        match scaled.and_then(|value| within_limit(value).ok()) {
            Some(value) => scale = value,
            None => rest.push(factor),
        }
    }
    if rest.is_empty() || (scale.is_zero() && rest.iter().all(Term::is_total)) {
        return Term::Number(scale);
    }
    if scale.abs() != Rational::ONE || matches!(rest[0], Term::Reciprocal(_)) {
        rest.insert(0, Term::Number(scale.abs()));
    }
    let size = if rest.len() == 1 { rest.remove(0) } else { Term::Product(rest) };
    if scale.is_negative() { size.negated() } else { size }
}

fn choice<'a>(branches: &'a [(Condition, Term)], mut otherwise: &'a Term, value_of: Values) -> Term {
    let mut open = Vec::new();
    for (condition, term) in branches {
        match truth(condition, value_of) {
            Truth::Open(condition) => open.push((condition, term.substituted(value_of))),
            Truth::Known(false) => {}
            Truth::Known(true) => {
                otherwise = term;
                break;
            }
        }
    }
    let otherwise = otherwise.substituted(value_of);
    if open.is_empty() { otherwise } else { Term::If(open, Box::new(otherwise)) }
}

fn truth(condition: &Condition, value_of: Values) -> Truth {
    match condition {
        Condition::Compare(left, comparison, right) => {
            match (left.substituted(value_of), right.substituted(value_of)) {
                (Term::Number(left), Term::Number(right)) => Truth::Known(comparison.holds(left.cmp(&right))),
                (left, right) => Truth::Open(Condition::Compare(Box::new(left), *comparison, Box::new(right))),
            }
        }
        Condition::Not(condition) => match truth(condition, value_of) {
            Truth::Known(holds) => Truth::Known(!holds),
            Truth::Open(condition) => Truth::Open(Condition::Not(Box::new(condition))),
        },
        Condition::And(conditions) => joined(conditions, false, Condition::And, value_of),
        Condition::Or(conditions) => joined(conditions, true, Condition::Or, value_of),
    }
}

/// A list that is settled by the first condition with the truth `decisive`.
fn joined(conditions: &[Condition], decisive: bool, join: fn(Vec<Condition>) -> Condition, value_of: Values) -> Truth {
    let mut open = Vec::new();
    for condition in conditions {
        match truth(condition, value_of) {
            Truth::Known(holds) if holds != decisive => {}
            Truth::Known(_) if open.iter().all(Condition::is_total) => return Truth::Known(decisive),
            Truth::Known(_) => {
                open.push(Condition::constant(decisive));
                break;
            }
            Truth::Open(condition) => open.push(condition),
        }
    }
    match open.len() {
        0 => Truth::Known(!decisive),
        1 => Truth::Open(open.remove(0)),
        _ => Truth::Open(join(open)),
    }
}

impl Condition {
    fn constant(holds: bool) -> Self {
        let number = |value: bool| Box::new(Term::Number(i64::from(value).into()));
        Self::Compare(number(holds), crate::algebra::Relation::Equal, number(true))
    }

    fn is_total(&self) -> bool {
        match self {
            Self::Compare(left, _, right) => left.is_total() && right.is_total(),
            Self::Not(condition) => condition.is_total(),
            Self::And(conditions) | Self::Or(conditions) => conditions.iter().all(Self::is_total),
        }
    }
}
