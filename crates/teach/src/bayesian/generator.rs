//! Games with states.

use itertools::Itertools;
use maximin_document::{Prose, say};
use maximin_exact::{Matrix, Rational, fraction};
use maximin_games::bayesian::{Analyses, Bayesian, State};
use maximin_games::game::Form;
use maximin_games::table::{Payoffs, Table};

use super::names::Names;
use crate::dice::Dice;
use crate::generator::Drawn;

/// The largest denominator of a probability in an answer.
const TIDY: u32 = 9;

/// A random 2×2 table for each of the `states`, which are given by their probability and their types.
fn game(dice: &mut Dice, types: [&[&str]; 2], states: Vec<(Rational, [usize; 2])>) -> Bayesian {
    let state = |(probability, types): (Rational, [usize; 2])| {
        let payoffs = Payoffs::General(Matrix::from_fn(4, 2, |_, _| dice.between(0, 6).into()));
        State::new(probability, types.into(), Table::unnamed(&[2, 2], payoffs))
    };
    let words = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect_vec();
    let actions = vec![words(&["U", "D"]), words(&["L", "R"])];
    Bayesian::new(words(&["Ann", "Bo"]), types.map(words).into(), actions, states.into_iter().map(state).collect())
}

/// Whether there are just `count` equilibria, with tidy probabilities, and Bo's types differ in a pure one.
fn fits(game: &Bayesian, count: usize) -> bool {
    let analyses = Analyses::of(game, Default::default());
    let is_tidy = |number: &Rational| number.small_parts().is_some_and(|(_, denominator)| denominator <= TIDY);
    analyses.pure_equilibria().is_ok_and(|pure| pure.iter().any(|profile| !profile[1].iter().all_equal()))
        && analyses.convex_sets().is_ok_and(|sets| sets.len() == count)
        && analyses.extreme_equilibria().is_ok_and(|all| {
            all.len() == count && all.iter().flat_map(|one| one.strategies.iter().flatten().flatten()).all(is_tidy)
        })
}

pub fn unknown_opponent(dice: &mut Dice) -> Option<Drawn> {
    let parts = dice.between(3, 5);
    let low = fraction(dice.between(1, parts - 1), parts);
    let game = game(dice, [&[""], &["low", "high"]], vec![(low.clone(), [0, 0]), (Rational::ONE - low, [0, 1])]);
    fits(&game, 3).then(|| Drawn { form: Form::Bayesian(game), key: Vec::new() })
}

pub fn correlated_types(dice: &mut Dice) -> Option<Drawn> {
    let tenths = [(); 4].map(|()| dice.between(1, 4));
    (tenths.iter().sum::<i64>() == 10).then_some(())?;
    let states = (0..4).map(|at| (fraction(tenths[at], 10), [at / 2, at % 2])).collect();
    let game = game(dice, [&["low", "high"]; 2], states);
    (!game.types_are_independent() && fits(&game, 1)).then_some(())?;
    let names = Names(&game);
    let belief = |player: usize| {
        // A type's first state is the one in which the other player is low.
        let odds = names.by_type(player, |own_type| game.beliefs(player, own_type).swap_remove(0).1.into());
        say!(
            "{name}’s belief that {other} is low is {odds}.",
            name = names.player(player),
            other = names.player(1 - player)
        )
    };
    let key: Vec<Prose> = (0..2).map(belief).collect();
    Some(Drawn { form: Form::Bayesian(game), key })
}
