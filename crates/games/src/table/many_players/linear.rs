//! What exact linear algebra settles.

use std::cmp::Ordering;

use maximin_exact::lp::{Constraint, Int, Polytope, Relation, over_common_denominator};
use maximin_exact::{Budget, Budgeted, Rational};

use super::cell::Layout;
use super::conditions::{Conditions, Finding};
use super::form::{Form, whole};

/// The lotteries on `count` things that satisfy `constraints`, unless each leaves something out.
fn lotteries(count: usize, mut constraints: Vec<Constraint>, budget: &mut Budget) -> Budgeted<Option<Polytope>> {
    constraints.push(Constraint::distribution(count, count));
    let polytope = Polytope::new(count, &constraints, budget)?;
    Ok(polytope.filter(|polytope| (0..count).all(|at| polytope.can_be_positive(at))))
}

fn related<'a>(conditions: &'a Conditions) -> impl Iterator<Item = (&'a Form, Relation)> {
    let relation = |at| if at < conditions.equations.len() { Relation::Equal } else { Relation::AtLeast };
    conditions.forms().enumerate().map(move |(at, form)| (form, relation(at)))
}

/// With at most two mixers, the equations for each mixture are linear.
pub fn solve(conditions: &Conditions, budget: &mut Budget) -> Budgeted<Finding> {
    let mut polytopes = Vec::new();
    for mixer in 0..conditions.mixers.count() {
        let own = related(conditions).filter(|(form, _)| form.mixers == 1 << mixer).map(|(form, relation)| {
            Constraint { terms: form.values.iter().map(whole).collect(), relation, bound: Rational::ZERO }
        });
        match lotteries(conditions.mixers.size(mixer), own.collect(), budget)? {
            Some(polytope) => polytopes.push(polytope),
            None => return Ok(Finding::NONE),
        }
    }
    if polytopes.iter().any(|polytope| polytope.dimension() > 0) {
        return Ok(Finding::Tied);
    }
    let mut probabilities = Vec::new();
    for (mixer, polytope) in polytopes.into_iter().enumerate() {
        polytope.visit_vertices(budget, |vertex, budget| {
            probabilities.extend(vertex.values(conditions.mixers.size(mixer), budget)?);
            Ok(())
        })?;
    }
    Ok(at_fractions(conditions, &probabilities, budget)?.unwrap_or(Finding::NONE))
}

/// Whether the mixers' `probabilities` are an equilibrium with exactly this support. `None` if they do not solve the equations.
pub fn at_fractions(
    conditions: &Conditions,
    probabilities: &[Rational],
    budget: &mut Budget,
) -> Budgeted<Option<Finding>> {
    let (mixers, (weights, common)) = (&conditions.mixers, over_common_denominator(probabilities.iter(), budget)?);
    let sums_to_one = |mixer| probabilities[mixers.places(mixer)].iter().sum::<Rational>() == Rational::ONE;
    budget.spend(conditions.forms().map(|form| 100 + 20 * form.values.len()).sum())?;
    let signs = budget.collect(conditions.forms().map(|form| form.at(mixers, &weights).sign()))?;
    let (equations, inequalities) = signs.split_at(conditions.equations.len());
    if equations.iter().any(|sign| sign.is_ne()) || !(0..mixers.count()).all(sums_to_one) {
        return Ok(None);
    } else if inequalities.contains(&Ordering::Less) || !probabilities.iter().all(Rational::is_positive) {
        return Ok(Some(Finding::NONE));
    } else if inequalities.contains(&Ordering::Equal) {
        return Ok(Some(Finding::Tied));
    }
    let payoffs =
        conditions.supports.iter().zip(&conditions.game.denominators).enumerate().map(|(player, (support, scale))| {
            let payoff = conditions.payoff(player, support[0]);
            let scale = (0..payoff.degree()).fold(Int::clone(scale), |scale, _| scale.times(&common));
            payoff.at(mixers, &weights).over(&scale).into()
        });
    let (payoffs, probabilities) = (budget.collect(payoffs)?, probabilities.iter().map(|it| it.clone().into()));
    Ok(Some(Finding::Settled(vec![conditions.equilibrium(&Vec::from_iter(probabilities), payoffs)])))
}

/// Whether some correlated equilibrium uses every profile of the support, and leaves each mixer indifferent on it, as a
/// Nash equilibrium does. Unlike the search in closed cells, this is not troubled by equilibria on smaller supports.
pub fn has_full_correlation(conditions: &Conditions, budget: &mut Budget) -> Budgeted<bool> {
    let (layout, mut constraints) = (Layout::of(conditions), Vec::new());
    for ((form, relation), &owner) in related(conditions).zip(&layout.owners) {
        let spread = form.spread(&layout.mixers);
        for vertex in owner.map_or(0..1, |owner| layout.mixers.places(owner)) {
            let counts = |corner: usize| owner.is_none_or(|owner| layout.vertices_of(owner)[corner] == vertex);
            let term =
                |(corner, &at): (usize, &usize)| if counts(corner) { whole(&form.values[at]) } else { Rational::ZERO };
            budget.spend(10 * spread.len())?;
            constraints.push(Constraint {
                terms: spread.iter().enumerate().map(term).collect(),
                relation,
                bound: Rational::ZERO,
            });
        }
    }
    Ok(lotteries(layout.corners, constraints, budget)?.is_some())
}
