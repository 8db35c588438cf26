//! The symmetric equilibria of a game with two strategies, from one indifference equation.

use itertools::Itertools;
use maximin_document::algebra::polynomial;
use maximin_document::{Block, Cell, MarkedTable, Math, Prose, Span, linear, listed, math, say, sentences};
use maximin_exact::{Budget, Budgeted, Rational, Real};
use maximin_games::table::Analyses;
use maximin_games::table::many_players::symmetric::{SymmetricEquilibrium, SymmetricGame};

use super::phrases::{inline, sized};
use crate::table::letters::simplified;
use crate::table::names::Names;

/// The most terms of a polynomial that is multiplied out for its own sake.
const SHORT: usize = 4;

/// The name that all players have for a strategy, if they have one.
pub fn strategy(analyses: &Analyses, at: usize) -> Prose {
    match analyses.table.strategies.iter().map(|labels| &labels[at]).all_equal() {
        true => Names(analyses.table).label(0, at).into(),
        false => ["the first strategy", "the second strategy"][at].into(),
    }
}

pub fn is_mixed(one: &SymmetricEquilibrium) -> bool {
    !one.strategy.contains(&Real::ZERO)
}

/// A sentence on the symmetric equilibria that mix, if the game is symmetric and they are known.
pub fn summary(analyses: &Analyses) -> Option<Prose> {
    let found = analyses.symmetric_game().and_then(|_| analyses.symmetric_equilibria().ok())?;
    let chances = found.equilibria.iter().filter(|one| is_mixed(one)).map(|one| inline(sized(&one.strategy[0])));
    let (chances, first) = (chances.collect_vec(), strategy(analyses, 0));
    Some(match chances.len() {
        _ if found.every_mixture => say!("Any mixture is a *symmetric equilibrium*, if everybody plays it."),
        0 => say!("No *symmetric equilibrium* is mixed."),
        count => say!(count =>
            "In the one mixed *symmetric equilibrium*, everybody plays {first} with probability {chances}." |
            "In the {count} mixed *symmetric equilibria*, everybody plays {first} with probability {chances}.",
            chances = listed(chances, "or")),
    })
}

pub fn blocks(analyses: &Analyses, game: &SymmetricGame, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (found, others) = (analyses.symmetric_equilibria()?, game.others());
    let [first, second] = [0, 1].map(|at| strategy(analyses, at));
    let advantages = game.payoffs[0].iter().zip(&game.payoffs[1]).map(|(a, b)| a - b).collect_vec();
    let pays = [mean(game, &game.payoffs[0], budget)?, mean(game, &game.payoffs[1], budget)?];
    let mut blocks = vec![
        Block::Paragraph(say!(
            "The game is symmetric: a payoff depends only on the player’s own strategy, and on the number $k$ of the \
             {others} others who play {first}."
        )),
        Block::Table(by_count(game, [&first, &second])),
        Block::Paragraph(say!(
            "In a *symmetric equilibrium* everybody plays {first} with the same probability $p$. Then $k$ is \
             binomial, and weighting each payoff by its chance gives:"
        )),
        Block::List(vec![
            say!("Playing {first} pays ${amount}$.", amount = pays[0]),
            say!("Playing {second} pays ${amount}$.", amount = pays[1]),
        ]),
    ];
    if found.every_mixture {
        let payoffs = listed(found.equilibria.iter().map(|one| inline(sized(&one.payoff))), "to");
        blocks.push(Block::Paragraph(say!(
            "The two are the same, so *every* $p$ from 0 to 1 is a symmetric equilibrium. The payoff goes from {payoffs}."
        )));
        return Ok(blocks);
    }
    let difference = mean(game, &advantages, budget)?;
    let root = |one: &SymmetricEquilibrium| {
        say!(
            "$p = {chance}$, where each gets ${payoff}$",
            chance = sized(&one.strategy[0]),
            payoff = sized(&one.payoff)
        )
    };
    let roots = found.equilibria.iter().filter(|one| is_mixed(one)).map(root).collect_vec();
    let solved = match roots.len() {
        0 => say!("This has no root strictly between 0 and 1, so no symmetric equilibrium is mixed."),
        count => say!(count =>
            "Its one root strictly between 0 and 1 is {roots}." | "Its roots strictly between 0 and 1 are {roots}.",
            roots = Prose::join(roots, ", and ")),
    };
    let equation = say!("A player mixes only if the two pay the same, so their difference is 0: ${difference} = 0$.");
    blocks.push(Block::Paragraph(sentences([equation, solved])));
    let end = |own: usize, count: usize| {
        let (kept, tempting) = (&game.payoffs[own][count], &game.payoffs[1 - own][count]);
        let (p, all, other) = (1 - own, [&first, &second][own], [&first, &second][1 - own]);
        match kept >= tempting {
            true => say!(
                "At $p = {p}$ everybody plays {all} and gets {kept}. Changing to {other} pays {tempting}, so this is an equilibrium."
            ),
            false => say!(
                "At $p = {p}$ everybody plays {all} and gets {kept}. Changing to {other} pays {tempting}, so this is no equilibrium."
            ),
        }
    };
    blocks.push(Block::List(vec![end(1, 0), end(0, others)]));
    Ok(blocks)
}

/// A row for each run of counts that pay alike.
fn by_count(game: &SymmetricGame, strategies: [&Prose; 2]) -> MarkedTable {
    let pays = |count: usize| game.payoffs.each_ref().map(|payoffs| &payoffs[count]);
    let row = |run: &[usize]| {
        let (low, high) = (run[0], run[run.len() - 1]);
        let counts = if low == high { low.into() } else { say!("{low} to {high}") };
        [Cell::new(counts)].into_iter().chain(pays(low).map(Cell::new)).collect()
    };
    let counts = (0..=game.others()).collect_vec();
    MarkedTable {
        head: [Cell::new(say!("$k$"))].into_iter().chain(strategies.map(Cell::new)).collect(),
        rows: counts.chunk_by(|&a, &b| pays(a) == pays(b)).map(row).collect(),
        ..MarkedTable::default()
    }
}

/// The mean of a value for each count, as a textbook writes it: `2 − 2(1 − p)⁴`, and multiplied out if that is short.
fn mean(game: &SymmetricGame, values: &[Rational], budget: &mut Budget) -> Budgeted<Math> {
    let expanded = game.expected(values, budget)?;
    let short = polynomial(&expanded, &["p".into()]);
    // The chances sum to 1, so a value that most counts share can stand alone.
    let often = |value: &&Rational| values.iter().filter(|other| other == value).count();
    let usual = values.iter().max_by_key(often).filter(|value| often(value) > often(&&Rational::ZERO).max(1));
    let usual = usual.cloned().unwrap_or_default();
    let power = |base: Math, exponent: usize| match exponent {
        0 => Math::default(),
        1 => base,
        _ => Prose::join([base, Span::Power(exponent as i64).into()], ""),
    };
    let term = |(count, value): (usize, &Rational)| {
        let chance = Prose::join([power(math!("p"), count), power(math!("(1 - p)"), game.others() - count)], "");
        ((value - &usual) * game.ways(count), chance)
    };
    let weighted = linear([(usual.clone(), Math::default())].into_iter().chain(values.iter().enumerate().map(term)));
    let (terms, expanded_terms) = (values.iter().filter(|value| **value != usual).count(), expanded.terms().len());
    Ok(match expanded_terms <= SHORT {
        true if terms > SHORT || terms == 0 => short,
        true => simplified(weighted, short),
        false => weighted,
    })
}
