//! The analyses of a tree.

use super::{Emit, Finding};
use crate::analysis::Allowance;
use crate::budget::{Budget, Budgeted, Stopped};
use crate::tree::structure::Structure;
use crate::tree::{Tree, counts};
use crate::{Analysis, TreeStructure};

pub fn applicable(_tree: &Tree, _structure: &Structure) -> Vec<Analysis> {
    vec![Analysis::Structure]
}

pub fn analyse(tree: &Tree, wanted: &[Analysis], allowance: Allowance, emit: Emit) {
    let structure = &Structure::of(tree);
    let possible = applicable(tree, structure);
    for &analysis in Analysis::ALL.iter().filter(|analysis| wanted.contains(analysis) && possible.contains(analysis)) {
        let budget = &mut allowance.budget(analysis);
        let found = match analysis {
            Analysis::Structure => summary(tree, structure, budget).map(Finding::Structure),
            _ => continue,
        };
        emit(analysis, found);
    }
}

fn summary(tree: &Tree, structure: &Structure, budget: &mut Budget) -> Budgeted<TreeStructure> {
    let players = 0..tree.players.len();
    let reduced = players.clone().map(|player| Ok(counts::reduced(tree, structure, player, budget)?.to_string()));
    let reduced_strategy_counts = match reduced.collect() {
        Err(Stopped::OutOfWork) => None,
        counted => Some(counted?),
    };
    Ok(TreeStructure {
        perfect_information: structure.perfect_information,
        perfect_recall: structure.perfect_recall,
        strategy_counts: players.map(|player| counts::full(tree, structure, player).to_string()).collect(),
        reduced_strategy_counts,
    })
}
