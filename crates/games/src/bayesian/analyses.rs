//! The results about one Bayesian game.

use maximin_exact::{Budget, Budgeted};

use super::dominance::{self, Elimination};
use super::mixed::{self, BayesianEquilibrium, ConvexSet};
use super::model::{Bayesian, Profile};
use super::weighted::Weighted;
use super::{check, expanded, search};
use crate::analysis::{Allowance, Analysis, Results};
use crate::table::Table;
use crate::tree::{self, Tree};

self_cell::self_cell!(
    /// Harsanyi's tree, with the results about it.
    struct Harsanyi<'a> {
        owner: (Tree, Allowance<'a>),
        #[covariant]
        dependent: TreeAnalyses,
    }
);

type TreeAnalyses<'a> = tree::Analyses<'a>;

pub struct Analyses<'a> {
    pub game: &'a Bayesian,
    pub results: Results<'a>,
    harsanyi: Option<Harsanyi<'a>>,
}

impl<'a> Analyses<'a> {
    pub fn of(game: &'a Bayesian, allowance: Allowance<'a>) -> Self {
        let analysed = |tree| Harsanyi::new((tree, allowance), |(tree, allowance)| TreeAnalyses::of(tree, *allowance));
        Self { game, results: Results::new(allowance), harsanyi: game.tree().map(analysed) }
    }

    pub fn has_two_players(&self) -> bool {
        self.game.players.len() == 2
    }

    /// The results about Harsanyi's tree. `None` if it is past the limit on nodes.
    pub fn tree_analyses(&self) -> Option<&tree::Analyses<'_>> {
        self.harsanyi.as_ref().map(Harsanyi::borrow_dependent)
    }

    /// Each once and each checked, in increasing order.
    pub fn pure_equilibria(&self) -> Budgeted<&Vec<Profile>> {
        self.results.keep(Analysis::PureBayesianEquilibria, |budget| {
            let found = search::pure_equilibria(self.weighted()?, budget)?;
            for profile in &found {
                let deviation = check::deviation(self.game, &self.game.behaviour(profile), budget)?;
                assert_eq!(deviation, None, "no type gains by leaving a Bayesian equilibrium");
            }
            Ok(found)
        })
    }

    pub fn elimination(&self) -> Budgeted<&Elimination> {
        self.results.keep(Analysis::PureBayesianEquilibria, |budget| dominance::eliminate(self.weighted()?, budget))
    }

    /// The corners of the set of equilibria, type by type, pure ones first. There must be two players.
    pub fn extreme_equilibria(&self) -> Budgeted<&Vec<BayesianEquilibrium>> {
        self.results.keep(Analysis::BayesianEquilibria, |budget| {
            mixed::extreme_equilibria(self.game, self.weighted()?, &self.elimination()?.remaining, budget)
        })
    }

    /// All the equilibria of two players, as maximal convex sets. An isolated equilibrium is a set of its own.
    pub fn convex_sets(&self) -> Budgeted<&Vec<ConvexSet>> {
        let group = |budget: &mut Budget| mixed::convex_sets(self.game, self.extreme_equilibria()?, budget);
        self.results.keep(Analysis::BayesianEquilibria, group)
    }

    /// The expanded table, with any formulas. `None` if it would have more than `most_cells` cells.
    pub fn expanded(&self, most_cells: usize) -> Budgeted<Option<&Table>> {
        if expanded::cell_count(self.game).is_none_or(|cells| cells > most_cells) {
            return Ok(None);
        }
        let expand = |budget: &mut Budget| expanded::table_with_formulas(self.game, budget);
        self.results.keep(Analysis::PureBayesianEquilibria, expand).map(Some)
    }

    fn weighted(&self) -> Budgeted<&Weighted> {
        self.results.keep(Analysis::PureBayesianEquilibria, |budget| Weighted::of(self.game, budget))
    }
}
