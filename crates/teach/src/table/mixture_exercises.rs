//! The questions on a table that are answered with mixtures.

use maximin_document::{Block, Prose, say, sentences};
use maximin_exact::{Budgeted, Rational, fraction};
use maximin_games::mix::{MixedStrategy, is_mixed, support};
use maximin_games::report::Equilibrium;
use maximin_games::table::regret::ExpectedPayoffs;
use maximin_games::table::zero_sum::check::{against_columns, against_rows};
use maximin_games::table::zero_sum::simplex::OptimalPair;
use maximin_games::table::{Analyses, Table};

use super::names::Names;
use super::zero_sum::{MatrixGame, solved};
use crate::exercise::{Attempt, Key, Marking, typed};

fn read(table: &Table, attempt: &Attempt) -> Result<[MixedStrategy; 2], Prose> {
    let names = Names(table);
    let [row, column] = [0, 1].map(|player| {
        let strategies = Vec::from_iter((0..table.count(player)).map(|at| names.strategy(player, at)));
        typed::mixture(&attempt.mixtures[player], &names.player(player), &strategies)
    });
    Ok([row?, column?])
}

fn entered(mixes: &[MixedStrategy; 2]) -> Attempt {
    let mixtures = mixes.each_ref().map(|mix| mix.iter().map(Rational::to_string).collect());
    Attempt { mixtures, ..Attempt::default() }
}

/// The reason why `mixes` are wrong, with a word on rounding if that is all that parts one of them from `exact`.
fn wrong(reason: Prose, mixes: &[MixedStrategy; 2], exact: &[MixedStrategy; 2]) -> Marking {
    let is_rounded = mixes.iter().zip(exact).any(|(typed, exact)| typed::is_rounded(typed, exact));
    Marking::wrong(sentences([reason].into_iter().chain(is_rounded.then(typed::exactness))))
}

/// Names the supports where both players mix, which leaves the probabilities to find. Otherwise it would tell too much.
fn first_step(names: Names, mixes: &[MixedStrategy; 2]) -> Prose {
    let supports = mixes.each_ref().map(|mix| support(mix));
    let [row, column] = names.both_players();
    if supports.iter().any(|support| support.len() == 1) {
        return say!("Here somebody need not mix. Take each pure strategy in turn, and find the best responses to it.");
    }
    let [rows, columns] = [0, 1].map(|player| names.strategies(player, &supports[player], "and"));
    say!(
        "Let {row} mix {rows}, and {column} mix {columns}. First find the probabilities for {row} against which \
         {columns} pay {column} the same."
    )
}

pub fn solution_key(game: &MatrixGame) -> Budgeted<Key> {
    let pair = game.analyses.optimal_pair()?;
    let hints = vec![
        say!("Start with what each player can make sure of without mixing. If those bounds meet, nobody needs to mix."),
        say!(
            "Strike out dominated strategies. Against an optimal mixture, all the replies that the opponent uses give \
             the same on average, and that amount is the value."
        ),
        first_step(game.names, &pair.mixes),
    ];
    let attempt = Attempt { value: pair.value.to_string(), ..entered(&pair.mixes) };
    Ok(Key { hints, answer: solved(game, pair), attempt })
}

pub fn mark_solution(game: &MatrixGame, attempt: &Attempt) -> Budgeted<Marking> {
    let OptimalPair { value, mixes: optimal } = game.analyses.optimal_pair()?;
    let (mixes, claimed) = match read(game.table, attempt).and_then(|mixes| Ok((mixes, typed::value(attempt)?))) {
        Ok(typed) => typed,
        Err(fault) => return Ok(Marking::unusable(fault)),
    };
    if let Some(reason) = shortfall(game, &mixes, value) {
        return Ok(wrong(reason, &mixes, optimal));
    }
    if claimed != *value {
        let row = game.names.player(0);
        let reason = typed::rounded_value(&claimed, value)
            .unwrap_or_else(|| say!("But played against each other they do not give {row} {claimed} on average."));
        return Ok(Marking::wrong(sentences([say!("Both mixtures are optimal."), reason])));
    }
    Ok(Marking::right(say!(
        "Your first mixture wins at least {value} against every column, and your second holds every row to at most that."
    )))
}

/// The reply that exploits a mixture that is not optimal. What an optimal one guarantees is the value, so is not told.
fn shortfall(game: &MatrixGame, [p, q]: &[MixedStrategy; 2], value: &Rational) -> Option<Prose> {
    let (held, conceded) = (against_columns(game.gains, p), against_rows(game.gains, q));
    let (best_column, held) = held.iter().enumerate().min_by_key(|&(_, held)| held)?;
    let (best_row, conceded) = conceded.iter().enumerate().rev().max_by_key(|&(_, conceded)| conceded)?;
    let [row, column] = game.names.both_players();
    if held < value {
        let reply = game.names.strategy(1, best_column);
        return Some(say!(
            "Your mixture for {row} guarantees a gain of only {held}, against {reply}. Another one guarantees more."
        ));
    }
    let reply = game.names.strategy(0, best_row);
    (conceded > value)
        .then(|| say!("Your mixture for {column} lets {row} gain {conceded}, with {reply}. Another one concedes less."))
}

/// An extreme equilibrium in which somebody mixes, or else the point between two pure ones that share a strategy.
fn mixed_among(all: &[Equilibrium]) -> Option<[MixedStrategy; 2]> {
    let between = |(a, b): (&[MixedStrategy; 2], &[MixedStrategy; 2])| {
        let middle = |player: usize| a[player].iter().zip(&b[player]).map(|(a, b)| (a + b) * fraction(1, 2)).collect();
        ((a[0] == b[0]) != (a[1] == b[1])).then(|| [middle(0), middle(1)])
    };
    let profiles = || all.iter().map(|one| &one.strategies);
    let mut pairs = profiles().flat_map(|a| profiles().map(move |b| (a, b)));
    profiles().find(|mixes| is_mixed(mixes)).cloned().or_else(|| pairs.find_map(between))
}

/// An equilibrium that is pure only if all are. A mixed one will do even if the search for the others is unfinished.
fn example(analyses: &Analyses) -> Budgeted<[MixedStrategy; 2]> {
    match mixed_among(&analyses.equilibrium_search(&mut |_| {}).equilibria) {
        Some(mixed) => Ok(mixed),
        None => Ok(analyses.extreme_equilibria()?[0].strategies.clone()),
    }
}

pub fn equilibrium_key(analyses: &Analyses) -> Budgeted<Key> {
    let (names, mixes) = (Names(analyses.table), example(analyses)?);
    let hints = vec![
        say!("Strike out strictly dominated strategies first, since no equilibrium uses them."),
        say!("In an equilibrium, every strategy that a player uses pays that player the same, and no other pays more."),
        first_step(names, &mixes),
    ];
    let lead = match is_mixed(&mixes) {
        true => say!("This is an equilibrium in which somebody mixes:"),
        false => say!("In no equilibrium does anybody mix. This is a pure one:"),
    };
    let answer = [vec![Block::Paragraph(lead)], names.mixture(0, &mixes[0]), names.mixture(1, &mixes[1])].concat();
    Ok(Key { hints, answer, attempt: entered(&mixes) })
}

pub fn mark_equilibrium(analyses: &Analyses, attempt: &Attempt) -> Budgeted<Marking> {
    let (table, names, example) = (analyses.table, Names(analyses.table), example(analyses)?);
    let mixes = match read(table, attempt) {
        Ok(mixes) => mixes,
        Err(fault) => return Ok(Marking::unusable(fault)),
    };
    let regret = |player: usize| {
        let payoffs = ExpectedPayoffs::of(table, &mixes, player);
        let better = names.strategy(player, payoffs.best_responses()[0]);
        payoffs.regret.is_positive().then(|| {
            let (who, best) = (names.player(player), &payoffs.expected + &payoffs.regret);
            let (opponent, expected) = (names.player(1 - player), &payoffs.expected);
            say!("Against your mixture for {opponent}, {who} expects {expected}, but {better} would pay {best}.")
        })
    };
    Ok(match (0..2).find_map(regret) {
        Some(reason) => wrong(reason, &mixes, &example),
        None if is_mixed(&mixes) => {
            Marking::right(say!("Every strategy that is played is a best response to the other player’s mixture."))
        }
        None if is_mixed(&example) => {
            Marking::wrong(say!("This is an equilibrium, but it is pure, and there is one in which somebody mixes."))
        }
        None => Marking::right(say!("This is an equilibrium, and there is none in which somebody mixes.")),
    })
}
