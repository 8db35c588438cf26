//! Every pure equilibrium on the grid, whether or not its bids are dominated.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted, Rational};

use super::chances::{OPERATION, outcomes};
use super::check;
use super::equilibrium::{BidSets, Equilibrium, picking};
use super::model::{Auction, Rule};
use super::solution::checked;
use super::sweep::visit_equilibria;
use crate::bayesian::Profile;
use crate::bayesian::search::{self, BestResponses, Remaining};

/// Each as a bid for every type, in increasing order.
pub(super) fn pure_equilibria(auction: &Auction, budget: &mut Budget) -> Budgeted<Vec<Profile>> {
    budget.has_room(auction.distributions().iter().map(|types| types.values.len()).sum(), 8 * auction.bids.len())?;
    if !auction.has_known_values() {
        return search::pure_equilibria(auction, budget);
    }
    // With one type each, nobody can bid less at a higher value, so the sweep misses nothing.
    let mut found = Vec::new();
    let mut list = |sets: BidSets, budget: &mut Budget| {
        for profile in sets.iter().map(|types| &types[0]).multi_cartesian_product() {
            budget.hold(profile.len() * 64)?;
            found.push(profile.into_iter().map(|&bid| vec![bid]).collect());
        }
        Ok(ControlFlow::Continue(()))
    };
    let _never_broken = visit_equilibria(auction, &auction.actions(), budget, &mut list)?;
    found.sort_unstable();
    Ok(found)
}

/// The equilibria that bring the seller the same revenue.
pub struct RevenueClass {
    pub count: usize,
    pub example: Equilibrium,
}

/// The highest revenue first. Each of the `equilibria` is checked on the way.
pub(super) fn by_revenue(
    auction: &Auction,
    equilibria: &[Profile],
    budget: &mut Budget,
) -> Budgeted<Vec<RevenueClass>> {
    let mut classes = BTreeMap::new();
    for profile in equilibria {
        let sets = profile.iter().map(|plan| plan.iter().map(|&bid| vec![bid]).collect()).collect();
        let example = checked(auction, picking(&sets, <[_]>::last), sets, budget)?;
        classes.entry(example.revenue.clone()).or_insert(RevenueClass { count: 0, example }).count += 1;
    }
    Ok(classes.into_values().rev().collect())
}

/// The first bidder always makes the highest bid and the rest the lowest, if that is an equilibrium.
pub(super) fn lopsided(auction: &Auction, budget: &mut Budget) -> Budgeted<Option<Equilibrium>> {
    let bid = |bidder: usize| vec![(if bidder == 0 { auction.bids.len() - 1 } else { 0 }, Rational::ONE)];
    let bidding =
        auction.distributions().iter().enumerate().map(|(bidder, types)| vec![bid(bidder); types.values.len()]);
    check::equilibrium(auction, bidding.collect(), Vec::new(), budget)
}

impl BestResponses for Auction {
    fn actions(&self) -> Remaining {
        self.distributions().iter().map(|types| vec![(0..self.bids.len()).collect(); types.values.len()]).collect()
    }

    /// A bid wins most often when the rivals bid their least, and least often when they bid their most.
    fn possible_responses(
        &self,
        bidder: usize,
        own_type: usize,
        remaining: &Remaining,
        budget: &mut Budget,
    ) -> Budgeted<Vec<usize>> {
        budget
            .spend(remaining.iter().map(|types| 100 * types.len()).sum::<usize>() + 8 * self.bids.len() * OPERATION)?;
        let (value, left) = (&self.distributions()[bidder].values[own_type], &remaining[bidder][own_type]);
        let is_open =
            |(rival, types): (usize, &Vec<Vec<usize>>)| rival != bidder && types.iter().any(|bids| bids.len() > 1);
        // A price that the rivals set has no such bounds.
        let is_open = remaining.iter().enumerate().any(is_open);
        if self.rule == Rule::SecondPrice && is_open {
            return Ok(left.clone());
        }
        let gentle = outcomes(self, &picking(remaining, <[_]>::first), bidder, budget)?;
        let fierce =
            if is_open { outcomes(self, &picking(remaining, <[_]>::last), bidder, budget)? } else { gentle.clone() };
        let payoffs = |bid: usize| [&gentle[bid], &fierce[bid]].map(|outcome| outcome.payoff(value));
        let assured = (0..self.bids.len()).filter_map(|bid| payoffs(bid).into_iter().min()).max();
        let may_reach = |payoff: Rational| Some(payoff) >= assured;
        Ok(left.iter().copied().filter(|&bid| payoffs(bid).into_iter().any(may_reach)).collect())
    }
}
