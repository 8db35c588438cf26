//! The cases of a table, as a report lists them.

use maximin_exact::algebra::RationalFunction;
use maximin_exact::{Budget, Budgeted, Real};
use serde::Serialize;

use super::by_cases::ByCases;
use super::equilibrium::Equilibrium;
use crate::analysis::{Analysis, Unavailable};
pub use crate::cases::Extent;
use crate::parameters::Parameters;
use crate::table::Analyses;

/// How the equilibria of a table, or of a game with states, depend on one parameter, with the others at their values.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Thresholds {
    /// The name of the parameter.
    pub parameter: String,
    /// In increasing order, the values strictly inside its range round which the set of pure equilibria is not constant.
    pub pure: Vec<Real>,
    /// For two players, the same for the extreme equilibria's pairs of supports.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mixed: Option<Vec<Real>>,
    /// The intervals and points that make up the range, in increasing order.
    pub cases: Vec<TableCase>,
}

/// The values of a parameter at which the same formulas give the equilibria.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TableCase {
    /// Those values.
    #[serde(flatten)]
    pub extent: Extent,
    /// Every extreme equilibrium of two players, or else every pure one. `None` where a payoff divides by zero,
    /// or the probabilities of the states are no distribution.
    pub equilibria: Option<Vec<FormulaEquilibrium>>,
    /// In a constant-sum game, the value to the first player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

/// An equilibrium as formulas, written as a game's text would have them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FormulaEquilibrium {
    /// For each player, the probability of each strategy. A game with states has a list for each type, player by player.
    pub strategies: Vec<Vec<String>>,
    /// Each player's expected payoff.
    pub payoffs: Vec<String>,
}

impl Analyses<'_> {
    pub(crate) fn report_thresholds(&self) -> Result<Thresholds, Unavailable> {
        let (found, parameters) = (self.by_cases()?, self.table.parameters().expect("the analysis applies"));
        let counts = Vec::from_iter(self.table.strategies.iter().map(Vec::len));
        let budget = &mut self.results.allowance.budget(Analysis::Thresholds);
        Ok(Thresholds::of(found, parameters, &counts, &|one, _| Ok(one.payoffs.clone()), budget)?)
    }
}

impl Thresholds {
    /// An equilibrium's mixtures are over these `counts` of strategies, and it pays the players its `payoffs`.
    pub(crate) fn of(
        found: &ByCases,
        parameters: &Parameters,
        counts: &[usize],
        payoffs: &dyn Fn(&Equilibrium, &mut Budget) -> Budgeted<Vec<RationalFunction>>,
        budget: &mut Budget,
    ) -> Budgeted<Self> {
        let mixed = found.mixed.as_ref().map(|mixed| mixed.as_ref().map_err(|&why| why)).transpose()?;
        let (names, mut cases) = (parameters.names(), Vec::new());
        let texts = |formulas: &[RationalFunction]| Vec::from_iter(formulas.iter().map(|formula| formula.text(&names)));
        let mut write = |one: &Equilibrium| {
            let strategies =
                Vec::from_iter(counts.iter().enumerate().map(|(at, &count)| texts(&one.mixture(at, count))));
            budget.hold(strategies.iter().flatten().map(|text| text.len() + size_of::<String>()).sum())?;
            Ok(FormulaEquilibrium { strategies, payoffs: texts(&payoffs(one, budget)?) })
        };
        for (interval, all) in &found.fullest().cases {
            let equilibria =
                all.as_ref().map(|all| all.iter().map(&mut write).collect::<Budgeted<Vec<_>>>()).transpose()?;
            let first = equilibria.iter().flatten().next().filter(|_| found.value.is_some());
            cases.push(TableCase {
                extent: Extent::of(interval),
                value: first.map(|one| one.payoffs[0].clone()),
                equilibria,
            });
        }
        Ok(Self {
            parameter: names[parameters.varied].clone(),
            pure: found.pure.thresholds.clone(),
            mixed: mixed.map(|mixed| mixed.thresholds.clone()),
            cases,
        })
    }
}
