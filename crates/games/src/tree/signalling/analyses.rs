//! The results about a tree that is a signalling game.

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted, Real};

use super::equilibrium::SignallingEquilibrium;
use super::ranges::Ranges;
use super::search::Solved;
use super::shape::SignallingGame;
use crate::analysis::Analysis;
use crate::cases::ends;
use crate::tree::Analyses;
use crate::tree::beliefs::Assessment;
use crate::tree::beliefs::check::is_weak_perfect_bayesian;

/// The most work for following the candidates along a parameter, which a moving slider waits for.
const WORK_FOR_RANGES: u64 = 20_000_000;

impl Analyses<'_> {
    pub fn signalling_game(&self) -> Option<&SignallingGame> {
        self.results.once(|| SignallingGame::of(self.tree)).as_ref()
    }

    pub fn is_signalling_game(&self) -> bool {
        self.signalling_game().is_some()
    }

    /// `None` unless the tree is a signalling game.
    pub fn signalling(&self) -> Budgeted<Option<&Solved>> {
        let Some(game) = self.signalling_game() else { return Ok(None) };
        self.results.keep(Analysis::Signalling, |budget| self.checked_signalling(game, budget)).map(Some)
    }

    fn checked_signalling(&self, game: &SignallingGame, budget: &mut Budget) -> Budgeted<Solved> {
        let solved = Solved::of(game, budget)?;
        for one in &solved.equilibria {
            let (behaviour, beliefs) = (game.behaviour(self.tree, one), game.beliefs_by_set(self.tree, one));
            let holds = is_weak_perfect_bayesian(self.tree, &Assessment { behaviour, beliefs }, budget)?;
            assert!(holds, "an equilibrium of a signalling game is perfect Bayesian");
        }
        Ok(solved)
    }

    /// `None` unless the tree is a signalling game with a parameter, and within the method.
    pub fn signalling_ranges(&self) -> Budgeted<Option<&Ranges>> {
        let Some(game) = self.signalling_game().filter(|_| self.tree.parameters().is_some()) else { return Ok(None) };
        let follow = |budget: &mut Budget| Ranges::of(self.tree, game, budget);
        let follow = |budget: &mut Budget| Ok(budget.lend(WORK_FOR_RANGES, follow)?.flatten());
        self.results.keep(Analysis::Signalling, follow).map(Option::as_ref)
    }

    /// The values of the parameter at which a pure strategy of the sender begins or ceases to be in an equilibrium.
    pub fn signalling_thresholds(&self) -> Vec<Real> {
        let Ok(Some(ranges)) = self.signalling_ranges() else { return Vec::new() };
        let all = ranges.candidates.iter().filter_map(|(_, values)| values.as_ref()).flatten().flat_map(ends);
        all.filter(|end| !ranges.domain.iter().flat_map(ends).contains(end)).sorted().dedup().cloned().collect()
    }

    pub(crate) fn report_signalling(&self) -> Budgeted<Vec<SignallingEquilibrium>> {
        let all = self.signalling()?.map_or(&[][..], |solved| &solved.equilibria);
        let mixtures = all.iter().flat_map(|one| [&one.sender, &one.replies, &one.beliefs]).flatten();
        let numbers = mixtures.chain(all.iter().map(|one| &one.type_payoffs)).flatten();
        self.results.allowance.budget(Analysis::Signalling).spend_on_printing(numbers)?;
        Ok(all.to_vec())
    }
}
