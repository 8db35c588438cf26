//! An equilibrium whose numbers are formulas.

use maximin_exact::algebra::RationalFunction;
use maximin_exact::{Budget, Budgeted, Rational, Real};

use crate::cases::agree_at;
use crate::table::Table;

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Equilibrium {
    /// The strategies that each player plays, in increasing order.
    pub supports: Vec<Vec<usize>>,
    /// The probability of each of those.
    pub probabilities: Vec<Vec<RationalFunction>>,
    pub payoffs: Vec<RationalFunction>,
}

impl Equilibrium {
    /// Everybody plays their strategy of `profile`, whether or not that is best.
    pub fn pure(table: &Table, profile: usize, payoffs: &[RationalFunction]) -> Self {
        Self {
            supports: table.choices(profile).into_iter().map(|strategy| vec![strategy]).collect(),
            probabilities: vec![vec![Rational::ONE.into()]; payoffs.len()],
            payoffs: payoffs.to_vec(),
        }
    }

    pub fn is_pure(&self) -> bool {
        self.supports.iter().all(|support| support.len() == 1)
    }

    /// The cells that are played, in increasing order.
    pub fn profiles(&self, table: &Table) -> Vec<usize> {
        let others = table.opposing_profiles(0, &self.supports);
        self.supports[0].iter().flat_map(|own| others.iter().map(move |base| base + own * table.stride(0))).collect()
    }

    /// A probability for each of the `count` strategies of `player`.
    pub fn mixture(&self, player: usize, count: usize) -> Vec<RationalFunction> {
        let mut mixture = vec![RationalFunction::default(); count];
        for (&strategy, probability) in self.supports[player].iter().zip(&self.probabilities[player]) {
            mixture[strategy] = probability.clone();
        }
        mixture
    }

    /// Sorts pure equilibria first.
    pub(super) fn sort(equilibria: &mut [Self]) {
        equilibria.sort_by_cached_key(|one| (one.supports.iter().map(Vec::len).sum::<usize>(), one.clone()));
    }

    fn formulas(&self) -> impl Iterator<Item = &RationalFunction> {
        self.probabilities.iter().flatten().chain(&self.payoffs)
    }

    /// Puts a number in the place of the parameter, at which all the formulas must be defined.
    pub(super) fn substitute(&mut self, parameter: usize, value: &Rational, budget: &mut Budget) -> Budgeted<()> {
        for formula in self.probabilities.iter_mut().flatten().chain(&mut self.payoffs) {
            *formula = formula.substituted(parameter, value, budget)?.expect("an equilibrium has no pole in its case");
        }
        Ok(())
    }

    /// Whether the two are the same equilibrium when the parameter is `point`.
    pub(super) fn agrees_at(&self, other: &Self, point: &Real, budget: &mut Budget) -> Budgeted<bool> {
        if self.supports != other.supports {
            return Ok(false);
        }
        for (f, g) in self.formulas().zip(other.formulas()) {
            if !agree_at(f, g, point, budget)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
