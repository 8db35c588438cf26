//! The pure Nash equilibria of a tree with perfect recall.
//!
//! The search fixes the move at one set after another. From the moves so far it bounds what each node can still pay, and
//! it turns back as soon as some move is sure to beat one that it has fixed.

use maximin_exact::{Budget, Budgeted, Rational, Stopped, grouped};

use super::judge;
use super::profile::Profile;
use super::verdict::Verdict;
use crate::tree::backward_induction::PureProfile;
use crate::tree::structure::Structure;
use crate::tree::{Mover, NodeId, Tree, nash};

const MOST_PROFILES: u64 = 1_000_000_000_000_000_000;
const MOST_EQUILIBRIA: usize = 20_000;
/// About the least that a verdict takes, for each node of the tree.
const VERDICT_WORK: u64 = 400;

/// Why the pure equilibria are not listed, whatever the budget.
pub fn past_limit() -> String {
    let most = grouped(MOST_EQUILIBRIA);
    format!("The tree is past the limit of 10^18 pure profiles, or of {most} pure Nash equilibria.")
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    Nash,
    PerfectBayesian,
}

/// In the order of the first player's moves, then the second's, and so on. `None` past the limits.
pub(super) fn verdicts(
    tree: &Tree,
    structure: &Structure,
    wanted: Wanted,
    budget: &mut Budget,
) -> Budgeted<Option<Vec<Verdict>>> {
    let Some(mut found) = Search::run(tree, structure, wanted, budget)? else { return Ok(None) };
    found.sort_by_cached_key(|moves| structure.sets_of.iter().flatten().map(|&set| moves[set]).collect::<Vec<_>>());
    let mut verdicts = Vec::new();
    for moves in found {
        let behaviour = PureProfile { moves, values: Vec::new() }.behaviour(tree);
        let verdict = judge::verdict(&Profile::of(tree, structure, behaviour, budget)?, budget)?;
        if wanted == Wanted::Nash || verdict.is_weak_perfect_bayesian() {
            verdicts.push(verdict);
        }
    }
    Ok(Some(verdicts))
}

/// Whether play comes to a node, if chance lets it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Never,
    Perhaps,
    Surely,
}

struct Search<'a> {
    tree: &'a Tree,
    structure: &'a Structure,
    wanted: Wanted,
    /// `None` at the sets of chance, and at those that are still open.
    moves: Vec<Option<usize>>,
    depths: Vec<usize>,
    reach: Vec<Reach>,
    /// For each player and node, the least and the most that the player can still get from there on, times the
    /// probability of chance's moves on the way.
    stakes: Vec<Vec<[Rational; 2]>>,
}

impl<'a> Search<'a> {
    fn run(
        tree: &'a Tree,
        structure: &'a Structure,
        wanted: Wanted,
        budget: &mut Budget,
    ) -> Budgeted<Option<Vec<Vec<usize>>>> {
        let counts = structure.sets_of.iter().flatten().map(|&set| tree.sets()[set].moves.len() as u64);
        let profiles = counts.clone().fold(1, u64::saturating_mul);
        if wanted == Wanted::Nash && profiles > MOST_PROFILES {
            return Ok(None);
        }
        // Pruning seldom does better than to try one player's strategies, and the other's moves set by set.
        let (nodes, step) = (tree.nodes().len() as u64, tree.nodes().len() * (10 + 10 * tree.players.len()));
        let rounds = if wanted == Wanted::Nash { profiles.isqrt() } else { 1 };
        if rounds.saturating_mul(counts.sum::<u64>() / 2).saturating_mul(step as u64) > budget.left() {
            return Err(Stopped::OutOfWork);
        }
        let (mut search, mut fixed, mut found) = (Self::new(tree, structure, wanted, budget)?, Vec::new(), Vec::new());
        loop {
            budget.spend(step)?;
            search.update(budget)?;
            if !search.is_refuted(budget)? {
                if let Some(set) = search.next_set() {
                    search.moves[set] = Some(0);
                    fixed.push(set);
                    continue;
                }
                let moves = search.moves.iter().map(|chosen| chosen.unwrap_or(0)).collect::<Vec<_>>();
                if nash::is_equilibrium(tree, &PureProfile::of(tree, &moves, budget)?, budget)? {
                    found.push(moves);
                }
                if found.len() as u64 * nodes * VERDICT_WORK > budget.left() {
                    return Err(Stopped::OutOfWork);
                } else if found.len() > MOST_EQUILIBRIA {
                    return Ok(None);
                }
            }
            while let Some(set) = fixed.pop_if(|set| search.moves[*set] == Some(tree.sets()[*set].moves.len() - 1)) {
                search.moves[set] = None;
            }
            let Some(&last) = fixed.last() else { return Ok(Some(found)) };
            search.moves[last] = search.moves[last].map(|chosen| chosen + 1);
        }
    }

    fn new(tree: &'a Tree, structure: &'a Structure, wanted: Wanted, budget: &mut Budget) -> Budgeted<Self> {
        budget.hold(tree.nodes().len().saturating_mul(tree.players.len() * size_of::<[Rational; 2]>()))?;
        let mut chances = vec![Rational::ONE; tree.nodes().len()];
        let mut stakes = vec![vec![[Rational::ZERO, Rational::ZERO]; chances.len()]; tree.players.len()];
        for node in tree.nodes() {
            if let Some((parent, _)) = tree.parent(node) {
                let above = &chances[parent];
                chances[node] = tree.probability_into(node).map_or_else(|| above.clone(), |(own, _)| above * own);
            }
            for (stakes, payoff) in stakes.iter_mut().zip(tree.payoffs(node).unwrap_or_default()) {
                let stake = payoff * &chances[node];
                stakes[node] = [stake.clone(), stake];
            }
            budget.spend(20 * tree.players.len())?;
        }
        let only_move = tree.sets().iter().map(|set| (set.mover != Mover::Chance && set.moves.len() == 1).then_some(0));
        let reach = vec![Reach::Surely; chances.len()];
        Ok(Self { tree, structure, wanted, moves: only_move.collect(), depths: tree.depths(), reach, stakes })
    }

    fn update(&mut self, budget: &mut Budget) -> Budgeted<()> {
        let tree = self.tree;
        let choices = tree.nodes().filter_map(|node| Some((node, tree.set_of(node)?)));
        for (node, set) in choices.clone() {
            for (index, child) in tree.children(node).enumerate() {
                let own = match (tree.sets()[set].mover, self.moves[set]) {
                    (Mover::Chance, _) => Reach::Surely,
                    (_, None) => Reach::Perhaps,
                    (_, Some(chosen)) if chosen == index => Reach::Surely,
                    _ => Reach::Never,
                };
                self.reach[child] = self.reach[node].min(own);
            }
        }
        for (node, set) in choices.rev() {
            for stakes in &mut self.stakes {
                let lows = tree.children(node).map(|child| &stakes[child][0]);
                let highs = tree.children(node).map(|child| &stakes[child][1]);
                stakes[node] = match (tree.sets()[set].mover, self.moves[set]) {
                    (Mover::Chance, _) => [budget.sum(lows.cloned())?, budget.sum(highs.cloned())?],
                    (_, Some(chosen)) => stakes[child(tree, node, chosen)].clone(),
                    (_, None) => [lows.min(), highs.max()].map(|end| end.cloned().unwrap_or_default()),
                };
            }
        }
        Ok(())
    }

    /// Whether another move beats a fixed one, however the open sets are played.
    fn is_refuted(&self, budget: &mut Budget) -> Budgeted<bool> {
        for (stakes, sets) in self.stakes.iter().zip(&self.structure.sets_of) {
            for (set, chosen) in sets.iter().filter_map(|&set| Some((set, self.moves[set]?))) {
                // For each move, the least that it gains in all, and whether it gains at every node.
                let mut gains = vec![(Rational::ZERO, true); self.tree.sets()[set].moves.len()];
                for &node in &self.structure.members[set] {
                    let most = &stakes[child(self.tree, node, chosen)][1];
                    for ((total, is_always_better), other) in gains.iter_mut().zip(self.tree.children(node)) {
                        let is_better = stakes[other][0] > *most;
                        *is_always_better &= is_better;
                        if self.reach[node] == Reach::Surely || (self.reach[node] == Reach::Perhaps && !is_better) {
                            budget.add(total, &(&stakes[other][0] - most))?;
                        }
                    }
                }
                let needs_beliefs = self.wanted == Wanted::PerfectBayesian;
                if gains
                    .iter()
                    .any(|(total, is_always_better)| total.is_positive() || (needs_beliefs && *is_always_better))
                {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// A Nash equilibrium is settled along its path, and a perfect Bayesian one from the leaves up.
    fn next_set(&self) -> Option<usize> {
        let open = self.structure.sets_of.iter().flatten().filter(|&&set| self.moves[set].is_none());
        let nodes = open.flat_map(|&set| &self.structure.members[set]);
        let next = match self.wanted {
            Wanted::Nash => nodes.min_by_key(|&&node| (self.reach[node] != Reach::Surely, self.depths[node])),
            Wanted::PerfectBayesian => nodes.max_by_key(|&&node| self.depths[node]),
        };
        self.tree.set_of(*next?)
    }
}

fn child(tree: &Tree, node: NodeId, index: usize) -> NodeId {
    tree.children(node).nth(index).expect("every move has its node")
}
