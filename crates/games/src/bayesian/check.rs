//! The definition of a Bayesian equilibrium, as a test that shares no code with the searches.

use maximin_exact::{Budget, Budgeted, Rational};

use super::model::{Bayesian, Behaviour};
use super::payoffs::add_action_payoffs;
use crate::mix;

/// A type that plays an action although another is expected to pay it more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deviation {
    pub player: usize,
    pub own_type: usize,
    pub played: usize,
    /// The type's first best response.
    pub better: usize,
}

/// The first type that gains by changing alone. `None` exactly when `behaviour` is a Bayesian equilibrium.
pub fn deviation(game: &Bayesian, behaviour: &Behaviour, budget: &mut Budget) -> Budgeted<Option<Deviation>> {
    for (player, mixtures) in behaviour.iter().enumerate() {
        // Bayes' rule would divide all of a type's totals by one number, which changes no comparison.
        let mut totals = vec![vec![Rational::ZERO; game.actions[player].len()]; mixtures.len()];
        for state in &game.states {
            add_action_payoffs(&mut totals[state.types[player]], state, &state.probability, player, behaviour, budget)?;
        }
        for (own_type, (totals, mixture)) in totals.iter().zip(mixtures).enumerate() {
            let better = (0..totals.len()).rev().max_by_key(|&action| &totals[action]).unwrap_or(0);
            if let Some(played) = mix::support(mixture).into_iter().find(|&action| totals[action] < totals[better]) {
                return Ok(Some(Deviation { player, own_type, played, better }));
            }
        }
    }
    Ok(None)
}
