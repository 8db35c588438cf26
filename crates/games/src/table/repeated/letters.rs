//! The least discount factor of a cell, as a formula in the table's parameters.

use maximin_exact::algebra::{RationalFunction, Relation};
use maximin_exact::{Budget, Budgeted};

use super::grim::{Trigger, alternatives, choosers};
use super::stage::{Outcome, Profile};
use crate::grim::{Derivation, InLetters, Temptation};
use crate::table::{Analyses, Formulas, Table};

/// The work allowed for the formulas, which the numbers do not wait for.
const ATTEMPT: u64 = 20_000_000;

struct Letters<'a> {
    table: &'a Table,
    formulas: &'a Formulas,
    derivation: Derivation,
}

impl Letters<'_> {
    fn payoff(&mut self, cell: usize, player: usize, budget: &mut Budget) -> Budgeted<Option<RationalFunction>> {
        self.derivation.function(&self.formulas.payoff(cell, player), budget)
    }

    /// The payoff of `player` in `cell`, which is taken to be no less than in any of the `rivals`.
    fn best(
        &mut self,
        cell: usize,
        player: usize,
        rivals: &mut dyn Iterator<Item = (usize, usize)>,
        budget: &mut Budget,
    ) -> Budgeted<Option<RationalFunction>> {
        let Some(best) = self.payoff(cell, player, budget)? else { return Ok(None) };
        for (_, rival) in rivals {
            let Some(rival) = self.payoff(rival, player, budget)? else { return Ok(None) };
            self.derivation.assume(&best, Relation::AtLeast, &rival, budget)?;
        }
        Ok(Some(best))
    }

    fn temptation(
        &mut self,
        cell: usize,
        (player, strategy): (usize, usize),
        threat: &Profile,
        budget: &mut Budget,
    ) -> Budgeted<Option<Temptation<RationalFunction>>> {
        let (table, &Profile::Pure(threat)) = (self.table, threat) else { return Ok(None) };
        for other in choosers(table) {
            if self.best(threat, other, &mut alternatives(table, threat, other), budget)?.is_none() {
                return Ok(None);
            }
        }
        let (_, to) = alternatives(table, cell, player).find(|&(at, _)| at == strategy).expect("it is a deviation");
        let deviate = self.best(to, player, &mut alternatives(table, cell, player), budget)?;
        let all = self.payoff(cell, player, budget)?.zip(deviate).zip(self.payoff(threat, player, budget)?);
        Ok(all.map(|((keep, deviate), punish)| Temptation { player, keep, deviate, punish }))
    }
}

impl Analyses<'_> {
    /// With the same deviations and `threats` as at the stated values. `None` if there are no parameters, a threat is
    /// mixed, or the `trigger` has no least discount factor above 0.
    pub fn trigger_in_letters(
        &self,
        cell: usize,
        threats: &[&Outcome],
        trigger: &Trigger,
        budget: &mut Budget,
    ) -> Budgeted<Option<InLetters>> {
        let table = self.table;
        let Some((parameters, formulas)) = table.parameters().zip(table.formulas.as_deref()) else { return Ok(None) };
        let derive = |budget: &mut Budget| {
            let (mut letters, mut all) =
                (Letters { table, formulas, derivation: Derivation::new(parameters) }, Vec::new());
            for deviation in choosers(table).zip(trigger.deviations.iter().copied()) {
                let threat = &threats[deviation.0].profile;
                let Some(temptation) = letters.temptation(cell, deviation, threat, budget)? else { return Ok(None) };
                all.push(temptation);
            }
            letters.derivation.finish(all, budget)
        };
        Ok(budget.lend(ATTEMPT, derive)?.flatten())
    }
}
