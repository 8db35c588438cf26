//! A game whose worths are functions of the parameters.

use maximin_exact::algebra::RationalFunction;
use maximin_exact::{Budget, Budgeted, Rational};

use crate::coalitional::coalition::Coalition;
use crate::coalitional::least_core::Balanced;
use crate::coalitional::shapley::arrival_chances;

/// What it takes to add a multiple of a short function to another.
const STEP: usize = 300;

/// A function for each coalition, in the order of [`Coalition::all`].
#[derive(Clone, PartialEq)]
pub struct Functions(pub Vec<RationalFunction>);

impl Functions {
    pub fn players(&self) -> usize {
        self.0.len().ilog2() as usize
    }

    pub fn grand(&self) -> &RationalFunction {
        &self.0[self.0.len() - 1]
    }

    /// The sum of the coalitions' functions, each times its weight.
    pub fn weighted(
        &self,
        weights: &mut dyn Iterator<Item = (Coalition, Rational)>,
        budget: &mut Budget,
    ) -> Budgeted<RationalFunction> {
        let mut sum = RationalFunction::default();
        for (coalition, weight) in weights.filter(|(coalition, _)| !self.0[coalition.0].is_zero()) {
            budget.spend(STEP)?;
            sum = sum.plus(&self.0[coalition.0].scaled(&weight), budget)?;
        }
        Ok(sum)
    }

    pub fn demand(&self, balanced: &Balanced, budget: &mut Budget) -> Budgeted<RationalFunction> {
        self.weighted(&mut balanced.iter().cloned(), budget)
    }

    pub fn shapley(&self, budget: &mut Budget) -> Budgeted<Vec<RationalFunction>> {
        let (players, chances) = (self.players(), arrival_chances(self.players()));
        let value = |player: usize| {
            let weight = |coalition: Coalition| match coalition.has(player) {
                true => (coalition, chances[coalition.size() - 1].clone()),
                false => (coalition, -&chances[coalition.size()]),
            };
            self.weighted(&mut Coalition::all(players).map(weight), budget)
        };
        (0..players).map(value).collect()
    }
}
