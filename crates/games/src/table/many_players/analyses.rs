//! The search for every equilibrium, as an analysis of a table.

use itertools::Itertools;
use maximin_exact::{Budgeted, Stopped, grouped};

use super::equilibrium::{ManyPlayerEquilibria, MixedEquilibrium, Supports};
use super::number::ProvedNumber;
use super::search::Search;
use super::ties;
use crate::analysis::{Analysis, Unavailable};
use crate::limits::PROFILES_TO_MIX;
use crate::table::Analyses;

/// What became of the supports. The last three counts add up to `undominated`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SupportCounts {
    /// All of the table's, if they can be counted in a word.
    pub total: Option<u64>,
    /// Those in which no strategy is dominated while the others keep to theirs.
    pub undominated: usize,
    /// Proved to have no equilibrium.
    pub excluded: usize,
    /// With equilibria that have no tie.
    pub proved: usize,
    /// Left to exact algebra.
    pub tied: usize,
}

/// Small supports first, and then as in a dictionary.
fn order(supports: Supports) -> (usize, Supports) {
    (supports.iter().map(Vec::len).sum(), supports)
}

fn by_probabilities(a: &MixedEquilibrium, b: &MixedEquilibrium) -> std::cmp::Ordering {
    // No probability is negative, so the bits of two are in the same order as they are.
    let [a, b] = [a, b].map(|one| one.strategies.iter().flatten().map(|weight| weight.to_f64().to_bits()));
    b.cmp(a)
}

impl Analyses<'_> {
    pub fn has_many_players(&self) -> bool {
        self.table.players.len() > 2
    }

    /// Whether strict dominance leaves too many profiles for any budget.
    pub fn has_too_many_to_mix(&self) -> Budgeted<bool> {
        Ok(self.strict_removals()?.1.iter().map(Vec::len).product::<usize>() > PROFILES_TO_MIX)
    }

    fn searched(&self) -> Budgeted<&(ManyPlayerEquilibria, SupportCounts)> {
        self.results.keep(Analysis::IsolatedEquilibria, |budget| {
            if self.has_too_many_to_mix()? {
                return Err(Stopped::OutOfWork);
            }
            let Search { isolated, mut tied, undominated } =
                Search::of(self.table, &self.strict_removals()?.1, budget)?;
            let proved = isolated.iter().map(MixedEquilibrium::supports).dedup().count();
            let total = self.table.strategies.iter().try_fold(1_u64, |total, labels| {
                total.checked_mul(1_u64.checked_shl(u32::try_from(labels.len()).ok()?)? - 1)
            });
            let excluded = undominated - proved - tied.len();
            let counts = SupportCounts { total, undominated, excluded, proved, tied: tied.len() };
            tied.sort_by_key(|supports| order(supports.clone()));
            let mut found = ties::settle(self.table, &tied, budget)?;
            if found.undecided.iter().any(|one| one.supports.iter().all(|support| support.len() == 2))
                && let Some(game) = self.symmetric_game()
            {
                let mut symmetric = game.simple_roots(budget)?;
                symmetric.retain(|one| !found.isolated.contains(one));
                found.isolated.extend(symmetric);
            }
            found.isolated.extend(isolated);
            found
                .isolated
                .sort_by(|a, b| order(a.supports()).cmp(&order(b.supports())).then_with(|| by_probabilities(a, b)));
            Ok((found, counts))
        })
    }

    pub fn many_player_equilibria(&self) -> Budgeted<&ManyPlayerEquilibria> {
        Ok(&self.searched()?.0)
    }

    pub fn support_counts(&self) -> Budgeted<&SupportCounts> {
        Ok(&self.searched()?.1)
    }

    pub(crate) fn report_isolated_equilibria(&self) -> Result<ManyPlayerEquilibria, Unavailable> {
        if self.has_too_many_to_mix()? {
            return Err(Unavailable::PastLimit(format!(
                "isolated_equilibria is left out. Strict dominance leaves more than the limit of {} profiles.",
                grouped(PROFILES_TO_MIX)
            )));
        }
        let found = self.many_player_equilibria()?;
        let all = found.isolated.iter().chain(found.continua.iter().map(|continuum| &continuum.member));
        let numbers = all.flat_map(|one| one.strategies.iter().flatten().chain(&one.payoffs));
        let mut budget = self.results.allowance.budget(Analysis::IsolatedEquilibria);
        budget.spend_on_printing(numbers.filter_map(ProvedNumber::as_rational))?;
        Ok(found.clone())
    }
}
