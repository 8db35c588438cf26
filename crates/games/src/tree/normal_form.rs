//! A tree as a table: a strategy is a plan, and a cell holds what the plans lead to.

use maximin_exact::{Budget, Budgeted, Matrix, Rational};

use super::backward_induction::add_weighted;
use super::{Behaviour, Mover, NodeId, Tree};
use crate::mix;
use crate::table::{Payoffs, Table};

/// Information sets of one player, in increasing order, each with the move made there.
pub type Plan = Vec<(usize, usize)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrategyKind {
    /// A plan has a move at every set of its player.
    Full,
    /// A plan leaves out the sets that its own moves rule out.
    Reduced,
}

#[derive(Clone, Debug)]
pub struct NormalForm {
    pub kind: StrategyKind,
    /// For each player, the plan behind each strategy.
    pub plans: Vec<Vec<Plan>>,
    /// The table, whose strategies have default names.
    pub table: Table,
}

impl NormalForm {
    /// The caller checks first that the table is small enough to build.
    pub(super) fn of(tree: &Tree, kind: StrategyKind, budget: &mut Budget) -> Budgeted<Self> {
        let mut plans = vec![Vec::new(); tree.players.len()];
        for (player, own) in plans.iter_mut().enumerate() {
            let mut enumerator = PlanEnumerator::new(tree, player, kind);
            while enumerator.advance(budget)? {
                budget.spend(20 * enumerator.decided.len())?;
                own.push(enumerator.plan());
            }
        }
        let shape: Vec<usize> = plans.iter().map(Vec::len).collect();
        let (cells, mut payoffs) = (shape.iter().product(), Vec::new());
        let (mut moves, mut choices) = (vec![0; tree.sets().len()], vec![0; shape.len()]);
        for _ in 0..cells {
            for (own, &choice) in plans.iter().zip(&choices) {
                budget.spend(50 + own[choice].len())?;
                own[choice].iter().for_each(|&(set, chosen)| moves[set] = chosen);
            }
            payoffs.extend(expected_payoffs(tree, &moves, budget)?);
            next_profile(&mut choices, &shape);
        }
        let payoffs = Matrix::from_rows(shape.len(), payoffs);
        let table = Table { players: tree.players.clone(), ..Table::unnamed(&shape, Payoffs::General(payoffs)) };
        Ok(Self { kind, plans, table })
    }

    /// The move at each set in this cell. It is `None` for chance, and at the sets that a reduced plan leaves out.
    pub fn moves(&self, tree: &Tree, profile: usize) -> Vec<Option<usize>> {
        let mut moves = vec![None; tree.sets().len()];
        for (own, choice) in self.plans.iter().zip(self.table.choices(profile)) {
            own[choice].iter().for_each(|&(set, chosen)| moves[set] = Some(chosen));
        }
        moves
    }

    /// The leaves that play can end at in this cell, each with its probability.
    pub fn lottery(&self, tree: &Tree, profile: usize) -> Vec<(Rational, NodeId)> {
        let moves = self.moves(tree, profile);
        let chance = |node| tree.parent(node).and_then(|(parent, at)| tree.choice(parent)?.probabilities.get(at));
        let probability = |leaf| tree.ancestors(leaf).filter_map(chance).fold(Rational::ONE, |all, one| all * one);
        let leaves = reached(tree, |set| moves[set]).filter(|&node| tree.set_of(node).is_none());
        leaves.map(|leaf| (probability(leaf), leaf)).collect()
    }

    /// Kuhn's theorem: with perfect recall, the behaviour that plays like these mixtures of reduced plans.
    /// It is empty at the sets that no plan in use decides.
    pub fn behaviour(&self, tree: &Tree, mixes: &[mix::MixedStrategy]) -> Behaviour {
        let mut weights: Behaviour = tree.sets().iter().map(|set| set.probabilities.clone()).collect();
        for (plan, weight) in self.plans.iter().flatten().zip(mixes.iter().flatten()) {
            for &(set, chosen) in plan.iter().filter(|_| !weight.is_zero()) {
                weights[set].resize(tree.sets()[set].moves.len(), Rational::ZERO);
                weights[set][chosen] += weight;
            }
        }
        for (weights, _) in weights.iter_mut().zip(tree.sets()).filter(|(_, set)| set.mover != Mover::Chance) {
            *weights = mix::normalised(weights);
        }
        weights
    }

    /// The other way: a plan's probability is the product of those of its moves.
    pub fn mixtures(&self, behaviour: &Behaviour) -> Vec<mix::MixedStrategy> {
        let probability = |plan: &Plan| {
            let moves = plan.iter().filter_map(|&(set, chosen)| behaviour[set].get(chosen));
            moves.fold(Rational::ONE, |product, probability| product * probability)
        };
        self.plans.iter().map(|plans| plans.iter().map(probability).collect()).collect()
    }

    /// What a mixture for each player pays.
    pub fn expected_payoffs(&self, mixes: &[mix::MixedStrategy], budget: &mut Budget) -> Budgeted<Vec<Rational>> {
        let mut cells = vec![(0, Rational::ONE)];
        for weights in mixes {
            let played = mix::support(weights);
            let longer = cells.iter().flat_map(|(cell, weight)| {
                played.iter().map(move |&at| (cell * weights.len() + at, weight * &weights[at]))
            });
            cells = budget.collect(longer)?;
        }
        let mut sum = vec![Rational::ZERO; mixes.len()];
        for (cell, weight) in cells {
            add_weighted(&mut sum, &weight, &self.table.payoffs_at(cell), budget)?;
        }
        Ok(sum)
    }

    /// The game among these players, when each of the others has one plan. Its cells keep their numbers.
    pub fn table_of(&self, players: &[usize]) -> Table {
        let table = &self.table;
        let payoffs = Matrix::from_fn(table.profile_count(), players.len(), |cell, at| table.payoff(cell, players[at]));
        Table {
            players: players.iter().map(|&player| table.players[player].clone()).collect(),
            strategies: players.iter().map(|&player| table.strategies[player].clone()).collect(),
            payoffs: Payoffs::General(payoffs),
            formulas: None,
        }
    }

    /// The behaviour of the plans that meet in one cell.
    pub fn behaviour_in_cell(&self, tree: &Tree, profile: usize) -> Behaviour {
        let choices = self.plans.iter().zip(self.table.choices(profile));
        self.behaviour(tree, &choices.map(|(plans, choice)| mix::pure(plans.len(), choice)).collect::<Vec<_>>())
    }
}

/// The nodes that play can reach, in order. Where `chosen` gives no move for a set, any may be made.
pub fn reached(tree: &Tree, mut chosen: impl FnMut(usize) -> Option<usize>) -> impl Iterator<Item = NodeId> {
    let mut waiting = vec![0];
    std::iter::from_fn(move || {
        let node = waiting.pop()?;
        let before = waiting.len();
        match tree.set_of(node).and_then(&mut chosen) {
            Some(only) => waiting.extend(tree.children(node).nth(only)),
            None => waiting.extend(tree.children(node)),
        }
        waiting[before..].reverse();
        Some(node)
    })
}

/// The move that `plan` makes at `set`.
pub fn planned_move(plan: &Plan, set: usize) -> Option<usize> {
    plan.binary_search_by_key(&set, |&(set, _)| set).ok().map(|at| plan[at].1)
}

fn next_profile(choices: &mut [usize], shape: &[usize]) {
    for (choice, count) in choices.iter_mut().zip(shape).rev() {
        *choice = (*choice + 1) % count;
        if *choice > 0 {
            return;
        }
    }
}

fn expected_payoffs(tree: &Tree, moves: &[usize], budget: &mut Budget) -> Budgeted<Vec<Rational>> {
    let (mut totals, mut waiting) = (vec![Rational::ZERO; tree.players.len()], vec![(0, Rational::ONE)]);
    while let Some((node, weight)) = waiting.pop() {
        let Some(set) = tree.set_of(node) else {
            budget.spend(20 * totals.len())?;
            add_weighted(&mut totals, &weight, tree.payoffs(node).unwrap_or_default(), budget)?;
            continue;
        };
        budget.spend(10 + moves[set])?;
        match &tree.sets()[set].probabilities[..] {
            [] => waiting.extend(tree.children(node).nth(moves[set]).map(|child| (child, weight))),
            chances => {
                budget.extend(&mut waiting, tree.children(node).zip(chances.iter().map(|chance| chance * &weight)))?
            }
        }
    }
    Ok(totals)
}

/// Steps through one player's plans, the last decision changing fastest.
struct PlanEnumerator<'a> {
    tree: &'a Tree,
    mover: Mover,
    kind: StrategyKind,
    moves: Vec<Option<usize>>,
    /// The sets that have a move, in the order in which they got it.
    decided: Vec<usize>,
    started: bool,
}

impl<'a> PlanEnumerator<'a> {
    fn new(tree: &'a Tree, player: usize, kind: StrategyKind) -> Self {
        let moves = vec![None; tree.sets().len()];
        Self { tree, mover: Mover::Player(player), kind, moves, decided: Vec::new(), started: false }
    }

    /// Goes to the next plan, if there is one.
    fn advance(&mut self, budget: &mut Budget) -> Budgeted<bool> {
        let sets = self.tree.sets();
        if std::mem::replace(&mut self.started, true) {
            while let Some(set) = self.decided.pop_if(|set| self.moves[*set] == Some(sets[*set].moves.len() - 1)) {
                self.moves[set] = None;
            }
            let Some(&last) = self.decided.last() else { return Ok(false) };
            self.moves[last] = self.moves[last].map(|chosen| chosen + 1);
        }
        // A move is found by passing those before it.
        let mut passed = 0;
        let mut decide = |set: usize| {
            if sets[set].mover == self.mover && self.moves[set].is_none() {
                self.moves[set] = Some(0);
                self.decided.push(set);
            }
            passed += self.moves[set].unwrap_or(0);
            self.moves[set]
        };
        let steps = match self.kind {
            StrategyKind::Full => sets.len() + (0..sets.len()).filter_map(&mut decide).count(),
            StrategyKind::Reduced => reached(self.tree, decide).count(),
        };
        budget.spend(10 * (steps + 1) + passed)?;
        Ok(true)
    }

    fn plan(&self) -> Plan {
        let mut plan: Plan = self.decided.iter().filter_map(|&set| Some((set, self.moves[set]?))).collect();
        plan.sort_unstable();
        plan
    }
}
