//! A normal form with the tree's formulas in its cells, so that it can be solved by cases as a table.

use itertools::Itertools;

use crate::table::formulas::{Entry, Formulas, Source};
use crate::tree::formulas::tidied;
use crate::tree::normal_form::NormalForm;
use crate::tree::{NodeId, Tree};

/// The most cells times nodes.
const LARGEST: usize = 10_000;

impl NormalForm {
    /// `None` unless the tree has parameters and is small.
    pub fn formulas(&self, tree: &Tree) -> Option<Formulas> {
        let (cells, players) = (self.table.profile_count(), tree.players.len());
        let parameters = tree.parameters().filter(|_| cells * tree.nodes().len() <= LARGEST)?.clone();
        let probabilities = |leaf: NodeId| {
            let draws = tree.ancestors(leaf).filter_map(|node| tree.probability_into(node));
            draws.map(|(number, formula)| formula.map_or(format!("({number})*"), |it| format!("({it})*"))).join("")
        };
        let mut entries = Vec::new();
        for (cell, player) in (0..cells).cartesian_product(0..players) {
            let terms = self
                .lottery(tree, cell)
                .into_iter()
                .map(|(_, leaf)| (probabilities(leaf), tree.payoffs_as_formulas(leaf).swap_remove(player)));
            let formula = match &terms.collect_vec()[..] {
                [(chance, payoff)] if chance.is_empty() => payoff.clone(),
                all => {
                    tidied(&all.iter().map(|(chance, payoff)| format!("{chance}({payoff})")).join(" + "), &parameters)
                        .ok()?
                }
            };
            entries.push(formula.as_number().cloned().map_or(Entry::Formula(formula), Entry::Number));
        }
        Some(Formulas { parameters, source: Source::Tuples { entries, players } })
    }
}
