//! Expected payoffs, summed state by state as in their definition.

use maximin_exact::{Budget, Budgeted, Rational};

use super::model::{Bayesian, Behaviour, State};
use crate::mix;

/// What each action is expected to pay a type who knows only that it is this type, when the others follow `behaviour`.
/// All are 0 for a type of probability 0.
pub fn action_payoffs(
    game: &Bayesian,
    player: usize,
    own_type: usize,
    behaviour: &Behaviour,
    budget: &mut Budget,
) -> Budgeted<Vec<Rational>> {
    budget.spend(game.states.len())?;
    let mut totals = vec![Rational::ZERO; game.actions[player].len()];
    for (state, belief) in game.beliefs(player, own_type) {
        add_action_payoffs(&mut totals, &game.states[state], &belief, player, behaviour, budget)?;
    }
    Ok(totals)
}

/// Each player's expected payoff before the types are drawn.
pub fn ex_ante(game: &Bayesian, behaviour: &Behaviour, budget: &mut Budget) -> Budgeted<Vec<Rational>> {
    let mut totals = vec![Rational::ZERO; game.players.len()];
    for state in &game.states {
        for (cell, weight) in lottery(state, &state.probability, None, behaviour, budget)? {
            for (player, total) in totals.iter_mut().enumerate() {
                budget.add(total, &(&weight * state.table.payoff(cell, player)))?;
            }
        }
    }
    Ok(totals)
}

/// Adds `weight` times what each of `player`'s actions pays in this state.
pub(super) fn add_action_payoffs(
    totals: &mut [Rational],
    state: &State,
    weight: &Rational,
    player: usize,
    behaviour: &Behaviour,
    budget: &mut Budget,
) -> Budgeted<()> {
    let stride = state.table.stride(player);
    for (cell, weight) in lottery(state, weight, Some(player), behaviour, budget)? {
        budget.spend(20 * totals.len())?;
        for (action, total) in totals.iter_mut().enumerate() {
            budget.add(total, &(&weight * state.table.payoff(cell + action * stride, player)))?;
        }
    }
    Ok(())
}

/// The cells that may be played in this state, each with `weight` times its probability. A player who is `held` takes
/// their first action.
fn lottery(
    state: &State,
    weight: &Rational,
    held: Option<usize>,
    behaviour: &Behaviour,
    budget: &mut Budget,
) -> Budgeted<Vec<(usize, Rational)>> {
    let mut cells = vec![(0, weight.clone())];
    for player in (0..behaviour.len()).filter(|&player| Some(player) != held) {
        let (mixture, stride) = (&behaviour[player][state.types[player]], state.table.stride(player));
        let played = mix::support(mixture);
        budget.spend(40 + mixture.len() + 20 * cells.len() * played.len())?;
        let longer = cells
            .iter()
            .flat_map(|(cell, weight)| played.iter().map(move |&at| (cell + at * stride, weight * &mixture[at])));
        cells = budget.collect(longer)?;
    }
    Ok(cells)
}
