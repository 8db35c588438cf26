//! Harsanyi's tree: chance picks the state, and the players then move in order, each seeing only their own type.

use maximin_exact::Rational;

use super::model::Bayesian;
use crate::limits;
use crate::tree::{Builder, Formulas, InfoSet, Mover, Tree};

impl Bayesian {
    /// Whether [`tree`](Self::tree) is within the limit on nodes.
    pub fn has_tree(&self) -> bool {
        let below_state =
            self.actions.iter().rev().fold(1, |below: usize, own| below.saturating_mul(own.len()).saturating_add(1));
        below_state.saturating_mul(self.states.len()) < limits::NODES
    }

    /// A player's information sets are their types, and bear their names. `None` past the limit on nodes.
    pub fn tree(&self) -> Option<Tree> {
        if !self.has_tree() {
            return None;
        }
        let (mut builder, mut formulas) = (Builder::new(self.players.clone()), Formulas::new(self.parameters.clone()));
        let moves = (0..self.states.len()).map(|state| self.state_label(state)).collect();
        let probabilities: Vec<Rational> = self.states.iter().map(|state| state.probability.clone()).collect();
        builder.first_of_set(InfoSet { mover: Mover::Chance, label: String::new(), moves, probabilities }, "");
        let mut sets: Vec<Vec<Option<usize>>> = self.types.iter().map(|types| vec![None; types.len()]).collect();
        let cells_below: Vec<usize> =
            (0..sets.len()).map(|player| self.actions[player..].iter().map(Vec::len).product()).collect();
        for (number, state) in self.states.iter().enumerate() {
            formulas.probabilities.extend(state.formula.clone().map(|formula| ((0, number), formula)));
            for cell in 0..cells_below[0] {
                for player in (0..sets.len()).filter(|&player| cell % cells_below[player] == 0) {
                    match &mut sets[player][state.types[player]] {
                        Some(set) => builder.next_of_set(*set, ""),
                        unseen => *unseen = Some(builder.first_of_set(self.set_of(player, state.types[player]), "")),
                    }
                }
                let leaf = builder.so_far().nodes().len();
                for player in (0..sets.len()).filter(|_| state.table.formulas.is_some()) {
                    let formula = Some(state.payoff_formula(cell, player)).filter(|it| it.as_number().is_none());
                    formulas.payoffs.extend(formula.map(|formula| ((leaf, player), formula)));
                }
                builder.leaf(state.table.payoffs_at(cell), "");
            }
        }
        let mut tree = builder.finish()?;
        tree.formulas = (!self.parameters.is_empty()).then(|| Box::new(formulas));
        Some(tree)
    }

    fn set_of(&self, player: usize, own_type: usize) -> InfoSet {
        let (label, moves) = (self.types[player][own_type].clone(), self.actions[player].clone());
        InfoSet { mover: Mover::Player(player), label, moves, probabilities: Vec::new() }
    }
}
