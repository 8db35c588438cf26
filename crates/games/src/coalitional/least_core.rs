//! The least core: the allocations whose largest excess is least. One program tells whether the core is empty, and
//! gives a member or, from its dual, the balanced coalitions of Bondareva and Shapley.

use maximin_exact::lp::{Constraint, Relation};
use maximin_exact::{Budget, Budgeted, Rational, dot};

use super::coalition::Coalition;
use super::relaxation::{complaints, minimum};
use super::worths::{Allocation, Worths};

/// Coalitions with positive weights, under which each player's coalitions weigh 1 in all.
pub type Balanced = Vec<(Coalition, Rational)>;

#[derive(Clone, Debug, PartialEq)]
pub struct LeastExcess {
    /// The core is empty just if this is positive.
    pub epsilon: Rational,
    /// No coalition's excess here is above `epsilon`.
    pub shares: Allocation,
    /// Their weighted excesses average `epsilon` at every allocation, so none does better.
    pub balanced: Balanced,
    /// As many coalitions as players, whose equal excesses fix `shares`.
    pub basis: Vec<Coalition>,
}

/// What balanced coalitions are worth together, by their weights.
pub fn demand(balanced: &Balanced, worths: &Worths) -> Rational {
    dot(balanced.iter().map(|(_, weight)| weight), balanced.iter().map(|&(coalition, _)| &worths[coalition]))
}

/// For two or more players. Unknown `i` is the slack of player `i` alone, `x(i) + ε − v(i)`. The unknowns sum to
/// `nε` plus the grand coalition's surplus, so their sum is minimised, and no unknown is free in sign.
pub fn solve(gains: &Worths, budget: &mut Budget) -> Budgeted<LeastExcess> {
    let (players, grand) = (gains.players(), Coalition::grand(gains.players()));
    let (count, surplus) = (Rational::from(players as i64), gains.surplus(grand));
    let constraint = |coalition: Coalition| {
        let others = Rational::from(coalition.size() as i64 - 1) / &count;
        let terms = coalition.indicator(players).map(|member| member - &others);
        Constraint::new(terms, Relation::AtLeast, gains.surplus(coalition) - &others * &surplus)
    };
    // The coalition whose slack each variable is.
    let (mut coalitions, mut constraints) = (Vec::from_iter((0..players).map(Coalition::alone)), Vec::new());
    loop {
        let tableau = minimum(&vec![Rational::ONE; players], &constraints, budget)?;
        let epsilon = (-tableau.objective_value() - &surplus) / &count;
        let slacks = tableau.values(players, budget)?;
        let shares = budget.collect(slacks.iter().zip(gains.singles()).map(|(slack, own)| slack + own - &epsilon))?;
        let is_proper = |coalition| coalition != Coalition::EMPTY && coalition != grand;
        let broken = complaints(gains, &shares, &epsilon, &is_proper, budget)?;
        if broken.is_empty() {
            let tight = || (0..coalitions.len()).filter(|&variable| tableau.column_of(variable).is_some());
            let duals = tight().map(|variable| (coalitions[variable], tableau.reduced_cost(variable)));
            let balanced = normalised(duals.filter(|(_, dual)| dual.is_positive()).collect());
            return Ok(LeastExcess { epsilon, shares, balanced, basis: tight().map(|at| coalitions[at]).collect() });
        }
        budget.extend(&mut constraints, broken.iter().copied().map(constraint))?;
        coalitions.extend(broken);
    }
}

/// Scales weights that count every player equally often, so that they count each once.
fn normalised(mut weights: Balanced) -> Balanced {
    let cover: Rational = weights.iter().filter(|(coalition, _)| coalition.has(0)).map(|(_, weight)| weight).sum();
    weights.sort_by_key(|(coalition, _)| coalition.rank());
    weights.into_iter().map(|(coalition, weight)| (coalition, weight / &cover)).collect()
}
