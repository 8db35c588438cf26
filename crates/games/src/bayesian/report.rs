//! The results about a Bayesian game, as a report lists them.

use std::collections::BTreeSet;

use maximin_exact::{Budgeted, grouped};
use serde::Serialize;

use super::analyses::Analyses;
pub use super::mixed::BayesianEquilibrium;
use super::model::Profile;
use super::payoffs::ex_ante;
use crate::analysis::{Analysis, Unavailable};
use crate::table::bimatrix::Equilibrium;
use crate::table::report::Solution;
use crate::tree::beliefs::report::{AssessedEquilibrium, Refinements};
use crate::tree::report::{SubgamePerfect, TreeStructure};
use crate::{limits, tree};

/// All the Bayesian equilibria of two players, type by type.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BayesianEquilibria {
    /// The isolated equilibria and the corners of the continua, each once.
    pub extreme: Vec<BayesianEquilibrium>,
    /// The maximal convex sets with more than one point, each as the places of its corners in `extreme`.
    pub continua: Vec<Vec<usize>>,
}

impl Analyses<'_> {
    pub(crate) fn report_pure_bayesian_equilibria(&self) -> Budgeted<Vec<Profile>> {
        self.pure_equilibria().cloned()
    }

    pub(crate) fn report_bayesian_equilibria(&self) -> Budgeted<BayesianEquilibria> {
        let extreme = self.extreme_equilibria()?;
        let numbers = extreme.iter().flat_map(|one| one.strategies.iter().flatten().flatten().chain(&one.payoffs));
        self.results.allowance.budget(Analysis::BayesianEquilibria).spend_on_printing(numbers)?;
        let continua = self.convex_sets()?.iter().map(|set| set.equilibria.clone()).filter(|corners| corners.len() > 1);
        Ok(BayesianEquilibria { extreme: extreme.clone(), continua: continua.collect() })
    }
}

/// The keys of Harsanyi's tree.
impl Analyses<'_> {
    fn tree_for(&self, analysis: Analysis) -> Result<&tree::Analyses<'_>, Unavailable> {
        self.tree_analyses().ok_or_else(|| {
            let limit = grouped(limits::NODES);
            Unavailable::PastLimit(format!(
                "{analysis} needs Harsanyi’s tree, which is past the limit of {limit} nodes."
            ))
        })
    }

    /// Whether there are two players, whose payoffs have the same total in every cell of every state.
    pub fn has_value(&self) -> bool {
        self.tree_analyses().is_some_and(tree::Analyses::has_value)
    }

    pub(crate) fn report_structure(&self) -> Result<TreeStructure, Unavailable> {
        Ok(self.tree_for(Analysis::Structure)?.report_structure()?)
    }

    /// When every state may occur, every subgame is reached, so these are just the Bayesian equilibria. The search by
    /// types finds them far sooner than the tree's does.
    pub(crate) fn report_subgame_perfect(&self) -> Result<SubgamePerfect, Unavailable> {
        let (game, budget) = (self.game, &mut self.results.allowance.budget(Analysis::SubgamePerfect));
        if game.states.iter().any(|state| state.probability.is_zero()) {
            return self.tree_for(Analysis::SubgamePerfect)?.report_subgame_perfect();
        }
        let equilibria = self.pure_equilibria()?;
        let payoffs = equilibria.iter().map(|profile| ex_ante(game, &game.behaviour(profile), budget));
        let payoffs = payoffs.collect::<Budgeted<BTreeSet<_>>>()?;
        budget.spend_on_printing(payoffs.iter().flatten())?;
        Ok(SubgamePerfect { count: equilibria.len().to_string(), payoffs: payoffs.into_iter().collect() })
    }

    pub(crate) fn report_refinements(&self) -> Result<Refinements, Unavailable> {
        self.tree_for(Analysis::Refinements)?.report_refinements()
    }

    pub fn has_behaviour_equilibria(&self) -> bool {
        self.tree_analyses().is_some_and(tree::Analyses::has_behaviour_equilibria)
    }

    pub(crate) fn report_behaviour_equilibria(&self) -> Result<Vec<AssessedEquilibrium>, Unavailable> {
        self.tree_for(Analysis::BehaviourEquilibria)?.report_behaviour_equilibria()
    }

    pub(crate) fn report_solution(&self) -> Result<Solution, Unavailable> {
        self.tree_for(Analysis::Solution)?.report_solution()
    }

    pub(crate) fn report_equilibria(&self) -> Result<Vec<Equilibrium>, Unavailable> {
        self.tree_for(Analysis::Equilibria)?.report_equilibria()
    }
}
