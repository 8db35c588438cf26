//! All that can be computed about an auction.

use maximin_exact::{Budget, Budgeted};

use super::crowd::{self, RevenueClass};
use super::equilibrium::Equilibrium;
use super::model::{Auction, Rule, Values};
use super::solution::GridSolution;
use super::uniform::{Uniform, UniformEquilibrium};
use super::uniform_check::{Proof, proof};
use crate::analysis::{Allowance, Analysis, Results};
use crate::bayesian::Profile;

/// Most auctions have far too many equilibria to list, and the answer should not wait to learn that.
const WORK_FOR_THE_CROWD: u64 = 30_000_000;

pub struct Analyses<'a> {
    pub auction: &'a Auction,
    pub results: Results<'a>,
}

impl<'a> Analyses<'a> {
    pub fn of(auction: &'a Auction, allowance: Allowance<'a>) -> Self {
        Self { auction, results: Results::new(allowance) }
    }

    /// The key of the equilibrium under the auction’s own rule.
    pub fn main_analysis(&self) -> Analysis {
        if self.has_grid() { Analysis::EquilibriumBids } else { Analysis::BidFunction }
    }

    /// Keeps one result for each rule.
    fn under<T: 'static>(&self, rule: Rule, compute: impl FnOnce(&mut Budget) -> Budgeted<T>) -> Budgeted<&T> {
        let analysis = if rule == self.auction.rule { self.main_analysis() } else { Analysis::Revenues };
        let kept = self.results.lasting(rule.name(), || compute(&mut self.results.allowance.budget(analysis)));
        kept.as_ref().map_err(|&why| why)
    }
}

/// For auctions on a grid.
impl Analyses<'_> {
    pub fn has_grid(&self) -> bool {
        self.auction.has_grid()
    }

    pub fn has_known_values(&self) -> bool {
        self.auction.has_known_values()
    }

    pub fn has_private_types(&self) -> bool {
        self.has_grid() && !self.has_known_values()
    }

    pub fn grid_solution(&self, rule: Rule) -> Budgeted<&GridSolution> {
        self.under(rule, |budget| GridSolution::of(&self.auction.under(rule), budget))
    }

    /// The key of [`Self::pure_equilibria`].
    pub fn crowd_analysis(&self) -> Analysis {
        if self.has_known_values() { Analysis::PureEquilibria } else { Analysis::PureBayesianEquilibria }
    }

    /// Every one, in dominated bids too.
    pub fn pure_equilibria(&self) -> Budgeted<&Vec<Profile>> {
        let budget = || self.results.allowance.small_budget(self.crowd_analysis(), WORK_FOR_THE_CROWD);
        self.results.once(|| crowd::pure_equilibria(self.auction, &mut budget())).as_ref().map_err(|&why| why)
    }

    /// The usual example of an equilibrium in dominated bids at second price, if it is one here.
    pub fn lopsided_equilibrium(&self) -> Budgeted<Option<&Equilibrium>> {
        self.results.keep(Analysis::EquilibriumBids, |budget| crowd::lopsided(self.auction, budget)).map(Option::as_ref)
    }

    pub fn revenue_classes(&self) -> Budgeted<&Vec<RevenueClass>> {
        self.results
            .keep(self.crowd_analysis(), |budget| crowd::by_revenue(self.auction, self.pure_equilibria()?, budget))
    }
}

/// For uniform values.
impl<'a> Analyses<'a> {
    pub fn uniform(&self) -> Option<Uniform<'a>> {
        let Values::Uniform { low, high } = &self.auction.values else { return None };
        Some(Uniform { auction: self.auction, low, high })
    }

    pub fn has_uniform_values(&self) -> bool {
        self.uniform().is_some()
    }

    /// The symmetric equilibrium with its proof. `None` if the reserve keeps everybody out.
    pub fn uniform_solution(&self, rule: Rule) -> Budgeted<Option<&(UniformEquilibrium, Proof)>> {
        let game = self.uniform().expect("the values are uniform");
        let solve = |budget: &mut Budget| {
            let Some(found) = game.equilibrium(rule, budget)? else { return Ok(None) };
            let proof = proof(game, rule, &found.cutoff, &found.bid, budget)?.expect("no type gains by another bid");
            assert_eq!(proof.revenue, found.revenue, "the payments add up to the revenue");
            Ok(Some((found, proof)))
        };
        self.under(rule, solve).map(Option::as_ref)
    }
}
