//! Equilibria and convex sets of them, as a person would describe them.

use maximin_document::{Prose, listed, say, sentences};
use maximin_exact::{Rational, positions};
use maximin_games::mix::{MixedStrategy, support};
use maximin_games::report::Equilibrium;
use maximin_games::table::bimatrix::sets::ConvexSet;

use crate::table::names::Names;

pub fn point(names: Names, equilibrium: &Equilibrium) -> Prose {
    described(names, equilibrium.strategies.each_ref().map(std::slice::from_ref), &[equilibrium])
}

/// `Row plays Up; Column plays Left with probability 1/3 or more, and otherwise Right.`, and the payoffs.
pub fn set(names: Names, set: &ConvexSet, equilibria: &[Equilibrium]) -> Prose {
    let members: Vec<&Equilibrium> = set.equilibria.iter().map(|&place| &equilibria[place]).collect();
    described(names, set.corners.each_ref().map(Vec::as_slice), &members)
}

fn described(names: Names, corners: [&[MixedStrategy]; 2], members: &[&Equilibrium]) -> Prose {
    let ([row, column], [rows, columns]) =
        (names.both_players(), [0, 1].map(|player| choices(names, player, corners[player])));
    sentences([say!("{row} plays {rows}; {column} plays {columns}."), payoffs(names, members)])
}

/// What the players get throughout the convex set with these extreme equilibria.
pub fn payoffs(names: Names, members: &[&Equilibrium]) -> Prose {
    let [to_row, to_column] = [0, 1].map(|player| {
        let paid = members.iter().map(|member| &member.payoffs[player]);
        match (paid.clone().min(), paid.max()) {
            (Some(least), Some(most)) if least < most => say!("from {least} to {most}"),
            (only, _) => only.map(Prose::from).unwrap_or_default(),
        }
    });
    let [row, column] = names.both_players();
    say!("{row} gets {to_row} and {column} gets {to_column}.")
}

/// The weighted averages of `corners`.
pub fn choices(names: Names, player: usize, corners: &[MixedStrategy]) -> Prose {
    let pure: Option<Vec<usize>> =
        corners.iter().map(|corner| Some(<[usize; 1]>::try_from(support(corner)).ok()?[0])).collect();
    match (corners, pure) {
        ([_], Some(pure)) => names.strategy(player, pure[0]),
        ([only], None) => names.mixture_in_words(player, only),
        (_, Some(mut pure)) => {
            pure.sort();
            say!("any mixture of {strategies}", strategies = names.strategies(player, &pure, "and"))
        }
        ([one, other], None) => segment(names, player, [one, other]),
        (_, None) => {
            let corners = listed(corners.iter().map(|corner| blend(names, player, corner)), "and");
            say!("any weighted average of {corners}")
        }
    }
}

fn segment(names: Names, player: usize, ends @ [one, other]: [&MixedStrategy; 2]) -> Prose {
    let [first, second] = positions(one.iter().zip(other), |(one, other)| one != other)[..] else {
        let [from, to] = ends.map(|end| blend(names, player, end));
        return say!("any mixture on the line from {from} to {to}");
    };
    let steady = support(one).into_iter().filter(|&at| one[at] == other[at]);
    let steady = steady.map(|at| names.weighted(player, at, &one[at]));
    let range_of = |at: usize| ((&one[at]).min(&other[at]), (&one[at]).max(&other[at]));
    // A range that reaches a pure strategy is told from that strategy's side.
    let (first, second) = if *range_of(second).1 == Rational::ONE { (second, first) } else { (first, second) };
    let (strategy, (from, to)) = (names.strategy(player, first), range_of(first));
    let range = match *to == Rational::ONE {
        true => say!("{strategy} with probability {from} or more"),
        false => say!("{strategy} with any probability from {from} to {to}"),
    };
    let (weighted, strategy) = (Prose::join(steady.chain([range]), ", "), names.strategy(player, second));
    say!("{weighted}, and otherwise {strategy}")
}

fn blend(names: Names, player: usize, mix: &MixedStrategy) -> Prose {
    let weights: Vec<_> = support(mix).into_iter().map(|at| (at, mix[at].clone())).collect();
    say!("${blend}$", blend = names.blend(player, &weights))
}
