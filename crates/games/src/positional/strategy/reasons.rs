//! Looks for a short reason that closes a case.

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted};

use super::check::Checker;
use super::position::{Choice, Position};
use super::templates;
use super::tree::Reason;
use crate::positional::proofs::{self, Proof};
use crate::positional::tally::SetTally;
use crate::positional::{Goal, Rules, State};

/// The most work that goes on a pairing or a chain in one position.
const WORK: u64 = 300_000;

/// A reason that the checker accepts.
pub fn find(checker: Checker, position: &Position, budget: &mut Budget) -> Budgeted<Option<Reason>> {
    let (Checker { game, aim }, state) = (checker, &position.state);
    if let Some(ending) = game.ending_within(state, budget)? {
        return Ok(aim.is_met_by(&ending).then(|| Reason::ended(&ending)));
    }
    if checker.closes(&Reason::Settled, position, budget)? {
        return Ok(Some(Reason::Settled));
    }
    let proposed = match (game.rules, &game.board.goal) {
        _ if position.mover() == aim.side => {
            let fits = |claims: &Choice| claims.len() <= *position.sizes(game).end();
            threats(checker, state, budget)?.into_iter().find(fits).map(Reason::Completes)
        }
        (Rules::ClientWaiter, _) => {
            budget.spend(10 * game.board.goal.members())?;
            SetTally::new(game, state).threats(0, budget)?.first().copied().map(Reason::Inevitable)
        }
        (Rules::WaiterClient, _) => {
            budget.spend(50 * game.board.goal.members())?;
            checker.average_sets(state).map(Reason::Average)
        }
        (Rules::MakerBreaker, &Goal::HexChain(size)) => {
            budget.lend(WORK, |budget| templates::chain(size, state, aim.side, budget))?.flatten().map(Reason::Chain)
        }
        // Blocking does not win where both sides have sets.
        (Rules::MakerMaker, _) if !aim.is_draw() => None,
        _ => match budget.lend(WORK, |budget| Ok(proofs::blocking(game, state, aim.opponent(), budget)))?.flatten() {
            Some(Proof::Pairing(pairing)) => Some(Reason::Pairing(pairing)),
            Some(Proof::Potential(potential)) => Some(Reason::Potential(potential.into())),
            _ => None,
        },
    };
    Ok(match proposed {
        Some(reason) if checker.closes(&reason, position, budget)? => Some(reason),
        _ => None,
    })
}

/// The claims with which the holder would complete a set in one turn, the fewest first.
pub fn threats(Checker { game, aim }: Checker, state: &State, budget: &mut Budget) -> Budgeted<Vec<Choice>> {
    if !game.rules.is_making() || game.rules.winner_by_set(aim.side).is_none() {
        return Ok(Vec::new());
    }
    budget.spend(10 * game.board.goal.members() + 100 * state.owners.len())?;
    let mut tally = SetTally::new(game, state);
    if tally.network.is_some() {
        return Ok(tally.threats(aim.side, budget)?.into_iter().map(|claim| vec![claim]).collect());
    }
    let near = tally.alive(aim.side).filter(|&(_, lacking)| lacking <= game.bias[aim.side]);
    let rests = near.map(|(set, _)| set.iter().copied().filter(|&at| state.owners[at].is_none()).collect_vec());
    Ok(rests.sorted_by_key(|rest| (rest.len(), rest.clone())).dedup().collect())
}
