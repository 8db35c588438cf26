//! Iterated elimination of strictly dominated actions, type by type.

use maximin_exact::{Budget, Budgeted};

use super::search::{BestResponses, Remaining};
use super::weighted::Weighted;

/// A type expects more from the action `by` than from `action`, whichever remaining actions the others' types take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Removal {
    /// From 0. A removal relies only on those of earlier rounds.
    pub round: usize,
    pub player: usize,
    pub own_type: usize,
    pub action: usize,
    pub by: usize,
}

/// Every removal is right. With two players none is missed; with more, a dominated action may remain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Elimination {
    pub removals: Vec<Removal>,
    pub remaining: Remaining,
}

pub(super) fn eliminate(game: &Weighted, budget: &mut Budget) -> Budgeted<Elimination> {
    let (mut removals, mut remaining) = (Vec::new(), game.actions());
    for round in 0.. {
        let earlier = removals.len();
        for (player, own) in remaining.iter().enumerate() {
            for own_type in 0..own.len() {
                let found = game.dominated((player, own_type), &remaining, usize::MAX, budget)?;
                removals.extend(found.into_iter().map(|(action, by)| Removal { round, player, own_type, action, by }));
            }
        }
        if removals.len() == earlier {
            break;
        }
        for removal in &removals[earlier..] {
            let left = &mut remaining[removal.player][removal.own_type];
            budget.spend(left.len())?;
            left.retain(|&action| action != removal.action);
        }
    }
    Ok(Elimination { removals, remaining })
}
