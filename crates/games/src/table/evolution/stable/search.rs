//! Every evolutionarily stable strategy.

use std::cmp::Reverse;

use maximin_exact::{Budget, Budgeted, Rational};

use super::faces;
use super::verdict::Verdict;
use crate::Analysis;
use crate::mix::{MixedStrategy, pure, support};
use crate::table::Analyses;

/// For symmetric tables.
impl Analyses<'_> {
    /// Those that play the fewest strategies come first.
    pub fn stable_strategies(&self) -> Budgeted<&Vec<MixedStrategy>> {
        self.results.keep(Analysis::StableStrategies, |budget| {
            let (payoffs, mut found) = (self.symmetric_payoffs(), Vec::new());
            if self.is_constant_sum() {
                return self.strict_symmetric_equilibria(budget);
            }
            let alive = &self.strict_removals()?.1[0];
            // Few searches end without trying the supports of three strategies.
            budget.has_room(alive.len().pow(2), 10 * alive.len())?;
            faces::visit(payoffs, alive, budget, &mut |mixture, budget| {
                if Verdict::of(payoffs, &mixture, budget)?.is_stable() {
                    budget.spend_on_printing(&mixture)?;
                    found.push(mixture);
                }
                Ok(true)
            })?;
            found.sort_by_cached_key(|mixture| rank(mixture));
            Ok(found)
        })
    }

    /// Where the payoffs have a constant sum, any other best response does just as well against itself as the
    /// incumbent does against it. So only these are stable.
    fn strict_symmetric_equilibria(&self, budget: &mut Budget) -> Budgeted<Vec<MixedStrategy>> {
        let (payoffs, count) = (self.symmetric_payoffs(), self.table.count(0));
        budget.spend(count * count)?;
        let is_strict = |&own: &usize| (0..count).all(|row| row == own || payoffs[(row, own)] < payoffs[(own, own)]);
        Ok((0..count).filter(is_strict).map(|own| pure(count, own)).collect())
    }

    pub(crate) fn report_stable_strategies(&self) -> Budgeted<Vec<MixedStrategy>> {
        self.stable_strategies().cloned()
    }
}

/// The place of a mixture in a list.
pub fn rank(mixture: &[Rational]) -> (usize, Vec<usize>, Reverse<MixedStrategy>) {
    let played = support(mixture);
    (played.len(), played, Reverse(mixture.to_vec()))
}
