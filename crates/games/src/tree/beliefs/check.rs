//! The proof of an assessment, straight from the definitions. It shares no code with the search.

use std::collections::BTreeMap;

use maximin_exact::{Budget, Budgeted, Rational};

use super::assessment::{Assessment, Trembles};
use crate::tree::{Mover, NodeId, Tree};

/// Whether the beliefs follow Bayes' rule on the path, and no plan pays more at any set. It needs perfect recall.
pub fn is_weak_perfect_bayesian(tree: &Tree, assessment: &Assessment, budget: &mut Budget) -> Budgeted<bool> {
    let terms = leading_terms(tree, assessment, &Trembles::default(), budget)?;
    for (set, player, nodes) in decisions(tree) {
        let belief = &assessment.beliefs[set];
        let is_distribution = belief.len() == nodes.len() && crate::mix::is_distribution(belief);
        let is_reached = nodes.iter().any(|&node| terms[node].order == (0, 0));
        if !is_distribution
            || (is_reached && !follows(belief, &nodes, &terms, 1, budget)?)
            || gain(tree, assessment, player, nodes.into_iter().zip(belief), budget)?.is_positive()
        {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether every belief is the limit of Bayes' rule under the `trembles`.
pub fn is_limit(tree: &Tree, assessment: &Assessment, trembles: &Trembles, budget: &mut Budget) -> Budgeted<bool> {
    let terms = leading_terms(tree, assessment, trembles, budget)?;
    for (set, _, nodes) in decisions(tree) {
        if !follows(&assessment.beliefs[set], &nodes, &terms, trembles.root, budget)? {
            return Ok(false);
        }
    }
    Ok(trembles.root > 0 && trembles.moves.iter().all(|one| one.coefficient.is_positive() && one.order > 0))
}

/// Each set of a player, with the player and the nodes.
fn decisions(tree: &Tree) -> impl Iterator<Item = (usize, usize, Vec<NodeId>)> {
    tree.members().into_iter().enumerate().filter_map(|(set, nodes)| match tree.sets()[set].mover {
        Mover::Player(player) => Some((set, player, nodes)),
        Mover::Chance => None,
    })
}

/// The leading term of a node's probability.
#[derive(Clone)]
struct Term {
    /// How many of chance's impossible moves lead to the node, and the power of ε.
    order: (usize, u64),
    /// The coefficient, to the power of the trembles' root.
    coefficient: Rational,
}

fn leading_terms(tree: &Tree, given: &Assessment, trembles: &Trembles, budget: &mut Budget) -> Budgeted<Vec<Term>> {
    let mut terms = vec![Term { order: (0, 0), coefficient: Rational::ONE }; tree.nodes().len()];
    for (node, set) in tree.nodes().filter_map(|node| Some((node, tree.set_of(node)?))) {
        for (index, child) in tree.children(node).enumerate() {
            budget.spend(30)?;
            let Term { order: (mut impossible, mut power), coefficient } = terms[node].clone();
            let mut factor = raised(&given.behaviour[set][index], trembles.root);
            if factor.is_zero() {
                let (size, order) = trembles.of(set, index);
                (factor, power) = (size, power + u64::from(order));
                impossible += usize::from(tree.sets()[set].mover == Mover::Chance);
            }
            terms[child] = Term { order: (impossible, power), coefficient: coefficient * factor };
        }
    }
    Ok(terms)
}

/// Whether `belief` is in proportion to the terms of least order at the `nodes`.
fn follows(belief: &[Rational], nodes: &[NodeId], terms: &[Term], root: u32, budget: &mut Budget) -> Budgeted<bool> {
    let least = nodes.iter().map(|&node| terms[node].order).min();
    let mut ratios = Vec::new();
    for (probability, &node) in belief.iter().zip(nodes) {
        budget.spend(30)?;
        if Some(terms[node].order) == least {
            ratios.push(raised(probability, root) / &terms[node].coefficient);
        } else if !probability.is_zero() {
            return Ok(false);
        }
    }
    Ok(ratios.iter().all(|ratio| ratio.is_positive() && *ratio == ratios[0]))
}

fn raised(base: &Rational, exponent: u32) -> Rational {
    (1..exponent).fold(base.clone(), |product, _| product * base)
}

/// How much more the best plan pays `player` than their behaviour, when play starts at these nodes with these odds.
fn gain<'a>(
    tree: &Tree,
    given: &Assessment,
    player: usize,
    starts: impl Iterator<Item = (NodeId, &'a Rational)>,
    budget: &mut Budget,
) -> Budgeted<Rational> {
    // What follows each of the player's moves before their next one, and which of their moves leads to each set.
    let (mut earned, mut leads) = (BTreeMap::<Option<(usize, usize)>, Rational>::new(), BTreeMap::new());
    let mut waiting: Vec<_> = starts.map(|(node, odds)| (node, None, odds.clone(), Rational::ONE)).collect();
    let mut planned = Rational::ZERO;
    while let Some((node, last, by_others, by_player)) = waiting.pop() {
        budget.spend(80)?;
        let Some(set) = tree.set_of(node) else {
            let share = tree.payoffs(node).map_or(Rational::ZERO, |payoffs| &payoffs[player] * by_others);
            budget.add(&mut planned, &(&share * by_player))?;
            budget.add(earned.entry(last).or_default(), &share)?;
            continue;
        };
        for (index, (child, probability)) in tree.children(node).zip(&given.behaviour[set]).enumerate() {
            if tree.sets()[set].mover == Mover::Player(player) {
                leads.insert(set, last);
                waiting.push((child, Some((set, index)), by_others.clone(), &by_player * probability));
            } else if probability.is_positive() {
                waiting.push((child, last, &by_others * probability, by_player.clone()));
            }
        }
    }
    for (set, last) in leads.into_iter().rev() {
        let moves = (0..given.behaviour[set].len()).map(|index| earned.remove(&Some((set, index))).unwrap_or_default());
        let best = moves.max().unwrap_or_default();
        budget.add(earned.entry(last).or_default(), &best)?;
    }
    Ok(earned.remove(&None).unwrap_or_default() - planned)
}
