//! The stable strategies at every value of a parameter.

use maximin_exact::algebra::RationalFunction;
use maximin_exact::{Budget, Budgeted, Real};
use serde::Serialize;

use super::cases_search;
use crate::analysis::{Analysis, Unavailable};
use crate::cases::{Extent, function_of};
use crate::table::cases::pieces::pieces;
use crate::table::cases::{Equilibrium, STABLE_CASES, STAYS_SYMMETRIC, Solution};
use crate::table::{Analyses, Formulas};

/// The most work for comparing the two players' formulas.
const WORK_FOR_SYMMETRY: u64 = 20_000_000;

/// How the evolutionarily stable strategies of a symmetric table depend on one parameter, with the others at their values.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct StableCases {
    /// The name of the parameter.
    pub parameter: String,
    /// In increasing order, the values strictly inside its range round which the stable strategies' supports are not constant.
    pub thresholds: Vec<Real>,
    /// The intervals and points that make up the range, in increasing order.
    pub cases: Vec<StableCase>,
}

/// The values of a parameter at which the same formulas give the evolutionarily stable strategies.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct StableCase {
    /// Those values.
    #[serde(flatten)]
    pub extent: Extent,
    /// Each stable strategy, as a formula for every probability. `None` where a payoff divides by zero.
    pub strategies: Option<Vec<Vec<String>>>,
}

impl Analyses<'_> {
    /// Whether the table has parameters, and is symmetric at every value of the one that varies.
    pub fn stays_symmetric(&self) -> bool {
        let compare = || self.has_mirrored_formulas(self.formulas(), &mut Budget::of(WORK_FOR_SYMMETRY)) == Ok(true);
        self.has_parameters() && self.is_symmetric() && *self.results.lasting(STAYS_SYMMETRIC, compare)
    }

    fn has_mirrored_formulas(&self, formulas: &Formulas, budget: &mut Budget) -> Result<bool, Unavailable> {
        let (count, parameters) = (self.table.count(0), &formulas.parameters);
        for at in 0..count * count {
            budget.spend(100)?;
            let (own, other) = (formulas.payoff(at, 0), formulas.payoff(at % count * count + at / count, 1));
            if own != other && function_of(&own, parameters, budget)? != function_of(&other, parameters, budget)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// For a table that stays symmetric. Each stable strategy is the mixture of one player, and its `payoffs` are what
    /// each pure strategy earns against it.
    pub fn stable_cases(&self) -> Result<&Solution, Unavailable> {
        let find = || -> Result<Solution, Unavailable> {
            let (formulas, budget) = (self.formulas(), &mut self.results.allowance.budget(Analysis::StableCases));
            budget.has_room(self.table.profile_count(), 200 * self.table.count(0))?;
            let pieces = pieces(self.table, formulas, budget)?;
            Ok(Solution::of(&pieces, formulas.parameters.varied, &cases_search::stable, budget)?)
        };
        self.results.lasting(STABLE_CASES, find).as_ref().map_err(Clone::clone)
    }

    /// For two strategies: how much more each earns against itself than the other does against it, in all the parameters.
    /// `None` unless each payoff is one quotient of polynomials, and the same for both players.
    pub fn leads_in_letters(&self, budget: &mut Budget) -> Budgeted<Option<[RationalFunction; 2]>> {
        let mut payoffs = Vec::new();
        for (profile, player) in [(0, 0), (2, 0), (3, 0), (1, 0), (0, 1), (1, 1), (3, 1), (2, 1)] {
            let Ok(formula) = self.formulas().payoff(profile, player).pieces(budget)? else { return Ok(None) };
            let mut values = formula.pieces.into_iter().filter_map(|piece| piece.value);
            let (Some(value), None) = (values.next(), values.next()) else { return Ok(None) };
            payoffs.push(value);
        }
        let leads = [payoffs[0].minus(&payoffs[1], budget)?, payoffs[2].minus(&payoffs[3], budget)?];
        Ok((payoffs[..4] == payoffs[4..]).then_some(leads))
    }

    pub(crate) fn report_stable_cases(&self) -> Result<StableCases, Unavailable> {
        let (found, parameters) = (self.stable_cases()?, &self.formulas().parameters);
        let names = parameters.names();
        let texts = |one: &Equilibrium| one.mixture(0, self.table.count(0)).iter().map(|it| it.text(&names)).collect();
        let cases = found.cases.iter().map(|(interval, all)| StableCase {
            extent: Extent::of(interval),
            strategies: all.as_ref().map(|all| all.iter().map(texts).collect()),
        });
        let (parameter, thresholds) = (names[parameters.varied].clone(), found.thresholds.clone());
        Ok(StableCases { parameter, thresholds, cases: cases.collect() })
    }
}
