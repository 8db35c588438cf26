//! What the JSON shows of a repeated table.

use maximin_exact::{Budget, Budgeted, Rational};
use serde::Serialize;

use crate::Analysis;
use crate::table::Analyses;

/// What a two-player table allows when it is played again and again.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Repeated {
    /// For each player, the least that the other can hold them to with a mixture. It is also their security level.
    pub minmax: [Rational; 2],
    /// The same when the other plays a pure strategy.
    pub pure_minmax: [Rational; 2],
    /// Every profile that grim trigger sustains.
    pub grim_trigger: Vec<GrimTrigger>,
}

/// A profile that is played for ever, because a deviation is followed for ever by the pure equilibrium worst for the deviator.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GrimTrigger {
    /// A row and a column, counted from 0.
    pub profile: [usize; 2],
    /// The least discount factor from which on nobody gains by a deviation. It is below 1.
    pub discount: Rational,
}

impl Analyses<'_> {
    pub(crate) fn report_repeated(&self) -> Budgeted<Repeated> {
        let players = self.minmax().map(|all| [&all[0], &all[1]])?;
        let grim_trigger = self.grim_triggers(&mut self.results.allowance.budget(Analysis::Repeated))?;
        let pure_minmax = players.map(|own| own.pure.upper.clone());
        Ok(Repeated { minmax: players.map(|own| own.mixed.clone()), pure_minmax, grim_trigger })
    }

    fn grim_triggers(&self, budget: &mut Budget) -> Budgeted<Vec<GrimTrigger>> {
        // With a constant sum, a profile that pays both players the value and tempts neither is a saddle point.
        if self.is_constant_sum() {
            let cases = self.worst_cases();
            budget.hold(cases.saddle_count().saturating_mul(size_of::<GrimTrigger>()))?;
            return Ok(cases
                .saddle_points()
                .map(|profile| GrimTrigger { profile, discount: Rational::ZERO })
                .collect());
        }
        let (table, equilibria) = (self.table, self.pure_equilibria()?);
        let worst = |player| equilibria.iter().map(|&cell| table.payoff(cell, player)).min();
        let [Some(row), Some(column)] = [0, 1].map(worst) else { return Ok(Vec::new()) };
        let sustained = self.sustained(&[row, column], budget)?;
        budget.spend_on_printing(sustained.iter().map(|(_, discount)| discount))?;
        let columns = table.count(1);
        let listed = |(cell, discount)| GrimTrigger { profile: [cell / columns, cell % columns], discount };
        Ok(sustained.into_iter().map(listed).collect())
    }
}
