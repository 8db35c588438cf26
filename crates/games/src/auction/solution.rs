//! The equilibria on a grid that a course asks for.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use maximin_exact::{Budget, Budgeted};

use super::equilibrium::{BidSets, Bidding, Equilibrium, picking};
use super::model::{Auction, Rule};
use super::{check, dominance, mixed, sweep};

/// The search stops when it has found more pure equilibria than this.
pub const MOST_LISTED: usize = 100;

pub struct GridSolution {
    pub undominated: BidSets,
    /// The pure equilibria in undominated bids that never fall as the value rises, the highest revenue first. If the
    /// auction is symmetric, so are they. At second price, a type that can bid truthfully does.
    pub pure: Vec<Equilibrium>,
    /// Whether those are all.
    pub is_complete: bool,
    /// Looked for if there is no such equilibrium, and there are two bidders.
    pub mixed: Option<Budgeted<Equilibrium>>,
}

impl GridSolution {
    pub(super) fn of(auction: &Auction, budget: &mut Budget) -> Budgeted<Self> {
        let undominated = dominance::undominated(auction, budget)?;
        let mut allowed = undominated[..if auction.is_symmetric() { 1 } else { undominated.len() }].to_vec();
        if auction.rule == Rule::SecondPrice {
            let values = auction.distributions().iter().flat_map(|types| &types.values);
            for (bids, value) in allowed.iter_mut().flatten().zip(values) {
                auction.truthful_bid(value).into_iter().for_each(|truthful| *bids = vec![truthful]);
            }
        }
        let mut pure = Vec::new();
        let mut keep = |sets: BidSets, budget: &mut Budget| {
            if pure.len() == MOST_LISTED {
                return Ok(ControlFlow::Break(()));
            }
            budget.hold(sets.iter().flatten().map(|set| size_of_val(&set[..])).sum())?;
            pure.push(checked(auction, picking(&sets, <[_]>::last), sets, budget)?);
            Ok(ControlFlow::Continue(()))
        };
        let is_complete = sweep::visit_equilibria(auction, &allowed, budget, &mut keep)?.is_continue();
        pure.sort_by_key(|one| Reverse(one.revenue.clone()));
        let mixed = (pure.is_empty() && auction.bidders.len() == 2)
            .then(|| checked(auction, mixed::equilibrium(auction, &undominated, budget)?, Vec::new(), budget));
        Ok(Self { undominated, pure, is_complete, mixed })
    }

    /// The pure equilibria, or else the mixed one, if any.
    pub fn equilibria(&self) -> Budgeted<&[Equilibrium]> {
        match &self.mixed {
            Some(mixed) => mixed.as_ref().map(std::slice::from_ref).map_err(|&why| why),
            None => Ok(&self.pure),
        }
    }
}

pub(super) fn checked(
    auction: &Auction,
    bidding: Bidding,
    alternatives: BidSets,
    budget: &mut Budget,
) -> Budgeted<Equilibrium> {
    Ok(check::equilibrium(auction, bidding, alternatives, budget)?
        .expect("no type gains by leaving what a search found"))
}
