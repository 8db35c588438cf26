//! The beliefs under which the mover's whole remaining plan is best at one set.
//!
//! Each other plan is a linear condition on the belief. There are too many to list, so the search starts from the single
//! moves, and adds a plan whenever it beats a belief that passed so far.

use maximin_exact::lp::{Constraint, Polytope};
use maximin_exact::{Budget, Budgeted, Rational};

use super::assessment::Belief;
use super::margins;
use super::profile::Profile;
use super::verdict::{Alternative, BeliefRange, Objection};
use crate::table::weights::deciding_columns;

/// What the mover should do instead under this very `belief`, if anything.
pub(super) fn objection_under(
    profile: &Profile,
    set: usize,
    belief: &Belief,
    budget: &mut Budget,
) -> Budgeted<Option<Objection>> {
    Ok(profile.better_plan(set, belief, budget)?.map(|better| Objection {
        set,
        beliefs: vec![belief.clone()],
        payoffs: profile.payoffs(set),
        better: vec![(Rational::ONE, better)],
    }))
}

/// The simplest belief that supports the profile at `set`, or why none does.
pub(super) fn support(profile: &Profile, set: usize, budget: &mut Budget) -> Budgeted<Result<Belief, Objection>> {
    let (payoffs, mut alternatives) = (profile.payoffs(set), profile.single_moves(set, budget)?);
    let certainties = margins::certainties(payoffs.len(), budget)?;
    loop {
        let margins = margins::of(&certainties, &payoffs, &alternatives, budget)?;
        let Some(belief) = margins::simplest_support(&margins, budget)? else {
            return margins::objection(set, certainties, payoffs, alternatives, budget).map(Err);
        };
        match profile.better_plan(set, &belief, budget)? {
            Some(better) => alternatives.push(better),
            None => return Ok(Ok(belief)),
        }
    }
}

/// All the supporting beliefs, if there are any. Nothing is said yet of consistency.
pub(super) fn range(profile: &Profile, set: usize, budget: &mut Budget) -> Budgeted<Option<BeliefRange>> {
    let Ok(simplest) = support(profile, set, budget)? else { return Ok(None) };
    let (payoffs, mut alternatives) = (profile.payoffs(set), profile.single_moves(set, budget)?);
    let certainties = margins::certainties(payoffs.len(), budget)?;
    budget.spend(profile.behaviour.len())?;
    let moves_again = profile.structure.previous_move.iter().flatten().any(|&(previous, _)| previous == set);
    while moves_again && let Some(better) = better_at_a_corner(profile, set, &certainties, &alternatives, budget)? {
        alternatives.push(better);
    }
    let margins = margins::of(&certainties, &payoffs, &alternatives, budget)?;
    budget.spend(margins.entries().len().saturating_mul(20 * alternatives.len()))?;
    let alternatives = deciding_columns(&margins).into_iter().map(|at| alternatives[at].clone()).collect();
    let bounds = margins::bounds(&certainties, &margins, budget)?;
    Ok(Some(BeliefRange { set, payoffs, alternatives, bounds, simplest, consistent: None }))
}

/// A plan that beats the profile at some vertex of the beliefs that pass the `known` alternatives.
fn better_at_a_corner(
    profile: &Profile,
    set: usize,
    certainties: &[Belief],
    known: &[Alternative],
    budget: &mut Budget,
) -> Budgeted<Option<Alternative>> {
    let (nodes, mut better) = (certainties.len(), None);
    let margins = margins::of(certainties, &profile.payoffs(set), known, budget)?;
    let mut constraints = margins::at_least(&margins, &Rational::ZERO);
    constraints.push(Constraint::distribution(nodes, nodes));
    if let Some(passing) = Polytope::new(nodes, &constraints, budget)? {
        passing.visit_vertices(budget, |vertex, budget| {
            if better.is_none() {
                better = profile.better_plan(set, &vertex.values(nodes, budget)?, budget)?;
            }
            Ok(())
        })?;
    }
    Ok(better)
}
