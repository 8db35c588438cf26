//! Pairing strategies: disjoint pairs of free elements, with a pair in every live set.

use maximin_exact::Budget;

use super::blocking::BlockingTask;
use super::check::{free_and_distinct, sets_to_block};
use super::{Conclusion, pair_search};
use crate::positional::{Element, Positional, State};

/// Neither way to find pairs gets anywhere when the live sets have more free elements than this together.
const MOST_MEMBERS: usize = 1 << 19;

#[derive(Clone, Debug, PartialEq)]
pub struct Pairing {
    pub conclusion: Conclusion,
    /// What the blocker, who is to move, claims first. The sets through it need no pair.
    pub first: Option<Element>,
    pub pairs: Vec<[Element; 2]>,
}

pub(super) fn find(game: &Positional, state: &State, task: &BlockingTask, budget: &mut Budget) -> Option<Pairing> {
    if game.bias[task.builder] != 1 || task.live.is_empty() {
        return None;
    }
    let (sets, count) = (&task.rests(state, MOST_MEMBERS)?, state.owners.len());
    budget.spend(50 * sets.len()).ok()?;
    let found = pair_search::by_matching(sets, count, budget)
        .or_else(|| pair_search::by_search(sets, count, false, budget))
        .or_else(|| (state.mover != task.builder).then(|| pair_search::by_search(sets, count, true, budget))?)?;
    let (single, pairs): (Vec<_>, Vec<_>) = found.into_iter().partition(|[a, b]| a == b);
    Some(Pairing { conclusion: task.conclusion, first: single.first().map(|pair| pair[0]), pairs })
}

impl Pairing {
    pub(crate) fn holds(&self, game: &Positional, state: &State) -> bool {
        let Some(sets) = sets_to_block(game, state, self.conclusion) else { return false };
        let blocker = self.conclusion.favours();
        let is_blocked = |set: &&[Element]| {
            let has = |element: &Element| set.binary_search(element).is_ok();
            self.first.iter().any(has) || self.pairs.iter().any(|pair| pair.iter().all(has))
        };
        // With two claims in a turn, the builder would take both of a pair.
        game.bias[1 - blocker] == 1
            && (self.first.is_none() || state.mover == blocker)
            && free_and_distinct(state, self.pairs.iter().flatten().chain(&self.first))
            && sets.iter().all(is_blocked)
    }
}
