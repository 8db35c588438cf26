//! Behaviour at every set, with where it leads and what it pays.

use maximin_exact::{Budget, Budgeted, Rational, dot};

use super::assessment::Belief;
use super::verdict::Alternative;
use crate::mix;
use crate::tree::backward_induction::complete_behaviour;
use crate::tree::best_response::DecisionProblem;
use crate::tree::normal_form::{Plan, planned_move};
use crate::tree::structure::Structure;
use crate::tree::{Behaviour, Mover, NodeId, Tree};

pub(super) struct Profile<'a> {
    pub tree: &'a Tree,
    pub structure: &'a Structure,
    pub behaviour: Behaviour,
    /// For each node, every player's expected payoff from there on.
    pub values: Vec<Vec<Rational>>,
    /// For each node, the probability that play comes to it.
    pub reach: Vec<Rational>,
    pub on_path: Vec<bool>,
}

impl<'a> Profile<'a> {
    /// A set at which `behaviour` is empty gets the move that is best at its last node.
    pub fn of(
        tree: &'a Tree,
        structure: &'a Structure,
        mut behaviour: Behaviour,
        budget: &mut Budget,
    ) -> Budgeted<Self> {
        let values = complete_behaviour(tree, &vec![true; tree.nodes().len()], &mut behaviour, budget)?;
        let (mut reach, mut on_path) = (vec![Rational::ONE; values.len()], vec![false; behaviour.len()]);
        for node in tree.nodes() {
            let Some(set) = tree.set_of(node) else { continue };
            on_path[set] |= reach[node].is_positive();
            for (child, probability) in tree.children(node).zip(&behaviour[set]) {
                budget.spend(20)?;
                reach[child] = &reach[node] * probability;
            }
        }
        Ok(Self { tree, structure, behaviour, values, reach, on_path })
    }

    /// The players' information sets, in order.
    pub fn sets(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.behaviour.len()).filter(|&set| self.tree.sets()[set].mover != Mover::Chance)
    }

    pub fn nodes(&self, set: usize) -> &[NodeId] {
        &self.structure.members[set]
    }

    fn mover(&self, set: usize) -> usize {
        let Mover::Player(player) = self.tree.sets()[set].mover else { unreachable!("chance holds no beliefs") };
        player
    }

    /// The belief at a set on the path.
    pub fn bayes(&self, set: usize, budget: &mut Budget) -> Budgeted<Belief> {
        let reach: Vec<Rational> = self.nodes(set).iter().map(|&node| self.reach[node].clone()).collect();
        mix::normalised_within(&reach, budget)
    }

    /// What the profile pays the mover from each node of the set.
    pub fn payoffs(&self, set: usize) -> Vec<Rational> {
        self.nodes(set).iter().map(|&node| self.values[node][self.mover(set)].clone()).collect()
    }

    /// Each move of the set, with all later play as planned.
    pub fn single_moves(&self, set: usize, budget: &mut Budget) -> Budgeted<Vec<Alternative>> {
        let (player, count) = (self.mover(set), self.behaviour[set].len());
        budget.spend(count * (100 + 20 * self.nodes(set).len()))?;
        let mut moves: Vec<Alternative> =
            (0..count).map(|index| Alternative { changes: vec![(set, index)], payoffs: Vec::new() }).collect();
        for &node in self.nodes(set) {
            for (one, child) in moves.iter_mut().zip(self.tree.children(node)) {
                one.payoffs.push(self.values[child][player].clone());
            }
        }
        Ok(moves)
    }

    /// The mover's best plan from the set on, if under `belief` it pays more than the profile does.
    pub fn better_plan(&self, set: usize, belief: &[Rational], budget: &mut Budget) -> Budgeted<Option<Alternative>> {
        let (tree, player, nodes) = (self.tree, self.mover(set), self.nodes(set));
        let end_payoff = |node| tree.payoffs(node).map(|payoffs| &payoffs[player]);
        let problem = DecisionProblem { tree, behaviour: &self.behaviour, player, root: 0, end_payoff: &end_payoff };
        let starts = nodes.iter().copied().zip(belief.iter().cloned()).filter(|(_, weight)| weight.is_positive());
        budget.spend(200 + 20 * nodes.len())?;
        let best = problem.solve_from(starts.collect(), budget)?;
        if best.payoff <= dot(belief, &self.payoffs(set)) {
            return Ok(None);
        }
        let mut changes: Plan =
            best.changes.iter().filter_map(|&(node, index)| Some((tree.set_of(node)?, index))).collect();
        changes.sort_unstable();
        let payoffs = nodes.iter().map(|&node| self.payoff_after(&changes, node, player, budget));
        Ok(Some(Alternative { payoffs: payoffs.collect::<Budgeted<_>>()?, changes }))
    }

    fn payoff_after(&self, changes: &Plan, start: NodeId, player: usize, budget: &mut Budget) -> Budgeted<Rational> {
        let (mut total, mut waiting) = (Rational::ZERO, vec![(start, Rational::ONE)]);
        while let Some((node, weight)) = waiting.pop() {
            let Some(set) = self.tree.set_of(node) else {
                budget.add(&mut total, &(weight * &self.values[node][player]))?;
                continue;
            };
            budget.spend(20 * self.behaviour[set].len())?;
            let mut children = self.tree.children(node);
            if let Some(index) = planned_move(changes, set) {
                waiting.extend(children.nth(index).map(|child| (child, weight)));
            } else {
                let played = children.zip(&self.behaviour[set]).filter(|(_, probability)| probability.is_positive());
                budget.extend(&mut waiting, played.map(|(child, probability)| (child, probability * &weight)))?;
            }
        }
        Ok(total)
    }
}
