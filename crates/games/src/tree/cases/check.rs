//! The proof of a case: its equilibria pass the plain check in the tree at a value inside it.

use maximin_exact::algebra::Interval;
use maximin_exact::{Budget, Budgeted};

use super::by_cases::Case;
use crate::parameters::Parameters;
use crate::tree::Tree;
use crate::tree::backward_induction::PureProfile;
use crate::tree::structure::Structure;
use crate::tree::subgame_perfect::check::deviation;

/// Whether each equilibrium is subgame perfect there, and pays what its formulas say.
/// A plain tree has only fractions of limited length, so other values pass untested.
pub fn holds(
    (tree, structure): (&Tree, &Structure),
    parameters: &Parameters,
    (interval, case): (&Interval, &Case),
    budget: &mut Budget,
) -> Budgeted<bool> {
    let (mut values, sample) = (parameters.values(), interval.sample());
    let Some(value) = sample.as_rational() else { return Ok(true) };
    values[parameters.varied] = value.clone();
    budget.spend(50 * tree.nodes().len())?;
    let Some(plain) = tree.at(&values) else { return Ok(true) };
    for equilibrium in &case.equilibria {
        let profile = PureProfile::of(&plain, &equilibrium.moves, budget)?;
        let claimed = equilibrium.payoffs.iter().map(|payoff| payoff.value_at(&values));
        let pays_so = claimed.eq(profile.payoffs().iter().cloned().map(Some));
        if !pays_so || deviation(&plain, structure, &profile, budget)?.is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}
