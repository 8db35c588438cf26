//! Counting the positions, endings and plays of a small board, in all and up to symmetry.

use maximin_exact::{Budget, Budgeted};
use rustc_hash::FxHashMap;

use super::isomorphism::{Hypergraph, MOST_SYMMETRIES, Renaming};
use super::{Move, Positional, Rules, State, Winner};

/// The most free elements of a board that is counted.
const MOST_FREE: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    /// The present one is among them.
    pub positions: u64,
    /// Both by the winner: the first role, the second, and neither.
    pub endings: [u64; 3],
    pub plays: [u64; 3],
}

#[derive(Debug, PartialEq, Eq)]
pub struct Census {
    pub in_all: Count,
    /// How many symmetries keep the present position, and the count when alike positions are one. There is none for
    /// a board that lists no sets, or has too many symmetries.
    pub up_to_symmetry: Option<(usize, Count)>,
}

impl Census {
    /// Whether the board is small, and every move claims one element.
    pub fn is_possible(game: &Positional, state: &State) -> bool {
        state.free().count() <= MOST_FREE && !game.rules.has_waiter() && game.rules != Rules::MonotoneAvoiderEnforcer
    }

    pub fn of(game: &Positional, state: &State, budget: &mut Budget) -> Budgeted<Self> {
        let keeps_owner = |from: usize, to: usize| state.owners[from] == state.owners[to];
        let mut up_to_symmetry = None;
        if let Some(sets) = Hypergraph::of(&game.board, budget)? {
            let group = sets.renamings(&sets, &keeps_owner, MOST_SYMMETRIES + 1, budget)?;
            if group.len() <= MOST_SYMMETRIES {
                up_to_symmetry = Some((group.len(), count(game, state, &group, budget)?));
            }
        }
        Ok(Self { in_all: count(game, state, &[], budget)?, up_to_symmetry })
    }
}

/// Move by move, with the number of plays that reach each position.
fn count(game: &Positional, start: &State, group: &[Renaming], budget: &mut Budget) -> Budgeted<Count> {
    let (mut count, mut level) = (Count::default(), FxHashMap::from_iter([(start.clone(), 1)]));
    while !level.is_empty() {
        let mut next = FxHashMap::default();
        for (state, plays) in level {
            count.positions += 1;
            if let Some(ending) = game.ending_within(&state, budget)? {
                let result = if let Winner::Side(side) = ending.winner { side } else { 2 };
                count.endings[result] += 1;
                count.plays[result] += plays;
                continue;
            }
            let mut reached = Vec::new();
            for claim in state.free() {
                budget.spend((10 + 2 * group.len()) * state.owners.len())?;
                let after = least_image(game.after(&state, &Move::Claim(claim)), group);
                if !reached.contains(&after) {
                    reached.push(after);
                }
            }
            reached.into_iter().for_each(|after| *next.entry(after).or_default() += plays);
        }
        level = next;
    }
    Ok(count)
}

fn least_image(state: State, group: &[Renaming]) -> State {
    let owner = |&element: &usize| state.owners[element];
    match group.iter().min_by(|a, b| a.iter().map(owner).cmp(b.iter().map(owner))) {
        Some(least) => State { owners: least.iter().map(owner).collect(), ..state },
        None => state,
    }
}
