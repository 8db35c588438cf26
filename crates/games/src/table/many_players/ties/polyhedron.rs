//! Linear conditions, strict ones too, settled by linear programs.

use std::cmp::Ordering;

use maximin_exact::algebra::Inequality;
use maximin_exact::lp::{Constraint, Optimum, Relation, Tableau};
use maximin_exact::{Budget, Budgeted, Rational};

use super::conditions::is_strict;

/// A point that satisfies some linear conditions.
pub struct Member {
    pub point: Vec<Rational>,
    /// If there is another, there are infinitely many.
    pub is_alone: bool,
}

/// Of the points with `count` coordinates, none negative, that satisfy `list`. Only the `free` ones are mentioned.
pub fn member(list: &[Inequality], free: &[usize], count: usize, budget: &mut Budget) -> Budgeted<Option<Member>> {
    // One more unknown is the margin by which all strict inequalities hold.
    let margin = count;
    let mut constraints = Vec::from_iter(list.iter().map(|one| constraint(one, count)));
    let terms = (0..=count).map(|at| Rational::from(i64::from(at == margin))).collect();
    constraints.push(Constraint { terms, relation: Relation::AtMost, bound: Rational::ONE });
    let Some(mut tableau) = Tableau::feasible(count + 1, &constraints, budget)? else { return Ok(None) };
    tableau.set_objective([(margin, Rational::ONE)], budget)?;
    tableau.maximise(budget)?;
    if tableau.objective_value().is_zero() {
        return Ok(None);
    }
    let point = tableau.values(count, budget)?;
    for &variable in free {
        for direction in [Rational::ONE, -Rational::ONE] {
            tableau.set_objective([(variable, direction)], budget)?;
            if tableau.maximise(budget)? == Optimum::Unbounded || tableau.value(variable) != point[variable] {
                return Ok(Some(Member { point, is_alone: false }));
            }
        }
    }
    Ok(Some(Member { point, is_alone: true }))
}

fn constraint(one: &Inequality, count: usize) -> Constraint {
    let (relation, side) = match [Ordering::Less, Ordering::Greater].map(|sign| one.relation.holds(sign)) {
        [true, _] => (Relation::AtMost, 1),
        [_, true] => (Relation::AtLeast, -1),
        _ => (Relation::Equal, 0),
    };
    let (mut terms, mut bound) = (vec![Rational::ZERO; count], Rational::ZERO);
    for (monomial, coefficient) in one.polynomial.terms() {
        match monomial.powers().next() {
            Some((variable, _)) => terms[variable] = coefficient.clone(),
            None => bound = -coefficient,
        }
    }
    terms.push(Rational::from(if is_strict(one) { side } else { 0 }));
    Constraint { terms, relation, bound }
}
