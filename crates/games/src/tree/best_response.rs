//! The most that one player can get against the others' behaviour. It is worked out in the tree itself and
//! calls no solver, so it can check them.

use maximin_exact::{Budget, Budgeted, Rational};
use rustc_hash::FxHashMap;

use super::{Behaviour, Mover, NodeId, Tree};

#[derive(Clone, Debug)]
pub struct BestResponse {
    pub payoff: Rational,
    /// Where the response differs from the given behaviour, at sets that it reaches: a node of the set, and the new move.
    pub changes: Vec<(NodeId, usize)>,
}

/// What `player` faces when the others keep to `behaviour`, from `root` down to the nodes that have an `end_payoff`.
#[derive(Clone, Copy)]
pub(super) struct DecisionProblem<'a> {
    pub tree: &'a Tree,
    pub behaviour: &'a Behaviour,
    pub player: usize,
    pub root: NodeId,
    pub end_payoff: &'a dyn Fn(NodeId) -> Option<&'a Rational>,
}

/// The best response in the whole tree, for a player with perfect recall.
pub fn best_response(tree: &Tree, behaviour: &Behaviour, player: usize, budget: &mut Budget) -> Budgeted<BestResponse> {
    let end_payoff = |node| tree.payoffs(node).map(|payoffs| &payoffs[player]);
    DecisionProblem { tree, behaviour, player, root: 0, end_payoff: &end_payoff }.solve_with_recall(budget)
}

/// An information set of the player that the others' behaviour lets play reach.
struct ReachedSet {
    node: NodeId,
    set: usize,
    /// The player's last move before the set, as an index into the earnings.
    previous_move: usize,
    /// The index of the set's first move in the earnings.
    first_move: usize,
}

impl DecisionProblem<'_> {
    /// With perfect recall the sets can be settled one at a time, from the last to the first.
    pub fn solve_with_recall(self, budget: &mut Budget) -> Budgeted<BestResponse> {
        self.solve_from(vec![(self.root, Rational::ONE)], budget)
    }

    /// The same when play starts not at the root but at the nodes of one information set, with these probabilities.
    pub fn solve_from(self, starts: Vec<(NodeId, Rational)>, budget: &mut Budget) -> Budgeted<BestResponse> {
        let (sets, mut earnings) = self.sets_and_earnings(starts, budget)?;
        let mut best = vec![0; sets.len()];
        for (reached, best) in sets.iter().zip(&mut best).rev() {
            let current = &self.behaviour[reached.set];
            *best = (0..current.len())
                .rev()
                .max_by_key(|&at| (&earnings[reached.first_move + at], &current[at]))
                .unwrap_or(0);
            let earned = earnings[reached.first_move + *best].clone();
            budget.add(&mut earnings[reached.previous_move], &earned)?;
        }
        let (mut made, mut changes) = (vec![false; earnings.len()], Vec::new());
        made[0] = true;
        for (reached, best) in sets.iter().zip(best) {
            made[reached.first_move + best] = made[reached.previous_move];
            if made[reached.previous_move] && self.behaviour[reached.set][best] != Rational::ONE {
                changes.push((reached.node, best));
            }
        }
        Ok(BestResponse { payoff: earnings.swap_remove(0), changes })
    }

    /// Without perfect recall, every plan has to be tried.
    pub fn solve_by_enumeration(self, budget: &mut Budget) -> Budgeted<BestResponse> {
        let (sets, _) = self.sets_and_earnings(vec![(self.root, Rational::ONE)], budget)?;
        let mut plan: FxHashMap<usize, usize> = sets.iter().map(|reached| (reached.set, 0)).collect();
        let mut best: Option<BestResponse> = None;
        loop {
            let tried = self.play(&plan, budget)?;
            if best
                .as_ref()
                .is_none_or(|best| (&tried.payoff, best.changes.len()) > (&best.payoff, tried.changes.len()))
            {
                best = Some(tried);
            }
            let has_next = sets.iter().any(|reached| {
                let chosen = plan.entry(reached.set).or_default();
                *chosen = (*chosen + 1) % self.behaviour[reached.set].len();
                *chosen > 0
            });
            if let Some(best) = best.take_if(|_| !has_next) {
                return Ok(best);
            }
        }
    }

    /// The sets that play can reach, and the earnings of each move of the player: the payoffs that follow it with no
    /// further move of theirs, weighted by probability. Index 0 stands for having made no move.
    fn sets_and_earnings(
        self,
        starts: Vec<(NodeId, Rational)>,
        budget: &mut Budget,
    ) -> Budgeted<(Vec<ReachedSet>, Vec<Rational>)> {
        let (mut sets, mut earnings, mut firsts) = (Vec::new(), vec![Rational::ZERO], FxHashMap::default());
        let mut waiting: Vec<_> = starts.into_iter().map(|(node, weight)| (node, weight, 0)).collect();
        while let Some((node, weight, after)) = waiting.pop() {
            budget.spend(40)?;
            if let Some(payoff) = (self.end_payoff)(node) {
                budget.add(&mut earnings[after], &(payoff * weight))?;
            } else if let Some(set) = self.tree.set_of(node).filter(|&set| self.owns(set)) {
                let first = *firsts.entry(set).or_insert_with(|| {
                    let first = earnings.len();
                    sets.push(ReachedSet { node, set, previous_move: after, first_move: first });
                    earnings.resize(first + self.behaviour[set].len(), Rational::ZERO);
                    first
                });
                waiting.extend(self.tree.children(node).zip(first..).map(|(child, at)| (child, weight.clone(), at)));
            } else {
                budget.extend(
                    &mut waiting,
                    self.children_played(node, &weight).map(|(child, weight)| (child, weight, after)),
                )?;
            }
        }
        Ok((sets, earnings))
    }

    /// What `plan` pays the player, and where it differs from the given behaviour.
    fn play(self, plan: &FxHashMap<usize, usize>, budget: &mut Budget) -> Budgeted<BestResponse> {
        let (mut payoff, mut changes) = (Rational::ZERO, Vec::new());
        let mut waiting = vec![(self.root, Rational::ONE)];
        while let Some((node, weight)) = waiting.pop() {
            budget.spend(40)?;
            if let Some(paid) = (self.end_payoff)(node) {
                budget.add(&mut payoff, &(paid * weight))?;
            } else if let Some((&set, &chosen)) = self.tree.set_of(node).and_then(|set| plan.get_key_value(&set)) {
                changes.extend((self.behaviour[set][chosen] != Rational::ONE).then_some((node, chosen)));
                budget.spend(chosen)?;
                waiting.extend(self.tree.children(node).nth(chosen).map(|child| (child, weight)));
            } else {
                budget.spend(self.tree.choice(node).map_or(0, |set| set.moves.len()))?;
                budget.extend(&mut waiting, self.children_played(node, &weight))?;
            }
        }
        changes.sort_by_key(|&(node, _)| self.tree.set_of(node));
        changes.dedup_by_key(|(node, _)| self.tree.set_of(*node));
        Ok(BestResponse { payoff, changes })
    }

    fn owns(self, set: usize) -> bool {
        self.tree.sets()[set].mover == Mover::Player(self.player)
    }

    /// The children that the behaviour goes to, with their shares of `weight`.
    fn children_played(self, node: NodeId, weight: &Rational) -> impl Iterator<Item = (NodeId, Rational)> {
        let chances = self.tree.set_of(node).into_iter().flat_map(|set| &self.behaviour[set]);
        let played = self.tree.children(node).zip(chances).filter(|(_, chance)| !chance.is_zero());
        played.map(move |(child, chance)| (child, chance * weight))
    }
}
