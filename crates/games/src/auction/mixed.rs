//! One mixed equilibrium of two bidders, without the table of all their plans.
//!
//! The Lemke-Howson path solves the table of a few plans. Each bidder’s best response to that solution joins them, until
//! neither gains by it.

use std::collections::BTreeMap;

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted, Matrix, Rational};

use super::chances::{OPERATION, outcomes};
use super::equilibrium::{BidOutcome, BidSets, Bidding, MixedBid};
use super::model::Auction;
use crate::table::bimatrix::lemke_howson::Path;
use crate::table::{Payoffs, Table};

/// A bid for each type.
type Plan = Vec<usize>;

/// It uses only `undominated` bids, and is symmetric if the auction is.
pub(super) fn equilibrium(auction: &Auction, undominated: &BidSets, budget: &mut Budget) -> Budgeted<Bidding> {
    let sides = if auction.is_symmetric() { 1 } else { 2 };
    budget.has_room(auction.bids.len(), undominated.iter().map(|types| size_of_val(&types[..])).sum())?;
    // One void bid stands for them all.
    let (mut undominated, first_valid) = (undominated.clone(), auction.first_valid());
    undominated.iter_mut().flatten().for_each(|bids| bids.retain(|bid| bid + 1 >= first_valid));
    let mut plans = undominated[..sides].iter().map(|types| capped_plans(auction, types)).collect_vec();
    loop {
        let weights = Path::of(&table(auction, &plans, budget)?, 0, budget)?.equilibrium();
        // Where the bidders are alike, the second imitates the first, and their mixture is the equilibrium.
        let bidding =
            (0..2).map(|bidder| mixture(&plans[bidder % sides], &weights[bidder.max(2 - sides)])).collect_vec();
        let mut is_settled = true;
        for (bidder, own) in plans.iter_mut().enumerate() {
            let (all, values) = (outcomes(auction, &bidding, bidder, budget)?, &auction.distributions()[bidder].values);
            budget.spend(3 * values.len() * all.len() * OPERATION)?;
            let best = |(value, bids): (&Rational, &Vec<usize>)| {
                bids.iter().copied().max_by_key(|&bid| all[bid].payoff(value)).expect("some bid is undominated")
            };
            let response = values.iter().zip(&undominated[bidder]).map(best).collect_vec();
            if !own.contains(&response) {
                let present = own.iter().map(|plan| payoff(auction, bidder, plan, &all)).max();
                budget.spend(4 * values.len() * own.len() * OPERATION)?;
                if Some(payoff(auction, bidder, &response, &all)) > present {
                    own.push(response);
                    is_settled = false;
                }
            }
        }
        if is_settled {
            return Ok(bidding);
        }
    }
}

/// For each cap on the grid, every type bids as near to it as it may. With a known value, these are all the plans.
fn capped_plans(auction: &Auction, types: &[Vec<usize>]) -> Vec<Plan> {
    let plan = |cap| types.iter().map(|bids| bids[bids.partition_point(|&bid| bid <= cap).saturating_sub(1)]).collect();
    (0..auction.bids.len()).map(plan).dedup().collect()
}

fn payoff(auction: &Auction, bidder: usize, plan: &[usize], outcomes: &[BidOutcome]) -> Rational {
    let types = &auction.distributions()[bidder];
    plan.iter().enumerate().map(|(at, &bid)| outcomes[bid].payoff(&types.values[at]) * &types.probabilities[at]).sum()
}

/// With the plans of one bidder only, the second player is paid for matching the first one’s plan.
fn table(auction: &Auction, plans: &[Vec<Plan>], budget: &mut Budget) -> Budgeted<Table> {
    let shape = [plans[0].len(), plans[plans.len() - 1].len()];
    budget.hold(2 * shape[0] * shape[1] * size_of::<Rational>())?;
    let cell = |(row, column)| [Rational::ZERO, i64::from(row == column).into()];
    let mut payoffs = (0..shape[0]).cartesian_product(0..shape[1]).flat_map(cell).collect_vec();
    for (bidder, own) in plans.iter().enumerate() {
        for (other, rival) in plans[(1 - bidder) % plans.len()].iter().enumerate() {
            let certain = mixture(std::slice::from_ref(rival), &[Rational::ONE]);
            let mut bidding = vec![Vec::new(), certain];
            bidding.rotate_left(bidder);
            let all = outcomes(auction, &bidding, bidder, budget)?;
            for (at, plan) in own.iter().enumerate() {
                budget.spend(4 * plan.len() * OPERATION)?;
                let (row, column) = if bidder == 0 { (at, other) } else { (other, at) };
                payoffs[2 * (row * shape[1] + column) + bidder] = payoff(auction, bidder, plan, &all);
            }
        }
    }
    Ok(Table::unnamed(&shape, Payoffs::General(Matrix::from_rows(2, payoffs))))
}

/// What each type bids when the plans have these weights.
fn mixture(plans: &[Plan], weights: &[Rational]) -> Vec<MixedBid> {
    let mut types = vec![BTreeMap::<usize, Rational>::new(); plans[0].len()];
    for (plan, weight) in plans.iter().zip(weights).filter(|(_, weight)| weight.is_positive()) {
        types.iter_mut().zip(plan).for_each(|(bids, &bid)| *bids.entry(bid).or_default() += weight);
    }
    types.into_iter().map(|bids| bids.into_iter().collect()).collect()
}
