//! The top of the game tree below a position, with symmetric claims merged and the exact value of every node.

use std::ops::Range;

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted};

use super::strategy::Position;
use super::verdict::judge;
use super::{Element, Move, Positional, Side, Solver, State, Value};

/// A level is added while the tree stays within this many nodes.
const NODES: usize = 160;
/// The most nodes in the first level, which may be wider because no tree can do without it.
const WIDEST: usize = 1_100;

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// Claims that a symmetry maps to one another. The first is made.
    Claims(Vec<Element>),
    EndTurn,
    Offer(Vec<Element>),
    Pick(Element),
}

pub struct Node {
    position: Position,
    pub children: Vec<(Step, usize)>,
}

/// The root is the first node, and a node comes before its children.
pub struct GameTree {
    pub nodes: Vec<Node>,
    pub depth: usize,
    /// Whether play is decided at every leaf.
    pub is_whole: bool,
    /// The value of each node. It is empty if the root has no children.
    pub values: Vec<Value>,
}

impl Node {
    pub fn mover(&self) -> Side {
        self.position.mover()
    }

    /// `None` if Waiter has too many offers to list.
    fn steps(&self, game: &Positional, solver: &Solver, budget: &mut Budget) -> Budgeted<Option<Vec<Step>>> {
        let Position { state, offer } = &self.position;
        if game.decided_within(state, budget)?.is_some() {
            return Ok(Some(Vec::new()));
        }
        if !offer.is_empty() {
            return Ok(Some(offer.iter().map(|&pick| Step::Pick(pick)).collect()));
        }
        if game.rules.has_waiter() {
            return Ok(offers(game, &self.position).map(|offers| offers.into_iter().map(Step::Offer).collect()));
        }
        let claims = solver.distinct_claims(state, budget)?.into_iter().map(Step::Claims);
        Ok(Some(claims.chain(game.may_end_turn(state).then_some(Step::EndTurn)).collect()))
    }

    fn after(&self, game: &Positional, step: &Step) -> Self {
        let state = &self.position.state;
        let position = match step {
            Step::Claims(alike) => game.after(state, &Move::Claim(alike[0])).into(),
            Step::EndTurn => game.after(state, &Move::EndTurn).into(),
            Step::Offer(offer) => self.position.after(game, offer),
            Step::Pick(pick) => self.position.after(game, &[*pick]),
        };
        Self { position, children: Vec::new() }
    }

    fn value(&self, game: &Positional, solver: &mut Solver, budget: &mut Budget) -> Budgeted<Value> {
        let after_pick = |&pick: &Element| self.after(game, &Step::Pick(pick)).value(game, solver, budget);
        let best = self.position.offer.iter().map(after_pick).process_results(|values| Value::best_for(0, values))?;
        best.map_or_else(|| Ok(judge(game, &self.position.state, solver, budget)?.value), Ok)
    }
}

fn offers(game: &Positional, position: &Position) -> Option<Vec<Vec<Element>>> {
    let offers = position.choices(game, position.available()).take(WIDEST + 1).sorted().collect_vec();
    (offers.len() <= WIDEST).then_some(offers)
}

impl GameTree {
    pub(super) fn of(game: &Positional, state: &State, solver: &mut Solver, budget: &mut Budget) -> Budgeted<Self> {
        let root = Node { position: state.clone().into(), children: Vec::new() };
        let (mut tree, mut level) = (Self { nodes: vec![root], depth: 0, is_whole: false, values: Vec::new() }, 0..1);
        while let Some(steps) = tree.next_level(game, level.clone(), solver, budget)? {
            if steps.is_empty() {
                tree.is_whole = true;
                break;
            }
            for (parent, step) in steps {
                let (child, number) = (tree.nodes[parent].after(game, &step), tree.nodes.len());
                tree.nodes.push(child);
                tree.nodes[parent].children.push((step, number));
            }
            (level, tree.depth) = (level.end..tree.nodes.len(), tree.depth + 1);
        }
        if tree.depth > 0 {
            tree.values = tree.back_up_values(game, solver, budget)?;
        }
        Ok(tree)
    }

    /// The steps from the nodes of the last `level`; `None` if there are too many.
    fn next_level(
        &self,
        game: &Positional,
        level: Range<usize>,
        solver: &Solver,
        budget: &mut Budget,
    ) -> Budgeted<Option<Vec<(usize, Step)>>> {
        let (room, mut steps) = (if self.depth == 0 { WIDEST } else { NODES.saturating_sub(level.end) }, Vec::new());
        for parent in level {
            let Some(more) = self.nodes[parent].steps(game, solver, budget)? else { return Ok(None) };
            steps.extend(more.into_iter().map(|step| (parent, step)));
            if steps.len() > room {
                return Ok(None);
            }
        }
        Ok(Some(steps))
    }

    /// Solves the leaves, and finds the other values by backward induction.
    fn back_up_values(&self, game: &Positional, solver: &mut Solver, budget: &mut Budget) -> Budgeted<Vec<Value>> {
        let mut backwards: Vec<Value> = Vec::new();
        for node in self.nodes.iter().rev() {
            let below = node.children.iter().map(|(_, child)| backwards[self.nodes.len() - 1 - child]);
            let best = Value::best_for(node.mover(), below);
            backwards.push(best.map_or_else(|| node.value(game, solver, budget), Ok)?);
        }
        backwards.reverse();
        Ok(backwards)
    }
}
