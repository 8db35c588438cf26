//! Where some mixtures are an equilibrium, straight from the definition. The working shows these conditions.

use itertools::Itertools;
use maximin_exact::algebra::{Interval, RationalFunction, Relation};
use maximin_exact::{Budget, Budgeted, Rational};

use super::equilibrium::Equilibrium;
use super::pieces::Piece;
use crate::cases::{common, compare, solutions};
use crate::table::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// The strategy's probability is above 0.
    Played,
    /// The first strategy of the player's support pays just what this other one of it does.
    Indifferent,
    /// It pays at least what this unused strategy does.
    NoGain,
}

#[derive(Clone, Debug)]
pub struct Condition {
    pub player: usize,
    pub strategy: usize,
    pub demand: Demand,
    pub left: RationalFunction,
    pub relation: Relation,
    pub right: RationalFunction,
    pub holds: Vec<Interval>,
}

pub struct Check {
    pub conditions: Vec<Condition>,
    /// Where they all hold, each player's probabilities sum to 1, and the payoffs are those claimed.
    pub holds: Vec<Interval>,
}

pub fn check(
    table: &Table,
    piece: &Piece,
    claim: &Equilibrium,
    within: &Interval,
    budget: &mut Budget,
) -> Budgeted<Check> {
    let earnings = |player, strategy, budget: &mut Budget| earnings(table, piece, claim, player, strategy, budget);
    check_by(claim, &|player| table.count(player), &earnings, within, budget)
}

/// The same, given each player's `count` of strategies, and the `earnings` of a player's strategy against the claim.
pub fn check_by(
    claim: &Equilibrium,
    count: &dyn Fn(usize) -> usize,
    earnings: &dyn Fn(usize, usize, &mut Budget) -> Budgeted<RationalFunction>,
    within: &Interval,
    budget: &mut Budget,
) -> Budgeted<Check> {
    let (mut conditions, mut holds) = (Vec::new(), vec![within.clone()]);
    let mut require = |left: &RationalFunction, relation, right: &RationalFunction, budget: &mut Budget| {
        let here = solutions(compare(left, right, within, budget)?, relation);
        holds = common(&holds, &here);
        Ok(here)
    };
    for (player, (support, probabilities)) in claim.supports.iter().zip(&claim.probabilities).enumerate() {
        let own = earnings(player, support[0], budget)?;
        let total = probabilities.iter().try_fold(RationalFunction::default(), |sum, next| sum.plus(next, budget))?;
        require(&total, Relation::Equal, &Rational::ONE.into(), budget)?;
        require(&own, Relation::Equal, &claim.payoffs[player], budget)?;
        let mut demands = Vec::new();
        for (&strategy, probability) in support.iter().zip(probabilities).filter(|_| support.len() > 1) {
            demands.push((strategy, Demand::Played, probability.clone(), Relation::Greater, Rational::ZERO.into()));
        }
        for strategy in (0..count(player)).filter(|&strategy| strategy != support[0]) {
            let other = earnings(player, strategy, budget)?;
            demands.push(match support.contains(&strategy) {
                true => (strategy, Demand::Indifferent, own.clone(), Relation::Equal, other),
                false => (strategy, Demand::NoGain, own.clone(), Relation::AtLeast, other),
            });
        }
        for (strategy, demand, left, relation, right) in demands {
            let holds = require(&left, relation, &right, budget)?;
            conditions.push(Condition { player, strategy, demand, left, relation, right, holds });
        }
    }
    Ok(Check { conditions, holds })
}

/// What `strategy` pays `player` against the others' mixtures.
fn earnings(
    table: &Table,
    piece: &Piece,
    claim: &Equilibrium,
    player: usize,
    strategy: usize,
    budget: &mut Budget,
) -> Budgeted<RationalFunction> {
    let others = (0..table.players.len()).filter(|&other| other != player).collect_vec();
    let mut sum = RationalFunction::default();
    for places in others.iter().map(|&other| 0..claim.supports[other].len()).multi_cartesian_product() {
        let chosen = || others.iter().copied().zip(places.iter().copied());
        let offset: usize = chosen().map(|(other, at)| claim.supports[other][at] * table.stride(other)).sum();
        let payoff = piece[offset + strategy * table.stride(player)][player].clone();
        let term =
            chosen().try_fold(payoff, |term, (other, at)| term.times(&claim.probabilities[other][at], budget))?;
        sum = sum.plus(&term, budget)?;
    }
    Ok(sum)
}
