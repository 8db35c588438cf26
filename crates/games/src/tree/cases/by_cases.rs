//! The cases of the whole game, and those of each node.

use itertools::Itertools;
use maximin_exact::algebra::RationalFunction;
use maximin_exact::{Budget, Budgeted, Real};
use num_bigint::BigUint;

use super::induction::{Excluded, Induction, Payoffs, VariedTree};
use super::neighbourhood::cover;
use crate::analysis::Unavailable;
use crate::cases::{Cases, append, range, thresholds};
use crate::tree::structure::decision;
use crate::tree::{Formulas, NodeId, Tree};

/// A case with more equilibria than this lists one for each list of payoffs.
pub const MOST_LISTED: usize = 8;

pub struct ByCases {
    /// The values strictly inside the range round which the set of pure subgame-perfect equilibria is not constant.
    pub thresholds: Vec<Real>,
    /// They cover the range. Neighbours differ in their equilibria, or in the formulas of their payoffs.
    pub cases: Cases<Result<Case, Excluded>>,
    inductions: Cases<Result<Induction, Excluded>>,
}

pub struct Case {
    /// The number of pure subgame-perfect equilibria.
    pub count: BigUint,
    pub equilibria: Vec<Equilibrium>,
}

pub struct Equilibrium {
    /// A move for each information set. Those of chance mean nothing.
    pub moves: Vec<usize>,
    pub payoffs: Payoffs,
}

/// One step of the induction. Where ties below leave several payoffs possible, each is listed once.
#[derive(Clone, PartialEq)]
pub struct NodeCase {
    /// For each move, what it may pay the mover. Empty for chance.
    pub options: Vec<Vec<RationalFunction>>,
    /// The moves that the mover makes in some equilibrium.
    pub best: Vec<usize>,
    /// For each of chance's moves, its probability and what it may pay.
    pub draws: Vec<(RationalFunction, Vec<Payoffs>)>,
    /// What the node may be worth.
    pub values: Vec<Payoffs>,
}

impl ByCases {
    pub(super) fn of(tree: &Tree, formulas: &Formulas, budget: &mut Budget) -> Result<Self, Unavailable> {
        let varied = VariedTree::of(tree, formulas, budget)?;
        let inductions = cover(range(&formulas.parameters), |here| varied.solve(here, budget))?;
        let mut cases = Vec::new();
        let is_alike = |a: &Induction, b: &Induction| a.plays == b.plays && a.payoffs[0] == b.payoffs[0];
        let runs = inductions.chunk_by(|(_, a), (_, b)| match (a, b) {
            (Ok(a), Ok(b)) => is_alike(a, b),
            _ => a.as_ref().err() == b.as_ref().err(),
        });
        for run in runs {
            let case = match &run[0].1 {
                Ok(induction) => Ok(Case::of(tree, induction, budget)?),
                Err(why) => Err(*why),
            };
            cases.push((run[0].0.joined(&run[run.len() - 1].0), case));
        }
        let thresholds = thresholds(&inductions, |solved| solved.as_ref().ok().map(|solved| &solved.plays));
        Ok(Self { thresholds, cases, inductions })
    }

    /// How the subgame at `node` is solved, at the values that give a game.
    pub fn at_node(&self, tree: &Tree, node: NodeId) -> Cases<NodeCase> {
        let mut cases = Vec::new();
        for (interval, solved) in &self.inductions {
            if let Ok(solved) = solved {
                append(&mut cases, interval.clone(), NodeCase::of(tree, solved, node));
            }
        }
        cases
    }
}

impl Case {
    fn of(tree: &Tree, solved: &Induction, budget: &mut Budget) -> Budgeted<Self> {
        let (plays, payoffs) = (&solved.plays[0], &solved.payoffs[0]);
        let count: BigUint = plays.iter().map(|play| &play.count).sum();
        let listed: Vec<(usize, usize)> = if count <= MOST_LISTED.into() {
            let ranks = |play: usize| (0..MOST_LISTED).filter(move |&rank| plays[play].count > rank.into());
            (0..plays.len()).flat_map(|play| ranks(play).map(move |rank| (play, rank))).collect()
        } else {
            (0..plays.len()).unique_by(|&play| &payoffs[play]).map(|play| (play, 0)).collect()
        };
        budget.spend(listed.len().saturating_mul(50 * tree.nodes().len()))?;
        let equilibrium = |(play, rank): (usize, usize)| Equilibrium {
            moves: solved.moves(tree, play, rank),
            payoffs: payoffs[play].clone(),
        };
        Ok(Self { count, equilibria: listed.into_iter().map(equilibrium).collect() })
    }
}

impl NodeCase {
    fn of(tree: &Tree, solved: &Induction, node: NodeId) -> Self {
        let values = |node: NodeId| solved.payoffs[node].iter().unique().cloned().collect_vec();
        let mut case = Self { options: Vec::new(), best: Vec::new(), draws: Vec::new(), values: values(node) };
        if let Some((player, _)) = decision(tree, node) {
            let option =
                |child: NodeId| solved.payoffs[child].iter().map(|paid| &paid[player]).unique().cloned().collect();
            case.options = tree.children(node).map(option).collect();
            case.best = solved.plays[node].iter().map(|play| play.choice).dedup().collect();
        } else if let Some(set) = tree.set_of(node) {
            case.draws = solved.probabilities[set].iter().cloned().zip(tree.children(node).map(values)).collect();
        }
        case
    }
}
