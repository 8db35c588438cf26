//! Random trees with much to believe about, and the definitions applied to them by brute force.

use std::collections::HashMap;

use itertools::Itertools;
use maximin_exact::lp::{Constraint, Relation, Tableau};
use maximin_exact::{Budget, Rational, dot, fraction};
use maximin_games::mix;
use maximin_games::tree::beliefs::Belief;
use maximin_games::tree::{Behaviour, Builder, InfoSet, Mover, Tree};

/// Recall is perfect, and players see little else. The first move of a player often ends the game, so that much lies off
/// the path. With `has_zeros` some of chance's moves are impossible.
pub fn murky_tree(seed: u64, players: usize, has_zeros: bool) -> Tree {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut builder = Builder::new((0..players).map(|player| format!("P{player}")).collect());
    let (mut sets, mut waiting, mut profiles) = (HashMap::new(), vec![(0, vec![None; players])], 1);
    let turns: Vec<usize> = (0..5).map(|_| random.usize(..=players)).collect();
    while let Some((depth, last)) = waiting.pop() {
        let player = if random.u8(..6) == 0 { random.usize(..players) } else { turns[depth] };
        let moves = if player < players && depth < 2 { 3 } else { 2 };
        let key = (player, last.get(player).copied(), moves, random.u8(..8) == 0);
        if depth == 4 || (player < players && profiles * moves > 150 && !sets.contains_key(&key)) {
            builder.leaf((0..players).map(|_| random.i64(0..=4).into()), "");
            continue;
        }
        let labels = vec![String::new(); moves];
        let mut set =
            InfoSet { mover: Mover::Player(player), label: String::new(), moves: labels, probabilities: vec![] };
        if player == players {
            let chance = random.i64(i64::from(!has_zeros)..=3);
            (set.mover, set.probabilities) = (Mover::Chance, vec![fraction(chance, 4), fraction(4 - chance, 4)]);
            builder.first_of_set(set, "");
            waiting.extend([(depth + 1, last.clone()), (depth + 1, last)]);
            continue;
        }
        let known = sets.entry(key).and_modify(|&mut known| builder.next_of_set(known, ""));
        let number = *known.or_insert_with(|| {
            profiles *= moves;
            builder.first_of_set(set, "")
        });
        for chosen in (0..moves).rev() {
            let mut last = last.clone();
            last[player] = Some((number, chosen));
            waiting.push((if chosen == 0 && (moves == 3 || random.bool()) { 4 } else { depth + 1 }, last));
        }
    }
    builder.finish().unwrap()
}

/// The players' sets, each with its player and its nodes.
pub fn decisions(tree: &Tree) -> Vec<(usize, usize, Vec<usize>)> {
    let with_player = |(set, nodes): (usize, Vec<usize>)| match tree.sets()[set].mover {
        Mover::Player(player) => Some((set, player, nodes)),
        Mover::Chance => None,
    };
    tree.members().into_iter().enumerate().filter_map(with_player).collect()
}

pub fn behaviour(tree: &Tree, moves: &[usize]) -> Behaviour {
    let at = |(set, &chosen): (&InfoSet, &usize)| match set.mover {
        Mover::Chance => set.probabilities.clone(),
        Mover::Player(_) => mix::pure(set.moves.len(), chosen),
    };
    tree.sets().iter().zip(moves).map(at).collect()
}

pub fn changed(behaviour: &Behaviour, changes: &[(usize, usize)]) -> Behaviour {
    let mut changed = behaviour.clone();
    changes.iter().for_each(|&(set, chosen)| changed[set] = mix::pure(behaviour[set].len(), chosen));
    changed
}

pub fn payoff(tree: &Tree, behaviour: &Behaviour, node: usize, player: usize) -> Rational {
    let Some(set) = tree.set_of(node) else { return tree.payoffs(node).unwrap()[player].clone() };
    let played = tree.children(node).zip(&behaviour[set]).filter(|(_, probability)| probability.is_positive());
    played.map(|(child, probability)| probability * payoff(tree, behaviour, child, player)).sum()
}

/// The moves on the way to `node`.
fn way(tree: &Tree, node: usize) -> Vec<(usize, usize)> {
    let steps = tree.ancestors(node).filter_map(|node| tree.parent(node));
    steps.map(|(parent, index)| (tree.set_of(parent).unwrap(), index)).collect()
}

/// For each pure strategy of `player`, how much less than `behaviour` it pays from each of the `nodes`.
pub fn losses(tree: &Tree, behaviour: &Behaviour, player: usize, nodes: &[usize]) -> Vec<Vec<Rational>> {
    let own = decisions(tree).into_iter().filter(|decision| decision.1 == player);
    let plans = own.map(|(set, ..)| (0..behaviour[set].len()).map(move |index| (set, index))).multi_cartesian_product();
    let loss = |other: &Behaviour, node| payoff(tree, behaviour, node, player) - payoff(tree, other, node, player);
    let others = plans.map(|plan| changed(behaviour, &plan));
    others.map(|other| nodes.iter().map(|&node| loss(&other, node)).collect_vec()).unique().collect()
}

pub fn supports(losses: &[Vec<Rational>], belief: &[Rational]) -> bool {
    losses.iter().all(|loss| !dot(loss, belief).is_negative())
}

pub fn is_nash_from(tree: &Tree, behaviour: &Behaviour, root: usize) -> bool {
    (0..tree.players.len()).all(|player| supports(&losses(tree, behaviour, player, &[root]), &[Rational::ONE]))
}

pub fn is_weak_perfect_bayesian(tree: &Tree, behaviour: &Behaviour) -> bool {
    decisions(tree).into_iter().all(|(_, player, nodes)| {
        let reach =
            |&node: &usize| way(tree, node).iter().fold(Rational::ONE, |all, &(set, at)| all * &behaviour[set][at]);
        let (reach, losses) = (nodes.iter().map(reach).collect_vec(), losses(tree, behaviour, player, &nodes));
        if reach.iter().any(Rational::is_positive) {
            return supports(&losses, &reach);
        }
        let condition = |terms| Constraint { terms, relation: Relation::AtLeast, bound: Rational::ZERO };
        let all = losses.into_iter().map(condition).chain([Constraint::distribution(nodes.len(), nodes.len())]);
        Tableau::feasible(nodes.len(), &all.collect_vec(), &mut Budget::unlimited()).unwrap().is_some()
    })
}

/// The limit of the beliefs under trembles that are drawn at random.
pub fn consistent_beliefs(tree: &Tree, behaviour: &Behaviour, random: &mut fastrand::Rng) -> Vec<Belief> {
    let mut term = |set: usize, probability: &Rational| match probability.is_zero() {
        true => {
            let delay = if tree.sets()[set].mover == Mover::Chance { 1_000 } else { 0 };
            (delay + [1, 1, 1, 2, 3][random.usize(..5)], fraction(random.i64(1..=4), random.i64(1..=4)))
        }
        false => (0, probability.clone()),
    };
    let terms = behaviour.iter().enumerate().map(|(set, all)| all.iter().map(|one| term(set, one)).collect_vec());
    let (terms, mut beliefs) = (terms.collect_vec(), vec![Vec::new(); behaviour.len()]);
    for (set, _, nodes) in decisions(tree) {
        let times = |(order, size): (i32, Rational), (set, at): (usize, usize)| {
            (order + terms[set][at].0, size * &terms[set][at].1)
        };
        let leading =
            nodes.iter().map(|&node| way(tree, node).into_iter().fold((0, Rational::ONE), times)).collect_vec();
        let least = leading.iter().map(|term| term.0).min().unwrap();
        let weights = leading.into_iter().map(|(order, size)| if order == least { size } else { Rational::ZERO });
        beliefs[set] = mix::normalised(&weights.collect_vec());
    }
    beliefs
}
