//! Beliefs, ranges of them and profiles, in words and symbols.

use itertools::Itertools;
use maximin_document::render::text::plain;
use maximin_document::{GamePart, Math, Prose, Span, factor, listed, math, say, sentences};
use maximin_exact::Rational;
use maximin_games::tree::beliefs::{Bounds, Verdict};
use maximin_games::tree::{Behaviour, NodeId, play};

use crate::tree::names::Names;
use crate::tree::plans;

/// The most moves in the name of a node, and the most nodes of a set that are named by moves.
const MOVES_NAMED: usize = 3;
pub const NODES_NAMED: usize = 24;
/// The most moves in the name of a strategy that can be read without a table.
const MOVES_READ: usize = 3;
/// The most terms that a sum spells out.
pub const TERMS_SHOWN: usize = 4;

pub fn mover(names: &Names, set: usize) -> Prose {
    names.mover(names.structure.members[set][0])
}

/// What lights up the set.
pub fn parts(names: &Names, set: usize) -> Vec<GamePart> {
    names.structure.members[set].iter().take(plans::MOST_ROWS).map(|&node| GamePart::Node(node)).collect()
}

/// Each node of a set, by the first moves that tell it from the others, or else by its number.
pub fn node_names(names: &Names, set: usize) -> Vec<Prose> {
    let nodes = &names.structure.members[set];
    let ways = nodes.iter().take(NODES_NAMED).map(|&node| play::path(names.tree, node)).collect_vec();
    let shared = (0..ways[0].len()).take_while(|&at| ways.iter().map(|way| way.get(at)).all_equal()).count();
    let by_moves = |length: usize| {
        let name = |way: &Vec<NodeId>| {
            Prose::join(way.iter().skip(shared).take(length).map(|&node| names.move_into(node)), ", ")
        };
        Some(ways.iter().map(name).collect_vec()).filter(|all| all.iter().map(plain).all_unique())
    };
    let named = (1..=MOVES_NAMED).find_map(by_moves).filter(|all| all.len() == nodes.len());
    named.unwrap_or_else(|| (1..=nodes.len()).map(|number| say!("node {number}")).collect())
}

/// `μ(L)`, for each node of a set.
pub fn symbols(names: &Names, set: usize) -> Vec<Math> {
    node_names(names, set).into_iter().map(|name| math!("μ({name})")).collect()
}

/// `μ(L) = 1/3 and μ(M) = 2/3`. Nodes of probability 0 are left out, but for the first of two, which ranges are about.
pub fn belief(names: &Names, set: usize, belief: &[Rational]) -> Prose {
    let tells_both = belief.len() == 2 && belief[0].is_zero();
    let held = symbols(names, set).into_iter().zip(belief).filter(|(_, weight)| tells_both || weight.is_positive());
    listed(held.map(|(symbol, weight)| say!("${symbol} = {weight}$")), "and")
}

/// `μ ≤ 1/3`, or `None` for all probabilities.
pub fn between(symbol: &Math, [least, most]: &[Rational; 2]) -> Option<Prose> {
    Some(match (least.is_zero(), *most == Rational::ONE) {
        _ if least == most => say!("${symbol} = {least}$"),
        (true, true) => return None,
        (true, false) => say!("${symbol} ≤ {most}$"),
        (false, true) => say!("${symbol} ≥ {least}$"),
        (false, false) => say!("${least} ≤ {symbol} ≤ {most}$"),
    })
}

/// The bounds that say something. With two nodes those of the first say all.
pub fn bounds(names: &Names, set: usize, bounds: &Bounds) -> Prose {
    let told = symbols(names, set).into_iter().zip(bounds).take(if bounds.len() == 2 { 1 } else { NODES_NAMED });
    let told = listed(told.filter_map(|(symbol, bounds)| between(&symbol, bounds)), "and");
    if told.is_empty() { say!("any belief") } else { told }
}

/// `1/3·2 + 2/3·(−1) = 0`, or the total alone if there is one term or there are many.
pub fn expectation(belief: &[Rational], payoffs: &[Rational]) -> Math {
    let total = maximin_exact::dot(belief, payoffs);
    let terms = belief.iter().zip(payoffs).filter(|(weight, _)| weight.is_positive()).collect_vec();
    if !(2..=TERMS_SHOWN).contains(&terms.len()) {
        return total.into();
    }
    let terms = terms.into_iter().map(|(weight, paid)| math!("{weight} · {paid}", paid = factor(paid)));
    math!("{sum} = {total}", sum = Prose::join(terms, Span::Operator('+')))
}

/// The set and the index of each move on the way to `node`.
pub fn moves_to(names: &Names, node: NodeId) -> Vec<(usize, usize)> {
    let made = |step| names.tree.parent(step).and_then(|(parent, index)| Some((names.tree.set_of(parent)?, index)));
    play::path(names.tree, node).into_iter().filter_map(made).collect()
}

/// Whether names like `(in·left, fight)` can be read on their own.
pub fn has_short_names(names: &Names) -> bool {
    !plans::any_needs_key(names) && names.structure.sets_of.iter().all(|sets| sets.len() <= MOVES_READ)
}

/// `(L, Yield)`, if the profile is pure and such a name can be read.
pub fn short_name(names: &Names, verdict: &Verdict) -> Option<Prose> {
    verdict.moves(names.tree).filter(|_| has_short_names(names)).map(|moves| names.profile(&moves))
}

/// What is played at a set: `Yield`, or `1/3 Yield + 2/3 Fight`.
pub fn played(names: &Names, behaviour: &Behaviour, set: usize) -> Prose {
    plans::blend(&behaviour[set], &|at| names.move_of(set, at))
}

/// A sentence for each player who has one of the `wanted` sets: `Ann plays a after high and b after low.`
pub fn strategies(names: &Names, behaviour: &Behaviour, wanted: &dyn Fn(usize) -> bool) -> Prose {
    let strategy = |(player, sets): (usize, &Vec<usize>)| {
        let at = |&set: &usize| {
            let choice = plans::mixture(names, set, &behaviour[set]);
            if sets.len() == 1 { choice } else { say!("{choice} {place}", place = names.set_place(set)) }
        };
        let moves =
            Some(listed(sets.iter().filter(|&&set| wanted(set)).map(at), "and")).filter(|all| !all.is_empty())?;
        Some(say!("{player} plays {moves}.", player = names.player(player)))
    };
    sentences(names.structure.sets_of.iter().enumerate().filter_map(strategy))
}
