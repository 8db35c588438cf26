//! The analyses of a tree.

use num_bigint::BigUint;

use super::{Emit, Finding};
use crate::analysis::Allowance;
use crate::budget::{Budget, Budgeted, Stopped};
use crate::tree::normal_form::{Extent, NormalForm};
use crate::tree::structure::Structure;
use crate::tree::subgame_perfect::Perfect;
use crate::tree::{Tree, counts};
use crate::tree::{nash, sequence_form};
use crate::{Analysis, SubgamePerfect, TreeStructure};
use crate::{Solution, limits};

pub fn applicable(tree: &Tree, structure: &Structure) -> Vec<Analysis> {
    let mut analyses = vec![Analysis::Structure];
    analyses.extend(structure.perfect_information.then_some(Analysis::SubgamePerfect));
    analyses.extend((structure.perfect_recall && tree.constant_sum().is_some()).then_some(Analysis::Solution));
    analyses.extend((tree.players.len() == 2).then_some(Analysis::Equilibria));
    analyses
}

pub fn analyse(tree: &Tree, wanted: &[Analysis], allowance: Allowance, emit: Emit) {
    let structure = &Structure::of(tree);
    let possible = applicable(tree, structure);
    for &analysis in Analysis::ALL.iter().filter(|analysis| wanted.contains(analysis) && possible.contains(analysis)) {
        let budget = &mut allowance.budget(analysis);
        let found = match analysis {
            Analysis::Structure => summary(tree, structure, budget).map(Finding::Structure),
            Analysis::Solution => value(tree, structure, budget),
            Analysis::Equilibria => equilibria(tree, structure, budget),
            Analysis::SubgamePerfect => perfect(tree, structure, budget).map(Finding::SubgamePerfect),
            _ => continue,
        };
        emit(analysis, found);
    }
}

fn value(tree: &Tree, structure: &Structure, budget: &mut Budget) -> Budgeted<Finding> {
    let play = sequence_form::solve(tree, structure, &tree.constant_sum().unwrap_or_default(), budget)?;
    Ok(match play {
        Some(play) => Finding::Solution(Solution { value: play.value, strategies: None }),
        None => Finding::PastLimit(format!("solution is left out. {}", sequence_form::past_limit())),
    })
}

fn equilibria(tree: &Tree, structure: &Structure, budget: &mut Budget) -> Budgeted<Finding> {
    Ok(match NormalForm::of(tree, structure, Extent::Reduced, limits::PAYOFFS / 2, budget)? {
        Some(form) => Finding::Equilibria(nash::extreme_equilibria(&form.table, budget)?),
        None => Finding::PastLimit(format!(
            "equilibria needs the reduced normal form, which is past the limit of {} payoffs in a table.",
            limits::grouped(limits::PAYOFFS)
        )),
    })
}

fn perfect(tree: &Tree, structure: &Structure, budget: &mut Budget) -> Budgeted<SubgamePerfect> {
    let outcomes = Perfect::outcomes_of(tree, structure, budget)?;
    Ok(SubgamePerfect {
        count: outcomes.iter().map(|outcome| &outcome.count).sum::<BigUint>().to_string(),
        payoffs: outcomes.into_iter().map(|outcome| outcome.payoffs).collect(),
    })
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
