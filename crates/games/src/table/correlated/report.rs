//! The correlated equilibria, as a report lists them.

use maximin_exact::Rational;
use serde::Serialize;

use super::obedience::Concept;
use super::optimum::{Extremes, Optimum};
use crate::analysis::{Analysis, Unavailable};
use crate::table::Analyses;

/// The range of payoffs over all correlated equilibria of a table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Correlated {
    /// Each player's lowest expected payoff.
    pub lowest: Vec<Rational>,
    /// Each player's highest expected payoff.
    pub highest: Vec<Rational>,
    /// The largest sum of expected payoffs.
    pub welfare: Rational,
    /// An equilibrium that reaches each of these figures.
    pub distributions: CorrelatedDistributions,
}

/// Correlated equilibria, each as the profiles that it advises with their probabilities.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CorrelatedDistributions {
    /// The worst for each player.
    pub lowest: Vec<Vec<(Vec<usize>, Rational)>>,
    /// The best for each player.
    pub highest: Vec<Vec<(Vec<usize>, Rational)>>,
    /// One with the largest sum of payoffs.
    pub welfare: Vec<(Vec<usize>, Rational)>,
}

impl Analyses<'_> {
    pub(crate) fn report_correlated(&self) -> Result<Correlated, Unavailable> {
        let Extremes { welfare, highest, lowest, .. } = self.correlated_extremes(Concept::Correlated)?;
        let chances = [welfare].into_iter().chain(highest).chain(lowest).flat_map(|optimum| &optimum.lottery);
        self.results.allowance.budget(Analysis::Correlated).spend_on_printing(chances.map(|(_, chance)| chance))?;
        let values = |optima: &[Optimum]| optima.iter().map(|optimum| optimum.value.clone()).collect();
        let listed = |optimum: &Optimum| {
            optimum.lottery.iter().map(|(cell, chance)| (self.table.choices(*cell), chance.clone())).collect::<Vec<_>>()
        };
        Ok(Correlated {
            lowest: values(lowest),
            highest: values(highest),
            welfare: welfare.value.clone(),
            distributions: CorrelatedDistributions {
                lowest: lowest.iter().map(listed).collect(),
                highest: highest.iter().map(listed).collect(),
                welfare: listed(welfare),
            },
        })
    }
}
