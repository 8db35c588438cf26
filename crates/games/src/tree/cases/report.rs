//! The cases of a tree, as a report lists them.

use maximin_exact::Real;
use maximin_exact::algebra::Interval;
use serde::Serialize;

use super::by_cases::{Case, Equilibrium};
use super::induction::Excluded;
use crate::analysis::Unavailable;
use crate::cases::Extent;
use crate::tree::Analyses;

/// How the pure subgame-perfect equilibria of a tree depend on one parameter, with the others at their values.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct InductionCases {
    /// The name of the parameter.
    pub parameter: String,
    /// In increasing order, the values strictly inside its range round which the set of equilibria is not constant.
    pub thresholds: Vec<Real>,
    /// The intervals and points that make up the range, in increasing order.
    pub cases: Vec<TreeCase>,
}

/// The values of a parameter at which a tree has the same equilibria, with the same formulas for their payoffs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TreeCase {
    /// Those values.
    #[serde(flatten)]
    pub extent: Extent,
    /// How many equilibria there are, in decimal. `None` where the values give no game: a formula divides by zero, or
    /// chance's probabilities are not probabilities.
    pub count: Option<String>,
    /// All of them if there are at most 8, and otherwise one for each list of payoffs. `None` as for the count.
    pub equilibria: Option<Vec<TreeEquilibrium>>,
}

/// A pure subgame-perfect equilibrium in one case.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TreeEquilibrium {
    /// For each player, the index of the move at each of their nodes, in prefix order.
    pub moves: Vec<Vec<usize>>,
    /// Each player's expected payoff, as a game's text would have it.
    pub payoffs: Vec<String>,
}

impl Analyses<'_> {
    pub(crate) fn report_induction_cases(&self) -> Result<InductionCases, Unavailable> {
        let (found, parameters) = (self.by_cases()?, self.tree.parameters().expect("the analysis applies"));
        let (names, sets_of) = (parameters.names(), &self.structure().sets_of);
        let written = |Equilibrium { moves, payoffs }: &Equilibrium| TreeEquilibrium {
            moves: sets_of.iter().map(|sets| sets.iter().map(|&set| moves[set]).collect()).collect(),
            payoffs: payoffs.iter().map(|payoff| payoff.text(&names)).collect(),
        };
        let case = |(interval, case): &(Interval, Result<Case, Excluded>)| TreeCase {
            extent: Extent::of(interval),
            count: case.as_ref().ok().map(|case| case.count.to_string()),
            equilibria: case.as_ref().ok().map(|case| case.equilibria.iter().map(written).collect()),
        };
        let (parameter, thresholds) = (names[parameters.varied].clone(), found.thresholds.clone());
        Ok(InductionCases { parameter, thresholds, cases: found.cases.iter().map(case).collect() })
    }
}
