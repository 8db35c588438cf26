//! The proof of a least core, from its definition.

use maximin_exact::{Budget, Budgeted, Rational};

use super::coalition::Coalition;
use super::least_core::LeastExcess;
use super::worths::Worths;

/// The allocation reaches `epsilon`, and the balanced coalitions all have that excess there.
pub fn holds(gains: &Worths, found: &LeastExcess, budget: &mut Budget) -> Budgeted<bool> {
    let (players, excesses) = (gains.players(), gains.excesses(&found.shares, budget)?);
    let cover = |player: usize| -> Rational {
        found.balanced.iter().filter(|(coalition, _)| coalition.has(player)).map(|(_, weight)| weight).sum()
    };
    let is_tight = |(coalition, weight): &(Coalition, Rational)| {
        weight.is_positive() && coalition.size() < players && excesses[*coalition] == found.epsilon
    };
    Ok(excesses.grand().is_zero()
        && Coalition::proper(players).all(|coalition| excesses[coalition] <= found.epsilon)
        && found.balanced.iter().all(is_tight)
        && (0..players).all(|player| cover(player) == Rational::ONE))
}
