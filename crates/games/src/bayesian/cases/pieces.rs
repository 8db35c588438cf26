//! The prior and the payoffs as functions of the parameter that varies, where the prior is a distribution.

use itertools::Itertools;
use maximin_exact::algebra::{Interval, Relation};
use maximin_exact::{Budget, Formula, Rational};

use crate::analysis::Unavailable;
use crate::bayesian::model::{Bayesian, State};
use crate::cases::{Cases, append, common, compare, function_of, overlay, range, solutions, united};
use crate::table::cases::Piece;
use crate::table::cases::pieces::of_formulas;

/// From the least value with a prior to the greatest. `None` where there is no prior, or a payoff divides by zero.
pub fn pieces(game: &Bayesian, budget: &mut Budget) -> Result<Cases<Option<Piece>>, Unavailable> {
    let (players, valid) = (game.players.len(), with_prior(game, budget)?);
    let formula = |state: usize, at: usize| match at.checked_sub(1) {
        None => game.states[state].probability_formula(),
        Some(at) => game.states[state].payoff_formula(at / players, at % players),
    };
    let shape = [game.states.len(), 1 + game.states[0].table.profile_count() * players];
    let all = of_formulas(shape, &formula, &game.parameters, budget)?;
    let whole = valid.first().expect("the stated value has a prior").joined(&valid[valid.len() - 1]);
    let (parts, mut pieces) = (all.iter().map(|(interval, _)| interval).chain(&valid).collect_vec(), Vec::new());
    for (interval, covering) in overlay(&whole, &parts, budget)? {
        append(&mut pieces, interval, if let [piece, _] = covering[..] { all[piece].1.clone() } else { None });
    }
    Ok(pieces)
}

/// The values at which no probability is negative, and their sum is 1.
fn with_prior(game: &Bayesian, budget: &mut Budget) -> Result<Vec<Interval>, Unavailable> {
    let probabilities = game.states.iter().map(State::probability_formula).collect_vec();
    let (total, mut valid) = (Formula::sum(&probabilities), vec![range(&game.parameters)]);
    let each = probabilities.iter().map(|probability| (probability, Relation::AtLeast, Rational::ZERO));
    for (formula, relation, number) in each.chain([(&total, Relation::Equal, Rational::ONE)]) {
        let mut holds = Vec::new();
        for (within, function) in function_of(formula, &game.parameters, budget)? {
            let Some(function) = function else { continue };
            holds.extend(solutions(compare(&function, &number.clone().into(), &within, budget)?, relation));
        }
        valid = common(&valid, &united(holds));
    }
    Ok(valid)
}
