//! Seeded games, and what their definitions give by brute force.

use itertools::Itertools;
use maximin_exact::{Rational, fraction};
use maximin_games::coalitional::{Analyses, Coalition, Coalitional, Sense, Worths};
use maximin_games::game::Form;
use maximin_notation::coalitional::listed;

use crate::support::gauss::only_solution;

pub fn read(text: &str) -> Coalitional {
    let Form::Coalitional(game) = maximin_core::read(text).unwrap().form else { panic!("{text}") };
    game
}

pub fn analyses(game: &Coalitional) -> Analyses<'_> {
    Analyses::of(game, Default::default())
}

pub fn numbers(text: &str) -> Vec<Rational> {
    text.split(' ').map(|number| number.parse().unwrap()).collect()
}

pub fn list_of(worths: Worths, sense: Sense) -> Coalitional {
    listed(&(0..worths.players()).map(|player| format!("p{player}")).collect_vec(), sense, worths)
}

/// Small numbers make ties. A third of the games have no dividend below 0, and so are convex.
pub fn random_game(seed: u64, players: usize) -> Coalitional {
    let mut random = fastrand::Rng::with_seed(seed);
    let dividends = Coalition::all(players).map(|_| random.i64(-2..3).max(0)).collect_vec();
    let gain = |coalition: Coalition| match (seed % 3, coalition.size() as i64) {
        (_, 0) => Rational::ZERO,
        (0, _) => coalition.parts().map(|part| dividends[part.0]).sum::<i64>().into(),
        (1, size) => fraction(size * size + random.i64(-3..4), 2),
        (_, size) => random.i64(0..=size * (size - 1) / 2 + 1).into(),
    };
    let (sense, gains) =
        ([Sense::Worth, Sense::Cost][(seed % 2) as usize], Coalition::all(players).map(gain).collect_vec());
    list_of(Worths(sense.all_signed(&gains)), sense)
}

pub fn random_games(count: u64, most_players: u64) -> impl Iterator<Item = Coalitional> {
    (0..count).map(move |seed| random_game(seed, 1 + (seed / 6 % most_players) as usize))
}

/// The one allocation that meets these equations, each a coefficient for every player and then a total.
pub fn solved(equations: &[&Vec<Rational>], worths: &Worths) -> Option<Vec<Rational>> {
    let players = worths.players();
    let efficiency = equation(Coalition::grand(players), worths);
    only_solution(equations.iter().copied().cloned().chain([efficiency]).collect())
}

pub fn equation(coalition: Coalition, worths: &Worths) -> Vec<Rational> {
    coalition.indicator(worths.players()).chain([worths[coalition].clone()]).collect()
}

pub fn sorted_excesses(gains: &Worths, shares: &[Rational]) -> Vec<Rational> {
    Coalition::proper(shares.len()).map(|it| &gains[it] - it.total(shares)).sorted().rev().collect()
}
