//! What the JSON shows of an auction.

use itertools::Itertools;
use maximin_exact::{Budgeted, Rational, Real};
use serde::Serialize;

use super::analyses::Analyses;
use super::equilibrium::{Equilibrium, MixedBid};
use super::model::Rule;
use crate::analysis::Analysis;

/// The equilibria of an auction on a grid, in bids that are not weakly dominated and never fall as the value rises.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct EquilibriumBids {
    /// The bidders are alike, so only equilibria in which they bid alike are listed.
    pub symmetric: bool,
    /// For each bidder, the value of each type, in increasing order.
    pub values: Vec<Vec<Rational>>,
    /// The pure ones, the highest revenue first. If two bidders have none, one mixed equilibrium.
    pub equilibria: Vec<AuctionEquilibrium>,
    /// Whether every pure one is listed.
    pub complete: bool,
}

/// One equilibrium of an auction on a grid.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AuctionEquilibrium {
    /// For each bidder and type, the bids that it makes, each with its probability. `None` is any bid below the reserve.
    #[allow(clippy::type_complexity, reason = "an alias would be one more public name")]
    pub bids: Vec<Vec<Vec<(Option<Rational>, Rational)>>>,
    /// Each bidder’s expected payoff before the values are drawn.
    pub payoffs: Vec<Rational>,
    /// The seller’s expected revenue.
    pub revenue: Rational,
}

/// The symmetric equilibrium of an auction with uniform values.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BidFunction {
    /// Lower values stay out.
    pub cutoff: Real,
    /// A formula in the value `v`, and in an irrational cutoff `c`. `None` if everybody stays out.
    pub bid: Option<String>,
    /// Each bidder’s expected payoff before the values are drawn.
    pub payoff: Real,
    /// The seller’s expected revenue.
    pub revenue: Real,
    /// A reserve that earns the seller the most under this rule.
    pub best_reserve: Rational,
    /// What it earns.
    pub best_revenue: Rational,
}

/// Under each rule, the distinct expected revenues of the equilibria that would be listed for it, the highest first.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Revenues {
    /// If the winner pays their bid.
    pub first_price: Vec<Real>,
    /// If the winner pays the highest other bid.
    pub second_price: Vec<Real>,
    /// If everybody pays their bid.
    pub all_pay: Vec<Real>,
}

impl Analyses<'_> {
    pub(crate) fn report_equilibrium_bids(&self) -> Budgeted<EquilibriumBids> {
        let (auction, solution) = (self.auction, self.grid_solution(self.auction.rule)?);
        let amount = |bid: usize| Some(auction.bids[bid].clone()).filter(|amount| *amount >= auction.reserve);
        let bids = |mixed: &MixedBid| mixed.iter().map(|(bid, weight)| (amount(*bid), weight.clone())).collect();
        let listed = |one: &Equilibrium| AuctionEquilibrium {
            bids: one.bidding.iter().map(|types| types.iter().map(bids).collect()).collect(),
            payoffs: one.payoffs.clone(),
            revenue: one.revenue.clone(),
        };
        Ok(EquilibriumBids {
            symmetric: auction.is_symmetric(),
            values: auction.distributions().iter().map(|types| types.values.clone()).collect(),
            equilibria: solution.equilibria()?.iter().map(listed).collect(),
            complete: solution.is_complete,
        })
    }

    pub(crate) fn report_bid_function(&self) -> Budgeted<BidFunction> {
        let game = self.uniform().expect("the values are uniform");
        let found = self.uniform_solution(self.auction.rule)?.map(|(found, _)| found);
        let best = game.best_reserve(&mut self.results.allowance.budget(Analysis::BidFunction))?;
        Ok(BidFunction {
            cutoff: found.map_or_else(|| self.auction.reserve.clone().into(), |found| found.cutoff.clone()),
            bid: found.map(|found| found.bid.text(&["v", "z", "c"].map(String::from))),
            payoff: found.map(|found| found.mean_payoff.clone()).unwrap_or_default(),
            revenue: found.map(|found| found.revenue.clone()).unwrap_or_default(),
            best_reserve: best.reserve,
            best_revenue: best.revenue,
        })
    }

    /// Those of the equilibria under this rule, the highest first.
    pub fn revenues(&self, rule: Rule) -> Budgeted<Vec<Real>> {
        Ok(match self.has_grid() {
            true => {
                self.grid_solution(rule)?.equilibria()?.iter().map(|one| one.revenue.clone().into()).dedup().collect()
            }
            false => vec![self.uniform_solution(rule)?.map(|(found, _)| found.revenue.clone()).unwrap_or_default()],
        })
    }

    pub(crate) fn report_revenues(&self) -> Budgeted<Revenues> {
        Ok(Revenues {
            first_price: self.revenues(Rule::FirstPrice)?,
            second_price: self.revenues(Rule::SecondPrice)?,
            all_pay: self.revenues(Rule::AllPay)?,
        })
    }

    pub(crate) fn report_pure_equilibria(&self) -> Budgeted<Vec<Vec<usize>>> {
        Ok(self.pure_equilibria()?.iter().map(|profile| profile.concat()).collect())
    }

    pub(crate) fn report_pure_bayesian_equilibria(&self) -> Budgeted<Vec<Vec<Vec<usize>>>> {
        self.pure_equilibria().cloned()
    }
}
