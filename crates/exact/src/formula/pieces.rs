//! A formula as rational functions, each under conditions on the signs of polynomials.

use std::cmp::Ordering;

use super::Formula;
use super::term::{Condition, Term};
use crate::algebra::{Inequality, Polynomial, RationalFunction, Real, Relation};
use crate::{Budget, Budgeted, Rational, Stopped};

/// The highest degree that a power in a formula may reach.
pub const MOST_DEGREE: usize = 1000;

/// Pieces that cover every point once. Some may hold nowhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piecewise {
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// They rule out each zero of a divisor, even of one that cancels.
    pub conditions: Vec<Inequality>,
    /// `None` where the formula has no value.
    pub value: Option<RationalFunction>,
}

/// Why a formula has no pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotAlgebraic {
    VariableExponent,
    /// A power passes [`MOST_DEGREE`].
    DegreeTooHigh,
}

impl Piecewise {
    /// The function, if one holds everywhere.
    pub fn single(&self) -> Option<&RationalFunction> {
        if let [only] = &self.pieces[..] { only.value.as_ref() } else { None }
    }

    /// The piece that holds at `point`.
    pub fn at(&self, point: &[Real], budget: &mut Budget) -> Budgeted<&Piece> {
        let (last, others) = self.pieces.split_last().expect("the pieces cover every point");
        'pieces: for piece in others {
            for condition in &piece.conditions {
                if !condition.holds_at(point, budget)? {
                    continue 'pieces;
                }
            }
            return Ok(piece);
        }
        Ok(last)
    }
}

impl Formula {
    pub fn pieces(&self, budget: &mut Budget) -> Budgeted<Result<Piecewise, NotAlgebraic>> {
        let mut cutter = Cutter { budget, undefined: Vec::new() };
        match cutter.term(self.term(), Vec::new()) {
            Ok(cases) => {
                let defined = cases.into_iter().map(|(conditions, value)| Piece { conditions, value: Some(value) });
                let undefined = cutter.undefined.into_iter().map(|conditions| Piece { conditions, value: None });
                Ok(Ok(Piecewise { pieces: defined.chain(undefined).collect() }))
            }
            Err(Halt::Refused(reason)) => Ok(Err(reason)),
            Err(Halt::Stopped(reason)) => Err(reason),
        }
    }
}

enum Halt {
    Stopped(Stopped),
    Refused(NotAlgebraic),
}

impl From<Stopped> for Halt {
    fn from(reason: Stopped) -> Self {
        Self::Stopped(reason)
    }
}

type Given = Vec<Inequality>;
/// A result under each of some conditions, which together make up what was given, less where there is no result.
type Cases<T> = Result<Vec<(Given, T)>, Halt>;
type Value = RationalFunction;

struct Cutter<'a, 'b> {
    budget: &'a mut Budget<'b>,
    undefined: Vec<Given>,
}

impl Cutter<'_, '_> {
    fn term(&mut self, term: &Term, given: Given) -> Cases<Value> {
        self.budget.spend(200 + 100 * given.iter().map(|known| known.polynomial.terms().len()).sum::<usize>())?;
        let one = |value: Value| Ok(vec![(given.clone(), value)]);
        match term {
            Term::Number(value) => one(value.clone().into()),
            Term::Variable(variable) => one(Value::variable(*variable)),
            Term::Negative(inner) | Term::Reciprocal(inner) | Term::Abs(inner) => self.fold(term, &[inner], given),
            Term::Power(base, exponent) => self.fold(term, &[base, exponent], given),
            Term::Sum(all) | Term::Product(all) | Term::Min(all) | Term::Max(all) => {
                self.fold(term, &Vec::from_iter(all), given)
            }
            Term::If(branches, otherwise) => self.branch(branches, otherwise, given),
        }
    }

    /// Joins the `operands` of `whole` from left to right.
    fn fold(&mut self, whole: &Term, operands: &[&Term], given: Given) -> Cases<Value> {
        let mut cases = Vec::new();
        for (given, first) in self.term(operands[0], given)? {
            cases.extend(self.apply(whole, first, given)?);
        }
        for operand in &operands[1..] {
            for (given, so_far) in std::mem::take(&mut cases) {
                for (given, next) in self.term(operand, given)? {
                    cases.extend(self.join(whole, &so_far, next, given)?);
                }
            }
        }
        Ok(cases)
    }

    /// What `whole` makes of its first operand.
    fn apply(&mut self, whole: &Term, value: Value, given: Given) -> Cases<Value> {
        match whole {
            Term::Negative(_) => Ok(vec![(given, -value)]),
            Term::Reciprocal(_) => self.power(&value, &-Rational::ONE, given),
            Term::Abs(_) => self.pick(&value, Relation::AtLeast, [&value, &-&value], given),
            _ => Ok(vec![(given, value)]),
        }
    }

    fn join(&mut self, whole: &Term, a: &Value, b: Value, given: Given) -> Cases<Value> {
        match whole {
            Term::Sum(_) => Ok(vec![(given, a.plus(&b, self.budget)?)]),
            Term::Product(_) => Ok(vec![(given, a.times(&b, self.budget)?)]),
            Term::Power(..) => {
                self.power(a, &b.as_constant().ok_or(Halt::Refused(NotAlgebraic::VariableExponent))?, given)
            }
            _ => {
                let relation = if matches!(whole, Term::Min(_)) { Relation::AtMost } else { Relation::AtLeast };
                let difference = a.minus(&b, self.budget)?;
                self.pick(&difference, relation, [a, &b], given)
            }
        }
    }

    fn power(&mut self, base: &Value, exponent: &Rational, given: Given) -> Cases<Value> {
        if base.as_constant().is_some() || !exponent.is_integer() {
            let [base, exponent] = [base.as_constant().unwrap_or_default(), exponent.clone()].map(Term::Number);
            let Ok(value) = Term::Power(base.into(), exponent.into()).value_at(&[]) else {
                self.undefined.push(given);
                return Ok(Vec::new());
            };
            return Ok(vec![(given, value.into())]);
        }
        let degree = base.numerator().total_degree().max(base.denominator().total_degree());
        let is_within = |&(times, _): &(i64, u32)| times.unsigned_abs() <= (MOST_DEGREE / degree).max(1) as u64;
        let (times, _) = exponent.small_parts().filter(is_within).ok_or(Halt::Refused(NotAlgebraic::DegreeTooHigh))?;
        let mut defined = Some(given);
        if times < 0 {
            for (factor, _) in base.numerator().factors(self.budget)?.1 {
                let Some(given) = defined else { break };
                self.undefined.extend(Inequality::new(factor.clone(), Relation::Equal).added_to(&given, self.budget)?);
                defined = Inequality::new(factor, Relation::Unequal).added_to(&given, self.budget)?;
            }
        }
        Ok(Vec::from_iter(defined.zip(base.power(times, self.budget)?)))
    }

    /// The first of `values` where `difference` stands in `relation` to 0, and elsewhere the second.
    fn pick(&mut self, difference: &Value, relation: Relation, values: [&Value; 2], given: Given) -> Cases<Value> {
        let cases = self.compare(difference, relation, given)?;
        Ok(cases.into_iter().map(|(given, holds)| (given, values[usize::from(!holds)].clone())).collect())
    }

    fn compare(&mut self, difference: &Value, relation: Relation, given: Given) -> Cases<bool> {
        // The denominator has the sign of the factors that it has an odd number of times.
        let mut sign = Polynomial::one();
        if relation.holds(Ordering::Less) != relation.holds(Ordering::Greater) {
            for (factor, times) in difference.denominator().factors(self.budget)?.1 {
                sign = sign.times(&factor.power(times % 2, self.budget)?, self.budget)?;
            }
        }
        let mut cases = Vec::new();
        for (side, relation) in [(Relation::Greater, relation), (Relation::Less, relation.reversed())] {
            let Some(given) = Inequality::new(sign.clone(), side).added_to(&given, self.budget)? else { continue };
            let condition = Inequality::new(difference.numerator().clone(), relation);
            for (condition, holds) in [(condition.clone(), true), (condition.negated(), false)] {
                cases.extend(condition.added_to(&given, self.budget)?.map(|given| (given, holds)));
            }
        }
        Ok(cases)
    }

    fn branch(&mut self, branches: &[(Condition, Term)], otherwise: &Term, given: Given) -> Cases<Value> {
        let (mut cases, mut open) = (Vec::new(), vec![given]);
        for (condition, term) in branches {
            for given in self.where_it_is(true, condition, &mut open)? {
                cases.extend(self.term(term, given)?);
            }
        }
        for given in open {
            cases.extend(self.term(otherwise, given)?);
        }
        Ok(cases)
    }

    /// Takes out of `open` the parts where `condition` has this `truth`.
    fn where_it_is(&mut self, truth: bool, condition: &Condition, open: &mut Vec<Given>) -> Result<Vec<Given>, Halt> {
        let mut found = Vec::new();
        for given in std::mem::take(open) {
            for (given, holds) in self.condition(condition, given)? {
                if holds == truth { found.push(given) } else { open.push(given) }
            }
        }
        Ok(found)
    }

    fn condition(&mut self, condition: &Condition, given: Given) -> Cases<bool> {
        let mut cases = Vec::new();
        match condition {
            Condition::Compare(left, relation, right) => {
                for (given, left) in self.term(left, given)? {
                    for (given, right) in self.term(right, given)? {
                        let difference = left.minus(&right, self.budget)?;
                        cases.extend(self.compare(&difference, *relation, given)?);
                    }
                }
            }
            Condition::Not(inner) => {
                cases.extend(self.condition(inner, given)?.into_iter().map(|(given, holds)| (given, !holds)))
            }
            Condition::And(all) | Condition::Or(all) => {
                let (deciding, mut open) = (matches!(condition, Condition::Or(_)), vec![given]);
                for inner in all {
                    cases.extend(
                        self.where_it_is(deciding, inner, &mut open)?.into_iter().map(|given| (given, deciding)),
                    );
                }
                cases.extend(open.into_iter().map(|given| (given, !deciding)));
            }
        }
        Ok(cases)
    }
}
