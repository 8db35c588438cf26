//! Inequalities and intervals.

use std::ops::Bound;

use maximin_exact::algebra::{Inequality, Interval, Polynomial, Relation};
use maximin_exact::{Rational, Real};

use super::number::real;
use super::term::{name, polynomial, sign};
use crate::math;
use crate::prose::{Math, Prose, Span};

pub fn comparison(left: Math, relation: Relation, right: Math) -> Math {
    Prose::join([left, right], sign(relation))
}

/// Solved if it is linear in its one variable, as `c ≤ 2`. Otherwise subtracted terms change sides, as in `R ≥ T`.
pub fn inequality(inequality: &Inequality, names: &[String]) -> Math {
    let Inequality { polynomial: whole, relation } =
        Inequality::new(inequality.polynomial.clone(), inequality.relation);
    let part = |keep: &dyn Fn(bool, bool) -> bool| {
        let terms = whole.terms().iter().filter(|(monomial, number)| keep(monomial.is_one(), number.is_positive()));
        Polynomial::from_terms(terms.cloned().collect())
    };
    let (variables, varying) = (whole.variables().len(), part(&|is_constant, _| !is_constant));
    let left = match varying.terms() {
        [] => return comparison(polynomial(&inequality.polynomial, names), inequality.relation, "0".into()),
        [(_, scale)] => {
            let [left, right] = [&varying, &(&varying - &whole)].map(|side| side.scaled(&(Rational::ONE / scale)));
            return comparison(polynomial(&left, names), relation, polynomial(&right, names));
        }
        _ if variables == 1 => whole.clone(),
        all if all.iter().all(|(_, number)| number.is_positive()) => varying,
        _ => part(&|_, is_positive| is_positive),
    };
    let right = &left - &whole;
    // The shorter side goes first, and of two alike the greater.
    let order = left.terms().len().cmp(&right.terms().len());
    let is_turned = order.is_gt() || (order.is_eq() && matches!(relation, Relation::Less | Relation::AtMost));
    let [first, second] = [&left, &right].map(|side| polynomial(side, names));
    if is_turned && !right.is_constant() {
        comparison(second, relation.reversed(), first)
    } else {
        comparison(first, relation, second)
    }
}

/// `0 < t ≤ 1`, `t > 2` or `t = 3`
pub fn interval(interval: &Interval, variable: &str) -> Math {
    let variable = name(variable);
    if let Some(point) = interval.as_point() {
        return math!("{variable} = {point}");
    }
    let end = |bound: &Bound<Real>| match bound {
        Bound::Included(end) => Some((real(end), Relation::AtMost)),
        Bound::Excluded(end) => Some((real(end), Relation::Less)),
        Bound::Unbounded => None,
    };
    match (end(&interval.lower), end(&interval.upper)) {
        (Some((low, first)), Some((high, second))) => comparison(comparison(low, first, variable), second, high),
        (Some((low, relation)), None) => comparison(variable, relation.reversed(), low),
        (None, Some((high, relation))) => comparison(variable, relation, high),
        (None, None) => math!("-{end} < {variable} < {end}", end = Span::Variable('∞')),
    }
}
