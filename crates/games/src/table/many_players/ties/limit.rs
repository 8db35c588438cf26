//! Whether other equilibria come arbitrarily close to one, so that it is not isolated.

use std::cmp::Ordering;

use maximin_exact::algebra::{Inequality, Polynomial, Relation};
use maximin_exact::cells::{Curve, End, Extent, Probe, Set};
use maximin_exact::{Budget, Budgeted, Rational, Real, fraction};

use super::conditions::{Conditions, are_linear};
use super::polyhedron;

/// Whether `profile` is a limit of other equilibria that satisfy the `conditions`.
pub(super) fn is_limit(conditions: &Conditions, profile: &[Vec<Real>], budget: &mut Budget) -> Budgeted<bool> {
    let point = Vec::from_iter(conditions.variables.iter().map(|&(player, at)| profile[player][at].clone()));
    Ok(conditions.profile(&point, budget)? == profile && has_neighbours(conditions, &point, budget)?)
}

/// Whether points other than `point` satisfy the `conditions` in every box round it.
pub(super) fn has_neighbours(conditions: &Conditions, point: &[Real], budget: &mut Budget) -> Budgeted<bool> {
    // Nearby, only the conditions that bind at the point can change their truth.
    let mut binding = Vec::new();
    for one in &conditions.list {
        match one.polynomial.sign_at(point, budget)? {
            Ordering::Equal => binding.push(one.clone()),
            sign if one.relation.holds(sign) => {}
            _ => return Ok(false),
        }
    }
    let has_many = |list: &[Inequality], budget: &mut Budget| -> Budgeted<bool> {
        Ok(polyhedron::member(list, &conditions.free, point.len(), budget)?.is_some_and(|member| !member.is_alone))
    };
    if are_linear(&binding) {
        return has_many(&binding, budget);
    }
    if let Some(point) = point.iter().map(|value| value.as_rational().cloned()).collect::<Option<Vec<_>>>() {
        let tangents = |relation: fn(&Inequality) -> Relation| {
            let touching = |one: &Inequality| Inequality { polynomial: tangent(one, &point), relation: relation(one) };
            Vec::from_iter(binding.iter().map(touching))
        };
        // Neighbours must come from a direction that every tangent allows. One that leads strictly inside has them.
        if !has_many(&tangents(loosened), budget)? {
            return Ok(false);
        } else if !binding.iter().any(is_curved_equation) && has_many(&tangents(tightened), budget)? {
            return Ok(true);
        }
    }
    in_every_box(conditions, &binding, point, budget)
}

/// The linear part of a condition that binds at `point`.
fn tangent(one: &Inequality, point: &[Rational]) -> Polynomial {
    let term = |variable: usize| {
        let step = Polynomial::variable(variable) - Polynomial::constant(point[variable].clone());
        step.scaled(&one.polynomial.derivative(variable).value_at(point))
    };
    one.polynomial.variables().into_iter().map(term).sum()
}

fn loosened(one: &Inequality) -> Relation {
    Relation::holding(|sign| sign.is_eq() || one.relation.holds(sign)).unwrap_or(one.relation)
}

fn is_curved_equation(one: &Inequality) -> bool {
    one.relation == Relation::Equal && one.polynomial.total_degree() > 1
}

/// What is enough of its tangent for a condition to hold nearby, unless it is a curved equation.
fn tightened(one: &Inequality) -> Relation {
    if one.polynomial.total_degree() == 1 {
        return one.relation;
    }
    Relation::holding(|sign| sign.is_ne() && one.relation.holds(sign)).unwrap_or(one.relation)
}

/// The definition, decided by a cylindrical decomposition with the box's radius as its first variable.
fn in_every_box(
    conditions: &Conditions,
    binding: &[Inequality],
    point: &[Real],
    budget: &mut Budget,
) -> Budgeted<bool> {
    // The centre's coordinates follow the variables, and the radius comes last.
    let (count, radius) = (point.len(), 2 * point.len());
    let open = |curve: Curve| Some(End { curve, closed: false });
    let wall = |polynomial: Polynomial| open(Curve::Formula(polynomial.into()));
    let around = conditions.region(&|variable| {
        let [centre, radius] = [count + variable, radius].map(Polynomial::variable);
        Extent::Between(wall(&centre - &radius), wall(centre + radius))
    });
    // An empty box stays empty as it shrinks, so any range of small radii will do.
    let [least, most] = [Rational::ZERO, fraction(1, 64)].map(|end| open(Curve::Number(end.into())));
    let radii = Set::of(radius, &[Extent::Between(least, most)], &Set::default());
    let mut is_neighbour = |probe: &mut Probe| {
        let mut has_moved = |probe: &mut Probe, at: usize| {
            let variable = conditions.free[at];
            Ok(probe.sign(&(Polynomial::variable(variable) - Polynomial::variable(count + variable)))?.is_ne())
        };
        Ok(probe.holds(binding)? && probe.first(conditions.free.len(), &mut has_moved)?.is_some())
    };
    let mut probe = Probe::new([point, point, &[Real::ZERO]].concat(), budget);
    Ok(!probe.any(&radii, &mut |probe| Ok(!probe.any(&around, &mut is_neighbour)?))?)
}
