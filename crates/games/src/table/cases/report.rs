//! The cases of a table, as a report lists them.

use maximin_exact::algebra::RationalFunction;
use maximin_exact::{Budget, Budgeted, Real};
use serde::Serialize;

use super::equilibrium::Equilibrium;
use crate::analysis::{Analysis, Unavailable};
pub use crate::cases::Extent;
use crate::table::{Analyses, Table};

/// How the equilibria of a table depend on one parameter, with the others at their values.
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
    /// Every extreme equilibrium of two players, or else every pure one. `None` where a payoff divides by zero.
    pub equilibria: Option<Vec<FormulaEquilibrium>>,
    /// In a constant-sum game, the value to the first player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

/// An equilibrium as formulas, written as a game's text would have them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FormulaEquilibrium {
    /// For each player, the probability of each strategy.
    pub strategies: Vec<Vec<String>>,
    /// Each player's expected payoff.
    pub payoffs: Vec<String>,
}

impl Analyses<'_> {
    pub(crate) fn report_thresholds(&self) -> Result<Thresholds, Unavailable> {
        let (found, parameters) = (self.by_cases()?, self.table.parameters().expect("the analysis applies"));
        let mixed = found.mixed.as_ref().map(|mixed| mixed.as_ref().map_err(|&why| why)).transpose()?;
        let (names, budget) = (parameters.names(), &mut self.results.allowance.budget(Analysis::Thresholds));
        let mut cases = Vec::new();
        for (interval, all) in &found.fullest().cases {
            let write = |one| written(self.table, one, &names, budget);
            let equilibria = all.as_ref().map(|all| all.iter().map(write).collect::<Budgeted<Vec<_>>>()).transpose()?;
            let first = equilibria.iter().flatten().next().filter(|_| found.value.is_some());
            cases.push(TableCase {
                extent: Extent::of(interval),
                value: first.map(|one| one.payoffs[0].clone()),
                equilibria,
            });
        }
        Ok(Thresholds {
            parameter: names[parameters.varied].clone(),
            pure: found.pure.thresholds.clone(),
            mixed: mixed.map(|mixed| mixed.thresholds.clone()),
            cases,
        })
    }
}

fn written(table: &Table, one: &Equilibrium, names: &[String], budget: &mut Budget) -> Budgeted<FormulaEquilibrium> {
    let texts = |formulas: &[RationalFunction]| Vec::from_iter(formulas.iter().map(|formula| formula.text(names)));
    let strategies =
        Vec::from_iter((0..table.players.len()).map(|player| texts(&one.mixture(player, table.count(player)))));
    budget.hold(strategies.iter().flatten().map(|text| text.len() + size_of::<String>()).sum())?;
    Ok(FormulaEquilibrium { strategies, payoffs: texts(&one.payoffs) })
}
